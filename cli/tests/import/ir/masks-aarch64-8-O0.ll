; ModuleID = 'masks.c'
source_filename = "masks.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i8:8:32-i16:16:32-i64:64-i128:128-n32:64-S128-Fn32"
target triple = "aarch64-unknown-linux-gnu"

%struct.bits = type { i8, i8 }

@anything = dso_local constant %struct.bits { i8 0, i8 -1 }, align 1, !dbg !0
@is_below.answers = internal constant [3 x %struct.bits] [%struct.bits { i8 0, i8 1 }, %struct.bits { i8 1, i8 0 }, %struct.bits zeroinitializer], align 1, !dbg !17
@sum_out_of_bounds.nothing = internal constant [2 x i8] c"\00\01", align 1, !dbg !32

; Function Attrs: noinline nounwind optnone
define dso_local i16 @sum(i64 %0, i64 %1) #0 !dbg !45 {
  %3 = alloca %struct.bits, align 1
  %4 = alloca %struct.bits, align 1
  %5 = alloca %struct.bits, align 1
  %6 = alloca i8, align 1
  %7 = alloca i8, align 1
  %8 = alloca i64, align 8
  %9 = alloca i64, align 8
  %10 = trunc i64 %0 to i16
  store i16 %10, ptr %4, align 1
  %11 = trunc i64 %1 to i16
  store i16 %11, ptr %5, align 1
    #dbg_declare(ptr %4, !46, !DIExpression(), !47)
    #dbg_declare(ptr %5, !48, !DIExpression(), !47)
    #dbg_declare(ptr %6, !49, !DIExpression(), !50)
  %12 = getelementptr inbounds nuw %struct.bits, ptr %4, i32 0, i32 0, !dbg !50
  %13 = load i8, ptr %12, align 1, !dbg !50
  %14 = zext i8 %13 to i32, !dbg !50
  %15 = getelementptr inbounds nuw %struct.bits, ptr %5, i32 0, i32 0, !dbg !50
  %16 = load i8, ptr %15, align 1, !dbg !50
  %17 = zext i8 %16 to i32, !dbg !50
  %18 = add nsw i32 %14, %17, !dbg !50
  %19 = trunc i32 %18 to i8, !dbg !50
  store i8 %19, ptr %6, align 1, !dbg !50
    #dbg_declare(ptr %7, !51, !DIExpression(), !52)
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %8, ptr align 1 %4, i64 2, i1 false), !dbg !52
  %20 = load i64, ptr %8, align 8, !dbg !52
  %21 = call i8 @greatest(i64 %20) #5, !dbg !52
  %22 = zext i8 %21 to i32, !dbg !52
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %9, ptr align 1 %5, i64 2, i1 false), !dbg !52
  %23 = load i64, ptr %9, align 8, !dbg !52
  %24 = call i8 @greatest(i64 %23) #5, !dbg !52
  %25 = zext i8 %24 to i32, !dbg !52
  %26 = add nsw i32 %22, %25, !dbg !52
  %27 = trunc i32 %26 to i8, !dbg !52
  store i8 %27, ptr %7, align 1, !dbg !52
  %28 = load i8, ptr %6, align 1, !dbg !53
  %29 = getelementptr inbounds nuw %struct.bits, ptr %4, i32 0, i32 1, !dbg !53
  %30 = load i8, ptr %29, align 1, !dbg !53
  %31 = zext i8 %30 to i32, !dbg !53
  %32 = getelementptr inbounds nuw %struct.bits, ptr %5, i32 0, i32 1, !dbg !53
  %33 = load i8, ptr %32, align 1, !dbg !53
  %34 = zext i8 %33 to i32, !dbg !53
  %35 = or i32 %31, %34, !dbg !53
  %36 = load i8, ptr %6, align 1, !dbg !53
  %37 = zext i8 %36 to i32, !dbg !53
  %38 = load i8, ptr %7, align 1, !dbg !53
  %39 = zext i8 %38 to i32, !dbg !53
  %40 = xor i32 %37, %39, !dbg !53
  %41 = or i32 %35, %40, !dbg !53
  %42 = trunc i32 %41 to i8, !dbg !53
  %43 = call i16 @make(i8 noundef %28, i8 noundef %42) #5, !dbg !53
  store i16 %43, ptr %3, align 1, !dbg !53
  %44 = load i16, ptr %3, align 1, !dbg !53
  ret i16 %44, !dbg !53
}

; Function Attrs: noinline nounwind optnone
define internal i8 @greatest(i64 %0) #0 !dbg !54 {
  %2 = alloca %struct.bits, align 1
  %3 = trunc i64 %0 to i16
  store i16 %3, ptr %2, align 1
    #dbg_declare(ptr %2, !57, !DIExpression(), !58)
  %4 = getelementptr inbounds nuw %struct.bits, ptr %2, i32 0, i32 0, !dbg !58
  %5 = load i8, ptr %4, align 1, !dbg !58
  %6 = zext i8 %5 to i32, !dbg !58
  %7 = getelementptr inbounds nuw %struct.bits, ptr %2, i32 0, i32 1, !dbg !58
  %8 = load i8, ptr %7, align 1, !dbg !58
  %9 = zext i8 %8 to i32, !dbg !58
  %10 = or i32 %6, %9, !dbg !58
  %11 = trunc i32 %10 to i8, !dbg !58
  ret i8 %11, !dbg !58
}

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p0.p0.i64(ptr noalias writeonly captures(none), ptr noalias readonly captures(none), i64, i1 immarg) #1

; Function Attrs: noinline nounwind optnone
define internal i16 @make(i8 noundef %0, i8 noundef %1) #0 !dbg !59 {
  %3 = alloca %struct.bits, align 1
  %4 = alloca i8, align 1
  %5 = alloca i8, align 1
  store i8 %0, ptr %4, align 1
    #dbg_declare(ptr %4, !62, !DIExpression(), !63)
  store i8 %1, ptr %5, align 1
    #dbg_declare(ptr %5, !64, !DIExpression(), !63)
  %6 = getelementptr inbounds nuw %struct.bits, ptr %3, i32 0, i32 0, !dbg !63
  %7 = load i8, ptr %4, align 1, !dbg !63
  %8 = zext i8 %7 to i32, !dbg !63
  %9 = load i8, ptr %5, align 1, !dbg !63
  %10 = zext i8 %9 to i32, !dbg !63
  %11 = xor i32 %10, -1, !dbg !63
  %12 = and i32 %8, %11, !dbg !63
  %13 = trunc i32 %12 to i8, !dbg !63
  store i8 %13, ptr %6, align 1, !dbg !63
  %14 = getelementptr inbounds nuw %struct.bits, ptr %3, i32 0, i32 1, !dbg !63
  %15 = load i8, ptr %5, align 1, !dbg !63
  store i8 %15, ptr %14, align 1, !dbg !63
  %16 = load i16, ptr %3, align 1, !dbg !63
  ret i16 %16, !dbg !63
}

; Function Attrs: noinline nounwind optnone
define dso_local i16 @difference(i64 %0, i64 %1) #0 !dbg !65 {
  %3 = alloca %struct.bits, align 1
  %4 = alloca %struct.bits, align 1
  %5 = alloca %struct.bits, align 1
  %6 = alloca i8, align 1
  %7 = alloca i64, align 8
  %8 = alloca i8, align 1
  %9 = alloca i64, align 8
  %10 = trunc i64 %0 to i16
  store i16 %10, ptr %4, align 1
  %11 = trunc i64 %1 to i16
  store i16 %11, ptr %5, align 1
    #dbg_declare(ptr %4, !66, !DIExpression(), !67)
    #dbg_declare(ptr %5, !68, !DIExpression(), !67)
    #dbg_declare(ptr %6, !69, !DIExpression(), !70)
  %12 = getelementptr inbounds nuw %struct.bits, ptr %4, i32 0, i32 0, !dbg !70
  %13 = load i8, ptr %12, align 1, !dbg !70
  %14 = zext i8 %13 to i32, !dbg !70
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %7, ptr align 1 %5, i64 2, i1 false), !dbg !70
  %15 = load i64, ptr %7, align 8, !dbg !70
  %16 = call i8 @greatest(i64 %15) #5, !dbg !70
  %17 = zext i8 %16 to i32, !dbg !70
  %18 = sub nsw i32 %14, %17, !dbg !70
  %19 = trunc i32 %18 to i8, !dbg !70
  store i8 %19, ptr %6, align 1, !dbg !70
    #dbg_declare(ptr %8, !71, !DIExpression(), !72)
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %9, ptr align 1 %4, i64 2, i1 false), !dbg !72
  %20 = load i64, ptr %9, align 8, !dbg !72
  %21 = call i8 @greatest(i64 %20) #5, !dbg !72
  %22 = zext i8 %21 to i32, !dbg !72
  %23 = getelementptr inbounds nuw %struct.bits, ptr %5, i32 0, i32 0, !dbg !72
  %24 = load i8, ptr %23, align 1, !dbg !72
  %25 = zext i8 %24 to i32, !dbg !72
  %26 = sub nsw i32 %22, %25, !dbg !72
  %27 = trunc i32 %26 to i8, !dbg !72
  store i8 %27, ptr %8, align 1, !dbg !72
  %28 = load i8, ptr %6, align 1, !dbg !73
  %29 = getelementptr inbounds nuw %struct.bits, ptr %4, i32 0, i32 1, !dbg !73
  %30 = load i8, ptr %29, align 1, !dbg !73
  %31 = zext i8 %30 to i32, !dbg !73
  %32 = getelementptr inbounds nuw %struct.bits, ptr %5, i32 0, i32 1, !dbg !73
  %33 = load i8, ptr %32, align 1, !dbg !73
  %34 = zext i8 %33 to i32, !dbg !73
  %35 = or i32 %31, %34, !dbg !73
  %36 = load i8, ptr %6, align 1, !dbg !73
  %37 = zext i8 %36 to i32, !dbg !73
  %38 = load i8, ptr %8, align 1, !dbg !73
  %39 = zext i8 %38 to i32, !dbg !73
  %40 = xor i32 %37, %39, !dbg !73
  %41 = or i32 %35, %40, !dbg !73
  %42 = trunc i32 %41 to i8, !dbg !73
  %43 = call i16 @make(i8 noundef %28, i8 noundef %42) #5, !dbg !73
  store i16 %43, ptr %3, align 1, !dbg !73
  %44 = load i16, ptr %3, align 1, !dbg !73
  ret i16 %44, !dbg !73
}

; Function Attrs: noinline nounwind optnone
define dso_local i16 @both(i64 %0, i64 %1) #0 !dbg !74 {
  %3 = alloca %struct.bits, align 1
  %4 = alloca %struct.bits, align 1
  %5 = alloca %struct.bits, align 1
  %6 = alloca i8, align 1
  %7 = alloca i64, align 8
  %8 = alloca i64, align 8
  %9 = trunc i64 %0 to i16
  store i16 %9, ptr %4, align 1
  %10 = trunc i64 %1 to i16
  store i16 %10, ptr %5, align 1
    #dbg_declare(ptr %4, !75, !DIExpression(), !76)
    #dbg_declare(ptr %5, !77, !DIExpression(), !76)
    #dbg_declare(ptr %6, !78, !DIExpression(), !79)
  %11 = getelementptr inbounds nuw %struct.bits, ptr %4, i32 0, i32 0, !dbg !79
  %12 = load i8, ptr %11, align 1, !dbg !79
  %13 = zext i8 %12 to i32, !dbg !79
  %14 = getelementptr inbounds nuw %struct.bits, ptr %5, i32 0, i32 0, !dbg !79
  %15 = load i8, ptr %14, align 1, !dbg !79
  %16 = zext i8 %15 to i32, !dbg !79
  %17 = and i32 %13, %16, !dbg !79
  %18 = trunc i32 %17 to i8, !dbg !79
  store i8 %18, ptr %6, align 1, !dbg !79
  %19 = getelementptr inbounds nuw %struct.bits, ptr %3, i32 0, i32 0, !dbg !80
  %20 = load i8, ptr %6, align 1, !dbg !80
  store i8 %20, ptr %19, align 1, !dbg !80
  %21 = getelementptr inbounds nuw %struct.bits, ptr %3, i32 0, i32 1, !dbg !80
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %7, ptr align 1 %4, i64 2, i1 false), !dbg !80
  %22 = load i64, ptr %7, align 8, !dbg !80
  %23 = call i8 @greatest(i64 %22) #5, !dbg !80
  %24 = zext i8 %23 to i32, !dbg !80
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %8, ptr align 1 %5, i64 2, i1 false), !dbg !80
  %25 = load i64, ptr %8, align 8, !dbg !80
  %26 = call i8 @greatest(i64 %25) #5, !dbg !80
  %27 = zext i8 %26 to i32, !dbg !80
  %28 = and i32 %24, %27, !dbg !80
  %29 = load i8, ptr %6, align 1, !dbg !80
  %30 = zext i8 %29 to i32, !dbg !80
  %31 = xor i32 %28, %30, !dbg !80
  %32 = trunc i32 %31 to i8, !dbg !80
  store i8 %32, ptr %21, align 1, !dbg !80
  %33 = load i16, ptr %3, align 1, !dbg !80
  ret i16 %33, !dbg !80
}

; Function Attrs: noinline nounwind optnone
define dso_local i16 @either(ptr noundef %0, ptr noundef %1) #0 !dbg !81 {
  %3 = alloca %struct.bits, align 1
  %4 = alloca ptr, align 8
  %5 = alloca ptr, align 8
  %6 = alloca i8, align 1
  store ptr %0, ptr %4, align 8
    #dbg_declare(ptr %4, !85, !DIExpression(), !86)
  store ptr %1, ptr %5, align 8
    #dbg_declare(ptr %5, !87, !DIExpression(), !86)
    #dbg_declare(ptr %6, !88, !DIExpression(), !89)
  %7 = load ptr, ptr %4, align 8, !dbg !89
  %8 = getelementptr inbounds nuw %struct.bits, ptr %7, i32 0, i32 0, !dbg !89
  %9 = load i8, ptr %8, align 1, !dbg !89
  %10 = zext i8 %9 to i32, !dbg !89
  %11 = load ptr, ptr %5, align 8, !dbg !89
  %12 = getelementptr inbounds nuw %struct.bits, ptr %11, i32 0, i32 0, !dbg !89
  %13 = load i8, ptr %12, align 1, !dbg !89
  %14 = zext i8 %13 to i32, !dbg !89
  %15 = or i32 %10, %14, !dbg !89
  %16 = trunc i32 %15 to i8, !dbg !89
  store i8 %16, ptr %6, align 1, !dbg !89
  %17 = getelementptr inbounds nuw %struct.bits, ptr %3, i32 0, i32 0, !dbg !90
  %18 = load i8, ptr %6, align 1, !dbg !90
  store i8 %18, ptr %17, align 1, !dbg !90
  %19 = getelementptr inbounds nuw %struct.bits, ptr %3, i32 0, i32 1, !dbg !90
  %20 = load ptr, ptr %4, align 8, !dbg !90
  %21 = getelementptr inbounds nuw %struct.bits, ptr %20, i32 0, i32 1, !dbg !90
  %22 = load i8, ptr %21, align 1, !dbg !90
  %23 = zext i8 %22 to i32, !dbg !90
  %24 = load ptr, ptr %5, align 8, !dbg !90
  %25 = getelementptr inbounds nuw %struct.bits, ptr %24, i32 0, i32 1, !dbg !90
  %26 = load i8, ptr %25, align 1, !dbg !90
  %27 = zext i8 %26 to i32, !dbg !90
  %28 = or i32 %23, %27, !dbg !90
  %29 = load i8, ptr %6, align 1, !dbg !90
  %30 = zext i8 %29 to i32, !dbg !90
  %31 = xor i32 %30, -1, !dbg !90
  %32 = and i32 %28, %31, !dbg !90
  %33 = trunc i32 %32 to i8, !dbg !90
  store i8 %33, ptr %19, align 1, !dbg !90
  %34 = load i16, ptr %3, align 1, !dbg !90
  ret i16 %34, !dbg !90
}

