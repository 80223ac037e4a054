//! Turns the tables of generic functions into rules.

use std::sync::Arc;

use soundbits_corpus::wrong;
use soundbits_domain::{Bits, Domain, KnownBits, Outcome, Packed, Word};
use soundbits_transfer::table::{self, AnyTable, DomainVisitor, Entry, Function, Table};

use crate::operation::Meaning;
use crate::rule::Transfer;
use crate::term::Term;
use crate::value::{AnyDomain, domain};
use crate::{Location, Operation, Rule};

impl Rule {
    /// Every rule that soundbits ships as sound.
    pub fn shipped() -> Vec<Self> {
        let others = Self::from_table(table::register_other_domains, table::register_other_domains);
        [Self::known_bits(), others].concat()
    }

    /// The past bugs, each of which is unsound at some width.
    pub fn known_wrong() -> Vec<Self> {
        let rules = Self::from_table(wrong::register, wrong::register);
        rules.into_iter().map(|rule| Self { is_known_wrong: true, ..rule }).collect()
    }

    /// The shipped rules of the known-bits domain.
    pub fn known_bits() -> Vec<Self> {
        let rule = |(native, symbolic): (Row<Bits, _>, Row<Term, _>)| {
            let (name, operation) = (format!("known-bits/{}", native.entry.name), operation(&native, &symbolic));
            Self {
                location: location(&native.entry),
                ..Self::on_known_bits(name, operation, native.rule, Some(symbolic.rule))
            }
        };
        let (mut native, mut symbolic) = (Rows(Vec::new()), Rows(Vec::new()));
        table::register(&mut native);
        table::register(&mut symbolic);
        native.0.into_iter().zip(symbolic.0).map(rule).collect()
    }

    /// The rules of one generic `register` function, which is given twice.
    pub fn from_table(
        native: fn(&mut Rows<Bits, Packed<Bits>>),
        symbolic: fn(&mut Rows<Term, Packed<Term>>),
    ) -> Vec<Self> {
        let rule = |(mut native, symbolic): (Row<Bits, _>, Row<Term, _>)| {
            assert_eq!(native.entry.name, symbolic.entry.name, "the two tables differ");
            let rule = Self {
                name: native.entry.name.into(),
                operation: operation(&native, &symbolic),
                location: location(&native.entry),
                result: native.domains.pop().expect("a rule has a result"),
                operands: native.domains,
                is_known_wrong: false,
                native: native.rule,
                symbolic: Some(symbolic.rule),
                known_bits: None,
                compiled: None,
            };
            let fits = rule.operands.len() == rule.operation.signature.operands.len();
            assert!(fits, "{} does not fit its signature", rule.name);
            Self { known_bits: rule.unpacked(&rule.native), ..rule }
        };
        let (mut native_rows, mut symbolic_rows) = (Rows(Vec::new()), Rows(Vec::new()));
        native(&mut native_rows);
        symbolic(&mut symbolic_rows);
        native_rows.0.into_iter().zip(symbolic_rows.0).map(rule).collect()
    }
}

fn operation<T, U>(native: &Row<Bits, T>, symbolic: &Row<Term, U>) -> Operation {
    let Entry { name, signature, .. } = native.entry;
    let name = name.split_once('/').map_or(name, |(_, rest)| rest);
    let name = name.split_once('@').map_or(name, |(operation, _)| operation);
    Operation { name, signature, native: native.meaning.clone(), symbolic: symbolic.meaning.clone() }
}

fn location(entry: &Entry) -> Option<Location> {
    entry.source.line().map(|line| Location { file: entry.source.path.into(), line })
}

/// Collects a table's rules, as functions on `T`.
pub struct Rows<W: Word, T>(Vec<Row<W, T>>);

struct Row<W: Word, T> {
    entry: Entry,
    meaning: Meaning<W>,
    rule: Transfer<T>,
    /// The operands', and then the result's.
    domains: Vec<AnyDomain>,
}

fn shared<W: Word, M>(meaning: impl Function<W, Outcome<W>, M>) -> Meaning<W> {
    Arc::new(move |inputs, parameter| meaning.call(inputs, parameter))
}

impl<W: Word> Table<W> for Rows<W, KnownBits<W>> {
    fn add<M, R>(
        &mut self,
        entry: Entry,
        meaning: impl Function<W, Outcome<W>, M>,
        rule: impl Function<KnownBits<W>, KnownBits<W>, R>,
    ) {
        let rule = Arc::new(move |operands: &[_], parameter| rule.call(operands, parameter));
        self.0.push(Row { entry, meaning: shared(meaning), rule, domains: Vec::new() });
    }
}

impl<W: Word> AnyTable<W> for Rows<W, Packed<W>> {
    fn add<M, R>(&mut self, entry: Entry, meaning: impl Function<W, Outcome<W>, M>, rule: impl table::Transfer<W, R>) {
        let mut domains = Domains(Vec::new());
        rule.domains(&mut domains);
        let rule = Arc::new(move |operands: &[_], parameter| rule.call(operands, parameter));
        self.0.push(Row { entry, meaning: shared(meaning), rule, domains: domains.0 });
    }
}

pub(crate) struct Domains(pub Vec<AnyDomain>);

impl DomainVisitor for Domains {
    fn visit<D: Domain>(&mut self) {
        self.0.push(domain::<D>());
    }
}
