; Each function can return true, and `opt -passes=instcombine` of LLVM 22.1.8 makes it return false. docs/llvm.md says why.

; Infinity times zero is a NaN of either sign, and x86 gives a negative one.
define i1 @nan_has_a_sign(float nofpclass(nan ninf zero sub norm) %infinity, float nofpclass(nan inf nzero sub norm) %zero) {
  %nan = fmul float %infinity, %zero
  %signed = call float @llvm.copysign.f32(float 1.0, float %nan)
  %is_negative = fcmp olt float %signed, 0.0
  ret i1 %is_negative
}

; A result may be flushed, and need not be.
define i1 @canonicalize_must_flush(float nofpclass(nan inf zero nsub norm) %x) "denormal-fp-math"="preserve-sign,ieee" {
  %result = call float @llvm.canonicalize.f32(float %x)
  %is_subnormal = call i1 @llvm.is.fpclass.f32(float %result, i32 144)
  ret i1 %is_subnormal
}

define i1 @floor_is_not_flushed(float nofpclass(nan inf zero psub norm) %x) "denormal-fp-math"="ieee,positive-zero" {
  %result = call float @llvm.floor.f32(float %x)
  %is_positive_zero = call i1 @llvm.is.fpclass.f32(float %result, i32 64)
  ret i1 %is_positive_zero
}

define i1 @fpext_is_not_flushed(float nofpclass(nan inf zero nsub norm) %x) "denormal-fp-math"="ieee,preserve-sign" {
  %result = fpext float %x to double
  %is_zero = call i1 @llvm.is.fpclass.f64(double %result, i32 96)
  ret i1 %is_zero
}

define i1 @maximum_is_not_flushed(float nofpclass(nan inf zero nsub norm) %x, float nofpclass(nan inf zero nsub norm) %y) "denormal-fp-math"="ieee,preserve-sign" {
  %result = call float @llvm.maximum.f32(float %x, float %y)
  %is_zero = call i1 @llvm.is.fpclass.f32(float %result, i32 96)
  ret i1 %is_zero
}

define i1 @fpext_does_not_quieten(float nofpclass(qnan) %x) {
  %result = fpext float %x to double
  %is_quiet = call i1 @llvm.is.fpclass.f64(double %result, i32 2)
  ret i1 %is_quiet
}

define i1 @maximum_does_not_quieten(float nofpclass(qnan) %x, float nofpclass(nan) %y) {
  %result = call float @llvm.maximum.f32(float %x, float %y)
  %is_quiet = call i1 @llvm.is.fpclass.f32(float %result, i32 2)
  ret i1 %is_quiet
}

define i1 @maxnum_ignores_a_signalling_nan(float %x, float nofpclass(nan) %y) {
  %result = call float @llvm.maxnum.f32(float %x, float %y)
  %is_nan = fcmp uno float %result, 0.0
  ret i1 %is_nan
}
