//! A small function that shows one simplification, before and after. The analysis confirms it, and cuts it down.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Write;

use anyhow::{Context, Result, anyhow, bail};
use itertools::Itertools;
use soundbits_analysis::{Fact, Facts, Finding, Ground, Options, Replacement, Simplification};
use soundbits_analysis::{analyze, conditions_before, demanded_bits, simplifications};
use soundbits_domain::{Abstract, Bits128, Word};
use soundbits_llvm::ir::{Function, Module, Op, Scalar, Type, ValueId, VectorLength};
use soundbits_llvm::{Line, Listing, read_bytes};
use soundbits_reports::analyze::Name;

use super::findings::subject;
use super::select;
use super::spelling::constant;

/// An example starts with at most so many instructions, and the nearest so many conditions.
const MOST_INSTRUCTIONS: usize = 40;
const MOST_CONDITIONS: usize = 12;
/// The example's own values have names that start so.
const OWN: &str = "%example.";

/// The worthiest simplification that is listed under this name.
pub fn find(module: &Module, facts: &[Facts], kept: &mut [bool], name: &str) -> Result<Simplification> {
    let has = |at: usize, is_it: &dyn Fn(&str) -> bool| {
        let (function, facts) = (&module.functions[at], &facts[at]);
        let all = simplifications(function, facts, &demanded_bits(function, facts), None);
        all.into_iter().filter(|&found| is_it(subject(function, found))).rev().max_by_key(|found| found.worth)
    };
    select::holder(module, kept, name, has)?.with_context(|| format!("no simplification is listed under {name}"))
}

/// For a simplification in the module's only function.
pub fn write(module: &Module, facts: &Facts, listing: &Listing, found: Simplification) -> Result<String> {
    let function = &module.functions[0];
    let at_use = |at: usize| match facts.bits_of_operand(found.value, at) {
        Some(bits) => Ok((function.operands_of(found.value)[at], Replacement::Constant(bits.ones()))),
        None => Err(anyhow!("only --exact finds that")),
    };
    let (value, replacement) = match found.kind {
        Finding::Dead => bail!("a dead block has no example: ask for the branch that leads away from it"),
        Finding::Branch => at_use(0)?,
        Finding::Use(at) => at_use(at as usize)?,
        _ => (found.value, found.replacement),
    };
    let texts = listing.lines(module).filter_map(|(text, line)| match line {
        Line::Value(_, id) => Some((id, without_references(text))),
        _ => None,
    });
    let mask = demanded_bits(function, facts).of(function, value).filter(|_| found.ground == Ground::Demand);
    let source = Source { function, facts, texts: texts.collect(), value, replacement, mask };

    let conditions = conditions_before(function, found.value).into_iter().filter(|it| source.has_type(it.0));
    let mut parts = Vec::from_iter(conditions.rev().take(MOST_CONDITIONS).map(Part::Condition));
    parts.extend(source.instructions(&parts).into_iter().rev().map(Part::Instruction));
    parts.extend(source.slice(&parts).1.into_iter().flat_map(|id| [Part::Range(id), Part::Bits(id)]));
    if !source.shows(&parts)? {
        bail!(
            "there is no small example: what it rests on is too large, or lies in a loop, a switch, a call or memory"
        );
    }
    for part in parts.clone() {
        let fewer = Vec::from_iter(parts.iter().copied().filter(|&other| other != part));
        if source.text(&fewer, false) == source.text(&parts, false) || source.shows(&fewer)? {
            parts = fewer;
        }
    }
    Ok(format!("{}\n{}", source.text(&parts, false), source.text(&parts, true)))
}

/// Something that an example may have, or do without.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Part {
    Condition((ValueId, bool)),
    /// Without it, the value is a parameter.
    Instruction(ValueId),
    /// What is known of a parameter.
    Range(ValueId),
    Bits(ValueId),
}

struct Source<'a> {
    function: &'a Function,
    facts: &'a Facts,
    texts: BTreeMap<ValueId, String>,
    value: ValueId,
    replacement: Replacement,
    /// The demanded bits, if the replacement differs in the others.
    mask: Option<Bits128>,
}

