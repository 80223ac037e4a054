; Each function after a line `; ARGUMENTS => OUTCOME` is a test. See cli/tests/cli/import/mod.rs.
; Most give a result with value zero and some mask, which is sound for any operation just if the mask is all ones.

target triple = "x86_64-unknown-linux-gnu"

%pair = type { i8, i8 }

@table = constant [4 x i8] c"\FF\FF\FF\FF"
@padded = constant <{ i8, i8 }> <{ i8 -1, i8 undef }>
@variable = global i8 -1
@elsewhere = external constant i8

declare void @external()
declare i32 @personality(...)

define internal %pair @masked(i8 %mask) {
  %result = insertvalue %pair zeroinitializer, i8 %mask, 1
  ret %pair %result
}

; --as abs => proved
define %pair @poison_in_the_arm_not_taken(i8 %value, i8 %mask) {
  %shifted = shl i8 1, %value
  %ones = or i8 %shifted, -1
  %is_small = icmp ult i8 %value, 8
  %chosen = select i1 %is_small, i8 %ones, i8 -1
  %result = call %pair @masked(i8 %chosen)
  ret %pair %result
}

; --as abs => poison: poison from the shl in poison_in_the_arm_taken at %shifted reaches the result
define %pair @poison_in_the_arm_taken(i8 %value, i8 %mask) {
  %shifted = shl i8 1, %value
  %ones = or i8 %shifted, -1
  %is_small = icmp ule i8 %value, 8
  %chosen = select i1 %is_small, i8 %ones, i8 -1
  %result = call %pair @masked(i8 %chosen)
  ret %pair %result
}

; --as abs => poison: poison from the add nsw in branch_on_poison at %next reaches a branch
define %pair @branch_on_poison(i8 %value, i8 %mask) {
  %next = add nsw i8 %value, 1
  %is_zero = icmp eq i8 %next, 0
  br i1 %is_zero, label %done, label %done
done:
  ret %pair { i8 0, i8 -1 }
}

; --as abs => proved
define %pair @frozen_and_harmless(i8 %value, i8 %mask) {
  %shifted = shl i8 1, %value
  %any = freeze i8 %shifted
  %is_odd = trunc i8 %any to i1
  br i1 %is_odd, label %odd, label %even
odd:
  ret %pair { i8 0, i8 -1 }
even:
  %inverse = xor i8 %any, -1
  %ones = or i8 %any, %inverse
  %result = call %pair @masked(i8 %ones)
  ret %pair %result
}

; --as abs => unsound: --choices 12345678901
define %pair @frozen_needle(i8 %value, i8 %mask) {
  %any = freeze i64 poison
  %is_other = icmp ne i64 %any, 12345678901
  %ones = sext i1 %is_other to i8
  %result = call %pair @masked(i8 %ones)
  ret %pair %result
}

; --as abs => poison: reaches a `noundef` argument
define %pair @noundef_argument(i8 %value, i8 %mask) {
  %half = lshr exact i8 %value, 1
  %unused = call %pair @masked(i8 noundef %half)
  ret %pair { i8 0, i8 -1 }
}

; --as abs => poison: reaches the result
define %pair @broken_range(i8 %value, i8 %mask) {
  %count = call range(i8 0, 8) i8 @llvm.ctpop.i8(i8 %mask)
  %ones = or i8 %count, -1
  %result = call %pair @masked(i8 %ones)
  ret %pair %result
}

; --as abs => poison: reaches the result
define %pair @count_of_zero(i8 %value, i8 %mask) {
  %count = call i8 @llvm.ctlz.i8(i8 %mask, i1 true)
  %ones = or i8 %count, -1
  %result = call %pair @masked(i8 %ones)
  ret %pair %result
}

; --as abs => proved
define %pair @padding_that_is_masked_off(i8 %value, i8 %mask) {
  %bytes = load i16, ptr @padded, align 1
  %low = trunc i16 %bytes to i8
  %result = call %pair @masked(i8 %low)
  ret %pair %result
}

; --as abs => uninitialised: from the load in padding_that_is_used at %bytes
define %pair @padding_that_is_used(i8 %value, i8 %mask) {
  %bytes = load i16, ptr @padded, align 1
  %high = lshr i16 %bytes, 1
  %low = trunc i16 %high to i8
  %result = call %pair @masked(i8 %low)
  ret %pair %result
}

; --as abs => undefined behaviour: it divides the signed minimum by -1
define %pair @division_that_overflows(i8 %value, i8 %mask) {
  %unused = sdiv i8 %value, -1
  ret %pair { i8 0, i8 -1 }
}

