//! The library, as another crate meets it.

use std::panic::{AssertUnwindSafe, catch_unwind};

use soundbits::domain::NonZero;
use soundbits::prelude::*;
use soundbits::reports::Stored;
use soundbits::transfer::known_bits::{add::add, bitwise::xor, permute::bswap};
use soundbits::transfer::{meaning, non_zero, range};
use soundbits::{Cache, CompareOptions, Error, MeasureOptions, ProveOptions, Setup, Status};
use soundbits::{assert_as_precise, assert_lawful, assert_sound, assert_sound_at, report, shipped};

#[track_caller]
fn fails_with<T>(text: &str, work: impl FnOnce() -> T) {
    let Err(panic) = catch_unwind(AssertUnwindSafe(work)) else { panic!("it should have failed with {text:?}") };
    let message = panic.downcast_ref::<String>().unwrap();
    assert!(message.contains(text), "no {text:?} in {message}");
}

fn nothing<W: Word>(a: KnownBits<W>, _: KnownBits<W>) -> KnownBits<W> {
    KnownBits::any(a.width())
}

fn listed(rules: Vec<Rule>, selection: &str) -> Vec<String> {
    let arguments = ["list"].into_iter().chain(selection.split_whitespace());
    let Stored::List(report) = report(rules, arguments).unwrap() else { panic!() };
    report.results.into_iter().map(|listing| listing.rule).collect()
}

#[test]
fn a_selection_takes_the_programs_own_rules_first() {
    let own = || vec![rule!("add@mine", add), rule!("range/add.nuw.nsw@mine", range::add::add)];
    assert_eq!(listed(own(), ""), ["known-bits/add@mine", "range/add.nsw.nuw@mine"]);
    assert_eq!(listed(own(), "add* sub"), ["known-bits/add@mine", "known-bits/sub"]);
    assert_eq!(listed(own(), "sub known-bits"), ["known-bits/add@mine", "known-bits/sub"]);
    assert_eq!(listed(own(), "core").len(), 16);
    assert_eq!(listed(own(), "shipped").len(), Rule::shipped().len());
    assert!(report(vec![], ["prove"]).unwrap_err().to_string().contains("no rule of its own"));
}

#[test]
fn a_refutation_gives_the_rules_line_and_a_replay() {
    let (wrong, line) = (rule!("add@wrong", xor), line!());
    for text in [&format!("at width 2    {}:{line}\n", file!()), "replay   cargo run -- eval --best"] {
        fails_with(text, || assert_sound_at([rule!("add@right", add), wrong.clone()], 1..=3));
    }
}

#[test]
fn typed_calls_give_the_reports_of_their_commands() {
    let (rules, setup) = ([rule!("add@wrong", xor), shipped("add")], Setup::at([2, 3]).unwrap());
    let command = |name| report(rules.to_vec(), [name, "-w", "2-3", "add@wrong", "add"]).unwrap();
    let [Stored::Prove(proved), Stored::Precision(measured), Stored::Compare(compared)] =
        ["prove", "precision", "compare"].map(command)
    else {
        panic!()
    };
    assert_eq!(proved.status(), Status::Fails);
    assert_eq!(soundbits::prove(&rules, &ProveOptions::default(), &setup).unwrap().results, proved.results);
    assert_eq!(soundbits::measure(&rules, &MeasureOptions::default(), &setup).unwrap().results, measured.results);
    let typed = soundbits::compare(rules.each_ref(), &CompareOptions::default(), &setup).unwrap();
    assert_eq!(typed.results, compared.results);
    let evaluated = soundbits::eval(&rules[0], "01 01", Some(&Cache::in_memory())).unwrap();
    assert_eq!(evaluated.excluded.as_deref(), Some("10"));
}

#[test]
fn a_report_has_a_row_for_each_width() -> Result<(), Error> {
    let report = soundbits::measure(&[shipped("mul@fast")], &MeasureOptions::default(), &Setup::at(1..=4)?)?;
    let missed: Vec<u64> = report.results.iter().map(|row| row.totals.missed_bits).collect();
    assert!(missed.len() == 4 && missed[0] == 0 && missed[3] > 0, "{missed:?}");
    Ok(())
}

#[test]
fn typed_calls_give_typed_errors() {
    let (add, setup) = (shipped("add"), Setup::at([64]).unwrap());
    let prove = |rules: &[Rule], setup: &Setup| soundbits::prove(rules, &ProveOptions::default(), setup);
    assert!(matches!(Setup::at([8, 129]), Err(Error::Width(129))));
    assert!(matches!(prove(&[], &setup), Err(Error::NoRule)));
    assert!(matches!(prove(&[add.clone(), add.clone()], &setup), Err(Error::Clash(_))));
    assert!(matches!(prove(&[shipped("bswap")], &Setup::at([8]).unwrap()), Err(Error::Absent { .. })));
    let every_case = MeasureOptions { exhaustive: true, ..MeasureOptions::default() };
    assert!(matches!(soundbits::measure(&[shipped("add")], &every_case, &setup), Err(Error::TooLarge(_))));
    let unlike = soundbits::compare([&add, &shipped("sub")], &CompareOptions::default(), &setup);
    assert!(matches!(unlike, Err(Error::Compare(_))));
    assert!(matches!(soundbits::eval(&add, "01 011", None), Err(Error::Operands(_))));
}

