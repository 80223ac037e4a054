; ModuleID = 'zeros.c'
source_filename = "zeros.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i8:8:32-i16:16:32-i64:64-i128:128-n32:64-S128-Fn32"
target triple = "aarch64-unknown-linux-gnu"

%struct.known = type { i8, i8 }
%struct.wide_known = type { i64, i64 }

; Function Attrs: noinline nounwind optnone
define dso_local i16 @exclusive(i64 %0, i64 %1) #0 !dbg !22 {
  %3 = alloca %struct.known, align 1
  %4 = alloca %struct.known, align 1
  %5 = alloca %struct.known, align 1
  %6 = trunc i64 %0 to i16
  store i16 %6, ptr %4, align 1
  %7 = trunc i64 %1 to i16
  store i16 %7, ptr %5, align 1
    #dbg_declare(ptr %4, !31, !DIExpression(), !32)
    #dbg_declare(ptr %5, !33, !DIExpression(), !32)
  %8 = getelementptr inbounds nuw %struct.known, ptr %3, i32 0, i32 0, !dbg !34
  %9 = getelementptr inbounds nuw %struct.known, ptr %4, i32 0, i32 0, !dbg !34
  %10 = load i8, ptr %9, align 1, !dbg !34
  %11 = zext i8 %10 to i32, !dbg !34
  %12 = getelementptr inbounds nuw %struct.known, ptr %5, i32 0, i32 0, !dbg !34
  %13 = load i8, ptr %12, align 1, !dbg !34
  %14 = zext i8 %13 to i32, !dbg !34
  %15 = and i32 %11, %14, !dbg !34
  %16 = getelementptr inbounds nuw %struct.known, ptr %4, i32 0, i32 1, !dbg !34
  %17 = load i8, ptr %16, align 1, !dbg !34
  %18 = zext i8 %17 to i32, !dbg !34
  %19 = getelementptr inbounds nuw %struct.known, ptr %5, i32 0, i32 1, !dbg !34
  %20 = load i8, ptr %19, align 1, !dbg !34
  %21 = zext i8 %20 to i32, !dbg !34
  %22 = and i32 %18, %21, !dbg !34
  %23 = or i32 %15, %22, !dbg !34
  %24 = trunc i32 %23 to i8, !dbg !34
  store i8 %24, ptr %8, align 1, !dbg !34
  %25 = getelementptr inbounds nuw %struct.known, ptr %3, i32 0, i32 1, !dbg !34
  %26 = getelementptr inbounds nuw %struct.known, ptr %4, i32 0, i32 0, !dbg !34
  %27 = load i8, ptr %26, align 1, !dbg !34
  %28 = zext i8 %27 to i32, !dbg !34
  %29 = getelementptr inbounds nuw %struct.known, ptr %5, i32 0, i32 1, !dbg !34
  %30 = load i8, ptr %29, align 1, !dbg !34
  %31 = zext i8 %30 to i32, !dbg !34
  %32 = and i32 %28, %31, !dbg !34
  %33 = getelementptr inbounds nuw %struct.known, ptr %4, i32 0, i32 1, !dbg !34
  %34 = load i8, ptr %33, align 1, !dbg !34
  %35 = zext i8 %34 to i32, !dbg !34
  %36 = getelementptr inbounds nuw %struct.known, ptr %5, i32 0, i32 0, !dbg !34
  %37 = load i8, ptr %36, align 1, !dbg !34
  %38 = zext i8 %37 to i32, !dbg !34
  %39 = and i32 %35, %38, !dbg !34
  %40 = or i32 %32, %39, !dbg !34
  %41 = trunc i32 %40 to i8, !dbg !34
  store i8 %41, ptr %25, align 1, !dbg !34
  %42 = load i16, ptr %3, align 1, !dbg !34
  ret i16 %42, !dbg !34
}

; Function Attrs: noinline nounwind optnone
define dso_local i16 @swapped(i64 %0) #0 !dbg !35 {
  %2 = alloca %struct.known, align 1
  %3 = alloca %struct.known, align 1
  %4 = trunc i64 %0 to i16
  store i16 %4, ptr %3, align 1
    #dbg_declare(ptr %3, !38, !DIExpression(), !39)
  %5 = getelementptr inbounds nuw %struct.known, ptr %2, i32 0, i32 0, !dbg !40
  %6 = getelementptr inbounds nuw %struct.known, ptr %3, i32 0, i32 0, !dbg !40
  %7 = load i8, ptr %6, align 1, !dbg !40
  %8 = zext i8 %7 to i64, !dbg !40
  %9 = call i64 @llvm.bswap.i64(i64 %8), !dbg !40
  %10 = lshr i64 %9, 56, !dbg !40
  %11 = trunc i64 %10 to i8, !dbg !40
  store i8 %11, ptr %5, align 1, !dbg !40
  %12 = getelementptr inbounds nuw %struct.known, ptr %2, i32 0, i32 1, !dbg !40
  %13 = getelementptr inbounds nuw %struct.known, ptr %3, i32 0, i32 1, !dbg !40
  %14 = load i8, ptr %13, align 1, !dbg !40
  %15 = zext i8 %14 to i64, !dbg !40
  %16 = call i64 @llvm.bswap.i64(i64 %15), !dbg !40
  %17 = lshr i64 %16, 56, !dbg !40
  %18 = trunc i64 %17 to i8, !dbg !40
  store i8 %18, ptr %12, align 1, !dbg !40
  %19 = load i16, ptr %2, align 1, !dbg !40
  ret i16 %19, !dbg !40
}

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare i64 @llvm.bswap.i64(i64) #1

; Function Attrs: noinline nounwind optnone
define dso_local [2 x i64] @widened(i64 %0) #0 !dbg !41 {
  %2 = alloca %struct.wide_known, align 8
  %3 = alloca %struct.known, align 1
  %4 = trunc i64 %0 to i16
  store i16 %4, ptr %3, align 1
    #dbg_declare(ptr %3, !49, !DIExpression(), !50)
  %5 = getelementptr inbounds nuw %struct.wide_known, ptr %2, i32 0, i32 0, !dbg !50
  %6 = getelementptr inbounds nuw %struct.known, ptr %3, i32 0, i32 0, !dbg !50
  %7 = load i8, ptr %6, align 1, !dbg !50
  %8 = sext i8 %7 to i64, !dbg !50
  store i64 %8, ptr %5, align 8, !dbg !50
  %9 = getelementptr inbounds nuw %struct.wide_known, ptr %2, i32 0, i32 1, !dbg !50
  %10 = getelementptr inbounds nuw %struct.known, ptr %3, i32 0, i32 1, !dbg !50
  %11 = load i8, ptr %10, align 1, !dbg !50
  %12 = sext i8 %11 to i64, !dbg !50
  store i64 %12, ptr %9, align 8, !dbg !50
  %13 = load [2 x i64], ptr %2, align 8, !dbg !50
  ret [2 x i64] %13, !dbg !50
}

