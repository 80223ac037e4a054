//! The list of rules. Each has one line, in `linear.rs` or in `multiplicative.rs`.

use soundbits_domain::{KnownBits, Outcome, Word};

use crate::Signature;

/// Lists rules as `"name": SIGNATURE, meaning => file::function;`.
macro_rules! rules {
    ($($name:literal: $signature:ident, $meaning:path => $file:ident::$function:ident;)*) => {
        pub(super) fn register<W: soundbits_domain::Word>(table: &mut impl super::Table<W>) {$(
            let source = super::Source {
                path: concat!("transfer/src/known_bits/", stringify!($file), ".rs"),
                text: include_str!(concat!("../known_bits/", stringify!($file), ".rs")),
                function: stringify!($function),
            };
            let entry = super::Entry { name: $name, signature: crate::Signature::$signature, source };
            table.add(entry, $meaning, crate::known_bits::$file::$function::<W>);
        )*}
    };
}

mod any_domain;
mod linear;
mod multiplicative;

pub use any_domain::{AnyTable, DomainVisitor, Transfer, register_other_domains};

/// Hands every known-bits rule to `table`, always in the same order.
pub fn register<W: Word>(table: &mut impl Table<W>) {
    linear::register(table);
    multiplicative::register(table);
}

/// Receives the rules, as functions on one kind of word.
pub trait Table<W: Word> {
    /// Takes one rule, and the meaning of its operation.
    fn add<M, R>(
        &mut self,
        entry: Entry,
        meaning: impl Function<W, Outcome<W>, M>,
        rule: impl Function<KnownBits<W>, KnownBits<W>, R>,
    );
}

/// All that is known of a rule without running it.
#[derive(Clone, Copy, Debug)]
pub struct Entry {
    /// `OP[.FLAG...][@VARIANT]`, without the domain.
    pub name: &'static str,
    /// The operation's inputs and result.
    pub signature: Signature,
    /// Where the rule is written.
    pub source: Source,
}

/// Where a rule is written.
#[derive(Clone, Copy, Debug)]
pub struct Source {
    /// The file, from the root of the repository.
    pub path: &'static str,
    /// The file's text.
    pub text: &'static str,
    /// The function's name.
    pub function: &'static str,
}

impl Source {
    /// The line, counted from 1, on which the function starts.
    pub fn line(&self) -> Option<usize> {
        let defines = |line: &str| {
            let after_name = line.strip_prefix("pub fn ").and_then(|rest| rest.strip_prefix(self.function));
            after_name.is_some_and(|rest| rest.starts_with('<'))
        };
        self.text.lines().position(defines).map(|index| index + 1)
    }
}

/// A rule or a meaning of any arity. `Arguments` only keeps the implementations apart.
pub trait Function<T, R, Arguments>: Copy + Send + Sync + 'static {
    /// How many inputs it takes, unless it takes any number.
    const INPUTS: Option<usize>;

    /// Calls the function on `inputs`, and on the signature's `parameter` if it takes a width.
    fn call(&self, inputs: &[T], parameter: u32) -> R;
}

macro_rules! functions {
    ($(($($argument:ty),*): |$inputs:ident, $parameter:pat_param| ($($value:expr),*);)*) => {$(
        impl<T: Copy, R, F> Function<T, R, ($($argument,)*)> for F
        where
            F: Fn($($argument),*) -> R + Copy + Send + Sync + 'static,
        {
            const INPUTS: Option<usize> = Some([$(stringify!($argument)),*].len());

            #[inline(always)]
            fn call(&self, $inputs: &[T], $parameter: u32) -> R {
                self($($value),*)
            }
        }
    )*};
}

functions! {
    (T): |inputs, _| (inputs[0]);
    (T, T): |inputs, _| (inputs[0], inputs[1]);
    (T, T, T): |inputs, _| (inputs[0], inputs[1], inputs[2]);
}

/// Marks a [`Function`] that takes one input and a width.
pub struct WithWidth;

impl<T: Copy, R, F: Fn(T, u32) -> R + Copy + Send + Sync + 'static> Function<T, R, WithWidth> for F {
    const INPUTS: Option<usize> = Some(1);

    #[inline(always)]
    fn call(&self, inputs: &[T], parameter: u32) -> R {
        self(inputs[0], parameter)
    }
}

/// Marks a [`Function`] that takes all its inputs as a slice, and a width.
pub struct WithSlice;

impl<T, R, F: Fn(&[T], u32) -> R + Copy + Send + Sync + 'static> Function<T, R, WithSlice> for F {
    const INPUTS: Option<usize> = None;

    #[inline(always)]
    fn call(&self, inputs: &[T], parameter: u32) -> R {
        self(inputs, parameter)
    }
}
