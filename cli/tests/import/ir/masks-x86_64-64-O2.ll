; ModuleID = 'masks.c'
source_filename = "masks.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

%struct.bits = type { i64, i64 }

@anything = dso_local local_unnamed_addr constant %struct.bits { i64 0, i64 -1 }, align 8, !dbg !0
@is_below.answers = internal unnamed_addr constant [3 x %struct.bits] [%struct.bits { i64 0, i64 1 }, %struct.bits { i64 1, i64 0 }, %struct.bits zeroinitializer], align 16, !dbg !15
@sum_out_of_bounds.nothing = internal unnamed_addr constant [2 x i64] [i64 0, i64 1], align 16, !dbg !35

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(none)
define dso_local { i64, i64 } @sum(i64 %0, i64 %1, i64 %2, i64 %3) local_unnamed_addr #0 !dbg !55 {
    #dbg_value(i64 %0, !57, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !61)
    #dbg_value(i64 %1, !57, !DIExpression(DW_OP_LLVM_fragment, 64, 64), !61)
    #dbg_value(i64 %2, !58, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !61)
    #dbg_value(i64 %3, !58, !DIExpression(DW_OP_LLVM_fragment, 64, 64), !61)
  %5 = add i64 %2, %0, !dbg !62
    #dbg_value(i64 %5, !59, !DIExpression(), !61)
    #dbg_value(i64 %0, !63, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !68)
    #dbg_value(i64 %1, !63, !DIExpression(DW_OP_LLVM_fragment, 64, 64), !68)
  %6 = or i64 %1, %0, !dbg !70
    #dbg_value(i64 %2, !63, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !71)
    #dbg_value(i64 %3, !63, !DIExpression(DW_OP_LLVM_fragment, 64, 64), !71)
  %7 = or i64 %3, %2, !dbg !73
  %8 = add i64 %7, %6, !dbg !74
    #dbg_value(i64 %8, !60, !DIExpression(), !61)
  %9 = xor i64 %8, %5, !dbg !75
  %10 = or i64 %1, %9, !dbg !75
  %11 = or i64 %10, %3, !dbg !75
    #dbg_value(i64 %5, !76, !DIExpression(), !82)
    #dbg_value(i64 %11, !81, !DIExpression(), !82)
  %12 = xor i64 %11, -1, !dbg !84
  %13 = and i64 %5, %12, !dbg !85
  %14 = insertvalue { i64, i64 } poison, i64 %13, 0, !dbg !85
  %15 = insertvalue { i64, i64 } %14, i64 %11, 1, !dbg !85
  ret { i64, i64 } %15, !dbg !86
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(none)
define dso_local { i64, i64 } @difference(i64 %0, i64 %1, i64 %2, i64 %3) local_unnamed_addr #0 !dbg !87 {
    #dbg_value(i64 %0, !89, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !93)
    #dbg_value(i64 %1, !89, !DIExpression(DW_OP_LLVM_fragment, 64, 64), !93)
    #dbg_value(i64 %2, !90, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !93)
    #dbg_value(i64 %3, !90, !DIExpression(DW_OP_LLVM_fragment, 64, 64), !93)
    #dbg_value(i64 %2, !63, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !94)
    #dbg_value(i64 %3, !63, !DIExpression(DW_OP_LLVM_fragment, 64, 64), !94)
  %5 = or i64 %3, %2, !dbg !96
  %6 = sub i64 %0, %5, !dbg !97
    #dbg_value(i64 %6, !91, !DIExpression(), !93)
    #dbg_value(i64 %0, !63, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !98)
    #dbg_value(i64 %1, !63, !DIExpression(DW_OP_LLVM_fragment, 64, 64), !98)
  %7 = or i64 %1, %0, !dbg !100
  %8 = sub i64 %7, %2, !dbg !101
    #dbg_value(i64 %8, !92, !DIExpression(), !93)
  %9 = xor i64 %6, %8, !dbg !102
  %10 = or i64 %1, %9, !dbg !102
  %11 = or i64 %10, %3, !dbg !102
    #dbg_value(i64 %6, !76, !DIExpression(), !103)
    #dbg_value(i64 %11, !81, !DIExpression(), !103)
  %12 = xor i64 %11, -1, !dbg !105
  %13 = and i64 %6, %12, !dbg !106
  %14 = insertvalue { i64, i64 } poison, i64 %13, 0, !dbg !106
  %15 = insertvalue { i64, i64 } %14, i64 %11, 1, !dbg !106
  ret { i64, i64 } %15, !dbg !107
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(none)
define dso_local { i64, i64 } @both(i64 %0, i64 %1, i64 %2, i64 %3) local_unnamed_addr #0 !dbg !108 {
    #dbg_value(i64 %0, !110, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !113)
    #dbg_value(i64 %1, !110, !DIExpression(DW_OP_LLVM_fragment, 64, 64), !113)
    #dbg_value(i64 %2, !111, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !113)
    #dbg_value(i64 %3, !111, !DIExpression(DW_OP_LLVM_fragment, 64, 64), !113)
  %5 = and i64 %2, %0, !dbg !114
    #dbg_value(i64 %5, !112, !DIExpression(), !113)
    #dbg_value(i64 %0, !63, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !115)
    #dbg_value(i64 %1, !63, !DIExpression(DW_OP_LLVM_fragment, 64, 64), !115)
  %6 = or i64 %1, %0, !dbg !117
    #dbg_value(i64 %2, !63, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !118)
    #dbg_value(i64 %3, !63, !DIExpression(DW_OP_LLVM_fragment, 64, 64), !118)
  %7 = or i64 %3, %2, !dbg !120
  %8 = and i64 %7, %6, !dbg !121
  %9 = xor i64 %8, %5, !dbg !122
  %10 = insertvalue { i64, i64 } poison, i64 %5, 0, !dbg !123
  %11 = insertvalue { i64, i64 } %10, i64 %9, 1, !dbg !123
  ret { i64, i64 } %11, !dbg !124
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: read)
define dso_local { i64, i64 } @either(ptr noundef readonly captures(none) %0, ptr noundef readonly captures(none) %1) local_unnamed_addr #1 !dbg !125 {
    #dbg_value(ptr %0, !130, !DIExpression(), !133)
    #dbg_value(ptr %1, !131, !DIExpression(), !133)
  %3 = load i64, ptr %0, align 8, !dbg !134, !tbaa !135
  %4 = load i64, ptr %1, align 8, !dbg !134, !tbaa !135
  %5 = or i64 %4, %3, !dbg !138
    #dbg_value(i64 %5, !132, !DIExpression(), !133)
  %6 = getelementptr inbounds nuw i8, ptr %0, i64 8, !dbg !139
  %7 = load i64, ptr %6, align 8, !dbg !139, !tbaa !140
  %8 = getelementptr inbounds nuw i8, ptr %1, i64 8, !dbg !139
  %9 = load i64, ptr %8, align 8, !dbg !139, !tbaa !140
  %10 = or i64 %9, %7, !dbg !139
  %11 = xor i64 %5, -1, !dbg !139
  %12 = and i64 %10, %11, !dbg !141
  %13 = insertvalue { i64, i64 } poison, i64 %5, 0, !dbg !142
  %14 = insertvalue { i64, i64 } %13, i64 %12, 1, !dbg !142
  ret { i64, i64 } %14, !dbg !143
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(none)
define dso_local { i64, i64 } @merge(i64 %0, i64 %1, i64 %2, i64 %3) local_unnamed_addr #0 !dbg !144 {
    #dbg_value(i64 %0, !146, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !148)
    #dbg_value(i64 %1, !146, !DIExpression(DW_OP_LLVM_fragment, 64, 64), !148)
    #dbg_value(i64 %2, !147, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !148)
    #dbg_value(i64 %3, !147, !DIExpression(DW_OP_LLVM_fragment, 64, 64), !148)
    #dbg_value(i64 %0, !149, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !153)
    #dbg_value(i64 %1, !149, !DIExpression(DW_OP_LLVM_fragment, 64, 64), !153)
    #dbg_value(i64 %2, !152, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !153)
    #dbg_value(i64 %3, !152, !DIExpression(DW_OP_LLVM_fragment, 64, 64), !153)
  %5 = or i64 %3, %1, !dbg !155
  %6 = xor i64 %2, %0, !dbg !155
  %7 = or i64 %5, %6, !dbg !155
    #dbg_value(i64 %0, !76, !DIExpression(), !156)
    #dbg_value(i64 %7, !81, !DIExpression(), !156)
  %8 = xor i64 %7, -1, !dbg !158
  %9 = and i64 %0, %8, !dbg !159
  %10 = insertvalue { i64, i64 } poison, i64 %9, 0, !dbg !159
  %11 = insertvalue { i64, i64 } %10, i64 %7, 1, !dbg !159
  ret { i64, i64 } %11, !dbg !160
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(none)
define dso_local { i64, i64 } @shift_left(i64 %0, i64 %1, i8 noundef zeroext %2) local_unnamed_addr #0 !dbg !161 {
    #dbg_value(i64 %0, !167, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !169)
    #dbg_value(i64 %1, !167, !DIExpression(DW_OP_LLVM_fragment, 64, 64), !169)
    #dbg_value(i8 %2, !168, !DIExpression(), !169)
  %4 = zext i8 %2 to i64, !dbg !170
  %5 = shl i64 %0, %4, !dbg !171
  %6 = shl i64 %1, %4, !dbg !171
  %7 = insertvalue { i64, i64 } poison, i64 %5, 0, !dbg !171
  %8 = insertvalue { i64, i64 } %7, i64 %6, 1, !dbg !171
  ret { i64, i64 } %8, !dbg !172
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(none)
define dso_local { i64, i64 } @shift_right(i64 %0, i64 %1, i32 noundef %2, i32 noundef %3) local_unnamed_addr #0 !dbg !173 {
    #dbg_value(i64 %0, !177, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !180)
    #dbg_value(i64 %1, !177, !DIExpression(DW_OP_LLVM_fragment, 64, 64), !180)
    #dbg_value(i32 %2, !178, !DIExpression(), !180)
    #dbg_value(i32 %3, !179, !DIExpression(), !180)
  %5 = icmp eq i32 %3, 0, !dbg !181
  %6 = zext i32 %2 to i64, !dbg !183
  %7 = ashr i64 %0, %6, !dbg !183
  %8 = ashr i64 %1, %6, !dbg !183
  %9 = lshr i64 %0, %6, !dbg !183
  %10 = lshr i64 %1, %6, !dbg !183
  %11 = select i1 %5, i64 %9, i64 %7, !dbg !183
  %12 = select i1 %5, i64 %10, i64 %8, !dbg !183
  %13 = insertvalue { i64, i64 } poison, i64 %11, 0, !dbg !184
  %14 = insertvalue { i64, i64 } %13, i64 %12, 1, !dbg !184
  ret { i64, i64 } %14, !dbg !185
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(none)
define dso_local { i64, i64 } @rotate(i64 %0, i64 %1, i32 noundef %2) local_unnamed_addr #0 !dbg !186 {
    #dbg_value(i64 %0, !190, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !195)
    #dbg_value(i64 %1, !190, !DIExpression(DW_OP_LLVM_fragment, 64, 64), !195)
    #dbg_value(i32 %2, !191, !DIExpression(), !195)
    #dbg_value(i32 %2, !192, !DIExpression(), !195)
    #dbg_value(!DIArgList(i32 0, i32 %2), !194, !DIExpression(DW_OP_LLVM_arg, 0, DW_OP_LLVM_arg, 1, DW_OP_minus, DW_OP_constu, 63, DW_OP_and, DW_OP_stack_value), !195)
  %4 = zext i32 %2 to i64, !dbg !196
  %5 = tail call i64 @llvm.fshl.i64(i64 %0, i64 %0, i64 %4), !dbg !197
  %6 = tail call i64 @llvm.fshl.i64(i64 %1, i64 %1, i64 %4), !dbg !197
  %7 = insertvalue { i64, i64 } poison, i64 %5, 0, !dbg !198
  %8 = insertvalue { i64, i64 } %7, i64 %6, 1, !dbg !198
  ret { i64, i64 } %8, !dbg !199
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(none)
define dso_local { i64, i64 } @barrel(i64 %0, i64 %1, i64 %2, i64 %3) local_unnamed_addr #0 !dbg !200 {
    #dbg_value(i64 %0, !202, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !206)
    #dbg_value(i64 %1, !202, !DIExpression(DW_OP_LLVM_fragment, 64, 64), !206)
    #dbg_value(i64 %2, !203, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !206)
    #dbg_value(i64 %3, !203, !DIExpression(DW_OP_LLVM_fragment, 64, 64), !206)
    #dbg_value(i8 1, !204, !DIExpression(), !207)
    #dbg_value(i64 %1, !202, !DIExpression(DW_OP_LLVM_fragment, 64, 64), !206)
    #dbg_value(i64 %0, !202, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !206)
    #dbg_value(i8 1, !204, !DIExpression(), !207)
  %5 = trunc i64 %2 to i32, !dbg !208
  %6 = and i32 %5, 1, !dbg !208
  %7 = trunc i64 %3 to i32, !dbg !208
  %8 = shl i32 %7, 1, !dbg !208
  %9 = and i32 %8, 2, !dbg !208
  %10 = or disjoint i32 %9, %6, !dbg !211
  switch i32 %10, label %14 [
    i32 0, label %22
    i32 1, label %11
  ], !dbg !212

11:                                               ; preds = %4
    #dbg_value(i64 %0, !167, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !213)
    #dbg_value(i64 %1, !167, !DIExpression(DW_OP_LLVM_fragment, 64, 64), !213)
    #dbg_value(i8 1, !168, !DIExpression(), !213)
  %12 = shl i64 %0, 1, !dbg !216
  %13 = shl i64 %1, 1, !dbg !216
    #dbg_value(i64 %12, !202, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !206)
    #dbg_value(i64 %13, !202, !DIExpression(DW_OP_LLVM_fragment, 64, 64), !206)
  br label %22, !dbg !217

14:                                               ; preds = %4
    #dbg_value(i64 %0, !167, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !218)
    #dbg_value(i64 %1, !167, !DIExpression(DW_OP_LLVM_fragment, 64, 64), !218)
    #dbg_value(i8 1, !168, !DIExpression(), !218)
  %15 = shl i64 %0, 1, !dbg !220
  %16 = shl i64 %1, 1, !dbg !220
    #dbg_value(i64 %0, !149, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !221)
    #dbg_value(i64 %1, !149, !DIExpression(DW_OP_LLVM_fragment, 64, 64), !221)
    #dbg_value(i64 %15, !152, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !221)
    #dbg_value(i64 %16, !152, !DIExpression(DW_OP_LLVM_fragment, 64, 64), !221)
  %17 = xor i64 %15, %0, !dbg !223
  %18 = or i64 %17, %16, !dbg !223
  %19 = or i64 %18, %1, !dbg !223
    #dbg_value(i64 %0, !76, !DIExpression(), !224)
    #dbg_value(i64 %19, !81, !DIExpression(), !224)
  %20 = xor i64 %19, -1, !dbg !226
  %21 = and i64 %0, %20, !dbg !227
    #dbg_value(i64 %21, !202, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !206)
    #dbg_value(i64 %19, !202, !DIExpression(DW_OP_LLVM_fragment, 64, 64), !206)
  br label %22, !dbg !228

22:                                               ; preds = %4, %11, %14
  %23 = phi i64 [ %21, %14 ], [ %0, %4 ], [ %12, %11 ]
  %24 = phi i64 [ %19, %14 ], [ %1, %4 ], [ %13, %11 ]
    #dbg_value(i64 %24, !202, !DIExpression(DW_OP_LLVM_fragment, 64, 64), !206)
    #dbg_value(i64 %23, !202, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !206)
    #dbg_value(i64 %24, !202, !DIExpression(DW_OP_LLVM_fragment, 64, 64), !206)
    #dbg_value(i64 %23, !202, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !206)
    #dbg_value(i8 2, !204, !DIExpression(), !207)
    #dbg_value(i64 %24, !202, !DIExpression(DW_OP_LLVM_fragment, 64, 64), !206)
    #dbg_value(i64 %23, !202, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !206)
  %25 = trunc i64 %2 to i32, !dbg !208
  %26 = lshr i32 %25, 1, !dbg !208
  %27 = and i32 %26, 1, !dbg !208
  %28 = trunc i64 %3 to i32, !dbg !208
  %29 = and i32 %28, 2, !dbg !208
  %30 = or disjoint i32 %29, %27, !dbg !229
  switch i32 %30, label %34 [
    i32 0, label %42
    i32 1, label %31
  ], !dbg !230

31:                                               ; preds = %22
    #dbg_value(i64 %23, !167, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !213)
    #dbg_value(i64 %24, !167, !DIExpression(DW_OP_LLVM_fragment, 64, 64), !213)
    #dbg_value(i8 2, !168, !DIExpression(), !213)
  %32 = shl i64 %23, 2, !dbg !231
  %33 = shl i64 %24, 2, !dbg !231
    #dbg_value(i64 %32, !202, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !206)
    #dbg_value(i64 %33, !202, !DIExpression(DW_OP_LLVM_fragment, 64, 64), !206)
  br label %42, !dbg !232

34:                                               ; preds = %22
    #dbg_value(i64 %23, !167, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !218)
    #dbg_value(i64 %24, !167, !DIExpression(DW_OP_LLVM_fragment, 64, 64), !218)
    #dbg_value(i8 2, !168, !DIExpression(), !218)
  %35 = shl i64 %23, 2, !dbg !233
  %36 = shl i64 %24, 2, !dbg !233
    #dbg_value(i64 %23, !149, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !221)
    #dbg_value(i64 %24, !149, !DIExpression(DW_OP_LLVM_fragment, 64, 64), !221)
    #dbg_value(i64 %35, !152, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !221)
    #dbg_value(i64 %36, !152, !DIExpression(DW_OP_LLVM_fragment, 64, 64), !221)
  %37 = xor i64 %35, %23, !dbg !223
  %38 = or i64 %37, %36, !dbg !223
  %39 = or i64 %38, %24, !dbg !223
    #dbg_value(i64 %23, !76, !DIExpression(), !224)
    #dbg_value(i64 %39, !81, !DIExpression(), !224)
  %40 = xor i64 %39, -1, !dbg !226
  %41 = and i64 %23, %40, !dbg !234
    #dbg_value(i64 %41, !202, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !206)
    #dbg_value(i64 %39, !202, !DIExpression(DW_OP_LLVM_fragment, 64, 64), !206)
  br label %42, !dbg !228

42:                                               ; preds = %34, %31, %22
  %43 = phi i64 [ %41, %34 ], [ %23, %22 ], [ %32, %31 ]
  %44 = phi i64 [ %39, %34 ], [ %24, %22 ], [ %33, %31 ]
    #dbg_value(i64 %44, !202, !DIExpression(DW_OP_LLVM_fragment, 64, 64), !206)
    #dbg_value(i64 %43, !202, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !206)
    #dbg_value(i64 %44, !202, !DIExpression(DW_OP_LLVM_fragment, 64, 64), !206)
    #dbg_value(i64 %43, !202, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !206)
    #dbg_value(i8 4, !204, !DIExpression(), !207)
    #dbg_value(i64 %44, !202, !DIExpression(DW_OP_LLVM_fragment, 64, 64), !206)
    #dbg_value(i64 %43, !202, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !206)
  %45 = trunc i64 %2 to i32, !dbg !208
  %46 = lshr i32 %45, 2, !dbg !208
  %47 = and i32 %46, 1, !dbg !208
  %48 = trunc i64 %3 to i32, !dbg !208
  %49 = lshr i32 %48, 1, !dbg !208
  %50 = and i32 %49, 2, !dbg !208
  %51 = or disjoint i32 %50, %47, !dbg !235
  switch i32 %51, label %55 [
    i32 0, label %63
    i32 1, label %52
  ], !dbg !236

52:                                               ; preds = %42
    #dbg_value(i64 %43, !167, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !213)
    #dbg_value(i64 %44, !167, !DIExpression(DW_OP_LLVM_fragment, 64, 64), !213)
    #dbg_value(i8 4, !168, !DIExpression(), !213)
  %53 = shl i64 %43, 4, !dbg !237
  %54 = shl i64 %44, 4, !dbg !237
    #dbg_value(i64 %53, !202, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !206)
    #dbg_value(i64 %54, !202, !DIExpression(DW_OP_LLVM_fragment, 64, 64), !206)
  br label %63, !dbg !238

55:                                               ; preds = %42
    #dbg_value(i64 %43, !167, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !218)
    #dbg_value(i64 %44, !167, !DIExpression(DW_OP_LLVM_fragment, 64, 64), !218)
    #dbg_value(i8 4, !168, !DIExpression(), !218)
  %56 = shl i64 %43, 4, !dbg !239
  %57 = shl i64 %44, 4, !dbg !239
    #dbg_value(i64 %43, !149, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !221)
    #dbg_value(i64 %44, !149, !DIExpression(DW_OP_LLVM_fragment, 64, 64), !221)
    #dbg_value(i64 %56, !152, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !221)
    #dbg_value(i64 %57, !152, !DIExpression(DW_OP_LLVM_fragment, 64, 64), !221)
  %58 = xor i64 %56, %43, !dbg !223
  %59 = or i64 %58, %57, !dbg !223
  %60 = or i64 %59, %44, !dbg !223
    #dbg_value(i64 %43, !76, !DIExpression(), !224)
    #dbg_value(i64 %60, !81, !DIExpression(), !224)
  %61 = xor i64 %60, -1, !dbg !226
  %62 = and i64 %43, %61, !dbg !240
    #dbg_value(i64 %62, !202, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !206)
    #dbg_value(i64 %60, !202, !DIExpression(DW_OP_LLVM_fragment, 64, 64), !206)
  br label %63, !dbg !228

