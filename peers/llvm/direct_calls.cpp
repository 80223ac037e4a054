// The operations that KnownBits and ConstantRange offer directly. list_calls.py takes them from the manifest for LLVM.

#include "../../projects/llvm/helpers.h"
#include "shim.h"

namespace soundbits {
namespace {

KnownBits as_known_bits(KnownBits known) { return known; }

KnownBits as_known_bits(Answer said) { return truth(said < 0 ? std::nullopt : std::optional(said > 0)); }

ConstantRange as_range(ConstantRange range) { return range; }

ConstantRange as_range(Answer said) { return ConstantRange::fromKnownBits(as_known_bits(said), false); }

// Each side of the benchmark pays for one real call a case, whatever its compiler could inline.
template <typename Call>
__attribute__((noinline)) KnownBits out_of_line(const Call &call, Operands operands, unsigned width) {
    return call(operands, width);
}

template <typename Call> Rule on_known_bits(const char *operation, Call call) {
    auto sweep = [call](Operands cases, size_t arity, unsigned width) {
        for (; !cases.empty(); cases = cases.drop_front(arity)) {
            const KnownBits result = out_of_line(call, cases, width);
            // Makes the compiler compute the masks, as Rust's black_box does for our side.
            asm volatile("" : : "r"(&result) : "memory");
        }
    };
    return {operation, call, sweep};
}

using Ranges = llvm::ArrayRef<ConstantRange>;

// ConstantRange leaves its upper end out, and our ranges include theirs.
ConstantRange to_range(const Words &words) {
    const APInt end = words[1] + 1;
    const bool has_members = words[2].getBoolValue();
    return has_members && words[0] != end ? ConstantRange(words[0], end) : ConstantRange(end.getBitWidth(), has_members);
}

WordsRule on_ranges(const char *operation, ConstantRange (*call)(Ranges, unsigned)) {
    auto apply = [call](llvm::ArrayRef<Words> operands, unsigned width) -> Words {
        const ConstantRange range = call(llvm::map_to_vector<3>(operands, to_range), width);
        const bool full = range.isFullSet();
        return {full ? range.getUnsignedMin() : range.getLower(), full ? range.getUnsignedMax() : range.getUpper() - 1,
                APInt(1, range.isEmptySet() ? 0 : 1)};
    };
    return {std::string("range/") + operation, apply};
}

// A call that this version of LLVM does not take gives no rule.
template <typename Call> void add_known_bits(Rules &rules, const char *operation, Call call) {
    if constexpr (std::is_invocable_v<Call, Operands, unsigned>) {
        rules.on_known_bits.push_back(on_known_bits(operation, call));
    }
}

template <typename Call> void add_range(Rules &rules, const char *operation, Call call) {
    if constexpr (std::is_invocable_v<Call, Ranges, unsigned>) {
        rules.on_words.push_back(on_ranges(operation, call));
    }
}

} // namespace

void add_direct_calls(Rules &rules) {
#define CALL(...) [](auto x, [[maybe_unused]] unsigned width) -> decltype(__VA_ARGS__) { return __VA_ARGS__; }
#define KNOWN_BITS(operation, ...) add_known_bits(rules, operation, CALL(as_known_bits(__VA_ARGS__)));
#define RANGE(operation, ...) add_range(rules, operation, CALL(as_range(__VA_ARGS__)));
#include "calls.inc"
}

} // namespace soundbits
