//! How a wrapper's parts are written in each language.

use std::path::Path;

/// Starts every name that a wrapper defines.
pub const PREFIX: &str = "soundbits_";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Language {
    C,
    Cpp,
    Rust,
}

use Language::{C, Cpp, Rust};

const RUST_PRELUDE: &str = "\
trait SoundbitsWord: Copy + PartialOrd + Default { fn from_word(word: u64) -> Self; fn to_word(self) -> u64; }
impl SoundbitsWord for bool { fn from_word(word: u64) -> Self { word != 0 } fn to_word(self) -> u64 { self as u64 } }
macro_rules! soundbits_words { ($($t:ty)*) => {$(
    impl SoundbitsWord for $t { fn from_word(word: u64) -> Self { word as _ } fn to_word(self) -> u64 { self as _ } }
)*} }
soundbits_words!(u8 u16 u32 u64 usize i8 i16 i32 i64 isize);";

impl Language {
    pub fn of(source: &Path) -> Option<Self> {
        match source.extension()?.to_str()? {
            "c" | "h" => Some(C),
            "cc" | "cpp" | "cxx" | "c++" | "C" | "hh" | "hpp" | "hxx" => Some(Cpp),
            "rs" => Some(Rust),
            _ => None,
        }
    }

    /// C and C++ together are compiled as C++.
    pub fn common(languages: impl Iterator<Item = Option<Self>>) -> Option<Self> {
        languages.reduce(|all, next| match (all?, next?) {
            (Rust, _) | (_, Rust) => None,
            (C, C) => Some(C),
            _ => Some(Cpp),
        })?
    }

    pub fn prelude(self) -> &'static str {
        if self == Rust { RUST_PRELUDE } else { "" }
    }

    /// The `path` has no quote, no backslash and no control character.
    pub fn include(self, path: &str) -> String {
        if self == Rust { format!("include!(\"{path}\");") } else { format!("#include \"{path}\"") }
    }

    /// A 64-bit integer.
    pub fn word(self, is_signed: bool) -> &'static str {
        [["unsigned long long", "long long"], ["u64", "i64"]][usize::from(self == Rust)][usize::from(is_signed)]
    }

    pub fn truth(self) -> &'static str {
        if self == C { "_Bool" } else { "bool" }
    }

    /// What opens and what closes a function from an array of words to another.
    pub fn function(self, name: &str) -> [String; 2] {
        let parameters = "const unsigned long long *soundbits_in, unsigned long long *soundbits_out";
        match self {
            C => [format!("void {name}({parameters}) {{"), "}".into()],
            Cpp => [format!("extern \"C\" void {name}({parameters}) {{"), "}".into()],
            Rust => {
                let parameters = "soundbits_in: *const u64, soundbits_out: *mut u64";
                [format!("#[unsafe(no_mangle)] unsafe extern \"C\" fn {name}({parameters}) {{ unsafe {{"), "} }".into()]
            }
        }
    }

    /// A global that holds the address of `function`.
    pub fn label(self, name: &str, function: &str) -> String {
        match self {
            C => format!("void (*{name})(void) = (void (*)(void))&{function};"),
            Cpp => format!("auto {name} = &{function};"),
            Rust => format!("#[unsafe(no_mangle)] static mut {name}: *const () = {function} as *const ();"),
        }
    }

    /// A struct of 64-bit integers, each of which may be signed.
    pub fn declared(self, name: &str, fields: impl Iterator<Item = (String, bool)>) -> String {
        let fields = fields.map(|(field, is_signed)| match self {
            Rust => format!("{field}: {},", self.word(is_signed)),
            _ => format!("{} {field};", self.word(is_signed)),
        });
        match (self, fields.collect::<String>()) {
            (Rust, fields) => format!("#[derive(Clone, Copy)] struct {name} {{ {fields} }}"),
            (_, fields) => format!("typedef struct {{ {fields} }} {name};"),
        }
    }

    /// With no value and no semicolon.
    pub fn variable(self, name: &str, ty: &str) -> String {
        if self == Rust { format!("let mut {name}: {ty}") } else { format!("{ty} {name}") }
    }

    /// What opens and what closes a block that ends in its value, and the statement that holds it.
    pub fn block(self) -> [&'static str; 2] {
        if self == Rust { ["{", "};"] } else { ["({", "; });"] }
    }

    /// Declares `state` with no field set, and gives the expression for its value.
    pub fn blank_state(self, ty: &str) -> (String, &'static str) {
        match self {
            Rust => (
                format!(
                    "let mut soundbits_place = core::mem::MaybeUninit::<{ty}>::uninit(); let state = &mut *soundbits_place.as_mut_ptr();"
                ),
                "soundbits_place.assume_init()",
            ),
            _ => (format!("{ty} state;"), "state"),
        }
    }

    /// Makes `state` stand for `variable`.
    pub fn as_state(self, variable: &str, ty: &str) -> String {
        match self {
            C => format!("{ty} state = {variable};"),
            Cpp => format!("auto &state = {variable};"),
            Rust => format!("let state = &{variable};"),
        }
    }

    /// A member of `state`, or with no name or `self`, all of it.
    pub fn member(self, field: &str) -> String {
        match field {
            "" | "self" if self == Rust => "(*state)".into(),
            "" | "self" => "state".into(),
            _ => format!("state.{field}"),
        }
    }

    pub fn input(self, at: usize) -> String {
        if self == Rust { format!("*soundbits_in.add({at})") } else { format!("soundbits_in[{at}]") }
    }

    /// An output that has been set.
    pub fn given(self, at: usize) -> String {
        if self == Rust { format!("*soundbits_out.add({at})") } else { format!("soundbits_out[{at}]") }
    }

    /// Makes `state` stand for `variable`, with the type that it has in a predicate. `variable` stays usable.
    pub fn as_own_state(self, variable: &str, ty: &str) -> String {
        match self {
            Rust => format!("let mut state: {ty} = core::ptr::read(&{variable});"),
            _ => self.as_state(variable, ty),
        }
    }

    pub fn assign(self, place: &str, word: &str) -> String {
        match self {
            C => format!("{place} = {word};"),
            Cpp => format!("{place} = (decltype({place})){word};"),
            Rust => format!("{place} = SoundbitsWord::from_word({word});"),
        }
    }

    /// What goes before and after an integer or a truth value to make it the output at this position.
    pub fn output(self, at: usize) -> [String; 2] {
        match self {
            Rust => [format!("*soundbits_out.add({at}) = SoundbitsWord::to_word("), ");".into()],
            _ => [format!("soundbits_out[{at}] = (unsigned long long)("), ");".into()],
        }
    }

    /// Whether the integer at `place` is negative. It does not compile for one of more than 64 bits.
    pub fn is_negative(self, place: &str) -> String {
        let limit = "\"a field has at most 64 bits\"";
        match self {
            C => format!("({{ _Static_assert(sizeof({place} + 0) <= 8, {limit}); {place} < 0; }})"),
            Cpp => format!(
                "({{ static_assert(sizeof(decltype({place})) <= 8, {limit}); {place} < (decltype({place}))0; }})"
            ),
            Rust => format!("{place} < Default::default()"),
        }
    }
}
