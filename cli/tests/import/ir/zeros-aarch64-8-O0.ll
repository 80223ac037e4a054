; ModuleID = 'zeros.c'
source_filename = "zeros.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i8:8:32-i16:16:32-i64:64-i128:128-n32:64-S128-Fn32"
target triple = "aarch64-unknown-linux-gnu"

%struct.known = type { i8, i8 }
%struct.wide_known = type { i64, i64 }

; Function Attrs: noinline nounwind optnone
define dso_local i16 @exclusive(i64 %0, i64 %1) #0 {
  %3 = alloca %struct.known, align 1
  %4 = alloca %struct.known, align 1
  %5 = alloca %struct.known, align 1
  %6 = trunc i64 %0 to i16
  store i16 %6, ptr %4, align 1
  %7 = trunc i64 %1 to i16
  store i16 %7, ptr %5, align 1
  %8 = getelementptr inbounds nuw %struct.known, ptr %3, i32 0, i32 0
  %9 = getelementptr inbounds nuw %struct.known, ptr %4, i32 0, i32 0
  %10 = load i8, ptr %9, align 1
  %11 = zext i8 %10 to i32
  %12 = getelementptr inbounds nuw %struct.known, ptr %5, i32 0, i32 0
  %13 = load i8, ptr %12, align 1
  %14 = zext i8 %13 to i32
  %15 = and i32 %11, %14
  %16 = getelementptr inbounds nuw %struct.known, ptr %4, i32 0, i32 1
  %17 = load i8, ptr %16, align 1
  %18 = zext i8 %17 to i32
  %19 = getelementptr inbounds nuw %struct.known, ptr %5, i32 0, i32 1
  %20 = load i8, ptr %19, align 1
  %21 = zext i8 %20 to i32
  %22 = and i32 %18, %21
  %23 = or i32 %15, %22
  %24 = trunc i32 %23 to i8
  store i8 %24, ptr %8, align 1
  %25 = getelementptr inbounds nuw %struct.known, ptr %3, i32 0, i32 1
  %26 = getelementptr inbounds nuw %struct.known, ptr %4, i32 0, i32 0
  %27 = load i8, ptr %26, align 1
  %28 = zext i8 %27 to i32
  %29 = getelementptr inbounds nuw %struct.known, ptr %5, i32 0, i32 1
  %30 = load i8, ptr %29, align 1
  %31 = zext i8 %30 to i32
  %32 = and i32 %28, %31
  %33 = getelementptr inbounds nuw %struct.known, ptr %4, i32 0, i32 1
  %34 = load i8, ptr %33, align 1
  %35 = zext i8 %34 to i32
  %36 = getelementptr inbounds nuw %struct.known, ptr %5, i32 0, i32 0
  %37 = load i8, ptr %36, align 1
  %38 = zext i8 %37 to i32
  %39 = and i32 %35, %38
  %40 = or i32 %32, %39
  %41 = trunc i32 %40 to i8
  store i8 %41, ptr %25, align 1
  %42 = load i16, ptr %3, align 1
  ret i16 %42
}

; Function Attrs: noinline nounwind optnone
define dso_local i16 @swapped(i64 %0) #0 {
  %2 = alloca %struct.known, align 1
  %3 = alloca %struct.known, align 1
  %4 = trunc i64 %0 to i16
  store i16 %4, ptr %3, align 1
  %5 = getelementptr inbounds nuw %struct.known, ptr %2, i32 0, i32 0
  %6 = getelementptr inbounds nuw %struct.known, ptr %3, i32 0, i32 0
  %7 = load i8, ptr %6, align 1
  %8 = zext i8 %7 to i64
  %9 = call i64 @llvm.bswap.i64(i64 %8)
  %10 = lshr i64 %9, 56
  %11 = trunc i64 %10 to i8
  store i8 %11, ptr %5, align 1
  %12 = getelementptr inbounds nuw %struct.known, ptr %2, i32 0, i32 1
  %13 = getelementptr inbounds nuw %struct.known, ptr %3, i32 0, i32 1
  %14 = load i8, ptr %13, align 1
  %15 = zext i8 %14 to i64
  %16 = call i64 @llvm.bswap.i64(i64 %15)
  %17 = lshr i64 %16, 56
  %18 = trunc i64 %17 to i8
  store i8 %18, ptr %12, align 1
  %19 = load i16, ptr %2, align 1
  ret i16 %19
}

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare i64 @llvm.bswap.i64(i64) #1

