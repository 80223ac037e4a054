//! Writes functions on plain words around a project's code, so that its own compiler settles every layout and every call.

use itertools::Itertools;

use super::language::{Language, PREFIX};
use super::manifest::Snippet;
use super::plan::{Call, Instance, OPERANDS, Output};
use super::schema::{CONSTANT, Form, Schema};

/// The source that is compiled, in the making.
pub struct Source<'a> {
    pub language: Language,
    schemas: &'a [Schema],
    pub text: String,
    /// For each of its lines, the manifest's that it comes from, unless it is the project's own.
    pub origins: Vec<Option<usize>>,
}

/// The name of what a wrapper defines for this purpose.
pub fn symbol(purpose: &str, number: usize) -> String {
    format!("{PREFIX}{purpose}_{number}")
}

pub fn state_symbol(purpose: &str, (schema, width): Instance) -> String {
    symbol(&format!("{purpose}_{schema}"), width as usize)
}

/// Of all the functions that a state may have.
pub fn state_symbols(instance: Instance) -> [String; 4] {
    ["probe", "getters", "invariant", "contains"].map(|purpose| state_symbol(purpose, instance))
}

impl<'a> Source<'a> {
    /// It starts with the project's `own` text.
    pub fn new(language: Language, schemas: &'a [Schema], own: &str) -> Self {
        let mut source = Self { language, schemas, text: String::new(), origins: Vec::new() };
        own.lines().for_each(|line| source.push(None, line));
        source
    }

    /// What the wrappers need of their own. It follows the project's sources.
    pub fn prelude(&mut self) {
        self.line(1, self.language.prelude());
        for (at, schema) in self.schemas.iter().enumerate().filter(|(_, it)| matches!(it.form, Form::Declared)) {
            let fields = schema.fields.iter().enumerate().map(|(at, name)| (name.clone(), schema.is_signed(at)));
            self.line(schema.line, &self.language.declared(&symbol("state", at), fields));
        }
    }

    fn push(&mut self, origin: Option<usize>, line: &str) {
        self.text.extend([line, "\n"]);
        self.origins.push(origin);
    }

    pub fn line(&mut self, origin: usize, text: &str) {
        text.lines().for_each(|line| self.push(Some(origin), line));
    }

    /// On lines of its own, since it may end in a comment.
    fn between(&mut self, before: &str, snippet: &Snippet, after: &str) {
        self.line(snippet.line, before);
        (snippet.line..).zip(snippet.text.lines()).for_each(|(origin, line)| self.push(Some(origin), line));
        self.line(snippet.line, after);
    }

    pub fn label(&mut self, name: &str, function: &Snippet) {
        self.line(function.line, &self.language.label(name, &function.text));
    }

    fn ty(&self, (schema, width): Instance) -> Snippet {
        match (&self.schemas[schema].form, self.schemas[schema].line) {
            (Form::Members { ty, .. } | Form::Made { ty, .. }, _) => ty.with("width", width),
            (Form::Declared, line) => Snippet { text: symbol("state", schema), line },
            (Form::Integer, line) => Snippet { text: self.language.word(false).into(), line },
        }
    }

    /// Declares the variable, with `word(n)` in its nth field.
    fn construct(&mut self, variable: &str, instance @ (schema, width): Instance, word: impl Fn(usize) -> String) {
        let (language, ty, schema) = (self.language, self.ty(instance), &self.schemas[schema]);
        let [open, close] = language.block();
        self.line(ty.line, &format!("{} = {open}", language.variable(variable, &ty.text)));
        if let Form::Made { make, .. } = &schema.form {
            for (at, field) in schema.fields.iter().enumerate() {
                let declared = language.variable(field, language.word(schema.is_signed(at)));
                self.line(schema.line, &format!("{declared}; {}", language.assign(field, &word(at))));
            }
            return self.between("", &make.with("width", width), close);
        }
        let (blank, value) = language.blank_state(&ty.text);
        self.line(ty.line, &blank);
        if let Form::Members { init: Some(init), .. } = &schema.form {
            self.between("{", &init.with("width", width), ";}");
        }
        for (at, field) in schema.fields.iter().enumerate() {
            self.line(schema.line_of(at), &language.assign(&language.member(field), &word(at)));
        }
        self.line(ty.line, &format!("{value} {close}"));
    }

    /// Puts the fields of `state` out, from this position on.
    fn put_fields(&mut self, (schema, width): Instance, first: usize) {
        let schema = &self.schemas[schema];
        for (at, field) in schema.fields.iter().enumerate() {
            let member = || Snippet { text: self.language.member(field), line: schema.line_of(at) };
            let read =
                if let Form::Made { getters, .. } = &schema.form { getters[at].with("width", width) } else { member() };
            self.put(first + at, &read);
        }
    }

    fn put(&mut self, at: usize, value: &Snippet) {
        let [before, after] = self.language.output(at);
        self.between(&before, value, &after);
    }

    fn function(&mut self, (name, line): (&str, usize), variables: &[(&str, Instance)], body: impl FnOnce(&mut Self)) {
        let (language, mut first) = (self.language, 0);
        let [open, close] = language.function(name);
        self.line(line, &open);
        for &(variable, instance) in variables {
            self.construct(variable, instance, |at| language.input(first + at));
            first += self.schemas[instance.0].fields.len();
        }
        body(self);
        self.line(line, &close);
    }

