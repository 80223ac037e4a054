//! Checks a manifest's rules, and writes each out for each of its operations and widths.

use std::collections::BTreeSet;

use itertools::Itertools;
use soundbits_transfer::{Family, Opcode, Shape, Signature, Size, Widths};
use toml::{Spanned, Value};

use super::ProjectError;
use super::error::suggestion;
use super::expression::{Expression, unknown_operation};
use super::fact::Kind;
use super::manifest::{Manifest, OperationEntry, RuleEntry, Snippet, Text};
use super::meaning::{Base, Meaning, Placed, SUBSUMES};
use super::schema::{self, Schema};

/// What the code calls the operands.
pub const OPERANDS: [&str; 4] = ["a", "b", "c", "d"];
const MOST_CALLS: usize = 100_000;

/// A schema's position, and the width of its members.
pub type Instance = (usize, u32);

/// One line of the project's code at one shape.
pub struct Call {
    /// What it must be sound for, by the rule's name: one for each of its results.
    pub rules: Vec<(String, Placed)>,
    pub shape: Shape,
    pub operands: Vec<Instance>,
    pub output: Output,
    pub code: Snippet,
    pub requires: Option<Snippet>,
    /// The function that it is the contract of.
    pub contract: Option<Snippet>,
}

impl Call {
    /// The states that the code leaves.
    pub fn results(&self) -> Vec<Instance> {
        match &self.output {
            &Output::State(result) => vec![result],
            Output::Refined(operands) => operands.iter().map(|&at| self.operands[at]).collect(),
            Output::Answer | Output::Subsumption => Vec::new(),
        }
    }

    /// Those that it takes, and those that it leaves.
    pub fn states(&self) -> impl Iterator<Item = Instance> {
        self.operands.iter().copied().chain(self.results())
    }
}

/// What the code leaves.
#[derive(Clone, PartialEq, Eq)]
pub enum Output {
    /// In `result`.
    State(Instance),
    /// 1, 0, or a negative number for "unknown".
    Answer,
    /// A truth value, which is that `a` subsumes `b`.
    Subsumption,
    /// These operands, changed in place.
    Refined(Vec<usize>),
}

pub struct Plan {
    /// The last is that of plain integers.
    pub schemas: Vec<Schema>,
    pub calls: Vec<Call>,
}

/// Whether the `flags` define each macro that `when` names, and none that it names after a `!`.
pub fn is_wanted(when: Option<&Text>, flags: &[String]) -> bool {
    let (defined, mut names) = (macros(flags), when.into_iter().flat_map(|when| when.get_ref().split_whitespace()));
    names.all(|name| name.strip_prefix('!').map_or(defined.contains(name), |name| !defined.contains(name)))
}

/// The macros that `-D` and `-U` leave defined.
fn macros(flags: &[String]) -> BTreeSet<&str> {
    let (mut defined, mut flags) = (BTreeSet::new(), flags.iter());
    while let Some(flag) = flags.next() {
        let Some((option @ ("-D" | "-U"), joined)) = flag.split_at_checked(2) else { continue };
        let definition = if joined.is_empty() { flags.next().map_or("", String::as_str) } else { joined };
        let name = definition.split_once('=').map_or(definition, |it| it.0);
        _ = if option == "-D" { defined.insert(name) } else { defined.remove(name) };
    }
    defined
}

