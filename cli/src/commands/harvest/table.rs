//! Operands in plain text: a case on each line as for `eval`, or a table of synth-xfer.
//!
//! ```text
//! # domain: UConstRange
//! # op: Udiv
//! bw  arg_0     arg_1   ideal    count
//! 8   [0, 255]  [3, 3]  [0, 85]  12
//! ```

use anyhow::{Context, Error, Result, anyhow, bail, ensure};
use itertools::Itertools;
use soundbits_transfer::Shape;
use soundbits_verify::{Rule, Value};

use super::cases::{Met, fits, parse};
use crate::define::SHIPPED;
use crate::library::case::AnyReader;

/// Their names for operations, where they are not ours in another spelling.
const ALIASES: [(&str, &str); 7] = [
    ("mods", "srem"),
    ("modu", "urem"),
    ("popcount", "ctpop"),
    ("countlzero", "ctlz"),
    ("countrzero", "cttz"),
    ("countlzeroundef", "ctlzzeropoison"),
    ("countrzeroundef", "cttzzeropoison"),
];

/// A plain list is for each of the `rules`. Cases with an empty operand have no result, and are left out.
pub fn read<'a>(text: &str, rules: &'a [Rule]) -> Result<Vec<Met<'a>>> {
    let text = &text.replace("\r\n", "\n").replace('\r', "\n");
    let lines = || (1..).zip(text.lines());
    let is_table = ["domain", "op"].iter().all(|key| heading(text, key).is_some())
        || lines().any(|(_, line)| cells(line).any(|cell| cell.eq_ignore_ascii_case("bw")));
    // A spreadsheet writes `#REF!` in a cell, which is no comment.
    let content = |line| match is_table && str::contains(line, '\t') && !line.starts_with("# ") {
        true => line,
        false => line.split('#').next().unwrap_or_default(),
    };
    let lines =
        Vec::from_iter(lines().map(|(number, line)| (number, content(line))).filter(|it| !it.1.trim().is_empty()));
    let mut all = match lines.split_first() {
        None => bail!("it has no case"),
        Some(((_, header), rows)) if is_table => of_table(rule_of(text)?, header, rows)?,
        Some(_) => of_list(&lines, rules)?,
    };
    all.retain(|met| !met.operands.iter().any(Value::is_empty));
    Ok(all)
}

fn of_list<'a>(lines: &[(usize, &str)], rules: &'a [Rule]) -> Result<Vec<Met<'a>>> {
    // Rules for one operation on the same domains get each other's cases, and a project has one for each width.
    let kind = |rule: &Rule| (rule.operation.name, Vec::from_iter(rule.operands.iter().map(|it| it.name())));
    let mut all = Vec::new();
    for bodies in rules.chunk_by(|a, b| a.name == b.name).unique_by(|bodies| kind(&bodies[0])) {
        let mut reader = AnyReader::<Value>::new(bodies, None)?;
        for (number, line) in lines {
            let case = reader.read(line.trim()).with_context(|| format!("line {number}, for {}", bodies[0].name))?;
            let due = bodies[0].operands.len();
            ensure!(case.operands.len() == due, "line {number} does not have {due} operands");
            all.push(Met { rule: &bodies[0], shape: case.shape, operands: case.operands.to_vec(), count: 1 });
        }
    }
    Ok(all)
}

fn cells(line: &str) -> impl Iterator<Item = &str> {
    line.split('\t').map(|cell| cell.trim().trim_matches('"'))
}

/// The value of a comment such as `# op: Udiv`.
fn heading<'a>(text: &'a str, key: &str) -> Option<&'a str> {
    let mut comments = text.lines().filter_map(|line| line.trim().strip_prefix('#')?.split_once(':'));
    comments.find(|(name, _)| name.trim().eq_ignore_ascii_case(key)).map(|(_, value)| value.trim())
}

/// The shipped rule that the comments at the top name.
fn rule_of(text: &str) -> Result<&'static Rule> {
    let value = |key: &str| {
        heading(text, key).with_context(|| {
            format!("a table needs a line such as `# {key}: {}`", if key == "op" { "Udiv" } else { "KnownBits" })
        })
    };
    let domain = match value("domain")? {
        "KnownBits" => "known-bits",
        "UConstRange" | "SConstRange" => "range",
        other => bail!("the domain {other:?} is not KnownBits, UConstRange or SConstRange"),
    };
    let (operation, plain) = (value("op")?, |name: &str| name.replace(['.', '-'], "").to_lowercase());
    let wanted =
        ALIASES.into_iter().find(|(theirs, _)| *theirs == plain(operation)).map_or(plain(operation), |it| it.1.into());
    let is_it = |rule: &&Rule| rule.parsed_name().domain == domain && plain(rule.operation.name) == wanted;
    SHIPPED
        .iter()
        .find(is_it)
        .with_context(|| format!("the domain {domain} has no rule for the operation {operation:?}"))
}

fn of_table(rule: &'static Rule, header: &str, rows: &[(usize, &str)]) -> Result<Vec<Met<'static>>> {
    let header = Vec::from_iter(cells(header.trim_end()));
    let column = |name: &str| {
        header
            .iter()
            .position(|cell| cell.eq_ignore_ascii_case(name))
            .with_context(|| format!("its first row, with tabs between the cells, names no column {name}"))
    };
    let places = (0..rule.operands.len()).map(|at| column(&format!("arg_{at}"))).collect::<Result<Vec<_>>>()?;
    let (width_at, count_at) = (column("bw")?, column("count").ok());
    let read = |line: &str| {
        let cells = Vec::from_iter(cells(line));
        ensure!(
            cells.len() >= header.len() && cells[header.len()..].iter().all(|cell| cell.is_empty()),
            "it has {} cells between tabs, and the header has {}",
            cells.len(),
            header.len()
        );
        let number = |at: usize| {
            cells[at]
                .parse()
                .ok()
                .filter(|&it: &u64| it > 0)
                .ok_or_else(|| anyhow!("{:?} is no count or width", cells[at]))
        };
        let (width, count) = (number(width_at)?, count_at.map_or(Ok(1), number)?);
        if places.iter().any(|&at| cells[at].contains("bottom")) {
            return Ok(None);
        }
        let in_our_form =
            |&at: &usize| match cells[at].strip_prefix('[').and_then(|it| it.strip_suffix(']')?.split_once(',')) {
                Some((least, greatest)) => format!("{}..{}:i{width}", least.trim(), greatest.trim()),
                None => cells[at].into(),
            };
        let (operands, shape) =
            (parse(rule, &Vec::from_iter(places.iter().map(in_our_form)))?, Shape::of(width.try_into()?));
        ensure!(fits(rule, &operands, shape), "the operands do not fit the width");
        Ok::<_, Error>(Some(Met { rule, shape, operands, count }))
    };
    rows.iter().filter_map(|(number, line)| read(line).with_context(|| format!("line {number}")).transpose()).collect()
}
