//! Compiled code as a program for the prover, and how far its loops are unrolled.

use std::sync::Arc;

use itertools::Itertools;
use rustc_hash::FxHashSet;
use soundbits_domain::{Bits128, Boolean, Packed, Word};
use soundbits_kernel::term::{self, Prop, Term};
use soundbits_kernel::{Cache, Kernel};
use soundbits_llvm::ir::ValueId;
use soundbits_verify::rule::program::{Callee, FIRST_CHOICE, Halt, Program, Terms};

use super::entry::{Entry, Operands};
use super::folded::{Folded, Inspect};
use super::lane::{Lane, Site};
use super::machine::{Crossing, MOST_STEPS, Machine, Record, Rounds, Run, Stop};
use super::narrow::narrowed;
use super::recorded::Recorded;
use super::truth::Truth;

/// The most times that a loop is unrolled, unless every path goes round it equally often.
const MOST_ROUNDS: u32 = 257;
/// The solver is asked this often, on this budget, for operands that take a loop further than any so far.
const SEARCHES: usize = 12;
const SEARCH_BUDGET: u32 = 2_000_000;
/// Each operand's value and unknown bits in the first runs, by which the loops are measured.
const PATTERNS: [(u64, u64); 6] =
    [(0, u64::MAX), (u64::MAX, 0), (0, 0), (1, 0), (0, 1), (0x9e37_79b9_7f4a_7c15, 0x4040_0404_8010_0102)];
/// So many more runs have operands that cover a few random members.
const SAMPLES: usize = 12;

pub struct Interpreted<E> {
    pub entry: E,
    pub bounds: Rounds,
    /// Those that some run may enter.
    pub functions: FxHashSet<usize>,
    recorded: Recorded,
}

/// What a run may do besides computing.
#[derive(Clone, Copy, Default)]
pub struct Watch<'a> {
    pub surveyed: Option<usize>,
    pub traced: Option<&'a dyn Fn(&str) -> bool>,
}

/// One run of `entry`. Its arbitrary values come from `choose`.
pub fn execute<W: Inspect>(
    (entry, bounds): (&impl Entry, &Rounds),
    operands: &[Packed<W>],
    choose: &dyn Fn(usize, u32) -> W,
    Watch { surveyed, traced }: Watch,
) -> (Run<Vec<Lane<W>>>, Record<W>) {
    let (code, function) = entry.function();
    let mut machine = Machine::new(code, Site { function, value: ValueId(0) }, bounds, choose);
    (machine.borders, machine.surveyed, machine.traced) = (&entry.contracts().borders, surveyed, traced);
    (entry.call(&mut machine, operands), machine.record)
}

/// The run on the most general operands.
pub fn execute_all(
    program: (&impl Entry, &Rounds),
    operands: &Operands,
    watch: Watch,
) -> (Run<Vec<Lane<Folded>>>, Record<Folded>) {
    execute(program, &operands.fill(variable), &|number, width| variable(FIRST_CHOICE + number, width), watch)
}

fn variable(number: usize, width: u32) -> Folded {
    Term::variable(number, width).into()
}

pub fn zeros(_: usize, width: u32) -> Bits128 {
    Bits128::new(width, 0)
}

pub fn words<W: Inspect>(lanes: &[Lane<W>]) -> Vec<W> {
    lanes.iter().map(|lane| lane.bits).collect()
}

impl<E: Entry> Interpreted<E> {
    /// Finds a bound for each loop, from these `bounds` up. They are guesses, and part of what is proved.
    ///
    /// # Errors
    /// With a construct that is not supported, if some path may come to one.
    pub fn new(entry: E, operands: &Operands, mut bounds: Rounds, cache: &Cache) -> Result<Self, String> {
        let mut found = record(&entry, &bounds, operands);
        if found.as_ref().is_ok_and(|(recorded, _)| !recorded.has_bounds()) {
            return found.map(|(recorded, functions)| Self { entry, bounds, functions, recorded }).map_err(reason);
        }
        let recorded_with = bounds.clone();
        let patterns = PATTERNS.into_iter().flat_map(|first| PATTERNS.map(|others| [first, others, others, others]));
        for case in patterns.map(|patterns| pattern_case(operands, patterns)).chain(sampled_cases(operands)) {
            if operands.precondition.as_ref().is_none_or(|it| it.holds(&case))
                && !measure(&entry, &mut bounds, &case, 1)
            {
                break;
            }
        }
        if bounds != recorded_with {
            found = record(&entry, &bounds, operands);
        }
        let (kernel, (mut recorded, mut functions)) = (Kernel::new(cache.clone()), found.map_err(reason)?);
        for search in 0..SEARCHES {
            let Some(case) = longer_run(&recorded, operands, &kernel) else { break };
            let mut raised = bounds.clone();
            measure(&entry, &mut raised, &case, if search < SEARCHES / 4 { 1 } else { 2 });
            match (raised != bounds).then(|| record(&entry, &raised, operands)) {
                None | Some(Err(Stop::TooLong)) => break,
                Some(found) => (bounds, (recorded, functions)) = (raised, found.map_err(reason)?),
            }
        }
        Ok(Self { entry, bounds, functions, recorded })
    }
}

fn pattern_case(operands: &Operands, patterns: [(u64, u64); 4]) -> Vec<Packed<Bits128>> {
    let operands = operands.domains.iter().zip(patterns).map(|(&(domain, width), (value, unknown))| {
        domain.covering(&[value & !unknown, value | unknown].map(|it| Bits128::new(width, it))).packed
    });
    operands.collect()
}

