//! The damage of spells, and the attacks that cantrips make or change.

use super::{Attack, AttackNote, AttackSource, wielded::Wielded};
use crate::{
    base::{
        catalogue::Listed,
        dice::{Formula, d},
        sum::Sum,
    },
    games::dnd::{
        character::{
            answers::{Owner, Topic},
            derived::{Derived, KnownSpell},
        },
        rules::{
            Ability, ActionCost, Rules,
            combat::DamageKind,
            feature::{Effect, reached},
            spells::{Power, Spell},
            weapons::Weapon,
        },
    },
};

impl<'a> Derived<'a> {
    /// For a spell that comes from no class, feat or origin.
    pub fn usual_casting_ability(&self) -> Ability {
        let own = Vec::from_iter(self.casters.iter().map(|caster| caster.casting.ability));
        self.best(if own.is_empty() { &[Ability::Int, Ability::Wis, Ability::Cha] } else { &own })
    }

    /// For casting a spell at its own level.
    pub fn power(&self, known: &KnownSpell) -> Power {
        let modifier = self.modifier(known.ability);
        Power::new(known.spell, known.spell.level(), self.choices.level, modifier)
    }

    /// At the spell's own level. Features add to it only if it is a cantrip.
    pub fn spell_damage(&self, known: &KnownSpell) -> Option<Formula> {
        match self.cantrip_attack(known) {
            Some(attack) => Some(attack.damage()),
            None => known.spell.details(self.rules).total_damage(self.power(known)),
        }
    }

    /// What features add to a spell's damage: the casting modifier of the class that gave each.
    pub fn spell_bonus(&self, known: &KnownSpell, damage_type: DamageKind) -> Sum<'a> {
        let is_element_of = |owner| {
            self.effects.iter().any(|active| {
                matches!(active.effect, Effect::Element(own) if damage_type == DamageKind::Fixed(own))
                    && self.features[active.feature].owner == owner
            })
        };
        self.total(Sum::default(), &[], &|active| {
            let owner = self.features[active.feature].owner;
            let applies = match active.effect {
                Effect::PotentCantrips([]) => {
                    known.spell.level() == 0 && self.features[known.feature].owner == owner
                }
                Effect::PotentCantrips(named) => named.contains(&known.spell),
                Effect::Affinity => is_element_of(owner),
                _ => false,
            };
            let caster =
                self.casters.iter().find(|caster| applies && Owner::Class(caster.class) == owner);
            caster.map_or(0, |caster| self.modifier(caster.casting.ability))
        })
    }

    fn cantrip_attack(&self, known: &KnownSpell) -> Option<Attack<'a>> {
        let KnownSpell { spell, ability, .. } = *known;
        let (details, damage) = (spell.cantrip(self.rules)?, spell.cantrip_damage(self.rules)?);
        let (power, save) = (self.power(known), details.save.map(|save| save.ability));
        let beams = details.projectiles.map(|beams| beams.count(power)).filter(|&count| count > 1);
        let roll = if save.is_some() { self.spell_dc(ability) } else { self.spell_attack(ability) };
        let (source, dice) = (AttackSource::Cantrip(spell), damage.amount.dice(power)?);
        Some(Attack {
            cost: Some(ActionCost::Action),
            is_spell: true,
            save,
            bonus: self.spell_bonus(known, damage.kind),
            notes: [AttackNote::Cantrip].into_iter().chain(beams.map(AttackNote::Beams)).collect(),
            ..Attack::new(source, spell.name(), ability, roll, dice, damage.kind)
        })
    }

    /// An attack with a weapon that uses the ability of a cantrip.
    fn enhanced(&self, known: &KnownSpell, held: Wielded) -> Attack<'a> {
        let attack = self.weapon_attack(held, Some(known.ability));
        Attack {
            source: AttackSource::Enhanced(known.spell, held.weapon),
            name: format!("{} ({})", known.spell.name(), attack.name),
            ..attack
        }
    }

    fn true_strike(&self, known: &KnownSpell, held: Wielded) -> Attack<'a> {
        let more = [(5, d(1, 6)), (11, d(2, 6)), (17, d(3, 6))];
        Attack {
            cost: Some(ActionCost::Action),
            more_dice: reached(&more, self.choices.level.get()),
            ..self.enhanced(known, held)
        }
    }

    /// Any stick serves as a club for one who carries no club or quarterstaff.
    fn shillelagh(&self, known: &KnownSpell, wielded: &[Wielded]) -> Attack<'a> {
        let is_wood = |held: &&Wielded| matches!(held.weapon, Weapon::Club | Weapon::Quarterstaff);
        let held = wielded.iter().find(is_wood).copied().unwrap_or(Wielded::spare(Weapon::Club));
        let hand = if held.hand == Topic::OffHand { Topic::Backup } else { held.hand };
        let mut attack = self.enhanced(known, Wielded { hand, ..held });
        let grown = [(5, d(1, 10)), (11, d(1, 12)), (17, d(2, 6))];
        let grown = self.rules.of([None, reached(&grown, self.choices.level.get())]);
        attack.dice = grown.unwrap_or(d(1, 8));
        attack.notes.retain(|&note| note != AttackNote::InBothHands);
        attack
    }

    pub(super) fn spell_attacks(&self, wielded: &[Wielded]) -> Vec<Attack<'a>> {
        let mut attacks: Vec<Attack> = Vec::new();
        for known in self.spells.iter().filter(|known| known.spell.level() == 0) {
            let suits = |held: &&Wielded| held.is_proficient && held.hand != Topic::OffHand;
            let made = match (known.spell, self.rules) {
                (Spell::TrueStrike, Rules::Of2024) => wielded
                    .iter()
                    .filter(suits)
                    .map(|&held| self.true_strike(known, held))
                    .collect(),
                (Spell::Shillelagh, _) => vec![self.shillelagh(known, wielded)],
                _ => Vec::from_iter(self.cantrip_attack(known)),
            };
            for attack in made {
                if attacks.iter().all(|listed| listed.source != attack.source) {
                    attacks.push(attack);
                }
            }
        }
        attacks
    }
}
