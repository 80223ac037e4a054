; ModuleID = 'masks.c'
source_filename = "masks.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i8:8:32-i16:16:32-i64:64-i128:128-n32:64-S128-Fn32"
target triple = "aarch64-unknown-linux-gnu"

%struct.bits = type { i8, i8 }

@anything = dso_local constant %struct.bits { i8 0, i8 -1 }, align 1
@is_below.answers = internal constant [3 x %struct.bits] [%struct.bits { i8 0, i8 1 }, %struct.bits { i8 1, i8 0 }, %struct.bits zeroinitializer], align 1
@sum_out_of_bounds.nothing = internal constant [2 x i8] c"\00\01", align 1

; Function Attrs: noinline nounwind optnone
define dso_local i16 @sum(i64 %0, i64 %1) #0 {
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
  %12 = getelementptr inbounds nuw %struct.bits, ptr %4, i32 0, i32 0
  %13 = load i8, ptr %12, align 1
  %14 = zext i8 %13 to i32
  %15 = getelementptr inbounds nuw %struct.bits, ptr %5, i32 0, i32 0
  %16 = load i8, ptr %15, align 1
  %17 = zext i8 %16 to i32
  %18 = add nsw i32 %14, %17
  %19 = trunc i32 %18 to i8
  store i8 %19, ptr %6, align 1
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %8, ptr align 1 %4, i64 2, i1 false)
  %20 = load i64, ptr %8, align 8
  %21 = call i8 @greatest(i64 %20) #5
  %22 = zext i8 %21 to i32
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %9, ptr align 1 %5, i64 2, i1 false)
  %23 = load i64, ptr %9, align 8
  %24 = call i8 @greatest(i64 %23) #5
  %25 = zext i8 %24 to i32
  %26 = add nsw i32 %22, %25
  %27 = trunc i32 %26 to i8
  store i8 %27, ptr %7, align 1
  %28 = load i8, ptr %6, align 1
  %29 = getelementptr inbounds nuw %struct.bits, ptr %4, i32 0, i32 1
  %30 = load i8, ptr %29, align 1
  %31 = zext i8 %30 to i32
  %32 = getelementptr inbounds nuw %struct.bits, ptr %5, i32 0, i32 1
  %33 = load i8, ptr %32, align 1
  %34 = zext i8 %33 to i32
  %35 = or i32 %31, %34
  %36 = load i8, ptr %6, align 1
  %37 = zext i8 %36 to i32
  %38 = load i8, ptr %7, align 1
  %39 = zext i8 %38 to i32
  %40 = xor i32 %37, %39
  %41 = or i32 %35, %40
  %42 = trunc i32 %41 to i8
  %43 = call i16 @make(i8 noundef %28, i8 noundef %42) #5
  store i16 %43, ptr %3, align 1
  %44 = load i16, ptr %3, align 1
  ret i16 %44
}

; Function Attrs: noinline nounwind optnone
define internal i8 @greatest(i64 %0) #0 {
  %2 = alloca %struct.bits, align 1
  %3 = trunc i64 %0 to i16
  store i16 %3, ptr %2, align 1
  %4 = getelementptr inbounds nuw %struct.bits, ptr %2, i32 0, i32 0
  %5 = load i8, ptr %4, align 1
  %6 = zext i8 %5 to i32
  %7 = getelementptr inbounds nuw %struct.bits, ptr %2, i32 0, i32 1
  %8 = load i8, ptr %7, align 1
  %9 = zext i8 %8 to i32
  %10 = or i32 %6, %9
  %11 = trunc i32 %10 to i8
  ret i8 %11
}

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p0.p0.i64(ptr noalias writeonly captures(none), ptr noalias readonly captures(none), i64, i1 immarg) #1

; Function Attrs: noinline nounwind optnone
define internal i16 @make(i8 noundef %0, i8 noundef %1) #0 {
  %3 = alloca %struct.bits, align 1
  %4 = alloca i8, align 1
  %5 = alloca i8, align 1
  store i8 %0, ptr %4, align 1
  store i8 %1, ptr %5, align 1
  %6 = getelementptr inbounds nuw %struct.bits, ptr %3, i32 0, i32 0
  %7 = load i8, ptr %4, align 1
  %8 = zext i8 %7 to i32
  %9 = load i8, ptr %5, align 1
  %10 = zext i8 %9 to i32
  %11 = xor i32 %10, -1
  %12 = and i32 %8, %11
  %13 = trunc i32 %12 to i8
  store i8 %13, ptr %6, align 1
  %14 = getelementptr inbounds nuw %struct.bits, ptr %3, i32 0, i32 1
  %15 = load i8, ptr %5, align 1
  store i8 %15, ptr %14, align 1
  %16 = load i16, ptr %3, align 1
  ret i16 %16
}

; Function Attrs: noinline nounwind optnone
define dso_local i16 @difference(i64 %0, i64 %1) #0 {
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
  %12 = getelementptr inbounds nuw %struct.bits, ptr %4, i32 0, i32 0
  %13 = load i8, ptr %12, align 1
  %14 = zext i8 %13 to i32
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %7, ptr align 1 %5, i64 2, i1 false)
  %15 = load i64, ptr %7, align 8
  %16 = call i8 @greatest(i64 %15) #5
  %17 = zext i8 %16 to i32
  %18 = sub nsw i32 %14, %17
  %19 = trunc i32 %18 to i8
  store i8 %19, ptr %6, align 1
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %9, ptr align 1 %4, i64 2, i1 false)
  %20 = load i64, ptr %9, align 8
  %21 = call i8 @greatest(i64 %20) #5
  %22 = zext i8 %21 to i32
  %23 = getelementptr inbounds nuw %struct.bits, ptr %5, i32 0, i32 0
  %24 = load i8, ptr %23, align 1
  %25 = zext i8 %24 to i32
  %26 = sub nsw i32 %22, %25
  %27 = trunc i32 %26 to i8
  store i8 %27, ptr %8, align 1
  %28 = load i8, ptr %6, align 1
  %29 = getelementptr inbounds nuw %struct.bits, ptr %4, i32 0, i32 1
  %30 = load i8, ptr %29, align 1
  %31 = zext i8 %30 to i32
  %32 = getelementptr inbounds nuw %struct.bits, ptr %5, i32 0, i32 1
  %33 = load i8, ptr %32, align 1
  %34 = zext i8 %33 to i32
  %35 = or i32 %31, %34
  %36 = load i8, ptr %6, align 1
  %37 = zext i8 %36 to i32
  %38 = load i8, ptr %8, align 1
  %39 = zext i8 %38 to i32
  %40 = xor i32 %37, %39
  %41 = or i32 %35, %40
  %42 = trunc i32 %41 to i8
  %43 = call i16 @make(i8 noundef %28, i8 noundef %42) #5
  store i16 %43, ptr %3, align 1
  %44 = load i16, ptr %3, align 1
  ret i16 %44
}

; Function Attrs: noinline nounwind optnone
define dso_local i16 @both(i64 %0, i64 %1) #0 {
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
  %11 = getelementptr inbounds nuw %struct.bits, ptr %4, i32 0, i32 0
  %12 = load i8, ptr %11, align 1
  %13 = zext i8 %12 to i32
  %14 = getelementptr inbounds nuw %struct.bits, ptr %5, i32 0, i32 0
  %15 = load i8, ptr %14, align 1
  %16 = zext i8 %15 to i32
  %17 = and i32 %13, %16
  %18 = trunc i32 %17 to i8
  store i8 %18, ptr %6, align 1
  %19 = getelementptr inbounds nuw %struct.bits, ptr %3, i32 0, i32 0
  %20 = load i8, ptr %6, align 1
  store i8 %20, ptr %19, align 1
  %21 = getelementptr inbounds nuw %struct.bits, ptr %3, i32 0, i32 1
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %7, ptr align 1 %4, i64 2, i1 false)
  %22 = load i64, ptr %7, align 8
  %23 = call i8 @greatest(i64 %22) #5
  %24 = zext i8 %23 to i32
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %8, ptr align 1 %5, i64 2, i1 false)
  %25 = load i64, ptr %8, align 8
  %26 = call i8 @greatest(i64 %25) #5
  %27 = zext i8 %26 to i32
  %28 = and i32 %24, %27
  %29 = load i8, ptr %6, align 1
  %30 = zext i8 %29 to i32
  %31 = xor i32 %28, %30
  %32 = trunc i32 %31 to i8
  store i8 %32, ptr %21, align 1
  %33 = load i16, ptr %3, align 1
  ret i16 %33
}