impl Plan {
    pub fn of(manifest: &Manifest, flags: &[String]) -> Result<Self, ProjectError> {
        let (contents, mut plan) = (&manifest.contents, Self { schemas: Vec::new(), calls: Vec::new() });
        for entry in contents.states.iter().filter(|it| is_wanted(it.when.as_ref(), flags)) {
            let schema = Schema::read(manifest, entry)?;
            if schema.name == schema::CONSTANT || plan.schemas.iter().any(|other| other.name == schema.name) {
                return Err(manifest.error(&entry.name, format!("the name {} is taken", schema.name)));
            }
            plan.schemas.push(schema);
        }
        plan.schemas.first().ok_or_else(|| manifest.error_at(1, "it has no [[state]]"))?;
        plan.schemas.push(Schema::constant());
        for (at, entry) in contents.operations.iter().enumerate() {
            plan.schema(manifest, entry.state.as_ref())?;
            own_meaning(manifest, entry)?;
            if contents.operations[..at].iter().any(|it| {
                it.name == entry.name && (it.state == entry.state || it.state.is_none() || entry.state.is_none())
            }) {
                return Err(manifest.error(&entry.name, "this operation is defined twice"));
            }
        }
        let mut taken = BTreeSet::new();
        for entry in contents.rules.iter().filter(|it| is_wanted(it.when.as_ref(), flags)) {
            let mut texts = [&entry.code].into_iter().chain(&entry.requires).chain(&entry.contract);
            let unfilled = texts.find(|it| entry.operation.get_ref().is_str() && it.get_ref().contains("${with}"));
            if let Some(text) = unfilled {
                return Err(manifest.error(text, "${with} needs `operation` to be a table, as in { add = \"plus\" }"));
            }
            for (key, text) in operations(manifest, &entry.operation)? {
                for call in plan.calls_of(manifest, entry, key, text)? {
                    if let Some((name, _)) =
                        call.rules.iter().find(|(name, _)| !taken.insert((name.clone(), call.shape)))
                    {
                        let cause =
                            format!("{name} is given twice at width {}: give one a `variant`", call.shape.width);
                        return Err(manifest.error(&entry.operation, cause));
                    } else if plan.calls.len() == MOST_CALLS {
                        return Err(
                            manifest.error(&entry.operation, format!("a project has at most {MOST_CALLS} checks"))
                        );
                    }
                    plan.calls.push(call);
                }
            }
        }
        plan.calls.first().ok_or_else(|| manifest.error_at(1, "it has no [[rule]]"))?;
        Ok(plan)
    }

    /// The position of the state of this name, or else of the first.
    fn schema(&self, manifest: &Manifest, name: Option<&Text>) -> Result<usize, ProjectError> {
        let Some(name) = name else { return Ok(0) };
        let names = || self.schemas.iter().map(|schema| schema.name.as_str());
        let unknown = || {
            manifest
                .error(name, format!("there is no state {:?}{}", name.get_ref(), suggestion(name.get_ref(), names())))
        };
        names().position(|it| it == name.get_ref()).ok_or_else(unknown)
    }

    /// `key` is an operation, perhaps with `@` and a variant. `text` takes the place of `${with}`.
    fn calls_of(
        &self,
        manifest: &Manifest,
        entry: &RuleEntry,
        key: &str,
        text: &str,
    ) -> Result<Vec<Call>, ProjectError> {
        let (own, (operation, variant)) = (self.schema(manifest, entry.state.as_ref())?, key.split_once('@').unzip());
        let meaning = meaning(manifest, entry, operation.unwrap_or(key), &self.schemas[own])?;
        let mut words = vec![manifest.word(&manifest.contents.name, manifest.contents.name.get_ref())?];
        words.extend(entry.variant.as_ref().map(|it| manifest.word(it, it.get_ref())).transpose()?);
        words.extend(variant.map(|it| manifest.word(&entry.operation, it)).transpose()?);
        let name = format!("{}/{}@{}", self.schemas[own].name, meaning.name, words.join("."));

        let (signature, mut operands) = (meaning.signature(), Vec::new());
        for at in 0..signature.operands.len() {
            operands.push(match &entry.operands {
                Some(given) if given.get_ref().len() != signature.operands.len() => {
                    return Err(
                        manifest.error(given, format!("{} takes {} operands", meaning.name, signature.operands.len()))
                    );
                }
                Some(given) => self.schema(manifest, Some(&given.get_ref()[at]))?,
                None if at == 0 && meaning.has_mode() => {
                    let cause = || format!("{} takes a mode: add a state that has the fact `denormals`", meaning.name);
                    let mode = self.schemas.iter().position(|schema| schema.has(Kind::Denormals));
                    mode.ok_or_else(|| manifest.error(&entry.operation, cause()))?
                }
                None => own,
            });
        }
        let returned = entry.returns.as_ref().map(|it| self.schema(manifest, Some(it))).transpose()?;
        let call = |shape: Shape| {
            let instance = |schema: usize, width: u32| match self.schemas[schema].width.unwrap_or(width) {
                own if own < width => Err(manifest
                    .error(&entry.widths, format!("the state {} has only {own} bits", self.schemas[schema].name))),
                own => Ok((schema, own)),
            };
            let operands = operands.iter().zip(signature.operands).map(|(&it, size)| instance(it, size.at(shape)));
            let operands = operands.collect::<Result<Vec<_>, _>>()?;
            let output = match (&entry.refines, returned, signature.result) {
                (Some(refines), None, _) if meaning.kept_operand().is_some() => {
                    Output::Refined(refined(manifest, refines, operands.len())?)
                }
                (Some(refines), ..) => {
                    return Err(manifest
                        .error(refines, "`refines` is for an operation such as assume-ult, and has no `returns`"));
                }
                _ if meaning.base == Base::Subsumes && operands[0] != operands[1] => {
                    return Err(manifest.error(&entry.operation, "both operands of subsumes are of one state"));
                }
                _ if meaning.base == Base::Subsumes => Output::Subsumption,
                (_, None, Size::Bit) => Output::Answer,
                (_, Some(schema), Size::Bit) => Output::State(instance(schema, shape.width)?),
                (_, schema, size) => Output::State(instance(schema.unwrap_or(own), size.at(shape))?),
            };
            let placed = |result: Option<Instance>, refined| Placed {
                meaning: meaning.clone(),
                shape,
                operand_widths: operands.iter().map(|operand| operand.1).collect(),
                result_width: result.map_or(1, |result| result.1),
                extends_sign: self.schemas[result.map_or(own, |result| result.0)].extends_sign,
                refined,
            };
            let rules = match &output {
                Output::State(result) => vec![(name.clone(), placed(Some(*result), None))],
                Output::Answer => vec![(name.clone(), placed(None, None))],
                Output::Subsumption => vec![(name.clone(), placed(Some(operands[1]), None))],
                Output::Refined(all) => {
                    Vec::from_iter(all.iter().map(|&at| match Some(at) == meaning.kept_operand() {
                        true => (name.clone(), placed(Some(operands[at]), None)),
                        false => (format!("{name}.{}", OPERANDS[at]), placed(Some(operands[at]), Some(at))),
                    }))
                }
            };
            let snippet = |it: &Text| {
                manifest
                    .snippet(it)
                    .with("with", text)
                    .with("width", shape.width)
                    .with("from", shape.from_width.unwrap_or(shape.width))
            };
            let (code, requires, contract) =
                (snippet(&entry.code), entry.requires.as_ref().map(snippet), entry.contract.as_ref().map(snippet));
            if contract.is_some() && !matches!(output, Output::State(_)) {
                return Err(manifest.error(&entry.operation, "a contract is for a rule that gives a state"));
            }
            Ok(Call { rules, shape, operands, output, code, requires, contract })
        };
        shapes(manifest, entry, &meaning)?.into_iter().map(call).collect()
    }
}

