//! Settles a function's types, and which part of the operation each of its parameters plays.

use soundbits_transfer::{Amounts, Shape, Size};
use soundbits_verify::Operation;

use super::abi::{self, Passage};
use super::amount::PlainAmount;
use super::machine::Code;
use super::names::Found;
use super::prototype::{Fields, Parameter, Prototype};
use super::{ImportError, Request};
use soundbits_llvm::ir::Integer;

/// What a parameter of the source is given.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// The next operand, as a copy or else by reference.
    Operand { fields: Fields, is_copy: bool },
    /// The last operand, as a plain integer up to this.
    Amount(u64),
    /// What the user has fixed.
    Fixed(i128),
}

/// How a function stands for a rule.
#[derive(Clone, Debug)]
pub struct Binding {
    /// One for each parameter in the source.
    pub roles: Vec<Role>,
    pub result: Fields,
    pub passage: Passage,
    pub shape: Shape,
}

impl Binding {
    pub fn amount(&self) -> Option<PlainAmount> {
        let mut operands = self.roles.iter().filter(|role| !matches!(role, Role::Fixed(_))).enumerate();
        operands.find_map(
            |(place, &role)| {
                if let Role::Amount(greatest) = role { Some(PlainAmount { place, greatest }) } else { None }
            },
        )
    }
}

pub fn bind(code: &Code, found: &Found, request: &Request, operation: &Operation) -> Result<Binding, ImportError> {
    let prototype = prototype(code, found, request, operation)?;
    let interface = &code.module.functions[found.function].detail().interface;
    let misfit = |why| ImportError::Signature { signature: prototype.to_string(), why };
    let passage = abi::passage(code, interface, &prototype)
        .ok_or_else(|| misfit(format!("in the IR it is {}", abi::describe(code, interface))))?;
    let (roles, shape) = roles(&prototype, request, operation).map_err(misfit)?;
    Ok(Binding { roles, result: prototype.result, passage, shape })
}

fn prototype(code: &Code, found: &Found, request: &Request, operation: &Operation) -> Result<Prototype, ImportError> {
    let detail = code.module.functions[found.function].detail();
    if detail.is_tailored {
        return Err(ImportError::Tailored);
    }
    // An optimiser makes an alias of a function that has the same IR as another, whatever its types were.
    let declaration = detail.declaration.as_ref().filter(|_| !found.is_alias);
    let declared = declaration.map(Prototype::declared);
    match (declared.transpose().map_err(ImportError::NoPair)?, &request.prototype) {
        (Some(declared), Some(stated)) if declared != *stated => {
            let why = format!("the debug information says {declared}");
            Err(ImportError::Signature { signature: stated.to_string(), why })
        }
        (Some(declared), None) if let Some(name) = declaration.and_then(|it| it.scattered()) => {
            Err(ImportError::Scattered { name: name.into(), signature: declared.to_string() })
        }
        (Some(declared), _) => Ok(declared),
        (None, Some(stated)) => Ok(stated.clone()),
        (None, None) if code.is_its_own_source(found.function) => {
            let count = operation.signature.operands.len() + request.arguments.len();
            let is_pair = |at: usize, left: usize| !request.arguments.contains_key(&(at + 1)) && at + left > count;
            abi::literal(code, &detail.interface, is_pair)
                .ok_or_else(|| ImportError::Unpaired(abi::describe(code, &detail.interface)))
        }
        (None, None) if found.is_alias => Err(ImportError::Merged),
        (None, None) => Err(ImportError::Untyped),
    }
}

impl Code {
    /// Whether nothing says that a compiler wrote the function.
    pub fn is_its_own_source(&self, function: usize) -> bool {
        let has_source = self.module.source_file.as_ref().is_some_and(|file| !file.ends_with(".ll"));
        !has_source && !self.module.has_notes && !self.module.functions[function].detail().has_settings
    }
}

fn roles(prototype: &Prototype, request: &Request, operation: &Operation) -> Result<(Vec<Role>, Shape), String> {
    let Operation { name, signature, .. } = operation;
    let amounts = operation.opcode.and_then(|opcode| opcode.amounts());
    let (count, due) = (prototype.parameters.len(), signature.operands.len());
    if let Some(position) = request.arguments.keys().find(|&&position| position == 0 || position > count) {
        return Err(format!("it has no parameter {position}"));
    } else if count - request.arguments.len() != due {
        let amount = if amounts.is_some() { ", of which the last may be a plain integer" } else { "" };
        return Err(format!(
            "{name} takes {due} pair{} of integers{amount}. Fix each other parameter, as with --argument {}=0",
            if due == 1 { "" } else { "s" },
            due + 1,
        ));
    }

    let (mut roles, mut sized) = (Vec::new(), vec![(signature.result, prototype.result)]);
    for (position, &parameter) in (1..).zip(&prototype.parameters) {
        let operand = roles.iter().filter(|role| !matches!(role, Role::Fixed(_))).count();
        roles.push(match (parameter, request.arguments.get(&position)) {
            (Parameter::Integer(Integer { bits, .. }), Some(&value))
                if (-(1 << (bits - 1))..1 << bits).contains(&value) =>
            {
                Role::Fixed(value)
            }
            (_, Some(_)) => {
                return Err(format!(
                    "--argument fixes an integer to a value that fits its type, and parameter {position} is {parameter}"
                ));
            }
            (Parameter::Pair(fields) | Parameter::Reference(fields), None) => {
                sized.push((signature.operands[operand], fields));
                Role::Operand { fields, is_copy: parameter == Parameter::Pair(fields) }
            }
            (Parameter::Integer(integer), None) if amounts.is_some() && operand + 1 == due => {
                Role::Amount(u64::MAX.unbounded_shr(64 - integer.bits + u32::from(integer.is_signed)))
            }
            (Parameter::Integer(_), None) => {
                return Err(format!("parameter {position} is an integer, where {name} takes a pair"));
            }
        });
    }

    let shape = shape(&sized, request, operation)?;
    for role in &mut roles {
        if let Role::Amount(greatest) = role {
            if *greatest < u64::from(shape.width - 1) {
                return Err("the amount's type is too narrow to hold every amount".into());
            }
            *greatest = if amounts == Some(Amounts::BelowWidth) {
                u64::from(shape.width - 1)
            } else {
                (*greatest).min(u64::MAX >> (64 - shape.width))
            };
        }
    }
    Ok((roles, shape))
}

/// From the result and the operands that are pairs, each with its size in the operation.
fn shape(sized: &[(Size, Fields)], request: &Request, operation: &Operation) -> Result<Shape, String> {
    let field = |wanted| sized.iter().rfind(|(size, _)| *size == wanted).map(|(_, fields)| fields.bits);
    let width = request.bits.or(field(Size::Full)).unwrap_or(0);
    let shape = Shape { width, from_width: request.from_bits.or(field(Size::From)) };
    let advice = "--bits and --from-bits say how much of a field is used";
    if !operation.signature.allows(shape) {
        let from = shape.from_width.map(|from| format!(" from {from}")).unwrap_or_default();
        return Err(format!("{} does not exist at width {width}{from}: {advice}", operation.name));
    }
    let fits = |(size, fields): &&(Size, Fields)| match size {
        Size::Full if request.bits.is_none() => size.at(shape) == fields.bits,
        _ => size.at(shape) <= fields.bits,
    };
    match sized.iter().find(|sized| !fits(sized)) {
        Some((size, fields)) => Err(format!(
            "a pair has fields of {} bits, where the others make it {}: {advice}",
            fields.bits,
            size.at(shape)
        )),
        None => Ok(shape),
    }
}
