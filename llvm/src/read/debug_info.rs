//! Reads a function's types in the source from its debug information.

use rustc_hash::FxHashMap;

use super::api::{Context, Metadata, Value};
use super::codes::{debug_flag, metadata_kind, value_kind};
use super::parse::shortened;
use crate::ir::{Declaration, Integer, Member, SourceType};

/// How deeply types are followed, and the most integers that are kept of one.
const DEEPEST: usize = 32;
const MOST_MEMBERS: usize = 16;

/// Positions among a node's operands, most of which have no getter.
const SCOPE: usize = 1;
const NAME: usize = 2;
const TYPE_OF_SUBPROGRAM: usize = 4;
const BASE_TYPE: usize = 5;
const ELEMENTS: usize = 6;
const TYPES_OF_SUBROUTINE: usize = 5;

/// DWARF's numbers.
mod tag {
    pub const ARRAY: u16 = 0x01;
    pub const ENUMERATION: u16 = 0x04;
    pub const MEMBER: u16 = 0x0d;
    pub const UNION: u16 = 0x17;
    pub const INHERITANCE: u16 = 0x1c;
    /// A class and a struct.
    pub const RECORDS: [u16; 2] = [0x02, 0x13];
    /// A pointer, and both kinds of reference.
    pub const POINTERS: [u16; 3] = [0x0f, 0x10, 0x42];
    /// `typedef`, `const`, `volatile` and `restrict`.
    pub const ALIASES: [u16; 4] = [0x16, 0x26, 0x35, 0x37];
    /// A member function, and a static member.
    pub const WITHOUT_STORAGE: [u16; 2] = [0x2e, 0x34];
}

/// The types that have been read.
pub struct SourceTypes {
    context: Context,
    known: FxHashMap<Metadata, SourceType>,
    /// How often a type was nested too deeply to follow.
    cuts: usize,
}

impl SourceTypes {
    pub fn new(context: Context) -> Self {
        Self { context, known: FxHashMap::default(), cuts: 0 }
    }

    /// Debug information for line numbers alone gives none.
    pub fn declaration(&mut self, function: Value) -> Option<Declaration> {
        let types = self.parts(self.part(self.subroutine(function)?, TYPES_OF_SUBROUTINE)?);
        let mut types = types.into_iter().map(|ty| self.convert(ty, 0));
        Some(Declaration { result: types.next()?, parameters: types.collect() })
    }

    /// The function's name, after those of the scopes around it. One that has no name is `_`.
    pub fn path(&self, function: Value) -> Option<String> {
        let is_inner = |scope: &Metadata| ![metadata_kind::FILE, metadata_kind::COMPILE_UNIT].contains(&scope.kind());
        let outer = |&scope: &Metadata| self.part(scope, SCOPE).filter(|it| it.kind() != metadata_kind::STRING);
        let name = |scope| match self.part(scope, NAME) {
            Some(name) => String::from_utf8_lossy(self.context.value_of(name).string()).into_owned(),
            None => "_".into(),
        };
        let scopes = std::iter::successors(Some(function.subprogram()?), outer).take_while(is_inner).take(DEEPEST);
        scopes.map(name).reduce(|inner, outer| format!("{outer}::{inner}")).map(|path| shortened(&path))
    }

    /// Whether the debug information says that the function no longer takes what its source does.
    pub fn is_rewritten(&self, function: Value) -> bool {
        self.subroutine(function).is_some_and(|ty| self.field(ty, "cc").as_deref() == Some("DW_CC_nocall"))
    }

    fn subroutine(&self, function: Value) -> Option<Metadata> {
        self.part(function.subprogram()?, TYPE_OF_SUBPROGRAM).filter(|ty| ty.kind() == metadata_kind::SUBROUTINE_TYPE)
    }

    fn parts(&self, node: Metadata) -> Vec<Option<Metadata>> {
        let as_node = |part: Option<Value>| part.filter(|it| it.kind() == value_kind::METADATA).map(Value::as_metadata);
        self.context.value_of(node).parts().into_iter().map(as_node).collect()
    }

    fn part(&self, node: Metadata, position: usize) -> Option<Metadata> {
        *self.parts(node).get(position)?
    }

    /// A field that only the printer gives. Those come after the name, which may hold any text.
    fn field(&self, node: Metadata, key: &str) -> Option<String> {
        let text = self.context.value_of(node).print().text();
        let (_, rest) = text.rsplit('"').next()?.split_once(&format!("{key}: "))?;
        rest.split([',', ')']).next().map(Into::into)
    }

    fn convert(&mut self, node: Option<Metadata>, depth: usize) -> SourceType {
        let Some(node) = node else { return SourceType::Other("void".into()) };
        if let Some(known) = self.known.get(&node) {
            return known.clone();
        } else if depth > DEEPEST {
            self.cuts += 1;
            return SourceType::Other("a type that is nested too deeply".into());
        }
        // A type that holds a pointer to itself meets this.
        self.known.insert(node, SourceType::Other("a recursive type".into()));
        let cuts = self.cuts;
        let converted = self.convert_anew(node, depth + 1).unwrap_or_else(SourceType::Other);
        // What was cut off here may be whole where it is met nearer the top.
        if self.cuts == cuts {
            self.known.insert(node, converted.clone());
        } else {
            self.known.remove(&node);
        }
        converted
    }

