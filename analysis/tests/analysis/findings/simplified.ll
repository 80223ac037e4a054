declare void @sink(...)
declare i1 @more()

define void @constants(i8 %a, <2 x i8> %v) {
  %even = shl i8 %a, 1 ; => none
  %bit = and i8 %even, 1 ; => Constant 0 by Facts
  %odd = icmp eq i8 %even, 5 ; => Comparison 0 by Facts
  %lanes = or <2 x i8> %v, splat (i8 -1) ; => Constant 255 by Facts
  %never = shl i8 %a, 9 ; => Poison poison by Facts
  call void (...) @sink(i8 %bit, i1 %odd, <2 x i8> %lanes, i8 %never)
  ret void
}

define i8 @branches(i8 noundef %a) {
entry:
  %low = and i8 %a, 7
  %small = icmp ult i8 %low, 8 ; => Comparison 1 by Facts
  br i1 %small, label %live, label %dead ; => Branch br %live by Facts
dead:
  %one = add i8 0, 1 ; => Dead unreachable by Facts
  %two = add i8 %one, 1 ; => none
  ret i8 %two
live:
  switch i8 %a, label %other [ i8 3, label %three ] ; => none
three:
  switch i8 %a, label %other [ i8 2, label %dead  i8 3, label %exit ] ; => Branch br %exit by Facts
other:
  br label %exit ; => none
exit:
  ret i8 0
}

define void @masks(i8 %a, i8 %b) {
  %high = lshr i8 %a, 4
  %masked = and i8 %high, 15 ; => Mask %high by Facts
  %needed = and i8 %high, 7 ; => none
  %set = or i8 %b, 3
  %again = or i8 1, %set ; => Mask %set by Facts
  %low = and i8 %a, 15 ; => Mask %a by Demand
  %nibble = trunc i8 %low to i4
  %low.too = and i8 %b, 15 ; => Mask %b by Demand, drop flags
  %sum = xor i8 %low.too, 1
  %nibble.too = trunc nuw i8 %sum to i4
  %unused = and i8 %a, 1 ; => none
  call void (...) @sink(i8 %masked, i8 %needed, i8 %again, i4 %nibble, i4 %nibble.too)
  ret void
}

; Without the mask, the high bits of %x would come round into the bits that are now known to be zero.
define i8 @a_mask_that_keeps_its_own_operand_clean(i16 %a) {
entry:
  %high = and i16 %a, -241
  br label %loop
loop:
  %carried = phi i16 [ 0, %entry ], [ %shifted, %loop ]
  %x = or i16 %carried, %high
  %masked = and i16 %x, 15 ; => none
  %shifted = lshr i16 %masked, 4
  %low = trunc i16 %masked to i8
  call void (...) @sink(i8 %low)
  br label %loop
}

define void @extensions(i8 %a, i16 %b) {
  %half = lshr i8 %a, 1
  %wide = sext i8 %half to i16 ; => Extension zext %half by Facts
  %signed = sext i8 %a to i16 ; => none
  %unseen = sext i8 %a to i16 ; => Extension zext %a by Demand
  %top = shl i16 %unseen, 8
  %small = lshr i16 %b, 8
  %narrow = trunc i16 %small to i8
  %back = zext i8 %narrow to i16 ; => Extension %small by Facts
  %not.back = sext i8 %narrow to i16 ; => none
  %too.wide = zext i8 %narrow to i32 ; => none
  %little = ashr i16 %b, 8
  %narrow.too = trunc i16 %little to i8
  %back.too = sext i8 %narrow.too to i16 ; => Extension %little by Facts
  %up = shl i16 %little, 8
  %down = ashr i16 %up, 8 ; => Extension %little by Facts
  %cleared = lshr i16 %up, 8 ; => none
  %fitting = trunc nuw i16 %b to i8
  %promised = zext i8 %fitting to i16 ; => Extension %b by Flag
  %lossy = trunc i16 %b to i8
  %hidden = sext i8 %lossy to i16 ; => Extension %b by Demand
  %bits = and i16 %hidden, 15
  call void (...) @sink(i16 %wide, i16 %signed, i16 %top, i16 %back, i16 %not.back, i32 %too.wide, i16 %back.too)
  call void (...) @sink(i16 %down, i16 %cleared, i16 %promised, i16 %bits)
  ret void
}

define i8 @an_assume_is_not_used_to_remove_itself(i8 noundef %a) {
  %low = and i8 %a, 7 ; => none
  %aligned = icmp eq i8 %low, 0 ; => none
  call void @llvm.assume(i1 %aligned)
  %masked = and i8 %a, -4 ; => Mask %a by Facts
  ret i8 %masked
}

define i1 @exact_facts_count(i8 noundef %a) {
  %next = add i8 %a, 1
  %product = mul i8 %a, %next
  %odd = trunc i8 %product to i1 ; => Constant 0 by Exact
  ret i1 %odd
}

declare i8 @next(i8)

define i8 @returns_its_tail_call(i8 %a) {
  %five = musttail call range(i8 5, 6) i8 @next(i8 %a) ; => none
  ret i8 %five
}

define void @dead_handler() personality ptr @more {
entry:
  br i1 false, label %try, label %done
try:
  invoke void (...) @sink() to label %done unwind label %handler ; => Dead unreachable by Facts
handler:
  %exception = landingpad { ptr, i32 } cleanup ; => none
  resume { ptr, i32 } %exception
done:
  ret void
}
