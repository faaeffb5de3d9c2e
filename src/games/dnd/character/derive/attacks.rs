//! Attacks with weapons, bare hands and cantrips.

use crate::{
    base::{catalogue::Listed, sum::Sum},
    games::dnd::{
        character::{
            answers::{Answer, Owner, Topic},
            derived::{Derived, KnownSpell},
            extras::{Plain, Total},
        },
        rules::{
            Ability::{self, Dex, Str},
            Rules,
            feature::{Effect, Wearing, step},
            spells::Spell,
            weapons::{
                FINESSE, HEAVY, LIGHT, MARTIAL, Mastery, RANGED, TWO_HANDED, VERSATILE, Weapon,
            },
        },
    },
    sheet::list,
};

pub(crate) struct Attack<'a> {
    pub name: String,
    pub weapon: Option<Weapon>,
    pub is_cantrip: bool,
    /// The bonus to hit, or with `save` the DC.
    pub roll: Sum<'a>,
    pub save: Option<Ability>,
    /// How many, and their sides.
    pub dice: (i32, i32),
    pub bonus: Sum<'a>,
    pub damage_type: &'static str,
    pub notes: String,
    pub mastery: Option<Mastery>,
}

impl Attack<'_> {
    /// Such as "2d6+3".
    pub fn damage(&self) -> String {
        match (self.dice, self.bonus.total()) {
            ((count, 1), bonus) => (count + bonus).max(0).to_string(),
            ((count, sides), 0) => format!("{count}d{sides}"),
            ((count, sides), bonus) => format!("{count}d{sides}{bonus:+}"),
        }
    }
}

impl<'a> Derived<'a> {
    /// Extra Attack from several classes does not add up.
    pub fn attacks_per_action(&self) -> u8 {
        let counts = self
            .effects
            .iter()
            .map(|it| if let Effect::Attacks(count) = *it.effect { count } else { 1 });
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
        self.any(&|it| matches!(it, Effect::MartialArts)) && self.is(Wearing::NoArmorOrShield)
    }

    fn best(&self, abilities: &[Ability]) -> Ability {
        abilities.iter().copied().rev().max_by_key(|&it| self.score(it)).unwrap_or(Str)
    }

    pub fn attack_ability(&self, weapon: Weapon, is_main: bool) -> Ability {
        let is = |properties| weapon.is(properties, self.rules);
        let mut open = vec![if is(RANGED) { Dex } else { Str }];
        if is(FINESSE) || self.has_martial_arts() && self.is_monk_weapon(weapon) {
            open.extend([Str, Dex]);
        }
        for active in self.effects.iter().filter(|_| is_main && !is(RANGED)) {
            if let Effect::AttacksWith(ability) = *active.effect {
                open.push(ability);
            }
        }
        self.best(&open)
    }

    fn unarmed_die(&self) -> i32 {
        let dice = self.effects.iter().map(|it| {
            if let Effect::UnarmedDie(steps) = *it.effect { step(steps, it.level) } else { 0 }
        });
        dice.max().unwrap_or(0)
    }

    fn weapon_attack(&self, weapon: Weapon, topic: Topic) -> Attack<'a> {
        let (is, arm) = (|properties| weapon.is(properties, self.rules), weapon.row());
        let ability = self.attack_ability(weapon, topic == Topic::Weapon);
        let duels = !is(RANGED | TWO_HANDED)
            && !self.is(Wearing::TwoWeapons)
            && self.any(&|it| matches!(it, Effect::Dueling));
        let (count, mut sides) = weapon.dice(self.rules);
        let has_both_hands =
            is(VERSATILE) && !duels && self.answer(Topic::OffHand) == Answer::Nothing;
        sides += 2 * u8::from(has_both_hands);
        let martial_die = if self.has_martial_arts() && self.is_monk_weapon(weapon) {
            self.unarmed_die()
        } else {
            0
        };

