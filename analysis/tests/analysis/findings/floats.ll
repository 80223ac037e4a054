define void @classes_flow_forward(float noundef %x, i16 %n, double nofpclass(nan inf) %finite) {
  %size = call float @llvm.fabs.f32(float %x) ; => nan,pinf,pnorm,psub,pzero,sign=0:f32
  %below = fcmp olt float %size, 0.0 ; => 0
  %square = fmul nnan float %x, %x ; => pinf,pnorm,psub,pzero:f32
  %root = call float @llvm.sqrt.f32(float %square) ; => pinf,pnorm,pzero:f32
  %small = lshr i16 %n, 4
  %half = uitofp i16 %small to half ; => pnorm,pzero:f16
  %may_overflow = uitofp i16 %n to half ; => pinf,pnorm,pzero:f16
  %back = fptoui half %half to i32 ; => 0..65535
  %whole = call double @llvm.floor.f64(double %finite) ; => norm,zero:f64
  %bits = bitcast float %size to i32 ; => 0..2147483647
  %rewritten = fadd reassoc nnan float %size, 1.0 ; => inf,norm,sub,zero:f32
  ret void
}

define void @conditions_flow_back(float noundef %x) {
  %size = call float @llvm.fabs.f32(float %x)
  %is_finite = fcmp one float %size, 0x7FF0000000000000
  br i1 %is_finite, label %finite, label %done
finite:
  %negated = fneg float %x ; => norm,sub,zero:f32
  %is_number = fcmp oeq float %x, %x ; => 1
  br label %done
done:
  ret void
}

define void @constants_are_folded() {
  %sum = fadd double 1.5, 2.0
  %same = fcmp oeq double %sum, 3.5 ; => 1
  %whole = call i8 @llvm.fptosi.sat.i8.f64(double 1.0e9) ; => 127
  %invalid = fdiv double 0.0, 0.0 ; => qnan:f64
  ret void
}

define void @operands_are_flushed() "denormal-fp-math"="ieee,positive-zero" {
  %difference = fsub float -0.0, 0x36A0000000000000 ; => nzero:f32
  %negated = fneg float 0x36A0000000000000 ; => nsub:f32
  ret void
}

define void @results_may_be_flushed() "denormal-fp-math-f32"="dynamic,ieee" {
  %narrow = fptrunc double 0xB6A0000000000000 to float
  %sum = fadd float 0xB6A0000000000000, 0.0 ; => nsub,zero:f32
  %wide = fadd double 0x8000000000000001, 0.0 ; => nsub:f64
  ret void
}
