//! A state as the manifest describes it, before the compiler has said what its fields are.

use std::collections::BTreeMap;

use itertools::Itertools;
use soundbits_domain::MAX_WORDS;
use toml::{Spanned, Value};

use super::ProjectError;
use super::error::suggestion;
use super::fact::{Fact, Field, KINDS, Kind};
use super::manifest::{Extension, Manifest, Snippet, StateEntry, Text};
use super::state::State;

/// What `operands` calls a plain integer.
pub const CONSTANT: &str = "constant";

#[derive(Clone)]
pub struct Schema {
    pub name: String,
    pub line: usize,
    pub form: Form,
    pub fields: Vec<String>,
    /// Each kind with its fields' positions, the low bits that it is about, and its line.
    pub facts: Vec<(Kind, Vec<usize>, Option<u32>, usize)>,
    /// Of its members, unless that is each operation's.
    pub width: Option<u32>,
    pub extends_sign: bool,
    pub fits: bool,
    pub may_be_empty: bool,
    pub invariant: Option<Snippet>,
    pub contains: Option<Snippet>,
}

/// How the project's code holds a state. But for members, each field is a word of the value's width.
#[derive(Clone)]
pub enum Form {
    /// The fields are members of this type, and are assigned after `init` has run.
    Members { ty: Snippet, init: Option<Snippet> },
    /// An expression makes it of its fields, and one for each field reads that.
    Made { ty: Snippet, make: Snippet, getters: Vec<Snippet> },
    /// A struct of 64-bit integers that the wrapper declares.
    Declared,
    /// One 64-bit integer.
    Integer,
}

impl Schema {
    pub fn constant() -> Self {
        Self {
            name: CONSTANT.into(),
            line: 1,
            form: Form::Integer,
            fields: vec![String::new()],
            facts: vec![(Kind::Equal, vec![0], None, 1)],
            width: None,
            extends_sign: false,
            fits: false,
            may_be_empty: false,
            invariant: None,
            contains: None,
        }
    }

    pub fn read(manifest: &Manifest, entry: &StateEntry) -> Result<Self, ProjectError> {
        let (name, mut fields) = (manifest.word(&entry.name, entry.name.get_ref())?, Vec::new());
        let facts =
            entry.facts.iter().map(|fact| read_fact(manifest, fact, &mut fields)).collect::<Result<Vec<_>, _>>()?;
        for field in &entry.fields {
            position(&mut fields, field.get_ref()).map_err(|cause| manifest.error(field, cause))?;
        }
        let snippet = |text: &Option<Text>| text.as_ref().map(|text| manifest.snippet(text));
        let misuse = |cause: &str| Err(manifest.error(&entry.name, format!("the state {name} {cause}")));
        let form = match (snippet(&entry.ty), snippet(&entry.init), snippet(&entry.make), entry.getters.is_empty()) {
            (Some(ty), init, None, true) => Form::Members { ty, init },
            (Some(ty), None, Some(make), false) => {
                let getters = fields.iter().map(|field| entry.getters.get(field).map(|it| manifest.snippet(it)));
                match getters.collect::<Option<Vec<_>>>().filter(|all| all.len() == entry.getters.len()) {
                    Some(getters) => Form::Made { ty, make, getters },
                    None => return misuse(&format!("needs a getter for each of {}, and no other", fields.join(", "))),
                }
            }
            (None, None, None, true) => Form::Declared,
            _ => {
                return misuse(
                    "has either a `type` and perhaps `init`, or a `type`, `make` and `getters`, or none of them",
                );
            }
        };
        let is_path = |field: &String| field.contains(['.', '[']);
        match () {
            () if facts.is_empty() && entry.contains.is_none() => {
                return misuse("says nothing: give it `facts` or `contains`");
            }
            () if fields.is_empty() => return misuse("has no field: list what `contains` reads under `fields`"),
            () if fields.len() >= MAX_WORDS => return misuse(&format!("has more than {} fields", MAX_WORDS - 1)),
            () if !matches!(form, Form::Members { .. }) && fields.iter().any(is_path) => {
                return misuse("needs plain names for its fields");
            }
            () => {}
        }
        Ok(Self {
            name: name.into(),
            line: manifest.line(&entry.name),
            form,
            fields,
            facts,
            width: entry
                .width
                .as_ref()
                .map(|it| width((*it.get_ref()).into()).map_err(|cause| manifest.error(it, cause)))
                .transpose()?,
            extends_sign: entry.extend == Extension::Sign,
            fits: entry.fits,
            may_be_empty: entry.may_be_empty,
            invariant: snippet(&entry.invariant),
            contains: snippet(&entry.contains),
        })
    }

    /// Whether a field that has no type of the project's holds a signed number.
    pub fn is_signed(&self, field: usize) -> bool {
        self.facts.iter().any(|(kind, fields, ..)| *kind == Kind::Signed && fields.contains(&field))
    }

    pub fn has(&self, kind: Kind) -> bool {
        self.facts.iter().any(|fact| fact.0 == kind)
    }

    pub fn has_predicates(&self) -> bool {
        self.invariant.is_some() || self.contains.is_some()
    }

    /// The manifest's line that first names a field.
    pub fn line_of(&self, field: usize) -> usize {
        self.facts.iter().find(|fact| fact.1.contains(&field)).map_or(self.line, |fact| fact.3)
    }

