//! The command, with the processor seconds of each query on standard error:
//! `cargo run --example queries -- prove mul@fast --widths 64 --jobs 1 --no-cache`.

use std::io::Write;

use soundbits::Rule;

fn main() -> std::process::ExitCode {
    env_logger::Builder::new()
        .parse_filters("soundbits_verify=debug")
        .format(|out, record| writeln!(out, "{}", record.args()))
        .init();
    soundbits::main([Rule::shipped(), Rule::known_wrong()].concat())
}
