// LLVM's DemandedBits, asked about one instruction.

#include "small_function.h"

#include <llvm/Analysis/DemandedBits.h>
#include <llvm/IR/Dominators.h>

using llvm::APInt;
using llvm::Instruction;
using llvm::Value;

namespace soundbits {
namespace {

using Build = std::function<Value *(Builder &, Values, llvm::Type *result)>;

// The place of the flag among a result's words.
constexpr size_t DROPS_FLAGS = 3;

// Where nothing is demanded, LLVM deletes the instruction. Our claim is about one that stays, and must stay defined.
bool guards_definedness(const Instruction &instruction, unsigned operand) {
    const unsigned opcode = instruction.getOpcode();
    return opcode == Instruction::SDiv || opcode == Instruction::SRem ||
           (operand == 1 && (instruction.isIntDivRem() || instruction.isShift())) ||
           (operand == 0 && opcode == Instruction::Select);
}

// `positions` says which of the rule's operands each of the instruction's is.
WordsRule rule(const std::string &operation, const std::vector<size_t> &positions, const Build &build) {
    // NOLINTNEXTLINE(clang-analyzer-cplusplus.NewDeleteLeaks): the copy of `build` is freed with the closure.
    auto apply = [=](llvm::ArrayRef<Words> operands, unsigned) {
        const APInt &demand = operands[0][0];
        const auto known = llvm::map_to_vector<3>(operands.drop_front(), to_known_bits);
        return in_function(known, [&](Builder &builder, Values x, const llvm::SimplifyQuery &query) {
            const auto arguments = llvm::map_to_vector<3>(positions, [&](size_t position) { return x[position]; });
            auto *asked = llvm::cast<Instruction>(build(builder, arguments, builder.getIntNTy(demand.getBitWidth())));
            builder.CreateStore(builder.CreateAnd(asked, builder.getInt(demand)),
                                llvm::ConstantPointerNull::get(builder.getPtrTy()));
            llvm::DominatorTree dominators(*asked->getFunction());
            llvm::DemandedBits analysis(*asked->getFunction(), *query.AC, dominators);

            Words masks = llvm::map_to_vector<4>(known, [](const auto &bits) { return APInt(bits.getBitWidth(), 0); });
            for (auto [position, use] : llvm::zip_first(positions, asked->operands())) {
                APInt &mask = masks[position];
                mask |= analysis.getDemandedBits(&use);
                if (demand.isZero() && guards_definedness(*asked, use.getOperandNo())) {
                    mask.setAllBits();
                }
            }
            // BDCE drops an instruction's flags whenever it changes an operand.
            const bool frees = !llvm::all_of(masks, [](const APInt &mask) { return mask.isAllOnes(); });
            masks.resize(DROPS_FLAGS, APInt(1, 0));
            masks.emplace_back(1, frees && asked->hasPoisonGeneratingFlags() ? 1 : 0);
            return masks;
        });
    };
    return {"demanded-bits/" + operation, apply};
}

void add_binary(std::vector<WordsRule> &rules, Instruction::BinaryOps opcode, const std::string &suffix,
                const std::function<void(llvm::BinaryOperator &)> &flag) {
    rules.push_back(rule(Instruction::getOpcodeName(opcode) + suffix, {0, 1}, [=](Builder &builder, Values x, llvm::Type *) {
        auto *instruction = builder.Insert(llvm::BinaryOperator::Create(opcode, x[0], x[1]));
        flag(*instruction);
        return instruction;
    }));
}

void add_binaries(std::vector<WordsRule> &rules) {
    const auto wrapping = {Instruction::Add, Instruction::Sub, Instruction::Mul, Instruction::Shl};
    const auto exact = {Instruction::LShr, Instruction::AShr, Instruction::UDiv, Instruction::SDiv};
    const auto others = {Instruction::And, Instruction::Or, Instruction::Xor, Instruction::URem, Instruction::SRem};
    for (const auto &group : {wrapping, exact, others}) {
        for (const auto opcode : group) {
            add_binary(rules, opcode, "", [](auto &) {});
        }
    }
    for (const auto opcode : wrapping) {
        for (const WrapFlags flags : WRAP_FLAGS) {
            add_binary(rules, opcode, flags.suffix, [flags](auto &instruction) {
                instruction.setHasNoSignedWrap(flags.nsw);
                instruction.setHasNoUnsignedWrap(flags.nuw);
            });
        }
    }
    for (const auto opcode : exact) {
        add_binary(rules, opcode, ".exact", [](auto &instruction) { instruction.setIsExact(); });
    }
    add_binary(rules, Instruction::Or, ".disjoint",
               [](auto &instruction) { llvm::cast<llvm::PossiblyDisjointInst>(instruction).setIsDisjoint(true); });
}

WordsRule intrinsic(const char *operation, llvm::Intrinsic::ID id, const std::vector<size_t> &positions) {
    return rule(operation, positions,
                [id](Builder &builder, Values x, llvm::Type *type) { return builder.CreateIntrinsic(id, {type}, x); });
}

} // namespace

void add_demanded_bits_rules(std::vector<WordsRule> &rules) {
    add_binaries(rules);
    for (const auto opcode : {Instruction::ZExt, Instruction::SExt, Instruction::Trunc}) {
        rules.push_back(rule(Instruction::getOpcodeName(opcode), {0}, [opcode](Builder &builder, Values x, llvm::Type *type) {
            return builder.CreateCast(opcode, x[0], type);
        }));
    }
    for (const llvm::CmpInst::Predicate predicate : llvm::ICmpInst::predicates()) {
        rules.push_back(rule(llvm::CmpInst::getPredicateName(predicate).str(), {0, 1},
                             [predicate](Builder &builder, Values x, llvm::Type *) {
                                 return builder.CreateICmp(predicate, x[0], x[1]);
                             }));
    }
    rules.push_back(rule("select", {0, 1, 2},
                         [](Builder &builder, Values x, llvm::Type *) { return builder.CreateSelect(x[0], x[1], x[2]); }));
    rules.push_back(intrinsic("bswap", llvm::Intrinsic::bswap, {0}));
    rules.push_back(intrinsic("bitreverse", llvm::Intrinsic::bitreverse, {0}));
    rules.push_back(intrinsic("fshl", llvm::Intrinsic::fshl, {0, 1, 2}));
    rules.push_back(intrinsic("fshr", llvm::Intrinsic::fshr, {0, 1, 2}));
    rules.push_back(intrinsic("rotl", llvm::Intrinsic::fshl, {0, 0, 1}));
    rules.push_back(intrinsic("rotr", llvm::Intrinsic::fshr, {0, 0, 1}));
}

} // namespace soundbits