; Function Attrs: noinline nounwind optnone
define dso_local i16 @merge(i64 %0, i64 %1) #0 !dbg !91 {
  %3 = alloca %struct.bits, align 1
  %4 = alloca %struct.bits, align 1
  %5 = alloca %struct.bits, align 1
  %6 = alloca i64, align 8
  %7 = alloca i64, align 8
  %8 = trunc i64 %0 to i16
  store i16 %8, ptr %4, align 1
  %9 = trunc i64 %1 to i16
  store i16 %9, ptr %5, align 1
    #dbg_declare(ptr %4, !92, !DIExpression(), !93)
    #dbg_declare(ptr %5, !94, !DIExpression(), !93)
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %6, ptr align 1 %4, i64 2, i1 false), !dbg !93
  %10 = load i64, ptr %6, align 8, !dbg !93
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %7, ptr align 1 %5, i64 2, i1 false), !dbg !93
  %11 = load i64, ptr %7, align 8, !dbg !93
  %12 = call i16 @join(i64 %10, i64 %11) #5, !dbg !93
  store i16 %12, ptr %3, align 1, !dbg !93
  %13 = load i16, ptr %3, align 1, !dbg !93
  ret i16 %13, !dbg !93
}

; Function Attrs: noinline nounwind optnone
define internal i16 @join(i64 %0, i64 %1) #0 !dbg !95 {
  %3 = alloca %struct.bits, align 1
  %4 = alloca %struct.bits, align 1
  %5 = alloca %struct.bits, align 1
  %6 = trunc i64 %0 to i16
  store i16 %6, ptr %4, align 1
  %7 = trunc i64 %1 to i16
  store i16 %7, ptr %5, align 1
    #dbg_declare(ptr %4, !96, !DIExpression(), !97)
    #dbg_declare(ptr %5, !98, !DIExpression(), !97)
  %8 = getelementptr inbounds nuw %struct.bits, ptr %4, i32 0, i32 0, !dbg !97
  %9 = load i8, ptr %8, align 1, !dbg !97
  %10 = getelementptr inbounds nuw %struct.bits, ptr %4, i32 0, i32 1, !dbg !97
  %11 = load i8, ptr %10, align 1, !dbg !97
  %12 = zext i8 %11 to i32, !dbg !97
  %13 = getelementptr inbounds nuw %struct.bits, ptr %5, i32 0, i32 1, !dbg !97
  %14 = load i8, ptr %13, align 1, !dbg !97
  %15 = zext i8 %14 to i32, !dbg !97
  %16 = or i32 %12, %15, !dbg !97
  %17 = getelementptr inbounds nuw %struct.bits, ptr %4, i32 0, i32 0, !dbg !97
  %18 = load i8, ptr %17, align 1, !dbg !97
  %19 = zext i8 %18 to i32, !dbg !97
  %20 = getelementptr inbounds nuw %struct.bits, ptr %5, i32 0, i32 0, !dbg !97
  %21 = load i8, ptr %20, align 1, !dbg !97
  %22 = zext i8 %21 to i32, !dbg !97
  %23 = xor i32 %19, %22, !dbg !97
  %24 = or i32 %16, %23, !dbg !97
  %25 = trunc i32 %24 to i8, !dbg !97
  %26 = call i16 @make(i8 noundef %9, i8 noundef %25) #5, !dbg !97
  store i16 %26, ptr %3, align 1, !dbg !97
  %27 = load i16, ptr %3, align 1, !dbg !97
  ret i16 %27, !dbg !97
}

; Function Attrs: noinline nounwind optnone
define dso_local i16 @shift_left(i64 %0, i8 noundef %1) #0 !dbg !99 {
  %3 = alloca %struct.bits, align 1
  %4 = alloca %struct.bits, align 1
  %5 = alloca i8, align 1
  %6 = trunc i64 %0 to i16
  store i16 %6, ptr %4, align 1
    #dbg_declare(ptr %4, !102, !DIExpression(), !103)
  store i8 %1, ptr %5, align 1
    #dbg_declare(ptr %5, !104, !DIExpression(), !103)
  %7 = getelementptr inbounds nuw %struct.bits, ptr %3, i32 0, i32 0, !dbg !103
  %8 = getelementptr inbounds nuw %struct.bits, ptr %4, i32 0, i32 0, !dbg !103
  %9 = load i8, ptr %8, align 1, !dbg !103
  %10 = zext i8 %9 to i32, !dbg !103
  %11 = load i8, ptr %5, align 1, !dbg !103
  %12 = zext i8 %11 to i32, !dbg !103
  %13 = shl i32 %10, %12, !dbg !103
  %14 = trunc i32 %13 to i8, !dbg !103
  store i8 %14, ptr %7, align 1, !dbg !103
  %15 = getelementptr inbounds nuw %struct.bits, ptr %3, i32 0, i32 1, !dbg !103
  %16 = getelementptr inbounds nuw %struct.bits, ptr %4, i32 0, i32 1, !dbg !103
  %17 = load i8, ptr %16, align 1, !dbg !103
  %18 = zext i8 %17 to i32, !dbg !103
  %19 = load i8, ptr %5, align 1, !dbg !103
  %20 = zext i8 %19 to i32, !dbg !103
  %21 = shl i32 %18, %20, !dbg !103
  %22 = trunc i32 %21 to i8, !dbg !103
  store i8 %22, ptr %15, align 1, !dbg !103
  %23 = load i16, ptr %3, align 1, !dbg !103
  ret i16 %23, !dbg !103
}

; Function Attrs: noinline nounwind optnone
define dso_local i16 @shift_right(i64 %0, i32 noundef %1, i32 noundef %2) #0 !dbg !105 {
  %4 = alloca %struct.bits, align 1
  %5 = alloca %struct.bits, align 1
  %6 = alloca i32, align 4
  %7 = alloca i32, align 4
  %8 = trunc i64 %0 to i16
  store i16 %8, ptr %5, align 1
    #dbg_declare(ptr %5, !109, !DIExpression(), !110)
  store i32 %1, ptr %6, align 4
    #dbg_declare(ptr %6, !111, !DIExpression(), !110)
  store i32 %2, ptr %7, align 4
    #dbg_declare(ptr %7, !112, !DIExpression(), !110)
  %9 = load i32, ptr %7, align 4, !dbg !113
  %10 = icmp ne i32 %9, 0, !dbg !113
  br i1 %10, label %11, label %26, !dbg !113

11:                                               ; preds = %3
  %12 = getelementptr inbounds nuw %struct.bits, ptr %4, i32 0, i32 0, !dbg !115
  %13 = getelementptr inbounds nuw %struct.bits, ptr %5, i32 0, i32 0, !dbg !115
  %14 = load i8, ptr %13, align 1, !dbg !115
  %15 = sext i8 %14 to i32, !dbg !115
  %16 = load i32, ptr %6, align 4, !dbg !115
  %17 = ashr i32 %15, %16, !dbg !115
  %18 = trunc i32 %17 to i8, !dbg !115
  store i8 %18, ptr %12, align 1, !dbg !115
  %19 = getelementptr inbounds nuw %struct.bits, ptr %4, i32 0, i32 1, !dbg !115
  %20 = getelementptr inbounds nuw %struct.bits, ptr %5, i32 0, i32 1, !dbg !115
  %21 = load i8, ptr %20, align 1, !dbg !115
  %22 = sext i8 %21 to i32, !dbg !115
  %23 = load i32, ptr %6, align 4, !dbg !115
  %24 = ashr i32 %22, %23, !dbg !115
  %25 = trunc i32 %24 to i8, !dbg !115
  store i8 %25, ptr %19, align 1, !dbg !115
  br label %41, !dbg !115

26:                                               ; preds = %3
  %27 = getelementptr inbounds nuw %struct.bits, ptr %4, i32 0, i32 0, !dbg !117
  %28 = getelementptr inbounds nuw %struct.bits, ptr %5, i32 0, i32 0, !dbg !117
  %29 = load i8, ptr %28, align 1, !dbg !117
  %30 = zext i8 %29 to i32, !dbg !117
  %31 = load i32, ptr %6, align 4, !dbg !117
  %32 = ashr i32 %30, %31, !dbg !117
  %33 = trunc i32 %32 to i8, !dbg !117
  store i8 %33, ptr %27, align 1, !dbg !117
  %34 = getelementptr inbounds nuw %struct.bits, ptr %4, i32 0, i32 1, !dbg !117
  %35 = getelementptr inbounds nuw %struct.bits, ptr %5, i32 0, i32 1, !dbg !117
  %36 = load i8, ptr %35, align 1, !dbg !117
  %37 = zext i8 %36 to i32, !dbg !117
  %38 = load i32, ptr %6, align 4, !dbg !117
  %39 = ashr i32 %37, %38, !dbg !117
  %40 = trunc i32 %39 to i8, !dbg !117
  store i8 %40, ptr %34, align 1, !dbg !117
  br label %41, !dbg !117

41:                                               ; preds = %26, %11
  %42 = load i16, ptr %4, align 1, !dbg !118
  ret i16 %42, !dbg !118
}

; Function Attrs: noinline nounwind optnone
define dso_local i16 @rotate(i64 %0, i32 noundef %1) #0 !dbg !119 {
  %3 = alloca %struct.bits, align 1
  %4 = alloca %struct.bits, align 1
  %5 = alloca i32, align 4
  %6 = alloca i32, align 4
  %7 = alloca i32, align 4
  %8 = trunc i64 %0 to i16
  store i16 %8, ptr %4, align 1
    #dbg_declare(ptr %4, !122, !DIExpression(), !123)
  store i32 %1, ptr %5, align 4
    #dbg_declare(ptr %5, !124, !DIExpression(), !123)
    #dbg_declare(ptr %6, !125, !DIExpression(), !127)
  %9 = load i32, ptr %5, align 4, !dbg !127
  %10 = urem i32 %9, 8, !dbg !127
  store i32 %10, ptr %6, align 4, !dbg !127
    #dbg_declare(ptr %7, !128, !DIExpression(), !129)
  %11 = load i32, ptr %5, align 4, !dbg !129
  %12 = sub i32 0, %11, !dbg !129
  %13 = urem i32 %12, 8, !dbg !129
  store i32 %13, ptr %7, align 4, !dbg !129
  %14 = getelementptr inbounds nuw %struct.bits, ptr %3, i32 0, i32 0, !dbg !130
  %15 = getelementptr inbounds nuw %struct.bits, ptr %4, i32 0, i32 0, !dbg !130
  %16 = load i8, ptr %15, align 1, !dbg !130
  %17 = zext i8 %16 to i32, !dbg !130
  %18 = load i32, ptr %6, align 4, !dbg !130
  %19 = shl i32 %17, %18, !dbg !130
  %20 = getelementptr inbounds nuw %struct.bits, ptr %4, i32 0, i32 0, !dbg !130
  %21 = load i8, ptr %20, align 1, !dbg !130
  %22 = zext i8 %21 to i32, !dbg !130
  %23 = load i32, ptr %7, align 4, !dbg !130
  %24 = ashr i32 %22, %23, !dbg !130
  %25 = or i32 %19, %24, !dbg !130
  %26 = trunc i32 %25 to i8, !dbg !130
  store i8 %26, ptr %14, align 1, !dbg !130
  %27 = getelementptr inbounds nuw %struct.bits, ptr %3, i32 0, i32 1, !dbg !130
  %28 = getelementptr inbounds nuw %struct.bits, ptr %4, i32 0, i32 1, !dbg !130
  %29 = load i8, ptr %28, align 1, !dbg !130
  %30 = zext i8 %29 to i32, !dbg !130
  %31 = load i32, ptr %6, align 4, !dbg !130
  %32 = shl i32 %30, %31, !dbg !130
  %33 = getelementptr inbounds nuw %struct.bits, ptr %4, i32 0, i32 1, !dbg !130
  %34 = load i8, ptr %33, align 1, !dbg !130
  %35 = zext i8 %34 to i32, !dbg !130
  %36 = load i32, ptr %7, align 4, !dbg !130
  %37 = ashr i32 %35, %36, !dbg !130
  %38 = or i32 %32, %37, !dbg !130
  %39 = trunc i32 %38 to i8, !dbg !130
  store i8 %39, ptr %27, align 1, !dbg !130
  %40 = load i16, ptr %3, align 1, !dbg !130
  ret i16 %40, !dbg !130
}

; Function Attrs: noinline nounwind optnone
define dso_local i16 @barrel(i64 %0, i64 %1) #0 !dbg !131 {
  %3 = alloca %struct.bits, align 1
  %4 = alloca %struct.bits, align 1
  %5 = alloca %struct.bits, align 1
  %6 = alloca i8, align 1
  %7 = alloca %struct.bits, align 1
  %8 = alloca i64, align 8
  %9 = alloca %struct.bits, align 1
  %10 = alloca %struct.bits, align 1
  %11 = alloca i64, align 8
  %12 = alloca i64, align 8
  %13 = alloca i64, align 8
  %14 = trunc i64 %0 to i16
  store i16 %14, ptr %4, align 1
  %15 = trunc i64 %1 to i16
  store i16 %15, ptr %5, align 1
    #dbg_declare(ptr %4, !132, !DIExpression(), !133)
    #dbg_declare(ptr %5, !134, !DIExpression(), !133)
    #dbg_declare(ptr %6, !135, !DIExpression(), !137)
  store i8 1, ptr %6, align 1, !dbg !137
  br label %16, !dbg !137

16:                                               ; preds = %53, %2
  %17 = load i8, ptr %6, align 1, !dbg !138
  %18 = zext i8 %17 to i32, !dbg !138
  %19 = icmp slt i32 %18, 8, !dbg !138
  br i1 %19, label %20, label %58, !dbg !137

20:                                               ; preds = %16
  %21 = getelementptr inbounds nuw %struct.bits, ptr %5, i32 0, i32 0, !dbg !140
  %22 = load i8, ptr %21, align 1, !dbg !140
  %23 = zext i8 %22 to i32, !dbg !140
  %24 = load i8, ptr %6, align 1, !dbg !140
  %25 = zext i8 %24 to i32, !dbg !140
  %26 = and i32 %23, %25, !dbg !140
  %27 = icmp ne i32 %26, 0, !dbg !140
  %28 = zext i1 %27 to i64, !dbg !140
  %29 = select i1 %27, i32 1, i32 0, !dbg !140
  %30 = getelementptr inbounds nuw %struct.bits, ptr %5, i32 0, i32 1, !dbg !140
  %31 = load i8, ptr %30, align 1, !dbg !140
  %32 = zext i8 %31 to i32, !dbg !140
  %33 = load i8, ptr %6, align 1, !dbg !140
  %34 = zext i8 %33 to i32, !dbg !140
  %35 = and i32 %32, %34, !dbg !140
  %36 = icmp ne i32 %35, 0, !dbg !140
  %37 = zext i1 %36 to i64, !dbg !140
  %38 = select i1 %36, i32 2, i32 0, !dbg !140
  %39 = or i32 %29, %38, !dbg !140
  switch i32 %39, label %45 [
    i32 0, label %40
    i32 1, label %41
  ], !dbg !140

40:                                               ; preds = %20
  br label %52, !dbg !142

