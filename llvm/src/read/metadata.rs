//! Turns metadata into markers. A kind that is neither modelled nor listed as harmless is [`Marker::Unknown`].

use rustc_hash::FxHashMap;

use super::api::{Context, Metadata, Value};
use super::codes::{metadata_kind, type_kind, value_kind};
use super::parse::shortened;
use crate::ir::{Marker, Scope, TypePath};

/// These steer the optimiser, the back end or instrumentation, or are about floats or calls through pointers.
const HARMLESS: &str = "DIAssignID alloc_token annotation callee_type callsite dbg fpmath func_sanitize heapallocsite \
    irr_loop kcfi_type llvm.loop make.implicit memprof nontemporal nosanitize pcsections prof section_prefix srcloc \
    type unpredictable";

const MODELLED: &str = "alias.scope align dereferenceable dereferenceable_or_null invariant.load noalias nonnull \
    noundef range tbaa tbaa.struct";

/// The most types between an access and the root.
const LONGEST_PATH: usize = 256;

/// What is known of a module's metadata.
pub struct Nodes {
    context: Context,
    /// The name of each kind that has been met.
    kinds: FxHashMap<u32, String>,
    numbers: FxHashMap<Value, u32>,
}

impl Nodes {
    pub fn new(context: Context) -> Self {
        let names = HARMLESS.split(' ').chain(MODELLED.split(' '));
        let kinds = names.map(|name| (kind_of(context, name), name.to_owned())).collect();
        Self { context, kinds, numbers: FxHashMap::default() }
    }

    /// The markers for the `attachments` of a function or an instruction.
    pub fn markers(&mut self, owner: Value, attachments: Vec<(u32, Metadata)>) -> Vec<Marker> {
        let mut markers = Vec::new();
        for (kind, node) in attachments {
            let (context, node) = (self.context, self.context.value_of(node));
            let name = self.kinds.entry(kind).or_insert_with(|| name_of(context, owner, kind)).clone();
            if !HARMLESS.split(' ').any(|harmless| harmless == name) {
                let unknown = || vec![Marker::Unknown(format!("the metadata `!{}`", shortened(&name)))];
                markers.extend(self.convert(&name, node).unwrap_or_else(unknown));
            }
        }
        markers
    }

    fn convert(&mut self, name: &str, node: Value) -> Option<Vec<Marker>> {
        let parts = parts(node)?;
        let number = |at: usize| integer(*parts.get(at)?);
        Some(vec![match name {
            "range" => {
                let bounds = parts.chunks(2).map(|pair| Some((constant_bits(pair[0])?, constant_bits(*pair.get(1)?)?)));
                Marker::Range(bounds.collect::<Option<_>>()?)
            }
            "align" => Marker::Aligned(number(0).filter(|bytes| bytes.is_power_of_two())?),
            "nonnull" => Marker::NonNull,
            "noundef" => Marker::NoUndef,
            "dereferenceable" => Marker::Dereferenceable { size: number(0)?, or_null: false },
            "dereferenceable_or_null" => Marker::Dereferenceable { size: number(0)?, or_null: true },
            "invariant.load" => Marker::Invariant,
            "tbaa" if number(3) == Some(1) => return Some(vec![Marker::Typed(self.path(node)?), Marker::Invariant]),
            "tbaa" => Marker::Typed(self.path(node)?),
            "tbaa.struct" => {
                let field = |field: &[Value]| {
                    let &[start, size, tag] = field else { return None };
                    Some((integer(start)?..integer(start)?.checked_add(integer(size)?)?, self.path(tag)?))
                };
                Marker::Fields(parts.chunks(3).map(field).collect::<Option<_>>()?)
            }
            "alias.scope" => Marker::InScopes(self.scopes(node)?),
            "noalias" => Marker::OutsideScopes(self.scopes(node)?),
            _ => return None,
        }])
    }

    /// Each scope's second operand is its domain.
    pub fn scopes(&mut self, list: Value) -> Option<Vec<Scope>> {
        let scope = |scope| Some(Scope { domain: self.number(*parts(scope)?.get(1)?), number: self.number(scope) });
        parts(list)?.into_iter().map(scope).collect()
    }

    /// A tag is a base type, a scalar type and an offset. A type is a name, and then each member and its offset.
    fn path(&mut self, tag: Value) -> Option<TypePath> {
        let [mut ty, _, offset, ..] = parts(tag)?[..] else { return None };
        let (mut offset, mut path) = (integer(offset)?, Vec::new());
        while path.len() < LONGEST_PATH {
            path.push((self.number(ty), offset));
            let parts = parts(ty)?;
            // In the newer format, which is not modelled, the first operand is a type.
            let members = parts.split_first().filter(|(name, _)| !is_tuple(**name))?.1;
            let start = |member: &[Value]| member.get(1).map_or(Some(0), |&start| integer(start));
            let Some(member) = members.chunks(2).rfind(|member| start(member) <= Some(offset)) else {
                return members.is_empty().then_some(path);
            };
            (ty, offset) = (member[0], offset - start(member)?);
        }
        None
    }

    fn number(&mut self, node: Value) -> u32 {
        let next = self.numbers.len() as u32;
        *self.numbers.entry(node).or_insert(next)
    }
}

fn kind_of(context: Context, name: &str) -> u32 {
    context.metadata_kind(name.as_ptr(), name.len() as u32)
}

/// Only the printer gives a kind's name.
fn name_of(context: Context, owner: Value, kind: u32) -> String {
    let text = owner.print().text();
    let mut names = text.split_whitespace().filter_map(|word| word.strip_prefix('!'));
    names.find(|name| kind_of(context, name) == kind).unwrap_or("?").into()
}

/// LLVM hands out a tuple of one constant as that constant's metadata, and a constant in a tuple as a plain value.
fn is_tuple(node: Value) -> bool {
    node.kind() == value_kind::METADATA
        && matches!(node.as_metadata().kind(), metadata_kind::TUPLE | metadata_kind::CONSTANT)
}

fn parts(node: Value) -> Option<Vec<Value>> {
    is_tuple(node).then(|| node.parts().into_iter().collect())?
}

fn integer(part: Value) -> Option<u64> {
    constant_bits(part)?.try_into().ok()
}

/// The bits of a constant integer. Only LLVM's printer gives more than 64, and it extends them by their sign.
pub fn constant_bits(constant: Value) -> Option<u128> {
    if constant.kind() != value_kind::INTEGER || constant.ty().kind() != type_kind::INTEGER {
        return None;
    } else if constant.ty().width() <= 64 {
        return Some(constant.bits().into());
    }
    Some(constant.print().text().split_once(' ')?.1.parse::<i128>().ok()? as u128)
}
