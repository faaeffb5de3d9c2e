//! How well a spell serves a character.

use super::{
    DECISIVE, LAST_RESORT, Preferences,
    signatures::{school_of, signature},
    spell_mix::SpellMix,
    when,
};
use crate::games::dnd::{
    character::{
        answers::{Answer, Owner, Topic},
        derived::{Caster, Derived, KnownSpell},
        resolver::Question,
    },
    rules::{
        Ability::Wis,
        Class,
        feature::{Ask, Effect, Prepared, Repertoire, Slots, Taste},
        proficiencies::Training,
        spells::{Purpose, School, Spell, Spells, highest_level},
    },
};

/// Whether to prepare a spell one level above `wanted`. Where the modifier sets how many are
/// prepared, most picks come at level 1, and a level with new slots may bring none.
fn looks_ahead(derived: &Derived, caster: &Caster, wanted: i32) -> bool {
    let (Repertoire::Prepared(count) | Repertoire::Book(count)) = caster.casting.spells else {
        return false;
    };
    let is_picked =
        |known: &&KnownSpell| known.class == Some(caster.class) && known.spell.level() > 0;
    matches!(count, Prepared::ModifierPlusLevelOver(_))
        && wanted < highest_level(caster.casting.slots, caster.level)
        && derived.spells.iter().filter(is_picked).count() >= 4
}

impl Preferences {
    /// Scores the spells on offer for one question. What they share is worked out once.
    pub(super) fn spell_scorer(
        &self,
        derived: &Derived,
        question: Question,
    ) -> impl Fn(Spell) -> i32 {
        let Question { topic, owner, class, spell_level } = question;
        // A spell that is both in the book and known from elsewhere leaves a wizard less to prepare.
        let duplicates: Spells = match (topic, class) {
            // Granted spells grow with the level, and an early pick must not depend on a later level.
            (Topic::Book, _) => {
                let picked = derived.spells.iter().filter(|known| known.pick.is_some());
                picked.map(|known| known.spell).collect()
            }
            (_, Some(Class::Wizard)) => Spells::default(),
            _ => derived.book().map(|(spell, _)| spell).collect(),
        };
        let mix = (class.is_some() || topic == Topic::Book)
            .then(|| SpellMix::of(&derived.spells_of(owner, topic), derived.rules));
        let signatures = class.map_or(&[][..], |class| signature(class).spells);
        let planned = derived.choices.class_plan.class_levels.planned();
        let own = planned.into_iter().find(|subclass| Owner::Class(subclass.class()) == owner);
        let school = own.and_then(school_of);
        let caster = derived.casters.iter().find(|caster| Some(caster.class) == class);
        let casting = caster.map(|caster| caster.casting);
        let spell_level = spell_level
            + i32::from(
                topic == Topic::Spell
                    && caster.is_some_and(|caster| looks_ahead(derived, caster, spell_level)),
            );
        let has_better_magic =
            self.casts() && casting.is_some_and(|casting| casting.ability != self.style.main);
        // Most spells of a paladin or a ranger ride on a weapon, and need no high score.
        let is_easily_resisted = casting.is_some_and(|casting| {
            casting.slots != Slots::Half && derived.modifier(casting.ability) < 2
        });
        // A wizard casts a ritual straight from the book.
        let prepares_from_book = topic == Topic::Spell && class == Some(Class::Wizard);
        move |spell| {
            let (version, purpose) = (spell.version(derived.rules), spell.row().purpose);
            let is_hostile = matches!(purpose, Purpose::Damage | Purpose::Control);
            // These are cast on a day off, and their effects last.
            let can_wait = matches!(spell, Spell::Simulacrum | Spell::Clone | Spell::Contingency);
            self.spell_score(derived, spell, class, mix.as_ref(), spell_level)
                + when(signatures.contains(&spell), DECISIVE / 2)
                + when(school == Some(version.school), 12)
                + when(school == Some(School::Necromancy) && spell == Spell::AnimateDead, DECISIVE)
                - when(is_hostile && (has_better_magic || is_easily_resisted), 25)
                - when(is_hostile && has_better_magic && spell.level() == 0, 2 * DECISIVE)
                - when(prepares_from_book && version.is_ritual, LAST_RESORT + DECISIVE)
                - when(prepares_from_book && can_wait, DECISIVE)
                - when(duplicates.contains(spell) || !self.can_use(spell), 2 * DECISIVE)
        }
    }

