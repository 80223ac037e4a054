declare i8 @source()
declare void @sink(i8)

define i4 @carries_run_upwards(i8 %a, i8 %b) {
  %x = call i8 @source() ; => 00001111
  %sum = add nuw i8 %x, %b ; => 00001111, drop flags
  %low = trunc i8 %sum to i4 ; => 1111
  ret i4 %low
}

define i8 @a_whole_result_keeps_its_flags(i8 %a) {
  %x = call i8 @source() ; => 11111111
  %sum = add nsw i8 %x, %a ; => 11111111
  ret i8 %sum
}

define i8 @users_add_up(i8 %a) {
  %x = call i8 @source() ; => 11000011
  %low = and i8 %x, 3
  %high = lshr i8 %x, 6
  call void @sink(i8 %low)
  ret i8 %high
}

define i1 @known_bits_settle_a_comparison() {
  %x = call i8 @source() ; => 11110000
  %small = icmp ult i8 %x, 16 ; => 1
  %y = call i8 @source() ; => 11110000
  %also = icmp samesign ult i8 %y, 16 ; => 1, drop flags
  %both = and i1 %small, %also
  ret i1 %both
}

define void @effects_stay_when_nothing_is_used(ptr %p) {
  %idle = call i8 @source() ; => 00000000
  %unused = shl nuw i8 1, %idle ; => 00000000
  %divisor = call i8 @source() ; => 11111111
  %quotient = udiv i8 7, %divisor ; => 00000000
  %stored = call i8 @source() ; => 11111111
  store i8 %stored, ptr %p
  %assumed = call i8 @source() ; => 00000001
  %odd = trunc i8 %assumed to i1
  call void @llvm.assume(i1 %odd)
  ret void
}

define i8 @an_amount_must_not_make_poison() {
  %amount = call i8 @source() ; => 11111000
  %shifted = shl i8 1, %amount ; => 00000000
  %zero = and i8 %shifted, 0
  ret i8 %zero
}

define i8 @a_loop_moves_the_demand(i8 %a) {
entry:
  %start = call i8 @source() ; => 01010100
  br label %loop
loop:
  %x = phi i8 [ %start, %entry ], [ %next, %loop ] ; => 01010100
  %next = lshr i8 %x, 2 ; => 01010101
  %more = call i1 @more()
  br i1 %more, label %loop, label %exit
exit:
  %bit = and i8 %next, 1
  ret i8 %bit
}
declare i1 @more()

define i8 @dead_code_demands_nothing() {
entry:
  %x = call i8 @source() ; => 00000000
  br i1 false, label %dead, label %exit
dead:
  call void @sink(i8 %x)
  br label %exit
exit:
  %r = phi i8 [ %x, %dead ], [ 1, %entry ]
  ret i8 %r
}

define i8 @lanes_and_freeze_pass_it_on(<2 x i8> %v, i1 %c) {
  %x = call i8 @source() ; => 00000110
  %index = call i8 @source() ; => 11111111
  %with = insertelement <2 x i8> %v, i8 %x, i8 %index ; => 00000110
  %swapped = shufflevector <2 x i8> %with, <2 x i8> poison, <2 x i32> <i32 1, i32 0> ; => 00000110
  %halved = lshr <2 x i8> %swapped, splat (i8 1) ; => 00000011
  %lane = extractelement <2 x i8> %halved, i32 0 ; => 00000011
  %frozen = freeze i8 %lane ; => 00000011
  %chosen = select i1 %c, i8 %frozen, i8 0
  %r = and i8 %chosen, 3
  ret i8 %r
}

define i1 @an_overflow_bit_needs_everything(i8 %a) {
  %x = call i8 @source() ; => 00000001
  %sum = call { i8, i1 } @llvm.uadd.with.overflow(i8 %x, i8 %a)
  %wrapped = extractvalue { i8, i1 } %sum, 0
  %low = trunc i8 %wrapped to i1
  %y = call i8 @source() ; => 11111111
  %other = call { i8, i1 } @llvm.uadd.with.overflow(i8 %y, i8 %a)
  %carry = extractvalue { i8, i1 } %other, 1
  %r = xor i1 %low, %carry
  ret i1 %r
}

define i1 @promises_must_be_kept() {
  %x = call i8 @source() ; => 10000000
  %plain = call i8 @llvm.bitreverse(i8 %x)
  %y = call i8 @source() ; => 11111111
  %ranged = call range(i8 0, 100) i8 @llvm.bitreverse(i8 %y)
  %z = call i8 @source() ; => 11111111
  %picky = call i8 @llvm.bitreverse(i8 range(i8 0, 200) %z)
  %two = xor i8 %plain, %ranged
  %three = xor i8 %two, %picky
  %r = trunc i8 %three to i1
  ret i1 %r
}

define i1 @what_has_no_rule_needs_everything(i8 %a) {
  %x = call i8 @source() ; => 11111111
  %least = call i8 @llvm.umin(i8 %x, i8 %a) ; => 00000001
  %r = trunc i8 %least to i1
  %wide = zext i8 %a to i256 ; => none
  ret i1 %r
}
