//! What precision figures assume of a [`Domain`](soundbits_domain::Domain), tried on every element
//! of a small width. No proof of soundness rests on any of it.

use std::collections::BTreeSet;

use itertools::Itertools;
use soundbits_domain::{Bits128, Run, Word};

use crate::Value;
use crate::rule::value::AnyDomain;

/// Every set of words is tried, and at this width there are 255.
pub const WIDEST: u32 = 3;

/// Of a longer list of elements, only about so many are compared in pairs.
const MOST_IN_PAIRS: usize = 300;

macro_rules! law {
    ($holds:expr, $($breach:tt)*) => {
        if !$holds {
            return Err(format!($($breach)*));
        }
    };
}

/// Tries each law on a domain of operands.
///
/// # Errors
/// With the first breach.
pub fn check(domain: AnyDomain, width: u32) -> Result<(), String> {
    let words: Vec<Bits128> = (0..1 << width).map(|word| Bits128::new(width, word)).collect();
    let all: Vec<Value> = domain.all(width).collect();
    let checked = || {
        all.iter().try_for_each(check_text)?;
        check_members(domain, &all, &words)?;
        let some = Vec::from_iter(all.iter().step_by(1 + all.len() / MOST_IN_PAIRS));
        check_order(&some)?;
        all.iter().try_for_each(|element| check_halves(element, &words))?;
        some.iter().cartesian_product(&some).try_for_each(|(a, b)| check_pair(a, b, &words))?;
        words.iter().copied().powerset().skip(1).try_for_each(|values| check_cover(domain, &all, &values))
    };
    checked().map_err(|breach| format!("{} at width {width}: {breach}", domain.name()))
}

/// What is written reads back as the same words.
///
/// # Errors
/// If it does not.
pub fn check_text(value: &Value) -> Result<(), String> {
    let text = value.to_string();
    law!(!text.contains(|it: char| it.is_whitespace() || it == '#' || it == '~'), "{text:?} has a space, # or ~");
    let read = value.domain.parse(&text);
    law!(read.as_ref() == Ok(value), "`parse` does not undo `write`: {text} reads as {read:?}");
    Ok(())
}

/// An element is as precise as itself, and scores no less than one that it is as precise as.
///
/// # Errors
/// With a pair for which that fails.
pub fn check_order(values: &[&Value]) -> Result<(), String> {
    for (a, b) in values.iter().cartesian_product(values) {
        law!(a.is_as_precise(a), "`is_as_precise` is false of {a} and itself");
        law!(!a.is_as_precise(b) || a.score() >= b.score(), "{a} is as precise as {b}, but has a lower `score`");
    }
    Ok(())
}

fn check_members(domain: AnyDomain, all: &[Value], words: &[Bits128]) -> Result<(), String> {
    let has_member = |element: &Value| words.iter().any(|&word| element.contains(word));
    law!(!all.is_empty(), "`all` lists nothing");
    law!(BTreeSet::from_iter(all.iter().map(Value::to_string)).len() == all.len(), "`all` lists an element twice");
    law!(!domain.empty(words[0].width()).is_some_and(|empty| has_member(&empty)), "`empty` has a member");
    for element in all {
        law!(has_member(element) && !element.is_empty(), "`all` lists {element}, which is empty");
        for &seed in words {
            let picked = element.member(seed);
            law!(picked.is_none_or(|it| element.contains(it)), "`member` picks a word outside {element} for {seed}");
            let alone = domain.covering(&[seed]);
            law!(!element.contains(seed) || alone.is_within(element), "`is_within` is false of {alone} and {element}");
            law!(!element.contains(seed) || picked == Some(seed), "`member` does not pick {seed} itself in {element}");
        }
    }
    Ok(())
}

fn members(element: &Value, words: &[Bits128]) -> BTreeSet<usize> {
    words.iter().positions(|&word| element.contains(word)).collect()
}

fn check_halves(element: &Value, words: &[Bits128]) -> Result<(), String> {
    let Some(halves) = element.domain.halves(&element.packed) else { return Ok(()) };
    let (whole, [low, high]) = (members(element, words), halves.map(|half| members(&half, words)));
    law!(&low | &high == whole && low != whole && high != whole, "the `halves` of {element} do not divide it");
    Ok(())
}

fn check_pair(a: &Value, b: &Value, words: &[Bits128]) -> Result<(), String> {
    let (domain, in_a, in_b) = (a.domain, members(a, words), members(b, words));
    law!(!a.is_within(b) || in_a.is_subset(&in_b), "`is_within` is true of {a} and {b}, which lacks a member of it");
    if let Some(packed) = domain.meet(&a.packed, &b.packed) {
        let meet = Value { domain, packed };
        law!((&in_a & &in_b).is_subset(&members(&meet, words)), "the `meet` of {a} and {b} lacks a member of both");
    }
    if let Some(hull) = domain.hull(&mut [&a.packed, &b.packed].into_iter()) {
        let cover = domain.covering(&Vec::from_iter(in_a.union(&in_b).map(|&at| words[at])));
        let is_least = hull.is_as_precise(&cover) && (&in_a | &in_b).is_subset(&members(&hull, words));
        law!(is_least, "the `hull` of {a} and {b} is {hull}, and the `cover` of their members is {cover}");
    }
    Ok(())
}

fn check_cover(domain: AnyDomain, all: &[Value], values: &[Bits128]) -> Result<(), String> {
    let runs: Vec<_> = values.iter().map(|&value| Run { inputs: &[], value }).collect();
    let (cover, admits) = (domain.cover(&runs), |it: &Value| runs.iter().all(|&run| it.admits(run)));
    let values = values.iter().join(", ");
    for other in all.iter().filter(|it| admits(it)) {
        law!(admits(&cover), "the `cover` of {values} is {cover}, which lacks one of them");
        law!(cover.is_as_precise(other), "the `cover` of {values} is {cover}, which is not as precise as {other}");
    }
    Ok(())
}