; Function Attrs: noinline nounwind optnone
define dso_local [2 x i64] @widened(i64 %0) #0 {
  %2 = alloca %struct.wide_known, align 8
  %3 = alloca %struct.known, align 1
  %4 = trunc i64 %0 to i16
  store i16 %4, ptr %3, align 1
  %5 = getelementptr inbounds nuw %struct.wide_known, ptr %2, i32 0, i32 0
  %6 = getelementptr inbounds nuw %struct.known, ptr %3, i32 0, i32 0
  %7 = load i8, ptr %6, align 1
  %8 = sext i8 %7 to i64
  store i64 %8, ptr %5, align 8
  %9 = getelementptr inbounds nuw %struct.wide_known, ptr %2, i32 0, i32 1
  %10 = getelementptr inbounds nuw %struct.known, ptr %3, i32 0, i32 1
  %11 = load i8, ptr %10, align 1
  %12 = sext i8 %11 to i64
  store i64 %12, ptr %9, align 8
  %13 = load [2 x i64], ptr %2, align 8
  ret [2 x i64] %13
}

; Function Attrs: noinline nounwind optnone
define dso_local i16 @narrowed([2 x i64] %0) #0 {
  %2 = alloca %struct.known, align 1
  %3 = alloca %struct.wide_known, align 8
  store [2 x i64] %0, ptr %3, align 8
  %4 = getelementptr inbounds nuw %struct.known, ptr %2, i32 0, i32 0
  %5 = getelementptr inbounds nuw %struct.wide_known, ptr %3, i32 0, i32 0
  %6 = load i64, ptr %5, align 8
  %7 = trunc i64 %6 to i8
  store i8 %7, ptr %4, align 1
  %8 = getelementptr inbounds nuw %struct.known, ptr %2, i32 0, i32 1
  %9 = getelementptr inbounds nuw %struct.wide_known, ptr %3, i32 0, i32 1
  %10 = load i64, ptr %9, align 8
  %11 = trunc i64 %10 to i8
  store i8 %11, ptr %8, align 1
  %12 = load i16, ptr %2, align 1
  ret i16 %12
}

; Function Attrs: noinline nounwind optnone
define dso_local i16 @product(i64 %0, i64 %1) #0 {
  %3 = alloca %struct.known, align 1
  %4 = alloca %struct.known, align 1
  %5 = alloca %struct.known, align 1
  %6 = alloca i64, align 8
  %7 = alloca i64, align 8
  %8 = alloca i8, align 1
  %9 = alloca i64, align 8
  %10 = alloca i64, align 8
  %11 = trunc i64 %0 to i16
  store i16 %11, ptr %4, align 1
  %12 = trunc i64 %1 to i16
  store i16 %12, ptr %5, align 1
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %6, ptr align 1 %4, i64 2, i1 false)
  %13 = load i64, ptr %6, align 8
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %7, ptr align 1 %5, i64 2, i1 false)
  %14 = load i64, ptr %7, align 8
  %15 = call i16 @low_product(i64 %13, i64 %14) #4
  store i16 %15, ptr %3, align 1
  store i8 0, ptr %8, align 1
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %9, ptr align 1 %4, i64 2, i1 false)
  %16 = load i64, ptr %9, align 8
  %17 = call i8 @greatest(i64 %16) #4
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %10, ptr align 1 %5, i64 2, i1 false)
  %18 = load i64, ptr %10, align 8
  %19 = call i8 @greatest(i64 %18) #4
  %20 = call { i8, i1 } @llvm.umul.with.overflow.i8(i8 %17, i8 %19)
  %21 = extractvalue { i8, i1 } %20, 1
  %22 = extractvalue { i8, i1 } %20, 0
  store i8 %22, ptr %8, align 1
  br i1 %21, label %36, label %23

23:                                               ; preds = %2
  %24 = load i8, ptr %8, align 1
  %25 = call i32 @length(i8 noundef %24) #4
  %26 = call i8 @low_mask(i32 noundef %25) #4
  %27 = zext i8 %26 to i32
  %28 = xor i32 %27, -1
  %29 = trunc i32 %28 to i8
  %30 = zext i8 %29 to i32
  %31 = getelementptr inbounds nuw %struct.known, ptr %3, i32 0, i32 0
  %32 = load i8, ptr %31, align 1
  %33 = zext i8 %32 to i32
  %34 = or i32 %33, %30
  %35 = trunc i32 %34 to i8
  store i8 %35, ptr %31, align 1
  br label %36