63:                                               ; preds = %55, %52, %42
  %64 = phi i64 [ %62, %55 ], [ %43, %42 ], [ %53, %52 ]
  %65 = phi i64 [ %60, %55 ], [ %44, %42 ], [ %54, %52 ]
    #dbg_value(i64 %65, !202, !DIExpression(DW_OP_LLVM_fragment, 64, 64), !206)
    #dbg_value(i64 %64, !202, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !206)
    #dbg_value(i64 %65, !202, !DIExpression(DW_OP_LLVM_fragment, 64, 64), !206)
    #dbg_value(i64 %64, !202, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !206)
    #dbg_value(i8 8, !204, !DIExpression(), !207)
    #dbg_value(i64 %65, !202, !DIExpression(DW_OP_LLVM_fragment, 64, 64), !206)
    #dbg_value(i64 %64, !202, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !206)
  %66 = trunc i64 %2 to i32, !dbg !208
  %67 = lshr i32 %66, 3, !dbg !208
  %68 = and i32 %67, 1, !dbg !208
  %69 = trunc i64 %3 to i32, !dbg !208
  %70 = lshr i32 %69, 2, !dbg !208
  %71 = and i32 %70, 2, !dbg !208
  %72 = or disjoint i32 %71, %68, !dbg !241
  switch i32 %72, label %76 [
    i32 0, label %84
    i32 1, label %73
  ], !dbg !242

73:                                               ; preds = %63
    #dbg_value(i64 %64, !167, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !213)
    #dbg_value(i64 %65, !167, !DIExpression(DW_OP_LLVM_fragment, 64, 64), !213)
    #dbg_value(i8 8, !168, !DIExpression(), !213)
  %74 = shl i64 %64, 8, !dbg !243
  %75 = shl i64 %65, 8, !dbg !243
    #dbg_value(i64 %74, !202, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !206)
    #dbg_value(i64 %75, !202, !DIExpression(DW_OP_LLVM_fragment, 64, 64), !206)
  br label %84, !dbg !244

76:                                               ; preds = %63
    #dbg_value(i64 %64, !167, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !218)
    #dbg_value(i64 %65, !167, !DIExpression(DW_OP_LLVM_fragment, 64, 64), !218)
    #dbg_value(i8 8, !168, !DIExpression(), !218)
  %77 = shl i64 %64, 8, !dbg !245
  %78 = shl i64 %65, 8, !dbg !245
    #dbg_value(i64 %64, !149, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !221)
    #dbg_value(i64 %65, !149, !DIExpression(DW_OP_LLVM_fragment, 64, 64), !221)
    #dbg_value(i64 %77, !152, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !221)
    #dbg_value(i64 %78, !152, !DIExpression(DW_OP_LLVM_fragment, 64, 64), !221)
  %79 = xor i64 %77, %64, !dbg !223
  %80 = or i64 %79, %78, !dbg !223
  %81 = or i64 %80, %65, !dbg !223
    #dbg_value(i64 %64, !76, !DIExpression(), !224)
    #dbg_value(i64 %81, !81, !DIExpression(), !224)
  %82 = xor i64 %81, -1, !dbg !226
  %83 = and i64 %64, %82, !dbg !246
    #dbg_value(i64 %83, !202, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !206)
    #dbg_value(i64 %81, !202, !DIExpression(DW_OP_LLVM_fragment, 64, 64), !206)
  br label %84, !dbg !228

84:                                               ; preds = %76, %73, %63
  %85 = phi i64 [ %83, %76 ], [ %64, %63 ], [ %74, %73 ]
  %86 = phi i64 [ %81, %76 ], [ %65, %63 ], [ %75, %73 ]
    #dbg_value(i64 %86, !202, !DIExpression(DW_OP_LLVM_fragment, 64, 64), !206)
    #dbg_value(i64 %85, !202, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !206)
    #dbg_value(i64 %86, !202, !DIExpression(DW_OP_LLVM_fragment, 64, 64), !206)
    #dbg_value(i64 %85, !202, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !206)
    #dbg_value(i8 16, !204, !DIExpression(), !207)
    #dbg_value(i64 %86, !202, !DIExpression(DW_OP_LLVM_fragment, 64, 64), !206)
    #dbg_value(i64 %85, !202, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !206)
  %87 = trunc i64 %2 to i32, !dbg !208
  %88 = lshr i32 %87, 4, !dbg !208
  %89 = and i32 %88, 1, !dbg !208
  %90 = trunc i64 %3 to i32, !dbg !208
  %91 = lshr i32 %90, 3, !dbg !208
  %92 = and i32 %91, 2, !dbg !208
  %93 = or disjoint i32 %92, %89, !dbg !247
  switch i32 %93, label %97 [
    i32 0, label %105
    i32 1, label %94
  ], !dbg !248

94:                                               ; preds = %84
    #dbg_value(i64 %85, !167, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !213)
    #dbg_value(i64 %86, !167, !DIExpression(DW_OP_LLVM_fragment, 64, 64), !213)
    #dbg_value(i8 16, !168, !DIExpression(), !213)
  %95 = shl i64 %85, 16, !dbg !249
  %96 = shl i64 %86, 16, !dbg !249
    #dbg_value(i64 %95, !202, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !206)
    #dbg_value(i64 %96, !202, !DIExpression(DW_OP_LLVM_fragment, 64, 64), !206)
  br label %105, !dbg !250

97:                                               ; preds = %84
    #dbg_value(i64 %85, !167, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !218)
    #dbg_value(i64 %86, !167, !DIExpression(DW_OP_LLVM_fragment, 64, 64), !218)
    #dbg_value(i8 16, !168, !DIExpression(), !218)
  %98 = shl i64 %85, 16, !dbg !251
  %99 = shl i64 %86, 16, !dbg !251
    #dbg_value(i64 %85, !149, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !221)
    #dbg_value(i64 %86, !149, !DIExpression(DW_OP_LLVM_fragment, 64, 64), !221)
    #dbg_value(i64 %98, !152, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !221)
    #dbg_value(i64 %99, !152, !DIExpression(DW_OP_LLVM_fragment, 64, 64), !221)
  %100 = xor i64 %98, %85, !dbg !223
  %101 = or i64 %100, %99, !dbg !223
  %102 = or i64 %101, %86, !dbg !223
    #dbg_value(i64 %85, !76, !DIExpression(), !224)
    #dbg_value(i64 %102, !81, !DIExpression(), !224)
  %103 = xor i64 %102, -1, !dbg !226
  %104 = and i64 %85, %103, !dbg !252
    #dbg_value(i64 %104, !202, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !206)
    #dbg_value(i64 %102, !202, !DIExpression(DW_OP_LLVM_fragment, 64, 64), !206)
  br label %105, !dbg !228

105:                                              ; preds = %97, %94, %84
  %106 = phi i64 [ %104, %97 ], [ %85, %84 ], [ %95, %94 ]
  %107 = phi i64 [ %102, %97 ], [ %86, %84 ], [ %96, %94 ]
    #dbg_value(i64 %107, !202, !DIExpression(DW_OP_LLVM_fragment, 64, 64), !206)
    #dbg_value(i64 %106, !202, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !206)
    #dbg_value(i64 %107, !202, !DIExpression(DW_OP_LLVM_fragment, 64, 64), !206)
    #dbg_value(i64 %106, !202, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !206)
    #dbg_value(i8 32, !204, !DIExpression(), !207)
    #dbg_value(i64 %107, !202, !DIExpression(DW_OP_LLVM_fragment, 64, 64), !206)
    #dbg_value(i64 %106, !202, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !206)
  %108 = trunc i64 %2 to i32, !dbg !208
  %109 = lshr i32 %108, 5, !dbg !208
  %110 = and i32 %109, 1, !dbg !208
  %111 = trunc i64 %3 to i32, !dbg !208
  %112 = lshr i32 %111, 4, !dbg !208
  %113 = and i32 %112, 2, !dbg !208
  %114 = or disjoint i32 %113, %110, !dbg !253
  switch i32 %114, label %118 [
    i32 0, label %126
    i32 1, label %115
  ], !dbg !254

115:                                              ; preds = %105
    #dbg_value(i64 %106, !167, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !213)
    #dbg_value(i64 %107, !167, !DIExpression(DW_OP_LLVM_fragment, 64, 64), !213)
    #dbg_value(i8 32, !168, !DIExpression(), !213)
  %116 = shl i64 %106, 32, !dbg !255
  %117 = shl i64 %107, 32, !dbg !255
    #dbg_value(i64 %116, !202, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !206)
    #dbg_value(i64 %117, !202, !DIExpression(DW_OP_LLVM_fragment, 64, 64), !206)
  br label %126, !dbg !256

118:                                              ; preds = %105
    #dbg_value(i64 %106, !167, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !218)
    #dbg_value(i64 %107, !167, !DIExpression(DW_OP_LLVM_fragment, 64, 64), !218)
    #dbg_value(i8 32, !168, !DIExpression(), !218)
  %119 = shl i64 %106, 32, !dbg !257
  %120 = shl i64 %107, 32, !dbg !257
    #dbg_value(i64 %106, !149, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !221)
    #dbg_value(i64 %107, !149, !DIExpression(DW_OP_LLVM_fragment, 64, 64), !221)
    #dbg_value(i64 %119, !152, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !221)
    #dbg_value(i64 %120, !152, !DIExpression(DW_OP_LLVM_fragment, 64, 64), !221)
  %121 = xor i64 %119, %106, !dbg !223
  %122 = or i64 %121, %120, !dbg !223
  %123 = or i64 %122, %107, !dbg !223
    #dbg_value(i64 %106, !76, !DIExpression(), !224)
    #dbg_value(i64 %123, !81, !DIExpression(), !224)
  %124 = xor i64 %123, -1, !dbg !226
  %125 = and i64 %106, %124, !dbg !258
    #dbg_value(i64 %125, !202, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !206)
    #dbg_value(i64 %123, !202, !DIExpression(DW_OP_LLVM_fragment, 64, 64), !206)
  br label %126, !dbg !228

126:                                              ; preds = %118, %115, %105
  %127 = phi i64 [ %125, %118 ], [ %106, %105 ], [ %116, %115 ]
  %128 = phi i64 [ %123, %118 ], [ %107, %105 ], [ %117, %115 ]
    #dbg_value(i64 %128, !202, !DIExpression(DW_OP_LLVM_fragment, 64, 64), !206)
    #dbg_value(i64 %127, !202, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !206)
    #dbg_value(i64 %128, !202, !DIExpression(DW_OP_LLVM_fragment, 64, 64), !206)
    #dbg_value(i64 %127, !202, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !206)
    #dbg_value(i8 64, !204, !DIExpression(), !207)
  %129 = insertvalue { i64, i64 } poison, i64 %127, 0, !dbg !259
  %130 = insertvalue { i64, i64 } %129, i64 %128, 1, !dbg !259
  ret { i64, i64 } %130, !dbg !260
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(none)
define dso_local { i64, i64 } @choice(i64 %0, i64 %1, i64 %2, i64 %3, i64 %4, i64 %5) local_unnamed_addr #0 !dbg !261 {
    #dbg_value(i64 %0, !265, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !268)
    #dbg_value(i64 %1, !265, !DIExpression(DW_OP_LLVM_fragment, 64, 64), !268)
    #dbg_value(i64 %2, !266, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !268)
    #dbg_value(i64 %3, !266, !DIExpression(DW_OP_LLVM_fragment, 64, 64), !268)
    #dbg_value(i64 %4, !267, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !268)
    #dbg_value(i64 %5, !267, !DIExpression(DW_OP_LLVM_fragment, 64, 64), !268)
  %7 = icmp eq i64 %1, 0, !dbg !269
  br i1 %7, label %14, label %8, !dbg !271

8:                                                ; preds = %6
    #dbg_value(i64 %2, !149, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !272)
    #dbg_value(i64 %3, !149, !DIExpression(DW_OP_LLVM_fragment, 64, 64), !272)
    #dbg_value(i64 %4, !152, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !272)
    #dbg_value(i64 %5, !152, !DIExpression(DW_OP_LLVM_fragment, 64, 64), !272)
  %9 = xor i64 %4, %2, !dbg !275
  %10 = or i64 %9, %3, !dbg !275
  %11 = or i64 %10, %5, !dbg !275
    #dbg_value(i64 %2, !76, !DIExpression(), !276)
    #dbg_value(i64 %11, !81, !DIExpression(), !276)
  %12 = xor i64 %11, -1, !dbg !278
  %13 = and i64 %2, %12, !dbg !279
  br label %18, !dbg !280

14:                                               ; preds = %6
  %15 = icmp eq i64 %0, 0, !dbg !281
  %16 = select i1 %15, i64 %4, i64 %2, !dbg !282
  %17 = select i1 %15, i64 %5, i64 %3, !dbg !282
  br label %18, !dbg !282

18:                                               ; preds = %14, %8
  %19 = phi i64 [ %13, %8 ], [ %16, %14 ]
  %20 = phi i64 [ %11, %8 ], [ %17, %14 ]
  %21 = insertvalue { i64, i64 } poison, i64 %19, 0, !dbg !268
  %22 = insertvalue { i64, i64 } %21, i64 %20, 1, !dbg !268
  ret { i64, i64 } %22, !dbg !283
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(none)
define dso_local { i64, i64 } @is_below(i64 %0, i64 %1, i64 %2, i64 %3) local_unnamed_addr #0 !dbg !17 {
    #dbg_value(i64 %0, !26, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !284)
    #dbg_value(i64 %1, !26, !DIExpression(DW_OP_LLVM_fragment, 64, 64), !284)
    #dbg_value(i64 %2, !27, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !284)
    #dbg_value(i64 %3, !27, !DIExpression(DW_OP_LLVM_fragment, 64, 64), !284)
    #dbg_value(i64 %2, !63, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !285)
    #dbg_value(i64 %3, !63, !DIExpression(DW_OP_LLVM_fragment, 64, 64), !285)
  %5 = or i64 %3, %2, !dbg !287
  %6 = icmp ult i64 %0, %5, !dbg !288
    #dbg_value(i32 poison, !28, !DIExpression(), !284)
    #dbg_value(i64 %0, !63, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !289)
    #dbg_value(i64 %1, !63, !DIExpression(DW_OP_LLVM_fragment, 64, 64), !289)
  %7 = or i64 %1, %0, !dbg !291
  %8 = icmp ult i64 %7, %2, !dbg !292
  %9 = select i1 %6, i64 0, i64 2, !dbg !293
  %10 = select i1 %8, i64 1, i64 %9, !dbg !294
  %11 = getelementptr inbounds nuw %struct.bits, ptr @is_below.answers, i64 %10, !dbg !295
  %12 = load i64, ptr %11, align 16, !dbg !296, !tbaa !297
  %13 = getelementptr inbounds nuw i8, ptr %11, i64 8, !dbg !296
  %14 = load i64, ptr %13, align 8, !dbg !296, !tbaa !297
  %15 = insertvalue { i64, i64 } poison, i64 %12, 0, !dbg !298
  %16 = insertvalue { i64, i64 } %15, i64 %14, 1, !dbg !298
  ret { i64, i64 } %16, !dbg !299
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(none)
define dso_local { i64, i64 } @low_bytes(i64 %0, i64 %1, i8 noundef zeroext %2) local_unnamed_addr #0 !dbg !300 {
    #dbg_value(i64 %0, !302, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !305)
    #dbg_value(i64 %1, !302, !DIExpression(DW_OP_LLVM_fragment, 64, 64), !305)
    #dbg_value(i8 %2, !303, !DIExpression(), !305)
  %4 = zext i8 %2 to i64, !dbg !306
  %5 = shl nuw nsw i64 %4, 3, !dbg !306
  %6 = shl nsw i64 -1, %5, !dbg !307
  %7 = xor i64 %6, -1, !dbg !307
    #dbg_value(i64 %7, !304, !DIExpression(), !305)
  %8 = and i64 %0, %7, !dbg !308
  %9 = and i64 %1, %7, !dbg !308
  %10 = insertvalue { i64, i64 } poison, i64 %8, 0, !dbg !309
  %11 = insertvalue { i64, i64 } %10, i64 %9, 1, !dbg !309
  ret { i64, i64 } %11, !dbg !310
}

; Function Attrs: nofree norecurse nosync nounwind memory(none)
define dso_local { i64, i64 } @population(i64 %0, i64 %1) local_unnamed_addr #2 !dbg !311 {
    #dbg_value(i64 %0, !315, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !316)
    #dbg_value(i64 %1, !315, !DIExpression(DW_OP_LLVM_fragment, 64, 64), !316)
    #dbg_value(i64 %0, !63, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !317)
    #dbg_value(i64 %1, !63, !DIExpression(DW_OP_LLVM_fragment, 64, 64), !317)
  %3 = or i64 %1, %0, !dbg !319
  %4 = and i64 %3, 255, !dbg !320
    #dbg_value(i64 %4, !321, !DIExpression(), !327)
    #dbg_value(i64 0, !326, !DIExpression(), !327)
  %5 = icmp eq i64 %4, 0, !dbg !329
  br i1 %5, label %16, label %6, !dbg !331

6:                                                ; preds = %2, %6
  %7 = phi i64 [ %9, %6 ], [ 0, %2 ]
  %8 = phi i64 [ %11, %6 ], [ %4, %2 ]
    #dbg_value(i64 %7, !326, !DIExpression(), !327)
    #dbg_value(i64 %8, !321, !DIExpression(), !327)
  %9 = add i64 %7, 1, !dbg !332
    #dbg_value(i64 %9, !326, !DIExpression(), !327)
  %10 = add nsw i64 %8, -1, !dbg !335
  %11 = and i64 %10, %8, !dbg !336
    #dbg_value(i64 %11, !321, !DIExpression(), !327)
  %12 = icmp eq i64 %11, 0, !dbg !337
  br i1 %12, label %13, label %6, !dbg !338, !llvm.loop !339

13:                                               ; preds = %6
  %14 = add i64 %7, 57, !dbg !320
    #dbg_value(i64 %14, !343, !DIExpression(), !348)
  %15 = icmp eq i64 %14, 0, !dbg !350
  br i1 %15, label %16, label %20, !dbg !351

16:                                               ; preds = %2, %13
  %17 = phi i64 [ 6, %2 ], [ 0, %13 ]
    #dbg_value(i64 %17, !352, !DIExpression(), !357)
  %18 = shl nsw i64 -1, %17, !dbg !359
  %19 = xor i64 %18, -1, !dbg !359
  br label %28, !dbg !360

20:                                               ; preds = %13
  %21 = tail call range(i64 0, 65) i64 @llvm.ctlz.i64(i64 %14, i1 true), !dbg !361
  %22 = freeze i64 %21, !dbg !362
  %23 = sub nuw nsw i64 64, %22, !dbg !361
    #dbg_value(!DIArgList(i32 64, i64 %21), !352, !DIExpression(DW_OP_LLVM_arg, 0, DW_OP_LLVM_arg, 1, DW_OP_LLVM_convert, 64, DW_ATE_unsigned, DW_OP_LLVM_convert, 32, DW_ATE_unsigned, DW_OP_minus, DW_OP_stack_value), !357)
  %24 = icmp eq i64 %22, 0, !dbg !362
  %25 = shl nsw i64 -1, %23, !dbg !363
  %26 = xor i64 %25, -1, !dbg !363
  %27 = select i1 %24, i64 -1, i64 %26, !dbg !360
  br label %28, !dbg !360

28:                                               ; preds = %20, %16
  %29 = phi i64 [ %27, %20 ], [ %19, %16 ], !dbg !363
    #dbg_value(i64 0, !76, !DIExpression(), !364)
    #dbg_value(i64 %29, !81, !DIExpression(), !364)
  %30 = insertvalue { i64, i64 } { i64 0, i64 poison }, i64 %29, 1, !dbg !366
  ret { i64, i64 } %30, !dbg !367
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(none)
define dso_local { i64, i64 } @remainder_rule(i64 %0, i64 %1, i64 %2, i64 %3) local_unnamed_addr #0 !dbg !368 {
    #dbg_value(i64 %0, !370, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !374)
    #dbg_value(i64 %1, !370, !DIExpression(DW_OP_LLVM_fragment, 64, 64), !374)
    #dbg_value(i64 %2, !371, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !374)
    #dbg_value(i64 %3, !371, !DIExpression(DW_OP_LLVM_fragment, 64, 64), !374)
  %5 = icmp eq i64 %1, 0, !dbg !375
  %6 = icmp eq i64 %3, 0, !dbg !377
  %7 = select i1 %5, i1 %6, i1 false, !dbg !378
  %8 = icmp ne i64 %2, 0, !dbg !379
  %9 = select i1 %7, i1 %8, i1 false, !dbg !378
  br i1 %9, label %10, label %12, !dbg !378

10:                                               ; preds = %4
  %11 = urem i64 %0, %2, !dbg !380
    #dbg_value(i64 %11, !76, !DIExpression(), !382)
    #dbg_value(i64 0, !81, !DIExpression(), !382)
  br label %34, !dbg !384