; Function Attrs: noinline nounwind optnone
define dso_local i16 @narrowed([2 x i64] %0) #0 !dbg !51 {
  %2 = alloca %struct.known, align 1
  %3 = alloca %struct.wide_known, align 8
  store [2 x i64] %0, ptr %3, align 8
    #dbg_declare(ptr %3, !54, !DIExpression(), !55)
  %4 = getelementptr inbounds nuw %struct.known, ptr %2, i32 0, i32 0, !dbg !55
  %5 = getelementptr inbounds nuw %struct.wide_known, ptr %3, i32 0, i32 0, !dbg !55
  %6 = load i64, ptr %5, align 8, !dbg !55
  %7 = trunc i64 %6 to i8, !dbg !55
  store i8 %7, ptr %4, align 1, !dbg !55
  %8 = getelementptr inbounds nuw %struct.known, ptr %2, i32 0, i32 1, !dbg !55
  %9 = getelementptr inbounds nuw %struct.wide_known, ptr %3, i32 0, i32 1, !dbg !55
  %10 = load i64, ptr %9, align 8, !dbg !55
  %11 = trunc i64 %10 to i8, !dbg !55
  store i8 %11, ptr %8, align 1, !dbg !55
  %12 = load i16, ptr %2, align 1, !dbg !55
  ret i16 %12, !dbg !55
}

; Function Attrs: noinline nounwind optnone
define dso_local i16 @product(i64 %0, i64 %1) #0 !dbg !56 {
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
    #dbg_declare(ptr %4, !57, !DIExpression(), !58)
    #dbg_declare(ptr %5, !59, !DIExpression(), !58)
    #dbg_declare(ptr %3, !60, !DIExpression(), !61)
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %6, ptr align 1 %4, i64 2, i1 false), !dbg !61
  %13 = load i64, ptr %6, align 8, !dbg !61
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %7, ptr align 1 %5, i64 2, i1 false), !dbg !61
  %14 = load i64, ptr %7, align 8, !dbg !61
  %15 = call i16 @low_product(i64 %13, i64 %14) #4, !dbg !61
  store i16 %15, ptr %3, align 1, !dbg !61
    #dbg_declare(ptr %8, !62, !DIExpression(), !63)
  store i8 0, ptr %8, align 1, !dbg !63
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %9, ptr align 1 %4, i64 2, i1 false), !dbg !64
  %16 = load i64, ptr %9, align 8, !dbg !64
  %17 = call i8 @greatest(i64 %16) #4, !dbg !64
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %10, ptr align 1 %5, i64 2, i1 false), !dbg !64
  %18 = load i64, ptr %10, align 8, !dbg !64
  %19 = call i8 @greatest(i64 %18) #4, !dbg !64
  %20 = call { i8, i1 } @llvm.umul.with.overflow.i8(i8 %17, i8 %19), !dbg !64
  %21 = extractvalue { i8, i1 } %20, 1, !dbg !64
  %22 = extractvalue { i8, i1 } %20, 0, !dbg !64
  store i8 %22, ptr %8, align 1, !dbg !64
  br i1 %21, label %36, label %23, !dbg !64

23:                                               ; preds = %2
  %24 = load i8, ptr %8, align 1, !dbg !66
  %25 = call i32 @length(i8 noundef %24) #4, !dbg !66
  %26 = call i8 @low_mask(i32 noundef %25) #4, !dbg !66
  %27 = zext i8 %26 to i32, !dbg !66
  %28 = xor i32 %27, -1, !dbg !66
  %29 = trunc i32 %28 to i8, !dbg !66
  %30 = zext i8 %29 to i32, !dbg !66
  %31 = getelementptr inbounds nuw %struct.known, ptr %3, i32 0, i32 0, !dbg !66
  %32 = load i8, ptr %31, align 1, !dbg !66
  %33 = zext i8 %32 to i32, !dbg !66
  %34 = or i32 %33, %30, !dbg !66
  %35 = trunc i32 %34 to i8, !dbg !66
  store i8 %35, ptr %31, align 1, !dbg !66
  br label %36, !dbg !68

36:                                               ; preds = %23, %2
  %37 = load i16, ptr %3, align 1, !dbg !69
  ret i16 %37, !dbg !69
}

