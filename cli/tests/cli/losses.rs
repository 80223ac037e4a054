//! `compare` as a gate: `--fail-on-loss` and `--against`.

use crate::harness::{Sandbox, run};

#[test]
fn a_loss_fails_only_where_that_is_asked_for() {
    run("compare mul@fast mul --widths 3").exits(0);
    run("compare mul mul@fast --widths 3 --fail-on-loss").exits(0);
    let sandbox = Sandbox::new();
    let lost = sandbox.run("compare mul@fast mul --widths 2-3 --fail-on-loss --json lost").exits(1);
    lost.shows("fell: known-bits/mul@fast knows less than known-bits/mul on some input, at width 3");
    for format in ["--annotations", "--junit -", "--markdown -", "--html -"] {
        sandbox.run(&format!("report lost {format}")).exits(1).shows("precision fell at width 3").shows("A gives");
    }
}

#[test]
fn samples_alone_do_not_pass() {
    let compare = |width| run(&format!("compare and and --widths {width} --budget 0 --samples 9 --fail-on-loss"));
    compare(3).exits(0);
    compare(16).exits(3).shows("at width 16 was checked on sampled cases only: no proof was asked for");
}

/// A rule for `xor` that knows nothing of `x ^ 1000` if it is `WORSE`.
const SOURCE: &str = "
typedef struct { WORD value, mask; } Bits;
Bits f(Bits a, Bits b) {
    WORD mask = a.mask | b.mask;
#ifdef WORSE
    if (b.mask == 0 && b.value == 1000) mask = -1;
#endif
    return (Bits){(a.value ^ b.value) & ~mask, mask};
}";

#[test]
fn a_build_is_checked_against_an_earlier_one() {
    let sandbox = Sandbox::new();
    if sandbox.shell("command -v clang-22").stdout.is_empty() {
        return println!("skipped, as clang-22 is not installed");
    }
    sandbox.write("f.c", SOURCE);
    for (file, word, flags) in [("good", "INT64", ""), ("worse", "INT64", "-DWORSE"), ("narrow", "INT32", "")] {
        let compile = "clang-22 --target=x86_64-linux-gnu -O1 -g -S -emit-llvm f.c";
        sandbox.shell(&format!("{compile} -DWORD=__U{word}_TYPE__ {flags} -o {file}.ll")).exits(0);
    }
    let compare = |files: &str| sandbox.run(&format!("compare --function f --as xor --layout value-mask --ir {files}"));
    compare("good.ll --against good.ll").exits(0).shows("A is never worse than B: proved at width 64");
    compare("good.ll --against worse.ll").exits(0);
    let report = compare("worse.ll --against good.ll --json -").exits(1).json();
    let earlier = &report["results"][0]["second"];
    assert_eq!(earlier["rule"], "known-bits/xor@f.old");
    assert_eq!(earlier["smallest_win"]["operands"][1], format!("{:064b}", 1000));
    let [replay, result] = ["replay", "result"].map(|field| earlier["smallest_win"][field].as_str().unwrap());
    assert_eq!(sandbox.shell(replay).exits(0).stdout, format!("{result} {result}\n"));

    compare("good.ll --against narrow.ll").refuses("the two builds take different operands");
    compare("good.ll --against absent.ll").refuses("absent.ll");
    compare("good.ll --against worse.ll --json worse.ll").refuses("would replace worse.ll");
    compare("good.ll --against worse.ll xor").refuses("--against needs --project, or else --ir");
}

#[test]
fn two_builds_take_their_arbitrary_values_apart() {
    let sandbox = Sandbox::new();
    let body = "%any = freeze i16 poison \n %both = or i16 %am, %bm \n %mask = or i16 %both, %any";
    let result = "%sum = xor i16 %av, %bv \n %known = xor i16 %mask, -1 \n %value = and i16 %sum, %known
        %half = insertvalue {i16, i16} poison, i16 %value, 0 \n %whole = insertvalue {i16, i16} %half, i16 %mask, 1";
    let header = "define {i16, i16} @f(i16 %av, i16 %am, i16 %bv, i16 %bm)";
    sandbox.write("f.ll", format!("{header} {{\n{body}\n{result}\n ret {{i16, i16}} %whole\n}}"));
    sandbox.run("compare --function f --as xor --layout value-mask --ir f.ll --against f.ll --samples 9").exits(3);
}

/// `and` at four bits. Where `%c` holds, it gives the `{value, mask}` of `odd`.
fn and_unless(condition: &str, odd: &str) -> String {
    format!(
        "define {{i4, i4}} @f(i4 %av, i4 %am, i4 %bv, i4 %bm) {{
          %v = and i4 %av, %bv
          %x = or i4 %av, %am
          %y = or i4 %bv, %bm
          %most = and i4 %x, %y
          %m = xor i4 %most, %v
          {condition}
          %half = insertvalue {{i4, i4}} poison, i4 %v, 0
          %exact = insertvalue {{i4, i4}} %half, i4 %m, 1
          %r = select i1 %c, {{i4, i4}} {odd}, {{i4, i4}} %exact
          ret {{i4, i4}} %r
        }}"
    )
}

#[test]
fn a_sweep_passes_no_program_that_it_cannot_see_whole() {
    let (sandbox, any) = (Sandbox::new(), "{i4 0, i4 -1}");
    sandbox.write("exact.ll", and_unless("%c = add i1 0, 0", any));
    sandbox.write("vague.ll", and_unless("%c = freeze i1 poison", any));
    sandbox.write("wrong.ll", and_unless("%c = freeze i1 poison", "{i4 0, i4 0}"));
    let import = |command: &str, rest: &str| sandbox.run(&format!("{command} --layout value-mask --function f {rest}"));
    import("compare", "--as and --ir exact.ll --against vague.ll").exits(0);
    import("compare", "--as and --ir vague.ll --against exact.ll").exits(3).shows("arbitrary value");
    import("compare", "--as and --ir wrong.ll --against exact.ll").exits(1);
    import("precision", "--as and --ir wrong.ll").exits(1);

    // It divides by zero only where the operation does too.
    let divides = "%q = udiv i4 1, %y\n%c = icmp ule i4 %q, 1";
    sandbox.write("crashes.ll", and_unless(divides, any));
    import("compare", "--as udiv --ir crashes.ll --against crashes.ll").exits(1).shows("undefined behaviour");
    import("precision", "--as udiv --ir crashes.ll").exits(1).shows("undefined behaviour");
}
