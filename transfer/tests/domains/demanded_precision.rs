//! Measures each rule on demanded bits against the best result, on every operand of a small width.

use itertools::Itertools;
use soundbits_domain::{Bits128, Domain, Element, Operand, Outcome, Packed, Run, Word};
use soundbits_transfer::demanded_bits::register;
use soundbits_transfer::table::{DomainVisitor, Key, Source, Table, Transfer};
use soundbits_transfer::{Shape, Signature, Size, Widths};

/// Each share of the best score, in whole percent, and its rules. All the others give the best result.
const SHARES: &[(u32, &str)] = &[
    (99, "add sub"),
    (98, "fshl fshr"),
    (97, "add.nsw sub.nsw"),
    (96, "shl lshr"),
    (94, "add.nuw sub.nuw"),
    (91, "ashr-to-lhs mul-narrow"),
    (90, "shl.nsw add-shrink sub-shrink"),
    (89, "add.nsw.nuw sub.nsw.nuw"),
    (88, "mul shl.nuw lshr.exact ashr"),
    (84, "mul.nsw"),
    (82, "shl.nsw.nuw"),
    (81, "mul.nuw"),
    (79, "ashr.exact"),
    (78, "mul.nsw.nuw"),
    (71, "urem-to-lhs"),
    (67, "rotl rotr"),
    (66, "urem"),
    (51, "srem-to-lhs"),
    (45, "udiv"),
    (29, "srem"),
    (22, "sdiv"),
    (21, "udiv.exact"),
    (12, "sdiv.exact"),
    (10, "urem-narrow"),
    (5, "udiv-narrow"),
];

#[test]
fn each_rule_is_sound_and_reaches_its_share_of_the_best() {
    let mut shares = Shares(Vec::new());
    register(&mut shares);
    assert!(shares.0.len() > SHARES.len());
    let expected = |name| SHARES.iter().find(|(_, names)| names.split(' ').contains(&name)).map_or(100, |it| it.0);
    shares.0.retain(|&(name, share)| share != expected(name));
    assert_eq!(shares.0, []);
}

/// An operand, and its members.
type Case = (Packed<Bits128>, Vec<Bits128>);

struct Erased {
    cases: fn(u32) -> Vec<Case>,
    /// The score of a result, which must admit the runs, and that of the best one.
    scores: fn(&Packed<Bits128>, &[Run]) -> [u32; 2],
}

fn words(width: u32) -> impl Iterator<Item = Bits128> + Clone {
    (0..1 << width).map(move |value| Bits128::new(width, value))
}

fn cases<D: Domain>(width: u32) -> Vec<Case> {
    D::all(width).map(|element| (element.pack(), words(width).filter(|&x| D::contains(element, x)).collect())).collect()
}

fn scores<D: Domain>(result: &Packed<Bits128>, runs: &[Run]) -> [u32; 2] {
    [Element::<D, Bits128>::unpack(result), D::cover(runs)].map(|element| {
        assert!(runs.iter().all(|run| D::admits(element, run.inputs, run.value)), "{element} is unsound");
        D::score(element)
    })
}

struct Domains(Vec<Erased>);

impl DomainVisitor for Domains {
    fn visit<D: Domain>(&mut self) {
        self.0.push(Erased { cases: cases::<D>, scores: scores::<D> });
    }
}

struct Shares(Vec<(&'static str, u32)>);

impl Table<Bits128> for Shares {
    fn add<T>(&mut self, key: Key, _: Source, rule: impl Transfer<Bits128, T>) {
        let mut domains = Domains(Vec::new());
        rule.domains(&mut domains);
        if let Some(shape) = small_shape(key.operation.signature()) {
            let width = key.operation.signature().parameter.at(shape);
            let (meaning, rule) =
                (|x: &[_]| key.operation.meaning()(x, width), |a: &[_]| rule.call(a.iter(), width).pack());
            let [score, best] = totals(key.operation.signature(), shape, &domains.0, &meaning, &rule);
            assert!(score > 0, "{} says nothing unless nothing is demanded", key);
            self.0.push((key.operation.name(), 100 * score / best));
        }
    }
}

fn small_shape(signature: Signature) -> Option<Shape> {
    let widest = match signature.widths {
        _ if signature.operands.len() > 3 => 2,
        Widths::MultipleOf(1) => 3,
        _ => 4,
    };
    signature.shapes(widest).last()
}

/// The scores of the rule and of the best results, summed over all operands with some demand.
fn totals(
    signature: Signature,
    shape: Shape,
    domains: &[Erased],
    meaning: &dyn Fn(&[Bits128]) -> Outcome<Bits128>,
    rule: &dyn Fn(&[Packed<Bits128>]) -> Packed<Bits128>,
) -> [u32; 2] {
    let tuples =
        |sizes: &[Size]| sizes.iter().map(|size| words(size.at(shape))).multi_cartesian_product().collect_vec();
    // For each tuple of members: its runs, and as a set of positions among them, the harmful ones.
    let choices = tuples(signature.choices);
    let run_all = |members: &Vec<Bits128>| {
        let inputs = choices.iter().map(|choice| [&members[..], choice].concat()).collect_vec();
        let harmful = inputs.iter().positions(|inputs| meaning(inputs).value.bit(0)).map(|at| 1 << at).sum::<u128>();
        meaning(&inputs[0]).defined.then_some((inputs, harmful))
    };
    let table = tuples(signature.operands).iter().map(run_all).collect_vec();

    let places = signature.operands.iter().zip(domains).map(|(size, domain)| (domain.cases)(size.at(shape)));
    let places = places.collect_vec();
    let mut totals = [0, 0];
    for case in places.iter().multi_cartesian_product().filter(|case| !case[0].1[0].is_zero()) {
        let rows = case.iter().fold(vec![0], |rows, (_, members)| {
            let extend = |(row, x): (usize, &Bits128)| row << x.width() | x.unsigned() as usize;
            rows.into_iter().cartesian_product(members).map(extend).collect()
        });
        let defined = rows.into_iter().filter_map(|row| table[row].as_ref()).collect_vec();
        let Some((inputs, _)) = defined.first() else { continue };
        // A result sees only the choices of a run, so one run for each choice stands for all members.
        let harmful = defined.iter().fold(0, |all, (_, harmful)| all | harmful);
        let runs = inputs
            .iter()
            .enumerate()
            .map(|(at, inputs)| Run { inputs, value: Bits128::new(1, (harmful >> at) as u64) });
        let result = rule(&case.iter().map(|(operand, _)| operand.clone()).collect_vec());
        let scores = (domains[case.len()].scores)(&result, &runs.collect_vec());
        totals = [0, 1].map(|side| totals[side] + scores[side]);
    }
    totals
}
