//! What clang and rustc emit.

use std::{env, fs};

use super::{SOURCES, check, rustc};
use crate::harness::Sandbox;

/// A function with the rest of its command line, its outcome, and the least and greatest width at which it is tried.
type Case = (&'static str, &'static str, u32, u32);

const MASKS: &[Case] = &[
    ("sum --as add", "proved", 8, 64),
    ("difference --as sub", "proved", 8, 32),
    ("both --as and", "proved", 8, 64),
    ("either --as or", "proved", 8, 64),
    ("merge --as phi", "proved", 8, 64),
    ("shift_left --as shl", "proved", 8, 64),
    ("shift_right --as ashr --argument 3=1", "proved", 8, 64),
    ("shift_right --as lshr --argument 3=1", "unsound", 8, 64),
    ("rotate --as rotl", "proved", 8, 16),
    ("rotate_within_the_width --as rotl", "unsound", 8, 64),
    ("barrel --as shl", "proved", 8, 16),
    ("choice --as select", "proved", 8, 64),
    ("is_below --as icmp-ult", "proved", 8, 64),
    ("is_below --as icmp-slt", "unsound", 8, 64),
    ("low_bytes --as trunc --bits 16 --argument 2=2", "proved", 64, 64),
    ("population --as ctpop", "proved", 8, 64),
    ("remainder_rule --as urem", "proved", 8, 64),
    ("quotient --as udiv", "proved", 8, 64),
    ("product_by_rows --as mul", "proved", 16, 32),
    ("product_by_excess --as mul", "proved", 16, 32),
    ("product_without_the_top_row --as mul", "unsound", 16, 32),
    ("sum_without_carries --as add", "unsound", 8, 64),
    ("sum_with_a_needle --as add", "unsound", 8, 64),
    ("sum_ill_formed --as add", "ill-formed result: is set in both", 8, 64),
    ("sum_uninitialised --as add", "uninitialised", 8, 64),
    ("sum_out_of_bounds --as add", "undefined behaviour: outside any object", 8, 64),
    ("sum_that_traps --as add", "panic: trap", 8, 64),
    ("quotient_shifted_too_far --as udiv", "poison: from the shl", 8, 64),
    ("remainder_by_zero --as urem", "undefined behaviour: divides by zero", 8, 64),
];

const ZEROS: &[Case] = &[
    ("exclusive --as xor", "proved", 8, 64),
    ("swapped --as bswap", "proved", 16, 64),
    ("widened --as sext", "proved", 8, 32),
    ("widened --as zext", "unsound", 8, 32),
    ("narrowed --as trunc", "proved", 8, 32),
    ("product --as mul", "proved", 8, 16),
    ("product_in_128_bits --as mul", "proved", 8, 8),
    ("product_that_wraps --as mul", "unsound", 8, 64),
    ("signed_remainder --as srem", "proved", 8, 64),
];

/// Tries the cases on each build of `source`: those that are committed, or those of `make test-tools`.
fn check_builds(source: &str, layout: &str, cases: &[Case]) {
    let (sandbox, folder) = (Sandbox::new(), env::var("SOUNDBITS_TEST_IR").unwrap_or(format!("{SOURCES}/ir")));
    let names = fs::read_dir(&folder).unwrap().map(|entry| entry.unwrap().file_name().into_string().unwrap());
    let names: Vec<_> = names.filter(|name| name.starts_with(source)).collect();
    assert!(!names.is_empty());
    for name in names {
        let width = name.split('-').nth(2).unwrap();
        for (call, outcome, ..) in cases.iter().filter(|case| (case.2..=case.3).contains(&width.parse().unwrap())) {
            // A sanitizer's check comes first.
            let is_trapped = name.contains("checked") && outcome.starts_with("poison");
            let outcome = if is_trapped { "undefined behaviour: a sanitizer's check fails" } else { outcome };
            check(&sandbox, &format!("--ir {folder}/{name} --layout {layout} --function {call}"), outcome);
        }
    }
}

#[test]
fn c_with_a_value_and_a_mask() {
    check_builds("masks", "value-mask", MASKS);
}

#[test]
fn c_with_zeros_and_ones() {
    check_builds("zeros", "zero-one", ZEROS);
}

#[test]
fn a_long_multiplication_is_proved_at_64_bits() {
    let call = "--layout value-mask --function product_by_excess --as mul";
    check(&Sandbox::new(), &format!("--ir {SOURCES}/ir/masks-x86_64-64-O2.ll {call}"), "proved");
}

#[test]
fn rust_with_and_without_optimisation() {
    let sandbox = Sandbox::new();
    for (options, checked_sum) in [("-g", "panic: panic_const_add_overflow"), ("-g -O", "proved")] {
        rustc(&sandbox, "rules", options);
        for (call, outcome) in [
            ("'Bits<u64>::sum' --as add", "proved"),
            ("'Bits<u64>::checked_sum' --as add", checked_sum),
            ("'Bits<u64>::least' --as umin", "proved"),
            ("'Bits<u64>::least' --as umax", "unsound"),
            ("'Bits<u64>::shift_right' --as lshr", "proved"),
            ("'Bits<u64>::quotient' --as udiv", "proved"),
            ("'Bits<u64>::reversed' --as bitreverse", "proved"),
            ("rules::exclusive --as xor", "proved"),
            ("exclusive --as xor", "proved"),
            ("either --as or", "proved"),
            ("swapped --as bswap", "proved"),
        ] {
            check(&sandbox, &format!("--ir rules.bc --layout value-mask --function {call}"), outcome);
        }
    }
}