#[test]
fn only_a_proof_passes() {
    fn two_faced<W: Word>(a: KnownBits<W>, b: KnownBits<W>) -> KnownBits<W> {
        if size_of::<W::Witness>() == 0 { add(a, b) } else { nothing(a, b) }
    }
    fails_with("undecided", || assert_sound_at([rule!("add@two-faced", two_faced)], [4]));
    let black_box = Rule::black_box(&shipped("add").operation, "box", |it, _| add(it[0], it[1]));
    fails_with("tested", || assert_sound_at([shipped("xor"), black_box], [2]));
    fails_with("no rule", || assert_sound([]));
    fails_with("no width", || assert_sound_at([shipped("xor")], []));
    fails_with("not a width", || assert_sound_at([shipped("xor")], [8, 129]));
    fails_with("bswap@mine does not exist", || assert_sound_at([shipped("xor"), rule!("bswap@mine", bswap)], [8]));
}

#[test]
fn a_less_precise_rule_fails_with_operands() {
    assert_as_precise(shipped("add"), rule!("add@nothing", nothing), [2, 64]);
    fails_with("B knows something that A does not", || {
        assert_as_precise(rule!("add@nothing", nothing), shipped("add"), [2]);
    });
}

#[test]
fn an_operation_is_found_by_its_name_from_any_domain() {
    fn any<W: Word>(a: NonZero<W>, _: NonZero<W>) -> NonZero<W> {
        NonZero::any(a.width())
    }
    fn neg<W: Word>(a: KnownBits<W>) -> KnownBits<W> {
        add(!a, KnownBits::constant(a.min().one()))
    }
    let backward = rule!("demanded-bits/xor@mine", soundbits::transfer::demanded_bits::bitwise::xor);
    assert_sound_at([rule!("non-zero/xor", any), rule!("neg", neg), backward], [1, 5]);
    fails_with("unsound", || assert_sound_at([rule!("non-zero/xor", non_zero::bitwise::or)], [1]));
}

#[test]
fn a_bad_name_is_refused() {
    for name in ["", "add@", "add@a@b", "a/b/c", "add..nsw", "add@my rule", "add@*", "/add", "add@<b>"] {
        fails_with("is no name", || rule!(name, add));
    }
    for name in ["add", "known-bits/add.nuw.nsw", "mul@fast", "add@llvm"] {
        fails_with("is taken", || rule!(name, add));
    }
    fails_with("did you mean \"uadd-sat\"", || rule!("uadd_sat@mine", add));
    fails_with("takes 2 operands, and abs has 1", || rule!("abs@mine", add));
    fails_with("start its name with range/", || rule!("add@mine", range::add::add));
    fails_with("given the operation sub", || rule!("add@mine", add, shipped("sub").operation));
    fails_with("has an operation add", || operation!("add", Signature::BINARY, meaning::add::sub));
    fails_with("no variant", || operation!("plus@mine", Signature::BINARY, meaning::add::add));
    fails_with("takes 2 inputs", || operation!("plus", Signature::UNARY, meaning::add::add));
}

#[test]
fn one_name_stands_for_one_thing() {
    let twice = [rule!("add.nsw.nuw@mine", add), rule!("add.nuw.nsw@mine", nothing)];
    fails_with("two rules are called known-bits/add.nsw.nuw@mine, at cli/tests", || assert_sound(twice));
    let plus = || operation!("plus", Signature::BINARY, meaning::add::add);
    assert_sound_at([rule!("plus", add, plus()), rule!("plus@lazy", nothing, plus())], [2]);
    let minus = operation!("plus", Signature::BINARY, meaning::add::sub);
    let clash = [rule!("plus", add, plus()), rule!("plus@lazy", nothing, minus)];
    fails_with("two different operations are called plus", || assert_sound(clash));
    fails_with("two domains are called range", || rule!("range/abs@mine", std::convert::identity::<Lawless<_>>));
}

/// Upper bounds, under a name that is taken, and with a cover that covers too little.
struct LawlessDomain;
type Lawless<W> = Element<LawlessDomain, W>;

impl Domain for LawlessDomain {
    const NAME: &'static str = "range";
    const UNIT: &'static str = "bits";
    type Words<W: Word> = [W; 1];

    fn words<W: Word>(width: u32, word: impl FnMut(u32) -> W) -> [W; 1] {
        [width].map(word)
    }
    fn contains<W: Word>(element: Lawless<W>, value: W) -> W::Bool {
        value.ule(element.words[0])
    }
    fn is_as_precise<W: Word>(a: Lawless<W>, b: Lawless<W>) -> W::Bool {
        a.words[0].ule(b.words[0])
    }
    fn score(_: Lawless<Bits128>) -> u32 {
        0
    }
    fn cover(runs: &[Run]) -> Lawless<Bits128> {
        Lawless::from_words(runs[0].value.width(), [runs[0].value])
    }
    fn all(width: u32) -> impl Iterator<Item = Lawless<Bits128>> {
        KnownBits::any(width).members().map(move |most| Lawless::from_words(width, [most]))
    }
    fn parse(text: &str) -> Result<Lawless<Bits128>, impl std::fmt::Display> {
        KnownBits::<Bits128>::from_pattern(text).map(|most| Lawless::from_words(most.width(), [most.max()]))
    }
    fn write(element: Lawless<Bits128>, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(out, "{}", element.words[0])
    }
}

#[test]
fn a_domain_that_breaks_a_law_is_told_which() {
    fails_with("at width 1: the `cover` of 0, 1 is 0, which lacks one", assert_lawful::<LawlessDomain>);
}
