//! The tables list every rule. One that is missing from them would never be proved.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use itertools::Itertools;
use soundbits_verify::Rule;

#[test]
fn every_public_function_in_a_folder_of_rules_is_registered() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap();
    let locations = Rule::shipped().into_iter().map(|rule| rule.location.expect(&rule.name));
    let listed = BTreeSet::from_iter(locations.map(|it| (root.join(it.file), it.line)));
    let folders = BTreeSet::from_iter(listed.iter().map(|(file, _)| file.parent().unwrap()));
    let mut strays = Vec::new();
    for file in folders.into_iter().flat_map(|folder| fs::read_dir(folder).unwrap()).map(|it| it.unwrap().path()) {
        let text =
            if file.is_file() && !file.ends_with("mod.rs") { fs::read_to_string(&file).unwrap() } else { continue };
        let headers = (1..).zip(text.lines()).filter(|(_, line)| line.starts_with("pub fn "));
        strays.extend(headers.map(|(line, _)| (file.clone(), line)).filter(|place| !listed.contains(place)));
    }
    assert!(strays.is_empty(), "written but not registered: {strays:#?}");
}

#[test]
fn no_name_repeats_and_each_past_bug_is_a_variant() {
    let rules = [Rule::shipped(), Rule::known_wrong()].concat();
    assert_eq!(rules.iter().map(|rule| &rule.name).duplicates().next(), None);
    assert!(rules.iter().all(|rule| !rule.is_known_wrong || rule.name.contains('@')));
}
