//! What attributes and metadata mean to a run.

use std::ops::{BitAnd, BitOr, Range};

use serde::{Deserialize, Serialize};

/// An attribute, a piece of metadata or a keyword that can change what a run does. Those that cannot have none.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Marker {
    /// The value is poison unless it is in one of these: from a start up to an end that is left out, perhaps wrapping.
    Range(Vec<(u128, u128)>),
    /// The address is poison unless it is a multiple of this.
    Aligned(u64),
    /// The address is poison if it is null.
    NonNull,
    /// Behaviour is undefined if the value is poison or has an unset bit.
    NoUndef,
    /// Behaviour is undefined unless there are this many bytes at the address.
    #[expect(missing_docs, reason = "the names say it")]
    Dereferenceable { size: u64, or_null: bool },

    /// It changes how the value is passed, so both sides of a call must have it.
    Convention(String),
    /// `byval`: the callee gets a copy.
    ByValue(Pointee),
    /// `sret`: the result goes there.
    Result(Pointee),
    /// `returned`: the result is this argument.
    Returned,

    /// `readonly` and its kin: what the callee may do through the pointer.
    Access(Access),
    /// `noalias`: what is accessed through the pointer and is written is accessed through no other.
    NoAlias,
    /// `writable`: it points at no constant.
    Writable,
    /// `initializes`: these bytes are poison until the callee writes them.
    Initializes(Vec<Range<i64>>),
    /// `dead_on_return`: what the callee writes through the pointer is then poison.
    DeadOnReturn,
    /// `captures`.
    Captures {
        /// Whether the callee may look at the address.
        address: bool,
        /// What may be done later through a copy that the callee stored.
        stored: Access,
        /// What may be done through one that it returned.
        returned: Access,
    },

    /// `noreturn`.
    NoReturn,
    /// `norecurse`.
    NoRecurse,
    /// `nocreateundeforpoison`: behaviour is undefined if the result has poison or `undef`, and no argument has.
    SpoilsNothing,
    /// `speculatable`: it may be run even where it is not called.
    Speculatable,
    /// `tail` or `musttail`: the callee keeps out of the caller's locals.
    Tail,
    /// `memory`: what the callee may do through its arguments, and to the rest of the memory that is not its own.
    #[expect(missing_docs, reason = "the variant's comment says it")]
    Memory { arguments: Access, other: Access },

    /// The access is volatile or atomic.
    Ordered,
    /// The memory never changes.
    Invariant,
    /// `!tbaa`: the type of the access.
    Typed(TypePath),
    /// `!tbaa.struct`: the types of some of its bytes.
    Fields(Vec<TypedBytes>),
    /// `!alias.scope`.
    InScopes(Vec<Scope>),
    /// `!noalias`.
    OutsideScopes(Vec<Scope>),
    /// `llvm.experimental.noalias.scope.decl`: these scopes begin anew.
    BeginsScopes(Vec<Scope>),

    /// One that is not modelled, by its name.
    Unknown(String),
}

/// What may be done to memory.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[expect(missing_docs, reason = "the names say it")]
pub struct Access {
    pub reads: bool,
    pub writes: bool,
}

#[expect(missing_docs, reason = "the names say it")]
impl Access {
    pub const NONE: Self = Self { reads: false, writes: false };
    pub const READ: Self = Self { reads: true, writes: false };
    pub const WRITE: Self = Self { reads: false, writes: true };
    pub const ANY: Self = Self { reads: true, writes: true };

    pub fn allows(self, wanted: Self) -> bool {
        self & wanted == wanted
    }
}

impl BitAnd for Access {
    type Output = Self;
    fn bitand(self, other: Self) -> Self {
        Self { reads: self.reads && other.reads, writes: self.writes && other.writes }
    }
}

impl BitOr for Access {
    type Output = Self;
    fn bitor(self, other: Self) -> Self {
        Self { reads: self.reads || other.reads, writes: self.writes || other.writes }
    }
}

/// What a pointer is said to point at.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Pointee {
    /// In bytes.
    pub size: u64,
    /// What its type needs, in bytes.
    pub alignment: u64,
}

/// A place in a type, as the type's number and an offset. Then the same place in the member that holds it, and so on
/// down to a scalar, and then each type that may stand for that scalar, up to the language's root.
pub type TypePath = Vec<(u32, u64)>;

/// Some of the bytes of an access, and their type.
pub type TypedBytes = (Range<u64>, TypePath);

/// A scope of `noalias` metadata, by numbers that are unique in the module.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[expect(missing_docs, reason = "the names say it")]
pub struct Scope {
    pub domain: u32,
    pub number: u32,
}