41:                                               ; preds = %20
  %42 = load i8, ptr %6, align 1, !dbg !144
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %8, ptr align 1 %4, i64 2, i1 false), !dbg !144
  %43 = load i64, ptr %8, align 8, !dbg !144
  %44 = call i16 @shift_left(i64 %43, i8 noundef %42) #5, !dbg !144
  store i16 %44, ptr %7, align 1, !dbg !144
  call void @llvm.memcpy.p0.p0.i64(ptr align 1 %4, ptr align 1 %7, i64 2, i1 false), !dbg !144
  br label %52, !dbg !145

45:                                               ; preds = %20
  %46 = load i8, ptr %6, align 1, !dbg !146
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %11, ptr align 1 %4, i64 2, i1 false), !dbg !146
  %47 = load i64, ptr %11, align 8, !dbg !146
  %48 = call i16 @shift_left(i64 %47, i8 noundef %46) #5, !dbg !146
  store i16 %48, ptr %10, align 1, !dbg !146
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %12, ptr align 1 %4, i64 2, i1 false), !dbg !146
  %49 = load i64, ptr %12, align 8, !dbg !146
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %13, ptr align 1 %10, i64 2, i1 false), !dbg !146
  %50 = load i64, ptr %13, align 8, !dbg !146
  %51 = call i16 @join(i64 %49, i64 %50) #5, !dbg !146
  store i16 %51, ptr %9, align 1, !dbg !146
  call void @llvm.memcpy.p0.p0.i64(ptr align 1 %4, ptr align 1 %9, i64 2, i1 false), !dbg !146
  br label %52, !dbg !147

52:                                               ; preds = %45, %41, %40
  br label %53, !dbg !148

53:                                               ; preds = %52
  %54 = load i8, ptr %6, align 1, !dbg !138
  %55 = zext i8 %54 to i32, !dbg !138
  %56 = mul nsw i32 %55, 2, !dbg !138
  %57 = trunc i32 %56 to i8, !dbg !138
  store i8 %57, ptr %6, align 1, !dbg !138
  br label %16, !dbg !138, !llvm.loop !149

58:                                               ; preds = %16
  call void @llvm.memcpy.p0.p0.i64(ptr align 1 %3, ptr align 1 %4, i64 2, i1 false), !dbg !152
  %59 = load i16, ptr %3, align 1, !dbg !152
  ret i16 %59, !dbg !152
}

; Function Attrs: noinline nounwind optnone
define dso_local i16 @choice(i64 %0, i64 %1, i64 %2) #0 !dbg !153 {
  %4 = alloca %struct.bits, align 1
  %5 = alloca %struct.bits, align 1
  %6 = alloca %struct.bits, align 1
  %7 = alloca %struct.bits, align 1
  %8 = alloca i64, align 8
  %9 = alloca i64, align 8
  %10 = trunc i64 %0 to i16
  store i16 %10, ptr %5, align 1
  %11 = trunc i64 %1 to i16
  store i16 %11, ptr %6, align 1
  %12 = trunc i64 %2 to i16
  store i16 %12, ptr %7, align 1
    #dbg_declare(ptr %5, !156, !DIExpression(), !157)
    #dbg_declare(ptr %6, !158, !DIExpression(), !157)
    #dbg_declare(ptr %7, !159, !DIExpression(), !157)
  %13 = getelementptr inbounds nuw %struct.bits, ptr %5, i32 0, i32 1, !dbg !160
  %14 = load i8, ptr %13, align 1, !dbg !160
  %15 = icmp ne i8 %14, 0, !dbg !160
  br i1 %15, label %16, label %20, !dbg !160

16:                                               ; preds = %3
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %8, ptr align 1 %6, i64 2, i1 false), !dbg !162
  %17 = load i64, ptr %8, align 8, !dbg !162
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %9, ptr align 1 %7, i64 2, i1 false), !dbg !162
  %18 = load i64, ptr %9, align 8, !dbg !162
  %19 = call i16 @join(i64 %17, i64 %18) #5, !dbg !162
  store i16 %19, ptr %4, align 1, !dbg !162
  br label %28, !dbg !162

20:                                               ; preds = %3
  %21 = getelementptr inbounds nuw %struct.bits, ptr %5, i32 0, i32 0, !dbg !164
  %22 = load i8, ptr %21, align 1, !dbg !164
  %23 = zext i8 %22 to i32, !dbg !164
  %24 = icmp ne i32 %23, 0, !dbg !164
  br i1 %24, label %25, label %26, !dbg !164

25:                                               ; preds = %20
  call void @llvm.memcpy.p0.p0.i64(ptr align 1 %4, ptr align 1 %6, i64 2, i1 false), !dbg !164
  br label %27, !dbg !164

26:                                               ; preds = %20
  call void @llvm.memcpy.p0.p0.i64(ptr align 1 %4, ptr align 1 %7, i64 2, i1 false), !dbg !164
  br label %27, !dbg !164

27:                                               ; preds = %26, %25
  br label %28, !dbg !164

28:                                               ; preds = %27, %16
  %29 = load i16, ptr %4, align 1, !dbg !165
  ret i16 %29, !dbg !165
}

; Function Attrs: noinline nounwind optnone
define dso_local i16 @is_below(i64 %0, i64 %1) #0 !dbg !19 {
  %3 = alloca %struct.bits, align 1
  %4 = alloca %struct.bits, align 1
  %5 = alloca %struct.bits, align 1
  %6 = alloca i32, align 4
  %7 = alloca i64, align 8
  %8 = alloca i64, align 8
  %9 = trunc i64 %0 to i16
  store i16 %9, ptr %4, align 1
  %10 = trunc i64 %1 to i16
  store i16 %10, ptr %5, align 1
    #dbg_declare(ptr %4, !166, !DIExpression(), !167)
    #dbg_declare(ptr %5, !168, !DIExpression(), !167)
    #dbg_declare(ptr %6, !169, !DIExpression(), !171)
  %11 = getelementptr inbounds nuw %struct.bits, ptr %4, i32 0, i32 0, !dbg !171
  %12 = load i8, ptr %11, align 1, !dbg !171
  %13 = zext i8 %12 to i32, !dbg !171
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %7, ptr align 1 %5, i64 2, i1 false), !dbg !171
  %14 = load i64, ptr %7, align 8, !dbg !171
  %15 = call i8 @greatest(i64 %14) #5, !dbg !171
  %16 = zext i8 %15 to i32, !dbg !171
  %17 = icmp sge i32 %13, %16, !dbg !171
  %18 = zext i1 %17 to i64, !dbg !171
  %19 = select i1 %17, i32 2, i32 0, !dbg !171
  store i32 %19, ptr %6, align 4, !dbg !171
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %8, ptr align 1 %4, i64 2, i1 false), !dbg !172
  %20 = load i64, ptr %8, align 8, !dbg !172
  %21 = call i8 @greatest(i64 %20) #5, !dbg !172
  %22 = zext i8 %21 to i32, !dbg !172
  %23 = getelementptr inbounds nuw %struct.bits, ptr %5, i32 0, i32 0, !dbg !172
  %24 = load i8, ptr %23, align 1, !dbg !172
  %25 = zext i8 %24 to i32, !dbg !172
  %26 = icmp slt i32 %22, %25, !dbg !172
  br i1 %26, label %27, label %28, !dbg !172

27:                                               ; preds = %2
  br label %30, !dbg !172

28:                                               ; preds = %2
  %29 = load i32, ptr %6, align 4, !dbg !172
  br label %30, !dbg !172

30:                                               ; preds = %28, %27
  %31 = phi i32 [ 1, %27 ], [ %29, %28 ], !dbg !172
  %32 = sext i32 %31 to i64, !dbg !172
  %33 = getelementptr inbounds [3 x %struct.bits], ptr @is_below.answers, i64 0, i64 %32, !dbg !172
  call void @llvm.memcpy.p0.p0.i64(ptr align 1 %3, ptr align 1 %33, i64 2, i1 false), !dbg !172
  %34 = load i16, ptr %3, align 1, !dbg !172
  ret i16 %34, !dbg !172
}

; Function Attrs: noinline nounwind optnone
define dso_local i16 @low_bytes(i64 %0, i8 noundef %1) #0 !dbg !173 {
  %3 = alloca %struct.bits, align 1
  %4 = alloca %struct.bits, align 1
  %5 = alloca i8, align 1
  %6 = alloca i8, align 1
  %7 = trunc i64 %0 to i16
  store i16 %7, ptr %4, align 1
    #dbg_declare(ptr %4, !174, !DIExpression(), !175)
  store i8 %1, ptr %5, align 1
    #dbg_declare(ptr %5, !176, !DIExpression(), !175)
    #dbg_declare(ptr %6, !177, !DIExpression(), !178)
  %8 = load i8, ptr %5, align 1, !dbg !178
  %9 = zext i8 %8 to i32, !dbg !178
  %10 = mul nsw i32 8, %9, !dbg !178
  %11 = zext i32 %10 to i64, !dbg !178
  %12 = shl i64 1, %11, !dbg !178
  %13 = sub i64 %12, 1, !dbg !178
  %14 = trunc i64 %13 to i8, !dbg !178
  store i8 %14, ptr %6, align 1, !dbg !178
  %15 = getelementptr inbounds nuw %struct.bits, ptr %3, i32 0, i32 0, !dbg !179
  %16 = getelementptr inbounds nuw %struct.bits, ptr %4, i32 0, i32 0, !dbg !179
  %17 = load i8, ptr %16, align 1, !dbg !179
  %18 = zext i8 %17 to i32, !dbg !179
  %19 = load i8, ptr %6, align 1, !dbg !179
  %20 = zext i8 %19 to i32, !dbg !179
  %21 = and i32 %18, %20, !dbg !179
  %22 = trunc i32 %21 to i8, !dbg !179
  store i8 %22, ptr %15, align 1, !dbg !179
  %23 = getelementptr inbounds nuw %struct.bits, ptr %3, i32 0, i32 1, !dbg !179
  %24 = getelementptr inbounds nuw %struct.bits, ptr %4, i32 0, i32 1, !dbg !179
  %25 = load i8, ptr %24, align 1, !dbg !179
  %26 = zext i8 %25 to i32, !dbg !179
  %27 = load i8, ptr %6, align 1, !dbg !179
  %28 = zext i8 %27 to i32, !dbg !179
  %29 = and i32 %26, %28, !dbg !179
  %30 = trunc i32 %29 to i8, !dbg !179
  store i8 %30, ptr %23, align 1, !dbg !179
  %31 = load i16, ptr %3, align 1, !dbg !179
  ret i16 %31, !dbg !179
}

; Function Attrs: noinline nounwind optnone
define dso_local i16 @population(i64 %0) #0 !dbg !180 {
  %2 = alloca %struct.bits, align 1
  %3 = alloca %struct.bits, align 1
  %4 = alloca i64, align 8
  %5 = trunc i64 %0 to i16
  store i16 %5, ptr %3, align 1
    #dbg_declare(ptr %3, !183, !DIExpression(), !184)
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %4, ptr align 1 %3, i64 2, i1 false), !dbg !184
  %6 = load i64, ptr %4, align 8, !dbg !184
  %7 = call i8 @greatest(i64 %6) #5, !dbg !184
  %8 = zext i8 %7 to i32, !dbg !184
  %9 = and i32 %8, 255, !dbg !184
  %10 = trunc i32 %9 to i8, !dbg !184
  %11 = call i8 @ones_in(i8 noundef %10) #5, !dbg !184
  %12 = zext i8 %11 to i32, !dbg !184
  %13 = add nsw i32 %12, 8, !dbg !184
  %14 = sub nsw i32 %13, 8, !dbg !184
  %15 = trunc i32 %14 to i8, !dbg !184
  %16 = call i32 @length(i8 noundef %15) #5, !dbg !184
  %17 = call i8 @low_mask(i32 noundef %16) #5, !dbg !184
  %18 = call i16 @make(i8 noundef 0, i8 noundef %17) #5, !dbg !184
  store i16 %18, ptr %2, align 1, !dbg !184
  %19 = load i16, ptr %2, align 1, !dbg !184
  ret i16 %19, !dbg !184
}

; Function Attrs: noinline nounwind optnone
define internal i8 @low_mask(i32 noundef %0) #0 !dbg !185 {
  %2 = alloca i32, align 4
  store i32 %0, ptr %2, align 4
    #dbg_declare(ptr %2, !188, !DIExpression(), !189)
  %3 = load i32, ptr %2, align 4, !dbg !189
  %4 = icmp ult i32 %3, 8, !dbg !189
  br i1 %4, label %5, label %12, !dbg !189

5:                                                ; preds = %1
  %6 = load i32, ptr %2, align 4, !dbg !189
  %7 = zext i32 %6 to i64, !dbg !189
  %8 = shl i64 1, %7, !dbg !189
  %9 = sub i64 %8, 1, !dbg !189
  %10 = trunc i64 %9 to i8, !dbg !189
  %11 = zext i8 %10 to i32, !dbg !189
  br label %13, !dbg !189

12:                                               ; preds = %1
  br label %13, !dbg !189

13:                                               ; preds = %12, %5
  %14 = phi i32 [ %11, %5 ], [ 255, %12 ], !dbg !189
  %15 = trunc i32 %14 to i8, !dbg !189
  ret i8 %15, !dbg !189
}

; Function Attrs: noinline nounwind optnone
define internal i32 @length(i8 noundef %0) #0 !dbg !190 {
  %2 = alloca i8, align 1
  store i8 %0, ptr %2, align 1
    #dbg_declare(ptr %2, !193, !DIExpression(), !194)
  %3 = load i8, ptr %2, align 1, !dbg !194
  %4 = zext i8 %3 to i32, !dbg !194
  %5 = icmp ne i32 %4, 0, !dbg !194
  br i1 %5, label %6, label %12, !dbg !194

6:                                                ; preds = %1
  %7 = load i8, ptr %2, align 1, !dbg !194
  %8 = zext i8 %7 to i64, !dbg !194
  %9 = call i64 @llvm.ctlz.i64(i64 %8, i1 false), !dbg !194
  %10 = trunc i64 %9 to i32, !dbg !194
  %11 = sub i32 64, %10, !dbg !194
  br label %13, !dbg !194

12:                                               ; preds = %1
  br label %13, !dbg !194

13:                                               ; preds = %12, %6
  %14 = phi i32 [ %11, %6 ], [ 0, %12 ], !dbg !194
  ret i32 %14, !dbg !194
}

; Function Attrs: noinline nounwind optnone
define internal i8 @ones_in(i8 noundef %0) #0 !dbg !195 {
  %2 = alloca i8, align 1
  %3 = alloca i8, align 1
  store i8 %0, ptr %2, align 1
    #dbg_declare(ptr %2, !198, !DIExpression(), !199)
    #dbg_declare(ptr %3, !200, !DIExpression(), !201)
  store i8 0, ptr %3, align 1, !dbg !201
  br label %4, !dbg !202

4:                                                ; preds = %10, %1
  %5 = load i8, ptr %2, align 1, !dbg !203
  %6 = icmp ne i8 %5, 0, !dbg !206
  br i1 %6, label %7, label %18, !dbg !206

7:                                                ; preds = %4
  %8 = load i8, ptr %3, align 1, !dbg !207
  %9 = add i8 %8, 1, !dbg !207
  store i8 %9, ptr %3, align 1, !dbg !207
  br label %10, !dbg !209

