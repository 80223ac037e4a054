//! Turns attributes into markers. One that is neither modelled nor listed as harmless is [`Marker::Unknown`].

use super::api::{Attribute, Value};
use super::codes::place;
use super::parse::shortened;
use super::shared::Shared;
use crate::ir::{Access, Marker, Pointee};

/// These cannot change a run that ends, on one thread, with no exception, no float and no heap.
const HARMLESS: [&str; 5] = [
    // They steer the optimiser.
    "alwaysinline builtin cold convergent hot inlinehint minsize nobuiltin nodivergencesource noduplicate noinline \
     nomerge optdebug optforfuzzing optnone optsize immarg",
    // They steer the back end.
    "fn_ret_thunk_extern jumptable nocf_check noimplicitfloat nonlazybind noredzone safestack shadowcallstack \
     speculative_load_hardening ssp sspreq sspstrong uwtable vscale_range",
    // They steer instrumentation.
    "disable_sanitizer_instrumentation noprofile nosanitize_bounds nosanitize_coverage sanitize_address \
     sanitize_alloc_token sanitize_hwaddress sanitize_memory sanitize_memtag sanitize_numerical_stability \
     sanitize_realtime sanitize_realtime_blocking sanitize_thread sanitize_type skipprofile",
    // They are about what such a run never does.
    "dead_on_unwind denormal_fpenv mustprogress nocallback nofpclass nofree nosync nounwind strictfp willreturn",
    // It makes fewer runs undefined.
    "null_pointer_is_valid",
];

/// String attributes that steer the back end, or are about floats. A `*` stands for any ending.
const HARMLESS_SETTINGS: &str = "approx-func-fp-math backchain branch-protection-pauth-lr branch-target-enforcement \
    denormal-fp-math* disable-tail-calls fentry-call frame-pointer function-instrument guarded-control-stack \
    indirect-tls-seg-refs instrument-function-* less-precise-fpmad min-legal-vector-width no-builtin* \
    no-infs-fp-math no-inline-line-tables no-jump-tables no-nans-fp-math no-realign-stack no-signed-zeros-fp-math \
    no-stack-arg-probe no-trapping-math packed-stack patchable-function* prefer-vector-width probe-stack \
    profile-sample-accurate ptrauth-* reciprocal-estimates sign-return-address* split-stack stack-probe-size \
    stack-protector-buffer-size stackrealign target-abi target-cpu target-features trap-func-name tune-cpu \
    unsafe-fp-math use-sample-profile use-soft-float warn-stack-size xray-* zero-call-used-regs";

/// The markers for the attributes that a function or a call has at `place`.
pub fn markers(module: &mut Shared, owner: Value, place: u32) -> Vec<Marker> {
    owner.attributes(place).filter_map(|attribute| marker(module, attribute, place)).collect()
}

