//! An analysis, for people.

use std::fmt::{self, Display, Formatter, Write};

use crate::model::analyze::{Analysis, Facts, Interval, Kind, Pattern, Value, all_ones};
use crate::words::{count, with_commas};

/// A name after its sigil, quoted and escaped as in LLVM IR, so that it cannot end a comment.
pub struct Name<'a>(pub char, pub &'a str);

impl Display for Name<'_> {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        let Self(sigil, name) = *self;
        let is_number = |text: &str| text.bytes().all(|byte| byte.is_ascii_digit());
        let is_word = !name.starts_with(|c: char| c.is_ascii_digit())
            && name.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"-._".contains(&byte));
        if is_word || is_number(name.trim_matches('"')) {
            return write!(out, "{sigil}{name}");
        }
        write!(out, "{sigil}\"")?;
        for c in name.chars() {
            if crate::text::legible::is_active(c) || c == '"' || c == '[' && name.contains("##[") {
                c.encode_utf8(&mut [0; 4]).bytes().try_for_each(|byte| write!(out, "\\{byte:02X}"))?;
            } else {
                out.write_char(c)?;
            }
        }
        out.write_char('"')
    }
}

/// Writes items with commas between them.
struct List<'a, 'b> {
    out: &'a mut Formatter<'b>,
    is_empty: bool,
}

impl List<'_, '_> {
    fn add_if(&mut self, condition: bool, item: impl Display) -> fmt::Result {
        if !condition {
            return Ok(());
        }
        let separator = if std::mem::take(&mut self.is_empty) { "" } else { ", " };
        write!(self.out, "{separator}{item}")
    }

    /// The bits, and then each fact that does not plainly follow from those before it.
    fn add_facts(&mut self, facts: &Facts, kind: Kind) -> fmt::Result {
        let Pattern::Bits { width, known, ones } = facts.known_bits else { return self.add_if(true, "empty") };
        if kind == Kind::Pointer && ones == 0 && known.wrapping_add(1).is_power_of_two() {
            self.add_if(known != 0, format_args!("align {}", known + 1))?;
        } else {
            self.add_if(known != 0, facts.known_bits)?;
        }
        if known == all_ones(width) {
            return Ok(());
        }
        let bounds_of_bits = (ones, ones | !known & all_ones(width));
        if let Some(range) = facts.range.filter(|range| !range.is_full() && kind != Kind::Pointer) {
            let is_just_non_zero = (range.first, range.last) == (1, all_ones(width));
            self.add_if((range.first, range.last) != bounds_of_bits && !is_just_non_zero, Readable(range))?;
        }
        let equal_high_bits = |mask: u128| mask.unbounded_shl(128u32.wrapping_sub(width)).leading_ones();
        let sign_bits_shown = equal_high_bits(ones).max(equal_high_bits(known & !ones)).max(1);
        self.add_if(facts.sign_bits > sign_bits_shown, format_args!("{} sign bits", facts.sign_bits))?;
        self.add_if(facts.non_zero && ones == 0 && !facts.power_of_two, "non-zero")?;
        self.add_if(facts.power_of_two, "power of two")?;
        let is_news = facts.power_of_two_or_zero && !facts.power_of_two && width - known.count_ones() > 1;
        self.add_if(is_news, "power of two or zero")?;
        if let Some((classes, _)) = facts.float_class.as_ref().and_then(|class| class.split_once(':')) {
            return self.add_if(classes != "any", format_args!("class {classes}"));
        }
        match facts.never_negative_zero {
            Some(never) => self.add_if(true, if never { "never -0.0" } else { "may be -0.0" }),
            None => Ok(()),
        }
    }
}

/// A range in signed numbers, where that keeps it from wrapping.
struct Readable(Interval);

impl Display for Readable {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        let Interval { width, first, last } = self.0;
        let signed = |bits: u128| (bits << (128 - width)).cast_signed() >> (128 - width);
        if first > last && signed(first) <= signed(last) {
            write!(out, "range {}..{}", signed(first), signed(last))
        } else {
            write!(out, "range {first}..{last}")
        }
    }
}

impl Facts {
    /// In a few words, for a value of this kind.
    pub fn in_words(&self, kind: Kind) -> impl Display {
        fmt::from_fn(move |out| {
            let mut list = List { out, is_empty: true };
            list.add_facts(self, kind)?;
            list.add_if(list.is_empty, "unknown")
        })
    }
}

