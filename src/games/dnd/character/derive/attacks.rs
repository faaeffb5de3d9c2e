//! Attacks with weapons, bare hands and features.

use super::wielded::Wielded;
use crate::{
    base::{
        dice::{Dice, Formula, d},
        sum::Sum,
    },
    games::dnd::{
        character::{
            answers::{Answer, Topic},
            derived::{ActiveEffect, Derived},
        },
        rules::{
            Ability::{self, Dex, Str},
            ActionCost, DamageType, Rules,
            combat::DamageKind,
            feature::{Effect, Plain, Total, Wearing, step},
            spells::Spell,
            weapons::{
                FINESSE, HEAVY, LIGHT, MARTIAL, Mastery, Property, RANGED, TWO_HANDED, VERSATILE,
                Weapon, WeaponRange,
            },
        },
    },
};

/// What an attack is made with.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum AttackSource {
    Weapon(Weapon),
    /// The one in the off hand, when fighting with two.
    SecondWeapon(Weapon),
    Unarmed,
    Cantrip(Spell),
    /// A weapon that a cantrip works through, as True Strike does.
    Enhanced(Spell, Weapon),
    /// A spare weapon that is the item at this position among the features.
    Item(usize),
    /// The one that the effect at this position gives.
    Feature(usize),
}

/// What a player should know about an attack, besides its rolls.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum AttackNote {
    Property(Property),
    Range(WeaponRange),
    /// A versatile weapon is held so, for its larger die.
    InBothHands,
    Cantrip,
    /// There are this many, and each rolls to hit and deals the damage.
    Beams(u8),
}

pub(crate) struct Attack<'a> {
    pub source: AttackSource,
    pub name: String,
    pub weapon: Option<Weapon>,
    /// The position of the feature or the item that gives it.
    pub feature: Option<usize>,
    /// `None` for one of the attacks of the Attack action.
    pub cost: Option<ActionCost>,
    pub is_spell: bool,
    pub ability: Ability,
    /// The bonus to hit, or with `save` the DC.
    pub roll: Sum<'a>,
    pub save: Option<Ability>,
    /// One-sided for a fixed amount, as a blowgun deals.
    pub dice: Dice,
    /// What is added to the damage.
    pub more_dice: Option<Dice>,
    pub bonus: Sum<'a>,
    pub damage_type: DamageKind,
    pub notes: Vec<AttackNote>,
    pub mastery: Option<Mastery>,
}

impl<'a> Attack<'a> {
    /// One of the Attack action's, with nothing added to its dice.
    pub(super) fn new(
        source: AttackSource,
        name: &str,
        ability: Ability,
        roll: Sum<'a>,
        dice: Dice,
        damage_type: DamageKind,
    ) -> Self {
        Self {
            source,
            name: name.to_owned(),
            weapon: None,
            feature: None,
            cost: None,
            is_spell: false,
            ability,
            roll,
            save: None,
            dice,
            more_dice: None,
            bonus: Sum::default(),
            damage_type,
            notes: Vec::new(),
            mastery: None,
        }
    }

    pub fn has(&self, property: Property) -> bool {
        self.notes.contains(&AttackNote::Property(property))
    }

    pub fn is_ranged(&self, rules: Rules) -> bool {
        self.has(Property::Ranged) || self.weapon.is_some_and(|weapon| weapon.is(RANGED, rules))
    }

    pub fn damage(&self) -> Formula {
        let more = self.more_dice.map(Formula::from).unwrap_or_default();
        match self.dice {
            Dice { count, sides: 1 } => more + (i32::from(count) + self.bonus.total()).max(0),
            dice => Formula::from(dice) + more + self.bonus.total(),
        }
    }
}

impl<'a> Derived<'a> {
    /// Extra Attack from several classes does not add up.
    pub fn attacks_per_action(&self) -> u8 {
        let counts = self
            .effects
            .iter()
            .map(|active| if let Effect::Attacks(count) = active.effect { count } else { 1 });
        counts.max().unwrap_or(1)
    }

    pub fn is_monk_weapon(&self, weapon: Weapon) -> bool {
        let is = |properties| weapon.is(properties, self.rules);
        let by_edition = match self.rules {
            Rules::Of2014 => weapon == Weapon::Shortsword || !is(MARTIAL | TWO_HANDED | HEAVY),
            Rules::Of2024 => !is(MARTIAL) || is(LIGHT),
        };
        by_edition && !is(RANGED)
    }

