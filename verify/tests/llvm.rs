//! Our rules against the installed LLVM's. `make test-tools` builds the peer and runs these.

mod dominance;
mod llvm_ranges;

use std::path::Path;

use soundbits_domain::Abstract;
use soundbits_kernel::Cache;
use soundbits_transfer::Shape;
use soundbits_verify::measure::precision::{self, Measurement};
use soundbits_verify::peer::{LLVM_PEER_FILE, Peer};
use soundbits_verify::{Known, Rule};

fn llvm() -> Peer {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../target/release");
    Peer::load(&folder.join(LLVM_PEER_FILE), &Rule::shipped()).unwrap_or_else(|error| panic!("{error}"))
}

fn rule_for<'a>(peer: &'a Peer, operation: &str) -> &'a Rule {
    let rule = peer.rules.iter().find(|rule| rule.is_within("known-bits") && rule.operation.name == operation);
    rule.unwrap_or_else(|| panic!("the LLVM peer has no {operation}"))
}

#[test]
fn no_default_or_fast_rule_is_ever_less_precise() {
    let (llvm, rules) = (llvm(), Rule::known_bits());
    let ours = rules.iter().filter(|rule| !rule.name.contains('@') || rule.name.ends_with("@fast"));
    let pairs: Vec<_> = ours.map(|rule| [rule, rule_for(&llvm, rule.operation.name)]).collect();
    dominance::assert_never_worse(&pairs, 500);
    llvm.check().unwrap();
}

fn sweep(rules: &[Rule], widths: &[u32]) -> Vec<Measurement> {
    let options = precision::Options { exhaustive: true, ..precision::Options::default() };
    precision::measure(rules, widths, Cache::in_memory(), &options, &|_| ()).unwrap()
}

/// A shim that mixed up two operands or two flags would be unsound, and easy to beat.
#[test]
fn the_peer_is_sound() {
    let rules: Vec<Rule> = llvm().rules.into_iter().filter(|rule| rule.is_within("known-bits")).collect();
    for Measurement { rule, unsound, .. } in sweep(&rules, &[1, 2, 3]) {
        assert_eq!(unsound, None, "{}", rules[rule].name);
    }
}

#[test]
fn the_peer_gives_the_recorded_totals() {
    let llvm = llvm();
    let rows = include_str!("precision/llvm22.tsv").lines().map(|line| line.split('\t').collect::<Vec<_>>());
    let rows: Vec<_> = rows.filter(|row| row.get(1) == Some(&"4")).collect();
    assert_eq!(rows.len(), 35);
    for row in rows {
        let totals = sweep(std::slice::from_ref(rule_for(&llvm, row[0])), &[4])[0].totals;
        let found = [totals.cases, totals.best_bits, totals.exact_cases, totals.missed_bits].map(|n| n.to_string());
        assert_eq!(found, row[2..], "{} in {}, against LLVM 22.1.8", row[0], llvm.version);
    }
}

/// IR that hid an operand's bits or a flag from LLVM would be sound too, and as easy to beat.
#[test]
fn the_rules_that_go_through_ir_learn_what_llvm_knows() {
    let llvm = llvm();
    for (operation, operands, expected) in [
        ("mul.nsw", "0??? 0???", "0???"),
        ("mul.nuw", "??10 ??10", "?100"),
        ("or.disjoint", "1?00 00?1", "1??1"),
        ("zext.nneg", "??", "000?"),
        ("trunc.nuw", "000?01", "0?01"),
        ("fshl", "?10? 1??? 0001", "10?1"),
        ("fshr", "???0 1?1? 0001", "01?1"),
        ("rotl", "1?00 0001", "?001"),
        ("rotr", "1?00 0001", "01?0"),
        ("ctpop", "0???", "00??"),
        ("ctlz", "?1??", "000?"),
        ("cttz", "????", "0???"),
        ("ctlz.zero-poison", "????", "0???"),
        ("uadd-overflow", "1??? 1???", "1"),
        ("sadd-overflow", "0??? 1???", "0"),
        ("usub-overflow", "0??? 1???", "1"),
        ("ssub-overflow", "0??? 0???", "0"),
        ("umul-overflow", "01?? 01??", "1"),
        ("smul-overflow", "000? 00??", "0"),
        ("assume-eq", "???? 0110", "0110"),
        ("assume-ult", "???1 0100", "00?1"),
        ("assume-sgt", "???? 0000", "0???"),
    ] {
        let operands: Vec<Known> = operands.split(' ').map(|pattern| pattern.parse().unwrap()).collect();
        let from_width = Some(operands[0].width()).filter(|&from| from != 4);
        let result = rule_for(&llvm, operation).apply(&operands, Shape { width: 4, from_width });
        assert!(result.is_within(expected.parse().unwrap()), "{operation} gives {result} for {operands:?}");
    }
}

/// Ours free at least as many bits in all, though not in every case, since no result is the best.
#[test]
fn the_peers_demanded_bits_are_sound_and_free_no_more_than_ours() {
    let theirs = Vec::from_iter(llvm().rules.into_iter().filter(|rule| rule.parsed_name().domain == "demanded-bits"));
    let shipped = Rule::shipped();
    let ours =
        Vec::from_iter(theirs.iter().map(|it| shipped.iter().find(|ours| ours.is_alternative_to(it)).unwrap().clone()));
    for (our, their) in sweep(&ours, &[2]).into_iter().zip(sweep(&theirs, &[2])) {
        let name = &theirs[their.rule].name;
        assert_eq!(their.unsound, None, "{name}");
        assert!(our.totals.missed_bits <= their.totals.missed_bits, "{name}: {:?} and {:?}", our.totals, their.totals);
    }
    let and = theirs.iter().find(|rule| rule.operation.name == "and").unwrap();
    let operands = and.operands.iter().zip(["0110", "????", "0011"]).map(|(domain, text)| domain.parse(text).unwrap());
    assert_eq!(and.apply(&Vec::from_iter(operands), Shape::of(4)).to_string(), "0010,0110");
}
