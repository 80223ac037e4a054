//! Instructions, constants, blocks and names.

use soundbits_llvm::ir::{BlockId, Scalar, ValueId, VectorLength};
use soundbits_llvm::{Input, Line};

use super::{check, describe, read};

#[test]
fn each_opcode_keeps_its_own_flags() {
    check(
        "define void @f(i8 %a, i8 %b, float %x, ptr %p) {
          %add = add nuw nsw i8 %a, %b              ; => Add nsw nuw [%a, %b]
          %plain = sub i8 %a, -1                    ; => Sub [%a, 255]
          %shl = shl nuw i8 %a, %b                  ; => Shl nuw [%a, %b]
          %div = sdiv exact i8 %a, %b               ; => Sdiv exact [%a, %b]
          %rem = urem i8 %a, %b                     ; => Urem [%a, %b]
          %or = or disjoint i8 %a, %b               ; => Or disjoint [%a, %b]
          %zext = zext nneg i8 %a to i16            ; => Zext nneg [%a]
          %trunc = trunc nsw i8 %a to i4            ; => Trunc nsw [%a]
          %float = uitofp nneg i8 %a to half        ; => Float(Uitofp) nneg [%a]
          %ugt = icmp samesign ugt i8 %a, %b        ; => Compare(Ugt) samesign [%a, %b]
          %sle = icmp sle i8 %a, %b                 ; => Compare(Sle) [%a, %b]
          %fadd = fadd nsz float %x, -0.0           ; => Float(Fadd) nsz [%x, 2147483648]
          %pick = select nnan i1 %ugt, float %x, float 1.0 ; => Select nnan [%ugt, %x, 1065353216]
          %fdiv = fdiv fast float %x, %x            ; => Float(Fdiv) nsz rewritable nnan ninf [%x, %x]
          %load = load volatile i8, ptr %p          ; => Load may_stop [%p]
          %rmw = atomicrmw add ptr %p, i8 1 seq_cst ; => Other(atomicrmw) [%p, 1]
          %double = add i128 1, 2                   ; => Add [1, 2]
          %wide = add i256 1, 2                     ; => Add [Other(wide constant), Other(wide constant)]
          ret void
        }",
    );
}

#[test]
fn an_offset_has_a_stride_for_each_index() {
    check(
        "define void @f(ptr %p, i8 %i, <2 x i64> %v) {
          %a = getelementptr inbounds {i8, [3 x i32]}, ptr %p, i8 %i, i32 1, i64 2 ; => Offset nsw inbounds [%p, %i, 16, 1, 4, 2, 4]
          %b = getelementptr nuw i16, ptr %p, i64 -1             ; => Offset nuw [%p, 18446744073709551615, 2]
          %c = getelementptr {i8, i16}, ptr %p, <2 x i64> %v, <2 x i32> splat (i32 1) ; => Offset [%p, %v, 4, 1, 2]
          %d = getelementptr <vscale x 4 x i8>, ptr %p, i8 %i    ; => Other(getelementptr) [%p, %i]
          %e = getelementptr [2 x <vscale x 1 x i8>], ptr %p, i8 %i ; => Other(getelementptr) [%p, %i]
          ret void
        }",
    );
}

#[test]
fn vectors_and_aggregates_are_spelled_out_unless_they_are_uniform_or_huge() {
    check(
        "define void @f(<2 x i8> %v, <vscale x 2 x i8> %s, <2 x ptr> %p, i1 %c) {
          %a = and <2 x i8> %v, <i8 3, i8 3>                ; => And [%v, 3]
          %b = and <2 x i8> %v, <i8 3, i8 undef>            ; => And [%v, Elements [3, Undef]]
          %d = and <vscale x 2 x i8> %s, splat (i8 7)       ; => And [%s, 7]
          %e = icmp eq <2 x ptr> %p, zeroinitializer        ; => Compare(Eq) [%p, 0]
          %f = fneg <2 x half> splat (half -0.0)            ; => Float(Fneg) [32768]
          %g = shufflevector <2 x i8> %v, <2 x i8> poison, <3 x i32> <i32 1, i32 poison, i32 2> ; => Shuffle [%v, Poison, Elements [1, Poison, 2]]
          %h = shufflevector <vscale x 2 x i8> %s, <vscale x 2 x i8> %s, <vscale x 2 x i32> zeroinitializer ; => Shuffle [%s, %s, 0]
          %i = insertvalue {i8, [1 x i1]} zeroinitializer, i1 %c, 1, 0 ; => InsertValue [Elements [0, Elements [0]], %c, 1, 0]
          %j = extractvalue [4000000000 x i8] zeroinitializer, 5 ; => ExtractValue [Other(large constant), 5]
          %k = freeze <1000000000 x i8> zeroinitializer     ; => Freeze [0]
          ret void
        }",
    );
}

