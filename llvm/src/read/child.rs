//! Runs LLVM in a child process. On corrupt bitcode it may crash, abort, loop or take all the memory, and no handler
//! in our own process could recover from that.
#![expect(unsafe_code, reason = "calls the C library")]

use std::io::{self, BufWriter, PipeWriter, Read, Write};
use std::os::fd::AsRawFd;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::{Mutex, PoisonError};
use std::thread;

use serde::Serialize;
use serde::de::DeserializeOwned;

/// LLVM recurses over types, constants and metadata. Only the part that is used takes memory.
const STACK_BYTES: usize = 256 << 20;

/// What the child may use.
#[derive(Clone, Copy)]
pub struct Limits {
    pub bytes: u64,
    pub cpu_seconds: u64,
}

/// The result of `work`, or else why there is none.
pub fn run<T: Serialize + DeserializeOwned>(limits: Limits, work: impl FnOnce() -> T + Send) -> Result<T, String> {
    let ended = start(limits, work).map_err(|error| format!("cannot start a process for LLVM: {error}"))?;
    postcard::from_bytes(&ended.result).map_err(|_| ended.cause(limits))
}

/// Does `work`, which calls other foreign code, in a child process.
///
/// # Errors
/// With how that process ended, if it gave no result.
pub fn isolated<T: Serialize + DeserializeOwned>(work: impl FnOnce() -> T + Send) -> Result<T, String> {
    let ended = start(Limits { bytes: 1 << 30, cpu_seconds: 2 }, work);
    let ended = ended.map_err(|error| format!("cannot be started: {error}"))?;
    postcard::from_bytes(&ended.result).map_err(|_| {
        match libc::WIFSIGNALED(ended.status).then(|| libc::WTERMSIG(ended.status)) {
            Some(libc::SIGXCPU) => "does not end".into(),
            Some(libc::SIGILL | libc::SIGTRAP) => "traps".into(),
            Some(libc::SIGABRT) => "aborts".into(),
            Some(signal) => format!("crashes with signal {signal}"),
            None => "exits".into(),
        }
    })
}

fn start<T: Serialize>(limits: Limits, work: impl FnOnce() -> T + Send) -> io::Result<Ended> {
    thread::scope(|scope| {
        let thread = thread::Builder::new().stack_size(STACK_BYTES).spawn_scoped(scope, || fork(limits, work))?;
        thread.join().expect("the parent only waits")
    })
}

struct Ended {
    result: Vec<u8>,
    printed: Vec<u8>,
    status: i32,
}

impl Ended {
    fn cause(&self, limits: Limits) -> String {
        let printed = String::from_utf8_lossy(&self.printed);
        let signal = libc::WIFSIGNALED(self.status).then(|| libc::WTERMSIG(self.status));
        if printed.contains("overflowed its stack") {
            "its types, constants or metadata are nested too deeply for LLVM".into()
        } else if ["out of memory", "bad_alloc", "memory allocation"].iter().any(|words| printed.contains(words)) {
            format!("it is corrupt, or asks for more than the {} MiB that LLVM is given for it", limits.bytes >> 20)
        } else if signal == Some(libc::SIGXCPU) {
            format!("it is corrupt, or takes LLVM more than {} s to read", limits.cpu_seconds)
        } else if !printed.trim().is_empty() {
            format!("LLVM gave up on it: {}", printed.trim().replace("LLVM ERROR: ", ""))
        } else if signal == Some(libc::SIGKILL) {
            "LLVM was killed while reading it, perhaps for lack of memory".into()
        } else {
            "it is corrupt: LLVM crashed while reading it".into()
        }
    }
}

fn fork<T: Serialize>(limits: Limits, work: impl FnOnce() -> T) -> io::Result<Ended> {
    // A child that inherited another's pipes would keep them from closing.
    static FORKING: Mutex<()> = Mutex::new(());
    let forking = FORKING.lock().unwrap_or_else(PoisonError::into_inner);
    let ((mut result, result_end), (mut printed, printed_end)) = (io::pipe()?, io::pipe()?);
    // SAFETY: the child needs no lock but the allocator's, which the C library hands over, and it never returns.
    let child = unsafe { libc::fork() };
    if child == 0 {
        drop((result, printed));
        let _ = catch_unwind(AssertUnwindSafe(|| serve(limits, work, result_end, printed_end)));
        // SAFETY: it has no precondition, and runs none of the parent's exit handlers.
        unsafe { libc::_exit(0) }
    }
    if child < 0 {
        return Err(io::Error::last_os_error());
    }
    drop((result_end, printed_end, forking));
    let mut ended = Ended { result: Vec::new(), printed: Vec::new(), status: 0 };
    let read = printed.read_to_end(&mut ended.printed).and_then(|_| result.read_to_end(&mut ended.result));
    drop((result, printed));
    // SAFETY: the status is a valid place.
    while unsafe { libc::waitpid(child, &mut ended.status, 0) } < 0
        && io::Error::last_os_error().kind() == io::ErrorKind::Interrupted
    {}
    read.map(|_| ended)
}

fn serve<T: Serialize>(limits: Limits, work: impl FnOnce() -> T, result: PipeWriter, printed: PipeWriter) {
    let outputs = [libc::STDOUT_FILENO, libc::STDERR_FILENO];
    let memory = inherited_bytes().map(|inherited| (libc::RLIMIT_DATA, inherited + limits.bytes));
    // SAFETY: these calls take plain values, and change this process alone.
    unsafe {
        #[cfg(target_os = "linux")]
        libc::prctl(libc::PR_SET_PDEATHSIG, libc::SIGKILL);
        for output in outputs {
            libc::dup2(printed.as_raw_fd(), output);
        }
        for (resource, most) in
            [(libc::RLIMIT_CORE, 0), (libc::RLIMIT_CPU, limits.cpu_seconds)].into_iter().chain(memory)
        {
            let mut limit = libc::rlimit { rlim_cur: 0, rlim_max: 0 };
            libc::getrlimit(resource, &mut limit);
            limit.rlim_cur = limit.rlim_cur.min(most as libc::rlim_t);
            libc::setrlimit(resource, &limit);
        }
    }
    drop(printed);
    let value = work();
    // The parent reads the result once it has all that was printed.
    for output in outputs {
        // SAFETY: nothing in this process owns the descriptor.
        unsafe { libc::close(output) };
    }
    let _ = postcard::to_io(&value, BufWriter::with_capacity(1 << 16, result)).map(|mut result| result.flush());
    std::mem::forget(value);
}

/// How much of the limit on data is used already, where the system tells.
fn inherited_bytes() -> Option<u64> {
    let status = std::fs::read_to_string("/proc/self/status").ok()?;
    let kibibytes: u64 = status.split_once("VmData:")?.1.split_whitespace().next()?.parse().ok()?;
    Some(kibibytes << 10)
}