36:                                               ; preds = %23, %2
  %37 = load i16, ptr %3, align 1
  ret i16 %37
}

; Function Attrs: noinline nounwind optnone
define internal i16 @low_product(i64 %0, i64 %1) #0 {
  %3 = alloca %struct.known, align 1
  %4 = alloca %struct.known, align 1
  %5 = alloca %struct.known, align 1
  %6 = alloca i32, align 4
  %7 = alloca i32, align 4
  %8 = alloca i32, align 4
  %9 = alloca i64, align 8
  %10 = alloca i32, align 4
  %11 = alloca i64, align 8
  %12 = alloca i8, align 1
  %13 = alloca i8, align 1
  %14 = trunc i64 %0 to i16
  store i16 %14, ptr %4, align 1
  %15 = trunc i64 %1 to i16
  store i16 %15, ptr %5, align 1
  %16 = getelementptr inbounds nuw %struct.known, ptr %4, i32 0, i32 0
  %17 = load i8, ptr %16, align 1
  %18 = zext i8 %17 to i32
  %19 = getelementptr inbounds nuw %struct.known, ptr %4, i32 0, i32 1
  %20 = load i8, ptr %19, align 1
  %21 = zext i8 %20 to i32
  %22 = or i32 %18, %21
  %23 = xor i32 %22, -1
  %24 = trunc i32 %23 to i8
  %25 = call i32 @trailing_zeros(i8 noundef %24) #4
  store i32 %25, ptr %6, align 4
  %26 = getelementptr inbounds nuw %struct.known, ptr %5, i32 0, i32 0
  %27 = load i8, ptr %26, align 1
  %28 = zext i8 %27 to i32
  %29 = getelementptr inbounds nuw %struct.known, ptr %5, i32 0, i32 1
  %30 = load i8, ptr %29, align 1
  %31 = zext i8 %30 to i32
  %32 = or i32 %28, %31
  %33 = xor i32 %32, -1
  %34 = trunc i32 %33 to i8
  %35 = call i32 @trailing_zeros(i8 noundef %34) #4
  store i32 %35, ptr %7, align 4
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %9, ptr align 1 %4, i64 2, i1 false)
  %36 = load i64, ptr %9, align 8
  %37 = call i8 @greatest(i64 %36) #4
  %38 = call i32 @trailing_zeros(i8 noundef %37) #4
  store i32 %38, ptr %8, align 4
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %11, ptr align 1 %5, i64 2, i1 false)
  %39 = load i64, ptr %11, align 8
  %40 = call i8 @greatest(i64 %39) #4
  %41 = call i32 @trailing_zeros(i8 noundef %40) #4
  store i32 %41, ptr %10, align 4
  %42 = load i32, ptr %8, align 4
  %43 = load i32, ptr %10, align 4
  %44 = add i32 %42, %43
  %45 = load i32, ptr %6, align 4
  %46 = load i32, ptr %8, align 4
  %47 = sub i32 %45, %46
  %48 = load i32, ptr %7, align 4
  %49 = load i32, ptr %10, align 4
  %50 = sub i32 %48, %49
  %51 = call i32 @least_of(i32 noundef %47, i32 noundef %50) #4
  %52 = add i32 %44, %51
  %53 = call i8 @low_mask(i32 noundef %52) #4
  store i8 %53, ptr %12, align 1
  %54 = getelementptr inbounds nuw %struct.known, ptr %4, i32 0, i32 1
  %55 = load i8, ptr %54, align 1
  %56 = zext i8 %55 to i32
  %57 = load i32, ptr %6, align 4
  %58 = call i8 @low_mask(i32 noundef %57) #4
  %59 = zext i8 %58 to i32
  %60 = and i32 %56, %59
  %61 = trunc i32 %60 to i8
  %62 = getelementptr inbounds nuw %struct.known, ptr %5, i32 0, i32 1
  %63 = load i8, ptr %62, align 1
  %64 = zext i8 %63 to i32
  %65 = load i32, ptr %7, align 4
  %66 = call i8 @low_mask(i32 noundef %65) #4
  %67 = zext i8 %66 to i32
  %68 = and i32 %64, %67
  %69 = trunc i32 %68 to i8
  %70 = call i8 @times(i8 noundef %61, i8 noundef %69) #4
  store i8 %70, ptr %13, align 1
  %71 = getelementptr inbounds nuw %struct.known, ptr %3, i32 0, i32 0
  %72 = load i8, ptr %13, align 1
  %73 = zext i8 %72 to i32
  %74 = xor i32 %73, -1
  %75 = load i8, ptr %12, align 1
  %76 = zext i8 %75 to i32
  %77 = and i32 %74, %76
  %78 = trunc i32 %77 to i8
  store i8 %78, ptr %71, align 1
  %79 = getelementptr inbounds nuw %struct.known, ptr %3, i32 0, i32 1
  %80 = load i8, ptr %13, align 1
  %81 = zext i8 %80 to i32
  %82 = load i8, ptr %12, align 1
  %83 = zext i8 %82 to i32
  %84 = and i32 %81, %83
  %85 = trunc i32 %84 to i8
  store i8 %85, ptr %79, align 1
  %86 = load i16, ptr %3, align 1
  ret i16 %86
}

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p0.p0.i64(ptr noalias writeonly captures(none), ptr noalias readonly captures(none), i64, i1 immarg) #2

