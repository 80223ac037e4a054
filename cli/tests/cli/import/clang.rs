//! What clang makes of a source, for many targets and at each level. `make test-tools` runs these.

use super::{CHECKED, SOURCES, check, clang_command};
use crate::harness::{Sandbox, column};

/// Between them they pass a pair packed, widened, split, in an array, by value in memory and behind a pointer.
const TARGETS: [&str; 9] = [
    "x86_64-linux-gnu",
    "i386-linux-gnu",
    "x86_64-windows-msvc",
    "aarch64-linux-gnu",
    "armv7-linux-gnueabihf",
    "riscv64-linux-gnu",
    "loongarch64-linux-gnu",
    "wasm32",
    "bpfel",
];

/// Compiles `NAME.c` to `t.ll`.
fn clang(sandbox: &Sandbox, name: &str, options: &str) {
    let clang = clang_command();
    sandbox.shell(&format!("{clang} -ffreestanding {options} -S -emit-llvm {SOURCES}/{name}.c -o t.ll")).exits(0);
}

#[test]
#[ignore = "needs clang"]
fn a_wrong_rule_is_refuted_at_its_own_width_or_refused_whatever_its_struct() {
    let sandbox = Sandbox::new();
    let builds = ["-O0", "-O2", "-O0 -x c++", "-O2 -x c++", CHECKED];
    // Each target gets three builds, so that each build meets several.
    for (at, target) in TARGETS.iter().flat_map(|target| [target; 3]).enumerate() {
        clang(&sandbox, "shapes", &format!("--target={target} -g {}", builds[at % builds.len()]));
        let call = |function: &str| format!("--ir t.ll --layout zero-one --function {function}");
        for width in [8, 16, 32, 64] {
            for (name, code) in [("wrong", 1), ("right", 0)] {
                let run = sandbox.run(&format!("prove --json - {}", call(&format!("{name}_pair{width} --as and"))));
                assert_eq!(column(&run.exits(code).json(), "width"), [width], "{target}");
            }
        }
        for (function, outcome) in [
            ("wrong_third_field --as and", "refused: has 3 fields"),
            ("wrong_wide_third_field --as and", "refused: has 3 fields"),
            ("wrong_padded --as and", "refused: has padding"),
            ("wrong_unequal --as and", "refused: fields of two widths"),
            ("wrong_bit_fields --as and", "refused: a bit-field"),
            ("integers --as and", "refused: it returns an integer of 64 bits"),
            ("equal --as icmp-eq", "proved"),
            ("narrow --as trunc", "proved"),
            ("widen --as zext", "proved"),
        ] {
            check(&sandbox, &call(function), outcome);
        }
    }
}

#[test]
#[ignore = "needs clang"]
fn ordinary_cpp_is_proved_and_what_could_be_misread_is_refused() {
    let (sandbox, clang) = (Sandbox::new(), clang_command());
    let call = |function: &str| format!("--ir t.ll --layout value-mask --function {function}");
    for (options, fitted) in [("-O0", "proved"), (CHECKED, "proved"), ("-O2", "refused: fitted it to its callers")] {
        let options = format!("-std=c++17 -g -fstandalone-debug -Wno-ignored-attributes {options}");
        sandbox.shell(&format!("{clang} {options} -S -emit-llvm {SOURCES}/library.cpp -o t.ll")).exits(0);
        for function in ["after_a_deep_type", "by_reference", "aligned", "pair", "halves", "folded", "kept"] {
            check(&sandbox, &call(&format!("{function} --as xor")), "proved");
        }
        for (function, outcome) in [
            ("tuple --as xor", "refused: are not declared in one struct"),
            ("extended --as xor", "refused: are not declared in one struct"),
            ("extended --as xor --signature 'pair16, pair16 -> pair16'", "proved"),
            ("own_convention --as shl", fitted),
            ("unmarked --as xor", fitted),
        ] {
            check(&sandbox, &call(function), outcome);
        }
    }
    let bits = "Bits {value: .ones, mask: .unknown} of i16";
    let run = sandbox.run(&format!("prove {}", call("aligned --as xor"))).shows("is from t.ll: aligned at ");
    run.shows(&format!("library.cpp:35, called as (&{bits}, {bits}) -> {bits}"));
}

#[test]
#[ignore = "needs clang"]
fn without_debug_information_the_types_must_be_stated() {
    let sandbox = Sandbox::new();
    for options in ["-O2 -fno-ident", "-O0 -gline-tables-only"] {
        clang(&sandbox, "shapes", &format!("--target=riscv64-linux-gnu {options}"));
        for (function, outcome) in [
            ("wrong_wide_third_field", "refused: Compile it with -g"),
            ("wrong_pair16", "refused: Compile it with -g"),
            ("wrong_pair16 --signature 'pair16, pair16 -> pair16'", "ill-formed"),
            ("right_pair16 --signature '&pair16, pair16 -> pair16'", "proved"),
            ("wrong_pair16 --signature 'pair64, pair64 -> pair64'", "refused: in the IR it is (i64, i64) -> i64"),
        ] {
            check(&sandbox, &format!("--ir t.ll --layout zero-one --as and --function {function}"), outcome);
        }
    }
    clang(&sandbox, "shapes", "--target=riscv64-linux-gnu -O2 -g");
    let call = "--ir t.ll --layout zero-one --as and --function wrong_pair16 --signature 'pair32, pair32 -> pair32'";
    check(&sandbox, call, "refused: the debug information says pair16, pair16 -> pair16");
}

#[test]
#[ignore = "needs clang"]
fn the_recommended_build_shows_what_others_hide() {
    let sandbox = Sandbox::new();
    let call = |function: &str| format!("--ir t.ll --layout value-mask --as xor --function {function}");
    clang(&sandbox, "undefined", &format!("--target=x86_64-linux-gnu -g {CHECKED}"));
    sandbox.run(&format!("prove {}", call("defined"))).exits(0).shows("with its lifetimes and its sanitizers' traps");
    for (function, outcome) in [
        ("after_its_block", "poison"),
        ("from_an_earlier_round", "uninitialised"),
        ("unused_overflow", "undefined behaviour: a sanitizer's check fails"),
        ("shift_into_the_sign", "undefined behaviour: a sanitizer's check fails"),
        ("neither_true_nor_false", "undefined behaviour: a sanitizer's check fails"),
        ("restricted_twice", "undefined behaviour: `noalias`"),
        ("through_another_type", "undefined behaviour: two types"),
    ] {
        check(&sandbox, &call(function), outcome);
    }
    clang(&sandbox, "undefined", "--target=x86_64-linux-gnu -g -O0");
    sandbox.run(&format!("prove {}", call("after_its_block"))).exits(0).shows("It has no lifetimes and no sanitizer's");
}
