; Attributes and metadata. Each function after a line `; ARGUMENTS => OUTCOME` is a test, as in semantics.ll.
; Each would give all ones for its mask, and so be sound, if its attributes and metadata were ignored.

%pair = type { i8, i8 }

@constant = constant i8 -1

!0 = !{!"root"}
!1 = !{!"any byte", !0, i64 0}
!2 = !{!"red", !1, i64 0}
!3 = !{!"blue", !1, i64 0}
!4 = !{!"red and blue", !2, i64 0, !3, i64 1}
!5 = distinct !{!5, !"domain"}
!6 = distinct !{!6, !5, !"scope"}

define internal i8 @ones() {
  ret i8 -1
}

define internal ptr @same(ptr %p) {
  ret ptr %p
}

define internal i8 @read(ptr %p) {
  %byte = load i8, ptr %p
  ret i8 %byte
}

define internal void @fill(ptr %p) {
  store i8 -1, ptr %p
  ret void
}

; --as abs => refused: the attribute `returns_twice`
define %pair @unknown_attribute(i8 %value, i8 %mask) {
  %ones = call i8 @ones() returns_twice
  %result = insertvalue %pair zeroinitializer, i8 %ones, 1
  ret %pair %result
}

; --as abs => refused: the attribute "invented"
define %pair @unknown_setting(i8 %value, i8 %mask) {
  %ones = call i8 @ones() "invented"
  %result = insertvalue %pair zeroinitializer, i8 %ones, 1
  ret %pair %result
}

; --as abs => refused: the metadata `!invented`
define %pair @unknown_metadata(i8 %value, i8 %mask) {
  %ones = or i8 %value, -1, !invented !{}
  %result = insertvalue %pair zeroinitializer, i8 %ones, 1
  ret %pair %result
}

; --as abs => refused: prologue data
define %pair @with_a_prologue(i8 %value, i8 %mask) prologue i8 -61 {
  %ones = call i8 @ones()
  %result = insertvalue %pair zeroinitializer, i8 %ones, 1
  ret %pair %result
}

; --as abs => proved
define %pair @harmless_markers(i8 %value, i8 %mask) {
  %ones = call i8 @ones() cold nounwind "no-builtins", !annotation !{!"note"}
  %result = insertvalue %pair zeroinitializer, i8 %ones, 1
  ret %pair %result
}

; --as abs => refused: differs from its callee in an attribute
define %pair @copied_by_the_caller_alone(i8 %value, i8 %mask) {
  %cell = alloca i8
  store i8 -1, ptr %cell
  %ones = call i8 @read(ptr byval(i8) %cell)
  %result = insertvalue %pair zeroinitializer, i8 %ones, 1
  ret %pair %result
}

define internal i8 @unsigned(i8 zeroext %x) {
  ret i8 %x
}

; --as abs => refused: differs from its callee in an attribute
define %pair @extended_two_ways(i8 %value, i8 %mask) {
  %ones = call i8 @unsigned(i8 signext -1)
  %result = insertvalue %pair zeroinitializer, i8 %ones, 1
  ret %pair %result
}

define internal fastcc i8 @quick() {
  ret i8 -1
}

@other_name = internal alias i8 (), ptr @quick

; --as abs => refused: differs from its callee in its calling convention
define %pair @convention_through_an_alias(i8 %value, i8 %mask) {
  %ones = call i8 @other_name()
  %result = insertvalue %pair zeroinitializer, i8 %ones, 1
  ret %pair %result
}

define internal i8 @eager() speculatable {
  ret i8 -1
}

; --as abs => refused: `speculatable`
define %pair @speculated(i8 %value, i8 %mask) {
  %ones = call i8 @eager()
  %result = insertvalue %pair zeroinitializer, i8 %ones, 1
  ret %pair %result
}

; --as abs => poison
define %pair @in_an_empty_range(i8 %value, i8 %mask) {
  %ones = call range(i8 0, 0) i8 @ones()
  %result = insertvalue %pair zeroinitializer, i8 %ones, 1
  ret %pair %result
}