fn operations<'a>(manifest: &Manifest, value: &'a Spanned<Value>) -> Result<Vec<(&'a str, &'a str)>, ProjectError> {
    let all = match value.get_ref() {
        Value::String(name) => Some(vec![(name.as_str(), "")]),
        Value::Table(table) if !table.is_empty() => {
            table.iter().map(|(key, text)| Some((key.as_str(), text.as_str()?))).collect()
        }
        _ => None,
    };
    all.ok_or_else(|| {
        manifest.error(value, "`operation` is a name, or a table of names and texts, as in { add = \"plus\" }")
    })
}

fn expression(manifest: &Manifest, text: &Text, is_condition: bool) -> Result<Expression, ProjectError> {
    match Expression::parse(text.get_ref()) {
        Ok(parsed) if is_condition && !parsed.is_bit() => {
            Err(manifest.error(text, "a condition is a truth value, as in icmp-ne(x, 0)"))
        }
        parsed => parsed.map_err(|cause| manifest.error(text, cause)),
    }
}

fn own_meaning(manifest: &Manifest, entry: &OperationEntry) -> Result<Meaning, ProjectError> {
    let (name, value) = (manifest.word(&entry.name, entry.name.get_ref())?, expression(manifest, &entry.value, false)?);
    let conditions = Vec::from_iter(entry.only_if.as_ref().map(|it| expression(manifest, it, true)).transpose()?);
    let count = conditions.iter().chain([&value]).map(Expression::input_count).fold(1, usize::max);
    let is_conditional = !conditions.is_empty();
    Ok(Meaning { name: name.into(), base: Base::Own(value, count), conditions, is_conditional, is_on_one: false })
}

