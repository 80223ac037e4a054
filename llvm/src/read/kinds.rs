//! The numbers by which the loaded LLVM knows attributes and metadata.

macro_rules! kinds {
    ($(#[$comment:meta])* $name:ident { $($kind:ident)* }) => {
        $(#[$comment])*
        pub struct $name {
            $(pub $kind: u32,)*
        }

        impl $name {
            pub fn new(number: impl Fn(&str) -> u32) -> Self {
                Self { $($kind: number(stringify!($kind)),)* }
            }
        }
    };
}

kinds! {
    /// The numbers of attributes, which change with LLVM's version. One that it lacks is 0, which nothing has.
    AttributeKinds {
        align byval denormal_fpenv dereferenceable dereferenceable_or_null naked nofpclass nonnull noundef nounwind
        null_pointer_is_valid presplitcoroutine range sret strictfp willreturn
    }
}

kinds! {
    /// The numbers of kinds of metadata.
    MetadataKinds { absolute_symbol align dbg dereferenceable dereferenceable_or_null nonnull noundef prof range }
}