; --as abs => poison
define %pair @outside_a_wide_range(i8 %value, i8 %mask) {
  %count = call range(i128 0, 128) i128 @llvm.ctpop.i128(i128 -1)
  %low = trunc i128 %count to i8
  %ones = or i8 %low, -1
  %result = insertvalue %pair zeroinitializer, i8 %ones, 1
  ret %pair %result
}

; --as abs => poison
define %pair @in_two_ranges_that_exclude_each_other(i8 %value, i8 %mask) {
  %ones = call range(i8 -1, 0) i8 @ones(), !range !{i8 0, i8 1}
  %result = insertvalue %pair zeroinitializer, i8 %ones, 1
  ret %pair %result
}

; --as abs => undefined behaviour: `dereferenceable`
define %pair @too_small_and_not_null(i8 %value, i8 %mask) {
  %cell = alloca i8
  store i8 -1, ptr %cell
  %ones = call i8 @read(ptr dereferenceable_or_null(2) %cell)
  %result = insertvalue %pair zeroinitializer, i8 %ones, 1
  ret %pair %result
}

; --as abs => undefined behaviour: `dereferenceable`
define %pair @returns_too_little(i8 %value, i8 %mask) {
  %cell = alloca i8
  store i8 -1, ptr %cell
  %same = call dereferenceable(2) ptr @same(ptr %cell)
  %ones = load i8, ptr %same
  %result = insertvalue %pair zeroinitializer, i8 %ones, 1
  ret %pair %result
}

; --as abs => proved
define %pair @null_is_excused(i8 %value, i8 %mask) {
  %same = call ptr @same(ptr dereferenceable_or_null(2) null)
  %ones = call i8 @ones()
  %result = insertvalue %pair zeroinitializer, i8 %ones, 1
  ret %pair %result
}

; --as abs => undefined behaviour: `writable`
define %pair @writable_constant(i8 %value, i8 %mask) {
  %ones = call i8 @read(ptr writable dereferenceable(1) @constant)
  %result = insertvalue %pair zeroinitializer, i8 %ones, 1
  ret %pair %result
}

define internal i8 @filled(i8 %x) {
  ret i8 -1
}

; --as abs => undefined behaviour: `returned`
define %pair @returns_another_value(i8 %value, i8 %mask) {
  %ones = call i8 @filled(i8 returned %value)
  %result = insertvalue %pair zeroinitializer, i8 %ones, 1
  ret %pair %result
}

; --as abs => proved
define %pair @returns_its_argument(i8 %value, i8 %mask) {
  %ones = call i8 @filled(i8 returned -1)
  %result = insertvalue %pair zeroinitializer, i8 %ones, 1
  ret %pair %result
}

; --as abs => undefined behaviour: `noreturn`
define %pair @returns_after_all(i8 %value, i8 %mask) {
  %ones = call i8 @ones() noreturn
  %result = insertvalue %pair zeroinitializer, i8 %ones, 1
  ret %pair %result
}

define internal i8 @twice(i1 %again) norecurse {
  br i1 %again, label %more, label %done
more:
  %ones = call i8 @twice(i1 false)
  br label %done
done:
  ret i8 -1
}

; --as abs => undefined behaviour: `norecurse`
define %pair @recurses_after_all(i8 %value, i8 %mask) {
  %ones = call i8 @twice(i1 true)
  %result = insertvalue %pair zeroinitializer, i8 %ones, 1
  ret %pair %result
}

; --as abs => undefined behaviour: `tail`
define %pair @tail_call_on_a_local(i8 %value, i8 %mask) {
  %cell = alloca i8
  store i8 -1, ptr %cell
  %ones = tail call i8 @read(ptr %cell)
  %result = insertvalue %pair zeroinitializer, i8 %ones, 1
  ret %pair %result
}

define internal i8 @read_copy(ptr byval(i8) %p) {
  %byte = load i8, ptr %p
  ret i8 %byte
}

