// What the manifest's rules call besides LLVM. The peer over LLVM includes this too.
#ifndef SOUNDBITS_LLVM_HELPERS_H
#define SOUNDBITS_LLVM_HELPERS_H

#include <array>
#include <cstdint>
#include <optional>

#include <llvm/ADT/APFloat.h>
#include <llvm/IR/ConstantRange.h>
#include <llvm/IR/Instructions.h>
#include <llvm/IR/Operator.h>
#include <llvm/Support/KnownBits.h>
#include <llvm/Support/KnownFPClass.h>

using llvm::APFloat;
using llvm::APInt;
using llvm::CmpInst;
using llvm::ConstantRange;
using llvm::DenormalMode;
using llvm::Instruction;
using llvm::KnownBits;
using llvm::KnownFPClass;

constexpr unsigned NSW = llvm::OverflowingBinaryOperator::NoSignedWrap;
constexpr unsigned NUW = llvm::OverflowingBinaryOperator::NoUnsignedWrap;
constexpr unsigned TRUNC_NSW = llvm::TruncInst::NoSignedWrap;
constexpr unsigned TRUNC_NUW = llvm::TruncInst::NoUnsignedWrap;

// A result of the wrong width must not pass for a right one.
inline uint64_t word(const APInt &number, unsigned width) {
    if (number.getBitWidth() != width || (width < 64 && *number.getRawData() >> width != 0)) {
        __builtin_trap();
    }
    return *number.getRawData();
}

inline KnownBits known_bits(unsigned width, uint64_t zero, uint64_t one) {
    KnownBits known(width);
    known.Zero = zero;
    known.One = one;
    return known;
}

// Equal ends are no range, unless they are those of the empty or the full one.
inline ConstantRange range(unsigned width, uint64_t lower, uint64_t upper) {
    return lower == upper ? ConstantRange(width, lower != 0) : ConstantRange(APInt(width, lower), APInt(width, upper));
}

// 1 for always, 0 for never, and -1 for unknown. To say both is 2, which is right only of operands with no member.
using Answer = long long;

inline Answer answer(bool always, bool never) {
    if (always == never) {
        return always ? 2 : -1;
    }
    return Answer{always};
}

inline Answer answer(std::optional<bool> truth) { return truth ? Answer{*truth} : -1; }

using Overflow = ConstantRange::OverflowResult;

inline Answer answer(Overflow said) {
    return answer(said == Overflow::AlwaysOverflowsLow || said == Overflow::AlwaysOverflowsHigh,
                  said == Overflow::NeverOverflows);
}

// For an operation that can overflow in one direction only.
inline Answer answer(Overflow said, Overflow impossible) { return said == impossible ? 2 : answer(said); }

// Whether it overflows downwards.
inline Answer is_low(Overflow said) {
    return answer(said == Overflow::AlwaysOverflowsLow,
                  said == Overflow::AlwaysOverflowsHigh || said == Overflow::NeverOverflows);
}

inline KnownFPClass float_class(uint64_t classes, bool clear, bool set) {
    return {static_cast<llvm::FPClassTest>(classes & llvm::fcAllFlags), clear || set ? std::optional(set) : std::nullopt};
}

// In the order of the fact `denormals`.
constexpr std::array TREATMENTS = {DenormalMode::IEEE, DenormalMode::PreserveSign, DenormalMode::PositiveZero,
                                   DenormalMode::Dynamic};

inline uint64_t number(DenormalMode::DenormalModeKind treatment) {
    uint64_t at = 0;
    for (uint64_t other = 1; other < TREATMENTS.size(); ++other) {
        at = TREATMENTS[other] == treatment ? other : at;
    }
    return at;
}

inline const llvm::fltSemantics &format(unsigned width) {
    if (width == 16) {
        return APFloat::IEEEhalf();
    }
    return width == 32 ? APFloat::IEEEsingle() : APFloat::IEEEdouble();
}

#endif
