//! The `soundbits` command.

fn main() -> std::process::ExitCode {
    soundbits::main(soundbits::Rule::known_bits())
}