; Function Attrs: noinline nounwind optnone
define internal i16 @low_product(i64 %0, i64 %1) #0 !dbg !70 {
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
    #dbg_declare(ptr %4, !71, !DIExpression(), !72)
    #dbg_declare(ptr %5, !73, !DIExpression(), !72)
    #dbg_declare(ptr %6, !74, !DIExpression(), !76)
  %16 = getelementptr inbounds nuw %struct.known, ptr %4, i32 0, i32 0, !dbg !76
  %17 = load i8, ptr %16, align 1, !dbg !76
  %18 = zext i8 %17 to i32, !dbg !76
  %19 = getelementptr inbounds nuw %struct.known, ptr %4, i32 0, i32 1, !dbg !76
  %20 = load i8, ptr %19, align 1, !dbg !76
  %21 = zext i8 %20 to i32, !dbg !76
  %22 = or i32 %18, %21, !dbg !76
  %23 = xor i32 %22, -1, !dbg !76
  %24 = trunc i32 %23 to i8, !dbg !76
  %25 = call i32 @trailing_zeros(i8 noundef %24) #4, !dbg !76
  store i32 %25, ptr %6, align 4, !dbg !76
    #dbg_declare(ptr %7, !77, !DIExpression(), !78)
  %26 = getelementptr inbounds nuw %struct.known, ptr %5, i32 0, i32 0, !dbg !78
  %27 = load i8, ptr %26, align 1, !dbg !78
  %28 = zext i8 %27 to i32, !dbg !78
  %29 = getelementptr inbounds nuw %struct.known, ptr %5, i32 0, i32 1, !dbg !78
  %30 = load i8, ptr %29, align 1, !dbg !78
  %31 = zext i8 %30 to i32, !dbg !78
  %32 = or i32 %28, %31, !dbg !78
  %33 = xor i32 %32, -1, !dbg !78
  %34 = trunc i32 %33 to i8, !dbg !78
  %35 = call i32 @trailing_zeros(i8 noundef %34) #4, !dbg !78
  store i32 %35, ptr %7, align 4, !dbg !78
    #dbg_declare(ptr %8, !79, !DIExpression(), !80)
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %9, ptr align 1 %4, i64 2, i1 false), !dbg !80
  %36 = load i64, ptr %9, align 8, !dbg !80
  %37 = call i8 @greatest(i64 %36) #4, !dbg !80
  %38 = call i32 @trailing_zeros(i8 noundef %37) #4, !dbg !80
  store i32 %38, ptr %8, align 4, !dbg !80
    #dbg_declare(ptr %10, !81, !DIExpression(), !82)
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %11, ptr align 1 %5, i64 2, i1 false), !dbg !82
  %39 = load i64, ptr %11, align 8, !dbg !82
  %40 = call i8 @greatest(i64 %39) #4, !dbg !82
  %41 = call i32 @trailing_zeros(i8 noundef %40) #4, !dbg !82
  store i32 %41, ptr %10, align 4, !dbg !82
    #dbg_declare(ptr %12, !83, !DIExpression(), !85)
  %42 = load i32, ptr %8, align 4, !dbg !85
  %43 = load i32, ptr %10, align 4, !dbg !85
  %44 = add i32 %42, %43, !dbg !85
  %45 = load i32, ptr %6, align 4, !dbg !85
  %46 = load i32, ptr %8, align 4, !dbg !85
  %47 = sub i32 %45, %46, !dbg !85
  %48 = load i32, ptr %7, align 4, !dbg !85
  %49 = load i32, ptr %10, align 4, !dbg !85
  %50 = sub i32 %48, %49, !dbg !85
  %51 = call i32 @least_of(i32 noundef %47, i32 noundef %50) #4, !dbg !85
  %52 = add i32 %44, %51, !dbg !85
  %53 = call i8 @low_mask(i32 noundef %52) #4, !dbg !85
  store i8 %53, ptr %12, align 1, !dbg !85
    #dbg_declare(ptr %13, !86, !DIExpression(), !87)
  %54 = getelementptr inbounds nuw %struct.known, ptr %4, i32 0, i32 1, !dbg !87
  %55 = load i8, ptr %54, align 1, !dbg !87
  %56 = zext i8 %55 to i32, !dbg !87
  %57 = load i32, ptr %6, align 4, !dbg !87
  %58 = call i8 @low_mask(i32 noundef %57) #4, !dbg !87
  %59 = zext i8 %58 to i32, !dbg !87
  %60 = and i32 %56, %59, !dbg !87
  %61 = trunc i32 %60 to i8, !dbg !87
  %62 = getelementptr inbounds nuw %struct.known, ptr %5, i32 0, i32 1, !dbg !87
  %63 = load i8, ptr %62, align 1, !dbg !87
  %64 = zext i8 %63 to i32, !dbg !87
  %65 = load i32, ptr %7, align 4, !dbg !87
  %66 = call i8 @low_mask(i32 noundef %65) #4, !dbg !87
  %67 = zext i8 %66 to i32, !dbg !87
  %68 = and i32 %64, %67, !dbg !87
  %69 = trunc i32 %68 to i8, !dbg !87
  %70 = call i8 @times(i8 noundef %61, i8 noundef %69) #4, !dbg !87
  store i8 %70, ptr %13, align 1, !dbg !87
  %71 = getelementptr inbounds nuw %struct.known, ptr %3, i32 0, i32 0, !dbg !88
  %72 = load i8, ptr %13, align 1, !dbg !88
  %73 = zext i8 %72 to i32, !dbg !88
  %74 = xor i32 %73, -1, !dbg !88
  %75 = load i8, ptr %12, align 1, !dbg !88
  %76 = zext i8 %75 to i32, !dbg !88
  %77 = and i32 %74, %76, !dbg !88
  %78 = trunc i32 %77 to i8, !dbg !88
  store i8 %78, ptr %71, align 1, !dbg !88
  %79 = getelementptr inbounds nuw %struct.known, ptr %3, i32 0, i32 1, !dbg !88
  %80 = load i8, ptr %13, align 1, !dbg !88
  %81 = zext i8 %80 to i32, !dbg !88
  %82 = load i8, ptr %12, align 1, !dbg !88
  %83 = zext i8 %82 to i32, !dbg !88
  %84 = and i32 %81, %83, !dbg !88
  %85 = trunc i32 %84 to i8, !dbg !88
  store i8 %85, ptr %79, align 1, !dbg !88
  %86 = load i16, ptr %3, align 1, !dbg !88
  ret i16 %86, !dbg !88
}

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p0.p0.i64(ptr noalias writeonly captures(none), ptr noalias readonly captures(none), i64, i1 immarg) #2

; Function Attrs: noinline nounwind optnone
define internal i8 @greatest(i64 %0) #0 !dbg !89 {
  %2 = alloca %struct.known, align 1
  %3 = trunc i64 %0 to i16
  store i16 %3, ptr %2, align 1
    #dbg_declare(ptr %2, !92, !DIExpression(), !93)
  %4 = getelementptr inbounds nuw %struct.known, ptr %2, i32 0, i32 0, !dbg !93
  %5 = load i8, ptr %4, align 1, !dbg !93
  %6 = zext i8 %5 to i32, !dbg !93
  %7 = xor i32 %6, -1, !dbg !93
  %8 = trunc i32 %7 to i8, !dbg !93
  ret i8 %8, !dbg !93
}

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare { i8, i1 } @llvm.umul.with.overflow.i8(i8, i8) #1

; Function Attrs: noinline nounwind optnone
define internal i8 @low_mask(i32 noundef %0) #0 !dbg !94 {
  %2 = alloca i32, align 4
  store i32 %0, ptr %2, align 4
    #dbg_declare(ptr %2, !97, !DIExpression(), !98)
  %3 = load i32, ptr %2, align 4, !dbg !98
  %4 = icmp ult i32 %3, 8, !dbg !98
  br i1 %4, label %5, label %12, !dbg !98

