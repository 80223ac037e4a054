; ModuleID = 'zeros.c'
source_filename = "zeros.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(none)
define dso_local { i64, i64 } @exclusive(i64 %0, i64 %1, i64 %2, i64 %3) local_unnamed_addr #0 !dbg !24 {
    #dbg_value(i64 %0, !33, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !35)
    #dbg_value(i64 %1, !33, !DIExpression(DW_OP_LLVM_fragment, 64, 64), !35)
    #dbg_value(i64 %2, !34, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !35)
    #dbg_value(i64 %3, !34, !DIExpression(DW_OP_LLVM_fragment, 64, 64), !35)
  %5 = and i64 %2, %0, !dbg !36
  %6 = and i64 %3, %1, !dbg !36
  %7 = or i64 %6, %5, !dbg !37
  %8 = and i64 %3, %0, !dbg !36
  %9 = and i64 %2, %1, !dbg !36
  %10 = or i64 %8, %9, !dbg !37
  %11 = insertvalue { i64, i64 } poison, i64 %7, 0, !dbg !37
  %12 = insertvalue { i64, i64 } %11, i64 %10, 1, !dbg !37
  ret { i64, i64 } %12, !dbg !38
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(none)
define dso_local { i64, i64 } @swapped(i64 %0, i64 %1) local_unnamed_addr #0 !dbg !39 {
    #dbg_value(i64 %0, !43, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !44)
    #dbg_value(i64 %1, !43, !DIExpression(DW_OP_LLVM_fragment, 64, 64), !44)
  %3 = tail call i64 @llvm.bswap.i64(i64 %0), !dbg !45
  %4 = tail call i64 @llvm.bswap.i64(i64 %1), !dbg !45
  %5 = insertvalue { i64, i64 } poison, i64 %3, 0, !dbg !46
  %6 = insertvalue { i64, i64 } %5, i64 %4, 1, !dbg !46
  ret { i64, i64 } %6, !dbg !47
}

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare i64 @llvm.bswap.i64(i64) #1

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(none)
define dso_local { i64, i64 } @widened(i64 %0, i64 %1) local_unnamed_addr #0 !dbg !48 {
    #dbg_value(i64 %0, !57, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !58)
    #dbg_value(i64 %1, !57, !DIExpression(DW_OP_LLVM_fragment, 64, 64), !58)
  %3 = insertvalue { i64, i64 } poison, i64 %0, 0, !dbg !59
  %4 = insertvalue { i64, i64 } %3, i64 %1, 1, !dbg !59
  ret { i64, i64 } %4, !dbg !60
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(none)
define dso_local { i64, i64 } @narrowed(i64 %0, i64 %1) local_unnamed_addr #0 !dbg !61 {
    #dbg_value(i64 %0, !65, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !66)
    #dbg_value(i64 %1, !65, !DIExpression(DW_OP_LLVM_fragment, 64, 64), !66)
  %3 = insertvalue { i64, i64 } poison, i64 %0, 0, !dbg !67
  %4 = insertvalue { i64, i64 } %3, i64 %1, 1, !dbg !67
  ret { i64, i64 } %4, !dbg !68
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(none)
define dso_local { i64, i64 } @product(i64 %0, i64 %1, i64 %2, i64 %3) local_unnamed_addr #0 !dbg !69 {
    #dbg_value(i64 %0, !71, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !75)
    #dbg_value(i64 %1, !71, !DIExpression(DW_OP_LLVM_fragment, 64, 64), !75)
    #dbg_value(i64 %2, !72, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !75)
    #dbg_value(i64 %3, !72, !DIExpression(DW_OP_LLVM_fragment, 64, 64), !75)
    #dbg_value(i64 %0, !76, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !88)
    #dbg_value(i64 %1, !76, !DIExpression(DW_OP_LLVM_fragment, 64, 64), !88)
    #dbg_value(i64 %2, !79, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !88)
    #dbg_value(i64 %3, !79, !DIExpression(DW_OP_LLVM_fragment, 64, 64), !88)
  %5 = or i64 %1, %0, !dbg !90
  %6 = xor i64 %5, -1, !dbg !90
    #dbg_value(i64 %6, !91, !DIExpression(), !96)
  %7 = tail call range(i64 0, 65) i64 @llvm.cttz.i64(i64 %6, i1 false), !dbg !98
  %8 = trunc nuw nsw i64 %7 to i32, !dbg !98
    #dbg_value(i32 %8, !80, !DIExpression(), !88)
  %9 = or i64 %3, %2, !dbg !99
  %10 = xor i64 %9, -1, !dbg !99
    #dbg_value(i64 %10, !91, !DIExpression(), !100)
  %11 = tail call range(i64 0, 65) i64 @llvm.cttz.i64(i64 %10, i1 false), !dbg !102
  %12 = trunc nuw nsw i64 %11 to i32, !dbg !102
    #dbg_value(i32 %12, !82, !DIExpression(), !88)
    #dbg_value(i64 %0, !103, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !108)
    #dbg_value(i64 %1, !103, !DIExpression(DW_OP_LLVM_fragment, 64, 64), !108)
  %13 = xor i64 %0, -1, !dbg !110
    #dbg_value(i64 %13, !91, !DIExpression(), !111)
  %14 = tail call range(i64 0, 65) i64 @llvm.cttz.i64(i64 %13, i1 false), !dbg !113
  %15 = trunc nuw nsw i64 %14 to i32, !dbg !113
    #dbg_value(i32 %15, !83, !DIExpression(), !88)
    #dbg_value(i64 %2, !103, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !114)
    #dbg_value(i64 %3, !103, !DIExpression(DW_OP_LLVM_fragment, 64, 64), !114)
  %16 = xor i64 %2, -1, !dbg !116
    #dbg_value(i64 %16, !91, !DIExpression(), !117)
  %17 = tail call range(i64 0, 65) i64 @llvm.cttz.i64(i64 %16, i1 false), !dbg !119
  %18 = trunc nuw nsw i64 %17 to i32, !dbg !119
    #dbg_value(i32 %18, !84, !DIExpression(), !88)
  %19 = add nuw nsw i32 %18, %15, !dbg !120
  %20 = sub nsw i32 %8, %15, !dbg !120
  %21 = sub nsw i32 %12, %18, !dbg !120
    #dbg_value(i32 %20, !121, !DIExpression(), !127)
    #dbg_value(i32 %21, !126, !DIExpression(), !127)
  %22 = tail call range(i32 -64, 65) i32 @llvm.umin.i32(i32 range(i32 -64, 65) %20, i32 range(i32 -64, 65) %21), !dbg !129
  %23 = add nsw i32 %19, %22, !dbg !120
    #dbg_value(i32 %23, !130, !DIExpression(), !135)
  %24 = icmp ult i32 %23, 64, !dbg !137
  %25 = zext nneg i32 %23 to i64, !dbg !138
  %26 = shl nsw i64 -1, %25, !dbg !138
  %27 = xor i64 %26, -1, !dbg !138
  %28 = select i1 %24, i64 %27, i64 -1, !dbg !138
    #dbg_value(i64 %28, !85, !DIExpression(), !88)
    #dbg_value(i32 %8, !130, !DIExpression(), !139)
  %29 = icmp samesign ult i64 %7, 64, !dbg !141
  %30 = shl nsw i64 -1, %7, !dbg !142
  %31 = xor i64 %30, -1, !dbg !142
  %32 = select i1 %29, i64 %31, i64 -1, !dbg !142
  %33 = and i64 %32, %1, !dbg !143
    #dbg_value(i32 %12, !130, !DIExpression(), !144)
  %34 = icmp samesign ult i64 %11, 64, !dbg !146
  %35 = shl nsw i64 -1, %11, !dbg !147
  %36 = xor i64 %35, -1, !dbg !147
  %37 = select i1 %34, i64 %36, i64 -1, !dbg !147
  %38 = and i64 %37, %3, !dbg !143
    #dbg_value(i64 %33, !148, !DIExpression(), !154)
    #dbg_value(i64 %38, !153, !DIExpression(), !154)
  %39 = mul i64 %38, %33, !dbg !156
    #dbg_value(i64 %39, !87, !DIExpression(), !88)
  %40 = xor i64 %39, -1, !dbg !157
  %41 = and i64 %28, %40, !dbg !158
    #dbg_value(i64 %41, !73, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !75)
    #dbg_value(i64 poison, !73, !DIExpression(DW_OP_LLVM_fragment, 64, 64), !75)
    #dbg_value(i64 0, !74, !DIExpression(), !75)
    #dbg_value(i64 %0, !103, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !159)
    #dbg_value(i64 %1, !103, !DIExpression(DW_OP_LLVM_fragment, 64, 64), !159)
    #dbg_value(i64 %2, !103, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !162)
    #dbg_value(i64 %3, !103, !DIExpression(DW_OP_LLVM_fragment, 64, 64), !162)
  %42 = tail call { i64, i1 } @llvm.umul.with.overflow.i64(i64 %13, i64 %16), !dbg !164
  %43 = extractvalue { i64, i1 } %42, 1, !dbg !165
    #dbg_value(i64 poison, !74, !DIExpression(), !75)
  br i1 %43, label %56, label %44, !dbg !166

