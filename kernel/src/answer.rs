//! What the solver says of a query.

/// What Z3 said.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Answer {
    /// The formula is always false.
    Unsat,
    /// Values for the variables, by number. Over the integers or above 128 bits, they may not be a model of the formula.
    Sat(Vec<u128>),
    /// Why there is no answer.
    Unknown(String),
}