; Function Attrs: noinline nounwind optnone
define dso_local i16 @either(ptr noundef %0, ptr noundef %1) #0 {
  %3 = alloca %struct.bits, align 1
  %4 = alloca ptr, align 8
  %5 = alloca ptr, align 8
  %6 = alloca i8, align 1
  store ptr %0, ptr %4, align 8
  store ptr %1, ptr %5, align 8
  %7 = load ptr, ptr %4, align 8
  %8 = getelementptr inbounds nuw %struct.bits, ptr %7, i32 0, i32 0
  %9 = load i8, ptr %8, align 1
  %10 = zext i8 %9 to i32
  %11 = load ptr, ptr %5, align 8
  %12 = getelementptr inbounds nuw %struct.bits, ptr %11, i32 0, i32 0
  %13 = load i8, ptr %12, align 1
  %14 = zext i8 %13 to i32
  %15 = or i32 %10, %14
  %16 = trunc i32 %15 to i8
  store i8 %16, ptr %6, align 1
  %17 = getelementptr inbounds nuw %struct.bits, ptr %3, i32 0, i32 0
  %18 = load i8, ptr %6, align 1
  store i8 %18, ptr %17, align 1
  %19 = getelementptr inbounds nuw %struct.bits, ptr %3, i32 0, i32 1
  %20 = load ptr, ptr %4, align 8
  %21 = getelementptr inbounds nuw %struct.bits, ptr %20, i32 0, i32 1
  %22 = load i8, ptr %21, align 1
  %23 = zext i8 %22 to i32
  %24 = load ptr, ptr %5, align 8
  %25 = getelementptr inbounds nuw %struct.bits, ptr %24, i32 0, i32 1
  %26 = load i8, ptr %25, align 1
  %27 = zext i8 %26 to i32
  %28 = or i32 %23, %27
  %29 = load i8, ptr %6, align 1
  %30 = zext i8 %29 to i32
  %31 = xor i32 %30, -1
  %32 = and i32 %28, %31
  %33 = trunc i32 %32 to i8
  store i8 %33, ptr %19, align 1
  %34 = load i16, ptr %3, align 1
  ret i16 %34
}

; Function Attrs: noinline nounwind optnone
define dso_local i16 @merge(i64 %0, i64 %1) #0 {
  %3 = alloca %struct.bits, align 1
  %4 = alloca %struct.bits, align 1
  %5 = alloca %struct.bits, align 1
  %6 = alloca i64, align 8
  %7 = alloca i64, align 8
  %8 = trunc i64 %0 to i16
  store i16 %8, ptr %4, align 1
  %9 = trunc i64 %1 to i16
  store i16 %9, ptr %5, align 1
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %6, ptr align 1 %4, i64 2, i1 false)
  %10 = load i64, ptr %6, align 8
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %7, ptr align 1 %5, i64 2, i1 false)
  %11 = load i64, ptr %7, align 8
  %12 = call i16 @join(i64 %10, i64 %11) #5
  store i16 %12, ptr %3, align 1
  %13 = load i16, ptr %3, align 1
  ret i16 %13
}

; Function Attrs: noinline nounwind optnone
define internal i16 @join(i64 %0, i64 %1) #0 {
  %3 = alloca %struct.bits, align 1
  %4 = alloca %struct.bits, align 1
  %5 = alloca %struct.bits, align 1
  %6 = trunc i64 %0 to i16
  store i16 %6, ptr %4, align 1
  %7 = trunc i64 %1 to i16
  store i16 %7, ptr %5, align 1
  %8 = getelementptr inbounds nuw %struct.bits, ptr %4, i32 0, i32 0
  %9 = load i8, ptr %8, align 1
  %10 = getelementptr inbounds nuw %struct.bits, ptr %4, i32 0, i32 1
  %11 = load i8, ptr %10, align 1
  %12 = zext i8 %11 to i32
  %13 = getelementptr inbounds nuw %struct.bits, ptr %5, i32 0, i32 1
  %14 = load i8, ptr %13, align 1
  %15 = zext i8 %14 to i32
  %16 = or i32 %12, %15
  %17 = getelementptr inbounds nuw %struct.bits, ptr %4, i32 0, i32 0
  %18 = load i8, ptr %17, align 1
  %19 = zext i8 %18 to i32
  %20 = getelementptr inbounds nuw %struct.bits, ptr %5, i32 0, i32 0
  %21 = load i8, ptr %20, align 1
  %22 = zext i8 %21 to i32
  %23 = xor i32 %19, %22
  %24 = or i32 %16, %23
  %25 = trunc i32 %24 to i8
  %26 = call i16 @make(i8 noundef %9, i8 noundef %25) #5
  store i16 %26, ptr %3, align 1
  %27 = load i16, ptr %3, align 1
  ret i16 %27
}

; Function Attrs: noinline nounwind optnone
define dso_local i16 @shift_left(i64 %0, i8 noundef %1) #0 {
  %3 = alloca %struct.bits, align 1
  %4 = alloca %struct.bits, align 1
  %5 = alloca i8, align 1
  %6 = trunc i64 %0 to i16
  store i16 %6, ptr %4, align 1
  store i8 %1, ptr %5, align 1
  %7 = getelementptr inbounds nuw %struct.bits, ptr %3, i32 0, i32 0
  %8 = getelementptr inbounds nuw %struct.bits, ptr %4, i32 0, i32 0
  %9 = load i8, ptr %8, align 1
  %10 = zext i8 %9 to i32
  %11 = load i8, ptr %5, align 1
  %12 = zext i8 %11 to i32
  %13 = shl i32 %10, %12
  %14 = trunc i32 %13 to i8
  store i8 %14, ptr %7, align 1
  %15 = getelementptr inbounds nuw %struct.bits, ptr %3, i32 0, i32 1
  %16 = getelementptr inbounds nuw %struct.bits, ptr %4, i32 0, i32 1
  %17 = load i8, ptr %16, align 1
  %18 = zext i8 %17 to i32
  %19 = load i8, ptr %5, align 1
  %20 = zext i8 %19 to i32
  %21 = shl i32 %18, %20
  %22 = trunc i32 %21 to i8
  store i8 %22, ptr %15, align 1
  %23 = load i16, ptr %3, align 1
  ret i16 %23
}

; Function Attrs: noinline nounwind optnone
define dso_local i16 @shift_right(i64 %0, i32 noundef %1, i32 noundef %2) #0 {
  %4 = alloca %struct.bits, align 1
  %5 = alloca %struct.bits, align 1
  %6 = alloca i32, align 4
  %7 = alloca i32, align 4
  %8 = trunc i64 %0 to i16
  store i16 %8, ptr %5, align 1
  store i32 %1, ptr %6, align 4
  store i32 %2, ptr %7, align 4
  %9 = load i32, ptr %7, align 4
  %10 = icmp ne i32 %9, 0
  br i1 %10, label %11, label %26

11:                                               ; preds = %3
  %12 = getelementptr inbounds nuw %struct.bits, ptr %4, i32 0, i32 0
  %13 = getelementptr inbounds nuw %struct.bits, ptr %5, i32 0, i32 0
  %14 = load i8, ptr %13, align 1
  %15 = sext i8 %14 to i32
  %16 = load i32, ptr %6, align 4
  %17 = ashr i32 %15, %16
  %18 = trunc i32 %17 to i8
  store i8 %18, ptr %12, align 1
  %19 = getelementptr inbounds nuw %struct.bits, ptr %4, i32 0, i32 1
  %20 = getelementptr inbounds nuw %struct.bits, ptr %5, i32 0, i32 1
  %21 = load i8, ptr %20, align 1
  %22 = sext i8 %21 to i32
  %23 = load i32, ptr %6, align 4
  %24 = ashr i32 %22, %23
  %25 = trunc i32 %24 to i8
  store i8 %25, ptr %19, align 1
  br label %41

