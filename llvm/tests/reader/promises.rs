//! Attributes and metadata.

use super::check;

#[test]
fn arguments_keep_their_attributes() {
    check(
        "define void @f(
          i8 noundef range(i8 -2, 3) %a,         ; => Argument noundef 254..2
          i1 range(i1 1, 0) %b,                  ; => Argument 1..1
          <2 x i64> range(i64 -1, -9223372036854775808) %c, ; => Argument 18446744073709551615..9223372036854775807
          i256 range(i256 0, 5) %d,              ; => Argument
          ptr align 16 nonnull %e,               ; => Argument align=16 nonnull
          ptr dereferenceable(4) %f,             ; => Argument noundef nonnull
          ptr dereferenceable_or_null(4) %g,     ; => Argument noundef
          ptr addrspace(1) dereferenceable(4) %h, ; => Argument noundef
          ptr byval(i32) %i                      ; => Argument nonnull
        ) { ret void }
        define void @g(ptr sret(i32) %a) {       ; => Argument align=4
          ret void
        }",
    );
}

#[test]
fn an_object_may_lie_at_zero_where_null_is_valid() {
    check(
        "define void @f(
          ptr dereferenceable(4) %a,  ; => Argument noundef
          ptr nonnull %b              ; => Argument nonnull
        ) null_pointer_is_valid {
          %c = alloca i32, align 8    ; => Alloca(4) noundef [1] align=8
          ret void
        }",
    );
}

#[test]
fn a_call_has_the_promises_of_its_site_and_of_its_callee() {
    check(
        "declare range(i8 250, 10) i8 @small() willreturn nounwind
        declare align 8 ptr @object() willreturn nounwind
        define void @f() {
          %a = call i8 @small()                         ; => Call(@small) 250..9
          %b = call noundef range(i8 5, 252) i8 @small() ; => Call(@small) noundef 5..9 250..251
          %c = call i8 @small(), !range !{i8 0, i8 3}   ; => Call(@small) 0..2
          %d = call i8 @small(i8 0)                     ; => Call(None) may_stop [0, @small noundef nonnull]
          %e = call nonnull align 2 ptr @object()       ; => Call(@object) align=8 nonnull
          ret void
        }",
    );
}

#[test]
fn loads_keep_their_metadata_and_allocas_their_alignment() {
    check(
        "define void @f(ptr %p, i32 %n) {
          %a = load i8, ptr %p, align 4, !range !{i8 -3, i8 2, i8 5, i8 7}, !noundef !{} ; => Load noundef [%p] 253..1 5..6
          %b = load ptr, ptr %p, align 64                     ; => Load [%p]
          %c = load ptr, ptr %p, !align !{i64 4}, !nonnull !{} ; => Load [%p] align=4 nonnull
          %d = load ptr, ptr %p, !dereferenceable !{i64 4}    ; => Load noundef [%p] nonnull
          %e = alloca [3 x i16], i32 %n, align 2              ; => Alloca(6) noundef [%n] align=2 nonnull
          %f = alloca <vscale x 1 x i8>, align 4              ; => Other(scalable alloca) noundef [1] align=4 nonnull
          ret void
        }",
    );
}