; Function Attrs: noinline nounwind optnone
define internal i8 @greatest(i64 %0) #0 {
  %2 = alloca %struct.known, align 1
  %3 = trunc i64 %0 to i16
  store i16 %3, ptr %2, align 1
  %4 = getelementptr inbounds nuw %struct.known, ptr %2, i32 0, i32 0
  %5 = load i8, ptr %4, align 1
  %6 = zext i8 %5 to i32
  %7 = xor i32 %6, -1
  %8 = trunc i32 %7 to i8
  ret i8 %8
}

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare { i8, i1 } @llvm.umul.with.overflow.i8(i8, i8) #1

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
define dso_local i16 @product_in_128_bits(i64 %0, i64 %1) #0 {
  %3 = alloca %struct.known, align 1
  %4 = alloca %struct.known, align 1
  %5 = alloca %struct.known, align 1
  %6 = alloca i128, align 16
  %7 = alloca i64, align 8
  %8 = alloca i64, align 8
  %9 = alloca i64, align 8
  %10 = alloca i64, align 8
  %11 = trunc i64 %0 to i16
  store i16 %11, ptr %4, align 1
  %12 = trunc i64 %1 to i16
  store i16 %12, ptr %5, align 1
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %7, ptr align 1 %4, i64 2, i1 false)
  %13 = load i64, ptr %7, align 8
  %14 = call i8 @greatest(i64 %13) #4
  %15 = zext i8 %14 to i128
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %8, ptr align 1 %5, i64 2, i1 false)
  %16 = load i64, ptr %8, align 8
  %17 = call i8 @greatest(i64 %16) #4
  %18 = zext i8 %17 to i128
  %19 = mul i128 %15, %18
  store i128 %19, ptr %6, align 16
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %9, ptr align 1 %4, i64 2, i1 false)
  %20 = load i64, ptr %9, align 8
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %10, ptr align 1 %5, i64 2, i1 false)
  %21 = load i64, ptr %10, align 8
  %22 = call i16 @low_product(i64 %20, i64 %21) #4
  store i16 %22, ptr %3, align 1
  %23 = load i128, ptr %6, align 16
  %24 = lshr i128 %23, 8
  %25 = icmp ne i128 %24, 0
  br i1 %25, label %26, label %27

26:                                               ; preds = %2
  br label %36

27:                                               ; preds = %2
  %28 = load i128, ptr %6, align 16
  %29 = trunc i128 %28 to i8
  %30 = call i32 @length(i8 noundef %29) #4
  %31 = call i8 @low_mask(i32 noundef %30) #4
  %32 = zext i8 %31 to i32
  %33 = xor i32 %32, -1
  %34 = trunc i32 %33 to i8
  %35 = zext i8 %34 to i32
  br label %36

36:                                               ; preds = %27, %26
  %37 = phi i32 [ 0, %26 ], [ %35, %27 ]
  %38 = getelementptr inbounds nuw %struct.known, ptr %3, i32 0, i32 0
  %39 = load i8, ptr %38, align 1
  %40 = zext i8 %39 to i32
  %41 = or i32 %40, %37
  %42 = trunc i32 %41 to i8
  store i8 %42, ptr %38, align 1
  %43 = load i16, ptr %3, align 1
  ret i16 %43
}