; --as abs => undefined behaviour: an assumption is false
define %pair @false_assumption(i8 %value, i8 %mask) {
  %is_other = icmp ne i8 %value, 77
  call void @llvm.assume(i1 %is_other)
  ret %pair { i8 0, i8 -1 }
}

; --as abs => proved
define %pair @true_assumption(i8 %value, i8 %mask) {
  %both = and i8 %value, %mask
  switch i8 %both, label %never [ i8 0, label %always ]
never:
  unreachable
always:
  ret %pair { i8 0, i8 -1 }
}

; --as abs => undefined behaviour: it reaches `unreachable`
define %pair @reaches_unreachable(i8 %value, i8 %mask) {
  switch i8 %value, label %always [ i8 77, label %never ]
never:
  unreachable
always:
  ret %pair { i8 0, i8 -1 }
}

; --as abs => proved
define %pair @either_object(i8 %value, i8 %mask) {
  %local = alloca [4 x i8]
  call void @llvm.memset.p0.i64(ptr %local, i8 -1, i64 4, i1 false)
  %is_zero = icmp eq i8 %mask, 0
  %object = select i1 %is_zero, ptr %local, ptr @table
  %index = and i8 %value, 3
  %place = getelementptr inbounds i8, ptr %object, i8 %index
  %ones = load i8, ptr %place
  %result = call %pair @masked(i8 %ones)
  ret %pair %result
}

; --as abs => undefined behaviour: it accesses memory that is outside any object
define %pair @past_the_end(i8 %value, i8 %mask) {
  %index = and i8 %value, 4
  %place = getelementptr inbounds i8, ptr @table, i8 %index
  %unused = load i8, ptr %place
  ret %pair { i8 0, i8 -1 }
}

; --as abs => undefined behaviour: it accesses a misaligned address
define %pair @misaligned(i8 %value, i8 %mask) {
  %local = alloca i32, align 4
  %index = and i8 %value, 1
  %place = getelementptr i8, ptr %local, i8 %index
  store i16 0, ptr %place, align 2
  ret %pair { i8 0, i8 -1 }
}

; --as abs => undefined behaviour: it writes to a constant
define %pair @writes_a_constant(i8 %value, i8 %mask) {
  store i8 %value, ptr @table
  ret %pair { i8 0, i8 -1 }
}

define internal ptr @dangling() {
  %local = alloca i8
  store i8 -1, ptr %local
  ret ptr %local
}

; --as abs => undefined behaviour: it accesses memory that is outside any object
define %pair @after_return(i8 %value, i8 %mask) {
  %place = call ptr @dangling()
  %ones = load i8, ptr %place
  %result = call %pair @masked(i8 %ones)
  ret %pair %result
}

; --as abs => poison: from the load in after_lifetime
define %pair @after_lifetime(i8 %value, i8 %mask) {
  %local = alloca i8
  call void @llvm.lifetime.start.p0(ptr %local)
  store i8 -1, ptr %local
  call void @llvm.lifetime.end.p0(ptr %local)
  %ones = load i8, ptr %local
  %result = call %pair @masked(i8 %ones)
  ret %pair %result
}

; --as bitreverse => proved
define <2 x i13> @vectors_of_an_odd_width(i13 %value, i13 %mask) {
  %first = insertelement <2 x i13> poison, i13 %mask, i32 0
  %both = insertelement <2 x i13> %first, i13 %value, i32 1
  %swapped = shufflevector <2 x i13> %both, <2 x i13> poison, <2 x i32> <i32 1, i32 0>
  %reversed = call <2 x i13> @llvm.bitreverse.v2i13(<2 x i13> %swapped)
  ret <2 x i13> %reversed
}

; --as xor --signature 'pair64, pair64 -> pair64' => proved
define i128 @wide_integers(i128 %a, i128 %b) {
  %either = or i128 %a, %b
  %mask = and i128 %either, -18446744073709551616
  %unknown = lshr exact i128 %mask, 64
  %known = xor i128 %unknown, 18446744073709551615
  %different = xor i128 %a, %b
  %value = and i128 %different, %known
  %result = or disjoint i128 %value, %mask
  ret i128 %result
}

; --as abs => proved
define %pair @invoked(i8 %value, i8 %mask) personality ptr @personality {
  %result = invoke %pair @masked(i8 -1) to label %done unwind label %cleanup
done:
  ret %pair %result
cleanup:
  %exception = landingpad { ptr, i32 } cleanup
  resume { ptr, i32 } %exception
}

