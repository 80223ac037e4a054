//! The command line, as users meet it.

mod analyze;
mod baseline;
mod cache;
mod compare;
mod completions;
mod docs;
mod domains;
mod eval;
mod faults;
mod files;
mod harness;
mod library;
mod peers;
mod precision;
mod prove;
mod report;
mod selection;
