@aligned = global [4 x i32] zeroinitializer, align 16
@table = constant [3 x { i16, i16 }] [{ i16, i16 } { i16 8, i16 -1 }, { i16, i16 } { i16 24, i16 5 }, { i16, i16 } { i16 16, i16 0 }]

declare i8 @llvm.usub.sat.i8(i8, i8)
declare i8 @llvm.scmp.i8.i8(i8, i8)
declare i8 @llvm.vector.reduce.add.v2i8(<2 x i8>)
declare { i32, i1 } @llvm.sadd.with.overflow.i32(i32, i32)

define void @undef_poison_and_freeze(i8 noundef %x, i8 %u) {
  %zero = sub i8 %x, %x ; => 0
  %not_zero = sub i8 %u, %u ; => any
  %even = add i8 %x, %x ; => any, ends 0
  %masked = and i8 undef, 3 ; => 0..3
  %poison = and i8 poison, 3 ; => empty
  %frozen = freeze i8 %poison ; => any
  %safe = and i8 %x, 3
  %kept = freeze i8 %safe ; => 0..3
  %unsafe = and i8 %u, 3
  %lost = freeze i8 %unsafe ; => any
  %too_far = shl i8 %x, 8 ; => empty
  ret void
}

define void @one_value_twice(i8 noundef %x) {
  %square = mul nsw i8 %x, %x ; => 0..125
  %negated = sub i8 0, %x
  %lowest = and i8 %x, %negated ; => any, one bit at most
  %before = add i8 %x, -1
  %cleared = and i8 %x, %before ; => any, ends 0
  ret void
}

define void @flags_and_promises(i8 range(i8 3, 9) %x, ptr %p, i8 %y) {
  %a = add i8 %x, 0 ; => 3..8
  %b = load i8, ptr %p, !range !{i8 -4, i8 0, i8 2, i8 6} ; => -4..5, nonzero
  %c = zext nneg i8 %y to i16 ; => 0..127
  %d = shl nuw i8 1, %y ; => 1..-128, one bit at most
  ret void
}

define void @intrinsics(i8 %a, i8 %b) {
  %x = and i8 %a, 15
  %floor = call i8 @llvm.usub.sat.i8(i8 %x, i8 5) ; => 0..10
  %order = call i8 @llvm.scmp.i8.i8(i8 %a, i8 %b) ; => -1..1
  %wide_a = sext i8 %a to i32
  %wide_b = sext i8 %b to i32
  %pair = call { i32, i1 } @llvm.sadd.with.overflow.i32(i32 %wide_a, i32 %wide_b)
  %sum = extractvalue { i32, i1 } %pair, 0 ; => -256..254
  %wrapped = extractvalue { i32, i1 } %pair, 1 ; => 0
  %double = zext i8 %x to i128 ; => 0..15
  %single = trunc i128 %double to i8 ; => 0..15
  %huge = zext i8 %x to i256 ; => unknown
  %back = trunc i256 %huge to i8 ; => any
  ret void
}

define void @addresses(ptr align 8 %p, i64 %i) {
  %slot = alloca i64, align 32
  %a = ptrtoint ptr %slot to i8 ; => any, ends 00000
  %element = getelementptr i32, ptr @aligned, i64 %i
  %b = ptrtoint ptr %element to i8 ; => any, ends 00
  %field = getelementptr i8, ptr %p, i64 3
  %c = ptrtoint ptr %field to i64
  %pointer = inttoptr i64 %c to ptr
  %d = ptrtoint ptr %pointer to i8 ; => any, ends 011, nonzero
  %first = getelementptr inbounds { i16, i16 }, ptr @table, i64 %i, i32 0
  %e = load i16, ptr %first ; => 8..24, ends 000
  %second = getelementptr inbounds { i16, i16 }, ptr @table, i64 %i, i32 1
  %f = load i16, ptr %second ; => -1..5
  %g = load i32, ptr @aligned ; => any
  ret void
}

define void @lanes(<2 x i8> %v, i8 %x, i32 %i) {
  %masked = and <2 x i8> %v, <i8 1, i8 6> ; => 0..6
  %a = extractelement <2 x i8> %masked, i32 0 ; => 0..1
  %b = extractelement <2 x i8> %masked, i32 %i ; => 0..6
  %mixed = insertelement <2 x i8> %masked, i8 %x, i32 0 ; => any
  %c = shufflevector <2 x i8> %mixed, <2 x i8> splat (i8 8), <3 x i32> <i32 1, i32 poison, i32 2> ; => 0..8, ends 0
  %d = call i8 @llvm.vector.reduce.add.v2i8(<2 x i8> %masked) ; => 0..7
  ret void
}

define void @zeros(float %x, i8 %n) {
  %a = fadd float %x, 0.0 ; => nan,inf,norm,sub,pzero:f32
  %b = fadd nsz float %x, 0.0 ; => any:f32
  %c = uitofp i8 %n to float ; => pnorm,pzero:f32
  %d = fneg float %c ; => nnorm,nzero:f32
  ret void
}

declare float @llvm.fabs.f32(float)
declare i256 @llvm.ctpop.i256(i256)

define void @attributes_can_make_poison(float noundef %x, i256 noundef %wide) {
  %size = call nofpclass(inf) float @llvm.fabs.f32(float %x)
  %a = freeze float %size ; => any:f32
  %ones = call range(i256 0, 5) i256 @llvm.ctpop.i256(i256 %wide)
  %low = trunc i256 %ones to i8
  %bit = and i8 %low, 1
  %b = freeze i8 %bit ; => any
  ret void
}

define void @may_be_computed_another_way(float %x, float %y) {
  %positive = call float @llvm.fabs.f32(float %y)
  %plain = fadd nnan ninf float %x, %positive ; => norm,sub,pzero:f32
  %fused = fadd contract float %x, %positive ; => any:f32
  %regrouped = fadd reassoc float %x, %positive ; => any:f32
  %by_reciprocal = fmul arcp float %positive, %positive ; => any:f32
  %rough = call afn float @llvm.sqrt.f32(float %positive) ; => any:f32
  ret void
}

define void @ignores_the_sign_of_zero(i32 %n) "no-signed-zeros-fp-math"="true" {
  %whole = sitofp i32 %n to float ; => norm,zero:f32
  ret void
}

define void @unsafe_throughout(float %x) "unsafe-fp-math"="true" {
  %sum = fadd float %x, 0.0 ; => any:f32
  ret void
}

define void @may_stop_at_a_volatile_intrinsic(i8 noundef %x, ptr %p) {
  %high = lshr i8 %x, 4 ; => 0..15
  call void @llvm.experimental.memset.pattern(ptr %p, i8 0, i64 1, i1 true)
  %is_zero = icmp eq i8 %high, 0
  call void @llvm.assume(i1 %is_zero)
  ret void
}
