//! Makes a rule of each kind of body.

use std::sync::Arc;

use soundbits_corpus::PerInput;
use soundbits_domain::{Bits, Bits128, Domain, Native, Operand, Packed};
use soundbits_instances::call::{Instance, NativeCall, domains_of, native_form, symbolic_form, words_of};
use soundbits_kernel::term::Term;
use soundbits_transfer::table::{Operands, Transfer};
use soundbits_transfer::{Name, Shape};

use super::body::{Body, Instances};
use super::location::Location;
use super::operation::Operation;
use super::program::{Compiled, Program};
use super::transfer::Rule;
use super::value::{AnyDomain, domain};

impl Rule {
    /// The `domains` are the operands', and then the result's.
    #[track_caller]
    pub(super) fn new(name: String, operation: Operation, mut domains: Vec<AnyDomain>, body: Body) -> Self {
        let result = domains.pop().expect("a rule has a result");
        let (taken, due) = (domains.len(), operation.signature.operands.len());
        assert!(taken == due, "the function of {name} takes {taken} operands, and {} has {due}", operation.name);
        let (location, only_shape, precondition) = (None, None, None);
        Self {
            name,
            operation,
            location,
            operands: domains,
            result,
            is_known_wrong: false,
            claims_optimal: false,
            met: Vec::new(),
            only_shape,
            precondition,
            whole: None,
            body,
        }
    }

    /// Prefer `soundbits::rule!`, which checks the name and takes the function once.
    ///
    /// # Panics
    /// If the function takes another number of operands than the operation.
    #[doc(hidden)]
    #[track_caller]
    pub fn from_instances<N, W, S>(
        name: String,
        operation: Operation,
        native: impl Transfer<Bits, N>,
        wide: impl Transfer<Bits128, W>,
        symbolic: impl Transfer<Term, S>,
    ) -> Self {
        let instances = Instances { narrow: native_form(native), wide: Some(native_form(wide)) };
        let body = Body::Generic(instances, symbolic_form(symbolic));
        Self { location: Some(Location::caller()), ..Self::new(name, operation, domains_of(native), body) }
    }

    /// A variant within one domain for up to 64 bits, from two instances of a generic function that takes its operands as a slice.
    #[track_caller]
    pub fn variant<N: Operand<Bits>, S: Operand<Term, Domain = N::Domain>>(
        operation: &Operation,
        variant: &str,
        native: impl Fn(&[N], u32) -> N + Send + Sync + 'static,
        symbolic: impl Fn(&[S], u32) -> S + Send + Sync + 'static,
    ) -> Self {
        let symbolic = move |operands: &[Packed<Term>], parameter| {
            symbolic(&PerInput::from_iter(operands.iter().map(S::unpack)), parameter).pack()
        };
        let body = Body::Generic(on_slices(operation, native).into(), Arc::new(symbolic));
        Self { location: Some(Location::caller()), ..Self::within::<N::Domain>(operation, variant, body) }
    }

    /// Likewise, one that only runs natively.
    pub fn black_box<N: Operand<Bits>>(
        operation: &Operation,
        variant: &str,
        native: impl Fn(&[N], u32) -> N + Send + Sync + 'static,
    ) -> Self {
        Self::within::<N::Domain>(operation, variant, Body::BlackBox(on_slices(operation, native).into()))
    }

    fn within<D: Domain>(operation: &Operation, variant: &str, body: Body) -> Self {
        let name = Name { domain: D::NAME, operation: operation.name, variant: Some(variant) };
        Self::new(
            name.to_string(),
            operation.clone(),
            vec![domain::<D>(); operation.signature.operands.len() + 1],
            body,
        )
    }

    /// A variant of this rule for up to 64 bits that only runs natively. It takes the operands and the shape.
    pub fn black_box_variant(
        &self,
        variant: &str,
        native: impl Fn(&[Packed<Bits128>], Shape) -> Packed<Bits128> + Send + Sync + 'static,
    ) -> Self {
        self.with_body(variant, Body::BlackBox(self.on_packed(native).into()))
    }

    /// The same black box, with this for its code above 64 bits.
    ///
    /// # Panics
    /// If it is no black box.
    pub fn with_wide_code(
        mut self,
        native: impl Fn(&[Packed<Bits128>], Shape) -> Packed<Bits128> + Send + Sync + 'static,
    ) -> Self {
        let wide = self.on_packed(native);
        let Body::BlackBox(instances) = &mut self.body else { panic!("only a black box may have two codes") };
        instances.wide = Some(wide);
        self
    }

    fn on_packed<N: Native>(
        &self,
        native: impl Fn(&[Packed<Bits128>], Shape) -> Packed<Bits128> + Send + Sync + 'static,
    ) -> Instance<N> {
        let domains = self.operands.clone();
        Arc::new(move |call: &mut NativeCall<N>| {
            let operands = PerInput::from_iter(domains.iter().map(|&domain| call.next_packed(domain)));
            native(&operands, call.shape).convert().words
        })
    }

    /// A variant of this rule at one `shape`, which is the `result`th result of `program`, counted from 0.
    ///
    /// # Panics
    /// If the result's domain has no empty element, which is what a defect gives.
    pub fn program_variant(&self, variant: &str, program: Arc<dyn Program>, result: usize, shape: Shape) -> Self {
        let name = Name { variant: Some(variant), ..self.parsed_name() }.to_string();
        Self::of_program(name, self.operation.clone(), self.domains().collect(), (program, result), shape)
    }

    /// Likewise for any operation. The `domains` are the operands', and then the result's.
    pub fn of_program(
        name: String,
        operation: Operation,
        domains: Vec<AnyDomain>,
        (program, result): (Arc<dyn Program>, usize),
        shape: Shape,
    ) -> Self {
        let empty = domains.last().and_then(|domain| domain.empty(operation.signature.result.at(shape)));
        let compiled = Compiled::new(program, result, empty.expect("the result's domain has an empty element"));
        Self { only_shape: Some(shape), ..Self::new(name, operation, domains, Body::Program(Arc::new(compiled))) }
    }

    /// The rule that reads this program's result in the domain `part`, which has the same words and admits no less.
    ///
    /// # Panics
    /// If it is no program.
    pub fn part(self: &Arc<Self>, name: String, part: AnyDomain) -> Self {
        let Body::Program(program) = &self.body else { panic!("only a program has parts") };
        let empty = part.empty(program.empty().width()).expect("the part's domain has an empty element");
        let body = Body::Program(Arc::new(program.read_as(empty)));
        Self { name, result: part, claims_optimal: false, whole: Some(Arc::clone(self)), body, ..Self::clone(self) }
    }

    fn with_body(&self, variant: &str, body: Body) -> Self {
        let name = Name { variant: Some(variant), ..self.parsed_name() };
        Self::new(name.to_string(), self.operation.clone(), self.domains().collect(), body)
    }
}

fn on_slices<N: Operand<Bits>>(
    operation: &Operation,
    rule: impl Fn(&[N], u32) -> N + Send + Sync + 'static,
) -> Instance<Bits> {
    let count = operation.signature.operands.len();
    Arc::new(move |mut call: &mut NativeCall<Bits>| {
        let operands = PerInput::from_iter((0..count).map(|_| call.next_operand()));
        words_of(rule(&operands, call.parameter))
    })
}