    /// False for a spell that works through a kind of weapon which the character seldom uses.
    fn can_use(&self, spell: Spell) -> bool {
        use Spell::*;
        match spell {
            HailOfThorns | LightningArrow | SwiftQuiver | CordonOfArrows => {
                self.taste == Taste::Bow
            }
            HuntersMark | DivineFavor | EnsnaringStrike | BrandingSmite | BanishingSmite => {
                self.fights
            }
            SearingSmite | ThunderousSmite | WrathfulSmite | BlindingSmite | StaggeringSmite => {
                self.fights && self.taste != Taste::Bow
            }
            Shillelagh => {
                self.style.main == Wis && self.taste == Taste::SwordAndShield && !self.sneaks
            }
            // It trades every attack of the action, and the better score, for one attack.
            TrueStrike => self.casts(),
            _ => true,
        }
    }

    /// `own` sums up the spells that the class has so far. It is `None` for a spell from elsewhere.
    fn spell_score(
        &self,
        derived: &Derived,
        spell: Spell,
        class: Option<Class>,
        own: Option<&SpellMix>,
        highest: i32,
    ) -> i32 {
        let (level, purpose, rules) = (spell.level(), spell.row().purpose, derived.rules);
        // A warlock's list is so short that every warlock would have the same favourites.
        let good = if class == Some(Class::Warlock) && level > 0 { 28 } else { 20 };
        let appeal = [-10, 4, good, 32][usize::from(spell.version(rules).appeal)];
        let trains = |effect: &Effect| matches!(effect, Effect::Trains(all) if all.contains(&Training::LightArmor));
        let is_first_of_element = level == 0
            && class == Some(Class::Sorcerer)
            && self.suits_element(derived, spell)
            && own.is_none_or(|own| {
                !own.attacks.iter().any(|&cantrip| self.suits_element(derived, cantrip))
            });
        let adjustment = match spell {
            Spell::MageArmor
                if !self.has_better_armor(derived) && !self.expects(derived, &trains) =>
            {
                24
            }
            Spell::MageArmor => -2 * DECISIVE,
            // It needs a free hand. One who lives by such spells puts the weapon away instead.
            Spell::Shield
                if self.has_full_hands(derived)
                    && !(self.is_arcane && self.taste == Taste::Spells) =>
            {
                -2 * DECISIVE
            }
            Spell::Shillelagh => DECISIVE / 2,
            Spell::TrueStrike if self.fights => 20,
            // Invocations need it, so the warlock must know it as its own cantrip and not through a
            // feat.
            Spell::EldritchBlast if class == Some(Class::Warlock) => DECISIVE,
            Spell::EldritchBlast if derived.choices.class_plan.class_levels.has(Class::Warlock) => {
                -DECISIVE
            }
            Spell::EldritchBlast => 20,
            _ if is_first_of_element => DECISIVE,
            _ if level > 0 && purpose == Purpose::Utility => -5,
            _ => 0,
        };
        let need = match own {
            Some(own) => own.gap_filled(spell, highest, rules),
            // Such a spell is better as a tool than as a weak second attack.
            None => {
                5 * level - when(purpose == Purpose::Damage, if self.casts() { 10 } else { 20 })
            }
        };
        appeal + adjustment + need
            - when(level > highest || level == 0 && highest > 0, 10 * DECISIVE)
            - when(self.future_grants.contains(&Answer::Spell(spell)), 2 * DECISIVE)
    }

    /// Whether a cantrip is of the character's element, or before that is chosen of any on offer.
    fn suits_element(&self, derived: &Derived, spell: Spell) -> bool {
        let suits = |effect: &Effect| matches!(*effect, Effect::Element(damage_type) if spell.deals(damage_type));
        if derived.any(&|effect| matches!(effect, Effect::Element(_))) {
            return derived.any(&suits);
        }
        self.planned.iter().any(|effect| {
            matches!(effect, Effect::Choose(_, Ask::OneOf(all))
                if all.iter().any(|option| option.feature.effects.iter().any(suits)))
        })
    }
}
