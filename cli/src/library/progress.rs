//! Shows on standard error how far a run has come: a bar on a terminal, and a few lines in a log.

use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use soundbits_reports::count;

use super::setup::Setup;
use crate::output::say;

/// A log gets no more lines than one in this time.
const LOG_INTERVAL: Duration = Duration::from_secs(15);

pub struct Progress {
    bar: ProgressBar,
    is_logged: bool,
    proofs: AtomicUsize,
    last_line: Mutex<Instant>,
}

impl Progress {
    /// `activity` is a word such as "proving".
    pub(super) fn start(setup: &Setup, activity: &'static str, rules: usize, checks: usize) -> Self {
        match setup.shows_progress {
            true => Self::over(activity, count(rules, "rule"), checks, "check"),
            false => Self::with(ProgressBar::hidden(), false),
        }
    }

    fn with(bar: ProgressBar, is_logged: bool) -> Self {
        Self { bar, is_logged, proofs: AtomicUsize::new(0), last_line: Mutex::new(Instant::now()) }
    }

    /// The same, for `steps` of another `kind`, on another `subject`.
    pub fn over(activity: &'static str, subject: String, steps: usize, kind: &str) -> Self {
        let style = ProgressStyle::with_template("{prefix} {bar:30} {human_pos}/{human_len} {elapsed} {wide_msg}");
        let bar = ProgressBar::new(steps as u64).with_style(style.expect("the template is valid"));
        let bar = bar.with_prefix(activity).with_finish(ProgressFinish::AndClear);
        let is_logged = bar.is_hidden();
        if is_logged {
            say(format_args!("{activity} {subject}: {}", count(steps, kind)));
        } else {
            bar.enable_steady_tick(Duration::from_millis(250));
        }
        Self::with(bar, is_logged)
    }

    /// Counts one of the `total` proofs that the checks rely on.
    pub fn prepare(&self, total: usize) {
        let done = self.proofs.fetch_add(1, Ordering::Relaxed) + 1;
        self.show(&format!("proof {done} of the {total} that sampling needs"));
    }

    /// Counts one finished step, which is at this `place`.
    pub fn advance(&self, place: &str) {
        self.bar.inc(1);
        self.show(place);
    }

    fn show(&self, place: &str) {
        if !self.is_logged {
            return self.bar.set_message(place.to_owned());
        }
        let mut last_line = self.last_line.lock().unwrap();
        if last_line.elapsed() >= LOG_INTERVAL {
            *last_line = Instant::now();
            let (done, all) = (self.bar.position(), self.bar.length().unwrap_or(0));
            say(format_args!("{done} of {all} after {} s, at {place}", self.bar.elapsed().as_secs()));
        }
    }
}
