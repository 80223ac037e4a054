// A class with private members and no constructor without arguments.

#include <algorithm>
#include <cassert>
#include <cstdint>
#include <optional>

namespace analysis {

template <typename T> class Interval {
    T low_, high_;

public:
    Interval(T low, T high) : low_(low), high_(high) {}
    T low() const { return low_; }
    T high() const { return high_; }

    Interval max(const Interval &other) const { return {std::max(low_, other.low_), std::max(high_, other.high_)}; }

    std::optional<bool> isLess(const Interval &other) const {
        if (high_ < other.low_)
            return true;
        if (low_ >= other.high_)
            return false;
        return std::nullopt;
    }

    Interval minWithPositive(const Interval &other) const {
        assert(other.low_ > 0);
        return {std::min(low_, other.low_), std::min(high_, other.high_)};
    }
};

} // namespace analysis
