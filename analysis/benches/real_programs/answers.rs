//! What LLVM's analyses say, as `peers/llvm/analyses` prints it.

use std::fs;
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result, anyhow, bail, ensure};
use soundbits_domain::{Bits128, Domain, Product, ProductDomain};

/// The analyses behind [`Answer::facts`].
pub const SOURCES: [&str; 4] = ["ValueTracking", "LazyValueInfo", "ScalarEvolution", "ScalarEvolution, signed"];

pub struct Answers {
    /// The CPU time of all the queries, and of building what they need.
    pub seconds: f64,
    /// For each integer argument and instruction, in the module's order.
    pub values: Vec<Answer>,
}

pub struct Answer {
    pub width: u32,
    /// How many bits `computeKnownBits` knows.
    pub tracked_bits: u32,
    /// How many bits any of the analyses knows.
    pub combined_bits: u32,
    /// One for each of [`SOURCES`], or none above 128 bits.
    pub facts: Vec<Product<Bits128>>,
}

impl Answers {
    /// Runs `peer` and stores what it says beside the module. Without one, reads what was stored.
    pub fn about(module: &Path, peer: Option<&Path>) -> Result<Self> {
        let stored = module.with_extension("answers");
        if let Some(peer) = peer {
            let status = Command::new(peer).arg(module).stdout(fs::File::create(&stored)?).status();
            ensure!(status.with_context(|| format!("cannot run {}", peer.display()))?.success(), "the peer failed");
        }
        let text = fs::read_to_string(&stored).with_context(|| format!("cannot read {}", stored.display()))?;
        let (times, values) = text.split_once('\n').context("the answers are empty")?;
        Ok(Self {
            seconds: times.split('\t').map(str::parse::<f64>).sum::<Result<_, _>>()?,
            values: values.lines().map(Answer::parse).collect::<Result<_>>()?,
        })
    }
}

impl Answer {
    fn parse(line: &str) -> Result<Self> {
        let [width, tracked, combined, facts @ ..] = &line.split('\t').collect::<Vec<_>>()[..] else {
            bail!("{line:?} is no answer")
        };
        let product = |text: &&str| ProductDomain::parse(text).map_err(|error| anyhow!("{text}: {error}"));
        Ok(Self {
            width: width.parse()?,
            tracked_bits: tracked.parse()?,
            combined_bits: combined.parse()?,
            facts: facts.iter().map(product).collect::<Result<_>>()?,
        })
    }
}
