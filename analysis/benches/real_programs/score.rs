//! Sets our fact about each value beside LLVM's.

use std::fmt;

use anyhow::{Context, Result, ensure};
use soundbits_analysis::{Fact, Facts};
use soundbits_domain::{Abstract, Bits128, MAX_WIDTH, Product};
use soundbits_llvm::ir::{Function, Module, Scalar, Type, ValueId, VectorLength};

use crate::answers::{Answer, Answers, SOURCES};
use crate::overlap::have_common_member;

/// One integer value.
pub struct Pair<'a> {
    function: &'a Function,
    value: ValueId,
    ours: Product<Bits128>,
    pub llvm: &'a Answer,
}

pub fn pairs<'a>(module: &'a Module, facts: &[Facts], answers: &'a Answers) -> Result<Vec<Pair<'a>>> {
    let (mut pairs, mut answers) = (Vec::new(), answers.values.iter());
    for (function, facts) in module.functions.iter().zip(facts) {
        for value in function.variables() {
            let Type { scalar: Scalar::Integer(width), lanes: VectorLength::None } = function.value(value).ty else {
                continue;
            };
            let llvm = answers.next().filter(|answer| answer.width == width);
            let llvm = llvm.context("the answers are about another module")?;
            let ours = match facts.of(value) {
                Fact::Integer(product) => product,
                Fact::Empty => Product::empty(width.min(MAX_WIDTH)),
                _ => Product::any(width.min(MAX_WIDTH)),
            };
            pairs.push(Pair { function, value, ours, llvm });
        }
    }
    ensure!(answers.next().is_none(), "the answers are about another module");
    Ok(pairs)
}

impl Pair<'_> {
    pub fn is_empty(&self) -> bool {
        self.ours.is_empty()
    }

    /// An empty value has none, since wrongly dead code would look like perfect precision.
    pub fn known_bits(&self) -> u32 {
        if self.is_empty() { 0 } else { self.ours.bits().known().unsigned().count_ones() }
    }

    /// The bits that `computeKnownBits` knows and we do not, whatever else we know.
    pub fn bits_behind_tracking(&self) -> u32 {
        match self.llvm.facts.first() {
            _ if self.is_empty() || self.llvm.tracked_bits == 0 => 0,
            Some(tracked) => (tracked.bits().known() & self.ours.bits().unknown()).unsigned().count_ones(),
            None => self.llvm.tracked_bits,
        }
    }

    /// How many more bits the three analyses know together.
    pub fn bits_behind_all(&self) -> u32 {
        if self.is_empty() { 0 } else { self.llvm.combined_bits.saturating_sub(self.known_bits()) }
    }

    /// Whether one of LLVM's facts and ours each allow some value, and no value suits both.
    pub fn is_contradiction(&self) -> bool {
        let clashes = |&fact: &Product<Bits128>| !fact.is_empty() && !have_common_member(fact, self.ours);
        !self.is_empty() && self.llvm.facts.iter().any(clashes)
    }
}

impl fmt::Display for Pair<'_> {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let Self { function, value, ours, llvm } = self;
        let (name, op) = (function.name_of(*value), function.value(*value).op);
        writeln!(out, "@{} %{name}: i{} {op:?}", function.name, llvm.width)?;
        writeln!(out, "    {:24} {ours}", "soundbits")?;
        let mut facts = SOURCES.iter().zip(&llvm.facts).filter(|(_, fact)| says_something(**fact));
        facts.try_for_each(|(source, fact)| writeln!(out, "    {source:24} {fact}"))
    }
}

fn says_something(fact: Product<Bits128>) -> bool {
    fact.with(fact.range().normalised()).words != Product::<Bits128>::any(fact.width()).words
}
