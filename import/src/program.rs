//! The imported function as a program for the prover, and how far its loops are unrolled.

use soundbits_domain::{Bits, Boolean, KnownBits, Operand, Packed, Word};
use soundbits_kernel::term::{self, Prop, Term};
use soundbits_kernel::{Cache, Failure, Kernel, Method, Step};
use soundbits_transfer::Signature;
use soundbits_verify::Known;
use soundbits_verify::rule::program::{Defect, DefectKind, FIRST_CHOICE, Halt, Program, Terms};

use super::ImportError;
use super::amount::unpacked;
use super::call::{Entry, narrowed};
use super::folded::{Folded, Inspect};
use super::lane::Site;
use super::machine::{MOST_STEPS, Rounds, Run, Stop};

/// The most times that a loop is unrolled, unless every path goes round it equally often.
const MOST_ROUNDS: u32 = 257;
/// The solver is asked this often, on this budget, for operands that take a loop further than any so far.
const SEARCHES: usize = 12;
const SEARCH_BUDGET: u32 = 2_000_000;
/// Each operand's words in the first runs, by which the loops are measured.
const PATTERNS: [(u64, u64); 6] =
    [(0, u64::MAX), (u64::MAX, 0), (0, 0), (1, 0), (0, 1), (0x9e37_79b9_7f4a_7c15, 0x4040_0404_8010_0102)];

pub struct Interpreted {
    entry: Entry,
    signature: Signature,
    bounds: Rounds,
}

impl Interpreted {
    /// Finds a bound for each loop. The bounds are guesses, and part of what is proved.
    ///
    /// # Errors
    /// If some path may come to a construct that is not supported.
    pub fn new(entry: Entry, signature: Signature) -> Result<Self, ImportError> {
        let mut program = Self { entry, signature, bounds: Rounds::default() };
        if term::scope(|| {
            program.try_terms(&program.variables(), FIRST_CHOICE).is_ok_and(|terms| terms.bounds.is_empty())
        }) {
            return Ok(program);
        }
        let widths = program.widths();
        let pairs = PATTERNS.into_iter().flat_map(|first| PATTERNS.map(|others| [first, others, others]));
        for patterns in pairs {
            let operand =
                |(&width, (value, unknown))| Known::from_value(Bits::new(width, value), Bits::new(width, unknown));
            let operands: Vec<_> = widths.iter().zip(patterns).map(operand).collect();
            if program.entry.binding.amount().is_none_or(|amount| amount.allows(&operands))
                && !program.measure(&operands, 1)
            {
                break;
            }
        }
        let (kernel, mut tried) = (Kernel::new(Cache::in_memory()), None);
        for search in 0..=SEARCHES {
            let longer = match (term::scope(|| program.longer_run(&kernel)), tried.take()) {
                (Ok(longer), _) => longer,
                (Err(Stop::TooLong), Some(shorter)) => return Ok(Self { bounds: shorter, ..program }),
                (Err(stop), _) => return Err(ImportError::Unsupported(reason(stop))),
            };
            let Some(operands) = longer.filter(|_| search < SEARCHES) else { break };
            let before = program.bounds.clone();
            program.measure(&operands, if search < SEARCHES / 4 { 1 } else { 2 });
            if *tried.insert(before) == program.bounds {
                break;
            }
        }
        Ok(program)
    }

    fn widths(&self) -> Vec<u32> {
        self.signature.operands.iter().map(|size| size.at(self.entry.binding.shape)).collect()
    }

    fn variables(&self) -> Vec<KnownBits<Term>> {
        let operand =
            |(at, width)| KnownBits::from_masks(Term::variable(2 * at, width), Term::variable(2 * at + 1, width));
        self.widths().into_iter().enumerate().map(operand).collect()
    }

    /// Raises the bounds that a native run exceeds, by at least this factor. Tells whether the run ended.
    fn measure(&mut self, operands: &[Known], factor: u32) -> bool {
        let (result, record) = self.entry.call(operands, &Rounds::default(), &|_, width| Bits::new(width, 0));
        for (key, rounds) in record.rounds {
            let bound = self.bounds.entry(key).or_insert(1);
            *bound = if rounds > *bound { rounds.max(*bound * factor).min(MOST_ROUNDS) } else { *bound };
        }
        !matches!(result, Err(Stop::TooLong))
    }

