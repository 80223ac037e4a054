//! Lists rules whose operands and result are of any domains.

use soundbits_domain::{Abstract, Domain, Element, KnownBits, Operand, Outcome, Packed, Word};

use super::{Entry, Function, WithWidth};

/// Hands the rules of every domain but known bits to `table`, always in the same order.
pub fn register_other_domains<W: Word>(table: &mut impl AnyTable<W>) {
    crate::sign_bits::register(table);
    crate::non_zero::register(table);
    crate::power_of_two::register(table);
    crate::multiple::register(table);
    crate::negative_zero::register(table);
    crate::demanded_bits::register(table);
    crate::range::register(table);
    crate::product::register(table);
}

/// Defines `register` for the rules in the files beside the caller's, which is in `$folder`. Each
/// is listed as `"DOMAIN/NAME": SIGNATURE, meaning => file::function;`.
#[macro_export]
macro_rules! register_rules {
    (in $folder:literal; $($name:literal: $signature:ident, $meaning:expr => $file:ident::$function:ident;)*) => {
        /// Hands each rule to `table`.
        pub fn register<W: soundbits_domain::Word>(table: &mut impl $crate::table::AnyTable<W>) {$(
            let source = $crate::table::Source {
                path: concat!($folder, "/", stringify!($file), ".rs"),
                text: include_str!(concat!(stringify!($file), ".rs")),
                function: stringify!($function),
            };
            let entry = $crate::table::Entry { name: $name, signature: $crate::Signature::$signature, source };
            table.add(entry, $meaning, self::$file::$function::<W>);
        )*}
    };
}

/// Receives rules of any domains, as functions on one kind of word.
pub trait AnyTable<W: Word> {
    /// Takes one rule, and the meaning of its operation. The entry's name starts with its domain.
    fn add<M, R>(&mut self, entry: Entry, meaning: impl Function<W, Outcome<W>, M>, rule: impl Transfer<W, R>);
}

/// Is told some domains, in order.
pub trait DomainVisitor {
    /// Takes the next one.
    fn visit<D: Domain>(&mut self);
}

/// A rule of any arity and domains. `Types` only keeps the implementations apart.
pub trait Transfer<W: Word, Types>: Copy + Send + Sync + 'static {
    /// Visits the domain of each operand, and then the result's.
    fn domains(&self, visitor: &mut impl DomainVisitor);
    /// Calls the rule on `operands`, and on the signature's `parameter` if it takes a width.
    fn call(&self, operands: &[Packed<W>], parameter: u32) -> Packed<W>;
    /// The same, at no cost for packing, for a rule whose domains are all known bits.
    fn call_on_known_bits(&self, operands: &[KnownBits<W>], parameter: u32) -> KnownBits<W>;
}

/// The same words as another type, of what must be the same domain.
#[inline(always)]
fn retyped<W: Word, T: Operand<W>, U: Operand<W>>(value: T) -> U {
    let element = value.into_element();
    let mut words = element.words.as_ref().iter();
    let words = U::Domain::words(element.width(), |_| *words.next().expect("a value of another domain"));
    U::from_element(Element::from_words(element.width(), words))
}

macro_rules! transfers {
    ($(($($operand:ident $index:literal),*) $(with $marker:ident $number:ty)?;)*) => {$(
        impl<W: Word, $($operand: Operand<W>,)* R: Operand<W>, F> Transfer<W, (fn($($operand),*) -> R, $($marker)?)> for F
        where
            F: Fn($($operand,)* $($number)?) -> R + Copy + Send + Sync + 'static,
        {
            fn domains(&self, visitor: &mut impl DomainVisitor) {
                $(visitor.visit::<$operand::Domain>();)*
                visitor.visit::<R::Domain>();
            }

            fn call(&self, operands: &[Packed<W>], _parameter: u32) -> Packed<W> {
                self($($operand::unpack(&operands[$index]),)* $(<$number>::from(_parameter))?).pack()
            }

            #[inline]
            fn call_on_known_bits(&self, operands: &[KnownBits<W>], _parameter: u32) -> KnownBits<W> {
                retyped(self($(retyped::<W, _, $operand>(operands[$index]),)* $(<$number>::from(_parameter))?))
            }
        }
    )*};
}

transfers! {
    (A 0);
    (A 0, B 1);
    (A 0, B 1, C 2);
    (A 0, B 1, C 2, D 3);
    (A 0) with WithWidth u32;
    (A 0, B 1) with WithWidth u32;
}
