//! Each rule on float classes gives the best result: every kind in it is reached by some run.

use itertools::{Itertools, iproduct};
use rand::rngs::Xoshiro256PlusPlus as Random;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use soundbits_domain::float::{FLOAT_WIDTHS, infinity, least_normal, nan, power_of_two};
use soundbits_domain::{Abstract, Bits128, Domain, FloatClass, FloatClassDomain, FloatModeDomain, KnownBits, Operand};
use soundbits_domain::{Packed, Run, Word};
use soundbits_transfer::float_class::register;
use soundbits_transfer::table::{DomainVisitor, Key, Source, Table, Transfer};
use soundbits_transfer::{Shape, Size};

const RANDOM_CASES: usize = 30;

/// The ends of each kind, and the numbers whose sums and products lead from one kind to another.
pub fn landmarks(width: u32) -> Vec<Bits128> {
    let (normal, one, infinity) = (least_normal(width), power_of_two(width, 0), infinity(width));
    let small = [0, 1, 2, normal - 1, normal, normal + 1, one - normal, one - 1, one, one + 1, one + normal];
    let magnitudes = small.into_iter().chain([
        power_of_two(width, normal.ilog2()),
        normal / 2 + 1,
        normal + 3,
        one + normal + 1,
        infinity - 1,
        infinity,
        infinity + 1,
        nan(width),
    ]);
    // These are subnormal in a narrower format.
    let magnitudes = magnitudes.chain([20, 140].into_iter().filter_map(|power| one.checked_sub(power * normal)));
    magnitudes.map(|bits| Bits128::new(width, bits)).flat_map(|x| [x, x | x.sign_bit()]).collect()
}

/// An operand, and those of its members that are run.
type Case = (Packed<Bits128>, Vec<Bits128>);

#[derive(Clone, Copy)]
struct Place {
    domain: &'static str,
    cover: fn(&[Run]) -> Packed<Bits128>,
}

impl Place {
    /// In the default mode, and with one kind each.
    fn simplest(self, width: u32, is_paired: bool) -> Vec<Case> {
        match self.domain {
            FloatModeDomain::NAME => vec![self.around(&[Bits128::new(width, 0)], is_paired)],
            FloatClassDomain::NAME => landmarks(width).iter().map(|&x| self.around(&[x], is_paired)).dedup().collect(),
            _ => vec![self.around(&[Bits128::new(width, 1)], is_paired)],
        }
    }

    fn random(self, width: u32, is_paired: bool, random: &mut Random) -> Case {
        let first =
            Bits128::new(width, random.random::<u64>() >> (random.random_range(0..2) * random.random_range(0..64)));
        let values = match self.domain {
            FloatModeDomain::NAME => {
                let mode = FloatModeDomain::sample(&mut || first);
                let members = (0..16).filter_map(|seed| FloatModeDomain::member(mode, first.constant(seed)));
                return (mode.pack(), members.unique().collect());
            }
            FloatClassDomain::NAME => landmarks(width).sample(random, 2).copied().collect_vec(),
            _ => {
                let mut edges = [0, 65504, 65520, u64::MAX].map(|it| first.constant(it)).to_vec();
                edges.extend(if FLOAT_WIDTHS.contains(&width) { landmarks(width) } else { vec![first] });
                let centre = *edges.choose(random).unwrap();
                (0..3).map(|_| centre ^ first.one() << random.random_range(0..width + 2)).collect()
            }
        };
        self.around(&values, is_paired)
    }

    /// A float alone is cheap to run, and then each of its bits is tried.
    fn around(self, values: &[Bits128], is_paired: bool) -> Case {
        let element = (self.cover)(&values.iter().map(|&value| Run { inputs: &[], value }).collect_vec());
        let members = match self.domain {
            FloatModeDomain::NAME => values.to_vec(),
            FloatClassDomain::NAME => {
                let (width, class) = (element.width, FloatClass::<Bits128>::unpack(&element));
                let bits = (0..width).filter(|_| !is_paired).map(|bit| Bits128::new(width, 1) << bit);
                let powers =
                    (0..64).filter(|_| !is_paired).map(|power| Bits128::new(width, power_of_two(width, power)));
                let others = bits.chain(powers).chain([Bits128::new(width, 0)]).flat_map(|x| [x, x | x.sign_bit()]);
                let near = iproduct!(landmarks(width), others).map(|(x, change)| x ^ change);
                near.unique().filter(|&x| class.contains(x)).collect()
            }
            _ => KnownBits::<Bits128>::unpack(&element).members().collect(),
        };
        (element, members)
    }
}

