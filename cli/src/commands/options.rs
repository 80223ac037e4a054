//! Options that several commands have.

use std::path::PathBuf;

use anyhow::{Context, Result};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use soundbits_kernel::{Cache, DEFAULT_MEMORY_LIMIT, set_memory_limit};
use soundbits_reports::Timings;

use crate::library::setup::{cache_folder, on_pool, open_cache};
use crate::library::shard::Part;
use soundbits_reports::MOST_SHARDS;

const MOST_SAMPLES: u64 = 100_000_000;

#[derive(clap::Args)]
pub struct Jobs {
    /// The number of threads [default: one for each core]
    #[arg(long, short, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    pub jobs: Option<u16>,
}

impl Jobs {
    /// Does `work` on a pool of that many threads.
    pub fn run<T: Send>(&self, work: impl FnOnce() -> T + Send) -> Result<(T, Timings)> {
        Ok(on_pool(self.jobs, work)?)
    }
}

/// Reads one of `all` by its `name`.
pub fn by_name<T: Copy + Send + Sync + 'static, const N: usize>(
    all: [T; N],
    name: fn(T) -> &'static str,
) -> impl TypedValueParser<Value = T> {
    let find = move |text: String| all.into_iter().find(|&it| name(it) == text).expect("it is a possible value");
    PossibleValuesParser::new(all.map(name)).map(find)
}

pub fn parse_samples(text: &str) -> Result<u64> {
    let samples = text.parse().ok().filter(|samples| (1..=MOST_SAMPLES).contains(samples));
    samples.with_context(|| format!("{text:?} is not a number of samples from 1 to {MOST_SAMPLES}"))
}

#[derive(Clone, clap::Args)]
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
    /// The cache's folder, unless none is to be used.
    pub fn folder(&self) -> Option<PathBuf> {
        cache_folder(self.cache_dir.as_deref()).filter(|_| !self.no_cache)
    }

    /// Sets the solver's memory limit, and opens the cache.
    pub fn open(&self) -> Cache {
        set_memory_limit(self.memory);
        if self.no_cache { Cache::in_memory() } else { open_cache(self.cache_dir.as_deref()) }
    }
}

#[derive(clap::Args)]
pub struct ShardOptions {
    /// Do part I of N. `report` merges the N reports
    #[arg(long, value_name = "I/N", value_parser = parse_part)]
    shard: Option<Part>,
    /// Names the run, as a commit's hash does, so that its shards merge with no other run's
    #[arg(long, value_name = "TEXT", requires = "shard")]
    run_id: Option<String>,
}

impl ShardOptions {
    pub fn part(&self) -> Option<Part> {
        self.shard.clone().map(|part| Part { run_id: self.run_id.clone(), ..part })
    }
}

fn parse_part(text: &str) -> Result<Part> {
    let numbers = text.split_once('/').and_then(|(index, count)| index.parse().ok().zip(count.parse().ok()));
    let part = numbers.map(|(index, count)| Part { index, count, run_id: None });
    part.filter(|part| (1..=part.count).contains(&part.index) && part.count <= MOST_SHARDS)
        .with_context(|| format!("write I/N as in 2/4, with I from 1 to N, and N at most {MOST_SHARDS}"))
}
