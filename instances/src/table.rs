//! Collects the tables of generic functions.

use itertools::izip;
use soundbits_corpus::{ordinary, wrong};
use soundbits_domain::{Bits, Bits128};
use soundbits_kernel::term::Term;
use soundbits_transfer::known_bits;
use soundbits_transfer::table::{Key, Source, Table, Transfer};

use crate::call::{Instance, Symbolic, domains_of, native_form, symbolic_form};
use crate::value::AnyDomain;

/// One rule of a table.
pub struct Row {
    /// Which.
    pub key: Key,
    /// Where it is written.
    pub source: Source,
    /// The operands', and then the result's.
    pub domains: Vec<AnyDomain>,
    /// Its code for up to 64 bits, for wider words, and for terms.
    pub code: (Instance<Bits>, Instance<Bits128>, Symbolic),
}

/// The rules that are shipped as sound.
pub fn shipped() -> Vec<Row> {
    rows(soundbits_transfer::register, soundbits_transfer::register, soundbits_transfer::register)
}

/// Those of them that are on known bits.
pub fn known_bits() -> Vec<Row> {
    rows(known_bits::register, known_bits::register, known_bits::register)
}

/// The past bugs.
pub fn known_wrong() -> Vec<Row> {
    rows(wrong::register, wrong::register, wrong::register)
}

/// The corpus's rules with no hints.
pub fn ordinary() -> Vec<Row> {
    rows(ordinary::register, ordinary::register, ordinary::register)
}

/// The rules of one generic `register` function, which is given for each kind of word.
///
/// # Panics
/// If the three are not one function.
pub fn rows(narrow: fn(&mut NarrowRows), wide: fn(&mut WideRows), symbolic: fn(&mut SymbolicRows)) -> Vec<Row> {
    let (mut rows, mut wide_rows, mut terms) = (NarrowRows(Vec::new()), WideRows(Vec::new()), SymbolicRows(Vec::new()));
    narrow(&mut rows);
    wide(&mut wide_rows);
    symbolic(&mut terms);
    let rows = izip!(rows.0, wide_rows.0, terms.0).map(
        |((key, source, domains, narrow), (second, wide), (third, symbolic))| {
            assert_eq!([key; 2], [second, third], "the tables differ");
            Row { key, source, domains, code: (narrow, wide, symbolic) }
        },
    );
    rows.collect()
}

/// Collects a table's rules on words of up to 64 bits.
pub struct NarrowRows(Vec<(Key, Source, Vec<AnyDomain>, Instance<Bits>)>);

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