    /// Operands for which a loop exceeds its bound, if the solver finds any quickly.
    fn longer_run(&self, kernel: &Kernel) -> Run<Option<Vec<Known>>> {
        let operands = self.variables();
        let terms = self.try_terms(&operands, FIRST_CHOICE)?;
        if terms.bounds.is_empty() {
            return Ok(None);
        }
        let takes = Prop::all(
            operands.iter().map(|it| !it.is_empty()).chain(self.entry.binding.amount().map(|it| it.allows(&operands))),
        );
        let goal = takes.implies(terms.ends());
        let step =
            Step { name: "loop-bound", goal, facts: &[], opaque: &[], method: Method::BitBlast, budget: SEARCH_BUDGET };
        let Err(Failure::Model(model)) = kernel.derive(step) else { return Ok(None) };
        let value = |word: Term| Bits::new(word.width(), model.get(&word.0).map_or(0, |&value| value as u64));
        Ok(Some(operands.iter().map(|it| Known::from_masks(value(it.zeros()), value(it.ones()))).collect()))
    }

    fn result<W: Word>(&self, fields: [W; 2]) -> KnownBits<W> {
        narrowed(self.entry.layout.decode(fields), self.signature.result.at(self.entry.binding.shape))
    }

    fn try_terms(&self, operands: &[KnownBits<Term>], first_choice: usize) -> Run<Terms<Vec<Packed<Term>>>> {
        let folded = |it: &KnownBits<Term>| KnownBits::from_masks(Folded::from(it.zeros()), it.ones().into());
        let choose = |number, width| Term::variable(first_choice + number, width).into();
        let (fields, record) = self.entry.call(&Vec::from_iter(operands.iter().map(folded)), &self.bounds, &choose);
        let result = self.result(fields?);
        let mut bounds = Vec::<(Site, Prop)>::new();
        for (site, overruns) in record.overruns {
            match bounds.iter_mut().find(|bound| bound.0 == site) {
                Some((_, ends)) => *ends = *ends & (!overruns).prop(),
                None => bounds.push((site, (!overruns).prop())),
            }
        }
        let in_words = |(site, ends): (Site, Prop)| {
            let rounds = self.bounds.get(&site).unwrap_or(&1);
            (ends, format!("the loop {} starts at most {rounds} rounds", self.entry.code.place(site)))
        };
        let is_open = |truth: &_| Folded::decided(*truth) != Some(true);
        let mut seen = std::collections::BTreeSet::new();
        Ok(Terms {
            result: vec![KnownBits::from_masks(result.zeros().term, result.ones().term).pack()],
            conditions: record
                .conditions
                .into_iter()
                .filter(|it| is_open(it) && seen.insert(*it))
                .map(|it| it.prop())
                .collect(),
            bounds: bounds.into_iter().map(in_words).collect(),
            choices: record.choices.into_iter().map(|is_asked| is_asked.prop()).collect(),
        })
    }

    fn ill_formed(&self, [first, second]: [Bits; 2]) -> Defect {
        let names = self.entry.layout.names();
        let what = match (first & second).unsigned() {
            0 => "a bit above the result's width is known to be one".into(),
            both => format!("bit {} is set in both", both.trailing_zeros()),
        };
        let description = format!(
            "it returns {} {:#x} and {} {:#x}: {what}",
            names[0],
            first.unsigned(),
            names[1],
            second.unsigned()
        );
        Defect { kind: DefectKind::IllFormed, description, location: None }
    }
}

fn reason(stop: Stop) -> String {
    match stop {
        Stop::Defect(defect) => defect.description,
        Stop::Refused(what) => what,
        Stop::TooLong => format!("a run of more than {MOST_STEPS} instructions"),
    }
}

impl Program for Interpreted {
    fn run(&self, operands: &[Packed<Bits>], choices: &[u64]) -> Result<Vec<Packed<Bits>>, Halt> {
        let choose = |number: usize, width| Bits::new(width, choices.get(number).copied().unwrap_or(0));
        match self.entry.call(&unpacked(operands), &self.bounds, &choose).0 {
            Ok(fields) if self.result(fields).is_empty() => Err(Halt::Defect(self.ill_formed(fields))),
            Ok(fields) => Ok(vec![self.result(fields).pack()]),
            Err(Stop::Defect(defect)) => Err(Halt::Defect(defect)),
            Err(stop) => Err(Halt::Unfinished(format!("the interpreter gave up at {}", reason(stop)))),
        }
    }

    fn path(&self, operands: &[Packed<Bits>]) -> Option<String> {
        let (_, record) = self.entry.call(&unpacked(operands), &self.bounds, &|_, width| Bits::new(width, 0));
        self.entry.code.lines(self.entry.function, &record.blocks)
    }

    fn terms(&self, operands: &[Packed<Term>], first_choice: usize) -> Terms<Vec<Packed<Term>>> {
        self.try_terms(&unpacked(operands), first_choice)
            .unwrap_or_else(|stop| panic!("the import was checked, and yet: {}", reason(stop)))
    }
}
