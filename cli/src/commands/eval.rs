//! `soundbits eval`

use std::io::{self, BufWriter, Read, Write};

use anyhow::{Context as _, Result, ensure};
use soundbits_domain::{Bits128, Domain, KnownBitsDomain};
use soundbits_reports::eval::Evaluation;
use soundbits_reports::{Entry, Options, Status, Stored};
use soundbits_verify::rule::Held;
use soundbits_verify::rule::fault::contain;
use soundbits_verify::{Known, Rule, Value};

use super::context::Context;
use super::destination::{Destination, JsonOption};
use super::import::ImportOptions;
use super::kind::Kind;
use super::lines::Lines;
use super::options::CacheOptions;
use super::project::ProjectOption;
use crate::library::case::AnyReader;
use crate::library::describe::texts;
use crate::library::eval::Case;
use crate::library::widths::parse_width;
use crate::output::{Unread, say};

/// A report is held in memory until the input ends.
const MOST_KEPT_OPERANDS: usize = 4_000_000;
/// The cases that are still checked once nobody reads the answers. The input may have no end.
const MOST_UNREAD_CASES: u64 = 1_000_000;

#[derive(clap::Args)]
pub struct Eval {
    /// The rule to run. With --ir there is none
    #[arg(required_unless_present = "ir")]
    rule: Option<String>,
    /// Values such as 01x? and 3..7:i8, or `empty`, and then for a cast its other width, such as i8
    /// [default: a case on each line of standard input]
    #[arg(value_name = "OPERAND")]
    operands: Vec<String>,
    /// A cast's other width, for the cases that do not end in one
    #[arg(long, visible_alias = "from", value_name = "N", value_parser = parse_width)]
    to: Option<u32>,
    /// Print the best result after the rule's, and fail if the rule's excludes a real value
    #[arg(long)]
    best: bool,
    #[command(flatten)]
    cache: CacheOptions,
    #[command(flatten)]
    json: JsonOption,
    #[command(flatten)]
    import: ImportOptions,
    /// The arbitrary values that the function takes in turn, as when it freezes poison [default: zeros]
    #[arg(long, value_name = "LIST", value_delimiter = ',')]
    choices: Vec<u128>,
    #[command(flatten)]
    project: ProjectOption,
    /// The operation's width, where a project's states do not tell it
    #[arg(long, value_name = "N", value_parser = parse_width, requires = "project")]
    width: Option<u32>,
}

impl Eval {
    pub fn run(mut self, mut context: Context) -> Result<Status> {
        let name = self.rule.clone().unwrap_or_default();
        let rules = match (self.project.open(&mut context, &self.cache)?, self.import.load(&mut context.catalog)?) {
            (Some(project), _) => project.forms_of(&name, self.width)?,
            (None, Some(imported)) => {
                self.operands.splice(..0, self.rule.replace(imported.name.clone()));
                vec![imported]
            }
            (None, None) => vec![context.catalog.find(&name)?],
        };
        ensure!(self.choices.is_empty() || rules[0].is_interpreted(), "--choices needs --ir or --project");
        let rules = Vec::from_iter(rules.iter().map(|rule| rule.with_choices(self.choices.clone())));
        // The commonest domain is worth a copy of this code that is compiled for it.
        if rules.iter().all(|rule| rule.is_within(KnownBitsDomain::NAME)) {
            self.run_on::<Known<Bits128>>(context, &rules)
        } else {
            self.run_on::<Value>(context, &rules)
        }
    }

    fn run_on<T: Held>(self, context: Context, rules: &[Rule]) -> Result<Status> {
        let mut reader = AnyReader::<T>::new(rules, self.to)?;
        let destination = self.json.open()?;
        self.import.ir.iter().chain(&self.project.manifest()).try_for_each(|input| destination.spare(input))?;
        destination.admit(Kind::Report("eval"))?;
        let output: &mut dyn Write = match destination {
            Destination::StandardOutput => &mut io::sink(),
            _ => &mut *context.output,
        };
        let mut answers = Answers {
            is_interpreted: rules[0].is_interpreted(),
            best: self.best.then_some(&self.cache),
            output: BufWriter::with_capacity(64 << 10, Unread::new(output)),
            kept: (!matches!(destination, Destination::Nowhere)).then(Vec::new),
            status: Status::Holds,
            has_faulted: false,
            kept_operands: 0,
            unread_cases: 0,
        };
        let answered = if self.operands.is_empty() {
            answers.answer_lines(&mut reader, context.input)
        } else {
            reader.read(&self.operands.join(" ")).and_then(|case| answers.answer(&case))
        };
        let answered = answered.and_then(|()| Ok(answers.output.flush()?));
        let (kept, status) = (answers.kept.take(), answers.status);
        drop(answers);
        context.catalog.check_peers()?;
        answered?;
        if let Some(results) = kept {
            let options = Options { rules: Vec::from_iter(self.rule), ..Options::default() };
            destination
                .store(&Stored::Eval(context.catalog.origins.report(0, options, results, None)), context.output)?;
        }
        Ok(status)
    }
}