; --as abs => unsound
define { i32, i32 } @wrong_after_many_rounds(i32 %value, i32 %mask) {
entry:
  %is_rare = icmp eq i32 %mask, 1234567890
  %rounds = select i1 %is_rare, i32 200, i32 2
  br label %loop
loop:
  %count = phi i32 [ 0, %entry ], [ %next, %loop ]
  %next = add i32 %count, 1
  %goes_on = icmp ult i32 %next, %rounds
  br i1 %goes_on, label %loop, label %done
done:
  %is_short = icmp ult i32 %next, 100
  %ones = sext i1 %is_short to i32
  %result = insertvalue { i32, i32 } zeroinitializer, i32 %ones, 1
  ret { i32, i32 } %result
}

; --as abs => undecided: not proved: the loop in too_many_rounds at block %loop starts at most 257 rounds
define { i32, i32 } @too_many_rounds(i32 %value, i32 %mask) {
entry:
  %is_rare = icmp eq i32 %mask, 1234567890
  %low = and i32 %value, 1
  %many = add i32 %low, 1000
  %rounds = select i1 %is_rare, i32 %many, i32 2
  br label %loop
loop:
  %count = phi i32 [ 0, %entry ], [ %next, %loop ]
  %next = add i32 %count, 1
  %goes_on = icmp ult i32 %next, %rounds
  br i1 %goes_on, label %loop, label %done
done:
  ret { i32, i32 } { i32 0, i32 -1 }
}

; --as abs => unsound
define { i32, i32 } @wrong_after_a_rare_long_loop(i32 %value, i32 %mask) {
entry:
  %is_rare = icmp eq i32 %mask, 1234567890
  %rounds = select i1 %is_rare, i32 1000, i32 2
  br label %loop
loop:
  %count = phi i32 [ 0, %entry ], [ %next, %loop ]
  %next = add i32 %count, 1
  %goes_on = icmp ult i32 %next, %rounds
  br i1 %goes_on, label %loop, label %done
done:
  %is_early = icmp ne i32 %next, 1000
  %unknown = sext i1 %is_early to i32
  %result = insertvalue { i32, i32 } zeroinitializer, i32 %unknown, 1
  ret { i32, i32 } %result
}

; --as abs => endless loop: a loop comes back to the same state
define { i32, i32 } @rarely_endless(i32 %value, i32 %mask) {
entry:
  br label %loop
loop:
  %is_rare = icmp eq i32 %mask, 1234567890
  br i1 %is_rare, label %loop, label %done
done:
  ret { i32, i32 } { i32 0, i32 -1 }
}

; --as abs => refused: a call of external, which has no body in this file, in calls_out
define %pair @calls_out(i8 %value, i8 %mask) {
  call void @external()
  ret %pair { i8 0, i8 -1 }
}

; --as abs => refused: inline assembly
define %pair @assembly(i8 %value, i8 %mask) {
  call void asm sideeffect "nop", ""()
  ret %pair { i8 0, i8 -1 }
}

; --as abs => refused: the intrinsic llvm.readcyclecounter
define %pair @other_intrinsic(i8 %value, i8 %mask) {
  %unused = call i64 @llvm.readcyclecounter()
  ret %pair { i8 0, i8 -1 }
}

; --as abs => refused: floating point, in floats at %real
define %pair @floats(i8 %value, i8 %mask) {
  %real = uitofp i8 %value to double
  ret %pair { i8 0, i8 -1 }
}

; --as abs => refused: the global variable, which this file does not define as constant integers
define %pair @reads_a_variable(i8 %value, i8 %mask) {
  %ones = load i8, ptr @variable
  %result = call %pair @masked(i8 %ones)
  ret %pair %result
}

; --as abs => refused: the global elsewhere
define %pair @reads_another_file(i8 %value, i8 %mask) {
  %ones = load i8, ptr @elsewhere
  %result = call %pair @masked(i8 %ones)
  ret %pair %result
}

; --as abs => refused: `atomicrmw`
define %pair @atomic(i8 %value, i8 %mask) {
  %local = alloca i8
  %unused = atomicrmw add ptr %local, i8 1 seq_cst
  ret %pair { i8 0, i8 -1 }
}

; --as abs => refused: a volatile access
define %pair @volatile(i8 %value, i8 %mask) {
  %unused = load volatile i8, ptr @table
  ret %pair { i8 0, i8 -1 }
}

; --as abs => refused: `and` of an address
define %pair @address_as_a_number(i8 %value, i8 %mask) {
  %address = ptrtoint ptr @table to i64
  %unused = and i64 %address, 1
  ret %pair { i8 0, i8 -1 }
}

; --as sub --signature '&pair8, &pair8 -> pair8' => refused: addresses that may be in different objects
define %pair @orders_its_references(ptr %a, ptr %b) {
  %unused = icmp ult ptr %a, %b
  ret %pair { i8 0, i8 -1 }
}

