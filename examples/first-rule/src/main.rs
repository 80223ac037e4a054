//! Three tries at a known-bits rule for addition. `docs/writing-a-rule.md` walks through them.

use soundbits::prelude::*;

fn add_hasty<W: Word>(a: KnownBits<W>, b: KnownBits<W>) -> KnownBits<W> {
    KnownBits::from_value(a.min() + b.min(), a.unknown() | b.unknown())
}

/// `add_hasty` forgets that an unknown bit can carry. Carries only move up,
/// so the sum is known below the lowest unknown bit.
fn add_careful<W: Word>(a: KnownBits<W>, b: KnownBits<W>) -> KnownBits<W> {
    KnownBits::from_value(a.min() + b.min(), (a.unknown() | b.unknown()).fill_up())
}

/// Carries grow with the operands, so one is known where the least and the greatest sum share it.
fn add_tight<W: Word>(a: KnownBits<W>, b: KnownBits<W>) -> KnownBits<W> {
    let (least, greatest) = (a.min() + b.min(), a.max() + b.max());
    KnownBits::from_value(least, a.unknown() | b.unknown() | (least ^ greatest))
}

fn main() -> std::process::ExitCode {
    soundbits::main(vec![
        // One line for each rule.
        rule!("add@hasty", add_hasty),
        rule!("add@careful", add_careful),
        rule!("add@tight", add_tight),
    ])
}

#[test]
fn both_fixes_are_sound() {
    soundbits::assert_sound([rule!("add@careful", add_careful), rule!("add@tight", add_tight)]);
}

#[test]
fn the_tight_rule_loses_nothing() {
    soundbits::assert_as_precise(rule!("add@tight", add_tight), soundbits::shipped("add"), [4, 32, 64]);
}

#[test]
#[should_panic = "unsound: known-bits/add@hasty at width 2"]
fn the_hasty_rule_is_refuted() {
    soundbits::assert_sound([rule!("add@hasty", add_hasty)]);
}