44:                                               ; preds = %4
  %45 = extractvalue { i64, i1 } %42, 0, !dbg !164
    #dbg_value(i64 %45, !74, !DIExpression(), !75)
    #dbg_value(i64 %45, !167, !DIExpression(), !170)
  %46 = icmp eq i64 %45, 0, !dbg !173
  %47 = tail call range(i64 0, 65) i64 @llvm.ctlz.i64(i64 %45, i1 true), !dbg !174
  %48 = trunc nuw nsw i64 %47 to i32, !dbg !174
  %49 = sub nuw nsw i32 64, %48, !dbg !174
  %50 = select i1 %46, i32 0, i32 %49, !dbg !174
    #dbg_value(i32 %50, !130, !DIExpression(), !175)
  %51 = icmp samesign ult i32 %50, 64, !dbg !177
  %52 = zext nneg i32 %50 to i64, !dbg !178
  %53 = shl nsw i64 -1, %52, !dbg !178
  %54 = select i1 %51, i64 %53, i64 0, !dbg !179
  %55 = or i64 %41, %54, !dbg !180
    #dbg_value(i64 %55, !73, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !75)
  br label %56, !dbg !181

56:                                               ; preds = %44, %4
  %57 = phi i64 [ %41, %4 ], [ %55, %44 ], !dbg !75
  %58 = and i64 %28, %39, !dbg !158
    #dbg_value(i64 %58, !73, !DIExpression(DW_OP_LLVM_fragment, 64, 64), !75)
    #dbg_value(i64 %57, !73, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !75)
  %59 = insertvalue { i64, i64 } poison, i64 %57, 0, !dbg !182
  %60 = insertvalue { i64, i64 } %59, i64 %58, 1, !dbg !182
  ret { i64, i64 } %60, !dbg !183
}

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare { i64, i1 } @llvm.umul.with.overflow.i64(i64, i64) #1

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(none)
define dso_local { i64, i64 } @product_in_128_bits(i64 %0, i64 %1, i64 %2, i64 %3) local_unnamed_addr #0 !dbg !184 {
    #dbg_value(i64 %0, !186, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !191)
    #dbg_value(i64 %1, !186, !DIExpression(DW_OP_LLVM_fragment, 64, 64), !191)
    #dbg_value(i64 %2, !187, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !191)
    #dbg_value(i64 %3, !187, !DIExpression(DW_OP_LLVM_fragment, 64, 64), !191)
    #dbg_value(i64 %0, !103, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !192)
    #dbg_value(i64 %1, !103, !DIExpression(DW_OP_LLVM_fragment, 64, 64), !192)
  %5 = xor i64 %0, -1, !dbg !194
    #dbg_value(i64 %2, !103, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !195)
    #dbg_value(i64 %3, !103, !DIExpression(DW_OP_LLVM_fragment, 64, 64), !195)
  %6 = xor i64 %2, -1, !dbg !197
  %7 = tail call { i64, i1 } @llvm.umul.with.overflow.i64(i64 %5, i64 %6), !dbg !198
  %8 = extractvalue { i64, i1 } %7, 1, !dbg !198
    #dbg_value(!DIArgList(i64 %5, i64 %6), !188, !DIExpression(DW_OP_LLVM_arg, 0, DW_OP_LLVM_convert, 64, DW_ATE_unsigned, DW_OP_LLVM_convert, 128, DW_ATE_unsigned, DW_OP_LLVM_arg, 1, DW_OP_LLVM_convert, 64, DW_ATE_unsigned, DW_OP_LLVM_convert, 128, DW_ATE_unsigned, DW_OP_mul, DW_OP_stack_value), !191)
    #dbg_value(i64 %0, !76, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !199)
    #dbg_value(i64 %1, !76, !DIExpression(DW_OP_LLVM_fragment, 64, 64), !199)
    #dbg_value(i64 %2, !79, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !199)
    #dbg_value(i64 %3, !79, !DIExpression(DW_OP_LLVM_fragment, 64, 64), !199)
    #dbg_value(!DIArgList(i64 %1, i64 %0), !91, !DIExpression(DW_OP_LLVM_arg, 0, DW_OP_LLVM_arg, 1, DW_OP_or, DW_OP_constu, 18446744073709551615, DW_OP_xor, DW_OP_stack_value), !201)
    #dbg_value(i64 poison, !80, !DIExpression(DW_OP_LLVM_convert, 64, DW_ATE_unsigned, DW_OP_LLVM_convert, 32, DW_ATE_unsigned, DW_OP_stack_value), !199)
    #dbg_value(!DIArgList(i64 %3, i64 %2), !91, !DIExpression(DW_OP_LLVM_arg, 0, DW_OP_LLVM_arg, 1, DW_OP_or, DW_OP_constu, 18446744073709551615, DW_OP_xor, DW_OP_stack_value), !203)
    #dbg_value(i64 poison, !82, !DIExpression(DW_OP_LLVM_convert, 64, DW_ATE_unsigned, DW_OP_LLVM_convert, 32, DW_ATE_unsigned, DW_OP_stack_value), !199)
    #dbg_value(i64 %0, !103, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !205)
    #dbg_value(i64 %1, !103, !DIExpression(DW_OP_LLVM_fragment, 64, 64), !205)
    #dbg_value(i64 %5, !91, !DIExpression(), !207)
    #dbg_value(i64 poison, !83, !DIExpression(DW_OP_LLVM_convert, 64, DW_ATE_unsigned, DW_OP_LLVM_convert, 32, DW_ATE_unsigned, DW_OP_stack_value), !199)
    #dbg_value(i64 %2, !103, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !209)
    #dbg_value(i64 %3, !103, !DIExpression(DW_OP_LLVM_fragment, 64, 64), !209)
    #dbg_value(i64 %6, !91, !DIExpression(), !211)
    #dbg_value(i64 poison, !84, !DIExpression(DW_OP_LLVM_convert, 64, DW_ATE_unsigned, DW_OP_LLVM_convert, 32, DW_ATE_unsigned, DW_OP_stack_value), !199)
    #dbg_value(!DIArgList(i64 poison, i32 poison), !121, !DIExpression(DW_OP_LLVM_arg, 0, DW_OP_LLVM_convert, 64, DW_ATE_unsigned, DW_OP_LLVM_convert, 32, DW_ATE_unsigned, DW_OP_LLVM_arg, 1, DW_OP_minus, DW_OP_stack_value), !213)
    #dbg_value(!DIArgList(i64 poison, i32 poison), !126, !DIExpression(DW_OP_LLVM_arg, 0, DW_OP_LLVM_convert, 64, DW_ATE_unsigned, DW_OP_LLVM_convert, 32, DW_ATE_unsigned, DW_OP_LLVM_arg, 1, DW_OP_minus, DW_OP_stack_value), !213)
    #dbg_value(!DIArgList(i32 poison, i32 poison), !130, !DIExpression(DW_OP_LLVM_arg, 0, DW_OP_LLVM_arg, 1, DW_OP_plus, DW_OP_stack_value), !215)
    #dbg_value(i64 poison, !85, !DIExpression(), !199)
    #dbg_value(i64 poison, !130, !DIExpression(DW_OP_LLVM_convert, 64, DW_ATE_unsigned, DW_OP_LLVM_convert, 32, DW_ATE_unsigned, DW_OP_stack_value), !217)
    #dbg_value(i64 poison, !130, !DIExpression(DW_OP_LLVM_convert, 64, DW_ATE_unsigned, DW_OP_LLVM_convert, 32, DW_ATE_unsigned, DW_OP_stack_value), !219)
    #dbg_value(!DIArgList(i64 poison, i64 poison), !148, !DIExpression(DW_OP_LLVM_arg, 0, DW_OP_LLVM_arg, 1, DW_OP_and, DW_OP_stack_value), !221)
    #dbg_value(!DIArgList(i64 poison, i64 poison), !153, !DIExpression(DW_OP_LLVM_arg, 0, DW_OP_LLVM_arg, 1, DW_OP_and, DW_OP_stack_value), !221)
    #dbg_value(!DIArgList(i64 poison, i64 poison, i64 poison), !87, !DIExpression(DW_OP_LLVM_arg, 0, DW_OP_LLVM_arg, 1, DW_OP_LLVM_arg, 2, DW_OP_and, DW_OP_mul, DW_OP_stack_value), !199)
    #dbg_value(i64 poison, !190, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !191)
    #dbg_value(i64 poison, !190, !DIExpression(DW_OP_LLVM_fragment, 64, 64), !191)
  br i1 %8, label %20, label %9, !dbg !223

9:                                                ; preds = %4
  %10 = extractvalue { i64, i1 } %7, 0, !dbg !198
    #dbg_value(i64 %10, !167, !DIExpression(), !224)
  %11 = icmp eq i64 %10, 0, !dbg !226
  %12 = tail call range(i64 0, 65) i64 @llvm.ctlz.i64(i64 %10, i1 true), !dbg !227
  %13 = trunc nuw nsw i64 %12 to i32, !dbg !227
  %14 = sub nuw nsw i32 64, %13, !dbg !227
  %15 = select i1 %11, i32 0, i32 %14, !dbg !227
    #dbg_value(i32 %15, !130, !DIExpression(), !228)
  %16 = icmp samesign ult i32 %15, 64, !dbg !230
  %17 = zext nneg i32 %15 to i64, !dbg !231
  %18 = shl nsw i64 -1, %17, !dbg !231
  %19 = select i1 %16, i64 %18, i64 0, !dbg !232
  br label %20, !dbg !232