; --as abs --signature '&pair8 -> pair8' => refused: a write to an operand that is passed by reference
define %pair @writes_its_operand(ptr noalias %a) {
  store i8 0, ptr %a
  ret %pair { i8 0, i8 -1 }
}

; --as abs => refused: memory of a variable length
define %pair @variable_array(i8 %value, i8 %mask) {
  %unused = alloca i8, i8 %value
  ret %pair { i8 0, i8 -1 }
}

; --as abs => refused: an object of more than 262144 bytes
define %pair @huge_array(i8 %value, i8 %mask) {
  %unused = alloca [1000000000000 x i8]
  ret %pair { i8 0, i8 -1 }
}

; --as abs => refused: 129
define %pair @too_wide(i8 %value, i8 %mask) {
  %wide = zext i8 %value to i129
  %unused = udiv i129 %wide, 3
  ret %pair { i8 0, i8 -1 }
}

; --as abs => refused: recursion
define %pair @recursive(i8 %value, i8 %mask) {
  %result = call %pair @recursive(i8 %value, i8 %mask)
  ret %pair %result
}

; --as abs => refused: a jump into the middle of a loop
define %pair @irreducible(i8 %value, i8 %mask) {
  %is_zero = icmp eq i8 %value, 0
  br i1 %is_zero, label %first, label %second
first:
  br label %second
second:
  br i1 false, label %first, label %done
done:
  ret %pair { i8 0, i8 -1 }
}

; --as abs => refused: are no pairs of integers as they stand
define { i64, i32 } @unequal_fields(i64 %value, i64 %mask) {
  ret { i64, i32 } zeroinitializer
}

; --as add => refused: parameter 1 is an integer, where add takes a pair
define %pair @too_few_operands(i8 %value, i8 %mask) {
  ret %pair { i8 0, i8 -1 }
}

; --as abs => refused: a jump into the middle of a loop
define %pair @irreducible_within_a_loop(i8 %value, i8 %mask) {
  %is_zero = icmp eq i8 %value, 0
  br label %outer
outer:
  br i1 %is_zero, label %first, label %second
first:
  br label %second
second:
  br i1 false, label %first, label %latch
latch:
  br i1 false, label %outer, label %done
done:
  ret %pair { i8 0, i8 -1 }
}

@optional = extern_weak constant i8

; --as abs => refused: optional, which the linker may replace or leave out
define %pair @weak_address(i8 %value, i8 %mask) {
  %is_there = icmp ne ptr @optional, null
  %all = sext i1 %is_there to i8
  %result = insertvalue %pair zeroinitializer, i8 %all, 1
  ret %pair %result
}

; --as abs => refused: overridable is weak
define weak %pair @overridable() {
  ret %pair { i8 0, i8 -1 }
}

; --as abs => refused: overridable, which the linker may replace or leave out
define %pair @weak_callee(i8 %value, i8 %mask) {
  %result = call %pair @overridable()
  ret %pair %result
}

; --as shl => refused: Compile it with -g
define { i64, i64 } @compiled(i64 %value, i64 %mask, i16 %amount) "stack-protector-buffer-size"="8" {
  ret { i64, i64 } { i64 0, i64 -1 }
}

; --as shl --signature 'pair64, u16 -> pair64' => proved
define { i64, i64 } @compiled_and_described(i64 %value, i64 %mask, i16 %amount) "stack-protector-buffer-size"="8" {
  ret { i64, i64 } { i64 0, i64 -1 }
}

; --as shl --signature 'pair64, pair64 -> pair64' => refused: in the IR it is (i64, i64, i64) -> {i64, i64}
define { i64, i64 } @described_wrongly(i64 %value, i64 %mask, i64 %amount) {
  ret { i64, i64 } { i64 0, i64 -1 }
}

; --as add => refused: are no pairs of integers as they stand
define i64 @packed_or_not(i64 %a, i64 %b) {
  ret i64 -4294967296
}

; --as abs => proved
define %pair @walks_past_the_end(i8 %value, i8 %mask) {
  %bytes = alloca [3 x i8]
  %far = getelementptr nuw i8, ptr %bytes, i64 40
  %before = getelementptr nusw i8, ptr %bytes, i64 -1
  %is_later = icmp ult ptr %before, %far
  %ones = sext i1 %is_later to i8
  %back = getelementptr i8, ptr %far, i64 -39
  store i8 %ones, ptr %back
  %kept = load i8, ptr %back
  %result = call %pair @masked(i8 %kept)
  ret %pair %result
}

; --as abs => uninitialised: from the icmp
define %pair @compares_what_may_have_wrapped(i8 %value, i8 %mask) {
  %byte = alloca i8
  %far = getelementptr i8, ptr %byte, i64 u0x4000000000000000
  %is_later = icmp ult ptr %byte, %far
  %ones = sext i1 %is_later to i8
  %result = call %pair @masked(i8 %ones)
  ret %pair %result
}