5:                                                ; preds = %1
  %6 = load i32, ptr %2, align 4, !dbg !98
  %7 = zext i32 %6 to i64, !dbg !98
  %8 = shl i64 1, %7, !dbg !98
  %9 = sub i64 %8, 1, !dbg !98
  %10 = trunc i64 %9 to i8, !dbg !98
  %11 = zext i8 %10 to i32, !dbg !98
  br label %13, !dbg !98

12:                                               ; preds = %1
  br label %13, !dbg !98

13:                                               ; preds = %12, %5
  %14 = phi i32 [ %11, %5 ], [ 255, %12 ], !dbg !98
  %15 = trunc i32 %14 to i8, !dbg !98
  ret i8 %15, !dbg !98
}

; Function Attrs: noinline nounwind optnone
define internal i32 @length(i8 noundef %0) #0 !dbg !99 {
  %2 = alloca i8, align 1
  store i8 %0, ptr %2, align 1
    #dbg_declare(ptr %2, !102, !DIExpression(), !103)
  %3 = load i8, ptr %2, align 1, !dbg !103
  %4 = zext i8 %3 to i32, !dbg !103
  %5 = icmp ne i32 %4, 0, !dbg !103
  br i1 %5, label %6, label %12, !dbg !103

6:                                                ; preds = %1
  %7 = load i8, ptr %2, align 1, !dbg !103
  %8 = zext i8 %7 to i64, !dbg !103
  %9 = call i64 @llvm.ctlz.i64(i64 %8, i1 false), !dbg !103
  %10 = trunc i64 %9 to i32, !dbg !103
  %11 = sub i32 64, %10, !dbg !103
  br label %13, !dbg !103

12:                                               ; preds = %1
  br label %13, !dbg !103

13:                                               ; preds = %12, %6
  %14 = phi i32 [ %11, %6 ], [ 0, %12 ], !dbg !103
  ret i32 %14, !dbg !103
}

; Function Attrs: noinline nounwind optnone
define dso_local i16 @product_in_128_bits(i64 %0, i64 %1) #0 !dbg !104 {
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
    #dbg_declare(ptr %4, !105, !DIExpression(), !106)
    #dbg_declare(ptr %5, !107, !DIExpression(), !106)
    #dbg_declare(ptr %6, !108, !DIExpression(), !110)
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %7, ptr align 1 %4, i64 2, i1 false), !dbg !110
  %13 = load i64, ptr %7, align 8, !dbg !110
  %14 = call i8 @greatest(i64 %13) #4, !dbg !110
  %15 = zext i8 %14 to i128, !dbg !110
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %8, ptr align 1 %5, i64 2, i1 false), !dbg !110
  %16 = load i64, ptr %8, align 8, !dbg !110
  %17 = call i8 @greatest(i64 %16) #4, !dbg !110
  %18 = zext i8 %17 to i128, !dbg !110
  %19 = mul i128 %15, %18, !dbg !110
  store i128 %19, ptr %6, align 16, !dbg !110
    #dbg_declare(ptr %3, !111, !DIExpression(), !112)
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %9, ptr align 1 %4, i64 2, i1 false), !dbg !112
  %20 = load i64, ptr %9, align 8, !dbg !112
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %10, ptr align 1 %5, i64 2, i1 false), !dbg !112
  %21 = load i64, ptr %10, align 8, !dbg !112
  %22 = call i16 @low_product(i64 %20, i64 %21) #4, !dbg !112
  store i16 %22, ptr %3, align 1, !dbg !112
  %23 = load i128, ptr %6, align 16, !dbg !113
  %24 = lshr i128 %23, 8, !dbg !113
  %25 = icmp ne i128 %24, 0, !dbg !113
  br i1 %25, label %26, label %27, !dbg !113

26:                                               ; preds = %2
  br label %36, !dbg !113

27:                                               ; preds = %2
  %28 = load i128, ptr %6, align 16, !dbg !113
  %29 = trunc i128 %28 to i8, !dbg !113
  %30 = call i32 @length(i8 noundef %29) #4, !dbg !113
  %31 = call i8 @low_mask(i32 noundef %30) #4, !dbg !113
  %32 = zext i8 %31 to i32, !dbg !113
  %33 = xor i32 %32, -1, !dbg !113
  %34 = trunc i32 %33 to i8, !dbg !113
  %35 = zext i8 %34 to i32, !dbg !113
  br label %36, !dbg !113

36:                                               ; preds = %27, %26
  %37 = phi i32 [ 0, %26 ], [ %35, %27 ], !dbg !113
  %38 = getelementptr inbounds nuw %struct.known, ptr %3, i32 0, i32 0, !dbg !113
  %39 = load i8, ptr %38, align 1, !dbg !113
  %40 = zext i8 %39 to i32, !dbg !113
  %41 = or i32 %40, %37, !dbg !113
  %42 = trunc i32 %41 to i8, !dbg !113
  store i8 %42, ptr %38, align 1, !dbg !113
  %43 = load i16, ptr %3, align 1, !dbg !114
  ret i16 %43, !dbg !114
}

; Function Attrs: noinline nounwind optnone
define dso_local i16 @signed_remainder(i64 %0, i64 %1) #0 !dbg !115 {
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
    #dbg_declare(ptr %4, !116, !DIExpression(), !117)
    #dbg_declare(ptr %5, !118, !DIExpression(), !117)
    #dbg_declare(ptr %6, !119, !DIExpression(), !120)
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %7, ptr align 1 %5, i64 2, i1 false), !dbg !120
  %11 = load i64, ptr %7, align 8, !dbg !120
  %12 = call i8 @greatest(i64 %11) #4, !dbg !120
  %13 = call i32 @trailing_zeros(i8 noundef %12) #4, !dbg !120
  %14 = call i8 @low_mask(i32 noundef %13) #4, !dbg !120
  store i8 %14, ptr %6, align 1, !dbg !120
    #dbg_declare(ptr %3, !121, !DIExpression(), !122)
  %15 = getelementptr inbounds nuw %struct.known, ptr %3, i32 0, i32 0, !dbg !122
  %16 = getelementptr inbounds nuw %struct.known, ptr %4, i32 0, i32 0, !dbg !122
  %17 = load i8, ptr %16, align 1, !dbg !122
  %18 = zext i8 %17 to i32, !dbg !122
  %19 = load i8, ptr %6, align 1, !dbg !122
  %20 = zext i8 %19 to i32, !dbg !122
  %21 = and i32 %18, %20, !dbg !122
  %22 = trunc i32 %21 to i8, !dbg !122
  store i8 %22, ptr %15, align 1, !dbg !122
  %23 = getelementptr inbounds nuw %struct.known, ptr %3, i32 0, i32 1, !dbg !122
  %24 = getelementptr inbounds nuw %struct.known, ptr %4, i32 0, i32 1, !dbg !122
  %25 = load i8, ptr %24, align 1, !dbg !122
  %26 = zext i8 %25 to i32, !dbg !122
  %27 = load i8, ptr %6, align 1, !dbg !122
  %28 = zext i8 %27 to i32, !dbg !122
  %29 = and i32 %26, %28, !dbg !122
  %30 = trunc i32 %29 to i8, !dbg !122
  store i8 %30, ptr %23, align 1, !dbg !122
  %31 = getelementptr inbounds nuw %struct.known, ptr %4, i32 0, i32 0, !dbg !123
  %32 = load i8, ptr %31, align 1, !dbg !123
  %33 = sext i8 %32 to i32, !dbg !123
  %34 = icmp slt i32 %33, 0, !dbg !123
  br i1 %34, label %35, label %47, !dbg !123

