//! What the HTML page says. `make test-tools` checks how a browser shows it.

use serde_json::json;
use soundbits_reports::Format;

use crate::formats::{COMPARISONS, MEASUREMENTS, PROOFS, render, with_results};
use crate::harness::Sandbox;

#[test]
fn neighbouring_verdicts_share_an_element() {
    let verdict = |width| if width < 33 { "proved" } else { "refuted" };
    let results = (1..=64).map(|width| json!({"rule": "a/b", "width": width, "verdict": verdict(width)}));
    let page = render(Format::Html, &[&with_results(PROOFS, results)]);
    assert!(page.contains(r#"<i class="proved" style="flex:32"></i><i class="refuted" style="flex:32"></i>"#));
}

#[test]
fn one_refuted_pair_refutes_a_casts_width() {
    let result = |(from, verdict)| json!({"rule": "a/zext", "width": 3, "from_width": from, "verdict": verdict});
    let page = render(Format::Html, &[&with_results(PROOFS, [(1, "proved"), (2, "refuted")].map(result))]);
    assert!(page.contains(r#"<code>a/zext</code><div class="strip"><i class="refuted""#), "{page}");
    assert!(
        page.contains(r#"data-from="1"><i style="flex:2"></i><i class="proved""#)
            && page.contains(r#"data-from="2"><i style="flex:2"></i><i class="refuted""#)
    );
}

#[test]
fn each_kind_of_evidence_has_its_own_marks() {
    let marks = |method: &str, unsettled: u32| {
        let mut result = json!({"rule": "a/b", "width": 9, "method": method, "cases": 10, "exact_cases": 5,
            "best_bits": 9, "missed_bits": 5, "unsettled_bits": unsettled});
        if method == "sampled" {
            result["missed_per_case"] = json!({"low": 0.1, "high": 0.9});
        }
        let page = render(Format::Html, &[&with_results(MEASUREMENTS, [result])]);
        let chart = page.split(r#"<svg class="chart""#).nth(1).unwrap().split("</svg>").next().unwrap();
        ["mark", "mark sampled", "band", "unsettled"].map(|class| chart.contains(&format!("\"{class} s0\"")))
    };
    assert_eq!(marks("exhaustive", 0), [true, false, false, false]);
    assert_eq!(marks("sampled", 0), [false, true, true, false]);
    assert_eq!(marks("sampled", 3), [false, true, true, true]);
}

#[test]
fn a_precision_report_is_enough_for_costs_and_worst_cases() {
    let sandbox = Sandbox::new();
    let page = sandbox.run("precision mul mul@fast and --widths 2-4 --html -").exits(0);
    page.shows("nanoseconds per call (log scale)").shows("at width 4").shows("<mark>").shows("Nothing missed");
}

#[test]
fn any_mix_of_reports_makes_one_page() {
    let listing = include_str!("../../../reports/tests/v1/list.json");
    let page = render(Format::Html, &[PROOFS, MEASUREMENTS, COMPARISONS, listing]);
    for section in ["problems", "verdicts", "width", "cost", "worst", "comparisons", "others", "runs"] {
        assert!(page.contains(&format!("id=\"{section}\"")) && page.contains(&format!("\"#{section}\"")), "{section}");
    }
    assert!(page.contains("or@toy (peer, UNSOUND)"));
}