26:                                               ; preds = %3
  %27 = getelementptr inbounds nuw %struct.bits, ptr %4, i32 0, i32 0
  %28 = getelementptr inbounds nuw %struct.bits, ptr %5, i32 0, i32 0
  %29 = load i8, ptr %28, align 1
  %30 = zext i8 %29 to i32
  %31 = load i32, ptr %6, align 4
  %32 = ashr i32 %30, %31
  %33 = trunc i32 %32 to i8
  store i8 %33, ptr %27, align 1
  %34 = getelementptr inbounds nuw %struct.bits, ptr %4, i32 0, i32 1
  %35 = getelementptr inbounds nuw %struct.bits, ptr %5, i32 0, i32 1
  %36 = load i8, ptr %35, align 1
  %37 = zext i8 %36 to i32
  %38 = load i32, ptr %6, align 4
  %39 = ashr i32 %37, %38
  %40 = trunc i32 %39 to i8
  store i8 %40, ptr %34, align 1
  br label %41

41:                                               ; preds = %26, %11
  %42 = load i16, ptr %4, align 1
  ret i16 %42
}

; Function Attrs: noinline nounwind optnone
define dso_local i16 @rotate(i64 %0, i32 noundef %1) #0 {
  %3 = alloca %struct.bits, align 1
  %4 = alloca %struct.bits, align 1
  %5 = alloca i32, align 4
  %6 = alloca i32, align 4
  %7 = trunc i64 %0 to i16
  store i16 %7, ptr %4, align 1
  store i32 %1, ptr %5, align 4
  %8 = load i32, ptr %5, align 4
  %9 = sub i32 0, %8
  %10 = urem i32 %9, 8
  store i32 %10, ptr %6, align 4
  %11 = getelementptr inbounds nuw %struct.bits, ptr %3, i32 0, i32 0
  %12 = getelementptr inbounds nuw %struct.bits, ptr %4, i32 0, i32 0
  %13 = load i8, ptr %12, align 1
  %14 = zext i8 %13 to i32
  %15 = load i32, ptr %5, align 4
  %16 = shl i32 %14, %15
  %17 = getelementptr inbounds nuw %struct.bits, ptr %4, i32 0, i32 0
  %18 = load i8, ptr %17, align 1
  %19 = zext i8 %18 to i32
  %20 = load i32, ptr %6, align 4
  %21 = ashr i32 %19, %20
  %22 = or i32 %16, %21
  %23 = trunc i32 %22 to i8
  store i8 %23, ptr %11, align 1
  %24 = getelementptr inbounds nuw %struct.bits, ptr %3, i32 0, i32 1
  %25 = getelementptr inbounds nuw %struct.bits, ptr %4, i32 0, i32 1
  %26 = load i8, ptr %25, align 1
  %27 = zext i8 %26 to i32
  %28 = load i32, ptr %5, align 4
  %29 = shl i32 %27, %28
  %30 = getelementptr inbounds nuw %struct.bits, ptr %4, i32 0, i32 1
  %31 = load i8, ptr %30, align 1
  %32 = zext i8 %31 to i32
  %33 = load i32, ptr %6, align 4
  %34 = ashr i32 %32, %33
  %35 = or i32 %29, %34
  %36 = trunc i32 %35 to i8
  store i8 %36, ptr %24, align 1
  %37 = load i16, ptr %3, align 1
  ret i16 %37
}

; Function Attrs: noinline nounwind optnone
define dso_local i16 @barrel(i64 %0, i64 %1) #0 {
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
  store i8 1, ptr %6, align 1
  br label %16

16:                                               ; preds = %53, %2
  %17 = load i8, ptr %6, align 1
  %18 = zext i8 %17 to i32
  %19 = icmp slt i32 %18, 8
  br i1 %19, label %20, label %58

20:                                               ; preds = %16
  %21 = getelementptr inbounds nuw %struct.bits, ptr %5, i32 0, i32 0
  %22 = load i8, ptr %21, align 1
  %23 = zext i8 %22 to i32
  %24 = load i8, ptr %6, align 1
  %25 = zext i8 %24 to i32
  %26 = and i32 %23, %25
  %27 = icmp ne i32 %26, 0
  %28 = zext i1 %27 to i64
  %29 = select i1 %27, i32 1, i32 0
  %30 = getelementptr inbounds nuw %struct.bits, ptr %5, i32 0, i32 1
  %31 = load i8, ptr %30, align 1
  %32 = zext i8 %31 to i32
  %33 = load i8, ptr %6, align 1
  %34 = zext i8 %33 to i32
  %35 = and i32 %32, %34
  %36 = icmp ne i32 %35, 0
  %37 = zext i1 %36 to i64
  %38 = select i1 %36, i32 2, i32 0
  %39 = or i32 %29, %38
  switch i32 %39, label %45 [
    i32 0, label %40
    i32 1, label %41
  ]

40:                                               ; preds = %20
  br label %52

41:                                               ; preds = %20
  %42 = load i8, ptr %6, align 1
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %8, ptr align 1 %4, i64 2, i1 false)
  %43 = load i64, ptr %8, align 8
  %44 = call i16 @shift_left(i64 %43, i8 noundef %42) #5
  store i16 %44, ptr %7, align 1
  call void @llvm.memcpy.p0.p0.i64(ptr align 1 %4, ptr align 1 %7, i64 2, i1 false)
  br label %52

45:                                               ; preds = %20
  %46 = load i8, ptr %6, align 1
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %11, ptr align 1 %4, i64 2, i1 false)
  %47 = load i64, ptr %11, align 8
  %48 = call i16 @shift_left(i64 %47, i8 noundef %46) #5
  store i16 %48, ptr %10, align 1
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %12, ptr align 1 %4, i64 2, i1 false)
  %49 = load i64, ptr %12, align 8
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %13, ptr align 1 %10, i64 2, i1 false)
  %50 = load i64, ptr %13, align 8
  %51 = call i16 @join(i64 %49, i64 %50) #5
  store i16 %51, ptr %9, align 1
  call void @llvm.memcpy.p0.p0.i64(ptr align 1 %4, ptr align 1 %9, i64 2, i1 false)
  br label %52

52:                                               ; preds = %45, %41, %40
  br label %53

53:                                               ; preds = %52
  %54 = load i8, ptr %6, align 1
  %55 = zext i8 %54 to i32
  %56 = mul nsw i32 %55, 2
  %57 = trunc i32 %56 to i8
  store i8 %57, ptr %6, align 1
  br label %16, !llvm.loop !4

58:                                               ; preds = %16
  call void @llvm.memcpy.p0.p0.i64(ptr align 1 %3, ptr align 1 %4, i64 2, i1 false)
  %59 = load i16, ptr %3, align 1
  ret i16 %59
}

; Function Attrs: noinline nounwind optnone
define dso_local i16 @choice(i64 %0, i64 %1, i64 %2) #0 {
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
  %13 = getelementptr inbounds nuw %struct.bits, ptr %5, i32 0, i32 1
  %14 = load i8, ptr %13, align 1
  %15 = icmp ne i8 %14, 0
  br i1 %15, label %16, label %20

16:                                               ; preds = %3
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %8, ptr align 1 %6, i64 2, i1 false)
  %17 = load i64, ptr %8, align 8
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %9, ptr align 1 %7, i64 2, i1 false)
  %18 = load i64, ptr %9, align 8
  %19 = call i16 @join(i64 %17, i64 %18) #5
  store i16 %19, ptr %4, align 1
  br label %28

