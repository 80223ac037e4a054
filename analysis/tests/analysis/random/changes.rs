//! Flipping bits that are not demanded, or making a listed simplification, changes nothing that the function does.

use rand::{RngExt, SeedableRng};
use soundbits_analysis::{Demands, Finding, Ground, Replacement, Simplification, demanded_bits, simplifications};
use soundbits_llvm::ir::ValueId;

use super::choices::{Lane, Void};
use super::numbers::Random;
use super::program::{Exit, Literal, Op, Operand, Program, Type};
use super::run::{Run, run};
use super::subject::{Counts, Subject, check_all};

/// Of one program's runs, how many are made again after each change.
const RERUNS: usize = 4;

#[test]
fn bits_that_are_not_demanded_can_be_flipped() {
    check_all(500, &[None], &[("runs compared", 3000), ("values with some bits demanded", 500)], |subject, counts| {
        let Subject { function, facts, ids, .. } = subject;
        let demands = demanded_bits(function, &facts[0]);
        let free = |id: &Option<ValueId>| id.and_then(|id| demands.of(function, id)).map_or(0, |it| (!it).unsigned());
        let is_partial =
            |id: &ValueId| demands.of(function, *id).is_some_and(|it| it.unsigned() != 0 && free(&Some(*id)) != 0);
        counts.add("values with some bits demanded", ids.iter().flatten().copied().filter(is_partial).count());

        let (mut changed, mut random) = (without_flags(subject, &demands), Random::seed_from_u64(0));
        for round in 0..3 {
            for (variable, id) in changed.variables.iter_mut().zip(ids) {
                variable.flipped = free(id) & if round == 0 { u128::MAX } else { random.random() };
            }
            let flips = changed.variables.iter().enumerate().filter(|(_, it)| it.flipped != 0);
            let flips: Vec<_> = flips.map(|(index, it)| format!("%v{index} ^ {:#x}", it.flipped)).collect();
            compare(subject, &changed, counts).map_err(|fault| format!("with {}, {fault}", flips.join(", ")))?;
        }
        Ok(())
    });
}

#[test]
fn each_simplification_can_be_made() {
    let least = [
        ("runs compared", 10_000),
        ("constants", 1000),
        ("constants at a use", 20),
        ("branches", 100),
        ("masks", 50),
        ("extensions", 20),
        ("by demand", 10),
    ];
    check_all(500, &[None], &least, |subject, counts| {
        let Subject { function, facts, program, .. } = subject;
        let demands = demanded_bits(function, &facts[0]);
        for found in simplifications(function, &facts[0], &demands, None) {
            let kind = match found.kind {
                Finding::Constant | Finding::Comparison => "constants",
                Finding::Use(_) => "constants at a use",
                Finding::Branch => "branches",
                Finding::Mask => "masks",
                Finding::Extension => "extensions",
                Finding::Poison | Finding::Dead => "empty values and dead blocks",
            };
            counts.add(kind, 1);
            counts.add("by demand", (found.ground == Ground::Demand).into());
            let mut changed = if found.drops_flags { without_flags(subject, &demands) } else { (*program).clone() };
            simplify(subject, &mut changed, found);
            let name = function.name_of(found.value);
            compare(subject, &changed, counts).map_err(|fault| format!("with %{name} as in {found:?}, {fault}"))?;
        }
        Ok(())
    });
}

fn without_flags(Subject { program, ids, .. }: &Subject, demands: &Demands) -> Program {
    let mut changed = (*program).clone();
    for (variable, _) in
        changed.variables.iter_mut().zip(ids).filter(|(_, id)| id.is_some_and(|id| demands.drops_flags(id)))
    {
        variable.flags.clear();
        if let Op::Intrinsic("abs" | "ctlz" | "cttz") = variable.op {
            variable.operands[1] = Operand::constant(Type::BIT, 0);
        }
    }
    changed
}

fn simplify(Subject { function, ids, .. }: &Subject, program: &mut Program, found: Simplification) {
    let index_of = |id| ids.iter().position(|&other| other == Some(id)).expect("the value has a name");
    if let (Finding::Use(at), Replacement::Constant(bits)) = (found.kind, found.replacement) {
        let (used, home) = (index_of(function.operands_of(found.value)[at as usize]), function.block_of(found.value));
        let constant = Operand::constant(program.variables[used].ty, bits.unsigned());
        let block = &mut program.blocks[home.0 as usize];
        if let (true, Exit::Return(returned)) = (found.value == function.terminator(home), &mut block.exit) {
            return *returned = constant;
        }
        let user = &mut program.variables[index_of(found.value)];
        for (edge, operand) in user.operands.iter_mut().enumerate() {
            let is_there =
                user.op != Op::Phi || block.predecessors[edge] == function.predecessors(home)[at as usize].0 as usize;
            if is_there && matches!(*operand, Operand::Variable(index) if index == used) {
                *operand = constant.clone();
            }
        }
        return;
    }
    let ty = || program.variables[index_of(found.value)].ty;
    let replacement = match found.replacement {
        Replacement::Constant(bits) => Operand::constant(ty(), bits.unsigned()),
        Replacement::Poison => Operand::Literal(ty(), vec![Literal::Poison; ty().lanes]),
        Replacement::Value(id) => Operand::Variable(index_of(id)),
        Replacement::Zext(_) => return program.variables[index_of(found.value)].op = Op::Cast("zext"),
        Replacement::Unreachable(block) => return program.blocks[block.0 as usize] = Default::default(),
        Replacement::Jump(to) => {
            let block = &mut program.blocks[function.block_of(found.value).0 as usize];
            return (block.exit, block.successors) = (Exit::Jump, vec![to.0 as usize]);
        }
    };
    let exits = program.blocks.iter_mut().filter_map(|block| match &mut block.exit {
        Exit::Branch(operand) | Exit::Switch(operand, _) | Exit::Return(operand) => Some(operand),
        Exit::Jump | Exit::Unreachable => None,
    });
    let replaced = index_of(found.value);
    for operand in program.variables.iter_mut().flat_map(|variable| &mut variable.operands).chain(exits) {
        if matches!(*operand, Operand::Variable(index) if index == replaced) {
            *operand = replacement.clone();
        }
    }
}

/// The changed program must take the same branches, and return nothing that the original could not.
fn compare(Subject { runs, .. }: &Subject, changed: &Program, counts: &mut Counts) -> Result<(), String> {
    let path = |run: &Run| run.visits.iter().map(|visit| visit.block).collect::<Vec<_>>();
    let refines =
        |(before, after): (&Lane, &Lane)| before.contains(&None) || after.iter().all(|it| before.contains(it));
    for (seed, before) in runs.iter().filter(|(_, run)| !run.has_free_freeze).take(RERUNS) {
        let after = match run(changed, *seed) {
            Ok(after) => after,
            Err(Void::TooManyChoices) => continue,
            Err(void) => return Err(format!("run {seed} ends in {void:?}")),
        };
        if path(before) != path(&after) {
            return Err(format!("run {seed} goes through {:?}, not {:?}", path(&after), path(before)));
        }
        if !before.returned.iter().flatten().zip(after.returned.iter().flatten()).all(refines) {
            return Err(format!("run {seed} returns {:?}, not {:?}", after.returned, before.returned));
        }
        counts.add("runs compared", 1);
    }
    Ok(())
}