20:                                               ; preds = %4, %9
  %21 = phi i64 [ %19, %9 ], [ 0, %4 ], !dbg !232
  %22 = tail call range(i64 0, 65) i64 @llvm.cttz.i64(i64 %6, i1 false), !dbg !233
    #dbg_value(i64 %22, !84, !DIExpression(DW_OP_LLVM_convert, 64, DW_ATE_unsigned, DW_OP_LLVM_convert, 32, DW_ATE_unsigned, DW_OP_stack_value), !199)
  %23 = trunc nuw nsw i64 %22 to i32, !dbg !233
    #dbg_value(i32 %23, !84, !DIExpression(), !199)
  %24 = tail call range(i64 0, 65) i64 @llvm.cttz.i64(i64 %5, i1 false), !dbg !234
    #dbg_value(i64 %24, !83, !DIExpression(DW_OP_LLVM_convert, 64, DW_ATE_unsigned, DW_OP_LLVM_convert, 32, DW_ATE_unsigned, DW_OP_stack_value), !199)
  %25 = trunc nuw nsw i64 %24 to i32, !dbg !234
    #dbg_value(i32 %25, !83, !DIExpression(), !199)
  %26 = add nuw nsw i32 %23, %25, !dbg !235
  %27 = or i64 %1, %0, !dbg !236
    #dbg_value(i64 %27, !91, !DIExpression(DW_OP_constu, 18446744073709551615, DW_OP_xor, DW_OP_stack_value), !201)
  %28 = xor i64 %27, -1, !dbg !236
    #dbg_value(i64 %28, !91, !DIExpression(), !201)
  %29 = tail call range(i64 0, 65) i64 @llvm.cttz.i64(i64 %28, i1 false), !dbg !237
    #dbg_value(i64 %29, !80, !DIExpression(DW_OP_LLVM_convert, 64, DW_ATE_unsigned, DW_OP_LLVM_convert, 32, DW_ATE_unsigned, DW_OP_stack_value), !199)
    #dbg_value(!DIArgList(i64 %29, i32 %25), !121, !DIExpression(DW_OP_LLVM_arg, 0, DW_OP_LLVM_convert, 64, DW_ATE_unsigned, DW_OP_LLVM_convert, 32, DW_ATE_unsigned, DW_OP_LLVM_arg, 1, DW_OP_minus, DW_OP_stack_value), !213)
    #dbg_value(i64 %29, !130, !DIExpression(DW_OP_LLVM_convert, 64, DW_ATE_unsigned, DW_OP_LLVM_convert, 32, DW_ATE_unsigned, DW_OP_stack_value), !217)
  %30 = trunc nuw nsw i64 %29 to i32, !dbg !237
    #dbg_value(i32 %30, !80, !DIExpression(), !199)
    #dbg_value(!DIArgList(i32 %30, i32 %25), !121, !DIExpression(DW_OP_LLVM_arg, 0, DW_OP_LLVM_arg, 1, DW_OP_minus, DW_OP_stack_value), !213)
    #dbg_value(i32 %30, !130, !DIExpression(), !217)
  %31 = sub nsw i32 %30, %25, !dbg !235
    #dbg_value(i32 %31, !121, !DIExpression(), !213)
  %32 = or i64 %3, %2, !dbg !238
    #dbg_value(i64 %32, !91, !DIExpression(DW_OP_constu, 18446744073709551615, DW_OP_xor, DW_OP_stack_value), !203)
  %33 = xor i64 %32, -1, !dbg !238
    #dbg_value(i64 %33, !91, !DIExpression(), !203)
  %34 = tail call range(i64 0, 65) i64 @llvm.cttz.i64(i64 %33, i1 false), !dbg !239
    #dbg_value(i64 %34, !82, !DIExpression(DW_OP_LLVM_convert, 64, DW_ATE_unsigned, DW_OP_LLVM_convert, 32, DW_ATE_unsigned, DW_OP_stack_value), !199)
    #dbg_value(!DIArgList(i64 %34, i32 %23), !126, !DIExpression(DW_OP_LLVM_arg, 0, DW_OP_LLVM_convert, 64, DW_ATE_unsigned, DW_OP_LLVM_convert, 32, DW_ATE_unsigned, DW_OP_LLVM_arg, 1, DW_OP_minus, DW_OP_stack_value), !213)
    #dbg_value(i64 %34, !130, !DIExpression(DW_OP_LLVM_convert, 64, DW_ATE_unsigned, DW_OP_LLVM_convert, 32, DW_ATE_unsigned, DW_OP_stack_value), !219)
  %35 = trunc nuw nsw i64 %34 to i32, !dbg !239
    #dbg_value(i32 %35, !82, !DIExpression(), !199)
    #dbg_value(!DIArgList(i32 %35, i32 %23), !126, !DIExpression(DW_OP_LLVM_arg, 0, DW_OP_LLVM_arg, 1, DW_OP_minus, DW_OP_stack_value), !213)
    #dbg_value(i32 %35, !130, !DIExpression(), !219)
  %36 = sub nsw i32 %35, %23, !dbg !235
    #dbg_value(i32 %36, !126, !DIExpression(), !213)
  %37 = tail call range(i32 -64, 65) i32 @llvm.umin.i32(i32 range(i32 -64, 65) %31, i32 range(i32 -64, 65) %36), !dbg !240
    #dbg_value(!DIArgList(i32 %26, i32 %37), !130, !DIExpression(DW_OP_LLVM_arg, 0, DW_OP_LLVM_arg, 1, DW_OP_plus, DW_OP_stack_value), !215)
  %38 = add nsw i32 %26, %37, !dbg !235
    #dbg_value(i32 %38, !130, !DIExpression(), !215)
  %39 = icmp ult i32 %38, 64, !dbg !241
  %40 = zext nneg i32 %38 to i64, !dbg !242
  %41 = shl nsw i64 -1, %40, !dbg !242
  %42 = xor i64 %41, -1, !dbg !242
  %43 = select i1 %39, i64 %42, i64 -1, !dbg !242
    #dbg_value(i64 %43, !85, !DIExpression(), !199)
  %44 = icmp samesign ult i64 %34, 64, !dbg !243
  %45 = shl nsw i64 -1, %34, !dbg !244
  %46 = xor i64 %45, -1, !dbg !244
  %47 = select i1 %44, i64 %46, i64 -1, !dbg !244
    #dbg_value(!DIArgList(i64 %47, i64 %3), !153, !DIExpression(DW_OP_LLVM_arg, 0, DW_OP_LLVM_arg, 1, DW_OP_and, DW_OP_stack_value), !221)
  %48 = and i64 %47, %3, !dbg !245
    #dbg_value(i64 %48, !153, !DIExpression(), !221)
  %49 = icmp samesign ult i64 %29, 64, !dbg !246
  %50 = shl nsw i64 -1, %29, !dbg !247
  %51 = xor i64 %50, -1, !dbg !247
  %52 = select i1 %49, i64 %51, i64 -1, !dbg !247
    #dbg_value(!DIArgList(i64 %48, i64 %52, i64 %1), !87, !DIExpression(DW_OP_LLVM_arg, 0, DW_OP_LLVM_arg, 1, DW_OP_LLVM_arg, 2, DW_OP_and, DW_OP_mul, DW_OP_stack_value), !199)
    #dbg_value(!DIArgList(i64 %52, i64 %1), !148, !DIExpression(DW_OP_LLVM_arg, 0, DW_OP_LLVM_arg, 1, DW_OP_and, DW_OP_stack_value), !221)
  %53 = and i64 %52, %1, !dbg !245
    #dbg_value(!DIArgList(i64 %48, i64 %53), !87, !DIExpression(DW_OP_LLVM_arg, 0, DW_OP_LLVM_arg, 1, DW_OP_mul, DW_OP_stack_value), !199)
    #dbg_value(i64 %53, !148, !DIExpression(), !221)
  %54 = mul i64 %48, %53, !dbg !248
    #dbg_value(i64 %54, !87, !DIExpression(), !199)
  %55 = and i64 %43, %54, !dbg !249
  %56 = xor i64 %54, -1, !dbg !250
  %57 = and i64 %43, %56, !dbg !249
    #dbg_value(i64 %55, !190, !DIExpression(DW_OP_LLVM_fragment, 64, 64), !191)
    #dbg_value(i64 %57, !190, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !191)
  %58 = or i64 %21, %57, !dbg !251
    #dbg_value(i64 %58, !190, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !191)
  %59 = insertvalue { i64, i64 } poison, i64 %58, 0, !dbg !252
  %60 = insertvalue { i64, i64 } %59, i64 %55, 1, !dbg !252
  ret { i64, i64 } %60, !dbg !253
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(none)
define dso_local { i64, i64 } @signed_remainder(i64 %0, i64 %1, i64 %2, i64 %3) local_unnamed_addr #0 !dbg !254 {
    #dbg_value(i64 %0, !256, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !260)
    #dbg_value(i64 %1, !256, !DIExpression(DW_OP_LLVM_fragment, 64, 64), !260)
    #dbg_value(i64 %2, !257, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !260)
    #dbg_value(i64 %3, !257, !DIExpression(DW_OP_LLVM_fragment, 64, 64), !260)
    #dbg_value(i64 %2, !103, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !261)
    #dbg_value(i64 %3, !103, !DIExpression(DW_OP_LLVM_fragment, 64, 64), !261)
  %5 = xor i64 %2, -1, !dbg !263
    #dbg_value(i64 %5, !91, !DIExpression(), !264)
  %6 = tail call range(i64 0, 65) i64 @llvm.cttz.i64(i64 %5, i1 false), !dbg !266
    #dbg_value(i64 %6, !130, !DIExpression(DW_OP_LLVM_convert, 64, DW_ATE_unsigned, DW_OP_LLVM_convert, 32, DW_ATE_unsigned, DW_OP_stack_value), !267)
  %7 = icmp samesign ult i64 %6, 64, !dbg !269
  %8 = shl nsw i64 -1, %6, !dbg !270
  %9 = xor i64 %8, -1, !dbg !270
  %10 = select i1 %7, i64 %9, i64 -1, !dbg !270
    #dbg_value(i64 %10, !258, !DIExpression(), !260)
  %11 = and i64 %10, %0, !dbg !271
    #dbg_value(i64 %11, !259, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !260)
  %12 = and i64 %10, %1, !dbg !271
    #dbg_value(i64 %12, !259, !DIExpression(DW_OP_LLVM_fragment, 64, 64), !260)
  %13 = icmp slt i64 %0, 0, !dbg !272
  br i1 %13, label %14, label %22, !dbg !274