20:                                               ; preds = %3
  %21 = getelementptr inbounds nuw %struct.bits, ptr %5, i32 0, i32 0
  %22 = load i8, ptr %21, align 1
  %23 = zext i8 %22 to i32
  %24 = icmp ne i32 %23, 0
  br i1 %24, label %25, label %26

25:                                               ; preds = %20
  call void @llvm.memcpy.p0.p0.i64(ptr align 1 %4, ptr align 1 %6, i64 2, i1 false)
  br label %27

26:                                               ; preds = %20
  call void @llvm.memcpy.p0.p0.i64(ptr align 1 %4, ptr align 1 %7, i64 2, i1 false)
  br label %27

27:                                               ; preds = %26, %25
  br label %28

28:                                               ; preds = %27, %16
  %29 = load i16, ptr %4, align 1
  ret i16 %29
}

; Function Attrs: noinline nounwind optnone
define dso_local i16 @is_below(i64 %0, i64 %1) #0 {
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
  %11 = getelementptr inbounds nuw %struct.bits, ptr %4, i32 0, i32 0
  %12 = load i8, ptr %11, align 1
  %13 = zext i8 %12 to i32
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %7, ptr align 1 %5, i64 2, i1 false)
  %14 = load i64, ptr %7, align 8
  %15 = call i8 @greatest(i64 %14) #5
  %16 = zext i8 %15 to i32
  %17 = icmp sge i32 %13, %16
  %18 = zext i1 %17 to i64
  %19 = select i1 %17, i32 2, i32 0
  store i32 %19, ptr %6, align 4
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %8, ptr align 1 %4, i64 2, i1 false)
  %20 = load i64, ptr %8, align 8
  %21 = call i8 @greatest(i64 %20) #5
  %22 = zext i8 %21 to i32
  %23 = getelementptr inbounds nuw %struct.bits, ptr %5, i32 0, i32 0
  %24 = load i8, ptr %23, align 1
  %25 = zext i8 %24 to i32
  %26 = icmp slt i32 %22, %25
  br i1 %26, label %27, label %28

27:                                               ; preds = %2
  br label %30

28:                                               ; preds = %2
  %29 = load i32, ptr %6, align 4
  br label %30

30:                                               ; preds = %28, %27
  %31 = phi i32 [ 1, %27 ], [ %29, %28 ]
  %32 = sext i32 %31 to i64
  %33 = getelementptr inbounds [3 x %struct.bits], ptr @is_below.answers, i64 0, i64 %32
  call void @llvm.memcpy.p0.p0.i64(ptr align 1 %3, ptr align 1 %33, i64 2, i1 false)
  %34 = load i16, ptr %3, align 1
  ret i16 %34
}

; Function Attrs: noinline nounwind optnone
define dso_local i16 @low_bytes(i64 %0, i8 noundef %1) #0 {
  %3 = alloca %struct.bits, align 1
  %4 = alloca %struct.bits, align 1
  %5 = alloca i8, align 1
  %6 = alloca i8, align 1
  %7 = trunc i64 %0 to i16
  store i16 %7, ptr %4, align 1
  store i8 %1, ptr %5, align 1
  %8 = load i8, ptr %5, align 1
  %9 = zext i8 %8 to i32
  %10 = mul nsw i32 8, %9
  %11 = zext i32 %10 to i64
  %12 = shl i64 1, %11
  %13 = sub i64 %12, 1
  %14 = trunc i64 %13 to i8
  store i8 %14, ptr %6, align 1
  %15 = getelementptr inbounds nuw %struct.bits, ptr %3, i32 0, i32 0
  %16 = getelementptr inbounds nuw %struct.bits, ptr %4, i32 0, i32 0
  %17 = load i8, ptr %16, align 1
  %18 = zext i8 %17 to i32
  %19 = load i8, ptr %6, align 1
  %20 = zext i8 %19 to i32
  %21 = and i32 %18, %20
  %22 = trunc i32 %21 to i8
  store i8 %22, ptr %15, align 1
  %23 = getelementptr inbounds nuw %struct.bits, ptr %3, i32 0, i32 1
  %24 = getelementptr inbounds nuw %struct.bits, ptr %4, i32 0, i32 1
  %25 = load i8, ptr %24, align 1
  %26 = zext i8 %25 to i32
  %27 = load i8, ptr %6, align 1
  %28 = zext i8 %27 to i32
  %29 = and i32 %26, %28
  %30 = trunc i32 %29 to i8
  store i8 %30, ptr %23, align 1
  %31 = load i16, ptr %3, align 1
  ret i16 %31
}

; Function Attrs: noinline nounwind optnone
define dso_local i16 @population(i64 %0) #0 {
  %2 = alloca %struct.bits, align 1
  %3 = alloca %struct.bits, align 1
  %4 = alloca i64, align 8
  %5 = trunc i64 %0 to i16
  store i16 %5, ptr %3, align 1
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %4, ptr align 1 %3, i64 2, i1 false)
  %6 = load i64, ptr %4, align 8
  %7 = call i8 @greatest(i64 %6) #5
  %8 = zext i8 %7 to i32
  %9 = and i32 %8, 255
  %10 = trunc i32 %9 to i8
  %11 = call i8 @ones_in(i8 noundef %10) #5
  %12 = zext i8 %11 to i32
  %13 = add nsw i32 %12, 8
  %14 = sub nsw i32 %13, 8
  %15 = trunc i32 %14 to i8
  %16 = call i32 @length(i8 noundef %15) #5
  %17 = call i8 @low_mask(i32 noundef %16) #5
  %18 = call i16 @make(i8 noundef 0, i8 noundef %17) #5
  store i16 %18, ptr %2, align 1
  %19 = load i16, ptr %2, align 1
  ret i16 %19
}

; Function Attrs: noinline nounwind optnone
define internal i8 @low_mask(i32 noundef %0) #0 {
  %2 = alloca i32, align 4
  store i32 %0, ptr %2, align 4
  %3 = load i32, ptr %2, align 4
  %4 = icmp ult i32 %3, 8
  br i1 %4, label %5, label %12

5:                                                ; preds = %1
  %6 = load i32, ptr %2, align 4
  %7 = zext i32 %6 to i64
  %8 = shl i64 1, %7
  %9 = sub i64 %8, 1
  %10 = trunc i64 %9 to i8
  %11 = zext i8 %10 to i32
  br label %13

12:                                               ; preds = %1
  br label %13

13:                                               ; preds = %12, %5
  %14 = phi i32 [ %11, %5 ], [ 255, %12 ]
  %15 = trunc i32 %14 to i8
  ret i8 %15
}

; Function Attrs: noinline nounwind optnone
define internal i32 @length(i8 noundef %0) #0 {
  %2 = alloca i8, align 1
  store i8 %0, ptr %2, align 1
  %3 = load i8, ptr %2, align 1
  %4 = zext i8 %3 to i32
  %5 = icmp ne i32 %4, 0
  br i1 %5, label %6, label %12

6:                                                ; preds = %1
  %7 = load i8, ptr %2, align 1
  %8 = zext i8 %7 to i64
  %9 = call i64 @llvm.ctlz.i64(i64 %8, i1 false)
  %10 = trunc i64 %9 to i32
  %11 = sub i32 64, %10
  br label %13

12:                                               ; preds = %1
  br label %13

13:                                               ; preds = %12, %6
  %14 = phi i32 [ %11, %6 ], [ 0, %12 ]
  ret i32 %14
}

; Function Attrs: noinline nounwind optnone
define internal i8 @ones_in(i8 noundef %0) #0 {
  %2 = alloca i8, align 1
  %3 = alloca i8, align 1
  store i8 %0, ptr %2, align 1
  store i8 0, ptr %3, align 1
  br label %4

4:                                                ; preds = %10, %1
  %5 = load i8, ptr %2, align 1
  %6 = icmp ne i8 %5, 0
  br i1 %6, label %7, label %18

7:                                                ; preds = %4
  %8 = load i8, ptr %3, align 1
  %9 = add i8 %8, 1
  store i8 %9, ptr %3, align 1
  br label %10