10:                                               ; preds = %7
  %11 = load i8, ptr %2, align 1, !dbg !203
  %12 = zext i8 %11 to i32, !dbg !203
  %13 = sub nsw i32 %12, 1, !dbg !203
  %14 = load i8, ptr %2, align 1, !dbg !203
  %15 = zext i8 %14 to i32, !dbg !203
  %16 = and i32 %15, %13, !dbg !203
  %17 = trunc i32 %16 to i8, !dbg !203
  store i8 %17, ptr %2, align 1, !dbg !203
  br label %4, !dbg !203, !llvm.loop !210

18:                                               ; preds = %4
  %19 = load i8, ptr %3, align 1, !dbg !212
  ret i8 %19, !dbg !212
}

; Function Attrs: noinline nounwind optnone
define dso_local i16 @remainder_rule(i64 %0, i64 %1) #0 !dbg !213 {
  %3 = alloca %struct.bits, align 1
  %4 = alloca %struct.bits, align 1
  %5 = alloca %struct.bits, align 1
  %6 = alloca i8, align 1
  %7 = alloca i64, align 8
  %8 = alloca i8, align 1
  %9 = alloca i64, align 8
  %10 = alloca i64, align 8
  %11 = alloca i64, align 8
  %12 = alloca i64, align 8
  %13 = trunc i64 %0 to i16
  store i16 %13, ptr %4, align 1
  %14 = trunc i64 %1 to i16
  store i16 %14, ptr %5, align 1
    #dbg_declare(ptr %4, !214, !DIExpression(), !215)
    #dbg_declare(ptr %5, !216, !DIExpression(), !215)
  %15 = getelementptr inbounds nuw %struct.bits, ptr %4, i32 0, i32 1, !dbg !217
  %16 = load i8, ptr %15, align 1, !dbg !217
  %17 = icmp ne i8 %16, 0, !dbg !217
  br i1 %17, label %37, label %18, !dbg !217

18:                                               ; preds = %2
  %19 = getelementptr inbounds nuw %struct.bits, ptr %5, i32 0, i32 1, !dbg !217
  %20 = load i8, ptr %19, align 1, !dbg !217
  %21 = icmp ne i8 %20, 0, !dbg !217
  br i1 %21, label %37, label %22, !dbg !217

22:                                               ; preds = %18
  %23 = getelementptr inbounds nuw %struct.bits, ptr %5, i32 0, i32 0, !dbg !217
  %24 = load i8, ptr %23, align 1, !dbg !217
  %25 = zext i8 %24 to i32, !dbg !217
  %26 = icmp ne i32 %25, 0, !dbg !217
  br i1 %26, label %27, label %37, !dbg !217

27:                                               ; preds = %22
  %28 = getelementptr inbounds nuw %struct.bits, ptr %4, i32 0, i32 0, !dbg !219
  %29 = load i8, ptr %28, align 1, !dbg !219
  %30 = zext i8 %29 to i32, !dbg !219
  %31 = getelementptr inbounds nuw %struct.bits, ptr %5, i32 0, i32 0, !dbg !219
  %32 = load i8, ptr %31, align 1, !dbg !219
  %33 = zext i8 %32 to i32, !dbg !219
  %34 = srem i32 %30, %33, !dbg !219
  %35 = trunc i32 %34 to i8, !dbg !219
  %36 = call i16 @make(i8 noundef %35, i8 noundef 0) #5, !dbg !219
  store i16 %36, ptr %3, align 1, !dbg !219
  br label %81, !dbg !219

37:                                               ; preds = %22, %18, %2
    #dbg_declare(ptr %6, !221, !DIExpression(), !222)
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %7, ptr align 1 %5, i64 2, i1 false), !dbg !222
  %38 = load i64, ptr %7, align 8, !dbg !222
  %39 = call i8 @greatest(i64 %38) #5, !dbg !222
  %40 = call i32 @trailing_zeros(i8 noundef %39) #5, !dbg !222
  %41 = call i8 @low_mask(i32 noundef %40) #5, !dbg !222
  store i8 %41, ptr %6, align 1, !dbg !222
    #dbg_declare(ptr %8, !223, !DIExpression(), !224)
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %9, ptr align 1 %4, i64 2, i1 false), !dbg !224
  %42 = load i64, ptr %9, align 8, !dbg !224
  %43 = call i8 @greatest(i64 %42) #5, !dbg !224
  %44 = zext i8 %43 to i32, !dbg !224
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %10, ptr align 1 %5, i64 2, i1 false), !dbg !224
  %45 = load i64, ptr %10, align 8, !dbg !224
  %46 = call i8 @greatest(i64 %45) #5, !dbg !224
  %47 = zext i8 %46 to i32, !dbg !224
  %48 = icmp slt i32 %44, %47, !dbg !224
  br i1 %48, label %49, label %53, !dbg !224

49:                                               ; preds = %37
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %11, ptr align 1 %4, i64 2, i1 false), !dbg !224
  %50 = load i64, ptr %11, align 8, !dbg !224
  %51 = call i8 @greatest(i64 %50) #5, !dbg !224
  %52 = zext i8 %51 to i32, !dbg !224
  br label %57, !dbg !224

53:                                               ; preds = %37
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %12, ptr align 1 %5, i64 2, i1 false), !dbg !224
  %54 = load i64, ptr %12, align 8, !dbg !224
  %55 = call i8 @greatest(i64 %54) #5, !dbg !224
  %56 = zext i8 %55 to i32, !dbg !224
  br label %57, !dbg !224

57:                                               ; preds = %53, %49
  %58 = phi i32 [ %52, %49 ], [ %56, %53 ], !dbg !224
  %59 = trunc i32 %58 to i8, !dbg !224
  %60 = call i32 @length(i8 noundef %59) #5, !dbg !224
  %61 = call i8 @low_mask(i32 noundef %60) #5, !dbg !224
  store i8 %61, ptr %8, align 1, !dbg !224
  %62 = getelementptr inbounds nuw %struct.bits, ptr %4, i32 0, i32 0, !dbg !225
  %63 = load i8, ptr %62, align 1, !dbg !225
  %64 = zext i8 %63 to i32, !dbg !225
  %65 = load i8, ptr %8, align 1, !dbg !225
  %66 = zext i8 %65 to i32, !dbg !225
  %67 = and i32 %64, %66, !dbg !225
  %68 = trunc i32 %67 to i8, !dbg !225
  %69 = getelementptr inbounds nuw %struct.bits, ptr %4, i32 0, i32 1, !dbg !225
  %70 = load i8, ptr %69, align 1, !dbg !225
  %71 = zext i8 %70 to i32, !dbg !225
  %72 = load i8, ptr %6, align 1, !dbg !225
  %73 = zext i8 %72 to i32, !dbg !225
  %74 = xor i32 %73, -1, !dbg !225
  %75 = or i32 %71, %74, !dbg !225
  %76 = load i8, ptr %8, align 1, !dbg !225
  %77 = zext i8 %76 to i32, !dbg !225
  %78 = and i32 %75, %77, !dbg !225
  %79 = trunc i32 %78 to i8, !dbg !225
  %80 = call i16 @make(i8 noundef %68, i8 noundef %79) #5, !dbg !225
  store i16 %80, ptr %3, align 1, !dbg !225
  br label %81, !dbg !225

81:                                               ; preds = %57, %27
  %82 = load i16, ptr %3, align 1, !dbg !226
  ret i16 %82, !dbg !226
}

; Function Attrs: noinline nounwind optnone
define internal i32 @trailing_zeros(i8 noundef %0) #0 !dbg !227 {
  %2 = alloca i8, align 1
  store i8 %0, ptr %2, align 1
    #dbg_declare(ptr %2, !228, !DIExpression(), !229)
  %3 = load i8, ptr %2, align 1, !dbg !229
  %4 = zext i8 %3 to i32, !dbg !229
  %5 = icmp ne i32 %4, 0, !dbg !229
  br i1 %5, label %6, label %11, !dbg !229

6:                                                ; preds = %1
  %7 = load i8, ptr %2, align 1, !dbg !229
  %8 = zext i8 %7 to i64, !dbg !229
  %9 = call i64 @llvm.cttz.i64(i64 %8, i1 false), !dbg !229
  %10 = trunc i64 %9 to i32, !dbg !229
  br label %12, !dbg !229

11:                                               ; preds = %1
  br label %12, !dbg !229

12:                                               ; preds = %11, %6
  %13 = phi i32 [ %10, %6 ], [ 8, %11 ], !dbg !229
  ret i32 %13, !dbg !229
}

; Function Attrs: noinline nounwind optnone
define dso_local i16 @quotient(i64 %0, i64 %1) #0 !dbg !230 {
  %3 = alloca %struct.bits, align 1
  %4 = alloca %struct.bits, align 1
  %5 = alloca %struct.bits, align 1
  %6 = alloca i64, align 8
  %7 = alloca i8, align 1
  %8 = alloca i64, align 8
  %9 = alloca i64, align 8
  %10 = trunc i64 %0 to i16
  store i16 %10, ptr %4, align 1
  %11 = trunc i64 %1 to i16
  store i16 %11, ptr %5, align 1
    #dbg_declare(ptr %4, !231, !DIExpression(), !232)
    #dbg_declare(ptr %5, !233, !DIExpression(), !232)
  %12 = getelementptr inbounds nuw %struct.bits, ptr %5, i32 0, i32 0, !dbg !234
  %13 = load i8, ptr %12, align 1, !dbg !234
  %14 = icmp ne i8 %13, 0, !dbg !234
  br i1 %14, label %21, label %15, !dbg !234

15:                                               ; preds = %2
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %6, ptr align 1 %4, i64 2, i1 false), !dbg !236
  %16 = load i64, ptr %6, align 8, !dbg !236
  %17 = call i8 @greatest(i64 %16) #5, !dbg !236
  %18 = call i32 @length(i8 noundef %17) #5, !dbg !236
  %19 = call i8 @low_mask(i32 noundef %18) #5, !dbg !236
  %20 = call i16 @make(i8 noundef 0, i8 noundef %19) #5, !dbg !236
  store i16 %20, ptr %3, align 1, !dbg !236
  br label %45, !dbg !236

21:                                               ; preds = %2
    #dbg_declare(ptr %7, !238, !DIExpression(), !239)
  %22 = getelementptr inbounds nuw %struct.bits, ptr %4, i32 0, i32 0, !dbg !239
  %23 = load i8, ptr %22, align 1, !dbg !239
  %24 = zext i8 %23 to i32, !dbg !239
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %8, ptr align 1 %5, i64 2, i1 false), !dbg !239
  %25 = load i64, ptr %8, align 8, !dbg !239
  %26 = call i8 @greatest(i64 %25) #5, !dbg !239
  %27 = zext i8 %26 to i32, !dbg !239
  %28 = sdiv i32 %24, %27, !dbg !239
  %29 = trunc i32 %28 to i8, !dbg !239
  store i8 %29, ptr %7, align 1, !dbg !239
  %30 = load i8, ptr %7, align 1, !dbg !240
  %31 = load i8, ptr %7, align 1, !dbg !240
  %32 = zext i8 %31 to i32, !dbg !240
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %9, ptr align 1 %4, i64 2, i1 false), !dbg !240
  %33 = load i64, ptr %9, align 8, !dbg !240
  %34 = call i8 @greatest(i64 %33) #5, !dbg !240
  %35 = zext i8 %34 to i32, !dbg !240
  %36 = getelementptr inbounds nuw %struct.bits, ptr %5, i32 0, i32 0, !dbg !240
  %37 = load i8, ptr %36, align 1, !dbg !240
  %38 = zext i8 %37 to i32, !dbg !240
  %39 = sdiv i32 %35, %38, !dbg !240
  %40 = xor i32 %32, %39, !dbg !240
  %41 = trunc i32 %40 to i8, !dbg !240
  %42 = call i32 @length(i8 noundef %41) #5, !dbg !240
  %43 = call i8 @low_mask(i32 noundef %42) #5, !dbg !240
  %44 = call i16 @make(i8 noundef %30, i8 noundef %43) #5, !dbg !240
  store i16 %44, ptr %3, align 1, !dbg !240
  br label %45, !dbg !240

45:                                               ; preds = %21, %15
  %46 = load i16, ptr %3, align 1, !dbg !241
  ret i16 %46, !dbg !241
}

; Function Attrs: noinline nounwind optnone
define dso_local i16 @product_by_rows(i64 %0, i64 %1) #0 !dbg !242 {
  %3 = alloca %struct.bits, align 1
  %4 = alloca %struct.bits, align 1
  %5 = alloca %struct.bits, align 1
  %6 = alloca i64, align 8
  %7 = alloca i64, align 8
  %8 = alloca %struct.bits, align 1
  %9 = alloca %struct.bits, align 1
  %10 = alloca i64, align 8
  %11 = alloca i64, align 8
  %12 = alloca i64, align 8
  %13 = alloca i64, align 8
  %14 = alloca %struct.bits, align 1
  %15 = alloca i64, align 8
  %16 = alloca i64, align 8
  %17 = alloca %struct.bits, align 1
  %18 = alloca i64, align 8
  %19 = alloca %struct.bits, align 1
  %20 = alloca i64, align 8
  %21 = trunc i64 %0 to i16
  store i16 %21, ptr %4, align 1
  %22 = trunc i64 %1 to i16
  store i16 %22, ptr %5, align 1
    #dbg_declare(ptr %4, !243, !DIExpression(), !244)
    #dbg_declare(ptr %5, !245, !DIExpression(), !244)
    #dbg_declare(ptr %3, !246, !DIExpression(), !247)
  call void @llvm.memset.p0.i64(ptr align 1 %3, i8 0, i64 2, i1 false), !dbg !247
  br label %23, !dbg !248

23:                                               ; preds = %52, %2
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %6, ptr align 1 %4, i64 2, i1 false), !dbg !249
  %24 = load i64, ptr %6, align 8, !dbg !249
  %25 = call i8 @greatest(i64 %24) #5, !dbg !249
  %26 = icmp ne i8 %25, 0, !dbg !252
  br i1 %26, label %27, label %57, !dbg !252

27:                                               ; preds = %23
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %7, ptr align 1 %4, i64 2, i1 false), !dbg !253
  %28 = load i64, ptr %7, align 8, !dbg !253
  %29 = call i8 @greatest(i64 %28) #5, !dbg !253
  %30 = zext i8 %29 to i32, !dbg !253
  %31 = and i32 %30, 1, !dbg !253
  %32 = icmp ne i32 %31, 0, !dbg !253
  br i1 %32, label %33, label %51, !dbg !253

33:                                               ; preds = %27
  %34 = getelementptr inbounds nuw %struct.bits, ptr %4, i32 0, i32 1, !dbg !256
  %35 = load i8, ptr %34, align 1, !dbg !256
  %36 = zext i8 %35 to i32, !dbg !256
  %37 = and i32 %36, 1, !dbg !256
  %38 = icmp ne i32 %37, 0, !dbg !256
  br i1 %38, label %39, label %46, !dbg !256

39:                                               ; preds = %33
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %10, ptr align 1 %3, i64 2, i1 false), !dbg !256
  %40 = load i64, ptr %10, align 8, !dbg !256
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %11, ptr align 1 %5, i64 2, i1 false), !dbg !256
  %41 = load i64, ptr %11, align 8, !dbg !256
  %42 = call i16 @sum(i64 %40, i64 %41) #5, !dbg !256
  store i16 %42, ptr %9, align 1, !dbg !256
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %12, ptr align 1 %3, i64 2, i1 false), !dbg !256
  %43 = load i64, ptr %12, align 8, !dbg !256
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %13, ptr align 1 %9, i64 2, i1 false), !dbg !256
  %44 = load i64, ptr %13, align 8, !dbg !256
  %45 = call i16 @join(i64 %43, i64 %44) #5, !dbg !256
  store i16 %45, ptr %8, align 1, !dbg !256
  call void @llvm.memcpy.p0.p0.i64(ptr align 1 %3, ptr align 1 %8, i64 2, i1 false), !dbg !256
  br label %50, !dbg !256

