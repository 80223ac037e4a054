; ModuleID = 'zeros.c'
source_filename = "zeros.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(none)
define dso_local { i64, i64 } @exclusive(i64 %0, i64 %1, i64 %2, i64 %3) local_unnamed_addr #0 !dbg !11 {
  %5 = and i64 %2, %0, !dbg !14
  %6 = and i64 %3, %1, !dbg !15
  %7 = or i64 %6, %5, !dbg !16
  %8 = and i64 %3, %0, !dbg !17
  %9 = and i64 %2, %1, !dbg !18
  %10 = or i64 %8, %9, !dbg !19
  %11 = insertvalue { i64, i64 } poison, i64 %7, 0, !dbg !20
  %12 = insertvalue { i64, i64 } %11, i64 %10, 1, !dbg !20
  ret { i64, i64 } %12, !dbg !21
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(none)
define dso_local { i64, i64 } @swapped(i64 %0, i64 %1) local_unnamed_addr #0 !dbg !22 {
  %3 = tail call i64 @llvm.bswap.i64(i64 %0), !dbg !23
  %4 = tail call i64 @llvm.bswap.i64(i64 %1), !dbg !24
  %5 = insertvalue { i64, i64 } poison, i64 %3, 0, !dbg !25
  %6 = insertvalue { i64, i64 } %5, i64 %4, 1, !dbg !25
  ret { i64, i64 } %6, !dbg !26
}

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare i64 @llvm.bswap.i64(i64) #1

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(none)
define dso_local { i64, i64 } @widened(i64 %0, i64 %1) local_unnamed_addr #0 !dbg !27 {
  %3 = insertvalue { i64, i64 } poison, i64 %0, 0, !dbg !28
  %4 = insertvalue { i64, i64 } %3, i64 %1, 1, !dbg !28
  ret { i64, i64 } %4, !dbg !29
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(none)
define dso_local { i64, i64 } @narrowed(i64 %0, i64 %1) local_unnamed_addr #0 !dbg !30 {
  %3 = insertvalue { i64, i64 } poison, i64 %0, 0, !dbg !31
  %4 = insertvalue { i64, i64 } %3, i64 %1, 1, !dbg !31
  ret { i64, i64 } %4, !dbg !32
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(none)
define dso_local { i64, i64 } @product(i64 %0, i64 %1, i64 %2, i64 %3) local_unnamed_addr #0 !dbg !33 {
  %5 = or i64 %1, %0, !dbg !34
  %6 = xor i64 %5, -1, !dbg !37
  %7 = tail call range(i64 0, 65) i64 @llvm.cttz.i64(i64 %6, i1 false), !dbg !38
  %8 = trunc nuw nsw i64 %7 to i32, !dbg !38
  %9 = or i64 %3, %2, !dbg !42
  %10 = xor i64 %9, -1, !dbg !43
  %11 = tail call range(i64 0, 65) i64 @llvm.cttz.i64(i64 %10, i1 false), !dbg !44
  %12 = trunc nuw nsw i64 %11 to i32, !dbg !44
  %13 = xor i64 %0, -1, !dbg !46
  %14 = tail call range(i64 0, 65) i64 @llvm.cttz.i64(i64 %13, i1 false), !dbg !49
  %15 = trunc nuw nsw i64 %14 to i32, !dbg !49
  %16 = xor i64 %2, -1, !dbg !51
  %17 = tail call range(i64 0, 65) i64 @llvm.cttz.i64(i64 %16, i1 false), !dbg !53
  %18 = trunc nuw nsw i64 %17 to i32, !dbg !53
  %19 = add nuw nsw i32 %18, %15, !dbg !55
  %20 = sub nsw i32 %8, %15, !dbg !56
  %21 = sub nsw i32 %12, %18, !dbg !57
  %22 = tail call range(i32 -64, 65) i32 @llvm.umin.i32(i32 range(i32 -64, 65) %20, i32 range(i32 -64, 65) %21), !dbg !58
  %23 = add nsw i32 %19, %22, !dbg !61
  %24 = icmp ult i32 %23, 64, !dbg !62
  %25 = zext nneg i32 %23 to i64, !dbg !65
  %26 = shl nsw i64 -1, %25, !dbg !65
  %27 = xor i64 %26, -1, !dbg !65
  %28 = select i1 %24, i64 %27, i64 -1, !dbg !65
  %29 = icmp samesign ult i64 %7, 64, !dbg !66
  %30 = shl nsw i64 -1, %7, !dbg !68
  %31 = xor i64 %30, -1, !dbg !68
  %32 = select i1 %29, i64 %31, i64 -1, !dbg !68
  %33 = and i64 %32, %1, !dbg !69
  %34 = icmp samesign ult i64 %11, 64, !dbg !70
  %35 = shl nsw i64 -1, %11, !dbg !72
  %36 = xor i64 %35, -1, !dbg !72
  %37 = select i1 %34, i64 %36, i64 -1, !dbg !72
  %38 = and i64 %37, %3, !dbg !73
  %39 = mul i64 %38, %33, !dbg !74
  %40 = xor i64 %39, -1, !dbg !77
  %41 = and i64 %28, %40, !dbg !78
  %42 = tail call { i64, i1 } @llvm.umul.with.overflow.i64(i64 %13, i64 %16), !dbg !79
  %43 = extractvalue { i64, i1 } %42, 1, !dbg !80
  br i1 %43, label %56, label %44, !dbg !81