    fn has_martial_arts(&self) -> bool {
        self.any(&|effect| matches!(effect, Effect::MartialArts))
            && self.is(Wearing::NoArmorOrShield)
    }

    pub fn best(&self, abilities: &[Ability]) -> Ability {
        abilities.iter().copied().rev().max_by_key(|&ability| self.score(ability)).unwrap_or(Str)
    }

    pub fn attack_ability(&self, weapon: Weapon, is_main: bool) -> Ability {
        let is = |properties| weapon.is(properties, self.rules);
        let mut allowed = vec![if is(RANGED) { Dex } else { Str }];
        if is(FINESSE) || self.has_martial_arts() && self.is_monk_weapon(weapon) {
            allowed.extend([Str, Dex]);
        }
        for active in self.effects.iter().filter(|_| is_main && !is(RANGED)) {
            if let Effect::AttacksWith(ability) = active.effect {
                allowed.push(ability);
            }
        }
        self.best(&allowed)
    }

    /// The sides of the best die that a feature gives to unarmed strikes, or 0.
    fn unarmed_die(&self) -> u8 {
        let dice = self.effects.iter().map(|active| {
            if let Effect::UnarmedDie(steps) = active.effect {
                step(steps, active.level)
            } else {
                0
            }
        });
        dice.max().unwrap_or(0) as u8
    }

    /// A cantrip may lend it another `ability`.
    pub(super) fn weapon_attack(&self, held: Wielded, ability: Option<Ability>) -> Attack<'a> {
        let Wielded { weapon, hand, .. } = held;
        let (is, stats) = (|properties| weapon.is(properties, self.rules), weapon.row());
        let ability = ability.unwrap_or_else(|| self.attack_ability(weapon, hand == Topic::Weapon));
        let duels = !is(RANGED | TWO_HANDED)
            && !self.is(Wearing::TwoWeapons)
            && self.any(&|effect| matches!(effect, Effect::Dueling));
        let Dice { count, mut sides } = weapon.dice(self.rules);
        let has_both_hands =
            is(VERSATILE) && !duels && !self.has_shield() && !self.is(Wearing::TwoWeapons);
        sides += 2 * u8::from(has_both_hands);
        if self.has_martial_arts() && self.is_monk_weapon(weapon) {
            sides = sides.max(self.unarmed_die());
        }

        let proficiency = if held.is_proficient { self.proficiency() } else { 0 };
        let roll = self.of(ability).plus("proficiency", proficiency);
        let roll = self.total(roll, &[Total::Plain(Plain::ToHit)], &|active| match active.effect {
            Effect::Archery if is(RANGED) => 2,
            Effect::Enchants(bonus, _) if self.reaches(active.feature, held) => bonus.into(),
            _ => 0,
        });
        let is_weak_hand = hand == Topic::OffHand
            && !self.any(&|effect| matches!(effect, Effect::TwoWeaponFighting));
        let modifier = self.modifier(ability).min(if is_weak_hand { 0 } else { i32::MAX });
        let bonus = Sum::of(ability.short(), modifier);
        let is_bow = matches!(weapon, Weapon::Longbow | Weapon::Shortbow);
        let bonus =
            self.total(bonus, &[Total::Plain(Plain::Damage)], &|active| match active.effect {
                Effect::Dueling if duels => 2,
                Effect::ShootsHarder(bonus) if is_bow => bonus.into(),
                Effect::Enchants(_, bonus) if self.reaches(active.feature, held) => bonus.into(),
                _ => 0,
            });