; --as abs => poison: from the getelementptr
define %pair @index_that_is_cut_to_zero(i8 %value, i8 %mask) {
  %same = getelementptr inbounds i8, ptr @table, i128 18446744073709551616
  %ones = load i8, ptr %same
  %result = call %pair @masked(i8 %ones)
  ret %pair %result
}

; --as abs => uninitialised
define %pair @byte_loaded_as_a_bit(i8 %value, i8 %mask) {
  %byte = alloca i8
  store i8 1, ptr %byte
  %bit = load i1, ptr %byte
  %ones = sext i1 %bit to i8
  %result = call %pair @masked(i8 %ones)
  ret %pair %result
}

; --as abs => proved
define %pair @bit_stored_on_either_path(i8 %value, i8 %mask) {
  %byte = alloca i8
  %is_odd = trunc i8 %value to i1
  br i1 %is_odd, label %odd, label %even
odd:
  store i1 %is_odd, ptr %byte
  br label %done
even:
  store i1 true, ptr %byte
  br label %done
done:
  %bit = load i1, ptr %byte
  %ones = sext i1 %bit to i8
  %result = call %pair @masked(i8 %ones)
  ret %pair %result
}

; --as abs => uninitialised
define %pair @padding_after_a_stored_struct(i8 %value, i8 %mask) {
  %room = alloca { i16, i8 }
  %padding = getelementptr i8, ptr %room, i64 3
  store i8 -1, ptr %padding
  store { i16, i8 } zeroinitializer, ptr %room
  %ones = load i8, ptr %padding
  %result = call %pair @masked(i8 %ones)
  ret %pair %result
}

; --as abs => unsound: --choices 1
define %pair @wrong_where_found_constant(i8 %value, i8 %mask) {
  %is_constant = call i1 @llvm.is.constant.i8(i8 %value)
  %ones = select i1 %is_constant, i8 0, i8 -1
  %result = call %pair @masked(i8 %ones)
  ret %pair %result
}

; --as abs => proved
define %pair @pointer_to_one_of_three(i8 %value, i8 %mask) {
  %first = alloca i8
  %second = alloca i8
  %address = alloca ptr
  %third = alloca i8
  store i8 -1, ptr %first
  store i8 -1, ptr %second
  store i8 -1, ptr %third
  store ptr %first, ptr %address
  %is_odd = trunc i8 %value to i1
  %is_open = trunc i8 %mask to i1
  %either = select i1 %is_odd, ptr %first, ptr %second
  %any = select i1 %is_open, ptr %either, ptr %third
  %other = select i1 %is_odd, ptr %any, ptr @table
  %all = load i8, ptr %other
  %result = insertvalue %pair zeroinitializer, i8 %all, 1
  ret %pair %result
}

; --as abs => proved
define %pair @true_bundles(i8 %value, i8 %mask) {
  %cells = alloca i64, align 4
  %next = getelementptr i8, ptr %cells, i64 1
  call void @llvm.assume(i1 true) ["nonnull"(ptr %cells), "align"(ptr %cells, i64 4), "align"(ptr %next, i32 4, i8 1)]
  call void @llvm.assume(i1 true) ["align"(ptr null, i64 3)]
  ret %pair { i8 0, i8 -1 }
}

; --as abs => undefined behaviour: an assumption of alignment is false
define %pair @less_aligned_than_assumed(i8 %value, i8 %mask) {
  %cells = alloca i64, align 4
  %next = getelementptr i8, ptr %cells, i64 1
  call void @llvm.assume(i1 true) ["align"(ptr %cells, i64 8)]
  ret %pair { i8 0, i8 -1 }
}

; --as abs => undefined behaviour: an assumption of alignment is false
define %pair @aligned_from_another_offset(i8 %value, i8 %mask) {
  %cells = alloca i64, align 4
  %next = getelementptr i8, ptr %cells, i64 1
  call void @llvm.assume(i1 true) ["align"(ptr %next, i64 4, i64 -1)]
  ret %pair { i8 0, i8 -1 }
}

; --as abs => undefined behaviour: an assumption of alignment is false
define %pair @aligned_to_no_power_of_two(i8 %value, i8 %mask) {
  %cells = alloca i64, align 4
  %next = getelementptr i8, ptr %cells, i64 1
  call void @llvm.assume(i1 true) ["align"(ptr %cells, i64 3)]
  ret %pair { i8 0, i8 -1 }
}

; --as abs => undefined behaviour: an assumption is false
define %pair @null_after_all(i8 %value, i8 %mask) {
  call void @llvm.assume(i1 true) ["nonnull"(ptr null)]
  ret %pair { i8 0, i8 -1 }
}