46:                                               ; preds = %33
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %15, ptr align 1 %3, i64 2, i1 false), !dbg !256
  %47 = load i64, ptr %15, align 8, !dbg !256
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %16, ptr align 1 %5, i64 2, i1 false), !dbg !256
  %48 = load i64, ptr %16, align 8, !dbg !256
  %49 = call i16 @sum(i64 %47, i64 %48) #5, !dbg !256
  store i16 %49, ptr %14, align 1, !dbg !256
  call void @llvm.memcpy.p0.p0.i64(ptr align 1 %3, ptr align 1 %14, i64 2, i1 false), !dbg !256
  br label %50, !dbg !256

50:                                               ; preds = %46, %39
  br label %51, !dbg !258

51:                                               ; preds = %50, %27
  br label %52, !dbg !259

52:                                               ; preds = %51
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %18, ptr align 1 %4, i64 2, i1 false), !dbg !249
  %53 = load i64, ptr %18, align 8, !dbg !249
  %54 = call i16 @shift_right(i64 %53, i32 noundef 1, i32 noundef 0) #5, !dbg !249
  store i16 %54, ptr %17, align 1, !dbg !249
  call void @llvm.memcpy.p0.p0.i64(ptr align 1 %4, ptr align 1 %17, i64 2, i1 false), !dbg !249
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %20, ptr align 1 %5, i64 2, i1 false), !dbg !249
  %55 = load i64, ptr %20, align 8, !dbg !249
  %56 = call i16 @shift_left(i64 %55, i8 noundef 1) #5, !dbg !249
  store i16 %56, ptr %19, align 1, !dbg !249
  call void @llvm.memcpy.p0.p0.i64(ptr align 1 %5, ptr align 1 %19, i64 2, i1 false), !dbg !249
  br label %23, !dbg !249, !llvm.loop !260

57:                                               ; preds = %23
  %58 = load i16, ptr %3, align 1, !dbg !262
  ret i16 %58, !dbg !262
}

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: write)
declare void @llvm.memset.p0.i64(ptr writeonly captures(none), i8, i64, i1 immarg) #2

; Function Attrs: noinline nounwind optnone
define dso_local i16 @product_by_excess(i64 %0, i64 %1) #0 !dbg !263 {
  %3 = alloca %struct.bits, align 1
  %4 = alloca %struct.bits, align 1
  %5 = alloca %struct.bits, align 1
  %6 = alloca %struct.bits, align 1
  %7 = alloca i32, align 4
  %8 = alloca i8, align 1
  %9 = alloca i64, align 8
  %10 = alloca %struct.bits, align 1
  %11 = alloca %struct.bits, align 1
  %12 = alloca i64, align 8
  %13 = alloca i64, align 8
  %14 = alloca %struct.bits, align 1
  %15 = alloca i64, align 8
  %16 = alloca i64, align 8
  %17 = trunc i64 %0 to i16
  store i16 %17, ptr %4, align 1
  %18 = trunc i64 %1 to i16
  store i16 %18, ptr %5, align 1
    #dbg_declare(ptr %4, !264, !DIExpression(), !265)
    #dbg_declare(ptr %5, !266, !DIExpression(), !265)
    #dbg_declare(ptr %6, !267, !DIExpression(), !268)
  call void @llvm.memset.p0.i64(ptr align 1 %6, i8 0, i64 2, i1 false), !dbg !268
    #dbg_declare(ptr %7, !269, !DIExpression(), !271)
  store i32 0, ptr %7, align 4, !dbg !271
  br label %19, !dbg !271

19:                                               ; preds = %62, %2
  %20 = load i32, ptr %7, align 4, !dbg !272
  %21 = icmp ult i32 %20, 8, !dbg !272
  br i1 %21, label %22, label %65, !dbg !271

22:                                               ; preds = %19
    #dbg_declare(ptr %8, !274, !DIExpression(), !276)
  %23 = getelementptr inbounds nuw %struct.bits, ptr %4, i32 0, i32 1, !dbg !276
  %24 = load i8, ptr %23, align 1, !dbg !276
  %25 = zext i8 %24 to i32, !dbg !276
  %26 = load i32, ptr %7, align 4, !dbg !276
  %27 = ashr i32 %25, %26, !dbg !276
  %28 = and i32 %27, 1, !dbg !276
  %29 = icmp ne i32 %28, 0, !dbg !276
  br i1 %29, label %30, label %34, !dbg !276

30:                                               ; preds = %22
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %9, ptr align 1 %5, i64 2, i1 false), !dbg !276
  %31 = load i64, ptr %9, align 8, !dbg !276
  %32 = call i8 @greatest(i64 %31) #5, !dbg !276
  %33 = zext i8 %32 to i32, !dbg !276
  br label %35, !dbg !276

34:                                               ; preds = %22
  br label %35, !dbg !276

35:                                               ; preds = %34, %30
  %36 = phi i32 [ %33, %30 ], [ 0, %34 ], !dbg !276
  %37 = getelementptr inbounds nuw %struct.bits, ptr %4, i32 0, i32 0, !dbg !276
  %38 = load i8, ptr %37, align 1, !dbg !276
  %39 = zext i8 %38 to i32, !dbg !276
  %40 = load i32, ptr %7, align 4, !dbg !276
  %41 = ashr i32 %39, %40, !dbg !276
  %42 = and i32 %41, 1, !dbg !276
  %43 = icmp ne i32 %42, 0, !dbg !276
  br i1 %43, label %44, label %48, !dbg !276

44:                                               ; preds = %35
  %45 = getelementptr inbounds nuw %struct.bits, ptr %5, i32 0, i32 1, !dbg !276
  %46 = load i8, ptr %45, align 1, !dbg !276
  %47 = zext i8 %46 to i32, !dbg !276
  br label %49, !dbg !276

48:                                               ; preds = %35
  br label %49, !dbg !276

49:                                               ; preds = %48, %44
  %50 = phi i32 [ %47, %44 ], [ 0, %48 ], !dbg !276
  %51 = or i32 %36, %50, !dbg !276
  %52 = trunc i32 %51 to i8, !dbg !276
  store i8 %52, ptr %8, align 1, !dbg !276
  %53 = load i8, ptr %8, align 1, !dbg !277
  %54 = zext i8 %53 to i32, !dbg !277
  %55 = load i32, ptr %7, align 4, !dbg !277
  %56 = shl i32 %54, %55, !dbg !277
  %57 = trunc i32 %56 to i8, !dbg !277
  %58 = call i16 @make(i8 noundef 0, i8 noundef %57) #5, !dbg !277
  store i16 %58, ptr %11, align 1, !dbg !277
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %12, ptr align 1 %6, i64 2, i1 false), !dbg !277
  %59 = load i64, ptr %12, align 8, !dbg !277
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %13, ptr align 1 %11, i64 2, i1 false), !dbg !277
  %60 = load i64, ptr %13, align 8, !dbg !277
  %61 = call i16 @sum(i64 %59, i64 %60) #5, !dbg !277
  store i16 %61, ptr %10, align 1, !dbg !277
  call void @llvm.memcpy.p0.p0.i64(ptr align 1 %6, ptr align 1 %10, i64 2, i1 false), !dbg !277
  br label %62, !dbg !278

62:                                               ; preds = %49
  %63 = load i32, ptr %7, align 4, !dbg !272
  %64 = add i32 %63, 1, !dbg !272
  store i32 %64, ptr %7, align 4, !dbg !272
  br label %19, !dbg !272, !llvm.loop !279

65:                                               ; preds = %19
  %66 = getelementptr inbounds nuw %struct.bits, ptr %4, i32 0, i32 0, !dbg !281
  %67 = load i8, ptr %66, align 1, !dbg !281
  %68 = getelementptr inbounds nuw %struct.bits, ptr %5, i32 0, i32 0, !dbg !281
  %69 = load i8, ptr %68, align 1, !dbg !281
  %70 = call i8 @times(i8 noundef %67, i8 noundef %69) #5, !dbg !281
  %71 = call i16 @make(i8 noundef %70, i8 noundef 0) #5, !dbg !281
  store i16 %71, ptr %14, align 1, !dbg !281
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %15, ptr align 1 %6, i64 2, i1 false), !dbg !281
  %72 = load i64, ptr %15, align 8, !dbg !281
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %16, ptr align 1 %14, i64 2, i1 false), !dbg !281
  %73 = load i64, ptr %16, align 8, !dbg !281
  %74 = call i16 @sum(i64 %72, i64 %73) #5, !dbg !281
  store i16 %74, ptr %3, align 1, !dbg !281
  %75 = load i16, ptr %3, align 1, !dbg !281
  ret i16 %75, !dbg !281
}

; Function Attrs: noinline nounwind optnone
define internal i8 @times(i8 noundef %0, i8 noundef %1) #0 !dbg !282 {
  %3 = alloca i8, align 1
  %4 = alloca i8, align 1
  store i8 %0, ptr %3, align 1
    #dbg_declare(ptr %3, !285, !DIExpression(), !286)
  store i8 %1, ptr %4, align 1
    #dbg_declare(ptr %4, !287, !DIExpression(), !286)
  %5 = load i8, ptr %3, align 1, !dbg !286
  %6 = zext i8 %5 to i32, !dbg !286
  %7 = mul i32 1, %6, !dbg !286
  %8 = load i8, ptr %4, align 1, !dbg !286
  %9 = zext i8 %8 to i32, !dbg !286
  %10 = mul i32 %7, %9, !dbg !286
  %11 = trunc i32 %10 to i8, !dbg !286
  ret i8 %11, !dbg !286
}

; Function Attrs: noinline nounwind optnone
define dso_local i16 @sum_without_carries(i64 %0, i64 %1) #0 !dbg !288 {
  %3 = alloca %struct.bits, align 1
  %4 = alloca %struct.bits, align 1
  %5 = alloca %struct.bits, align 1
  %6 = trunc i64 %0 to i16
  store i16 %6, ptr %4, align 1
  %7 = trunc i64 %1 to i16
  store i16 %7, ptr %5, align 1
    #dbg_declare(ptr %4, !289, !DIExpression(), !290)
    #dbg_declare(ptr %5, !291, !DIExpression(), !290)
  %8 = getelementptr inbounds nuw %struct.bits, ptr %4, i32 0, i32 0, !dbg !290
  %9 = load i8, ptr %8, align 1, !dbg !290
  %10 = zext i8 %9 to i32, !dbg !290
  %11 = getelementptr inbounds nuw %struct.bits, ptr %5, i32 0, i32 0, !dbg !290
  %12 = load i8, ptr %11, align 1, !dbg !290
  %13 = zext i8 %12 to i32, !dbg !290
  %14 = add nsw i32 %10, %13, !dbg !290
  %15 = trunc i32 %14 to i8, !dbg !290
  %16 = getelementptr inbounds nuw %struct.bits, ptr %4, i32 0, i32 1, !dbg !290
  %17 = load i8, ptr %16, align 1, !dbg !290
  %18 = zext i8 %17 to i32, !dbg !290
  %19 = getelementptr inbounds nuw %struct.bits, ptr %5, i32 0, i32 1, !dbg !290
  %20 = load i8, ptr %19, align 1, !dbg !290
  %21 = zext i8 %20 to i32, !dbg !290
  %22 = or i32 %18, %21, !dbg !290
  %23 = trunc i32 %22 to i8, !dbg !290
  %24 = call i16 @make(i8 noundef %15, i8 noundef %23) #5, !dbg !290
  store i16 %24, ptr %3, align 1, !dbg !290
  %25 = load i16, ptr %3, align 1, !dbg !290
  ret i16 %25, !dbg !290
}

; Function Attrs: noinline nounwind optnone
define dso_local i16 @rotate_within_the_width(i64 %0, i32 noundef %1) #0 !dbg !292 {
  %3 = alloca %struct.bits, align 1
  %4 = alloca %struct.bits, align 1
  %5 = alloca i32, align 4
  %6 = alloca i64, align 8
  %7 = trunc i64 %0 to i16
  store i16 %7, ptr %4, align 1
    #dbg_declare(ptr %4, !293, !DIExpression(), !294)
  store i32 %1, ptr %5, align 4
    #dbg_declare(ptr %5, !295, !DIExpression(), !294)
  %8 = load i32, ptr %5, align 4, !dbg !294
  %9 = icmp ult i32 %8, 8, !dbg !294
  br i1 %9, label %10, label %14, !dbg !294

10:                                               ; preds = %2
  %11 = load i32, ptr %5, align 4, !dbg !294
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %6, ptr align 1 %4, i64 2, i1 false), !dbg !294
  %12 = load i64, ptr %6, align 8, !dbg !294
  %13 = call i16 @rotate(i64 %12, i32 noundef %11) #5, !dbg !294
  store i16 %13, ptr %3, align 1, !dbg !294
  br label %15, !dbg !294

14:                                               ; preds = %2
  call void @llvm.memcpy.p0.p0.i64(ptr align 1 %3, ptr align 1 %4, i64 2, i1 false), !dbg !294
  br label %15, !dbg !294

15:                                               ; preds = %14, %10
  %16 = load i16, ptr %3, align 1, !dbg !294
  ret i16 %16, !dbg !294
}

; Function Attrs: noinline nounwind optnone
define dso_local i16 @sum_with_a_needle(i64 %0, i64 %1) #0 !dbg !296 {
  %3 = alloca %struct.bits, align 1
  %4 = alloca %struct.bits, align 1
  %5 = alloca %struct.bits, align 1
  %6 = alloca i64, align 8
  %7 = alloca i64, align 8
  %8 = trunc i64 %0 to i16
  store i16 %8, ptr %4, align 1
  %9 = trunc i64 %1 to i16
  store i16 %9, ptr %5, align 1
    #dbg_declare(ptr %4, !297, !DIExpression(), !298)
    #dbg_declare(ptr %5, !299, !DIExpression(), !298)
  %10 = getelementptr inbounds nuw %struct.bits, ptr %4, i32 0, i32 0, !dbg !298
  %11 = load i8, ptr %10, align 1, !dbg !298
  %12 = zext i8 %11 to i32, !dbg !298
  %13 = icmp eq i32 %12, 149, !dbg !298
  br i1 %13, label %14, label %15, !dbg !298

14:                                               ; preds = %2
  call void @llvm.memcpy.p0.p0.i64(ptr align 1 %3, ptr align 1 %4, i64 2, i1 false), !dbg !298
  br label %19, !dbg !298

15:                                               ; preds = %2
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %6, ptr align 1 %4, i64 2, i1 false), !dbg !298
  %16 = load i64, ptr %6, align 8, !dbg !298
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %7, ptr align 1 %5, i64 2, i1 false), !dbg !298
  %17 = load i64, ptr %7, align 8, !dbg !298
  %18 = call i16 @sum(i64 %16, i64 %17) #5, !dbg !298
  store i16 %18, ptr %3, align 1, !dbg !298
  br label %19, !dbg !298

19:                                               ; preds = %15, %14
  %20 = load i16, ptr %3, align 1, !dbg !298
  ret i16 %20, !dbg !298
}

