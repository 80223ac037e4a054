//! Reads a compiled signature back into pairs of words, whichever way the target passes them.

use soundbits_domain::MAX_WIDTH;
use soundbits_transfer::{Shape, Size};
use soundbits_verify::Operation;

use super::machine::Code;
use super::{ImportError, Request};
use crate::ir::{Passing, Pointee};

/// The operations whose last operand is an amount.
const SHIFTS: [&str; 9] = ["shl", "lshr", "ashr", "ushl-sat", "sshl-sat", "rotl", "rotr", "fshl", "fshr"];

/// How one parameter of the source, or the result, is passed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    /// A pair whose fields have this width, as two parameters.
    Split(u32),
    /// A pair in one integer, struct or array, low bits first. Any bits above it are arbitrary.
    Packed(u32),
    /// A pair in memory.
    Indirect(u32),
    /// A shift's amount, as an integer.
    Amount,
    /// An integer that the user has fixed.
    Fixed(u128),
}

impl Form {
    pub fn field(self) -> Option<u32> {
        match self {
            Self::Split(field) | Self::Packed(field) | Self::Indirect(field) => Some(field),
            Self::Amount | Self::Fixed(_) => None,
        }
    }

    /// How many of the function's parameters it takes up.
    pub fn parameters(self) -> usize {
        if matches!(self, Self::Split(_)) { 2 } else { 1 }
    }
}

/// How a function stands for a rule.
#[derive(Clone, Debug)]
pub struct Binding {
    /// One for each parameter in the source.
    pub parameters: Vec<Form>,
    /// If it is indirect, its address is a first parameter that the source does not have.
    pub result: Form,
    pub shape: Shape,
}

struct Reader<'a> {
    code: &'a Code,
    request: &'a Request,
    operation: &'a Operation,
    parameters: &'a [Passing],
    is_from_clang: bool,
    result: Form,
}

pub fn bind(code: &Code, function: usize, request: &Request, operation: &Operation) -> Result<Binding, ImportError> {
    let detail = code.module.functions[function].detail();
    let misfit = |why: String| ImportError::Signature {
        signature: format!("({}) -> {}", describe_all(code, &detail.parameters), describe(code, &detail.result)),
        why,
    };
    let (result, parameters) = match &detail.parameters[..] {
        [Passing { result: Some(pointee), .. }, rest @ ..] => (field_in(code, pointee).map(Form::Indirect), rest),
        all => (bits(code, &detail.result).and_then(half).map(Form::Packed), all),
    };
    let result = result.ok_or_else(|| misfit("it must return two integers of one width, of up to 64 bits".into()))?;
    let count = operation.signature.operands.len() + request.arguments.len();
    if let Some(position) = request.arguments.keys().find(|&&position| position == 0 || position > count) {
        return Err(misfit(format!(
            "with the operands of {}, argument {position} is not one from 1 to {count}",
            operation.name
        )));
    }
    let reader = Reader { code, request, operation, parameters, is_from_clang: detail.is_from_clang, result };
    let readings = (1..=count).fold(vec![Vec::new()], |readings, position| {
        let extend = |forms: &Vec<Form>| {
            Vec::from_iter(reader.next_forms(forms, position).into_iter().map(|form| [&forms[..], &[form]].concat()))
        };
        readings.iter().flat_map(extend).collect()
    });
    let complete = readings.into_iter().filter(|forms| taken(forms) == parameters.len());
    let bindings: Vec<_> =
        complete.map(|forms| Ok(Binding { shape: reader.shape(&forms)?, parameters: forms, result })).collect();
    bindings
        .iter()
        .find(|binding| binding.is_ok())
        .or(bindings.first())
        .cloned()
        .unwrap_or_else(|| Err(reader.advice()))
        .map_err(misfit)
}

fn taken(forms: &[Form]) -> usize {
    forms.iter().map(|form| form.parameters()).sum()
}