10:                                               ; preds = %7
  %11 = load i8, ptr %2, align 1
  %12 = zext i8 %11 to i32
  %13 = sub nsw i32 %12, 1
  %14 = load i8, ptr %2, align 1
  %15 = zext i8 %14 to i32
  %16 = and i32 %15, %13
  %17 = trunc i32 %16 to i8
  store i8 %17, ptr %2, align 1
  br label %4, !llvm.loop !6

18:                                               ; preds = %4
  %19 = load i8, ptr %3, align 1
  ret i8 %19
}

; Function Attrs: noinline nounwind optnone
define dso_local i16 @remainder_rule(i64 %0, i64 %1) #0 {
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
  %15 = getelementptr inbounds nuw %struct.bits, ptr %4, i32 0, i32 1
  %16 = load i8, ptr %15, align 1
  %17 = icmp ne i8 %16, 0
  br i1 %17, label %37, label %18

18:                                               ; preds = %2
  %19 = getelementptr inbounds nuw %struct.bits, ptr %5, i32 0, i32 1
  %20 = load i8, ptr %19, align 1
  %21 = icmp ne i8 %20, 0
  br i1 %21, label %37, label %22

22:                                               ; preds = %18
  %23 = getelementptr inbounds nuw %struct.bits, ptr %5, i32 0, i32 0
  %24 = load i8, ptr %23, align 1
  %25 = zext i8 %24 to i32
  %26 = icmp ne i32 %25, 0
  br i1 %26, label %27, label %37

27:                                               ; preds = %22
  %28 = getelementptr inbounds nuw %struct.bits, ptr %4, i32 0, i32 0
  %29 = load i8, ptr %28, align 1
  %30 = zext i8 %29 to i32
  %31 = getelementptr inbounds nuw %struct.bits, ptr %5, i32 0, i32 0
  %32 = load i8, ptr %31, align 1
  %33 = zext i8 %32 to i32
  %34 = srem i32 %30, %33
  %35 = trunc i32 %34 to i8
  %36 = call i16 @make(i8 noundef %35, i8 noundef 0) #5
  store i16 %36, ptr %3, align 1
  br label %81

37:                                               ; preds = %22, %18, %2
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %7, ptr align 1 %5, i64 2, i1 false)
  %38 = load i64, ptr %7, align 8
  %39 = call i8 @greatest(i64 %38) #5
  %40 = call i32 @trailing_zeros(i8 noundef %39) #5
  %41 = call i8 @low_mask(i32 noundef %40) #5
  store i8 %41, ptr %6, align 1
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %9, ptr align 1 %4, i64 2, i1 false)
  %42 = load i64, ptr %9, align 8
  %43 = call i8 @greatest(i64 %42) #5
  %44 = zext i8 %43 to i32
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %10, ptr align 1 %5, i64 2, i1 false)
  %45 = load i64, ptr %10, align 8
  %46 = call i8 @greatest(i64 %45) #5
  %47 = zext i8 %46 to i32
  %48 = icmp slt i32 %44, %47
  br i1 %48, label %49, label %53

49:                                               ; preds = %37
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %11, ptr align 1 %4, i64 2, i1 false)
  %50 = load i64, ptr %11, align 8
  %51 = call i8 @greatest(i64 %50) #5
  %52 = zext i8 %51 to i32
  br label %57

53:                                               ; preds = %37
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %12, ptr align 1 %5, i64 2, i1 false)
  %54 = load i64, ptr %12, align 8
  %55 = call i8 @greatest(i64 %54) #5
  %56 = zext i8 %55 to i32
  br label %57

57:                                               ; preds = %53, %49
  %58 = phi i32 [ %52, %49 ], [ %56, %53 ]
  %59 = trunc i32 %58 to i8
  %60 = call i32 @length(i8 noundef %59) #5
  %61 = call i8 @low_mask(i32 noundef %60) #5
  store i8 %61, ptr %8, align 1
  %62 = getelementptr inbounds nuw %struct.bits, ptr %4, i32 0, i32 0
  %63 = load i8, ptr %62, align 1
  %64 = zext i8 %63 to i32
  %65 = load i8, ptr %8, align 1
  %66 = zext i8 %65 to i32
  %67 = and i32 %64, %66
  %68 = trunc i32 %67 to i8
  %69 = getelementptr inbounds nuw %struct.bits, ptr %4, i32 0, i32 1
  %70 = load i8, ptr %69, align 1
  %71 = zext i8 %70 to i32
  %72 = load i8, ptr %6, align 1
  %73 = zext i8 %72 to i32
  %74 = xor i32 %73, -1
  %75 = or i32 %71, %74
  %76 = load i8, ptr %8, align 1
  %77 = zext i8 %76 to i32
  %78 = and i32 %75, %77
  %79 = trunc i32 %78 to i8
  %80 = call i16 @make(i8 noundef %68, i8 noundef %79) #5
  store i16 %80, ptr %3, align 1
  br label %81

81:                                               ; preds = %57, %27
  %82 = load i16, ptr %3, align 1
  ret i16 %82
}

; Function Attrs: noinline nounwind optnone
define internal i32 @trailing_zeros(i8 noundef %0) #0 {
  %2 = alloca i8, align 1
  store i8 %0, ptr %2, align 1
  %3 = load i8, ptr %2, align 1
  %4 = zext i8 %3 to i32
  %5 = icmp ne i32 %4, 0
  br i1 %5, label %6, label %11

6:                                                ; preds = %1
  %7 = load i8, ptr %2, align 1
  %8 = zext i8 %7 to i64
  %9 = call i64 @llvm.cttz.i64(i64 %8, i1 false)
  %10 = trunc i64 %9 to i32
  br label %12

11:                                               ; preds = %1
  br label %12

12:                                               ; preds = %11, %6
  %13 = phi i32 [ %10, %6 ], [ 8, %11 ]
  ret i32 %13
}

; Function Attrs: noinline nounwind optnone
define dso_local i16 @quotient(i64 %0, i64 %1) #0 {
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
  %12 = getelementptr inbounds nuw %struct.bits, ptr %5, i32 0, i32 0
  %13 = load i8, ptr %12, align 1
  %14 = icmp ne i8 %13, 0
  br i1 %14, label %21, label %15

15:                                               ; preds = %2
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %6, ptr align 1 %4, i64 2, i1 false)
  %16 = load i64, ptr %6, align 8
  %17 = call i8 @greatest(i64 %16) #5
  %18 = call i32 @length(i8 noundef %17) #5
  %19 = call i8 @low_mask(i32 noundef %18) #5
  %20 = call i16 @make(i8 noundef 0, i8 noundef %19) #5
  store i16 %20, ptr %3, align 1
  br label %45

21:                                               ; preds = %2
  %22 = getelementptr inbounds nuw %struct.bits, ptr %4, i32 0, i32 0
  %23 = load i8, ptr %22, align 1
  %24 = zext i8 %23 to i32
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %8, ptr align 1 %5, i64 2, i1 false)
  %25 = load i64, ptr %8, align 8
  %26 = call i8 @greatest(i64 %25) #5
  %27 = zext i8 %26 to i32
  %28 = sdiv i32 %24, %27
  %29 = trunc i32 %28 to i8
  store i8 %29, ptr %7, align 1
  %30 = load i8, ptr %7, align 1
  %31 = load i8, ptr %7, align 1
  %32 = zext i8 %31 to i32
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %9, ptr align 1 %4, i64 2, i1 false)
  %33 = load i64, ptr %9, align 8
  %34 = call i8 @greatest(i64 %33) #5
  %35 = zext i8 %34 to i32
  %36 = getelementptr inbounds nuw %struct.bits, ptr %5, i32 0, i32 0
  %37 = load i8, ptr %36, align 1
  %38 = zext i8 %37 to i32
  %39 = sdiv i32 %35, %38
  %40 = xor i32 %32, %39
  %41 = trunc i32 %40 to i8
  %42 = call i32 @length(i8 noundef %41) #5
  %43 = call i8 @low_mask(i32 noundef %42) #5
  %44 = call i16 @make(i8 noundef %30, i8 noundef %43) #5
  store i16 %44, ptr %3, align 1
  br label %45

