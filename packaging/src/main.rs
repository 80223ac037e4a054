//! The `soundbits` command, with the pinned Z3 in `../lib/soundbits`.

use std::process::ExitCode;

use soundbits::Rule;

const PINNED: &str = concat!("Z3 ", env!("Z3_SYS_Z3_VERSION"), ".");

fn main() -> ExitCode {
    let loaded = soundbits::solver();
    if !loaded.starts_with(PINNED) {
        eprintln!("error: {loaded} is loaded, but this soundbits came with {PINNED} Install it again");
        return ExitCode::from(2);
    }
    soundbits::main([Rule::shipped(), Rule::known_wrong()].concat())
}