fn marker(module: &mut Shared, attribute: Attribute, place: u32) -> Option<Marker> {
    if attribute.is_string().holds() {
        let key = String::from_utf8_lossy(attribute.key());
        let is_it = |listed: &str| listed.strip_suffix('*').map_or(listed == key, |start| key.starts_with(start));
        let is_harmless = place == place::FUNCTION && HARMLESS_SETTINGS.split(' ').any(is_it);
        return (!is_harmless).then(|| Marker::Unknown(format!("the attribute \"{}\"", shortened(&key))));
    }
    let text = module.printer.text(attribute).to_owned();
    let (name, rest) = text.split_once(['(', ' ']).unwrap_or((&text, ""));
    let arguments = rest.strip_suffix(')').unwrap_or(rest);
    let mut pointee = || {
        let size = module.types.size(attribute.ty())?;
        Some(Pointee { size, alignment: module.types.data_layout.alignment(attribute.ty()).into() })
    };
    let known = match name {
        _ if HARMLESS.iter().flat_map(|group| group.split(' ')).any(|harmless| harmless == name) => return None,
        "alignstack" if place == place::FUNCTION => return None,
        "range" => range_bounds(&text).map(|bounds| Marker::Range(vec![bounds])),
        "align" => Some(Marker::Aligned(attribute.number())),
        "nonnull" => Some(Marker::NonNull),
        "noundef" => Some(Marker::NoUndef),
        "dereferenceable" => Some(Marker::Dereferenceable { size: attribute.number(), or_null: false }),
        "dereferenceable_or_null" => Some(Marker::Dereferenceable { size: attribute.number(), or_null: true }),
        "zeroext" | "signext" | "noext" | "inreg" | "alignstack" => Some(Marker::Convention(text.clone())),
        "byval" => pointee().map(Marker::ByValue),
        "sret" => pointee().map(Marker::Result),
        "returned" => Some(Marker::Returned),
        "readnone" => Some(Marker::Access(Access::NONE)),
        "readonly" => Some(Marker::Access(Access::READ)),
        "writeonly" => Some(Marker::Access(Access::WRITE)),
        // On a result it says that the function allocates.
        "noalias" if place != place::RETURN => Some(Marker::NoAlias),
        "writable" => Some(Marker::Writable),
        "initializes" => initializes(arguments),
        "dead_on_return" => Some(Marker::DeadOnReturn),
        "captures" => captures(arguments),
        "noreturn" => Some(Marker::NoReturn),
        "norecurse" => Some(Marker::NoRecurse),
        "nocreateundeforpoison" => Some(Marker::SpoilsNothing),
        "speculatable" => Some(Marker::Speculatable),
        "memory" => memory(arguments),
        _ => None,
    };
    known.or_else(|| Some(Marker::Unknown(format!("the attribute `{}`", shortened(&text)))))
}

/// The start and the end of `range(i8 -3, 9)`, extended by their signs.
pub fn range_bounds(text: &str) -> Option<(u128, u128)> {
    let (start, end) = text.strip_suffix(')')?.split_once(' ')?.1.split_once(", ")?;
    Some((start.parse::<i128>().ok()? as u128, end.parse::<i128>().ok()? as u128))
}

/// From `(0, 4), (8, 12)`.
fn initializes(arguments: &str) -> Option<Marker> {
    let range = |pair: &str| {
        let (start, end) = pair.trim_matches(['(', ')']).split_once(", ")?;
        Some(start.parse().ok()?..end.parse().ok()?)
    };
    arguments.split("), (").map(range).collect::<Option<_>>().map(Marker::Initializes)
}

/// From `address_is_null, ret: address, provenance`.
fn captures(arguments: &str) -> Option<Marker> {
    let read = |list: &str| {
        list.split(", ").try_fold((false, Access::NONE), |(address, access), part| match part {
            // No copy of an object is null either, so that tells nothing.
            "" | "none" | "address_is_null" => Some((address, access)),
            "address" => Some((true, access)),
            "read_provenance" => Some((address, Access::READ)),
            "provenance" => Some((address, Access::ANY)),
            _ => None,
        })
    };
    let (elsewhere, in_result) = arguments.split_once("ret: ").unwrap_or((arguments, arguments));
    let ((address, stored), (_, returned)) = (read(elsewhere)?, read(in_result)?);
    Some(Marker::Captures { address, stored, returned })
}

/// From `read, argmem: readwrite`.
fn memory(list: &str) -> Option<Marker> {
    let (mut arguments, mut other) = (None, Access::NONE);
    for item in list.split(", ") {
        let (location, kind) = item.split_once(": ").unwrap_or(("", item));
        let kinds =
            [("none", Access::NONE), ("read", Access::READ), ("write", Access::WRITE), ("readwrite", Access::ANY)];
        let access = kinds.iter().find(|it| it.0 == kind)?.1;
        match location {
            "" => other = access,
            "argmem" => arguments = Some(access),
            "inaccessiblemem" | "errnomem" | "target_mem" | "target_mem0" | "target_mem1" => {}
            _ => return None,
        }
    }
    Some(Marker::Memory { arguments: arguments.unwrap_or(other), other })
}
