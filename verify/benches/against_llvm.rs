//! Times each rule beside LLVM's `KnownBits`, and prints Markdown tables. Run it with `make bench PARTS=calls`.
//!
//! Each side gets the same operands, already in its own type and fresh in the cache. Its loop makes a
//! call for each case that cannot be inlined, and keeps the result. The width is a run-time value for both.

mod summary;

use std::collections::BTreeMap;
use std::ffi::{CString, c_char};
use std::hint::black_box;
use std::path::Path;
use std::time::Instant;

use soundbits_corpus::{Cases, Sampler};
use soundbits_domain::{Abstract, Bits, Bits128, Domain, Element};
use soundbits_transfer::table::{Key, Operands, Source, Table, Transfer};
use soundbits_transfer::{Shape, Signature, known_bits};
use soundbits_verify::Known;
use soundbits_verify::peer::{LLVM_PEER_FILE, Operand, Peer};

const WIDTHS: [u32; 2] = [32, 64];
/// Too many for a branch predictor to learn.
const CASES: usize = 8192;
/// The sides take turns, and each keeps its quickest pass.
const PASSES: usize = 9;

/// The operands of all cases, end to end.
struct Input {
    operands: Vec<Known>,
    arity: usize,
    parameter: u32,
}

/// Gives the nanoseconds for all cases.
type Pass = Box<dyn Fn(&Input) -> f64>;

/// The rules of one operation.
struct Contest {
    inputs: Box<dyn Fn(Sampler, u32) -> Input>,
    default: Option<Pass>,
    fast: Option<Pass>,
}

#[derive(Default)]
struct Contests(BTreeMap<&'static str, Contest>);

impl Table<Bits> for Contests {
    fn add<T>(&mut self, Key { operation, variant, .. }: Key, _: Source, rule: impl Transfer<Bits, T>) {
        let is_defined = move |inputs: &[Bits128], parameter| operation.meaning()(inputs, parameter).defined;
        let inputs = Box::new(move |sampler, widest| input(operation.signature(), sampler, widest, &is_defined));
        let pass: Pass = Box::new(move |input| {
            // LLVM's operands are made just before each pass too.
            let operands = input.operands.clone();
            let started = Instant::now();
            for operands in operands.chunks_exact(input.arity) {
                black_box(&out_of_line(rule, operands, input.parameter));
            }
            started.elapsed().as_nanos() as f64
        });
        let contest = self.0.entry(operation.name()).or_insert(Contest { inputs, default: None, fast: None });
        match variant {
            None => contest.default = Some(pass),
            Some("fast") => contest.fast = Some(pass),
            _ => {}
        }
    }
}

#[inline(never)]
fn out_of_line<T, F: Transfer<Bits, T>>(rule: F, operands: &[Known], parameter: u32) -> F::Result {
    rule.call(InPlace(operands), parameter)
}

/// Operands that are of the rule's own type, so that passing them compiles to a copy.
struct InPlace<'a>(&'a [Known]);

impl Operands<Bits> for InPlace<'_> {
    #[inline(always)]
    fn next_operand<T: soundbits_domain::Operand<Bits>>(&mut self) -> T {
        let known = *self.0.split_off_first().unwrap();
        let mut masks = [known.zeros(), known.ones()].into_iter();
        T::from_element(Element::from_words(known.width(), T::Domain::words(known.width(), |_| masks.next().unwrap())))
    }
}

/// A cast goes between `widest` and half of it.
fn input(signature: Signature, sampler: Sampler, widest: u32, defined: &dyn Fn(&[Bits128], u32) -> bool) -> Input {
    let halves = |shape: &Shape| shape.from_width.is_none_or(|from| from.min(shape.width) == widest / 2);
    let shape = signature.shapes(widest).find(halves).expect("every operation exists at these widths");
    let (cases, parameter) = (Cases { sampler, signature, shape, seed: 0 }, signature.parameter.at(shape));
    let case = |index| cases.get(index, |inputs| defined(inputs, parameter)).expect("a defined case").operands;
    Input {
        operands: (0..CASES as u64).flat_map(case).map(Known::convert).collect(),
        arity: signature.operands.len(),
        parameter,
    }
}

#[expect(unsafe_code, reason = "LLVM is timed inside the peer")]
fn llvm_pass(library: &libloading::Library, operation: &str, input: &Input) -> Option<f64> {
    type Time = unsafe extern "C" fn(*const c_char, *const Operand, usize, usize, u32) -> f64;
    let name = CString::new(operation).unwrap();
    let operands: Vec<Operand> = input.operands.iter().map(|&operand| operand.into()).collect();
    // SAFETY: `peers/llvm/exports.cpp` has this signature, and reads this many operands.
    let nanoseconds = unsafe {
        let time = library.get::<Time>(b"soundbits_llvm_time").unwrap();
        time(name.as_ptr(), operands.as_ptr(), CASES, input.arity, input.parameter)
    };
    (nanoseconds >= 0.0).then_some(nanoseconds)
}