/// Its facts in a few words, without its name.
impl Display for Value {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        let mut list = List { out, is_empty: true };
        list.add_facts(&self.facts, self.kind)?;
        list.add_if(self.not_understood, "not understood")?;
        list.add_if(list.is_empty, "unknown")?;
        let is_news = |&mask: &Pattern| mask != Pattern::mask(self.width, all_ones(self.width));
        match self.demanded_bits.filter(is_news) {
            Some(Pattern::Bits { ones: 0, .. }) => list.add_if(true, "no bit demanded")?,
            Some(mask) => list.add_if(true, format_args!("demanded {mask}"))?,
            None => {}
        }
        list.add_if(self.drops_flags, "drops flags")?;
        match self.exact.as_ref().and_then(|search| search.by_rules.as_ref()) {
            Some(facts) => write!(out, " (the rules alone: {})", facts.in_words(self.kind)),
            None => Ok(()),
        }
    }
}

impl Analysis {
    /// All that follows the values, with `margin` at the start of each line.
    pub fn findings(&self, margin: &str) -> impl Display {
        fmt::from_fn(move |out| {
            self.write_simplifications(out, margin)?;
            self.exact.iter().try_for_each(|exact| exact.write(out, margin))?;
            self.write_summary(out, margin)
        })
    }

    fn write_simplifications(&self, out: &mut Formatter, margin: &str) -> fmt::Result {
        let mut all = Vec::from_iter(
            self.functions.iter().flat_map(|it| it.simplifications.iter().map(move |found| (it, found))),
        );
        all.sort_by_key(|(_, found)| std::cmp::Reverse(found.worth));
        let Some(width) = all.first().map(|(_, found)| found.worth.unwrap_or(0).to_string().len()) else {
            return Ok(());
        };
        writeln!(out, "{margin}Could be simplified, by the instructions that would go:")?;
        for (function, found) in all {
            let worth = found.worth.map(|worth| worth.to_string()).unwrap_or_default();
            write!(out, "{margin}  {worth:>width$}  {found}, in {}", Name('@', &function.name))?;
            function.file.iter().try_for_each(|file| write!(out, " of {}", file.escape_debug()))?;
            found.source.iter().try_for_each(|source| write!(out, " ({})", source.escape_debug()))?;
            writeln!(out)?;
        }
        Ok(())
    }

    fn write_summary(&self, out: &mut Formatter, margin: &str) -> fmt::Result {
        let summary = &self.summary;
        let (values, functions) = (count(summary.values, "value"), count(self.functions.len(), "function"));
        let found = count(self.functions.iter().map(|it| it.simplifications.len()).sum::<usize>(), "simplification");
        writeln!(out, "{margin}{values} in {functions}, {} empty, {found}", with_commas(summary.empty_values))?;
        let share = 100.0 * summary.known_bits as f64 / summary.integer_bits.max(1) as f64;
        let (known, all) = (with_commas(summary.known_bits), with_commas(summary.integer_bits));
        writeln!(out, "{margin}{known} of {all} integer bits above i1 are known ({share:.1}%)")?;
        let mut kinds = Vec::from_iter(&summary.not_understood);
        kinds.sort_by_key(|(_, number)| std::cmp::Reverse(**number));
        if let Some((_, most)) = kinds.first() {
            writeln!(out, "{margin}Not understood:")?;
            let width = with_commas(most).len();
            kinds
                .iter()
                .try_for_each(|(kind, number)| writeln!(out, "{margin}  {:>width$}  {kind}", with_commas(number)))?;
        }
        let depth = self.options.depth.map_or_else(String::new, |depth| format!(", depth {depth}"));
        let Self { program_version, llvm, seconds, .. } = self;
        let times = format_args!("{:.2} s to read, {:.2} s to analyse", seconds.read, seconds.analyze);
        let search = seconds.exact.map_or_else(String::new, |seconds| format!(", {seconds:.2} s to search"));
        writeln!(out, "{margin}soundbits {program_version}, LLVM {llvm}{depth}, {times}{search}")
    }
}

/// The explanation or the example if one was asked for. Otherwise each value's facts, since a report does not hold the IR,
/// and then the findings.
impl Display for Analysis {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        if let Some(explanation) = &self.explanation {
            return explanation.fmt(out);
        }
        if let Some(example) = &self.example {
            return out.write_str(example);
        }
        for function in &self.functions {
            writeln!(out, "{}", Name('@', &function.name))?;
            function.values.iter().try_for_each(|value| writeln!(out, "  {}: {value}", Name('%', &value.name)))?;
            writeln!(out)?;
        }
        self.findings("").fmt(out)
    }
}