44:                                               ; preds = %4
  %45 = extractvalue { i64, i1 } %42, 0, !dbg !79
  %46 = icmp eq i64 %45, 0, !dbg !82
  %47 = tail call range(i64 0, 65) i64 @llvm.ctlz.i64(i64 %45, i1 true), !dbg !85
  %48 = trunc nuw nsw i64 %47 to i32, !dbg !85
  %49 = sub nuw nsw i32 64, %48, !dbg !85
  %50 = select i1 %46, i32 0, i32 %49, !dbg !85
  %51 = icmp samesign ult i32 %50, 64, !dbg !86
  %52 = zext nneg i32 %50 to i64, !dbg !88
  %53 = shl nsw i64 -1, %52, !dbg !88
  %54 = select i1 %51, i64 %53, i64 0, !dbg !89
  %55 = or i64 %41, %54, !dbg !90
  br label %56, !dbg !91

56:                                               ; preds = %44, %4
  %57 = phi i64 [ %41, %4 ], [ %55, %44 ], !dbg !92
  %58 = and i64 %28, %39, !dbg !93
  %59 = insertvalue { i64, i64 } poison, i64 %57, 0, !dbg !94
  %60 = insertvalue { i64, i64 } %59, i64 %58, 1, !dbg !94
  ret { i64, i64 } %60, !dbg !95
}

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare { i64, i1 } @llvm.umul.with.overflow.i64(i64, i64) #1

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(none)
define dso_local { i64, i64 } @product_in_128_bits(i64 %0, i64 %1, i64 %2, i64 %3) local_unnamed_addr #0 !dbg !96 {
  %5 = xor i64 %0, -1, !dbg !97
  %6 = xor i64 %2, -1, !dbg !99
  %7 = tail call { i64, i1 } @llvm.umul.with.overflow.i64(i64 %5, i64 %6), !dbg !101
  %8 = extractvalue { i64, i1 } %7, 1, !dbg !101
  br i1 %8, label %20, label %9, !dbg !102

9:                                                ; preds = %4
  %10 = extractvalue { i64, i1 } %7, 0, !dbg !101
  %11 = icmp eq i64 %10, 0, !dbg !103
  %12 = tail call range(i64 0, 65) i64 @llvm.ctlz.i64(i64 %10, i1 true), !dbg !105
  %13 = trunc nuw nsw i64 %12 to i32, !dbg !105
  %14 = sub nuw nsw i32 64, %13, !dbg !105
  %15 = select i1 %11, i32 0, i32 %14, !dbg !105
  %16 = icmp samesign ult i32 %15, 64, !dbg !106
  %17 = zext nneg i32 %15 to i64, !dbg !108
  %18 = shl nsw i64 -1, %17, !dbg !108
  %19 = select i1 %16, i64 %18, i64 0, !dbg !109
  br label %20, !dbg !110

20:                                               ; preds = %4, %9
  %21 = phi i64 [ %19, %9 ], [ 0, %4 ], !dbg !110
  %22 = tail call range(i64 0, 65) i64 @llvm.cttz.i64(i64 %6, i1 false), !dbg !111
  %23 = trunc nuw nsw i64 %22 to i32, !dbg !111
  %24 = tail call range(i64 0, 65) i64 @llvm.cttz.i64(i64 %5, i1 false), !dbg !114
  %25 = trunc nuw nsw i64 %24 to i32, !dbg !114
  %26 = add nuw nsw i32 %23, %25, !dbg !116
  %27 = or i64 %1, %0, !dbg !117
  %28 = xor i64 %27, -1, !dbg !118
  %29 = tail call range(i64 0, 65) i64 @llvm.cttz.i64(i64 %28, i1 false), !dbg !119
  %30 = trunc nuw nsw i64 %29 to i32, !dbg !119
  %31 = sub nsw i32 %30, %25, !dbg !121
  %32 = or i64 %3, %2, !dbg !122
  %33 = xor i64 %32, -1, !dbg !123
  %34 = tail call range(i64 0, 65) i64 @llvm.cttz.i64(i64 %33, i1 false), !dbg !124
  %35 = trunc nuw nsw i64 %34 to i32, !dbg !124
  %36 = sub nsw i32 %35, %23, !dbg !126
  %37 = tail call range(i32 -64, 65) i32 @llvm.umin.i32(i32 range(i32 -64, 65) %31, i32 range(i32 -64, 65) %36), !dbg !127
  %38 = add nsw i32 %26, %37, !dbg !129
  %39 = icmp ult i32 %38, 64, !dbg !130
  %40 = zext nneg i32 %38 to i64, !dbg !132
  %41 = shl nsw i64 -1, %40, !dbg !132
  %42 = xor i64 %41, -1, !dbg !132
  %43 = select i1 %39, i64 %42, i64 -1, !dbg !132
  %44 = icmp samesign ult i64 %34, 64, !dbg !133
  %45 = shl nsw i64 -1, %34, !dbg !135
  %46 = xor i64 %45, -1, !dbg !135
  %47 = select i1 %44, i64 %46, i64 -1, !dbg !135
  %48 = and i64 %47, %3, !dbg !136
  %49 = icmp samesign ult i64 %29, 64, !dbg !137
  %50 = shl nsw i64 -1, %29, !dbg !139
  %51 = xor i64 %50, -1, !dbg !139
  %52 = select i1 %49, i64 %51, i64 -1, !dbg !139
  %53 = and i64 %52, %1, !dbg !140
  %54 = mul i64 %48, %53, !dbg !141
  %55 = and i64 %43, %54, !dbg !143
  %56 = xor i64 %54, -1, !dbg !144
  %57 = and i64 %43, %56, !dbg !145
  %58 = or i64 %21, %57, !dbg !146
  %59 = insertvalue { i64, i64 } poison, i64 %58, 0, !dbg !147
  %60 = insertvalue { i64, i64 } %59, i64 %55, 1, !dbg !147
  ret { i64, i64 } %60, !dbg !148
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(none)
define dso_local { i64, i64 } @signed_remainder(i64 %0, i64 %1, i64 %2, i64 %3) local_unnamed_addr #0 !dbg !149 {
  %5 = xor i64 %2, -1, !dbg !150
  %6 = tail call range(i64 0, 65) i64 @llvm.cttz.i64(i64 %5, i1 false), !dbg !152
  %7 = icmp samesign ult i64 %6, 64, !dbg !154
  %8 = shl nsw i64 -1, %6, !dbg !156
  %9 = xor i64 %8, -1, !dbg !156
  %10 = select i1 %7, i64 %9, i64 -1, !dbg !156
  %11 = and i64 %10, %0, !dbg !157
  %12 = and i64 %10, %1, !dbg !158
  %13 = icmp slt i64 %0, 0, !dbg !159
  br i1 %13, label %14, label %22, !dbg !160

