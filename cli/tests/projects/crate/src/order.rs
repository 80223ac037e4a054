use crate::Span;

pub fn max(a: &Span, b: &Span) -> Span {
    Span { lo: a.lo.max(b.lo), hi: a.hi.max(b.hi) }
}

pub fn is_below(a: &Span, b: &Span) -> Option<bool> {
    (a.hi < b.lo || a.lo >= b.hi).then_some(a.hi < b.lo)
}
