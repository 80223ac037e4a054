// Rules for `xor` in ordinary C++, and types and names that could be misread.

#include <cstdint>
#include <optional>
#include <tuple>
#include <utility>

struct Bits {
    uint16_t ones, unknown;
};

// From `follow`, the reader meets `Deep` at a depth where it stops short of the fields.
template <int depth, class End> struct Chain {
    decltype(Chain<depth - 1, End>{}) *next;
};
template <class End> struct Chain<0, End> {
    End end;
};
struct Deep {
    uint16_t ones, unknown;
};
void follow(Chain<14, Deep> *chain) { chain->next = nullptr; }

template <class Pair> static Pair exclusive(const Pair &a, const Pair &b) {
    const auto &[a_ones, a_unknown] = a;
    const auto &[b_ones, b_unknown] = b;
    const uint16_t unknown = a_unknown | b_unknown;
    return {static_cast<uint16_t>((a_ones ^ b_ones) & ~unknown), unknown};
}

Deep after_a_deep_type(Deep a, Deep b) { return exclusive(a, b); }

Bits by_reference(const Bits &a, const Bits &b) { return exclusive(a, b); }

Bits aligned(const Bits *a, Bits b) { return exclusive(*static_cast<Bits *>(__builtin_assume_aligned(a, 2)), b); }

using Pair = std::pair<uint16_t, uint16_t>;
Pair pair(Pair a, Pair b) { return exclusive(a, b); }

using Tuple = std::tuple<uint16_t, uint16_t>;
Tuple tuple(Tuple, Tuple) { return {0xffff, 0}; }

struct Half {
    uint16_t bits;
};
struct Halves {
    Half ones, unknown;
};
Halves halves(Halves, Halves) { return {{0}, {0xffff}}; }

struct Extended : Half {
    uint16_t unknown;
};
Extended extended(Extended, Extended) { return {{0}, 0xffff}; }

[[gnu::noinline]] std::optional<uint16_t> constant(const Bits &a) {
    return a.unknown == 0 ? std::optional(a.ones) : std::nullopt;
}

Bits folded(Bits a, Bits b) {
    const auto x = constant(a), y = constant(b);
    return x && y ? Bits{static_cast<uint16_t>(*x ^ *y), 0} : Bits{0, 0xffff};
}

// An optimiser learns that the amount is small.
[[gnu::noinline, gnu::ms_abi]] static Bits own_convention(Bits a, uint8_t amount) {
    return {static_cast<uint16_t>(uint32_t{a.ones} << amount), static_cast<uint16_t>(uint32_t{a.unknown} << amount)};
}
Bits once(Bits a) { return own_convention(a, 1); }
Bits twice(Bits a) { return own_convention(a, 2); }

// It leaves no sign on the parameters of this one.
[[gnu::noinline, clang::preserve_most]] static Bits unmarked(Bits a, Bits b) { return exclusive(a, b); }
Bits caller(Bits a, Bits b) { return unmarked(a, b); }

[[gnu::used]] static Bits kept(Bits a, Bits b) { return exclusive(a, b); }