; Function Attrs: noinline nounwind optnone
define dso_local i16 @sum_ill_formed(i64 %0, i64 %1) #0 !dbg !300 {
  %3 = alloca %struct.bits, align 1
  %4 = alloca %struct.bits, align 1
  %5 = alloca %struct.bits, align 1
  %6 = alloca %struct.bits, align 1
  %7 = alloca i64, align 8
  %8 = alloca i64, align 8
  %9 = trunc i64 %0 to i16
  store i16 %9, ptr %4, align 1
  %10 = trunc i64 %1 to i16
  store i16 %10, ptr %5, align 1
    #dbg_declare(ptr %4, !301, !DIExpression(), !302)
    #dbg_declare(ptr %5, !303, !DIExpression(), !302)
  %11 = getelementptr inbounds nuw %struct.bits, ptr %3, i32 0, i32 0, !dbg !302
  %12 = getelementptr inbounds nuw %struct.bits, ptr %4, i32 0, i32 0, !dbg !302
  %13 = load i8, ptr %12, align 1, !dbg !302
  %14 = zext i8 %13 to i32, !dbg !302
  %15 = getelementptr inbounds nuw %struct.bits, ptr %5, i32 0, i32 0, !dbg !302
  %16 = load i8, ptr %15, align 1, !dbg !302
  %17 = zext i8 %16 to i32, !dbg !302
  %18 = add nsw i32 %14, %17, !dbg !302
  %19 = trunc i32 %18 to i8, !dbg !302
  store i8 %19, ptr %11, align 1, !dbg !302
  %20 = getelementptr inbounds nuw %struct.bits, ptr %3, i32 0, i32 1, !dbg !302
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %7, ptr align 1 %4, i64 2, i1 false), !dbg !302
  %21 = load i64, ptr %7, align 8, !dbg !302
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %8, ptr align 1 %5, i64 2, i1 false), !dbg !302
  %22 = load i64, ptr %8, align 8, !dbg !302
  %23 = call i16 @sum(i64 %21, i64 %22) #5, !dbg !302
  store i16 %23, ptr %6, align 1, !dbg !302
  %24 = getelementptr inbounds nuw %struct.bits, ptr %6, i32 0, i32 1, !dbg !302
  %25 = load i8, ptr %24, align 1, !dbg !302
  store i8 %25, ptr %20, align 1, !dbg !302
  %26 = load i16, ptr %3, align 1, !dbg !302
  ret i16 %26, !dbg !302
}

; Function Attrs: noinline nounwind optnone
define dso_local i16 @sum_uninitialised(i64 %0, i64 %1) #0 !dbg !304 {
  %3 = alloca %struct.bits, align 1
  %4 = alloca %struct.bits, align 1
  %5 = alloca %struct.bits, align 1
  %6 = alloca [2 x %struct.bits], align 1
  %7 = alloca %struct.bits, align 1
  %8 = alloca i64, align 8
  %9 = alloca i64, align 8
  %10 = trunc i64 %0 to i16
  store i16 %10, ptr %4, align 1
  %11 = trunc i64 %1 to i16
  store i16 %11, ptr %5, align 1
    #dbg_declare(ptr %4, !305, !DIExpression(), !306)
    #dbg_declare(ptr %5, !307, !DIExpression(), !306)
    #dbg_declare(ptr %6, !308, !DIExpression(), !310)
  %12 = getelementptr inbounds [2 x %struct.bits], ptr %6, i64 0, i64 0, !dbg !311
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %8, ptr align 1 %4, i64 2, i1 false), !dbg !311
  %13 = load i64, ptr %8, align 8, !dbg !311
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %9, ptr align 1 %5, i64 2, i1 false), !dbg !311
  %14 = load i64, ptr %9, align 8, !dbg !311
  %15 = call i16 @sum(i64 %13, i64 %14) #5, !dbg !311
  store i16 %15, ptr %7, align 1, !dbg !311
  call void @llvm.memcpy.p0.p0.i64(ptr align 1 %12, ptr align 1 %7, i64 2, i1 false), !dbg !311
  %16 = getelementptr inbounds nuw %struct.bits, ptr %4, i32 0, i32 1, !dbg !312
  %17 = load i8, ptr %16, align 1, !dbg !312
  %18 = zext i8 %17 to i32, !dbg !312
  %19 = icmp eq i32 %18, 149, !dbg !312
  %20 = zext i1 %19 to i32, !dbg !312
  %21 = sext i32 %20 to i64, !dbg !312
  %22 = getelementptr inbounds [2 x %struct.bits], ptr %6, i64 0, i64 %21, !dbg !312
  call void @llvm.memcpy.p0.p0.i64(ptr align 1 %3, ptr align 1 %22, i64 2, i1 false), !dbg !312
  %23 = load i16, ptr %3, align 1, !dbg !312
  ret i16 %23, !dbg !312
}

; Function Attrs: noinline nounwind optnone
define dso_local i16 @sum_out_of_bounds(i64 %0, i64 %1) #0 !dbg !34 {
  %3 = alloca %struct.bits, align 1
  %4 = alloca %struct.bits, align 1
  %5 = alloca %struct.bits, align 1
  %6 = alloca %struct.bits, align 1
  %7 = alloca i64, align 8
  %8 = alloca i64, align 8
  %9 = alloca %struct.bits, align 1
  %10 = alloca i64, align 8
  %11 = alloca i64, align 8
  %12 = trunc i64 %0 to i16
  store i16 %12, ptr %4, align 1
  %13 = trunc i64 %1 to i16
  store i16 %13, ptr %5, align 1
    #dbg_declare(ptr %4, !313, !DIExpression(), !314)
    #dbg_declare(ptr %5, !315, !DIExpression(), !314)
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %7, ptr align 1 %4, i64 2, i1 false), !dbg !316
  %14 = load i64, ptr %7, align 8, !dbg !316
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %8, ptr align 1 %5, i64 2, i1 false), !dbg !316
  %15 = load i64, ptr %8, align 8, !dbg !316
  %16 = call i16 @sum(i64 %14, i64 %15) #5, !dbg !316
  store i16 %16, ptr %6, align 1, !dbg !316
  %17 = getelementptr inbounds nuw %struct.bits, ptr %6, i32 0, i32 0, !dbg !316
  %18 = load i8, ptr %17, align 1, !dbg !316
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %10, ptr align 1 %4, i64 2, i1 false), !dbg !316
  %19 = load i64, ptr %10, align 8, !dbg !316
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %11, ptr align 1 %5, i64 2, i1 false), !dbg !316
  %20 = load i64, ptr %11, align 8, !dbg !316
  %21 = call i16 @sum(i64 %19, i64 %20) #5, !dbg !316
  store i16 %21, ptr %9, align 1, !dbg !316
  %22 = getelementptr inbounds nuw %struct.bits, ptr %9, i32 0, i32 1, !dbg !316
  %23 = load i8, ptr %22, align 1, !dbg !316
  %24 = zext i8 %23 to i32, !dbg !316
  %25 = getelementptr inbounds nuw %struct.bits, ptr %4, i32 0, i32 0, !dbg !316
  %26 = load i8, ptr %25, align 1, !dbg !316
  %27 = zext i8 %26 to i32, !dbg !316
  %28 = and i32 %27, 1, !dbg !316
  %29 = getelementptr inbounds nuw %struct.bits, ptr %5, i32 0, i32 0, !dbg !316
  %30 = load i8, ptr %29, align 1, !dbg !316
  %31 = zext i8 %30 to i32, !dbg !316
  %32 = and i32 %31, 1, !dbg !316
  %33 = add nsw i32 %28, %32, !dbg !316
  %34 = sext i32 %33 to i64, !dbg !316
  %35 = getelementptr inbounds [2 x i8], ptr @sum_out_of_bounds.nothing, i64 0, i64 %34, !dbg !316
  %36 = load i8, ptr %35, align 1, !dbg !316
  %37 = zext i8 %36 to i32, !dbg !316
  %38 = or i32 %24, %37, !dbg !316
  %39 = trunc i32 %38 to i8, !dbg !316
  %40 = call i16 @make(i8 noundef %18, i8 noundef %39) #5, !dbg !316
  store i16 %40, ptr %3, align 1, !dbg !316
  %41 = load i16, ptr %3, align 1, !dbg !316
  ret i16 %41, !dbg !316
}

; Function Attrs: noinline nounwind optnone
define dso_local i16 @sum_that_traps(i64 %0, i64 %1) #0 !dbg !317 {
  %3 = alloca %struct.bits, align 1
  %4 = alloca %struct.bits, align 1
  %5 = alloca %struct.bits, align 1
  %6 = alloca i64, align 8
  %7 = alloca i64, align 8
  %8 = trunc i64 %0 to i16
  store i16 %8, ptr %4, align 1
  %9 = trunc i64 %1 to i16
  store i16 %9, ptr %5, align 1
    #dbg_declare(ptr %4, !318, !DIExpression(), !319)
    #dbg_declare(ptr %5, !320, !DIExpression(), !319)
  %10 = getelementptr inbounds nuw %struct.bits, ptr %4, i32 0, i32 1, !dbg !321
  %11 = load i8, ptr %10, align 1, !dbg !321
  %12 = zext i8 %11 to i32, !dbg !321
  %13 = getelementptr inbounds nuw %struct.bits, ptr %5, i32 0, i32 1, !dbg !321
  %14 = load i8, ptr %13, align 1, !dbg !321
  %15 = zext i8 %14 to i32, !dbg !321
  %16 = icmp eq i32 %12, %15, !dbg !321
  br i1 %16, label %17, label %23, !dbg !321

17:                                               ; preds = %2
  %18 = getelementptr inbounds nuw %struct.bits, ptr %4, i32 0, i32 1, !dbg !321
  %19 = load i8, ptr %18, align 1, !dbg !321
  %20 = zext i8 %19 to i32, !dbg !321
  %21 = icmp eq i32 %20, 253, !dbg !321
  br i1 %21, label %22, label %23, !dbg !321

22:                                               ; preds = %17
  call void @llvm.trap(), !dbg !323
  br label %23, !dbg !325

23:                                               ; preds = %22, %17, %2
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %6, ptr align 1 %4, i64 2, i1 false), !dbg !326
  %24 = load i64, ptr %6, align 8, !dbg !326
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %7, ptr align 1 %5, i64 2, i1 false), !dbg !326
  %25 = load i64, ptr %7, align 8, !dbg !326
  %26 = call i16 @sum(i64 %24, i64 %25) #5, !dbg !326
  store i16 %26, ptr %3, align 1, !dbg !326
  %27 = load i16, ptr %3, align 1, !dbg !326
  ret i16 %27, !dbg !326
}

; Function Attrs: cold noreturn nounwind memory(inaccessiblemem: write)
declare void @llvm.trap() #3

; Function Attrs: noinline nounwind optnone
define dso_local i16 @quotient_shifted_too_far(i64 %0, i64 %1) #0 !dbg !327 {
  %3 = alloca %struct.bits, align 1
  %4 = alloca %struct.bits, align 1
  %5 = alloca %struct.bits, align 1
  %6 = alloca i64, align 8
  %7 = trunc i64 %0 to i16
  store i16 %7, ptr %4, align 1
  %8 = trunc i64 %1 to i16
  store i16 %8, ptr %5, align 1
    #dbg_declare(ptr %4, !328, !DIExpression(), !329)
    #dbg_declare(ptr %5, !330, !DIExpression(), !329)
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %6, ptr align 1 %4, i64 2, i1 false), !dbg !331
  %9 = load i64, ptr %6, align 8, !dbg !331
  %10 = call i8 @greatest(i64 %9) #5, !dbg !331
  %11 = call i32 @length(i8 noundef %10) #5, !dbg !331
  %12 = add i32 %11, 64, !dbg !331
  %13 = sub i32 %12, 8, !dbg !331
  %14 = zext i32 %13 to i64, !dbg !331
  %15 = shl i64 1, %14, !dbg !331
  %16 = sub i64 %15, 1, !dbg !331
  %17 = trunc i64 %16 to i8, !dbg !331
  %18 = call i16 @make(i8 noundef 0, i8 noundef %17) #5, !dbg !331
  store i16 %18, ptr %3, align 1, !dbg !331
  %19 = load i16, ptr %3, align 1, !dbg !331
  ret i16 %19, !dbg !331
}

; Function Attrs: noinline nounwind optnone
define dso_local i16 @remainder_by_zero(i64 %0, i64 %1) #0 !dbg !332 {
  %3 = alloca %struct.bits, align 1
  %4 = alloca %struct.bits, align 1
  %5 = alloca %struct.bits, align 1
  %6 = trunc i64 %0 to i16
  store i16 %6, ptr %4, align 1
  %7 = trunc i64 %1 to i16
  store i16 %7, ptr %5, align 1
    #dbg_declare(ptr %4, !333, !DIExpression(), !334)
    #dbg_declare(ptr %5, !335, !DIExpression(), !334)
  %8 = getelementptr inbounds nuw %struct.bits, ptr %4, i32 0, i32 1, !dbg !334
  %9 = load i8, ptr %8, align 1, !dbg !334
  %10 = zext i8 %9 to i32, !dbg !334
  %11 = icmp ne i32 %10, 0, !dbg !334
  br i1 %11, label %17, label %12, !dbg !334

12:                                               ; preds = %2
  %13 = getelementptr inbounds nuw %struct.bits, ptr %5, i32 0, i32 1, !dbg !334
  %14 = load i8, ptr %13, align 1, !dbg !334
  %15 = zext i8 %14 to i32, !dbg !334
  %16 = icmp ne i32 %15, 0, !dbg !334
  br i1 %16, label %17, label %18, !dbg !334

17:                                               ; preds = %12, %2
  call void @llvm.memcpy.p0.p0.i64(ptr align 1 %3, ptr align 1 @anything, i64 2, i1 false), !dbg !334
  br label %28, !dbg !334

18:                                               ; preds = %12
  %19 = getelementptr inbounds nuw %struct.bits, ptr %4, i32 0, i32 0, !dbg !334
  %20 = load i8, ptr %19, align 1, !dbg !334
  %21 = zext i8 %20 to i32, !dbg !334
  %22 = getelementptr inbounds nuw %struct.bits, ptr %5, i32 0, i32 0, !dbg !334
  %23 = load i8, ptr %22, align 1, !dbg !334
  %24 = zext i8 %23 to i32, !dbg !334
  %25 = srem i32 %21, %24, !dbg !334
  %26 = trunc i32 %25 to i8, !dbg !334
  %27 = call i16 @make(i8 noundef %26, i8 noundef 0) #5, !dbg !334
  store i16 %27, ptr %3, align 1, !dbg !334
  br label %28, !dbg !334

28:                                               ; preds = %18, %17
  %29 = load i16, ptr %3, align 1, !dbg !334
  ret i16 %29, !dbg !334
}

; Function Attrs: noinline nounwind optnone
define dso_local i16 @product_without_the_top_row(i64 %0, i64 %1) #0 !dbg !336 {
  %3 = alloca %struct.bits, align 1
  %4 = alloca %struct.bits, align 1
  %5 = alloca %struct.bits, align 1
  %6 = alloca %struct.bits, align 1
  %7 = alloca i64, align 8
  %8 = alloca i64, align 8
  %9 = trunc i64 %0 to i16
  store i16 %9, ptr %4, align 1
  %10 = trunc i64 %1 to i16
  store i16 %10, ptr %5, align 1
    #dbg_declare(ptr %4, !337, !DIExpression(), !338)
    #dbg_declare(ptr %5, !339, !DIExpression(), !338)
  %11 = getelementptr inbounds nuw %struct.bits, ptr %4, i32 0, i32 1, !dbg !340
  %12 = load i8, ptr %11, align 1, !dbg !340
  %13 = zext i8 %12 to i32, !dbg !340
  %14 = icmp eq i32 %13, 128, !dbg !340
  br i1 %14, label %15, label %19, !dbg !340

