//! `soundbits completions`

use std::path::Path;

use anyhow::{Result, ensure};
use clap::CommandFactory;
use clap::builder::PossibleValuesParser;
use clap_complete::Shell;
use soundbits_reports::Status;

use super::{Arguments, Context};
use crate::name::{is_word, new_name};
use crate::output::print;

/// The arguments that take rules, by their names in `--help`.
const RULE_ARGUMENTS: [&str; 3] = ["RULE", "A", "B"];

#[derive(clap::Args)]
pub struct Completions {
    shell: Shell,
}

impl Completions {
    pub fn run(self, mut context: Context) -> Result<Status> {
        let program = Path::new(&context.program).file_name().unwrap_or_default().to_string_lossy();
        // Nothing is quoted on its way into the script.
        ensure!(program.split('.').all(is_word), "no shell can complete a program that is called {program:?}");
        let terms = context.catalog.terms().into_iter().filter(|term| new_name(term).is_ok());
        let terms: Vec<&'static str> = terms.map(|term| &*String::from(term).leak()).collect();
        let offer_rules = |argument: clap::Arg| match argument.get_value_names() {
            Some([name]) if RULE_ARGUMENTS.contains(&name.as_str()) => {
                argument.value_parser(PossibleValuesParser::new(terms.iter().copied()))
            }
            _ => argument,
        };
        let mut command = Arguments::command().mut_subcommands(|command| command.mut_args(offer_rules));
        // clap_complete's Bash script loses its way after a subcommand if the program's name has a hyphen.
        let plain = if self.shell == Shell::Bash { program.replace('-', "_") } else { program.to_string() };
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut command, &plain, &mut script);
        let script = String::from_utf8(script)?.replace(&format!("default {plain}\n"), &format!("default {program}\n"));
        print(context.output, script)?;
        Ok(Status::Holds)
    }
}
