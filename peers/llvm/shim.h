// What the parts of the LLVM peer share.
#ifndef SOUNDBITS_LLVM_SHIM_H
#define SOUNDBITS_LLVM_SHIM_H

#include <array>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include <llvm/ADT/ArrayRef.h>
#include <llvm/IR/ConstantRange.h>
#include <llvm/Support/KnownBits.h>

namespace soundbits {

using Operands = llvm::ArrayRef<llvm::KnownBits>;

struct Rule {
    std::string operation;
    std::function<llvm::KnownBits(Operands operands, unsigned width)> apply;
    // Applies the rule to each run of `arity` operands, with no indirect call of ours in the loop.
    // Only rules that are plain KnownBits calls have it.
    std::function<void(Operands cases, size_t arity, unsigned width)> sweep;
};

// The rules that call KnownBits.
void add_known_bits_rules(std::vector<Rule> &rules);

// The rules that build an instruction and ask ValueTracking about it.
void add_value_tracking_rules(std::vector<Rule> &rules);

using Ranges = llvm::ArrayRef<llvm::ConstantRange>;

struct RangeRule {
    std::string operation;
    std::function<llvm::ConstantRange(Ranges operands, unsigned width)> apply;
};

// The rules that call ConstantRange.
std::vector<RangeRule> range_rules();

// A one-bit result.
inline llvm::KnownBits truth(std::optional<bool> value) {
    return value ? llvm::KnownBits::makeConstant(llvm::APInt(1, *value ? 1 : 0)) : llvm::KnownBits(1);
}

// The suffixes of an operation that takes both wrap flags.
struct WrapFlags {
    const char *suffix;
    bool nsw;
    bool nuw;
};

inline constexpr std::array<WrapFlags, 3> WRAP_FLAGS = {
    {{".nsw", true, false}, {".nuw", false, true}, {".nsw.nuw", true, true}}};

} // namespace soundbits

#endif
