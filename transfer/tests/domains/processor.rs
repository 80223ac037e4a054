//! What the processor's SSE instructions give is a result of the meanings, with denormals kept and flushed.
#![cfg(target_arch = "x86_64")]
#![expect(unsafe_code, reason = "Rust's own floats have the default environment alone")]

use itertools::iproduct;
use rand::rngs::Xoshiro256PlusPlus as Random;
use rand::{RngExt, SeedableRng};
use soundbits_domain::float::least_normal;
use soundbits_domain::{Bits128, Denormals, FloatMode, Word};
use soundbits_transfer::{Family, Opcode};

use crate::float_class::landmarks;

/// In the control register: every exception is masked; results are flushed; operands are.
const DEFAULT: u32 = 0x1f80;
const FLUSH_TO_ZERO: u32 = 0x8000;
const DENORMALS_ARE_ZERO: u32 = 0x40;

type Instruction = fn(u32, [u64; 3]) -> u64;

/// An instruction that leaves its result in `x`.
macro_rules! sse {
    ($($text:expr),*) => {
        |control: u32, [mut x, y, z]: [u64; 3]| {
            // SAFETY: the block touches only its operands, and puts the default control word back.
            unsafe {
                std::arch::asm!(
                    "ldmxcsr [{control}]", concat!($($text),*), "ldmxcsr [{default}] /* {y} {z} */",
                    control = in(reg) &control, default = in(reg) &DEFAULT,
                    x = inout(xmm_reg) x, y = in(xmm_reg) y, z = in(xmm_reg) z,
                );
            }
            x
        }
    };
}

macro_rules! instructions {
    ($format:literal, $cast:literal, $cast_name:literal) => {
        [
            ("fadd", sse!("add", $format, " {x}, {y}") as Instruction),
            ("fsub", sse!("sub", $format, " {x}, {y}")),
            ("fmul", sse!("mul", $format, " {x}, {y}")),
            ("fdiv", sse!("div", $format, " {x}, {y}")),
            ("sqrt", sse!("sqrt", $format, " {x}, {x}")),
            ("fma", sse!("vfmadd213", $format, " {x}, {y}, {z}")),
            ("roundeven", sse!("round", $format, " {x}, {x}, 0")),
            ("floor", sse!("round", $format, " {x}, {x}, 1")),
            ("ceil", sse!("round", $format, " {x}, {x}, 2")),
            ("trunc", sse!("round", $format, " {x}, {x}, 3")),
            ("fcmp-oeq", sse!("cmpeq", $format, " {x}, {y}")),
            ("fcmp-olt", sse!("cmplt", $format, " {x}, {y}")),
            ("fcmp-ole", sse!("cmple", $format, " {x}, {y}")),
            ("fcmp-uno", sse!("cmpunord", $format, " {x}, {y}")),
            ("fcmp-une", sse!("cmpneq", $format, " {x}, {y}")),
            ("fcmp-uge", sse!("cmpnlt", $format, " {x}, {y}")),
            ("fcmp-ugt", sse!("cmpnle", $format, " {x}, {y}")),
            ("fcmp-ord", sse!("cmpord", $format, " {x}, {y}")),
            ($cast_name, sse!($cast, " {x}, {x}")),
        ]
    };
}

fn check(name: &str, instruction: Instruction, floats: [Bits128; 3]) {
    let (opcode, from) = (Opcode::named(Family::FloatInMode, name).unwrap(), floats[0].width());
    let signature = opcode.signature();
    let width = if signature.operands.contains(&soundbits_transfer::Size::From) { 96 - from } else { from };
    for (output, input) in iproduct!([0, FLUSH_TO_ZERO], [0, DENORMALS_ARE_ZERO]) {
        let treatments = [output, input].map(|bit| if bit == 0 { Denormals::Ieee } else { Denormals::PreserveSign });
        let given = Bits128::new(width, instruction(DEFAULT | output | input, floats.map(|it| it.unsigned() as u64)));
        let mut inputs = vec![FloatMode::<Bits128>::new([], treatments).words[0]];
        inputs.extend(&floats[..signature.operands.len() - 1]);
        inputs.extend([Bits128::new(7, u64::MAX), given].into_iter().take(signature.choices.len()));
        let meant = opcode.meaning()(&inputs, width).value;
        // The processor takes a result for tiny before it has been rounded up to the least normal number.
        let is_early = output != 0 && meant == given | given.constant(least_normal(width)) && (given << 1).is_zero();
        assert!(meant == given.trunc(meant.width()) || is_early, "{name} of {inputs:?} is {given:?}, not {meant:?}");
    }
}

#[test]
fn the_processor_gives_what_the_meanings_do() {
    let random = &mut Random::seed_from_u64(0);
    let formats = [(32, instructions!("ss", "cvtss2sd", "fpext")), (64, instructions!("sd", "cvtsd2ss", "fptrunc"))];
    for (width, instructions) in formats {
        let special = landmarks(width);
        let mut cases = Vec::from_iter(iproduct!(&special, &special, &special).map(|(&x, &y, &z)| [x, y, z]));
        let mut near = |x: Bits128| x ^ x.constant(random.random::<u64>() >> random.random_range(0..64));
        cases.extend(cases.clone().into_iter().map(|floats| floats.map(&mut near)));
        // Processors with fused sums have the roundings too.
        let is_there = |text: &&(&str, _)| is_x86_feature_detected!("fma") || text.0.starts_with("fcmp");
        for (&(name, instruction), floats) in iproduct!(instructions.iter().filter(is_there), cases.iter().step_by(3)) {
            check(name, instruction, *floats);
        }
    }
}
