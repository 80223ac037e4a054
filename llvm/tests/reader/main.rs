//! What the reader makes of LLVM IR.

mod bad_files;
mod globals;
mod operations;
mod promises;

use soundbits_llvm::ir::{Function, Module, Op, ValueId};

#[track_caller]
fn read(text: &str) -> Module {
    soundbits_llvm::read_bytes("test.ll", text.as_bytes()).unwrap_or_else(|error| panic!("{error}"))
}

/// A value's operation, flags, operands and promise. An operand is its name, or else is spelled out.
fn describe(module: &Module, function: &Function, id: ValueId) -> String {
    let value = function.value(id);
    let mut words = vec![match value.op {
        Op::Constant(bits) => bits.to_string(),
        Op::Global(global) => format!("@{}", module.globals[global.0 as usize].name),
        Op::Call(Some(global)) => format!("Call(@{})", module.globals[global.0 as usize].name),
        Op::Other(name) => format!("Other({})", function.other_names[name as usize]),
        Op::Binary(operation) => format!("{operation:?}"),
        Op::Cast(operation) => format!("{operation:?}"),
        Op::Intrinsic(operation) => format!("{operation:?}"),
        op => format!("{op:?}"),
    }];
    words.extend(value.flags.iter_names().map(|(name, _)| name.to_lowercase()));
    let operand = |&operand: &ValueId| match function.name_of(operand) {
        "" => describe(module, function, operand),
        name => format!("%{name}"),
    };
    if let operands @ [_, ..] = function.operands_of(id) {
        words.push(format!("[{}]", operands.iter().map(operand).collect::<Vec<_>>().join(", ")));
    }
    if let Some(promise) = function.promises.get(&id) {
        words.extend(promise.ranges.iter().map(|(first, last)| format!("{first}..{last}")));
        words.extend((promise.aligned_bits > 0).then(|| format!("align={}", 1u64 << promise.aligned_bits)));
        words.extend(promise.is_non_null.then(|| "nonnull".into()));
    }
    words.join(" ")
}

/// Each line that ends in `; => DESCRIPTION` has a `%name` first, and that value of its function is so described.
#[track_caller]
fn check(text: &str) {
    let module = read(text);
    let (mut definitions, mut checked) = (0, 0);
    for line in text.lines().map(str::trim) {
        definitions += usize::from(line.starts_with("define"));
        let Some((code, expected)) = line.split_once("; => ") else { continue };
        let name = code.split_once('%').unwrap().1.split([' ', ',', ')']).next().unwrap();
        let function = &module.functions[definitions - 1];
        let id = function.variables().find(|&id| function.name_of(id) == name).unwrap();
        assert_eq!(describe(&module, function, id), expected, "{line}");
        checked += 1;
    }
    assert!(checked > 0);
}
