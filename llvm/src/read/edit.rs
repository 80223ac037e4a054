//! Links modules, replaces callees by stubs, and compiles the outcome for this machine.

use std::collections::{BTreeMap, BTreeSet};
use std::ffi::CStr;
use std::iter::successors;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::api::{self, Value};
use super::codes::{linkage, opcode, type_kind, value_kind};
use super::{Input, Place, Problem, ReadError, child, parse, target};

/// LLVM's numbers for a little optimisation, for code at any address, and for an object file.
const LESS_OPTIMISED: u32 = 1;
const OPTIMISED: u32 = 2;
const POSITION_INDEPENDENT: u32 = 2;
const OBJECT_FILE: u32 = 1;

/// A callee to replace. A function is named by a *label*: a global that holds its address, so that the compiler has
/// resolved the name.
#[derive(Clone, Debug)]
pub struct Stub {
    /// The label of the function.
    pub function: String,
    /// The label of what is called in its place. With none, a call does nothing and gives zero.
    pub by: Option<String>,
}

/// Several modules as one.
#[derive(Serialize, Deserialize)]
pub struct Linked {
    /// It has only what its roots may reach.
    pub bitcode: Vec<u8>,
    /// The symbol of each label's function.
    pub symbols: BTreeMap<String, String>,
    /// The labels of stubs that could not be put in place, each with the cause.
    pub misfits: Vec<(String, String)>,
}

impl Input {
    /// Links the `others` in. The functions whose names have this `prefix` are the roots, and such variables are labels.
    pub fn link(&self, others: &[Self], prefix: &str, stubs: &[Stub]) -> Result<Linked, ReadError> {
        self.edit(|context, module| {
            for other in others {
                if module.link(parse::parse(context, &other.terminated)?).holds() {
                    return Err(Problem::new(Place::File, format!("{} cannot be linked with it", other.name)));
                }
            }
            let is_ours = |global: &Value| global.name().starts_with(prefix.as_bytes());
            let labels = BTreeMap::from_iter(
                variables(module).filter(is_ours).filter_map(|it| Some((text(it), function_in(it.initializer()?)?))),
            );
            let symbols = BTreeMap::from_iter(labels.iter().map(|(label, &function)| (label.clone(), text(function))));
            let misfit = |stub: &Stub| Some((stub.function.clone(), replace(stub, &labels).err()?.into()));
            let mut misfits = Vec::from_iter(stubs.iter().filter_map(misfit));

            // Constructors and lists of what is `used` keep code alive that no root calls.
            let lists = Vec::from_iter(variables(module).filter(|it| it.linkage() == linkage::APPENDING));
            lists.into_iter().for_each(Value::delete_variable);
            module.set_assembly(c"".as_ptr(), 0);
            let aliases = successors(module.first_alias(), |alias| alias.next_alias());
            for global in functions(module).filter(|it| !is_ours(it)).chain(variables(module)).chain(aliases) {
                match global.linkage() {
                    _ if global.is_declaration().holds() => {}
                    linkage::EXTERNAL | linkage::WEAK_ODR => global.set_linkage(linkage::LINKONCE_ODR),
                    linkage::WEAK_ANY => global.set_linkage(linkage::LINKONCE_ANY),
                    _ => {}
                }
            }
            run_passes(module, c"globaldce", None)?;
            let remaining = BTreeSet::from_iter(functions(module).map(text));
            let escapes =
                stubs.iter().filter(|stub| symbols.get(&stub.function).is_some_and(|it| remaining.contains(it)));
            let cause = "its address is taken, or it may throw, so give it a stub with `by`";
            misfits.extend(escapes.map(|stub| (stub.function.clone(), cause.into())));
            Ok(Linked { bitcode: module.bitcode().bytes().into(), symbols, misfits })
        })
    }

