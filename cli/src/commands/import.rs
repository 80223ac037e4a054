//! The options that import a compiled function as a rule.

use std::collections::BTreeMap;
use std::path::PathBuf;

use anyhow::{Context, Result, bail, ensure};
use clap::ValueEnum;
use soundbits_import::{self as import, ImportError, Prototype, Request};
use soundbits_llvm::Input;
use soundbits_reports::{Refusal, ranges};
use soundbits_transfer::Name;
use soundbits_verify::Rule;

use super::catalog::Catalog;
use crate::library::origins::Import;
use crate::library::widths::{Widths, parse_width};

#[derive(Clone, clap::Args)]
#[command(next_help_heading = "Importing a compiled function")]
pub struct ImportOptions {
    /// Take the rule from this LLVM IR, as text or bitcode
    #[arg(long, value_name = "FILE", requires_all = ["function", "rule_name", "layout"], conflicts_with = "project")]
    pub ir: Option<PathBuf>,
    /// The function: its name, with its whole path in Rust or C++, or @ and its symbol
    #[arg(long, value_name = "NAME", requires = "ir")]
    function: Option<String>,
    /// The known-bits rule that it stands for, such as add.nsw
    #[arg(long = "as", value_name = "RULE", requires = "ir")]
    rule_name: Option<String>,
    /// What the two fields of its struct mean, in their order
    #[arg(long, requires = "ir")]
    layout: Option<Layout>,
    /// Fix a parameter that is no operand. N is its position in the source, from 1
    #[arg(long = "argument", value_name = "N=VALUE", value_parser = parse_argument, requires = "ir")]
    arguments: Vec<(usize, i128)>,
    /// The operation's width, if the fields hold narrower values extended by zeros
    #[arg(long, value_name = "N", value_parser = parse_width, requires = "ir")]
    bits: Option<u32>,
    /// Likewise, the width that a cast starts from
    #[arg(long, value_name = "N", value_parser = parse_width, requires = "ir")]
    from_bits: Option<u32>,
    /// Its types in the source, if the IR has no debug information, as in 'pair64, &pair64, u32 -> pair64'
    #[arg(long, value_name = "TYPES", requires = "ir")]
    signature: Option<Prototype>,
}

#[derive(Clone, Copy, ValueEnum)]
enum Layout {
    /// The known ones, and the unknown bits, as in Linux's tnum
    ValueMask,
    /// The known zeros, and the known ones, as in LLVM's KnownBits
    ZeroOne,
}

fn parse_argument(text: &str) -> Result<(usize, i128)> {
    let (position, value) = text.split_once('=').context("it must be as in 3=64")?;
    let number = value.strip_prefix("0x").map_or_else(|| value.parse(), |digits| i128::from_str_radix(digits, 16));
    let position = position.parse().with_context(|| format!("{position:?} is not a position"))?;
    Ok((position, number.with_context(|| format!("{value:?} is not an integer"))?))
}

impl ImportOptions {
    /// The name of the rule that the function stands for, if there is one to import.
    pub fn stands_for(&self) -> Option<&str> {
        self.rule_name.as_deref()
    }

    /// The imported rule, if the options ask for one. The catalog keeps how it was made.
    pub fn load(&self, catalog: &mut Catalog) -> Result<Option<Rule>> {
        let Self { ir: Some(file), function: Some(function), rule_name: Some(name), layout: Some(layout), .. } = self
        else {
            return Ok(None);
        };
        let ours = catalog.find(name)?;
        ensure!(import::can_stand_for(&ours), "only a rule on known bits can be imported, and {} is none", ours.name);
        let arguments = BTreeMap::from_iter(self.arguments.iter().copied());
        ensure!(arguments.len() == self.arguments.len(), "--argument fixes one parameter twice");
        let fields = match layout {
            Layout::ValueMask => import::Layout::ValueMask,
            Layout::ZeroOne => import::Layout::ZeroOne,
        };
        let (Self { bits, from_bits, .. }, prototype) = (self, self.signature.clone());
        let (bits, from_bits) = (*bits, *from_bits);
        let request = Request { arguments, bits, from_bits, prototype, ..Request::new(function, fields) };
        let imported = Input::open(file).map_err(ImportError::from);
        let imported = imported.and_then(|input| import::import(input, &ours, &request)).map_err(|error| {
            let rule = Name { variant: Some(&request.variant(function)), ..ours.parsed_name() }.to_string();
            match error {
                ImportError::Read(error) => Refusal { rule, reason: error.to_string() },
                error => Refusal { rule, reason: format!("in {}, {error}", file.display()) },
            }
        })?;

        let layout = layout.to_possible_value().expect("none is hidden").get_name().to_string();
        let given = [
            ("--ir", file.display().to_string()),
            ("--function", function.clone()),
            ("--as", name.clone()),
            ("--layout", layout),
        ];
        let fixed = self.arguments.iter().map(|(position, value)| ("--argument", format!("{position}={value}")));
        let widths = [("--bits", bits), ("--from-bits", from_bits)].into_iter();
        let widths = widths.filter_map(|(option, width)| Some((option, width?.to_string())));
        let spell = |(option, value): (&str, String)| match value.starts_with('-') {
            true => vec![format!("{option}={value}")],
            false => vec![option.into(), value],
        };
        let signature = self.signature.iter().map(|types| ("--signature", types.to_string()));
        let words = given.into_iter().chain(fixed).chain(widths).chain(signature).flat_map(spell);
        let reach = imported.reach.map(|reach| format!(". {reach}")).unwrap_or_default();
        catalog.origins.imports.push(Import {
            rule: imported.rule.name.clone(),
            words: words.collect(),
            description: format!("from {}: {}, called as {}{reach}", file.display(), imported.origin, imported.reading),
        });
        Ok(Some(imported.rule))
    }

    /// The imported rule if there is one, which leaves `widths` with its own. Else the rules that `terms` select.
    /// The widths are a default, unless they `are_asked` for.
    pub fn select_at(
        &self,
        catalog: &mut Catalog,
        terms: &mut Vec<String>,
        widths: &mut Widths,
        are_asked: bool,
    ) -> Result<Vec<Rule>> {
        ensure!(
            self.ir.is_none() || terms.is_empty(),
            "with --ir, --as names the rule, and {:?} is one too many",
            terms[0]
        );
        let Some(rule) = self.load(catalog)? else { return catalog.select_at(terms, widths) };
        *widths = own_width(&rule, are_asked.then_some(widths))?;
        terms.push(rule.name.clone());
        Ok(vec![rule])
    }
}

/// The width of an imported rule, which must be all that was `asked` for.
pub fn own_width(rule: &Rule, asked: Option<&Widths>) -> Result<Widths> {
    let width = rule.only_shape.expect("an imported rule has one shape").widest();
    let own = Widths([width].into());
    if let Some(asked) = asked.filter(|&asked| *asked != own) {
        bail!(
            "{} has width {width}, which its types give it, and --widths asks for {}. Compile it at each width",
            rule.name,
            ranges(asked.to_vec())
        );
    }
    Ok(own)
}