; --as abs => proved
define %pair @tail_call_on_a_copy(i8 %value, i8 %mask) {
  %cell = alloca i8
  store i8 -1, ptr %cell
  %ones = tail call i8 @read_copy(ptr byval(i8) %cell)
  %result = insertvalue %pair zeroinitializer, i8 %ones, 1
  ret %pair %result
}

; --as abs => undefined behaviour: attributes forbid
define %pair @writes_what_is_readonly(i8 %value, i8 %mask) {
  %cell = alloca i8
  store i8 -1, ptr %cell
  call void @fill(ptr readonly %cell)
  %ones = load i8, ptr %cell
  %result = insertvalue %pair zeroinitializer, i8 %ones, 1
  ret %pair %result
}

; --as abs => undefined behaviour: attributes forbid
define %pair @reads_with_no_memory(i8 %value, i8 %mask) {
  %cell = alloca i8
  store i8 -1, ptr %cell
  %ones = call i8 @read(ptr %cell) memory(none)
  %result = insertvalue %pair zeroinitializer, i8 %ones, 1
  ret %pair %result
}

; --as abs => proved
define %pair @reads_a_constant_with_no_memory(i8 %value, i8 %mask) {
  %ones = call i8 @read(ptr @constant) memory(none)
  %result = insertvalue %pair zeroinitializer, i8 %ones, 1
  ret %pair %result
}

define internal i8 @read_far(ptr %holder) {
  %p = load ptr, ptr %holder
  %byte = load i8, ptr %p
  ret i8 %byte
}

; --as abs => undefined behaviour: `memory`
define %pair @reads_beyond_its_arguments(i8 %value, i8 %mask) {
  %cell = alloca i8
  store i8 -1, ptr %cell
  %holder = alloca ptr
  store ptr %cell, ptr %holder
  %ones = call i8 @read_far(ptr %holder) memory(argmem: read)
  %result = insertvalue %pair zeroinitializer, i8 %ones, 1
  ret %pair %result
}

; --as abs => poison
define %pair @reads_what_is_writeonly(i8 %value, i8 %mask) {
  %cell = alloca i8
  store i8 -1, ptr %cell
  %ones = call i8 @read(ptr writeonly %cell)
  %result = insertvalue %pair zeroinitializer, i8 %ones, 1
  ret %pair %result
}

; --as abs => poison
define %pair @reads_before_it_initialises(i8 %value, i8 %mask) {
  %cell = alloca i8
  store i8 -1, ptr %cell
  %ones = call i8 @read(ptr initializes((0, 1)) %cell)
  %result = insertvalue %pair zeroinitializer, i8 %ones, 1
  ret %pair %result
}

define internal void @fill_if(ptr %p, i1 %does) {
  br i1 %does, label %fill, label %done
fill:
  call void @fill(ptr %p)
  br label %done
done:
  ret void
}

; --as abs => uninitialised
define %pair @initialises_on_one_path(i8 %value, i8 %mask) {
  %cell = alloca i8
  store i8 -1, ptr %cell
  %is_usual = icmp ne i8 %value, 77
  call void @fill_if(ptr initializes((0, 1)) %cell, i1 %is_usual)
  %ones = load i8, ptr %cell
  %result = insertvalue %pair zeroinitializer, i8 %ones, 1
  ret %pair %result
}

; --as abs => proved
define %pair @initialises(i8 %value, i8 %mask) {
  %cell = alloca i8
  call void @fill(ptr writeonly initializes((0, 1)) %cell)
  %ones = load i8, ptr %cell
  %result = insertvalue %pair zeroinitializer, i8 %ones, 1
  ret %pair %result
}

; --as abs => poison
define %pair @reads_what_died(i8 %value, i8 %mask) {
  %cell = alloca i8
  store i8 -1, ptr %cell
  call void @fill(ptr dead_on_return %cell)
  %ones = load i8, ptr %cell
  %result = insertvalue %pair zeroinitializer, i8 %ones, 1
  ret %pair %result
}

