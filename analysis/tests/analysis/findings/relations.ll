define void @results_and_their_operands(i64 noundef %x, i64 noundef %y, i64 %may_be_undef) {
  %slot = urem i64 %x, %y
  %in_table = icmp ult i64 %slot, %y ; => 1
  %below_x = icmp ult i64 %slot, %x ; => any
  %part = lshr i64 %slot, %y
  %is_larger = icmp ugt i64 %part, %x ; => 0
  %signed = icmp sle i64 %part, %x ; => any
  %more = or i64 %y, %x
  %differs = icmp ne i64 %slot, %more ; => 1
  %less = and i64 %may_be_undef, %x
  %unstable = icmp ule i64 %less, %may_be_undef ; => any
  ret void
}

define void @orders_are_transitive(i32 %i, i32 %k, i32 %n) {
  %first = icmp slt i32 %i, %k
  %second = icmp slt i32 %k, %n
  %both = and i1 %first, %second
  br i1 %both, label %inside, label %done
inside:
  %direct = icmp sgt i32 %n, %i ; => 1
  %unsigned = icmp ult i32 %i, %n ; => any
  %next = add i32 %i, 1
  %one_on = icmp slt i32 %next, %n ; => 1
  %two = add i32 %i, 2
  %two_on = icmp slt i32 %two, %n ; => any
  %at_most = icmp sle i32 %two, %n ; => 1
  %three = add i32 %i, 3
  %past = icmp sle i32 %three, %n ; => any
  %last = add i32 %n, -1
  %before_last = icmp slt i32 %i, %last ; => 1
  %wide_i = sext i32 %i to i64
  %wide_n = sext i32 %n to i64
  %wide = icmp eq i64 %wide_i, %wide_n ; => 0
  %natural = icmp sge i32 %i, 0
  br i1 %natural, label %index, label %done
index:
  %in_bounds = icmp ult i32 %i, %n ; => 1
  br label %done
done:
  ret void
}

define void @a_sum_may_wrap(i8 noundef %x, i8 noundef %y) {
  %plain = add i8 %x, %y
  %wraps = icmp uge i8 %plain, %x ; => any
  %exact = add nuw i8 %x, %y
  %grows = icmp uge i8 %exact, %y ; => 1
  %before = add nsw i8 %x, -1
  %shrinks = icmp slt i8 %before, %x ; => 1
  %unsigned = icmp ult i8 %before, %x ; => any
  ret void
}

define void @a_parent_is_in_the_heap(i8 noundef %n) {
entry:
  br label %head
head:
  %i = phi i8 [ 1, %entry ], [ %next, %body ]
  %more = icmp ult i8 %i, %n
  br i1 %more, label %body, label %done
body:
  %before = add i8 %i, -1
  %parent = lshr i8 %before, 1
  %in_heap = icmp ult i8 %parent, %n ; => 1
  %next = add nuw i8 %i, 1
  br label %head
done:
  ret void
}

define void @operands_that_share_a_value(i8 noundef %x, i8 noundef %y, i8 %may_be_undef) {
  %small = icmp ult i8 %x, 20
  %large = icmp ugt i8 %x, 70
  %never = and i1 %small, %large ; => 0
  %either = or i1 %small, %large ; => any
  %below = icmp slt i8 %x, %y
  %not_below = icmp sle i8 %y, %x
  %always = or i1 %below, %not_below ; => 1
  %is_zero = icmp eq i8 %x, 0
  %one = zext i1 %is_zero to i8
  %bumped = add i8 %x, %one ; => any, nonzero
  %flipped = xor i8 %x, -1
  %full = or i8 %flipped, %x ; => -1
  %rest = and i8 %flipped, %y
  %none = and i8 %rest, %x ; => 0
  %other = xor i8 %may_be_undef, -1
  %anything = or i8 %other, %may_be_undef ; => any
  ret void
}

define i8 @a_value_beside_an_assume(i8 noundef %x) {
  %middle = and i8 %x, 6 ; => 2
  %nibble = and i8 %x, 15 ; => 0..15
  %is_ten = icmp eq i8 %nibble, 10
  call void @llvm.assume(i1 %is_ten)
  ret i8 %middle
}