; Function Attrs: noinline nounwind optnone
define dso_local i16 @signed_remainder(i64 %0, i64 %1) #0 {
  %3 = alloca %struct.known, align 1
  %4 = alloca %struct.known, align 1
  %5 = alloca %struct.known, align 1
  %6 = alloca i8, align 1
  %7 = alloca i64, align 8
  %8 = alloca i64, align 8
  %9 = trunc i64 %0 to i16
  store i16 %9, ptr %4, align 1
  %10 = trunc i64 %1 to i16
  store i16 %10, ptr %5, align 1
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %7, ptr align 1 %5, i64 2, i1 false)
  %11 = load i64, ptr %7, align 8
  %12 = call i8 @greatest(i64 %11) #4
  %13 = call i32 @trailing_zeros(i8 noundef %12) #4
  %14 = call i8 @low_mask(i32 noundef %13) #4
  store i8 %14, ptr %6, align 1
  %15 = getelementptr inbounds nuw %struct.known, ptr %3, i32 0, i32 0
  %16 = getelementptr inbounds nuw %struct.known, ptr %4, i32 0, i32 0
  %17 = load i8, ptr %16, align 1
  %18 = zext i8 %17 to i32
  %19 = load i8, ptr %6, align 1
  %20 = zext i8 %19 to i32
  %21 = and i32 %18, %20
  %22 = trunc i32 %21 to i8
  store i8 %22, ptr %15, align 1
  %23 = getelementptr inbounds nuw %struct.known, ptr %3, i32 0, i32 1
  %24 = getelementptr inbounds nuw %struct.known, ptr %4, i32 0, i32 1
  %25 = load i8, ptr %24, align 1
  %26 = zext i8 %25 to i32
  %27 = load i8, ptr %6, align 1
  %28 = zext i8 %27 to i32
  %29 = and i32 %26, %28
  %30 = trunc i32 %29 to i8
  store i8 %30, ptr %23, align 1
  %31 = getelementptr inbounds nuw %struct.known, ptr %4, i32 0, i32 0
  %32 = load i8, ptr %31, align 1
  %33 = sext i8 %32 to i32
  %34 = icmp slt i32 %33, 0
  br i1 %34, label %35, label %47

35:                                               ; preds = %2
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %8, ptr align 1 %4, i64 2, i1 false)
  %36 = load i64, ptr %8, align 8
  %37 = call i8 @greatest(i64 %36) #4
  %38 = call i32 @length(i8 noundef %37) #4
  %39 = sub i32 8, %38
  %40 = call i8 @high_mask(i32 noundef %39) #4
  %41 = zext i8 %40 to i32
  %42 = getelementptr inbounds nuw %struct.known, ptr %3, i32 0, i32 0
  %43 = load i8, ptr %42, align 1
  %44 = zext i8 %43 to i32
  %45 = or i32 %44, %41
  %46 = trunc i32 %45 to i8
  store i8 %46, ptr %42, align 1
  br label %73

47:                                               ; preds = %2
  %48 = getelementptr inbounds nuw %struct.known, ptr %4, i32 0, i32 1
  %49 = load i8, ptr %48, align 1
  %50 = sext i8 %49 to i32
  %51 = icmp slt i32 %50, 0
  br i1 %51, label %52, label %72

52:                                               ; preds = %47
  %53 = getelementptr inbounds nuw %struct.known, ptr %3, i32 0, i32 1
  %54 = load i8, ptr %53, align 1
  %55 = zext i8 %54 to i32
  %56 = icmp ne i32 %55, 0
  br i1 %56, label %57, label %72

57:                                               ; preds = %52
  %58 = getelementptr inbounds nuw %struct.known, ptr %4, i32 0, i32 1
  %59 = load i8, ptr %58, align 1
  %60 = zext i8 %59 to i32
  %61 = xor i32 %60, -1
  %62 = trunc i32 %61 to i8
  %63 = call i32 @length(i8 noundef %62) #4
  %64 = sub i32 8, %63
  %65 = call i8 @high_mask(i32 noundef %64) #4
  %66 = zext i8 %65 to i32
  %67 = getelementptr inbounds nuw %struct.known, ptr %3, i32 0, i32 1
  %68 = load i8, ptr %67, align 1
  %69 = zext i8 %68 to i32
  %70 = or i32 %69, %66
  %71 = trunc i32 %70 to i8
  store i8 %71, ptr %67, align 1
  br label %72