/// The nanoseconds per call of each side that exists.
fn quickest<const N: usize>(pass: impl Fn() -> [Option<f64>; N]) -> [Option<f64>; N] {
    let passes: Vec<_> = (0..PASSES).map(|_| pass()).collect();
    std::array::from_fn(|side| Some(passes.iter().filter_map(|pass| pass[side]).reduce(f64::min)? / CASES as f64))
}

fn cell(value: Option<f64>, decimals: usize) -> String {
    value.map_or("-".into(), |value| format!("{value:.decimals$}"))
}

/// One operation's nanoseconds per call, at one width.
struct Times {
    name: String,
    ours: f64,
    llvm: f64,
}

/// Gives the times of the operations that LLVM has, at each width.
fn print_table(library: &libloading::Library, contests: &Contests, sampler: Sampler) -> [Vec<Times>; WIDTHS.len()] {
    println!("\n### Nanoseconds per call, {} operands\n", sampler.name());
    let headings = WIDTHS.map(|width| format!("ours, {width} bits | LLVM | ratio | precise"));
    println!("| rule | {} |\n|---|{}", headings.join(" | "), "--:|".repeat(4 * WIDTHS.len()));
    let mut times = WIDTHS.map(|_| Vec::new());
    for (operation, Contest { inputs, default, fast }) in &contests.0 {
        let name = format!("{operation}{}", if fast.is_some() { "@fast" } else { "" });
        print!("| {name} |");
        for (width, times) in WIDTHS.into_iter().zip(&mut times) {
            let input = inputs(sampler, width);
            let run = |pass: &Option<Pass>| pass.as_ref().map(|pass| pass(&input));
            let [default, fast, llvm] = quickest(|| [run(default), run(fast), llvm_pass(library, operation, &input)]);
            let (ours, precise) = (fast.or(default), fast.and(default));
            let ratio = ours.zip(llvm).map(|(ours, llvm)| ours / llvm);
            print!(" {} | {} | {} | {} |", cell(ours, 1), cell(llvm, 1), cell(ratio, 2), cell(precise, 1));
            times.extend(ours.zip(llvm).map(|(ours, llvm)| Times { name: name.clone(), ours, llvm }));
        }
        println!();
    }
    times
}

/// The geometric mean of `times`, and the one that is nearest to LLVM's.
fn print_summary(width: u32, times: &[&Times]) {
    let Some(nearest) = times.iter().max_by(|a, b| (a.ours / a.llvm).total_cmp(&(b.ours / b.llvm))) else {
        return;
    };
    let mean = |of: fn(&Times) -> f64| (times.iter().map(|it| of(it).ln()).sum::<f64>() / times.len() as f64).exp();
    let row = |what: &str, ours: f64, llvm: f64| {
        summary::row(&format!("a call at {width} bits, {what}"), ours / 1e9, "LLVM's `KnownBits`", llvm / 1e9);
    };
    row("geometric mean", mean(|it| it.ours), mean(|it| it.llvm));
    row(&format!("the nearest: `{}`", nearest.name), nearest.ours, nearest.llvm);
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    // Cargo adds `--bench`.
    let filters: Vec<String> = std::env::args().skip(1).filter(|argument| !argument.starts_with("--")).collect();
    let mut contests = Contests::default();
    known_bits::register(&mut contests);
    contests.0.retain(|name, _| filters.is_empty() || filters.iter().any(|filter| name.contains(filter)));
    if contests.0.is_empty() {
        return Err(format!("no operation's name contains {}", filters.join(" or ")).into());
    }
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("../target/release").join(LLVM_PEER_FILE);
    let peer = Peer::load(&path, &soundbits_verify::Rule::shipped()).map_err(|error| error.to_string())?;
    #[expect(unsafe_code, reason = "the peer interface has no timer")]
    // SAFETY: this only takes another handle to the peer that was just loaded.
    let library = unsafe { libloading::Library::new(&path) }?;
    println!("Against {}. A ratio is ours over LLVM's.", peer.version);
    let tables = [Sampler::Uniform, Sampler::Varied].map(|sampler| print_table(&library, &contests, sampler));
    summary::start("calls");
    for (index, width) in WIDTHS.into_iter().enumerate() {
        print_summary(width, &Vec::from_iter(tables.iter().flat_map(|table| &table[index])));
    }
    Ok(())
}
