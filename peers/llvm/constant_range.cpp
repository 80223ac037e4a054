// The operations that llvm::ConstantRange offers.

#include "shim.h"

#include <llvm/IR/Instructions.h>
#include <llvm/IR/Operator.h>

using llvm::CmpInst;
using llvm::ConstantRange;
using llvm::Instruction;

namespace soundbits {
namespace {

using Named = std::pair<const char *, Instruction::BinaryOps>;

// `Flagged` is the class that numbers the two flags.
template <typename Flagged> unsigned no_wrap_kind(WrapFlags flags) {
    return (flags.nsw ? unsigned{Flagged::NoSignedWrap} : 0U) | (flags.nuw ? unsigned{Flagged::NoUnsignedWrap} : 0U);
}

void add_binary(std::vector<RangeRule> &rules) {
    const std::vector<Named> wrapping = {
        {"add", Instruction::Add}, {"sub", Instruction::Sub}, {"mul", Instruction::Mul}, {"shl", Instruction::Shl}};
    // ConstantRange takes no account of `exact` and `disjoint`.
    const std::vector<Named> others = {
        {"and", Instruction::And},         {"or", Instruction::Or},     {"or.disjoint", Instruction::Or},
        {"xor", Instruction::Xor},         {"lshr", Instruction::LShr}, {"lshr.exact", Instruction::LShr},
        {"ashr.exact", Instruction::AShr}, {"ashr", Instruction::AShr}, {"udiv.exact", Instruction::UDiv},
        {"sdiv.exact", Instruction::SDiv}, {"udiv", Instruction::UDiv}, {"sdiv", Instruction::SDiv},
        {"urem", Instruction::URem},       {"srem", Instruction::SRem}};
    for (const auto &group : {wrapping, others}) {
        for (const Named &op : group) {
            rules.push_back({op.first, [op](Ranges x, unsigned) { return x[0].binaryOp(op.second, x[1]); }});
        }
    }
    for (const Named &op : wrapping) {
        for (const WrapFlags flags : WRAP_FLAGS) {
            const unsigned kind = no_wrap_kind<llvm::OverflowingBinaryOperator>(flags);
            rules.push_back({std::string(op.first) + flags.suffix,
                             [=](Ranges x, unsigned) { return x[0].overflowingBinaryOp(op.second, x[1], kind); }});
        }
    }
    rules.push_back({"umin", [](Ranges x, unsigned) { return x[0].umin(x[1]); }});
    rules.push_back({"umax", [](Ranges x, unsigned) { return x[0].umax(x[1]); }});
    rules.push_back({"smin", [](Ranges x, unsigned) { return x[0].smin(x[1]); }});
    rules.push_back({"smax", [](Ranges x, unsigned) { return x[0].smax(x[1]); }});
    rules.push_back({"phi", [](Ranges x, unsigned) { return x[0].unionWith(x[1]); }});
    rules.push_back({"select", [](Ranges x, unsigned) { return x[1].unionWith(x[2]); }});
}

void add_unary(std::vector<RangeRule> &rules) {
    for (const bool poison : {false, true}) {
        const std::string zero = poison ? ".zero-poison" : "";
        rules.push_back({poison ? "abs.nsw" : "abs", [=](Ranges x, unsigned) { return x[0].abs(poison); }});
        rules.push_back({"ctlz" + zero, [=](Ranges x, unsigned) { return x[0].ctlz(poison); }});
        rules.push_back({"cttz" + zero, [=](Ranges x, unsigned) { return x[0].cttz(poison); }});
    }
    rules.push_back({"ctpop", [](Ranges x, unsigned) { return x[0].ctpop(); }});
}

void add_casts(std::vector<RangeRule> &rules) {
    for (const char *name : {"zext", "zext.nneg"}) {
        rules.push_back({name, [](Ranges x, unsigned width) { return x[0].zeroExtend(width); }});
    }
    rules.push_back({"sext", [](Ranges x, unsigned width) { return x[0].signExtend(width); }});
    rules.push_back({"trunc", [](Ranges x, unsigned width) { return x[0].truncate(width); }});
    for (const WrapFlags flags : WRAP_FLAGS) {
        const unsigned kind = no_wrap_kind<llvm::TruncInst>(flags);
        rules.push_back({std::string("trunc") + flags.suffix,
                         [=](Ranges x, unsigned width) { return x[0].truncate(width, kind); }});
    }
}

ConstantRange compare(CmpInst::Predicate predicate, Ranges x) {
    if (x[0].icmp(predicate, x[1])) {
        return {llvm::APInt(1, 1)};
    }
    return x[0].icmp(CmpInst::getInversePredicate(predicate), x[1]) ? ConstantRange(llvm::APInt(1, 0))
                                                                    : ConstantRange::getFull(1);
}

void add_comparisons(std::vector<RangeRule> &rules) {
    for (const CmpInst::Predicate predicate : CmpInst::ICmpPredicates()) {
        const std::string name = CmpInst::getPredicateName(predicate).str();
        rules.push_back({"icmp-" + name, [=](Ranges x, unsigned) { return compare(predicate, x); }});
        rules.push_back({"assume-" + name, [=](Ranges x, unsigned) {
                             return x[0].intersectWith(ConstantRange::makeAllowedICmpRegion(predicate, x[1]));
                         }});
    }
}

} // namespace

std::vector<RangeRule> range_rules() {
    std::vector<RangeRule> rules;
    add_binary(rules);
    add_unary(rules);
    add_casts(rules);
    add_comparisons(rules);
    for (RangeRule &rule : rules) {
        rule.operation.insert(0, "range/");
    }
    return rules;
}

} // namespace soundbits