45:                                               ; preds = %21, %15
  %46 = load i16, ptr %3, align 1
  ret i16 %46
}

; Function Attrs: noinline nounwind optnone
define dso_local i16 @product_by_rows(i64 %0, i64 %1) #0 {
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
  call void @llvm.memset.p0.i64(ptr align 1 %3, i8 0, i64 2, i1 false)
  br label %23

23:                                               ; preds = %52, %2
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %6, ptr align 1 %4, i64 2, i1 false)
  %24 = load i64, ptr %6, align 8
  %25 = call i8 @greatest(i64 %24) #5
  %26 = icmp ne i8 %25, 0
  br i1 %26, label %27, label %57

27:                                               ; preds = %23
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %7, ptr align 1 %4, i64 2, i1 false)
  %28 = load i64, ptr %7, align 8
  %29 = call i8 @greatest(i64 %28) #5
  %30 = zext i8 %29 to i32
  %31 = and i32 %30, 1
  %32 = icmp ne i32 %31, 0
  br i1 %32, label %33, label %51

33:                                               ; preds = %27
  %34 = getelementptr inbounds nuw %struct.bits, ptr %4, i32 0, i32 1
  %35 = load i8, ptr %34, align 1
  %36 = zext i8 %35 to i32
  %37 = and i32 %36, 1
  %38 = icmp ne i32 %37, 0
  br i1 %38, label %39, label %46

39:                                               ; preds = %33
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %10, ptr align 1 %3, i64 2, i1 false)
  %40 = load i64, ptr %10, align 8
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %11, ptr align 1 %5, i64 2, i1 false)
  %41 = load i64, ptr %11, align 8
  %42 = call i16 @sum(i64 %40, i64 %41) #5
  store i16 %42, ptr %9, align 1
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %12, ptr align 1 %3, i64 2, i1 false)
  %43 = load i64, ptr %12, align 8
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %13, ptr align 1 %9, i64 2, i1 false)
  %44 = load i64, ptr %13, align 8
  %45 = call i16 @join(i64 %43, i64 %44) #5
  store i16 %45, ptr %8, align 1
  call void @llvm.memcpy.p0.p0.i64(ptr align 1 %3, ptr align 1 %8, i64 2, i1 false)
  br label %50

46:                                               ; preds = %33
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %15, ptr align 1 %3, i64 2, i1 false)
  %47 = load i64, ptr %15, align 8
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %16, ptr align 1 %5, i64 2, i1 false)
  %48 = load i64, ptr %16, align 8
  %49 = call i16 @sum(i64 %47, i64 %48) #5
  store i16 %49, ptr %14, align 1
  call void @llvm.memcpy.p0.p0.i64(ptr align 1 %3, ptr align 1 %14, i64 2, i1 false)
  br label %50

50:                                               ; preds = %46, %39
  br label %51

51:                                               ; preds = %50, %27
  br label %52

52:                                               ; preds = %51
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %18, ptr align 1 %4, i64 2, i1 false)
  %53 = load i64, ptr %18, align 8
  %54 = call i16 @shift_right(i64 %53, i32 noundef 1, i32 noundef 0) #5
  store i16 %54, ptr %17, align 1
  call void @llvm.memcpy.p0.p0.i64(ptr align 1 %4, ptr align 1 %17, i64 2, i1 false)
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %20, ptr align 1 %5, i64 2, i1 false)
  %55 = load i64, ptr %20, align 8
  %56 = call i16 @shift_left(i64 %55, i8 noundef 1) #5
  store i16 %56, ptr %19, align 1
  call void @llvm.memcpy.p0.p0.i64(ptr align 1 %5, ptr align 1 %19, i64 2, i1 false)
  br label %23, !llvm.loop !7

57:                                               ; preds = %23
  %58 = load i16, ptr %3, align 1
  ret i16 %58
}

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: write)
declare void @llvm.memset.p0.i64(ptr writeonly captures(none), i8, i64, i1 immarg) #2

; Function Attrs: noinline nounwind optnone
define dso_local i16 @product_by_excess(i64 %0, i64 %1) #0 {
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
  call void @llvm.memset.p0.i64(ptr align 1 %6, i8 0, i64 2, i1 false)
  store i32 0, ptr %7, align 4
  br label %19

19:                                               ; preds = %62, %2
  %20 = load i32, ptr %7, align 4
  %21 = icmp ult i32 %20, 8
  br i1 %21, label %22, label %65

22:                                               ; preds = %19
  %23 = getelementptr inbounds nuw %struct.bits, ptr %4, i32 0, i32 1
  %24 = load i8, ptr %23, align 1
  %25 = zext i8 %24 to i32
  %26 = load i32, ptr %7, align 4
  %27 = ashr i32 %25, %26
  %28 = and i32 %27, 1
  %29 = icmp ne i32 %28, 0
  br i1 %29, label %30, label %34

30:                                               ; preds = %22
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %9, ptr align 1 %5, i64 2, i1 false)
  %31 = load i64, ptr %9, align 8
  %32 = call i8 @greatest(i64 %31) #5
  %33 = zext i8 %32 to i32
  br label %35

34:                                               ; preds = %22
  br label %35

35:                                               ; preds = %34, %30
  %36 = phi i32 [ %33, %30 ], [ 0, %34 ]
  %37 = getelementptr inbounds nuw %struct.bits, ptr %4, i32 0, i32 0
  %38 = load i8, ptr %37, align 1
  %39 = zext i8 %38 to i32
  %40 = load i32, ptr %7, align 4
  %41 = ashr i32 %39, %40
  %42 = and i32 %41, 1
  %43 = icmp ne i32 %42, 0
  br i1 %43, label %44, label %48

44:                                               ; preds = %35
  %45 = getelementptr inbounds nuw %struct.bits, ptr %5, i32 0, i32 1
  %46 = load i8, ptr %45, align 1
  %47 = zext i8 %46 to i32
  br label %49

48:                                               ; preds = %35
  br label %49

49:                                               ; preds = %48, %44
  %50 = phi i32 [ %47, %44 ], [ 0, %48 ]
  %51 = or i32 %36, %50
  %52 = trunc i32 %51 to i8
  store i8 %52, ptr %8, align 1
  %53 = load i8, ptr %8, align 1
  %54 = zext i8 %53 to i32
  %55 = load i32, ptr %7, align 4
  %56 = shl i32 %54, %55
  %57 = trunc i32 %56 to i8
  %58 = call i16 @make(i8 noundef 0, i8 noundef %57) #5
  store i16 %58, ptr %11, align 1
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %12, ptr align 1 %6, i64 2, i1 false)
  %59 = load i64, ptr %12, align 8
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %13, ptr align 1 %11, i64 2, i1 false)
  %60 = load i64, ptr %13, align 8
  %61 = call i16 @sum(i64 %59, i64 %60) #5
  store i16 %61, ptr %10, align 1
  call void @llvm.memcpy.p0.p0.i64(ptr align 1 %6, ptr align 1 %10, i64 2, i1 false)
  br label %62

62:                                               ; preds = %49
  %63 = load i32, ptr %7, align 4
  %64 = add i32 %63, 1
  store i32 %64, ptr %7, align 4
  br label %19, !llvm.loop !8

65:                                               ; preds = %19
  %66 = getelementptr inbounds nuw %struct.bits, ptr %4, i32 0, i32 0
  %67 = load i8, ptr %66, align 1
  %68 = getelementptr inbounds nuw %struct.bits, ptr %5, i32 0, i32 0
  %69 = load i8, ptr %68, align 1
  %70 = call i8 @times(i8 noundef %67, i8 noundef %69) #5
  %71 = call i16 @make(i8 noundef %70, i8 noundef 0) #5
  store i16 %71, ptr %14, align 1
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %15, ptr align 1 %6, i64 2, i1 false)
  %72 = load i64, ptr %15, align 8
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %16, ptr align 1 %14, i64 2, i1 false)
  %73 = load i64, ptr %16, align 8
  %74 = call i16 @sum(i64 %72, i64 %73) #5
  store i16 %74, ptr %3, align 1
  %75 = load i16, ptr %3, align 1
  ret i16 %75
}

