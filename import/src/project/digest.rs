//! A hash of all the code that a wrapper may run. It is far quicker to get than the wrapper's terms, and where two
//! versions have the same, they compute the same.

use blake3::{Hash, Hasher};
use rustc_hash::FxHashMap;
use soundbits_llvm::ir::{Function, GlobalId, Module, Op, ValueId};

use crate::machine::heap_function;

/// What one function says by itself, with no name of a global and no place in the source.
struct Body {
    hash: Hash,
    /// In the order in which it mentions them.
    globals: Vec<GlobalId>,
}

pub struct Digests<'a> {
    module: &'a Module,
    /// It has `None` for a function with a part that is not modelled, in which a change could hide.
    bodies: Vec<Option<Body>>,
    /// Of what the whole module shares.
    start: Hasher,
}

/// Whether a function with no body is the compiler's or the C library's, which no patch changes.
fn is_standard(name: &str) -> bool {
    name.starts_with("llvm.") || heap_function(name).is_some() || ["bcmp", "memchr", "memcmp", "strlen"].contains(&name)
}

fn add(hasher: &mut Hasher, value: &impl serde::Serialize) {
    postcard::to_io(value, hasher).expect("a hasher takes any bytes");
}

impl<'a> Digests<'a> {
    pub fn new(module: &'a Module) -> Self {
        let mut start = Hasher::new();
        add(&mut start, &(&module.layouts, module.is_big_endian));
        Self { module, bodies: module.functions.iter().map(body).collect(), start }
    }

    /// Of the functions at these positions, and all that they mention. There is none if some of that is not here.
    pub fn of(&self, roots: impl IntoIterator<Item = usize>) -> Option<Hash> {
        let (mut hasher, mut numbers) = (self.start.clone(), FxHashMap::default());
        let mut pending = Vec::from_iter(roots);
        while let Some(function) = pending.pop() {
            let Body { hash, globals } = self.bodies[function].as_ref()?;
            hasher.update(hash.as_bytes());
            for &id in globals {
                let (global, count) = (&self.module.globals[id.0 as usize], numbers.len());
                let number = *numbers.entry(id).or_insert(count);
                add(&mut hasher, &(number, global.is_exact, global.size));
                match (global.function, global.size) {
                    _ if number < count => {}
                    _ if global.is_replaceable && (global.function.is_some() || global.size.is_some()) => return None,
                    (Some(callee), _) => pending.push(callee),
                    (None, Some(_)) => add(&mut hasher, &(global.content.as_ref()?, &global.undefined)),
                    (None, None) if is_standard(&global.name) => {
                        add(&mut hasher, &global.name);
                    }
                    (None, None) => return None,
                }
            }
        }
        Some(hasher.finalize())
    }
}

fn body(function: &Function) -> Option<Body> {
    let (mut hasher, mut globals, detail) = (Hasher::new(), Vec::new(), function.detail());
    add(
        &mut hasher,
        &(function.arguments, &function.edges, &detail.interface, detail.is_tailored, detail.has_settings),
    );
    function.blocks.iter().for_each(|block| add(&mut hasher, &(block.instructions, block.successors)));
    for id in function.variables() {
        let next = function.values.get(id.0 as usize + 1).map(|next| next.op);
        // A failed assertion is a defect whatever its file and its line are.
        if matches!((function.value(id).op, next), (Op::Call(_), Some(Op::Unreachable))) {
            add(&mut hasher, &Op::Unreachable);
            continue;
        }
        let own = detail.instructions.get(&id).map(|it| (it.alignment, &it.markers, &it.call, it.bit_scan));
        add(&mut hasher, &own);
        let mut pending = vec![id];
        while let Some(part) = pending.pop() {
            let (value, operands) = (function.value(part), function.operands_of(part));
            let op = match value.op {
                Op::Other(_) => return None,
                Op::Global(global) | Op::Call(Some(global)) => {
                    globals.push(global);
                    if value.op == Op::Global(global) { Op::Global(GlobalId(0)) } else { Op::Call(Some(GlobalId(0))) }
                }
                op => op,
            };
            let variable = |&operand: &ValueId| function.is_variable(operand).then_some(operand);
            add(&mut hasher, &(op, value.ty, value.flags, Vec::from_iter(operands.iter().map(variable))));
            add(&mut hasher, &function.promises.get(&part));
            pending.extend(operands.iter().filter(|operand| variable(operand).is_none()));
        }
    }
    Some(Body { hash: hasher.finalize(), globals })
}