12:                                               ; preds = %4
    #dbg_value(i64 %2, !63, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !385)
    #dbg_value(i64 %3, !63, !DIExpression(DW_OP_LLVM_fragment, 64, 64), !385)
  %13 = or i64 %3, %2, !dbg !387
    #dbg_value(i64 %13, !388, !DIExpression(), !391)
  %14 = tail call range(i64 0, 65) i64 @llvm.cttz.i64(i64 %13, i1 false), !dbg !393
    #dbg_value(i64 %14, !352, !DIExpression(DW_OP_LLVM_convert, 64, DW_ATE_unsigned, DW_OP_LLVM_convert, 32, DW_ATE_unsigned, DW_OP_stack_value), !394)
  %15 = icmp samesign ult i64 %14, 64, !dbg !396
  %16 = shl nsw i64 -1, %14, !dbg !397
    #dbg_value(i64 poison, !372, !DIExpression(), !374)
    #dbg_value(i64 %0, !63, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !398)
    #dbg_value(i64 %1, !63, !DIExpression(DW_OP_LLVM_fragment, 64, 64), !398)
  %17 = or i64 %1, %0, !dbg !400
    #dbg_value(i64 %2, !63, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !401)
    #dbg_value(i64 %3, !63, !DIExpression(DW_OP_LLVM_fragment, 64, 64), !401)
  %18 = tail call i64 @llvm.umin.i64(i64 %17, i64 %13), !dbg !403
    #dbg_value(i64 %18, !343, !DIExpression(), !404)
  %19 = icmp eq i64 %18, 0, !dbg !406
  %20 = tail call range(i64 0, 65) i64 @llvm.ctlz.i64(i64 %18, i1 true), !dbg !407
  %21 = trunc nuw nsw i64 %20 to i32, !dbg !407
  %22 = sub nuw nsw i32 64, %21, !dbg !407
  %23 = select i1 %19, i32 0, i32 %22, !dbg !407
    #dbg_value(i32 %23, !352, !DIExpression(), !408)
  %24 = icmp samesign ult i32 %23, 64, !dbg !410
  %25 = zext nneg i32 %23 to i64, !dbg !411
  %26 = shl nsw i64 -1, %25, !dbg !411
  %27 = xor i64 %26, -1, !dbg !411
  %28 = select i1 %24, i64 %27, i64 -1, !dbg !411
    #dbg_value(i64 %28, !373, !DIExpression(), !374)
  %29 = select i1 %15, i64 %16, i64 0, !dbg !412
  %30 = or i64 %29, %1, !dbg !412
  %31 = and i64 %28, %30, !dbg !412
    #dbg_value(!DIArgList(i64 %0, i64 %28), !76, !DIExpression(DW_OP_LLVM_arg, 0, DW_OP_LLVM_arg, 1, DW_OP_and, DW_OP_stack_value), !413)
    #dbg_value(i64 %31, !81, !DIExpression(), !413)
  %32 = xor i64 %31, %28, !dbg !415
  %33 = and i64 %32, %0, !dbg !415
  br label %34

34:                                               ; preds = %12, %10
  %35 = phi i64 [ %11, %10 ], [ %33, %12 ]
  %36 = phi i64 [ 0, %10 ], [ %31, %12 ]
  %37 = insertvalue { i64, i64 } poison, i64 %35, 0, !dbg !416
  %38 = insertvalue { i64, i64 } %37, i64 %36, 1, !dbg !417
  ret { i64, i64 } %38, !dbg !418
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(none)
define dso_local { i64, i64 } @quotient(i64 %0, i64 %1, i64 %2, i64 %3) local_unnamed_addr #0 !dbg !419 {
    #dbg_value(i64 %0, !421, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !424)
    #dbg_value(i64 %1, !421, !DIExpression(DW_OP_LLVM_fragment, 64, 64), !424)
    #dbg_value(i64 %2, !422, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !424)
    #dbg_value(i64 %3, !422, !DIExpression(DW_OP_LLVM_fragment, 64, 64), !424)
  %5 = icmp eq i64 %2, 0, !dbg !425
  br i1 %5, label %6, label %18, !dbg !427

6:                                                ; preds = %4
    #dbg_value(i64 %0, !63, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !428)
    #dbg_value(i64 %1, !63, !DIExpression(DW_OP_LLVM_fragment, 64, 64), !428)
  %7 = or i64 %1, %0, !dbg !431
    #dbg_value(i64 %7, !343, !DIExpression(), !432)
  %8 = icmp eq i64 %7, 0, !dbg !434
  %9 = tail call range(i64 0, 65) i64 @llvm.ctlz.i64(i64 %7, i1 true), !dbg !435
  %10 = trunc nuw nsw i64 %9 to i32, !dbg !435
  %11 = sub nuw nsw i32 64, %10, !dbg !435
  %12 = select i1 %8, i32 0, i32 %11, !dbg !435
    #dbg_value(i32 %12, !352, !DIExpression(), !436)
  %13 = icmp samesign ult i32 %12, 64, !dbg !438
  %14 = zext nneg i32 %12 to i64, !dbg !439
  %15 = shl nsw i64 -1, %14, !dbg !439
  %16 = xor i64 %15, -1, !dbg !439
  %17 = select i1 %13, i64 %16, i64 -1, !dbg !439
    #dbg_value(i64 0, !76, !DIExpression(), !440)
    #dbg_value(i64 %17, !81, !DIExpression(), !440)
  br label %37, !dbg !442

18:                                               ; preds = %4
    #dbg_value(i64 %2, !63, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !443)
    #dbg_value(i64 %3, !63, !DIExpression(DW_OP_LLVM_fragment, 64, 64), !443)
  %19 = or i64 %3, %2, !dbg !445
  %20 = udiv i64 %0, %19, !dbg !446
    #dbg_value(i64 %20, !423, !DIExpression(), !424)
    #dbg_value(i64 %0, !63, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !447)
    #dbg_value(i64 %1, !63, !DIExpression(DW_OP_LLVM_fragment, 64, 64), !447)
  %21 = or i64 %1, %0, !dbg !449
  %22 = udiv i64 %21, %2, !dbg !450
  %23 = xor i64 %22, %20, !dbg !450
    #dbg_value(i64 %23, !343, !DIExpression(), !451)
  %24 = icmp eq i64 %20, %22, !dbg !453
  %25 = tail call range(i64 0, 65) i64 @llvm.ctlz.i64(i64 %23, i1 true), !dbg !454
  %26 = trunc nuw nsw i64 %25 to i32, !dbg !454
  %27 = sub nuw nsw i32 64, %26, !dbg !454
  %28 = select i1 %24, i32 0, i32 %27, !dbg !454
    #dbg_value(i32 %28, !352, !DIExpression(), !455)
  %29 = icmp samesign ult i32 %28, 64, !dbg !457
  %30 = zext nneg i32 %28 to i64, !dbg !458
  %31 = shl nsw i64 -1, %30, !dbg !458
  %32 = xor i64 %31, -1, !dbg !458
  %33 = select i1 %29, i64 %32, i64 -1, !dbg !458
    #dbg_value(i64 %20, !76, !DIExpression(), !459)
    #dbg_value(i64 %33, !81, !DIExpression(), !459)
  %34 = xor i64 %33, -1, !dbg !461
  %35 = and i64 %20, %34, !dbg !462
  %36 = insertvalue { i64, i64 } poison, i64 %35, 0, !dbg !462
  br label %37

37:                                               ; preds = %18, %6
  %38 = phi { i64, i64 } [ %36, %18 ], [ { i64 0, i64 poison }, %6 ]
  %39 = phi i64 [ %33, %18 ], [ %17, %6 ]
  %40 = insertvalue { i64, i64 } %38, i64 %39, 1, !dbg !463
  ret { i64, i64 } %40, !dbg !464
}

; Function Attrs: nofree norecurse nosync nounwind memory(none)
define dso_local { i64, i64 } @product_by_rows(i64 %0, i64 %1, i64 %2, i64 %3) local_unnamed_addr #2 !dbg !465 {
    #dbg_value(i64 %0, !467, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !470)
    #dbg_value(i64 %1, !467, !DIExpression(DW_OP_LLVM_fragment, 64, 64), !470)
    #dbg_value(i64 %2, !468, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !470)
    #dbg_value(i64 %3, !468, !DIExpression(DW_OP_LLVM_fragment, 64, 64), !470)
    #dbg_value(i64 0, !469, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !470)
    #dbg_value(i64 0, !469, !DIExpression(DW_OP_LLVM_fragment, 64, 64), !470)
    #dbg_value(i64 %0, !63, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !471)
    #dbg_value(i64 %1, !63, !DIExpression(DW_OP_LLVM_fragment, 64, 64), !471)
  %5 = or i64 %1, %0, !dbg !475
  %6 = icmp eq i64 %5, 0, !dbg !476
  br i1 %6, label %46, label %7, !dbg !477

7:                                                ; preds = %4, %37
  %8 = phi i64 [ %44, %37 ], [ %5, %4 ]
  %9 = phi i64 [ %39, %37 ], [ 0, %4 ]
  %10 = phi i64 [ %38, %37 ], [ 0, %4 ]
  %11 = phi i64 [ %41, %37 ], [ %1, %4 ]
  %12 = phi i64 [ %40, %37 ], [ %0, %4 ]
  %13 = phi i64 [ %43, %37 ], [ %3, %4 ]
  %14 = phi i64 [ %42, %37 ], [ %2, %4 ]
    #dbg_value(i64 %9, !469, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !470)
    #dbg_value(i64 %10, !469, !DIExpression(DW_OP_LLVM_fragment, 64, 64), !470)
    #dbg_value(i64 %11, !467, !DIExpression(DW_OP_LLVM_fragment, 64, 64), !470)
    #dbg_value(i64 %12, !467, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !470)
    #dbg_value(i64 %13, !468, !DIExpression(DW_OP_LLVM_fragment, 64, 64), !470)
    #dbg_value(i64 %14, !468, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !470)
    #dbg_value(i64 %12, !63, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !478)
    #dbg_value(i64 %11, !63, !DIExpression(DW_OP_LLVM_fragment, 64, 64), !478)
  %15 = and i64 %8, 1, !dbg !482
  %16 = icmp eq i64 %15, 0, !dbg !483
  br i1 %16, label %37, label %17, !dbg !484

17:                                               ; preds = %7
  %18 = and i64 %11, 1, !dbg !485
  %19 = icmp eq i64 %18, 0, !dbg !487
    #dbg_value(i64 %9, !57, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !488)
    #dbg_value(i64 %9, !57, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !490)
    #dbg_value(i64 %10, !57, !DIExpression(DW_OP_LLVM_fragment, 64, 64), !488)
    #dbg_value(i64 %10, !57, !DIExpression(DW_OP_LLVM_fragment, 64, 64), !490)
    #dbg_value(i64 %14, !58, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !488)
    #dbg_value(i64 %14, !58, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !490)
    #dbg_value(i64 %13, !58, !DIExpression(DW_OP_LLVM_fragment, 64, 64), !488)
    #dbg_value(i64 %13, !58, !DIExpression(DW_OP_LLVM_fragment, 64, 64), !490)
  %20 = add i64 %9, %14, !dbg !492
    #dbg_value(i64 %20, !59, !DIExpression(), !488)
    #dbg_value(i64 %20, !59, !DIExpression(), !490)
    #dbg_value(i64 %9, !63, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !493)
    #dbg_value(i64 %9, !63, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !495)
    #dbg_value(i64 %10, !63, !DIExpression(DW_OP_LLVM_fragment, 64, 64), !493)
    #dbg_value(i64 %10, !63, !DIExpression(DW_OP_LLVM_fragment, 64, 64), !495)
  %21 = or i64 %9, %10, !dbg !497
    #dbg_value(i64 %14, !63, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !499)
    #dbg_value(i64 %14, !63, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !501)
    #dbg_value(i64 %13, !63, !DIExpression(DW_OP_LLVM_fragment, 64, 64), !499)
    #dbg_value(i64 %13, !63, !DIExpression(DW_OP_LLVM_fragment, 64, 64), !501)
  %22 = or i64 %13, %14, !dbg !503
  %23 = add i64 %21, %22, !dbg !504
    #dbg_value(i64 %23, !60, !DIExpression(), !488)
    #dbg_value(i64 %23, !60, !DIExpression(), !490)
  %24 = xor i64 %23, %20, !dbg !505
  br i1 %19, label %32, label %25, !dbg !506

25:                                               ; preds = %17
    #dbg_value(i64 %20, !76, !DIExpression(), !507)
    #dbg_value(!DIArgList(i64 %10, i64 %13, i64 %24), !81, !DIExpression(DW_OP_LLVM_arg, 0, DW_OP_LLVM_arg, 2, DW_OP_or, DW_OP_LLVM_arg, 1, DW_OP_or, DW_OP_stack_value), !507)
    #dbg_value(i64 %9, !149, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !509)
    #dbg_value(i64 %10, !149, !DIExpression(DW_OP_LLVM_fragment, 64, 64), !509)
    #dbg_value(!DIArgList(i64 %20, i64 %10, i64 %13, i64 %24), !152, !DIExpression(DW_OP_LLVM_arg, 0, DW_OP_LLVM_arg, 1, DW_OP_LLVM_arg, 3, DW_OP_or, DW_OP_LLVM_arg, 2, DW_OP_or, DW_OP_constu, 18446744073709551615, DW_OP_xor, DW_OP_and, DW_OP_stack_value, DW_OP_LLVM_fragment, 0, 64), !509)
    #dbg_value(!DIArgList(i64 %10, i64 %13, i64 %24), !152, !DIExpression(DW_OP_LLVM_arg, 0, DW_OP_LLVM_arg, 2, DW_OP_or, DW_OP_LLVM_arg, 1, DW_OP_or, DW_OP_stack_value, DW_OP_LLVM_fragment, 64, 64), !509)
  %26 = xor i64 %20, %9, !dbg !511
  %27 = or i64 %26, %24, !dbg !511
  %28 = or i64 %27, %13, !dbg !511
  %29 = or i64 %28, %10, !dbg !511
    #dbg_value(i64 %9, !76, !DIExpression(), !512)
    #dbg_value(i64 %29, !81, !DIExpression(), !512)
  %30 = xor i64 %29, -1, !dbg !514
  %31 = and i64 %9, %30, !dbg !515
    #dbg_value(i64 %31, !469, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !470)
    #dbg_value(i64 %29, !469, !DIExpression(DW_OP_LLVM_fragment, 64, 64), !470)
  br label %37, !dbg !485

32:                                               ; preds = %17
  %33 = or i64 %13, %24, !dbg !516
  %34 = or i64 %33, %10, !dbg !516
    #dbg_value(i64 %20, !76, !DIExpression(), !517)
    #dbg_value(i64 %34, !81, !DIExpression(), !517)
  %35 = xor i64 %34, -1, !dbg !519
  %36 = and i64 %20, %35, !dbg !520
    #dbg_value(i64 %36, !469, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !470)
    #dbg_value(i64 %34, !469, !DIExpression(DW_OP_LLVM_fragment, 64, 64), !470)
  br label %37, !dbg !485

37:                                               ; preds = %7, %32, %25
  %38 = phi i64 [ %29, %25 ], [ %34, %32 ], [ %10, %7 ], !dbg !470
  %39 = phi i64 [ %31, %25 ], [ %36, %32 ], [ %9, %7 ], !dbg !470
    #dbg_value(i64 %39, !469, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !470)
    #dbg_value(i64 %38, !469, !DIExpression(DW_OP_LLVM_fragment, 64, 64), !470)
    #dbg_value(i64 %12, !177, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !521)
    #dbg_value(i64 %11, !177, !DIExpression(DW_OP_LLVM_fragment, 64, 64), !521)
    #dbg_value(i32 1, !178, !DIExpression(), !521)
    #dbg_value(i32 0, !179, !DIExpression(), !521)
  %40 = lshr i64 %12, 1, !dbg !523
  %41 = lshr i64 %11, 1, !dbg !523
    #dbg_value(i64 %40, !467, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !470)
    #dbg_value(i64 %41, !467, !DIExpression(DW_OP_LLVM_fragment, 64, 64), !470)
    #dbg_value(i64 %14, !167, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !524)
    #dbg_value(i64 %13, !167, !DIExpression(DW_OP_LLVM_fragment, 64, 64), !524)
    #dbg_value(i8 1, !168, !DIExpression(), !524)
  %42 = shl i64 %14, 1, !dbg !526
  %43 = shl i64 %13, 1, !dbg !526
    #dbg_value(i64 %39, !469, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !470)
    #dbg_value(i64 %38, !469, !DIExpression(DW_OP_LLVM_fragment, 64, 64), !470)
    #dbg_value(i64 %40, !467, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !470)
    #dbg_value(i64 %43, !468, !DIExpression(DW_OP_LLVM_fragment, 64, 64), !470)
    #dbg_value(i64 %42, !468, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !470)
    #dbg_value(i64 %40, !63, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !471)
    #dbg_value(i64 %41, !63, !DIExpression(DW_OP_LLVM_fragment, 64, 64), !471)
  %44 = or i64 %41, %40, !dbg !527
  %45 = icmp eq i64 %44, 0, !dbg !528
  br i1 %45, label %46, label %7, !dbg !529, !llvm.loop !530

46:                                               ; preds = %37, %4
  %47 = phi i64 [ 0, %4 ], [ %38, %37 ], !dbg !470
  %48 = phi i64 [ 0, %4 ], [ %39, %37 ], !dbg !470
  %49 = insertvalue { i64, i64 } poison, i64 %48, 0, !dbg !533
  %50 = insertvalue { i64, i64 } %49, i64 %47, 1, !dbg !533
  ret { i64, i64 } %50, !dbg !534
}

; Function Attrs: nofree norecurse nosync nounwind memory(none)
define dso_local { i64, i64 } @product_by_excess(i64 %0, i64 %1, i64 %2, i64 %3) local_unnamed_addr #2 !dbg !535 {
    #dbg_value(i64 %0, !537, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !545)
    #dbg_value(i64 %1, !537, !DIExpression(DW_OP_LLVM_fragment, 64, 64), !545)
    #dbg_value(i64 %2, !538, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !545)
    #dbg_value(i64 %3, !538, !DIExpression(DW_OP_LLVM_fragment, 64, 64), !545)
    #dbg_value(i64 0, !539, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !545)
    #dbg_value(i64 0, !539, !DIExpression(DW_OP_LLVM_fragment, 64, 64), !545)
    #dbg_value(i32 0, !540, !DIExpression(), !546)
  %5 = or i64 %3, %2
    #dbg_value(i64 0, !539, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !545)
    #dbg_value(i64 0, !539, !DIExpression(DW_OP_LLVM_fragment, 64, 64), !545)
    #dbg_value(i32 0, !540, !DIExpression(), !546)
  br label %15, !dbg !547

6:                                                ; preds = %15
    #dbg_value(i64 %0, !548, !DIExpression(), !554)
    #dbg_value(i64 %2, !553, !DIExpression(), !554)
  %7 = mul i64 %2, %0, !dbg !556
    #dbg_value(i64 %7, !76, !DIExpression(), !557)
    #dbg_value(i64 0, !81, !DIExpression(), !557)
    #dbg_value(i64 0, !57, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !559)
    #dbg_value(i64 %40, !57, !DIExpression(DW_OP_LLVM_fragment, 64, 64), !559)
    #dbg_value(i64 %7, !58, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !559)
    #dbg_value(i64 0, !58, !DIExpression(DW_OP_LLVM_fragment, 64, 64), !559)
    #dbg_value(i64 %7, !59, !DIExpression(), !559)
  %8 = add i64 %40, %7, !dbg !561
    #dbg_value(i64 %8, !60, !DIExpression(), !559)
  %9 = xor i64 %8, %7, !dbg !562
  %10 = or i64 %9, %40, !dbg !562
    #dbg_value(i64 %7, !76, !DIExpression(), !563)
    #dbg_value(i64 %10, !81, !DIExpression(), !563)
  %11 = xor i64 %10, -1, !dbg !565
  %12 = and i64 %7, %11, !dbg !566
  %13 = insertvalue { i64, i64 } poison, i64 %12, 0, !dbg !566
  %14 = insertvalue { i64, i64 } %13, i64 %10, 1, !dbg !566
  ret { i64, i64 } %14, !dbg !567

