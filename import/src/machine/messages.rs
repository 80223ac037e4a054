//! Defects and refusals, in the user's terms. Nothing here decides whether there is one.

use itertools::Itertools;
use soundbits_verify::Location;
use soundbits_verify::rule::program::{Defect, DefectKind};

use super::{Code, Machine, Stop};
use crate::folded::Inspect;
use crate::lane::{Lane, POISON_FLAGS, Site};
use crate::names::readable;
use crate::plan::successors;
use soundbits_llvm::ir::{BlockId, GlobalId, Op};

impl Code {
    pub fn location(&self, site: Site) -> Option<Location> {
        self.function(site).detail().instructions.get(&site.value)?.source.as_ref().map(crate::location)
    }

    /// As in `in f at t.c:12`, or without debug information, `in f at %7`.
    pub fn place(&self, site: Site) -> String {
        let function = self.function(site);
        let name = readable(&function.name);
        match (self.location(site), function.name_of(site.value)) {
            _ if site.value.0 < function.arguments => format!("in {name}"),
            (Some(Location { file, line }), _) => format!("in {name} at {file}:{line}"),
            (None, "") => {
                format!("in {name} at block %{}", readable(function.name_of_block(function.block_of(site.value))))
            }
            (None, value) => format!("in {name} at %{}", readable(value)),
        }
    }

    /// That the loop or the recursion of `site` keeps to its bound.
    pub fn bound(&self, site: Site, rounds: u32) -> String {
        match site == Site::of_recursion(site.function) {
            true => format!("at most {rounds} calls of {} are under way at once", readable(&self.function(site).name)),
            false => format!("the loop {} starts at most {rounds} rounds", self.place(site)),
        }
    }

    /// As in `lines 4-6, 9 of t.c`: those of the function's own file that are in these blocks, unless it has no others.
    pub fn lines(&self, function: usize, blocks: &[BlockId]) -> Option<String> {
        let body = &self.module.functions[function];
        let (file, first) = body.detail().source.as_ref().filter(|_| body.blocks.len() > 1)?;
        let sites =
            blocks.iter().unique().flat_map(|&block| body.instructions(block)).map(|value| Site { function, value });
        let own =
            sites.filter_map(|site| self.location(site)).filter(|it| it.file == *file && it.line >= *first as usize);
        let runs = own
            .map(|it| (it.line, it.line))
            .sorted()
            .dedup()
            .coalesce(|low, high| if low.1 + 1 == high.0 { Ok((low.0, high.1)) } else { Err((low, high)) });
        let runs =
            runs.map(|(low, high)| if low == high { low.to_string() } else { format!("{low}-{high}") }).join(", ");
        (!runs.is_empty()).then(|| format!("lines {runs} of {file}"))
    }

    pub(super) fn global_name(&self, global: GlobalId) -> String {
        readable(&self.module.globals[global.0 as usize].name)
    }

    /// As in `shl nuw`.
    pub(super) fn operation(&self, site: Site) -> String {
        let value = self.function(site).value(site.value);
        let name = match value.op {
            Op::Binary(op) => format!("{op:?}"),
            Op::Cast(op) => format!("{op:?}"),
            Op::Intrinsic(op) => format!("{op:?}"),
            Op::Compare(_) => "icmp".into(),
            Op::Offset => "getelementptr".into(),
            Op::Float(op) => format!("{op:?}"),
            Op::Call(Some(callee)) => return format!("call of {}", self.global_name(callee)),
            Op::Other(name) => self.function(site).other_names[name as usize].clone(),
            op => format!("{op:?}"),
        };
        let flags = value.flags & POISON_FLAGS;
        flags.iter_names().fold(name, |text, (flag, _)| format!("{text} {flag}")).to_lowercase()
    }
}

impl<W: Inspect> Machine<'_, W> {
    pub(super) fn refuse(&self, what: impl AsRef<str>) -> Stop {
        Stop::Refused(format!("{}, {}", what.as_ref(), self.code.place(self.site)))
    }

    pub(super) fn defect(&self, kind: DefectKind, what: &str) -> Defect {
        self.defect_at(self.site, kind, what)
    }

    fn defect_at(&self, site: Site, kind: DefectKind, what: &str) -> Defect {
        let description =
            if self.frames.is_empty() { what.into() } else { format!("{what}, {}", self.code.place(site)) };
        Defect { kind, description, location: self.code.location(site) }
    }

    pub(super) fn spoilt(&self, lane: &Lane<W>, reaches: &str) -> Defect {
        let (kind, what) = match W::decided(lane.is_poison) {
            Some(true) => (DefectKind::Poison, "poison"),
            _ => (DefectKind::Uninitialised, "an uninitialised value"),
        };
        let Some(origin) = lane.origin.filter(|&origin| origin != self.site) else {
            return self.defect(kind, &format!("{what} reaches {reaches}"));
        };
        let (operation, place) = (self.code.operation(origin), self.code.place(origin));
        let defect = self.defect(kind, &format!("{what} from the {operation} {place} reaches {reaches}"));
        Defect { location: self.code.location(origin).or(defect.location), ..defect }
    }

    /// For a block from which there is no way to a `ret`.
    pub(super) fn dead_end(&self, start: BlockId) -> Defect {
        let function = self.function();
        let next = |&block: &BlockId| successors(function, block).first().copied();
        let way: Vec<_> = std::iter::successors(Some(start), next).take(function.blocks.len()).collect();
        let end = function.terminator(way[way.len() - 1]);
        let site = |value| Site { value, ..self.site };
        let last_call = way.iter().flat_map(|&block| function.instructions(block)).rev().find_map(|id| {
            let Op::Call(Some(callee)) = function.value(id).op else { return None };
            Some((id, self.code.global_name(callee))).filter(|(_, name)| !name.starts_with("llvm.lifetime"))
        });
        match (function.value(end).op, last_call) {
            // Several checks may share one trap, so the branch to it is to blame.
            (Op::Unreachable, Some((_, name))) if name == "llvm.ubsantrap" => {
                self.defect(DefectKind::UndefinedBehaviour, "a sanitizer's check fails")
            }
            (Op::Unreachable, Some((call, name))) => {
                self.defect_at(site(call), DefectKind::Panic, &format!("it calls {name}, which does not return"))
            }
            (Op::Unreachable, None) => {
                self.defect_at(site(end), DefectKind::UndefinedBehaviour, "it reaches `unreachable`")
            }
            _ => self.defect_at(site(end), DefectKind::EndlessLoop, "it enters a loop that has no way out"),
        }
    }
}
