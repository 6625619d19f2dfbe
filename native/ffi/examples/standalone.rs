//! The core as a library of its own, for a program that has no shell. `scripts/check-mobile` loads it on the JVM.

use chatur_ffi as _;