15:                                               ; preds = %15, %4
  %16 = phi i64 [ 0, %4 ], [ %41, %15 ]
  %17 = phi i64 [ 0, %4 ], [ %40, %15 ]
    #dbg_value(i64 0, !539, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !545)
    #dbg_value(i64 %17, !539, !DIExpression(DW_OP_LLVM_fragment, 64, 64), !545)
    #dbg_value(i64 %16, !540, !DIExpression(), !546)
  %18 = shl nuw i64 1, %16, !dbg !568
  %19 = and i64 %18, %1, !dbg !568
  %20 = icmp eq i64 %19, 0, !dbg !568
  %21 = and i64 %18, %0, !dbg !569
  %22 = icmp eq i64 %21, 0, !dbg !569
  %23 = select i1 %22, i64 0, i64 %3, !dbg !570
  %24 = select i1 %20, i64 %23, i64 %5, !dbg !571
    #dbg_value(i64 %24, !542, !DIExpression(), !572)
  %25 = shl i64 %24, %16, !dbg !573
    #dbg_value(i64 0, !76, !DIExpression(), !574)
    #dbg_value(i64 %25, !81, !DIExpression(), !574)
    #dbg_value(i64 0, !57, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !576)
    #dbg_value(i64 %17, !57, !DIExpression(DW_OP_LLVM_fragment, 64, 64), !576)
    #dbg_value(i64 0, !58, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !576)
    #dbg_value(i64 %25, !58, !DIExpression(DW_OP_LLVM_fragment, 64, 64), !576)
    #dbg_value(i64 0, !59, !DIExpression(), !576)
  %26 = add i64 %25, %17, !dbg !578
    #dbg_value(i64 %26, !60, !DIExpression(), !576)
  %27 = or i64 %17, %26, !dbg !579
  %28 = or i64 %27, %25, !dbg !579
    #dbg_value(i64 0, !76, !DIExpression(), !580)
    #dbg_value(i64 %28, !81, !DIExpression(), !580)
    #dbg_value(i64 0, !539, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !545)
    #dbg_value(i64 %28, !539, !DIExpression(DW_OP_LLVM_fragment, 64, 64), !545)
  %29 = or disjoint i64 %16, 1, !dbg !582
    #dbg_value(i64 0, !539, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !545)
    #dbg_value(i64 %28, !539, !DIExpression(DW_OP_LLVM_fragment, 64, 64), !545)
    #dbg_value(i64 %29, !540, !DIExpression(), !546)
  %30 = shl nuw i64 2, %16, !dbg !583
  %31 = and i64 %30, %1, !dbg !583
  %32 = icmp eq i64 %31, 0, !dbg !583
  %33 = and i64 %30, %0, !dbg !584
  %34 = icmp eq i64 %33, 0, !dbg !584
  %35 = select i1 %34, i64 0, i64 %3, !dbg !585
  %36 = select i1 %32, i64 %35, i64 %5, !dbg !586
    #dbg_value(i64 %36, !542, !DIExpression(), !572)
  %37 = shl i64 %36, %29, !dbg !573
    #dbg_value(i64 %37, !81, !DIExpression(), !574)
    #dbg_value(i64 0, !57, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !576)
    #dbg_value(i64 %28, !57, !DIExpression(DW_OP_LLVM_fragment, 64, 64), !576)
    #dbg_value(i64 0, !58, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !576)
    #dbg_value(i64 %37, !58, !DIExpression(DW_OP_LLVM_fragment, 64, 64), !576)
  %38 = add i64 %37, %28, !dbg !587
    #dbg_value(i64 %38, !60, !DIExpression(), !576)
  %39 = or i64 %28, %38, !dbg !579
  %40 = or i64 %39, %37, !dbg !579
    #dbg_value(i64 %40, !81, !DIExpression(), !580)
    #dbg_value(i64 0, !539, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !545)
    #dbg_value(i64 %40, !539, !DIExpression(DW_OP_LLVM_fragment, 64, 64), !545)
  %41 = add nuw nsw i64 %16, 2, !dbg !588
    #dbg_value(i64 0, !539, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !545)
    #dbg_value(i64 %40, !539, !DIExpression(DW_OP_LLVM_fragment, 64, 64), !545)
    #dbg_value(i64 %41, !540, !DIExpression(), !546)
  %42 = icmp eq i64 %41, 64, !dbg !589
  br i1 %42, label %6, label %15, !dbg !590, !llvm.loop !591
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(none)
define dso_local { i64, i64 } @sum_without_carries(i64 %0, i64 %1, i64 %2, i64 %3) local_unnamed_addr #0 !dbg !594 {
    #dbg_value(i64 %0, !596, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !598)
    #dbg_value(i64 %1, !596, !DIExpression(DW_OP_LLVM_fragment, 64, 64), !598)
    #dbg_value(i64 %2, !597, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !598)
    #dbg_value(i64 %3, !597, !DIExpression(DW_OP_LLVM_fragment, 64, 64), !598)
  %5 = add i64 %2, %0, !dbg !599
  %6 = or i64 %3, %1, !dbg !599
    #dbg_value(i64 %5, !76, !DIExpression(), !600)
    #dbg_value(i64 %6, !81, !DIExpression(), !600)
  %7 = xor i64 %6, -1, !dbg !602
  %8 = and i64 %5, %7, !dbg !603
  %9 = insertvalue { i64, i64 } poison, i64 %8, 0, !dbg !603
  %10 = insertvalue { i64, i64 } %9, i64 %6, 1, !dbg !603
  ret { i64, i64 } %10, !dbg !604
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(none)
define dso_local { i64, i64 } @rotate_within_the_width(i64 %0, i64 %1, i32 noundef %2) local_unnamed_addr #0 !dbg !605 {
    #dbg_value(i64 %0, !607, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !609)
    #dbg_value(i64 %1, !607, !DIExpression(DW_OP_LLVM_fragment, 64, 64), !609)
    #dbg_value(i32 %2, !608, !DIExpression(), !609)
  %4 = icmp ult i32 %2, 64, !dbg !610
  br i1 %4, label %5, label %9, !dbg !611

5:                                                ; preds = %3
    #dbg_value(i64 %0, !190, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !612)
    #dbg_value(i64 %1, !190, !DIExpression(DW_OP_LLVM_fragment, 64, 64), !612)
    #dbg_value(i32 %2, !191, !DIExpression(), !612)
    #dbg_value(i32 %2, !192, !DIExpression(), !612)
    #dbg_value(!DIArgList(i32 0, i32 %2), !194, !DIExpression(DW_OP_LLVM_arg, 0, DW_OP_LLVM_arg, 1, DW_OP_minus, DW_OP_constu, 63, DW_OP_and, DW_OP_stack_value), !612)
  %6 = zext nneg i32 %2 to i64, !dbg !614
  %7 = tail call i64 @llvm.fshl.i64(i64 %0, i64 %0, i64 %6), !dbg !615
  %8 = tail call i64 @llvm.fshl.i64(i64 %1, i64 %1, i64 %6), !dbg !615
  br label %9, !dbg !616

9:                                                ; preds = %3, %5
  %10 = phi i64 [ %7, %5 ], [ %0, %3 ]
  %11 = phi i64 [ %8, %5 ], [ %1, %3 ]
  %12 = insertvalue { i64, i64 } poison, i64 %10, 0, !dbg !616
  %13 = insertvalue { i64, i64 } %12, i64 %11, 1, !dbg !616
  ret { i64, i64 } %13, !dbg !617
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(none)
define dso_local { i64, i64 } @sum_with_a_needle(i64 %0, i64 %1, i64 %2, i64 %3) local_unnamed_addr #0 !dbg !618 {
    #dbg_value(i64 %0, !620, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !622)
    #dbg_value(i64 %1, !620, !DIExpression(DW_OP_LLVM_fragment, 64, 64), !622)
    #dbg_value(i64 %2, !621, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !622)
    #dbg_value(i64 %3, !621, !DIExpression(DW_OP_LLVM_fragment, 64, 64), !622)
  %5 = icmp eq i64 %0, 6616326155283851669, !dbg !623
  br i1 %5, label %17, label %6, !dbg !624

6:                                                ; preds = %4
    #dbg_value(i64 %0, !57, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !625)
    #dbg_value(i64 %1, !57, !DIExpression(DW_OP_LLVM_fragment, 64, 64), !625)
    #dbg_value(i64 %2, !58, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !625)
    #dbg_value(i64 %3, !58, !DIExpression(DW_OP_LLVM_fragment, 64, 64), !625)
  %7 = add i64 %2, %0, !dbg !627
    #dbg_value(i64 %7, !59, !DIExpression(), !625)
    #dbg_value(i64 %0, !63, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !628)
    #dbg_value(i64 %1, !63, !DIExpression(DW_OP_LLVM_fragment, 64, 64), !628)
  %8 = or i64 %1, %0, !dbg !630
    #dbg_value(i64 %2, !63, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !631)
    #dbg_value(i64 %3, !63, !DIExpression(DW_OP_LLVM_fragment, 64, 64), !631)
  %9 = or i64 %3, %2, !dbg !633
  %10 = add i64 %9, %8, !dbg !634
    #dbg_value(i64 %10, !60, !DIExpression(), !625)
  %11 = xor i64 %10, %7, !dbg !635
  %12 = or i64 %1, %11, !dbg !635
  %13 = or i64 %12, %3, !dbg !635
    #dbg_value(i64 %7, !76, !DIExpression(), !636)
    #dbg_value(i64 %13, !81, !DIExpression(), !636)
  %14 = xor i64 %13, -1, !dbg !638
  %15 = and i64 %7, %14, !dbg !639
  %16 = insertvalue { i64, i64 } poison, i64 %15, 0, !dbg !639
  br label %17, !dbg !640

17:                                               ; preds = %4, %6
  %18 = phi { i64, i64 } [ %16, %6 ], [ { i64 6616326155283851669, i64 poison }, %4 ]
  %19 = phi i64 [ %13, %6 ], [ %1, %4 ]
  %20 = insertvalue { i64, i64 } %18, i64 %19, 1, !dbg !640
  ret { i64, i64 } %20, !dbg !641
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(none)
define dso_local { i64, i64 } @sum_ill_formed(i64 %0, i64 %1, i64 %2, i64 %3) local_unnamed_addr #0 !dbg !642 {
    #dbg_value(i64 %0, !644, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !646)
    #dbg_value(i64 %1, !644, !DIExpression(DW_OP_LLVM_fragment, 64, 64), !646)
    #dbg_value(i64 %2, !645, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !646)
    #dbg_value(i64 %3, !645, !DIExpression(DW_OP_LLVM_fragment, 64, 64), !646)
  %5 = add i64 %2, %0, !dbg !647
    #dbg_value(i64 %0, !57, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !648)
    #dbg_value(i64 %1, !57, !DIExpression(DW_OP_LLVM_fragment, 64, 64), !648)
    #dbg_value(i64 %2, !58, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !648)
    #dbg_value(i64 %3, !58, !DIExpression(DW_OP_LLVM_fragment, 64, 64), !648)
    #dbg_value(i64 %5, !59, !DIExpression(), !648)
    #dbg_value(i64 %0, !63, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !650)
    #dbg_value(i64 %1, !63, !DIExpression(DW_OP_LLVM_fragment, 64, 64), !650)
  %6 = or i64 %1, %0, !dbg !652
    #dbg_value(i64 %2, !63, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !653)
    #dbg_value(i64 %3, !63, !DIExpression(DW_OP_LLVM_fragment, 64, 64), !653)
  %7 = or i64 %3, %2, !dbg !655
  %8 = add i64 %7, %6, !dbg !656
    #dbg_value(i64 %8, !60, !DIExpression(), !648)
  %9 = xor i64 %8, %5, !dbg !657
  %10 = or i64 %1, %9, !dbg !657
  %11 = or i64 %10, %3, !dbg !657
  %12 = insertvalue { i64, i64 } poison, i64 %5, 0, !dbg !647
  %13 = insertvalue { i64, i64 } %12, i64 %11, 1, !dbg !647
  ret { i64, i64 } %13, !dbg !658
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(none)
define dso_local { i64, i64 } @sum_uninitialised(i64 %0, i64 %1, i64 %2, i64 %3) local_unnamed_addr #0 !dbg !659 {
    #dbg_value(i64 %0, !661, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !665)
    #dbg_value(i64 %1, !661, !DIExpression(DW_OP_LLVM_fragment, 64, 64), !665)
    #dbg_value(i64 %2, !662, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !665)
    #dbg_value(i64 %3, !662, !DIExpression(DW_OP_LLVM_fragment, 64, 64), !665)
    #dbg_value(i64 %0, !57, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !666)
    #dbg_value(i64 %1, !57, !DIExpression(DW_OP_LLVM_fragment, 64, 64), !666)
    #dbg_value(i64 %2, !58, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !666)
    #dbg_value(i64 %3, !58, !DIExpression(DW_OP_LLVM_fragment, 64, 64), !666)
  %5 = add i64 %2, %0, !dbg !668
    #dbg_value(i64 %5, !59, !DIExpression(), !666)
    #dbg_value(i64 %0, !63, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !669)
    #dbg_value(i64 %1, !63, !DIExpression(DW_OP_LLVM_fragment, 64, 64), !669)
  %6 = or i64 %1, %0, !dbg !671
    #dbg_value(i64 %2, !63, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !672)
    #dbg_value(i64 %3, !63, !DIExpression(DW_OP_LLVM_fragment, 64, 64), !672)
  %7 = or i64 %3, %2, !dbg !674
  %8 = add i64 %7, %6, !dbg !675
    #dbg_value(i64 %8, !60, !DIExpression(), !666)
  %9 = xor i64 %8, %5, !dbg !676
  %10 = or i64 %1, %9, !dbg !676
  %11 = or i64 %10, %3, !dbg !676
    #dbg_value(i64 %5, !76, !DIExpression(), !677)
    #dbg_value(i64 %11, !81, !DIExpression(), !677)
  %12 = xor i64 %11, -1, !dbg !679
  %13 = and i64 %5, %12, !dbg !680
    #dbg_value(i64 %13, !663, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !665)
    #dbg_value(i64 %11, !663, !DIExpression(DW_OP_LLVM_fragment, 64, 64), !665)
  %14 = icmp eq i64 %1, 6616326155283851669, !dbg !681
  %15 = select i1 %14, i64 undef, i64 %13, !dbg !682
  %16 = select i1 %14, i64 undef, i64 %11, !dbg !682
  %17 = insertvalue { i64, i64 } poison, i64 %15, 0, !dbg !683
  %18 = insertvalue { i64, i64 } %17, i64 %16, 1, !dbg !683
  ret { i64, i64 } %18, !dbg !684
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(none)
define dso_local { i64, i64 } @sum_out_of_bounds(i64 %0, i64 %1, i64 %2, i64 %3) local_unnamed_addr #0 !dbg !37 {
    #dbg_value(i64 %0, !39, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !685)
    #dbg_value(i64 %1, !39, !DIExpression(DW_OP_LLVM_fragment, 64, 64), !685)
    #dbg_value(i64 %2, !40, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !685)
    #dbg_value(i64 %3, !40, !DIExpression(DW_OP_LLVM_fragment, 64, 64), !685)
    #dbg_value(i64 %0, !57, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !686)
    #dbg_value(i64 %1, !57, !DIExpression(DW_OP_LLVM_fragment, 64, 64), !686)
    #dbg_value(i64 %2, !58, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !686)
    #dbg_value(i64 %3, !58, !DIExpression(DW_OP_LLVM_fragment, 64, 64), !686)
  %5 = add i64 %2, %0, !dbg !688
    #dbg_value(i64 %5, !59, !DIExpression(), !686)
    #dbg_value(i64 %0, !63, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !689)
    #dbg_value(i64 %1, !63, !DIExpression(DW_OP_LLVM_fragment, 64, 64), !689)
  %6 = or i64 %1, %0, !dbg !691
    #dbg_value(i64 %2, !63, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !692)
    #dbg_value(i64 %3, !63, !DIExpression(DW_OP_LLVM_fragment, 64, 64), !692)
  %7 = or i64 %3, %2, !dbg !694
  %8 = add i64 %7, %6, !dbg !695
    #dbg_value(i64 %8, !60, !DIExpression(), !686)
  %9 = xor i64 %8, %5, !dbg !696
    #dbg_value(i64 %5, !76, !DIExpression(), !697)
    #dbg_value(!DIArgList(i64 %1, i64 %3, i64 %9), !81, !DIExpression(DW_OP_LLVM_arg, 0, DW_OP_LLVM_arg, 2, DW_OP_or, DW_OP_LLVM_arg, 1, DW_OP_or, DW_OP_stack_value), !697)
    #dbg_value(i64 %0, !57, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !699)
    #dbg_value(i64 %1, !57, !DIExpression(DW_OP_LLVM_fragment, 64, 64), !699)
    #dbg_value(i64 %2, !58, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !699)
    #dbg_value(i64 %3, !58, !DIExpression(DW_OP_LLVM_fragment, 64, 64), !699)
    #dbg_value(i64 %5, !59, !DIExpression(), !699)
    #dbg_value(i64 %0, !63, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !701)
    #dbg_value(i64 %1, !63, !DIExpression(DW_OP_LLVM_fragment, 64, 64), !701)
    #dbg_value(i64 %2, !63, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !703)
    #dbg_value(i64 %3, !63, !DIExpression(DW_OP_LLVM_fragment, 64, 64), !703)
    #dbg_value(i64 %8, !60, !DIExpression(), !699)
    #dbg_value(i64 %5, !76, !DIExpression(), !705)
    #dbg_value(!DIArgList(i64 %1, i64 %3, i64 %9), !81, !DIExpression(DW_OP_LLVM_arg, 0, DW_OP_LLVM_arg, 2, DW_OP_or, DW_OP_LLVM_arg, 1, DW_OP_or, DW_OP_stack_value), !705)
  %10 = and i64 %0, 1, !dbg !707
  %11 = and i64 %2, 1, !dbg !707
  %12 = getelementptr inbounds nuw i64, ptr @sum_out_of_bounds.nothing, i64 %10, !dbg !707
  %13 = getelementptr inbounds nuw i64, ptr %12, i64 %11, !dbg !707
  %14 = load i64, ptr %13, align 8, !dbg !707, !tbaa !297
  %15 = or i64 %9, %14, !dbg !707
  %16 = or i64 %15, %1, !dbg !707
  %17 = or i64 %16, %3, !dbg !707
    #dbg_value(!DIArgList(i64 %5, i64 %1, i64 %3, i64 %9), !76, !DIExpression(DW_OP_LLVM_arg, 0, DW_OP_LLVM_arg, 1, DW_OP_LLVM_arg, 3, DW_OP_or, DW_OP_LLVM_arg, 2, DW_OP_or, DW_OP_constu, 18446744073709551615, DW_OP_xor, DW_OP_and, DW_OP_stack_value), !708)
    #dbg_value(i64 %17, !81, !DIExpression(), !708)
  %18 = xor i64 %17, -1, !dbg !710
  %19 = and i64 %5, %18, !dbg !711
  %20 = insertvalue { i64, i64 } poison, i64 %19, 0, !dbg !711
  %21 = insertvalue { i64, i64 } %20, i64 %17, 1, !dbg !711
  ret { i64, i64 } %21, !dbg !712
}

; Function Attrs: nounwind memory(inaccessiblemem: write)
define dso_local { i64, i64 } @sum_that_traps(i64 %0, i64 %1, i64 %2, i64 %3) local_unnamed_addr #3 !dbg !713 {
    #dbg_value(i64 %0, !715, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !717)
    #dbg_value(i64 %1, !715, !DIExpression(DW_OP_LLVM_fragment, 64, 64), !717)
    #dbg_value(i64 %2, !716, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !717)
    #dbg_value(i64 %3, !716, !DIExpression(DW_OP_LLVM_fragment, 64, 64), !717)
  %5 = icmp eq i64 %1, -3, !dbg !718
  %6 = icmp eq i64 %3, -3, !dbg !720
  %7 = and i1 %5, %6, !dbg !720
  br i1 %7, label %8, label %9, !dbg !720

8:                                                ; preds = %4
  tail call void @llvm.trap(), !dbg !721
  unreachable, !dbg !723

9:                                                ; preds = %4
    #dbg_value(i64 %0, !57, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !724)
    #dbg_value(i64 %1, !57, !DIExpression(DW_OP_LLVM_fragment, 64, 64), !724)
    #dbg_value(i64 %2, !58, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !724)
    #dbg_value(i64 %3, !58, !DIExpression(DW_OP_LLVM_fragment, 64, 64), !724)
  %10 = add i64 %2, %0, !dbg !726
    #dbg_value(i64 %10, !59, !DIExpression(), !724)
    #dbg_value(i64 %0, !63, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !727)
    #dbg_value(i64 %1, !63, !DIExpression(DW_OP_LLVM_fragment, 64, 64), !727)
  %11 = or i64 %1, %0, !dbg !729
    #dbg_value(i64 %2, !63, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !730)
    #dbg_value(i64 %3, !63, !DIExpression(DW_OP_LLVM_fragment, 64, 64), !730)
  %12 = or i64 %3, %2, !dbg !732
  %13 = add i64 %12, %11, !dbg !733
    #dbg_value(i64 %13, !60, !DIExpression(), !724)
  %14 = xor i64 %13, %10, !dbg !734
  %15 = or i64 %1, %14, !dbg !734
  %16 = or i64 %15, %3, !dbg !734
    #dbg_value(i64 %10, !76, !DIExpression(), !735)
    #dbg_value(i64 %16, !81, !DIExpression(), !735)
  %17 = xor i64 %16, -1, !dbg !737
  %18 = and i64 %10, %17, !dbg !738
  %19 = insertvalue { i64, i64 } poison, i64 %18, 0, !dbg !738
  %20 = insertvalue { i64, i64 } %19, i64 %16, 1, !dbg !738
  ret { i64, i64 } %20, !dbg !739
}

; Function Attrs: cold noreturn nounwind memory(inaccessiblemem: write)
declare void @llvm.trap() #4

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(none)
define dso_local { i64, i64 } @quotient_shifted_too_far(i64 %0, i64 %1, i64 %2, i64 %3) local_unnamed_addr #0 !dbg !740 {
    #dbg_value(i64 %0, !742, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !744)
    #dbg_value(i64 %1, !742, !DIExpression(DW_OP_LLVM_fragment, 64, 64), !744)
    #dbg_value(i64 %2, !743, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !744)
    #dbg_value(i64 %3, !743, !DIExpression(DW_OP_LLVM_fragment, 64, 64), !744)
    #dbg_value(i64 %0, !63, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !745)
    #dbg_value(i64 %1, !63, !DIExpression(DW_OP_LLVM_fragment, 64, 64), !745)
  %5 = or i64 %1, %0, !dbg !747
    #dbg_value(i64 %5, !343, !DIExpression(), !748)
  %6 = icmp eq i64 %5, 0, !dbg !750
  %7 = tail call range(i64 0, 65) i64 @llvm.ctlz.i64(i64 %5, i1 true), !dbg !751
  %8 = sub nuw nsw i64 64, %7, !dbg !751
  %9 = shl nsw i64 -1, %8, !dbg !752
  %10 = xor i64 %9, -1, !dbg !752
  %11 = select i1 %6, i64 0, i64 %10, !dbg !751
    #dbg_value(i64 0, !76, !DIExpression(), !753)
    #dbg_value(i64 %11, !81, !DIExpression(), !753)
  %12 = insertvalue { i64, i64 } { i64 0, i64 poison }, i64 %11, 1, !dbg !755
  ret { i64, i64 } %12, !dbg !756
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(none)
define dso_local { i64, i64 } @remainder_by_zero(i64 %0, i64 %1, i64 %2, i64 %3) local_unnamed_addr #0 !dbg !757 {
    #dbg_value(i64 %0, !759, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !761)
    #dbg_value(i64 %1, !759, !DIExpression(DW_OP_LLVM_fragment, 64, 64), !761)
    #dbg_value(i64 %2, !760, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !761)
    #dbg_value(i64 %3, !760, !DIExpression(DW_OP_LLVM_fragment, 64, 64), !761)
  %5 = icmp ne i64 %1, 0, !dbg !762
  %6 = icmp ne i64 %3, 0, !dbg !763
  %7 = select i1 %5, i1 true, i1 %6, !dbg !764
  br i1 %7, label %10, label %8, !dbg !764

