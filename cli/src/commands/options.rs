//! Options that several commands have.

use std::env;
use std::path::PathBuf;
use std::sync::Once;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use soundbits_kernel::{Cache, DEFAULT_MEMORY_LIMIT, set_memory_limit};
use soundbits_reports::Timings;

use crate::output::say;

/// Z3 recurses over terms, and expects as much stack as a main thread has.
const STACK_BYTES: usize = 8 << 20;

const MOST_SAMPLES: u64 = 100_000_000;

#[derive(clap::Args)]
pub struct Jobs {
    /// The number of threads [default: one for each core]
    #[arg(long, short, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    jobs: Option<u16>,
}

impl Jobs {
    /// Does `work` on a pool of that many threads.
    pub fn run<T: Send>(&self, work: impl FnOnce() -> T + Send) -> Result<(T, Timings)> {
        let start = Instant::now();
        let pool = rayon::ThreadPoolBuilder::new().num_threads(self.jobs.map_or(0, usize::from));
        let pool = pool.stack_size(STACK_BYTES).build().context("cannot start the threads")?;
        let result = pool.install(work);
        let timings =
            Timings { seconds: seconds(start.elapsed()), jobs: pool.current_num_threads(), ..Timings::default() };
        Ok((result, timings))
    }
}

pub fn seconds(time: Duration) -> f64 {
    time.as_micros() as f64 / 1e6
}

pub fn parse_samples(text: &str) -> Result<u64> {
    let samples = text.parse().ok().filter(|samples| (1..=MOST_SAMPLES).contains(samples));
    samples.with_context(|| format!("{text:?} is not a number of samples from 1 to {MOST_SAMPLES}"))
}

#[derive(clap::Args)]
pub struct CacheOptions {
    /// Neither read nor write the proof cache
    #[arg(long)]
    no_cache: bool,
    /// The proof cache [default: $SOUNDBITS_CACHE_DIR, or soundbits in the user's cache folder]
    #[arg(long, value_name = "DIR")]
    cache_dir: Option<PathBuf>,
    /// The most memory for the solver, in megabytes. A rule that needs more is undecided
    #[arg(long, value_name = "MB", default_value_t = DEFAULT_MEMORY_LIMIT)]
    #[arg(value_parser = clap::value_parser!(u32).range(32..))]
    memory: u32,
}

impl CacheOptions {
    /// Sets the solver's memory limit, and opens the cache. Any trouble with that only costs time.
    pub fn open(&self) -> Cache {
        static WARNING: Once = Once::new();
        set_memory_limit(self.memory);
        if self.no_cache {
            return Cache::in_memory();
        }
        let folder = self.cache_dir.clone().or_else(default_cache_folder).context("this user has no cache folder");
        let opened = folder.and_then(|folder| Cache::open(&folder).with_context(|| folder.display().to_string()));
        opened.unwrap_or_else(|error| {
            WARNING.call_once(|| say(format_args!("warning: going on without a proof cache: {error:#}")));
            Cache::in_memory()
        })
    }
}

fn default_cache_folder() -> Option<PathBuf> {
    let chosen = env::var_os("SOUNDBITS_CACHE_DIR").filter(|folder| !folder.is_empty());
    chosen.map(PathBuf::from).or_else(|| Some(dirs::cache_dir()?.join("soundbits")))
}
