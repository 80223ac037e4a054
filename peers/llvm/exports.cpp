// The C face of the LLVM peer.

#include "../soundbits_peer.h"
#include "shim.h"

#include <chrono>

#include <llvm-c/Core.h>
#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/SmallVector.h>

using llvm::KnownBits;

namespace {

const soundbits::Rules &rules() {
    static const soundbits::Rules all = [] {
        soundbits::Rules rules;
        soundbits::add_direct_calls(rules);
        soundbits::add_value_tracking_rules(rules.on_known_bits);
        soundbits::add_demanded_bits_rules(rules.on_words);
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

template <typename Word> void store_all(const soundbits::Words &numbers, Word *result) {
    for (auto [number, word] : llvm::zip(numbers, llvm::MutableArrayRef(result, numbers.size()))) {
        store(number, word);
    }
}

template <typename Element> auto to_words(const Element *operands, size_t count) {
    return llvm::map_to_vector<4>(llvm::ArrayRef(operands, count), [](const Element &operand) {
        return llvm::map_to_vector<4>(llvm::ArrayRef(operand.words).take_front(3),
                                      [&](auto word) { return number(operand.width, word); });
    });
}

template <typename Element, typename Word>
void apply_to_words(const void *context, const Element *operands, size_t count, uint32_t width, Word *result) {
    store_all(static_cast<const soundbits::WordsRule *>(context)->apply(to_words(operands, count), width), result);
}

void apply_wide(const soundbits_rule *rule, const soundbits_wide_element *operands, size_t count, uint32_t width,
                soundbits_wide_word *result) {
    if (rule->apply == nullptr) {
        apply_to_words(rule->context, operands, count, width, result);
        return;
    }
    const auto converted = llvm::map_to_vector<3>(to_words(operands, count), soundbits::to_known_bits);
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
        for (const soundbits::Rule &rule : rules().on_known_bits) {
            table.push_back({rule.operation.c_str(), apply, &rule, nullptr});
        }
        for (const soundbits::WordsRule &rule : rules().on_words) {
            table.push_back({rule.operation.c_str(), nullptr, &rule, apply_to_words<soundbits_element, uint64_t>});
        }
        return table;
    }();
    static const std::string version = llvm_version();
    static const soundbits_peer peer = {SOUNDBITS_ABI_VERSION, PEER_NAME,    version.c_str(),
                                        table.data(),          table.size(), apply_wide};
    return &peer;
}

// For the benchmark: the nanoseconds that KnownBits takes for all `cases`, of `arity` operands each,
// once they are in its own type. Negative if `operation` is not a plain KnownBits call.
extern "C" __attribute__((visibility("default"))) double
soundbits_llvm_time(const char *operation, const soundbits_operand *operands, size_t cases, size_t arity,
                    uint32_t width) {
    const auto &all = rules().on_known_bits;
    const auto rule = llvm::find_if(all, [=](const soundbits::Rule &rule) { return rule.operation == operation; });
    if (rule == all.end() || !rule->sweep) {
        return -1;
    }
    const auto converted = convert({operands, cases * arity});
    const auto start = std::chrono::steady_clock::now();
    rule->sweep(converted, arity, width);
    return std::chrono::duration<double, std::nano>(std::chrono::steady_clock::now() - start).count();
}
