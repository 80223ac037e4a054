//! Runs a rule on one case.

use soundbits_domain::Bits128;
use soundbits_kernel::Cache;
use soundbits_reports::eval::Evaluation;
use soundbits_transfer::Shape;
use soundbits_verify::measure::best::{self, Bracket, Witness};
use soundbits_verify::measure::has_cheap_cases;
use soundbits_verify::rule::Held;
use soundbits_verify::rule::fault::{Fault, contain};
use soundbits_verify::rule::program::{DefectKind, Halt};
use soundbits_verify::{Known, Rule, Value};

use super::Error;
use super::case::CaseReader;
use super::describe::{self, texts};

/// With no more unknown bits than this, the best result takes less time than opening the proof cache.
const FEW_UNKNOWN_BITS: u32 = 20;

/// Outside known bits, the search for a best result keeps runs for each operand of a phi.
const MOST_SEARCHED_OPERANDS: usize = 64;

/// Runs `rule` on operands that are written as for `soundbits eval`. With a cache, it finds the `best` result too.
///
/// ```
/// use soundbits::{Cache, shipped};
///
/// let found = soundbits::eval(&shipped("mul@fast"), "00?1 0011", Some(&Cache::in_memory()))?;
/// assert_eq!((found.result.as_str(), found.best.as_deref()), ("???1", Some("?0?1")));
/// # Ok::<(), soundbits::Error>(())
/// ```
///
/// # Errors
/// If the operands cannot be read, or do not fit the rule.
pub fn eval(rule: &Rule, operands: &str, best: Option<&Cache>) -> Result<Evaluation, Error> {
    let unread = |error| Error::Operands(format!("{error:#}"));
    let mut reader = CaseReader::<Value>::new(rule, None).map_err(unread)?;
    let (operands, shape) = reader.read(operands).map_err(unread)?;
    let (case, open) = (Case { rule, operands, shape }, best.map(|cache| || cache.clone()));
    contain(rule, || Ok(case.judge(&case.run(), open)?.0)).unwrap_or_else(|fault| Ok(case.given_up(&fault)))
}

#[derive(Clone, Copy)]
pub struct Case<'a, T> {
    pub rule: &'a Rule,
    pub operands: &'a [T],
    pub shape: Shape,
}

impl<T: Held> Case<'_, T> {
    #[inline]
    pub fn run(&self) -> T {
        self.rule.eval(self.operands, self.shape)
    }

    /// What a report says of `result`, and a real run that it excludes. With a way to `open_cache`, it has the best result.
    pub fn judge(
        &self,
        result: &T,
        open_cache: Option<impl Fn() -> Cache>,
    ) -> Result<(Evaluation, Option<Witness>), Error> {
        let best = open_cache.map(|open| self.best(open)).transpose()?;
        let excluded = best.as_ref().and_then(|best| best.excluded_by(&result.to_value())).cloned();
        let evaluation = Evaluation {
            best: best.as_ref().map(Bracket::to_string),
            excluded: excluded.as_ref().map(|witness| witness.value.to_string()),
            defect: self.defect(result),
            ..self.evaluation(result)
        };
        Ok((evaluation, excluded))
    }

    pub fn given_up(&self, fault: &Fault) -> Evaluation {
        Evaluation { fault: Some(fault.to_string()), ..self.evaluation("undecided") }
    }

    fn evaluation(&self, result: impl ToString) -> Evaluation {
        Evaluation {
            rule: self.rule.name.clone(),
            case: 1,
            shape: describe::shape(self.shape),
            operands: texts(self.operands),
            result: result.to_string(),
            best: None,
            excluded: None,
            fault: None,
            defect: None,
        }
    }

    /// Why a program's result is empty. An ill-formed one is right if no result is defined.
    #[inline]
    pub fn defect(&self, result: &T) -> Option<String> {
        let operands = (self.rule.is_interpreted() && result.has_no_member()).then(|| self.values())?;
        let Halt::Defect(defect) = self.rule.halt(&operands)? else { return None };
        let has_result = || !best::bracket(self.rule, &operands, self.shape, None).witnesses.is_empty();
        (defect.kind != DefectKind::IllFormed || has_result()).then(|| defect.to_string())
    }

    fn best(&self, open_cache: impl Fn() -> Cache) -> Result<Bracket, Error> {
        if !has_cheap_cases(self.rule) && self.operands.len() > MOST_SEARCHED_OPERANDS {
            let limit = format!("outside known bits, --best takes at most {MOST_SEARCHED_OPERANDS} operands");
            return Err(Error::Operands(limit));
        }
        let operands = self.values();
        let unknown = |it: &Value| {
            it.typed::<Bits128, Known<_>>().map_or(it.width(), |known| known.unknown().unsigned().count_ones())
        };
        let choices = self.rule.operation.signature.choices.iter().map(|size| size.at(self.shape));
        let unknown_bits: u64 = operands.iter().map(unknown).chain(choices).map(u64::from).sum();
        Ok(best::bracket(self.rule, &operands, self.shape, (unknown_bits > FEW_UNKNOWN_BITS.into()).then(open_cache)))
    }

    fn values(&self) -> Vec<Value> {
        self.operands.iter().map(Held::to_value).collect()
    }
}
