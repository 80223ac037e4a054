//! What an analysis found beyond its facts, for people.

use std::fmt::{self, Display, Formatter};

use super::analyze::Name;
use crate::model::analyze::{Exact, Explanation, Finding, Ground, RuleCall, Shortfall, Simplification, Step};
use crate::words::{count, with_commas};

impl Display for Explanation {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        writeln!(out, "In {}:", Name('@', &self.function))?;
        for Step { depth, subject, kind, facts, ground, condition, calls, cut } in &self.steps {
            let margin = "  ".repeat((*depth).into());
            let condition = condition.as_ref().map_or_else(String::new, |condition| format!(", by {condition}"));
            let cut = if *cut { "; not followed further here" } else { "" };
            writeln!(out, "{margin}{subject}: {}  ({ground}{condition}{cut})", facts.in_words(*kind))?;
            for RuleCall { rule, operands, result } in calls {
                writeln!(out, "{margin}  | {rule} {} -> {result}", operands.join(" "))?;
            }
        }
        Ok(())
    }
}

impl Display for Simplification {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        let (subject, finding) = match self.kind {
            Finding::Constant => ("", "constant"),
            Finding::ConstantAtUse => ("", "constant there"),
            Finding::DecidedComparison => ("", "decided comparison"),
            Finding::DecidedBranch => ("the end of block ", "decided branch"),
            Finding::RedundantMask => ("", "redundant mask"),
            Finding::RedundantExtension => ("", "redundant extension"),
            Finding::Poison => ("", "never defined"),
            Finding::DeadBlock => ("block ", "dead block"),
        };
        let ground = match self.ground {
            Ground::Facts => "",
            Ground::Exact => ", by --exact",
            Ground::Flag => ", by a poison flag",
            Ground::Demand => ", in the demanded bits",
        };
        let flags = if self.drops_flags { ", once its users drop their flags" } else { "" };
        let user = self.user.as_ref().map_or_else(String::new, |user| format!(" at {user}"));
        write!(out, "{subject}{} can be {}{user}: {finding}{ground}{flags}", Name('%', &self.name), self.replacement)
    }
}

impl Exact {
    pub(super) fn write(&self, out: &mut Formatter, margin: &str) -> fmt::Result {
        let [improved, unsettled, cut] = [self.improved, self.unsettled, self.cut].map(with_commas);
        let values = count(self.values, "value");
        writeln!(out, "{margin}Searched {values}: {improved} improved, {unsettled} not settled, {cut} cut short")?;
        let Some(most) = self.shortfalls.first() else { return Ok(()) };
        writeln!(out, "{margin}Where the rules fall short, most frequent first:")?;
        let width = with_commas(most.count).len();
        for Shortfall { pattern, count: number, missed_bits, also_missed, function, value } in &self.shortfalls {
            let bits = (*missed_bits > 0).then(|| count(missed_bits, "bit"));
            let missed = Vec::from_iter(bits.into_iter().chain(also_missed.iter().cloned())).join(", ");
            let example = format_args!("{} in {}", Name('%', value), Name('@', function));
            writeln!(out, "{margin}  {:>width$}  {pattern}  misses {missed}, as at {example}", with_commas(number))?;
        }
        Ok(())
    }
}
