//! The rules that an investigator can break.

use super::{Age, Budget, Characteristic, Method, Occupation, methods};
use crate::base::catalogue::Listed;

#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
pub(crate) enum Problem {
    #[error("Age {0} takes more than these characteristics can give, so they stop at 1.")]
    TooFrailForAge(Age),
    #[error("{} under {} needs the Keeper’s consent.", .0.short(), methods::least(*.0))]
    NeedsConsent(Characteristic),
    #[error("{} belongs to another era.", .0.name())]
    WrongEra(Occupation),
    #[error("These characteristics cost {0} points, and point buy has {budget}.", budget = methods::BUDGET)]
    OverPointBuy(i32),
    #[error("The method “{}” cannot give these characteristics.", .0.name())]
    NotOfMethod(Method),
    #[error("These are not the skills of the occupation {}.", .0.name())]
    WrongSkills(Occupation),
    #[error("{} needs Credit Rating {least}, which the points do not reach.", .occupation.name())]
    LowCreditRating { occupation: Occupation, least: i32 },
    #[error("{} are spent past their limits.", .0.name())]
    Overspent(Budget),
}