/// The same on every run.
fn sampled_cases(operands: &Operands) -> impl Iterator<Item = Vec<Packed<Bits128>>> {
    let mut bytes = blake3::Hasher::new().finalize_xof();
    let mut draw = move |width| {
        let mut word = [0; 16];
        bytes.fill(&mut word);
        Bits128::from_u128(width, u128::from_le_bytes(word))
    };
    let cases = std::iter::repeat_with(move || {
        let members = operands.domains.iter().map(|&(domain, width)| (domain, [draw(width), draw(width), draw(width)]));
        members.map(|(domain, members)| domain.covering(&members).packed).collect()
    });
    cases.take(SAMPLES)
}

/// Raises the bounds that a native run exceeds, by at least this factor. Tells whether the run ended.
fn measure(entry: &impl Entry, bounds: &mut Rounds, case: &[Packed<Bits128>], factor: u32) -> bool {
    let (result, record) = execute((entry, &Rounds::default()), case, &zeros, Watch::default());
    for (key, rounds) in record.rounds {
        let bound = bounds.entry(key).or_insert(key.least_bound());
        *bound = if rounds > *bound { rounds.max(*bound * factor).min(MOST_ROUNDS) } else { *bound };
    }
    !matches!(result, Err(Stop::TooLong))
}

/// Operands for which a loop exceeds its bound, if the solver finds any quickly.
fn longer_run(recorded: &Recorded, operands: &Operands, kernel: &Kernel) -> Option<Vec<Packed<Bits128>>> {
    recorded.has_bounds().then_some(())?;
    term::scope(|| {
        let goal = operands.are_taken().implies(recorded.replay(&operands.fill(Term::variable), FIRST_CHOICE).ends());
        operands.breaking(goal, kernel, SEARCH_BUDGET).ok()?
    })
}

fn record(entry: &impl Entry, bounds: &Rounds, operands: &Operands) -> Run<(Recorded, FxHashSet<usize>)> {
    term::scope(|| {
        let (lanes, record) = execute_all((entry, bounds), operands, Watch::default());
        let terms = |words: &[Folded]| words.iter().map(|word| word.term).collect_vec();
        let result = entry.results(&operands.fill(variable), &words(&lanes?)).into_iter().map(|it| Packed {
            words: terms(&it.words).into_iter().collect(),
            width: it.width,
            witness: None,
        });
        let result = result.collect();
        let mut ends = Vec::<(Site, Prop)>::new();
        for &(site, overruns) in &record.overruns {
            match ends.iter_mut().find(|bound| bound.0 == site) {
                Some((_, ends)) => *ends = *ends & (!overruns).prop(),
                None => ends.push((site, (!overruns).prop())),
            }
        }
        let in_words = |(site, ends)| {
            (ends, entry.function().0.bound(site, bounds.get(&site).copied().unwrap_or(site.least_bound())))
        };
        let open =
            |all: &[Truth]| all.iter().filter(|it| it.decided() != Some(true)).map(|it| it.prop()).unique().collect();
        let callee = |crossing: &Crossing<Folded>| {
            let rule = Arc::clone(&entry.contracts().rules[crossing.border]);
            let (shape, mut given) = (rule.only_shape.expect("it is a program"), words(&crossing.operands).into_iter());
            // A border has all of an operand's words but the last, which is set only by a defect.
            let operands = rule.variables(shape).0.into_iter().flat_map(|operand| {
                terms(&given.by_ref().take(operand.words.len() - 1).collect_vec()).into_iter().chain([Term::new(1, 0)])
            });
            Callee {
                operands: operands.collect(),
                rule,
                results: terms(&words(&crossing.results)),
                is_reached: crossing.is_reached.prop(),
                conditions: open(&record.conditions[crossing.conditions.clone()]),
                first_choice: FIRST_CHOICE + crossing.first_choice
                    - entry.contracts().borders[crossing.border].choices_before,
            }
        };
        let terms = Terms {
            result,
            conditions: open(&record.conditions),
            bounds: ends.into_iter().map(in_words).collect(),
            choices: record.choices.iter().map(|is_asked| is_asked.prop()).collect(),
            callees: record.crossings.iter().map(callee).collect(),
        };
        let words = operands.fill(variable).into_iter().flat_map(|operand| operand.words);
        let terms = narrowed(terms, words.map(Word::width));
        Ok((Recorded::of(&terms), record.functions))
    })
}

pub fn reason(stop: Stop) -> String {
    match stop {
        Stop::Defect(defect) => defect.description,
        Stop::Refused(what) => what,
        Stop::TooLong => format!("a run of more than {MOST_STEPS} instructions"),
    }
}

impl<E: Entry> Program for Interpreted<E> {
    fn run(&self, operands: &[Packed<Bits128>], choices: &[u128]) -> Result<Vec<Packed<Bits128>>, Halt> {
        let choose = |number: usize, width| Bits128::from_u128(width, choices.get(number).copied().unwrap_or(0));
        match execute((&self.entry, &self.bounds), operands, &choose, Watch::default()).0.map(|lanes| words(&lanes)) {
            Ok(words) if let Some(defect) = self.entry.ill_formed(&words) => Err(Halt::Defect(defect)),
            Ok(words) => Ok(self.entry.results(operands, &words)),
            Err(Stop::Defect(defect)) => Err(Halt::Defect(defect)),
            Err(stop) => Err(Halt::Unfinished(format!("the interpreter gave up at {}", reason(stop)))),
        }
    }

    fn path(&self, operands: &[Packed<Bits128>]) -> Option<String> {
        let (code, function) = self.entry.function();
        code.lines(function, &execute((&self.entry, &self.bounds), operands, &zeros, Watch::default()).1.blocks)
    }

    fn terms(&self, operands: &[Packed<Term>], first_choice: usize) -> Terms<Vec<Packed<Term>>> {
        self.recorded.replay(operands, first_choice)
    }
}