35:                                               ; preds = %2
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %8, ptr align 1 %4, i64 2, i1 false), !dbg !125
  %36 = load i64, ptr %8, align 8, !dbg !125
  %37 = call i8 @greatest(i64 %36) #4, !dbg !125
  %38 = call i32 @length(i8 noundef %37) #4, !dbg !125
  %39 = sub i32 8, %38, !dbg !125
  %40 = call i8 @high_mask(i32 noundef %39) #4, !dbg !125
  %41 = zext i8 %40 to i32, !dbg !125
  %42 = getelementptr inbounds nuw %struct.known, ptr %3, i32 0, i32 0, !dbg !125
  %43 = load i8, ptr %42, align 1, !dbg !125
  %44 = zext i8 %43 to i32, !dbg !125
  %45 = or i32 %44, %41, !dbg !125
  %46 = trunc i32 %45 to i8, !dbg !125
  store i8 %46, ptr %42, align 1, !dbg !125
  br label %73, !dbg !127

47:                                               ; preds = %2
  %48 = getelementptr inbounds nuw %struct.known, ptr %4, i32 0, i32 1, !dbg !128
  %49 = load i8, ptr %48, align 1, !dbg !128
  %50 = sext i8 %49 to i32, !dbg !128
  %51 = icmp slt i32 %50, 0, !dbg !128
  br i1 %51, label %52, label %72, !dbg !128

52:                                               ; preds = %47
  %53 = getelementptr inbounds nuw %struct.known, ptr %3, i32 0, i32 1, !dbg !128
  %54 = load i8, ptr %53, align 1, !dbg !128
  %55 = zext i8 %54 to i32, !dbg !128
  %56 = icmp ne i32 %55, 0, !dbg !128
  br i1 %56, label %57, label %72, !dbg !128

57:                                               ; preds = %52
  %58 = getelementptr inbounds nuw %struct.known, ptr %4, i32 0, i32 1, !dbg !130
  %59 = load i8, ptr %58, align 1, !dbg !130
  %60 = zext i8 %59 to i32, !dbg !130
  %61 = xor i32 %60, -1, !dbg !130
  %62 = trunc i32 %61 to i8, !dbg !130
  %63 = call i32 @length(i8 noundef %62) #4, !dbg !130
  %64 = sub i32 8, %63, !dbg !130
  %65 = call i8 @high_mask(i32 noundef %64) #4, !dbg !130
  %66 = zext i8 %65 to i32, !dbg !130
  %67 = getelementptr inbounds nuw %struct.known, ptr %3, i32 0, i32 1, !dbg !130
  %68 = load i8, ptr %67, align 1, !dbg !130
  %69 = zext i8 %68 to i32, !dbg !130
  %70 = or i32 %69, %66, !dbg !130
  %71 = trunc i32 %70 to i8, !dbg !130
  store i8 %71, ptr %67, align 1, !dbg !130
  br label %72, !dbg !132

72:                                               ; preds = %57, %52, %47
  br label %73

73:                                               ; preds = %72, %35
  %74 = load i16, ptr %3, align 1, !dbg !133
  ret i16 %74, !dbg !133
}

; Function Attrs: noinline nounwind optnone
define internal i32 @trailing_zeros(i8 noundef %0) #0 !dbg !134 {
  %2 = alloca i8, align 1
  store i8 %0, ptr %2, align 1
    #dbg_declare(ptr %2, !135, !DIExpression(), !136)
  %3 = load i8, ptr %2, align 1, !dbg !136
  %4 = zext i8 %3 to i32, !dbg !136
  %5 = icmp ne i32 %4, 0, !dbg !136
  br i1 %5, label %6, label %11, !dbg !136

6:                                                ; preds = %1
  %7 = load i8, ptr %2, align 1, !dbg !136
  %8 = zext i8 %7 to i64, !dbg !136
  %9 = call i64 @llvm.cttz.i64(i64 %8, i1 false), !dbg !136
  %10 = trunc i64 %9 to i32, !dbg !136
  br label %12, !dbg !136

11:                                               ; preds = %1
  br label %12, !dbg !136

12:                                               ; preds = %11, %6
  %13 = phi i32 [ %10, %6 ], [ 8, %11 ], !dbg !136
  ret i32 %13, !dbg !136
}

; Function Attrs: noinline nounwind optnone
define internal i8 @high_mask(i32 noundef %0) #0 !dbg !137 {
  %2 = alloca i32, align 4
  store i32 %0, ptr %2, align 4
    #dbg_declare(ptr %2, !138, !DIExpression(), !139)
  %3 = load i32, ptr %2, align 4, !dbg !139
  %4 = sub i32 8, %3, !dbg !139
  %5 = call i8 @low_mask(i32 noundef %4) #4, !dbg !139
  %6 = zext i8 %5 to i32, !dbg !139
  %7 = xor i32 %6, -1, !dbg !139
  %8 = trunc i32 %7 to i8, !dbg !139
  ret i8 %8, !dbg !139
}

