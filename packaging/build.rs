//! Has the program look for Z3 beside itself, and never in the checkout.

fn main() {
    // The older kind of run path comes before LD_LIBRARY_PATH.
    println!("cargo::rustc-link-arg=-Wl,--disable-new-dtags,-rpath,$ORIGIN/../lib/soundbits");
    println!("cargo::rerun-if-changed=build.rs");
}
