//! Ctrl-C ends the process at once, and Z3 with it. Finished proofs are in the cache already, so
//! the only thing that it must wait for is a temporary file.

use std::sync::Mutex;
use std::sync::atomic::{AtomicI32, Ordering::SeqCst};

const SIGNALS: [libc::c_int; 3] = [libc::SIGINT, libc::SIGTERM, libc::SIGHUP];

static ARRIVED: AtomicI32 = AtomicI32::new(0);

extern "C" fn note(signal: libc::c_int) {
    ARRIVED.store(signal, SeqCst);
}

/// Does `work`, which is brief and does not panic. A signal to stop takes effect afterwards.
#[expect(unsafe_code, reason = "calls the C library")]
pub fn deferred<T>(work: impl FnOnce() -> T) -> T {
    static ONE_AT_A_TIME: Mutex<()> = Mutex::new(());
    let _turn = ONE_AT_A_TIME.lock();
    // SAFETY: the handler only stores to an atomic, zeros are a valid action, and the old ones are put back.
    unsafe {
        let mut noting: libc::sigaction = std::mem::zeroed();
        (noting.sa_sigaction, noting.sa_flags) = (note as *const () as usize, libc::SA_RESTART);
        let mut before = [noting; SIGNALS.len()];
        for (signal, before) in SIGNALS.into_iter().zip(&mut before) {
            libc::sigaction(signal, &noting, before);
        }
        let result = work();
        for (signal, before) in SIGNALS.into_iter().zip(&before) {
            libc::sigaction(signal, before, std::ptr::null_mut());
        }
        if let signal @ 1.. = ARRIVED.swap(0, SeqCst) {
            libc::raise(signal);
        }
        result
    }
}

#[cfg(test)]
#[expect(unsafe_code, reason = "calls the C library")]
mod tests {
    use std::sync::atomic::AtomicBool;

    use super::*;

    #[test]
    fn a_signal_waits_for_the_work_and_is_not_lost() {
        static HANDLED: AtomicBool = AtomicBool::new(false);
        extern "C" fn handle(_: libc::c_int) {
            HANDLED.store(true, SeqCst);
        }
        // SAFETY: the handler only stores to an atomic.
        unsafe { libc::signal(libc::SIGHUP, handle as *const () as usize) };
        // SAFETY: the signal has a handler.
        let during = deferred(|| (unsafe { libc::raise(libc::SIGHUP) }, HANDLED.load(SeqCst)));
        assert_eq!((during, HANDLED.load(SeqCst)), ((0, false), true));
    }
}
