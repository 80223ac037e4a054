//! A first manifest, guessed from a project's sources.

use std::fmt::Write;
use std::path::Path;

use itertools::Itertools;
use regex::Regex;
use soundbits_transfer::{Family, Opcode, Signature};

use super::language::Language;

/// For a kind of fact, pairs of words that its two fields' names often have.
const USUAL_NAMES: [(&str, [&str; 2]); 9] = [
    ("value-mask", ["value", "mask"]),
    ("zero-one", ["zero", "one"]),
    ("must-may", ["must", "may"]),
    ("base-size", ["base", "size"]),
    ("bounds", ["min", "max"]),
    ("bounds", ["lo", "hi"]),
    ("bounds", ["low", "high"]),
    ("bounds", ["lower", "upper"]),
    ("bounds", ["least", "greatest"]),
];

/// A member's name, whether it is signed, and its width.
type Member = (String, bool, u32);

/// For a project of this `name`, from the path and the text of each source, and the text of the `headers` beside them. It
/// says which of its lines are guesses.
///
/// # Errors
/// If the sources are of no language that a project can have.
pub fn first_manifest(name: &str, sources: &[(String, String)], headers: &[String]) -> Result<String, String> {
    let language = sources.first().and_then(|(path, _)| Language::of(Path::new(path)));
    let language = language.ok_or("there is no source in C, C++ or Rust: name one")?;
    let comments = pattern(r"(?s)/\*.*?\*/|//[^\n]*");
    let text = sources.iter().map(|it| &it.1).chain(headers).map(|text| comments.replace_all(text, "")).join("\n");
    let records = pattern(r"(typedef\s+)?struct\s*(\w*)\s*\{([^{}]*)\}\s*(\w*)");
    let state = records.captures_iter(&text).find_map(|found| {
        let (word, members) = (&found[if found.get(1).is_some() { 4 } else { 2 }], members(language, &found[3]));
        let ty = if language == Language::C && found.get(1).is_none() { format!("struct {word}") } else { word.into() };
        let (facts, width) = (facts(&members), members.iter().map(|member| member.2).max()?);
        (!facts.is_empty()).then(|| (word.to_owned(), ty, facts.join(", "), width))
    });
    let (word, ty, facts, width) =
        state.unwrap_or(("range".into(), "struct range".into(), "{ signed = [\"lo\", \"hi\"] }".into(), 64));

    let name = name
        .replace(|it: char| !it.is_ascii_alphanumeric(), "-")
        .trim_matches('-')
        .chars()
        .take(48)
        .collect::<String>();
    let paths = sources.iter().map(|(path, _)| format!("{path:?}")).join(", ");
    let mut manifest = format!(
        "name = {:?}\nsources = [{paths}]\n\n# A guess. A value is a member if all the facts hold for it.\n\
         [[state]]\nname = {:?}\ntype = {ty:?}\nfacts = [{facts}]\n",
        if name.is_empty() { "mine" } else { &name },
        word.trim_matches('_').to_lowercase(),
    );
    let functions = pattern(&format!(r"(void\s+)?\b(\w+)\s*\(([^()]*\b(?:{word}|Self)\b[^()]*)\)[^;{{}}()]*\{{"));
    let operation_of = |function: &str| {
        let binary =
            Opcode::ALL.iter().filter(|it| it.family() == Family::Integer && it.signature() == Signature::BINARY);
        binary.map(|it| it.name()).find(|&name| function.to_lowercase().split('_').any(|part| part == name))
    };
    let rules = functions.captures_iter(&text).filter_map(|found| {
        Some((operation_of(&found[2])?, call(language, &found[2], &found[3], found.get(1).is_some())))
    });
    let rules = rules.unique_by(|rule| rule.0).collect_vec();
    let fallback = rules.is_empty().then(|| ("add", format!("result = {}_add(a, b);", word.to_lowercase())));
    for (operation, code) in rules.into_iter().chain(fallback) {
        let code = format!("code = \"{code}\"    # a guess");
        write!(manifest, "\n[[rule]]\noperation = \"{operation}\"\nwidths = [{width}]\n{code}\n")
            .expect("it is in memory");
    }
    Ok(manifest)
}

/// The code that calls a function of these `parameters`. One that `is_void` leaves its result in the first.
fn call(language: Language, function: &str, parameters: &str, is_void: bool) -> String {
    let parameters = parameters.split(',').collect_vec();
    let mark = if language == Language::Rust { '&' } else { '*' };
    let pass = |at: usize, name: &str| match parameters.get(at) {
        Some(parameter) if parameter.contains(mark) => format!("&{name}"),
        _ => name.to_owned(),
    };
    match parameters[..] {
        [first, _] if language == Language::Rust && first.ends_with("self") => {
            format!("result = a.{function}({});", pass(1, "b"))
        }
        [_, _, _] if is_void => format!("{function}({}, {}, {});", pass(0, "result"), pass(1, "a"), pass(2, "b")),
        _ if is_void => format!("{function}({}, {}); result = a;", pass(0, "a"), pass(1, "b")),
        _ => format!("result = {function}({}, {});", pass(0, "a"), pass(1, "b")),
    }
}

fn pattern(text: &str) -> Regex {
    Regex::new(text).expect("it is valid")
}

fn members(language: Language, body: &str) -> Vec<Member> {
    let member = |name: &str, ty: &str| {
        let digits = pattern("8|16|32|64").find(ty).and_then(|digits| digits.as_str().parse().ok());
        let is_signed = !ty.trim_start_matches(['_', ' ']).starts_with(['u', 'U']) && !ty.contains("uint");
        (name.to_owned(), is_signed, digits.unwrap_or(if ty.contains("long") { 64 } else { 32 }))
    };
    if language == Language::Rust {
        return pattern(r"(\w+)\s*:\s*(\w+)").captures_iter(body).map(|found| member(&found[1], &found[2])).collect();
    }
    let declarations = pattern(r"([\w: ]+?)\s+(\w+(?:\s*,\s*\w+)*)\s*;");
    let each = declarations
        .captures_iter(body)
        .map(|it| it[2].split(',').map(|name| member(name.trim(), &it[1])).collect_vec());
    each.flatten().collect()
}

fn facts(members: &[Member]) -> Vec<String> {
    let widest = members.iter().map(|member| member.2).max();
    let fact = |(first, second): (&Member, &Member)| {
        let [ours, theirs] = [first, second].map(|member| member.0.to_lowercase());
        let (kind, _) =
            USUAL_NAMES.iter().find(|(_, [low, high])| ours.contains(low) && ours.replace(low, high) == theirs)?;
        let kind = if *kind != "bounds" {
            kind
        } else if first.1 {
            "signed"
        } else {
            "unsigned"
        };
        let bits = if Some(first.2) == widest { String::new() } else { format!(", bits = {}", first.2) };
        Some(format!("{{ {kind} = [{:?}, {:?}]{bits} }}", first.0, second.0))
    };
    members.iter().cartesian_product(members).filter_map(fact).collect()
}
