//! Which values may be undef or poison.

use soundbits_llvm::ir::{Binary, BlockId, Flags, FloatOp, Function, Intrinsic, Op, Scalar, ValueId, VectorLength};

/// After this many passes over the loops, every phi is given up on.
const MOST_PASSES: usize = 8;

bitflags::bitflags! {
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub struct Definedness: u8 {
        const MAY_BE_UNDEF = 1;
        const MAY_BE_POISON = 2;
    }
}

/// For each value. `order` has the blocks that can run, each after its dominators.
pub fn definedness(function: &Function, order: &[BlockId]) -> Vec<Definedness> {
    let mut found = vec![Definedness::empty(); function.values.len()];
    let inherited = |found: &[Definedness], id: ValueId| {
        function.operands_of(id).iter().fold(Definedness::empty(), |all, operand| all | found[operand.0 as usize])
    };
    let of = |found: &[Definedness], id: ValueId| {
        let value = function.value(id);
        match value.op {
            _ if value.flags.contains(Flags::NOUNDEF) => Definedness::empty(),
            Op::Constant(_) | Op::Freeze | Op::Alloca(_) | Op::Global(_) => Definedness::empty(),
            Op::Undef => Definedness::MAY_BE_UNDEF,
            Op::Poison => Definedness::MAY_BE_POISON,
            Op::Argument | Op::Load | Op::Call(_) | Op::Other(_) | Op::Store => Definedness::all(),
            _ if makes_poison(function, id) => inherited(found, id) | Definedness::MAY_BE_POISON,
            _ => inherited(found, id),
        }
    };
    for at in (0..function.arguments as usize).chain(function.variables().len()..found.len()) {
        found[at] = of(&found, ValueId(at as u32));
    }
    let instructions = || order.iter().flat_map(|&block| function.instructions(block));
    let is_phi = |id: &ValueId| function.value(*id).op == Op::Phi;
    for pass in 1..=MOST_PASSES {
        for id in instructions() {
            let gives_up = pass == MOST_PASSES && is_phi(&id);
            found[id.0 as usize] = if gives_up { Definedness::all() } else { of(&found, id) };
        }
        let mut phis = order.iter().flat_map(|&block| function.instructions(block).take_while(is_phi));
        if phis.all(|phi| found[phi.0 as usize].contains(inherited(&found, phi))) {
            break;
        }
    }
    found
}

/// Whether it can be poison when no operand is.
fn makes_poison(function: &Function, id: ValueId) -> bool {
    let (value, operands) = (function.value(id), function.operands_of(id));
    let is_below = |index: usize, limit: u32| match function.value(operands[index]).op {
        Op::Constant(constant) => constant < u128::from(limit),
        _ => false,
    };
    let shifts_too_far = || !matches!(value.ty.scalar, Scalar::Integer(width) if is_below(1, width));
    let has_lane =
        |index| matches!(function.value(operands[0]).ty.lanes, VectorLength::Fixed(count) if is_below(index, count));
    let by_operation = match value.op {
        Op::Binary(Binary::Shl | Binary::Lshr | Binary::Ashr) => shifts_too_far(),
        // A wide `range` is not read.
        Op::Intrinsic(_) | Op::Float(_) if matches!(value.ty.scalar, Scalar::Integer(65..)) => true,
        Op::Float(op) => function.has_promise(id) || matches!(op, FloatOp::Fptoui | FloatOp::Fptosi),
        Op::Intrinsic(intrinsic) => {
            function.has_promise(id)
                || match intrinsic {
                    Intrinsic::UshlSat | Intrinsic::SshlSat => shifts_too_far(),
                    Intrinsic::Abs | Intrinsic::Ctlz | Intrinsic::Cttz => !is_below(1, 1),
                    _ => false,
                }
        }
        Op::ExtractElement => !has_lane(1),
        Op::InsertElement => !has_lane(2),
        _ => false,
    };
    by_operation || value.flags.intersects(!(Flags::NSZ | Flags::MAY_STOP | Flags::PINNED))
}
