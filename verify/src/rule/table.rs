//! Turns the tables of generic functions into rules.

use itertools::izip;
use soundbits_corpus::{ordinary, wrong};
use soundbits_domain::{Bits, Bits128};
use soundbits_kernel::term::Term;
use soundbits_transfer::table::{Key, Source, Table, Transfer};

use super::body::{Body, Instance, Instances, Symbolic};
use super::define::{domains_of, native_form, symbolic_form};
use super::identity::SHIPPED;
use super::location::Location;
use super::transfer::Rule;
use super::value::AnyDomain;

impl Rule {
    /// Every rule that soundbits ships as sound.
    pub fn shipped() -> Vec<Self> {
        SHIPPED
            .get_or_init(|| {
                Self::from_table(
                    soundbits_transfer::register,
                    soundbits_transfer::register,
                    soundbits_transfer::register,
                )
            })
            .clone()
    }

    /// The past bugs, each of which is unsound at some width.
    pub fn known_wrong() -> Vec<Self> {
        let rules = Self::from_table(wrong::register, wrong::register, wrong::register);
        rules.into_iter().map(|rule| Self { is_known_wrong: true, ..rule }).collect()
    }

    /// Rules with no hints, to test the prover on. They are sound from [`ordinary::LEAST_WIDTH`] up, and not shipped.
    pub fn ordinary() -> Vec<Self> {
        Self::from_table(ordinary::register, ordinary::register, ordinary::register)
    }

    /// The shipped rules of the known-bits domain.
    pub fn known_bits() -> Vec<Self> {
        Self::from_table(
            soundbits_transfer::known_bits::register,
            soundbits_transfer::known_bits::register,
            soundbits_transfer::known_bits::register,
        )
    }

    /// The rules of one generic `register` function, which is given for each kind of word.
    pub fn from_table(
        narrow: fn(&mut NarrowRows),
        wide: fn(&mut WideRows),
        symbolic: fn(&mut SymbolicRows),
    ) -> Vec<Self> {
        let (mut rows, mut wide_rows, mut terms) =
            (NarrowRows(Vec::new()), WideRows(Vec::new()), SymbolicRows(Vec::new()));
        narrow(&mut rows);
        wide(&mut wide_rows);
        symbolic(&mut terms);
        let rule = |((key, source, domains, narrow), (second, wide), (third, symbolic)): (Row, (Key, _), (Key, _))| {
            assert_eq!([key; 2], [second, third], "the tables differ");
            let body = Body::Generic(Instances { narrow, wide: Some(wide) }, symbolic);
            let rule = Self::new(key.to_string(), key.operation.into(), domains, body);
            Self { location: source.line().map(|line| Location { file: source.path.into(), line }), ..rule }
        };
        izip!(rows.0, wide_rows.0, terms.0).map(rule).collect()
    }
}

type Row = (Key, Source, Vec<AnyDomain>, Instance<Bits>);

/// Collects a table's rules on words of up to 64 bits.
pub struct NarrowRows(Vec<Row>);

/// On wider words.
pub struct WideRows(Vec<(Key, Instance<Bits128>)>);

/// And on terms.
pub struct SymbolicRows(Vec<(Key, Symbolic)>);

impl Table<Bits> for NarrowRows {
    fn add<T>(&mut self, key: Key, source: Source, rule: impl Transfer<Bits, T>) {
        self.0.push((key, source, domains_of(rule), native_form(rule)));
    }
}

impl Table<Bits128> for WideRows {
    fn add<T>(&mut self, key: Key, _: Source, rule: impl Transfer<Bits128, T>) {
        self.0.push((key, native_form(rule)));
    }
}

impl Table<Term> for SymbolicRows {
    fn add<T>(&mut self, key: Key, _: Source, rule: impl Transfer<Term, T>) {
        self.0.push((key, symbolic_form(rule)));
    }
}
