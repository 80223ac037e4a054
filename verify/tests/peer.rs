//! Loads a small C library, whole and with one fault at a time.

use std::path::Path;
use std::process::Command;

use soundbits_domain::Bits128;
use soundbits_kernel::Cache;
use soundbits_transfer::Shape;
use soundbits_verify::peer::{Peer, PeerError, Problem};
use soundbits_verify::prove::{self, Verdict};
use soundbits_verify::{Known, Rule};

fn tiny(definitions: &[&str]) -> Result<Peer, PeerError> {
    let folder = tempfile::tempdir().unwrap();
    let library = folder.path().join("libtiny.so");
    let mut compiler = Command::new(std::env::var_os("CC").unwrap_or("cc".into()));
    compiler.current_dir(env!("CARGO_MANIFEST_DIR")).args(["-shared", "-fPIC", "-I../peers", "tests/peers/tiny.c"]);
    compiler.args(definitions.iter().map(|definition| format!("-D{definition}"))).arg("-o").arg(&library);
    assert!(compiler.status().expect("a C compiler").success());
    Peer::load(&library, &Rule::shipped())
}

fn known(pattern: &str) -> Known {
    pattern.parse().unwrap()
}

fn cast(from: u32, width: u32) -> Shape {
    Shape { width, from_width: Some(from) }
}

#[test]
fn a_peer_supplies_named_rules() {
    let peer = tiny(&[]).unwrap();
    assert_eq!((peer.name.as_str(), peer.version.as_str()), ("tiny", "tiny 1.0"));
    let [and, zext] = &peer.rules[..] else { panic!("two rules") };
    assert_eq!([&and.name, &zext.name], ["known-bits/and@tiny", "known-bits/zext@tiny"]);
    assert_eq!(and.apply(&[known("01?1"), known("?1?0")], Shape::of(4)), known("01?0"));
    assert_eq!(zext.apply(&[known("1?")], cast(2, 5)), known("0001?"));
    assert_eq!(peer.check(), Ok(()));
}

#[test]
fn a_peer_has_rules_above_64_bits_if_it_says_so() {
    let has_them = |definitions: &[&str]| tiny(definitions).unwrap().rules[0].allows(Shape::of(65));
    let wide = "ON_WIDE=keep_zeros";
    // The first version of the interface ends before that member.
    assert_eq!([&[][..], &[wide], &[wide, "ABI=1"]].map(has_them), [false, true, false]);

    let operand = Known::<Bits128>::from_pattern(&"0?".repeat(33)).unwrap();
    assert_eq!(tiny(&[wide]).unwrap().rules[0].apply(&[operand; 2], Shape::of(66)), operand);
    let too_wide = tiny(&[wide, "EXCESS=2"]).unwrap();
    assert!(too_wide.rules[0].apply(&[operand; 2], Shape::of(66)).is_empty());
    assert!(matches!(too_wide.check().unwrap_err().problem, Problem::WideWord { .. }));
}

#[test]
fn a_peer_of_the_first_interface_gives_the_same_results() {
    let and = &tiny(&["ABI=1"]).unwrap().rules[0];
    assert_eq!(and.apply(&[known("01?1"), known("?1?0")], Shape::of(4)), known("01?0"));
}

const RANGE_ZEXT: [&str; 2] = [r#"SECOND="range/zext",NULL"#, "ON_WORDS=extend_range"];

#[test]
fn a_peer_supplies_rules_of_other_domains_as_words() {
    let zext = &tiny(&RANGE_ZEXT).unwrap().rules[1];
    assert_eq!(zext.name, "range/zext@tiny");
    for (operand, expected) in [("3..7:i4", "3..7:i8"), ("7..3:i4", "0..15:i8"), ("empty:i4", "empty")] {
        let operand = zext.operands[0].parse(operand).unwrap();
        assert_eq!(zext.apply(&[operand], cast(4, 8)).to_string(), expected);
    }
}

#[test]
fn a_word_that_is_too_wide_is_refused() {
    let message = tiny(&[RANGE_ZEXT[0], RANGE_ZEXT[1], "EXCESS=2"]).err().unwrap().to_string();
    assert!(
        message.contains(r#"gave [0, 0, 2] for range/zext on ["empty"], and the result's words have [2, 2, 1] bits"#),
        "{message}"
    );
}

#[test]
fn a_peer_never_sees_an_empty_operand() {
    let and = &tiny(&[]).unwrap().rules[0];
    assert_eq!(and.apply(&[Known::empty(2), known("10")], Shape::of(2)), known("?0"));
}

#[test]
fn a_peer_is_tested_or_refuted_but_never_proved() {
    let peer = tiny(&[r#"SECOND="or",both"#]).unwrap();
    let findings = prove::prove(&peer.rules, &[64], Cache::in_memory(), &prove::Options::default(), &|_| ()).unwrap();
    assert!(matches!(findings[0].verdict, Verdict::Tested(1..)), "{findings:?}");
    assert!(matches!(findings[1].verdict, Verdict::Refuted(_)), "{findings:?}");
}

#[test]
fn a_bad_library_is_refused_with_the_cause() {
    for (definition, cause) in [
        ("soundbits_get_peer=other", "does not export soundbits_get_peer"),
        ("PEER=NULL", "gives no description"),
        ("ABI=7", "was built for version 7 of the peer interface, and this program has 1 to 2"),
        ("NAME=NULL", "gives no name"),
        (r#"NAME="""#, r#"has the name "": use a small letter"#),
        (r#"NAME="a@b""#, r#"has the name "a@b": use a small letter"#),
        (r#"NAME="fast""#, r#"has the name "fast", which another variant has already"#),
        ("VERSION=NULL", "gives no version"),
        (r#"VERSION="1\n2""#, r#"has the version "1\n2": use one line"#),
        ("COUNT=0", "gives no rules"),
        ("SECOND=NULL,both", "gives no operation for one of its rules"),
        (r#"SECOND="nand",both"#, r#"has a rule for "nand", which is not an operation"#),
        (r#"SECOND="and",both"#, "has two rules for and"),
        (r#"SECOND="or",NULL"#, "has no function in its rule for or"),
        ("ON_WORDS=extend_range", "has two functions in its rule for zext"),
        (r#"SECOND="range/and",both"#, "has apply in its rule for range/and, which is not on known bits"),
        (r#"SECOND="rang/and",both"#, r#"has a rule for "rang/and", which is not an operation"#),
        ("UNMASKED_AT=2", r#"set bits above the 2-bit result of zext on ["?"]: zeros 0xfffffffffffffffe, ones 0x0"#),
    ] {
        let message = tiny(&[definition]).err().unwrap_or_else(|| panic!("{definition} loaded")).to_string();
        assert!(message.contains(&format!("libtiny.so {cause}")), "{definition}: {message}");
    }
}

#[test]
fn a_file_that_is_no_library_is_refused() {
    // The last is a library on the system's search path, but not in this folder.
    for path in ["no/such/library.so", "Cargo.toml", "libc.so.6"] {
        let error = Peer::load(Path::new(path), &Rule::known_bits()).err().unwrap();
        assert!(matches!(error.problem, Problem::Unloadable(_)), "{error}");
    }
}

#[test]
fn a_later_result_above_its_width_is_empty_and_is_reported() {
    let peer = tiny(&["UNMASKED_AT=40"]).unwrap();
    assert!(peer.rules[1].apply(&[known("1?")], cast(2, 40)).is_empty());
    let problem = peer.check().unwrap_err().problem;
    assert!(matches!(problem, Problem::AboveWidth { operation: "zext", width: 40, .. }), "{problem}");
}
