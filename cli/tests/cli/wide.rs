//! Widths from 65 to 128, through each command.

use crate::harness::{Sandbox, column, run};

#[test]
fn a_carry_crosses_the_two_halves() {
    let (zeros, ones) = ("0".repeat(63), "1".repeat(64));
    let sum = run(&format!("eval add {zeros}0{ones} {zeros}{zeros}01")).exits(0);
    assert_eq!(sum.stdout, format!("{zeros}1{zeros}0\n"));
    let product = run("eval range/mul 18446744073709551615..18446744073709551616:i128 2..3:i128").exits(0);
    assert_eq!(product.stdout, "36893488147419103230..55340232221128654848:i128\n");
}

#[test]
fn they_are_proved_only_when_asked_for() {
    let widest = |options: &str| column(&run(&format!("prove xor {options} --json -")).exits(0).json(), "width").pop();
    assert_eq!(widest("").unwrap(), 64);
    assert_eq!(widest("--widths 65,128").unwrap(), 128);
    run("prove xor --widths 129").refuses("a width from 1 to 128");
}

#[test]
fn a_cast_of_a_few_bits_to_many_is_measured() {
    let report = run("precision sext --widths 128 --samples 10 --json -").exits(0).json();
    assert_eq!(column(&report, "exact_cases"), [10; 127]);
}

#[test]
fn a_stored_measure_is_a_baseline() {
    let sandbox = Sandbox::new();
    let report = sandbox.run("precision add --widths 100 --samples 20 --json -").exits(0);
    assert_eq!(column(&report.json(), "exact_cases"), [20]);
    sandbox.write("wide.json", &report.stdout);
    sandbox.run("precision add --baseline wide.json").exits(0).shows("against the baseline: 1 the same");
}