    /// An object file with just the functions that are `kept`. To call another aborts, and what is not defined is null.
    /// Unless it `is_optimised`, it does what the IR says even where that is undefined, as far as it can.
    pub fn object_file(&self, kept: &BTreeSet<String>, is_optimised: bool) -> Result<Vec<u8>, ReadError> {
        let (level, passes) = match is_optimised {
            true => (OPTIMISED, c"globaldce,default<O2>"),
            false => (LESS_OPTIMISED, c"globaldce,function(sroa,early-cse,simplifycfg)"),
        };
        self.edit(|context, module| {
            let dropped = Vec::from_iter(functions(module).filter(|it| !kept.contains(&text(*it))));
            let abort = module.function(c"abort".as_ptr()).unwrap_or_else(|| {
                module.add_function(c"abort".as_ptr(), context.void().returned_by(std::ptr::null(), 0, 0))
            });
            // Nothing defines Rust's panics in a library of C.
            let is_of_rust = |function: &Value| ["_R", "_ZN4core"].iter().any(|it| text(*function).starts_with(it));
            dropped.iter().filter(|it| is_of_rust(it)).for_each(|function| function.replace_uses(abort));
            for function in dropped.into_iter().filter(|&it| !it.is_declaration().holds() && it != abort) {
                function.replace_uses(abort);
                function.set_linkage(linkage::INTERNAL);
            }
            for global in functions(module).filter(|it| it.intrinsic() == 0).chain(variables(module)) {
                if global.is_declaration().holds() {
                    global.set_linkage(linkage::EXTERN_WEAK);
                }
            }
            module.strip_debug_info();
            let machine = target::machine_for(module.triple(), level, POSITION_INDEPENDENT)
                .ok_or_else(|| Problem::new(Place::File, "LLVM has no back end for its target"))?;
            run_passes(module, passes, Some(machine))?;
            let (mut message, mut object) = (None, None);
            machine.emit(module, OBJECT_FILE, &mut message, &mut object);
            let failure = || Problem::new(Place::File, message.map_or_else(String::new, |it| it.text()));
            Ok(object.ok_or_else(failure)?.bytes().into())
        })
    }

    fn edit<T: Serialize + DeserializeOwned>(
        &self,
        work: impl FnOnce(api::Context, api::Module) -> Result<T, Problem> + Send,
    ) -> Result<T, ReadError> {
        super::llvm_version()?;
        let edited = child::run(child::Limits { bytes: 8 << 30, cpu_seconds: 600 }, || {
            let context = api::new_context();
            work(context, parse::parse(context, &self.terminated)?)
        });
        edited.unwrap_or_else(|cause| Err(Problem::new(Place::File, cause))).map_err(|it| it.in_file(&self.name))
    }
}

fn functions(module: api::Module) -> impl Iterator<Item = Value> {
    successors(module.first_function(), |function| function.next_function())
}

fn variables(module: api::Module) -> impl Iterator<Item = Value> {
    successors(module.first_variable(), |variable| variable.next_variable())
}

fn text(global: Value) -> String {
    String::from_utf8_lossy(global.name()).into()
}

/// A pointer to a member function is a struct that has its address.
fn function_in(constant: Value) -> Option<Value> {
    match constant.kind() {
        value_kind::FUNCTION => Some(constant),
        value_kind::ALIAS | value_kind::EXPRESSION | value_kind::STRUCT => constant.operands().find_map(function_in),
        _ => None,
    }
}

fn replace(stub: &Stub, labels: &BTreeMap<String, Value>) -> Result<(), &'static str> {
    let find = |label: &String| labels.get(label).copied().ok_or("it names no function");
    let function = find(&stub.function)?;
    if let Some(by) = stub.by.as_ref().map(find).transpose()? {
        if by == function || by.value_type() != function.value_type() {
            return Err("its stub is itself, or has other parameters or another result");
        }
        function.replace_uses(by);
        return Ok(());
    }
    let users = successors(function.first_use(), |it| it.next()).map(api::Use::user);
    let is_call = |user: &Value| user.as_instruction().is_some() && user.opcode() == opcode::CALL;
    let mut calls = Vec::from_iter(users.filter(|user| is_call(user) && user.callee() == function));
    calls.dedup();
    for call in calls {
        if call.ty().kind() != type_kind::VOID {
            call.replace_uses(call.ty().zero());
        }
        call.erase();
    }
    Ok(())
}

fn run_passes(module: api::Module, passes: &CStr, machine: Option<api::Machine>) -> Result<(), Problem> {
    let failure = module.run_passes(passes.as_ptr(), machine, api::new_pass_options());
    failure.map_or(Ok(()), |_| Err(Problem::new(Place::File, format!("LLVM cannot run {passes:?}"))))
}
