//! Names the rules whose code is wholly fixed by the running program.
//!
//! The shipped tables hold plain functions of a crate that has no input and no state. Any other rule may have
//! captured a value at run time, so only its terms can say what it is.

use std::fs::{self, File};
use std::ptr;
use std::sync::{Arc, LazyLock, OnceLock};

use blake3::{Hash, Hasher};

use super::body::Body;
use super::transfer::Rule;

/// The rules that [`Rule::shipped`] hands out copies of.
pub(super) static SHIPPED: OnceLock<Vec<Rule>> = OnceLock::new();

impl Rule {
    /// Bytes that no rule with other code has, in this program or in any other. There are none unless it is a shipped
    /// rule with its own operation and domains, and the system says what code is loaded.
    pub(crate) fn identity(&self) -> Option<Vec<u8>> {
        static PROGRAM: LazyLock<Option<Hash>> = LazyLock::new(hash_of_loaded_code);
        let row = SHIPPED.get()?.iter().position(|shipped| self.is_copy_of(shipped))?;
        Some([&PROGRAM.as_ref()?.as_bytes()[..], &row.to_le_bytes()].concat())
    }

    fn is_copy_of(&self, other: &Self) -> bool {
        // Each field is named, so that a new one cannot be overlooked.
        let Self {
            name: _,
            location: _,
            is_known_wrong: _,
            claims_optimal: _,
            met: _,
            only_shape: _,
            operands: _,
            result: _,
            operation,
            precondition: None,
            whole: None,
            body: Body::Generic(native, symbolic),
        } = self
        else {
            return false;
        };
        // The wide instance of a generic function is made with the others.
        matches!(&other.body, Body::Generic(n, s) if Arc::ptr_eq(&native.narrow, &n.narrow) && Arc::ptr_eq(symbolic, s))
            && operation.is_copy_of(&other.operation)
            && self.operands.len() == other.operands.len()
            && self.domains().zip(other.domains()).all(|(ours, theirs)| ptr::eq(ours, theirs))
    }
}

/// Of the executable and of every shared library, since soundbits may be in one of those.
fn hash_of_loaded_code() -> Option<Hash> {
    let files = loaded_files()?;
    let of_file =
        |file: &String| Some(*Hasher::new().update_reader(File::open(file).ok()?).ok()?.finalize().as_bytes());
    let mut hashes = files.iter().map(of_file).collect::<Option<Vec<_>>>()?;
    hashes.sort_unstable();
    // A file that has been replaced since it was loaded is listed under another name.
    (loaded_files()? == files).then(|| blake3::hash(hashes.as_flattened()))
}

/// `None` if this very function is in none of them, as in a packed executable.
fn loaded_files() -> Option<Vec<String>> {
    files_with_code(&fs::read_to_string("/proc/self/maps").ok()?, loaded_files as fn() -> _ as usize)
}

/// A line of `maps` is `START-END PERMISSIONS OFFSET DEVICE INODE PATH`.
fn files_with_code(maps: &str, own_address: usize) -> Option<Vec<String>> {
    let (mut files, mut has_own) = (Vec::new(), false);
    for line in maps.lines() {
        let (addresses, rest) = line.split_once(' ')?;
        if let (Some("x"), Some(path)) = (rest.get(2..3), rest.find('/')) {
            let [start, end] = <[_; 2]>::from(addresses.split_once('-')?).map(|it| usize::from_str_radix(it, 16).ok());
            has_own |= (start?..end?).contains(&own_address);
            files.push(rest[path..].into());
        }
    }
    has_own.then_some(files)
}

#[cfg(test)]
mod tests {
    use itertools::Itertools;
    use soundbits_transfer::Size;

    use super::*;

    #[test]
    #[cfg(target_os = "linux")]
    fn each_shipped_rule_has_its_own_whatever_it_is_called() {
        let rules = Rule::shipped();
        assert!(rules.iter().map(|rule| rule.identity().unwrap()).all_unique());
        assert_eq!(Rule { name: rules[1].name.clone(), ..Rule::shipped().remove(0) }.identity(), rules[0].identity());
    }

    #[test]
    fn a_rule_that_differs_in_any_part_has_none() {
        let rules = Rule::shipped();
        let named = |name: &str| rules.iter().find(|rule| rule.name == name).unwrap().clone();
        let (add, sub, range) = (named("known-bits/add"), named("known-bits/sub"), named("range/add"));
        let mut resized = add.clone();
        resized.operation.signature.result = Size::Bit;
        let changed = [
            resized,
            Rule { operation: sub.operation.clone(), ..add.clone() },
            Rule { body: sub.body, ..add.clone() },
            Rule { result: range.result, ..add.clone() },
            Rule { operands: range.operands, ..add.clone() },
            Rule { operands: vec![add.result; 3], ..add.clone() },
            add.black_box_variant("test", |operands, _| operands[0].clone()),
        ];
        assert!(changed.iter().chain(&Rule::known_wrong()).all(|rule| rule.identity().is_none()));
    }

    #[test]
    fn code_must_come_from_a_file() {
        let maps = "1000-2000 r--p 0 8:1 7 /data\n2000-3000 r-xp 0 8:1 8    /a b (deleted)\n3000-4000 r-xp 0 0:0 0\n";
        assert_eq!(files_with_code(maps, 0x2800), Some(vec!["/a b (deleted)".into()]));
        assert_eq!([0x1800, 0x3800].map(|address| files_with_code(maps, address)), [None, None]);
    }
}