        let roll = self.of(ability).plus("proficiency", self.proficiency());
        let roll = self.total(roll, &[Total::Plain(Plain::ToHit)], &|it| {
            2 * i32::from(matches!(it.effect, Effect::Archery) && is(RANGED))
        });
        let is_weak_hand =
            topic == Topic::OffHand && !self.any(&|it| matches!(it, Effect::TwoWeaponFighting));
        let bonus = Sum::of(
            ability.short(),
            self.modifier(ability).min(if is_weak_hand { 0 } else { i32::MAX }),
        );
        let bonus = self.total(bonus, &[Total::Plain(Plain::Damage)], &|it| {
            2 * i32::from(matches!(it.effect, Effect::Dueling) && duels)
        });

        let mut notes: Vec<_> = weapon.properties(self.rules).map(str::to_owned).collect();
        notes.extend((arm.range.0 > 0).then(|| format!("{}/{} ft", arm.range.0, arm.range.1)));
        notes.extend(has_both_hands.then(|| "in both hands".to_owned()));
        Attack {
            name: format!(
                "{}{}",
                weapon.name(),
                if topic == Topic::OffHand { " (second weapon)" } else { "" }
            ),
            weapon: Some(weapon),
            is_cantrip: false,
            roll,
            save: None,
            dice: (count.into(), martial_die.max(sides.into())),
            bonus,
            damage_type: arm.damage_type.name(),
            notes: list(notes),
            mastery: self.has_mastered(Answer::Weapon(weapon)).then_some(arm.mastery),
        }
    }

    fn unarmed_attack(&self) -> Option<Attack<'a>> {
        let is_nimble = self.has_martial_arts()
            || self.any(&|it| matches!(it, Effect::NimbleFists))
                && self.is(Wearing::NoArmorOrShield);
        let is_suppressed =
            !is_nimble && self.any(&|it| matches!(it, Effect::MartialArts | Effect::NimbleFists));
        let sides = if is_suppressed { 0 } else { self.unarmed_die() };
        let ability = self.best(if is_nimble { &[Str, Dex] } else { &[Str] });
        (sides > 0 || self.answer(Topic::Weapon) == Answer::Nothing).then(|| Attack {
            name: "Unarmed Strike".to_owned(),
            weapon: None,
            is_cantrip: false,
            roll: self.choices.adjusted(
                self.of(ability).plus("proficiency", self.proficiency()),
                &[Total::Plain(Plain::ToHit)],
            ),
            save: None,
            dice: (1, sides.max(1)),
            bonus: self.choices.adjusted(self.of(ability), &[Total::Plain(Plain::Damage)]),
            damage_type: "bludgeoning",
            notes: String::new(),
            mastery: None,
        })
    }

    /// Cantrips grow with the character's level, whatever the classes.
    fn cantrip_attack(
        &self,
        &KnownSpell { spell, ability, feature, .. }: &KnownSpell,
    ) -> Option<Attack<'a>> {
        let ((save, sides), damage_type) = spell.attack(self.rules)?;
        let tier = step(&[(1, 1), (5, 2), (11, 3), (17, 4)], self.choices.level.get());
        let is_beams = spell == Spell::EldritchBlast;
        let bonus = self.total(Sum::default(), &[], &|it| {
            let owner = self.features[it.feature].owner;
            let applies = match *it.effect {
                Effect::PotentCantrips([]) => self.features[feature].owner == owner,
                Effect::PotentCantrips(named) => named.contains(&spell),
                Effect::Affinity => {
                    self.any(&|it| matches!(*it, Effect::Element(own) if own.name() == damage_type))
                }
                _ => false,
            };
            let caster =
                self.casters.iter().find(|caster| applies && Owner::Class(caster.class) == owner);
            caster.map_or(0, |caster| self.modifier(caster.casting.ability))
        });
        Some(Attack {
            name: spell.name().to_owned(),
            weapon: None,
            is_cantrip: true,
            roll: if save.is_some() { self.spell_dc(ability) } else { self.spell_attack(ability) },
            save,
            dice: (if is_beams { 1 } else { tier }, sides.into()),
            bonus,
            damage_type,
            notes: if is_beams && tier > 1 {
                format!("cantrip, {tier} beams that each roll to hit")
            } else {
                "cantrip".to_owned()
            },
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
            .chain(self.spells.iter().filter_map(|it| self.cantrip_attack(it)))
            .collect()
    }
}