14:                                               ; preds = %4
    #dbg_value(i64 %0, !103, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !275)
    #dbg_value(i64 %1, !103, !DIExpression(DW_OP_LLVM_fragment, 64, 64), !275)
  %15 = xor i64 %0, -1, !dbg !278
    #dbg_value(i64 %15, !167, !DIExpression(), !279)
  %16 = icmp eq i64 %0, -1, !dbg !281
  %17 = tail call range(i64 0, 65) i64 @llvm.ctlz.i64(i64 %15, i1 true), !dbg !282
  %18 = sub nuw nsw i64 64, %17, !dbg !282
    #dbg_value(!DIArgList(i32 poison, i32 poison), !283, !DIExpression(DW_OP_LLVM_arg, 0, DW_OP_LLVM_arg, 1, DW_OP_minus, DW_OP_stack_value), !286)
    #dbg_value(i32 poison, !130, !DIExpression(), !288)
  %19 = shl nsw i64 -1, %18, !dbg !290
  %20 = select i1 %16, i64 -1, i64 %19, !dbg !282
  %21 = or i64 %11, %20, !dbg !291
    #dbg_value(i64 %21, !259, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !260)
  br label %34, !dbg !292

22:                                               ; preds = %4
  %23 = icmp slt i64 %1, 0, !dbg !293
  %24 = icmp ne i64 %12, 0, !dbg !295
  %25 = select i1 %23, i1 %24, i1 false, !dbg !296
  br i1 %25, label %26, label %34, !dbg !296

26:                                               ; preds = %22
  %27 = xor i64 %1, -1, !dbg !297
    #dbg_value(i64 %27, !167, !DIExpression(), !299)
  %28 = icmp eq i64 %1, -1, !dbg !301
  %29 = tail call range(i64 0, 65) i64 @llvm.ctlz.i64(i64 %27, i1 true), !dbg !302
  %30 = sub nuw nsw i64 64, %29, !dbg !302
    #dbg_value(!DIArgList(i32 poison, i32 poison), !283, !DIExpression(DW_OP_LLVM_arg, 0, DW_OP_LLVM_arg, 1, DW_OP_minus, DW_OP_stack_value), !303)
    #dbg_value(i32 poison, !130, !DIExpression(), !305)
  %31 = shl nsw i64 -1, %30, !dbg !307
  %32 = select i1 %28, i64 -1, i64 %31, !dbg !302
  %33 = or i64 %12, %32, !dbg !308
    #dbg_value(i64 %33, !259, !DIExpression(DW_OP_LLVM_fragment, 64, 64), !260)
  br label %34, !dbg !309

34:                                               ; preds = %22, %26, %14
  %35 = phi i64 [ %21, %14 ], [ %11, %26 ], [ %11, %22 ], !dbg !260
  %36 = phi i64 [ %12, %14 ], [ %33, %26 ], [ %12, %22 ], !dbg !260
    #dbg_value(i64 %36, !259, !DIExpression(DW_OP_LLVM_fragment, 64, 64), !260)
    #dbg_value(i64 %35, !259, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !260)
  %37 = insertvalue { i64, i64 } poison, i64 %35, 0, !dbg !310
  %38 = insertvalue { i64, i64 } %37, i64 %36, 1, !dbg !310
  ret { i64, i64 } %38, !dbg !311
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(none)
define dso_local { i64, i64 } @product_that_wraps(i64 %0, i64 %1, i64 %2, i64 %3) local_unnamed_addr #0 !dbg !312 {
    #dbg_value(i64 %0, !314, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !317)
    #dbg_value(i64 %1, !314, !DIExpression(DW_OP_LLVM_fragment, 64, 64), !317)
    #dbg_value(i64 %2, !315, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !317)
    #dbg_value(i64 %3, !315, !DIExpression(DW_OP_LLVM_fragment, 64, 64), !317)
    #dbg_value(i64 %0, !76, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !318)
    #dbg_value(i64 %1, !76, !DIExpression(DW_OP_LLVM_fragment, 64, 64), !318)
    #dbg_value(i64 %2, !79, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !318)
    #dbg_value(i64 %3, !79, !DIExpression(DW_OP_LLVM_fragment, 64, 64), !318)
  %5 = or i64 %1, %0, !dbg !320
  %6 = xor i64 %5, -1, !dbg !320
    #dbg_value(i64 %6, !91, !DIExpression(), !321)
  %7 = tail call range(i64 0, 65) i64 @llvm.cttz.i64(i64 %6, i1 false), !dbg !323
  %8 = trunc nuw nsw i64 %7 to i32, !dbg !323
    #dbg_value(i32 %8, !80, !DIExpression(), !318)
  %9 = or i64 %3, %2, !dbg !324
  %10 = xor i64 %9, -1, !dbg !324
    #dbg_value(i64 %10, !91, !DIExpression(), !325)
  %11 = tail call range(i64 0, 65) i64 @llvm.cttz.i64(i64 %10, i1 false), !dbg !327
  %12 = trunc nuw nsw i64 %11 to i32, !dbg !327
    #dbg_value(i32 %12, !82, !DIExpression(), !318)
    #dbg_value(i64 %0, !103, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !328)
    #dbg_value(i64 %1, !103, !DIExpression(DW_OP_LLVM_fragment, 64, 64), !328)
  %13 = xor i64 %0, -1, !dbg !330
    #dbg_value(i64 %13, !91, !DIExpression(), !331)
  %14 = tail call range(i64 0, 65) i64 @llvm.cttz.i64(i64 %13, i1 false), !dbg !333
  %15 = trunc nuw nsw i64 %14 to i32, !dbg !333
    #dbg_value(i32 %15, !83, !DIExpression(), !318)
    #dbg_value(i64 %2, !103, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !334)
    #dbg_value(i64 %3, !103, !DIExpression(DW_OP_LLVM_fragment, 64, 64), !334)
  %16 = xor i64 %2, -1, !dbg !336
    #dbg_value(i64 %16, !91, !DIExpression(), !337)
  %17 = tail call range(i64 0, 65) i64 @llvm.cttz.i64(i64 %16, i1 false), !dbg !339
  %18 = trunc nuw nsw i64 %17 to i32, !dbg !339
    #dbg_value(i32 %18, !84, !DIExpression(), !318)
  %19 = add nuw nsw i32 %18, %15, !dbg !340
  %20 = sub nsw i32 %8, %15, !dbg !340
  %21 = sub nsw i32 %12, %18, !dbg !340
    #dbg_value(i32 %20, !121, !DIExpression(), !341)
    #dbg_value(i32 %21, !126, !DIExpression(), !341)
  %22 = tail call range(i32 -64, 65) i32 @llvm.umin.i32(i32 range(i32 -64, 65) %20, i32 range(i32 -64, 65) %21), !dbg !343
  %23 = add nsw i32 %19, %22, !dbg !340
    #dbg_value(i32 %23, !130, !DIExpression(), !344)
  %24 = icmp ult i32 %23, 64, !dbg !346
  %25 = zext nneg i32 %23 to i64, !dbg !347
  %26 = shl nsw i64 -1, %25, !dbg !347
  %27 = xor i64 %26, -1, !dbg !347
  %28 = select i1 %24, i64 %27, i64 -1, !dbg !347
    #dbg_value(i64 %28, !85, !DIExpression(), !318)
    #dbg_value(i32 %8, !130, !DIExpression(), !348)
  %29 = icmp samesign ult i64 %7, 64, !dbg !350
  %30 = shl nsw i64 -1, %7, !dbg !351
  %31 = xor i64 %30, -1, !dbg !351
  %32 = select i1 %29, i64 %31, i64 -1, !dbg !351
  %33 = and i64 %32, %1, !dbg !352
    #dbg_value(i32 %12, !130, !DIExpression(), !353)
  %34 = icmp samesign ult i64 %11, 64, !dbg !355
  %35 = shl nsw i64 -1, %11, !dbg !356
  %36 = xor i64 %35, -1, !dbg !356
  %37 = select i1 %34, i64 %36, i64 -1, !dbg !356
  %38 = and i64 %37, %3, !dbg !352
    #dbg_value(i64 %33, !148, !DIExpression(), !357)
    #dbg_value(i64 %38, !153, !DIExpression(), !357)
  %39 = mul i64 %38, %33, !dbg !359
    #dbg_value(i64 %39, !87, !DIExpression(), !318)
  %40 = xor i64 %39, -1, !dbg !360
  %41 = and i64 %28, %40, !dbg !361
  %42 = and i64 %28, %39, !dbg !361
    #dbg_value(i64 %41, !316, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !317)
    #dbg_value(i64 %42, !316, !DIExpression(DW_OP_LLVM_fragment, 64, 64), !317)
    #dbg_value(i64 %0, !103, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !362)
    #dbg_value(i64 %1, !103, !DIExpression(DW_OP_LLVM_fragment, 64, 64), !362)
    #dbg_value(i64 %2, !103, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !364)
    #dbg_value(i64 %3, !103, !DIExpression(DW_OP_LLVM_fragment, 64, 64), !364)
    #dbg_value(i64 %13, !148, !DIExpression(), !366)
    #dbg_value(i64 %16, !153, !DIExpression(), !366)
  %43 = mul i64 %16, %13, !dbg !368
    #dbg_value(i64 %43, !167, !DIExpression(), !369)
  %44 = icmp eq i64 %43, 0, !dbg !371
  %45 = tail call range(i64 0, 65) i64 @llvm.ctlz.i64(i64 %43, i1 true), !dbg !372
  %46 = trunc nuw nsw i64 %45 to i32, !dbg !372
  %47 = sub nuw nsw i32 64, %46, !dbg !372
  %48 = select i1 %44, i32 0, i32 %47, !dbg !372
    #dbg_value(i32 %48, !130, !DIExpression(), !373)
  %49 = icmp samesign ult i32 %48, 64, !dbg !375
  %50 = zext nneg i32 %48 to i64, !dbg !376
  %51 = shl nsw i64 -1, %50, !dbg !376
  %52 = xor i64 %51, -1, !dbg !376
  %53 = select i1 %49, i64 %52, i64 -1, !dbg !376
  %54 = or i64 %42, %53, !dbg !377
  %55 = xor i64 %54, -1, !dbg !377
  %56 = or i64 %41, %55, !dbg !378
    #dbg_value(i64 %56, !316, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !317)
  %57 = insertvalue { i64, i64 } poison, i64 %56, 0, !dbg !379
  %58 = insertvalue { i64, i64 } %57, i64 %42, 1, !dbg !379
  ret { i64, i64 } %58, !dbg !380
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i64 @llvm.ctlz.i64(i64, i1 immarg) #2

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i64 @llvm.cttz.i64(i64, i1 immarg) #2

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.umin.i32(i32, i32) #3

