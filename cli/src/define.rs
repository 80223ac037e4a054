//! Rules and operations that another crate defines, and what keeps them apart from ours.

use std::collections::HashMap;
use std::fmt::Display;
use std::sync::LazyLock;

use anyhow::{Result, anyhow, bail, ensure};
use soundbits_domain::{Bits, Bits128, Outcome};
use soundbits_kernel::term::Term;
use soundbits_transfer::table::Transfer;
use soundbits_transfer::{Family, Function, Name, Opcode, Signature};
use soundbits_verify::{Operation, Rule};

use crate::library::describe;
use crate::name::{full_name, nearest, new_name};

pub static SHIPPED: LazyLock<Vec<Rule>> = LazyLock::new(Rule::shipped);

/// Makes a [`Rule`] of a function that is generic over [`Word`](crate::Word).
///
/// `rule!(NAME, FUNCTION)` is a rule for one of soundbits' operations, which the name gives.
/// `rule!(NAME, FUNCTION, OPERATION)` is a rule for an [`operation!`](crate::operation) of your own.
///
/// The name is `DOMAIN/OP[.FLAG...][@VARIANT]`, and without a domain it means `known-bits`. It needs
/// a variant if soundbits has a rule for that operation in that domain. The function takes an
/// abstract value for each operand, of any domains, and for a cast the other width as a last `u32`.
/// Reports place the rule at this macro's line.
///
/// ```
/// use soundbits::prelude::*;
///
/// fn zext<W: Word>(a: KnownBits<W>, width: u32) -> KnownBits<W> {
///     KnownBits::from_value(a.min().zext(width), a.unknown().zext(width))
/// }
///
/// assert_eq!(rule!("zext@mine", zext).name, "known-bits/zext@mine");
/// ```
///
/// # Panics
/// If the name is malformed or taken, or does not fit the function or the operation.
#[macro_export]
macro_rules! rule {
    ($name:expr, $function:expr $(,)?) => {
        $crate::__private::rule($name, ::core::option::Option::None, $function, $function, $function)
    };
    ($name:expr, $function:expr, $operation:expr $(,)?) => {
        $crate::__private::rule($name, ::core::option::Option::Some($operation), $function, $function, $function)
    };
}

/// Makes an [`Operation`] of its name, its [`Signature`] and its meaning.
///
/// The meaning is generic over [`Word`](crate::Word). It takes a word for each input, or one word
/// and a cast's other width, or a slice of words and that width. It gives an [`Outcome`].
///
/// ```
/// use soundbits::prelude::*;
///
/// /// Defined only if it does not wrap.
/// fn decrement<W: Word>(x: W) -> Outcome<W> {
///     Outcome::of(x - x.one()).only_if(!x.is_zero())
/// }
///
/// fn high_zeros_stay<W: Word>(a: KnownBits<W>) -> KnownBits<W> {
///     KnownBits::any(a.width()).with_zeros(!a.max().fill_down())
/// }
///
/// let operation = operation!("dec.nuw", Signature::UNARY, decrement);
/// soundbits::assert_sound_at([rule!("dec.nuw", high_zeros_stay, operation)], [1, 8, 64]);
/// ```
///
/// # Panics
/// If the name is not `OP[.FLAG...]` or is one of soundbits' own, or the meaning does not fit the signature.
#[macro_export]
macro_rules! operation {
    ($name:expr, $signature:expr, $meaning:expr $(,)?) => {
        $crate::__private::operation($name, $signature, $meaning, $meaning)
    };
}

/// The rule that soundbits ships under `name`, such as `mul@fast` or `range/add`.
///
/// # Panics
/// If there is none.
#[track_caller]
pub fn shipped(name: &str) -> Rule {
    or_panic(find_shipped(name).cloned().ok_or_else(|| anyhow!("soundbits has no rule {name:?}")))
}

/// The work of [`rule!`].
#[track_caller]
pub fn rule<N, W, S>(
    name: &str,
    operation: Option<Operation>,
    native: impl Transfer<Bits, N>,
    wide: impl Transfer<Bits128, W>,
    symbolic: impl Transfer<Term, S>,
) -> Rule {
    let name = or_panic(new_name(name));
    let name = Name::parse(&name);
    let operation = or_panic(operation.map_or_else(|| shipped_operation(&name), Ok));
    let rule = Rule::from_instances(name.to_string(), operation, native, wide, symbolic);
    or_panic(check_name(&name, &rule));
    rule
}

/// The work of [`operation!`].
#[track_caller]
pub fn operation<N, S>(
    name: &'static str,
    signature: Signature,
    native: impl Function<Bits128, Outcome<Bits128>, N>,
    symbolic: impl Function<Term, Outcome<Term>, S>,
) -> Operation {
    let full = or_panic(new_name(name));
    let parsed = Name::parse(&full).operation;
    assert!(!name.contains(['/', '@']), "an operation's name has no domain and no variant, but {name:?} does");
    let is_taken = Opcode::ALL.iter().any(|opcode| opcode.name() == parsed);
    assert!(!is_taken, "soundbits has an operation {parsed}: use it by name, or call yours something else");
    Operation::from_instances(name, signature, native, symbolic)
}

