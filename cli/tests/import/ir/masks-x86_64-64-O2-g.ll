; ModuleID = 'masks.c'
source_filename = "masks.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

%struct.bits = type { i64, i64 }

@anything = dso_local local_unnamed_addr constant %struct.bits { i64 0, i64 -1 }, align 8
@is_below.answers = internal unnamed_addr constant [3 x %struct.bits] [%struct.bits { i64 0, i64 1 }, %struct.bits { i64 1, i64 0 }, %struct.bits zeroinitializer], align 16
@sum_out_of_bounds.nothing = internal unnamed_addr constant [2 x i64] [i64 0, i64 1], align 16

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(none)
define dso_local { i64, i64 } @sum(i64 %0, i64 %1, i64 %2, i64 %3) local_unnamed_addr #0 !dbg !11 {
  %5 = add i64 %2, %0, !dbg !14
  %6 = or i64 %1, %0, !dbg !15
  %7 = or i64 %3, %2, !dbg !18
  %8 = add i64 %7, %6, !dbg !20
  %9 = xor i64 %8, %5, !dbg !21
  %10 = or i64 %1, %9, !dbg !22
  %11 = or i64 %10, %3, !dbg !22
  %12 = xor i64 %11, -1, !dbg !23
  %13 = and i64 %5, %12, !dbg !26
  %14 = insertvalue { i64, i64 } poison, i64 %13, 0, !dbg !27
  %15 = insertvalue { i64, i64 } %14, i64 %11, 1, !dbg !27
  ret { i64, i64 } %15, !dbg !28
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(none)
define dso_local { i64, i64 } @difference(i64 %0, i64 %1, i64 %2, i64 %3) local_unnamed_addr #0 !dbg !29 {
  %5 = or i64 %3, %2, !dbg !30
  %6 = sub i64 %0, %5, !dbg !32
  %7 = or i64 %1, %0, !dbg !33
  %8 = sub i64 %7, %2, !dbg !35
  %9 = xor i64 %6, %8, !dbg !36
  %10 = or i64 %1, %9, !dbg !37
  %11 = or i64 %10, %3, !dbg !37
  %12 = xor i64 %11, -1, !dbg !38
  %13 = and i64 %6, %12, !dbg !40
  %14 = insertvalue { i64, i64 } poison, i64 %13, 0, !dbg !41
  %15 = insertvalue { i64, i64 } %14, i64 %11, 1, !dbg !41
  ret { i64, i64 } %15, !dbg !42
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(none)
define dso_local { i64, i64 } @both(i64 %0, i64 %1, i64 %2, i64 %3) local_unnamed_addr #0 !dbg !43 {
  %5 = and i64 %2, %0, !dbg !44
  %6 = or i64 %1, %0, !dbg !45
  %7 = or i64 %3, %2, !dbg !47
  %8 = and i64 %7, %6, !dbg !49
  %9 = xor i64 %8, %5, !dbg !50
  %10 = insertvalue { i64, i64 } poison, i64 %5, 0, !dbg !51
  %11 = insertvalue { i64, i64 } %10, i64 %9, 1, !dbg !51
  ret { i64, i64 } %11, !dbg !52
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: read)
define dso_local { i64, i64 } @either(ptr noundef readonly captures(none) %0, ptr noundef readonly captures(none) %1) local_unnamed_addr #1 !dbg !53 {
  %3 = load i64, ptr %0, align 8, !dbg !54, !tbaa !55
  %4 = load i64, ptr %1, align 8, !dbg !58, !tbaa !55
  %5 = or i64 %4, %3, !dbg !59
  %6 = getelementptr inbounds nuw i8, ptr %0, i64 8, !dbg !60
  %7 = load i64, ptr %6, align 8, !dbg !60, !tbaa !61
  %8 = getelementptr inbounds nuw i8, ptr %1, i64 8, !dbg !62
  %9 = load i64, ptr %8, align 8, !dbg !62, !tbaa !61
  %10 = or i64 %9, %7, !dbg !63
  %11 = xor i64 %5, -1, !dbg !64
  %12 = and i64 %10, %11, !dbg !65
  %13 = insertvalue { i64, i64 } poison, i64 %5, 0, !dbg !66
  %14 = insertvalue { i64, i64 } %13, i64 %12, 1, !dbg !66
  ret { i64, i64 } %14, !dbg !67
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(none)
define dso_local { i64, i64 } @merge(i64 %0, i64 %1, i64 %2, i64 %3) local_unnamed_addr #0 !dbg !68 {
  %5 = or i64 %3, %1, !dbg !69
  %6 = xor i64 %2, %0, !dbg !72
  %7 = or i64 %5, %6, !dbg !73
  %8 = xor i64 %7, -1, !dbg !74
  %9 = and i64 %0, %8, !dbg !76
  %10 = insertvalue { i64, i64 } poison, i64 %9, 0, !dbg !77
  %11 = insertvalue { i64, i64 } %10, i64 %7, 1, !dbg !77
  ret { i64, i64 } %11, !dbg !78
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(none)
define dso_local { i64, i64 } @shift_left(i64 %0, i64 %1, i8 noundef zeroext %2) local_unnamed_addr #0 !dbg !79 {
  %4 = zext i8 %2 to i64, !dbg !80
  %5 = shl i64 %0, %4, !dbg !81
  %6 = shl i64 %1, %4, !dbg !82
  %7 = insertvalue { i64, i64 } poison, i64 %5, 0, !dbg !83
  %8 = insertvalue { i64, i64 } %7, i64 %6, 1, !dbg !83
  ret { i64, i64 } %8, !dbg !84
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(none)
define dso_local { i64, i64 } @shift_right(i64 %0, i64 %1, i32 noundef %2, i32 noundef %3) local_unnamed_addr #0 !dbg !85 {
  %5 = icmp eq i32 %3, 0, !dbg !86
  %6 = zext i32 %2 to i64, !dbg !87
  %7 = ashr i64 %0, %6, !dbg !87
  %8 = ashr i64 %1, %6, !dbg !87
  %9 = lshr i64 %0, %6, !dbg !87
  %10 = lshr i64 %1, %6, !dbg !87
  %11 = select i1 %5, i64 %9, i64 %7, !dbg !87
  %12 = select i1 %5, i64 %10, i64 %8, !dbg !87
  %13 = insertvalue { i64, i64 } poison, i64 %11, 0, !dbg !88
  %14 = insertvalue { i64, i64 } %13, i64 %12, 1, !dbg !88
  ret { i64, i64 } %14, !dbg !89
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(none)
define dso_local { i64, i64 } @rotate(i64 %0, i64 %1, i32 noundef %2) local_unnamed_addr #0 !dbg !90 {
  %4 = sub i32 0, %2, !dbg !91
  %5 = and i32 %4, 63, !dbg !92
  %6 = zext i32 %2 to i64, !dbg !93
  %7 = shl i64 %0, %6, !dbg !93
  %8 = zext nneg i32 %5 to i64, !dbg !94
  %9 = lshr i64 %0, %8, !dbg !94
  %10 = or i64 %9, %7, !dbg !95
  %11 = shl i64 %1, %6, !dbg !96
  %12 = lshr i64 %1, %8, !dbg !97
  %13 = or i64 %12, %11, !dbg !98
  %14 = insertvalue { i64, i64 } poison, i64 %10, 0, !dbg !99
  %15 = insertvalue { i64, i64 } %14, i64 %13, 1, !dbg !99
  ret { i64, i64 } %15, !dbg !100
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(none)
define dso_local { i64, i64 } @barrel(i64 %0, i64 %1, i64 %2, i64 %3) local_unnamed_addr #0 !dbg !101 {
  %5 = trunc i64 %2 to i32, !dbg !102
  %6 = and i32 %5, 1, !dbg !102
  %7 = trunc i64 %3 to i32, !dbg !103
  %8 = shl i32 %7, 1, !dbg !103
  %9 = and i32 %8, 2, !dbg !103
  %10 = or disjoint i32 %9, %6, !dbg !104
  switch i32 %10, label %14 [
    i32 0, label %22
    i32 1, label %11
  ], !dbg !105

11:                                               ; preds = %4
  %12 = shl i64 %0, 1, !dbg !106
  %13 = shl i64 %1, 1, !dbg !108
  br label %22, !dbg !109

14:                                               ; preds = %4
  %15 = shl i64 %0, 1, !dbg !110
  %16 = shl i64 %1, 1, !dbg !112
  %17 = xor i64 %15, %0, !dbg !113
  %18 = or i64 %17, %16, !dbg !115
  %19 = or i64 %18, %1, !dbg !115
  %20 = xor i64 %19, -1, !dbg !116
  %21 = and i64 %0, %20, !dbg !118
  br label %22, !dbg !119

22:                                               ; preds = %4, %11, %14
  %23 = phi i64 [ %21, %14 ], [ %0, %4 ], [ %12, %11 ]
  %24 = phi i64 [ %19, %14 ], [ %1, %4 ], [ %13, %11 ]
  %25 = trunc i64 %2 to i32, !dbg !102
  %26 = lshr i32 %25, 1, !dbg !102
  %27 = and i32 %26, 1, !dbg !102
  %28 = trunc i64 %3 to i32, !dbg !103
  %29 = and i32 %28, 2, !dbg !103
  %30 = or disjoint i32 %29, %27, !dbg !120
  switch i32 %30, label %34 [
    i32 0, label %42
    i32 1, label %31
  ], !dbg !121

31:                                               ; preds = %22
  %32 = shl i64 %23, 2, !dbg !122
  %33 = shl i64 %24, 2, !dbg !123
  br label %42, !dbg !124

34:                                               ; preds = %22
  %35 = shl i64 %23, 2, !dbg !125
  %36 = shl i64 %24, 2, !dbg !126
  %37 = xor i64 %35, %23, !dbg !113
  %38 = or i64 %37, %36, !dbg !115
  %39 = or i64 %38, %24, !dbg !115
  %40 = xor i64 %39, -1, !dbg !116
  %41 = and i64 %23, %40, !dbg !127
  br label %42, !dbg !119

42:                                               ; preds = %34, %31, %22
  %43 = phi i64 [ %41, %34 ], [ %23, %22 ], [ %32, %31 ]
  %44 = phi i64 [ %39, %34 ], [ %24, %22 ], [ %33, %31 ]
  %45 = trunc i64 %2 to i32, !dbg !102
  %46 = lshr i32 %45, 2, !dbg !102
  %47 = and i32 %46, 1, !dbg !102
  %48 = trunc i64 %3 to i32, !dbg !103
  %49 = lshr i32 %48, 1, !dbg !103
  %50 = and i32 %49, 2, !dbg !103
  %51 = or disjoint i32 %50, %47, !dbg !128
  switch i32 %51, label %55 [
    i32 0, label %63
    i32 1, label %52
  ], !dbg !129

52:                                               ; preds = %42
  %53 = shl i64 %43, 4, !dbg !130
  %54 = shl i64 %44, 4, !dbg !131
  br label %63, !dbg !132

55:                                               ; preds = %42
  %56 = shl i64 %43, 4, !dbg !133
  %57 = shl i64 %44, 4, !dbg !134
  %58 = xor i64 %56, %43, !dbg !113
  %59 = or i64 %58, %57, !dbg !115
  %60 = or i64 %59, %44, !dbg !115
  %61 = xor i64 %60, -1, !dbg !116
  %62 = and i64 %43, %61, !dbg !135
  br label %63, !dbg !119

63:                                               ; preds = %55, %52, %42
  %64 = phi i64 [ %62, %55 ], [ %43, %42 ], [ %53, %52 ]
  %65 = phi i64 [ %60, %55 ], [ %44, %42 ], [ %54, %52 ]
  %66 = trunc i64 %2 to i32, !dbg !102
  %67 = lshr i32 %66, 3, !dbg !102
  %68 = and i32 %67, 1, !dbg !102
  %69 = trunc i64 %3 to i32, !dbg !103
  %70 = lshr i32 %69, 2, !dbg !103
  %71 = and i32 %70, 2, !dbg !103
  %72 = or disjoint i32 %71, %68, !dbg !136
  switch i32 %72, label %76 [
    i32 0, label %84
    i32 1, label %73
  ], !dbg !137

73:                                               ; preds = %63
  %74 = shl i64 %64, 8, !dbg !138
  %75 = shl i64 %65, 8, !dbg !139
  br label %84, !dbg !140

76:                                               ; preds = %63
  %77 = shl i64 %64, 8, !dbg !141
  %78 = shl i64 %65, 8, !dbg !142
  %79 = xor i64 %77, %64, !dbg !113
  %80 = or i64 %79, %78, !dbg !115
  %81 = or i64 %80, %65, !dbg !115
  %82 = xor i64 %81, -1, !dbg !116
  %83 = and i64 %64, %82, !dbg !143
  br label %84, !dbg !119

