//! A rule without a variant is the most precise one.

mod dominance;

use soundbits_verify::Rule;

#[test]
fn each_default_rule_knows_all_that_its_fast_variant_does() {
    let rules = Rule::known_bits();
    let default = |name: &str| rules.iter().find(|rule| rule.name == name).expect("a variant has a default");
    let pairs: Vec<_> =
        rules.iter().filter_map(|fast| Some([default(fast.name.strip_suffix("@fast")?), fast])).collect();
    dominance::assert_never_worse(&pairs, 200);
}
