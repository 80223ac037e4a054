//! `soundbits completions`

use crate::harness::{Sandbox, run};

/// What Bash offers for the last of `words`, which start with the name that the program has.
fn offered(words: &str) -> String {
    let (sandbox, program) = (Sandbox::new(), words.split(' ').next().unwrap());
    let script = format!(
        r#"ln -s "$(command -v soundbits)" {program}
        source <(./{program} completions bash)
        COMP_WORDS=({words})
        COMP_CWORD=$((${{#COMP_WORDS[@]}} - 1))
        [[ $(complete -p {program}) =~ -F\ ([^ ]+) ]]
        ${{BASH_REMATCH[1]}} {program} "${{COMP_WORDS[-1]}}" "${{COMP_WORDS[-2]}}"
        echo "${{COMPREPLY[@]}}""#
    );
    sandbox.write("try", script);
    sandbox.shell("bash try").exits(0).stdout
}

#[test]
fn bash_completes_commands_options_and_rules() {
    assert_eq!(offered("soundbits prec"), "precision\n");
    assert_eq!(offered("soundbits prove --wid"), "--widths\n");
    assert_eq!(offered("soundbits prove mul range/ctp"), "range/ctpop\n");
}

#[test]
fn the_script_is_for_the_name_that_the_program_has() {
    assert_eq!(offered("my-own_rules prove --wid"), "--widths\n");
    let hostile = "ln -s \"$(command -v soundbits)\" 'a;b' && './a;b' completions bash";
    Sandbox::new().shell(hostile).refuses("called \"a;b\"");
}

#[test]
fn other_shells_get_the_rules_too() {
    run("completions zsh").exits(0).shows("#compdef soundbits").shows("mul@fast");
    run("completions fish").exits(0).shows("complete -c soundbits");
    run("completions csh").refuses("csh");
}