; --as abs => undefined behaviour: promised not to capture
define %pair @uses_what_was_not_captured(i8 %value, i8 %mask) {
  %cell = alloca i8
  store i8 -1, ptr %cell
  %same = call ptr @same(ptr captures(none) %cell)
  %ones = load i8, ptr %same
  %result = insertvalue %pair zeroinitializer, i8 %ones, 1
  ret %pair %result
}

; --as abs => proved
define %pair @uses_what_was_returned(i8 %value, i8 %mask) {
  %cell = alloca i8
  store i8 -1, ptr %cell
  %same = call ptr @same(ptr captures(ret: address, provenance) %cell)
  %ones = load i8, ptr %same
  %result = insertvalue %pair zeroinitializer, i8 %ones, 1
  ret %pair %result
}

define internal void @keep(ptr %p, ptr %holder) {
  store ptr %p, ptr %holder
  ret void
}

; --as abs => undefined behaviour: may only return
define %pair @stores_what_it_may_only_return(i8 %value, i8 %mask) {
  %cell = alloca i8
  store i8 -1, ptr %cell
  %holder = alloca ptr
  call void @keep(ptr captures(ret: address, provenance) %cell, ptr %holder)
  %ones = call i8 @ones()
  %result = insertvalue %pair zeroinitializer, i8 %ones, 1
  ret %pair %result
}

define internal i8 @are_same(ptr %p, ptr %q) {
  %is_same = icmp eq ptr %p, %q
  %ones = sext i1 %is_same to i8
  ret i8 %ones
}

; --as abs => undefined behaviour: compares an address
define %pair @compares_what_was_not_captured(i8 %value, i8 %mask) {
  %cell = alloca i8
  store i8 -1, ptr %cell
  %ones = call i8 @are_same(ptr captures(none) %cell, ptr %cell)
  %result = insertvalue %pair zeroinitializer, i8 %ones, 1
  ret %pair %result
}

define internal i8 @fill_and_read(ptr %p, ptr %q) {
  store i8 -1, ptr %p
  %byte = load i8, ptr %q
  ret i8 %byte
}

; --as abs => undefined behaviour: `noalias`
define %pair @aliases_for_one_operand(i8 %value, i8 %mask) {
  %cell = alloca i8
  store i8 -1, ptr %cell
  %other = alloca i8
  %is_rare = icmp eq i8 %value, 77
  %either = select i1 %is_rare, ptr %cell, ptr %other
  %ones = call i8 @fill_and_read(ptr noalias %either, ptr %cell)
  %result = insertvalue %pair zeroinitializer, i8 %ones, 1
  ret %pair %result
}

; --as abs => proved
define %pair @shares_an_object_and_no_byte(i8 %value, i8 %mask) {
  %cells = alloca i16
  store i16 -1, ptr %cells
  %next = getelementptr i8, ptr %cells, i64 1
  %ones = call i8 @fill_and_read(ptr noalias %next, ptr noalias %cells)
  %result = insertvalue %pair zeroinitializer, i8 %ones, 1
  ret %pair %result
}

; --as abs => undefined behaviour: two types
define %pair @read_as_another_type(i8 %value, i8 %mask) {
  %cell = alloca i8
  store i8 -1, ptr %cell, !tbaa !{!2, !2, i64 0}
  %ones = load i8, ptr %cell, !tbaa !{!3, !3, i64 0}
  %result = insertvalue %pair zeroinitializer, i8 %ones, 1
  ret %pair %result
}

; --as abs => proved
define %pair @read_as_a_member(i8 %value, i8 %mask) {
  %cell = alloca i8
  store i8 -1, ptr %cell, !tbaa !{!4, !3, i64 1}
  %byte = load i8, ptr %cell, !tbaa !{!1, !1, i64 0}
  %ones = load i8, ptr %cell, !tbaa !{!3, !3, i64 0}
  %result = insertvalue %pair zeroinitializer, i8 %ones, 1
  ret %pair %result
}

