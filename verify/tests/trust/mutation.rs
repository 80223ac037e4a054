//! Rules with one operator or constant changed: the prover refutes just those that brute force does.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use itertools::{Either, Itertools, iproduct};
use rand::SeedableRng;
use rand::seq::SliceRandom;
use soundbits_corpus::Random;
use soundbits_domain::{Abstract, Bits, Boolean, KnownBits, Word};
use soundbits_kernel::Cache;
use soundbits_transfer::Shape;
use soundbits_verify::prove::{Options, Verdict, prove_checks};
use soundbits_verify::rule::Runs;
use soundbits_verify::{Known, Operation, Rule};

use crate::graph::{Change, Graph};
use crate::support::{SHIPPED, shipped};
use crate::verdicts::replayed;

const LINEAR_CORE: [&str; 13] =
    ["and", "or", "xor", "shl", "lshr", "ashr", "add", "sub", "zext", "sext", "trunc", "select", "phi"];
const NONLINEAR_CORE: [&str; 3] = ["mul", "urem", "srem"];

/// Operands, and the join of all their defined results.
type Row = (Vec<Known>, Known);

fn brute_force(operation: &Operation, shape: Shape) -> Vec<Row> {
    let signature = operation.signature;
    let words = |width| Known::<Bits>::any(width).members();
    // An operand that may go unread may have any conflicting masks.
    let values = |width| -> Vec<Known> {
        let masks = iproduct!(words(width), words(width)).map(|(zeros, ones)| Known::from_masks(zeros, ones));
        masks.filter(|value| signature.selector.is_some() || !value.is_empty()).collect()
    };
    let row = |operands: Vec<Known>| {
        let members = operands.iter().map(|operand| operand.members().pad_using(1, |_| operand.min()).collect_vec());
        let choices = signature.inputs().skip(operands.len()).map(|size| words(size.at(shape)).collect_vec());
        let fits =
            |inputs: &Vec<Bits>| (0..operands.len()).all(|at| !signature.reads(at, inputs) || !operands[at].is_empty());
        let inputs = members.chain(choices).multi_cartesian_product().filter(fits);
        let outcomes = inputs.map(|inputs| Bits::apply(operation, &inputs, shape)).filter(|outcome| outcome.defined);
        let best = outcomes.map(|outcome| Known::constant(outcome.value)).reduce(Known::join)?;
        Some((operands, best))
    };
    signature.operands.iter().map(|size| values(size.at(shape))).multi_cartesian_product().filter_map(row).collect()
}

/// A rule that is changed at one of the shapes of one width.
struct Mutant {
    operation: Operation,
    graphs: Arc<[Graph]>,
    shape: Shape,
    change: Change,
    /// The only operands on which the change shows, if it is guarded.
    guard: Option<Vec<Known>>,
    is_sound: bool,
    /// The prover runs a rule symbolically for a second time only when it turns to the solver.
    symbolic_runs: AtomicUsize,
}

impl Mutant {
    fn run<W: Word>(&self, operands: &[KnownBits<W>], parameter: u32, on_change: impl Fn()) -> KnownBits<W> {
        let signature = self.operation.signature;
        let widths = |shape| (signature.operands[0].at(shape), signature.parameter.at(shape));
        let graph = self.graphs.iter().find(|graph| widths(graph.shape) == (operands[0].width(), parameter)).unwrap();
        if graph.shape != self.shape {
            return graph.run(None, operands);
        }
        on_change();
        let changed = || graph.run(Some(self.change), operands);
        let Some(guard) = &self.guard else { return changed() };
        let same = |word: W, value: Bits| word.equals(word.constant(value.unsigned()));
        let matches = operands.iter().zip(guard).map(|(a, b)| same(a.zeros(), b.zeros()) & same(a.ones(), b.ones()));
        matches.reduce(|all, next| all & next).unwrap().branch(changed, || graph.run(None, operands))
    }

    fn rule(self: &Arc<Self>) -> Rule {
        let (native, symbolic) = (Arc::clone(self), Arc::clone(self));
        Rule::variant(
            &self.operation,
            "mutant",
            move |operands, parameter| native.run(operands, parameter, || ()),
            move |operands, parameter| {
                symbolic.run(operands, parameter, || _ = symbolic.symbolic_runs.fetch_add(1, Ordering::Relaxed))
            },
        )
    }
}

/// How many changes are made at each shape, and how many of the costly kinds go to the prover.
/// Every unsound one does.
#[derive(Clone, Copy)]
struct Share {
    changes: usize,
    sound: usize,
    guarded: usize,
}

const ALL: usize = usize::MAX;