; --as abs => refused: an alignment that varies
define %pair @aligned_to_an_operand(i8 %value, i8 %mask) {
  %cells = alloca i64, align 4
  %next = getelementptr i8, ptr %cells, i64 1
  call void @llvm.assume(i1 true) ["align"(ptr %cells, i8 %value)]
  ret %pair { i8 0, i8 -1 }
}

; --as abs => refused: the attribute "invented"
define %pair @attribute_beside_a_bundle(i8 %value, i8 %mask) {
  %cells = alloca i64, align 4
  %next = getelementptr i8, ptr %cells, i64 1
  call void @llvm.assume(i1 true) "invented" ["nonnull"(ptr %cells)]
  ret %pair { i8 0, i8 -1 }
}

; --as abs => refused: a volatile access
define %pair @volatile_memcpy_of_a_constant(i8 %value, i8 %mask) {
  %cell = alloca i8
  call void @llvm.memcpy(ptr %cell, ptr @table, i64 1, i1 true)
  ret %pair { i8 0, i8 -1 }
}

; --as abs => refused: a volatile access
define %pair @volatile_memmove_of_a_constant(i8 %value, i8 %mask) {
  %cell = alloca i8
  call void @llvm.memmove(ptr %cell, ptr @table, i64 1, i1 true)
  ret %pair { i8 0, i8 -1 }
}

; --as abs => proved
define %pair @volatile_copy_of_a_local(i8 %value, i8 %mask) {
  %cell = alloca i8
  %copy = alloca i8
  call void @llvm.memset(ptr %cell, i8 -1, i64 1, i1 true)
  call void @llvm.memcpy(ptr %copy, ptr %cell, i64 1, i1 true)
  %ones = load i8, ptr %copy
  %result = insertvalue %pair zeroinitializer, i8 %ones, 1
  ret %pair %result
}

define internal range(i16 0, 512) i16 @nothing_if_zero(i8 %x) {
  %is_there = icmp ne i8 %x, 0
  %content = select i1 %is_there, i8 %x, i8 undef
  %low = zext i8 %content to i16
  %flag = select i1 %is_there, i16 256, i16 0
  %both = or disjoint i16 %flag, %low
  ret i16 %both
}

; --as abs => proved
define %pair @ordered_whatever_is_unset(i8 %value, i8 %mask) {
  %optional = call i16 @nothing_if_zero(i8 %value)
  %test = icmp samesign ugt i16 %optional, 255
  br i1 %test, label %done, label %done
done:
  ret %pair { i8 0, i8 -1 }
}

; --as abs => proved
define %pair @unequal_whatever_is_unset(i8 %value, i8 %mask) {
  %optional = call i16 @nothing_if_zero(i8 %value)
  %test = icmp eq i16 %optional, 300
  br i1 %test, label %done, label %done
done:
  ret %pair { i8 0, i8 -1 }
}

; --as abs => uninitialised
define %pair @ordered_by_what_is_unset(i8 %value, i8 %mask) {
  %optional = call i16 @nothing_if_zero(i8 %value)
  %test = icmp ugt i16 %optional, 254
  br i1 %test, label %done, label %done
done:
  ret %pair { i8 0, i8 -1 }
}

; --as abs => poison
define %pair @out_of_range_by_what_is_unset(i8 %value, i8 %mask) {
  %optional = call noundef range(i16 0, 255) i16 @nothing_if_zero(i8 0)
  ret %pair { i8 0, i8 -1 }
}

define internal %pair @sound_if(i1 %condition) {
  %mask = sext i1 %condition to i8
  %result = call %pair @masked(i8 %mask)
  ret %pair %result
}

define internal i8 @depth(i8 %bits) {
  %is_done = icmp eq i8 %bits, 0
  br i1 %is_done, label %done, label %deeper
deeper:
  %rest = lshr i8 %bits, 1
  %below = call i8 @depth(i8 %rest)
  %result = add i8 %below, 1
  ret i8 %result
done:
  ret i8 0
}

; --as abs => proved
define %pair @bounded_recursion(i8 %value, i8 %mask) {
  %depth = call i8 @depth(i8 %mask)
  %ok = icmp ule i8 %depth, 8
  %result = call %pair @sound_if(i1 %ok)
  ret %pair %result
}

; --as abs => unsound
define %pair @wrong_at_the_deepest_call(i8 %value, i8 %mask) {
  %depth = call i8 @depth(i8 %mask)
  %ok = icmp ule i8 %depth, 7
  %result = call %pair @sound_if(i1 %ok)
  ret %pair %result
}

