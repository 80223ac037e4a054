/* Arithmetic by a loop over rows, columns or digits. */
#include "known.h"

known add__ripple_carry(known a, known b) {
  known result = unknown;
  int least_carry = 0, most_carry = 0;
  for (int at = 0; at < N; at++) {
    int least = has_bit(min_of(a), at) + has_bit(min_of(b), at) + least_carry;
    int most = has_bit(max_of(a), at) + has_bit(max_of(b), at) + most_carry;
    if (least == most) result = both(result, only(constant(least & 1 ? all : (word)0), (word)1 << at));
    least_carry = least >> 1;
    most_carry = most >> 1;
  }
  return result;
}

known mul__row_for_each_one(known a, known b) {
  if (!is_constant(a)) return unknown;
  known total = constant(0);
  for (word left = a.one; left != 0; left ^= left & (word)-left) {
    known row = shifted_left(b, ctz(left));
    word least = min_of(total) + min_of(row), varying = least ^ (word)(max_of(total) + max_of(row));
    total = only(constant(least), (total.zero | total.one) & (row.zero | row.one) & ~varying);
  }
  return total;
}

known mul__shift_and_add(known a, known b) {
  known total = constant(0);
  for (; max_of(b); a = shifted_left(a, 1), b = shifted_right(b, 1)) {
    if (has_bit(b.one, 0)) total = sum(total, a);
    else if (!has_bit(b.zero, 0)) total = either(total, sum(total, a));
  }
  return total;
}

/* A row whose bit is unknown is `b` or zero, so it keeps the zeros alone. */
known mul__horner(known a, known b) {
  known total = constant(0);
  for (int at = N; at-- > 0;) {
    known row = {has_bit(a.zero, at) ? all : b.zero, has_bit(a.one, at) ? b.one : (word)0};
    total = sum(shifted_left(total, 1), row);
  }
  return total;
}

/* Counts the ones that each column must have and may have, with the carries from the column before. */
known mul__column_counts(known a, known b) {
  known result = unknown;
  word least = 0, most = 0, must = 0, may = 0;
  for (int column = 0; column < N; column++) {
    must = must << 1 | (word)has_bit(min_of(b), column);
    may = may << 1 | (word)has_bit(max_of(b), column);
    least = (least >> 1) + (word)__builtin_popcountg(min_of(a) & must);
    most = (most >> 1) + (word)__builtin_popcountg(max_of(a) & may);
    if (least == most) result = both(result, only(constant(least << column), (word)1 << column));
  }
  return result;
}

/* Long division of both ends, for as long as they give the same digits. */
known udiv__long_division(known a, known b) {
  if (!is_constant(b) || !b.one) return unknown;
  known result = unknown;
  word low = min_of(a), high = max_of(a);
  for (int at = N - 1; at >= 0; at--) {
    if (high >> at < b.one) {
      result.zero |= (word)1 << at;
    } else if (low >> at >= b.one) {
      result.one |= (word)1 << at;
      low -= b.one << at;
      high -= b.one << at;
    } else {
      break;
    }
  }
  return result;
}

/* With an odd divisor, each digit from the bottom is the one that clears that bit of what is left. */
known udiv_exact__low_digits(known a, known b) {
  if (!has_bit(b.one, 0)) return unknown;
  int digits = ctz(~(known_mask(a) & known_mask(b)));
  word left = a.one, quotient = 0;
  for (int at = 0; at < digits; at++) {
    if (!has_bit(left, at)) continue;
    quotient |= (word)1 << at;
    left -= b.one << at;
  }
  return only(constant(quotient), below(digits));
}
