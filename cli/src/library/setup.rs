//! What every call needs besides its rules.

use std::collections::BTreeSet;
use std::env;
use std::path::{Path, PathBuf};
use std::sync::Once;
use std::time::{Duration, Instant};

use anyhow::Context;
use soundbits_domain::MAX_WIDTH;
use soundbits_kernel::Cache;
use soundbits_reports::{Entry, Options, Report, Timings, ranges};
use soundbits_verify::Rule;

use super::Error;
use super::origins::Origins;
use super::shard::Part;
use super::widths::Widths;
use crate::define::check_distinct;
use crate::output::say;

/// Z3 recurses over terms, and expects as much stack as a main thread has.
const STACK_BYTES: usize = 8 << 20;

/// Where and how a call works.
pub struct Setup {
    /// The proofs that are kept from call to call.
    pub cache: Cache,
    /// The number of threads, unless there is one for each core.
    pub jobs: Option<u16>,
    /// Whether measuring and comparing also time the rules.
    pub times_calls: bool,
    /// Whether standard error shows how far a call has come.
    pub shows_progress: bool,
    pub(crate) widths: Widths,
    pub(crate) part: Option<Part>,
    pub(crate) origins: Origins,
}

impl Setup {
    /// For these widths, with the user's [cache](crate#the-cache) and every core. A cast goes by the wider of its two.
    ///
    /// # Errors
    /// If there is no width, or one is not from 1 to 128.
    pub fn at(widths: impl IntoIterator<Item = u32>) -> Result<Self, Error> {
        let checked = |width| if (1..=MAX_WIDTH).contains(&width) { Ok(width) } else { Err(Error::Width(width)) };
        let widths = Widths(widths.into_iter().map(checked).collect::<Result<BTreeSet<_>, _>>()?);
        widths.0.first().ok_or(Error::NoWidth)?;
        let (cache, origins) = (open_cache(None), Origins::default());
        Ok(Self { cache, jobs: None, times_calls: true, shows_progress: false, widths, part: None, origins })
    }

    /// The report of a run in which every rule was refused.
    pub(crate) fn no_results<E: Entry>(&self, seed: u64) -> Report<E> {
        self.origins.report(seed, Options::default(), Vec::new(), Some(Timings::default()))
    }

    /// Whether there are rules, each has a name of its own, and each exists at some width.
    pub(crate) fn admit(&self, rules: &[Rule]) -> Result<(), Error> {
        rules.first().ok_or(Error::NoRule)?;
        check_distinct(rules).map_err(|error| Error::Clash(error.to_string()))?;
        let absent = rules.iter().find(|rule| self.widths.shapes(rule).next().is_none());
        absent
            .map_or(Ok(()), |rule| Err(Error::Absent { rule: rule.name.clone(), widths: ranges(self.widths.to_vec()) }))
    }
}

/// Does `work` on a pool of so many threads.
pub fn on_pool<T: Send>(jobs: Option<u16>, work: impl FnOnce() -> T + Send) -> Result<(T, Timings), Error> {
    let start = Instant::now();
    let pool =
        rayon::ThreadPoolBuilder::new().num_threads(jobs.map_or(0, usize::from)).stack_size(STACK_BYTES).build()?;
    let result = pool.install(work);
    Ok((result, Timings { seconds: seconds(start.elapsed()), jobs: pool.current_num_threads(), ..Timings::default() }))
}

pub fn seconds(time: Duration) -> f64 {
    time.as_micros() as f64 / 1e6
}

/// The cache in `folder`, or else the user's. Any trouble with it only costs time.
pub fn open_cache(folder: Option<&Path>) -> Cache {
    static WARNING: Once = Once::new();
    let folder = cache_folder(folder).context("this user has no cache folder");
    let opened = folder.and_then(|folder| Cache::open(&folder).with_context(|| folder.display().to_string()));
    opened.unwrap_or_else(|error| {
        WARNING.call_once(|| say(format_args!("warning: going on without a proof cache: {error:#}")));
        Cache::in_memory()
    })
}

/// `folder`, or else the user's.
pub fn cache_folder(folder: Option<&Path>) -> Option<PathBuf> {
    let chosen = env::var_os("SOUNDBITS_CACHE_DIR").filter(|folder| !folder.is_empty());
    folder.map(PathBuf::from).or(chosen.map(PathBuf::from)).or_else(|| Some(dirs::cache_dir()?.join("soundbits")))
}
