//! The interpreter. On native words it follows one path and stops at the first defect. On terms it follows every path,
//! merges them where they meet, and gathers the conditions under which there is no defect.

mod aliasing;
mod births;
mod calls;
mod class;
mod control;
mod crossings;
mod frames;
mod guards;
mod heap;
mod instructions;
mod memory;
mod messages;
mod pointers;
mod promises;
mod types;

use std::sync::OnceLock;

use rustc_hash::{FxHashMap, FxHashSet};
use soundbits_domain::Boolean;
use soundbits_verify::rule::program::{Defect, DefectKind};

use self::aliasing::History;
pub use self::crossings::{Border, Crossing, Spot, Survey};
use self::frames::Frame;
use self::guards::Guard;
pub use self::heap::heap_function;
use self::heap::{Allocator, MOST_ALLOCATIONS};
pub use self::types::Slot;
use super::folded::Inspect;
use super::lane::{Lane, Site};
use super::plan::Plan;
use super::state::State;
use soundbits_llvm::ir::{BlockId, Function, InstructionDetail, Marker, Module};

/// The most instructions in one run, native or symbolic.
pub const MOST_STEPS: u64 = 1_000_000;

/// A module, and what is worked out once for each of its functions.
pub struct Code {
    pub module: Module,
    plans: Vec<OnceLock<Result<Plan, String>>>,
}

impl Code {
    pub fn new(module: Module) -> Self {
        Self { plans: module.functions.iter().map(|_| OnceLock::new()).collect(), module }
    }

    fn function(&self, site: Site) -> &Function {
        &self.module.functions[site.function]
    }
}

/// Why a run gave no result.
pub enum Stop {
    Defect(Defect),
    /// What is not supported, and where.
    Refused(String),
    /// It took more than [`MOST_STEPS`].
    TooLong,
}

pub type Run<T> = Result<T, Stop>;

/// For each loop, by its head's last instruction, a number of times that the head is entered. For a function that
/// calls itself, by [`Site::of_recursion`], a number of calls that are under way at once.
pub type Rounds = FxHashMap<Site, u32>;

/// What a run leaves besides its result.
pub struct Record<W: Inspect> {
    /// No defect occurs if all of these hold.
    pub conditions: Vec<W::Bool>,
    /// Where each loop would go round once more than its bound allows.
    pub overruns: Vec<(Site, W::Bool)>,
    /// The most rounds that each loop took.
    pub rounds: Rounds,
    /// For each arbitrary value, whether it is asked for.
    pub choices: Vec<W::Bool>,
    /// The blocks of the outermost function that were entered.
    pub blocks: Vec<BlockId>,
    /// The functions that were entered.
    pub functions: FxHashSet<usize>,
    /// The outermost calls of functions that have a [`Border`].
    pub crossings: Vec<Crossing<W>>,
    /// What the first call of the function that is surveyed was given, and gave.
    pub survey: Option<Survey<W>>,
    /// If the run is traced, the instructions that made values, in their order.
    pub births: Vec<Site>,
}

pub struct Machine<'a, W: Inspect> {
    code: &'a Code,
    /// How far a symbolic run unrolls each loop.
    bounds: &'a Rounds,
    /// Gives the arbitrary value with this number and width.
    choose: &'a dyn Fn(usize, u32) -> W,
    /// The instruction that is being run.
    site: Site,
    /// The calls that led to it.
    frames: Vec<Frame<'a, W>>,
    /// Every one that was made, from number 1 on.
    guards: Vec<Guard<W>>,
    history: History<'a, W>,
    /// The last number that was given to a call or to a scope's beginning.
    last_epoch: u32,
    steps: u64,
    last_object: u32,
    /// The globals whose address was taken, by their objects' numbers, with their alignments.
    globals: FxHashMap<u32, u64>,
    /// What made each object on the heap. Their numbers lie between the globals' and the locals'.
    heap: Vec<Allocator>,
    /// Those that a call may cross here.
    pub borders: &'a [Border],
    is_across: bool,
    pub surveyed: Option<usize>,
    /// Tells the files whose instructions are to be noted in [`Record::births`].
    pub traced: Option<&'a dyn Fn(&str) -> bool>,
    pub record: Record<W>,
}

impl<'a, W: Inspect> Machine<'a, W> {
    pub fn new(code: &'a Code, site: Site, bounds: &'a Rounds, choose: &'a dyn Fn(usize, u32) -> W) -> Self {
        let (conditions, overruns, rounds, choices, blocks, functions, crossings, survey, births) = Default::default();
        let record = Record { conditions, overruns, rounds, choices, blocks, functions, crossings, survey, births };
        let (frames, guards, history, globals) = Default::default();
        let last_object = code.module.globals.len() as u32 + MOST_ALLOCATIONS;
        Self {
            code,
            bounds,
            choose,
            site,
            frames,
            guards,
            history,
            last_epoch: 0,
            steps: 0,
            last_object,
            globals,
            heap: Vec::new(),
            borders: &[],
            is_across: false,
            surveyed: None,
            traced: None,
            record,
        }
    }

    fn function(&self) -> &'a Function {
        self.code.function(self.site)
    }

    /// The rest of the instruction that is being run. There is none before the first call.
    fn detail(&self) -> Option<&'a InstructionDetail> {
        self.function().detail().instructions.get(&self.site.value)
    }

    /// Those of that instruction's metadata.
    fn markers(&self) -> &'a [Marker] {
        self.detail().map_or(&[], |detail| &detail.markers)
    }

    fn spend(&mut self, steps: usize) -> Run<()> {
        self.steps += steps as u64;
        if self.steps > MOST_STEPS { Err(Stop::TooLong) } else { Ok(()) }
    }

    /// There is a defect unless `condition` holds. A symbolic run goes on, with values that mean nothing if it fails.
    fn require(&mut self, state: &State<W>, condition: W::Bool, defect: impl FnOnce(&Self) -> Defect) -> Run<()> {
        match W::decided(condition) {
            Some(true) => {}
            Some(false) if W::IS_NATIVE => return Err(Stop::Defect(defect(self))),
            _ => self.record.conditions.push(state.is_reached().implies(condition)),
        }
        Ok(())
    }

    /// Behaviour is undefined unless `condition` holds.
    fn require_defined(&mut self, state: &State<W>, condition: W::Bool, what: &str) -> Run<()> {
        self.require(state, condition, |machine| machine.defect(DefectKind::UndefinedBehaviour, what))
    }

    /// The result breaks an invariant unless `condition` holds.
    pub fn require_of_result(&mut self, state: &State<W>, condition: W::Bool, what: &str) -> Run<()> {
        self.require(state, condition, |_| Defect {
            kind: DefectKind::Invariant,
            description: what.into(),
            location: None,
        })
    }

    /// There is a defect if `lane` is poison or has unset bits, since it `reaches` something that needs a value.
    pub fn require_value(&mut self, state: &State<W>, lane: &Lane<W>, reaches: &str) -> Run<()> {
        self.require(state, !lane.is_spoilt(), |machine| machine.spoilt(lane, reaches))
    }

    /// Any word. It matters only where it `is_used`.
    pub fn arbitrary(&mut self, state: &State<W>, is_used: W::Bool, width: u32) -> W {
        if W::decided(is_used) == Some(false) {
            return W::new(width, 0);
        }
        let word = (self.choose)(self.record.choices.len(), width);
        self.record.choices.push(state.is_reached() & is_used);
        word
    }
}