; --as abs => proved
define %pair @two_objects_differ(i8 %value, i8 %mask) {
  %first = alloca i8
  %second = alloca i8
  %ok = icmp ne ptr %first, %second
  %result = call %pair @sound_if(i1 %ok)
  ret %pair %result
}

; --as abs => unsound
define %pair @one_of_two_objects(i8 %value, i8 %mask) {
  %first = alloca i8
  %second = alloca i8
  %is_odd = trunc i8 %value to i1
  %either = select i1 %is_odd, ptr %first, ptr %second
  %ok = icmp ne ptr %either, %second
  %result = call %pair @sound_if(i1 %ok)
  ret %pair %result
}

; --as abs => uninitialised
define %pair @an_end_may_be_the_next_start(i8 %value, i8 %mask) {
  %first = alloca i8
  %second = alloca i8
  %end = getelementptr i8, ptr %first, i64 1
  %ok = icmp ne ptr %end, %second
  %result = call %pair @sound_if(i1 %ok)
  ret %pair %result
}

; --as abs => uninitialised
define %pair @a_dead_object_may_share_its_place(i8 %value, i8 %mask) {
  %first = alloca i8
  %second = alloca i8
  call void @llvm.lifetime.start(ptr %first)
  call void @llvm.lifetime.end(ptr %first)
  %ok = icmp ne ptr %first, %second
  %result = call %pair @sound_if(i1 %ok)
  ret %pair %result
}

; --as abs => uninitialised
define %pair @constants_may_be_merged(i8 %value, i8 %mask) {
  %ok = icmp ne ptr @table, @padded
  %result = call %pair @sound_if(i1 %ok)
  ret %pair %result
}

; --as sub --signature '&pair8, &pair8 -> pair8' => refused: an address that its caller may have passed
define %pair @references_may_be_one(ptr %a, ptr %b) {
  %ok = icmp ne ptr %a, %b
  %result = call %pair @sound_if(i1 %ok)
  ret %pair %result
}

; --as abs => proved
define %pair @address_there_and_back(i8 %value, i8 %mask) {
  %address = ptrtoint ptr @table to i64
  %back = inttoptr i64 %address to ptr
  %ones = load i8, ptr %back
  %ok = icmp eq i8 %ones, -1
  %result = call %pair @sound_if(i1 %ok)
  ret %pair %result
}

; --as abs => undefined behaviour
define %pair @invented_address(i8 %value, i8 %mask) {
  %invented = inttoptr i64 4096 to ptr
  %unused = load i8, ptr %invented
  ret %pair { i8 0, i8 -1 }
}

; --as abs => refused: `ptrtoint` of an address
define %pair @address_cut_short(i8 %value, i8 %mask) {
  %address = ptrtoint ptr @table to i32
  %back = inttoptr i32 %address to ptr
  %unused = load i8, ptr %back
  ret %pair { i8 0, i8 -1 }
}

; --as abs => proved
define %pair @scan_with_a_fallback(i8 %value, i8 %mask) {
  %word = zext i8 %mask to i32
  %place = call i32 asm "bsrl $1,$0", "=r,rm,0,~{flags}"(i32 %word, i32 -1)
  %zeros = call i32 @llvm.ctlz.i32(i32 %word, i1 false)
  %sum = add i32 %place, %zeros
  %ok = icmp eq i32 %sum, 31
  %result = call %pair @sound_if(i1 %ok)
  ret %pair %result
}

; --as abs => proved
define %pair @scan_forwards(i8 %value, i8 %mask) {
  %word = zext i8 %mask to i32
  %some = or i32 %word, 256
  %place = call i32 asm "rep; bsf $1,$0", "=r,rm"(i32 %some)
  %zeros = call i32 @llvm.cttz.i32(i32 %some, i1 false)
  %ok = icmp eq i32 %place, %zeros
  %result = call %pair @sound_if(i1 %ok)
  ret %pair %result
}

; --as abs => uninitialised
define %pair @scan_of_zero(i8 %value, i8 %mask) {
  %word = zext i8 %mask to i32
  %place = call i32 asm "bsfl $1,$0", "=r,rm"(i32 %word)
  %ok = icmp ule i32 %place, 32
  %result = call %pair @sound_if(i1 %ok)
  ret %pair %result
}

; --as abs => uninitialised
define %pair @prefixed_scan_drops_its_fallback(i8 %value, i8 %mask) {
  %word = zext i8 %mask to i32
  %place = call i32 asm "rep; bsf $1,$0", "=r,rm,0"(i32 %word, i32 0)
  %ok = icmp ult i32 %place, 8
  %result = call %pair @sound_if(i1 %ok)
  ret %pair %result
}