impl Reader<'_> {
    /// How the source's parameter at `position` may be passed after these, the likeliest first.
    fn next_forms(&self, earlier: &[Form], position: usize) -> Vec<Form> {
        let rest = &self.parameters[taken(earlier).min(self.parameters.len())..];
        let Some(passing) = rest.first() else { return Vec::new() };
        let integer = match self.code.slots(passing.ty).as_deref() {
            Ok([slot]) if !slot.is_pointer && passing.ty.integer_width().is_some() => Some(slot.width),
            _ => None,
        };
        if let Some(&value) = self.request.arguments.get(&position) {
            let fits = |width: &u32| (-(1 << (width - 1))..1 << width).contains(&value);
            return Vec::from_iter(integer.filter(fits).map(|_| Form::Fixed(value as u128)));
        }
        let (sizes, result_field) = (self.operation.signature.operands, self.result.field());
        let operand = earlier.iter().filter(|form| !matches!(form, Form::Fixed(_))).count();
        let mut forms = Vec::new();
        if let Some(total) = bits(self.code, passing) {
            forms.extend(integer.filter(|_| rest.get(1).is_some_and(|next| next.ty == passing.ty)).map(Form::Split));
            // Most targets but x86 widen a small struct to a register, which hides its size.
            let is_widened = !self.code.module.is_x86 && [32, 64].contains(&total);
            let stated = if sizes[operand] == Size::From { self.request.from_bits } else { result_field };
            forms.extend(stated.filter(|field| is_widened && field % 8 == 0 && 2 * field < total).map(Form::Packed));
            let is_in_doubt =
                is_widened && sizes[operand] == Size::From && stated.is_none() && total < 2 * result_field.unwrap_or(0);
            forms.extend(half(total).filter(|_| !is_in_doubt).map(Form::Packed));
        } else if self.code.slots(passing.ty).is_ok_and(|slots| slots.len() == 1 && slots[0].is_pointer) {
            let field = match (&passing.by_value, passing.dereferenceable) {
                (Some(pointee), _) => field_in(self.code, pointee),
                (None, Some(size)) => [2, 4, 8, 16].contains(&size).then(|| 4 * size as u32),
                (None, None) => result_field.filter(|field| field % 8 == 0),
            };
            forms.extend(field.map(Form::Indirect));
        }
        if self.has_amount() && operand + 1 == sizes.len() {
            // One integer is a packed pair only if it is passed just as the first operand is.
            let first = &self.parameters[earlier.iter().take_while(|form| matches!(form, Form::Fixed(_))).count()];
            let is_alike = (first.ty, first.is_noundef) == (passing.ty, passing.is_noundef);
            forms.retain(|_| !self.request.has_plain_amount && (is_alike || integer.is_none()));
            forms.extend(integer.map(|_| Form::Amount));
        }
        forms.sort_by_key(|form| form.field().is_some_and(|field| Some(field) != result_field));
        forms
    }

    fn has_amount(&self) -> bool {
        SHIFTS.contains(&self.operation.name.split('.').next().unwrap_or_default())
    }

    fn shape(&self, forms: &[Form]) -> Result<Shape, String> {
        let Operation { name, signature, .. } = self.operation;
        let operands = forms.iter().filter(|form| !matches!(form, Form::Fixed(_))).zip(signature.operands);
        let sized = operands.chain([(&self.result, &signature.result)]);
        let fields: Vec<(Size, u32)> = sized.filter_map(|(form, &size)| Some((size, form.field()?))).collect();
        let field = |wanted| fields.iter().find(|(size, _)| *size == wanted).map(|&(_, field)| field);
        let (bits, from_bits) = (self.request.bits, self.request.from_bits);
        let shape =
            Shape { width: bits.or(field(Size::Full)).unwrap_or(0), from_width: from_bits.or(field(Size::From)) };
        let fits = |&(size, field): &(Size, u32)| match size {
            Size::From => size.at(shape) <= field,
            _ => size.at(shape) == field || size.at(shape) < field && (bits.is_some() || size != Size::Full),
        };
        let amount =
            forms.iter().position(|&form| form == Form::Amount).map(|at| &self.parameters[taken(&forms[..at])]);
        if self.request.has_plain_amount && amount.is_none() {
            return Err(format!("{name} has no amount"));
        } else if self.is_from_clang && !self.request.has_plain_amount && amount.is_some_and(|it| !it.is_noundef) {
            // As a plain integer, a pair would be proved only for amounts with no unknown bit.
            return Err("the amount seems to be a struct of another size than the first operand. If it is a plain \
                        integer, say so with --plain-amount"
                .into());
        } else if !signature.allows(shape) {
            let from = shape.from_width.map(|from| format!(" from {from}")).unwrap_or_default();
            return Err(format!(
                "{name} does not exist at width {}{from}: --bits and --from-bits say how much of a field is used",
                shape.width
            ));
        } else if amount
            .and_then(|it| it.ty.integer_width())
            .is_some_and(|width| u64::from(shape.width - 1).unbounded_shr(width) > 0)
        {
            return Err("the amount's type is too narrow to hold every amount".into());
        }
        match fields.iter().find(|field| !fits(field)) {
            Some(&(size, field)) => Err(format!(
                "a pair has fields of {field} bits, where the others make it {}. {}",
                size.at(shape),
                self.advice()
            )),
            None => Ok(shape),
        }
    }

    fn advice(&self) -> String {
        let Operation { name, signature, .. } = self.operation;
        let count = signature.operands.len();
        let amount = if self.has_amount() { ", of which the last may be a plain integer" } else { "" };
        let widened = match signature.operands.contains(&Size::From) && !self.code.module.is_x86 {
            true => " This target hides the size of a small struct: give its fields' width with --from-bits.",
            false => "",
        };
        format!(
            "{name} takes {count} pair{} of integers{amount}. Fix any other parameter to a value that fits its type, as \
             with --argument {}=0.{widened}",
            if count == 1 { "" } else { "s" },
            count + 1,
        )
    }
}

