//! The strings and arrays that LLVM's getters give, as Rust's.
#![expect(unsafe_code, reason = "reads LLVM's memory")]

use std::ffi::CStr;
use std::ptr;

use super::*;
use crate::read::codes::{self, place};

impl Bool {
    pub fn holds(self) -> bool {
        self.0 != 0
    }
}

impl Message {
    pub fn text(&self) -> String {
        // SAFETY: LLVM's messages end in a zero.
        unsafe { CStr::from_ptr(self.0.as_ptr()) }.to_string_lossy().into_owned()
    }
}

impl Drop for Message {
    fn drop(&mut self) {
        dispose_message(self.0);
    }
}

/// The array that a getter returns the start of, and stores the length of.
fn borrowed<'context, T>(getter: impl FnOnce(&mut usize) -> *const T) -> &'context [T] {
    let mut length = 0;
    let start = getter(&mut length);
    // SAFETY: the array is as long as LLVM says, and the reader changes nothing that it borrows from.
    if length == 0 { &[] } else { unsafe { std::slice::from_raw_parts(start, length) } }
}

/// Likewise, for a getter whose length has 32 bits.
fn borrowed_short<'context>(getter: impl FnOnce(&mut u32) -> *const u8) -> &'context [u8] {
    borrowed(|length| {
        let mut short_length = 0;
        let start = getter(&mut short_length);
        *length = short_length as usize;
        start
    })
}

/// The `count` handles that `copy` writes.
fn copied<T: Clone>(count: u32, copy: impl FnOnce(*mut Option<T>)) -> Vec<Option<T>> {
    let mut handles = vec![None; count as usize];
    copy(handles.as_mut_ptr());
    handles
}

/// The kinds and the nodes of the metadata that `getter` lists.
fn attachments(getter: impl FnOnce(&mut usize) -> Entries) -> Vec<(u32, Metadata)> {
    let mut count = 0;
    let entries = getter(&mut count);
    let all = (0..count as u32).map(|index| (entries.kind(index), entries.metadata(index))).collect();
    entries.dispose();
    all
}

impl Module {
    pub fn triple(&self) -> &CStr {
        // SAFETY: the string ends in a zero, and belongs to the module.
        unsafe { CStr::from_ptr(self.triple_start()) }
    }

    pub fn has_data_layout(self) -> bool {
        // SAFETY: likewise.
        !unsafe { CStr::from_ptr(self.layout_start()) }.is_empty()
    }

    pub fn source_file(&self) -> &[u8] {
        borrowed(|length| self.source_file_start(length))
    }
}

impl Buffer {
    pub fn bytes(&self) -> &[u8] {
        borrowed(|length| {
            *length = self.length();
            self.start()
        })
    }
}

impl Metadata {
    /// Of a type in the debug information.
    pub fn name(&self) -> &[u8] {
        borrowed(|length| self.name_start(length))
    }
}

impl Value {
    /// The source file of a function or an instruction, if the debug information has it.
    pub fn file(&self) -> &[u8] {
        borrowed_short(|length| self.file_start(length))
    }

    pub fn kind(self) -> u32 {
        codes::common_value_kind(self.own_kind(), table().major)
    }

    pub fn opcode(self) -> u32 {
        codes::common_opcode(self.own_opcode())
    }

    pub fn name(&self) -> &[u8] {
        borrowed(|length| self.name_start(length))
    }

    /// The elements of a constant array or vector of plain numbers, in the host's byte order.
    pub fn data(&self) -> &[u8] {
        borrowed(|length| self.data_start(length))
    }

    /// The template and the constraints of inline assembly.
    pub fn assembly(&self) -> [&[u8]; 2] {
        [borrowed(|length| self.template_start(length)), borrowed(|length| self.constraints_start(length))]
    }

    pub fn indices(&self) -> &[u32] {
        borrowed(|length| {
            *length = self.index_count() as usize;
            self.index_start()
        })
    }

    pub fn operands(self) -> impl Iterator<Item = Value> {
        (0..self.operand_count()).map(move |index| self.operand(index))
    }

    /// The name of the intrinsic that this function is, without the types in it.
    pub fn intrinsic_name(self) -> Option<&'static [u8]> {
        let id = self.intrinsic();
        (id != 0).then(|| borrowed(|length| intrinsic_name_start(id, length)))
    }

    pub fn global_attachments(self) -> Vec<(u32, Metadata)> {
        attachments(|count| self.global_entries(count))
    }

    /// All but its place in the source.
    pub fn instruction_attachments(self) -> Vec<(u32, Metadata)> {
        attachments(|count| self.instruction_entries(count))
    }

    /// The text of a string of metadata. Empty for any other metadata.
    pub fn string(&self) -> &[u8] {
        borrowed_short(|length| self.string_start(length))
    }

    /// The operands of a node of metadata.
    pub fn parts(self) -> Vec<Option<Value>> {
        copied(self.part_count(), |to| self.copy_parts(to))
    }

    /// The attributes of a function or of a call, at one of their places.
    pub fn attributes(self, place: u32) -> impl Iterator<Item = Attribute> {
        let all = match self.kind() {
            codes::value_kind::FUNCTION => copied(self.attribute_count(place), |to| self.copy_attributes(place, to)),
            _ => copied(self.call_attribute_count(place), |to| self.copy_call_attributes(place, to)),
        };
        all.into_iter().flatten()
    }

    /// The value of one of a function's string attributes.
    pub fn setting(&self, key: &str) -> Option<&[u8]> {
        let attribute = self.string_attribute(place::FUNCTION, key.as_ptr(), key.len() as u32)?;
        Some(borrowed_short(|length| attribute.text_start(length)))
    }
}

impl Attribute {
    /// Of a string attribute.
    pub fn key(&self) -> &[u8] {
        borrowed_short(|length| self.key_start(length))
    }
}

impl Bundle {
    pub fn tag(&self) -> &[u8] {
        borrowed(|length| self.tag_start(length))
    }
}

impl Context {
    /// A function in a module of its own, which is quick to print.
    pub fn scratch_function(self) -> Value {
        new_module(c"".as_ptr(), self).add_function(c"f".as_ptr(), self.integer(1).returned_by(ptr::null(), 0, 0))
    }
}