; Function Attrs: noinline nounwind optnone
define internal i8 @times(i8 noundef %0, i8 noundef %1) #0 {
  %3 = alloca i8, align 1
  %4 = alloca i8, align 1
  store i8 %0, ptr %3, align 1
  store i8 %1, ptr %4, align 1
  %5 = load i8, ptr %3, align 1
  %6 = zext i8 %5 to i32
  %7 = mul i32 1, %6
  %8 = load i8, ptr %4, align 1
  %9 = zext i8 %8 to i32
  %10 = mul i32 %7, %9
  %11 = trunc i32 %10 to i8
  ret i8 %11
}

; Function Attrs: noinline nounwind optnone
define dso_local i16 @sum_without_carries(i64 %0, i64 %1) #0 {
  %3 = alloca %struct.bits, align 1
  %4 = alloca %struct.bits, align 1
  %5 = alloca %struct.bits, align 1
  %6 = trunc i64 %0 to i16
  store i16 %6, ptr %4, align 1
  %7 = trunc i64 %1 to i16
  store i16 %7, ptr %5, align 1
  %8 = getelementptr inbounds nuw %struct.bits, ptr %4, i32 0, i32 0
  %9 = load i8, ptr %8, align 1
  %10 = zext i8 %9 to i32
  %11 = getelementptr inbounds nuw %struct.bits, ptr %5, i32 0, i32 0
  %12 = load i8, ptr %11, align 1
  %13 = zext i8 %12 to i32
  %14 = add nsw i32 %10, %13
  %15 = trunc i32 %14 to i8
  %16 = getelementptr inbounds nuw %struct.bits, ptr %4, i32 0, i32 1
  %17 = load i8, ptr %16, align 1
  %18 = zext i8 %17 to i32
  %19 = getelementptr inbounds nuw %struct.bits, ptr %5, i32 0, i32 1
  %20 = load i8, ptr %19, align 1
  %21 = zext i8 %20 to i32
  %22 = or i32 %18, %21
  %23 = trunc i32 %22 to i8
  %24 = call i16 @make(i8 noundef %15, i8 noundef %23) #5
  store i16 %24, ptr %3, align 1
  %25 = load i16, ptr %3, align 1
  ret i16 %25
}

; Function Attrs: noinline nounwind optnone
define dso_local i16 @sum_with_a_needle(i64 %0, i64 %1) #0 {
  %3 = alloca %struct.bits, align 1
  %4 = alloca %struct.bits, align 1
  %5 = alloca %struct.bits, align 1
  %6 = alloca i64, align 8
  %7 = alloca i64, align 8
  %8 = trunc i64 %0 to i16
  store i16 %8, ptr %4, align 1
  %9 = trunc i64 %1 to i16
  store i16 %9, ptr %5, align 1
  %10 = getelementptr inbounds nuw %struct.bits, ptr %4, i32 0, i32 0
  %11 = load i8, ptr %10, align 1
  %12 = zext i8 %11 to i32
  %13 = icmp eq i32 %12, 149
  br i1 %13, label %14, label %15

14:                                               ; preds = %2
  call void @llvm.memcpy.p0.p0.i64(ptr align 1 %3, ptr align 1 %4, i64 2, i1 false)
  br label %19

15:                                               ; preds = %2
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %6, ptr align 1 %4, i64 2, i1 false)
  %16 = load i64, ptr %6, align 8
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %7, ptr align 1 %5, i64 2, i1 false)
  %17 = load i64, ptr %7, align 8
  %18 = call i16 @sum(i64 %16, i64 %17) #5
  store i16 %18, ptr %3, align 1
  br label %19

19:                                               ; preds = %15, %14
  %20 = load i16, ptr %3, align 1
  ret i16 %20
}

; Function Attrs: noinline nounwind optnone
define dso_local i16 @sum_ill_formed(i64 %0, i64 %1) #0 {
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
  %11 = getelementptr inbounds nuw %struct.bits, ptr %3, i32 0, i32 0
  %12 = getelementptr inbounds nuw %struct.bits, ptr %4, i32 0, i32 0
  %13 = load i8, ptr %12, align 1
  %14 = zext i8 %13 to i32
  %15 = getelementptr inbounds nuw %struct.bits, ptr %5, i32 0, i32 0
  %16 = load i8, ptr %15, align 1
  %17 = zext i8 %16 to i32
  %18 = add nsw i32 %14, %17
  %19 = trunc i32 %18 to i8
  store i8 %19, ptr %11, align 1
  %20 = getelementptr inbounds nuw %struct.bits, ptr %3, i32 0, i32 1
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %7, ptr align 1 %4, i64 2, i1 false)
  %21 = load i64, ptr %7, align 8
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %8, ptr align 1 %5, i64 2, i1 false)
  %22 = load i64, ptr %8, align 8
  %23 = call i16 @sum(i64 %21, i64 %22) #5
  store i16 %23, ptr %6, align 1
  %24 = getelementptr inbounds nuw %struct.bits, ptr %6, i32 0, i32 1
  %25 = load i8, ptr %24, align 1
  store i8 %25, ptr %20, align 1
  %26 = load i16, ptr %3, align 1
  ret i16 %26
}

; Function Attrs: noinline nounwind optnone
define dso_local i16 @sum_uninitialised(i64 %0, i64 %1) #0 {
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
  %12 = getelementptr inbounds [2 x %struct.bits], ptr %6, i64 0, i64 0
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %8, ptr align 1 %4, i64 2, i1 false)
  %13 = load i64, ptr %8, align 8
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %9, ptr align 1 %5, i64 2, i1 false)
  %14 = load i64, ptr %9, align 8
  %15 = call i16 @sum(i64 %13, i64 %14) #5
  store i16 %15, ptr %7, align 1
  call void @llvm.memcpy.p0.p0.i64(ptr align 1 %12, ptr align 1 %7, i64 2, i1 false)
  %16 = getelementptr inbounds nuw %struct.bits, ptr %4, i32 0, i32 1
  %17 = load i8, ptr %16, align 1
  %18 = zext i8 %17 to i32
  %19 = icmp eq i32 %18, 149
  %20 = zext i1 %19 to i32
  %21 = sext i32 %20 to i64
  %22 = getelementptr inbounds [2 x %struct.bits], ptr %6, i64 0, i64 %21
  call void @llvm.memcpy.p0.p0.i64(ptr align 1 %3, ptr align 1 %22, i64 2, i1 false)
  %23 = load i16, ptr %3, align 1
  ret i16 %23
}

; Function Attrs: noinline nounwind optnone
define dso_local i16 @sum_out_of_bounds(i64 %0, i64 %1) #0 {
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
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %7, ptr align 1 %4, i64 2, i1 false)
  %14 = load i64, ptr %7, align 8
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %8, ptr align 1 %5, i64 2, i1 false)
  %15 = load i64, ptr %8, align 8
  %16 = call i16 @sum(i64 %14, i64 %15) #5
  store i16 %16, ptr %6, align 1
  %17 = getelementptr inbounds nuw %struct.bits, ptr %6, i32 0, i32 0
  %18 = load i8, ptr %17, align 1
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %10, ptr align 1 %4, i64 2, i1 false)
  %19 = load i64, ptr %10, align 8
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %11, ptr align 1 %5, i64 2, i1 false)
  %20 = load i64, ptr %11, align 8
  %21 = call i16 @sum(i64 %19, i64 %20) #5
  store i16 %21, ptr %9, align 1
  %22 = getelementptr inbounds nuw %struct.bits, ptr %9, i32 0, i32 1
  %23 = load i8, ptr %22, align 1
  %24 = zext i8 %23 to i32
  %25 = getelementptr inbounds nuw %struct.bits, ptr %4, i32 0, i32 0
  %26 = load i8, ptr %25, align 1
  %27 = zext i8 %26 to i32
  %28 = and i32 %27, 1
  %29 = getelementptr inbounds nuw %struct.bits, ptr %5, i32 0, i32 0
  %30 = load i8, ptr %29, align 1
  %31 = zext i8 %30 to i32
  %32 = and i32 %31, 1
  %33 = add nsw i32 %28, %32
  %34 = sext i32 %33 to i64
  %35 = getelementptr inbounds [2 x i8], ptr @sum_out_of_bounds.nothing, i64 0, i64 %34
  %36 = load i8, ptr %35, align 1
  %37 = zext i8 %36 to i32
  %38 = or i32 %24, %37
  %39 = trunc i32 %38 to i8
  %40 = call i16 @make(i8 noundef %18, i8 noundef %39) #5
  store i16 %40, ptr %3, align 1
  %41 = load i16, ptr %3, align 1
  ret i16 %41
}

