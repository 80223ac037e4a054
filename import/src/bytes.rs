//! The contents of memory.

use std::ops::Range;
use std::rc::Rc;

use soundbits_domain::Boolean;

use super::folded::Inspect;
use super::lane::Lane;

const PAGE: usize = 256;

/// One byte of a stored lane. Bytes that are loaded together give the lane back whole, which keeps terms plain.
#[derive(Clone)]
pub struct Byte<W: Inspect> {
    pub whole: Rc<Lane<W>>,
    pub index: u32,
    /// The width that it was stored at, if that leaves some of a byte over. Only such a store gives such a load a value.
    pub odd_width: Option<u32>,
}

impl<W: Inspect> PartialEq for Byte<W> {
    fn eq(&self, other: &Self) -> bool {
        (self.index, self.odd_width) == (other.index, other.odd_width) && self.is_of_lane(other)
    }
}

impl<W: Inspect> Byte<W> {
    fn is_of_lane(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.whole, &other.whole) || self.whole == other.whole
    }

    /// The bytes of `lane`, lowest first. Bits128 that fill up the last are unset.
    pub fn split(lane: Lane<W>) -> impl Iterator<Item = Self> {
        let padding = lane.width().next_multiple_of(8) - lane.width();
        let whole = Rc::new(if padding == 0 { lane } else { Lane::undef(padding).concat(lane) });
        let odd_width = (padding > 0).then(|| lane.width());
        (0..whole.width() / 8).map(move |index| Self { whole: Rc::clone(&whole), index, odd_width })
    }

    /// Of an `i8`.
    pub fn of(lane: Lane<W>) -> Self {
        Self { whole: Rc::new(lane), index: 0, odd_width: None }
    }

    pub fn uninitialised(count: u64) -> Vec<Self> {
        vec![Self::of(Lane::undef(8)); count as usize]
    }

    fn is_uninitialised(&self) -> bool {
        (!self.whole.unset).known() == Some(0)
    }

    /// The lane that has these bytes. Anything but a whole pointer that holds a piece of one is poison.
    pub fn join(bytes: &[Self]) -> Lane<W> {
        let runs = bytes.chunk_by(|low, high| low.index + 1 == high.index && low.is_of_lane(high));
        let piece = |run: &[Self]| {
            let (whole, width) = (*run[0].whole, 8 * run.len() as u32);
            let is_intact = W::Bool::constant(run.len() == bytes.len() && width == whole.width());
            let piece = whole.rearranged(|bits| bits.extract(8 * run[0].index, width));
            piece.poisoned_if(!is_intact & !whole.object.is_zero())
        };
        runs.map(piece).reduce(|low, high| high.concat(low)).expect("a lane has a byte")
    }

    /// Overwrites `bytes` with `new` where `condition` holds.
    pub fn overwrite(bytes: &mut [Self], condition: W::Bool, new: &[Self]) {
        if W::decided(condition) == Some(true) {
            return bytes.clone_from_slice(new);
        }
        let mut at = 0;
        while at < bytes.len() {
            // Where either side has a whole lane, the result has one too.
            let length = Self::whole_length(&bytes[at..]).max(Self::whole_length(&new[at..]));
            let length =
                if [&*bytes, new].iter().all(|side| Self::can_join(&side[at..][..length])) { length } else { 1 };
            let (old, new) = (&mut bytes[at..][..length], &new[at..][..length]);
            if old != new {
                let merged = Lane::choose(condition, Self::join(new), Self::join(old));
                for ((old, new), merged) in old.iter_mut().zip(new).zip(Self::split(merged)) {
                    let is_kept = new.is_uninitialised() || old.odd_width == new.odd_width;
                    let odd_width =
                        if is_kept { old.odd_width } else { new.odd_width.filter(|_| old.is_uninitialised()) };
                    *old = Self { odd_width, ..merged };
                }
            }
            at += length;
        }
    }

    /// The length of the lane that `bytes` start with, if all of it is there, and else 1.
    fn whole_length(bytes: &[Self]) -> usize {
        let length = bytes[0].whole.width() as usize / 8;
        let in_place =
            bytes.iter().zip(0..).take(length).filter(|(byte, at)| byte.index == *at && byte.is_of_lane(&bytes[0]));
        if in_place.count() == length { length } else { 1 }
    }

    /// Whether joining them and splitting them again loses nothing.
    fn can_join(bytes: &[Self]) -> bool {
        Self::whole_length(bytes) == bytes.len()
            || bytes.iter().all(|byte| byte.whole.is_integer() && byte.whole.is_poison == bytes[0].whole.is_poison)
    }
}

/// The bytes of one object. Paths share the pages that neither has written, so a large struct is cheap to fork and merge.
#[derive(Clone, PartialEq)]
pub struct Bytes<W: Inspect> {
    pages: Vec<Rc<[Byte<W>]>>,
    length: usize,
}

impl<W: Inspect> From<Vec<Byte<W>>> for Bytes<W> {
    fn from(bytes: Vec<Byte<W>>) -> Self {
        Self { pages: bytes.chunks(PAGE).map(Rc::from).collect(), length: bytes.len() }
    }
}

impl<W: Inspect> Bytes<W> {
    pub fn uninitialised(length: usize) -> Self {
        let page = |length: usize| Rc::from(Byte::uninitialised(length as u64));
        let mut pages = if length >= PAGE { vec![page(PAGE); length / PAGE] } else { Vec::new() };
        pages.extend((!length.is_multiple_of(PAGE)).then(|| page(length % PAGE)));
        Self { pages, length }
    }

    pub fn len(&self) -> usize {
        self.length
    }

    pub fn get(&self, range: Range<usize>) -> Vec<Byte<W>> {
        range.map(|at| self.pages[at / PAGE][at % PAGE].clone()).collect()
    }

    /// Puts `new` at `start` where `condition` holds.
    pub fn overwrite(&mut self, start: usize, condition: W::Bool, new: &[Byte<W>]) {
        let mut merged = Vec::new();
        if W::decided(condition) != Some(true) {
            merged = self.get(start..start + new.len());
            Byte::overwrite(&mut merged, condition, new);
        }
        let (mut rest, mut at) = (if merged.is_empty() { new } else { &merged }, start);
        while !rest.is_empty() {
            let piece;
            (piece, rest) = rest.split_at(rest.len().min(PAGE - at % PAGE));
            Rc::make_mut(&mut self.pages[at / PAGE])[at % PAGE..][..piece.len()].clone_from_slice(piece);
            at += piece.len();
        }
    }

    /// Takes the bytes of `other` where `condition` holds.
    pub fn merge(&mut self, condition: W::Bool, other: &Self) {
        let differing =
            Vec::from_iter((0..self.pages.len()).filter(|&at| !Rc::ptr_eq(&self.pages[at], &other.pages[at])));
        // A lane may lie across two pages.
        for run in differing.chunk_by(|low, high| low + 1 == *high) {
            let range = run[0] * PAGE..self.length.min((run[0] + run.len()) * PAGE);
            self.overwrite(range.start, condition, &other.get(range));
        }
    }
}