84:                                               ; preds = %76, %73, %63
  %85 = phi i64 [ %83, %76 ], [ %64, %63 ], [ %74, %73 ]
  %86 = phi i64 [ %81, %76 ], [ %65, %63 ], [ %75, %73 ]
  %87 = trunc i64 %2 to i32, !dbg !102
  %88 = lshr i32 %87, 4, !dbg !102
  %89 = and i32 %88, 1, !dbg !102
  %90 = trunc i64 %3 to i32, !dbg !103
  %91 = lshr i32 %90, 3, !dbg !103
  %92 = and i32 %91, 2, !dbg !103
  %93 = or disjoint i32 %92, %89, !dbg !144
  switch i32 %93, label %97 [
    i32 0, label %105
    i32 1, label %94
  ], !dbg !145

94:                                               ; preds = %84
  %95 = shl i64 %85, 16, !dbg !146
  %96 = shl i64 %86, 16, !dbg !147
  br label %105, !dbg !148

97:                                               ; preds = %84
  %98 = shl i64 %85, 16, !dbg !149
  %99 = shl i64 %86, 16, !dbg !150
  %100 = xor i64 %98, %85, !dbg !113
  %101 = or i64 %100, %99, !dbg !115
  %102 = or i64 %101, %86, !dbg !115
  %103 = xor i64 %102, -1, !dbg !116
  %104 = and i64 %85, %103, !dbg !151
  br label %105, !dbg !119

105:                                              ; preds = %97, %94, %84
  %106 = phi i64 [ %104, %97 ], [ %85, %84 ], [ %95, %94 ]
  %107 = phi i64 [ %102, %97 ], [ %86, %84 ], [ %96, %94 ]
  %108 = trunc i64 %2 to i32, !dbg !102
  %109 = lshr i32 %108, 5, !dbg !102
  %110 = and i32 %109, 1, !dbg !102
  %111 = trunc i64 %3 to i32, !dbg !103
  %112 = lshr i32 %111, 4, !dbg !103
  %113 = and i32 %112, 2, !dbg !103
  %114 = or disjoint i32 %113, %110, !dbg !152
  switch i32 %114, label %118 [
    i32 0, label %126
    i32 1, label %115
  ], !dbg !153

115:                                              ; preds = %105
  %116 = shl i64 %106, 32, !dbg !154
  %117 = shl i64 %107, 32, !dbg !155
  br label %126, !dbg !156

118:                                              ; preds = %105
  %119 = shl i64 %106, 32, !dbg !157
  %120 = shl i64 %107, 32, !dbg !158
  %121 = xor i64 %119, %106, !dbg !113
  %122 = or i64 %121, %120, !dbg !115
  %123 = or i64 %122, %107, !dbg !115
  %124 = xor i64 %123, -1, !dbg !116
  %125 = and i64 %106, %124, !dbg !159
  br label %126, !dbg !119

126:                                              ; preds = %118, %115, %105
  %127 = phi i64 [ %125, %118 ], [ %106, %105 ], [ %116, %115 ]
  %128 = phi i64 [ %123, %118 ], [ %107, %105 ], [ %117, %115 ]
  %129 = insertvalue { i64, i64 } poison, i64 %127, 0, !dbg !160
  %130 = insertvalue { i64, i64 } %129, i64 %128, 1, !dbg !160
  ret { i64, i64 } %130, !dbg !161
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(none)
define dso_local { i64, i64 } @choice(i64 %0, i64 %1, i64 %2, i64 %3, i64 %4, i64 %5) local_unnamed_addr #0 !dbg !162 {
  %7 = icmp eq i64 %1, 0, !dbg !163
  br i1 %7, label %14, label %8, !dbg !164

8:                                                ; preds = %6
  %9 = xor i64 %4, %2, !dbg !165
  %10 = or i64 %9, %3, !dbg !167
  %11 = or i64 %10, %5, !dbg !167
  %12 = xor i64 %11, -1, !dbg !168
  %13 = and i64 %2, %12, !dbg !170
  br label %18, !dbg !171

14:                                               ; preds = %6
  %15 = icmp eq i64 %0, 0, !dbg !172
  %16 = select i1 %15, i64 %4, i64 %2, !dbg !173
  %17 = select i1 %15, i64 %5, i64 %3, !dbg !173
  br label %18, !dbg !173

18:                                               ; preds = %14, %8
  %19 = phi i64 [ %13, %8 ], [ %16, %14 ]
  %20 = phi i64 [ %11, %8 ], [ %17, %14 ]
  %21 = insertvalue { i64, i64 } poison, i64 %19, 0, !dbg !174
  %22 = insertvalue { i64, i64 } %21, i64 %20, 1, !dbg !174
  ret { i64, i64 } %22, !dbg !175
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(none)
define dso_local { i64, i64 } @is_below(i64 %0, i64 %1, i64 %2, i64 %3) local_unnamed_addr #0 !dbg !176 {
  %5 = or i64 %3, %2, !dbg !177
  %6 = icmp ult i64 %0, %5, !dbg !179
  %7 = or i64 %1, %0, !dbg !180
  %8 = icmp ult i64 %7, %2, !dbg !182
  %9 = select i1 %6, i64 0, i64 2, !dbg !183
  %10 = select i1 %8, i64 1, i64 %9, !dbg !184
  %11 = getelementptr inbounds nuw %struct.bits, ptr @is_below.answers, i64 %10, !dbg !185
  %12 = load i64, ptr %11, align 16, !dbg !186, !tbaa !187
  %13 = getelementptr inbounds nuw i8, ptr %11, i64 8, !dbg !186
  %14 = load i64, ptr %13, align 8, !dbg !186, !tbaa !187
  %15 = insertvalue { i64, i64 } poison, i64 %12, 0, !dbg !188
  %16 = insertvalue { i64, i64 } %15, i64 %14, 1, !dbg !188
  ret { i64, i64 } %16, !dbg !189
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(none)
define dso_local { i64, i64 } @low_bytes(i64 %0, i64 %1, i8 noundef zeroext %2) local_unnamed_addr #0 !dbg !190 {
  %4 = zext i8 %2 to i64, !dbg !191
  %5 = shl nuw nsw i64 %4, 3, !dbg !192
  %6 = shl nsw i64 -1, %5, !dbg !193
  %7 = xor i64 %6, -1, !dbg !193
  %8 = and i64 %0, %7, !dbg !194
  %9 = and i64 %1, %7, !dbg !195
  %10 = insertvalue { i64, i64 } poison, i64 %8, 0, !dbg !196
  %11 = insertvalue { i64, i64 } %10, i64 %9, 1, !dbg !196
  ret { i64, i64 } %11, !dbg !197
}

; Function Attrs: nofree norecurse nosync nounwind memory(none)
define dso_local { i64, i64 } @population(i64 %0, i64 %1) local_unnamed_addr #2 !dbg !198 {
  %3 = or i64 %1, %0, !dbg !199
  %4 = and i64 %3, 255, !dbg !201
  %5 = icmp eq i64 %4, 0, !dbg !202
  br i1 %5, label %16, label %6, !dbg !205

6:                                                ; preds = %2, %6
  %7 = phi i64 [ %9, %6 ], [ 0, %2 ]
  %8 = phi i64 [ %11, %6 ], [ %4, %2 ]
  %9 = add i64 %7, 1, !dbg !206
  %10 = add nsw i64 %8, -1, !dbg !207
  %11 = and i64 %10, %8, !dbg !208
  %12 = icmp eq i64 %11, 0, !dbg !209
  br i1 %12, label %13, label %6, !dbg !210, !llvm.loop !211

13:                                               ; preds = %6
  %14 = add i64 %7, 57, !dbg !215
  %15 = icmp eq i64 %14, 0, !dbg !216
  br i1 %15, label %16, label %20, !dbg !220

16:                                               ; preds = %2, %13
  %17 = phi i64 [ 6, %2 ], [ 0, %13 ]
  %18 = shl nsw i64 -1, %17, !dbg !221
  %19 = xor i64 %18, -1, !dbg !221
  br label %28, !dbg !224

20:                                               ; preds = %13
  %21 = tail call range(i64 0, 65) i64 @llvm.ctlz.i64(i64 %14, i1 true), !dbg !225
  %22 = freeze i64 %21, !dbg !226
  %23 = sub nuw nsw i64 64, %22, !dbg !225
  %24 = icmp eq i64 %22, 0, !dbg !226
  %25 = shl nsw i64 -1, %23, !dbg !227
  %26 = xor i64 %25, -1, !dbg !227
  %27 = select i1 %24, i64 -1, i64 %26, !dbg !224
  br label %28, !dbg !224

28:                                               ; preds = %20, %16
  %29 = phi i64 [ %27, %20 ], [ %19, %16 ], !dbg !227
  %30 = insertvalue { i64, i64 } { i64 0, i64 poison }, i64 %29, 1, !dbg !228
  ret { i64, i64 } %30, !dbg !230
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(none)
define dso_local { i64, i64 } @remainder_rule(i64 %0, i64 %1, i64 %2, i64 %3) local_unnamed_addr #0 !dbg !231 {
  %5 = icmp eq i64 %1, 0, !dbg !232
  %6 = icmp eq i64 %3, 0
  %7 = select i1 %5, i1 %6, i1 false, !dbg !233
  %8 = icmp ne i64 %2, 0
  %9 = select i1 %7, i1 %8, i1 false, !dbg !233
  br i1 %9, label %10, label %12, !dbg !233

10:                                               ; preds = %4
  %11 = urem i64 %0, %2, !dbg !234
  br label %34, !dbg !235

12:                                               ; preds = %4
  %13 = or i64 %3, %2, !dbg !236
  %14 = tail call range(i64 0, 65) i64 @llvm.cttz.i64(i64 %13, i1 false), !dbg !238
  %15 = icmp samesign ult i64 %14, 64, !dbg !241
  %16 = shl nsw i64 -1, %14, !dbg !243
  %17 = or i64 %1, %0, !dbg !244
  %18 = tail call i64 @llvm.umin.i64(i64 %17, i64 %13), !dbg !246
  %19 = icmp eq i64 %18, 0, !dbg !247
  %20 = tail call range(i64 0, 65) i64 @llvm.ctlz.i64(i64 %18, i1 true), !dbg !249
  %21 = trunc nuw nsw i64 %20 to i32, !dbg !249
  %22 = sub nuw nsw i32 64, %21, !dbg !249
  %23 = select i1 %19, i32 0, i32 %22, !dbg !249
  %24 = icmp samesign ult i32 %23, 64, !dbg !250
  %25 = zext nneg i32 %23 to i64, !dbg !252
  %26 = shl nsw i64 -1, %25, !dbg !252
  %27 = xor i64 %26, -1, !dbg !252
  %28 = select i1 %24, i64 %27, i64 -1, !dbg !252
  %29 = select i1 %15, i64 %16, i64 0, !dbg !253
  %30 = or i64 %29, %1, !dbg !254
  %31 = and i64 %28, %30, !dbg !255
  %32 = xor i64 %31, %28, !dbg !256
  %33 = and i64 %32, %0, !dbg !256
  br label %34

34:                                               ; preds = %12, %10
  %35 = phi i64 [ %11, %10 ], [ %33, %12 ]
  %36 = phi i64 [ 0, %10 ], [ %31, %12 ]
  %37 = insertvalue { i64, i64 } poison, i64 %35, 0, !dbg !258
  %38 = insertvalue { i64, i64 } %37, i64 %36, 1, !dbg !260
  ret { i64, i64 } %38, !dbg !261
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(none)
define dso_local { i64, i64 } @quotient(i64 %0, i64 %1, i64 %2, i64 %3) local_unnamed_addr #0 !dbg !262 {
  %5 = icmp eq i64 %2, 0, !dbg !263
  br i1 %5, label %6, label %18, !dbg !264

6:                                                ; preds = %4
  %7 = or i64 %1, %0, !dbg !265
  %8 = icmp eq i64 %7, 0, !dbg !267
  %9 = tail call range(i64 0, 65) i64 @llvm.ctlz.i64(i64 %7, i1 true), !dbg !269
  %10 = trunc nuw nsw i64 %9 to i32, !dbg !269
  %11 = sub nuw nsw i32 64, %10, !dbg !269
  %12 = select i1 %8, i32 0, i32 %11, !dbg !269
  %13 = icmp samesign ult i32 %12, 64, !dbg !270
  %14 = zext nneg i32 %12 to i64, !dbg !272
  %15 = shl nsw i64 -1, %14, !dbg !272
  %16 = xor i64 %15, -1, !dbg !272
  %17 = select i1 %13, i64 %16, i64 -1, !dbg !272
  br label %37, !dbg !273