; Function Attrs: noinline nounwind optnone
define dso_local i16 @product_that_wraps(i64 %0, i64 %1) #0 !dbg !140 {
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
    #dbg_declare(ptr %4, !141, !DIExpression(), !142)
    #dbg_declare(ptr %5, !143, !DIExpression(), !142)
    #dbg_declare(ptr %3, !144, !DIExpression(), !145)
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %6, ptr align 1 %4, i64 2, i1 false), !dbg !145
  %12 = load i64, ptr %6, align 8, !dbg !145
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %7, ptr align 1 %5, i64 2, i1 false), !dbg !145
  %13 = load i64, ptr %7, align 8, !dbg !145
  %14 = call i16 @low_product(i64 %12, i64 %13) #4, !dbg !145
  store i16 %14, ptr %3, align 1, !dbg !145
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %8, ptr align 1 %4, i64 2, i1 false), !dbg !146
  %15 = load i64, ptr %8, align 8, !dbg !146
  %16 = call i8 @greatest(i64 %15) #4, !dbg !146
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %9, ptr align 1 %5, i64 2, i1 false), !dbg !146
  %17 = load i64, ptr %9, align 8, !dbg !146
  %18 = call i8 @greatest(i64 %17) #4, !dbg !146
  %19 = call i8 @times(i8 noundef %16, i8 noundef %18) #4, !dbg !146
  %20 = call i32 @length(i8 noundef %19) #4, !dbg !146
  %21 = call i8 @low_mask(i32 noundef %20) #4, !dbg !146
  %22 = zext i8 %21 to i32, !dbg !146
  %23 = getelementptr inbounds nuw %struct.known, ptr %3, i32 0, i32 1, !dbg !146
  %24 = load i8, ptr %23, align 1, !dbg !146
  %25 = zext i8 %24 to i32, !dbg !146
  %26 = or i32 %22, %25, !dbg !146
  %27 = xor i32 %26, -1, !dbg !146
  %28 = trunc i32 %27 to i8, !dbg !146
  %29 = zext i8 %28 to i32, !dbg !146
  %30 = getelementptr inbounds nuw %struct.known, ptr %3, i32 0, i32 0, !dbg !146
  %31 = load i8, ptr %30, align 1, !dbg !146
  %32 = zext i8 %31 to i32, !dbg !146
  %33 = or i32 %32, %29, !dbg !146
  %34 = trunc i32 %33 to i8, !dbg !146
  store i8 %34, ptr %30, align 1, !dbg !146
  %35 = load i16, ptr %3, align 1, !dbg !147
  ret i16 %35, !dbg !147
}

; Function Attrs: noinline nounwind optnone
define internal i8 @times(i8 noundef %0, i8 noundef %1) #0 !dbg !148 {
  %3 = alloca i8, align 1
  %4 = alloca i8, align 1
  store i8 %0, ptr %3, align 1
    #dbg_declare(ptr %3, !151, !DIExpression(), !152)
  store i8 %1, ptr %4, align 1
    #dbg_declare(ptr %4, !153, !DIExpression(), !152)
  %5 = load i8, ptr %3, align 1, !dbg !152
  %6 = zext i8 %5 to i32, !dbg !152
  %7 = mul i32 1, %6, !dbg !152
  %8 = load i8, ptr %4, align 1, !dbg !152
  %9 = zext i8 %8 to i32, !dbg !152
  %10 = mul i32 %7, %9, !dbg !152
  %11 = trunc i32 %10 to i8, !dbg !152
  ret i8 %11, !dbg !152
}

; Function Attrs: noinline nounwind optnone
define internal i32 @least_of(i32 noundef %0, i32 noundef %1) #0 !dbg !154 {
  %3 = alloca i32, align 4
  %4 = alloca i32, align 4
  store i32 %0, ptr %3, align 4
    #dbg_declare(ptr %3, !157, !DIExpression(), !158)
  store i32 %1, ptr %4, align 4
    #dbg_declare(ptr %4, !159, !DIExpression(), !158)
  %5 = load i32, ptr %3, align 4, !dbg !158
  %6 = load i32, ptr %4, align 4, !dbg !158
  %7 = icmp ult i32 %5, %6, !dbg !158
  br i1 %7, label %8, label %10, !dbg !158

8:                                                ; preds = %2
  %9 = load i32, ptr %3, align 4, !dbg !158
  br label %12, !dbg !158

10:                                               ; preds = %2
  %11 = load i32, ptr %4, align 4, !dbg !158
  br label %12, !dbg !158

