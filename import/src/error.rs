//! Why a function cannot be imported.

use soundbits_llvm::ReadError;

/// Why a function cannot be imported.
#[derive(Clone, Debug, thiserror::Error)]
#[expect(missing_docs, reason = "the messages say it")]
pub enum ImportError {
    #[error(transparent)]
    Read(#[from] ReadError),
    #[error(
        "there is no function {wanted:?}: the file defines {defined}. Give a whole path, and see that the compiler has kept it"
    )]
    NoFunction { wanted: String, defined: String },
    #[error("{0:?} is not a function with a body in this file")]
    NoBody(String),
    #[error("{wanted:?} could be any of {candidates}")]
    Ambiguous { wanted: String, candidates: String },
    #[error("its signature, {signature}, does not fit: {why}")]
    Signature { signature: String, why: String },
    #[error("{0}, and a rule takes and gives structs of two integers of one width. Wrap it in a function that does")]
    NoPair(String),
    #[error(
        "the two integers of {name} are not declared in one struct, so their order is not known. Wrap it in a function \
         on a plain struct, or take them in their order in memory with --signature '{signature}'"
    )]
    Scattered { name: String, signature: String },
    #[error("the IR does not say what its types are in the source. Compile it with -g, or state them with --signature")]
    Untyped,
    #[error("its types, {0}, are no pairs of integers as they stand. State what they hold with --signature")]
    Unpaired(String),
    #[error(
        "it is an alias of a function whose types may be others. Compile it without optimisation, or state its own \
         with --signature"
    )]
    Merged,
    #[error(
        "an optimiser has fitted it to its callers, so it may not be what the source says. Make it visible outside \
         its file, or compile it without optimisation"
    )]
    Tailored,
    #[error("not supported: {0}")]
    Unsupported(String),
}