    fn convert_anew(&mut self, node: Metadata, depth: usize) -> Result<SourceType, String> {
        let kinds = [metadata_kind::BASIC_TYPE, metadata_kind::DERIVED_TYPE, metadata_kind::COMPOSITE_TYPE];
        if !kinds.contains(&node.kind()) {
            return Err("a type that is no integer, struct or pointer".into());
        }
        let name = name_of(node);
        let described = |what: &str| if name.is_empty() { what.into() } else { format!("{name}, {what}") };
        let members = match node.tag() {
            _ if node.kind() == metadata_kind::BASIC_TYPE => return self.integer(node).ok_or(name),
            _ if node.flags() & debug_flag::DECLARED_ONLY != 0 => {
                return Err(described("a type whose definition is left out (add -fstandalone-debug)"));
            }
            tag if tag == tag::ENUMERATION || tag::ALIASES.contains(&tag) => return Ok(self.base(node, depth)),
            tag if tag::POINTERS.contains(&tag) => return Ok(SourceType::Pointer(self.base(node, depth).into())),
            tag if tag::RECORDS.contains(&tag) => self.fields(node, depth),
            tag::ARRAY => self.elements(node, depth),
            tag::UNION => Err("a union".into()),
            _ => Err("a type that is no integer, struct or pointer".into()),
        };
        let (members, is_scattered) = members.map_err(|what| described(&what))?;
        Ok(SourceType::Record { name, size: node.size(), members, is_scattered })
    }

    fn base(&mut self, node: Metadata, depth: usize) -> SourceType {
        self.convert(self.part(node, BASE_TYPE), depth)
    }

    /// One whose value fills its bytes, or a truth value.
    fn integer(&self, node: Metadata) -> Option<SourceType> {
        let size = u32::try_from(node.size()).ok().filter(|&size| size > 0 && size % 8 == 0)?;
        let (bits, is_signed) = match self.field(node, "encoding")?.as_str() {
            _ if self.field(node, "dataSize").is_some_and(|bits| bits != size.to_string()) => return None,
            "DW_ATE_boolean" if size == 8 => (1, false),
            "DW_ATE_signed" | "DW_ATE_signed_char" => (size, true),
            "DW_ATE_unsigned" | "DW_ATE_unsigned_char" => (size, false),
            _ => return None,
        };
        Some(SourceType::Integer(Integer { bits, is_signed }))
    }

    /// The integers, and whether they are scattered.
    fn fields(&mut self, record: Metadata, depth: usize) -> Result<(Vec<Member>, bool), String> {
        let (mut members, mut holders, mut inherits) = (Vec::new(), Vec::new(), false);
        for element in self.part(record, ELEMENTS).map(|list| self.parts(list)).into_iter().flatten().flatten() {
            let is_field = element.kind() == metadata_kind::DERIVED_TYPE
                && [tag::MEMBER, tag::INHERITANCE].contains(&element.tag());
            match is_field.then(|| element.flags()) {
                None if element.kind() != metadata_kind::STRING && tag::WITHOUT_STORAGE.contains(&element.tag()) => {}
                None => return Err("a type with variants".into()),
                Some(flags) if flags & debug_flag::STATIC_MEMBER != 0 => {}
                Some(flags) if flags & debug_flag::BIT_FIELD != 0 => return Err("a struct with a bit-field".into()),
                Some(_) => {
                    let (ty, before) = (self.base(element, depth), members.len());
                    extend(&mut members, &ty, &name_of(element), element.offset())?;
                    if members.len() > before {
                        inherits |= element.tag() == tag::INHERITANCE;
                        holders.push(ty);
                    }
                }
            }
        }
        // Two fields of one type that wraps an integer are as good as two integers.
        let are_peers = |pair: &[SourceType]| match pair {
            [SourceType::Integer(_), SourceType::Integer(_)] => true,
            _ => !inherits && pair[0] == pair[1],
        };
        Ok((members, holders.iter().any(is_scattered) || !holders.windows(2).all(are_peers)))
    }

    fn elements(&mut self, array: Metadata, depth: usize) -> Result<(Vec<Member>, bool), String> {
        let (element, mut members) = (self.base(array, depth), Vec::new());
        let stride = match &element {
            SourceType::Integer(integer) => integer.size().into(),
            SourceType::Record { size, members, .. } if !members.is_empty() => *size,
            _ => return Err("an array of something other than integers".into()),
        };
        let mut offsets = (0..array.size()).step_by(stride.max(1) as usize);
        offsets.try_for_each(|offset| extend(&mut members, &element, "", offset))?;
        Ok((members, is_scattered(&element)))
    }
}

fn is_scattered(ty: &SourceType) -> bool {
    matches!(ty, SourceType::Record { is_scattered: true, .. })
}

fn name_of(ty: Metadata) -> String {
    shortened(&String::from_utf8_lossy(ty.name()))
}

/// Adds the integers in a member of type `ty`.
fn extend(members: &mut Vec<Member>, ty: &SourceType, name: &str, offset: u64) -> Result<(), String> {
    match ty {
        &SourceType::Integer(integer) => members.push(Member { name: name.into(), offset, integer }),
        SourceType::Record { members: inner, .. } => members.extend(inner.iter().map(|member| Member {
            name: Vec::from_iter([name, &member.name].into_iter().filter(|it| !it.is_empty())).join("."),
            offset: offset.saturating_add(member.offset),
            integer: member.integer,
        })),
        SourceType::Pointer(_) => return Err("a struct that holds a pointer".into()),
        SourceType::Other(what) => return Err(shortened(&format!("a struct that holds {what}"))),
    }
    if members.len() > MOST_MEMBERS { Err(format!("a type of more than {MOST_MEMBERS} integers")) } else { Ok(()) }
}
