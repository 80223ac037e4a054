// The operations whose logic LLVM keeps in ValueTracking, which only answers questions about IR.

#include "small_function.h"

#include <llvm/Analysis/ValueTracking.h>

using llvm::KnownBits;
using llvm::Value;
namespace Intrinsic = llvm::Intrinsic;

namespace soundbits {
namespace {

// A rule that is what computeKnownBits says of the value that `build` gives.
template <typename Build> Rule analysed(std::string operation, Build build) {
    auto apply = [build](Operands operands, unsigned width) {
        return in_function(operands, [&](Builder &builder, Values x, const llvm::SimplifyQuery &query) {
            return llvm::computeKnownBits(build(builder, x, builder.getIntNTy(width)), query);
        });
    };
    return {std::move(operation), apply, nullptr};
}

// A call on the operands at these positions, and then on `flag` if there is one.
Rule intrinsic(const char *operation, Intrinsic::ID id, const std::vector<size_t> &positions,
               std::optional<bool> flag = std::nullopt) {
    return analysed(operation, [=](Builder &builder, Values x, llvm::Type *type) {
        llvm::SmallVector<Value *, 3> arguments;
        for (const size_t position : positions) {
            arguments.push_back(x[position]);
        }
        if (flag) {
            arguments.push_back(builder.getInt1(*flag));
        }
        return builder.CreateIntrinsic(id, {type}, arguments);
    });
}

// computeKnownBits knows nothing of an overflow bit. InstCombine folds it with these functions.
template <typename Decide> Rule overflow(const char *operation, Decide decide) {
    auto apply = [decide](Operands operands, unsigned) {
        return in_function(operands, [&](Builder &, Values x, const llvm::SimplifyQuery &query) {
            const llvm::OverflowResult result = decide(x[0], x[1], query);
            const bool overflows = result != llvm::OverflowResult::NeverOverflows;
            return truth(result == llvm::OverflowResult::MayOverflow ? std::nullopt : std::optional(overflows));
        });
    };
    return {operation, apply, nullptr};
}

void add_flagged(std::vector<Rule> &rules) {
    for (const WrapFlags flags : WRAP_FLAGS) {
        const std::string suffix = flags.suffix;
        rules.push_back(analysed("mul" + suffix, [=](Builder &builder, Values x, llvm::Type *) {
            return builder.CreateMul(x[0], x[1], "", flags.nuw, flags.nsw);
        }));
        rules.push_back(analysed("trunc" + suffix, [=](Builder &builder, Values x, llvm::Type *type) {
            return builder.CreateTrunc(x[0], type, "", flags.nuw, flags.nsw);
        }));
    }
    rules.push_back(analysed("or.disjoint", [](Builder &builder, Values x, llvm::Type *) {
        return builder.Insert(llvm::BinaryOperator::CreateDisjointOr(x[0], x[1]));
    }));
    rules.push_back(analysed("zext.nneg", [](Builder &builder, Values x, llvm::Type *type) {
        return builder.CreateZExt(x[0], type, "", true);
    }));
}

void add_intrinsics(std::vector<Rule> &rules) {
    rules.push_back(intrinsic("fshl", Intrinsic::fshl, {0, 1, 2}));
    rules.push_back(intrinsic("fshr", Intrinsic::fshr, {0, 1, 2}));
    rules.push_back(intrinsic("rotl", Intrinsic::fshl, {0, 0, 1}));
    rules.push_back(intrinsic("rotr", Intrinsic::fshr, {0, 0, 1}));
    rules.push_back(intrinsic("ushl-sat", Intrinsic::ushl_sat, {0, 1}));
    rules.push_back(intrinsic("sshl-sat", Intrinsic::sshl_sat, {0, 1}));
    rules.push_back(intrinsic("ctpop", Intrinsic::ctpop, {0}));
    rules.push_back(intrinsic("ctlz", Intrinsic::ctlz, {0}, false));
    rules.push_back(intrinsic("cttz", Intrinsic::cttz, {0}, false));
    rules.push_back(intrinsic("ctlz.zero-poison", Intrinsic::ctlz, {0}, true));
    rules.push_back(intrinsic("cttz.zero-poison", Intrinsic::cttz, {0}, true));
}

void add_overflow_bits(std::vector<Rule> &rules) {
    rules.push_back(overflow("uadd-overflow", llvm::computeOverflowForUnsignedAdd));
    rules.push_back(overflow("usub-overflow", llvm::computeOverflowForUnsignedSub));
    rules.push_back(overflow("ssub-overflow", llvm::computeOverflowForSignedSub));
    rules.push_back(overflow("smul-overflow", llvm::computeOverflowForSignedMul));
    rules.push_back(overflow("sadd-overflow", [](Value *x, Value *y, const llvm::SimplifyQuery &query) {
        return llvm::computeOverflowForSignedAdd(x, y, query);
    }));
    rules.push_back(overflow("umul-overflow", [](Value *x, Value *y, const llvm::SimplifyQuery &query) {
        return llvm::computeOverflowForUnsignedMul(x, y, query);
    }));
}

void add_assumptions(std::vector<Rule> &rules) {
    for (const llvm::CmpInst::Predicate predicate : llvm::ICmpInst::predicates()) {
        const std::string operation = "assume-" + llvm::CmpInst::getPredicateName(predicate).str();
        rules.push_back(analysed(operation, [=](Builder &builder, Values x, llvm::Type *) {
            builder.CreateAssumption(builder.CreateICmp(predicate, x[0], x[1]));
            return x[0];
        }));
    }
}

} // namespace

void add_value_tracking_rules(std::vector<Rule> &rules) {
    add_flagged(rules);
    add_intrinsics(rules);
    add_overflow_bits(rules);
    add_assumptions(rules);
}

} // namespace soundbits