72:                                               ; preds = %57, %52, %47
  br label %73

73:                                               ; preds = %72, %35
  %74 = load i16, ptr %3, align 1
  ret i16 %74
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
define internal i8 @high_mask(i32 noundef %0) #0 {
  %2 = alloca i32, align 4
  store i32 %0, ptr %2, align 4
  %3 = load i32, ptr %2, align 4
  %4 = sub i32 8, %3
  %5 = call i8 @low_mask(i32 noundef %4) #4
  %6 = zext i8 %5 to i32
  %7 = xor i32 %6, -1
  %8 = trunc i32 %7 to i8
  ret i8 %8
}

; Function Attrs: noinline nounwind optnone
define dso_local i16 @product_that_wraps(i64 %0, i64 %1) #0 {
  %3 = alloca %struct.known, align 1
  %4 = alloca %struct.known, align 1
  %5 = alloca %struct.known, align 1
  %6 = alloca i64, align 8
  %7 = alloca i64, align 8
  %8 = alloca i64, align 8
  %9 = alloca i64, align 8
  %10 = trunc i64 %0 to i16
  store i16 %10, ptr %4, align 1
  %11 = trunc i64 %1 to i16
  store i16 %11, ptr %5, align 1
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %6, ptr align 1 %4, i64 2, i1 false)
  %12 = load i64, ptr %6, align 8
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %7, ptr align 1 %5, i64 2, i1 false)
  %13 = load i64, ptr %7, align 8
  %14 = call i16 @low_product(i64 %12, i64 %13) #4
  store i16 %14, ptr %3, align 1
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %8, ptr align 1 %4, i64 2, i1 false)
  %15 = load i64, ptr %8, align 8
  %16 = call i8 @greatest(i64 %15) #4
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %9, ptr align 1 %5, i64 2, i1 false)
  %17 = load i64, ptr %9, align 8
  %18 = call i8 @greatest(i64 %17) #4
  %19 = call i8 @times(i8 noundef %16, i8 noundef %18) #4
  %20 = call i32 @length(i8 noundef %19) #4
  %21 = call i8 @low_mask(i32 noundef %20) #4
  %22 = zext i8 %21 to i32
  %23 = getelementptr inbounds nuw %struct.known, ptr %3, i32 0, i32 1
  %24 = load i8, ptr %23, align 1
  %25 = zext i8 %24 to i32
  %26 = or i32 %22, %25
  %27 = xor i32 %26, -1
  %28 = trunc i32 %27 to i8
  %29 = zext i8 %28 to i32
  %30 = getelementptr inbounds nuw %struct.known, ptr %3, i32 0, i32 0
  %31 = load i8, ptr %30, align 1
  %32 = zext i8 %31 to i32
  %33 = or i32 %32, %29
  %34 = trunc i32 %33 to i8
  store i8 %34, ptr %30, align 1
  %35 = load i16, ptr %3, align 1
  ret i16 %35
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
define internal i32 @least_of(i32 noundef %0, i32 noundef %1) #0 {
  %3 = alloca i32, align 4
  %4 = alloca i32, align 4
  store i32 %0, ptr %3, align 4
  store i32 %1, ptr %4, align 4
  %5 = load i32, ptr %3, align 4
  %6 = load i32, ptr %4, align 4
  %7 = icmp ult i32 %5, %6
  br i1 %7, label %8, label %10

8:                                                ; preds = %2
  %9 = load i32, ptr %3, align 4
  br label %12

10:                                               ; preds = %2
  %11 = load i32, ptr %4, align 4
  br label %12

12:                                               ; preds = %10, %8
  %13 = phi i32 [ %9, %8 ], [ %11, %10 ]
  ret i32 %13
}

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i64 @llvm.ctlz.i64(i64, i1 immarg) #3

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i64 @llvm.cttz.i64(i64, i1 immarg) #3

attributes #0 = { noinline nounwind optnone "frame-pointer"="non-leaf-no-reserve" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+fp-armv8,+neon,+v8a,-fmv" }
attributes #1 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #2 = { nocallback nofree nounwind willreturn memory(argmem: readwrite) }
attributes #3 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #4 = { nobuiltin "no-builtins" }

!llvm.module.flags = !{!0, !1, !2, !3}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 8, !"PIC Level", i32 2}
!2 = !{i32 7, !"PIE Level", i32 2}
!3 = !{i32 7, !"frame-pointer", i32 4}