; --as abs => refused: inline assembly
define %pair @prefixed_reverse_scan(i8 %value, i8 %mask) {
  %word = zext i8 %mask to i32
  %unused = call i32 asm "rep; bsr $1,$0", "=r,rm"(i32 %word)
  ret %pair { i8 0, i8 -1 }
}

; --as abs => refused: inline assembly
define %pair @scan_and_more(i8 %value, i8 %mask) {
  %word = zext i8 %mask to i32
  %unused = call i32 asm "bsrl $1,$0; incl $0", "=r,rm"(i32 %word)
  ret %pair { i8 0, i8 -1 }
}

; --as abs => proved
define %pair @largest_object(i8 %value, i8 %mask) {
  %bytes = alloca [262144 x i8]
  %last = getelementptr i8, ptr %bytes, i64 262143
  store i8 1, ptr %last
  %read = load i8, ptr %last
  %ok = icmp eq i8 %read, 1
  %result = call %pair @sound_if(i1 %ok)
  ret %pair %result
}

; --as abs => refused: an object of more than 262144 bytes
define %pair @object_a_byte_too_large(i8 %value, i8 %mask) {
  %unused = alloca [262145 x i8]
  ret %pair { i8 0, i8 -1 }
}

declare ptr @malloc(i64)
declare ptr @calloc(i64, i64)
declare void @free(ptr)
declare ptr @_Znwm(i64)
declare void @_ZdlPvm(ptr, i64)

; --as abs => proved
define %pair @allocates(i8 %value, i8 %mask) {
  %cell = call ptr @malloc(i64 1)
  store i8 %value, ptr %cell
  %read = load i8, ptr %cell
  call void @free(ptr %cell)
  call void @free(ptr null)
  %ok = icmp eq i8 %read, %value
  %result = call %pair @sound_if(i1 %ok)
  ret %pair %result
}

; --as abs => proved
define %pair @allocates_zeros(i8 %value, i8 %mask) {
  %cells = call ptr @calloc(i64 2, i64 2)
  %read = load i32, ptr %cells
  %ok = icmp eq i32 %read, 0
  %result = call %pair @sound_if(i1 %ok)
  ret %pair %result
}

; --as abs => uninitialised
define %pair @reads_fresh_memory(i8 %value, i8 %mask) {
  %cell = call ptr @malloc(i64 1)
  %read = load i8, ptr %cell
  %ok = icmp eq i8 %read, 0
  %result = call %pair @sound_if(i1 %ok)
  ret %pair %result
}

; --as abs => undefined behaviour
define %pair @writes_past_its_allocation(i8 %value, i8 %mask) {
  %cell = call ptr @malloc(i64 1)
  store i16 0, ptr %cell
  ret %pair { i8 0, i8 -1 }
}

; --as abs => poison
define %pair @reads_freed_memory(i8 %value, i8 %mask) {
  %cell = call ptr @malloc(i64 1)
  store i8 0, ptr %cell
  call void @free(ptr %cell)
  %read = load i8, ptr %cell
  %ok = icmp eq i8 %read, 0
  %result = call %pair @sound_if(i1 %ok)
  ret %pair %result
}

; --as abs => undefined behaviour: it frees
define %pair @frees_twice(i8 %value, i8 %mask) {
  %cell = call ptr @malloc(i64 1)
  call void @free(ptr %cell)
  call void @free(ptr %cell)
  ret %pair { i8 0, i8 -1 }
}

; --as abs => undefined behaviour: it frees
define %pair @frees_a_local(i8 %value, i8 %mask) {
  %cell = alloca i8
  call void @free(ptr %cell)
  ret %pair { i8 0, i8 -1 }
}

; --as abs => proved
define %pair @deletes(i8 %value, i8 %mask) {
  %cell = call ptr @_Znwm(i64 4)
  call void @_ZdlPvm(ptr %cell, i64 4)
  ret %pair { i8 0, i8 -1 }
}

; --as abs => undefined behaviour: it frees
define %pair @deletes_another_size(i8 %value, i8 %mask) {
  %cell = call ptr @_Znwm(i64 4)
  call void @_ZdlPvm(ptr %cell, i64 8)
  ret %pair { i8 0, i8 -1 }
}

; --as abs => undefined behaviour: it frees
define %pair @frees_what_new_gave(i8 %value, i8 %mask) {
  %cell = call ptr @_Znwm(i64 4)
  call void @free(ptr %cell)
  ret %pair { i8 0, i8 -1 }
}

; --as abs => refused: memory of a variable length
define %pair @allocates_a_variable_size(i8 %value, i8 %mask) {
  %size = zext i8 %value to i64
  %unused = call ptr @malloc(i64 %size)
  ret %pair { i8 0, i8 -1 }
}