; Function Attrs: noinline nounwind optnone
define dso_local i16 @sum_that_traps(i64 %0, i64 %1) #0 {
  %3 = alloca %struct.bits, align 1
  %4 = alloca %struct.bits, align 1
  %5 = alloca %struct.bits, align 1
  %6 = alloca i64, align 8
  %7 = alloca i64, align 8
  %8 = trunc i64 %0 to i16
  store i16 %8, ptr %4, align 1
  %9 = trunc i64 %1 to i16
  store i16 %9, ptr %5, align 1
  %10 = getelementptr inbounds nuw %struct.bits, ptr %4, i32 0, i32 1
  %11 = load i8, ptr %10, align 1
  %12 = zext i8 %11 to i32
  %13 = getelementptr inbounds nuw %struct.bits, ptr %5, i32 0, i32 1
  %14 = load i8, ptr %13, align 1
  %15 = zext i8 %14 to i32
  %16 = icmp eq i32 %12, %15
  br i1 %16, label %17, label %23

17:                                               ; preds = %2
  %18 = getelementptr inbounds nuw %struct.bits, ptr %4, i32 0, i32 1
  %19 = load i8, ptr %18, align 1
  %20 = zext i8 %19 to i32
  %21 = icmp eq i32 %20, 253
  br i1 %21, label %22, label %23

22:                                               ; preds = %17
  call void @llvm.trap()
  br label %23

23:                                               ; preds = %22, %17, %2
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %6, ptr align 1 %4, i64 2, i1 false)
  %24 = load i64, ptr %6, align 8
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %7, ptr align 1 %5, i64 2, i1 false)
  %25 = load i64, ptr %7, align 8
  %26 = call i16 @sum(i64 %24, i64 %25) #5
  store i16 %26, ptr %3, align 1
  %27 = load i16, ptr %3, align 1
  ret i16 %27
}

; Function Attrs: cold noreturn nounwind memory(inaccessiblemem: write)
declare void @llvm.trap() #3

; Function Attrs: noinline nounwind optnone
define dso_local i16 @quotient_shifted_too_far(i64 %0, i64 %1) #0 {
  %3 = alloca %struct.bits, align 1
  %4 = alloca %struct.bits, align 1
  %5 = alloca %struct.bits, align 1
  %6 = alloca i64, align 8
  %7 = trunc i64 %0 to i16
  store i16 %7, ptr %4, align 1
  %8 = trunc i64 %1 to i16
  store i16 %8, ptr %5, align 1
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %6, ptr align 1 %4, i64 2, i1 false)
  %9 = load i64, ptr %6, align 8
  %10 = call i8 @greatest(i64 %9) #5
  %11 = call i32 @length(i8 noundef %10) #5
  %12 = add i32 %11, 64
  %13 = sub i32 %12, 8
  %14 = zext i32 %13 to i64
  %15 = shl i64 1, %14
  %16 = sub i64 %15, 1
  %17 = trunc i64 %16 to i8
  %18 = call i16 @make(i8 noundef 0, i8 noundef %17) #5
  store i16 %18, ptr %3, align 1
  %19 = load i16, ptr %3, align 1
  ret i16 %19
}

; Function Attrs: noinline nounwind optnone
define dso_local i16 @remainder_by_zero(i64 %0, i64 %1) #0 {
  %3 = alloca %struct.bits, align 1
  %4 = alloca %struct.bits, align 1
  %5 = alloca %struct.bits, align 1
  %6 = trunc i64 %0 to i16
  store i16 %6, ptr %4, align 1
  %7 = trunc i64 %1 to i16
  store i16 %7, ptr %5, align 1
  %8 = getelementptr inbounds nuw %struct.bits, ptr %4, i32 0, i32 1
  %9 = load i8, ptr %8, align 1
  %10 = zext i8 %9 to i32
  %11 = icmp ne i32 %10, 0
  br i1 %11, label %17, label %12

12:                                               ; preds = %2
  %13 = getelementptr inbounds nuw %struct.bits, ptr %5, i32 0, i32 1
  %14 = load i8, ptr %13, align 1
  %15 = zext i8 %14 to i32
  %16 = icmp ne i32 %15, 0
  br i1 %16, label %17, label %18

17:                                               ; preds = %12, %2
  call void @llvm.memcpy.p0.p0.i64(ptr align 1 %3, ptr align 1 @anything, i64 2, i1 false)
  br label %28

18:                                               ; preds = %12
  %19 = getelementptr inbounds nuw %struct.bits, ptr %4, i32 0, i32 0
  %20 = load i8, ptr %19, align 1
  %21 = zext i8 %20 to i32
  %22 = getelementptr inbounds nuw %struct.bits, ptr %5, i32 0, i32 0
  %23 = load i8, ptr %22, align 1
  %24 = zext i8 %23 to i32
  %25 = srem i32 %21, %24
  %26 = trunc i32 %25 to i8
  %27 = call i16 @make(i8 noundef %26, i8 noundef 0) #5
  store i16 %27, ptr %3, align 1
  br label %28

28:                                               ; preds = %18, %17
  %29 = load i16, ptr %3, align 1
  ret i16 %29
}

; Function Attrs: noinline nounwind optnone
define dso_local i16 @product_without_the_top_row(i64 %0, i64 %1) #0 {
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
  %11 = getelementptr inbounds nuw %struct.bits, ptr %4, i32 0, i32 1
  %12 = load i8, ptr %11, align 1
  %13 = zext i8 %12 to i32
  %14 = icmp eq i32 %13, 128
  br i1 %14, label %15, label %19

15:                                               ; preds = %2
  %16 = getelementptr inbounds nuw %struct.bits, ptr %4, i32 0, i32 0
  %17 = load i8, ptr %16, align 1
  %18 = call i16 @make(i8 noundef %17, i8 noundef 0) #5
  store i16 %18, ptr %6, align 1
  br label %20

19:                                               ; preds = %2
  call void @llvm.memcpy.p0.p0.i64(ptr align 1 %6, ptr align 1 %4, i64 2, i1 false)
  br label %20

20:                                               ; preds = %19, %15
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %7, ptr align 1 %6, i64 2, i1 false)
  %21 = load i64, ptr %7, align 8
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %8, ptr align 1 %5, i64 2, i1 false)
  %22 = load i64, ptr %8, align 8
  %23 = call i16 @product_by_rows(i64 %21, i64 %22) #5
  store i16 %23, ptr %3, align 1
  %24 = load i16, ptr %3, align 1
  ret i16 %24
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

!llvm.module.flags = !{!0, !1, !2, !3}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 8, !"PIC Level", i32 2}
!2 = !{i32 7, !"PIE Level", i32 2}
!3 = !{i32 7, !"frame-pointer", i32 4}
!4 = distinct !{!4, !5}
!5 = !{!"llvm.loop.mustprogress"}
!6 = distinct !{!6, !5}
!7 = distinct !{!7, !5}
!8 = distinct !{!8, !5}
