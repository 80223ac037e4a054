//! Keeps one rule's panic, or its passing a limit, from ending the run.

use std::any::Any;
use std::cell::Cell;
use std::fmt;
use std::panic::{self, AssertUnwindSafe};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Mutex, Once};
use std::thread::{self, ThreadId};

use soundbits_kernel::limit::PastLimit;

use super::transfer::Rule;

/// Why the work on a rule ended early.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fault {
    /// What happened, on one line.
    pub message: String,
    /// `FILE:LINE` of the panic, or else of the rule.
    pub place: Option<String>,
}

impl fmt::Display for Fault {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&self.message)?;
        self.place.iter().try_for_each(|place| write!(out, " ({place})"))
    }
}

thread_local! {
    static IS_CONTAINED: Cell<bool> = const { Cell::new(false) };
}

/// The calls of [`contain_on_pool`] that are under way.
static ON_POOL: AtomicUsize = AtomicUsize::new(0);

/// Each thread's last quiet panic. A payload has no place, and may be caught on another thread.
static LAST_PANICS: Mutex<Vec<(ThreadId, Fault)>> = Mutex::new(Vec::new());

/// Does `work` for `rule` on this thread. A panic in it prints nothing.
///
/// # Errors
/// If the work panics or passes a limit.
pub fn contain<T>(rule: &Rule, work: impl FnOnce() -> T) -> Result<T, Fault> {
    static HOOK: Once = Once::new();
    HOOK.call_once(quieten_contained_panics);
    let outer = IS_CONTAINED.replace(true);
    // What checks share is only changed once a result is complete, and no lock is held meanwhile.
    let result = panic::catch_unwind(AssertUnwindSafe(work));
    IS_CONTAINED.set(outer);
    result.map_err(|payload| {
        let message = describe(&*payload);
        let panics = LAST_PANICS.lock().unwrap();
        let alike = panics.iter().filter(|(_, fault)| fault.message == message);
        let place = alike.max_by_key(|(id, _)| *id == thread::current().id()).and_then(|(_, it)| it.place.clone());
        Fault { message, place: place.or_else(|| rule.location.as_ref().map(ToString::to_string)) }
    })
}

/// [`contain`], for `work` that spreads over the rayon pool.
pub(crate) fn contain_on_pool<T>(rule: &Rule, work: impl FnOnce() -> T) -> Result<T, Fault> {
    ON_POOL.fetch_add(1, Relaxed);
    let result = contain(rule, work);
    ON_POOL.fetch_sub(1, Relaxed);
    result
}

fn quieten_contained_panics() {
    let usual = panic::take_hook();
    panic::set_hook(Box::new(move |info| {
        let limit = info.payload().downcast_ref::<PastLimit>();
        if IS_CONTAINED.get() || ON_POOL.load(Relaxed) > 0 && rayon::current_thread_index().is_some() {
            let place = info.location().filter(|_| limit.is_none()).map(|it| format!("{}:{}", it.file(), it.line()));
            let (id, mut panics) = (thread::current().id(), LAST_PANICS.lock().unwrap());
            panics.retain(|(other, _)| *other != id);
            panics.push((id, Fault { message: describe(info.payload()), place }));
        } else {
            limit.inspect(|PastLimit(message)| eprintln!("{message}"));
            usual(info);
        }
    }));
}

fn describe(payload: &(dyn Any + Send)) -> String {
    if let Some(PastLimit(message)) = payload.downcast_ref() {
        return message.clone();
    }
    let text = payload.downcast_ref::<String>().map(String::as_str).or(payload.downcast_ref().copied());
    format!("it panicked: {}", Vec::from_iter(text.unwrap_or("no message").split_whitespace()).join(" "))
}
