//! The `soundbits` command.

use soundbits::Rule;

fn main() -> std::process::ExitCode {
    soundbits::main([Rule::shipped(), Rule::known_wrong()].concat())
}
