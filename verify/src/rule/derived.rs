//! Rules that are made of other rules.

use std::sync::Arc;

use soundbits_domain::{Bits128, Domain, Interval, IntervalDomain, Native, Operand, Packed, Range, RangeDomain, Word};
use soundbits_instances::call::{Instance, NativeCall};
use soundbits_transfer::{Name, Shape, Size};

use super::body::{Body, Instances};
use super::transfer::Rule;
use super::value::{AnyDomain, Words, domain};

/// The domains in which a rule on ranges can be [read](Rule::on_intervals).
pub const INTERVALS: [&str; 2] = [IntervalDomain::<false>::NAME, IntervalDomain::<true>::NAME];

impl Rule {
    /// This rule of the domain `range` on operands that do not wrap, with the least interval around its result. The `intervals`
    /// are one of [`INTERVALS`].
    pub fn on_intervals(&self, intervals: &str) -> Option<Self> {
        let is_signed = INTERVALS.iter().position(|name| *name == intervals)? == 1;
        let is_on_ranges = self.parsed_name().domain == RangeDomain::NAME && self.result.name() == RangeDomain::NAME;
        is_on_ranges.then(|| if is_signed { self.hulled::<true>() } else { self.hulled::<false>() })?
    }

    /// Whether it is no variant, and no past bug.
    pub(crate) fn is_default(&self) -> bool {
        self.parsed_name().variant.is_none() && !self.is_known_wrong
    }

    /// The default rule that it is an alternative to, among `rules` and those on intervals that they give.
    pub(crate) fn default_among(&self, rules: &[Self]) -> Option<Self> {
        let alike = rules.iter().filter(|it| it.operation.name == self.operation.name && it.is_default());
        alike
            .map(|it| it.on_intervals(self.result.name()).unwrap_or_else(|| it.clone()))
            .find(|it| self.is_alternative_to(it) && self.has_types_of(it))
    }

    /// Whether their domains are the very same, and not only of one name.
    pub(crate) fn has_types_of(&self, other: &Self) -> bool {
        self.domains().map(|it| it.type_name()).eq(other.domains().map(|it| it.type_name()))
    }

    fn hulled<const SIGNED: bool>(&self) -> Option<Self> {
        fn hull<W: Word, const SIGNED: bool>(range: &Packed<W>) -> Packed<W> {
            Interval::<W, SIGNED>::around(Range::unpack(range)).pack()
        }
        fn native<N: Native, const SIGNED: bool>(code: &Instance<N>) -> Instance<N> {
            let code = Arc::clone(code);
            Arc::new(move |call: &mut NativeCall<N>| {
                let words = code(call);
                hull::<N, SIGNED>(&Packed { width: words[0].width(), words, witness: None }).words
            })
        }
        let instances = |code: &Instances| Instances {
            narrow: native::<_, SIGNED>(&code.narrow),
            wide: code.wide.as_ref().map(native::<_, SIGNED>),
        };
        let body = match self.body.clone() {
            Body::Generic(code, symbolic) => Body::Generic(
                instances(&code),
                Arc::new(move |operands, parameter| hull::<_, SIGNED>(&symbolic(operands, parameter))),
            ),
            Body::BlackBox(code) => Body::BlackBox(instances(&code)),
            Body::Program(_) => return None,
        };
        let intervals = domain::<IntervalDomain<SIGNED>>();
        let domains = self.domains().map(|it| if it.name() == RangeDomain::NAME { intervals } else { it });
        let name = Name { domain: intervals.name(), ..self.parsed_name() }.to_string();
        let rule = Self::new(name, self.operation.clone(), domains.collect(), body).restricted_like(self);
        let (location, is_known_wrong) = (self.location.clone(), self.is_known_wrong);
        Some(Self { location, is_known_wrong, whole: (!self.is_black_box()).then(|| self.clone().into()), ..rule })
    }

    /// The rule of this `name` that knows all that either of two does.
    ///
    /// # Errors
    /// If they are not alternatives, one is compiled code, or their domain has no meet.
    pub fn meet(name: String, rules: [&Self; 2]) -> Result<Self, &'static str> {
        let (domain, size) = (rules[0].result, rules[0].operation.signature.result);
        let any = domain.fill(Bits128::WIDEST / 2, |width| Bits128::new(width, 0));
        let [first, second] = rules.map(|rule| match &rule.body {
            Body::Generic(code, symbolic) => Ok((code, Some(Arc::clone(symbolic)))),
            Body::BlackBox(code) => Ok((code, None)),
            Body::Program(_) => Err("compiled code has no meet with another rule"),
        });
        let ((first, first_terms), (second, second_terms)) = (first?, second?);
        if rules.iter().any(|rule| rule.precondition.is_some() || rule.only_shape.is_some()) {
            return Err("a rule for some operands alone has no meet with another");
        }
        if !rules[0].is_alternative_to(rules[1]) {
            return Err("they are not rules for one operation on the same domains");
        }
        domain.meet(&any, &any).ok_or("their domain has no meet")?;
        let code = Instances {
            narrow: met(domain, size, [&first.narrow, &second.narrow]),
            wide: first.wide.as_ref().zip(second.wide.as_ref()).map(|both| met(domain, size, both.into())),
        };
        let body = match first_terms.zip(second_terms) {
            None => Body::BlackBox(code),
            Some((first, second)) => Body::Generic(
                code,
                Arc::new(move |operands, parameter| {
                    domain.meet_symbolic(&first(operands, parameter), &second(operands, parameter)).expect("it has one")
                }),
            ),
        };
        let rule = Self::new(name, rules[0].operation.clone(), rules[0].domains().collect(), body);
        Ok(Self { met: rules.map(Self::clone).into(), ..rule })
    }
}

fn met<N: Native>(domain: AnyDomain, size: Size, both: [&Instance<N>; 2]) -> Instance<N> {
    let both = both.map(Arc::clone);
    let packed = move |words: Words<N>, shape: Shape| Packed { words, width: size.at(shape), witness: None }.convert();
    Arc::new(move |call: &mut NativeCall<N>| {
        let [a, b] = both.each_ref().map(|code| packed(code(&mut call.clone()), call.shape));
        domain.meet(&a, &b).expect("it has one").convert().words
    })
}