attributes #0 = { mustprogress nofree norecurse nosync nounwind willreturn memory(none) "min-legal-vector-width"="0" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #2 = { mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #3 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!14, !15, !16, !17, !18, !19}
!llvm.errno.tbaa = !{!20}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, retainedTypes: !2, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "zeros.c", directory: ".", checksumkind: CSK_MD5, checksum: "2778d966bd099897b80f92ef5f534e81")
!2 = !{!3, !5, !8, !11, !13}
!3 = !DIDerivedType(tag: DW_TAG_typedef, name: "word", file: !4, line: 14, baseType: !5)
!4 = !DIFile(filename: "./word.h", directory: ".", checksumkind: CSK_MD5, checksum: "af1c66ca33efbfdac2ef2fa6daf3fff7")
!5 = !DIDerivedType(tag: DW_TAG_typedef, name: "uint64_t", file: !6, line: 102, baseType: !7)
!6 = !DIFile(filename: "/usr/lib/llvm-22/lib/clang/22/include/stdint.h", directory: "", checksumkind: CSK_MD5, checksum: "a47a6a6c7fcbc62776237de6abac9549")
!7 = !DIBasicType(name: "unsigned long", size: 64, encoding: DW_ATE_unsigned)
!8 = !DIDerivedType(tag: DW_TAG_typedef, name: "signed_word", file: !4, line: 15, baseType: !9)
!9 = !DIDerivedType(tag: DW_TAG_typedef, name: "int64_t", file: !6, line: 100, baseType: !10)
!10 = !DIBasicType(name: "long", size: 64, encoding: DW_ATE_signed)
!11 = !DIDerivedType(tag: DW_TAG_typedef, name: "double_word", file: !1, line: 15, baseType: !12)
!12 = !DIBasicType(name: "unsigned _BitInt(128)", size: 128, dataSize: 128, encoding: DW_ATE_unsigned)
!13 = !DIBasicType(name: "unsigned int", size: 32, encoding: DW_ATE_unsigned)
!14 = !{i32 7, !"Dwarf Version", i32 5}
!15 = !{i32 2, !"Debug Info Version", i32 3}
!16 = !{i32 1, !"wchar_size", i32 4}
!17 = !{i32 8, !"PIC Level", i32 2}
!18 = !{i32 7, !"PIE Level", i32 2}
!19 = !{i32 7, !"debug-info-assignment-tracking", i1 true}
!20 = !{!21, !21, i64 0}
!21 = !{!"int", !22, i64 0}
!22 = !{!"omnipotent char", !23, i64 0}
!23 = !{!"Simple C/C++ TBAA"}
!24 = distinct !DISubprogram(name: "exclusive", scope: !1, file: !1, line: 23, type: !25, scopeLine: 23, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, retainedNodes: !32, keyInstructions: true)
!25 = !DISubroutineType(types: !26)
!26 = !{!27, !27, !27}
!27 = !DIDerivedType(tag: DW_TAG_typedef, name: "known", file: !1, line: 8, baseType: !28)
!28 = distinct !DICompositeType(tag: DW_TAG_structure_type, file: !1, line: 5, size: 128, elements: !29)
!29 = !{!30, !31}
!30 = !DIDerivedType(tag: DW_TAG_member, name: "zero", scope: !28, file: !1, line: 6, baseType: !3, size: 64)
!31 = !DIDerivedType(tag: DW_TAG_member, name: "one", scope: !28, file: !1, line: 7, baseType: !3, size: 64, offset: 64)
!32 = !{!33, !34}
!33 = !DILocalVariable(name: "a", arg: 1, scope: !24, file: !1, line: 23, type: !27)
!34 = !DILocalVariable(name: "b", arg: 2, scope: !24, file: !1, line: 23, type: !27)
!35 = !DILocation(line: 0, scope: !24)
!36 = !DILocation(line: 24, scope: !24)
!37 = !DILocation(line: 24, scope: !24, atomGroup: 1, atomRank: 2)
!38 = !DILocation(line: 24, scope: !24, atomGroup: 1, atomRank: 1)
!39 = distinct !DISubprogram(name: "swapped", scope: !1, file: !1, line: 27, type: !40, scopeLine: 27, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, retainedNodes: !42, keyInstructions: true)
!40 = !DISubroutineType(types: !41)
!41 = !{!27, !27}
!42 = !{!43}
!43 = !DILocalVariable(name: "a", arg: 1, scope: !39, file: !1, line: 27, type: !27)
!44 = !DILocation(line: 0, scope: !39)
!45 = !DILocation(line: 28, scope: !39)
!46 = !DILocation(line: 28, scope: !39, atomGroup: 1, atomRank: 2)
!47 = !DILocation(line: 28, scope: !39, atomGroup: 1, atomRank: 1)
!48 = distinct !DISubprogram(name: "widened", scope: !1, file: !1, line: 31, type: !49, scopeLine: 31, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, retainedNodes: !56, keyInstructions: true)
!49 = !DISubroutineType(types: !50)
!50 = !{!51, !27}
!51 = !DIDerivedType(tag: DW_TAG_typedef, name: "wide_known", file: !1, line: 13, baseType: !52)
!52 = distinct !DICompositeType(tag: DW_TAG_structure_type, file: !1, line: 10, size: 128, elements: !53)
!53 = !{!54, !55}
!54 = !DIDerivedType(tag: DW_TAG_member, name: "zero", scope: !52, file: !1, line: 11, baseType: !5, size: 64)
!55 = !DIDerivedType(tag: DW_TAG_member, name: "one", scope: !52, file: !1, line: 12, baseType: !5, size: 64, offset: 64)
!56 = !{!57}
!57 = !DILocalVariable(name: "a", arg: 1, scope: !48, file: !1, line: 31, type: !27)
!58 = !DILocation(line: 0, scope: !48)
!59 = !DILocation(line: 31, scope: !48, atomGroup: 1, atomRank: 2)
!60 = !DILocation(line: 31, scope: !48, atomGroup: 1, atomRank: 1)
!61 = distinct !DISubprogram(name: "narrowed", scope: !1, file: !1, line: 33, type: !62, scopeLine: 33, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, retainedNodes: !64, keyInstructions: true)
!62 = !DISubroutineType(types: !63)
!63 = !{!27, !51}
!64 = !{!65}
!65 = !DILocalVariable(name: "a", arg: 1, scope: !61, file: !1, line: 33, type: !51)
!66 = !DILocation(line: 0, scope: !61)
!67 = !DILocation(line: 33, scope: !61, atomGroup: 1, atomRank: 2)
!68 = !DILocation(line: 33, scope: !61, atomGroup: 1, atomRank: 1)
!69 = distinct !DISubprogram(name: "product", scope: !1, file: !1, line: 46, type: !25, scopeLine: 46, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, retainedNodes: !70, keyInstructions: true)
!70 = !{!71, !72, !73, !74}
!71 = !DILocalVariable(name: "a", arg: 1, scope: !69, file: !1, line: 46, type: !27)
!72 = !DILocalVariable(name: "b", arg: 2, scope: !69, file: !1, line: 46, type: !27)
!73 = !DILocalVariable(name: "result", scope: !69, file: !1, line: 47, type: !27)
!74 = !DILocalVariable(name: "most", scope: !69, file: !1, line: 48, type: !3)
!75 = !DILocation(line: 0, scope: !69)
!76 = !DILocalVariable(name: "a", arg: 1, scope: !77, file: !1, line: 36, type: !27)
!77 = distinct !DISubprogram(name: "low_product", scope: !1, file: !1, line: 36, type: !25, scopeLine: 36, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !0, retainedNodes: !78, keyInstructions: true)
!78 = !{!76, !79, !80, !82, !83, !84, !85, !87}
!79 = !DILocalVariable(name: "b", arg: 2, scope: !77, file: !1, line: 36, type: !27)
!80 = !DILocalVariable(name: "a_known", scope: !77, file: !1, line: 37, type: !81)
!81 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !13)
!82 = !DILocalVariable(name: "b_known", scope: !77, file: !1, line: 38, type: !81)
!83 = !DILocalVariable(name: "a_zeros", scope: !77, file: !1, line: 39, type: !81)
!84 = !DILocalVariable(name: "b_zeros", scope: !77, file: !1, line: 40, type: !81)
!85 = !DILocalVariable(name: "exact", scope: !77, file: !1, line: 41, type: !86)
!86 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !3)
!87 = !DILocalVariable(name: "bottom", scope: !77, file: !1, line: 42, type: !86)
!88 = !DILocation(line: 0, scope: !77, inlinedAt: !89)
!89 = distinct !DILocation(line: 47, scope: !69)
!90 = !DILocation(line: 37, scope: !77, inlinedAt: !89)
!91 = !DILocalVariable(name: "x", arg: 1, scope: !92, file: !4, line: 19, type: !3)
!92 = distinct !DISubprogram(name: "trailing_zeros", scope: !4, file: !4, line: 19, type: !93, scopeLine: 19, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !0, retainedNodes: !95, keyInstructions: true)
!93 = !DISubroutineType(types: !94)
!94 = !{!13, !3}
!95 = !{!91}
!96 = !DILocation(line: 0, scope: !92, inlinedAt: !97)
!97 = distinct !DILocation(line: 37, scope: !77, inlinedAt: !89)
!98 = !DILocation(line: 19, scope: !92, inlinedAt: !97, atomGroup: 2, atomRank: 1)
!99 = !DILocation(line: 38, scope: !77, inlinedAt: !89)
!100 = !DILocation(line: 0, scope: !92, inlinedAt: !101)
!101 = distinct !DILocation(line: 38, scope: !77, inlinedAt: !89)
!102 = !DILocation(line: 19, scope: !92, inlinedAt: !101, atomGroup: 2, atomRank: 1)
!103 = !DILocalVariable(name: "a", arg: 1, scope: !104, file: !1, line: 17, type: !27)
!104 = distinct !DISubprogram(name: "greatest", scope: !1, file: !1, line: 17, type: !105, scopeLine: 17, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !0, retainedNodes: !107, keyInstructions: true)
!105 = !DISubroutineType(types: !106)
!106 = !{!3, !27}
!107 = !{!103}
!108 = !DILocation(line: 0, scope: !104, inlinedAt: !109)
!109 = distinct !DILocation(line: 39, scope: !77, inlinedAt: !89)
!110 = !DILocation(line: 17, scope: !104, inlinedAt: !109, atomGroup: 1, atomRank: 2)
!111 = !DILocation(line: 0, scope: !92, inlinedAt: !112)
!112 = distinct !DILocation(line: 39, scope: !77, inlinedAt: !89)
!113 = !DILocation(line: 19, scope: !92, inlinedAt: !112, atomGroup: 2, atomRank: 1)
!114 = !DILocation(line: 0, scope: !104, inlinedAt: !115)
!115 = distinct !DILocation(line: 40, scope: !77, inlinedAt: !89)
!116 = !DILocation(line: 17, scope: !104, inlinedAt: !115, atomGroup: 1, atomRank: 2)
!117 = !DILocation(line: 0, scope: !92, inlinedAt: !118)
!118 = distinct !DILocation(line: 40, scope: !77, inlinedAt: !89)
!119 = !DILocation(line: 19, scope: !92, inlinedAt: !118, atomGroup: 2, atomRank: 1)
!120 = !DILocation(line: 41, scope: !77, inlinedAt: !89)
!121 = !DILocalVariable(name: "x", arg: 1, scope: !122, file: !1, line: 19, type: !13)
!122 = distinct !DISubprogram(name: "least_of", scope: !1, file: !1, line: 19, type: !123, scopeLine: 19, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !0, retainedNodes: !125, keyInstructions: true)
!123 = !DISubroutineType(types: !124)
!124 = !{!13, !13, !13}
!125 = !{!121, !126}
!126 = !DILocalVariable(name: "y", arg: 2, scope: !122, file: !1, line: 19, type: !13)
!127 = !DILocation(line: 0, scope: !122, inlinedAt: !128)
!128 = distinct !DILocation(line: 41, scope: !77, inlinedAt: !89)
!129 = !DILocation(line: 19, scope: !122, inlinedAt: !128, atomGroup: 2, atomRank: 1)
!130 = !DILocalVariable(name: "count", arg: 1, scope: !131, file: !4, line: 24, type: !13)
!131 = distinct !DISubprogram(name: "low_mask", scope: !4, file: !4, line: 24, type: !132, scopeLine: 24, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !0, retainedNodes: !134, keyInstructions: true)
!132 = !DISubroutineType(types: !133)
!133 = !{!3, !13}
!134 = !{!130}
!135 = !DILocation(line: 0, scope: !131, inlinedAt: !136)
!136 = distinct !DILocation(line: 41, scope: !77, inlinedAt: !89)
!137 = !DILocation(line: 24, scope: !131, inlinedAt: !136, atomGroup: 2, atomRank: 2)
!138 = !DILocation(line: 24, scope: !131, inlinedAt: !136, atomGroup: 2, atomRank: 1)
!139 = !DILocation(line: 0, scope: !131, inlinedAt: !140)
!140 = distinct !DILocation(line: 42, scope: !77, inlinedAt: !89)
!141 = !DILocation(line: 24, scope: !131, inlinedAt: !140, atomGroup: 2, atomRank: 2)
!142 = !DILocation(line: 24, scope: !131, inlinedAt: !140, atomGroup: 2, atomRank: 1)
!143 = !DILocation(line: 42, scope: !77, inlinedAt: !89)
!144 = !DILocation(line: 0, scope: !131, inlinedAt: !145)
!145 = distinct !DILocation(line: 42, scope: !77, inlinedAt: !89)
!146 = !DILocation(line: 24, scope: !131, inlinedAt: !145, atomGroup: 2, atomRank: 2)
!147 = !DILocation(line: 24, scope: !131, inlinedAt: !145, atomGroup: 2, atomRank: 1)
!148 = !DILocalVariable(name: "x", arg: 1, scope: !149, file: !4, line: 27, type: !3)
!149 = distinct !DISubprogram(name: "times", scope: !4, file: !4, line: 27, type: !150, scopeLine: 27, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !0, retainedNodes: !152, keyInstructions: true)
!150 = !DISubroutineType(types: !151)
!151 = !{!3, !3, !3}
!152 = !{!148, !153}
!153 = !DILocalVariable(name: "y", arg: 2, scope: !149, file: !4, line: 27, type: !3)
!154 = !DILocation(line: 0, scope: !149, inlinedAt: !155)
!155 = distinct !DILocation(line: 42, scope: !77, inlinedAt: !89)
!156 = !DILocation(line: 27, scope: !149, inlinedAt: !155, atomGroup: 1, atomRank: 2)
!157 = !DILocation(line: 43, scope: !77, inlinedAt: !89)
!158 = !DILocation(line: 43, scope: !77, inlinedAt: !89, atomGroup: 7, atomRank: 2)
!159 = !DILocation(line: 0, scope: !104, inlinedAt: !160)
!160 = distinct !DILocation(line: 49, scope: !161)
!161 = distinct !DILexicalBlock(scope: !69, file: !1, line: 49)
!162 = !DILocation(line: 0, scope: !104, inlinedAt: !163)
!163 = distinct !DILocation(line: 49, scope: !161)
!164 = !DILocation(line: 49, scope: !161)
!165 = !DILocation(line: 49, scope: !161, atomGroup: 3, atomRank: 2)
!166 = !DILocation(line: 49, scope: !161, atomGroup: 3, atomRank: 1)
!167 = !DILocalVariable(name: "x", arg: 1, scope: !168, file: !4, line: 22, type: !3)
!168 = distinct !DISubprogram(name: "length", scope: !4, file: !4, line: 22, type: !93, scopeLine: 22, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !0, retainedNodes: !169, keyInstructions: true)
!169 = !{!167}
!170 = !DILocation(line: 0, scope: !168, inlinedAt: !171)
!171 = distinct !DILocation(line: 50, scope: !172)
!172 = distinct !DILexicalBlock(scope: !161, file: !1, line: 49)
!173 = !DILocation(line: 22, scope: !168, inlinedAt: !171, atomGroup: 2, atomRank: 2)
!174 = !DILocation(line: 22, scope: !168, inlinedAt: !171, atomGroup: 2, atomRank: 1)
!175 = !DILocation(line: 0, scope: !131, inlinedAt: !176)
!176 = distinct !DILocation(line: 50, scope: !172)
!177 = !DILocation(line: 24, scope: !131, inlinedAt: !176, atomGroup: 2, atomRank: 2)
!178 = !DILocation(line: 24, scope: !131, inlinedAt: !176, atomGroup: 2, atomRank: 1)
!179 = !DILocation(line: 50, scope: !172)
!180 = !DILocation(line: 50, scope: !172, atomGroup: 4, atomRank: 2)
!181 = !DILocation(line: 51, scope: !172)
!182 = !DILocation(line: 53, scope: !69, atomGroup: 6, atomRank: 2)
!183 = !DILocation(line: 53, scope: !69, atomGroup: 6, atomRank: 1)
!184 = distinct !DISubprogram(name: "product_in_128_bits", scope: !1, file: !1, line: 55, type: !25, scopeLine: 55, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, retainedNodes: !185, keyInstructions: true)
!185 = !{!186, !187, !188, !190}
!186 = !DILocalVariable(name: "a", arg: 1, scope: !184, file: !1, line: 55, type: !27)
!187 = !DILocalVariable(name: "b", arg: 2, scope: !184, file: !1, line: 55, type: !27)
!188 = !DILocalVariable(name: "most", scope: !184, file: !1, line: 56, type: !189)
!189 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !11)
!190 = !DILocalVariable(name: "result", scope: !184, file: !1, line: 57, type: !27)
!191 = !DILocation(line: 0, scope: !184)
!192 = !DILocation(line: 0, scope: !104, inlinedAt: !193)
!193 = distinct !DILocation(line: 56, scope: !184)
!194 = !DILocation(line: 17, scope: !104, inlinedAt: !193, atomGroup: 1, atomRank: 2)
!195 = !DILocation(line: 0, scope: !104, inlinedAt: !196)
!196 = distinct !DILocation(line: 56, scope: !184)
!197 = !DILocation(line: 17, scope: !104, inlinedAt: !196, atomGroup: 1, atomRank: 2)
!198 = !DILocation(line: 56, scope: !184, atomGroup: 1, atomRank: 2)
!199 = !DILocation(line: 0, scope: !77, inlinedAt: !200)
!200 = distinct !DILocation(line: 57, scope: !184)
!201 = !DILocation(line: 0, scope: !92, inlinedAt: !202)
!202 = distinct !DILocation(line: 37, scope: !77, inlinedAt: !200)
!203 = !DILocation(line: 0, scope: !92, inlinedAt: !204)
!204 = distinct !DILocation(line: 38, scope: !77, inlinedAt: !200)
!205 = !DILocation(line: 0, scope: !104, inlinedAt: !206)
!206 = distinct !DILocation(line: 39, scope: !77, inlinedAt: !200)
!207 = !DILocation(line: 0, scope: !92, inlinedAt: !208)
!208 = distinct !DILocation(line: 39, scope: !77, inlinedAt: !200)
!209 = !DILocation(line: 0, scope: !104, inlinedAt: !210)
!210 = distinct !DILocation(line: 40, scope: !77, inlinedAt: !200)
!211 = !DILocation(line: 0, scope: !92, inlinedAt: !212)
!212 = distinct !DILocation(line: 40, scope: !77, inlinedAt: !200)
!213 = !DILocation(line: 0, scope: !122, inlinedAt: !214)
!214 = distinct !DILocation(line: 41, scope: !77, inlinedAt: !200)
!215 = !DILocation(line: 0, scope: !131, inlinedAt: !216)
!216 = distinct !DILocation(line: 41, scope: !77, inlinedAt: !200)
!217 = !DILocation(line: 0, scope: !131, inlinedAt: !218)
!218 = distinct !DILocation(line: 42, scope: !77, inlinedAt: !200)
!219 = !DILocation(line: 0, scope: !131, inlinedAt: !220)
!220 = distinct !DILocation(line: 42, scope: !77, inlinedAt: !200)
!221 = !DILocation(line: 0, scope: !149, inlinedAt: !222)
!222 = distinct !DILocation(line: 42, scope: !77, inlinedAt: !200)
!223 = !DILocation(line: 58, scope: !184, atomGroup: 4, atomRank: 1)
!224 = !DILocation(line: 0, scope: !168, inlinedAt: !225)
!225 = distinct !DILocation(line: 58, scope: !184)
!226 = !DILocation(line: 22, scope: !168, inlinedAt: !225, atomGroup: 2, atomRank: 2)
!227 = !DILocation(line: 22, scope: !168, inlinedAt: !225, atomGroup: 2, atomRank: 1)
!228 = !DILocation(line: 0, scope: !131, inlinedAt: !229)
!229 = distinct !DILocation(line: 58, scope: !184)
!230 = !DILocation(line: 24, scope: !131, inlinedAt: !229, atomGroup: 2, atomRank: 2)
!231 = !DILocation(line: 24, scope: !131, inlinedAt: !229, atomGroup: 2, atomRank: 1)
!232 = !DILocation(line: 58, scope: !184)
!233 = !DILocation(line: 19, scope: !92, inlinedAt: !212, atomGroup: 2, atomRank: 1)
!234 = !DILocation(line: 19, scope: !92, inlinedAt: !208, atomGroup: 2, atomRank: 1)
!235 = !DILocation(line: 41, scope: !77, inlinedAt: !200)
!236 = !DILocation(line: 37, scope: !77, inlinedAt: !200)
!237 = !DILocation(line: 19, scope: !92, inlinedAt: !202, atomGroup: 2, atomRank: 1)
!238 = !DILocation(line: 38, scope: !77, inlinedAt: !200)
!239 = !DILocation(line: 19, scope: !92, inlinedAt: !204, atomGroup: 2, atomRank: 1)
!240 = !DILocation(line: 19, scope: !122, inlinedAt: !214, atomGroup: 2, atomRank: 1)
!241 = !DILocation(line: 24, scope: !131, inlinedAt: !216, atomGroup: 2, atomRank: 2)
!242 = !DILocation(line: 24, scope: !131, inlinedAt: !216, atomGroup: 2, atomRank: 1)
!243 = !DILocation(line: 24, scope: !131, inlinedAt: !220, atomGroup: 2, atomRank: 2)
!244 = !DILocation(line: 24, scope: !131, inlinedAt: !220, atomGroup: 2, atomRank: 1)
!245 = !DILocation(line: 42, scope: !77, inlinedAt: !200)
!246 = !DILocation(line: 24, scope: !131, inlinedAt: !218, atomGroup: 2, atomRank: 2)
!247 = !DILocation(line: 24, scope: !131, inlinedAt: !218, atomGroup: 2, atomRank: 1)
!248 = !DILocation(line: 27, scope: !149, inlinedAt: !222, atomGroup: 1, atomRank: 2)
!249 = !DILocation(line: 43, scope: !77, inlinedAt: !200, atomGroup: 7, atomRank: 2)
!250 = !DILocation(line: 43, scope: !77, inlinedAt: !200)
!251 = !DILocation(line: 58, scope: !184, atomGroup: 3, atomRank: 2)
!252 = !DILocation(line: 60, scope: !184, atomGroup: 6, atomRank: 2)
!253 = !DILocation(line: 60, scope: !184, atomGroup: 6, atomRank: 1)
!254 = distinct !DISubprogram(name: "signed_remainder", scope: !1, file: !1, line: 63, type: !25, scopeLine: 63, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, retainedNodes: !255, keyInstructions: true)
!255 = !{!256, !257, !258, !259}
!256 = !DILocalVariable(name: "a", arg: 1, scope: !254, file: !1, line: 63, type: !27)
!257 = !DILocalVariable(name: "b", arg: 2, scope: !254, file: !1, line: 63, type: !27)
!258 = !DILocalVariable(name: "kept", scope: !254, file: !1, line: 64, type: !86)
!259 = !DILocalVariable(name: "result", scope: !254, file: !1, line: 65, type: !27)
!260 = !DILocation(line: 0, scope: !254)
!261 = !DILocation(line: 0, scope: !104, inlinedAt: !262)
!262 = distinct !DILocation(line: 64, scope: !254)
!263 = !DILocation(line: 17, scope: !104, inlinedAt: !262, atomGroup: 1, atomRank: 2)
!264 = !DILocation(line: 0, scope: !92, inlinedAt: !265)
!265 = distinct !DILocation(line: 64, scope: !254)
!266 = !DILocation(line: 19, scope: !92, inlinedAt: !265, atomGroup: 2, atomRank: 1)
!267 = !DILocation(line: 0, scope: !131, inlinedAt: !268)
!268 = distinct !DILocation(line: 64, scope: !254)
!269 = !DILocation(line: 24, scope: !131, inlinedAt: !268, atomGroup: 2, atomRank: 2)
!270 = !DILocation(line: 24, scope: !131, inlinedAt: !268, atomGroup: 2, atomRank: 1)
!271 = !DILocation(line: 65, scope: !254, atomGroup: 2, atomRank: 2)
!272 = !DILocation(line: 66, scope: !273, atomGroup: 3, atomRank: 2)
!273 = distinct !DILexicalBlock(scope: !254, file: !1, line: 66)
!274 = !DILocation(line: 66, scope: !273, atomGroup: 3, atomRank: 1)
!275 = !DILocation(line: 0, scope: !104, inlinedAt: !276)
!276 = distinct !DILocation(line: 67, scope: !277)
!277 = distinct !DILexicalBlock(scope: !273, file: !1, line: 66)
!278 = !DILocation(line: 17, scope: !104, inlinedAt: !276, atomGroup: 1, atomRank: 2)
!279 = !DILocation(line: 0, scope: !168, inlinedAt: !280)
!280 = distinct !DILocation(line: 67, scope: !277)
!281 = !DILocation(line: 22, scope: !168, inlinedAt: !280, atomGroup: 2, atomRank: 2)
!282 = !DILocation(line: 22, scope: !168, inlinedAt: !280, atomGroup: 2, atomRank: 1)
!283 = !DILocalVariable(name: "count", arg: 1, scope: !284, file: !1, line: 21, type: !13)
!284 = distinct !DISubprogram(name: "high_mask", scope: !1, file: !1, line: 21, type: !132, scopeLine: 21, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !0, retainedNodes: !285, keyInstructions: true)
!285 = !{!283}
!286 = !DILocation(line: 0, scope: !284, inlinedAt: !287)
!287 = distinct !DILocation(line: 67, scope: !277)
!288 = !DILocation(line: 0, scope: !131, inlinedAt: !289)
!289 = distinct !DILocation(line: 21, scope: !284, inlinedAt: !287)
!290 = !DILocation(line: 24, scope: !131, inlinedAt: !289, atomGroup: 2, atomRank: 1)
!291 = !DILocation(line: 67, scope: !277, atomGroup: 4, atomRank: 2)
!292 = !DILocation(line: 68, scope: !277)
!293 = !DILocation(line: 68, scope: !294, atomGroup: 5, atomRank: 2)
!294 = distinct !DILexicalBlock(scope: !273, file: !1, line: 68)
!295 = !DILocation(line: 68, scope: !294, atomGroup: 10, atomRank: 2)
!296 = !DILocation(line: 68, scope: !294, atomGroup: 5, atomRank: 1)
!297 = !DILocation(line: 69, scope: !298)
!298 = distinct !DILexicalBlock(scope: !294, file: !1, line: 68)
!299 = !DILocation(line: 0, scope: !168, inlinedAt: !300)
!300 = distinct !DILocation(line: 69, scope: !298)
!301 = !DILocation(line: 22, scope: !168, inlinedAt: !300, atomGroup: 2, atomRank: 2)
!302 = !DILocation(line: 22, scope: !168, inlinedAt: !300, atomGroup: 2, atomRank: 1)
!303 = !DILocation(line: 0, scope: !284, inlinedAt: !304)
!304 = distinct !DILocation(line: 69, scope: !298)
!305 = !DILocation(line: 0, scope: !131, inlinedAt: !306)
!306 = distinct !DILocation(line: 21, scope: !284, inlinedAt: !304)
!307 = !DILocation(line: 24, scope: !131, inlinedAt: !306, atomGroup: 2, atomRank: 1)
!308 = !DILocation(line: 69, scope: !298, atomGroup: 7, atomRank: 2)
!309 = !DILocation(line: 70, scope: !298)
!310 = !DILocation(line: 72, scope: !254, atomGroup: 9, atomRank: 2)
!311 = !DILocation(line: 72, scope: !254, atomGroup: 9, atomRank: 1)
!312 = distinct !DISubprogram(name: "product_that_wraps", scope: !1, file: !1, line: 75, type: !25, scopeLine: 75, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, retainedNodes: !313, keyInstructions: true)
!313 = !{!314, !315, !316}
!314 = !DILocalVariable(name: "a", arg: 1, scope: !312, file: !1, line: 75, type: !27)
!315 = !DILocalVariable(name: "b", arg: 2, scope: !312, file: !1, line: 75, type: !27)
!316 = !DILocalVariable(name: "result", scope: !312, file: !1, line: 76, type: !27)
!317 = !DILocation(line: 0, scope: !312)
!318 = !DILocation(line: 0, scope: !77, inlinedAt: !319)
!319 = distinct !DILocation(line: 76, scope: !312)
!320 = !DILocation(line: 37, scope: !77, inlinedAt: !319)
!321 = !DILocation(line: 0, scope: !92, inlinedAt: !322)
!322 = distinct !DILocation(line: 37, scope: !77, inlinedAt: !319)
!323 = !DILocation(line: 19, scope: !92, inlinedAt: !322, atomGroup: 2, atomRank: 1)
!324 = !DILocation(line: 38, scope: !77, inlinedAt: !319)
!325 = !DILocation(line: 0, scope: !92, inlinedAt: !326)
!326 = distinct !DILocation(line: 38, scope: !77, inlinedAt: !319)
!327 = !DILocation(line: 19, scope: !92, inlinedAt: !326, atomGroup: 2, atomRank: 1)
!328 = !DILocation(line: 0, scope: !104, inlinedAt: !329)
!329 = distinct !DILocation(line: 39, scope: !77, inlinedAt: !319)
!330 = !DILocation(line: 17, scope: !104, inlinedAt: !329, atomGroup: 1, atomRank: 2)
!331 = !DILocation(line: 0, scope: !92, inlinedAt: !332)
!332 = distinct !DILocation(line: 39, scope: !77, inlinedAt: !319)
!333 = !DILocation(line: 19, scope: !92, inlinedAt: !332, atomGroup: 2, atomRank: 1)
!334 = !DILocation(line: 0, scope: !104, inlinedAt: !335)
!335 = distinct !DILocation(line: 40, scope: !77, inlinedAt: !319)
!336 = !DILocation(line: 17, scope: !104, inlinedAt: !335, atomGroup: 1, atomRank: 2)
!337 = !DILocation(line: 0, scope: !92, inlinedAt: !338)
!338 = distinct !DILocation(line: 40, scope: !77, inlinedAt: !319)
!339 = !DILocation(line: 19, scope: !92, inlinedAt: !338, atomGroup: 2, atomRank: 1)
!340 = !DILocation(line: 41, scope: !77, inlinedAt: !319)
!341 = !DILocation(line: 0, scope: !122, inlinedAt: !342)
!342 = distinct !DILocation(line: 41, scope: !77, inlinedAt: !319)
!343 = !DILocation(line: 19, scope: !122, inlinedAt: !342, atomGroup: 2, atomRank: 1)
!344 = !DILocation(line: 0, scope: !131, inlinedAt: !345)
!345 = distinct !DILocation(line: 41, scope: !77, inlinedAt: !319)
!346 = !DILocation(line: 24, scope: !131, inlinedAt: !345, atomGroup: 2, atomRank: 2)
!347 = !DILocation(line: 24, scope: !131, inlinedAt: !345, atomGroup: 2, atomRank: 1)
!348 = !DILocation(line: 0, scope: !131, inlinedAt: !349)
!349 = distinct !DILocation(line: 42, scope: !77, inlinedAt: !319)
!350 = !DILocation(line: 24, scope: !131, inlinedAt: !349, atomGroup: 2, atomRank: 2)
!351 = !DILocation(line: 24, scope: !131, inlinedAt: !349, atomGroup: 2, atomRank: 1)
!352 = !DILocation(line: 42, scope: !77, inlinedAt: !319)
!353 = !DILocation(line: 0, scope: !131, inlinedAt: !354)
!354 = distinct !DILocation(line: 42, scope: !77, inlinedAt: !319)
!355 = !DILocation(line: 24, scope: !131, inlinedAt: !354, atomGroup: 2, atomRank: 2)
!356 = !DILocation(line: 24, scope: !131, inlinedAt: !354, atomGroup: 2, atomRank: 1)
!357 = !DILocation(line: 0, scope: !149, inlinedAt: !358)
!358 = distinct !DILocation(line: 42, scope: !77, inlinedAt: !319)
!359 = !DILocation(line: 27, scope: !149, inlinedAt: !358, atomGroup: 1, atomRank: 2)
!360 = !DILocation(line: 43, scope: !77, inlinedAt: !319)
!361 = !DILocation(line: 43, scope: !77, inlinedAt: !319, atomGroup: 7, atomRank: 2)
!362 = !DILocation(line: 0, scope: !104, inlinedAt: !363)
!363 = distinct !DILocation(line: 77, scope: !312)
!364 = !DILocation(line: 0, scope: !104, inlinedAt: !365)
!365 = distinct !DILocation(line: 77, scope: !312)
!366 = !DILocation(line: 0, scope: !149, inlinedAt: !367)
!367 = distinct !DILocation(line: 77, scope: !312)
!368 = !DILocation(line: 27, scope: !149, inlinedAt: !367, atomGroup: 1, atomRank: 2)
!369 = !DILocation(line: 0, scope: !168, inlinedAt: !370)
!370 = distinct !DILocation(line: 77, scope: !312)
!371 = !DILocation(line: 22, scope: !168, inlinedAt: !370, atomGroup: 2, atomRank: 2)
!372 = !DILocation(line: 22, scope: !168, inlinedAt: !370, atomGroup: 2, atomRank: 1)
!373 = !DILocation(line: 0, scope: !131, inlinedAt: !374)
!374 = distinct !DILocation(line: 77, scope: !312)
!375 = !DILocation(line: 24, scope: !131, inlinedAt: !374, atomGroup: 2, atomRank: 2)
!376 = !DILocation(line: 24, scope: !131, inlinedAt: !374, atomGroup: 2, atomRank: 1)
!377 = !DILocation(line: 77, scope: !312)
!378 = !DILocation(line: 77, scope: !312, atomGroup: 2, atomRank: 2)
!379 = !DILocation(line: 78, scope: !312, atomGroup: 3, atomRank: 2)
!380 = !DILocation(line: 78, scope: !312, atomGroup: 3, atomRank: 1)