; --as abs => undefined behaviour: two types
define %pair @copied_as_another_type(i8 %value, i8 %mask) {
  %cell = alloca i8
  %copy = alloca i8
  store i8 -1, ptr %cell, !tbaa !{!2, !2, i64 0}
  call void @llvm.memcpy(ptr %copy, ptr %cell, i64 1, i1 false), !tbaa.struct !{i64 0, i64 1, !{!3, !3, i64 0}}
  %ones = load i8, ptr %copy
  %result = insertvalue %pair zeroinitializer, i8 %ones, 1
  ret %pair %result
}

; --as abs => undefined behaviour: `!noalias`
define %pair @meets_its_scope(i8 %value, i8 %mask) {
  %cell = alloca i8
  store i8 -1, ptr %cell, !alias.scope !{!6}
  %ones = call i8 @read(ptr %cell), !noalias !{!6}
  %result = insertvalue %pair zeroinitializer, i8 %ones, 1
  ret %pair %result
}

; --as abs => proved
define %pair @meets_an_earlier_scope(i8 %value, i8 %mask) {
  %cell = alloca i8
  call void @llvm.experimental.noalias.scope.decl(metadata !{!6})
  store i8 -1, ptr %cell, !alias.scope !{!6}
  call void @llvm.experimental.noalias.scope.decl(metadata !{!6})
  %ones = load i8, ptr %cell, !noalias !{!6}
  %result = insertvalue %pair zeroinitializer, i8 %ones, 1
  ret %pair %result
}

; --as abs => refused: as if it never changed
define %pair @invariant_variable(i8 %value, i8 %mask) {
  %cell = alloca i8
  store i8 -1, ptr %cell
  %ones = load i8, ptr %cell, !invariant.load !{}
  %result = insertvalue %pair zeroinitializer, i8 %ones, 1
  ret %pair %result
}

; --as abs => proved
define %pair @true_metadata_of_values(i8 %value, i8 %mask) {
  %cell = alloca i16, align 2
  %holder = alloca ptr
  store ptr %cell, ptr %holder
  store i16 -1, ptr %cell
  %p = load ptr, ptr %holder, !align !{i64 2}, !nonnull !{}, !noundef !{}, !dereferenceable !{i64 2}
  %q = load ptr, ptr %holder, !dereferenceable_or_null !{i64 2}
  %first = load i8, ptr %p, !range !{i8 1, i8 3, i8 9, i8 0}
  %second = load i8, ptr @constant, !invariant.load !{}
  %ones = and i8 %first, %second
  %result = insertvalue %pair zeroinitializer, i8 %ones, 1
  ret %pair %result
}

; --as abs => proved
define %pair @true_metadata_of_accesses(i8 %value, i8 %mask) {
  %cell = alloca i8
  %copy = alloca i8
  store i8 -1, ptr %cell, !tbaa !{!2, !2, i64 0}, !alias.scope !{!6}
  store i8 0, ptr %copy, !noalias !{!6}
  call void @llvm.memcpy(ptr %copy, ptr %cell, i64 1, i1 false), !tbaa.struct !{i64 0, i64 1, !{!2, !2, i64 0}}
  %ones = load i8, ptr %copy
  %result = insertvalue %pair zeroinitializer, i8 %ones, 1
  ret %pair %result
}

define internal void @give(ptr sret(i8) %p, i8 signext %x, i8 inreg %y) {
  store i8 %x, ptr %p
  ret void
}

define internal i8 @pass_on(i8 %x) {
  %same = musttail call i8 @filled(i8 %x)
  ret i8 %same
}

define internal void @stop() noreturn {
  unreachable
}

; --as abs => proved
define %pair @true_attributes(i8 %value, i8 %mask) {
  %cell = alloca i8, align 2
  call void @fill(ptr dead_on_return writable dereferenceable(1) %cell) memory(argmem: write)
  call void @give(ptr sret(i8) %cell, i8 signext -1, i8 inreg 0)
  %same = call nonnull align 2 dereferenceable_or_null(1) ptr @same(ptr readnone nonnull align 2 %cell)
  %first = call noundef range(i8 -1, 0) i8 @read(ptr noundef readonly noalias captures(none) %cell) norecurse
  %second = call i8 @unsigned(i8 zeroext %first) nocreateundeforpoison
  %ones = call i8 @pass_on(i8 range(i8 -2, 0) %second)
  %is_wrong = icmp eq i8 %ones, 0
  br i1 %is_wrong, label %stop, label %done
stop:
  call void @stop()
  unreachable
done:
  %result = insertvalue %pair zeroinitializer, i8 %ones, 1
  ret %pair %result
}

