//! Shows where a proof spends its time: `cargo run --example prove -- add,mul@fast 8,60-64`.
//!
//! Prints the CPU seconds of each query, and then of each rule. `RUST_LOG=off` leaves the queries out.
//! There is no cache, unless `SOUNDBITS_CACHE_DIR` names one.

use std::io::Write;

use soundbits_kernel::Cache;
use soundbits_verify::Rule;
use soundbits_verify::prove::{Options, Verdict, prove};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let [_, names, ranges] = &std::env::args().collect::<Vec<_>>()[..] else {
        return Err("usage: prove RULE[,RULE...] WIDTH[-WIDTH][,...]".into());
    };
    env_logger::Builder::from_env(env_logger::Env::new().default_filter_or("soundbits_verify=debug"))
        .format(|out, record| writeln!(out, "{}", record.args()))
        .init();
    rayon::ThreadPoolBuilder::new().num_threads(1).build_global()?;
    let mut widths = Vec::new();
    for range in ranges.split(',') {
        let (first, last) = range.split_once('-').unwrap_or((range, range));
        widths.extend(first.parse::<u32>()?..=last.parse()?);
    }
    let mut rules = Rule::shipped();
    rules.retain(|rule| {
        names.split(',').any(|name| {
            name == "all"
                || name == rule.parsed_name().domain
                || [name.into(), format!("known-bits/{name}")].contains(&rule.name)
        })
    });

    let cache = std::env::var_os("SOUNDBITS_CACHE_DIR").map(|folder| Cache::open(folder.as_ref())).transpose()?;
    let findings = prove(&rules, &widths, cache.unwrap_or_else(Cache::in_memory), &Options::default(), &|_| ())?;
    for of_rule in findings.chunk_by(|a, b| a.rule == b.rule) {
        let seconds: f64 = of_rule.iter().map(|finding| finding.time.as_secs_f64()).sum();
        let failures: Vec<_> = of_rule.iter().filter(|finding| finding.verdict != Verdict::Proved).collect();
        println!("{seconds:.2} s {}: {} of {} not proved", rules[of_rule[0].rule].name, failures.len(), of_rule.len());
        failures.iter().take(3).for_each(|finding| println!("    {:?} {:?}", finding.shape, finding.verdict));
    }
    Ok(())
}
