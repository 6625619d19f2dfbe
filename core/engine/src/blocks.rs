//! Large blocks of memory that go back to the system when they are dropped, and that are quick to look into.

#![allow(unsafe_code, reason = "hints to the processor and to the system")]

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

/// A table that is read at random spends much of its time on page lookups, and so is faster in large pages.
#[cfg_attr(not(target_os = "linux"), allow(unused_variables))]
pub(crate) fn ask_for_huge_pages<T>(block: &[T]) {
    #[cfg(target_os = "linux")]
    {
        const HUGE_PAGE: usize = 2 << 20;
        let start = block.as_ptr().cast::<u8>();
        let skipped = start.align_offset(HUGE_PAGE);
        let length = size_of_val(block).saturating_sub(skipped) / HUGE_PAGE * HUGE_PAGE;
        // SAFETY: the pages lie within the block, and this advice changes nothing that they hold.
        unsafe { libc::madvise(start.wrapping_add(skipped).cast_mut().cast(), length, libc::MADV_HUGEPAGE) };
    }
}

#[inline(always)]
#[allow(unused_variables, reason = "WebAssembly has no such hint")]
pub(crate) fn prefetch<T>(item: &T) {
    #[cfg(target_arch = "x86_64")]
    // SAFETY: every x86_64 processor has the instruction, and it changes nothing.
    unsafe {
        std::arch::x86_64::_mm_prefetch::<{ std::arch::x86_64::_MM_HINT_T0 }>(
            std::ptr::from_ref(item).cast(),
        );
    }
    #[cfg(target_arch = "aarch64")]
    // SAFETY: likewise.
    unsafe {
        std::arch::asm!("prfm pldl1keep, [{}]", in(reg) item, options(nostack, preserves_flags, readonly));
    }
}
