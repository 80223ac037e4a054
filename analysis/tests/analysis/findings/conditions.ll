declare void @llvm.assume(i1)
declare void @may_exit()
declare i8 @llvm.ctpop.i8(i8)
declare { i8, i1 } @llvm.uadd.with.overflow.i8(i8, i8)

define i8 @each_side_of_a_branch(i8 %x) {
entry:
  %early = add i8 %x, 1 ; => any
  %small = icmp ult i8 %x, 10
  br i1 %small, label %then, label %end
then:
  %a = add i8 %x, 0 ; => 0..9
  %b = add i8 %early, 0 ; => 1..10
  %decided = icmp slt i8 %x, 20 ; => 1
  br i1 %decided, label %end, label %dead
dead:
  %never = add i8 %x, 1 ; => empty
  br label %end
end:
  %r = phi i8 [ %a, %then ], [ 20, %entry ], [ -100, %dead ] ; => 0..20
  %after = add i8 %x, 0 ; => any
  ret i8 %r
}

define i8 @through_masks_sums_and_connectives(i8 %x, i8 %y, i8 %z, i8 %p) {
entry:
  %low = and i8 %x, 3
  %is_one = icmp eq i8 %low, 1
  %moved = add i8 %y, -20
  %is_near = icmp ult i8 %moved, 5
  %both = select i1 %is_one, i1 %is_near, i1 false
  br i1 %both, label %then, label %otherwise
then:
  %a = add i8 %x, 0 ; => any, ends 01, nonzero
  %b = add i8 %y, 0 ; => 20..24
  %four = icmp eq i8 %z, 4
  %twelve = icmp eq i8 %z, 12
  %either = or i1 %four, %twelve
  br i1 %either, label %inner, label %otherwise
inner:
  %c = add i8 %z, 0 ; => 4..12, ends 100
  %ones = call i8 @llvm.ctpop.i8(i8 %p)
  %single = icmp eq i8 %ones, 1
  br i1 %single, label %power, label %otherwise
power:
  %d = and i8 %p, 63 ; => 0..32, one bit at most
  ret i8 %d
otherwise:
  %e = add i8 %y, 0 ; => any
  ret i8 %e
}

define i8 @switch(i8 %n) {
entry:
  %x = and i8 %n, 7
  switch i8 %x, label %rest [ i8 0, label %low  i8 1, label %low  i8 7, label %high  i8 9, label %dead ]
low:
  %a = add i8 %x, 0 ; => 0..1
  ret i8 %a
high:
  %b = add i8 %x, 0 ; => 7
  ret i8 %b
dead:
  %c = add i8 %x, 0 ; => empty
  ret i8 %c
rest:
  %d = add i8 %x, 0 ; => 2..6
  ret i8 %d
}

define i8 @assume_holds_back_to_the_last_call(ptr %p) {
  %x = load i8, ptr %p ; => any
  call void @may_exit()
  %y = load i8, ptr %p ; => 0..15
  %between = add i8 %y, 1 ; => 1..16
  %small_x = icmp ult i8 %x, 16 ; => any
  call void @llvm.assume(i1 %small_x)
  %small_y = icmp ult i8 %y, 16 ; => any
  call void @llvm.assume(i1 %small_y)
  %r = add i8 %x, %between ; => 1..31
  %s = add i8 %r, %between
  ret i8 %s
}

define i8 @select_needs_a_condition_without_undef(i8 noundef %x, i8 %u) {
  %small = icmp ult i8 %x, 10
  %a = select i1 %small, i8 %x, i8 10 ; => 0..10
  %maybe = icmp ult i8 %u, 10
  %b = select i1 %maybe, i8 %u, i8 10 ; => any
  ret i8 %b
}

define i8 @a_frozen_comparison_may_be_of_poison(i8 %x, i8 %y) {
entry:
  %bound = and i8 %y, 7
  %less = icmp ult i8 %x, %bound
  %frozen = freeze i1 %less
  br i1 %frozen, label %then, label %end
then:
  %a = add i8 %x, 0 ; => any
  br label %end
end:
  ret i8 0
}

define i8 @order_and_overflow(i8 %a, i8 %b) {
entry:
  %x = and i8 %a, 63
  %more = icmp ugt i8 %x, %b
  br i1 %more, label %then, label %end
then:
  %difference = sub i8 %x, %b ; => 1..63
  %pair = call { i8, i1 } @llvm.uadd.with.overflow.i8(i8 %x, i8 -32)
  %sum = extractvalue { i8, i1 } %pair, 0 ; => -31..31
  %wrapped = extractvalue { i8, i1 } %pair, 1 ; => any
  br i1 %wrapped, label %end, label %exact
exact:
  %r = add i8 %sum, 0 ; => -31..-1
  ret i8 %r
end:
  ret i8 0
}

define float @nsz_survives_a_condition(i8 %n) {
entry:
  %x = uitofp i8 %n to float
  %sum = fadd nsz float %x, 0.0
  %small = icmp ult i8 %n, 9
  br i1 %small, label %then, label %end
then:
  %r = select i1 true, float %sum, float 1.0 ; => pnorm,zero:f32
  ret float %r
end:
  ret float 0.0
}

define i8 @conditions_meet(i8 %x, i1 %c) {
entry:
  br i1 %c, label %left, label %right
left:
  %small = icmp ult i8 %x, 10
  br i1 %small, label %both, label %rest
right:
  %twenty = icmp eq i8 %x, 20
  br i1 %twenty, label %both, label %rest
both:
  %a = add i8 %x, 0 ; => 0..20
  ret i8 %a
rest:
  %b = add i8 %x, 0 ; => any
  ret i8 %b
}
