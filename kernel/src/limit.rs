//! Ends work that has passed a limit.

/// What the thread unwinds with. It says which limit.
pub struct PastLimit(pub String);

/// Unwinds to whoever started the work.
pub fn raise(message: String) -> ! {
    std::panic::panic_any(PastLimit(message))
}
