//! The attribute `#[contract]`, which `soundbits-domain` offers and describes.

use proc_macro::TokenStream;
use quote::{ToTokens, format_ident, quote};
use syn::parse::{ParseStream, Parser};
use syn::{Error, Expr, FnArg, GenericArgument, Ident, ItemFn, Pat, PathArguments, Result, Token, Type};

/// States what a function is sound for: `#[contract(MEANING)]`, or `#[contract(MEANING, hint = HINT)]`. See the module
/// of this name.
#[proc_macro_attribute]
pub fn contract(arguments: TokenStream, function: TokenStream) -> TokenStream {
    let expanded = syn::parse(function).and_then(|function| expand(meaning_and_hint.parse(arguments)?, function));
    expanded.map_or_else(Error::into_compile_error, ToTokens::into_token_stream).into()
}

fn meaning_and_hint(input: ParseStream) -> Result<(Expr, Ident)> {
    let meaning = input.parse()?;
    if input.is_empty() {
        return Ok((meaning, format_ident!("None")));
    }
    let (_, key, _): (Token![,], Ident, Token![=]) = (input.parse()?, input.parse()?, input.parse()?);
    if key == "hint" { Ok((meaning, input.parse()?)) } else { Err(Error::new(key.span(), "expected `hint`")) }
}

fn expand((meaning, hint): (Expr, Ident), mut function: ItemFn) -> Result<ItemFn> {
    let refuse = |message| Error::new_spanned(&function.sig, message);
    let word = function.sig.generics.type_params().next().ok_or_else(|| refuse("it must be generic over `Word`"))?;
    let word = &word.ident;
    let (mut names, mut operands, mut words) = (Vec::new(), Vec::new(), Vec::new());
    for parameter in &function.sig.inputs {
        let FnArg::Typed(parameter) = parameter else { return Err(refuse("a method cannot have a contract")) };
        let Pat::Ident(pattern) = &*parameter.pat else { return Err(refuse("each parameter needs a plain name")) };
        let name = &pattern.ident;
        if is_word(&parameter.ty, word) {
            operands.push(quote!(contract::itself(#name)));
            words.push(name);
        } else if is_built_on(&parameter.ty, word) {
            operands.push(quote!(#name));
        } else {
            continue;
        }
        names.push(name);
    }
    if !(1..=3).contains(&names.len()) {
        return Err(refuse("a contract has from one to three operands"));
    }
    let inputs = Vec::from_iter((0..names.len()).map(|at| format_ident!("__input{at}")));
    let (label, result, body) = (function.sig.ident.to_string(), &function.sig.output, &function.block.stmts);
    let unwrap_words = quote!(#(let #words = #words.word();)*);
    *function.block = syn::parse_quote!({
        #word::call_by_contract(
            (#label, contract::Hint::#hint),
            #[allow(unused_variables)]
            |(#(#names,)*), [#(#inputs),*]| { #unwrap_words let __meaning = &(#meaning); __meaning(#(#inputs),*) },
            #[inline(always)]
            |(#(#names,)*)| #result { #unwrap_words #(#body)* },
            (#(#operands,)*),
        )
    });
    Ok(function)
}

fn is_word(ty: &Type, word: &Ident) -> bool {
    matches!(ty, Type::Path(ty) if ty.path.is_ident(word))
}

/// As `KnownBits<W>` is.
fn is_built_on(ty: &Type, word: &Ident) -> bool {
    let Type::Path(ty) = ty else { return false };
    let Some(PathArguments::AngleBracketed(generics)) = ty.path.segments.last().map(|it| &it.arguments) else {
        return false;
    };
    generics.args.iter().any(|it| matches!(it, GenericArgument::Type(ty) if is_word(ty, word) || is_built_on(ty, word)))
}
