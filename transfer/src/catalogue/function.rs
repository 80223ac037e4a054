//! Calls a meaning with its inputs in a slice, however many it takes.

/// A function of any arity. `Arguments` only keeps the implementations apart.
pub trait Function<T, R, Arguments>: Copy + Send + Sync + 'static {
    /// How many inputs it takes, unless it takes any number.
    const INPUTS: Option<usize>;

    /// Calls the function on `inputs`, and on the signature's `parameter` if it takes a width.
    fn call(&self, inputs: &[T], parameter: u32) -> R;
}

macro_rules! functions {
    ($(($($argument:ty),*): |$inputs:ident, $parameter:pat_param| ($($value:expr),*);)*) => {$(
        impl<T: Copy, R, F> Function<T, R, ($($argument,)*)> for F
        where
            F: Fn($($argument),*) -> R + Copy + Send + Sync + 'static,
        {
            const INPUTS: Option<usize> = Some([$(stringify!($argument)),*].len());

            #[inline(always)]
            fn call(&self, $inputs: &[T], $parameter: u32) -> R {
                self($($value),*)
            }
        }
    )*};
}

functions! {
    (T): |inputs, _| (inputs[0]);
    (T, T): |inputs, _| (inputs[0], inputs[1]);
    (T, T, T): |inputs, _| (inputs[0], inputs[1], inputs[2]);
}

/// Marks a [`Function`] that takes one input and a width.
pub struct WithWidth;

impl<T: Copy, R, F: Fn(T, u32) -> R + Copy + Send + Sync + 'static> Function<T, R, WithWidth> for F {
    const INPUTS: Option<usize> = Some(1);

    #[inline(always)]
    fn call(&self, inputs: &[T], parameter: u32) -> R {
        self(inputs[0], parameter)
    }
}

/// Marks a [`Function`] that takes all its inputs as a slice, and a width.
pub struct WithSlice;

impl<T, R, F: Fn(&[T], u32) -> R + Copy + Send + Sync + 'static> Function<T, R, WithSlice> for F {
    const INPUTS: Option<usize> = None;

    #[inline(always)]
    fn call(&self, inputs: &[T], parameter: u32) -> R {
        self(inputs, parameter)
    }
}