18:                                               ; preds = %4
  %19 = or i64 %3, %2, !dbg !274
  %20 = udiv i64 %0, %19, !dbg !276
  %21 = or i64 %1, %0, !dbg !277
  %22 = udiv i64 %21, %2, !dbg !279
  %23 = xor i64 %22, %20, !dbg !280
  %24 = icmp eq i64 %20, %22, !dbg !281
  %25 = tail call range(i64 0, 65) i64 @llvm.ctlz.i64(i64 %23, i1 true), !dbg !283
  %26 = trunc nuw nsw i64 %25 to i32, !dbg !283
  %27 = sub nuw nsw i32 64, %26, !dbg !283
  %28 = select i1 %24, i32 0, i32 %27, !dbg !283
  %29 = icmp samesign ult i32 %28, 64, !dbg !284
  %30 = zext nneg i32 %28 to i64, !dbg !286
  %31 = shl nsw i64 -1, %30, !dbg !286
  %32 = xor i64 %31, -1, !dbg !286
  %33 = select i1 %29, i64 %32, i64 -1, !dbg !286
  %34 = xor i64 %33, -1, !dbg !287
  %35 = and i64 %20, %34, !dbg !289
  %36 = insertvalue { i64, i64 } poison, i64 %35, 0, !dbg !290
  br label %37

37:                                               ; preds = %18, %6
  %38 = phi { i64, i64 } [ %36, %18 ], [ { i64 0, i64 poison }, %6 ]
  %39 = phi i64 [ %33, %18 ], [ %17, %6 ]
  %40 = insertvalue { i64, i64 } %38, i64 %39, 1, !dbg !291
  ret { i64, i64 } %40, !dbg !293
}

; Function Attrs: nofree norecurse nosync nounwind memory(none)
define dso_local { i64, i64 } @product_by_rows(i64 %0, i64 %1, i64 %2, i64 %3) local_unnamed_addr #2 !dbg !294 {
  %5 = or i64 %1, %0, !dbg !295
  %6 = icmp eq i64 %5, 0, !dbg !297
  br i1 %6, label %46, label %7, !dbg !298

7:                                                ; preds = %4, %37
  %8 = phi i64 [ %44, %37 ], [ %5, %4 ]
  %9 = phi i64 [ %39, %37 ], [ 0, %4 ]
  %10 = phi i64 [ %38, %37 ], [ 0, %4 ]
  %11 = phi i64 [ %41, %37 ], [ %1, %4 ]
  %12 = phi i64 [ %40, %37 ], [ %0, %4 ]
  %13 = phi i64 [ %43, %37 ], [ %3, %4 ]
  %14 = phi i64 [ %42, %37 ], [ %2, %4 ]
  %15 = and i64 %8, 1, !dbg !299
  %16 = icmp eq i64 %15, 0, !dbg !300
  br i1 %16, label %37, label %17, !dbg !301

17:                                               ; preds = %7
  %18 = and i64 %11, 1, !dbg !302
  %19 = icmp eq i64 %18, 0, !dbg !303
  %20 = add i64 %9, %14, !dbg !304
  %21 = or i64 %9, %10, !dbg !306
  %22 = or i64 %13, %14, !dbg !308
  %23 = add i64 %21, %22, !dbg !310
  %24 = xor i64 %23, %20, !dbg !311
  br i1 %19, label %32, label %25, !dbg !312

25:                                               ; preds = %17
  %26 = xor i64 %20, %9, !dbg !313
  %27 = or i64 %26, %24, !dbg !313
  %28 = or i64 %27, %13, !dbg !313
  %29 = or i64 %28, %10, !dbg !313
  %30 = xor i64 %29, -1, !dbg !315
  %31 = and i64 %9, %30, !dbg !317
  br label %37, !dbg !318

32:                                               ; preds = %17
  %33 = or i64 %13, %24, !dbg !319
  %34 = or i64 %33, %10, !dbg !319
  %35 = xor i64 %34, -1, !dbg !321
  %36 = and i64 %20, %35, !dbg !323
  br label %37, !dbg !318

37:                                               ; preds = %7, %32, %25
  %38 = phi i64 [ %29, %25 ], [ %34, %32 ], [ %10, %7 ], !dbg !324
  %39 = phi i64 [ %31, %25 ], [ %36, %32 ], [ %9, %7 ], !dbg !324
  %40 = lshr i64 %12, 1, !dbg !325
  %41 = lshr i64 %11, 1, !dbg !325
  %42 = shl i64 %14, 1, !dbg !327
  %43 = shl i64 %13, 1, !dbg !329
  %44 = or i64 %41, %40, !dbg !330
  %45 = icmp eq i64 %44, 0, !dbg !331
  br i1 %45, label %46, label %7, !dbg !332, !llvm.loop !333

46:                                               ; preds = %37, %4
  %47 = phi i64 [ 0, %4 ], [ %38, %37 ], !dbg !324
  %48 = phi i64 [ 0, %4 ], [ %39, %37 ], !dbg !324
  %49 = insertvalue { i64, i64 } poison, i64 %48, 0, !dbg !336
  %50 = insertvalue { i64, i64 } %49, i64 %47, 1, !dbg !336
  ret { i64, i64 } %50, !dbg !337
}

; Function Attrs: nofree norecurse nosync nounwind memory(none)
define dso_local { i64, i64 } @product_by_excess(i64 %0, i64 %1, i64 %2, i64 %3) local_unnamed_addr #2 !dbg !338 {
  %5 = or i64 %3, %2
  br label %15, !dbg !339

6:                                                ; preds = %15
  %7 = mul i64 %2, %0, !dbg !340
  %8 = add i64 %40, %7, !dbg !343
  %9 = xor i64 %8, %7, !dbg !345
  %10 = or i64 %9, %40, !dbg !346
  %11 = xor i64 %10, -1, !dbg !347
  %12 = and i64 %7, %11, !dbg !349
  %13 = insertvalue { i64, i64 } poison, i64 %12, 0, !dbg !350
  %14 = insertvalue { i64, i64 } %13, i64 %10, 1, !dbg !350
  ret { i64, i64 } %14, !dbg !351

15:                                               ; preds = %15, %4
  %16 = phi i64 [ 0, %4 ], [ %41, %15 ]
  %17 = phi i64 [ 0, %4 ], [ %40, %15 ]
  %18 = shl nuw i64 1, %16, !dbg !352
  %19 = and i64 %18, %1, !dbg !352
  %20 = icmp eq i64 %19, 0, !dbg !352
  %21 = and i64 %18, %0, !dbg !353
  %22 = icmp eq i64 %21, 0, !dbg !353
  %23 = select i1 %22, i64 0, i64 %3, !dbg !354
  %24 = select i1 %20, i64 %23, i64 %5, !dbg !355
  %25 = shl i64 %24, %16, !dbg !356
  %26 = add i64 %25, %17, !dbg !357
  %27 = or i64 %17, %26, !dbg !359
  %28 = or i64 %27, %25, !dbg !359
  %29 = or disjoint i64 %16, 1, !dbg !360
  %30 = shl nuw i64 2, %16, !dbg !361
  %31 = and i64 %30, %1, !dbg !361
  %32 = icmp eq i64 %31, 0, !dbg !361
  %33 = and i64 %30, %0, !dbg !362
  %34 = icmp eq i64 %33, 0, !dbg !362
  %35 = select i1 %34, i64 0, i64 %3, !dbg !363
  %36 = select i1 %32, i64 %35, i64 %5, !dbg !364
  %37 = shl i64 %36, %29, !dbg !356
  %38 = add i64 %37, %28, !dbg !365
  %39 = or i64 %28, %38, !dbg !359
  %40 = or i64 %39, %37, !dbg !359
  %41 = add nuw nsw i64 %16, 2, !dbg !366
  %42 = icmp eq i64 %41, 64, !dbg !367
  br i1 %42, label %6, label %15, !dbg !368, !llvm.loop !369
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(none)
define dso_local { i64, i64 } @sum_without_carries(i64 %0, i64 %1, i64 %2, i64 %3) local_unnamed_addr #0 !dbg !372 {
  %5 = add i64 %2, %0, !dbg !373
  %6 = or i64 %3, %1, !dbg !374
  %7 = xor i64 %6, -1, !dbg !375
  %8 = and i64 %5, %7, !dbg !377
  %9 = insertvalue { i64, i64 } poison, i64 %8, 0, !dbg !378
  %10 = insertvalue { i64, i64 } %9, i64 %6, 1, !dbg !378
  ret { i64, i64 } %10, !dbg !379
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(none)
define dso_local { i64, i64 } @sum_with_a_needle(i64 %0, i64 %1, i64 %2, i64 %3) local_unnamed_addr #0 !dbg !380 {
  %5 = icmp eq i64 %0, 6616326155283851669, !dbg !381
  br i1 %5, label %17, label %6, !dbg !382

6:                                                ; preds = %4
  %7 = add i64 %2, %0, !dbg !383
  %8 = or i64 %1, %0, !dbg !385
  %9 = or i64 %3, %2, !dbg !387
  %10 = add i64 %9, %8, !dbg !389
  %11 = xor i64 %10, %7, !dbg !390
  %12 = or i64 %1, %11, !dbg !391
  %13 = or i64 %12, %3, !dbg !391
  %14 = xor i64 %13, -1, !dbg !392
  %15 = and i64 %7, %14, !dbg !394
  %16 = insertvalue { i64, i64 } poison, i64 %15, 0, !dbg !395
  br label %17, !dbg !396

17:                                               ; preds = %4, %6
  %18 = phi { i64, i64 } [ %16, %6 ], [ { i64 6616326155283851669, i64 poison }, %4 ]
  %19 = phi i64 [ %13, %6 ], [ %1, %4 ]
  %20 = insertvalue { i64, i64 } %18, i64 %19, 1, !dbg !397
  ret { i64, i64 } %20, !dbg !398
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(none)
define dso_local { i64, i64 } @sum_ill_formed(i64 %0, i64 %1, i64 %2, i64 %3) local_unnamed_addr #0 !dbg !399 {
  %5 = add i64 %2, %0, !dbg !400
  %6 = or i64 %1, %0, !dbg !401
  %7 = or i64 %3, %2, !dbg !404
  %8 = add i64 %7, %6, !dbg !406
  %9 = xor i64 %8, %5, !dbg !407
  %10 = or i64 %1, %9, !dbg !408
  %11 = or i64 %10, %3, !dbg !408
  %12 = insertvalue { i64, i64 } poison, i64 %5, 0, !dbg !409
  %13 = insertvalue { i64, i64 } %12, i64 %11, 1, !dbg !409
  ret { i64, i64 } %13, !dbg !410
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(none)
define dso_local { i64, i64 } @sum_uninitialised(i64 %0, i64 %1, i64 %2, i64 %3) local_unnamed_addr #0 !dbg !411 {
  %5 = add i64 %2, %0, !dbg !412
  %6 = or i64 %1, %0, !dbg !414
  %7 = or i64 %3, %2, !dbg !416
  %8 = add i64 %7, %6, !dbg !418
  %9 = xor i64 %8, %5, !dbg !419
  %10 = or i64 %1, %9, !dbg !420
  %11 = or i64 %10, %3, !dbg !420
  %12 = xor i64 %11, -1, !dbg !421
  %13 = and i64 %5, %12, !dbg !423
  %14 = icmp eq i64 %1, 6616326155283851669, !dbg !424
  %15 = select i1 %14, i64 undef, i64 %13, !dbg !425
  %16 = select i1 %14, i64 undef, i64 %11, !dbg !425
  %17 = insertvalue { i64, i64 } poison, i64 %15, 0, !dbg !426
  %18 = insertvalue { i64, i64 } %17, i64 %16, 1, !dbg !426
  ret { i64, i64 } %18, !dbg !427
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(none)
define dso_local { i64, i64 } @sum_out_of_bounds(i64 %0, i64 %1, i64 %2, i64 %3) local_unnamed_addr #0 !dbg !428 {
  %5 = add i64 %2, %0, !dbg !429
  %6 = or i64 %1, %0, !dbg !431
  %7 = or i64 %3, %2, !dbg !433
  %8 = add i64 %7, %6, !dbg !435
  %9 = xor i64 %8, %5, !dbg !436
  %10 = and i64 %0, 1, !dbg !437
  %11 = and i64 %2, 1, !dbg !438
  %12 = getelementptr inbounds nuw i64, ptr @sum_out_of_bounds.nothing, i64 %10, !dbg !439
  %13 = getelementptr inbounds nuw i64, ptr %12, i64 %11, !dbg !439
  %14 = load i64, ptr %13, align 8, !dbg !439, !tbaa !187
  %15 = or i64 %9, %14, !dbg !440
  %16 = or i64 %15, %1, !dbg !440
  %17 = or i64 %16, %3, !dbg !440
  %18 = xor i64 %17, -1, !dbg !441
  %19 = and i64 %5, %18, !dbg !443
  %20 = insertvalue { i64, i64 } poison, i64 %19, 0, !dbg !444
  %21 = insertvalue { i64, i64 } %20, i64 %17, 1, !dbg !444
  ret { i64, i64 } %21, !dbg !445
}

