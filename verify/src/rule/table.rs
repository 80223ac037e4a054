//! Turns the tables of generic functions into rules.

use soundbits_instances::table::{self, NarrowRows, Row, SymbolicRows, WideRows};

use super::body::{Body, Instances};
use super::identity::SHIPPED;
use super::location::Location;
use super::transfer::Rule;

impl Rule {
    /// Every rule that soundbits ships as sound.
    pub fn shipped() -> Vec<Self> {
        SHIPPED.get_or_init(|| Self::of_rows(table::shipped())).clone()
    }

    /// The past bugs, each of which is unsound at some width.
    pub fn known_wrong() -> Vec<Self> {
        Self::of_rows(table::known_wrong()).into_iter().map(|rule| Self { is_known_wrong: true, ..rule }).collect()
    }

    /// Rules with no hints, to test the prover on. They are sound from [`LEAST_WIDTH`](soundbits_corpus::ordinary::LEAST_WIDTH) up,
    /// and not shipped.
    pub fn ordinary() -> Vec<Self> {
        Self::of_rows(table::ordinary())
    }

    /// The shipped rules of the known-bits domain.
    pub fn known_bits() -> Vec<Self> {
        Self::of_rows(table::known_bits())
    }

    /// The rules of one generic `register` function, which is given for each kind of word.
    pub fn from_table(
        narrow: fn(&mut NarrowRows),
        wide: fn(&mut WideRows),
        symbolic: fn(&mut SymbolicRows),
    ) -> Vec<Self> {
        Self::of_rows(table::rows(narrow, wide, symbolic))
    }

    fn of_rows(rows: Vec<Row>) -> Vec<Self> {
        let rule = |Row { key, source, domains, code: (narrow, wide, symbolic) }| {
            let body = Body::Generic(Instances { narrow, wide: Some(wide) }, symbolic);
            let location = source.line().map(|line| Location { file: source.path.into(), line });
            let rule = Self::new(key.to_string(), key.operation.into(), domains, body);
            Self { location, claims_optimal: source.claims_optimal, ..rule }
        };
        rows.into_iter().map(rule).collect()
    }
}
