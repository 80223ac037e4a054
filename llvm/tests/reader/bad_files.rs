//! Files that are not valid IR, or only just.

use soundbits_llvm::read_bytes;

use super::read;

const TEXT: &str = "; a comment\ndefine i8 @f(i8 %a) {\n  %r = and i8 %a, 3\n  ret i8 %r\n}\n";
const BITCODE: &[u8] = include_bytes!("square-bit1.bc");
const DEBUG_VERSION: &str = "!llvm.module.flags = !{!0}\n!0 = !{i32 2, !\"Debug Info Version\", i32 3}";

#[track_caller]
fn refuses(bytes: impl AsRef<[u8]>, start: &str) {
    let error = read_bytes("bad", bytes.as_ref()).unwrap_err().to_string();
    assert!(error.starts_with(start) && error.len() < 1000, "{error}");
}

#[test]
fn an_error_gives_the_file_the_place_and_the_cause() {
    refuses(TEXT.replace("and", "nand"), "bad:3:8: expected instruction opcode\n    %r = nand i8 %a, 3\n         ^\n");
    refuses(&TEXT[..TEXT.len() - 2], "bad:5:1: found end of file");
    refuses("target datalayout = \"p:0:0\"", "bad:1:21: pointer size");
    refuses(format!("define {}", "x".repeat(100_000)), "bad:1:8: expected type");
    refuses(&BITCODE[..600], "bad: in 600 bytes of bitcode: ");
}

#[test]
fn a_file_with_no_ir_is_no_module() {
    for text in ["", " \r\n", "; ModuleID = 'cut", "\0\0\0", "\u{feff}"] {
        refuses(text, "bad: it holds no IR");
    }
    assert!(read("source_filename = \"empty.c\"").functions.is_empty());
}

#[test]
fn utf_16_is_refused_by_name() {
    for order in [u16::to_le_bytes, u16::to_be_bytes] {
        let saved = Vec::from_iter(format!("\u{feff}{TEXT}").encode_utf16().flat_map(order));
        refuses(saved, "bad: it is in UTF-16");
    }
}

#[test]
fn the_verifier_runs_with_or_without_debug_information() {
    let circular = TEXT.replace("i8 %a, 3", "i8 %r, 3");
    for text in [format!("{circular}{DEBUG_VERSION}"), circular] {
        refuses(text, "bad:3: invalid IR in @f: Only PHI nodes may reference their own value");
    }
}

#[test]
fn broken_debug_information_is_dropped() {
    let text = format!("define void @f() !dbg !1 {{ ret void }}\n{DEBUG_VERSION}\n!1 = !{{}}");
    assert_eq!(read(&text).functions.len(), 1);
}

#[test]
fn line_ends_and_a_byte_order_mark_change_nothing() {
    let saved = format!("\u{feff}{}", TEXT.replace('\n', "\r\n").replace("  ", "\t"));
    assert_eq!(format!("{:?}", read(&saved)), format!("{:?}", read(TEXT)));
}

#[test]
fn corrupt_bitcode_never_ends_this_process() {
    assert_eq!(read_bytes("good", BITCODE).unwrap().functions[0].name, "square_bit1");
    let is_refused = |&place: &usize| {
        let mut bytes = BITCODE.to_vec();
        bytes[place] ^= 1 << (place % 8);
        read_bytes("bad", &bytes).is_err()
    };
    assert!((0..BITCODE.len()).step_by(7).filter(is_refused).count() > 10);
}

#[cfg(target_os = "linux")]
#[test]
fn a_few_words_cannot_take_all_the_memory() {
    refuses("@g = global <2000000000 x i32> splat (i32 1)", "bad: it is corrupt, or asks for more than the 1024 MiB");
}

#[test]
fn nesting_is_read_up_to_its_limit() {
    let nested = |depth| {
        let expression = "sub (i64 ".repeat(depth) + "ptrtoint (ptr @f to i64)" + &", i64 1)".repeat(depth);
        format!("; {}\ndefine i64 @f() {{ ret i64 {expression} }}", "(".repeat(20_000))
    };
    assert!(read(&nested(9998)).functions[0].values.len() > 9998);
    refuses(nested(9999), "bad:2:90027: brackets are nested more than 10000 deep");
}

#[test]
fn a_source_or_an_object_is_told_how_to_become_ir() {
    for (name, bytes, advice) in [
        (
            "rules.c",
            &b"int f(void) { return 0; }"[..],
            "it is C or C++, and not LLVM IR. Make IR from the source with `clang",
        ),
        ("rules.rs", b"fn f() {}", "`rustc"),
        ("rules", b"\x7fELF\x02\x01", "it is machine code"),
    ] {
        assert!(read_bytes(name, bytes).unwrap_err().to_string().contains(advice), "{name}");
    }
    refuses("target triple = \"abacus-linux\"", "bad: LLVM does not know the target abacus-linux");
}