12:                                               ; preds = %10, %8
  %13 = phi i32 [ %9, %8 ], [ %11, %10 ], !dbg !158
  ret i32 %13, !dbg !158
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

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!16, !17, !18, !19, !20, !21}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, isOptimized: false, runtimeVersion: 0, emissionKind: FullDebug, retainedTypes: !2, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "zeros.c", directory: ".", checksumkind: CSK_MD5, checksum: "2778d966bd099897b80f92ef5f534e81")
!2 = !{!3, !8, !10, !13, !15}
!3 = !DIDerivedType(tag: DW_TAG_typedef, name: "word", file: !4, line: 14, baseType: !5)
!4 = !DIFile(filename: "./word.h", directory: ".", checksumkind: CSK_MD5, checksum: "af1c66ca33efbfdac2ef2fa6daf3fff7")
!5 = !DIDerivedType(tag: DW_TAG_typedef, name: "uint8_t", file: !6, line: 270, baseType: !7)
!6 = !DIFile(filename: "/usr/lib/llvm-22/lib/clang/22/include/stdint.h", directory: "", checksumkind: CSK_MD5, checksum: "a47a6a6c7fcbc62776237de6abac9549")
!7 = !DIBasicType(name: "unsigned char", size: 8, encoding: DW_ATE_unsigned_char)
!8 = !DIDerivedType(tag: DW_TAG_typedef, name: "uint64_t", file: !6, line: 102, baseType: !9)
!9 = !DIBasicType(name: "unsigned long", size: 64, encoding: DW_ATE_unsigned)
!10 = !DIDerivedType(tag: DW_TAG_typedef, name: "signed_word", file: !4, line: 15, baseType: !11)
!11 = !DIDerivedType(tag: DW_TAG_typedef, name: "int8_t", file: !6, line: 268, baseType: !12)
!12 = !DIBasicType(name: "signed char", size: 8, encoding: DW_ATE_signed_char)
!13 = !DIDerivedType(tag: DW_TAG_typedef, name: "double_word", file: !1, line: 15, baseType: !14)
!14 = !DIBasicType(name: "unsigned _BitInt(128)", size: 128, dataSize: 128, encoding: DW_ATE_unsigned)
!15 = !DIBasicType(name: "unsigned int", size: 32, encoding: DW_ATE_unsigned)
!16 = !{i32 7, !"Dwarf Version", i32 5}
!17 = !{i32 2, !"Debug Info Version", i32 3}
!18 = !{i32 1, !"wchar_size", i32 4}
!19 = !{i32 8, !"PIC Level", i32 2}
!20 = !{i32 7, !"PIE Level", i32 2}
!21 = !{i32 7, !"frame-pointer", i32 4}
!22 = distinct !DISubprogram(name: "exclusive", scope: !1, file: !1, line: 23, type: !23, scopeLine: 23, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !0, retainedNodes: !30)
!23 = !DISubroutineType(types: !24)
!24 = !{!25, !25, !25}
!25 = !DIDerivedType(tag: DW_TAG_typedef, name: "known", file: !1, line: 8, baseType: !26)
!26 = distinct !DICompositeType(tag: DW_TAG_structure_type, file: !1, line: 5, size: 16, elements: !27)
!27 = !{!28, !29}
!28 = !DIDerivedType(tag: DW_TAG_member, name: "zero", scope: !26, file: !1, line: 6, baseType: !3, size: 8)
!29 = !DIDerivedType(tag: DW_TAG_member, name: "one", scope: !26, file: !1, line: 7, baseType: !3, size: 8, offset: 8)
!30 = !{}
!31 = !DILocalVariable(name: "a", arg: 1, scope: !22, file: !1, line: 23, type: !25)
!32 = !DILocation(line: 23, scope: !22)
!33 = !DILocalVariable(name: "b", arg: 2, scope: !22, file: !1, line: 23, type: !25)
!34 = !DILocation(line: 24, scope: !22)
!35 = distinct !DISubprogram(name: "swapped", scope: !1, file: !1, line: 27, type: !36, scopeLine: 27, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !0, retainedNodes: !30)
!36 = !DISubroutineType(types: !37)
!37 = !{!25, !25}
!38 = !DILocalVariable(name: "a", arg: 1, scope: !35, file: !1, line: 27, type: !25)
!39 = !DILocation(line: 27, scope: !35)
!40 = !DILocation(line: 28, scope: !35)
!41 = distinct !DISubprogram(name: "widened", scope: !1, file: !1, line: 31, type: !42, scopeLine: 31, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !0, retainedNodes: !30)
!42 = !DISubroutineType(types: !43)
!43 = !{!44, !25}
!44 = !DIDerivedType(tag: DW_TAG_typedef, name: "wide_known", file: !1, line: 13, baseType: !45)
!45 = distinct !DICompositeType(tag: DW_TAG_structure_type, file: !1, line: 10, size: 128, elements: !46)
!46 = !{!47, !48}
!47 = !DIDerivedType(tag: DW_TAG_member, name: "zero", scope: !45, file: !1, line: 11, baseType: !8, size: 64)
!48 = !DIDerivedType(tag: DW_TAG_member, name: "one", scope: !45, file: !1, line: 12, baseType: !8, size: 64, offset: 64)
!49 = !DILocalVariable(name: "a", arg: 1, scope: !41, file: !1, line: 31, type: !25)
!50 = !DILocation(line: 31, scope: !41)
!51 = distinct !DISubprogram(name: "narrowed", scope: !1, file: !1, line: 33, type: !52, scopeLine: 33, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !0, retainedNodes: !30)
!52 = !DISubroutineType(types: !53)
!53 = !{!25, !44}
!54 = !DILocalVariable(name: "a", arg: 1, scope: !51, file: !1, line: 33, type: !44)
!55 = !DILocation(line: 33, scope: !51)
!56 = distinct !DISubprogram(name: "product", scope: !1, file: !1, line: 46, type: !23, scopeLine: 46, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !0, retainedNodes: !30)
!57 = !DILocalVariable(name: "a", arg: 1, scope: !56, file: !1, line: 46, type: !25)
!58 = !DILocation(line: 46, scope: !56)
!59 = !DILocalVariable(name: "b", arg: 2, scope: !56, file: !1, line: 46, type: !25)
!60 = !DILocalVariable(name: "result", scope: !56, file: !1, line: 47, type: !25)
!61 = !DILocation(line: 47, scope: !56)
!62 = !DILocalVariable(name: "most", scope: !56, file: !1, line: 48, type: !3)
!63 = !DILocation(line: 48, scope: !56)
!64 = !DILocation(line: 49, scope: !65)
!65 = distinct !DILexicalBlock(scope: !56, file: !1, line: 49)
!66 = !DILocation(line: 50, scope: !67)
!67 = distinct !DILexicalBlock(scope: !65, file: !1, line: 49)
!68 = !DILocation(line: 51, scope: !67)
!69 = !DILocation(line: 52, scope: !56)
!70 = distinct !DISubprogram(name: "low_product", scope: !1, file: !1, line: 36, type: !23, scopeLine: 36, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition, unit: !0, retainedNodes: !30)
!71 = !DILocalVariable(name: "a", arg: 1, scope: !70, file: !1, line: 36, type: !25)
!72 = !DILocation(line: 36, scope: !70)
!73 = !DILocalVariable(name: "b", arg: 2, scope: !70, file: !1, line: 36, type: !25)
!74 = !DILocalVariable(name: "a_known", scope: !70, file: !1, line: 37, type: !75)
!75 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !15)
!76 = !DILocation(line: 37, scope: !70)
!77 = !DILocalVariable(name: "b_known", scope: !70, file: !1, line: 38, type: !75)
!78 = !DILocation(line: 38, scope: !70)
!79 = !DILocalVariable(name: "a_zeros", scope: !70, file: !1, line: 39, type: !75)
!80 = !DILocation(line: 39, scope: !70)
!81 = !DILocalVariable(name: "b_zeros", scope: !70, file: !1, line: 40, type: !75)
!82 = !DILocation(line: 40, scope: !70)
!83 = !DILocalVariable(name: "exact", scope: !70, file: !1, line: 41, type: !84)
!84 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !3)
!85 = !DILocation(line: 41, scope: !70)
!86 = !DILocalVariable(name: "bottom", scope: !70, file: !1, line: 42, type: !84)
!87 = !DILocation(line: 42, scope: !70)
!88 = !DILocation(line: 43, scope: !70)
!89 = distinct !DISubprogram(name: "greatest", scope: !1, file: !1, line: 17, type: !90, scopeLine: 17, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition, unit: !0, retainedNodes: !30)
!90 = !DISubroutineType(types: !91)
!91 = !{!3, !25}
!92 = !DILocalVariable(name: "a", arg: 1, scope: !89, file: !1, line: 17, type: !25)
!93 = !DILocation(line: 17, scope: !89)
!94 = distinct !DISubprogram(name: "low_mask", scope: !4, file: !4, line: 24, type: !95, scopeLine: 24, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition, unit: !0, retainedNodes: !30)
!95 = !DISubroutineType(types: !96)
!96 = !{!3, !15}
!97 = !DILocalVariable(name: "count", arg: 1, scope: !94, file: !4, line: 24, type: !15)
!98 = !DILocation(line: 24, scope: !94)
!99 = distinct !DISubprogram(name: "length", scope: !4, file: !4, line: 22, type: !100, scopeLine: 22, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition, unit: !0, retainedNodes: !30)
!100 = !DISubroutineType(types: !101)
!101 = !{!15, !3}
!102 = !DILocalVariable(name: "x", arg: 1, scope: !99, file: !4, line: 22, type: !3)
!103 = !DILocation(line: 22, scope: !99)
!104 = distinct !DISubprogram(name: "product_in_128_bits", scope: !1, file: !1, line: 55, type: !23, scopeLine: 55, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !0, retainedNodes: !30)
!105 = !DILocalVariable(name: "a", arg: 1, scope: !104, file: !1, line: 55, type: !25)
!106 = !DILocation(line: 55, scope: !104)
!107 = !DILocalVariable(name: "b", arg: 2, scope: !104, file: !1, line: 55, type: !25)
!108 = !DILocalVariable(name: "most", scope: !104, file: !1, line: 56, type: !109)
!109 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !13)
!110 = !DILocation(line: 56, scope: !104)
!111 = !DILocalVariable(name: "result", scope: !104, file: !1, line: 57, type: !25)
!112 = !DILocation(line: 57, scope: !104)
!113 = !DILocation(line: 58, scope: !104)
!114 = !DILocation(line: 59, scope: !104)
!115 = distinct !DISubprogram(name: "signed_remainder", scope: !1, file: !1, line: 63, type: !23, scopeLine: 63, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !0, retainedNodes: !30)
!116 = !DILocalVariable(name: "a", arg: 1, scope: !115, file: !1, line: 63, type: !25)
!117 = !DILocation(line: 63, scope: !115)
!118 = !DILocalVariable(name: "b", arg: 2, scope: !115, file: !1, line: 63, type: !25)
!119 = !DILocalVariable(name: "kept", scope: !115, file: !1, line: 64, type: !84)
!120 = !DILocation(line: 64, scope: !115)
!121 = !DILocalVariable(name: "result", scope: !115, file: !1, line: 65, type: !25)
!122 = !DILocation(line: 65, scope: !115)
!123 = !DILocation(line: 66, scope: !124)
!124 = distinct !DILexicalBlock(scope: !115, file: !1, line: 66)
!125 = !DILocation(line: 67, scope: !126)
!126 = distinct !DILexicalBlock(scope: !124, file: !1, line: 66)
!127 = !DILocation(line: 68, scope: !126)
!128 = !DILocation(line: 68, scope: !129)
!129 = distinct !DILexicalBlock(scope: !124, file: !1, line: 68)
!130 = !DILocation(line: 69, scope: !131)
!131 = distinct !DILexicalBlock(scope: !129, file: !1, line: 68)
!132 = !DILocation(line: 70, scope: !131)
!133 = !DILocation(line: 71, scope: !115)
!134 = distinct !DISubprogram(name: "trailing_zeros", scope: !4, file: !4, line: 19, type: !100, scopeLine: 19, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition, unit: !0, retainedNodes: !30)
!135 = !DILocalVariable(name: "x", arg: 1, scope: !134, file: !4, line: 19, type: !3)
!136 = !DILocation(line: 19, scope: !134)
!137 = distinct !DISubprogram(name: "high_mask", scope: !1, file: !1, line: 21, type: !95, scopeLine: 21, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition, unit: !0, retainedNodes: !30)
!138 = !DILocalVariable(name: "count", arg: 1, scope: !137, file: !1, line: 21, type: !15)
!139 = !DILocation(line: 21, scope: !137)
!140 = distinct !DISubprogram(name: "product_that_wraps", scope: !1, file: !1, line: 75, type: !23, scopeLine: 75, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !0, retainedNodes: !30)
!141 = !DILocalVariable(name: "a", arg: 1, scope: !140, file: !1, line: 75, type: !25)
!142 = !DILocation(line: 75, scope: !140)
!143 = !DILocalVariable(name: "b", arg: 2, scope: !140, file: !1, line: 75, type: !25)
!144 = !DILocalVariable(name: "result", scope: !140, file: !1, line: 76, type: !25)
!145 = !DILocation(line: 76, scope: !140)
!146 = !DILocation(line: 77, scope: !140)
!147 = !DILocation(line: 78, scope: !140)
!148 = distinct !DISubprogram(name: "times", scope: !4, file: !4, line: 27, type: !149, scopeLine: 27, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition, unit: !0, retainedNodes: !30)
!149 = !DISubroutineType(types: !150)
!150 = !{!3, !3, !3}
!151 = !DILocalVariable(name: "x", arg: 1, scope: !148, file: !4, line: 27, type: !3)
!152 = !DILocation(line: 27, scope: !148)
!153 = !DILocalVariable(name: "y", arg: 2, scope: !148, file: !4, line: 27, type: !3)
!154 = distinct !DISubprogram(name: "least_of", scope: !1, file: !1, line: 19, type: !155, scopeLine: 19, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition, unit: !0, retainedNodes: !30)
!155 = !DISubroutineType(types: !156)
!156 = !{!15, !15, !15}
!157 = !DILocalVariable(name: "x", arg: 1, scope: !154, file: !1, line: 19, type: !15)
!158 = !DILocation(line: 19, scope: !154)
!159 = !DILocalVariable(name: "y", arg: 2, scope: !154, file: !1, line: 19, type: !15)