struct Answers<'a> {
    is_interpreted: bool,
    /// Present if best results are wanted.
    best: Option<&'a CacheOptions>,
    output: BufWriter<Unread<'a>>,
    /// Present if a report is wanted.
    kept: Option<Vec<Evaluation>>,
    status: Status,
    has_faulted: bool,
    kept_operands: usize,
    unread_cases: u64,
}

impl Answers<'_> {
    fn answer_lines(&mut self, reader: &mut AnyReader<impl Held>, input: &mut dyn Read) -> Result<()> {
        let mut lines = Lines::new(input);
        loop {
            // Whoever writes the next line may be waiting for these answers.
            if lines.may_wait() {
                self.output.flush()?;
            }
            if self.is_of_no_use() {
                return Ok(());
            }
            if !lines.advance().context("cannot read the input")? {
                return Ok(());
            }
            let line = || format!("line {}", lines.number());
            let text = lines.text().with_context(line)?;
            if !text.is_empty() {
                self.unread_cases += u64::from(self.is_unread());
                if self.unread_cases > MOST_UNREAD_CASES {
                    say(format_args!("undecided: the output is closed, and {} and the rest are not checked", line()));
                    self.status = self.status.max(Status::Undecided);
                    return Ok(());
                }
                self.answer(&reader.read(text).with_context(line)?)?;
            }
        }
    }

    /// Whether nobody gets the answers, not even in a report.
    fn is_unread(&self) -> bool {
        self.output.get_ref().is_closed && self.kept.is_none()
    }

    /// Whether no later case could be found unsound to any effect either.
    fn is_of_no_use(&self) -> bool {
        let checks_soundness = self.best.is_some() || self.is_interpreted;
        self.is_unread() && (!checks_soundness || self.status == Status::Fails)
    }

    fn answer(&mut self, case: &Case<impl Held>) -> Result<()> {
        contain(case.rule, || self.evaluate(case)).unwrap_or_else(|fault| self.give_up(case.given_up(&fault)))
    }

    /// The case still gets its line. Only the first fault is told, as every line may have one.
    fn give_up(&mut self, evaluation: Evaluation) -> Result<()> {
        if let (false, Some(fault)) = (std::mem::replace(&mut self.has_faulted, true), &evaluation.fault) {
            say(format_args!("undecided: {}: {fault}", evaluation.subject()));
        }
        self.record(evaluation)
    }

    fn evaluate(&mut self, case: &Case<impl Held>) -> Result<()> {
        let result = case.run();
        if self.best.is_none() && self.kept.is_none() && case.defect(&result).is_none() {
            return Ok(writeln!(self.output, "{result}")?);
        }
        let (evaluation, excluded) = case.judge(&result, self.best.map(|cache| || cache.open()))?;
        if let Some(defect) = &evaluation.defect {
            say(format_args!("unsound: {}: {defect}", evaluation.subject()));
        } else if let Some(witness) = excluded {
            let inputs = texts(&witness.inputs).join(" ");
            say(format_args!("unsound: {} excludes {}, the result for {inputs}", evaluation.subject(), witness.value));
        }
        self.record(evaluation)
    }

    fn record(&mut self, evaluation: Evaluation) -> Result<()> {
        self.status = self.status.max(evaluation.status());
        let result = &evaluation.result;
        match &evaluation.best {
            Some(best) => writeln!(self.output, "{result} {best}")?,
            None => writeln!(self.output, "{result}")?,
        }
        if let Some(kept) = &mut self.kept {
            self.kept_operands += evaluation.operands.len();
            ensure!(
                self.kept_operands <= MOST_KEPT_OPERANDS,
                "--json takes at most {MOST_KEPT_OPERANDS} operands in all"
            );
            kept.push(Evaluation { case: kept.len() + 1, ..evaluation });
        }
        Ok(())
    }
}
