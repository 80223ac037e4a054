//! Black-box rules from shared libraries that follow `peers/soundbits_peer.h`.

mod abi;
mod error;
mod library;

use std::path::{Path, PathBuf};
use std::sync::{Arc, OnceLock, RwLock};

pub use abi::{ABI_VERSION, Operand};
pub use error::{PeerError, Problem};
use library::{AnyFunction, Function};
use rustc_hash::FxHashMap;
use soundbits_domain::{Abstract, Bits, Bits128, Domain, KnownBitsDomain, MAX_WIDTH, Packed, Word};
use soundbits_transfer::{Name, Shape, Signature, Size};

use crate::rule::value::AnyDomain;
use crate::{Known, Operation, Rule, Value};

/// The file that `make llvm-peer` leaves beside the executable. Its peer is called `llvm`.
pub const LLVM_PEER_FILE: &str = "libsoundbits_llvm.so";

/// A loaded library.
#[derive(Clone)]
pub struct Peer {
    /// The variant that its rules have, as in `mul@llvm`.
    pub name: String,
    /// The version of the code behind its rules.
    pub version: String,
    /// Its rules, all black boxes.
    pub rules: Vec<Rule>,
    path: PathBuf,
    fault: Arc<OnceLock<Problem>>,
}

impl Peer {
    /// Loads the library at `path`, which runs its code, and tries each rule on a few operands.
    /// `existing` supplies the operations, and the variants whose names are taken.
    ///
    /// # Errors
    /// If the library does not load, or visibly breaks the interface.
    pub fn load(path: &Path, existing: &[Rule]) -> Result<Self, PeerError> {
        let peer = Self::read(path, existing).map_err(|problem| PeerError { path: path.into(), problem })?;
        peer.rules.iter().for_each(probe);
        peer.check()?;
        Ok(peer)
    }

    /// Whether every result so far has fitted its width. Ask after using the rules. A result that
    /// does not fit is taken as empty, if its domain has such a value, so it is not counted as sound.
    ///
    /// # Errors
    /// With the first result that did not fit.
    pub fn check(&self) -> Result<(), PeerError> {
        self.fault.get().map_or(Ok(()), |problem| Err(PeerError { path: self.path.clone(), problem: problem.clone() }))
    }

    fn read(path: &Path, existing: &[Rule]) -> Result<Self, Problem> {
        let library::Description { name, version, functions } = library::open(path)?;
        let is_allowed = |c: char| c.is_ascii_lowercase() || c.is_ascii_digit() || c == '-';
        if !name.starts_with(|c: char| c.is_ascii_lowercase()) || !name.chars().all(is_allowed) {
            return Err(Problem::BadName(name));
        }
        if existing.iter().any(|rule| rule.parsed_name().variant == Some(&name)) {
            return Err(Problem::NameTaken(name));
        }
        if version.is_empty() || version.contains(char::is_control) {
            return Err(Problem::BadVersion(version));
        }
        let mut peer = Self { name, version, rules: Vec::new(), path: path.into(), fault: Arc::default() };
        for (operation, function, wide) in functions {
            let wanted @ Name { domain, .. } = Name::parse(&operation);
            let is_for_it = |rule: &&Rule| Name { variant: None, ..rule.parsed_name() } == wanted;
            if peer.rules.iter().any(|rule| is_for_it(&rule)) {
                return Err(Problem::Duplicate(operation));
            }
            let Some(ours) = existing.iter().find(is_for_it) else { return Err(Problem::UnknownOperation(operation)) };
            let rule = match function {
                AnyFunction::OnWords(function) => ours.black_box_variant(&peer.name, peer.on_words(ours, function)),
                AnyFunction::OnMasks(function) if domain == KnownBitsDomain::NAME => {
                    peer.wrap(&ours.operation, function)
                }
                AnyFunction::OnMasks(_) => return Err(Problem::NotOnKnownBits(operation)),
            };
            let wide = wide.map(|function| peer.on_words(ours, function));
            peer.rules.push(wide.into_iter().fold(rule, Rule::with_wide_code));
        }
        Ok(peer)
    }

