//! Proves the transfer functions of a compiler's bit-level analyses sound, at every width from 1
//! to 64, and measures their precision.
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
mod case;
mod catalog;
mod commands;
mod define;
mod describe;
mod destination;
mod fingerprint;
mod import;
mod interrupt;
mod kind;
mod lines;
#[cfg(doctest)]
mod manual;
mod name;
mod output;
mod progress;
mod selection;
mod shard;
mod widths;

use std::ffi::OsString;
use std::io::{self, Read, Write};
use std::process::ExitCode;

use anyhow::Result;
use clap::Parser;
#[doc(inline)]
pub use soundbits_domain::{self as domain, Domain, Word};
#[doc(inline)]
pub use soundbits_reports::{self as reports, Status};
#[doc(inline)]
pub use soundbits_transfer::{self as transfer, Signature};
#[doc(inline)]
pub use soundbits_verify::{Location, Operation, Rule, Value};

pub use crate::assertions::{assert_as_precise, assert_lawful, assert_sound, assert_sound_at, report};
use crate::catalog::Catalog;
use crate::commands::{Arguments, Context};
pub use crate::define::shipped;

/// What the definition of a rule, an operation or a domain needs.
pub mod prelude {
    #[doc(no_inline)]
    pub use crate::domain::{Abstract, Bits, Boolean, Domain, Element, KnownBits, Outcome, Run, Word, contract};
    #[doc(no_inline)]
    pub use crate::{Operation, Rule, Signature, operation, rule};
}

/// For the macros alone.
#[doc(hidden)]
pub mod __private {
    pub use crate::define::{operation, rule};
}

/// The solver that is loaded, as in `Z3 5.5.0.0`.
pub fn solver() -> String {
    format!("Z3 {}", soundbits_kernel::solver_version().trim_start_matches("Z3 "))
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
    let arguments: Vec<OsString> = arguments.into_iter().map(Into::into).collect();
    let Arguments { command, peers } = Arguments::try_parse_from(&arguments)?;
    let program = arguments[0].to_string_lossy().into_owned();
    let outputs = command.outputs();
    let catalog = Catalog::new(rules, &peers);
    let ended = catalog.and_then(|catalog| command.run(Context { program, arguments, catalog, input, output }));
    if let (Err(error), Some((name, outputs))) = (&ended, outputs) {
        outputs.record(name, error);
    }
    ended
}
