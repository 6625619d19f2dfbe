#![no_main]

libfuzzer_sys::fuzz_target!(|input: &[u8]| chatur_fuzz::rooms(input));
