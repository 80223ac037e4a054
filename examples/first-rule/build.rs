//! Only for a Z3 that is not the system's: lets the program find it when cargo does not run it.

fn main() {
    if let Some(folder) = option_env!("Z3_LIBRARY_PATH_OVERRIDE") {
        println!("cargo::rustc-link-arg=-Wl,-rpath,{folder}");
    }
}