impl Source<'_> {
    fn has_type(&self, id: ValueId) -> bool {
        spelled(self.function.value(id).ty).is_some() && !self.function.name_of(id).is_empty()
    }

    /// Whether it can stand in a function of its own, as it is written.
    fn is_portable(&self, id: ValueId) -> bool {
        let is_plain =
            |&operand: &ValueId| matches!(self.function.value(operand).op, Op::Constant(_)) || self.has_type(operand);
        let is_pure = matches!(
            self.function.value(id).op,
            Op::Binary(_) | Op::Compare(_) | Op::Cast(_) | Op::Select | Op::Intrinsic(_) | Op::Float(_)
        );
        is_pure
            && self.texts.contains_key(&id)
            && self.has_type(id)
            && self.function.operands_of(id).iter().all(is_plain)
    }

    fn roots(&self, parts: &[Part]) -> Vec<ValueId> {
        let conditions =
            parts.iter().filter_map(|part| if let Part::Condition((id, _)) = *part { Some(id) } else { None });
        let kept = if let Replacement::Value(id) | Replacement::Zext(id) = self.replacement { Some(id) } else { None };
        [self.value].into_iter().chain(kept).chain(conditions).collect()
    }

    /// Those behind the value and the conditions, the nearest first.
    fn instructions(&self, parts: &[Part]) -> Vec<ValueId> {
        let mut found = Vec::from_iter(self.roots(parts).into_iter().unique().filter(|&id| self.is_portable(id)));
        for at in 0..MOST_INSTRUCTIONS {
            for &operand in found.get(at).map_or(&[][..], |&id| self.function.operands_of(id)) {
                if found.len() < MOST_INSTRUCTIONS && self.is_portable(operand) && !found.contains(&operand) {
                    found.push(operand);
                }
            }
        }
        found
    }

    /// The instructions that are needed, each after its operands, and the parameters.
    fn slice(&self, parts: &[Part]) -> (Vec<ValueId>, BTreeSet<ValueId>) {
        let (mut body, mut parameters) = (Vec::new(), BTreeSet::new());
        let mut pending = Vec::from_iter(self.roots(parts).into_iter().map(|id| (id, false)));
        while let Some((id, has_operands)) = pending.pop() {
            match parts.contains(&Part::Instruction(id)) {
                _ if !self.function.is_variable(id) || body.contains(&id) => {}
                true if has_operands => body.push(id),
                true => pending.extend(
                    [(id, true)].into_iter().chain(self.function.operands_of(id).iter().rev().map(|&it| (it, false))),
                ),
                false => _ = parameters.insert(id),
            }
        }
        (body, parameters)
    }

    /// Whether the analysis finds the same in the example.
    fn shows(&self, parts: &[Part]) -> Result<bool> {
        let module = read_bytes("example.ll", self.text(parts, false).as_bytes())?;
        let (function, facts) = (&module.functions[0], &analyze(&module, &Options::default())[0]);
        let end = ValueId(function.variables().len() as u32 - 1);
        let is_same = |ours: ValueId, theirs| self.name(ours) == own_name(function, theirs);
        let mut all = simplifications(function, facts, &demanded_bits(function, facts), None).into_iter();
        Ok(match self.replacement {
            Replacement::Constant(bits) => {
                facts.bits_of_operand(end, 0).is_some_and(|it| it.is_constant() && it.ones() == bits)
            }
            ours => all.any(|found| {
                is_same(self.value, found.value)
                    && match (ours, found.replacement) {
                        (Replacement::Value(a), Replacement::Value(b))
                        | (Replacement::Zext(a), Replacement::Zext(b)) => is_same(a, b),
                        (ours, theirs) => ours == theirs,
                    }
            }),
        })
    }

    fn name(&self, id: ValueId) -> String {
        numbers_named(&Name('%', self.function.name_of(id)).to_string())
    }

    fn text(&self, parts: &[Part], is_after: bool) -> String {
        let ((body, parameters), mut lines) = (self.slice(parts), Vec::new());
        let ty = |id| spelled(self.function.value(id).ty).unwrap_or_default();
        let literal = |id, bits| match self.function.value(id).ty.lanes {
            VectorLength::None => constant(bits),
            _ => format!("splat (i{} {})", Bits128::width(bits), constant(bits)),
        };
        let fact = |part: Part, id| match self.facts.of(id) {
            Fact::Integer(fact) if parts.contains(&part) && self.function.value(id).ty.integer_width().is_some() => {
                Some(fact)
            }
            _ => None,
        };
        let assume = |condition: &str| format!("call void @llvm.assume(i1 {condition})");
        let mut header = Vec::new();
        for (number, &id) in parameters.iter().enumerate() {
            let range = fact(Part::Range(id), id)
                .map(|it| (it.width(), it.range().first(), it.range().last() + it.range().last().one()));
            let range = range
                .filter(|it| it.1 != it.2)
                .map(|(width, first, end)| format!(" range(i{width} {}, {})", first.signed(), end.signed()));
            header.push(format!("{} noundef{} {}", ty(id), range.unwrap_or_default(), self.name(id)));
            let is_scalar = self.function.value(id).ty.lanes == VectorLength::None;
            if let Some(bits) =
                fact(Part::Bits(id), id).map(|it| it.bits()).filter(|it| is_scalar && !it.known().is_zero())
            {
                lines.push(format!("{OWN}bits{number} = and {} {}, {}", ty(id), self.name(id), constant(bits.known())));
                lines.push(format!(
                    "{OWN}known{number} = icmp eq {} {OWN}bits{number}, {}",
                    ty(id),
                    constant(bits.ones())
                ));
                lines.push(assume(&format!("{OWN}known{number}")));
            }
        }
        // Each condition is assumed as soon as it can be.
        for id in parameters.iter().chain(&body).copied() {
            lines.extend(
                self.texts.get(&id).filter(|_| body.contains(&id)).map(|text| numbers_named(text.trim_start())),
            );
            if parts.contains(&Part::Condition((id, true))) {
                lines.push(assume(&self.name(id)));
            } else if parts.contains(&Part::Condition((id, false))) {
                lines.extend([
                    format!("{OWN}not{} = xor i1 {}, true", id.0, self.name(id)),
                    assume(&format!("{OWN}not{}", id.0)),
                ]);
            }
        }
        let (result, mut returned) = (ty(self.value), self.name(self.value));
        match self.replacement {
            _ if !is_after => {}
            Replacement::Constant(bits) => returned = literal(self.value, bits),
            Replacement::Value(id) => returned = self.name(id),
            Replacement::Zext(id) => {
                returned = format!("{OWN}zext");
                lines.push(format!("{returned} = zext {} {} to {result}", ty(id), self.name(id)));
            }
            _ => returned = "poison".into(),
        }
        if let Some(mask) = self.mask {
            lines.push(format!("{OWN}demanded = and {result} {returned}, {}", literal(self.value, mask)));
            returned = format!("{OWN}demanded");
        }
        let mut text = format!("define {result} @{}({}) {{\n", if is_after { "tgt" } else { "src" }, header.join(", "));
        lines.iter().for_each(|line| _ = writeln!(text, "  {line}"));
        text + &format!("  ret {result} {returned}\n}}\n")
    }
}

