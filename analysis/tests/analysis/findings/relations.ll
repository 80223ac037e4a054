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

define void @multiples_and_fractions(i8 noundef %n, i8 noundef %y) {
  %triple = mul i8 %n, 3
  %part = lshr i8 %triple, 1
  %may_be_more = icmp ule i8 %part, %n ; => any
  %quarters = lshr i8 %triple, 2
  %may_have_wrapped = icmp uge i8 %triple, %n ; => any
  %small = icmp ule i8 %n, 85
  br i1 %small, label %fits, label %done
fits:
  %is_less = icmp ule i8 %quarters, %n ; => 1
  br label %done
done:
  %sum = add i8 %n, %y
  %other = sub i8 %y, 3
  %rest = sub i8 %sum, %other
  %gap = sub i8 %rest, %n ; => 3
  %mirror = sub i8 3, %n
  %meets = icmp eq i8 %mirror, %n ; => 0
  ret void
}

define void @addresses_in_one_object(ptr noundef %p, i64 noundef %i, i64 noundef %n) {
  %inside = icmp slt i64 %i, %n
  call void @llvm.assume(i1 %inside)
  %item = getelementptr inbounds i32, ptr %p, i64 %i
  %end = getelementptr inbounds i32, ptr %p, i64 %n
  %last_byte = getelementptr inbounds i8, ptr %item, i64 3
  %before = icmp ult ptr %last_byte, %end ; => 1
  %next = getelementptr inbounds i8, ptr %item, i64 4
  %may_be_the_end = icmp ult ptr %next, %end ; => any
  %anywhere = getelementptr i32, ptr %p, i64 %i
  %unflagged = icmp ult ptr %anywhere, %p ; => any
  ret void
}

define void @a_loop_tests_at_its_end(i64 noundef %n, i64 noundef %other) {
entry:
  %is_empty = icmp eq i64 %n, 0
  br i1 %is_empty, label %unguarded, label %head
head:
  %i = phi i64 [ 0, %entry ], [ %next, %head ]
  %in_bounds = icmp ult i64 %i, %n ; => 1
  %next = add i64 %i, 1
  %is_last = icmp eq i64 %next, %n
  br i1 %is_last, label %unguarded, label %head
unguarded:
  br label %second
second:
  %j = phi i64 [ 0, %unguarded ], [ %after, %second ]
  %first_may_not_be = icmp ult i64 %j, %other ; => any
  %after = add i64 %j, 1
  %more = icmp ult i64 %after, %other
  br i1 %more, label %second, label %done
done:
  ret void
}

define void @a_check_bounds_its_operand(i8 %x, <2 x i1> %flags) {
  %checked = call {i8, i1} @llvm.umul.with.overflow.i8(i8 %x, i8 10)
  %overflows = extractvalue {i8, i1} %checked, 1
  br i1 %overflows, label %done, label %fits
fits:
  %same = or i8 %x, 0 ; => 0..25
  br label %done
done:
  %mask = sext <2 x i1> %flags to <2 x i16>
  %bytes = bitcast <2 x i16> %mask to <4 x i8> ; => -1..0
  ret void
}
