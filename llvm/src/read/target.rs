//! The data layout: which one a triple implies, and what it says that the C API has no getter for.

use std::ffi::CStr;

use super::api;

/// LLVM's back ends. A build may lack some.
const BACK_ENDS: &str = "AArch64 AMDGPU ARM AVR BPF CSKY Hexagon Lanai LoongArch M68k MSP430 Mips NVPTX PowerPC RISCV \
                         SPIRV Sparc SystemZ VE WebAssembly X86 XCore Xtensa";

/// The layout that LLVM's tools give to a module that has this triple and none of its own.
pub fn layout_of(triple: &CStr) -> Option<api::DataLayout> {
    Some(machine_for(triple, 0, 0)?.data_layout())
}

/// The back end for this triple, at a level of optimisation and with a model of relocation.
pub fn machine_for(triple: &CStr, level: u32, relocation: u32) -> Option<api::Machine> {
    for back_end in BACK_ENDS.split(' ') {
        for part in ["TargetInfo", "Target", "TargetMC", "AsmPrinter", "AsmParser"] {
            api::call_if_present(&format!("LLVMInitialize{back_end}{part}"));
        }
    }
    let mut target = None;
    api::find_target(triple.as_ptr(), &mut target, &mut None);
    target?.machine(triple.as_ptr(), c"".as_ptr(), c"".as_ptr(), level, relocation, 0)
}

/// The parts of a data layout about addresses.
#[derive(Default)]
pub struct Target {
    pub is_big_endian: bool,
    /// For each address space that is described, the width of its pointers if they are plain integers.
    pointers: Vec<(u32, Option<u32>)>,
    non_integral_spaces: Vec<u32>,
    /// In bytes.
    function_alignment: u32,
    keeps_function_alignment: bool,
}

impl Target {
    /// Reads a layout that LLVM has accepted.
    pub fn new(layout: &str) -> Self {
        let mut target = Self::default();
        for item in layout.split('-') {
            let mut parts = item.split(':');
            let head = parts.next().unwrap_or_default();
            let numbers: Vec<u32> = parts.filter_map(|part| part.parse().ok()).collect();
            let letters = head.trim_end_matches(|c: char| c.is_ascii_digit());
            let number = head[letters.len()..].parse().unwrap_or(0);
            match letters {
                "e" | "E" => target.is_big_endian = letters == "E",
                "ni" => target.non_integral_spaces.extend(numbers),
                "Fi" | "Fn" => {
                    target.function_alignment = number / 8;
                    target.keeps_function_alignment = letters == "Fn";
                }
                _ if letters.starts_with('p') => {
                    // More letters mark pointers that are unstable or have hidden state. The fourth number is the
                    // width of an offset.
                    let is_plain = |width: &u32| letters == "p" && numbers.get(3).is_none_or(|index| index == width);
                    target.pointers.push((number, numbers.first().copied().filter(is_plain)));
                }
                _ => {}
            }
        }
        target
    }

    /// The width of a pointer, if it is an integer of up to 64 bits, all of which an offset may change.
    pub fn pointer_width(&self, space: u32) -> Option<u32> {
        let described = |space| self.pointers.iter().rfind(|pointer| pointer.0 == space).map(|pointer| pointer.1);
        let width = described(space).or_else(|| described(0)).unwrap_or(Some(64));
        width.filter(|&width| width <= 64 && !self.non_integral_spaces.contains(&space))
    }

    /// The alignment of a pointer to a function, which need not be the function's: Thumb sets the low bit.
    pub fn function_pointer_alignment(&self, declared: u32) -> u32 {
        self.function_alignment.max(if self.keeps_function_alignment { declared } else { 0 })
    }
}
