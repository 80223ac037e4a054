//! Times the proofs of ordinary rules beside Bitwuzla and Z3 on each rule's whole query, and prints Markdown tables.
//!
//! The arguments are a layout, a file of IR, and optionally words that select rules by name. Each function that is called
//! `OPERATION__STYLE` is a rule, as `corpus/README.md` says. Each is proved from an empty cache, with its own lemmas.

use std::env;
use std::process::Command;

use cpu_time::ProcessTime;
use itertools::Itertools;
use soundbits_import::{Layout, Request, import};
use soundbits_kernel::term::{Formula, scope};
use soundbits_kernel::{Cache, Method, Query};
use soundbits_llvm::Input;
use soundbits_verify::Rule;
use soundbits_verify::prove::{Obligation, Options, Property, Verdict, prove};

/// The seconds after which a peer is stopped.
const PATIENCE: f64 = 60.0;

fn rules(layout: Layout, file: &str, words: &[String]) -> Vec<Rule> {
    let (open, shipped) = (|| Input::open(file.as_ref()).unwrap(), Rule::known_bits());
    let names = open().read().unwrap().functions.into_iter().map(|function| function.name);
    let wanted = names.filter(|name| words.is_empty() || words.iter().any(|word| name.contains(word)));
    let rule = |name: String| {
        let plain = |text: &str| text.to_lowercase().replace(['_', '.', '-'], "");
        let operation = plain(name.split_once("__")?.0);
        let original = shipped.iter().find(|rule| plain(rule.operation.name) == operation)?;
        Some(import(open(), original, &Request::new(&name, layout)).unwrap().rule)
    };
    wanted.filter_map(rule).collect()
}

/// The processor seconds, if it is proved.
fn ours(rule: &Rule) -> Option<f64> {
    let (width, started) = (rule.only_shape.unwrap().widest(), ProcessTime::now());
    let findings =
        prove(std::slice::from_ref(rule), &[width], Cache::in_memory(), &Options::default(), &|_| ()).unwrap();
    (findings[0].verdict == Verdict::Proved).then(|| started.elapsed().as_secs_f64())
}

/// The peer that proves the whole query soonest, with its processor seconds.
fn best_peer(rule: &Rule) -> Option<(String, f64)> {
    let statement = || Obligation::of(rule, Property::Sound, rule.only_shape.unwrap()).unwrap().statement();
    let query = Query::new(&scope(|| Formula::of(!statement())), Method::BitBlast);
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, query.script()).unwrap();
    let peers = env::var("SOUNDBITS_PEER_SOLVERS").expect("make sets it");
    let (program, arguments) = peers.split_once(' ').unwrap();
    let run =
        Command::new(program).args(arguments.split(' ')).arg(file.path()).arg(PATIENCE.to_string()).output().unwrap();
    assert!(run.status.success(), "{}", String::from_utf8_lossy(&run.stderr));
    let answer = String::from_utf8(run.stdout).unwrap();
    answer.split_whitespace().collect_tuple().map(|(peer, seconds)| (peer.into(), seconds.parse().unwrap()))
}

fn main() {
    let arguments = Vec::from_iter(env::args().skip(1).filter(|word| !word.starts_with('-')));
    let [layout, file, words @ ..] = &arguments[..] else { panic!("give a layout and a file of IR") };
    let layout = if layout == "value-mask" { Layout::ValueMask } else { Layout::ZeroOne };
    let (rules, mut ratios, mut proved) = (rules(layout, file, words), Vec::new(), [0; 2]);
    println!("| rule | ours | best peer | its seconds |\n|---|--:|---|--:|");
    for rule in &rules {
        let (ours, peer) = (ours(rule), best_peer(rule));
        let shown = |seconds: Option<f64>| seconds.map_or("undecided".into(), |seconds| format!("{seconds:.2}"));
        let (name, theirs) = peer.unzip();
        println!("| `{}` | {} | {} | {} |", rule.name, shown(ours), name.unwrap_or_default(), shown(theirs));
        ratios.extend(theirs.zip(ours).map(|(theirs, ours)| theirs / ours));
        proved.iter_mut().zip([ours, theirs]).for_each(|(count, seconds)| *count += usize::from(seconds.is_some()));
    }
    let mean = (ratios.iter().map(|ratio| ratio.ln()).sum::<f64>() / ratios.len() as f64).exp();
    println!("\n| ordinary rules | ours | peer | its time | gain |\n|---|--:|---|--:|--:|");
    println!(
        "| {} ordinary rules | {} proved | whole queries | {} proved | {mean:.2}x in geometric mean on {} |",
        rules.len(),
        proved[0],
        proved[1],
        ratios.len()
    );
}
