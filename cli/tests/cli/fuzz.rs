//! Seeded mutations of valid input. `SOUNDBITS_FUZZ=N` tries N times as many, from another seed.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use rand::prelude::*;
use serde_json::{Value, json};
use soundbits::Rule;
use soundbits_reports::{Format, Status, Stored, ranges};
use soundbits_transfer::Shape;
use soundbits_verify::Trial;

use crate::formats::rows;

const PIECES: [&str; 33] = [
    "",
    "0",
    "1",
    "64",
    "65",
    "129",
    "-",
    "+",
    "..",
    ":",
    ":i",
    ":f",
    ",",
    "=",
    "?",
    "x",
    "_",
    "0x",
    "0b",
    "*",
    "[",
    "]",
    "@",
    "/",
    " ",
    "\r",
    "\n",
    "\0",
    "é",
    "\u{feff}",
    "empty",
    "<script>",
    "18446744073709551616",
];

static RULES: LazyLock<Vec<Rule>> = LazyLock::new(Rule::shipped);

fn repeat(cases: u64, mut check: impl FnMut(&mut StdRng)) {
    let times = std::env::var("SOUNDBITS_FUZZ").map_or(1, |times| times.parse().unwrap());
    let mut random = StdRng::seed_from_u64(times);
    (0..cases * times).for_each(|_| check(&mut random));
}

fn mutated(text: &str, random: &mut StdRng) -> String {
    let mut text = text.to_owned();
    for _ in 0..random.random_range(1..=3) {
        let start = text.floor_char_boundary(random.random_range(0..=text.len()));
        let end = text.ceil_char_boundary(text.len().min(start + random.random_range(0..4)));
        text.replace_range(start..end, PIECES.choose(random).unwrap());
    }
    text
}

/// Standard output, unless the input was refused. A panic fails the test.
fn answer(rules: &[Rule], arguments: &[&str], input: &[u8]) -> Option<String> {
    let mut output = Vec::new();
    let status =
        soundbits::run(rules.to_vec(), [&["soundbits"], arguments].concat(), &mut { input }, &mut output).ok()?;
    assert_eq!(status, Status::Holds, "{arguments:?} on {input:?}");
    Some(String::from_utf8(output).unwrap())
}

/// A rule, with operands and their shape.
fn any_case(random: &mut StdRng) -> (&'static Rule, Vec<soundbits_verify::Value>, Shape) {
    loop {
        let rule = RULES.choose(random).unwrap();
        let Some(shape) = rule.operation.signature.shapes(random.random_range(1..=64)).choose(random) else { continue };
        if let Some(trial) = Trial::all(rule, shape, random.random()).next() {
            return (rule, trial.operands, shape);
        }
    }
}

#[test]
fn a_value_that_parses_prints_as_one_that_reads_back() {
    repeat(3000, |random| {
        let (rule, mut values, shape) = any_case(random);
        values.push(rule.apply(&values, shape));
        for value in values {
            let texts = [value.to_string(), mutated(&value.to_string(), random), mutated("", random)];
            for parsed in texts.iter().filter_map(|text| value.domain.parse(text).ok()).filter(|it| !it.is_empty()) {
                let again = value.domain.parse(&parsed.to_string());
                assert_eq!(again.map(|it| it.to_string()), Ok(parsed.to_string()), "{texts:?}");
            }
            assert!(value.is_empty() || value.domain.parse(&texts[0]).is_ok(), "{texts:?}");
        }
    });
}

#[test]
fn operand_files_read_alike_however_they_are_saved() {
    repeat(200, |random| {
        let (rule, operands, _) = any_case(random);
        let line = Vec::from_iter(operands.iter().map(ToString::to_string)).join(" ");
        let eval = |text: &str| answer(std::slice::from_ref(rule), &["eval", &rule.name], text.as_bytes());
        let untidy = line.replace(' ', ["\t", "  ", " \t"].choose(random).unwrap());
        assert_eq!(eval(&format!("\u{feff}\r\n\t{untidy} \r\n \r\n{untidy}")), eval(&format!("{line}\n{line}\n")));
        let damaged = mutated(&line, random);
        assert!(eval(&damaged).is_none_or(|answers| answers.lines().count() <= damaged.lines().count()));
    });
}

