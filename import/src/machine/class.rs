//! The kinds of access that may not alias.

use crate::folded::Inspect;
use soundbits_domain::Boolean;
use soundbits_llvm::ir::{Scope, TypePath};

#[derive(Clone, PartialEq)]
pub enum Class<'a, W> {
    /// Through the `noalias` parameter that has this guard.
    Through(u32),
    /// During its call, but not through it.
    Around(u32),
    Typed(&'a TypePath),
    /// In the call that has this epoch. Each scope comes with the epoch at which it last began.
    Scoped {
        epoch: u32,
        inside: Vec<(Scope, W)>,
        outside: Vec<(Scope, W)>,
    },
}

impl<W: Inspect> Class<'_, W> {
    /// Where the two must not meet, and what is wrong if they do.
    pub fn excludes(&self, other: &Self) -> Option<(W::Bool, &'static str)> {
        let [never, always] = [false, true].map(W::Bool::constant);
        // It is outside all of the other's scopes in some domain.
        let avoids = |outside: &[(Scope, W)], inside: &[(Scope, W)]| {
            let is_outside = |&(scope, epoch): &(Scope, W)| {
                outside.iter().find(|it| it.0 == scope).map_or(never, |it| it.1.equals(epoch))
            };
            let is_avoided =
                |domain| inside.iter().filter(|it| it.0.domain == domain).fold(always, |all, it| all & is_outside(it));
            inside.iter().fold(never, |any, (scope, _)| any | is_avoided(scope.domain))
        };
        match (self, other) {
            (Self::Through(ours), Self::Around(theirs)) | (Self::Around(ours), Self::Through(theirs)) => (ours
                == theirs)
                .then_some((always, "memory is changed, and is accessed both through a `noalias` parameter and not")),
            (Self::Typed(ours), Self::Typed(theirs)) => {
                let are_apart =
                    ours.last() == theirs.last() && !ours.contains(&theirs[0]) && !theirs.contains(&ours[0]);
                are_apart.then_some((always, "it accesses memory as two types that may not alias"))
            }
            (
                Self::Scoped { epoch, inside, outside },
                Self::Scoped { epoch: same, inside: within, outside: beyond },
            ) => {
                let are_apart = (epoch == same).then(|| avoids(outside, within) | avoids(beyond, inside))?;
                let what = "two accesses meet that `!noalias` says do not";
                (W::decided(are_apart) != Some(false)).then_some((are_apart, what))
            }
            _ => None,
        }
    }
}