8:                                                ; preds = %4
  %9 = urem i64 %0, %2, !dbg !765
  br label %10, !dbg !765

10:                                               ; preds = %4, %8
  %11 = phi i64 [ %9, %8 ], [ 0, %4 ], !dbg !766
  %12 = phi i64 [ 0, %8 ], [ -1, %4 ], !dbg !766
  %13 = insertvalue { i64, i64 } poison, i64 %11, 0, !dbg !767
  %14 = insertvalue { i64, i64 } %13, i64 %12, 1, !dbg !767
  ret { i64, i64 } %14, !dbg !766
}

; Function Attrs: nofree norecurse nosync nounwind memory(none)
define dso_local { i64, i64 } @product_without_the_top_row(i64 %0, i64 %1, i64 %2, i64 %3) local_unnamed_addr #2 !dbg !768 {
    #dbg_value(i64 %0, !770, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !772)
    #dbg_value(i64 %1, !770, !DIExpression(DW_OP_LLVM_fragment, 64, 64), !772)
    #dbg_value(i64 %2, !771, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !772)
    #dbg_value(i64 %3, !771, !DIExpression(DW_OP_LLVM_fragment, 64, 64), !772)
  %5 = icmp eq i64 %1, -9223372036854775808, !dbg !773
  %6 = select i1 %5, i64 0, i64 %1, !dbg !774
    #dbg_value(i64 %0, !467, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !775)
    #dbg_value(i64 %6, !467, !DIExpression(DW_OP_LLVM_fragment, 64, 64), !775)
    #dbg_value(i64 %2, !468, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !775)
    #dbg_value(i64 %3, !468, !DIExpression(DW_OP_LLVM_fragment, 64, 64), !775)
    #dbg_value(i64 0, !469, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !775)
    #dbg_value(i64 0, !469, !DIExpression(DW_OP_LLVM_fragment, 64, 64), !775)
    #dbg_value(i64 %0, !63, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !777)
    #dbg_value(i64 %6, !63, !DIExpression(DW_OP_LLVM_fragment, 64, 64), !777)
  %7 = or i64 %6, %0, !dbg !779
  %8 = icmp eq i64 %7, 0, !dbg !780
  br i1 %8, label %48, label %9, !dbg !781

9:                                                ; preds = %4, %39
  %10 = phi i64 [ %46, %39 ], [ %7, %4 ]
  %11 = phi i64 [ %41, %39 ], [ 0, %4 ]
  %12 = phi i64 [ %40, %39 ], [ 0, %4 ]
  %13 = phi i64 [ %43, %39 ], [ %6, %4 ]
  %14 = phi i64 [ %42, %39 ], [ %0, %4 ]
  %15 = phi i64 [ %45, %39 ], [ %3, %4 ]
  %16 = phi i64 [ %44, %39 ], [ %2, %4 ]
    #dbg_value(i64 %11, !469, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !775)
    #dbg_value(i64 %12, !469, !DIExpression(DW_OP_LLVM_fragment, 64, 64), !775)
    #dbg_value(i64 %13, !467, !DIExpression(DW_OP_LLVM_fragment, 64, 64), !775)
    #dbg_value(i64 %14, !467, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !775)
    #dbg_value(i64 %15, !468, !DIExpression(DW_OP_LLVM_fragment, 64, 64), !775)
    #dbg_value(i64 %16, !468, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !775)
    #dbg_value(i64 %14, !63, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !782)
    #dbg_value(i64 %13, !63, !DIExpression(DW_OP_LLVM_fragment, 64, 64), !782)
  %17 = and i64 %10, 1, !dbg !784
  %18 = icmp eq i64 %17, 0, !dbg !785
  br i1 %18, label %39, label %19, !dbg !786

19:                                               ; preds = %9
  %20 = and i64 %13, 1, !dbg !787
  %21 = icmp eq i64 %20, 0, !dbg !788
    #dbg_value(i64 %11, !57, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !789)
    #dbg_value(i64 %11, !57, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !791)
    #dbg_value(i64 %12, !57, !DIExpression(DW_OP_LLVM_fragment, 64, 64), !789)
    #dbg_value(i64 %12, !57, !DIExpression(DW_OP_LLVM_fragment, 64, 64), !791)
    #dbg_value(i64 %16, !58, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !789)
    #dbg_value(i64 %16, !58, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !791)
    #dbg_value(i64 %15, !58, !DIExpression(DW_OP_LLVM_fragment, 64, 64), !789)
    #dbg_value(i64 %15, !58, !DIExpression(DW_OP_LLVM_fragment, 64, 64), !791)
  %22 = add i64 %16, %11, !dbg !793
    #dbg_value(i64 %22, !59, !DIExpression(), !789)
    #dbg_value(i64 %22, !59, !DIExpression(), !791)
    #dbg_value(i64 %11, !63, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !795)
    #dbg_value(i64 %11, !63, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !797)
    #dbg_value(i64 %12, !63, !DIExpression(DW_OP_LLVM_fragment, 64, 64), !795)
    #dbg_value(i64 %12, !63, !DIExpression(DW_OP_LLVM_fragment, 64, 64), !797)
  %23 = or i64 %12, %11, !dbg !799
    #dbg_value(i64 %16, !63, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !801)
    #dbg_value(i64 %16, !63, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !803)
    #dbg_value(i64 %15, !63, !DIExpression(DW_OP_LLVM_fragment, 64, 64), !801)
    #dbg_value(i64 %15, !63, !DIExpression(DW_OP_LLVM_fragment, 64, 64), !803)
  %24 = or i64 %16, %15, !dbg !805
  %25 = add i64 %24, %23, !dbg !806
    #dbg_value(i64 %25, !60, !DIExpression(), !789)
    #dbg_value(i64 %25, !60, !DIExpression(), !791)
  %26 = xor i64 %25, %22, !dbg !807
  br i1 %21, label %34, label %27, !dbg !808

27:                                               ; preds = %19
    #dbg_value(i64 %22, !76, !DIExpression(), !809)
    #dbg_value(!DIArgList(i64 %12, i64 %15, i64 %26), !81, !DIExpression(DW_OP_LLVM_arg, 0, DW_OP_LLVM_arg, 2, DW_OP_or, DW_OP_LLVM_arg, 1, DW_OP_or, DW_OP_stack_value), !809)
    #dbg_value(i64 %11, !149, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !811)
    #dbg_value(i64 %12, !149, !DIExpression(DW_OP_LLVM_fragment, 64, 64), !811)
    #dbg_value(!DIArgList(i64 %22, i64 %12, i64 %15, i64 %26), !152, !DIExpression(DW_OP_LLVM_arg, 0, DW_OP_LLVM_arg, 1, DW_OP_LLVM_arg, 3, DW_OP_or, DW_OP_LLVM_arg, 2, DW_OP_or, DW_OP_constu, 18446744073709551615, DW_OP_xor, DW_OP_and, DW_OP_stack_value, DW_OP_LLVM_fragment, 0, 64), !811)
    #dbg_value(!DIArgList(i64 %12, i64 %15, i64 %26), !152, !DIExpression(DW_OP_LLVM_arg, 0, DW_OP_LLVM_arg, 2, DW_OP_or, DW_OP_LLVM_arg, 1, DW_OP_or, DW_OP_stack_value, DW_OP_LLVM_fragment, 64, 64), !811)
  %28 = xor i64 %22, %11, !dbg !813
  %29 = or i64 %12, %28, !dbg !813
  %30 = or i64 %29, %15, !dbg !813
  %31 = or i64 %30, %26, !dbg !813
    #dbg_value(i64 %11, !76, !DIExpression(), !814)
    #dbg_value(i64 %31, !81, !DIExpression(), !814)
  %32 = xor i64 %31, -1, !dbg !816
  %33 = and i64 %11, %32, !dbg !817
    #dbg_value(i64 %33, !469, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !775)
    #dbg_value(i64 %31, !469, !DIExpression(DW_OP_LLVM_fragment, 64, 64), !775)
  br label %39, !dbg !787

34:                                               ; preds = %19
  %35 = or i64 %15, %12, !dbg !818
  %36 = or i64 %35, %26, !dbg !818
    #dbg_value(i64 %22, !76, !DIExpression(), !819)
    #dbg_value(i64 %36, !81, !DIExpression(), !819)
  %37 = xor i64 %36, -1, !dbg !821
  %38 = and i64 %22, %37, !dbg !822
    #dbg_value(i64 %38, !469, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !775)
    #dbg_value(i64 %36, !469, !DIExpression(DW_OP_LLVM_fragment, 64, 64), !775)
  br label %39, !dbg !787

39:                                               ; preds = %34, %27, %9
  %40 = phi i64 [ %31, %27 ], [ %36, %34 ], [ %12, %9 ], !dbg !775
  %41 = phi i64 [ %33, %27 ], [ %38, %34 ], [ %11, %9 ], !dbg !775
    #dbg_value(i64 %41, !469, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !775)
    #dbg_value(i64 %40, !469, !DIExpression(DW_OP_LLVM_fragment, 64, 64), !775)
    #dbg_value(i64 %14, !177, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !823)
    #dbg_value(i64 %13, !177, !DIExpression(DW_OP_LLVM_fragment, 64, 64), !823)
    #dbg_value(i32 1, !178, !DIExpression(), !823)
    #dbg_value(i32 0, !179, !DIExpression(), !823)
  %42 = lshr i64 %14, 1, !dbg !825
  %43 = lshr i64 %13, 1, !dbg !825
    #dbg_value(i64 %42, !467, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !775)
    #dbg_value(i64 %43, !467, !DIExpression(DW_OP_LLVM_fragment, 64, 64), !775)
    #dbg_value(i64 %16, !167, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !826)
    #dbg_value(i64 %15, !167, !DIExpression(DW_OP_LLVM_fragment, 64, 64), !826)
    #dbg_value(i8 1, !168, !DIExpression(), !826)
  %44 = shl i64 %16, 1, !dbg !828
  %45 = shl i64 %15, 1, !dbg !828
    #dbg_value(i64 %41, !469, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !775)
    #dbg_value(i64 %40, !469, !DIExpression(DW_OP_LLVM_fragment, 64, 64), !775)
    #dbg_value(i64 %42, !467, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !775)
    #dbg_value(i64 %45, !468, !DIExpression(DW_OP_LLVM_fragment, 64, 64), !775)
    #dbg_value(i64 %44, !468, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !775)
    #dbg_value(i64 %42, !63, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !777)
    #dbg_value(i64 %43, !63, !DIExpression(DW_OP_LLVM_fragment, 64, 64), !777)
  %46 = or i64 %42, %43, !dbg !829
  %47 = icmp eq i64 %46, 0, !dbg !830
  br i1 %47, label %48, label %9, !dbg !831, !llvm.loop !832

48:                                               ; preds = %39, %4
  %49 = phi i64 [ 0, %4 ], [ %40, %39 ], !dbg !775
  %50 = phi i64 [ 0, %4 ], [ %41, %39 ], !dbg !775
  %51 = insertvalue { i64, i64 } poison, i64 %50, 0, !dbg !835
  %52 = insertvalue { i64, i64 } %51, i64 %49, 1, !dbg !835
  ret { i64, i64 } %52, !dbg !836
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i64 @llvm.ctlz.i64(i64, i1 immarg) #5

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i64 @llvm.cttz.i64(i64, i1 immarg) #5

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare i64 @llvm.fshl.i64(i64, i64, i64) #6

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare i64 @llvm.umin.i64(i64, i64) #6

attributes #0 = { mustprogress nofree norecurse nosync nounwind willreturn memory(none) "min-legal-vector-width"="0" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: read) "min-legal-vector-width"="0" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #2 = { nofree norecurse nosync nounwind memory(none) "min-legal-vector-width"="0" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #3 = { nounwind memory(inaccessiblemem: write) "min-legal-vector-width"="0" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #4 = { cold noreturn nounwind memory(inaccessiblemem: write) }
attributes #5 = { mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #6 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }

!llvm.dbg.cu = !{!2}
!llvm.module.flags = !{!45, !46, !47, !48, !49, !50}
!llvm.errno.tbaa = !{!51}