struct Places(Vec<Place>);

impl DomainVisitor for Places {
    fn visit<D: Domain>(&mut self) {
        self.0.push(Place { domain: D::NAME, cover: |runs| D::cover(runs).pack() });
    }
}

/// A signalling NaN and a quiet one of each sign, or every word of choices that the mode may heed.
fn choices(size: Size, shape: Shape, is_plain: bool, operands: usize) -> Vec<Bits128> {
    let width = size.at(shape);
    let words = match size {
        Size::Full => vec![1, 1 << (width - 1) | 1, 0, u64::MAX],
        Size::Bit => vec![0, 1],
        _ if is_plain => vec![0, u64::MAX],
        _ => (0..1 << width).filter(|word| operands < 3 || word >> 5 == 0).collect(),
    };
    words.into_iter().map(|word| Bits128::new(width, word)).collect()
}

struct Best(u32);

impl Table<Bits128> for Best {
    fn add<T>(&mut self, key: Key, _: Source, rule: impl Transfer<Bits128, T>) {
        let (signature, mut places) = (key.operation.signature(), Places(Vec::new()));
        rule.domains(&mut places);
        let (result, random) = (places.0.pop().unwrap(), &mut Random::seed_from_u64(0));
        let is_paired = places.0.len() > 1;
        let is_telling =
            |shape: &Shape| [1, 2, 15, 16, 17, 32, 64].contains(&shape.width.min(shape.from_width.unwrap_or(64)));
        for shape in signature.shapes(self.0).filter(is_telling) {
            let sorts = || places.0.iter().zip(signature.operands).map(|(place, size)| (place, size.at(shape)));
            let simplest = sorts().map(|(place, width)| {
                place.simplest(width, is_paired).into_iter().unique_by(|it| it.1.clone()).collect_vec()
            });
            let simplest = simplest.multi_cartesian_product().map(|case| (case, true));
            let mut draw = || sorts().map(|(place, width)| place.random(width, is_paired, random)).collect_vec();
            for (case, is_plain) in simplest.chain((0..RANDOM_CASES).map(|_| (draw(), false))) {
                let (operands, mut inputs): (Vec<_>, Vec<_>) = case.into_iter().unzip();
                inputs.extend(signature.choices.iter().map(|&size| choices(size, shape, is_plain, operands.len() - 1)));
                let parameter = signature.parameter.at(shape);
                let found = rule.call(operands.iter(), parameter).pack();
                let runs =
                    inputs.into_iter().multi_cartesian_product().map(|it| key.operation.meaning()(&it, parameter));
                let mut seen = Vec::new();
                // The proofs show that no run is outside the result.
                let is_reached = runs.filter(|run| run.defined).map(|run| run.value).unique().any(|value| {
                    seen.push(Run { inputs: &[], value });
                    (result.cover)(&seen) == found
                });
                assert!(
                    is_reached || seen.is_empty() && is_empty(result, &found),
                    "{key} gives {found:?} on {operands:?}"
                );
            }
        }
    }
}

fn is_empty(place: Place, element: &Packed<Bits128>) -> bool {
    match place.domain {
        FloatClassDomain::NAME => FloatClass::<Bits128>::unpack(element).kinds().is_empty(),
        _ => KnownBits::<Bits128>::unpack(element).is_empty(),
    }
}

#[test]
fn every_rule_gives_the_best_result() {
    std::thread::scope(|scope| {
        for width in FLOAT_WIDTHS {
            scope.spawn(move || register(&mut Best(width)));
        }
    });
}

#[test]
fn elements_are_written_with_the_fewest_names() {
    let again = |text| FloatClassDomain::parse(text).ok().map(|it| it.to_string());
    assert_eq!(again("pinf,ninf,qnan,snan,pzero:f32").unwrap(), "nan,inf,pzero:f32");
    assert_eq!(again("any,sign=1:f16").unwrap(), "nan,ninf,nnorm,nsub,nzero,sign=1:f16");
    assert_eq!(again("zero,sign=0:f64").unwrap(), "pzero:f64");
    assert_eq!(["nzero,sign=0:f32", "sign=0:f32", "pzero:f8", "pzero"].map(again), [None, None, None, None]);
    let mode = |text| FloatModeDomain::parse(text).ok().map(|it| it.to_string());
    assert_eq!(mode("nsz,nnan,dynamic,dynamic").unwrap(), "nnan,nsz,dynamic");
    assert_eq!(["nsz", "ieee,nsz", "ieee,ieee,ieee"].map(mode), [None, None, None]);
}