14:                                               ; preds = %4
  %15 = xor i64 %0, -1, !dbg !161
  %16 = icmp eq i64 %0, -1, !dbg !163
  %17 = tail call range(i64 0, 65) i64 @llvm.ctlz.i64(i64 %15, i1 true), !dbg !165
  %18 = sub nuw nsw i64 64, %17, !dbg !165
  %19 = shl nsw i64 -1, %18, !dbg !166
  %20 = select i1 %16, i64 -1, i64 %19, !dbg !165
  %21 = or i64 %11, %20, !dbg !170
  br label %34, !dbg !171

22:                                               ; preds = %4
  %23 = icmp slt i64 %1, 0, !dbg !172
  %24 = icmp ne i64 %12, 0
  %25 = select i1 %23, i1 %24, i1 false, !dbg !173
  br i1 %25, label %26, label %34, !dbg !173

26:                                               ; preds = %22
  %27 = xor i64 %1, -1, !dbg !174
  %28 = icmp eq i64 %1, -1, !dbg !175
  %29 = tail call range(i64 0, 65) i64 @llvm.ctlz.i64(i64 %27, i1 true), !dbg !177
  %30 = sub nuw nsw i64 64, %29, !dbg !177
  %31 = shl nsw i64 -1, %30, !dbg !178
  %32 = select i1 %28, i64 -1, i64 %31, !dbg !177
  %33 = or i64 %12, %32, !dbg !181
  br label %34, !dbg !182

