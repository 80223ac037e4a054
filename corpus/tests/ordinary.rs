//! The ordinary rules are sound, by native runs alone.

use std::collections::BTreeSet;
use std::fs;

use rand::SeedableRng;
use soundbits_corpus::{Random, Sampler, ordinary};
use soundbits_domain::{Bits128, Domain, Element, KnownBits, Operand, Packed, Word};
use soundbits_transfer::table::{DomainVisitor, Key, Source, Table, Transfer};

/// An operand, and the members of it to try.
type Choice = (Packed<Bits128>, Vec<Bits128>);

#[derive(Clone, Copy)]
enum Cases {
    All,
    Random(usize),
}

/// Collects the choices for each operand of a rule.
struct Choices {
    width: u32,
    cases: Cases,
    random: Random,
    of_operand: Vec<Vec<Choice>>,
}

impl DomainVisitor for Choices {
    fn visit<D: Domain>(&mut self) {
        let width = self.width;
        let mut draw = || Sampler::Varied.value(width, &mut self.random);
        let with_all_members = |element: Element<D, Bits128>| {
            (element.pack(), KnownBits::any(width).members().filter(|&x| D::contains(element, x)).collect())
        };
        let sample = |_| {
            let element = D::sample(&mut draw);
            let zero = Bits128::new(width, 0);
            let seeds = [zero, !zero, zero.sign_bit(), !zero.sign_bit(), draw()];
            (element.pack(), seeds.into_iter().filter_map(|seed| D::member(element, seed)).collect())
        };
        self.of_operand.push(match self.cases {
            Cases::All => D::all(width).map(with_all_members).collect(),
            Cases::Random(count) => (0..count).map(sample).collect(),
        });
    }
}

/// Checks each rule of one domain at one width.
struct Check(&'static str, u32, Cases);

impl Table<Bits128> for Check {
    fn add<T>(&mut self, key: Key, _: Source, rule: impl Transfer<Bits128, T>) {
        let Self(domain, width, cases) = *self;
        if key.domain != domain {
            return;
        }
        let mut choices = Choices { width, cases, random: Random::seed_from_u64(0), of_operand: Vec::new() };
        rule.domains(&mut choices);
        // The last domain is the result's. A lone operand is paired with one that nothing reads.
        let unread = vec![choices.of_operand[0][0].clone()];
        let (left, right) = match &choices.of_operand[..] {
            [a, _] => (a, &unread),
            [a, b, _] => (a, b),
            _ => panic!("{key} has neither one operand nor two"),
        };
        let meaning = key.operation.meaning::<Bits128>();
        for ((a, xs), (b, ys)) in left.iter().flat_map(|a| right.iter().map(move |b| (a, b))) {
            let result = rule.call([a.clone(), b.clone()].iter(), 0);
            for inputs in xs.iter().flat_map(|&x| ys.iter().map(move |&y| [x, y])) {
                let outcome = meaning(&inputs, 0);
                let is_right = !outcome.defined || contains(&result, outcome.value);
                assert!(is_right, "{key} is wrong for {inputs:?} in {:?} and {:?}", a.words, b.words);
            }
        }
    }
}

fn contains<T: Operand<Bits128>>(result: &T, value: Bits128) -> bool {
    T::Domain::contains(Element::unpack(&result.pack()), value)
}

#[test]
fn rules_on_known_bits_are_sound_on_all_narrow_operands() {
    for width in [ordinary::LEAST_WIDTH, ordinary::LEAST_WIDTH + 1] {
        ordinary::register(&mut Check("known-bits", width, Cases::All));
    }
}

#[test]
fn rules_on_ranges_are_sound_on_all_narrow_operands() {
    ordinary::register(&mut Check("range", ordinary::LEAST_WIDTH, Cases::All));
}

#[test]
fn rules_are_sound_on_random_wide_operands() {
    for domain in ["known-bits", "range"] {
        for width in [7, 13, 64] {
            ordinary::register(&mut Check(domain, width, Cases::Random(100)));
        }
    }
}

/// The names that the rules on known bits have in C.
struct NamesInC(BTreeSet<String>);

impl Table<Bits128> for NamesInC {
    fn add<T>(&mut self, key: Key, _: Source, _: impl Transfer<Bits128, T>) {
        if key.domain == "known-bits" {
            let operation = key.operation.name().replace('.', "_").replace('-', "");
            self.0.insert(format!("{operation}__{}", key.variant.unwrap().replace('-', "_")));
        }
    }
}

#[test]
fn c_and_rust_have_the_same_rules_on_known_bits() {
    let mut in_rust = NamesInC(BTreeSet::new());
    ordinary::register(&mut in_rust);
    let paths = fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/ordinary")).unwrap().map(|it| it.unwrap().path());
    let sources = paths.filter(|path| path.extension().is_some_and(|it| it == "c"));
    let text = String::from_iter(sources.map(|path| fs::read_to_string(path).unwrap()));
    let in_c = text.lines().filter_map(|line| Some(line.strip_prefix("known ")?.split_once('(')?.0.to_lowercase()));
    assert_eq!(in_rust.0, in_c.collect());
}