; Function Attrs: nounwind memory(inaccessiblemem: write)
define dso_local { i64, i64 } @sum_that_traps(i64 %0, i64 %1, i64 %2, i64 %3) local_unnamed_addr #3 !dbg !446 {
  %5 = icmp eq i64 %1, -3
  %6 = icmp eq i64 %3, -3, !dbg !447
  %7 = and i1 %5, %6, !dbg !447
  br i1 %7, label %8, label %9, !dbg !447

8:                                                ; preds = %4
  tail call void @llvm.trap(), !dbg !448
  unreachable, !dbg !449

9:                                                ; preds = %4
  %10 = add i64 %2, %0, !dbg !450
  %11 = or i64 %1, %0, !dbg !452
  %12 = or i64 %3, %2, !dbg !454
  %13 = add i64 %12, %11, !dbg !456
  %14 = xor i64 %13, %10, !dbg !457
  %15 = or i64 %1, %14, !dbg !458
  %16 = or i64 %15, %3, !dbg !458
  %17 = xor i64 %16, -1, !dbg !459
  %18 = and i64 %10, %17, !dbg !461
  %19 = insertvalue { i64, i64 } poison, i64 %18, 0, !dbg !462
  %20 = insertvalue { i64, i64 } %19, i64 %16, 1, !dbg !462
  ret { i64, i64 } %20, !dbg !463
}

; Function Attrs: cold noreturn nounwind memory(inaccessiblemem: write)
declare void @llvm.trap() #4

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(none)
define dso_local { i64, i64 } @quotient_shifted_too_far(i64 %0, i64 %1, i64 %2, i64 %3) local_unnamed_addr #0 !dbg !464 {
  %5 = or i64 %1, %0, !dbg !465
  %6 = icmp eq i64 %5, 0, !dbg !467
  %7 = tail call range(i64 0, 65) i64 @llvm.ctlz.i64(i64 %5, i1 true), !dbg !469
  %8 = sub nuw nsw i64 64, %7, !dbg !469
  %9 = shl nsw i64 -1, %8, !dbg !470
  %10 = xor i64 %9, -1, !dbg !470
  %11 = select i1 %6, i64 0, i64 %10, !dbg !469
  %12 = insertvalue { i64, i64 } { i64 0, i64 poison }, i64 %11, 1, !dbg !471
  ret { i64, i64 } %12, !dbg !473
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(none)
define dso_local { i64, i64 } @remainder_by_zero(i64 %0, i64 %1, i64 %2, i64 %3) local_unnamed_addr #0 !dbg !474 {
  %5 = icmp ne i64 %1, 0, !dbg !475
  %6 = icmp ne i64 %3, 0
  %7 = select i1 %5, i1 true, i1 %6, !dbg !476
  br i1 %7, label %10, label %8, !dbg !476

8:                                                ; preds = %4
  %9 = urem i64 %0, %2, !dbg !477
  br label %10, !dbg !478

10:                                               ; preds = %4, %8
  %11 = phi i64 [ %9, %8 ], [ 0, %4 ], !dbg !479
  %12 = phi i64 [ 0, %8 ], [ -1, %4 ], !dbg !479
  %13 = insertvalue { i64, i64 } poison, i64 %11, 0, !dbg !480
  %14 = insertvalue { i64, i64 } %13, i64 %12, 1, !dbg !480
  ret { i64, i64 } %14, !dbg !481
}

; Function Attrs: nofree norecurse nosync nounwind memory(none)
define dso_local { i64, i64 } @product_without_the_top_row(i64 %0, i64 %1, i64 %2, i64 %3) local_unnamed_addr #2 !dbg !482 {
  %5 = icmp eq i64 %1, -9223372036854775808, !dbg !483
  %6 = select i1 %5, i64 0, i64 %1, !dbg !484
  %7 = or i64 %6, %0, !dbg !485
  %8 = icmp eq i64 %7, 0, !dbg !488
  br i1 %8, label %48, label %9, !dbg !489

9:                                                ; preds = %4, %39
  %10 = phi i64 [ %46, %39 ], [ %7, %4 ]
  %11 = phi i64 [ %41, %39 ], [ 0, %4 ]
  %12 = phi i64 [ %40, %39 ], [ 0, %4 ]
  %13 = phi i64 [ %43, %39 ], [ %6, %4 ]
  %14 = phi i64 [ %42, %39 ], [ %0, %4 ]
  %15 = phi i64 [ %45, %39 ], [ %3, %4 ]
  %16 = phi i64 [ %44, %39 ], [ %2, %4 ]
  %17 = and i64 %10, 1, !dbg !490
  %18 = icmp eq i64 %17, 0, !dbg !491
  br i1 %18, label %39, label %19, !dbg !492

19:                                               ; preds = %9
  %20 = and i64 %13, 1, !dbg !493
  %21 = icmp eq i64 %20, 0, !dbg !494
  %22 = add i64 %16, %11, !dbg !495
  %23 = or i64 %12, %11, !dbg !497
  %24 = or i64 %16, %15, !dbg !499
  %25 = add i64 %24, %23, !dbg !501
  %26 = xor i64 %25, %22, !dbg !502
  br i1 %21, label %34, label %27, !dbg !503

27:                                               ; preds = %19
  %28 = xor i64 %22, %11, !dbg !504
  %29 = or i64 %12, %28, !dbg !504
  %30 = or i64 %29, %15, !dbg !504
  %31 = or i64 %30, %26, !dbg !504
  %32 = xor i64 %31, -1, !dbg !506
  %33 = and i64 %11, %32, !dbg !508
  br label %39, !dbg !509

34:                                               ; preds = %19
  %35 = or i64 %15, %12, !dbg !510
  %36 = or i64 %35, %26, !dbg !510
  %37 = xor i64 %36, -1, !dbg !512
  %38 = and i64 %22, %37, !dbg !514
  br label %39, !dbg !509

39:                                               ; preds = %34, %27, %9
  %40 = phi i64 [ %31, %27 ], [ %36, %34 ], [ %12, %9 ], !dbg !515
  %41 = phi i64 [ %33, %27 ], [ %38, %34 ], [ %11, %9 ], !dbg !515
  %42 = lshr i64 %14, 1, !dbg !516
  %43 = lshr i64 %13, 1, !dbg !516
  %44 = shl i64 %16, 1, !dbg !518
  %45 = shl i64 %15, 1, !dbg !520
  %46 = or i64 %42, %43, !dbg !521
  %47 = icmp eq i64 %46, 0, !dbg !522
  br i1 %47, label %48, label %9, !dbg !523, !llvm.loop !524

48:                                               ; preds = %39, %4
  %49 = phi i64 [ 0, %4 ], [ %40, %39 ], !dbg !515
  %50 = phi i64 [ 0, %4 ], [ %41, %39 ], !dbg !515
  %51 = insertvalue { i64, i64 } poison, i64 %50, 0, !dbg !527
  %52 = insertvalue { i64, i64 } %51, i64 %49, 1, !dbg !527
  ret { i64, i64 } %52, !dbg !528
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i64 @llvm.ctlz.i64(i64, i1 immarg) #5

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i64 @llvm.cttz.i64(i64, i1 immarg) #5

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare i64 @llvm.umin.i64(i64, i64) #6

