//! Tests of what is particular to each domain but known bits, on native words.

mod best;
mod demanded_bits;
mod demanded_precision;
mod float_class;
mod multiple;
mod negative_zero;
mod non_zero;
mod power_of_two;
mod processor;
mod product;
mod range;
mod sign_bits;
mod sweep;
