//! The README and the manual are true as written.

mod page;
mod session;

use std::fs;
use std::path::Path;

use page::{Page, repository};
use rayon::prelude::*;
use session::{Program, assert_all_true, fits, run};

const SOUNDBITS: Program = Program { file: crate::harness::PROGRAM, example: None };

#[test]
fn each_command_does_what_its_page_shows() {
    assert_all_true(Page::all().par_iter().flat_map(|page| run(page, &SOUNDBITS)).collect());
}

#[test]
fn each_excerpt_is_in_its_file() {
    for block in Page::all().iter().flat_map(|page| &page.blocks) {
        for path in block.values("from") {
            let source = fs::read_to_string(repository().join(path)).expect(path);
            assert!(fits(&format!("...\n{}...", block.text), &source), "{} is not in {path}", block.place);
        }
    }
}

#[test]
fn rust_that_is_no_excerpt_is_a_doctest() {
    let doctested = include_str!("../../../src/manual.rs");
    for Page { path, blocks } in Page::all() {
        let is_listed = doctested.contains(&format!("\"../../{}\"", path.display()));
        for block in blocks.iter().filter(|block| block.has("rust") && block.values("from").next().is_none()) {
            assert!(is_listed, "{}: mark the block from=FILE, or list the page in cli/src/manual.rs", block.place);
        }
    }
}

#[test]
fn a_page_that_is_wrong_fails() {
    let verdicts = |markdown: &str| {
        Vec::from_iter(run(&Page::parse(Path::new("page.md"), markdown), &SOUNDBITS).iter().map(Result::is_ok))
    };
    let file = "```text file=cases\n01x0 0001\n1 1\n```\n";
    let steps = [
        ("soundbits eval add \\\n  < cases\n01?1\n0", true),
        ("soundbits eval add < cases\n0...1\n...", true),
        ("soundbits eval add < cases\n01?1", false),
        ("soundbits eval add < cases\n0111\n...", false),
        ("soundbits eval adder 0 0", false),
        ("soundbits eval adder 0 0  # exits 2\nerror: no rule ...", true),
        ("soundbits eval add 0 0  # exits 1", false),
    ];
    let block: String = steps.iter().map(|(step, _)| format!("$ {step}\n")).collect();
    assert_eq!(verdicts(&format!("{file}```console\n{block}```")), steps.map(|(_, is_true)| is_true));
    assert_eq!(verdicts("```console\nsoundbits list\n```"), [false]);
}