34:                                               ; preds = %22, %26, %14
  %35 = phi i64 [ %21, %14 ], [ %11, %26 ], [ %11, %22 ], !dbg !183
  %36 = phi i64 [ %12, %14 ], [ %33, %26 ], [ %12, %22 ], !dbg !183
  %37 = insertvalue { i64, i64 } poison, i64 %35, 0, !dbg !184
  %38 = insertvalue { i64, i64 } %37, i64 %36, 1, !dbg !184
  ret { i64, i64 } %38, !dbg !185
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(none)
define dso_local { i64, i64 } @product_that_wraps(i64 %0, i64 %1, i64 %2, i64 %3) local_unnamed_addr #0 !dbg !186 {
  %5 = or i64 %1, %0, !dbg !187
  %6 = xor i64 %5, -1, !dbg !189
  %7 = tail call range(i64 0, 65) i64 @llvm.cttz.i64(i64 %6, i1 false), !dbg !190
  %8 = trunc nuw nsw i64 %7 to i32, !dbg !190
  %9 = or i64 %3, %2, !dbg !192
  %10 = xor i64 %9, -1, !dbg !193
  %11 = tail call range(i64 0, 65) i64 @llvm.cttz.i64(i64 %10, i1 false), !dbg !194
  %12 = trunc nuw nsw i64 %11 to i32, !dbg !194
  %13 = xor i64 %0, -1, !dbg !196
  %14 = tail call range(i64 0, 65) i64 @llvm.cttz.i64(i64 %13, i1 false), !dbg !198
  %15 = trunc nuw nsw i64 %14 to i32, !dbg !198
  %16 = xor i64 %2, -1, !dbg !200
  %17 = tail call range(i64 0, 65) i64 @llvm.cttz.i64(i64 %16, i1 false), !dbg !202
  %18 = trunc nuw nsw i64 %17 to i32, !dbg !202
  %19 = add nuw nsw i32 %18, %15, !dbg !204
  %20 = sub nsw i32 %8, %15, !dbg !205
  %21 = sub nsw i32 %12, %18, !dbg !206
  %22 = tail call range(i32 -64, 65) i32 @llvm.umin.i32(i32 range(i32 -64, 65) %20, i32 range(i32 -64, 65) %21), !dbg !207
  %23 = add nsw i32 %19, %22, !dbg !209
  %24 = icmp ult i32 %23, 64, !dbg !210
  %25 = zext nneg i32 %23 to i64, !dbg !212
  %26 = shl nsw i64 -1, %25, !dbg !212
  %27 = xor i64 %26, -1, !dbg !212
  %28 = select i1 %24, i64 %27, i64 -1, !dbg !212
  %29 = icmp samesign ult i64 %7, 64, !dbg !213
  %30 = shl nsw i64 -1, %7, !dbg !215
  %31 = xor i64 %30, -1, !dbg !215
  %32 = select i1 %29, i64 %31, i64 -1, !dbg !215
  %33 = and i64 %32, %1, !dbg !216
  %34 = icmp samesign ult i64 %11, 64, !dbg !217
  %35 = shl nsw i64 -1, %11, !dbg !219
  %36 = xor i64 %35, -1, !dbg !219
  %37 = select i1 %34, i64 %36, i64 -1, !dbg !219
  %38 = and i64 %37, %3, !dbg !220
  %39 = mul i64 %38, %33, !dbg !221
  %40 = xor i64 %39, -1, !dbg !223
  %41 = and i64 %28, %40, !dbg !224
  %42 = and i64 %28, %39, !dbg !225
  %43 = mul i64 %16, %13, !dbg !226
  %44 = icmp eq i64 %43, 0, !dbg !228
  %45 = tail call range(i64 0, 65) i64 @llvm.ctlz.i64(i64 %43, i1 true), !dbg !230
  %46 = trunc nuw nsw i64 %45 to i32, !dbg !230
  %47 = sub nuw nsw i32 64, %46, !dbg !230
  %48 = select i1 %44, i32 0, i32 %47, !dbg !230
  %49 = icmp samesign ult i32 %48, 64, !dbg !231
  %50 = zext nneg i32 %48 to i64, !dbg !233
  %51 = shl nsw i64 -1, %50, !dbg !233
  %52 = xor i64 %51, -1, !dbg !233
  %53 = select i1 %49, i64 %52, i64 -1, !dbg !233
  %54 = or i64 %42, %53, !dbg !234
  %55 = xor i64 %54, -1, !dbg !235
  %56 = or i64 %41, %55, !dbg !236
  %57 = insertvalue { i64, i64 } poison, i64 %56, 0, !dbg !237
  %58 = insertvalue { i64, i64 } %57, i64 %42, 1, !dbg !237
  ret { i64, i64 } %58, !dbg !238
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
!llvm.module.flags = !{!2, !3, !4, !5, !6}
!llvm.errno.tbaa = !{!7}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, isOptimized: true, runtimeVersion: 0, emissionKind: LineTablesOnly, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "zeros.c", directory: ".", checksumkind: CSK_MD5, checksum: "2778d966bd099897b80f92ef5f534e81")
!2 = !{i32 7, !"Dwarf Version", i32 5}
!3 = !{i32 2, !"Debug Info Version", i32 3}
!4 = !{i32 1, !"wchar_size", i32 4}
!5 = !{i32 8, !"PIC Level", i32 2}
!6 = !{i32 7, !"PIE Level", i32 2}
!7 = !{!8, !8, i64 0}
!8 = !{!"int", !9, i64 0}
!9 = !{!"omnipotent char", !10, i64 0}
!10 = !{!"Simple C/C++ TBAA"}
!11 = distinct !DISubprogram(name: "exclusive", scope: !1, file: !1, line: 23, type: !12, scopeLine: 23, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, keyInstructions: true)
!12 = !DISubroutineType(types: !13)
!13 = !{}
!14 = !DILocation(line: 24, column: 28, scope: !11)
!15 = !DILocation(line: 24, column: 47, scope: !11)
!16 = !DILocation(line: 24, column: 38, scope: !11, atomGroup: 1, atomRank: 2)
!17 = !DILocation(line: 24, column: 65, scope: !11)
!18 = !DILocation(line: 24, column: 83, scope: !11)
!19 = !DILocation(line: 24, column: 74, scope: !11, atomGroup: 1, atomRank: 2)
!20 = !DILocation(line: 24, column: 5, scope: !11, atomGroup: 1, atomRank: 2)
!21 = !DILocation(line: 24, column: 5, scope: !11, atomGroup: 1, atomRank: 1)
!22 = distinct !DISubprogram(name: "swapped", scope: !1, file: !1, line: 27, type: !12, scopeLine: 27, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, keyInstructions: true)
!23 = !DILocation(line: 28, column: 27, scope: !22)
!24 = !DILocation(line: 28, column: 78, scope: !22)
!25 = !DILocation(line: 28, column: 5, scope: !22, atomGroup: 1, atomRank: 2)
!26 = !DILocation(line: 28, column: 5, scope: !22, atomGroup: 1, atomRank: 1)
!27 = distinct !DISubprogram(name: "widened", scope: !1, file: !1, line: 31, type: !12, scopeLine: 31, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, keyInstructions: true)
!28 = !DILocation(line: 31, column: 31, scope: !27, atomGroup: 1, atomRank: 2)
!29 = !DILocation(line: 31, column: 31, scope: !27, atomGroup: 1, atomRank: 1)
!30 = distinct !DISubprogram(name: "narrowed", scope: !1, file: !1, line: 33, type: !12, scopeLine: 33, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, keyInstructions: true)
!31 = !DILocation(line: 33, column: 32, scope: !30, atomGroup: 1, atomRank: 2)
!32 = !DILocation(line: 33, column: 32, scope: !30, atomGroup: 1, atomRank: 1)
!33 = distinct !DISubprogram(name: "product", scope: !1, file: !1, line: 46, type: !12, scopeLine: 46, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, keyInstructions: true)
!34 = !DILocation(line: 37, column: 60, scope: !35, inlinedAt: !36)
!35 = distinct !DISubprogram(name: "low_product", scope: !1, file: !1, line: 36, type: !12, scopeLine: 36, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !0, keyInstructions: true)
!36 = distinct !DILocation(line: 47, column: 20, scope: !33)
!37 = !DILocation(line: 37, column: 51, scope: !35, inlinedAt: !36)
!38 = !DILocation(line: 19, column: 56, scope: !39, inlinedAt: !41, atomGroup: 2, atomRank: 1)
!39 = distinct !DISubprogram(name: "trailing_zeros", scope: !40, file: !40, line: 19, type: !12, scopeLine: 19, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !0, keyInstructions: true)
!40 = !DIFile(filename: "./word.h", directory: ".", checksumkind: CSK_MD5, checksum: "af1c66ca33efbfdac2ef2fa6daf3fff7")
!41 = distinct !DILocation(line: 37, column: 30, scope: !35, inlinedAt: !36)
!42 = !DILocation(line: 38, column: 60, scope: !35, inlinedAt: !36)
!43 = !DILocation(line: 38, column: 51, scope: !35, inlinedAt: !36)
!44 = !DILocation(line: 19, column: 56, scope: !39, inlinedAt: !45, atomGroup: 2, atomRank: 1)
!45 = distinct !DILocation(line: 38, column: 30, scope: !35, inlinedAt: !36)
!46 = !DILocation(line: 17, column: 46, scope: !47, inlinedAt: !48, atomGroup: 1, atomRank: 2)
!47 = distinct !DISubprogram(name: "greatest", scope: !1, file: !1, line: 17, type: !12, scopeLine: 17, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !0, keyInstructions: true)
!48 = distinct !DILocation(line: 39, column: 45, scope: !35, inlinedAt: !36)
!49 = !DILocation(line: 19, column: 56, scope: !39, inlinedAt: !50, atomGroup: 2, atomRank: 1)
!50 = distinct !DILocation(line: 39, column: 30, scope: !35, inlinedAt: !36)
!51 = !DILocation(line: 17, column: 46, scope: !47, inlinedAt: !52, atomGroup: 1, atomRank: 2)
!52 = distinct !DILocation(line: 40, column: 45, scope: !35, inlinedAt: !36)
!53 = !DILocation(line: 19, column: 56, scope: !39, inlinedAt: !54, atomGroup: 2, atomRank: 1)
!54 = distinct !DILocation(line: 40, column: 30, scope: !35, inlinedAt: !36)
!55 = !DILocation(line: 41, column: 41, scope: !35, inlinedAt: !36)
!56 = !DILocation(line: 41, column: 70, scope: !35, inlinedAt: !36)
!57 = !DILocation(line: 41, column: 89, scope: !35, inlinedAt: !36)
!58 = !DILocation(line: 19, column: 59, scope: !59, inlinedAt: !60, atomGroup: 2, atomRank: 1)
!59 = distinct !DISubprogram(name: "least_of", scope: !1, file: !1, line: 19, type: !12, scopeLine: 19, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !0, keyInstructions: true)
!60 = distinct !DILocation(line: 41, column: 53, scope: !35, inlinedAt: !36)
!61 = !DILocation(line: 41, column: 51, scope: !35, inlinedAt: !36)
!62 = !DILocation(line: 24, column: 60, scope: !63, inlinedAt: !64, atomGroup: 2, atomRank: 2)
!63 = distinct !DISubprogram(name: "low_mask", scope: !40, file: !40, line: 24, type: !12, scopeLine: 24, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !0, keyInstructions: true)
!64 = distinct !DILocation(line: 41, column: 24, scope: !35, inlinedAt: !36)
!65 = !DILocation(line: 24, column: 54, scope: !63, inlinedAt: !64, atomGroup: 2, atomRank: 1)
!66 = !DILocation(line: 24, column: 60, scope: !63, inlinedAt: !67, atomGroup: 2, atomRank: 2)
!67 = distinct !DILocation(line: 42, column: 39, scope: !35, inlinedAt: !36)
!68 = !DILocation(line: 24, column: 54, scope: !63, inlinedAt: !67, atomGroup: 2, atomRank: 1)
!69 = !DILocation(line: 42, column: 37, scope: !35, inlinedAt: !36)
!70 = !DILocation(line: 24, column: 60, scope: !63, inlinedAt: !71, atomGroup: 2, atomRank: 2)
!71 = distinct !DILocation(line: 42, column: 66, scope: !35, inlinedAt: !36)
!72 = !DILocation(line: 24, column: 54, scope: !63, inlinedAt: !71, atomGroup: 2, atomRank: 1)
!73 = !DILocation(line: 42, column: 64, scope: !35, inlinedAt: !36)
!74 = !DILocation(line: 27, column: 65, scope: !75, inlinedAt: !76, atomGroup: 1, atomRank: 2)
!75 = distinct !DISubprogram(name: "times", scope: !40, file: !40, line: 27, type: !12, scopeLine: 27, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !0, keyInstructions: true)
!76 = distinct !DILocation(line: 42, column: 25, scope: !35, inlinedAt: !36)
!77 = !DILocation(line: 43, column: 27, scope: !35, inlinedAt: !36)
!78 = !DILocation(line: 43, column: 35, scope: !35, inlinedAt: !36, atomGroup: 7, atomRank: 2)
!79 = !DILocation(line: 49, column: 10, scope: !33)
!80 = !DILocation(line: 49, column: 10, scope: !33, atomGroup: 3, atomRank: 2)
!81 = !DILocation(line: 49, column: 9, scope: !33, atomGroup: 3, atomRank: 1)
!82 = !DILocation(line: 22, column: 48, scope: !83, inlinedAt: !84, atomGroup: 2, atomRank: 2)
!83 = distinct !DISubprogram(name: "length", scope: !40, file: !40, line: 22, type: !12, scopeLine: 22, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !0, keyInstructions: true)
!84 = distinct !DILocation(line: 50, column: 40, scope: !33)
!85 = !DILocation(line: 22, column: 48, scope: !83, inlinedAt: !84, atomGroup: 2, atomRank: 1)
!86 = !DILocation(line: 24, column: 60, scope: !63, inlinedAt: !87, atomGroup: 2, atomRank: 2)
!87 = distinct !DILocation(line: 50, column: 31, scope: !33)
!88 = !DILocation(line: 24, column: 54, scope: !63, inlinedAt: !87, atomGroup: 2, atomRank: 1)
!89 = !DILocation(line: 50, column: 30, scope: !33)
!90 = !DILocation(line: 50, column: 21, scope: !33, atomGroup: 4, atomRank: 2)
!91 = !DILocation(line: 51, column: 5, scope: !33)
!92 = !DILocation(line: 0, scope: !33)
!93 = !DILocation(line: 43, column: 52, scope: !35, inlinedAt: !36, atomGroup: 7, atomRank: 2)
!94 = !DILocation(line: 53, column: 1, scope: !33, atomGroup: 6, atomRank: 2)
!95 = !DILocation(line: 53, column: 1, scope: !33, atomGroup: 6, atomRank: 1)
!96 = distinct !DISubprogram(name: "product_in_128_bits", scope: !1, file: !1, line: 55, type: !12, scopeLine: 55, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, keyInstructions: true)
!97 = !DILocation(line: 17, column: 46, scope: !47, inlinedAt: !98, atomGroup: 1, atomRank: 2)
!98 = distinct !DILocation(line: 56, column: 43, scope: !96)
!99 = !DILocation(line: 17, column: 46, scope: !47, inlinedAt: !100, atomGroup: 1, atomRank: 2)
!100 = distinct !DILocation(line: 56, column: 57, scope: !96)
!101 = !DILocation(line: 56, column: 55, scope: !96, atomGroup: 1, atomRank: 2)
!102 = !DILocation(line: 58, column: 20, scope: !96, atomGroup: 4, atomRank: 1)
!103 = !DILocation(line: 22, column: 48, scope: !83, inlinedAt: !104, atomGroup: 2, atomRank: 2)
!104 = distinct !DILocation(line: 58, column: 56, scope: !96)
!105 = !DILocation(line: 22, column: 48, scope: !83, inlinedAt: !104, atomGroup: 2, atomRank: 1)
!106 = !DILocation(line: 24, column: 60, scope: !63, inlinedAt: !107, atomGroup: 2, atomRank: 2)
!107 = distinct !DILocation(line: 58, column: 47, scope: !96)
!108 = !DILocation(line: 24, column: 54, scope: !63, inlinedAt: !107, atomGroup: 2, atomRank: 1)
!109 = !DILocation(line: 58, column: 46, scope: !96)
!110 = !DILocation(line: 58, column: 20, scope: !96)
!111 = !DILocation(line: 19, column: 56, scope: !39, inlinedAt: !112, atomGroup: 2, atomRank: 1)
!112 = distinct !DILocation(line: 40, column: 30, scope: !35, inlinedAt: !113)
!113 = distinct !DILocation(line: 57, column: 20, scope: !96)
!114 = !DILocation(line: 19, column: 56, scope: !39, inlinedAt: !115, atomGroup: 2, atomRank: 1)
!115 = distinct !DILocation(line: 39, column: 30, scope: !35, inlinedAt: !113)
!116 = !DILocation(line: 41, column: 41, scope: !35, inlinedAt: !113)
!117 = !DILocation(line: 37, column: 60, scope: !35, inlinedAt: !113)
!118 = !DILocation(line: 37, column: 51, scope: !35, inlinedAt: !113)
!119 = !DILocation(line: 19, column: 56, scope: !39, inlinedAt: !120, atomGroup: 2, atomRank: 1)
!120 = distinct !DILocation(line: 37, column: 30, scope: !35, inlinedAt: !113)
!121 = !DILocation(line: 41, column: 70, scope: !35, inlinedAt: !113)
!122 = !DILocation(line: 38, column: 60, scope: !35, inlinedAt: !113)
!123 = !DILocation(line: 38, column: 51, scope: !35, inlinedAt: !113)
!124 = !DILocation(line: 19, column: 56, scope: !39, inlinedAt: !125, atomGroup: 2, atomRank: 1)
!125 = distinct !DILocation(line: 38, column: 30, scope: !35, inlinedAt: !113)
!126 = !DILocation(line: 41, column: 89, scope: !35, inlinedAt: !113)
!127 = !DILocation(line: 19, column: 59, scope: !59, inlinedAt: !128, atomGroup: 2, atomRank: 1)
!128 = distinct !DILocation(line: 41, column: 53, scope: !35, inlinedAt: !113)
!129 = !DILocation(line: 41, column: 51, scope: !35, inlinedAt: !113)
!130 = !DILocation(line: 24, column: 60, scope: !63, inlinedAt: !131, atomGroup: 2, atomRank: 2)
!131 = distinct !DILocation(line: 41, column: 24, scope: !35, inlinedAt: !113)
!132 = !DILocation(line: 24, column: 54, scope: !63, inlinedAt: !131, atomGroup: 2, atomRank: 1)
!133 = !DILocation(line: 24, column: 60, scope: !63, inlinedAt: !134, atomGroup: 2, atomRank: 2)
!134 = distinct !DILocation(line: 42, column: 66, scope: !35, inlinedAt: !113)
!135 = !DILocation(line: 24, column: 54, scope: !63, inlinedAt: !134, atomGroup: 2, atomRank: 1)
!136 = !DILocation(line: 42, column: 64, scope: !35, inlinedAt: !113)
!137 = !DILocation(line: 24, column: 60, scope: !63, inlinedAt: !138, atomGroup: 2, atomRank: 2)
!138 = distinct !DILocation(line: 42, column: 39, scope: !35, inlinedAt: !113)
!139 = !DILocation(line: 24, column: 54, scope: !63, inlinedAt: !138, atomGroup: 2, atomRank: 1)
!140 = !DILocation(line: 42, column: 37, scope: !35, inlinedAt: !113)
!141 = !DILocation(line: 27, column: 65, scope: !75, inlinedAt: !142, atomGroup: 1, atomRank: 2)
!142 = distinct !DILocation(line: 42, column: 25, scope: !35, inlinedAt: !113)
!143 = !DILocation(line: 43, column: 52, scope: !35, inlinedAt: !113, atomGroup: 7, atomRank: 2)
!144 = !DILocation(line: 43, column: 27, scope: !35, inlinedAt: !113)
!145 = !DILocation(line: 43, column: 35, scope: !35, inlinedAt: !113, atomGroup: 7, atomRank: 2)
!146 = !DILocation(line: 58, column: 17, scope: !96, atomGroup: 3, atomRank: 2)
!147 = !DILocation(line: 60, column: 1, scope: !96, atomGroup: 6, atomRank: 2)
!148 = !DILocation(line: 60, column: 1, scope: !96, atomGroup: 6, atomRank: 1)
!149 = distinct !DISubprogram(name: "signed_remainder", scope: !1, file: !1, line: 63, type: !12, scopeLine: 63, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, keyInstructions: true)
!150 = !DILocation(line: 17, column: 46, scope: !47, inlinedAt: !151, atomGroup: 1, atomRank: 2)
!151 = distinct !DILocation(line: 64, column: 47, scope: !149)
!152 = !DILocation(line: 19, column: 56, scope: !39, inlinedAt: !153, atomGroup: 2, atomRank: 1)
!153 = distinct !DILocation(line: 64, column: 32, scope: !149)
!154 = !DILocation(line: 24, column: 60, scope: !63, inlinedAt: !155, atomGroup: 2, atomRank: 2)
!155 = distinct !DILocation(line: 64, column: 23, scope: !149)
!156 = !DILocation(line: 24, column: 54, scope: !63, inlinedAt: !155, atomGroup: 2, atomRank: 1)
!157 = !DILocation(line: 65, column: 28, scope: !149, atomGroup: 2, atomRank: 2)
!158 = !DILocation(line: 65, column: 42, scope: !149, atomGroup: 2, atomRank: 2)
!159 = !DILocation(line: 66, column: 29, scope: !149, atomGroup: 3, atomRank: 2)
!160 = !DILocation(line: 66, column: 29, scope: !149, atomGroup: 3, atomRank: 1)
!161 = !DILocation(line: 17, column: 46, scope: !47, inlinedAt: !162, atomGroup: 1, atomRank: 2)
!162 = distinct !DILocation(line: 67, column: 49, scope: !149)
!163 = !DILocation(line: 22, column: 48, scope: !83, inlinedAt: !164, atomGroup: 2, atomRank: 2)
!164 = distinct !DILocation(line: 67, column: 42, scope: !149)
!165 = !DILocation(line: 22, column: 48, scope: !83, inlinedAt: !164, atomGroup: 2, atomRank: 1)
!166 = !DILocation(line: 24, column: 54, scope: !63, inlinedAt: !167, atomGroup: 2, atomRank: 1)
!167 = distinct !DILocation(line: 21, column: 55, scope: !168, inlinedAt: !169)
!168 = distinct !DISubprogram(name: "high_mask", scope: !1, file: !1, line: 21, type: !12, scopeLine: 21, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !0, keyInstructions: true)
!169 = distinct !DILocation(line: 67, column: 24, scope: !149)
!170 = !DILocation(line: 67, column: 21, scope: !149, atomGroup: 4, atomRank: 2)
!171 = !DILocation(line: 68, column: 5, scope: !149)
!172 = !DILocation(line: 68, column: 35, scope: !149, atomGroup: 5, atomRank: 2)
!173 = !DILocation(line: 68, column: 39, scope: !149, atomGroup: 5, atomRank: 1)
!174 = !DILocation(line: 69, column: 54, scope: !149)
!175 = !DILocation(line: 22, column: 48, scope: !83, inlinedAt: !176, atomGroup: 2, atomRank: 2)
!176 = distinct !DILocation(line: 69, column: 41, scope: !149)
!177 = !DILocation(line: 22, column: 48, scope: !83, inlinedAt: !176, atomGroup: 2, atomRank: 1)
!178 = !DILocation(line: 24, column: 54, scope: !63, inlinedAt: !179, atomGroup: 2, atomRank: 1)
!179 = distinct !DILocation(line: 21, column: 55, scope: !168, inlinedAt: !180)
!180 = distinct !DILocation(line: 69, column: 23, scope: !149)
!181 = !DILocation(line: 69, column: 20, scope: !149, atomGroup: 7, atomRank: 2)
!182 = !DILocation(line: 70, column: 5, scope: !149)
!183 = !DILocation(line: 0, scope: !149)
!184 = !DILocation(line: 72, column: 1, scope: !149, atomGroup: 9, atomRank: 2)
!185 = !DILocation(line: 72, column: 1, scope: !149, atomGroup: 9, atomRank: 1)
!186 = distinct !DISubprogram(name: "product_that_wraps", scope: !1, file: !1, line: 75, type: !12, scopeLine: 75, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, keyInstructions: true)
!187 = !DILocation(line: 37, column: 60, scope: !35, inlinedAt: !188)
!188 = distinct !DILocation(line: 76, column: 20, scope: !186)
!189 = !DILocation(line: 37, column: 51, scope: !35, inlinedAt: !188)
!190 = !DILocation(line: 19, column: 56, scope: !39, inlinedAt: !191, atomGroup: 2, atomRank: 1)
!191 = distinct !DILocation(line: 37, column: 30, scope: !35, inlinedAt: !188)
!192 = !DILocation(line: 38, column: 60, scope: !35, inlinedAt: !188)
!193 = !DILocation(line: 38, column: 51, scope: !35, inlinedAt: !188)
!194 = !DILocation(line: 19, column: 56, scope: !39, inlinedAt: !195, atomGroup: 2, atomRank: 1)
!195 = distinct !DILocation(line: 38, column: 30, scope: !35, inlinedAt: !188)
!196 = !DILocation(line: 17, column: 46, scope: !47, inlinedAt: !197, atomGroup: 1, atomRank: 2)
!197 = distinct !DILocation(line: 39, column: 45, scope: !35, inlinedAt: !188)
!198 = !DILocation(line: 19, column: 56, scope: !39, inlinedAt: !199, atomGroup: 2, atomRank: 1)
!199 = distinct !DILocation(line: 39, column: 30, scope: !35, inlinedAt: !188)
!200 = !DILocation(line: 17, column: 46, scope: !47, inlinedAt: !201, atomGroup: 1, atomRank: 2)
!201 = distinct !DILocation(line: 40, column: 45, scope: !35, inlinedAt: !188)
!202 = !DILocation(line: 19, column: 56, scope: !39, inlinedAt: !203, atomGroup: 2, atomRank: 1)
!203 = distinct !DILocation(line: 40, column: 30, scope: !35, inlinedAt: !188)
!204 = !DILocation(line: 41, column: 41, scope: !35, inlinedAt: !188)
!205 = !DILocation(line: 41, column: 70, scope: !35, inlinedAt: !188)
!206 = !DILocation(line: 41, column: 89, scope: !35, inlinedAt: !188)
!207 = !DILocation(line: 19, column: 59, scope: !59, inlinedAt: !208, atomGroup: 2, atomRank: 1)
!208 = distinct !DILocation(line: 41, column: 53, scope: !35, inlinedAt: !188)
!209 = !DILocation(line: 41, column: 51, scope: !35, inlinedAt: !188)
!210 = !DILocation(line: 24, column: 60, scope: !63, inlinedAt: !211, atomGroup: 2, atomRank: 2)
!211 = distinct !DILocation(line: 41, column: 24, scope: !35, inlinedAt: !188)
!212 = !DILocation(line: 24, column: 54, scope: !63, inlinedAt: !211, atomGroup: 2, atomRank: 1)
!213 = !DILocation(line: 24, column: 60, scope: !63, inlinedAt: !214, atomGroup: 2, atomRank: 2)
!214 = distinct !DILocation(line: 42, column: 39, scope: !35, inlinedAt: !188)
!215 = !DILocation(line: 24, column: 54, scope: !63, inlinedAt: !214, atomGroup: 2, atomRank: 1)
!216 = !DILocation(line: 42, column: 37, scope: !35, inlinedAt: !188)
!217 = !DILocation(line: 24, column: 60, scope: !63, inlinedAt: !218, atomGroup: 2, atomRank: 2)
!218 = distinct !DILocation(line: 42, column: 66, scope: !35, inlinedAt: !188)
!219 = !DILocation(line: 24, column: 54, scope: !63, inlinedAt: !218, atomGroup: 2, atomRank: 1)
!220 = !DILocation(line: 42, column: 64, scope: !35, inlinedAt: !188)
!221 = !DILocation(line: 27, column: 65, scope: !75, inlinedAt: !222, atomGroup: 1, atomRank: 2)
!222 = distinct !DILocation(line: 42, column: 25, scope: !35, inlinedAt: !188)
!223 = !DILocation(line: 43, column: 27, scope: !35, inlinedAt: !188)
!224 = !DILocation(line: 43, column: 35, scope: !35, inlinedAt: !188, atomGroup: 7, atomRank: 2)
!225 = !DILocation(line: 43, column: 52, scope: !35, inlinedAt: !188, atomGroup: 7, atomRank: 2)
!226 = !DILocation(line: 27, column: 65, scope: !75, inlinedAt: !227, atomGroup: 1, atomRank: 2)
!227 = distinct !DILocation(line: 77, column: 44, scope: !186)
!228 = !DILocation(line: 22, column: 48, scope: !83, inlinedAt: !229, atomGroup: 2, atomRank: 2)
!229 = distinct !DILocation(line: 77, column: 37, scope: !186)
!230 = !DILocation(line: 22, column: 48, scope: !83, inlinedAt: !229, atomGroup: 2, atomRank: 1)
!231 = !DILocation(line: 24, column: 60, scope: !63, inlinedAt: !232, atomGroup: 2, atomRank: 2)
!232 = distinct !DILocation(line: 77, column: 28, scope: !186)
!233 = !DILocation(line: 24, column: 54, scope: !63, inlinedAt: !232, atomGroup: 2, atomRank: 1)
!234 = !DILocation(line: 77, column: 78, scope: !186)
!235 = !DILocation(line: 77, column: 26, scope: !186)
!236 = !DILocation(line: 77, column: 17, scope: !186, atomGroup: 2, atomRank: 2)
!237 = !DILocation(line: 78, column: 5, scope: !186, atomGroup: 3, atomRank: 2)
!238 = !DILocation(line: 78, column: 5, scope: !186, atomGroup: 3, atomRank: 1)
