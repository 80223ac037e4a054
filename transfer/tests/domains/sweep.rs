//! Runs a table's rules on every operand, beside their meanings on the operands' members.

use itertools::Itertools;
use soundbits_domain::{Abstract, Bits128, Domain, Operand, Packed};
use soundbits_transfer::Size;
use soundbits_transfer::table::{DomainVisitor, Key, Source, Table, Transfer};

/// A table that hands each rule's results to `check`.
pub struct Sweep<'a> {
    /// The widest widths of the shapes to try.
    pub widths: &'a [u32],
    /// The words of a width that are run, where they are members.
    pub words: fn(u32) -> Vec<Bits128>,
    /// Whether a rule's result is right, given the defined results of the operands' members.
    pub check: fn(&Packed<Bits128>, &[Bits128]) -> bool,
}

/// An operand, and those of its members that are run.
type Case = (Packed<Bits128>, Vec<Bits128>);

/// Lists the cases of one width, from the words that may be run.
type Cases = fn(u32, &[Bits128]) -> Vec<Case>;

struct Places(Vec<Cases>);

impl DomainVisitor for Places {
    fn visit<D: Domain>(&mut self) {
        self.0.push(|width, words| {
            D::all(width).map(|a| (a.pack(), words.iter().copied().filter(|&x| a.contains(x)).collect())).collect()
        });
    }
}

/// Wider integers have too many known-bits operands.
const WIDEST_CAST_OPERAND: u32 = 5;

impl Table<Bits128> for Sweep<'_> {
    fn add<T>(&mut self, key: Key, _: Source, rule: impl Transfer<Bits128, T>) {
        let (signature, mut places, mut checked) = (key.operation.signature(), Places(Vec::new()), 0);
        rule.domains(&mut places);
        let shapes = self.widths.iter().flat_map(|&widest| signature.shapes(widest));
        for shape in shapes.filter(|shape| shape.from_width.is_none_or(|from| from <= WIDEST_CAST_OPERAND)) {
            let (parameter, words) = (signature.parameter.at(shape), |size: &Size| (self.words)(size.at(shape)));
            let cases = signature.operands.iter().zip(&places.0).map(|(size, all)| all(size.at(shape), &words(size)));
            for case in cases.multi_cartesian_product() {
                let (operands, mut inputs): (Vec<_>, Vec<_>) = case.into_iter().unzip();
                inputs.extend(signature.choices.iter().map(words));
                let runs = inputs
                    .into_iter()
                    .multi_cartesian_product()
                    .map(|inputs| key.operation.meaning()(&inputs, parameter));
                let values = runs.filter_map(|run| run.defined.then_some(run.value)).collect_vec();
                let result = rule.call(operands.iter(), parameter).pack();
                assert!((self.check)(&result, &values), "{} gives {result:?} on {operands:?}", key);
                checked += values.len();
            }
        }
        assert!(checked > 0, "{} was never defined", key);
    }
}
