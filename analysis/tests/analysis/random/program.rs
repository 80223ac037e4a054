//! A function as the generator makes it and the interpreter runs it. It shares nothing with the analysis's own IR.

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Scalar {
    Integer(u32),
    Float,
    Pointer,
    /// What `*.with.overflow` gives. Its two fields count as lanes.
    Checked(u32),
    Void,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Type {
    pub scalar: Scalar,
    /// One lane is no vector.
    pub lanes: usize,
}

impl Type {
    pub const BIT: Self = Self::integer(1);
    pub const POINTER: Self = Self::of(Scalar::Pointer);
    pub const VOID: Self = Self::of(Scalar::Void);

    pub const fn of(scalar: Scalar) -> Self {
        Self { scalar, lanes: 1 }
    }

    pub const fn integer(width: u32) -> Self {
        Self::of(Scalar::Integer(width))
    }

    /// As many lanes, of integers.
    pub fn with_width(self, width: u32) -> Self {
        Self { scalar: Scalar::Integer(width), ..self }
    }

    pub fn width(self) -> u32 {
        match self.scalar {
            Scalar::Integer(width) | Scalar::Checked(width) => width,
            Scalar::Float => 32,
            Scalar::Pointer | Scalar::Void => 64,
        }
    }
}

#[derive(Clone, Copy)]
pub enum Literal {
    Bits(u128),
    Undef,
    Poison,
}

#[derive(Clone)]
pub enum Operand {
    /// A position in [`Program::variables`].
    Variable(usize),
    Literal(Type, Vec<Literal>),
    /// A position in [`Program::globals`].
    Global(usize),
}

impl Operand {
    pub fn constant(ty: Type, bits: u128) -> Self {
        Self::Literal(ty, vec![Literal::Bits(bits & ones(ty.width())); ty.lanes])
    }
}

/// A name is LLVM's, and an alignment is a number of low zero bits.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Op {
    Argument,
    /// An instruction on operands of one type.
    Plain(&'static str),
    Compare(&'static str),
    /// An instruction, or with a dot before its name an intrinsic, that takes floats.
    Float(&'static str),
    FloatCompare(&'static str),
    Cast(&'static str),
    Intrinsic(&'static str),
    Reduce(&'static str),
    Select,
    Freeze,
    /// It has an operand for each of its block's predecessors.
    Phi,
    /// A call of a function that has no body.
    Call {
        always_returns: bool,
    },
    Assume,
    AssumeAligned(u32),
    Alloca(u32),
    Offset {
        stride: u128,
    },
    Load {
        aligned: u32,
    },
    Field(usize),
    Extract,
    Insert,
    Shuffle,
}

/// Attributes, or a load's metadata.
#[derive(Clone, Default)]
pub struct Promise {
    /// From a member up to a word that is none.
    pub ranges: Vec<(u128, u128)>,
    pub aligned: u32,
    pub is_non_null: bool,
    pub is_noundef: bool,
}

#[derive(Clone)]
pub struct Variable {
    pub op: Op,
    pub ty: Type,
    pub flags: Vec<&'static str>,
    pub operands: Vec<Operand>,
    pub promise: Promise,
    /// The bits that the interpreter inverts in each lane.
    pub flipped: u128,
}

impl Variable {
    pub fn new(op: Op, ty: Type, operands: Vec<Operand>) -> Self {
        Self { op, ty, flags: Vec::new(), operands, promise: Promise::default(), flipped: 0 }
    }
}

#[derive(Clone, Default)]
pub enum Exit {
    Jump,
    /// To the first successor if it holds.
    Branch(Operand),
    /// The first successor is the default.
    Switch(Operand, Vec<u128>),
    Return(Operand),
    #[default]
    Unreachable,
}

#[derive(Clone, Default)]
pub struct Block {
    pub variables: Vec<usize>,
    pub exit: Exit,
    pub successors: Vec<usize>,
    /// One for each edge.
    pub predecessors: Vec<usize>,
}

/// Every object has this many bytes.
pub const OBJECT_BYTES: usize = 16;

#[derive(Clone)]
pub struct Global {
    pub aligned: u32,
    /// A constant's.
    pub content: Option<[u8; OBJECT_BYTES]>,
}

#[derive(Clone)]
pub struct Program {
    /// The arguments come first.
    pub variables: Vec<Variable>,
    pub blocks: Vec<Block>,
    pub globals: Vec<Global>,
    pub result: Type,
    /// The numbers that constants and inputs keep near, so that comparisons go both ways.
    pub favourites: Vec<u128>,
    /// What becomes of denormal results, and of denormal operands.
    pub denormals: [&'static str; 2],
    /// Whether the ranges of its arguments and calls are stated only in its one caller and in its callees.
    pub has_neighbours: bool,
}

impl Program {
    pub fn arguments(&self) -> std::ops::Range<usize> {
        0..self.variables.iter().take_while(|variable| variable.op == Op::Argument).count()
    }

    pub fn type_of(&self, operand: &Operand) -> Type {
        match *operand {
            Operand::Variable(index) => self.variables[index].ty,
            Operand::Literal(ty, _) => ty,
            Operand::Global(_) => Type::POINTER,
        }
    }
}

pub fn ones(width: u32) -> u128 {
    !u128::MAX.unbounded_shl(width)
}

pub fn signed(bits: u128, width: u32) -> i128 {
    (bits as i128) << (128 - width) >> (128 - width)
}
