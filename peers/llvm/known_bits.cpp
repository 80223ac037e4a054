// The operations that llvm::KnownBits offers directly.

#include "shim.h"

using llvm::KnownBits;

namespace soundbits {
namespace {

// Each side of the benchmark pays for one real call a case, whatever its compiler could inline.
template <typename Call>
__attribute__((noinline)) KnownBits out_of_line(const Call &call, Operands operands, unsigned width) {
    return call(operands, width);
}

class Table {
  public:
    explicit Table(std::vector<Rule> &rules) : rules(&rules) {}

    template <typename Call> void add(std::string operation, Call call) const {
        auto sweep = [call](Operands cases, size_t arity, unsigned width) {
            for (; !cases.empty(); cases = cases.drop_front(arity)) {
                const KnownBits result = out_of_line(call, cases, width);
                // Makes the compiler compute the masks, as Rust's black_box does for our side.
                asm volatile("" : : "r"(&result) : "memory");
            }
        };
        rules->push_back({std::move(operation), call, sweep});
    }

    template <KnownBits (*Function)(const KnownBits &, const KnownBits &)> void binary(const char *operation) const {
        add(operation, [](Operands x, unsigned) { return Function(x[0], x[1]); });
    }

    template <std::optional<bool> (*Function)(const KnownBits &, const KnownBits &)>
    void predicate(const char *operation) const {
        add(operation, [](Operands x, unsigned) { return truth(Function(x[0], x[1])); });
    }

  private:
    std::vector<Rule> *rules;
};

void add_flagged(Table table) {
    auto wrapping = [table](WrapFlags flags) {
        const std::string suffix = flags.suffix;
        table.add("add" + suffix,
                  [=](Operands x, unsigned) { return KnownBits::add(x[0], x[1], flags.nsw, flags.nuw); });
        table.add("sub" + suffix,
                  [=](Operands x, unsigned) { return KnownBits::sub(x[0], x[1], flags.nsw, flags.nuw); });
        table.add("shl" + suffix,
                  [=](Operands x, unsigned) { return KnownBits::shl(x[0], x[1], flags.nuw, flags.nsw); });
    };
    wrapping({"", false, false});
    for (const WrapFlags flags : WRAP_FLAGS) {
        wrapping(flags);
    }
    for (const bool exact : {false, true}) {
        const std::string suffix = exact ? ".exact" : "";
        table.add("lshr" + suffix, [=](Operands x, unsigned) { return KnownBits::lshr(x[0], x[1], false, exact); });
        table.add("ashr" + suffix, [=](Operands x, unsigned) { return KnownBits::ashr(x[0], x[1], false, exact); });
        table.add("udiv" + suffix, [=](Operands x, unsigned) { return KnownBits::udiv(x[0], x[1], exact); });
        table.add("sdiv" + suffix, [=](Operands x, unsigned) { return KnownBits::sdiv(x[0], x[1], exact); });
    }
    table.add("abs", [](Operands x, unsigned) { return x[0].abs(false); });
    table.add("abs.nsw", [](Operands x, unsigned) { return x[0].abs(true); });
}

void add_arithmetic(Table table) {
    table.add("add-carry", [](Operands x, unsigned) { return KnownBits::computeForAddCarry(x[0], x[1], x[2]); });
    table.add("sub-borrow", [](Operands x, unsigned) { return KnownBits::computeForSubBorrow(x[0], x[1], x[2]); });
    table.add("mul", [](Operands x, unsigned) { return KnownBits::mul(x[0], x[1]); });
    table.add("square", [](Operands x, unsigned) { return KnownBits::mul(x[0], x[0], true); });
    table.add("abds", [](Operands x, unsigned) { return KnownBits::abds(x[0], x[1]); });
    table.binary<KnownBits::abdu>("abdu");
    table.binary<KnownBits::mulhu>("mulhu");
    table.binary<KnownBits::mulhs>("mulhs");
    table.binary<KnownBits::urem>("urem");
    table.binary<KnownBits::srem>("srem");
    table.binary<KnownBits::uadd_sat>("uadd-sat");
    table.binary<KnownBits::sadd_sat>("sadd-sat");
    table.binary<KnownBits::usub_sat>("usub-sat");
    table.binary<KnownBits::ssub_sat>("ssub-sat");
    table.binary<KnownBits::avgFloorU>("avgflooru");
    table.binary<KnownBits::avgFloorS>("avgfloors");
    table.binary<KnownBits::avgCeilU>("avgceilu");
    table.binary<KnownBits::avgCeilS>("avgceils");
}

void add_order(Table table) {
    table.binary<KnownBits::umin>("umin");
    table.binary<KnownBits::umax>("umax");
    table.binary<KnownBits::smin>("smin");
    table.binary<KnownBits::smax>("smax");
    table.predicate<KnownBits::eq>("icmp-eq");
    table.predicate<KnownBits::ne>("icmp-ne");
    table.predicate<KnownBits::ult>("icmp-ult");
    table.predicate<KnownBits::ule>("icmp-ule");
    table.predicate<KnownBits::ugt>("icmp-ugt");
    table.predicate<KnownBits::uge>("icmp-uge");
    table.predicate<KnownBits::slt>("icmp-slt");
    table.predicate<KnownBits::sle>("icmp-sle");
    table.predicate<KnownBits::sgt>("icmp-sgt");
    table.predicate<KnownBits::sge>("icmp-sge");
}

void add_bitwise(Table table) {
    table.add("and", [](Operands x, unsigned) { return x[0] & x[1]; });
    table.add("or", [](Operands x, unsigned) { return x[0] | x[1]; });
    table.add("xor", [](Operands x, unsigned) { return x[0] ^ x[1]; });
    table.add("bswap", [](Operands x, unsigned) { return x[0].byteSwap(); });
    table.add("bitreverse", [](Operands x, unsigned) { return x[0].reverseBits(); });
    table.add("zext", [](Operands x, unsigned width) { return x[0].zext(width); });
    table.add("sext", [](Operands x, unsigned width) { return x[0].sext(width); });
    table.add("anyext", [](Operands x, unsigned width) { return x[0].anyext(width); });
    table.add("trunc", [](Operands x, unsigned width) { return x[0].trunc(width); });
    table.add("sext-inreg", [](Operands x, unsigned width) { return x[0].sextInReg(width); });
    table.add("extract-low", [](Operands x, unsigned width) { return x[0].extractBits(width / 2, 0); });
    table.add("extract-high", [](Operands x, unsigned width) { return x[0].extractBits(width / 2, width / 2); });
    table.add("concat", [](Operands x, unsigned) { return x[0].concat(x[1]); });
    // LLVM's known-bits analyses leave a known condition to constant folding.
    table.add("select", [](Operands x, unsigned) { return x[1].intersectWith(x[2]); });
    table.add("phi", [](Operands x, unsigned) { return x[0].intersectWith(x[1]); });
}

} // namespace

void add_known_bits_rules(std::vector<Rule> &rules) {
    const Table table(rules);
    add_flagged(table);
    add_arithmetic(table);
    add_order(table);
    add_bitwise(table);
}

} // namespace soundbits
