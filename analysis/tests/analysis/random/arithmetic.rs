//! What the language reference says of one lane, in plain integers. `None` is poison.

use num_bigint::BigInt;

use super::program::{ones, signed};

/// An integer operation on the `operands`, which have `width` bits and bring no undefined behaviour.
pub fn integer(name: &str, flags: &[&str], width: u32, operands: &[u128]) -> Option<u128> {
    let has = |flag| flags.contains(&flag);
    let (x, y) = (operands[0], operands.get(1).copied().unwrap_or(0));
    let (sx, sy, most) = (signed(x, width), signed(y, width), ones(width));
    let (signed_least, signed_most) = (-1 << (width - 1), (most >> 1) as i128);
    let unless = |is_poison: bool, value: u128| (!is_poison).then_some(value);
    let wrapping = |name| {
        let (value, [unsigned_overflow, signed_overflow]) = overflowing(name, width, x, y);
        unless(has("nuw") && unsigned_overflow || has("nsw") && signed_overflow, value)
    };
    let set_bits = || (0..width).filter(|index| x >> index & 1 == 1);
    let value = match name {
        "shl" | "lshr" | "ashr" | "ushl.sat" | "sshl.sat" if y >= u128::from(width) => None,
        "add" | "sub" | "mul" | "shl" => wrapping(name),
        "lshr" => unless(has("exact") && x >> y << y != x, x >> y),
        "ashr" => unless(has("exact") && x >> y << y != x, (sx >> y) as u128),
        "udiv" => unless(has("exact") && x % y != 0, x / y),
        "sdiv" => unless(has("exact") && sx % sy != 0, (sx / sy) as u128),
        "urem" => Some(x % y),
        "srem" => Some((sx % sy) as u128),
        "and" => Some(x & y),
        "or" => unless(has("disjoint") && x & y != 0, x | y),
        "xor" => Some(x ^ y),
        "umin" => Some(x.min(y)),
        "umax" => Some(x.max(y)),
        "smin" => Some(sx.min(sy) as u128),
        "smax" => Some(sx.max(sy) as u128),
        "uadd.sat" => Some(x.saturating_add(y).min(most)),
        "usub.sat" => Some(x.saturating_sub(y)),
        "sadd.sat" => Some(sx.saturating_add(sy).clamp(signed_least, signed_most) as u128),
        "ssub.sat" => Some(sx.saturating_sub(sy).clamp(signed_least, signed_most) as u128),
        "ushl.sat" => Some(x.saturating_mul(1 << y).min(most)),
        "sshl.sat" => match overflowing("shl", width, x, y) {
            (value, [_, false]) => Some(value),
            _ => Some(if sx < 0 { signed_least } else { signed_most } as u128),
        },
        "abs" => unless(y == 1 && sx == signed_least, sx.unsigned_abs()),
        "ctpop" => Some(x.count_ones().into()),
        "ctlz" => unless(y == 1 && x == 0, set_bits().next_back().map_or(width, |index| width - 1 - index).into()),
        "cttz" => unless(y == 1 && x == 0, set_bits().next().unwrap_or(width).into()),
        "bswap" => Some(x.swap_bytes() >> (128 - width)),
        "bitreverse" => Some(x.reverse_bits() >> (128 - width)),
        "fshl" | "fshr" => {
            let amount = (operands[2] % u128::from(width)) as u32;
            let left = if name == "fshl" { amount } else { width - amount };
            Some(x.unbounded_shl(left) | y.unbounded_shr(width - left))
        }
        "expect" => Some(x),
        "ptrmask" => Some(x & y),
        _ => unreachable!("{name} is not generated"),
    };
    value.map(|value| value & most)
}

/// The result, and whether it overflows as unsigned and as signed.
pub fn overflowing(name: &str, width: u32, x: u128, y: u128) -> (u128, [bool; 2]) {
    let apply = |x: BigInt, other: BigInt| match name {
        "add" => x + other,
        "sub" => x - other,
        "shl" => x << y,
        _ => x * other,
    };
    let (as_unsigned, as_signed) = (apply(x.into(), y.into()), apply(signed(x, width).into(), signed(y, width).into()));
    let value = u128::try_from(&as_unsigned & BigInt::from(ones(width))).unwrap();
    (value, [as_unsigned != value.into(), as_signed != signed(value, width).into()])
}

/// Whether dividing is undefined behaviour. Poison could be any value.
pub fn division_traps(name: &str, width: u32, x: Option<u128>, y: Option<u128>) -> bool {
    let may_overflow = name.starts_with('s') && y == Some(ones(width)) && x.is_none_or(|x| x == 1 << (width - 1));
    y.is_none_or(|y| y == 0) || may_overflow
}

pub fn compare(predicate: &str, flags: &[&str], width: u32, x: u128, y: u128) -> Option<u128> {
    let order = if predicate.starts_with('s') { signed(x, width).cmp(&signed(y, width)) } else { x.cmp(&y) };
    let value = match predicate.trim_start_matches(['u', 's']) {
        "eq" => order.is_eq().into(),
        "ne" => order.is_ne().into(),
        "lt" => order.is_lt().into(),
        "le" => order.is_le().into(),
        "gt" => order.is_gt().into(),
        "ge" => order.is_ge().into(),
        _ => order as i128 as u128,
    };
    (!flags.contains(&"samesign") || (x ^ y) >> (width - 1) == 0).then_some(value)
}

pub fn cast(name: &str, flags: &[&str], from: u32, to: u32, x: u128) -> Option<u128> {
    let value = ones(to)
        & match name {
            "sext" => signed(x, from) as u128,
            "uitofp" => (x as f32).to_bits().into(),
            "sitofp" => (signed(x, from) as f32).to_bits().into(),
            _ => x,
        };
    let keeps = |flag: &&str| match *flag {
        "nneg" => signed(x, from) >= 0,
        "nuw" => value == x,
        _ => signed(value, to) == signed(x, from),
    };
    flags.iter().all(keeps).then_some(value)
}

/// `getelementptr`, but for what `inbounds` says of objects.
pub fn offset(flags: &[&str], base: u128, index_width: u32, index: u128, stride: u128) -> Option<u128> {
    let is_signed = flags.contains(&"nusw") || flags.contains(&"inbounds");
    let wraps = [("nsw", is_signed), ("nuw", flags.contains(&"nuw"))];
    let wraps: Vec<_> = wraps.into_iter().filter_map(|(flag, is_set)| is_set.then_some(flag)).collect();
    let index = match index_width {
        ..=64 => cast("sext", &[], index_width, 64, index),
        _ => cast("trunc", &wraps, index_width, 64, index),
    };
    let offset = integer("mul", &wraps, 64, &[index?, stride])?;
    let fits = !is_signed || u64::try_from(base as i128 + signed(offset, 64)).is_ok();
    integer("add", if wraps.contains(&"nuw") { &["nuw"] } else { &[] }, 64, &[base, offset]).filter(|_| fits)
}