15:                                               ; preds = %2
  %16 = getelementptr inbounds nuw %struct.bits, ptr %4, i32 0, i32 0, !dbg !340
  %17 = load i8, ptr %16, align 1, !dbg !340
  %18 = call i16 @make(i8 noundef %17, i8 noundef 0) #5, !dbg !340
  store i16 %18, ptr %6, align 1, !dbg !340
  br label %20, !dbg !340

19:                                               ; preds = %2
  call void @llvm.memcpy.p0.p0.i64(ptr align 1 %6, ptr align 1 %4, i64 2, i1 false), !dbg !340
  br label %20, !dbg !340

20:                                               ; preds = %19, %15
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %7, ptr align 1 %6, i64 2, i1 false), !dbg !340
  %21 = load i64, ptr %7, align 8, !dbg !340
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %8, ptr align 1 %5, i64 2, i1 false), !dbg !340
  %22 = load i64, ptr %8, align 8, !dbg !340
  %23 = call i16 @product_by_rows(i64 %21, i64 %22) #5, !dbg !340
  store i16 %23, ptr %3, align 1, !dbg !340
  %24 = load i16, ptr %3, align 1, !dbg !340
  ret i16 %24, !dbg !340
}

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i64 @llvm.ctlz.i64(i64, i1 immarg) #4

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i64 @llvm.cttz.i64(i64, i1 immarg) #4

attributes #0 = { noinline nounwind optnone "frame-pointer"="non-leaf-no-reserve" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+fp-armv8,+neon,+v8a,-fmv" }
attributes #1 = { nocallback nofree nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { nocallback nofree nounwind willreturn memory(argmem: write) }
attributes #3 = { cold noreturn nounwind memory(inaccessiblemem: write) }
attributes #4 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #5 = { nobuiltin "no-builtins" }

!llvm.dbg.cu = !{!2}
!llvm.module.flags = !{!39, !40, !41, !42, !43, !44}

