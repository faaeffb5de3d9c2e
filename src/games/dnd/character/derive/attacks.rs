//! Attacks with weapons, bare hands and cantrips.

use crate::{
    base::{
        catalogue::Listed,
        dice::{Dice, Formula, d},
        sum::Sum,
    },
    games::dnd::{
        character::{
            answers::{Answer, Owner, Topic},
            derived::{Derived, KnownSpell},
            extras::{Plain, Total},
        },
        rules::{
            Ability::{self, Dex, Str},
            DamageType, Rules,
            combat::DamageKind,
            feature::{Effect, Wearing, step},
            spells::{Power, Spell},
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
    pub ability: Ability,
    /// The bonus to hit, or with `save` the DC.
    pub roll: Sum<'a>,
    pub save: Option<Ability>,
    /// One-sided for a fixed amount, as a blowgun deals.
    pub dice: Dice,
    /// What is added to the damage.
    pub bonus: Sum<'a>,
    pub damage_type: DamageKind,
    pub notes: Vec<AttackNote>,
    pub mastery: Option<Mastery>,
}

impl Attack<'_> {
    pub fn name(&self) -> String {
        match self.source {
            AttackSource::Weapon(weapon) => weapon.name().to_owned(),
            AttackSource::SecondWeapon(weapon) => format!("{} (second weapon)", weapon.name()),
            AttackSource::Unarmed => "Unarmed Strike".to_owned(),
            AttackSource::Cantrip(spell) => spell.name().to_owned(),
        }
    }

    pub fn weapon(&self) -> Option<Weapon> {
        match self.source {
            AttackSource::Weapon(weapon) | AttackSource::SecondWeapon(weapon) => Some(weapon),
            AttackSource::Unarmed | AttackSource::Cantrip(_) => None,
        }
    }

    pub fn is_cantrip(&self) -> bool {
        matches!(self.source, AttackSource::Cantrip(_))
    }

    pub fn damage(&self) -> Formula {
        match self.dice {
            Dice { count, sides: 1 } => (i32::from(count) + self.bonus.total()).max(0).into(),
            dice => Formula::from(dice) + self.bonus.total(),
        }
    }
}

impl<'a> Derived<'a> {
    /// Extra Attack from several classes does not add up.
    pub fn attacks_per_action(&self) -> u8 {
        let counts = self
            .effects
            .iter()
            .map(|active| if let Effect::Attacks(count) = *active.effect { count } else { 1 });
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

    fn best(&self, abilities: &[Ability]) -> Ability {
        abilities.iter().copied().rev().max_by_key(|&ability| self.score(ability)).unwrap_or(Str)
    }

    pub fn attack_ability(&self, weapon: Weapon, is_main: bool) -> Ability {
        let is = |properties| weapon.is(properties, self.rules);
        let mut allowed = vec![if is(RANGED) { Dex } else { Str }];
        if is(FINESSE) || self.has_martial_arts() && self.is_monk_weapon(weapon) {
            allowed.extend([Str, Dex]);
        }
        for active in self.effects.iter().filter(|_| is_main && !is(RANGED)) {
            if let Effect::AttacksWith(ability) = *active.effect {
                allowed.push(ability);
            }
        }
        self.best(&allowed)
    }

    /// The sides of the best die that a feature gives to unarmed strikes, or 0.
    fn unarmed_die(&self) -> u8 {
        let dice = self.effects.iter().map(|active| {
            if let Effect::UnarmedDie(steps) = *active.effect {
                step(steps, active.level)
            } else {
                0
            }
        });
        dice.max().unwrap_or(0) as u8
    }

    fn weapon_attack(&self, weapon: Weapon, topic: Topic) -> Attack<'a> {
        let (is, stats) = (|properties| weapon.is(properties, self.rules), weapon.row());
        let ability = self.attack_ability(weapon, topic == Topic::Weapon);
        let duels = !is(RANGED | TWO_HANDED)
            && !self.is(Wearing::TwoWeapons)
            && self.any(&|effect| matches!(effect, Effect::Dueling));
        let Dice { count, mut sides } = weapon.dice(self.rules);
        let has_both_hands =
            is(VERSATILE) && !duels && self.answer(Topic::OffHand) == Answer::Nothing;
        sides += 2 * u8::from(has_both_hands);
        let martial_die = if self.has_martial_arts() && self.is_monk_weapon(weapon) {
            self.unarmed_die()
        } else {
            0
        };

        let roll = self.of(ability).plus("proficiency", self.proficiency());
        let roll = self.total(roll, &[Total::Plain(Plain::ToHit)], &|active| {
            2 * i32::from(matches!(active.effect, Effect::Archery) && is(RANGED))
        });
        let is_weak_hand = topic == Topic::OffHand
            && !self.any(&|effect| matches!(effect, Effect::TwoWeaponFighting));
        let bonus = Sum::of(
            ability.short(),
            self.modifier(ability).min(if is_weak_hand { 0 } else { i32::MAX }),
        );
        let bonus = self.total(bonus, &[Total::Plain(Plain::Damage)], &|active| {
            2 * i32::from(matches!(active.effect, Effect::Dueling) && duels)
        });

        let notes = weapon
            .properties(self.rules)
            .map(AttackNote::Property)
            .chain(stats.range.map(AttackNote::Range))
            .chain(has_both_hands.then_some(AttackNote::InBothHands));
        Attack {
            source: match topic {
                Topic::OffHand => AttackSource::SecondWeapon(weapon),
                _ => AttackSource::Weapon(weapon),
            },
            ability,
            roll,
            save: None,
            dice: d(count, sides.max(martial_die)),
            bonus,
            damage_type: DamageKind::Fixed(stats.damage_type),
            notes: notes.collect(),
            mastery: self.has_mastered(Answer::Weapon(weapon)).then_some(stats.mastery),
        }
    }

    fn unarmed_attack(&self) -> Option<Attack<'a>> {
        let is_nimble = self.has_martial_arts()
            || self.any(&|effect| matches!(effect, Effect::NimbleFists))
                && self.is(Wearing::NoArmorOrShield);
        let is_suppressed = !is_nimble
            && self.any(&|effect| matches!(effect, Effect::MartialArts | Effect::NimbleFists));
        let sides = if is_suppressed { 0 } else { self.unarmed_die() };
        let ability = self.best(if is_nimble { &[Str, Dex] } else { &[Str] });
        (sides > 0 || self.answer(Topic::Weapon) == Answer::Nothing).then(|| Attack {
            source: AttackSource::Unarmed,
            ability,
            roll: self.choices.adjusted(
                self.of(ability).plus("proficiency", self.proficiency()),
                &[Total::Plain(Plain::ToHit)],
            ),
            save: None,
            dice: d(1, sides.max(1)),
            bonus: self.choices.adjusted(self.of(ability), &[Total::Plain(Plain::Damage)]),
            damage_type: DamageKind::Fixed(DamageType::Bludgeoning),
            notes: Vec::new(),
            mastery: None,
        })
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
        self.total(Sum::default(), &[], &|active| {
            let owner = self.features[active.feature].owner;
            let applies = match *active.effect {
                Effect::PotentCantrips([]) => known.spell.level() == 0 && self.features[known.feature].owner == owner,
                Effect::PotentCantrips(named) => named.contains(&known.spell),
                Effect::Affinity => self.any(
                    &|effect| matches!(*effect, Effect::Element(own) if own.name() == damage_type.name()),
                ),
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
        Some(Attack {
            source: AttackSource::Cantrip(spell),
            ability,
            roll: if save.is_some() { self.spell_dc(ability) } else { self.spell_attack(ability) },
            save,
            dice: damage.amount.dice(power)?,
            bonus: self.spell_bonus(known, damage.kind),
            damage_type: damage.kind,
            notes: [AttackNote::Cantrip].into_iter().chain(beams.map(AttackNote::Beams)).collect(),
            mastery: None,
        })
    }

    pub fn attacks(&self) -> Vec<Attack<'a>> {
        let weapons = [Topic::Weapon, Topic::OffHand, Topic::Backup].into_iter().filter_map(
            |topic| match self.answer(topic) {
                Answer::Weapon(weapon) => Some(self.weapon_attack(weapon, topic)),
                _ => None,
            },
        );
        weapons
            .chain(self.unarmed_attack())
            .chain(self.spells.iter().filter_map(|known| self.cantrip_attack(known)))
            .collect()
    }
}
