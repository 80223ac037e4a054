//! A function's types in its source. The IR's types do not tell them: an `i64` may be an integer, a pair of `u32`, or
//! a pair of `u16` with padding or a third field.

use std::fmt;
use std::str::FromStr;

use soundbits_llvm::ir::{Declaration, Integer, SourceType};

/// The types of a function that could be a rule.
///
/// It is written as in `pair64, &pair64, u32 -> pair64`. `pair16` is a struct of two 16-bit integers and nothing else,
/// `&pair16` is a pointer to one, and `pair1` is a struct of two truth values. Integers are `u8` to `u64`, `i8` to
/// `i64`, and `bool`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Prototype {
    pub(super) parameters: Vec<Parameter>,
    pub(super) result: Fields,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Parameter {
    Integer(Integer),
    Pair(Fields),
    Reference(Fields),
}

/// The two fields of a pair.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fields {
    /// The bits of each one's value.
    pub bits: u32,
    /// From the start of the first to that of the second.
    pub stride: u32,
}

impl Fields {
    fn of(integer: Integer) -> Self {
        Self { bits: integer.bits, stride: integer.size() }
    }

    /// Of both, in bytes.
    pub fn size(self) -> u64 {
        (self.stride / 4).into()
    }
}

impl Prototype {
    /// # Errors
    /// With the type that no rule can have.
    pub(super) fn declared(declaration: &Declaration) -> Result<Self, String> {
        let parameter = |(at, ty): (usize, &SourceType)| {
            let parameter = match ty {
                &SourceType::Integer(integer) if integer.bits <= u64::BITS => Ok(Parameter::Integer(integer)),
                SourceType::Pointer(to) => {
                    fields(to).map(Parameter::Reference).map_err(|it| format!("a pointer to {it}"))
                }
                _ => fields(ty).map(Parameter::Pair),
            };
            parameter.map_err(|what| format!("parameter {} is {what}", at + 1))
        };
        let result = fields(&declaration.result).map_err(|what| format!("it returns {what}"))?;
        Ok(Self {
            result,
            parameters: declaration.parameters.iter().enumerate().map(parameter).collect::<Result<_, _>>()?,
        })
    }
}

fn fields(ty: &SourceType) -> Result<Fields, String> {
    let (name, size, members) = match ty {
        SourceType::Record { name, size, members, .. } => {
            (if name.is_empty() { "a struct" } else { name }, *size, members)
        }
        SourceType::Integer(integer) => return Err(format!("an integer of {} bits", integer.bits)),
        SourceType::Pointer(_) => return Err("a pointer".into()),
        SourceType::Other(what) => return Err(what.clone()),
    };
    let [first, second] = &members[..] else {
        let count = members.len();
        return Err(format!("{name}, which has {count} field{}", if count == 1 { "" } else { "s" }));
    };
    let fields = Fields::of(first.integer);
    let fault = match () {
        () if fields != Fields::of(second.integer) => "fields of two widths",
        () if fields.bits > u64::BITS => "fields of more than 64 bits",
        () if first.offset > second.offset => "its fields in another order than the source",
        () if [first.offset, second.offset, size] != [0, 1, 2].map(|count| count * u64::from(fields.stride)) => {
            "padding"
        }
        () => return Ok(fields),
    };
    Err(format!("{name}, which has {fault}"))
}

impl FromStr for Prototype {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let parameter = |word: &str| {
            let word = word.trim();
            let name = word.trim_end_matches(|it: char| it.is_ascii_digit());
            let integer = |bits| Integer { bits, is_signed: name == "i" };
            match (name, word[name.len()..].parse().ok()) {
                ("bool", None) => Ok(Parameter::Integer(integer(1))),
                ("u" | "i", Some(bits @ (8 | 16 | 32 | 64))) => Ok(Parameter::Integer(integer(bits))),
                ("pair", Some(bits @ (1 | 8 | 16 | 32 | 64))) => Ok(Parameter::Pair(Fields::of(integer(bits)))),
                ("&pair", Some(bits @ (1 | 8 | 16 | 32 | 64))) => Ok(Parameter::Reference(Fields::of(integer(bits)))),
                _ => Err(format!(
                    "{word:?} is no type: write pairN, &pairN, uN or iN with N of 8, 16, 32 or 64, or bool"
                )),
            }
        };
        let (parameters, result) = text.split_once("->").ok_or("write it as in 'pair64, &pair64, u32 -> pair64'")?;
        let Parameter::Pair(result) = parameter(result)? else { return Err("the result must be a pair".into()) };
        let parameters = parameters.trim().trim_start_matches('(').trim_end_matches(')').split(',');
        Ok(Self { parameters: parameters.map(parameter).collect::<Result<_, _>>()?, result })
    }
}

impl fmt::Display for Parameter {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Self::Integer(Integer { bits: 1, .. }) => out.write_str("bool"),
            Self::Integer(Integer { bits, is_signed }) => write!(out, "{}{bits}", if is_signed { 'i' } else { 'u' }),
            Self::Pair(fields) => write!(out, "pair{}", fields.bits),
            Self::Reference(fields) => write!(out, "&pair{}", fields.bits),
        }
    }
}

impl fmt::Display for Prototype {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let parameters = Vec::from_iter(self.parameters.iter().map(Parameter::to_string));
        write!(out, "{} -> {}", parameters.join(", "), Parameter::Pair(self.result))
    }
}