#[test]
fn a_constant_expression_is_an_operation_unless_it_has_flags_that_cannot_be_read() {
    check(
        "@g = external global i8
        define void @f() {
          %a = freeze i64 add (i64 ptrtoint (ptr @g to i64), i64 1)     ; => Freeze [Add [PtrToInt [@g noundef nonnull], 1]]
          %b = freeze i64 add nuw (i64 ptrtoint (ptr @g to i64), i64 1) ; => Freeze [Other(constant expression)]
          %c = freeze ptr getelementptr nuw (i8, ptr @g, i64 3)         ; => Freeze [Offset nuw [@g noundef nonnull, 3, 1]]
          ret void
        }",
    );
}

#[test]
fn calls_keep_all_that_they_use_and_may_stop_unless_they_promise_to_return() {
    check(
        "declare i8 @plain(i8)
        declare i8 @returns(i8) willreturn nounwind
        declare i32 @personality(...)
        define void @f(i8 %a, ptr %p) personality ptr @personality {
          %b = call i8 @plain(i8 %a) willreturn          ; => Call(@plain) may_stop [%a]
          %c = call i8 @plain(i8 %a) willreturn nounwind ; => Call(@plain) [%a]
          %d = call i8 @returns(i8 %a)                   ; => Call(@returns) [%a]
          %e = call i8 @returns()                        ; => Call(None) may_stop [@returns noundef nonnull]
          %f = call i8 %p(i8 %a)                         ; => Call(None) may_stop [%a, %p]
          %g = call i8 %p() [\"deopt\"(i8 %a)]           ; => Other(call with operand bundles) may_stop [%a, %p]
          %h = call i8 @llvm.abs.i8(i8 %a, i1 true)      ; => Abs [%a, 1]
          %i = invoke noundef range(i8 0, 2) i8 %p() to label %done unwind label %pad ; => Other(invoke) noundef may_stop [%p] 0..1
        pad:
          %j = landingpad i8 cleanup                     ; => Other(landingpad) pinned
          resume i8 %j
        done:
          ret void
        }",
    );
}

#[test]
fn instructions_with_no_value_are_in_order() {
    let module = read(
        "define void @f(ptr %p, i8 %a) {
          call void @llvm.assume(i1 true) [\"nonnull\"(ptr %p), \"align\"(ptr %p, i64 8, i8 %a)]
          call void @llvm.memset.p0.i8(ptr %p, i8 0, i8 %a, i1 true)
          store volatile i8 %a, ptr %p
          ret void
        }",
    );
    let function = &module.functions[0];
    let described: Vec<_> = function.instructions(BlockId(0)).map(|id| describe(&module, function, id)).collect();
    let expected = [
        "Compare(Ne) [%p, 0]",
        "Assume [Compare(Ne) [%p, 0]]",
        "AssumeAligned [%p, 8, %a]",
        "Assume [1]",
        "Call(@llvm.memset.p0.i8) may_stop [%p, 0, %a, 1]",
        "Store may_stop [%a, %p]",
        "Return",
    ];
    assert_eq!(described, expected);
}

#[test]
fn a_phi_has_one_operand_for_each_predecessor_in_their_order() {
    let module = read(
        "define i8 @f(i8 %a, i1 %c) {
        entry:
          br i1 %c, label %other, label %join
        join:
          %r = phi i8 [1, %other], [2, %entry], [1, %other], [%r, %join]
          br label %join
        other:
          switch i8 %a, label %join [i8 7, label %other  i8 9, label %join]
        }",
    );
    let (function, [entry, join, other]) = (&module.functions[0], [0, 1, 2].map(BlockId));
    assert_eq!([function.successors(entry), function.successors(other)], [&[other, join][..], &[join, other, join]]);
    assert_eq!(function.predecessors(join), [entry, join, other]);
    let described = [function.terminator(entry), ValueId(3), function.terminator(other)];
    assert_eq!(
        described.map(|id| describe(&module, function, id)),
        ["Branch [%c]", "Phi [2, %r, 1]", "Switch [%a, 7, 9]"]
    );
}

