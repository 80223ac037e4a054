//! Lists rules. Each domain's folder has one table, in its `mod.rs`.

use core::{fmt, slice};

use soundbits_domain::{Domain, Operand, Packed, Word};

use crate::catalogue::{Name, Opcode, WithWidth};

/// Lists the rules that are in the files beside the caller's, as `Opcode => file::function;`. A row may have a
/// variant, as in `Mul @ "fast"`, and another domain than the table's, as in `"range" / Add`. A row that ends in
/// `, optimal` claims that the rule gives a best result, which `prove --property optimal` checks.
///
/// It defines `register`, and a module `of` that has each default rule under its opcode's name.
#[macro_export]
macro_rules! rules {
    (
        $domain:literal in $folder:literal;
        $($($own_domain:literal /)? $opcode:ident $(@ $variant:literal)? => $file:ident::$function:ident $(, $optimal:ident)?;)*
    ) => {
        /// The first part of these rules' names.
        pub const DOMAIN: &str = $domain;

        /// The default rule for each operation.
        pub mod of {
            $($crate::rules!(@default $opcode $($variant)? => $file::$function);)*
        }

        /// Hands each rule to `table`.
        pub fn register<W: soundbits_domain::Word>(table: &mut impl $crate::table::Table<W>) {$(
            let key = $crate::table::Key {
                domain: [$($own_domain,)? DOMAIN][0],
                operation: $crate::Opcode::$opcode,
                variant: [$(Some($variant),)? None][0],
            };
            let source = $crate::table::Source {
                path: concat!($folder, "/", stringify!($file), ".rs"),
                text: include_str!(concat!(stringify!($file), ".rs")),
                function: stringify!($function),
                claims_optimal: [$($crate::rules!(@$optimal),)? false][0],
            };
            table.add(key, source, self::$file::$function::<W>);
        )*}
    };
    (@optimal) => { true };
    (@default $opcode:ident => $file:ident::$function:ident) => { pub use super::$file::$function as $opcode; };
    (@default $opcode:ident $variant:literal => $($function:tt)*) => {};
}

/// The [`Key`] and the function of a default rule, so that the two cannot be mismatched.
///
/// ```
/// let (key, add) = soundbits_transfer::default_rule!(known_bits::Add);
/// assert_eq!(key.to_string(), "known-bits/add");
/// assert_eq!(add("01?0".parse().unwrap(), "0001".parse().unwrap()).to_string(), "01?1");
/// ```
#[macro_export]
macro_rules! default_rule {
    ($domain:ident::$opcode:ident) => {
        (
            $crate::table::Key { domain: $crate::$domain::DOMAIN, operation: $crate::Opcode::$opcode, variant: None },
            $crate::$domain::of::$opcode,
        )
    };
}

/// Receives rules, as functions on one kind of word.
pub trait Table<W: Word> {
    /// Takes the next one.
    fn add<Types>(&mut self, key: Key, source: Source, rule: impl Transfer<W, Types>);
}

/// Which rule of a table. It prints as the rule's name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Key {
    /// The first part of its name.
    pub domain: &'static str,
    /// What it is sound for.
    pub operation: Opcode,
    /// Unless it is the default rule.
    pub variant: Option<&'static str>,
}

impl fmt::Display for Key {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        Name { domain: self.domain, operation: self.operation.name(), variant: self.variant }.fmt(out)
    }
}

/// Where a rule is written, and what its row says of it.
#[derive(Clone, Copy, Debug)]
pub struct Source {
    /// The file, from the root of the repository.
    pub path: &'static str,
    /// The file's text.
    pub text: &'static str,
    /// The function's name.
    pub function: &'static str,
    /// Whether it is said to give a best result. That is believed only once it is proved.
    pub claims_optimal: bool,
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

/// Is told some domains, in order.
pub trait DomainVisitor {
    /// Takes the next one.
    fn visit<D: Domain>(&mut self);
}

/// Gives a rule its operands, however they are held.
pub trait Operands<W: Word> {
    /// The next one, which must be of that domain.
    fn next_operand<T: Operand<W>>(&mut self) -> T;
}

impl<W: Word> Operands<W> for slice::Iter<'_, Packed<W>> {
    #[inline]
    fn next_operand<T: Operand<W>>(&mut self) -> T {
        T::unpack(self.next().expect("there is an operand for each parameter"))
    }
}

/// A rule of any arity and domains. `Types` only keeps the implementations apart.
pub trait Transfer<W: Word, Types>: Copy + Send + Sync + 'static {
    /// What it gives.
    type Result: Operand<W>;

    /// Visits the domain of each operand, and then the result's.
    fn domains(&self, visitor: &mut impl DomainVisitor);
    /// Calls the rule on `operands`, and on the signature's `parameter` if it takes a width.
    fn call(&self, operands: impl Operands<W>, parameter: u32) -> Self::Result;
}

macro_rules! transfers {
    ($(($($operand:ident),*) $(with $marker:ident $number:ty)?;)*) => {$(
        impl<W: Word, $($operand: Operand<W>,)* R: Operand<W>, F> Transfer<W, (fn($($operand),*) -> R, $($marker)?)> for F
        where
            F: Fn($($operand,)* $($number)?) -> R + Copy + Send + Sync + 'static,
        {
            type Result = R;

            fn domains(&self, visitor: &mut impl DomainVisitor) {
                $(visitor.visit::<$operand::Domain>();)*
                visitor.visit::<R::Domain>();
            }

            #[inline(always)]
            fn call(&self, mut operands: impl Operands<W>, _parameter: u32) -> R {
                self($(operands.next_operand::<$operand>(),)* $(<$number>::from(_parameter))?)
            }
        }
    )*};
}

transfers! {
    (A);
    (A, B);
    (A, B, C);
    (A, B, C, D);
    (A) with WithWidth u32;
    (A, B) with WithWidth u32;
}
