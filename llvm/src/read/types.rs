//! Converts types.

use rustc_hash::FxHashMap;

use super::api;
use super::codes::type_kind::*;
use super::target::Target;
use crate::ir::{Field, Layout, LayoutId, Scalar, Type, VectorLength};

/// A struct or an array that nests others more deeply is not understood.
const MAX_DEPTH: usize = 1000;

/// The types of one module.
pub struct Types {
    pub data_layout: api::DataLayout,
    pub target: Target,
    pub layouts: Vec<Layout>,
    converted: FxHashMap<api::Type, Converted>,
}

#[derive(Clone, Copy)]
struct Converted {
    ty: Type,
    size: Option<u64>,
}

impl Types {
    pub fn new(module: api::Module) -> Self {
        let data_layout = module.data_layout();
        let target = Target::new(&data_layout.print().text());
        Self { data_layout, target, layouts: Vec::new(), converted: FxHashMap::default() }
    }

    pub fn of(&mut self, value: api::Value) -> Type {
        self.convert(value.ty(), 0).ty
    }

    /// In bytes with any padding, unless there is none or it is known at run time only. Asking LLVM for such a size
    /// aborts.
    pub fn size(&mut self, ty: api::Type) -> Option<u64> {
        self.convert(ty, 0).size
    }

    fn convert(&mut self, ty: api::Type, depth: usize) -> Converted {
        if let Some(&converted) = self.converted.get(&ty) {
            return converted;
        }
        let (scalar, lanes, has_fixed_size) = match ty.kind() {
            VECTOR => (self.scalar(ty.element()), VectorLength::Fixed(ty.lanes()), self.size(ty.element()).is_some()),
            SCALABLE_VECTOR => (self.scalar(ty.element()), VectorLength::Scalable, false),
            STRUCT | ARRAY => match self.layout(ty, depth) {
                Some(layout) => {
                    self.layouts.push(layout);
                    (Scalar::Aggregate(LayoutId(self.layouts.len() as u32 - 1)), VectorLength::None, true)
                }
                None => (Scalar::Other, VectorLength::None, false),
            },
            kind => (self.scalar(ty), VectorLength::None, kind != TARGET && ty.is_sized().holds()),
        };
        let converted =
            Converted { ty: Type { scalar, lanes }, size: has_fixed_size.then(|| self.data_layout.size(ty)) };
        self.converted.insert(ty, converted);
        converted
    }

    fn scalar(&self, ty: api::Type) -> Scalar {
        match ty.kind() {
            VOID => Scalar::Void,
            HALF => Scalar::Float(16),
            FLOAT => Scalar::Float(32),
            DOUBLE => Scalar::Float(64),
            INTEGER => Scalar::Integer(ty.width()),
            POINTER => self.target.pointer_width(ty.address_space()).map_or(Scalar::Other, Scalar::Pointer),
            _ => Scalar::Other,
        }
    }

    fn layout(&mut self, ty: api::Type, depth: usize) -> Option<Layout> {
        if depth > MAX_DEPTH || !ty.is_sized().holds() {
            return None;
        }
        if ty.kind() == ARRAY {
            let element = self.convert(ty.element(), depth + 1);
            return Some(Layout::Array { element: element.ty, length: ty.length(), stride: element.size? });
        }
        let members = (0..ty.field_count()).map(|index| {
            let member = self.convert(ty.field(index), depth + 1);
            member.size.map(|_| member.ty)
        });
        let members: Vec<Type> = members.collect::<Option<_>>()?;
        let field = |(index, member)| Field { ty: member, offset: self.data_layout.field_offset(ty, index) };
        Some(Layout::Struct { fields: (0..).zip(members).map(field).collect(), size: self.data_layout.size(ty) })
    }
}

/// The type of each lane of a vector, or else the type itself.
pub fn lane_type(ty: api::Type) -> api::Type {
    if matches!(ty.kind(), VECTOR | SCALABLE_VECTOR) { ty.element() } else { ty }
}
