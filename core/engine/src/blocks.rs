//! Large blocks of memory that go back to the system when they are dropped.

/// glibc keeps freed blocks of up to 32 MiB for later. Over a run of games, old tables and endings would add up
/// to more than the engine ever uses at once. Room that is never written takes no memory.
const ALWAYS_RETURNED_BYTES: usize =
    if cfg!(all(target_os = "linux", target_env = "gnu")) { 32 << 20 } else { 0 };

/// How many items to ask for, in order to use `length` of them.
pub(crate) fn capacity<T>(length: usize) -> usize {
    length.max(ALWAYS_RETURNED_BYTES / size_of::<T>())
}

pub(crate) fn zeroed<T: Clone + Default>(length: usize) -> Vec<T> {
    let mut block = vec![T::default(); capacity::<T>(length)];
    block.truncate(length);
    block
}