fn meaning(manifest: &Manifest, entry: &RuleEntry, name: &str, schema: &Schema) -> Result<Meaning, ProjectError> {
    let own = || {
        manifest.contents.operations.iter().filter(|it| it.state.as_ref().is_none_or(|it| *it.get_ref() == schema.name))
    };
    let mut words = name.split('.').collect_vec();
    words[1..].sort_unstable();
    let families: &[_] = if schema.has(Kind::FloatClass) { &[Family::FloatInMode, Family::Float] } else { &[] };
    let shipped = (families.iter().chain([&Family::Integer]))
        .find_map(|&family| Opcode::named(family, &words.join(".")))
        .map(Base::Shipped)
        .or((name == SUBSUMES).then_some(Base::Subsumes));
    let mut meaning = match (own().find(|it| it.name.get_ref() == name), shipped) {
        (Some(own), _) => own_meaning(manifest, own)?,
        (None, Some(base)) => {
            Meaning { name: words.join("."), base, conditions: Vec::new(), is_conditional: false, is_on_one: false }
        }
        (None, None) => {
            let others = own().map(|it| it.name.get_ref().as_str()).chain([SUBSUMES]);
            return Err(manifest.error(&entry.operation, unknown_operation(name, others)));
        }
    };
    if let Some(text) = &entry.only_if {
        let (condition, sizes) = (expression(manifest, text, true)?, meaning.signature().operands);
        if condition.input_count() > sizes.len() || !sizes.iter().all_equal() {
            return Err(
                manifest.error(text, format!("it reads more than the operands of {name}, or those differ in width"))
            );
        }
        meaning.conditions.push(condition);
    }
    if let Some(same) = entry.same.as_ref().filter(|same| *same.get_ref()) {
        let Signature { operands, choices, selector, .. } = meaning.signature();
        if operands.len() < 2 || !operands.iter().all_equal() || !choices.is_empty() || selector.is_some() {
            return Err(manifest
                .error(same, format!("`same` is for operands that are alike and all read, unlike those of {name}")));
        }
        meaning.is_on_one = true;
    }
    Ok(meaning)
}

fn refined(manifest: &Manifest, names: &Spanned<Vec<Text>>, count: usize) -> Result<Vec<usize>, ProjectError> {
    let all = names.get_ref().iter().map(|name| OPERANDS[..count].iter().position(|it| it == name.get_ref()));
    let all = all.collect::<Option<Vec<_>>>().filter(|all| !all.is_empty() && all.iter().all_unique());
    all.ok_or_else(|| manifest.error(names, format!("`refines` lists some of {}", OPERANDS[..count].join(", "))))
}

/// From `[8, 16]`, `32` or `"1-8,64"`.
fn widths(manifest: &Manifest, value: &Spanned<Value>) -> Result<BTreeSet<u32>, ProjectError> {
    let usage = "widths are written as in [32, 64] or \"1-8,32\"";
    let number = |text: &str| schema::width(text.trim().parse().map_err(|_| usage)?);
    let read = |item: &Value| match item {
        Value::Integer(width) => Ok(vec![schema::width(*width)?]),
        Value::String(list) => list
            .split(',')
            .map(|it| {
                let (low, high) = it.split_once('-').unwrap_or((it, it));
                Some(number(low)?..=number(high)?)
                    .filter(|range| !range.is_empty())
                    .ok_or_else(|| format!("the range {it} runs backwards"))
            })
            .flatten_ok()
            .collect(),
        _ => Err(usage.to_owned()),
    };
    let items = value.get_ref().as_array().map_or(std::slice::from_ref(value.get_ref()), Vec::as_slice);
    let all: BTreeSet<u32> =
        items.iter().map(read).flatten_ok().collect::<Result<_, _>>().map_err(|cause| manifest.error(value, cause))?;
    if all.is_empty() { Err(manifest.error(value, usage)) } else { Ok(all) }
}

/// Of several widths, those that the operation does not have are left out, as a cast's are that go the wrong way.
fn shapes(manifest: &Manifest, entry: &RuleEntry, meaning: &Meaning) -> Result<Vec<Shape>, ProjectError> {
    let (signature, name) = (meaning.signature(), &meaning.name);
    let from = match (&entry.from, signature.widths) {
        (None, Widths::MultipleOf(_) | Widths::Floats) => vec![None],
        (Some(from), Widths::MultipleOf(_) | Widths::Floats) => {
            return Err(manifest.error(from, format!("{name} is no cast, and takes no `from`")));
        }
        (Some(from), _) => widths(manifest, from)?.into_iter().map(Some).collect(),
        (None, _) => {
            return Err(manifest.error(&entry.widths, format!("{name} needs `from`, the widths that it starts from")));
        }
    };
    let all = widths(manifest, &entry.widths)?
        .into_iter()
        .cartesian_product(from)
        .map(|(width, from_width)| Shape { width, from_width });
    let shapes = all.filter(|&shape| signature.allows(shape)).collect_vec();
    if shapes.is_empty() {
        Err(manifest.error(&entry.widths, format!("{name} exists at none of these widths")))
    } else {
        Ok(shapes)
    }
}
