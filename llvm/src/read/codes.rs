//! The numbers of the C API's enumerations, as LLVM 22 has them.

macro_rules! codes {
    ($($group:ident { $($name:ident = $number:literal),* $(,)? })*) => {$(
        pub mod $group {
            $(pub const $name: u32 = $number;)*
        }
    )*};
}

codes! {
    opcode {
        RET = 1, BR = 2, SWITCH = 3, INDIRECTBR = 4, INVOKE = 5, UNREACHABLE = 7, ADD = 8, FADD = 9, SUB = 10,
        FSUB = 11, MUL = 12, FMUL = 13, UDIV = 14, SDIV = 15, FDIV = 16, UREM = 17, SREM = 18, FREM = 19, SHL = 20,
        LSHR = 21, ASHR = 22, AND = 23, OR = 24, XOR = 25, ALLOCA = 26, LOAD = 27, STORE = 28, GETELEMENTPTR = 29,
        TRUNC = 30, ZEXT = 31, SEXT = 32, FPTOUI = 33, FPTOSI = 34, UITOFP = 35, SITOFP = 36, FPTRUNC = 37, FPEXT = 38,
        PTRTOINT = 39, INTTOPTR = 40, BITCAST = 41, ICMP = 42, FCMP = 43, PHI = 44, CALL = 45, SELECT = 46,
        VA_ARG = 49, EXTRACTELEMENT = 50, INSERTELEMENT = 51, SHUFFLEVECTOR = 52, EXTRACTVALUE = 53, INSERTVALUE = 54,
        FENCE = 55, CMPXCHG = 56, ATOMICRMW = 57, RESUME = 58, LANDINGPAD = 59, ADDRSPACECAST = 60, CLEANUPRET = 61,
        CATCHRET = 62, CATCHPAD = 63, CLEANUPPAD = 64, CATCHSWITCH = 65, FNEG = 66, CALLBR = 67, FREEZE = 68,
        PTRTOADDR = 69, UNCONDITIONAL_BR = 70, CONDITIONAL_BR = 71,
    }
    type_kind {
        VOID = 0, HALF = 1, FLOAT = 2, DOUBLE = 3, INTEGER = 8, STRUCT = 10, ARRAY = 11, POINTER = 12, VECTOR = 13,
        SCALABLE_VECTOR = 17, TARGET = 20,
    }
    value_kind {
        BLOCK = 1, FUNCTION = 5, ALIAS = 6, IFUNC = 7, VARIABLE = 8, EXPRESSION = 10, ARRAY = 11, STRUCT = 12,
        VECTOR = 13, UNDEF = 14, ZEROS = 15, DATA_ARRAY = 16, DATA_VECTOR = 17, INTEGER = 18, FLOAT = 19, NULL = 20,
        METADATA = 22, POISON = 25,
    }
    linkage {
        EXTERNAL = 0, AVAILABLE_EXTERNALLY = 1, LINKONCE_ANY = 2, LINKONCE_ODR = 3, WEAK_ANY = 5, WEAK_ODR = 6,
        APPENDING = 7, INTERNAL = 8, PRIVATE = 9, EXTERN_WEAK = 12,
    }
    place { RETURN = 0, FIRST_PARAMETER = 1, FUNCTION = 0xffff_ffff }
    offset_flag { INBOUNDS = 1, NUSW = 2, NUW = 4 }
    fast_math { NNAN = 2, NINF = 4, NSZ = 8 }
    tail_kind { TAIL = 1, MUSTTAIL = 2 }
    convention { C = 0, FAST = 8, COLD = 9 }
    ordering { NOT_ATOMIC = 0 }
    metadata_kind {
        STRING = 0, CONSTANT = 1, TUPLE = 4, BASIC_TYPE = 11, DERIVED_TYPE = 12, COMPOSITE_TYPE = 13,
        SUBROUTINE_TYPE = 14, FILE = 15, COMPILE_UNIT = 16,
    }
    debug_flag { DECLARED_ONLY = 4, STATIC_MEMBER = 0x1000, BIT_FIELD = 0x8_0000 }
    predicate { EQ = 32 }
    verifier { RETURN_STATUS = 2 }
}

/// LLVM 23 has two opcodes in place of `BR`.
pub fn common_opcode(own: u32) -> u32 {
    if matches!(own, opcode::UNCONDITIONAL_BR | opcode::CONDITIONAL_BR) { opcode::BR } else { own }
}

/// LLVM 23 puts constants of its byte type, which is not modelled, ahead of floats.
pub fn common_value_kind(own: u32, major: u32) -> u32 {
    match own {
        _ if major < 23 => own,
        ..value_kind::FLOAT => own,
        value_kind::FLOAT => u32::MAX,
        _ => own - 1,
    }
}