attributes #0 = { mustprogress nofree norecurse nosync nounwind willreturn memory(none) "min-legal-vector-width"="0" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: read) "min-legal-vector-width"="0" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #2 = { nofree norecurse nosync nounwind memory(none) "min-legal-vector-width"="0" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #3 = { nounwind memory(inaccessiblemem: write) "min-legal-vector-width"="0" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #4 = { cold noreturn nounwind memory(inaccessiblemem: write) }
attributes #5 = { mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #6 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6}
!llvm.errno.tbaa = !{!7}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, isOptimized: true, runtimeVersion: 0, emissionKind: LineTablesOnly, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "masks.c", directory: ".", checksumkind: CSK_MD5, checksum: "f0111d2566e5fa7263a0a2649caa96ac")
!2 = !{i32 7, !"Dwarf Version", i32 5}
!3 = !{i32 2, !"Debug Info Version", i32 3}
!4 = !{i32 1, !"wchar_size", i32 4}
!5 = !{i32 8, !"PIC Level", i32 2}
!6 = !{i32 7, !"PIE Level", i32 2}
!7 = !{!8, !8, i64 0}
!8 = !{!"int", !9, i64 0}
!9 = !{!"omnipotent char", !10, i64 0}
!10 = !{!"Simple C/C++ TBAA"}
!11 = distinct !DISubprogram(name: "sum", scope: !1, file: !1, line: 20, type: !12, scopeLine: 20, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, keyInstructions: true)
!12 = !DISubroutineType(types: !13)
!13 = !{}
!14 = !DILocation(line: 21, column: 32, scope: !11, atomGroup: 1, atomRank: 2)
!15 = !DILocation(line: 14, column: 47, scope: !16, inlinedAt: !17, atomGroup: 1, atomRank: 2)
!16 = distinct !DISubprogram(name: "greatest", scope: !1, file: !1, line: 14, type: !12, scopeLine: 14, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !0, keyInstructions: true)
!17 = distinct !DILocation(line: 22, column: 23, scope: !11)
!18 = !DILocation(line: 14, column: 47, scope: !16, inlinedAt: !19, atomGroup: 1, atomRank: 2)
!19 = distinct !DILocation(line: 22, column: 37, scope: !11)
!20 = !DILocation(line: 22, column: 35, scope: !11, atomGroup: 2, atomRank: 2)
!21 = !DILocation(line: 23, column: 49, scope: !11)
!22 = !DILocation(line: 23, column: 40, scope: !11)
!23 = !DILocation(line: 12, column: 72, scope: !24, inlinedAt: !25)
!24 = distinct !DISubprogram(name: "make", scope: !1, file: !1, line: 12, type: !12, scopeLine: 12, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !0, keyInstructions: true)
!25 = distinct !DILocation(line: 23, column: 12, scope: !11)
!26 = !DILocation(line: 12, column: 70, scope: !24, inlinedAt: !25, atomGroup: 1, atomRank: 2)
!27 = !DILocation(line: 12, column: 43, scope: !24, inlinedAt: !25, atomGroup: 1, atomRank: 2)
!28 = !DILocation(line: 24, column: 1, scope: !11, atomGroup: 4, atomRank: 1)
!29 = distinct !DISubprogram(name: "difference", scope: !1, file: !1, line: 26, type: !12, scopeLine: 26, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, keyInstructions: true)
!30 = !DILocation(line: 14, column: 47, scope: !16, inlinedAt: !31, atomGroup: 1, atomRank: 2)
!31 = distinct !DILocation(line: 27, column: 34, scope: !29)
!32 = !DILocation(line: 27, column: 32, scope: !29, atomGroup: 1, atomRank: 2)
!33 = !DILocation(line: 14, column: 47, scope: !16, inlinedAt: !34, atomGroup: 1, atomRank: 2)
!34 = distinct !DILocation(line: 28, column: 23, scope: !29)
!35 = !DILocation(line: 28, column: 35, scope: !29, atomGroup: 2, atomRank: 2)
!36 = !DILocation(line: 29, column: 49, scope: !29)
!37 = !DILocation(line: 29, column: 40, scope: !29)
!38 = !DILocation(line: 12, column: 72, scope: !24, inlinedAt: !39)
!39 = distinct !DILocation(line: 29, column: 12, scope: !29)
!40 = !DILocation(line: 12, column: 70, scope: !24, inlinedAt: !39, atomGroup: 1, atomRank: 2)
!41 = !DILocation(line: 12, column: 43, scope: !24, inlinedAt: !39, atomGroup: 1, atomRank: 2)
!42 = !DILocation(line: 30, column: 1, scope: !29, atomGroup: 4, atomRank: 1)
!43 = distinct !DISubprogram(name: "both", scope: !1, file: !1, line: 32, type: !12, scopeLine: 32, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, keyInstructions: true)
!44 = !DILocation(line: 33, column: 31, scope: !43, atomGroup: 1, atomRank: 2)
!45 = !DILocation(line: 14, column: 47, scope: !16, inlinedAt: !46, atomGroup: 1, atomRank: 2)
!46 = distinct !DILocation(line: 34, column: 33, scope: !43)
!47 = !DILocation(line: 14, column: 47, scope: !16, inlinedAt: !48, atomGroup: 1, atomRank: 2)
!48 = distinct !DILocation(line: 34, column: 47, scope: !43)
!49 = !DILocation(line: 34, column: 45, scope: !43)
!50 = !DILocation(line: 34, column: 60, scope: !43, atomGroup: 2, atomRank: 2)
!51 = !DILocation(line: 35, column: 1, scope: !43, atomGroup: 3, atomRank: 2)
!52 = !DILocation(line: 35, column: 1, scope: !43, atomGroup: 3, atomRank: 1)
!53 = distinct !DISubprogram(name: "either", scope: !1, file: !1, line: 37, type: !12, scopeLine: 37, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, keyInstructions: true)
!54 = !DILocation(line: 38, column: 26, scope: !53)
!55 = !{!56, !57, i64 0}
!56 = !{!"", !57, i64 0, !57, i64 8}
!57 = !{!"long", !9, i64 0}
!58 = !DILocation(line: 38, column: 37, scope: !53)
!59 = !DILocation(line: 38, column: 32, scope: !53, atomGroup: 1, atomRank: 2)
!60 = !DILocation(line: 39, column: 36, scope: !53)
!61 = !{!56, !57, i64 8}
!62 = !DILocation(line: 39, column: 46, scope: !53)
!63 = !DILocation(line: 39, column: 41, scope: !53)
!64 = !DILocation(line: 39, column: 54, scope: !53)
!65 = !DILocation(line: 39, column: 52, scope: !53, atomGroup: 2, atomRank: 2)
!66 = !DILocation(line: 40, column: 1, scope: !53, atomGroup: 3, atomRank: 2)
!67 = !DILocation(line: 40, column: 1, scope: !53, atomGroup: 3, atomRank: 1)
!68 = distinct !DISubprogram(name: "merge", scope: !1, file: !1, line: 42, type: !12, scopeLine: 42, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, keyInstructions: true)
!69 = !DILocation(line: 16, column: 64, scope: !70, inlinedAt: !71)
!70 = distinct !DISubprogram(name: "join", scope: !1, file: !1, line: 16, type: !12, scopeLine: 16, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !0, keyInstructions: true)
!71 = distinct !DILocation(line: 42, column: 37, scope: !68)
!72 = !DILocation(line: 16, column: 84, scope: !70, inlinedAt: !71)
!73 = !DILocation(line: 16, column: 73, scope: !70, inlinedAt: !71)
!74 = !DILocation(line: 12, column: 72, scope: !24, inlinedAt: !75)
!75 = distinct !DILocation(line: 16, column: 43, scope: !70, inlinedAt: !71)
!76 = !DILocation(line: 12, column: 70, scope: !24, inlinedAt: !75, atomGroup: 1, atomRank: 2)
!77 = !DILocation(line: 12, column: 43, scope: !24, inlinedAt: !75, atomGroup: 1, atomRank: 2)
!78 = !DILocation(line: 42, column: 30, scope: !68, atomGroup: 1, atomRank: 1)
!79 = distinct !DISubprogram(name: "shift_left", scope: !1, file: !1, line: 44, type: !12, scopeLine: 44, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, keyInstructions: true)
!80 = !DILocation(line: 44, column: 72, scope: !79)
!81 = !DILocation(line: 44, column: 72, scope: !79, atomGroup: 1, atomRank: 2)
!82 = !DILocation(line: 44, column: 98, scope: !79, atomGroup: 1, atomRank: 2)
!83 = !DILocation(line: 44, column: 43, scope: !79, atomGroup: 1, atomRank: 2)
!84 = !DILocation(line: 44, column: 43, scope: !79, atomGroup: 1, atomRank: 1)
!85 = distinct !DISubprogram(name: "shift_right", scope: !1, file: !1, line: 46, type: !12, scopeLine: 46, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, keyInstructions: true)
!86 = !DILocation(line: 47, column: 9, scope: !85, atomGroup: 1, atomRank: 2)
!87 = !DILocation(line: 47, column: 9, scope: !85, atomGroup: 1, atomRank: 1)
!88 = !DILocation(line: 51, column: 1, scope: !85, atomGroup: 4, atomRank: 2)
!89 = !DILocation(line: 51, column: 1, scope: !85, atomGroup: 4, atomRank: 1)
!90 = distinct !DISubprogram(name: "rotate", scope: !1, file: !1, line: 53, type: !12, scopeLine: 53, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, keyInstructions: true)
!91 = !DILocation(line: 54, column: 27, scope: !90)
!92 = !DILocation(line: 54, column: 35, scope: !90, atomGroup: 1, atomRank: 2)
!93 = !DILocation(line: 55, column: 34, scope: !90)
!94 = !DILocation(line: 55, column: 54, scope: !90)
!95 = !DILocation(line: 55, column: 44, scope: !90, atomGroup: 2, atomRank: 2)
!96 = !DILocation(line: 55, column: 78, scope: !90)
!97 = !DILocation(line: 55, column: 97, scope: !90)
!98 = !DILocation(line: 55, column: 88, scope: !90, atomGroup: 2, atomRank: 2)
!99 = !DILocation(line: 56, column: 1, scope: !90, atomGroup: 3, atomRank: 2)
!100 = !DILocation(line: 56, column: 1, scope: !90, atomGroup: 3, atomRank: 1)
!101 = distinct !DISubprogram(name: "barrel", scope: !1, file: !1, line: 59, type: !12, scopeLine: 59, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, keyInstructions: true)
!102 = !DILocation(line: 61, column: 18, scope: !101)
!103 = !DILocation(line: 61, column: 50, scope: !101)
!104 = !DILocation(line: 61, column: 47, scope: !101, atomGroup: 4, atomRank: 2)
!105 = !DILocation(line: 61, column: 9, scope: !101, atomGroup: 4, atomRank: 1)
!106 = !DILocation(line: 44, column: 72, scope: !79, inlinedAt: !107, atomGroup: 1, atomRank: 2)
!107 = distinct !DILocation(line: 65, column: 17, scope: !101)
!108 = !DILocation(line: 44, column: 98, scope: !79, inlinedAt: !107, atomGroup: 1, atomRank: 2)
!109 = !DILocation(line: 66, column: 13, scope: !101, atomGroup: 6, atomRank: 1)
!110 = !DILocation(line: 44, column: 72, scope: !79, inlinedAt: !111, atomGroup: 1, atomRank: 2)
!111 = distinct !DILocation(line: 68, column: 25, scope: !101)
!112 = !DILocation(line: 44, column: 98, scope: !79, inlinedAt: !111, atomGroup: 1, atomRank: 2)
!113 = !DILocation(line: 16, column: 84, scope: !70, inlinedAt: !114)
!114 = distinct !DILocation(line: 68, column: 17, scope: !101)
!115 = !DILocation(line: 16, column: 73, scope: !70, inlinedAt: !114)
!116 = !DILocation(line: 12, column: 72, scope: !24, inlinedAt: !117)
!117 = distinct !DILocation(line: 16, column: 43, scope: !70, inlinedAt: !114)
!118 = !DILocation(line: 12, column: 70, scope: !24, inlinedAt: !117, atomGroup: 1, atomRank: 2)
!119 = !DILocation(line: 69, column: 9, scope: !101)
!120 = !DILocation(line: 61, column: 47, scope: !101, atomGroup: 15, atomRank: 2)
!121 = !DILocation(line: 61, column: 9, scope: !101, atomGroup: 15, atomRank: 1)
!122 = !DILocation(line: 44, column: 72, scope: !79, inlinedAt: !107, atomGroup: 16, atomRank: 2)
!123 = !DILocation(line: 44, column: 98, scope: !79, inlinedAt: !107, atomGroup: 16, atomRank: 2)
!124 = !DILocation(line: 66, column: 13, scope: !101, atomGroup: 17, atomRank: 1)
!125 = !DILocation(line: 44, column: 72, scope: !79, inlinedAt: !111, atomGroup: 18, atomRank: 2)
!126 = !DILocation(line: 44, column: 98, scope: !79, inlinedAt: !111, atomGroup: 18, atomRank: 2)
!127 = !DILocation(line: 12, column: 70, scope: !24, inlinedAt: !117, atomGroup: 19, atomRank: 2)
!128 = !DILocation(line: 61, column: 47, scope: !101, atomGroup: 23, atomRank: 2)
!129 = !DILocation(line: 61, column: 9, scope: !101, atomGroup: 23, atomRank: 1)
!130 = !DILocation(line: 44, column: 72, scope: !79, inlinedAt: !107, atomGroup: 24, atomRank: 2)
!131 = !DILocation(line: 44, column: 98, scope: !79, inlinedAt: !107, atomGroup: 24, atomRank: 2)
!132 = !DILocation(line: 66, column: 13, scope: !101, atomGroup: 25, atomRank: 1)
!133 = !DILocation(line: 44, column: 72, scope: !79, inlinedAt: !111, atomGroup: 26, atomRank: 2)
!134 = !DILocation(line: 44, column: 98, scope: !79, inlinedAt: !111, atomGroup: 26, atomRank: 2)
!135 = !DILocation(line: 12, column: 70, scope: !24, inlinedAt: !117, atomGroup: 27, atomRank: 2)
!136 = !DILocation(line: 61, column: 47, scope: !101, atomGroup: 31, atomRank: 2)
!137 = !DILocation(line: 61, column: 9, scope: !101, atomGroup: 31, atomRank: 1)
!138 = !DILocation(line: 44, column: 72, scope: !79, inlinedAt: !107, atomGroup: 32, atomRank: 2)
!139 = !DILocation(line: 44, column: 98, scope: !79, inlinedAt: !107, atomGroup: 32, atomRank: 2)
!140 = !DILocation(line: 66, column: 13, scope: !101, atomGroup: 33, atomRank: 1)
!141 = !DILocation(line: 44, column: 72, scope: !79, inlinedAt: !111, atomGroup: 34, atomRank: 2)
!142 = !DILocation(line: 44, column: 98, scope: !79, inlinedAt: !111, atomGroup: 34, atomRank: 2)
!143 = !DILocation(line: 12, column: 70, scope: !24, inlinedAt: !117, atomGroup: 35, atomRank: 2)
!144 = !DILocation(line: 61, column: 47, scope: !101, atomGroup: 39, atomRank: 2)
!145 = !DILocation(line: 61, column: 9, scope: !101, atomGroup: 39, atomRank: 1)
!146 = !DILocation(line: 44, column: 72, scope: !79, inlinedAt: !107, atomGroup: 40, atomRank: 2)
!147 = !DILocation(line: 44, column: 98, scope: !79, inlinedAt: !107, atomGroup: 40, atomRank: 2)
!148 = !DILocation(line: 66, column: 13, scope: !101, atomGroup: 41, atomRank: 1)
!149 = !DILocation(line: 44, column: 72, scope: !79, inlinedAt: !111, atomGroup: 42, atomRank: 2)
!150 = !DILocation(line: 44, column: 98, scope: !79, inlinedAt: !111, atomGroup: 42, atomRank: 2)
!151 = !DILocation(line: 12, column: 70, scope: !24, inlinedAt: !117, atomGroup: 43, atomRank: 2)
!152 = !DILocation(line: 61, column: 47, scope: !101, atomGroup: 47, atomRank: 2)
!153 = !DILocation(line: 61, column: 9, scope: !101, atomGroup: 47, atomRank: 1)
!154 = !DILocation(line: 44, column: 72, scope: !79, inlinedAt: !107, atomGroup: 48, atomRank: 2)
!155 = !DILocation(line: 44, column: 98, scope: !79, inlinedAt: !107, atomGroup: 48, atomRank: 2)
!156 = !DILocation(line: 66, column: 13, scope: !101, atomGroup: 49, atomRank: 1)
!157 = !DILocation(line: 44, column: 72, scope: !79, inlinedAt: !111, atomGroup: 50, atomRank: 2)
!158 = !DILocation(line: 44, column: 98, scope: !79, inlinedAt: !111, atomGroup: 50, atomRank: 2)
!159 = !DILocation(line: 12, column: 70, scope: !24, inlinedAt: !117, atomGroup: 51, atomRank: 2)
!160 = !DILocation(line: 71, column: 5, scope: !101, atomGroup: 10, atomRank: 2)
!161 = !DILocation(line: 71, column: 5, scope: !101, atomGroup: 10, atomRank: 1)
!162 = distinct !DISubprogram(name: "choice", scope: !1, file: !1, line: 74, type: !12, scopeLine: 74, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, keyInstructions: true)
!163 = !DILocation(line: 75, column: 9, scope: !162, atomGroup: 1, atomRank: 2)
!164 = !DILocation(line: 75, column: 9, scope: !162, atomGroup: 1, atomRank: 1)
!165 = !DILocation(line: 16, column: 84, scope: !70, inlinedAt: !166)
!166 = distinct !DILocation(line: 76, column: 16, scope: !162)
!167 = !DILocation(line: 16, column: 73, scope: !70, inlinedAt: !166)
!168 = !DILocation(line: 12, column: 72, scope: !24, inlinedAt: !169)
!169 = distinct !DILocation(line: 16, column: 43, scope: !70, inlinedAt: !166)
!170 = !DILocation(line: 12, column: 70, scope: !24, inlinedAt: !169, atomGroup: 1, atomRank: 2)
!171 = !DILocation(line: 76, column: 9, scope: !162, atomGroup: 2, atomRank: 1)
!172 = !DILocation(line: 78, column: 12, scope: !162, atomGroup: 4, atomRank: 2)
!173 = !DILocation(line: 78, column: 12, scope: !162)
!174 = !DILocation(line: 0, scope: !162)
!175 = !DILocation(line: 79, column: 1, scope: !162, atomGroup: 5, atomRank: 1)
!176 = distinct !DISubprogram(name: "is_below", scope: !1, file: !1, line: 81, type: !12, scopeLine: 81, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, keyInstructions: true)
!177 = !DILocation(line: 14, column: 47, scope: !16, inlinedAt: !178, atomGroup: 1, atomRank: 2)
!178 = distinct !DILocation(line: 83, column: 37, scope: !176)
!179 = !DILocation(line: 83, column: 34, scope: !176)
!180 = !DILocation(line: 14, column: 47, scope: !16, inlinedAt: !181, atomGroup: 1, atomRank: 2)
!181 = distinct !DILocation(line: 84, column: 20, scope: !176)
!182 = !DILocation(line: 84, column: 32, scope: !176, atomGroup: 3, atomRank: 2)
!183 = !DILocation(line: 83, column: 26, scope: !176, atomGroup: 1, atomRank: 2)
!184 = !DILocation(line: 84, column: 20, scope: !176, atomGroup: 3, atomRank: 1)
!185 = !DILocation(line: 84, column: 12, scope: !176)
!186 = !DILocation(line: 84, column: 12, scope: !176, atomGroup: 2, atomRank: 1)
!187 = !{!57, !57, i64 0}
!188 = !DILocation(line: 85, column: 1, scope: !176, atomGroup: 4, atomRank: 2)
!189 = !DILocation(line: 85, column: 1, scope: !176, atomGroup: 4, atomRank: 1)
!190 = distinct !DISubprogram(name: "low_bytes", scope: !1, file: !1, line: 87, type: !12, scopeLine: 87, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, keyInstructions: true)
!191 = !DILocation(line: 88, column: 51, scope: !190)
!192 = !DILocation(line: 88, column: 49, scope: !190)
!193 = !DILocation(line: 88, column: 59, scope: !190, atomGroup: 1, atomRank: 2)
!194 = !DILocation(line: 89, column: 27, scope: !190, atomGroup: 2, atomRank: 2)
!195 = !DILocation(line: 89, column: 42, scope: !190, atomGroup: 2, atomRank: 2)
!196 = !DILocation(line: 90, column: 1, scope: !190, atomGroup: 3, atomRank: 2)
!197 = !DILocation(line: 90, column: 1, scope: !190, atomGroup: 3, atomRank: 1)
!198 = distinct !DISubprogram(name: "population", scope: !1, file: !1, line: 101, type: !12, scopeLine: 101, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, keyInstructions: true)
!199 = !DILocation(line: 14, column: 47, scope: !16, inlinedAt: !200, atomGroup: 1, atomRank: 2)
!200 = distinct !DILocation(line: 101, column: 66, scope: !198)
!201 = !DILocation(line: 101, column: 78, scope: !198)
!202 = !DILocation(line: 94, column: 5, scope: !203, inlinedAt: !204, atomGroup: 55, atomRank: 1)
!203 = distinct !DISubprogram(name: "ones_in", scope: !1, file: !1, line: 92, type: !12, scopeLine: 92, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !0, keyInstructions: true)
!204 = distinct !DILocation(line: 101, column: 58, scope: !198)
!205 = !DILocation(line: 94, column: 5, scope: !203, inlinedAt: !204, atomGroup: 56, atomRank: 1)
!206 = !DILocation(line: 95, column: 14, scope: !203, inlinedAt: !204, atomGroup: 4, atomRank: 2)
!207 = !DILocation(line: 94, column: 22, scope: !203, inlinedAt: !204)
!208 = !DILocation(line: 94, column: 17, scope: !203, inlinedAt: !204, atomGroup: 5, atomRank: 2)
!209 = !DILocation(line: 94, column: 5, scope: !203, inlinedAt: !204, atomGroup: 2, atomRank: 1)
!210 = !DILocation(line: 94, column: 5, scope: !203, inlinedAt: !204, atomGroup: 3, atomRank: 1)
!211 = distinct !{!211, !212, !213, !214}
!212 = !DILocation(line: 94, column: 5, scope: !203, inlinedAt: !204)
!213 = !DILocation(line: 96, column: 5, scope: !203, inlinedAt: !204)
!214 = !{!"llvm.loop.mustprogress"}
!215 = !DILocation(line: 101, column: 94, scope: !198)
!216 = !DILocation(line: 22, column: 48, scope: !217, inlinedAt: !219, atomGroup: 2, atomRank: 2)
!217 = distinct !DISubprogram(name: "length", scope: !218, file: !218, line: 22, type: !12, scopeLine: 22, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !0, keyInstructions: true)
!218 = !DIFile(filename: "./word.h", directory: ".", checksumkind: CSK_MD5, checksum: "af1c66ca33efbfdac2ef2fa6daf3fff7")
!219 = distinct !DILocation(line: 101, column: 51, scope: !198)
!220 = !DILocation(line: 22, column: 48, scope: !217, inlinedAt: !219)
!221 = !DILocation(line: 24, column: 54, scope: !222, inlinedAt: !223, atomGroup: 59, atomRank: 1)
!222 = distinct !DISubprogram(name: "low_mask", scope: !218, file: !218, line: 24, type: !12, scopeLine: 24, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !0, keyInstructions: true)
!223 = distinct !DILocation(line: 101, column: 42, scope: !198)
!224 = !DILocation(line: 24, column: 54, scope: !222, inlinedAt: !223)
!225 = !DILocation(line: 22, column: 48, scope: !217, inlinedAt: !219, atomGroup: 2, atomRank: 1)
!226 = !DILocation(line: 24, column: 60, scope: !222, inlinedAt: !223, atomGroup: 2, atomRank: 2)
!227 = !DILocation(line: 24, column: 54, scope: !222, inlinedAt: !223, atomGroup: 2, atomRank: 1)
!228 = !DILocation(line: 12, column: 43, scope: !24, inlinedAt: !229, atomGroup: 1, atomRank: 2)
!229 = distinct !DILocation(line: 101, column: 34, scope: !198)
!230 = !DILocation(line: 101, column: 27, scope: !198, atomGroup: 1, atomRank: 1)
!231 = distinct !DISubprogram(name: "remainder_rule", scope: !1, file: !1, line: 103, type: !12, scopeLine: 103, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, keyInstructions: true)
!232 = !DILocation(line: 104, column: 10, scope: !231, atomGroup: 1, atomRank: 2)
!233 = !DILocation(line: 104, column: 17, scope: !231, atomGroup: 1, atomRank: 1)
!234 = !DILocation(line: 105, column: 29, scope: !231)
!235 = !DILocation(line: 105, column: 9, scope: !231, atomGroup: 4, atomRank: 1)
!236 = !DILocation(line: 14, column: 47, scope: !16, inlinedAt: !237, atomGroup: 1, atomRank: 2)
!237 = distinct !DILocation(line: 107, column: 47, scope: !231)
!238 = !DILocation(line: 19, column: 56, scope: !239, inlinedAt: !240, atomGroup: 2, atomRank: 1)
!239 = distinct !DISubprogram(name: "trailing_zeros", scope: !218, file: !218, line: 19, type: !12, scopeLine: 19, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !0, keyInstructions: true)
!240 = distinct !DILocation(line: 107, column: 32, scope: !231)
!241 = !DILocation(line: 24, column: 60, scope: !222, inlinedAt: !242, atomGroup: 2, atomRank: 2)
!242 = distinct !DILocation(line: 107, column: 23, scope: !231)
!243 = !DILocation(line: 24, column: 54, scope: !222, inlinedAt: !242, atomGroup: 2, atomRank: 1)
!244 = !DILocation(line: 14, column: 47, scope: !16, inlinedAt: !245, atomGroup: 1, atomRank: 2)
!245 = distinct !DILocation(line: 108, column: 40, scope: !231)
!246 = !DILocation(line: 108, column: 40, scope: !231, atomGroup: 7, atomRank: 1)
!247 = !DILocation(line: 22, column: 48, scope: !217, inlinedAt: !248, atomGroup: 2, atomRank: 2)
!248 = distinct !DILocation(line: 108, column: 33, scope: !231)
!249 = !DILocation(line: 22, column: 48, scope: !217, inlinedAt: !248, atomGroup: 2, atomRank: 1)
!250 = !DILocation(line: 24, column: 60, scope: !222, inlinedAt: !251, atomGroup: 2, atomRank: 2)
!251 = distinct !DILocation(line: 108, column: 24, scope: !231)
!252 = !DILocation(line: 24, column: 54, scope: !222, inlinedAt: !251, atomGroup: 2, atomRank: 1)
!253 = !DILocation(line: 109, column: 44, scope: !231)
!254 = !DILocation(line: 109, column: 42, scope: !231)
!255 = !DILocation(line: 109, column: 51, scope: !231)
!256 = !DILocation(line: 12, column: 70, scope: !24, inlinedAt: !257, atomGroup: 1, atomRank: 2)
!257 = distinct !DILocation(line: 109, column: 12, scope: !231)
!258 = !DILocation(line: 12, column: 43, scope: !24, inlinedAt: !259, atomGroup: 61, atomRank: 1)
!259 = !DILocation(line: 0, scope: !231)
!260 = !DILocation(line: 12, column: 43, scope: !24, inlinedAt: !259, atomGroup: 60, atomRank: 1)
!261 = !DILocation(line: 110, column: 1, scope: !231, atomGroup: 9, atomRank: 1)
!262 = distinct !DISubprogram(name: "quotient", scope: !1, file: !1, line: 112, type: !12, scopeLine: 112, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, keyInstructions: true)
!263 = !DILocation(line: 113, column: 10, scope: !262, atomGroup: 1, atomRank: 2)
!264 = !DILocation(line: 113, column: 9, scope: !262, atomGroup: 1, atomRank: 1)
!265 = !DILocation(line: 14, column: 47, scope: !16, inlinedAt: !266, atomGroup: 1, atomRank: 2)
!266 = distinct !DILocation(line: 114, column: 40, scope: !262)
!267 = !DILocation(line: 22, column: 48, scope: !217, inlinedAt: !268, atomGroup: 2, atomRank: 2)
!268 = distinct !DILocation(line: 114, column: 33, scope: !262)
!269 = !DILocation(line: 22, column: 48, scope: !217, inlinedAt: !268, atomGroup: 2, atomRank: 1)
!270 = !DILocation(line: 24, column: 60, scope: !222, inlinedAt: !271, atomGroup: 2, atomRank: 2)
!271 = distinct !DILocation(line: 114, column: 24, scope: !262)
!272 = !DILocation(line: 24, column: 54, scope: !222, inlinedAt: !271, atomGroup: 2, atomRank: 1)
!273 = !DILocation(line: 114, column: 9, scope: !262, atomGroup: 2, atomRank: 1)
!274 = !DILocation(line: 14, column: 47, scope: !16, inlinedAt: !275, atomGroup: 1, atomRank: 2)
!275 = distinct !DILocation(line: 116, column: 34, scope: !262)
!276 = !DILocation(line: 116, column: 32, scope: !262, atomGroup: 3, atomRank: 2)
!277 = !DILocation(line: 14, column: 47, scope: !16, inlinedAt: !278, atomGroup: 1, atomRank: 2)
!278 = distinct !DILocation(line: 117, column: 49, scope: !262)
!279 = !DILocation(line: 117, column: 61, scope: !262)
!280 = !DILocation(line: 117, column: 46, scope: !262)
!281 = !DILocation(line: 22, column: 48, scope: !217, inlinedAt: !282, atomGroup: 2, atomRank: 2)
!282 = distinct !DILocation(line: 117, column: 33, scope: !262)
!283 = !DILocation(line: 22, column: 48, scope: !217, inlinedAt: !282, atomGroup: 2, atomRank: 1)
!284 = !DILocation(line: 24, column: 60, scope: !222, inlinedAt: !285, atomGroup: 2, atomRank: 2)
!285 = distinct !DILocation(line: 117, column: 24, scope: !262)
!286 = !DILocation(line: 24, column: 54, scope: !222, inlinedAt: !285, atomGroup: 2, atomRank: 1)
!287 = !DILocation(line: 12, column: 72, scope: !24, inlinedAt: !288)
!288 = distinct !DILocation(line: 117, column: 12, scope: !262)
!289 = !DILocation(line: 12, column: 70, scope: !24, inlinedAt: !288, atomGroup: 1, atomRank: 2)
!290 = !DILocation(line: 12, column: 43, scope: !24, inlinedAt: !288, atomGroup: 1, atomRank: 2)
!291 = !DILocation(line: 12, column: 43, scope: !24, inlinedAt: !292, atomGroup: 62, atomRank: 1)
!292 = !DILocation(line: 0, scope: !262)
!293 = !DILocation(line: 118, column: 1, scope: !262, atomGroup: 5, atomRank: 1)
!294 = distinct !DISubprogram(name: "product_by_rows", scope: !1, file: !1, line: 121, type: !12, scopeLine: 121, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, keyInstructions: true)
!295 = !DILocation(line: 14, column: 47, scope: !16, inlinedAt: !296, atomGroup: 63, atomRank: 2)
!296 = distinct !DILocation(line: 123, column: 12, scope: !294)
!297 = !DILocation(line: 123, column: 5, scope: !294, atomGroup: 64, atomRank: 1)
!298 = !DILocation(line: 123, column: 5, scope: !294, atomGroup: 65, atomRank: 1)
!299 = !DILocation(line: 124, column: 25, scope: !294)
!300 = !DILocation(line: 124, column: 25, scope: !294, atomGroup: 4, atomRank: 2)
!301 = !DILocation(line: 124, column: 25, scope: !294, atomGroup: 4, atomRank: 1)
!302 = !DILocation(line: 125, column: 28, scope: !294)
!303 = !DILocation(line: 125, column: 28, scope: !294, atomGroup: 6, atomRank: 2)
!304 = !DILocation(line: 21, column: 32, scope: !11, inlinedAt: !305, atomGroup: 66, atomRank: 1)
!305 = !DILocation(line: 125, scope: !294)
!306 = !DILocation(line: 14, column: 47, scope: !16, inlinedAt: !307, atomGroup: 67, atomRank: 1)
!307 = !DILocation(line: 22, column: 23, scope: !11, inlinedAt: !305)
!308 = !DILocation(line: 14, column: 47, scope: !16, inlinedAt: !309, atomGroup: 68, atomRank: 1)
!309 = !DILocation(line: 22, column: 37, scope: !11, inlinedAt: !305)
!310 = !DILocation(line: 22, column: 35, scope: !11, inlinedAt: !305, atomGroup: 69, atomRank: 1)
!311 = !DILocation(line: 23, column: 49, scope: !11, inlinedAt: !305)
!312 = !DILocation(line: 125, column: 21, scope: !294, atomGroup: 6, atomRank: 1)
!313 = !DILocation(line: 16, column: 73, scope: !70, inlinedAt: !314)
!314 = distinct !DILocation(line: 125, column: 34, scope: !294)
!315 = !DILocation(line: 12, column: 72, scope: !24, inlinedAt: !316)
!316 = distinct !DILocation(line: 16, column: 43, scope: !70, inlinedAt: !314)
!317 = !DILocation(line: 12, column: 70, scope: !24, inlinedAt: !316, atomGroup: 1, atomRank: 2)
!318 = !DILocation(line: 125, column: 21, scope: !294)
!319 = !DILocation(line: 23, column: 40, scope: !11, inlinedAt: !320)
!320 = distinct !DILocation(line: 125, column: 63, scope: !294)
!321 = !DILocation(line: 12, column: 72, scope: !24, inlinedAt: !322)
!322 = distinct !DILocation(line: 23, column: 12, scope: !11, inlinedAt: !320)
!323 = !DILocation(line: 12, column: 70, scope: !24, inlinedAt: !322, atomGroup: 1, atomRank: 2)
!324 = !DILocation(line: 0, scope: !294)
!325 = !DILocation(line: 47, column: 9, scope: !85, inlinedAt: !326, atomGroup: 1, atomRank: 1)
!326 = distinct !DILocation(line: 123, column: 29, scope: !294)
!327 = !DILocation(line: 44, column: 72, scope: !79, inlinedAt: !328, atomGroup: 1, atomRank: 2)
!328 = distinct !DILocation(line: 123, column: 55, scope: !294)
!329 = !DILocation(line: 44, column: 98, scope: !79, inlinedAt: !328, atomGroup: 1, atomRank: 2)
!330 = !DILocation(line: 14, column: 47, scope: !16, inlinedAt: !296, atomGroup: 1, atomRank: 2)
!331 = !DILocation(line: 123, column: 5, scope: !294, atomGroup: 2, atomRank: 1)
!332 = !DILocation(line: 123, column: 5, scope: !294, atomGroup: 3, atomRank: 1)
!333 = distinct !{!333, !334, !335, !214}
!334 = !DILocation(line: 123, column: 5, scope: !294)
!335 = !DILocation(line: 127, column: 5, scope: !294)
!336 = !DILocation(line: 128, column: 5, scope: !294, atomGroup: 10, atomRank: 2)
!337 = !DILocation(line: 128, column: 5, scope: !294, atomGroup: 10, atomRank: 1)
!338 = distinct !DISubprogram(name: "product_by_excess", scope: !1, file: !1, line: 132, type: !12, scopeLine: 132, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, keyInstructions: true)
!339 = !DILocation(line: 134, column: 5, scope: !338, atomGroup: 71, atomRank: 1)
!340 = !DILocation(line: 27, column: 65, scope: !341, inlinedAt: !342, atomGroup: 1, atomRank: 2)
!341 = distinct !DISubprogram(name: "times", scope: !218, file: !218, line: 27, type: !12, scopeLine: 27, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !0, keyInstructions: true)
!342 = distinct !DILocation(line: 138, column: 29, scope: !338)
!343 = !DILocation(line: 22, column: 35, scope: !11, inlinedAt: !344, atomGroup: 2, atomRank: 2)
!344 = distinct !DILocation(line: 138, column: 12, scope: !338)
!345 = !DILocation(line: 23, column: 49, scope: !11, inlinedAt: !344)
!346 = !DILocation(line: 23, column: 40, scope: !11, inlinedAt: !344)
!347 = !DILocation(line: 12, column: 72, scope: !24, inlinedAt: !348)
!348 = distinct !DILocation(line: 23, column: 12, scope: !11, inlinedAt: !344)
!349 = !DILocation(line: 12, column: 70, scope: !24, inlinedAt: !348, atomGroup: 1, atomRank: 2)
!350 = !DILocation(line: 12, column: 43, scope: !24, inlinedAt: !348, atomGroup: 1, atomRank: 2)
!351 = !DILocation(line: 139, column: 1, scope: !338, atomGroup: 12, atomRank: 1)
!352 = !DILocation(line: 135, column: 43, scope: !338, atomGroup: 6, atomRank: 2)
!353 = !DILocation(line: 135, column: 86, scope: !338, atomGroup: 7, atomRank: 2)
!354 = !DILocation(line: 135, column: 69, scope: !338, atomGroup: 7, atomRank: 1)
!355 = !DILocation(line: 135, column: 66, scope: !338, atomGroup: 5, atomRank: 2)
!356 = !DILocation(line: 136, column: 49, scope: !338)
!357 = !DILocation(line: 22, column: 35, scope: !11, inlinedAt: !358, atomGroup: 2, atomRank: 2)
!358 = distinct !DILocation(line: 136, column: 18, scope: !338)
!359 = !DILocation(line: 23, column: 40, scope: !11, inlinedAt: !358)
!360 = !DILocation(line: 134, column: 50, scope: !338, atomGroup: 9, atomRank: 2)
!361 = !DILocation(line: 135, column: 43, scope: !338, atomGroup: 72, atomRank: 2)
!362 = !DILocation(line: 135, column: 86, scope: !338, atomGroup: 73, atomRank: 2)
!363 = !DILocation(line: 135, column: 69, scope: !338, atomGroup: 73, atomRank: 1)
!364 = !DILocation(line: 135, column: 66, scope: !338, atomGroup: 74, atomRank: 2)
!365 = !DILocation(line: 22, column: 35, scope: !11, inlinedAt: !358, atomGroup: 75, atomRank: 2)
!366 = !DILocation(line: 134, column: 50, scope: !338, atomGroup: 76, atomRank: 2)
!367 = !DILocation(line: 134, column: 36, scope: !338, atomGroup: 77, atomRank: 1)
!368 = !DILocation(line: 134, column: 5, scope: !338, atomGroup: 78, atomRank: 1)
!369 = distinct !{!369, !370, !371, !214}
!370 = !DILocation(line: 134, column: 5, scope: !338)
!371 = !DILocation(line: 137, column: 5, scope: !338)
!372 = distinct !DISubprogram(name: "sum_without_carries", scope: !1, file: !1, line: 143, type: !12, scopeLine: 143, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, keyInstructions: true)
!373 = !DILocation(line: 143, column: 64, scope: !372)
!374 = !DILocation(line: 143, column: 82, scope: !372)
!375 = !DILocation(line: 12, column: 72, scope: !24, inlinedAt: !376)
!376 = distinct !DILocation(line: 143, column: 51, scope: !372)
!377 = !DILocation(line: 12, column: 70, scope: !24, inlinedAt: !376, atomGroup: 1, atomRank: 2)
!378 = !DILocation(line: 12, column: 43, scope: !24, inlinedAt: !376, atomGroup: 1, atomRank: 2)
!379 = !DILocation(line: 143, column: 44, scope: !372, atomGroup: 1, atomRank: 1)
!380 = distinct !DISubprogram(name: "sum_with_a_needle", scope: !1, file: !1, line: 145, type: !12, scopeLine: 145, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, keyInstructions: true)
!381 = !DILocation(line: 145, column: 57, scope: !380, atomGroup: 2, atomRank: 2)
!382 = !DILocation(line: 145, column: 49, scope: !380, atomGroup: 2, atomRank: 1)
!383 = !DILocation(line: 21, column: 32, scope: !11, inlinedAt: !384, atomGroup: 1, atomRank: 2)
!384 = distinct !DILocation(line: 145, column: 91, scope: !380)
!385 = !DILocation(line: 14, column: 47, scope: !16, inlinedAt: !386, atomGroup: 1, atomRank: 2)
!386 = distinct !DILocation(line: 22, column: 23, scope: !11, inlinedAt: !384)
!387 = !DILocation(line: 14, column: 47, scope: !16, inlinedAt: !388, atomGroup: 1, atomRank: 2)
!388 = distinct !DILocation(line: 22, column: 37, scope: !11, inlinedAt: !384)
!389 = !DILocation(line: 22, column: 35, scope: !11, inlinedAt: !384, atomGroup: 2, atomRank: 2)
!390 = !DILocation(line: 23, column: 49, scope: !11, inlinedAt: !384)
!391 = !DILocation(line: 23, column: 40, scope: !11, inlinedAt: !384)
!392 = !DILocation(line: 12, column: 72, scope: !24, inlinedAt: !393)
!393 = distinct !DILocation(line: 23, column: 12, scope: !11, inlinedAt: !384)
!394 = !DILocation(line: 12, column: 70, scope: !24, inlinedAt: !393, atomGroup: 1, atomRank: 2)
!395 = !DILocation(line: 12, column: 43, scope: !24, inlinedAt: !393, atomGroup: 1, atomRank: 2)
!396 = !DILocation(line: 145, column: 49, scope: !380)
!397 = !DILocation(line: 145, scope: !380)
!398 = !DILocation(line: 145, column: 42, scope: !380, atomGroup: 1, atomRank: 1)
!399 = distinct !DISubprogram(name: "sum_ill_formed", scope: !1, file: !1, line: 147, type: !12, scopeLine: 147, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, keyInstructions: true)
!400 = !DILocation(line: 147, column: 68, scope: !399, atomGroup: 1, atomRank: 2)
!401 = !DILocation(line: 14, column: 47, scope: !16, inlinedAt: !402, atomGroup: 1, atomRank: 2)
!402 = distinct !DILocation(line: 22, column: 23, scope: !11, inlinedAt: !403)
!403 = distinct !DILocation(line: 147, column: 80, scope: !399)
!404 = !DILocation(line: 14, column: 47, scope: !16, inlinedAt: !405, atomGroup: 1, atomRank: 2)
!405 = distinct !DILocation(line: 22, column: 37, scope: !11, inlinedAt: !403)
!406 = !DILocation(line: 22, column: 35, scope: !11, inlinedAt: !403, atomGroup: 2, atomRank: 2)
!407 = !DILocation(line: 23, column: 49, scope: !11, inlinedAt: !403)
!408 = !DILocation(line: 23, column: 40, scope: !11, inlinedAt: !403)
!409 = !DILocation(line: 147, column: 39, scope: !399, atomGroup: 1, atomRank: 2)
!410 = !DILocation(line: 147, column: 39, scope: !399, atomGroup: 1, atomRank: 1)
!411 = distinct !DISubprogram(name: "sum_uninitialised", scope: !1, file: !1, line: 149, type: !12, scopeLine: 149, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, keyInstructions: true)
!412 = !DILocation(line: 21, column: 32, scope: !11, inlinedAt: !413, atomGroup: 1, atomRank: 2)
!413 = distinct !DILocation(line: 151, column: 18, scope: !411)
!414 = !DILocation(line: 14, column: 47, scope: !16, inlinedAt: !415, atomGroup: 1, atomRank: 2)
!415 = distinct !DILocation(line: 22, column: 23, scope: !11, inlinedAt: !413)
!416 = !DILocation(line: 14, column: 47, scope: !16, inlinedAt: !417, atomGroup: 1, atomRank: 2)
!417 = distinct !DILocation(line: 22, column: 37, scope: !11, inlinedAt: !413)
!418 = !DILocation(line: 22, column: 35, scope: !11, inlinedAt: !413, atomGroup: 2, atomRank: 2)
!419 = !DILocation(line: 23, column: 49, scope: !11, inlinedAt: !413)
!420 = !DILocation(line: 23, column: 40, scope: !11, inlinedAt: !413)
!421 = !DILocation(line: 12, column: 72, scope: !24, inlinedAt: !422)
!422 = distinct !DILocation(line: 23, column: 12, scope: !11, inlinedAt: !413)
!423 = !DILocation(line: 12, column: 70, scope: !24, inlinedAt: !422, atomGroup: 1, atomRank: 2)
!424 = !DILocation(line: 152, column: 27, scope: !411)
!425 = !DILocation(line: 152, column: 12, scope: !411, atomGroup: 2, atomRank: 1)
!426 = !DILocation(line: 153, column: 1, scope: !411, atomGroup: 3, atomRank: 2)
!427 = !DILocation(line: 153, column: 1, scope: !411, atomGroup: 3, atomRank: 1)
!428 = distinct !DISubprogram(name: "sum_out_of_bounds", scope: !1, file: !1, line: 155, type: !12, scopeLine: 155, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, keyInstructions: true)
!429 = !DILocation(line: 21, column: 32, scope: !11, inlinedAt: !430, atomGroup: 1, atomRank: 2)
!430 = distinct !DILocation(line: 157, column: 17, scope: !428)
!431 = !DILocation(line: 14, column: 47, scope: !16, inlinedAt: !432, atomGroup: 1, atomRank: 2)
!432 = distinct !DILocation(line: 22, column: 23, scope: !11, inlinedAt: !430)
!433 = !DILocation(line: 14, column: 47, scope: !16, inlinedAt: !434, atomGroup: 1, atomRank: 2)
!434 = distinct !DILocation(line: 22, column: 37, scope: !11, inlinedAt: !430)
!435 = !DILocation(line: 22, column: 35, scope: !11, inlinedAt: !430, atomGroup: 2, atomRank: 2)
!436 = !DILocation(line: 23, column: 49, scope: !11, inlinedAt: !430)
!437 = !DILocation(line: 157, column: 68, scope: !428)
!438 = !DILocation(line: 157, column: 84, scope: !428)
!439 = !DILocation(line: 157, column: 51, scope: !428)
!440 = !DILocation(line: 157, column: 49, scope: !428)
!441 = !DILocation(line: 12, column: 72, scope: !24, inlinedAt: !442)
!442 = distinct !DILocation(line: 157, column: 12, scope: !428)
!443 = !DILocation(line: 12, column: 70, scope: !24, inlinedAt: !442, atomGroup: 1, atomRank: 2)
!444 = !DILocation(line: 12, column: 43, scope: !24, inlinedAt: !442, atomGroup: 1, atomRank: 2)
!445 = !DILocation(line: 157, column: 5, scope: !428, atomGroup: 1, atomRank: 1)
!446 = distinct !DISubprogram(name: "sum_that_traps", scope: !1, file: !1, line: 160, type: !12, scopeLine: 160, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, keyInstructions: true)
!447 = !DILocation(line: 161, column: 26, scope: !446, atomGroup: 1, atomRank: 1)
!448 = !DILocation(line: 162, column: 9, scope: !446)
!449 = !DILocation(line: 163, column: 5, scope: !446)
!450 = !DILocation(line: 21, column: 32, scope: !11, inlinedAt: !451, atomGroup: 1, atomRank: 2)
!451 = distinct !DILocation(line: 164, column: 12, scope: !446)
!452 = !DILocation(line: 14, column: 47, scope: !16, inlinedAt: !453, atomGroup: 1, atomRank: 2)
!453 = distinct !DILocation(line: 22, column: 23, scope: !11, inlinedAt: !451)
!454 = !DILocation(line: 14, column: 47, scope: !16, inlinedAt: !455, atomGroup: 1, atomRank: 2)
!455 = distinct !DILocation(line: 22, column: 37, scope: !11, inlinedAt: !451)
!456 = !DILocation(line: 22, column: 35, scope: !11, inlinedAt: !451, atomGroup: 2, atomRank: 2)
!457 = !DILocation(line: 23, column: 49, scope: !11, inlinedAt: !451)
!458 = !DILocation(line: 23, column: 40, scope: !11, inlinedAt: !451)
!459 = !DILocation(line: 12, column: 72, scope: !24, inlinedAt: !460)
!460 = distinct !DILocation(line: 23, column: 12, scope: !11, inlinedAt: !451)
!461 = !DILocation(line: 12, column: 70, scope: !24, inlinedAt: !460, atomGroup: 1, atomRank: 2)
!462 = !DILocation(line: 12, column: 43, scope: !24, inlinedAt: !460, atomGroup: 1, atomRank: 2)
!463 = !DILocation(line: 164, column: 5, scope: !446, atomGroup: 3, atomRank: 1)
!464 = distinct !DISubprogram(name: "quotient_shifted_too_far", scope: !1, file: !1, line: 167, type: !12, scopeLine: 167, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, keyInstructions: true)
!465 = !DILocation(line: 14, column: 47, scope: !16, inlinedAt: !466, atomGroup: 1, atomRank: 2)
!466 = distinct !DILocation(line: 169, column: 51, scope: !464)
!467 = !DILocation(line: 22, column: 48, scope: !217, inlinedAt: !468, atomGroup: 2, atomRank: 2)
!468 = distinct !DILocation(line: 169, column: 44, scope: !464)
!469 = !DILocation(line: 22, column: 48, scope: !217, inlinedAt: !468, atomGroup: 2, atomRank: 1)
!470 = !DILocation(line: 169, column: 79, scope: !464)
!471 = !DILocation(line: 12, column: 43, scope: !24, inlinedAt: !472, atomGroup: 1, atomRank: 2)
!472 = distinct !DILocation(line: 169, column: 12, scope: !464)
!473 = !DILocation(line: 169, column: 5, scope: !464, atomGroup: 1, atomRank: 1)
!474 = distinct !DISubprogram(name: "remainder_by_zero", scope: !1, file: !1, line: 172, type: !12, scopeLine: 172, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, keyInstructions: true)
!475 = !DILocation(line: 172, column: 49, scope: !474, atomGroup: 2, atomRank: 2)
!476 = !DILocation(line: 172, column: 56, scope: !474, atomGroup: 2, atomRank: 1)
!477 = !DILocation(line: 172, column: 92, scope: !474)
!478 = !DILocation(line: 172, column: 49, scope: !474)
!479 = !DILocation(line: 172, scope: !474, atomGroup: 1, atomRank: 1)
!480 = !DILocation(line: 172, column: 42, scope: !474, atomGroup: 1, atomRank: 2)
!481 = !DILocation(line: 172, column: 42, scope: !474, atomGroup: 1, atomRank: 1)
!482 = distinct !DISubprogram(name: "product_without_the_top_row", scope: !1, file: !1, line: 174, type: !12, scopeLine: 174, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, keyInstructions: true)
!483 = !DILocation(line: 175, column: 35, scope: !482, atomGroup: 2, atomRank: 2)
!484 = !DILocation(line: 175, column: 28, scope: !482, atomGroup: 2, atomRank: 1)
!485 = !DILocation(line: 14, column: 47, scope: !16, inlinedAt: !486, atomGroup: 63, atomRank: 2)
!486 = distinct !DILocation(line: 123, column: 12, scope: !294, inlinedAt: !487)
!487 = distinct !DILocation(line: 175, column: 12, scope: !482)
!488 = !DILocation(line: 123, column: 5, scope: !294, inlinedAt: !487, atomGroup: 64, atomRank: 1)
!489 = !DILocation(line: 123, column: 5, scope: !294, inlinedAt: !487, atomGroup: 65, atomRank: 1)
!490 = !DILocation(line: 124, column: 25, scope: !294, inlinedAt: !487)
!491 = !DILocation(line: 124, column: 25, scope: !294, inlinedAt: !487, atomGroup: 4, atomRank: 2)
!492 = !DILocation(line: 124, column: 25, scope: !294, inlinedAt: !487, atomGroup: 4, atomRank: 1)
!493 = !DILocation(line: 125, column: 28, scope: !294, inlinedAt: !487)
!494 = !DILocation(line: 125, column: 28, scope: !294, inlinedAt: !487, atomGroup: 6, atomRank: 2)
!495 = !DILocation(line: 21, column: 32, scope: !11, inlinedAt: !496, atomGroup: 66, atomRank: 1)
!496 = distinct !DILocation(line: 125, scope: !294, inlinedAt: !487)
!497 = !DILocation(line: 14, column: 47, scope: !16, inlinedAt: !498, atomGroup: 67, atomRank: 1)
!498 = distinct !DILocation(line: 22, column: 23, scope: !11, inlinedAt: !496)
!499 = !DILocation(line: 14, column: 47, scope: !16, inlinedAt: !500, atomGroup: 68, atomRank: 1)
!500 = distinct !DILocation(line: 22, column: 37, scope: !11, inlinedAt: !496)
!501 = !DILocation(line: 22, column: 35, scope: !11, inlinedAt: !496, atomGroup: 69, atomRank: 1)
!502 = !DILocation(line: 23, column: 49, scope: !11, inlinedAt: !496)
!503 = !DILocation(line: 125, column: 21, scope: !294, inlinedAt: !487, atomGroup: 6, atomRank: 1)
!504 = !DILocation(line: 16, column: 73, scope: !70, inlinedAt: !505)
!505 = distinct !DILocation(line: 125, column: 34, scope: !294, inlinedAt: !487)
!506 = !DILocation(line: 12, column: 72, scope: !24, inlinedAt: !507)
!507 = distinct !DILocation(line: 16, column: 43, scope: !70, inlinedAt: !505)
!508 = !DILocation(line: 12, column: 70, scope: !24, inlinedAt: !507, atomGroup: 1, atomRank: 2)
!509 = !DILocation(line: 125, column: 21, scope: !294, inlinedAt: !487)
!510 = !DILocation(line: 23, column: 40, scope: !11, inlinedAt: !511)
!511 = distinct !DILocation(line: 125, column: 63, scope: !294, inlinedAt: !487)
!512 = !DILocation(line: 12, column: 72, scope: !24, inlinedAt: !513)
!513 = distinct !DILocation(line: 23, column: 12, scope: !11, inlinedAt: !511)
!514 = !DILocation(line: 12, column: 70, scope: !24, inlinedAt: !513, atomGroup: 1, atomRank: 2)
!515 = !DILocation(line: 0, scope: !294, inlinedAt: !487)
!516 = !DILocation(line: 47, column: 9, scope: !85, inlinedAt: !517, atomGroup: 1, atomRank: 1)
!517 = distinct !DILocation(line: 123, column: 29, scope: !294, inlinedAt: !487)
!518 = !DILocation(line: 44, column: 72, scope: !79, inlinedAt: !519, atomGroup: 1, atomRank: 2)
!519 = distinct !DILocation(line: 123, column: 55, scope: !294, inlinedAt: !487)
!520 = !DILocation(line: 44, column: 98, scope: !79, inlinedAt: !519, atomGroup: 1, atomRank: 2)
!521 = !DILocation(line: 14, column: 47, scope: !16, inlinedAt: !486, atomGroup: 1, atomRank: 2)
!522 = !DILocation(line: 123, column: 5, scope: !294, inlinedAt: !487, atomGroup: 2, atomRank: 1)
!523 = !DILocation(line: 123, column: 5, scope: !294, inlinedAt: !487, atomGroup: 3, atomRank: 1)
!524 = distinct !{!524, !525, !526, !214}
!525 = !DILocation(line: 123, column: 5, scope: !294, inlinedAt: !487)
!526 = !DILocation(line: 127, column: 5, scope: !294, inlinedAt: !487)
!527 = !DILocation(line: 128, column: 5, scope: !294, inlinedAt: !487, atomGroup: 10, atomRank: 2)
!528 = !DILocation(line: 175, column: 5, scope: !482, atomGroup: 1, atomRank: 1)
