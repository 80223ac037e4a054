define i8 @padding(i8 noundef %a, i8 noundef %b) {
  %noisy = xor i8 %a, %b ; => plain
  %neg = sub nsw i8 0, %noisy
  %pad = and i8 %neg, 7 ; => plain
  %r = add i8 %pad, %noisy ; => bits=xxxxx000,range=0..248:i8 | 3 times, 8 bits: add x, (and (sub 0, x), C)
  %downstream = lshr i8 %r, 1 ; => bits=0xxxxx00,range=0..124:i8
  %neg.too = sub i8 0, %b
  %pad.too = and i8 %neg.too, 3
  %r.too = add i8 %b, %pad.too ; => bits=xxxxxx00,range=0..252:i8
  ret i8 %r
}

define i8 @three_quarters(i8 noundef %a) {
  %quarter = lshr i8 %a, 2
  %r = sub i8 %a, %quarter ; => range=0..192:i8 | 1 times, 0 bits: sub x, (lshr x, C)
  ret i8 %r
}

define i8 @low_mask_plus_one(i8 noundef %a) {
  %amount = and i8 %a, 7
  %mask = lshr i8 -1, %amount
  %r = add i8 %mask, 1 ; => bits=xxxxxxx0,range=2..0,power-of-two-or-zero:i8 | 1 times, 0 bits: add (lshr -1, x), 1
  ret i8 %r
}

define i8 @each_use_of_undef_may_differ(i8 %a) {
  %neg = sub i8 0, %a
  %pad = and i8 %neg, 7
  %r = add i8 %a, %pad ; => plain
  %frozen = freeze i8 %a
  %other = sub i8 0, %frozen
  %rest = and i8 %other, 7
  %aligned = add i8 %frozen, %rest ; => bits=xxxxx000,range=0..248:i8
  ret i8 %r
}

define i8 @frozen_poison_is_anything(i8 noundef %a) {
  %next = add nuw i8 %a, 1
  %frozen = freeze i8 %next ; => plain
  %step = sub i8 %frozen, %a ; => plain
  %bit = and i8 %a, 1
  %safe = add nuw i8 %bit, 1
  %thawed = freeze i8 %safe
  %one = sub i8 %thawed, %bit ; => bits=00000001,range=1..1,sign-bits=7,nonzero,power-of-two:i8 | 1 times, 2 bits: sub (freeze (add x, 1)), x
  ret i8 %step
}

define i8 @an_arm_that_is_not_taken_may_be_poison(i8 noundef %a, i1 noundef %c) {
  %same = shl nuw i8 %a, 7
  %either = select i1 %c, i8 %same, i8 %a ; => plain
  %tiny = call range(i8 0, 2) i8 @llvm.umin(i8 %a, i8 9)
  %or = select i1 %c, i8 %tiny, i8 %a ; => plain
  ret i8 %either
}

define i8 @a_condition_holds_only_below_it(i8 noundef %a) {
entry:
  %half = lshr i8 %a, 1
  %before = sub i8 %a, %half ; => range=0..128:i8
  %small = icmp ult i8 %a, 16
  br i1 %small, label %then, label %else
then:
  %under = sub i8 %a, %half ; => bits=0000xxxx,range=0..8,sign-bits=4:i8 | 2 times, 4 bits: sub x, (lshr x, 1)
  ret i8 %under
else:
  ret i8 %before
}

define i1 @fields_of_an_overflow(i8 noundef %a) {
  %not = xor i8 %a, -1
  %pair = call { i8, i1 } @llvm.uadd.with.overflow(i8 %a, i8 %not)
  %sum = extractvalue { i8, i1 } %pair, 0 ; => bits=11111111,range=255..255,sign-bits=8,nonzero:i8 | 1 times, 8 bits: uadd-with-overflow x, (xor x, -1)
  %carry = extractvalue { i8, i1 } %pair, 1 ; => bits=0,range=0..0:i1 | 1 times, 1 bits: uadd-overflow x, (xor x, -1)
  ret i1 %carry
}

define i8 @always_poison(i8 noundef %a) {
  %more = add nuw i8 %a, 1
  %above = or i8 %more, %a
  %never = sub nuw i8 %a, %above ; => empty | 1 times, 0 bits: sub.nuw x, (or x, (add.nuw x, 1))
  ret i8 %never
}

define <2 x i8> @lanes_are_alike(<2 x i8> noundef %v, ptr %p) {
  %less = sub <2 x i8> %v, splat (i8 1)
  %kept = and <2 x i8> %v, %less ; => bits=xxxxxxx0,range=0..254:i8 | 1 times, 1 bits: and x, (sub x, 1)
  %low = and <2 x i8> %kept, splat (i8 1) ; => bits=00000000,range=0..0,sign-bits=8,power-of-two-or-zero:i8
  %loaded = load i8, ptr %p ; => none
  ret <2 x i8> %low
}