/// The number of changes that brute force judged, and the mutants for the prover.
fn mutants(rule: &Rule, width: u32, share: Share, random: &mut Random) -> (usize, Vec<Arc<Mutant>>) {
    let graphs: Arc<[Graph]> = rule.operation.signature.shapes(width).map(|shape| Graph::of(rule, shape)).collect();
    let (mut judged, mut mutants) = (0, Vec::new());
    for graph in graphs.iter() {
        let (mut rows, mut changes) = (brute_force(&rule.operation, graph.shape), graph.changes());
        rows.shuffle(random);
        changes.shuffle(random);
        changes.truncate(share.changes);
        judged += changes.len();
        for (operands, _) in rows.iter().take(100) {
            assert_eq!(graph.run(None, operands), rule.apply(operands, graph.shape), "{}", rule.name);
        }
        let (unsound, sound): (Vec<_>, Vec<_>) = changes.into_iter().partition_map(|change| {
            let wrong = rows.iter().find(|(operands, best)| !best.is_within(graph.run(Some(change), operands)));
            wrong.map_or(Either::Right(change), |(operands, _)| Either::Left((change, operands)))
        });
        let mutant = |change, guard: Option<&Vec<Known>>, is_sound| {
            let (operation, graphs, guard) = (rule.operation.clone(), Arc::clone(&graphs), guard.cloned());
            Arc::new(Mutant { operation, graphs, shape: graph.shape, change, guard, is_sound, symbolic_runs: 0.into() })
        };
        mutants.extend(unsound.iter().map(|&(change, _)| mutant(change, None, false)));
        mutants.extend(unsound.iter().take(share.guarded).map(|&(change, wrong)| mutant(change, Some(wrong), false)));
        mutants.extend(sound.iter().take(share.sound).map(|&change| mutant(change, None, true)));
    }
    (judged, mutants)
}

fn mutate(title: &str, rules: &[Rule], width: u32, share: Share) {
    let mut random = Random::seed_from_u64(width.into());
    let (judged, mutants): (Vec<_>, Vec<_>) = rules.iter().map(|rule| mutants(rule, width, share, &mut random)).unzip();
    let mutants = mutants.concat();
    let variants = mutants.iter().map(Mutant::rule).collect_vec();
    let (mut caught, mut past_first_cases, mut proved) = (0, 0, 0);
    let checks = mutants.iter().map(|mutant| mutant.shape).enumerate().collect_vec();
    for finding in prove_checks(&variants, &checks, Cache::in_memory(), &Options::default(), &|_| ()).unwrap() {
        let (mutant, rule) = (&mutants[finding.rule], &variants[finding.rule]);
        let is_refuted = matches!(finding.verdict, Verdict::Refuted(_));
        assert_eq!(
            is_refuted, !mutant.is_sound,
            "{} {:?} on {:?}: {finding:?}",
            rule.name, mutant.change, mutant.guard
        );
        if is_refuted {
            replayed(rule, &finding.verdict);
            caught += 1;
            past_first_cases += usize::from(mutant.symbolic_runs.load(Ordering::Relaxed) > 1);
        }
        proved += usize::from(finding.verdict == Verdict::Proved);
    }
    let unsound = mutants.iter().filter(|mutant| !mutant.is_sound).count();
    let guarded = mutants.iter().filter(|mutant| mutant.guard.is_some()).count();
    println!(
        "{title} at width {width}: {} tried and {guarded} more guarded, {unsound} unsound, {caught} caught \
         ({past_first_cases} past the first cases); {proved} proved of {} sound ones given to the prover",
        judged.iter().sum::<usize>(),
        mutants.len() - unsound
    );
    assert_eq!(caught, unsound);
    assert!(past_first_cases > 0, "no mutant reached the solver");
}

#[test]
fn every_mutant_of_the_linear_core_rules() {
    for width in [3, 4] {
        mutate("linear core", &LINEAR_CORE.map(shipped), width, Share { changes: ALL, sound: 12, guarded: 6 });
    }
}

#[test]
fn every_mutant_of_mul_and_a_share_at_a_width_that_needs_lemmas() {
    mutate("mul", &[shipped("mul")], 3, Share { changes: ALL, sound: 5, guarded: 5 });
    mutate("mul", &[shipped("mul")], 4, Share { changes: 12, sound: 1, guarded: 2 });
}

#[test]
fn a_share_of_the_remainders_mutants() {
    mutate("urem and srem", &["urem", "srem"].map(shipped), 3, Share { changes: 12, sound: 1, guarded: 1 });
    let fast = ["mul@fast", "urem@fast", "srem@fast"].map(shipped);
    mutate("fast forms", &fast, 4, Share { changes: 20, sound: 2, guarded: 4 });
}

#[test]
fn a_share_of_the_other_rules_mutants() {
    let is_core = |name| LINEAR_CORE.contains(&name) || NONLINEAR_CORE.contains(&name);
    let others = SHIPPED.iter().filter(|rule| !is_core(rule.name.trim_start_matches("known-bits/")));
    let others = others.cloned().collect_vec();
    mutate("others", &others, 2, Share { changes: 8, sound: 0, guarded: 1 });
    let is_small =
        |rule: &Rule| rule.operation.signature.shapes(3).all(|shape| Graph::of(rule, shape).changes().len() < 300);
    let small = others.into_iter().filter(is_small).collect_vec();
    mutate("small others", &small, 3, Share { changes: 8, sound: 1, guarded: 1 });
}

#[test]
#[ignore = "takes minutes"]
fn every_mutant_of_the_nonlinear_core_rules_at_width_3() {
    mutate("mul, urem and srem", &NONLINEAR_CORE.map(shipped), 3, Share { changes: ALL, sound: 10, guarded: 10 });
}

#[test]
#[ignore = "takes minutes"]
fn more_mutants_of_the_nonlinear_core_rules_at_width_4() {
    mutate("mul, urem and srem", &NONLINEAR_CORE.map(shipped), 4, Share { changes: 60, sound: 2, guarded: 3 });
}