    /// Without the project's predicates. Members have these widths and signs.
    pub fn state(&self, manifest: &Manifest, width: u32, members: &[(u32, bool)]) -> Result<State, ProjectError> {
        let field = |(at, name): (usize, &String)| {
            let (width, is_signed) = members.get(at).copied().unwrap_or((width, self.is_signed(at)));
            Field { name: name.clone(), width, is_signed }
        };
        let fields = self.fields.iter().enumerate().map(field).collect_vec();
        let fact = |(kind, own, bits, line): &(Kind, Vec<usize>, Option<u32>, usize)| {
            let (own, bits) =
                (own.iter().map(|&at| (at, fields[at].is_signed)).collect(), bits.unwrap_or(width).min(width));
            let fact = Fact { kind: *kind, fields: own, bits, extends_sign: self.extends_sign };
            fact.misfit(&fields, self.fits)
                .map_or(Ok(fact), |cause| Err(manifest.error_at(*line, format!("at width {width}, {cause}"))))
        };
        let facts = self.facts.iter().map(fact).collect::<Result<_, _>>()?;
        let narrowed = (0..fields.len()).filter(|&at| self.is_cut(width) && !self.is_modular(at)).collect();
        let (fits, may_be_empty) = (self.fits, self.may_be_empty);
        Ok(State { fits, narrowed, may_be_empty, ..State::new(&self.name, width, fields, facts) })
    }

    /// Whether a proof has fewer bits of each field than the code has.
    pub fn is_cut(&self, width: u32) -> bool {
        width < 64 && matches!(self.form, Form::Made { .. } | Form::Declared)
    }

    /// Whether a field is a mask or an end of an arc and no more, so that only as many bits count as a value has.
    pub fn is_modular(&self, field: usize) -> bool {
        let mut own = self.facts.iter().filter(|fact| fact.1.contains(&field)).peekable();
        let is_size = |kind, fields: &[usize]| kind == Kind::BaseSize && fields[1] == field;
        own.peek().is_some()
            && own.all(|(kind, fields, ..)| kind.is_masks() || kind.is_arc() && !is_size(*kind, fields))
    }

    /// What a proof takes it to mean, in words.
    pub fn describe(&self) -> String {
        let fact = |(kind, fields, bits, _): &(Kind, Vec<usize>, Option<u32>, usize)| {
            let low = bits.map(|bits| format!(" on the low {bits} bits")).unwrap_or_default();
            format!("{}({}){low}", kind.key(), fields.iter().map(|&at| &self.fields[at]).join(", "))
        };
        let quoted = |what: &str, snippet: &Snippet| format!("{what} `{}`", snippet.text.split_whitespace().join(" "));
        let mut parts = self.facts.iter().map(fact).collect_vec();
        parts.extend(self.contains.iter().map(|it| quoted("contains", it)));
        parts.extend(self.invariant.iter().map(|it| quoted("the invariant", it)));
        parts.extend(self.width.map(|width| format!("members of {width} bits")));
        parts.extend(self.extends_sign.then(|| "values that are extended by their sign".into()));
        parts.extend(self.fits.then(|| "fields that fit the width".into()));
        parts.extend(self.has(Kind::Denormals).then(|| "no fast-math flag".into()));
        match &self.form {
            Form::Members { init: Some(init), .. } => parts.push(quoted("in operands,", init)),
            Form::Made { make, .. } => parts.push(quoted("fields that read back unchanged from", make)),
            _ => {}
        }
        format!("the state {} has {}", self.name, parts.join("; "))
    }
}

pub fn width(number: i64) -> Result<u32, String> {
    let width = u32::try_from(number).ok().filter(|width| (1..=u64::BITS).contains(width));
    width.ok_or_else(|| format!("{number} is not a width from 1 to 64"))
}

fn position(fields: &mut Vec<String>, name: &str) -> Result<usize, String> {
    if name.is_empty() || !name.chars().all(|it| it.is_ascii_alphanumeric() || "_.[]".contains(it)) {
        return Err(format!(
            "{name:?} is no field: write a member, as in lo or bits.mask, or name one of the `getters`"
        ));
    }
    Ok(fields.iter().position(|field| field == name).unwrap_or_else(|| {
        fields.push(name.into());
        fields.len() - 1
    }))
}

fn read_fact(
    manifest: &Manifest,
    table: &Spanned<BTreeMap<String, Value>>,
    fields: &mut Vec<String>,
) -> Result<(Kind, Vec<usize>, Option<u32>, usize), ProjectError> {
    let mut read = || {
        let bits = table
            .get_ref()
            .get("bits")
            .map(|bits| width(bits.as_integer().ok_or("`bits` is a number")?))
            .transpose()?;
        let kinds = table.get_ref().iter().filter(|(key, _)| *key != "bits").exactly_one();
        let (key, value) = kinds.map_err(|_| "a fact has one kind, as in { signed = [\"lo\", \"hi\"] }")?;
        let keys = || KINDS.iter().map(|it| it.1);
        let advice = Some(suggestion(key, keys())).filter(|it| !it.is_empty());
        let unknown = || {
            format!(
                "{key:?} is no kind of fact{}",
                advice.unwrap_or_else(|| format!(": they are {}", keys().join(", ")))
            )
        };
        let &(kind, _, roles) = KINDS.iter().find(|it| it.1 == key).ok_or_else(unknown)?;
        let names = value.as_array().map_or(std::slice::from_ref(value), Vec::as_slice).iter().map(Value::as_str);
        let names =
            names.collect::<Option<Vec<_>>>().filter(|names| names.len() == roles.len() && names.iter().all_unique());
        let names = names.ok_or_else(|| format!("`{key}` takes a field for each of: {}", roles.join(", ")))?;
        let own = names.into_iter().map(|name| position(fields, name)).collect::<Result<_, _>>()?;
        Ok((kind, own, bits, manifest.line(table)))
    };
    read().map_err(|cause: String| manifest.error(table, cause))
}
