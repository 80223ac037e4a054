//! The pages whose Rust blocks run as doctests.

#[doc = include_str!("../../README.md")]
mod readme {}
