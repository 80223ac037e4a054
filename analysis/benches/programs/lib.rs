//! Cargo wants a target, even in a package that only names its dependencies.
