//! How well a spell serves a character.

use super::{DECISIVE, Preferences, spell_mix::SpellMix, when};
use crate::games::dnd::{
    character::{
        answers::{Answer, Topic},
        derived::Derived,
        resolver::Question,
    },
    rules::{
        Class,
        feature::{Ask, Effect},
        proficiencies::Training,
        spells::{Purpose, Spell, Spells},
    },
};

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
        move |spell| {
            self.spell_score(derived, spell, class, mix.as_ref(), spell_level)
                - when(duplicates.contains(spell), 2 * DECISIVE)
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
        let appeal = [-10, 4, 20, 32][usize::from(spell.version(rules).appeal)];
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
                8
            }
            Spell::MageArmor | Spell::Shillelagh => -2 * DECISIVE,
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
            None => 5 * level - when(purpose == Purpose::Damage, 10),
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
