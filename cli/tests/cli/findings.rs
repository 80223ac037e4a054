//! What `analyze` gives a user who wants to file a simplification.

use serde_json::{Value, json};

use crate::harness::Sandbox;

const MODULE: &str = r#"
define i32 @checks(i32 noundef %0, i32 noundef %n, i8 %byte) !dbg !3 {
entry:
  %natural = lshr i8 %byte, 1
  %wide = sext i8 %natural to i32
  %other = mul i32 %wide, %n
  %inside = icmp ult i32 %0, %n
  br i1 %inside, label %body, label %done
body:
  %half = lshr i32 %0, 1
  %again = icmp ult i32 %half, %n, !dbg !4
  br i1 %again, label %test, label %done
test:
  %is_seven = icmp eq i32 %other, 7
  br i1 %is_seven, label %seven, label %done
seven:
  ret i32 %other
done:
  ret i32 0
}

!llvm.dbg.cu = !{!1}
!llvm.module.flags = !{!0}
!0 = !{i32 2, !"Debug Info Version", i32 3}
!1 = distinct !DICompileUnit(language: DW_LANG_C11, file: !2, emissionKind: LineTablesOnly)
!2 = !DIFile(filename: "checks.c", directory: "")
!3 = distinct !DISubprogram(name: "checks", file: !2, unit: !1, spFlags: DISPFlagDefinition, type: !DISubroutineType(types: !{}))
!4 = !DILocation(line: 12, scope: !3)
"#;

const OTHER: &str = "
define internal i8 @low(i8 %x) {
  %bits = and i8 %x, 3
  ret i8 %bits
}

define i8 @caller(i8 %x) {
  %got = call i8 @low(i8 %x)
  %same = and i8 %got, 7
  ret i8 %same
}
";

fn sandbox() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("m.ll", MODULE);
    sandbox.write("other.ll", OTHER);
    sandbox
}

fn listed<'a>(report: &'a Value, name: &str) -> &'a Value {
    report["functions"][0]["simplifications"].as_array().unwrap().iter().find(|it| it["name"] == name).unwrap()
}

#[test]
fn simplifications_are_ranked_and_have_their_lines() {
    let sandbox = sandbox();
    let report = sandbox.run("analyze m.ll --json -").exits(0).json();
    assert_eq!(["again", "wide"].map(|name| &listed(&report, name)["worth"]), [2, 0]);
    assert_eq!(listed(&report, "again")["source"], "checks.c:12");
    let at_use = ["kind", "replacement", "user"].map(|field| &listed(&report, "other")[field]);
    assert_eq!(json!(at_use), json!(["constant-at-use", "7", "the ret in %seven"]));
    let text = sandbox.run("analyze m.ll --summary").exits(0).shows("in @checks (checks.c:12)").stdout;
    assert!(text.find("%again can be true").unwrap() < text.find("%wide can be zext").unwrap());
}

#[test]
fn several_files_make_one_report() {
    let sandbox = sandbox();
    let text = sandbox.run("analyze m.ll other.ll --json all.json").exits(0).shows("in 3 functions");
    assert!(!text.shows("in @caller of other.ll").stdout.contains("define"));
    let report = sandbox.run("analyze other.ll m.ll --function caller --exact --json -").exits(0).json();
    assert_eq!(json!([report["other_files"], report["functions"][0]["file"]]), json!([["m.ll"], "other.ll"]));
    sandbox.run("report all.json").exits(0).shows("%same can be %got");
    sandbox.run("analyze m.ll other.ll --function absent").refuses("there is no function @absent");
    sandbox.run("analyze m.ll m.ll").refuses("m.ll is given twice");
    sandbox.run("analyze m.ll other.ll --explain %got").refuses("take one file");
}

#[test]
fn one_function_keeps_what_the_others_show() {
    let sandbox = sandbox();
    sandbox.run("analyze other.ll --function caller").exits(0).shows("%same can be %got");
    sandbox.run("analyze other.ll --explain %same").exits(0).shows("what the callee returns");
}

#[test]
fn an_example_has_just_what_the_simplification_needs() {
    let sandbox = sandbox();
    let example = sandbox.run("analyze m.ll --example %again").exits(0).shows("ret i1 true");
    let example = example.shows("define i1 @src(i32 noundef %.0, i32 noundef %n)").shows("@llvm.assume(i1 %inside)");
    assert!(!example.stdout.contains("%other") && !example.stdout.contains('!'), "{}", example.stdout);
    sandbox.write("example.ll", example.stdout);
    sandbox.run("analyze example.ll --function src").exits(0).shows("%again can be true");
    sandbox.run("analyze m.ll --example body").exits(0).shows("ret i1 true");
    sandbox.run("analyze m.ll --example %other").exits(0).shows("ret i32 7");
    sandbox.run("analyze m.ll --example %wide").exits(0).shows("zext i8 %natural to i32");
    sandbox.run("analyze m.ll --example %half").refuses("no simplification is listed under %half");
}

#[test]
fn an_explanation_fits_on_a_screen() {
    let sandbox = Sandbox::new();
    let sums = String::from_iter((1..60).map(|at| format!("  %v{at} = add i64 %v{}, {at}\n", at - 1)));
    sandbox.write("long.ll", format!("define i64 @f(i64 %x) {{\n  %v0 = and i64 %x, 3\n{sums}  ret i64 %v59\n}}"));
    let lines =
        |option| sandbox.run(&format!("analyze long.ll --explain %v59 {option}")).exits(0).stdout.lines().count();
    assert!((20..=41).contains(&lines("")) && lines("--lines 200") > 60);
}
