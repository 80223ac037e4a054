//! The guides show what the examples really print.

#[path = "../../cli/tests/cli/docs/page.rs"]
mod page;
#[path = "../../cli/tests/cli/docs/session.rs"]
mod session;

use session::{Program, assert_all_true, run};

fn check(example: &str, file: &str) {
    let program = Program { file, example: Some(example) };
    assert_all_true(page::Page::all().iter().flat_map(|page| run(page, &program)).collect());
}

#[test]
fn writing_a_rule() {
    check("first-rule", env!("CARGO_BIN_EXE_first-rule"));
}

#[test]
fn adding_a_domain() {
    check("sign-domain", env!("CARGO_BIN_EXE_sign-domain"));
}