!0 = !DIGlobalVariableExpression(var: !1, expr: !DIExpression())
!1 = distinct !DIGlobalVariable(name: "anything", scope: !2, file: !3, line: 10, type: !29, isLocal: false, isDefinition: true)
!2 = distinct !DICompileUnit(language: DW_LANG_C11, file: !3, isOptimized: false, runtimeVersion: 0, emissionKind: FullDebug, retainedTypes: !4, globals: !16, splitDebugInlining: false, nameTableKind: None)
!3 = !DIFile(filename: "masks.c", directory: ".", checksumkind: CSK_MD5, checksum: "47838d9f7f82e28bc30ff6ebcec29618")
!4 = !{!5, !10, !13, !15}
!5 = !DIDerivedType(tag: DW_TAG_typedef, name: "word", file: !6, line: 14, baseType: !7)
!6 = !DIFile(filename: "./word.h", directory: ".", checksumkind: CSK_MD5, checksum: "af1c66ca33efbfdac2ef2fa6daf3fff7")
!7 = !DIDerivedType(tag: DW_TAG_typedef, name: "uint8_t", file: !8, line: 270, baseType: !9)
!8 = !DIFile(filename: "/usr/lib/llvm-22/lib/clang/22/include/stdint.h", directory: "", checksumkind: CSK_MD5, checksum: "a47a6a6c7fcbc62776237de6abac9549")
!9 = !DIBasicType(name: "unsigned char", size: 8, encoding: DW_ATE_unsigned_char)
!10 = !DIDerivedType(tag: DW_TAG_typedef, name: "signed_word", file: !6, line: 15, baseType: !11)
!11 = !DIDerivedType(tag: DW_TAG_typedef, name: "int8_t", file: !8, line: 268, baseType: !12)
!12 = !DIBasicType(name: "signed char", size: 8, encoding: DW_ATE_signed_char)
!13 = !DIDerivedType(tag: DW_TAG_typedef, name: "uint64_t", file: !8, line: 102, baseType: !14)
!14 = !DIBasicType(name: "unsigned long", size: 64, encoding: DW_ATE_unsigned)
!15 = !DIBasicType(name: "unsigned int", size: 32, encoding: DW_ATE_unsigned)
!16 = !{!0, !17, !32}
!17 = !DIGlobalVariableExpression(var: !18, expr: !DIExpression())
!18 = distinct !DIGlobalVariable(name: "answers", scope: !19, file: !3, line: 83, type: !28, isLocal: true, isDefinition: true)
!19 = distinct !DISubprogram(name: "is_below", scope: !3, file: !3, line: 82, type: !20, scopeLine: 82, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !2, retainedNodes: !27)
!20 = !DISubroutineType(types: !21)
!21 = !{!22, !22, !22}
!22 = !DIDerivedType(tag: DW_TAG_typedef, name: "bits", file: !3, line: 8, baseType: !23)
!23 = distinct !DICompositeType(tag: DW_TAG_structure_type, file: !3, line: 5, size: 16, elements: !24)
!24 = !{!25, !26}
!25 = !DIDerivedType(tag: DW_TAG_member, name: "value", scope: !23, file: !3, line: 6, baseType: !5, size: 8)
!26 = !DIDerivedType(tag: DW_TAG_member, name: "mask", scope: !23, file: !3, line: 7, baseType: !5, size: 8, offset: 8)
!27 = !{}
!28 = !DICompositeType(tag: DW_TAG_array_type, baseType: !29, size: 48, elements: !30)
!29 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !22)
!30 = !{!31}
!31 = !DISubrange(count: 3)
!32 = !DIGlobalVariableExpression(var: !33, expr: !DIExpression())
!33 = distinct !DIGlobalVariable(name: "nothing", scope: !34, file: !3, line: 159, type: !35, isLocal: true, isDefinition: true)
!34 = distinct !DISubprogram(name: "sum_out_of_bounds", scope: !3, file: !3, line: 158, type: !20, scopeLine: 158, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !2, retainedNodes: !27)
!35 = !DICompositeType(tag: DW_TAG_array_type, baseType: !36, size: 16, elements: !37)
!36 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !5)
!37 = !{!38}
!38 = !DISubrange(count: 2)
!39 = !{i32 7, !"Dwarf Version", i32 5}
!40 = !{i32 2, !"Debug Info Version", i32 3}
!41 = !{i32 1, !"wchar_size", i32 4}
!42 = !{i32 8, !"PIC Level", i32 2}
!43 = !{i32 7, !"PIE Level", i32 2}
!44 = !{i32 7, !"frame-pointer", i32 4}
!45 = distinct !DISubprogram(name: "sum", scope: !3, file: !3, line: 20, type: !20, scopeLine: 20, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !2, retainedNodes: !27)
!46 = !DILocalVariable(name: "a", arg: 1, scope: !45, file: !3, line: 20, type: !22)
!47 = !DILocation(line: 20, scope: !45)
!48 = !DILocalVariable(name: "b", arg: 2, scope: !45, file: !3, line: 20, type: !22)
!49 = !DILocalVariable(name: "least", scope: !45, file: !3, line: 21, type: !36)
!50 = !DILocation(line: 21, scope: !45)
!51 = !DILocalVariable(name: "most", scope: !45, file: !3, line: 22, type: !36)
!52 = !DILocation(line: 22, scope: !45)
!53 = !DILocation(line: 23, scope: !45)
!54 = distinct !DISubprogram(name: "greatest", scope: !3, file: !3, line: 14, type: !55, scopeLine: 14, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition, unit: !2, retainedNodes: !27)
!55 = !DISubroutineType(types: !56)
!56 = !{!5, !22}
!57 = !DILocalVariable(name: "a", arg: 1, scope: !54, file: !3, line: 14, type: !22)
!58 = !DILocation(line: 14, scope: !54)
!59 = distinct !DISubprogram(name: "make", scope: !3, file: !3, line: 12, type: !60, scopeLine: 12, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition, unit: !2, retainedNodes: !27)
!60 = !DISubroutineType(types: !61)
!61 = !{!22, !5, !5}
!62 = !DILocalVariable(name: "value", arg: 1, scope: !59, file: !3, line: 12, type: !5)
!63 = !DILocation(line: 12, scope: !59)
!64 = !DILocalVariable(name: "mask", arg: 2, scope: !59, file: !3, line: 12, type: !5)
!65 = distinct !DISubprogram(name: "difference", scope: !3, file: !3, line: 26, type: !20, scopeLine: 26, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !2, retainedNodes: !27)
!66 = !DILocalVariable(name: "a", arg: 1, scope: !65, file: !3, line: 26, type: !22)
!67 = !DILocation(line: 26, scope: !65)
!68 = !DILocalVariable(name: "b", arg: 2, scope: !65, file: !3, line: 26, type: !22)
!69 = !DILocalVariable(name: "least", scope: !65, file: !3, line: 27, type: !36)
!70 = !DILocation(line: 27, scope: !65)
!71 = !DILocalVariable(name: "most", scope: !65, file: !3, line: 28, type: !36)
!72 = !DILocation(line: 28, scope: !65)
!73 = !DILocation(line: 29, scope: !65)
!74 = distinct !DISubprogram(name: "both", scope: !3, file: !3, line: 32, type: !20, scopeLine: 32, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !2, retainedNodes: !27)
!75 = !DILocalVariable(name: "a", arg: 1, scope: !74, file: !3, line: 32, type: !22)
!76 = !DILocation(line: 32, scope: !74)
!77 = !DILocalVariable(name: "b", arg: 2, scope: !74, file: !3, line: 32, type: !22)
!78 = !DILocalVariable(name: "ones", scope: !74, file: !3, line: 33, type: !36)
!79 = !DILocation(line: 33, scope: !74)
!80 = !DILocation(line: 34, scope: !74)
!81 = distinct !DISubprogram(name: "either", scope: !3, file: !3, line: 37, type: !82, scopeLine: 37, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !2, retainedNodes: !27)
!82 = !DISubroutineType(types: !83)
!83 = !{!22, !84, !84}
!84 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !29, size: 64)
!85 = !DILocalVariable(name: "a", arg: 1, scope: !81, file: !3, line: 37, type: !84)
!86 = !DILocation(line: 37, scope: !81)
!87 = !DILocalVariable(name: "b", arg: 2, scope: !81, file: !3, line: 37, type: !84)
!88 = !DILocalVariable(name: "ones", scope: !81, file: !3, line: 38, type: !36)
!89 = !DILocation(line: 38, scope: !81)
!90 = !DILocation(line: 39, scope: !81)
!91 = distinct !DISubprogram(name: "merge", scope: !3, file: !3, line: 42, type: !20, scopeLine: 42, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !2, retainedNodes: !27)
!92 = !DILocalVariable(name: "a", arg: 1, scope: !91, file: !3, line: 42, type: !22)
!93 = !DILocation(line: 42, scope: !91)
!94 = !DILocalVariable(name: "b", arg: 2, scope: !91, file: !3, line: 42, type: !22)
!95 = distinct !DISubprogram(name: "join", scope: !3, file: !3, line: 16, type: !20, scopeLine: 16, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition, unit: !2, retainedNodes: !27)
!96 = !DILocalVariable(name: "a", arg: 1, scope: !95, file: !3, line: 16, type: !22)
!97 = !DILocation(line: 16, scope: !95)
!98 = !DILocalVariable(name: "b", arg: 2, scope: !95, file: !3, line: 16, type: !22)
!99 = distinct !DISubprogram(name: "shift_left", scope: !3, file: !3, line: 44, type: !100, scopeLine: 44, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !2, retainedNodes: !27)
!100 = !DISubroutineType(types: !101)
!101 = !{!22, !22, !7}
!102 = !DILocalVariable(name: "a", arg: 1, scope: !99, file: !3, line: 44, type: !22)
!103 = !DILocation(line: 44, scope: !99)
!104 = !DILocalVariable(name: "amount", arg: 2, scope: !99, file: !3, line: 44, type: !7)
!105 = distinct !DISubprogram(name: "shift_right", scope: !3, file: !3, line: 46, type: !106, scopeLine: 46, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !2, retainedNodes: !27)
!106 = !DISubroutineType(types: !107)
!107 = !{!22, !22, !15, !108}
!108 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!109 = !DILocalVariable(name: "a", arg: 1, scope: !105, file: !3, line: 46, type: !22)
!110 = !DILocation(line: 46, scope: !105)
!111 = !DILocalVariable(name: "amount", arg: 2, scope: !105, file: !3, line: 46, type: !15)
!112 = !DILocalVariable(name: "is_signed", arg: 3, scope: !105, file: !3, line: 46, type: !108)
!113 = !DILocation(line: 47, scope: !114)
!114 = distinct !DILexicalBlock(scope: !105, file: !3, line: 47)
!115 = !DILocation(line: 48, scope: !116)
!116 = distinct !DILexicalBlock(scope: !114, file: !3, line: 47)
!117 = !DILocation(line: 50, scope: !105)
!118 = !DILocation(line: 51, scope: !105)
!119 = distinct !DISubprogram(name: "rotate", scope: !3, file: !3, line: 53, type: !120, scopeLine: 53, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !2, retainedNodes: !27)
!120 = !DISubroutineType(types: !121)
!121 = !{!22, !22, !15}
!122 = !DILocalVariable(name: "a", arg: 1, scope: !119, file: !3, line: 53, type: !22)
!123 = !DILocation(line: 53, scope: !119)
!124 = !DILocalVariable(name: "amount", arg: 2, scope: !119, file: !3, line: 53, type: !15)
!125 = !DILocalVariable(name: "left", scope: !119, file: !3, line: 54, type: !126)
!126 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !15)
!127 = !DILocation(line: 54, scope: !119)
!128 = !DILocalVariable(name: "back", scope: !119, file: !3, line: 55, type: !126)
!129 = !DILocation(line: 55, scope: !119)
!130 = !DILocation(line: 56, scope: !119)
!131 = distinct !DISubprogram(name: "barrel", scope: !3, file: !3, line: 60, type: !20, scopeLine: 60, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !2, retainedNodes: !27)
!132 = !DILocalVariable(name: "a", arg: 1, scope: !131, file: !3, line: 60, type: !22)
!133 = !DILocation(line: 60, scope: !131)
!134 = !DILocalVariable(name: "amount", arg: 2, scope: !131, file: !3, line: 60, type: !22)
!135 = !DILocalVariable(name: "step", scope: !136, file: !3, line: 61, type: !7)
!136 = distinct !DILexicalBlock(scope: !131, file: !3, line: 61)
!137 = !DILocation(line: 61, scope: !136)
!138 = !DILocation(line: 61, scope: !139)
!139 = distinct !DILexicalBlock(scope: !136, file: !3, line: 61)
!140 = !DILocation(line: 62, scope: !141)
!141 = distinct !DILexicalBlock(scope: !139, file: !3, line: 61)
!142 = !DILocation(line: 64, scope: !143)
!143 = distinct !DILexicalBlock(scope: !141, file: !3, line: 62)
!144 = !DILocation(line: 66, scope: !143)
!145 = !DILocation(line: 67, scope: !143)
!146 = !DILocation(line: 69, scope: !143)
!147 = !DILocation(line: 70, scope: !143)
!148 = !DILocation(line: 71, scope: !141)
!149 = distinct !{!149, !137, !150, !151}
!150 = !DILocation(line: 71, scope: !136)
!151 = !{!"llvm.loop.mustprogress"}
!152 = !DILocation(line: 72, scope: !131)
!153 = distinct !DISubprogram(name: "choice", scope: !3, file: !3, line: 75, type: !154, scopeLine: 75, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !2, retainedNodes: !27)
!154 = !DISubroutineType(types: !155)
!155 = !{!22, !22, !22, !22}
!156 = !DILocalVariable(name: "condition", arg: 1, scope: !153, file: !3, line: 75, type: !22)
!157 = !DILocation(line: 75, scope: !153)
!158 = !DILocalVariable(name: "then", arg: 2, scope: !153, file: !3, line: 75, type: !22)
!159 = !DILocalVariable(name: "otherwise", arg: 3, scope: !153, file: !3, line: 75, type: !22)
!160 = !DILocation(line: 76, scope: !161)
!161 = distinct !DILexicalBlock(scope: !153, file: !3, line: 76)
!162 = !DILocation(line: 77, scope: !163)
!163 = distinct !DILexicalBlock(scope: !161, file: !3, line: 76)
!164 = !DILocation(line: 79, scope: !153)
!165 = !DILocation(line: 80, scope: !153)
!166 = !DILocalVariable(name: "a", arg: 1, scope: !19, file: !3, line: 82, type: !22)
!167 = !DILocation(line: 82, scope: !19)
!168 = !DILocalVariable(name: "b", arg: 2, scope: !19, file: !3, line: 82, type: !22)
!169 = !DILocalVariable(name: "is_never", scope: !19, file: !3, line: 84, type: !170)
!170 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !108)
!171 = !DILocation(line: 84, scope: !19)
!172 = !DILocation(line: 85, scope: !19)
!173 = distinct !DISubprogram(name: "low_bytes", scope: !3, file: !3, line: 88, type: !100, scopeLine: 88, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !2, retainedNodes: !27)
!174 = !DILocalVariable(name: "a", arg: 1, scope: !173, file: !3, line: 88, type: !22)
!175 = !DILocation(line: 88, scope: !173)
!176 = !DILocalVariable(name: "count", arg: 2, scope: !173, file: !3, line: 88, type: !7)
!177 = !DILocalVariable(name: "kept", scope: !173, file: !3, line: 89, type: !36)
!178 = !DILocation(line: 89, scope: !173)
!179 = !DILocation(line: 90, scope: !173)
!180 = distinct !DISubprogram(name: "population", scope: !3, file: !3, line: 102, type: !181, scopeLine: 102, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !2, retainedNodes: !27)
!181 = !DISubroutineType(types: !182)
!182 = !{!22, !22}
!183 = !DILocalVariable(name: "a", arg: 1, scope: !180, file: !3, line: 102, type: !22)
!184 = !DILocation(line: 102, scope: !180)
!185 = distinct !DISubprogram(name: "low_mask", scope: !6, file: !6, line: 24, type: !186, scopeLine: 24, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition, unit: !2, retainedNodes: !27)
!186 = !DISubroutineType(types: !187)
!187 = !{!5, !15}
!188 = !DILocalVariable(name: "count", arg: 1, scope: !185, file: !6, line: 24, type: !15)
!189 = !DILocation(line: 24, scope: !185)
!190 = distinct !DISubprogram(name: "length", scope: !6, file: !6, line: 22, type: !191, scopeLine: 22, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition, unit: !2, retainedNodes: !27)
!191 = !DISubroutineType(types: !192)
!192 = !{!15, !5}
!193 = !DILocalVariable(name: "x", arg: 1, scope: !190, file: !6, line: 22, type: !5)
!194 = !DILocation(line: 22, scope: !190)
!195 = distinct !DISubprogram(name: "ones_in", scope: !3, file: !3, line: 93, type: !196, scopeLine: 93, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition, unit: !2, retainedNodes: !27)
!196 = !DISubroutineType(types: !197)
!197 = !{!5, !5}
!198 = !DILocalVariable(name: "x", arg: 1, scope: !195, file: !3, line: 93, type: !5)
!199 = !DILocation(line: 93, scope: !195)
!200 = !DILocalVariable(name: "count", scope: !195, file: !3, line: 94, type: !5)
!201 = !DILocation(line: 94, scope: !195)
!202 = !DILocation(line: 95, scope: !195)
!203 = !DILocation(line: 95, scope: !204)
!204 = distinct !DILexicalBlock(scope: !205, file: !3, line: 95)
!205 = distinct !DILexicalBlock(scope: !195, file: !3, line: 95)
!206 = !DILocation(line: 95, scope: !205)
!207 = !DILocation(line: 96, scope: !208)
!208 = distinct !DILexicalBlock(scope: !204, file: !3, line: 95)
!209 = !DILocation(line: 97, scope: !208)
!210 = distinct !{!210, !206, !211, !151}
!211 = !DILocation(line: 97, scope: !205)
!212 = !DILocation(line: 98, scope: !195)
!213 = distinct !DISubprogram(name: "remainder_rule", scope: !3, file: !3, line: 104, type: !20, scopeLine: 104, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !2, retainedNodes: !27)
!214 = !DILocalVariable(name: "a", arg: 1, scope: !213, file: !3, line: 104, type: !22)
!215 = !DILocation(line: 104, scope: !213)
!216 = !DILocalVariable(name: "b", arg: 2, scope: !213, file: !3, line: 104, type: !22)
!217 = !DILocation(line: 105, scope: !218)
!218 = distinct !DILexicalBlock(scope: !213, file: !3, line: 105)
!219 = !DILocation(line: 106, scope: !220)
!220 = distinct !DILexicalBlock(scope: !218, file: !3, line: 105)
!221 = !DILocalVariable(name: "kept", scope: !213, file: !3, line: 108, type: !36)
!222 = !DILocation(line: 108, scope: !213)
!223 = !DILocalVariable(name: "reach", scope: !213, file: !3, line: 109, type: !36)
!224 = !DILocation(line: 109, scope: !213)
!225 = !DILocation(line: 110, scope: !213)
!226 = !DILocation(line: 111, scope: !213)
!227 = distinct !DISubprogram(name: "trailing_zeros", scope: !6, file: !6, line: 19, type: !191, scopeLine: 19, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition, unit: !2, retainedNodes: !27)
!228 = !DILocalVariable(name: "x", arg: 1, scope: !227, file: !6, line: 19, type: !5)
!229 = !DILocation(line: 19, scope: !227)
!230 = distinct !DISubprogram(name: "quotient", scope: !3, file: !3, line: 113, type: !20, scopeLine: 113, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !2, retainedNodes: !27)
!231 = !DILocalVariable(name: "a", arg: 1, scope: !230, file: !3, line: 113, type: !22)
!232 = !DILocation(line: 113, scope: !230)
!233 = !DILocalVariable(name: "b", arg: 2, scope: !230, file: !3, line: 113, type: !22)
!234 = !DILocation(line: 114, scope: !235)
!235 = distinct !DILexicalBlock(scope: !230, file: !3, line: 114)
!236 = !DILocation(line: 115, scope: !237)
!237 = distinct !DILexicalBlock(scope: !235, file: !3, line: 114)
!238 = !DILocalVariable(name: "least", scope: !230, file: !3, line: 117, type: !36)
!239 = !DILocation(line: 117, scope: !230)
!240 = !DILocation(line: 118, scope: !230)
!241 = !DILocation(line: 119, scope: !230)
!242 = distinct !DISubprogram(name: "product_by_rows", scope: !3, file: !3, line: 122, type: !20, scopeLine: 122, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !2, retainedNodes: !27)
!243 = !DILocalVariable(name: "a", arg: 1, scope: !242, file: !3, line: 122, type: !22)
!244 = !DILocation(line: 122, scope: !242)
!245 = !DILocalVariable(name: "b", arg: 2, scope: !242, file: !3, line: 122, type: !22)
!246 = !DILocalVariable(name: "total", scope: !242, file: !3, line: 123, type: !22)
!247 = !DILocation(line: 123, scope: !242)
!248 = !DILocation(line: 124, scope: !242)
!249 = !DILocation(line: 124, scope: !250)
!250 = distinct !DILexicalBlock(scope: !251, file: !3, line: 124)
!251 = distinct !DILexicalBlock(scope: !242, file: !3, line: 124)
!252 = !DILocation(line: 124, scope: !251)
!253 = !DILocation(line: 125, scope: !254)
!254 = distinct !DILexicalBlock(scope: !255, file: !3, line: 125)
!255 = distinct !DILexicalBlock(scope: !250, file: !3, line: 124)
!256 = !DILocation(line: 126, scope: !257)
!257 = distinct !DILexicalBlock(scope: !254, file: !3, line: 125)
!258 = !DILocation(line: 127, scope: !257)
!259 = !DILocation(line: 128, scope: !255)
!260 = distinct !{!260, !252, !261, !151}
!261 = !DILocation(line: 128, scope: !251)
!262 = !DILocation(line: 129, scope: !242)
!263 = distinct !DISubprogram(name: "product_by_excess", scope: !3, file: !3, line: 133, type: !20, scopeLine: 133, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !2, retainedNodes: !27)
!264 = !DILocalVariable(name: "a", arg: 1, scope: !263, file: !3, line: 133, type: !22)
!265 = !DILocation(line: 133, scope: !263)
!266 = !DILocalVariable(name: "b", arg: 2, scope: !263, file: !3, line: 133, type: !22)
!267 = !DILocalVariable(name: "excess", scope: !263, file: !3, line: 134, type: !22)
!268 = !DILocation(line: 134, scope: !263)
!269 = !DILocalVariable(name: "place", scope: !270, file: !3, line: 135, type: !15)
!270 = distinct !DILexicalBlock(scope: !263, file: !3, line: 135)
!271 = !DILocation(line: 135, scope: !270)
!272 = !DILocation(line: 135, scope: !273)
!273 = distinct !DILexicalBlock(scope: !270, file: !3, line: 135)
!274 = !DILocalVariable(name: "row", scope: !275, file: !3, line: 136, type: !36)
!275 = distinct !DILexicalBlock(scope: !273, file: !3, line: 135)
!276 = !DILocation(line: 136, scope: !275)
!277 = !DILocation(line: 137, scope: !275)
!278 = !DILocation(line: 138, scope: !275)
!279 = distinct !{!279, !271, !280, !151}
!280 = !DILocation(line: 138, scope: !270)
!281 = !DILocation(line: 139, scope: !263)
!282 = distinct !DISubprogram(name: "times", scope: !6, file: !6, line: 27, type: !283, scopeLine: 27, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition, unit: !2, retainedNodes: !27)
!283 = !DISubroutineType(types: !284)
!284 = !{!5, !5, !5}
!285 = !DILocalVariable(name: "x", arg: 1, scope: !282, file: !6, line: 27, type: !5)
!286 = !DILocation(line: 27, scope: !282)
!287 = !DILocalVariable(name: "y", arg: 2, scope: !282, file: !6, line: 27, type: !5)
!288 = distinct !DISubprogram(name: "sum_without_carries", scope: !3, file: !3, line: 144, type: !20, scopeLine: 144, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !2, retainedNodes: !27)
!289 = !DILocalVariable(name: "a", arg: 1, scope: !288, file: !3, line: 144, type: !22)
!290 = !DILocation(line: 144, scope: !288)
!291 = !DILocalVariable(name: "b", arg: 2, scope: !288, file: !3, line: 144, type: !22)
!292 = distinct !DISubprogram(name: "rotate_within_the_width", scope: !3, file: !3, line: 146, type: !120, scopeLine: 146, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !2, retainedNodes: !27)
!293 = !DILocalVariable(name: "a", arg: 1, scope: !292, file: !3, line: 146, type: !22)
!294 = !DILocation(line: 146, scope: !292)
!295 = !DILocalVariable(name: "amount", arg: 2, scope: !292, file: !3, line: 146, type: !15)
!296 = distinct !DISubprogram(name: "sum_with_a_needle", scope: !3, file: !3, line: 148, type: !20, scopeLine: 148, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !2, retainedNodes: !27)
!297 = !DILocalVariable(name: "a", arg: 1, scope: !296, file: !3, line: 148, type: !22)
!298 = !DILocation(line: 148, scope: !296)
!299 = !DILocalVariable(name: "b", arg: 2, scope: !296, file: !3, line: 148, type: !22)
!300 = distinct !DISubprogram(name: "sum_ill_formed", scope: !3, file: !3, line: 150, type: !20, scopeLine: 150, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !2, retainedNodes: !27)
!301 = !DILocalVariable(name: "a", arg: 1, scope: !300, file: !3, line: 150, type: !22)
!302 = !DILocation(line: 150, scope: !300)
!303 = !DILocalVariable(name: "b", arg: 2, scope: !300, file: !3, line: 150, type: !22)
!304 = distinct !DISubprogram(name: "sum_uninitialised", scope: !3, file: !3, line: 152, type: !20, scopeLine: 152, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !2, retainedNodes: !27)
!305 = !DILocalVariable(name: "a", arg: 1, scope: !304, file: !3, line: 152, type: !22)
!306 = !DILocation(line: 152, scope: !304)
!307 = !DILocalVariable(name: "b", arg: 2, scope: !304, file: !3, line: 152, type: !22)
!308 = !DILocalVariable(name: "results", scope: !304, file: !3, line: 153, type: !309)
!309 = !DICompositeType(tag: DW_TAG_array_type, baseType: !22, size: 32, elements: !37)
!310 = !DILocation(line: 153, scope: !304)
!311 = !DILocation(line: 154, scope: !304)
!312 = !DILocation(line: 155, scope: !304)
!313 = !DILocalVariable(name: "a", arg: 1, scope: !34, file: !3, line: 158, type: !22)
!314 = !DILocation(line: 158, scope: !34)
!315 = !DILocalVariable(name: "b", arg: 2, scope: !34, file: !3, line: 158, type: !22)
!316 = !DILocation(line: 160, scope: !34)
!317 = distinct !DISubprogram(name: "sum_that_traps", scope: !3, file: !3, line: 163, type: !20, scopeLine: 163, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !2, retainedNodes: !27)
!318 = !DILocalVariable(name: "a", arg: 1, scope: !317, file: !3, line: 163, type: !22)
!319 = !DILocation(line: 163, scope: !317)
!320 = !DILocalVariable(name: "b", arg: 2, scope: !317, file: !3, line: 163, type: !22)
!321 = !DILocation(line: 164, scope: !322)
!322 = distinct !DILexicalBlock(scope: !317, file: !3, line: 164)
!323 = !DILocation(line: 165, scope: !324)
!324 = distinct !DILexicalBlock(scope: !322, file: !3, line: 164)
!325 = !DILocation(line: 166, scope: !324)
!326 = !DILocation(line: 167, scope: !317)
!327 = distinct !DISubprogram(name: "quotient_shifted_too_far", scope: !3, file: !3, line: 170, type: !20, scopeLine: 170, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !2, retainedNodes: !27)
!328 = !DILocalVariable(name: "a", arg: 1, scope: !327, file: !3, line: 170, type: !22)
!329 = !DILocation(line: 170, scope: !327)
!330 = !DILocalVariable(name: "b", arg: 2, scope: !327, file: !3, line: 170, type: !22)
!331 = !DILocation(line: 172, scope: !327)
!332 = distinct !DISubprogram(name: "remainder_by_zero", scope: !3, file: !3, line: 175, type: !20, scopeLine: 175, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !2, retainedNodes: !27)
!333 = !DILocalVariable(name: "a", arg: 1, scope: !332, file: !3, line: 175, type: !22)
!334 = !DILocation(line: 175, scope: !332)
!335 = !DILocalVariable(name: "b", arg: 2, scope: !332, file: !3, line: 175, type: !22)
!336 = distinct !DISubprogram(name: "product_without_the_top_row", scope: !3, file: !3, line: 177, type: !20, scopeLine: 177, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !2, retainedNodes: !27)
!337 = !DILocalVariable(name: "a", arg: 1, scope: !336, file: !3, line: 177, type: !22)
!338 = !DILocation(line: 177, scope: !336)
!339 = !DILocalVariable(name: "b", arg: 2, scope: !336, file: !3, line: 177, type: !22)
!340 = !DILocation(line: 178, scope: !336)