!0 = !DIGlobalVariableExpression(var: !1, expr: !DIExpression())
!1 = distinct !DIGlobalVariable(name: "anything", scope: !2, file: !3, line: 10, type: !32, isLocal: false, isDefinition: true)
!2 = distinct !DICompileUnit(language: DW_LANG_C11, file: !3, isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, retainedTypes: !4, globals: !14, splitDebugInlining: false, nameTableKind: None)
!3 = !DIFile(filename: "masks.c", directory: ".", checksumkind: CSK_MD5, checksum: "47838d9f7f82e28bc30ff6ebcec29618")
!4 = !{!5, !10, !7, !13}
!5 = !DIDerivedType(tag: DW_TAG_typedef, name: "word", file: !6, line: 14, baseType: !7)
!6 = !DIFile(filename: "./word.h", directory: ".", checksumkind: CSK_MD5, checksum: "af1c66ca33efbfdac2ef2fa6daf3fff7")
!7 = !DIDerivedType(tag: DW_TAG_typedef, name: "uint64_t", file: !8, line: 102, baseType: !9)
!8 = !DIFile(filename: "/usr/lib/llvm-22/lib/clang/22/include/stdint.h", directory: "", checksumkind: CSK_MD5, checksum: "a47a6a6c7fcbc62776237de6abac9549")
!9 = !DIBasicType(name: "unsigned long", size: 64, encoding: DW_ATE_unsigned)
!10 = !DIDerivedType(tag: DW_TAG_typedef, name: "signed_word", file: !6, line: 15, baseType: !11)
!11 = !DIDerivedType(tag: DW_TAG_typedef, name: "int64_t", file: !8, line: 100, baseType: !12)
!12 = !DIBasicType(name: "long", size: 64, encoding: DW_ATE_signed)
!13 = !DIBasicType(name: "unsigned int", size: 32, encoding: DW_ATE_unsigned)
!14 = !{!0, !15, !35}
!15 = !DIGlobalVariableExpression(var: !16, expr: !DIExpression())
!16 = distinct !DIGlobalVariable(name: "answers", scope: !17, file: !3, line: 83, type: !31, isLocal: true, isDefinition: true)
!17 = distinct !DISubprogram(name: "is_below", scope: !3, file: !3, line: 82, type: !18, scopeLine: 82, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !25, keyInstructions: true)
!18 = !DISubroutineType(types: !19)
!19 = !{!20, !20, !20}
!20 = !DIDerivedType(tag: DW_TAG_typedef, name: "bits", file: !3, line: 8, baseType: !21)
!21 = distinct !DICompositeType(tag: DW_TAG_structure_type, file: !3, line: 5, size: 128, elements: !22)
!22 = !{!23, !24}
!23 = !DIDerivedType(tag: DW_TAG_member, name: "value", scope: !21, file: !3, line: 6, baseType: !5, size: 64)
!24 = !DIDerivedType(tag: DW_TAG_member, name: "mask", scope: !21, file: !3, line: 7, baseType: !5, size: 64, offset: 64)
!25 = !{!26, !27, !28}
!26 = !DILocalVariable(name: "a", arg: 1, scope: !17, file: !3, line: 82, type: !20)
!27 = !DILocalVariable(name: "b", arg: 2, scope: !17, file: !3, line: 82, type: !20)
!28 = !DILocalVariable(name: "is_never", scope: !17, file: !3, line: 84, type: !29)
!29 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !30)
!30 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!31 = !DICompositeType(tag: DW_TAG_array_type, baseType: !32, size: 384, elements: !33)
!32 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !20)
!33 = !{!34}
!34 = !DISubrange(count: 3)
!35 = !DIGlobalVariableExpression(var: !36, expr: !DIExpression())
!36 = distinct !DIGlobalVariable(name: "nothing", scope: !37, file: !3, line: 159, type: !41, isLocal: true, isDefinition: true)
!37 = distinct !DISubprogram(name: "sum_out_of_bounds", scope: !3, file: !3, line: 158, type: !18, scopeLine: 158, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !38, keyInstructions: true)
!38 = !{!39, !40}
!39 = !DILocalVariable(name: "a", arg: 1, scope: !37, file: !3, line: 158, type: !20)
!40 = !DILocalVariable(name: "b", arg: 2, scope: !37, file: !3, line: 158, type: !20)
!41 = !DICompositeType(tag: DW_TAG_array_type, baseType: !42, size: 128, elements: !43)
!42 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !5)
!43 = !{!44}
!44 = !DISubrange(count: 2)
!45 = !{i32 7, !"Dwarf Version", i32 5}
!46 = !{i32 2, !"Debug Info Version", i32 3}
!47 = !{i32 1, !"wchar_size", i32 4}
!48 = !{i32 8, !"PIC Level", i32 2}
!49 = !{i32 7, !"PIE Level", i32 2}
!50 = !{i32 7, !"debug-info-assignment-tracking", i1 true}
!51 = !{!52, !52, i64 0}
!52 = !{!"int", !53, i64 0}
!53 = !{!"omnipotent char", !54, i64 0}
!54 = !{!"Simple C/C++ TBAA"}
!55 = distinct !DISubprogram(name: "sum", scope: !3, file: !3, line: 20, type: !18, scopeLine: 20, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !56, keyInstructions: true)
!56 = !{!57, !58, !59, !60}
!57 = !DILocalVariable(name: "a", arg: 1, scope: !55, file: !3, line: 20, type: !20)
!58 = !DILocalVariable(name: "b", arg: 2, scope: !55, file: !3, line: 20, type: !20)
!59 = !DILocalVariable(name: "least", scope: !55, file: !3, line: 21, type: !42)
!60 = !DILocalVariable(name: "most", scope: !55, file: !3, line: 22, type: !42)
!61 = !DILocation(line: 0, scope: !55)
!62 = !DILocation(line: 21, scope: !55, atomGroup: 1, atomRank: 2)
!63 = !DILocalVariable(name: "a", arg: 1, scope: !64, file: !3, line: 14, type: !20)
!64 = distinct !DISubprogram(name: "greatest", scope: !3, file: !3, line: 14, type: !65, scopeLine: 14, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !67, keyInstructions: true)
!65 = !DISubroutineType(types: !66)
!66 = !{!5, !20}
!67 = !{!63}
!68 = !DILocation(line: 0, scope: !64, inlinedAt: !69)
!69 = distinct !DILocation(line: 22, scope: !55)
!70 = !DILocation(line: 14, scope: !64, inlinedAt: !69, atomGroup: 1, atomRank: 2)
!71 = !DILocation(line: 0, scope: !64, inlinedAt: !72)
!72 = distinct !DILocation(line: 22, scope: !55)
!73 = !DILocation(line: 14, scope: !64, inlinedAt: !72, atomGroup: 1, atomRank: 2)
!74 = !DILocation(line: 22, scope: !55, atomGroup: 2, atomRank: 2)
!75 = !DILocation(line: 23, scope: !55)
!76 = !DILocalVariable(name: "value", arg: 1, scope: !77, file: !3, line: 12, type: !5)
!77 = distinct !DISubprogram(name: "make", scope: !3, file: !3, line: 12, type: !78, scopeLine: 12, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !80, keyInstructions: true)
!78 = !DISubroutineType(types: !79)
!79 = !{!20, !5, !5}
!80 = !{!76, !81}
!81 = !DILocalVariable(name: "mask", arg: 2, scope: !77, file: !3, line: 12, type: !5)
!82 = !DILocation(line: 0, scope: !77, inlinedAt: !83)
!83 = distinct !DILocation(line: 23, scope: !55)
!84 = !DILocation(line: 12, scope: !77, inlinedAt: !83)
!85 = !DILocation(line: 12, scope: !77, inlinedAt: !83, atomGroup: 1, atomRank: 2)
!86 = !DILocation(line: 24, scope: !55, atomGroup: 4, atomRank: 1)
!87 = distinct !DISubprogram(name: "difference", scope: !3, file: !3, line: 26, type: !18, scopeLine: 26, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !88, keyInstructions: true)
!88 = !{!89, !90, !91, !92}
!89 = !DILocalVariable(name: "a", arg: 1, scope: !87, file: !3, line: 26, type: !20)
!90 = !DILocalVariable(name: "b", arg: 2, scope: !87, file: !3, line: 26, type: !20)
!91 = !DILocalVariable(name: "least", scope: !87, file: !3, line: 27, type: !42)
!92 = !DILocalVariable(name: "most", scope: !87, file: !3, line: 28, type: !42)
!93 = !DILocation(line: 0, scope: !87)
!94 = !DILocation(line: 0, scope: !64, inlinedAt: !95)
!95 = distinct !DILocation(line: 27, scope: !87)
!96 = !DILocation(line: 14, scope: !64, inlinedAt: !95, atomGroup: 1, atomRank: 2)
!97 = !DILocation(line: 27, scope: !87, atomGroup: 1, atomRank: 2)
!98 = !DILocation(line: 0, scope: !64, inlinedAt: !99)
!99 = distinct !DILocation(line: 28, scope: !87)
!100 = !DILocation(line: 14, scope: !64, inlinedAt: !99, atomGroup: 1, atomRank: 2)
!101 = !DILocation(line: 28, scope: !87, atomGroup: 2, atomRank: 2)
!102 = !DILocation(line: 29, scope: !87)
!103 = !DILocation(line: 0, scope: !77, inlinedAt: !104)
!104 = distinct !DILocation(line: 29, scope: !87)
!105 = !DILocation(line: 12, scope: !77, inlinedAt: !104)
!106 = !DILocation(line: 12, scope: !77, inlinedAt: !104, atomGroup: 1, atomRank: 2)
!107 = !DILocation(line: 30, scope: !87, atomGroup: 4, atomRank: 1)
!108 = distinct !DISubprogram(name: "both", scope: !3, file: !3, line: 32, type: !18, scopeLine: 32, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !109, keyInstructions: true)
!109 = !{!110, !111, !112}
!110 = !DILocalVariable(name: "a", arg: 1, scope: !108, file: !3, line: 32, type: !20)
!111 = !DILocalVariable(name: "b", arg: 2, scope: !108, file: !3, line: 32, type: !20)
!112 = !DILocalVariable(name: "ones", scope: !108, file: !3, line: 33, type: !42)
!113 = !DILocation(line: 0, scope: !108)
!114 = !DILocation(line: 33, scope: !108, atomGroup: 1, atomRank: 2)
!115 = !DILocation(line: 0, scope: !64, inlinedAt: !116)
!116 = distinct !DILocation(line: 34, scope: !108)
!117 = !DILocation(line: 14, scope: !64, inlinedAt: !116, atomGroup: 1, atomRank: 2)
!118 = !DILocation(line: 0, scope: !64, inlinedAt: !119)
!119 = distinct !DILocation(line: 34, scope: !108)
!120 = !DILocation(line: 14, scope: !64, inlinedAt: !119, atomGroup: 1, atomRank: 2)
!121 = !DILocation(line: 34, scope: !108)
!122 = !DILocation(line: 34, scope: !108, atomGroup: 2, atomRank: 2)
!123 = !DILocation(line: 35, scope: !108, atomGroup: 3, atomRank: 2)
!124 = !DILocation(line: 35, scope: !108, atomGroup: 3, atomRank: 1)
!125 = distinct !DISubprogram(name: "either", scope: !3, file: !3, line: 37, type: !126, scopeLine: 37, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !129, keyInstructions: true)
!126 = !DISubroutineType(types: !127)
!127 = !{!20, !128, !128}
!128 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !32, size: 64)
!129 = !{!130, !131, !132}
!130 = !DILocalVariable(name: "a", arg: 1, scope: !125, file: !3, line: 37, type: !128)
!131 = !DILocalVariable(name: "b", arg: 2, scope: !125, file: !3, line: 37, type: !128)
!132 = !DILocalVariable(name: "ones", scope: !125, file: !3, line: 38, type: !42)
!133 = !DILocation(line: 0, scope: !125)
!134 = !DILocation(line: 38, scope: !125)
!135 = !{!136, !137, i64 0}
!136 = !{!"", !137, i64 0, !137, i64 8}
!137 = !{!"long", !53, i64 0}
!138 = !DILocation(line: 38, scope: !125, atomGroup: 1, atomRank: 2)
!139 = !DILocation(line: 39, scope: !125)
!140 = !{!136, !137, i64 8}
!141 = !DILocation(line: 39, scope: !125, atomGroup: 2, atomRank: 2)
!142 = !DILocation(line: 40, scope: !125, atomGroup: 3, atomRank: 2)
!143 = !DILocation(line: 40, scope: !125, atomGroup: 3, atomRank: 1)
!144 = distinct !DISubprogram(name: "merge", scope: !3, file: !3, line: 42, type: !18, scopeLine: 42, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !145, keyInstructions: true)
!145 = !{!146, !147}
!146 = !DILocalVariable(name: "a", arg: 1, scope: !144, file: !3, line: 42, type: !20)
!147 = !DILocalVariable(name: "b", arg: 2, scope: !144, file: !3, line: 42, type: !20)
!148 = !DILocation(line: 0, scope: !144)
!149 = !DILocalVariable(name: "a", arg: 1, scope: !150, file: !3, line: 16, type: !20)
!150 = distinct !DISubprogram(name: "join", scope: !3, file: !3, line: 16, type: !18, scopeLine: 16, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !151, keyInstructions: true)
!151 = !{!149, !152}
!152 = !DILocalVariable(name: "b", arg: 2, scope: !150, file: !3, line: 16, type: !20)
!153 = !DILocation(line: 0, scope: !150, inlinedAt: !154)
!154 = distinct !DILocation(line: 42, scope: !144)
!155 = !DILocation(line: 16, scope: !150, inlinedAt: !154)
!156 = !DILocation(line: 0, scope: !77, inlinedAt: !157)
!157 = distinct !DILocation(line: 16, scope: !150, inlinedAt: !154)
!158 = !DILocation(line: 12, scope: !77, inlinedAt: !157)
!159 = !DILocation(line: 12, scope: !77, inlinedAt: !157, atomGroup: 1, atomRank: 2)
!160 = !DILocation(line: 42, scope: !144, atomGroup: 1, atomRank: 1)
!161 = distinct !DISubprogram(name: "shift_left", scope: !3, file: !3, line: 44, type: !162, scopeLine: 44, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !166, keyInstructions: true)
!162 = !DISubroutineType(types: !163)
!163 = !{!20, !20, !164}
!164 = !DIDerivedType(tag: DW_TAG_typedef, name: "uint8_t", file: !8, line: 270, baseType: !165)
!165 = !DIBasicType(name: "unsigned char", size: 8, encoding: DW_ATE_unsigned_char)
!166 = !{!167, !168}
!167 = !DILocalVariable(name: "a", arg: 1, scope: !161, file: !3, line: 44, type: !20)
!168 = !DILocalVariable(name: "amount", arg: 2, scope: !161, file: !3, line: 44, type: !164)
!169 = !DILocation(line: 0, scope: !161)
!170 = !DILocation(line: 44, scope: !161)
!171 = !DILocation(line: 44, scope: !161, atomGroup: 1, atomRank: 2)
!172 = !DILocation(line: 44, scope: !161, atomGroup: 1, atomRank: 1)
!173 = distinct !DISubprogram(name: "shift_right", scope: !3, file: !3, line: 46, type: !174, scopeLine: 46, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !176, keyInstructions: true)
!174 = !DISubroutineType(types: !175)
!175 = !{!20, !20, !13, !30}
!176 = !{!177, !178, !179}
!177 = !DILocalVariable(name: "a", arg: 1, scope: !173, file: !3, line: 46, type: !20)
!178 = !DILocalVariable(name: "amount", arg: 2, scope: !173, file: !3, line: 46, type: !13)
!179 = !DILocalVariable(name: "is_signed", arg: 3, scope: !173, file: !3, line: 46, type: !30)
!180 = !DILocation(line: 0, scope: !173)
!181 = !DILocation(line: 47, scope: !182, atomGroup: 1, atomRank: 2)
!182 = distinct !DILexicalBlock(scope: !173, file: !3, line: 47)
!183 = !DILocation(line: 47, scope: !182, atomGroup: 1, atomRank: 1)
!184 = !DILocation(line: 51, scope: !173, atomGroup: 4, atomRank: 2)
!185 = !DILocation(line: 51, scope: !173, atomGroup: 4, atomRank: 1)
!186 = distinct !DISubprogram(name: "rotate", scope: !3, file: !3, line: 53, type: !187, scopeLine: 53, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !189, keyInstructions: true)
!187 = !DISubroutineType(types: !188)
!188 = !{!20, !20, !13}
!189 = !{!190, !191, !192, !194}
!190 = !DILocalVariable(name: "a", arg: 1, scope: !186, file: !3, line: 53, type: !20)
!191 = !DILocalVariable(name: "amount", arg: 2, scope: !186, file: !3, line: 53, type: !13)
!192 = !DILocalVariable(name: "left", scope: !186, file: !3, line: 54, type: !193)
!193 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !13)
!194 = !DILocalVariable(name: "back", scope: !186, file: !3, line: 55, type: !193)
!195 = !DILocation(line: 0, scope: !186)
!196 = !DILocation(line: 56, scope: !186)
!197 = !DILocation(line: 56, scope: !186, atomGroup: 3, atomRank: 2)
!198 = !DILocation(line: 57, scope: !186, atomGroup: 4, atomRank: 2)
!199 = !DILocation(line: 57, scope: !186, atomGroup: 4, atomRank: 1)
!200 = distinct !DISubprogram(name: "barrel", scope: !3, file: !3, line: 60, type: !18, scopeLine: 60, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !201, keyInstructions: true)
!201 = !{!202, !203, !204}
!202 = !DILocalVariable(name: "a", arg: 1, scope: !200, file: !3, line: 60, type: !20)
!203 = !DILocalVariable(name: "amount", arg: 2, scope: !200, file: !3, line: 60, type: !20)
!204 = !DILocalVariable(name: "step", scope: !205, file: !3, line: 61, type: !164)
!205 = distinct !DILexicalBlock(scope: !200, file: !3, line: 61)
!206 = !DILocation(line: 0, scope: !200)
!207 = !DILocation(line: 0, scope: !205)
!208 = !DILocation(line: 62, scope: !209)
!209 = distinct !DILexicalBlock(scope: !210, file: !3, line: 61)
!210 = distinct !DILexicalBlock(scope: !205, file: !3, line: 61)
!211 = !DILocation(line: 62, scope: !209, atomGroup: 4, atomRank: 2)
!212 = !DILocation(line: 62, scope: !209, atomGroup: 4, atomRank: 1)
!213 = !DILocation(line: 0, scope: !161, inlinedAt: !214)
!214 = distinct !DILocation(line: 66, scope: !215)
!215 = distinct !DILexicalBlock(scope: !209, file: !3, line: 62)
!216 = !DILocation(line: 44, scope: !161, inlinedAt: !214, atomGroup: 1, atomRank: 2)
!217 = !DILocation(line: 67, scope: !215, atomGroup: 6, atomRank: 1)
!218 = !DILocation(line: 0, scope: !161, inlinedAt: !219)
!219 = distinct !DILocation(line: 69, scope: !215)
!220 = !DILocation(line: 44, scope: !161, inlinedAt: !219, atomGroup: 1, atomRank: 2)
!221 = !DILocation(line: 0, scope: !150, inlinedAt: !222)
!222 = distinct !DILocation(line: 69, scope: !215)
!223 = !DILocation(line: 16, scope: !150, inlinedAt: !222)
!224 = !DILocation(line: 0, scope: !77, inlinedAt: !225)
!225 = distinct !DILocation(line: 16, scope: !150, inlinedAt: !222)
!226 = !DILocation(line: 12, scope: !77, inlinedAt: !225)
!227 = !DILocation(line: 12, scope: !77, inlinedAt: !225, atomGroup: 1, atomRank: 2)
!228 = !DILocation(line: 70, scope: !215)
!229 = !DILocation(line: 62, scope: !209, atomGroup: 19, atomRank: 2)
!230 = !DILocation(line: 62, scope: !209, atomGroup: 19, atomRank: 1)
!231 = !DILocation(line: 44, scope: !161, inlinedAt: !214, atomGroup: 20, atomRank: 2)
!232 = !DILocation(line: 67, scope: !215, atomGroup: 21, atomRank: 1)
!233 = !DILocation(line: 44, scope: !161, inlinedAt: !219, atomGroup: 22, atomRank: 2)
!234 = !DILocation(line: 12, scope: !77, inlinedAt: !225, atomGroup: 23, atomRank: 2)
!235 = !DILocation(line: 62, scope: !209, atomGroup: 27, atomRank: 2)
!236 = !DILocation(line: 62, scope: !209, atomGroup: 27, atomRank: 1)
!237 = !DILocation(line: 44, scope: !161, inlinedAt: !214, atomGroup: 28, atomRank: 2)
!238 = !DILocation(line: 67, scope: !215, atomGroup: 29, atomRank: 1)
!239 = !DILocation(line: 44, scope: !161, inlinedAt: !219, atomGroup: 30, atomRank: 2)
!240 = !DILocation(line: 12, scope: !77, inlinedAt: !225, atomGroup: 31, atomRank: 2)
!241 = !DILocation(line: 62, scope: !209, atomGroup: 35, atomRank: 2)
!242 = !DILocation(line: 62, scope: !209, atomGroup: 35, atomRank: 1)
!243 = !DILocation(line: 44, scope: !161, inlinedAt: !214, atomGroup: 36, atomRank: 2)
!244 = !DILocation(line: 67, scope: !215, atomGroup: 37, atomRank: 1)
!245 = !DILocation(line: 44, scope: !161, inlinedAt: !219, atomGroup: 38, atomRank: 2)
!246 = !DILocation(line: 12, scope: !77, inlinedAt: !225, atomGroup: 39, atomRank: 2)
!247 = !DILocation(line: 62, scope: !209, atomGroup: 43, atomRank: 2)
!248 = !DILocation(line: 62, scope: !209, atomGroup: 43, atomRank: 1)
!249 = !DILocation(line: 44, scope: !161, inlinedAt: !214, atomGroup: 44, atomRank: 2)
!250 = !DILocation(line: 67, scope: !215, atomGroup: 45, atomRank: 1)
!251 = !DILocation(line: 44, scope: !161, inlinedAt: !219, atomGroup: 46, atomRank: 2)
!252 = !DILocation(line: 12, scope: !77, inlinedAt: !225, atomGroup: 47, atomRank: 2)
!253 = !DILocation(line: 62, scope: !209, atomGroup: 51, atomRank: 2)
!254 = !DILocation(line: 62, scope: !209, atomGroup: 51, atomRank: 1)
!255 = !DILocation(line: 44, scope: !161, inlinedAt: !214, atomGroup: 52, atomRank: 2)
!256 = !DILocation(line: 67, scope: !215, atomGroup: 53, atomRank: 1)
!257 = !DILocation(line: 44, scope: !161, inlinedAt: !219, atomGroup: 54, atomRank: 2)
!258 = !DILocation(line: 12, scope: !77, inlinedAt: !225, atomGroup: 55, atomRank: 2)
!259 = !DILocation(line: 72, scope: !200, atomGroup: 10, atomRank: 2)
!260 = !DILocation(line: 72, scope: !200, atomGroup: 10, atomRank: 1)
!261 = distinct !DISubprogram(name: "choice", scope: !3, file: !3, line: 75, type: !262, scopeLine: 75, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !264, keyInstructions: true)
!262 = !DISubroutineType(types: !263)
!263 = !{!20, !20, !20, !20}
!264 = !{!265, !266, !267}
!265 = !DILocalVariable(name: "condition", arg: 1, scope: !261, file: !3, line: 75, type: !20)
!266 = !DILocalVariable(name: "then", arg: 2, scope: !261, file: !3, line: 75, type: !20)
!267 = !DILocalVariable(name: "otherwise", arg: 3, scope: !261, file: !3, line: 75, type: !20)
!268 = !DILocation(line: 0, scope: !261)
!269 = !DILocation(line: 76, scope: !270, atomGroup: 1, atomRank: 2)
!270 = distinct !DILexicalBlock(scope: !261, file: !3, line: 76)
!271 = !DILocation(line: 76, scope: !270, atomGroup: 1, atomRank: 1)
!272 = !DILocation(line: 0, scope: !150, inlinedAt: !273)
!273 = distinct !DILocation(line: 77, scope: !274)
!274 = distinct !DILexicalBlock(scope: !270, file: !3, line: 76)
!275 = !DILocation(line: 16, scope: !150, inlinedAt: !273)
!276 = !DILocation(line: 0, scope: !77, inlinedAt: !277)
!277 = distinct !DILocation(line: 16, scope: !150, inlinedAt: !273)
!278 = !DILocation(line: 12, scope: !77, inlinedAt: !277)
!279 = !DILocation(line: 12, scope: !77, inlinedAt: !277, atomGroup: 1, atomRank: 2)
!280 = !DILocation(line: 77, scope: !274, atomGroup: 2, atomRank: 1)
!281 = !DILocation(line: 79, scope: !261, atomGroup: 4, atomRank: 2)
!282 = !DILocation(line: 79, scope: !261)
!283 = !DILocation(line: 80, scope: !261, atomGroup: 5, atomRank: 1)
!284 = !DILocation(line: 0, scope: !17)
!285 = !DILocation(line: 0, scope: !64, inlinedAt: !286)
!286 = distinct !DILocation(line: 84, scope: !17)
!287 = !DILocation(line: 14, scope: !64, inlinedAt: !286, atomGroup: 1, atomRank: 2)
!288 = !DILocation(line: 84, scope: !17)
!289 = !DILocation(line: 0, scope: !64, inlinedAt: !290)
!290 = distinct !DILocation(line: 85, scope: !17)
!291 = !DILocation(line: 14, scope: !64, inlinedAt: !290, atomGroup: 1, atomRank: 2)
!292 = !DILocation(line: 85, scope: !17, atomGroup: 3, atomRank: 2)
!293 = !DILocation(line: 84, scope: !17, atomGroup: 1, atomRank: 2)
!294 = !DILocation(line: 85, scope: !17, atomGroup: 3, atomRank: 1)
!295 = !DILocation(line: 85, scope: !17)
!296 = !DILocation(line: 85, scope: !17, atomGroup: 2, atomRank: 1)
!297 = !{!137, !137, i64 0}
!298 = !DILocation(line: 86, scope: !17, atomGroup: 4, atomRank: 2)
!299 = !DILocation(line: 86, scope: !17, atomGroup: 4, atomRank: 1)
!300 = distinct !DISubprogram(name: "low_bytes", scope: !3, file: !3, line: 88, type: !162, scopeLine: 88, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !301, keyInstructions: true)
!301 = !{!302, !303, !304}
!302 = !DILocalVariable(name: "a", arg: 1, scope: !300, file: !3, line: 88, type: !20)
!303 = !DILocalVariable(name: "count", arg: 2, scope: !300, file: !3, line: 88, type: !164)
!304 = !DILocalVariable(name: "kept", scope: !300, file: !3, line: 89, type: !42)
!305 = !DILocation(line: 0, scope: !300)
!306 = !DILocation(line: 89, scope: !300)
!307 = !DILocation(line: 89, scope: !300, atomGroup: 1, atomRank: 2)
!308 = !DILocation(line: 90, scope: !300, atomGroup: 2, atomRank: 2)
!309 = !DILocation(line: 91, scope: !300, atomGroup: 3, atomRank: 2)
!310 = !DILocation(line: 91, scope: !300, atomGroup: 3, atomRank: 1)
!311 = distinct !DISubprogram(name: "population", scope: !3, file: !3, line: 102, type: !312, scopeLine: 102, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !314, keyInstructions: true)
!312 = !DISubroutineType(types: !313)
!313 = !{!20, !20}
!314 = !{!315}
!315 = !DILocalVariable(name: "a", arg: 1, scope: !311, file: !3, line: 102, type: !20)
!316 = !DILocation(line: 0, scope: !311)
!317 = !DILocation(line: 0, scope: !64, inlinedAt: !318)
!318 = distinct !DILocation(line: 102, scope: !311)
!319 = !DILocation(line: 14, scope: !64, inlinedAt: !318, atomGroup: 1, atomRank: 2)
!320 = !DILocation(line: 102, scope: !311)
!321 = !DILocalVariable(name: "x", arg: 1, scope: !322, file: !3, line: 93, type: !5)
!322 = distinct !DISubprogram(name: "ones_in", scope: !3, file: !3, line: 93, type: !323, scopeLine: 93, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !325, keyInstructions: true)
!323 = !DISubroutineType(types: !324)
!324 = !{!5, !5}
!325 = !{!321, !326}
!326 = !DILocalVariable(name: "count", scope: !322, file: !3, line: 94, type: !5)
!327 = !DILocation(line: 0, scope: !322, inlinedAt: !328)
!328 = distinct !DILocation(line: 102, scope: !311)
!329 = !DILocation(line: 95, scope: !330, inlinedAt: !328, atomGroup: 59, atomRank: 1)
!330 = distinct !DILexicalBlock(scope: !322, file: !3, line: 95)
!331 = !DILocation(line: 95, scope: !330, inlinedAt: !328, atomGroup: 60, atomRank: 1)
!332 = !DILocation(line: 96, scope: !333, inlinedAt: !328, atomGroup: 4, atomRank: 2)
!333 = distinct !DILexicalBlock(scope: !334, file: !3, line: 95)
!334 = distinct !DILexicalBlock(scope: !330, file: !3, line: 95)
!335 = !DILocation(line: 95, scope: !334, inlinedAt: !328)
!336 = !DILocation(line: 95, scope: !334, inlinedAt: !328, atomGroup: 5, atomRank: 2)
!337 = !DILocation(line: 95, scope: !330, inlinedAt: !328, atomGroup: 2, atomRank: 1)
!338 = !DILocation(line: 95, scope: !330, inlinedAt: !328, atomGroup: 3, atomRank: 1)
!339 = distinct !{!339, !340, !341, !342}
!340 = !DILocation(line: 95, scope: !330, inlinedAt: !328)
!341 = !DILocation(line: 97, scope: !330, inlinedAt: !328)
!342 = !{!"llvm.loop.mustprogress"}
!343 = !DILocalVariable(name: "x", arg: 1, scope: !344, file: !6, line: 22, type: !5)
!344 = distinct !DISubprogram(name: "length", scope: !6, file: !6, line: 22, type: !345, scopeLine: 22, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !347, keyInstructions: true)
!345 = !DISubroutineType(types: !346)
!346 = !{!13, !5}
!347 = !{!343}
!348 = !DILocation(line: 0, scope: !344, inlinedAt: !349)
!349 = distinct !DILocation(line: 102, scope: !311)
!350 = !DILocation(line: 22, scope: !344, inlinedAt: !349, atomGroup: 2, atomRank: 2)
!351 = !DILocation(line: 22, scope: !344, inlinedAt: !349)
!352 = !DILocalVariable(name: "count", arg: 1, scope: !353, file: !6, line: 24, type: !13)
!353 = distinct !DISubprogram(name: "low_mask", scope: !6, file: !6, line: 24, type: !354, scopeLine: 24, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !356, keyInstructions: true)
!354 = !DISubroutineType(types: !355)
!355 = !{!5, !13}
!356 = !{!352}
!357 = !DILocation(line: 0, scope: !353, inlinedAt: !358)
!358 = distinct !DILocation(line: 102, scope: !311)
!359 = !DILocation(line: 24, scope: !353, inlinedAt: !358, atomGroup: 63, atomRank: 1)
!360 = !DILocation(line: 24, scope: !353, inlinedAt: !358)
!361 = !DILocation(line: 22, scope: !344, inlinedAt: !349, atomGroup: 2, atomRank: 1)
!362 = !DILocation(line: 24, scope: !353, inlinedAt: !358, atomGroup: 2, atomRank: 2)
!363 = !DILocation(line: 24, scope: !353, inlinedAt: !358, atomGroup: 2, atomRank: 1)
!364 = !DILocation(line: 0, scope: !77, inlinedAt: !365)
!365 = distinct !DILocation(line: 102, scope: !311)
!366 = !DILocation(line: 12, scope: !77, inlinedAt: !365, atomGroup: 1, atomRank: 2)
!367 = !DILocation(line: 102, scope: !311, atomGroup: 1, atomRank: 1)
!368 = distinct !DISubprogram(name: "remainder_rule", scope: !3, file: !3, line: 104, type: !18, scopeLine: 104, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !369, keyInstructions: true)
!369 = !{!370, !371, !372, !373}
!370 = !DILocalVariable(name: "a", arg: 1, scope: !368, file: !3, line: 104, type: !20)
!371 = !DILocalVariable(name: "b", arg: 2, scope: !368, file: !3, line: 104, type: !20)
!372 = !DILocalVariable(name: "kept", scope: !368, file: !3, line: 108, type: !42)
!373 = !DILocalVariable(name: "reach", scope: !368, file: !3, line: 109, type: !42)
!374 = !DILocation(line: 0, scope: !368)
!375 = !DILocation(line: 105, scope: !376, atomGroup: 1, atomRank: 2)
!376 = distinct !DILexicalBlock(scope: !368, file: !3, line: 105)
!377 = !DILocation(line: 105, scope: !376, atomGroup: 13, atomRank: 2)
!378 = !DILocation(line: 105, scope: !376, atomGroup: 1, atomRank: 1)
!379 = !DILocation(line: 105, scope: !376, atomGroup: 14, atomRank: 2)
!380 = !DILocation(line: 106, scope: !381)
!381 = distinct !DILexicalBlock(scope: !376, file: !3, line: 105)
!382 = !DILocation(line: 0, scope: !77, inlinedAt: !383)
!383 = distinct !DILocation(line: 106, scope: !381)
!384 = !DILocation(line: 106, scope: !381, atomGroup: 4, atomRank: 1)
!385 = !DILocation(line: 0, scope: !64, inlinedAt: !386)
!386 = distinct !DILocation(line: 108, scope: !368)
!387 = !DILocation(line: 14, scope: !64, inlinedAt: !386, atomGroup: 1, atomRank: 2)
!388 = !DILocalVariable(name: "x", arg: 1, scope: !389, file: !6, line: 19, type: !5)
!389 = distinct !DISubprogram(name: "trailing_zeros", scope: !6, file: !6, line: 19, type: !345, scopeLine: 19, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !390, keyInstructions: true)
!390 = !{!388}
!391 = !DILocation(line: 0, scope: !389, inlinedAt: !392)
!392 = distinct !DILocation(line: 108, scope: !368)
!393 = !DILocation(line: 19, scope: !389, inlinedAt: !392, atomGroup: 2, atomRank: 1)
!394 = !DILocation(line: 0, scope: !353, inlinedAt: !395)
!395 = distinct !DILocation(line: 108, scope: !368)
!396 = !DILocation(line: 24, scope: !353, inlinedAt: !395, atomGroup: 2, atomRank: 2)
!397 = !DILocation(line: 24, scope: !353, inlinedAt: !395, atomGroup: 2, atomRank: 1)
!398 = !DILocation(line: 0, scope: !64, inlinedAt: !399)
!399 = distinct !DILocation(line: 109, scope: !368)
!400 = !DILocation(line: 14, scope: !64, inlinedAt: !399, atomGroup: 1, atomRank: 2)
!401 = !DILocation(line: 0, scope: !64, inlinedAt: !402)
!402 = distinct !DILocation(line: 109, scope: !368)
!403 = !DILocation(line: 109, scope: !368, atomGroup: 7, atomRank: 1)
!404 = !DILocation(line: 0, scope: !344, inlinedAt: !405)
!405 = distinct !DILocation(line: 109, scope: !368)
!406 = !DILocation(line: 22, scope: !344, inlinedAt: !405, atomGroup: 2, atomRank: 2)
!407 = !DILocation(line: 22, scope: !344, inlinedAt: !405, atomGroup: 2, atomRank: 1)
!408 = !DILocation(line: 0, scope: !353, inlinedAt: !409)
!409 = distinct !DILocation(line: 109, scope: !368)
!410 = !DILocation(line: 24, scope: !353, inlinedAt: !409, atomGroup: 2, atomRank: 2)
!411 = !DILocation(line: 24, scope: !353, inlinedAt: !409, atomGroup: 2, atomRank: 1)
!412 = !DILocation(line: 110, scope: !368)
!413 = !DILocation(line: 0, scope: !77, inlinedAt: !414)
!414 = distinct !DILocation(line: 110, scope: !368)
!415 = !DILocation(line: 12, scope: !77, inlinedAt: !414, atomGroup: 1, atomRank: 2)
!416 = !DILocation(line: 12, scope: !77, inlinedAt: !374, atomGroup: 65, atomRank: 1)
!417 = !DILocation(line: 12, scope: !77, inlinedAt: !374, atomGroup: 64, atomRank: 1)
!418 = !DILocation(line: 111, scope: !368, atomGroup: 9, atomRank: 1)
!419 = distinct !DISubprogram(name: "quotient", scope: !3, file: !3, line: 113, type: !18, scopeLine: 113, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !420, keyInstructions: true)
!420 = !{!421, !422, !423}
!421 = !DILocalVariable(name: "a", arg: 1, scope: !419, file: !3, line: 113, type: !20)
!422 = !DILocalVariable(name: "b", arg: 2, scope: !419, file: !3, line: 113, type: !20)
!423 = !DILocalVariable(name: "least", scope: !419, file: !3, line: 117, type: !42)
!424 = !DILocation(line: 0, scope: !419)
!425 = !DILocation(line: 114, scope: !426, atomGroup: 1, atomRank: 2)
!426 = distinct !DILexicalBlock(scope: !419, file: !3, line: 114)
!427 = !DILocation(line: 114, scope: !426, atomGroup: 1, atomRank: 1)
!428 = !DILocation(line: 0, scope: !64, inlinedAt: !429)
!429 = distinct !DILocation(line: 115, scope: !430)
!430 = distinct !DILexicalBlock(scope: !426, file: !3, line: 114)
!431 = !DILocation(line: 14, scope: !64, inlinedAt: !429, atomGroup: 1, atomRank: 2)
!432 = !DILocation(line: 0, scope: !344, inlinedAt: !433)
!433 = distinct !DILocation(line: 115, scope: !430)
!434 = !DILocation(line: 22, scope: !344, inlinedAt: !433, atomGroup: 2, atomRank: 2)
!435 = !DILocation(line: 22, scope: !344, inlinedAt: !433, atomGroup: 2, atomRank: 1)
!436 = !DILocation(line: 0, scope: !353, inlinedAt: !437)
!437 = distinct !DILocation(line: 115, scope: !430)
!438 = !DILocation(line: 24, scope: !353, inlinedAt: !437, atomGroup: 2, atomRank: 2)
!439 = !DILocation(line: 24, scope: !353, inlinedAt: !437, atomGroup: 2, atomRank: 1)
!440 = !DILocation(line: 0, scope: !77, inlinedAt: !441)
!441 = distinct !DILocation(line: 115, scope: !430)
!442 = !DILocation(line: 115, scope: !430, atomGroup: 2, atomRank: 1)
!443 = !DILocation(line: 0, scope: !64, inlinedAt: !444)
!444 = distinct !DILocation(line: 117, scope: !419)
!445 = !DILocation(line: 14, scope: !64, inlinedAt: !444, atomGroup: 1, atomRank: 2)
!446 = !DILocation(line: 117, scope: !419, atomGroup: 3, atomRank: 2)
!447 = !DILocation(line: 0, scope: !64, inlinedAt: !448)
!448 = distinct !DILocation(line: 118, scope: !419)
!449 = !DILocation(line: 14, scope: !64, inlinedAt: !448, atomGroup: 1, atomRank: 2)
!450 = !DILocation(line: 118, scope: !419)
!451 = !DILocation(line: 0, scope: !344, inlinedAt: !452)
!452 = distinct !DILocation(line: 118, scope: !419)
!453 = !DILocation(line: 22, scope: !344, inlinedAt: !452, atomGroup: 2, atomRank: 2)
!454 = !DILocation(line: 22, scope: !344, inlinedAt: !452, atomGroup: 2, atomRank: 1)
!455 = !DILocation(line: 0, scope: !353, inlinedAt: !456)
!456 = distinct !DILocation(line: 118, scope: !419)
!457 = !DILocation(line: 24, scope: !353, inlinedAt: !456, atomGroup: 2, atomRank: 2)
!458 = !DILocation(line: 24, scope: !353, inlinedAt: !456, atomGroup: 2, atomRank: 1)
!459 = !DILocation(line: 0, scope: !77, inlinedAt: !460)
!460 = distinct !DILocation(line: 118, scope: !419)
!461 = !DILocation(line: 12, scope: !77, inlinedAt: !460)
!462 = !DILocation(line: 12, scope: !77, inlinedAt: !460, atomGroup: 1, atomRank: 2)
!463 = !DILocation(line: 12, scope: !77, inlinedAt: !424, atomGroup: 66, atomRank: 1)
!464 = !DILocation(line: 119, scope: !419, atomGroup: 5, atomRank: 1)
!465 = distinct !DISubprogram(name: "product_by_rows", scope: !3, file: !3, line: 122, type: !18, scopeLine: 122, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !466, keyInstructions: true)
!466 = !{!467, !468, !469}
!467 = !DILocalVariable(name: "a", arg: 1, scope: !465, file: !3, line: 122, type: !20)
!468 = !DILocalVariable(name: "b", arg: 2, scope: !465, file: !3, line: 122, type: !20)
!469 = !DILocalVariable(name: "total", scope: !465, file: !3, line: 123, type: !20)
!470 = !DILocation(line: 0, scope: !465)
!471 = !DILocation(line: 0, scope: !64, inlinedAt: !472)
!472 = distinct !DILocation(line: 124, scope: !473)
!473 = distinct !DILexicalBlock(scope: !474, file: !3, line: 124)
!474 = distinct !DILexicalBlock(scope: !465, file: !3, line: 124)
!475 = !DILocation(line: 14, scope: !64, inlinedAt: !472, atomGroup: 67, atomRank: 2)
!476 = !DILocation(line: 124, scope: !474, atomGroup: 68, atomRank: 1)
!477 = !DILocation(line: 124, scope: !474, atomGroup: 69, atomRank: 1)
!478 = !DILocation(line: 0, scope: !64, inlinedAt: !479)
!479 = distinct !DILocation(line: 125, scope: !480)
!480 = distinct !DILexicalBlock(scope: !481, file: !3, line: 125)
!481 = distinct !DILexicalBlock(scope: !473, file: !3, line: 124)
!482 = !DILocation(line: 125, scope: !480)
!483 = !DILocation(line: 125, scope: !480, atomGroup: 4, atomRank: 2)
!484 = !DILocation(line: 125, scope: !480, atomGroup: 4, atomRank: 1)
!485 = !DILocation(line: 126, scope: !486)
!486 = distinct !DILexicalBlock(scope: !480, file: !3, line: 125)
!487 = !DILocation(line: 126, scope: !486, atomGroup: 6, atomRank: 2)
!488 = !DILocation(line: 0, scope: !55, inlinedAt: !489)
!489 = distinct !DILocation(line: 126, scope: !486)
!490 = !DILocation(line: 0, scope: !55, inlinedAt: !491)
!491 = distinct !DILocation(line: 126, scope: !486)
!492 = !DILocation(line: 21, scope: !55, inlinedAt: !485, atomGroup: 70, atomRank: 1)
!493 = !DILocation(line: 0, scope: !64, inlinedAt: !494)
!494 = distinct !DILocation(line: 22, scope: !55, inlinedAt: !489)
!495 = !DILocation(line: 0, scope: !64, inlinedAt: !496)
!496 = distinct !DILocation(line: 22, scope: !55, inlinedAt: !491)
!497 = !DILocation(line: 14, scope: !64, inlinedAt: !498, atomGroup: 71, atomRank: 1)
!498 = !DILocation(line: 22, scope: !55, inlinedAt: !485)
!499 = !DILocation(line: 0, scope: !64, inlinedAt: !500)
!500 = distinct !DILocation(line: 22, scope: !55, inlinedAt: !489)
!501 = !DILocation(line: 0, scope: !64, inlinedAt: !502)
!502 = distinct !DILocation(line: 22, scope: !55, inlinedAt: !491)
!503 = !DILocation(line: 14, scope: !64, inlinedAt: !498, atomGroup: 72, atomRank: 1)
!504 = !DILocation(line: 22, scope: !55, inlinedAt: !485, atomGroup: 73, atomRank: 1)
!505 = !DILocation(line: 23, scope: !55, inlinedAt: !485)
!506 = !DILocation(line: 126, scope: !486, atomGroup: 6, atomRank: 1)
!507 = !DILocation(line: 0, scope: !77, inlinedAt: !508)
!508 = distinct !DILocation(line: 23, scope: !55, inlinedAt: !491)
!509 = !DILocation(line: 0, scope: !150, inlinedAt: !510)
!510 = distinct !DILocation(line: 126, scope: !486)
!511 = !DILocation(line: 16, scope: !150, inlinedAt: !510)
!512 = !DILocation(line: 0, scope: !77, inlinedAt: !513)
!513 = distinct !DILocation(line: 16, scope: !150, inlinedAt: !510)
!514 = !DILocation(line: 12, scope: !77, inlinedAt: !513)
!515 = !DILocation(line: 12, scope: !77, inlinedAt: !513, atomGroup: 1, atomRank: 2)
!516 = !DILocation(line: 23, scope: !55, inlinedAt: !489)
!517 = !DILocation(line: 0, scope: !77, inlinedAt: !518)
!518 = distinct !DILocation(line: 23, scope: !55, inlinedAt: !489)
!519 = !DILocation(line: 12, scope: !77, inlinedAt: !518)
!520 = !DILocation(line: 12, scope: !77, inlinedAt: !518, atomGroup: 1, atomRank: 2)
!521 = !DILocation(line: 0, scope: !173, inlinedAt: !522)
!522 = distinct !DILocation(line: 124, scope: !473)
!523 = !DILocation(line: 47, scope: !182, inlinedAt: !522, atomGroup: 1, atomRank: 1)
!524 = !DILocation(line: 0, scope: !161, inlinedAt: !525)
!525 = distinct !DILocation(line: 124, scope: !473)
!526 = !DILocation(line: 44, scope: !161, inlinedAt: !525, atomGroup: 1, atomRank: 2)
!527 = !DILocation(line: 14, scope: !64, inlinedAt: !472, atomGroup: 1, atomRank: 2)
!528 = !DILocation(line: 124, scope: !474, atomGroup: 2, atomRank: 1)
!529 = !DILocation(line: 124, scope: !474, atomGroup: 3, atomRank: 1)
!530 = distinct !{!530, !531, !532, !342}
!531 = !DILocation(line: 124, scope: !474)
!532 = !DILocation(line: 128, scope: !474)
!533 = !DILocation(line: 129, scope: !465, atomGroup: 10, atomRank: 2)
!534 = !DILocation(line: 129, scope: !465, atomGroup: 10, atomRank: 1)
!535 = distinct !DISubprogram(name: "product_by_excess", scope: !3, file: !3, line: 133, type: !18, scopeLine: 133, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !536, keyInstructions: true)
!536 = !{!537, !538, !539, !540, !542}
!537 = !DILocalVariable(name: "a", arg: 1, scope: !535, file: !3, line: 133, type: !20)
!538 = !DILocalVariable(name: "b", arg: 2, scope: !535, file: !3, line: 133, type: !20)
!539 = !DILocalVariable(name: "excess", scope: !535, file: !3, line: 134, type: !20)
!540 = !DILocalVariable(name: "place", scope: !541, file: !3, line: 135, type: !13)
!541 = distinct !DILexicalBlock(scope: !535, file: !3, line: 135)
!542 = !DILocalVariable(name: "row", scope: !543, file: !3, line: 136, type: !42)
!543 = distinct !DILexicalBlock(scope: !544, file: !3, line: 135)
!544 = distinct !DILexicalBlock(scope: !541, file: !3, line: 135)
!545 = !DILocation(line: 0, scope: !535)
!546 = !DILocation(line: 0, scope: !541)
!547 = !DILocation(line: 135, scope: !541, atomGroup: 75, atomRank: 1)
!548 = !DILocalVariable(name: "x", arg: 1, scope: !549, file: !6, line: 27, type: !5)
!549 = distinct !DISubprogram(name: "times", scope: !6, file: !6, line: 27, type: !550, scopeLine: 27, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !552, keyInstructions: true)
!550 = !DISubroutineType(types: !551)
!551 = !{!5, !5, !5}
!552 = !{!548, !553}
!553 = !DILocalVariable(name: "y", arg: 2, scope: !549, file: !6, line: 27, type: !5)
!554 = !DILocation(line: 0, scope: !549, inlinedAt: !555)
!555 = distinct !DILocation(line: 139, scope: !535)
!556 = !DILocation(line: 27, scope: !549, inlinedAt: !555, atomGroup: 1, atomRank: 2)
!557 = !DILocation(line: 0, scope: !77, inlinedAt: !558)
!558 = distinct !DILocation(line: 139, scope: !535)
!559 = !DILocation(line: 0, scope: !55, inlinedAt: !560)
!560 = distinct !DILocation(line: 139, scope: !535)
!561 = !DILocation(line: 22, scope: !55, inlinedAt: !560, atomGroup: 2, atomRank: 2)
!562 = !DILocation(line: 23, scope: !55, inlinedAt: !560)
!563 = !DILocation(line: 0, scope: !77, inlinedAt: !564)
!564 = distinct !DILocation(line: 23, scope: !55, inlinedAt: !560)
!565 = !DILocation(line: 12, scope: !77, inlinedAt: !564)
!566 = !DILocation(line: 12, scope: !77, inlinedAt: !564, atomGroup: 1, atomRank: 2)
!567 = !DILocation(line: 140, scope: !535, atomGroup: 12, atomRank: 1)
!568 = !DILocation(line: 136, scope: !543, atomGroup: 6, atomRank: 2)
!569 = !DILocation(line: 136, scope: !543, atomGroup: 7, atomRank: 2)
!570 = !DILocation(line: 136, scope: !543, atomGroup: 7, atomRank: 1)
!571 = !DILocation(line: 136, scope: !543, atomGroup: 5, atomRank: 2)
!572 = !DILocation(line: 0, scope: !543)
!573 = !DILocation(line: 137, scope: !543)
!574 = !DILocation(line: 0, scope: !77, inlinedAt: !575)
!575 = distinct !DILocation(line: 137, scope: !543)
!576 = !DILocation(line: 0, scope: !55, inlinedAt: !577)
!577 = distinct !DILocation(line: 137, scope: !543)
!578 = !DILocation(line: 22, scope: !55, inlinedAt: !577, atomGroup: 2, atomRank: 2)
!579 = !DILocation(line: 23, scope: !55, inlinedAt: !577)
!580 = !DILocation(line: 0, scope: !77, inlinedAt: !581)
!581 = distinct !DILocation(line: 23, scope: !55, inlinedAt: !577)
!582 = !DILocation(line: 135, scope: !544, atomGroup: 9, atomRank: 2)
!583 = !DILocation(line: 136, scope: !543, atomGroup: 76, atomRank: 2)
!584 = !DILocation(line: 136, scope: !543, atomGroup: 77, atomRank: 2)
!585 = !DILocation(line: 136, scope: !543, atomGroup: 77, atomRank: 1)
!586 = !DILocation(line: 136, scope: !543, atomGroup: 78, atomRank: 2)
!587 = !DILocation(line: 22, scope: !55, inlinedAt: !577, atomGroup: 79, atomRank: 2)
!588 = !DILocation(line: 135, scope: !544, atomGroup: 80, atomRank: 2)
!589 = !DILocation(line: 135, scope: !544, atomGroup: 81, atomRank: 1)
!590 = !DILocation(line: 135, scope: !541, atomGroup: 82, atomRank: 1)
!591 = distinct !{!591, !592, !593, !342}
!592 = !DILocation(line: 135, scope: !541)
!593 = !DILocation(line: 138, scope: !541)
!594 = distinct !DISubprogram(name: "sum_without_carries", scope: !3, file: !3, line: 144, type: !18, scopeLine: 144, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !595, keyInstructions: true)
!595 = !{!596, !597}
!596 = !DILocalVariable(name: "a", arg: 1, scope: !594, file: !3, line: 144, type: !20)
!597 = !DILocalVariable(name: "b", arg: 2, scope: !594, file: !3, line: 144, type: !20)
!598 = !DILocation(line: 0, scope: !594)
!599 = !DILocation(line: 144, scope: !594)
!600 = !DILocation(line: 0, scope: !77, inlinedAt: !601)
!601 = distinct !DILocation(line: 144, scope: !594)
!602 = !DILocation(line: 12, scope: !77, inlinedAt: !601)
!603 = !DILocation(line: 12, scope: !77, inlinedAt: !601, atomGroup: 1, atomRank: 2)
!604 = !DILocation(line: 144, scope: !594, atomGroup: 1, atomRank: 1)
!605 = distinct !DISubprogram(name: "rotate_within_the_width", scope: !3, file: !3, line: 146, type: !187, scopeLine: 146, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !606, keyInstructions: true)
!606 = !{!607, !608}
!607 = !DILocalVariable(name: "a", arg: 1, scope: !605, file: !3, line: 146, type: !20)
!608 = !DILocalVariable(name: "amount", arg: 2, scope: !605, file: !3, line: 146, type: !13)
!609 = !DILocation(line: 0, scope: !605)
!610 = !DILocation(line: 146, scope: !605, atomGroup: 2, atomRank: 2)
!611 = !DILocation(line: 146, scope: !605, atomGroup: 2, atomRank: 1)
!612 = !DILocation(line: 0, scope: !186, inlinedAt: !613)
!613 = distinct !DILocation(line: 146, scope: !605)
!614 = !DILocation(line: 56, scope: !186, inlinedAt: !613)
!615 = !DILocation(line: 56, scope: !186, inlinedAt: !613, atomGroup: 3, atomRank: 2)
!616 = !DILocation(line: 146, scope: !605)
!617 = !DILocation(line: 146, scope: !605, atomGroup: 1, atomRank: 1)
!618 = distinct !DISubprogram(name: "sum_with_a_needle", scope: !3, file: !3, line: 148, type: !18, scopeLine: 148, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !619, keyInstructions: true)
!619 = !{!620, !621}
!620 = !DILocalVariable(name: "a", arg: 1, scope: !618, file: !3, line: 148, type: !20)
!621 = !DILocalVariable(name: "b", arg: 2, scope: !618, file: !3, line: 148, type: !20)
!622 = !DILocation(line: 0, scope: !618)
!623 = !DILocation(line: 148, scope: !618, atomGroup: 2, atomRank: 2)
!624 = !DILocation(line: 148, scope: !618, atomGroup: 2, atomRank: 1)
!625 = !DILocation(line: 0, scope: !55, inlinedAt: !626)
!626 = distinct !DILocation(line: 148, scope: !618)
!627 = !DILocation(line: 21, scope: !55, inlinedAt: !626, atomGroup: 1, atomRank: 2)
!628 = !DILocation(line: 0, scope: !64, inlinedAt: !629)
!629 = distinct !DILocation(line: 22, scope: !55, inlinedAt: !626)
!630 = !DILocation(line: 14, scope: !64, inlinedAt: !629, atomGroup: 1, atomRank: 2)
!631 = !DILocation(line: 0, scope: !64, inlinedAt: !632)
!632 = distinct !DILocation(line: 22, scope: !55, inlinedAt: !626)
!633 = !DILocation(line: 14, scope: !64, inlinedAt: !632, atomGroup: 1, atomRank: 2)
!634 = !DILocation(line: 22, scope: !55, inlinedAt: !626, atomGroup: 2, atomRank: 2)
!635 = !DILocation(line: 23, scope: !55, inlinedAt: !626)
!636 = !DILocation(line: 0, scope: !77, inlinedAt: !637)
!637 = distinct !DILocation(line: 23, scope: !55, inlinedAt: !626)
!638 = !DILocation(line: 12, scope: !77, inlinedAt: !637)
!639 = !DILocation(line: 12, scope: !77, inlinedAt: !637, atomGroup: 1, atomRank: 2)
!640 = !DILocation(line: 148, scope: !618)
!641 = !DILocation(line: 148, scope: !618, atomGroup: 1, atomRank: 1)
!642 = distinct !DISubprogram(name: "sum_ill_formed", scope: !3, file: !3, line: 150, type: !18, scopeLine: 150, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !643, keyInstructions: true)
!643 = !{!644, !645}
!644 = !DILocalVariable(name: "a", arg: 1, scope: !642, file: !3, line: 150, type: !20)
!645 = !DILocalVariable(name: "b", arg: 2, scope: !642, file: !3, line: 150, type: !20)
!646 = !DILocation(line: 0, scope: !642)
!647 = !DILocation(line: 150, scope: !642, atomGroup: 1, atomRank: 2)
!648 = !DILocation(line: 0, scope: !55, inlinedAt: !649)
!649 = distinct !DILocation(line: 150, scope: !642)
!650 = !DILocation(line: 0, scope: !64, inlinedAt: !651)
!651 = distinct !DILocation(line: 22, scope: !55, inlinedAt: !649)
!652 = !DILocation(line: 14, scope: !64, inlinedAt: !651, atomGroup: 1, atomRank: 2)
!653 = !DILocation(line: 0, scope: !64, inlinedAt: !654)
!654 = distinct !DILocation(line: 22, scope: !55, inlinedAt: !649)
!655 = !DILocation(line: 14, scope: !64, inlinedAt: !654, atomGroup: 1, atomRank: 2)
!656 = !DILocation(line: 22, scope: !55, inlinedAt: !649, atomGroup: 2, atomRank: 2)
!657 = !DILocation(line: 23, scope: !55, inlinedAt: !649)
!658 = !DILocation(line: 150, scope: !642, atomGroup: 1, atomRank: 1)
!659 = distinct !DISubprogram(name: "sum_uninitialised", scope: !3, file: !3, line: 152, type: !18, scopeLine: 152, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !660, keyInstructions: true)
!660 = !{!661, !662, !663}
!661 = !DILocalVariable(name: "a", arg: 1, scope: !659, file: !3, line: 152, type: !20)
!662 = !DILocalVariable(name: "b", arg: 2, scope: !659, file: !3, line: 152, type: !20)
!663 = !DILocalVariable(name: "results", scope: !659, file: !3, line: 153, type: !664)
!664 = !DICompositeType(tag: DW_TAG_array_type, baseType: !20, size: 256, elements: !43)
!665 = !DILocation(line: 0, scope: !659)
!666 = !DILocation(line: 0, scope: !55, inlinedAt: !667)
!667 = distinct !DILocation(line: 154, scope: !659)
!668 = !DILocation(line: 21, scope: !55, inlinedAt: !667, atomGroup: 1, atomRank: 2)
!669 = !DILocation(line: 0, scope: !64, inlinedAt: !670)
!670 = distinct !DILocation(line: 22, scope: !55, inlinedAt: !667)
!671 = !DILocation(line: 14, scope: !64, inlinedAt: !670, atomGroup: 1, atomRank: 2)
!672 = !DILocation(line: 0, scope: !64, inlinedAt: !673)
!673 = distinct !DILocation(line: 22, scope: !55, inlinedAt: !667)
!674 = !DILocation(line: 14, scope: !64, inlinedAt: !673, atomGroup: 1, atomRank: 2)
!675 = !DILocation(line: 22, scope: !55, inlinedAt: !667, atomGroup: 2, atomRank: 2)
!676 = !DILocation(line: 23, scope: !55, inlinedAt: !667)
!677 = !DILocation(line: 0, scope: !77, inlinedAt: !678)
!678 = distinct !DILocation(line: 23, scope: !55, inlinedAt: !667)
!679 = !DILocation(line: 12, scope: !77, inlinedAt: !678)
!680 = !DILocation(line: 12, scope: !77, inlinedAt: !678, atomGroup: 1, atomRank: 2)
!681 = !DILocation(line: 155, scope: !659)
!682 = !DILocation(line: 155, scope: !659, atomGroup: 2, atomRank: 1)
!683 = !DILocation(line: 156, scope: !659, atomGroup: 3, atomRank: 2)
!684 = !DILocation(line: 156, scope: !659, atomGroup: 3, atomRank: 1)
!685 = !DILocation(line: 0, scope: !37)
!686 = !DILocation(line: 0, scope: !55, inlinedAt: !687)
!687 = distinct !DILocation(line: 160, scope: !37)
!688 = !DILocation(line: 21, scope: !55, inlinedAt: !687, atomGroup: 1, atomRank: 2)
!689 = !DILocation(line: 0, scope: !64, inlinedAt: !690)
!690 = distinct !DILocation(line: 22, scope: !55, inlinedAt: !687)
!691 = !DILocation(line: 14, scope: !64, inlinedAt: !690, atomGroup: 1, atomRank: 2)
!692 = !DILocation(line: 0, scope: !64, inlinedAt: !693)
!693 = distinct !DILocation(line: 22, scope: !55, inlinedAt: !687)
!694 = !DILocation(line: 14, scope: !64, inlinedAt: !693, atomGroup: 1, atomRank: 2)
!695 = !DILocation(line: 22, scope: !55, inlinedAt: !687, atomGroup: 2, atomRank: 2)
!696 = !DILocation(line: 23, scope: !55, inlinedAt: !687)
!697 = !DILocation(line: 0, scope: !77, inlinedAt: !698)
!698 = distinct !DILocation(line: 23, scope: !55, inlinedAt: !687)
!699 = !DILocation(line: 0, scope: !55, inlinedAt: !700)
!700 = distinct !DILocation(line: 160, scope: !37)
!701 = !DILocation(line: 0, scope: !64, inlinedAt: !702)
!702 = distinct !DILocation(line: 22, scope: !55, inlinedAt: !700)
!703 = !DILocation(line: 0, scope: !64, inlinedAt: !704)
!704 = distinct !DILocation(line: 22, scope: !55, inlinedAt: !700)
!705 = !DILocation(line: 0, scope: !77, inlinedAt: !706)
!706 = distinct !DILocation(line: 23, scope: !55, inlinedAt: !700)
!707 = !DILocation(line: 160, scope: !37)
!708 = !DILocation(line: 0, scope: !77, inlinedAt: !709)
!709 = distinct !DILocation(line: 160, scope: !37)
!710 = !DILocation(line: 12, scope: !77, inlinedAt: !709)
!711 = !DILocation(line: 12, scope: !77, inlinedAt: !709, atomGroup: 1, atomRank: 2)
!712 = !DILocation(line: 160, scope: !37, atomGroup: 1, atomRank: 1)
!713 = distinct !DISubprogram(name: "sum_that_traps", scope: !3, file: !3, line: 163, type: !18, scopeLine: 163, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !714, keyInstructions: true)
!714 = !{!715, !716}
!715 = !DILocalVariable(name: "a", arg: 1, scope: !713, file: !3, line: 163, type: !20)
!716 = !DILocalVariable(name: "b", arg: 2, scope: !713, file: !3, line: 163, type: !20)
!717 = !DILocation(line: 0, scope: !713)
!718 = !DILocation(line: 164, scope: !719, atomGroup: 15, atomRank: 2)
!719 = distinct !DILexicalBlock(scope: !713, file: !3, line: 164)
!720 = !DILocation(line: 164, scope: !719, atomGroup: 1, atomRank: 1)
!721 = !DILocation(line: 165, scope: !722)
!722 = distinct !DILexicalBlock(scope: !719, file: !3, line: 164)
!723 = !DILocation(line: 166, scope: !722)
!724 = !DILocation(line: 0, scope: !55, inlinedAt: !725)
!725 = distinct !DILocation(line: 167, scope: !713)
!726 = !DILocation(line: 21, scope: !55, inlinedAt: !725, atomGroup: 1, atomRank: 2)
!727 = !DILocation(line: 0, scope: !64, inlinedAt: !728)
!728 = distinct !DILocation(line: 22, scope: !55, inlinedAt: !725)
!729 = !DILocation(line: 14, scope: !64, inlinedAt: !728, atomGroup: 1, atomRank: 2)
!730 = !DILocation(line: 0, scope: !64, inlinedAt: !731)
!731 = distinct !DILocation(line: 22, scope: !55, inlinedAt: !725)
!732 = !DILocation(line: 14, scope: !64, inlinedAt: !731, atomGroup: 1, atomRank: 2)
!733 = !DILocation(line: 22, scope: !55, inlinedAt: !725, atomGroup: 2, atomRank: 2)
!734 = !DILocation(line: 23, scope: !55, inlinedAt: !725)
!735 = !DILocation(line: 0, scope: !77, inlinedAt: !736)
!736 = distinct !DILocation(line: 23, scope: !55, inlinedAt: !725)
!737 = !DILocation(line: 12, scope: !77, inlinedAt: !736)
!738 = !DILocation(line: 12, scope: !77, inlinedAt: !736, atomGroup: 1, atomRank: 2)
!739 = !DILocation(line: 167, scope: !713, atomGroup: 3, atomRank: 1)
!740 = distinct !DISubprogram(name: "quotient_shifted_too_far", scope: !3, file: !3, line: 170, type: !18, scopeLine: 170, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !741, keyInstructions: true)
!741 = !{!742, !743}
!742 = !DILocalVariable(name: "a", arg: 1, scope: !740, file: !3, line: 170, type: !20)
!743 = !DILocalVariable(name: "b", arg: 2, scope: !740, file: !3, line: 170, type: !20)
!744 = !DILocation(line: 0, scope: !740)
!745 = !DILocation(line: 0, scope: !64, inlinedAt: !746)
!746 = distinct !DILocation(line: 172, scope: !740)
!747 = !DILocation(line: 14, scope: !64, inlinedAt: !746, atomGroup: 1, atomRank: 2)
!748 = !DILocation(line: 0, scope: !344, inlinedAt: !749)
!749 = distinct !DILocation(line: 172, scope: !740)
!750 = !DILocation(line: 22, scope: !344, inlinedAt: !749, atomGroup: 2, atomRank: 2)
!751 = !DILocation(line: 22, scope: !344, inlinedAt: !749, atomGroup: 2, atomRank: 1)
!752 = !DILocation(line: 172, scope: !740)
!753 = !DILocation(line: 0, scope: !77, inlinedAt: !754)
!754 = distinct !DILocation(line: 172, scope: !740)
!755 = !DILocation(line: 12, scope: !77, inlinedAt: !754, atomGroup: 1, atomRank: 2)
!756 = !DILocation(line: 172, scope: !740, atomGroup: 1, atomRank: 1)
!757 = distinct !DISubprogram(name: "remainder_by_zero", scope: !3, file: !3, line: 175, type: !18, scopeLine: 175, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !758, keyInstructions: true)
!758 = !{!759, !760}
!759 = !DILocalVariable(name: "a", arg: 1, scope: !757, file: !3, line: 175, type: !20)
!760 = !DILocalVariable(name: "b", arg: 2, scope: !757, file: !3, line: 175, type: !20)
!761 = !DILocation(line: 0, scope: !757)
!762 = !DILocation(line: 175, scope: !757, atomGroup: 2, atomRank: 2)
!763 = !DILocation(line: 175, scope: !757, atomGroup: 16, atomRank: 2)
!764 = !DILocation(line: 175, scope: !757, atomGroup: 2, atomRank: 1)
!765 = !DILocation(line: 175, scope: !757)
!766 = !DILocation(line: 175, scope: !757, atomGroup: 1, atomRank: 1)
!767 = !DILocation(line: 175, scope: !757, atomGroup: 1, atomRank: 2)
!768 = distinct !DISubprogram(name: "product_without_the_top_row", scope: !3, file: !3, line: 177, type: !18, scopeLine: 177, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !769, keyInstructions: true)
!769 = !{!770, !771}
!770 = !DILocalVariable(name: "a", arg: 1, scope: !768, file: !3, line: 177, type: !20)
!771 = !DILocalVariable(name: "b", arg: 2, scope: !768, file: !3, line: 177, type: !20)
!772 = !DILocation(line: 0, scope: !768)
!773 = !DILocation(line: 178, scope: !768, atomGroup: 2, atomRank: 2)
!774 = !DILocation(line: 178, scope: !768, atomGroup: 2, atomRank: 1)
!775 = !DILocation(line: 0, scope: !465, inlinedAt: !776)
!776 = distinct !DILocation(line: 178, scope: !768)
!777 = !DILocation(line: 0, scope: !64, inlinedAt: !778)
!778 = distinct !DILocation(line: 124, scope: !473, inlinedAt: !776)
!779 = !DILocation(line: 14, scope: !64, inlinedAt: !778, atomGroup: 67, atomRank: 2)
!780 = !DILocation(line: 124, scope: !474, inlinedAt: !776, atomGroup: 68, atomRank: 1)
!781 = !DILocation(line: 124, scope: !474, inlinedAt: !776, atomGroup: 69, atomRank: 1)
!782 = !DILocation(line: 0, scope: !64, inlinedAt: !783)
!783 = distinct !DILocation(line: 125, scope: !480, inlinedAt: !776)
!784 = !DILocation(line: 125, scope: !480, inlinedAt: !776)
!785 = !DILocation(line: 125, scope: !480, inlinedAt: !776, atomGroup: 4, atomRank: 2)
!786 = !DILocation(line: 125, scope: !480, inlinedAt: !776, atomGroup: 4, atomRank: 1)
!787 = !DILocation(line: 126, scope: !486, inlinedAt: !776)
!788 = !DILocation(line: 126, scope: !486, inlinedAt: !776, atomGroup: 6, atomRank: 2)
!789 = !DILocation(line: 0, scope: !55, inlinedAt: !790)
!790 = distinct !DILocation(line: 126, scope: !486, inlinedAt: !776)
!791 = !DILocation(line: 0, scope: !55, inlinedAt: !792)
!792 = distinct !DILocation(line: 126, scope: !486, inlinedAt: !776)
!793 = !DILocation(line: 21, scope: !55, inlinedAt: !794, atomGroup: 70, atomRank: 1)
!794 = distinct !DILocation(line: 126, scope: !486, inlinedAt: !776)
!795 = !DILocation(line: 0, scope: !64, inlinedAt: !796)
!796 = distinct !DILocation(line: 22, scope: !55, inlinedAt: !790)
!797 = !DILocation(line: 0, scope: !64, inlinedAt: !798)
!798 = distinct !DILocation(line: 22, scope: !55, inlinedAt: !792)
!799 = !DILocation(line: 14, scope: !64, inlinedAt: !800, atomGroup: 71, atomRank: 1)
!800 = distinct !DILocation(line: 22, scope: !55, inlinedAt: !794)
!801 = !DILocation(line: 0, scope: !64, inlinedAt: !802)
!802 = distinct !DILocation(line: 22, scope: !55, inlinedAt: !790)
!803 = !DILocation(line: 0, scope: !64, inlinedAt: !804)
!804 = distinct !DILocation(line: 22, scope: !55, inlinedAt: !792)
!805 = !DILocation(line: 14, scope: !64, inlinedAt: !800, atomGroup: 72, atomRank: 1)
!806 = !DILocation(line: 22, scope: !55, inlinedAt: !794, atomGroup: 73, atomRank: 1)
!807 = !DILocation(line: 23, scope: !55, inlinedAt: !794)
!808 = !DILocation(line: 126, scope: !486, inlinedAt: !776, atomGroup: 6, atomRank: 1)
!809 = !DILocation(line: 0, scope: !77, inlinedAt: !810)
!810 = distinct !DILocation(line: 23, scope: !55, inlinedAt: !792)
!811 = !DILocation(line: 0, scope: !150, inlinedAt: !812)
!812 = distinct !DILocation(line: 126, scope: !486, inlinedAt: !776)
!813 = !DILocation(line: 16, scope: !150, inlinedAt: !812)
!814 = !DILocation(line: 0, scope: !77, inlinedAt: !815)
!815 = distinct !DILocation(line: 16, scope: !150, inlinedAt: !812)
!816 = !DILocation(line: 12, scope: !77, inlinedAt: !815)
!817 = !DILocation(line: 12, scope: !77, inlinedAt: !815, atomGroup: 1, atomRank: 2)
!818 = !DILocation(line: 23, scope: !55, inlinedAt: !790)
!819 = !DILocation(line: 0, scope: !77, inlinedAt: !820)
!820 = distinct !DILocation(line: 23, scope: !55, inlinedAt: !790)
!821 = !DILocation(line: 12, scope: !77, inlinedAt: !820)
!822 = !DILocation(line: 12, scope: !77, inlinedAt: !820, atomGroup: 1, atomRank: 2)
!823 = !DILocation(line: 0, scope: !173, inlinedAt: !824)
!824 = distinct !DILocation(line: 124, scope: !473, inlinedAt: !776)
!825 = !DILocation(line: 47, scope: !182, inlinedAt: !824, atomGroup: 1, atomRank: 1)
!826 = !DILocation(line: 0, scope: !161, inlinedAt: !827)
!827 = distinct !DILocation(line: 124, scope: !473, inlinedAt: !776)
!828 = !DILocation(line: 44, scope: !161, inlinedAt: !827, atomGroup: 1, atomRank: 2)
!829 = !DILocation(line: 14, scope: !64, inlinedAt: !778, atomGroup: 1, atomRank: 2)
!830 = !DILocation(line: 124, scope: !474, inlinedAt: !776, atomGroup: 2, atomRank: 1)
!831 = !DILocation(line: 124, scope: !474, inlinedAt: !776, atomGroup: 3, atomRank: 1)
!832 = distinct !{!832, !833, !834, !342}
!833 = !DILocation(line: 124, scope: !474, inlinedAt: !776)
!834 = !DILocation(line: 128, scope: !474, inlinedAt: !776)
!835 = !DILocation(line: 129, scope: !465, inlinedAt: !776, atomGroup: 10, atomRank: 2)
!836 = !DILocation(line: 178, scope: !768, atomGroup: 1, atomRank: 1)
