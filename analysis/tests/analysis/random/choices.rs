//! Values that depend on undef.
//!
//! An undef stands for two words of its type, and a lane holds all that it can be made to be by choosing among those
//! afresh at each use. What holds for every choice among all words must hold for these.

use itertools::Itertools;

/// The most choices in a lane. Dropping any could hide undefined behaviour, so a run with more is given up.
const MOST_CHOICES: usize = 16;

/// Sorted, and each once. `None` is poison.
pub type Lane = Vec<Option<u128>>;
pub type Value = Vec<Lane>;

/// Why a run says nothing about the facts.
#[derive(Debug)]
pub enum Void {
    UndefinedBehaviour,
    /// In these two, undefined behaviour could still have come.
    TooManyChoices,
    TooLong,
}

pub fn require(is_defined: bool) -> Result<(), Void> {
    if is_defined { Ok(()) } else { Err(Void::UndefinedBehaviour) }
}

pub fn lane(choices: impl IntoIterator<Item = Option<u128>>) -> Result<Lane, Void> {
    let mut choices = Vec::from_iter(choices);
    choices.sort_unstable();
    choices.dedup();
    if choices.len() <= MOST_CHOICES { Ok(choices) } else { Err(Void::TooManyChoices) }
}

/// What a branch needs: a lane that is neither undef nor poison.
pub fn settled(lane: &Lane) -> Result<u128, Void> {
    match lane[..] {
        [Some(bits)] => Ok(bits),
        _ => Err(Void::UndefinedBehaviour),
    }
}

/// `apply` on every choice from each lane, with poison for any poison among them.
pub fn strict(lanes: &[&Lane], mut apply: impl FnMut(&[u128]) -> Option<u128>) -> Result<Lane, Void> {
    if let Ok(operands) = lanes.iter().map(|lane| settled(lane)).collect::<Result<Vec<_>, _>>() {
        return Ok(vec![apply(&operands)]);
    }
    let choices = lanes.iter().map(|lane| lane.iter().copied()).multi_cartesian_product();
    lane(choices.map(|choice| apply(&choice.into_iter().collect::<Option<Vec<_>>>()?)))
}

/// All of what `lane_for` gives for each choice in `selector`.
pub fn selected<'a>(selector: &Lane, lane_for: impl Fn(u128) -> Option<&'a Lane>) -> Result<Lane, Void> {
    lane(selector.iter().flat_map(|choice| choice.and_then(&lane_for).map_or(&[None][..], |lane| lane)).copied())
}
