// The C face of the LLVM peer.

#include "../soundbits_peer.h"
#include "shim.h"

#include <chrono>

#include <llvm-c/Core.h>
#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/SmallVector.h>

using llvm::ConstantRange;
using llvm::KnownBits;

namespace {

const std::vector<soundbits::Rule> &rules() {
    static const std::vector<soundbits::Rule> all = [] {
        std::vector<soundbits::Rule> rules;
        soundbits::add_known_bits_rules(rules);
        soundbits::add_value_tracking_rules(rules);
        return rules;
    }();
    return all;
}

llvm::SmallVector<KnownBits, 3> convert(llvm::ArrayRef<soundbits_operand> operands) {
    llvm::SmallVector<KnownBits, 3> converted;
    for (const soundbits_operand &operand : operands) {
        KnownBits &known = converted.emplace_back(operand.width);
        known.Zero = operand.masks.zeros;
        known.One = operand.masks.ones;
    }
    return converted;
}

soundbits_masks apply(const void *context, const soundbits_operand *operands, size_t count, uint32_t width) {
    const KnownBits result = static_cast<const soundbits::Rule *>(context)->apply(convert({operands, count}), width);
    return {result.Zero.getZExtValue(), result.One.getZExtValue()};
}

llvm::APInt number(unsigned width, uint64_t word) { return {width, word}; }

llvm::APInt number(unsigned width, soundbits_wide_word word) { return {width, {word.low, word.high}}; }

void store(const llvm::APInt &number, uint64_t &word) { word = number.getZExtValue(); }

void store(const llvm::APInt &number, soundbits_wide_word &word) {
    constexpr unsigned HALF = 64;
    const llvm::APInt wide = number.zext(2 * HALF);
    word = {wide.extractBitsAsZExtValue(HALF, 0), wide.extractBitsAsZExtValue(HALF, HALF)};
}

template <typename Word> void store_all(std::initializer_list<llvm::APInt> numbers, Word *result) {
    for (auto [number, word] : llvm::zip(numbers, llvm::MutableArrayRef(result, numbers.size()))) {
        store(number, word);
    }
}

// ConstantRange leaves its upper end out, and our ranges include theirs.
template <typename Element, typename Word>
void apply_to_ranges(const void *context, const Element *operands, size_t count, uint32_t width, Word *result) {
    llvm::SmallVector<ConstantRange, 3> ranges;
    for (const Element &operand : llvm::ArrayRef(operands, count)) {
        const llvm::APInt first = number(operand.width, operand.words[0]);
        const llvm::APInt end = number(operand.width, operand.words[1]) + 1;
        const bool has_members = number(1, operand.words[2]).getBoolValue();
        if (has_members && first != end) {
            ranges.emplace_back(first, end);
        } else {
            ranges.emplace_back(operand.width, /*isFullSet=*/has_members);
        }
    }
    const ConstantRange range = static_cast<const soundbits::RangeRule *>(context)->apply(ranges, width);
    const bool full = range.isFullSet();
    store_all({full ? range.getUnsignedMin() : range.getLower(), full ? range.getUnsignedMax() : range.getUpper() - 1,
               llvm::APInt(1, range.isEmptySet() ? 0 : 1)},
              result);
}

void apply_wide(const soundbits_rule *rule, const soundbits_wide_element *operands, size_t count, uint32_t width,
                soundbits_wide_word *result) {
    if (rule->apply == nullptr) {
        apply_to_ranges(rule->context, operands, count, width, result);
        return;
    }
    llvm::SmallVector<KnownBits, 3> converted;
    for (const soundbits_wide_element &operand : llvm::ArrayRef(operands, count)) {
        KnownBits &known = converted.emplace_back(operand.width);
        known.Zero = number(operand.width, operand.words[0]);
        known.One = number(operand.width, operand.words[1]);
        if (known.hasConflict()) {
            known.resetAll();
        }
    }
    const KnownBits known = static_cast<const soundbits::Rule *>(rule->context)->apply(converted, width);
    store_all({known.Zero, known.One}, result);
}

// Of the library that is loaded, which may be newer than the headers were.
std::string llvm_version() {
    unsigned major = 0;
    unsigned minor = 0;
    unsigned patch = 0;
    LLVMGetVersion(&major, &minor, &patch);
    return "LLVM " + std::to_string(major) + "." + std::to_string(minor) + "." + std::to_string(patch);
}

} // namespace

const soundbits_peer *soundbits_get_peer() {
    static const std::vector<soundbits_rule> table = [] {
        std::vector<soundbits_rule> table;
        for (const soundbits::Rule &rule : rules()) {
            table.push_back({rule.operation.c_str(), apply, &rule, nullptr});
        }
        static const std::vector<soundbits::RangeRule> on_ranges = soundbits::range_rules();
        for (const soundbits::RangeRule &rule : on_ranges) {
            table.push_back({rule.operation.c_str(), nullptr, &rule, apply_to_ranges<soundbits_element, uint64_t>});
        }
        return table;
    }();
    static const std::string version = llvm_version();
    static const soundbits_peer peer = {SOUNDBITS_ABI_VERSION, "llvm",       version.c_str(),
                                        table.data(),          table.size(), apply_wide};
    return &peer;
}

// For the benchmark: the nanoseconds that KnownBits takes for all `cases`, of `arity` operands each,
// once they are in its own type. Negative if `operation` is not a plain KnownBits call.
extern "C" __attribute__((visibility("default"))) double
soundbits_llvm_time(const char *operation, const soundbits_operand *operands, size_t cases, size_t arity,
                    uint32_t width) {
    const auto rule = llvm::find_if(rules(), [=](const soundbits::Rule &rule) { return rule.operation == operation; });
    if (rule == rules().end() || !rule->sweep) {
        return -1;
    }
    const auto converted = convert({operands, cases * arity});
    const auto start = std::chrono::steady_clock::now();
    rule->sweep(converted, arity, width);
    return std::chrono::duration<double, std::nano>(std::chrono::steady_clock::now() - start).count();
}
