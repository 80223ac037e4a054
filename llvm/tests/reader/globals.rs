//! The addresses and contents of globals.

use super::{check, read};

#[test]
fn an_address_has_only_the_alignment_that_any_definition_must_give_it() {
    check(
        "target datalayout = \"i64:32:64\"
        @stated = global i64 0, align 2
        @here = global i64 0
        @replaceable = weak global i64 0
        @optional = extern_weak global i16
        @absolute = external global i8, !absolute_symbol !{i64 0, i64 256}
        @alias = alias i8, ptr @here
        @weak_alias = weak alias i8, ptr @here
        define void @f() align 16 {
          %a = freeze ptr @stated      ; => Freeze [@stated noundef align=2 nonnull]
          %b = freeze ptr @here        ; => Freeze [@here noundef align=8 nonnull]
          %c = freeze ptr @replaceable ; => Freeze [@replaceable noundef align=4 nonnull]
          %d = freeze ptr @optional    ; => Freeze [@optional noundef align=2]
          %e = freeze ptr @absolute    ; => Freeze [@absolute noundef]
          %f = freeze ptr @alias       ; => Freeze [Bitcast [@here noundef align=8 nonnull]]
          %g = freeze ptr @weak_alias  ; => Freeze [@weak_alias noundef]
          %h = freeze ptr @f           ; => Freeze [@f noundef nonnull]
          ret void
        }",
    );
}

#[test]
fn the_data_layout_says_how_a_function_pointer_is_aligned() {
    for (layout, alignment) in [("Fi32", 4), ("Fn32", 16)] {
        check(&format!(
            "target datalayout = \"{layout}\"
            define void @f() align 16 {{
              %a = freeze ptr @f ; => Freeze [@f noundef align={alignment} nonnull]
              ret void
            }}"
        ));
    }
}

#[test]
fn only_a_constant_of_integers_that_cannot_be_replaced_has_content() {
    let content = |layout: &str, global: &str| {
        let module = read(&format!("target datalayout = \"{layout}\"\n@g = {global}"));
        module.globals[0].content.as_deref().map(<[u8]>::to_vec)
    };
    let mixed = "constant {i8, [2 x i16], i16} {i8 1, [2 x i16] [i16 2, i16 772], i16 5}";
    assert_eq!(content("e", mixed).unwrap(), [1, 0, 2, 0, 4, 3, 5, 0]);
    assert_eq!(content("E", mixed).unwrap(), [1, 0, 0, 2, 3, 4, 0, 5]);
    assert_eq!(
        content("e", "private constant [2 x [1 x i8]] [[1 x i8] zeroinitializer, [1 x i8] c\"a\"]").unwrap(),
        b"\0a"
    );
    for global in [
        "global i8 1",
        "weak constant i8 1",
        "external constant i8",
        "externally_initialized constant i8 1",
        "constant {i8, i8} {i8 1, i8 undef}",
        "constant ptr @g",
        "constant i4 1",
        "constant [1000000000000 x i8] zeroinitializer",
    ] {
        assert_eq!(content("e", global), None, "{global}");
    }
}