/// A mistake in a definition is reported at the definition's line.
#[track_caller]
pub fn or_panic<T>(result: Result<T, impl Display>) -> T {
    match result {
        Ok(value) => value,
        Err(error) => panic!("{error:#}"),
    }
}

fn find_shipped(name: &str) -> Option<&'static Rule> {
    let name = full_name(name);
    SHIPPED.iter().find(|rule| rule.name == name)
}

/// Our rule for the same operation in the same domain.
fn counterpart(name: &Name) -> Option<&'static Rule> {
    find_shipped(&format!("{}/{}", name.domain, name.operation))
}

fn shipped_operation(name: &Name) -> Result<Operation> {
    // Backward operations share their names with the forward ones, so the domain's rules tell which is meant.
    let is_backward = |opcode: Opcode| opcode.family() == Family::Backward;
    let ours = SHIPPED.iter().find(|rule| rule.parsed_name().domain == name.domain);
    let wants_backward = ours.and_then(|rule| rule.operation.opcode).is_some_and(is_backward);
    let alike = || Opcode::ALL.iter().copied().filter(|&opcode| is_backward(opcode) == wants_backward);
    let (wanted, own) = (name.operation, counterpart(name).and_then(|rule| rule.operation.opcode));
    if let Some(opcode) = own.or_else(|| alike().find(|opcode| opcode.name() == wanted)) {
        return Ok(opcode.into());
    }
    match nearest(wanted, alike().map(Opcode::name)) {
        Some(near) => bail!("soundbits has no operation {wanted:?}: did you mean {near:?}? `operation!` makes one"),
        None => bail!("soundbits has no operation {wanted:?}: `operation!` makes one"),
    }
}

/// Whether `name` is free, and says truly what `rule` is.
fn check_name(name: &Name, rule: &Rule) -> Result<()> {
    let Name { domain, operation, variant } = name;
    ensure!(
        find_shipped(&rule.name).is_none() && *variant != Some("llvm"),
        "the name {name} is taken: give the rule a variant of its own, as in {domain}/{operation}@mine"
    );
    let given = rule.operation.name;
    ensure!(
        Name::parse(&full_name(given)).operation == *operation,
        "{name} is given the operation {given}, not {operation}"
    );
    let domains = || rule.domains().map(|it| it.name());
    ensure!(
        domains().any(|it| it == *domain) || counterpart(name).is_some_and(|ours| ours.has_domains_of(rule)),
        "the function of {name} is {}: start its name with {}/",
        describe::domains(rule),
        domains().find(|&it| it != Name::DEFAULT_DOMAIN).unwrap_or(Name::DEFAULT_DOMAIN)
    );
    check_domains(SHIPPED.iter().chain([rule]))
}

fn check_domains<'a>(rules: impl Iterator<Item = &'a Rule>) -> Result<()> {
    let mut types = HashMap::new();
    for domain in rules.flat_map(Rule::domains) {
        // One generic type may be a family of domains, as that of demanded bits is.
        let (name, second) = (domain.name(), domain.type_name().split('<').next().unwrap_or_default());
        let first = *types.entry(name).or_insert(second);
        ensure!(first == second, "two domains are called {name}: {first} and {second}");
    }
    Ok(())
}

/// Whether each name among `rules` stands for one rule, one operation or one domain.
pub fn check_distinct(rules: &[Rule]) -> Result<()> {
    let places = |pair: [&Rule; 2]| match pair.map(describe::source) {
        [Some(first), Some(second)] => format!(", at {first} and {second}"),
        _ => String::new(),
    };
    let (mut by_name, mut by_operation) = (HashMap::new(), HashMap::new());
    for rule in rules {
        // A project's rule has a body of its own for each shape, and an operation that its manifest defines.
        let alike: &mut Vec<&Rule> = by_name.entry(full_name(&rule.name)).or_default();
        if let Some(first) = alike.iter().find(|it| it.only_shape.zip(rule.only_shape).is_none_or(|(a, b)| a == b)) {
            bail!("two rules are called {}{}", rule.name, places([first, rule]));
        }
        alike.push(rule);
        if rule.is_interpreted() {
            continue;
        }
        let operation = &rule.operation;
        if let Some(first) = by_operation.insert((rule.parsed_name().domain, operation.name, rule.is_known_wrong), rule)
        {
            let is_one = first.operation.is_written_like(operation);
            ensure!(is_one, "two different operations are called {}{}", operation.name, places([first, rule]));
        }
    }
    check_domains(rules.iter().filter(|rule| !rule.is_interpreted()))
}
