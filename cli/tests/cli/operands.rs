//! Operands from a table of synth-xfer or from a plain list.

use crate::harness::{Sandbox, column};

const TABLE: &str = "# ---\n# domain: KnownBits\n# op: Mul\n# ---\nbw\targ_0\targ_1\tideal\tcount\n\
    8\t0000??00\t01111111\t??????00\t3\n8\t0000001?\t00000011\t0000????\t40\n8\t(bottom)\t00000011\t(bottom)\t9\n";

fn measured(text: &str, rule: &str) -> serde_json::Value {
    let sandbox = Sandbox::new();
    sandbox.write("cases", text);
    sandbox.run(&format!("precision {rule} --harvest cases --json -")).exits(0).json()
}

#[test]
fn a_row_of_a_table_weighs_as_much_as_its_count() {
    let report = measured(TABLE, "mul");
    assert_eq!((column(&report, "cases"), column(&report, "best_bits")), (vec![43.into()], vec![166.into()]));
}

#[test]
fn a_table_as_a_spreadsheet_saves_it_gives_the_same() {
    let saved = format!("\u{feff}{}", TABLE.replace('\n', "\r\n").replace("bw", "\"BW\""));
    assert_eq!(measured(&saved, "mul")["results"], measured(TABLE, "mul")["results"]);
}

#[test]
fn intervals_serve_ranges_and_intervals() {
    let table = "# domain: SConstRange\n# op: Mods\nbw\targ_0\targ_1\n8\t[-20, 5]\t[3, 3]\n";
    for (rule, best) in [("range/srem", "254..2:i8"), ("signed-range/srem", "-2..2:i8")] {
        let sandbox = Sandbox::new();
        sandbox.write("cases", table);
        sandbox.run(&format!("precision {rule} --harvest cases --each-case --csv -")).exits(0).shows(best);
    }
}

#[test]
fn a_list_serves_each_selected_rule() {
    let report = measured("# two cases\n0000xx00 01111111\n\n0000xx00 01111111\n001x 0011\n", "add mul");
    assert_eq!(column(&report, "cases"), [1, 2, 1, 2]);
}

#[test]
fn the_most_frequent_loss_comes_first() {
    let table = "# domain: KnownBits\n# op: Mul\nbw\targ_0\targ_1\tcount\n\
        8\t0000??00\t01111111\t2\n8\t000000?1\t00000111\t5\n8\t00000?11\t00011101\t90\n";
    let report = measured(table, "mul@fast");
    let counts = report["results"][0]["frequent"].as_array().unwrap().iter().map(|it| it["count"].as_u64().unwrap());
    let counts = Vec::from_iter(counts);
    assert!(counts.len() > 1 && counts.is_sorted_by(|a, b| a >= b), "{counts:?}");
}

#[test]
fn a_damaged_table_is_refused_at_its_line() {
    let sandbox = Sandbox::new();
    for (from, to, cause) in [
        ("0000001?", "000001?", "line 7"),
        ("\t40", "\t-4", "\"-4\" is no count"),
        ("8\t0000001?", "#REF!\t0000001?", "\"#REF!\" is no count or width"),
        ("\t", ",", "with tabs between the cells"),
        ("\t40", "", "it has 4 cells"),
        ("# op: Mul\n", "", "# op:"),
        ("Mul", "Frobnicate", "no rule for the operation"),
        ("arg_1", "arg_2", "no column arg_1"),
    ] {
        sandbox.write("cases", TABLE.replace(from, to));
        sandbox.run("precision mul --harvest cases").refuses(cause);
    }
}