/// The bits in an integer, or in a struct, an array or a vector of integers of one width.
fn bits(code: &Code, passing: &Passing) -> Option<u32> {
    let slots = code.slots(passing.ty).ok()?;
    let width = slots.first()?.width;
    let is_plain = slots.iter().all(|slot| !slot.is_pointer && slot.width == width) && slots.len().is_power_of_two();
    is_plain.then(|| width * slots.len() as u32)
}

fn half(bits: u32) -> Option<u32> {
    (bits.is_multiple_of(2) && bits <= 2 * MAX_WIDTH).then_some(bits / 2)
}

/// Rust describes memory as an array of bytes.
fn field_in(code: &Code, pointee: &Pointee) -> Option<u32> {
    let slots = code.slots(pointee.ty).ok()?;
    let is_pair = slots.len() <= 2 || slots.iter().all(|slot| slot.width == 8) && !code.is_struct(pointee.ty);
    let is_full =
        slots.iter().all(|slot| !slot.is_pointer && u64::from(slot.width) * slots.len() as u64 == 8 * pointee.size);
    (is_pair && is_full && [2, 4, 8, 16].contains(&pointee.size)).then(|| 4 * pointee.size as u32)
}

fn describe_all(code: &Code, parameters: &[Passing]) -> String {
    Vec::from_iter(parameters.iter().map(|passing| describe(code, passing))).join(", ")
}

fn describe(code: &Code, passing: &Passing) -> String {
    let ty = passing.by_value.or(passing.result).map_or(passing.ty, |pointee| pointee.ty);
    let names = code.slots(ty).map(|slots| {
        Vec::from_iter(slots.iter().map(|slot| if slot.is_pointer { "ptr".into() } else { format!("i{}", slot.width) }))
    });
    let text = match names.as_deref() {
        Ok([]) => "void".into(),
        Ok([one]) => one.clone(),
        Ok(all @ [first, _, _, ..]) if all.iter().all(|name| name == first) => format!("[{} x {first}]", all.len()),
        Ok(several) => format!("{{{}}}", several.join(", ")),
        Err(what) => what.clone(),
    };
    match (passing.by_value, passing.result) {
        (Some(_), _) => format!("byval {text}"),
        (_, Some(_)) => format!("sret {text}"),
        _ => text,
    }
}
