//! What using a feature costs in play, and what comes of it.

use super::{Amount, Change, Hits, Term};
use crate::base::counter::Rest;

/// Where it names another feature, it gives that feature's name.
#[derive(Clone, Copy)]
pub(crate) enum Play {
    /// It costs this much of another feature's counter, where it has none of its own.
    Spends(&'static str, u8),
    /// Of this level or higher.
    SpendsSlot(u8),
    SpendsPactSlot,
    /// Using it rolls these.
    Gives(Gain, &'static [Term]),
    /// Using it makes this many unarmed strikes.
    Strikes(Amount),
    /// After such a hit, the player may use it and add these to the damage.
    OnHit(Hits, &'static [Term]),
    /// It is offered, and changes anything, only while another feature is switched on.
    During(&'static str),
    /// Using it switches these on.
    While(&'static [Change]),
    Always(&'static [Change]),

    /// Using it brings something back.
    Restores(Refill),
    /// It is used at a rest, and not in a fight.
    AtRest,
    /// Every such rest brings something back.
    AfterRest(Rest, Refill),
    /// Its points buy spell slots, and slots buy its points.
    TradesSlots,
    /// A use leaves the character at 1 hit point instead of 0, and any listed number above that.
    Endures,
    /// In a rage, a CON save leaves the character at this many hit points instead of 0.
    RagesOn(Amount),

    /// How the spells that it gives are cast, where its own counter does not say it all.
    Spells(Terms),
    /// In 2014, only such a feature lets the spells of its class or feat be cast as rituals.
    Rituals,
}

/// What a feature's roll is for.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Gain {
    OwnHealing,
    Healing,
    TemporaryHitPoints,
    Damage,
    LessDamage,
    /// It is added to another roll, or taken from one.
    Bonus,
}

#[derive(Clone, Copy)]
pub(crate) enum Refill {
    /// Spell slots of up to level 5, whose levels add up to the feature's listed number.
    SlotLevels,
    /// Rounded up.
    HalfThePactSlots,
    PactSlots,
    Counter(&'static str, Term),
    WholeCounter(&'static str),
    OneExhaustion,
    Inspiration,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Terms {
    AtWill,
    /// A casting takes both a use of the feature and a pact slot.
    WithAPactSlot,
    OnlyAsRituals,
    InAnyShape,
    /// A free casting is at this level or the spell's own, whichever is higher.
    AtLevel(u8),
}