; --as abs => poison
define %pair @less_aligned_than_its_metadata(i8 %value, i8 %mask) {
  %cell = alloca i16, align 2
  %holder = alloca ptr
  store ptr %cell, ptr %holder
  %p = load ptr, ptr %holder, !align !{i64 4}
  store i8 0, ptr %p
  ret %pair { i8 0, i8 -1 }
}

; --as abs => undefined behaviour: `dereferenceable`
define %pair @smaller_than_its_metadata(i8 %value, i8 %mask) {
  %cell = alloca i16, align 2
  %holder = alloca ptr
  store ptr %cell, ptr %holder
  %p = load ptr, ptr %holder, !dereferenceable !{i64 3}
  ret %pair { i8 0, i8 -1 }
}

; --as abs => undefined behaviour: `dereferenceable`
define %pair @smaller_than_its_metadata_and_not_null(i8 %value, i8 %mask) {
  %cell = alloca i16, align 2
  %holder = alloca ptr
  store ptr %cell, ptr %holder
  %p = load ptr, ptr %holder, !dereferenceable_or_null !{i64 3}
  ret %pair { i8 0, i8 -1 }
}

define internal i8 @power(i8 %x) nocreateundeforpoison {
  %power = shl i8 1, %x
  ret i8 %power
}

; --as abs => undefined behaviour: `nocreateundeforpoison`
define %pair @creates_poison(i8 %value, i8 %mask) {
  %unused = call i8 @power(i8 %value)
  ret %pair { i8 0, i8 -1 }
}

; --as abs => undefined behaviour: `nocreateundeforpoison`
define %pair @creates_poison_in_an_intrinsic(i8 %value, i8 %mask) {
  %unused = call i8 @llvm.ctlz.i8(i8 %value, i1 true) nocreateundeforpoison
  ret %pair { i8 0, i8 -1 }
}

; --as abs => proved
define %pair @passes_poison_on(i8 %value, i8 %mask) {
  %unused = call i8 @power(i8 poison)
  %outside = call range(i8 0, 1) i8 @power(i8 1)
  ret %pair { i8 0, i8 -1 }
}

; --as abs => undefined behaviour: `!noalias`
define %pair @begins_its_scope_on_one_path(i8 %value, i8 %mask) {
  %cell = alloca i8
  %other = alloca i8
  store i8 -1, ptr %cell, !alias.scope !{!6}
  %is_rare = icmp eq i8 %value, 77
  br i1 %is_rare, label %done, label %begin
begin:
  call void @llvm.experimental.noalias.scope.decl(metadata !{!6})
  br label %done
done:
  store i8 0, ptr %cell, !noalias !{!6}
  ret %pair { i8 0, i8 -1 }
}

; --as abs => proved
define %pair @meets_only_where_its_scope_began_anew(i8 %value, i8 %mask) {
  %cell = alloca i8
  %other = alloca i8
  store i8 -1, ptr %cell, !alias.scope !{!6}
  %is_rare = icmp eq i8 %value, 77
  br i1 %is_rare, label %done, label %begin
begin:
  call void @llvm.experimental.noalias.scope.decl(metadata !{!6})
  br label %done
done:
  %either = select i1 %is_rare, ptr %other, ptr %cell
  store i8 0, ptr %either, !noalias !{!6}
  ret %pair { i8 0, i8 -1 }
}

; --as abs => endless loop
define %pair @begins_its_scope_for_ever(i8 %value, i8 %mask) {
  br label %loop
loop:
  call void @llvm.experimental.noalias.scope.decl(metadata !{!6})
  %is_zero = icmp eq i8 %value, 0
  br i1 %is_zero, label %loop, label %done
done:
  ret %pair { i8 0, i8 -1 }
}