#[test]
fn a_list_of_widths_selects_what_it_says() {
    let and = [RULES.iter().find(|rule| rule.name == "known-bits/and").unwrap().clone()];
    // The last of many shards has nothing to prove.
    let widths = |list: &str| {
        let arguments = ["prove", "--no-cache", "-j1", "--shard=1024/1024", "--json=-", &format!("--widths={list}")];
        let report: Value = serde_json::from_str(&answer(&and, &arguments, b"")?).unwrap();
        Some(serde_json::from_value::<BTreeSet<u32>>(report["options"]["widths"].clone()).unwrap())
    };
    repeat(60, |random| {
        let chosen = BTreeSet::from_iter((0..random.random_range(1..40)).map(|_| random.random_range(1..=128)));
        let list = ranges(chosen.iter().copied());
        assert_eq!(widths(&list), Some(chosen));
        let damaged = widths(&mutated(&list, random));
        assert!(damaged.is_none_or(|set| !set.is_empty() && set.iter().all(|width| (1..=128).contains(width))));
    });
}

#[test]
fn a_selection_is_refused_or_lists_rules() {
    repeat(25, |random| {
        let name = &RULES.choose(random).unwrap().name;
        let listed = |term: &str| answer(&RULES, &["list", "--", term], b"");
        assert_eq!(listed(name).unwrap().split(' ').next(), Some(name.as_str()));
        assert!(listed(&mutated(name, random)).is_none_or(|lines| lines.contains('/')));
    });
}

/// Changes or drops one value somewhere within.
fn damage(value: &mut Value, random: &mut StdRng) {
    match value {
        Value::Array(items) if !items.is_empty() && random.random_ratio(9, 10) => {
            damage(items.choose_mut(random).unwrap(), random);
        }
        Value::Array(items) => items.clear(),
        Value::Object(fields) => match fields.keys().choose(random).cloned() {
            Some(name) if random.random_ratio(1, 10) => drop(fields.remove(&name)),
            Some(name) => damage(&mut fields[&name], random),
            None => {}
        },
        Value::String(text) => *text = mutated(if random.random_ratio(1, 5) { "" } else { text }, random),
        Value::Number(number) if number.is_f64() => *value = json!([0.0, -1.0, 5e-324, 1.7e308, 0.5].choose(random)),
        _ => *value = json!([0, 1, 2, 64, u32::MAX.into(), u64::MAX].choose(random)),
    }
}

#[test]
fn a_report_that_parses_renders_in_every_format() {
    let folder = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/../reports/tests/v1")).unwrap();
    let files = BTreeSet::from_iter(folder.map(|file| std::fs::read_to_string(file.unwrap().path()).unwrap()));
    let mut rendered = 0;
    repeat(400, |random| {
        let original = files.iter().choose(random).unwrap();
        let mut report: Value = serde_json::from_str(original).unwrap();
        for _ in 0..random.random_range(1..8) {
            let part = ["results", "functions", "timings"].choose(random).filter(|_| random.random_ratio(4, 5));
            match part.and_then(|part| report.get_mut(part)) {
                Some(part) => damage(part, random),
                None => damage(&mut report, random),
            }
        }
        let text = if random.random_ratio(1, 10) { mutated(original, random) } else { report.to_string() };
        let Ok(stored) = Stored::from_json(&text) else { return };
        assert_eq!(Stored::from_json(str::from_utf8(&stored.to_json()).unwrap()).unwrap().status(), stored.status());
        let twice = Stored::gather(vec![(String::new(), stored.clone()); 2]).map(|runs| runs[0].1.clone());
        let runs = [twice.unwrap_or(stored)];
        let [tables, annotations, junit, markdown, csv, html, latex, svg] =
            Format::ALL.map(|format| format.render(&runs));
        assert!(!svg.contains("<script") && !svg.contains("NaN"), "{text}");
        for shown in [&tables, &annotations, &junit, &markdown, &csv, &html, &latex, &svg] {
            assert!(!shown.contains(|it: char| it.is_control() && it != '\n'), "{text}");
        }
        let junit = quick_junit::Report::deserialize_from_str(&junit).unwrap();
        assert_eq!(junit.failures + junit.errors == 0, runs[0].status() == Status::Holds, "{text}");
        assert_eq!(annotations.is_empty(), runs[0].status() == Status::Holds, "{text}");
        assert!(!html.contains("<script") && !markdown.contains("<script") && !html.contains("NaN"), "{text}");
        assert!(rows(&csv).iter().flat_map(|row| row.values()).all(|cell| !cell.starts_with(['=', '+', '@'])));
        rendered += 1;
    });
    assert!(rendered > 100, "only {rendered} reports parsed");
}
