// What the parts of the LLVM peer share.
#ifndef SOUNDBITS_LLVM_SHIM_H
#define SOUNDBITS_LLVM_SHIM_H

#include <array>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include <llvm/ADT/ArrayRef.h>
#include <llvm/ADT/SmallVectorExtras.h>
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

// An element of any domain. An operand has three words of its own width, which is enough for those that LLVM has.
using Words = llvm::SmallVector<llvm::APInt, 4>;

struct WordsRule {
    std::string operation;
    std::function<Words(llvm::ArrayRef<Words> operands, unsigned width)> apply;
};

struct Rules {
    std::vector<Rule> on_known_bits;
    std::vector<WordsRule> on_words;
};

// The rules that call KnownBits and ConstantRange.
void add_direct_calls(Rules &rules);

// The rules that build an instruction and ask ValueTracking about it.
void add_value_tracking_rules(std::vector<Rule> &rules);

// Likewise for DemandedBits.
void add_demanded_bits_rules(std::vector<WordsRule> &rules);

// LLVM takes no conflicts, and any result is right for them.
inline llvm::KnownBits to_known_bits(const Words &words) {
    llvm::KnownBits known(words[0].getBitWidth());
    if (!words[0].intersects(words[1])) {
        known.Zero = words[0];
        known.One = words[1];
    }
    return known;
}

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
