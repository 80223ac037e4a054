//! Looks for an input on which one rule is less precise than another.

use rayon::prelude::*;
use soundbits_corpus::{Cases, Sampler};
use soundbits_domain::MAX_WIDTH;
use soundbits_domain::Native;
use soundbits_transfer::Shape;
use soundbits_verify::measure::sweep;
use soundbits_verify::{Known, Rule};

/// Two operands to width 5, and one to width 11.
const EXHAUSTIVE_BITS: u32 = 11;

/// Fails, with the smallest input found for each pair, unless the first rule of each knows all that
/// the second does. Each width and sampler gets `samples` cases, or `DOMINANCE_SAMPLES` if it is set.
pub fn assert_never_worse(pairs: &[[&Rule; 2]], samples: u64) {
    assert!(!pairs.is_empty());
    let samples = self::samples(samples);
    let first_loss =
        |&pair: &[&Rule; 2]| (1..=65).chain([MAX_WIDTH]).find_map(|widest| loss_at_width(pair, widest, samples));
    let losses: Vec<String> = pairs.par_iter().filter_map(first_loss).collect();
    assert!(losses.is_empty(), "{} of {} rules lose:\n{}", losses.len(), pairs.len(), losses.join("\n"));
}

/// `DOMINANCE_SAMPLES` if it is set, and `usual` if not.
pub fn samples(usual: u64) -> u64 {
    std::env::var("DOMINANCE_SAMPLES").map_or(usual, |text| text.parse().unwrap())
}

fn loss_at_width(pair: [&Rule; 2], widest: u32, samples: u64) -> Option<String> {
    let operation = &pair[0].operation;
    let signature = operation.signature;
    let shapes: Vec<Shape> = signature.shapes(widest).collect();
    shapes.iter().find_map(|&shape| {
        if widest <= 64 && signature.inputs().map(|size| size.at(shape)).sum::<u32>() <= EXHAUSTIVE_BITS {
            let visit = |found: &mut Option<_>, operands: &[Known], _| {
                *found = found.take().or_else(|| loss(pair, operands, shape));
            };
            return sweep(pair[0], shape, || None, visit, Option::or).unwrap();
        }
        Sampler::ALL.into_iter().filter(|it| !it.is_published()).find_map(|sampler| {
            (0..samples.div_ceil(shapes.len() as u64)).find_map(|index| {
                let cases = Cases { sampler, signature, shape, seed: 0 };
                let case = cases.get(index, |inputs| operation.apply(inputs, shape).defined).expect("a defined case");
                loss(pair, &case.operands, shape)
            })
        })
    })
}

fn loss<N: Native>(pair: [&Rule; 2], operands: &[Known<N>], shape: Shape) -> Option<String> {
    let [ours, theirs] = pair.map(|rule| rule.apply(operands, shape));
    (!ours.is_within(theirs))
        .then(|| format!("{} gives {ours} for {operands:?}, and {} {theirs}", pair[0].name, pair[1].name))
}
