//! Tests of every line of the table, on native words.

mod listing;
mod meanings;
mod operands;
mod oracle;
mod results;
mod table;
