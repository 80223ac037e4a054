//! The table that each part of `make bench` ends with. The Makefile finds its rows by the heading.

use std::time::Duration;

/// Prints the heading.
pub fn start(subject: &str) {
    println!("\n| {subject} | ours | peer | its time | gain |\n|---|--:|---|--:|--:|");
}

/// Prints two times, which are in seconds, and how many times as fast ours is.
pub fn row(what: &str, ours: f64, peer: &str, theirs: f64) {
    println!("| {what} | {} | {peer} | {} | {:.2}x |", time(ours), time(theirs), theirs / ours);
}

fn time(seconds: f64) -> String {
    match seconds {
        ..1e-6 => format!("{:.1}ns", seconds * 1e9),
        _ => format!("{:.2?}", Duration::from_secs_f64(seconds)),
    }
}
