//! Keeps the C heap from shrinking between queries.
//!
//! Each fresh Z3 context, and each large term, fills and frees some tens of megabytes. By
//! default glibc returns them to the system every time, and faulting them in again costs five times
//! as much as a small query.

/// Takes effect once, for the whole process.
#[cfg(all(target_os = "linux", target_env = "gnu"))]
#[expect(unsafe_code, reason = "calls the C library")]
pub fn keep_freed_memory() {
    const KEPT_BYTES: libc::c_int = 64 << 20;
    static ONCE: std::sync::Once = std::sync::Once::new();
    // SAFETY: mallopt takes the allocator's lock, and touches no memory of ours.
    ONCE.call_once(|| unsafe {
        libc::mallopt(libc::M_TOP_PAD, KEPT_BYTES);
        // Any setting freezes this threshold, and a block above it is mapped afresh each time.
        libc::mallopt(libc::M_MMAP_THRESHOLD, KEPT_BYTES / 2);
    });
}

#[cfg(not(all(target_os = "linux", target_env = "gnu")))]
pub fn keep_freed_memory() {}
