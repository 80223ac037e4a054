//! Proves the transfer functions of a compiler's bit-level analyses sound, at every width from 1
//! to 128, and measures their precision.
//!
//! A transfer function, or *rule*, is an ordinary function that is generic over [`Word`]. On
//! [`Bits`](domain::Bits) it computes; on the prover's words it builds the formula that Z3 proves.
//!
//! ```
//! use soundbits::prelude::*;
//!
//! /// A bit is zero if either operand's is, and one if both are.
//! fn and<W: Word>(a: KnownBits<W>, b: KnownBits<W>) -> KnownBits<W> {
//!     KnownBits::from_masks(a.zeros() | b.zeros(), a.ones() & b.ones())
//! }
//!
//! let result: KnownBits<Bits> = and("1?0?".parse().unwrap(), "11?0".parse().unwrap());
//! assert_eq!(result.to_string(), "1?00");
//!
//! let mine = rule!("and@mine", and);
//! soundbits::assert_sound([mine.clone()]);
//! soundbits::assert_as_precise(mine, soundbits::shipped("and"), [4, 64]);
//! ```
//!
//! | to | use |
//! |---|---|
//! | define a rule, an operation or a domain | [`rule!`], [`operation!`], [`Domain`] |
//! | check them in a `#[test]` | [`assert_sound`], [`assert_as_precise`], [`assert_lawful`] |
//! | get reports as values | [`prove`], [`measure`], [`compare`], [`eval`] |
//! | get the whole command line over them | [`main`], or [`run`] and [`report`] from code |
//! | build on soundbits' rules | [`transfer`] for the functions, and [`shipped`] for a [`Rule`] |
//!
//! The repository's `docs/writing-a-rule.md` and `docs/adding-a-domain.md` are the guides.
//!
//! # Z3
//!
//! The system's Z3 is linked: on Debian, install `libz3-dev`. `docs/install.md` says how to use
//! another. [`solver`] tells which one is loaded.
//!
//! # The cache
//!
//! Proofs are kept in `$SOUNDBITS_CACHE_DIR`, or else in `soundbits` in the user's cache folder.
//! An entry is a hash of the rule's whole formula, so any change to a rule proves it again.

mod assertions;
mod commands;
mod define;
mod library;
#[cfg(doctest)]
mod manual;
mod name;
mod output;

use std::ffi::OsString;
use std::io::{self, Read, Write};
use std::process::ExitCode;

use anyhow::Result;
#[doc(inline)]
pub use soundbits_domain::{self as domain, Domain, Word};
#[doc(inline)]
pub use soundbits_reports::{self as reports, Status};
#[doc(inline)]
pub use soundbits_transfer::{self as transfer, Signature};
#[doc(inline)]
pub use soundbits_verify::{Location, Operation, Rule, Value};

pub use soundbits_kernel::Cache;
pub use soundbits_verify::measure::compare::Options as CompareOptions;
pub use soundbits_verify::measure::precision::{Options as MeasureOptions, Sampler};
pub use soundbits_verify::prove::{Options as ProveOptions, Quality as Property};

pub use crate::assertions::{assert_as_precise, assert_lawful, assert_sound, assert_sound_at};
pub use crate::define::shipped;
pub use crate::library::Error;
pub use crate::library::compare::compare;
pub use crate::library::describe::solver;
pub use crate::library::eval::eval;
pub use crate::library::measure::measure;
pub use crate::library::prove::prove;
pub use crate::library::setup::Setup;

/// What the definition of a rule, an operation or a domain needs.
pub mod prelude {
    #[doc(no_inline)]
    pub use crate::domain::{
        Abstract, Bits, Bits128, Boolean, Domain, Element, KnownBits, Outcome, Run, Word, contract,
    };
    #[doc(no_inline)]
    pub use crate::{Operation, Rule, Signature, operation, rule};
}

/// For the macros alone.
#[doc(hidden)]
pub mod __private {
    pub use crate::define::{operation, rule};
}

/// The whole of a program that offers the command line over `rules`.
///
/// A command with no selection takes these rules. soundbits' own are there too, for a name or a
/// glob that matches none of these, so `compare add@mine add` works.
///
/// ```no_run
/// # use soundbits::prelude::*;
/// # use soundbits::transfer::known_bits::add::add;
/// fn main() -> std::process::ExitCode {
///     soundbits::main(vec![rule!("add@mine", add)])
/// }
/// ```
pub fn main(rules: Vec<Rule>) -> ExitCode {
    ExitCode::from(match run(rules, std::env::args_os(), &mut io::stdin().lock(), &mut io::stdout().lock()) {
        Ok(Status::Holds) => 0,
        Ok(Status::Fails) => 1,
        Ok(Status::Undecided) => 3,
        Err(error) => {
            if let Some(usage) = error.downcast_ref::<clap::Error>() {
                let Err(error) = output::ignore_closed_pipe(usage.print()) else {
                    return ExitCode::from(if usage.use_stderr() { 2 } else { 0 });
                };
                output::say(format_args!("error: cannot write the output: {error}"));
                return ExitCode::from(2);
            }
            output::say(format_args!("error: {error:#}"));
            2
        }
    })
}

/// Runs one command line, which starts with the program's name, over `rules`. Progress and
/// warnings go to standard error.
///
/// ```
/// use soundbits::{Rule, Status};
///
/// let mut output = Vec::new();
/// let arguments = ["soundbits", "eval", "add", "01?0", "0001"];
/// let status = soundbits::run(Rule::shipped(), arguments, &mut std::io::empty(), &mut output)?;
/// assert_eq!((status, output.as_slice()), (Status::Holds, &b"01?1\n"[..]));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
/// For two rules of one name, bad usage, bad input and output that cannot be written. A request for help is a
/// [`clap::Error`] too.
pub fn run(
    rules: Vec<Rule>,
    arguments: impl IntoIterator<Item = impl Into<OsString>>,
    input: &mut dyn Read,
    output: &mut dyn Write,
) -> Result<Status> {
    commands::run(rules, arguments.into_iter().map(Into::into).collect(), None, input, output)
}

/// Runs one command over `rules`, and gives the report that `--json` would write.
///
/// ```
/// use soundbits::reports::Stored;
///
/// let rules = vec![soundbits::shipped("xor")];
/// let Stored::Precision(report) = soundbits::report(rules, ["precision", "--widths", "4"])? else { panic!() };
/// assert_eq!((report.results[0].totals.cases, report.results[0].totals.missed_bits), (81 * 81, 0));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
/// As [`run`]. An unsound rule is no error: see the report's [`status`](reports::Stored::status).
pub fn report(rules: Vec<Rule>, arguments: impl IntoIterator<Item = impl Into<String>>) -> Result<reports::Stored> {
    let mut arguments = arguments.into_iter().map(Into::into);
    let start = [Some("soundbits".into()), arguments.next(), Some("--json=-".into())];
    let (arguments, mut json) = (start.into_iter().flatten().chain(arguments).map(OsString::from), Vec::new());
    let program = library::origins::Origins::default().program;
    commands::run(rules, arguments.collect(), Some(program), &mut io::empty(), &mut json)?;
    reports::Stored::from_json(&String::from_utf8(json)?)
}
