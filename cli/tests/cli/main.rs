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
mod formats;
mod fuzz;
mod harness;
mod harvest;
mod import;
mod library;
mod limits;
mod page;
mod peers;
mod precision;
mod prove;
mod report;
mod selection;
mod shards;
