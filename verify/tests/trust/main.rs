//! Why a "proved" can be believed: each module tries to get a false one, or tests a part that it rests on.

#[macro_use]
mod support;

mod agreement;
mod cache;
mod export;
mod floats;
mod graph;
mod hints;
mod lanes;
mod mutation;
mod needles;
mod new_rules;
mod ordinary;
mod primitives;
mod qualities;
mod scripts;
mod verdicts;
