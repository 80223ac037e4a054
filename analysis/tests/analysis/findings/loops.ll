declare i1 @choose()

define void @counters_follow_the_one_that_ends_the_loop() {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %i.next, %loop ] ; => 0..252, ends 00
  %down = phi i32 [ 100, %entry ], [ %down.next, %loop ] ; => -89..100
  %i.next = add i32 %i, 4 ; => 4..256, ends 00
  %down.next = sub i32 %down, 3
  %stop = icmp eq i32 %i.next, 256
  br i1 %stop, label %done, label %loop
done:
  ret void
}

define void @a_limit_that_the_step_skips() {
entry:
  br label %loop
loop:
  %i = phi i8 [ 0, %entry ], [ %next, %loop ] ; => any, ends 0
  %next = add i8 %i, 2
  %stop = icmp eq i8 %next, 9 ; => 0
  br i1 %stop, label %done, label %loop
done:
  %never = add i8 %i, 0 ; => empty
  ret void
}

define void @a_guarded_limit(i16 %n) {
entry:
  %limit = zext i16 %n to i32
  %none = icmp eq i16 %n, 0
  br i1 %none, label %unguarded, label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ] ; => 0..65534
  %next = add i32 %i, 1
  %stop = icmp eq i32 %next, %limit
  br i1 %stop, label %done, label %loop
unguarded:
  %j = phi i32 [ 0, %entry ], [ %after, %unguarded ] ; => any
  %after = add i32 %j, 1
  %ends = icmp eq i32 %after, %limit
  br i1 %ends, label %done, label %unguarded
done:
  ret void
}

define void @nested_loops() {
entry:
  br label %outer
outer:
  %i = phi i32 [ 0, %entry ], [ %i.next, %latch ] ; => 0..9
  br label %inner
inner:
  %j = phi i32 [ %i, %outer ], [ %j.next, %inner ] ; => 0..19
  %j.next = add i32 %j, 1
  %again = icmp slt i32 %j.next, 20
  br i1 %again, label %inner, label %latch
latch:
  %i.next = add i32 %i, 1
  %more = icmp ult i32 %i.next, 10
  br i1 %more, label %outer, label %done
done:
  ret void
}

define void @a_counter_that_stops_and_a_bit_that_moves() {
entry:
  br label %loop
loop:
  %x = phi i32 [ 0, %entry ], [ %y, %join ] ; => 0..100
  %bit = phi i32 [ 1024, %entry ], [ %lower, %join ] ; => 0..1024, one bit at most
  %lower = lshr i32 %bit, 1
  %room = icmp slt i32 %x, 100
  %wanted = call i1 @choose()
  %grows = and i1 %room, %wanted
  br i1 %grows, label %grow, label %join
grow:
  %more = add i32 %x, 1
  br label %join
join:
  %y = phi i32 [ %x, %loop ], [ %more, %grow ]
  br label %loop
}

define i8 @optimism() {
entry:
  br label %loop
loop:
  %x = phi i8 [ 1, %entry ], [ %y, %join ] ; => 1
  %changed = icmp ne i8 %x, 1
  br i1 %changed, label %change, label %join
change:
  br label %join
join:
  %y = phi i8 [ %x, %loop ], [ 2, %change ]
  br label %loop
}

define void @two_ways_into_a_loop(i1 %c) {
entry:
  br i1 %c, label %left, label %right
left:
  %a = phi i8 [ 8, %entry ], [ %b.next, %right ] ; => any, ends 00
  %a.next = add i8 %a, 4
  br label %right
right:
  %b = phi i8 [ 0, %entry ], [ %a.next, %left ] ; => any, ends 00
  %b.next = add i8 %b, 8
  br label %left
}

; The counter that would bound the other is poison after 128 rounds, and nothing branches on it.
define void @a_poison_counter_bounds_nothing() {
entry:
  br label %loop
loop:
  %i = phi i8 [ 0, %entry ], [ %i.next, %loop ] ; => 0..127
  %j = phi i32 [ 0, %entry ], [ %j.next, %loop ] ; => any
  %i.next = add nsw i8 %i, 1
  %j.next = add i32 %j, 1
  br label %loop
}