        let notes = weapon
            .properties(self.rules)
            .map(AttackNote::Property)
            .chain(stats.range.map(AttackNote::Range))
            .chain(has_both_hands.then_some(AttackNote::InBothHands));
        let name = self.weapon_name(held);
        let (source, name) = match (hand, held.item) {
            (Topic::OffHand, _) => (AttackSource::SecondWeapon(weapon), name + " (second weapon)"),
            (Topic::Backup, Some(item)) => (AttackSource::Item(item), name),
            _ => (AttackSource::Weapon(weapon), name),
        };
        let damage_type = DamageKind::Fixed(stats.damage_type);
        Attack {
            weapon: Some(weapon),
            feature: held.item,
            bonus,
            notes: notes.collect(),
            mastery: self.has_mastered(Answer::Weapon(weapon)).then_some(stats.mastery),
            ..Attack::new(source, &name, ability, roll, d(count, sides), damage_type)
        }
    }

    fn unarmed_attack(&self, is_armed: bool) -> Option<Attack<'a>> {
        let is_nimble = self.has_martial_arts()
            || self.any(&|effect| matches!(effect, Effect::NimbleFists))
                && self.is(Wearing::NoArmorOrShield);
        let is_suppressed = !is_nimble
            && self.any(&|effect| matches!(effect, Effect::MartialArts | Effect::NimbleFists));
        let sides = if is_suppressed { 0 } else { self.unarmed_die() };
        let ability = self.best(if is_nimble { &[Str, Dex] } else { &[Str] });
        let (roll, blunt) = (self.to_hit(ability), DamageKind::Fixed(DamageType::Bludgeoning));
        (sides > 0 || !is_armed).then(|| Attack {
            bonus: self.added_damage(ability),
            ..Attack::new(
                AttackSource::Unarmed,
                "Unarmed Strike",
                ability,
                roll,
                d(1, sides.max(1)),
                blunt,
            )
        })
    }

    /// How often one use of `attack` rolls.
    pub fn swings(&self, attack: &Attack) -> u8 {
        let beams = attack.notes.iter().find_map(|note| match *note {
            AttackNote::Beams(count) => Some(count),
            _ => None,
        });
        let is_single =
            attack.cost.is_some() || matches!(attack.source, AttackSource::SecondWeapon(_));
        beams.unwrap_or_else(|| if is_single { 1 } else { self.attacks_per_action() })
    }

    fn feature_attack(&self, place: usize, active: &ActiveEffect) -> Option<Attack<'a>> {
        let Effect::Strike(own) = active.effect else { return None };
        let is_spell = own.abilities.is_empty();
        let ability =
            if is_spell { self.usual_casting_ability() } else { self.best(own.abilities) };
        let roll = match (own.save, is_spell) {
            (Some(_), true) => self.spell_dc(ability),
            (Some(_), false) => self.save_dc(ability),
            (None, true) => self.spell_attack(ability),
            (None, false) => self.to_hit(ability),
        };
        let bonus = if is_spell || own.save.is_some() {
            Sum::default()
        } else {
            self.added_damage(ability)
        };
        let is_finesse = own.abilities.contains(&Str) && own.abilities.contains(&Dex);
        let properties = [(Property::Ranged, !own.is_melee), (Property::Finesse, is_finesse)];
        let notes = properties.into_iter().filter(|&(_, holds)| holds);
        let notes = notes.map(|(property, _)| AttackNote::Property(property));
        let name = if own.name.is_empty() { self.features[active.feature].name } else { own.name };
        let damage_type = DamageKind::Fixed(own.damage_type);
        Some(Attack {
            feature: Some(active.feature),
            cost: own.cost,
            is_spell,
            save: own.save,
            bonus: bonus.plus("", own.bonus_damage.into()),
            notes: notes.chain(own.range.map(AttackNote::Range)).collect(),
            ..Attack::new(AttackSource::Feature(place), name, ability, roll, own.dice, damage_type)
        })
    }

    /// For an attack that is no spell and has no weapon.
    fn to_hit(&self, ability: Ability) -> Sum<'a> {
        let roll = self.of(ability).plus("proficiency", self.proficiency());
        self.adjusted(roll, &[Total::Plain(Plain::ToHit)])
    }

    fn added_damage(&self, ability: Ability) -> Sum<'a> {
        self.adjusted(self.of(ability), &[Total::Plain(Plain::Damage)])
    }

    pub fn attacks(&self) -> Vec<Attack<'a>> {
        let wielded = self.wielded();
        let weapons = wielded.iter().map(|&held| self.weapon_attack(held, None));
        let effects = self.effects.iter().enumerate();
        weapons
            .chain(self.unarmed_attack(wielded.iter().any(|held| held.hand == Topic::Weapon)))
            .chain(effects.filter_map(|(place, active)| self.feature_attack(place, active)))
            .chain(self.spell_attacks(&wielded))
            .collect()
    }
}
