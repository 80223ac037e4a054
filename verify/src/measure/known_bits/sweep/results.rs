//! Runs rules on each row of a sweep: on lanes where that can be done and pays, and else case by case.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use soundbits_transfer::Shape;

use super::layout::{Field, Layout, Masks};
use super::row::{Planes, Row};
use super::table::{Share, shares};
use crate::measure::known_bits::lanes::{Column, Instructions, Lane, Machine, Program};
use crate::{Known, Rule};

/// With fewer bits of operands, recording a rule takes longer than calling it for every case.
const LEAST_BITS: u32 = 9;
/// Lanes take every arm and every turn of a loop. Past this many steps on bytes, a native run is likely to skip enough.
const MOST_STEPS: usize = 20_000;
/// The compiler makes vectors of lanes only at full optimisation. Without, they are slower than calls, and take only
/// sweeps of up to this many steps in all, so that tests still run them.
const MOST_UNVECTORISED_WORK: usize = 100_000_000;
const IS_VECTORISED: bool = matches!(env!("OPT_LEVEL").as_bytes(), b"3");

/// Gathers what it needs of some rows.
pub(crate) trait Visitor: Send {
    /// Takes the next row, with each rule's results. They mean nothing where no result is defined.
    fn visit<T: Lane>(&mut self, row: &Row<T>, results: &[Planes<T>]);
    /// These rows, and then the `later` ones.
    fn merge(self, later: Self) -> Self;
}

/// Visits every case that the first of `rules` takes. They are for one operation.
pub(crate) fn sweep_rules<V: Visitor>(rules: &[&Rule], shape: Shape, start: impl Fn() -> V + Sync) -> V {
    let layout = Layout::new(&rules[0].operation, shape);
    let most_steps = if IS_VECTORISED { MOST_STEPS } else { MOST_UNVECTORISED_WORK / 3usize.pow(layout.bits) };
    let pays = |program: &Program| program.length() * lane_bytes(program.widest()) <= most_steps;
    let record = |rule: &&Rule| (layout.bits >= LEAST_BITS).then(|| Program::of(rule, shape))?.filter(pays);
    let sweep = Sweep { rules, programs: rules.iter().map(record).collect(), layout, differs: AtomicBool::new(false) };
    let visitor = sweep.run(&start);
    // It is the native code that users run, and so what is measured.
    let natively = |sweep| Sweep { programs: vec![None; rules.len()], differs: AtomicBool::new(false), ..sweep };
    if sweep.differs.load(Relaxed) { natively(sweep).run(&start) } else { visitor }
}

fn lane_bytes(widest: u32) -> usize {
    widest.div_ceil(u8::BITS).next_power_of_two() as usize
}

struct Sweep<'a> {
    rules: &'a [&'a Rule],
    programs: Vec<Option<Program>>,
    layout: Layout<'a>,
    /// Whether a program was seen to differ from its rule's native code.
    differs: AtomicBool,
}

impl Sweep<'_> {
    fn run<V: Visitor>(&self, start: &(dyn Fn() -> V + Sync)) -> V {
        let widest = self.programs.iter().flatten().map(Program::widest).fold(self.layout.result_width, u32::max);
        match lane_bytes(widest) {
            1 => self.run_on::<u8, V>(start),
            2 => self.run_on::<u16, V>(start),
            4 => self.run_on::<u32, V>(start),
            _ => self.run_on::<u64, V>(start),
        }
    }

    fn run_on<T: Lane, V: Visitor>(&self, start: &(dyn Fn() -> V + Sync)) -> V {
        let blank = [Column::filled(T::zero()); 2];
        let along_a_row = |&field: &Field| {
            let mut planes = blank;
            (0..).zip(&self.layout.places).for_each(|(place, low)| write(&mut planes, place, low.field(field)));
            planes
        };
        let operands: Vec<Planes<T>> = self.layout.fields.iter().map(along_a_row).collect();
        let work = |share: Share| {
            let (mut visitor, mut results) = (start(), vec![blank; self.rules.len()]);
            let machines = self.programs.iter().map(|it| Some(Machine::new(it.as_ref()?, Instructions::Best)));
            let mut machines: Vec<_> = machines.collect();
            share.rows(&mut |row| {
                let taken = self.rules[0].precondition.as_deref().map(|precondition| row.best_where(precondition));
                let row = &Row { best: taken.as_ref().unwrap_or(row.best), ..*row };
                for ((rule, machine), results) in self.rules.iter().zip(&mut machines).zip(&mut results) {
                    match machine {
                        Some(machine) => self.on_lanes(rule, machine, &operands, row, results),
                        None => self.one_by_one(rule, row, results),
                    }
                }
                visitor.visit(row, &results);
            });
            visitor
        };
        shares(&self.layout, &work, &V::merge)
    }

    /// `operands` have the bits that change along a row. One case of each row is run natively too.
    fn on_lanes<T: Lane>(
        &self,
        rule: &Rule,
        machine: &mut Machine<T>,
        operands: &[Planes<T>],
        row: &Row<T>,
        results: &mut Planes<T>,
    ) {
        machine.run(|input, column| {
            let shared = masks(row.prefix.field(self.layout.fields[input / 2]))[input % 2];
            for (cell, &low) in column.cells_mut().iter_mut().zip(operands[input / 2][input % 2].cells()) {
                *cell = low | shared;
            }
        });
        results.iter_mut().enumerate().for_each(|(plane, column)| *column = *machine.output(plane));
        let Masks { zeros, ones } = row.prefix;
        let place = ((zeros * 31 + ones * 17) % row.places() as u64) as usize;
        if !row.read(row.best, place).is_empty()
            && masks::<T>(rule.apply(&row.operands(place), self.layout.shape)) != masks(row.read(results, place))
        {
            self.differs.store(true, Relaxed);
        }
    }

    fn one_by_one<T: Lane>(&self, rule: &Rule, row: &Row<T>, results: &mut Planes<T>) {
        row.each_case(|place, operands| write(results, place, rule.apply(operands, self.layout.shape)));
    }
}

#[inline]
fn masks<T: Lane>(value: Known) -> [T; 2] {
    [T::wrap(value.zeros().unsigned()), T::wrap(value.ones().unsigned())]
}

#[inline]
fn write<T: Lane>([zeros, ones]: &mut Planes<T>, place: usize, value: Known) {
    [zeros.cells_mut()[place], ones.cells_mut()[place]] = masks(value);
}
