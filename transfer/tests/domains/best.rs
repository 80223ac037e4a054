//! Demands the best result of every rule of a domain that has a unique one.

use itertools::Itertools;
use soundbits_domain::{Abstract, Bits128, Domain, Element, Operand, Packed, Run, Word};
use soundbits_transfer::table::{DomainVisitor, Key, Source, Table, Transfer};
use soundbits_transfer::{Shape, Signature, register};

/// Every operand and every member is tried up to this width.
const EXHAUSTIVE_WIDTH: u32 = 5;
const WIDE_WIDTHS: [u32; 3] = [16, 33, 64];
/// The operands tried in each place, at a wide width.
const WIDE_OPERANDS: usize = 5;

/// Panics unless each rule of `D` gives the cover of its concrete results. At the wide widths only
/// the members at the edges are run, which is enough for these rules to need all that they allow.
pub fn assert_best<D: Domain>() {
    let mut checker = Checker { domain: D::NAME, rules: 0 };
    register(&mut checker);
    assert!(checker.rules > 0, "{} has no rules", D::NAME);
}

/// Every word of a width.
pub fn words(width: u32) -> impl Iterator<Item = Bits128> + Clone {
    (0..1 << width).map(move |value| Bits128::new(width, value))
}

/// Every word of a narrow width. Of a wide one, the shift amounts and the words around the powers of two.
fn candidates(width: u32) -> Vec<Bits128> {
    if width <= EXHAUSTIVE_WIDTH {
        return words(width).collect();
    }
    let around = |exponent: u32| [exponent.into(), 1 << exponent, (1 << exponent) - 1, !0 << exponent, 3 << exponent];
    (0..width).flat_map(around).map(|value| Bits128::new(width, value)).collect()
}

fn cover<D: Domain>(values: &[Bits128]) -> Element<D, Bits128> {
    D::cover(&values.iter().map(|&value| Run { inputs: &[], value }).collect_vec())
}

/// An operand, and those of its members that are run.
type Case = (Packed<Bits128>, Vec<Bits128>);

fn cases<D: Domain>(width: u32) -> Vec<Case> {
    let candidates = candidates(width);
    let mut elements = D::all(width).take(3usize.pow(EXHAUSTIVE_WIDTH) + 1).collect_vec();
    if width > EXHAUSTIVE_WIDTH && elements.len() > WIDE_OPERANDS {
        let last = u64::from(width) - 1;
        let sets: [[u64; 2]; WIDE_OPERANDS] = [[0, 0], [0, 6], [last - 1, last], [3, 1 << (last / 2)], [0, !0 >> 1]];
        elements = sets.map(|set| cover(&set.map(|value| Bits128::new(width, value)))).into();
    }
    let members = |element: Element<D, Bits128>| candidates.iter().copied().filter(|&x| element.contains(x)).collect();
    elements.into_iter().map(|element| (element.pack(), members(element))).collect()
}

struct Erased {
    cases: fn(u32) -> Vec<Case>,
    cover: fn(&[Bits128]) -> Packed<Bits128>,
}

struct Domains(Vec<Erased>);

impl DomainVisitor for Domains {
    fn visit<D: Domain>(&mut self) {
        self.0.push(Erased { cases: cases::<D>, cover: |values| cover::<D>(values).pack() });
    }
}

struct Checker {
    domain: &'static str,
    rules: usize,
}

impl Table<Bits128> for Checker {
    fn add<T>(&mut self, key: Key, _: Source, rule: impl Transfer<Bits128, T>) {
        if key.domain == self.domain {
            let mut domains = Domains(Vec::new());
            rule.domains(&mut domains);
            check(key, &domains.0, &|a, width| rule.call(a.iter(), width).pack());
            self.rules += 1;
        }
    }
}

fn shapes(signature: Signature) -> impl Iterator<Item = Shape> {
    (1..=EXHAUSTIVE_WIDTH).chain(WIDE_WIDTHS).flat_map(move |widest| signature.shapes(widest))
}

type AnyRule<'a> = &'a dyn Fn(&[Packed<Bits128>], u32) -> Packed<Bits128>;

fn check(key: Key, domains: &[Erased], rule: AnyRule) {
    let (signature, meaning, result) = (key.operation.signature(), key.operation.meaning(), domains.last().unwrap());
    let mut compared = 0;
    for shape in shapes(signature) {
        let parameter = signature.parameter.at(shape);
        let places = signature.operands.iter().zip(domains).map(|(size, domain)| (domain.cases)(size.at(shape)));
        let choices = signature.choices.iter().map(|size| candidates(size.at(shape))).collect_vec();
        for case in places.multi_cartesian_product() {
            let (operands, members): (Vec<_>, Vec<_>) = case.into_iter().unzip();
            let inputs = members.iter().chain(&choices).map(|words| words.iter().copied()).multi_cartesian_product();
            let outcomes = inputs.map(|inputs| meaning(&inputs, parameter));
            let values = outcomes.filter(|outcome| outcome.defined).map(|outcome| outcome.value).collect_vec();
            if !values.is_empty() {
                assert_eq!(rule(&operands, parameter), (result.cover)(&values), "{} on {operands:?}", key);
                compared += 1;
            }
        }
    }
    assert!(compared > 0, "{} was never defined", key);
}