#[test]
fn only_plain_addresses_are_pointers() {
    let module = read(
        "target datalayout = \"E-p:32:32-p1:16:16-p2:64:64:64:32-p4:128:128-ni:3\"
        define void @f(ptr, ptr addrspace(1), ptr addrspace(2), ptr addrspace(3), ptr addrspace(4), ptr addrspace(5),
                       <vscale x 2 x ptr>, bfloat) { ret void }",
    );
    let types: Vec<_> = module.functions[0].values[..8].iter().map(|value| value.ty).collect();
    let (wide, narrow, other) = (Scalar::Pointer(32), Scalar::Pointer(16), Scalar::Other);
    assert!(types.iter().map(|ty| ty.scalar).eq([wide, narrow, other, other, other, wide, wide, other]), "{types:?}");
    assert!(types[6].lanes == VectorLength::Scalable && module.is_big_endian);
}

#[test]
fn unusual_float_modes_are_noticed() {
    use soundbits_domain::Denormals::{Dynamic, Ieee, PreserveSign};
    let treatments = |attributes| {
        let module = read(&format!("define void @f() {attributes} {{ ret void }}"));
        [64, 32].map(|width| module.functions[0].denormals(width))
    };
    let modes = [
        "",
        "\"denormal-fp-math\"=\"ieee,ieee\"",
        "\"denormal-fp-math\"=\"preserve-sign\"",
        "\"denormal-fp-math-f32\"=\"ieee,dynamic\"",
    ];
    let expected = [[[Ieee; 2]; 2], [[Ieee; 2]; 2], [[PreserveSign; 2]; 2], [[Ieee; 2], [Ieee, Dynamic]]];
    assert_eq!(modes.map(treatments), expected);
}

#[test]
fn old_ir_is_upgraded() {
    check(
        "declare i32 @llvm.ctlz.i32(i32)
        define void @f(i32* %p) {
          %a = load i32, i32* %p                ; => Load [%p]
          %b = call i32 @llvm.ctlz.i32(i32 %a)  ; => Ctlz [%a, 0]
          ret void
        }",
    );
}

#[test]
fn values_are_named_as_in_the_listing() {
    let text = r#"@0 = global i8 0
        define i8 @1(i8, i8 %"0") {
          %"a\0A  %b" = add i8 %0, 1
          call void @llvm.assume(i1 true) ["nonnull"(ptr @0)]
          switch i8 %0, label %7 [i8 1, label %7]
        7:
          %9 = add i8 %0, 2
          %"\FFé" = add i8 %0, 3
          ret i8 %9
        }"#;
    let (module, listing) = Input::new("test.ll", text.as_bytes()).unwrap().read_with_listing().unwrap();
    let function = &module.functions[0];
    assert_eq!([&function.name, function.name_of(ValueId(0)), function.name_of(ValueId(1))], ["1", "0", "\"0\""]);
    let values = listing.lines(&module).filter_map(|(text, line)| match line {
        Line::Value(0, id) => Some((text.trim(), function.name_of(id))),
        _ => None,
    });
    let expected = [
        (r#"%"a\0A  %b" = add i8 %0, 1"#, "a\n  %b"),
        ("%3 = add i8 %0, 2", "3"),
        (r#"%"\FF\C3\A9" = add i8 %0, 3"#, "\\FFé"),
    ];
    assert_eq!(values.collect::<Vec<_>>(), expected);
}