/// Metadata and groups of attributes are defined outside the function.
fn without_references(instruction: &str) -> String {
    let bare = instruction.split_once(", !").map_or(instruction, |(bare, _)| bare);
    bare.rsplit_once(") #").map_or_else(|| bare.into(), |(call, _)| format!("{call})"))
}

fn own_name(function: &Function, id: ValueId) -> String {
    Name('%', function.name_of(id)).to_string()
}

/// LLVM wants numbered values in order, so `%7` becomes `%.7`.
fn numbers_named(text: &str) -> String {
    let outside_quotes = |part: &str| {
        let mut pieces = part.split('%');
        let first = pieces.next().unwrap_or_default().to_owned();
        pieces.fold(first, |all, piece| {
            all + if piece.starts_with(|c: char| c.is_ascii_digit()) { "%." } else { "%" } + piece
        })
    };
    text.split('"')
        .enumerate()
        .map(|(at, part)| if at % 2 == 0 { outside_quotes(part) } else { part.into() })
        .join("\"")
}

fn spelled(ty: Type) -> Option<String> {
    let scalar = match ty.scalar {
        Scalar::Integer(width) => format!("i{width}"),
        Scalar::Float(16) => "half".into(),
        Scalar::Float(32) => "float".into(),
        Scalar::Float(_) => "double".into(),
        _ => return None,
    };
    match ty.lanes {
        VectorLength::None => Some(scalar),
        VectorLength::Fixed(count) => Some(format!("<{count} x {scalar}>")),
        VectorLength::Scalable => None,
    }
}