    fn on_words<const N: usize>(
        &self,
        ours: &Rule,
        function: Function<abi::ApplyWords<N>>,
    ) -> impl Fn(&[Packed<Bits128>], Shape) -> Packed<Bits128> + use<N> {
        let (rule, fault) = (ours.clone(), Arc::clone(&self.fault));
        // A result's words may be as wide as its operands, as demanded bits are, so our rule's show their widths.
        let layouts = RwLock::<FxHashMap<Shape, Packed<Bits128>>>::default();
        move |operands, shape| {
            let signature = &rule.operation.signature;
            let (width, words) = (signature.result.at(shape), function.call(operands, signature.parameter.at(shape)));
            let values = || {
                let operands = rule.operands.iter().zip(operands);
                Vec::from_iter(operands.map(|(&domain, packed)| Value { domain, packed: packed.clone() }))
            };
            let known = layouts.read().expect("no holder panics").get(&shape).cloned();
            let mut result = known.unwrap_or_else(|| {
                let layout = Packed { witness: None, ..rule.apply(&values(), shape).packed };
                layouts.write().expect("no holder panics").entry(shape).or_insert(layout).clone()
            });
            result.words.iter_mut().zip(words).for_each(|(word, given)| *word = word.wide_constant(given));
            if result.words.iter().zip(words).all(|(word, given)| word.unsigned() == given) {
                return result;
            }
            fault.get_or_init(|| Problem::WideWord {
                rule: rule.name.clone(),
                operands: values(),
                words: words[..result.words.len()].into(),
                widths: result.words.iter().map(|word| word.width()).collect(),
            });
            rule.result.empty(width).map_or(result, |empty| empty.packed)
        }
    }

    fn wrap(&self, operation: &Operation, function: Function<abi::Apply>) -> Rule {
        let (name, signature, fault) = (operation.name, operation.signature, Arc::clone(&self.fault));
        Rule::black_box(operation, &self.name, move |operands: &[Known], parameter| {
            let width = result_width(signature, operands.iter().map(|operand| operand.width()), parameter);
            let abi::Masks { zeros, ones } = function.call(operands, parameter);
            if (zeros | ones).unbounded_shr(width) != 0 {
                fault.get_or_init(|| Problem::AboveWidth {
                    operation: name,
                    operands: operands.into(),
                    width,
                    zeros,
                    ones,
                });
                return Known::empty(width);
            }
            Known::from_masks(Bits::new(width, zeros), Bits::new(width, ones))
        })
    }
}

fn result_width(signature: Signature, operands: impl Iterator<Item = u32> + Clone, parameter: u32) -> u32 {
    let widths = signature.operands.iter().copied().zip(operands).chain([(signature.parameter, parameter)]);
    let width_of = |wanted: Size| widths.clone().find(|&(size, _)| size == wanted).map(|(_, width)| width);
    let width = width_of(Size::Full).expect("an operand or the parameter has the full width");
    signature.result.at(Shape { width, from_width: width_of(Size::From) })
}

/// Most rules that forget to mask a result show it on these operands, before any long run starts.
fn probe(rule: &Rule) {
    let signature = rule.operation.signature;
    for shape in (1..=MAX_WIDTH).flat_map(|widest| signature.shapes(widest)).take(2) {
        for set_words in 0..4 {
            let operand = |(&domain, size): (&AnyDomain, &Size)| {
                let mut places = (0..2).cycle();
                let word =
                    |width| Bits128::new(width, places.next().map_or(0, |place| (set_words >> place & 1) * u64::MAX));
                Value { domain, packed: domain.fill(size.at(shape), word) }
            };
            rule.apply(&rule.operands.iter().zip(signature.operands).map(operand).collect::<Vec<_>>(), shape);
        }
    }
}