    /// The functions that tell what a state's fields are, and that run its predicates.
    pub fn state(&mut self, instance @ (schema, width): Instance) {
        let (language, schemas) = (self.language, self.schemas);
        let (schema, constant) =
            (&schemas[schema], schemas.iter().position(|it| it.name == CONSTANT).expect("it is built in"));
        if let Form::Members { ty, .. } = &schema.form {
            self.function((&state_symbol("probe", instance), schema.line), &[], |source| {
                source.line(ty.line, &language.blank_state(&ty.with("width", width).text).0);
                for (at, member) in schema.fields.iter().map(|field| language.member(field)).enumerate() {
                    let line = schema.line_of(at);
                    source.line(line, &language.assign(&member, &language.input(0)));
                    source.put(2 * at + 1, &Snippet { text: language.is_negative(&member), line });
                    source.put(2 * at, &Snippet { text: member, line });
                }
            });
        }
        if let Form::Made { .. } = schema.form {
            let name = state_symbol("getters", instance);
            self.function((&name, schema.line), &[("state", instance)], |source| {
                source.put_fields(instance, 0);
                source.line(schema.line, "{");
                source.construct("state", instance, |at| language.given(at));
                source.put_fields(instance, schema.fields.len());
                source.line(schema.line, "}");
            });
        }
        let variables = [("state", instance), ("x", (constant, width))];
        for (purpose, predicate, count) in [("invariant", &schema.invariant, 1), ("contains", &schema.contains, 2)] {
            if let Some(predicate) = predicate {
                self.predicate(&state_symbol(purpose, instance), &variables[..count], &predicate.with("width", width));
            }
        }
    }

    fn predicate(&mut self, name: &str, variables: &[(&str, Instance)], truth: &Snippet) {
        self.function((name, truth.line), variables, |source| {
            let declared = source.language.variable("soundbits_truth", source.language.truth());
            source.between(&format!("{declared} = ("), truth, ");");
            source.put(0, &Snippet { text: "soundbits_truth".into(), line: truth.line });
        });
    }

    pub fn call(&mut self, number: usize, call: &Call) {
        let (language, line, schemas) = (self.language, call.code.line, self.schemas);
        let variables = Vec::from_iter(OPERANDS.into_iter().zip(call.operands.iter().copied()));
        call.requires.iter().for_each(|requires| self.predicate(&symbol("requires", number), &variables, requires));
        call.contract.iter().for_each(|function| self.label(&symbol("contract", number), function));
        self.function((&symbol("call", number), line), &variables, |source| {
            let declare = |source: &mut Self, ty: &str| source.line(line, &(language.variable("result", ty) + ";"));
            match &call.output {
                // A class may have no constructor without arguments.
                &Output::State(result)
                    if matches!(source.schemas[result.0].form, Form::Made { .. }) && language == Language::Cpp =>
                {
                    source.construct("result", result, |_| "0".into());
                }
                &Output::State(result) => declare(source, &source.ty(result).text),
                Output::Answer => declare(source, language.word(true)),
                Output::Subsumption => declare(source, language.truth()),
                Output::Refined(_) => {}
            }
            source.between("{", &call.code, ";}");
            let states = match &call.output {
                &Output::State(result) => vec![("result", result)],
                Output::Refined(operands) => operands.iter().map(|&at| variables[at]).collect(),
                Output::Answer | Output::Subsumption => return source.put(0, &Snippet { text: "result".into(), line }),
            };
            let (mut first, mut placed) = (0, Vec::new());
            for (variable, instance) in states {
                placed.push((variable, instance, first));
                source.line(line, &format!("{{ {}", language.as_state(variable, &source.ty(instance).text)));
                source.put_fields(instance, first);
                source.line(line, "}");
                first += source.schemas[instance.0].fields.len();
            }
            let value = call.operands.iter().map(|operand| source.schemas[operand.0].fields.len()).sum();
            for (variable, instance, own) in placed.into_iter().filter(|it| schemas[it.1.0].has_predicates()) {
                source.ask_result(variable, instance, [own, value, first]);
                first += 2;
            }
        });
    }

    /// A proof knows a state by its fields, so its predicates must say of a result what they say of the state that is
    /// built from those. They are the outputs from `own` on, and the input at `value` is any value. The two outputs
    /// from `first` on are whether the result meets the invariant, and whether the two states agree.
    fn ask_result(&mut self, variable: &str, instance @ (schema, width): Instance, [own, value, first]: [usize; 3]) {
        let (language, schema, ty) = (self.language, &self.schemas[schema], self.ty(instance).text);
        let (line, mask) = (schema.line, u64::MAX >> (64 - width));
        // A field that is cut and is no mask must fit its word, or the result is ill-formed anyway.
        let as_proved = |at: usize| match schema.is_cut(width) && schema.is_modular(at) {
            true => format!("({} & {mask:#x})", language.given(own + at)),
            false => language.given(own + at),
        };
        let truth = |name: &str, side: usize| format!("soundbits_{name}{side}");
        self.line(line, "{");
        self.line(
            line,
            &format!("{} = {} & {mask:#x};", language.variable("x", language.word(false)), language.input(value)),
        );
        for (side, (name, predicate)) in
            [0, 1].into_iter().cartesian_product([("meets", &schema.invariant), ("has", &schema.contains)])
        {
            self.line(line, &format!("{} = 0 == 0;", language.variable(&truth(name, side), language.truth())));
            let Some(predicate) = predicate else { continue };
            self.line(line, &format!("if ({}) {{", truth("meets", side)));
            match side {
                0 => self.line(line, &language.as_own_state(variable, &ty)),
                _ => self.construct("state", instance, as_proved),
            }
            self.between(&format!("{} = (", truth(name, side)), &predicate.with("width", width), "); }");
        }
        let agree = ["meets", "has"].map(|name| format!("({} == {})", truth(name, 0), truth(name, 1))).join(" & ");
        self.put(first, &Snippet { text: truth("meets", 0), line });
        self.put(first + 1, &Snippet { text: agree, line });
        self.line(line, "}");
    }
}
