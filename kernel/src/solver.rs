//! Hands a script to Z3.

use std::ffi::CStr;

use z3::ast::{BV, Bool, Int};
use z3::{Config, Context, Model, Params, SatResult, Solver, Tactic};

use super::{bit_vectors, integers, memory};
use crate::Answer;
use crate::term::{BOOL, Formula, Op};

/// Some of Z3's arithmetic does not count its work. This ends it, and is far above any budget.
const BACKSTOP_MILLISECONDS: u32 = 300_000;

/// The SAT solver searches for so long before it first simplifies its clauses.
const CONFLICTS_BEFORE_SIMPLIFYING: u32 = 1_000;

/// Parts of Z3 recurse over terms, so a longer script gets a deeper stack. Unused stack costs no memory.
const STACK_BYTES: usize = 1 << 20;
const STACK_BYTES_PER_BYTE: usize = 32;

/// The version of the Z3 that is loaded.
pub fn solver_version() -> &'static str {
    z3::full_version()
}

/// How Z3 is to attack a query.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Method {
    /// Turns it into a circuit for the SAT solver.
    BitBlast,
    /// Eliminates defined variables and multiplies out, which settles ring identities.
    Algebra,
    /// Likewise, in a context that the thread keeps. That saves milliseconds, but the work then depends
    /// on earlier queries, so it is only for those that are far within any budget.
    Trivial,
    /// Reasons about the words' values.
    Integers,
    /// Likewise, with the modulus of words of this width as a variable.
    IntegersAtAnyWidth(u32),
}

impl Method {
    fn solver(self, has_floats: bool) -> Solver {
        let then =
            |names: &[&str], first: Tactic| names.iter().fold(first, |all, name| all.and_then(&Tactic::new(name)));
        match self {
            Self::BitBlast | Self::Algebra | Self::Trivial if has_floats => {
                then(&["fpa2bv", "simplify", "bit-blast", "sat"], Tactic::new("simplify")).solver()
            }
            Self::BitBlast => {
                // Most queries are small, and looking deeply into their clauses takes longer than solving them.
                let mut plain_search = Params::new();
                plain_search.set_u32("burst_search", CONFLICTS_BEFORE_SIMPLIFYING);
                plain_search.set_bool("probing", false);
                plain_search.set_bool("asymm_branch", false);
                plain_search.set_f64("random_freq", 0.0);
                then(&["bit-blast"], Tactic::new("simplify")).and_then(&Tactic::new("sat").with(&plain_search)).solver()
            }
            Self::Algebra | Self::Trivial => {
                let mut sum_of_monomials = Params::new();
                sum_of_monomials.set_bool("som", true);
                sum_of_monomials.set_u32("som_blowup", u32::MAX);
                let expand = Tactic::new("simplify").with(&sum_of_monomials);
                let eliminate = then(&["propagate-values", "solve-eqs"], Tactic::new("simplify"));
                then(&["bit-blast", "sat"], eliminate.and_then(&expand)).solver()
            }
            Self::Integers | Self::IntegersAtAnyWidth(_) => then(&["smt"], Tactic::new("simplify")).solver(),
        }
    }
}

/// The question of whether a formula can be true.
#[derive(Clone, Debug)]
pub struct Query {
    script: String,
    method: Method,
    has_floats: bool,
    /// The number and width of each variable.
    variables: Vec<(usize, u32)>,
}

impl Query {
    /// `formula` is a truth value, and no two of its variables have one number.
    pub fn new(formula: &Formula, method: Method) -> Self {
        let script = match method {
            Method::BitBlast | Method::Algebra | Method::Trivial => bit_vectors::script(formula),
            Method::Integers => integers::script(formula, None),
            Method::IntegersAtAnyWidth(width) => integers::script(formula, Some(width)),
        };
        let variables = formula.nodes().iter().filter(|node| node.op == Op::Var);
        Self {
            script,
            method,
            has_floats: formula.has_floats(),
            variables: variables.map(|node| (node.immediate as usize, node.width)).collect(),
        }
    }

    /// The SMT-LIB text that Z3 reads, up to but without `(check-sat)`.
    pub fn script(&self) -> &str {
        &self.script
    }

    /// Solves it within `budget` of Z3's resource units. A fresh context makes the count, and so
    /// the answer, the same on every run.
    ///
    /// # Panics
    /// If Z3 rejects the script, or passes its [memory limit](super::set_memory_limit).
    pub fn solve(&self, budget: u32) -> Answer {
        crate::heap::keep_freed_memory();
        let stack = STACK_BYTES + STACK_BYTES_PER_BYTE * self.script.len();
        memory::within_limit(|megabytes| stacker::maybe_grow(stack, stack, || self.solve_within(budget, megabytes)))
    }

    fn solve_within(&self, budget: u32, megabytes: u32) -> Answer {
        let solve = || {
            let solver = self.method.solver(self.has_floats);
            let mut limits = Params::new();
            // To Z3, zero means no limit.
            limits.set_u32("rlimit", budget.max(1));
            limits.set_u32("timeout", BACKSTOP_MILLISECONDS);
            limits.set_u32("max_memory", megabytes);
            // Z3 would catch Ctrl-C and go on to the next query. Left alone, it ends the process.
            limits.set_bool("ctrl_c", false);
            solver.set_params(&limits);
            solver.from_string(self.script.as_str());
            if let Some(error) = last_error() {
                panic!("Z3 rejected a query: {error}");
            }
            match solver.check() {
                SatResult::Unsat => last_error().map_or(Answer::Unsat, Answer::Unknown),
                SatResult::Sat => solver.get_model().map_or(Answer::Unknown("no model".into()), |m| self.values(&m)),
                SatResult::Unknown => Answer::Unknown(solver.get_reason_unknown().unwrap_or_default()),
            }
        };
        if self.method == Method::Trivial { solve() } else { z3::with_z3_config(&Config::new(), solve) }
    }

    fn values(&self, model: &Model) -> Answer {
        let mut values = vec![0; self.variables.iter().map(|(number, _)| number + 1).max().unwrap_or(0)];
        for &(number, width) in &self.variables {
            let name = format!("v{number}");
            let word = || match self.method {
                Method::BitBlast | Method::Algebra | Method::Trivial => {
                    BV::new_const(name.as_str(), width).to_int(false)
                }
                Method::Integers | Method::IntegersAtAnyWidth(_) => Int::new_const(name.as_str()),
            };
            values[number] = match width {
                BOOL => model.eval(&Bool::new_const(name.as_str()), true).and_then(|b| b.as_bool()).map(u128::from),
                _ => model.eval(&word(), true).and_then(|value| {
                    // Printing is slow, so it is kept for words that need it.
                    value.as_u64().map(u128::from).or_else(|| value.to_string().parse().ok())
                }),
            }
            .unwrap_or(0);
        }
        Answer::Sat(values)
    }
}

/// Z3 reports errors only to those who ask.
#[expect(unsafe_code, reason = "the z3 crate does not expose the error code")]
fn last_error() -> Option<String> {
    let context = Context::thread_local();
    // SAFETY: the context is alive, and the message is copied before Z3 is called again.
    unsafe {
        let code = z3_sys::Z3_get_error_code(context.get_z3_context());
        (code != z3_sys::ErrorCode::Ok)
            .then(|| CStr::from_ptr(z3_sys::Z3_get_error_msg(context.get_z3_context(), code)).to_string_lossy().into())
    }
}
