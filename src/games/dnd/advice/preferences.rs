//! How well each answer serves the character. This is all of the generator's taste, and none of it
//! is a rule.

use super::{
    spell_mix::Mix,
    styles::{Guard, Style},
};
use crate::games::dnd::{
    character::{
        Choices,
        answers::{Answer, Topic},
        derived::Derived,
        resolver::{asks::or_all, outright},
    },
    rules::{
        Ability::{self, *},
        Class,
        ability::CAP,
        armor::Armor,
        feats::Feat,
        feature::{Ask, Effect, FeatKind, FeatRow, Taste, Wearing},
        proficiencies::{Rarity, Skill, Tool, Training},
        spells::{Purpose, Spell},
        weapons::{
            FINESSE, HEAVY, LIGHT, LOADING, MARTIAL, Mastery, RANGED, THROWN, TWO_HANDED,
            VERSATILE, Weapon,
        },
    },
};

/// Outweighs any appeal.
pub(crate) const MUST: i32 = 100;

/// Leaves an answer as the last resort.
pub(crate) const HINDRANCE: i32 = 10 * MUST;

/// How much merit the generator gives up for variety.
pub(crate) fn leeway(topic: Topic) -> i32 {
    match topic {
        Topic::Raise | Topic::CastingAbility | Topic::Armor => 0,
        Topic::Weapon | Topic::OffHand | Topic::Backup | Topic::Mastery => 1,
        Topic::Skill | Topic::Expertise => 8,
        _ => 14,
    }
}

pub(crate) fn when(condition: bool, merit: i32) -> i32 {
    if condition { merit } else { 0 }
}

pub(crate) struct Preferences {
    style: Style,
    taste: Taste,
    /// The weight of each ability.
    needs: [i32; 6],
    favourites: Vec<Feat>,
    /// What the levels ahead give outright.
    coming: Vec<Answer>,
    /// The effects of every class and subclass in the class_levels, up to level 20.
    planned: Vec<&'static Effect>,
    /// A monk with weapon masteries, whose Nick gives one more strike with a dagger.
    nicks: bool,
}

impl Preferences {
    pub fn of(choices: &Choices) -> Option<Self> {
        let (style, rules) = (choices.fit()?.style, choices.rules);
        let mut needs = [0; 6];
        style.needs().iter().for_each(|need| needs[need.ability] = need.weight);
        let class_levels = &choices.calling.class_levels;
        let (mut coming, mut planned) = (Vec::new(), Vec::<&Effect>::new());
        for subclass in class_levels.planned() {
            let table = rules.class(subclass.class());
            planned.extend(if subclass == class_levels.first() {
                table.first
            } else {
                table.later
            });
            for row in table.features.iter().chain(rules.features_of(subclass)) {
                outright(row.effects, 20, &mut coming);
                planned.extend(row.effects);
            }
        }
        let favourites =
            choices.calling.build.map_or(vec![rules.of(style.feats)], |it| it.row().feats.to_vec());
        let taste = match style.tastes[usize::from(choices.scores.tiebreak) % style.tastes.len()] {
            // No great weapon can make a Sneak Attack.
            Taste::GreatWeapon if class_levels.has(Class::Rogue) => Taste::SwordAndShield,
            taste => taste,
        };
        let nicks = taste == Taste::Fists
            && planned.iter().any(|it| matches!(it, Effect::Choose(_, Ask::Mastery)));
        Some(Self { style, taste, needs, favourites, coming, planned, nicks })
    }

    /// Whether the character has such an effect, or its class_levels will bring one.
    fn expects(&self, derived: &Derived, is_wanted: &dyn Fn(&Effect) -> bool) -> bool {
        derived.any(is_wanted) || self.planned.iter().any(|it| is_wanted(it))
    }

    /// Whether an armour class of 13 + DEX is no gain: it has medium armour or a formula.
    fn is_guarded(&self, derived: &Derived) -> bool {
        self.style.armor != Guard::Light
            || self.expects(derived, &|it| match it {
                Effect::Trains(all) => all.contains(&Training::MediumArmor),
                _ => matches!(it, Effect::Unarmored(..)),
            })
    }

    /// An expertise ahead that names its skills, as Scholar does, needs them trained and unspent.
    fn foresight(&self, derived: &Derived, topic: Topic, skill: Skill) -> i32 {
        let bearing = |&effect: &&'static Effect| match *effect {
            Effect::Choose(count, Ask::Expertise(listed))
                if listed.contains(&skill)
                    && !derived.effects.iter().any(|it| std::ptr::eq(it.effect, effect)) =>
            {
                let spare = listed.iter().filter(|&&it| derived.can_be_expert(it)).count();
                match topic {
                    Topic::Expertise => -when(spare <= count.into(), MUST),
                    _ => when(spare == 0, MUST / 2),
                }
            }
            _ => 0,
        };
        self.planned.iter().map(bearing).sum()
    }

    pub fn merit(&self, derived: &Derived, topic: Topic, answer: Answer) -> i32 {
        let own = match answer {
            Answer::Skill(skill) => {
                let (ability, usefulness) = *skill.row();
                let sneaks = skill == Skill::Stealth && self.style.main == Dex;
                2 * derived.modifier(ability)
                    + i32::from(usefulness)
                    + when(sneaks, 3)
                    + self.foresight(derived, topic, skill)
            }
            Answer::Tool(tool) => {
                -when(matches!(tool, Tool::LandVehicles | Tool::WaterVehicles), MUST)
            }
            Answer::Language(language) => when(*language.row() == Rarity::Standard, 10),
            Answer::Ability(ability) if topic == Topic::Raise => self.raise_merit(derived, ability),
            Answer::Ability(ability) => {
                derived.score(ability) + when(ability == self.style.main, MUST)
            }
            Answer::Alternative(it) => self.appeal(derived, it.appeal, it.feature.effects),
            Answer::Feat(row) => self.feat_merit(derived, row),
            Answer::Weapon(weapon) => self.weapon_merit(derived, topic, weapon),
            Answer::Armor(armor) => self.armor_merit(derived, Some(armor)),
            Answer::Nothing if topic == Topic::Armor => self.armor_merit(derived, None),
            Answer::Shield
                if matches!(
                    self.taste,
                    Taste::Fists | Taste::TwoWeapons | Taste::Fencing | Taste::GreatWeapon
                ) =>
            {
                -MUST
            }
            Answer::Shield => 2 * MUST,
            Answer::Nothing => {
                when(topic == Topic::OffHand, MUST / 2) - when(topic != Topic::OffHand, MUST)
            }
            Answer::Spell(_) => 0,
        };
        own - when(
            topic != Topic::Expertise
                && topic.part() != Topic::Weapon.part()
                && self.coming.contains(&answer),
            MUST,
        )
    }

    fn raise_merit(&self, derived: &Derived, ability: Ability) -> i32 {
        let score = derived.score(ability);
        match self.needs[ability] {
            _ if ability == self.style.main && score < CAP => 2 * MUST,
            0 => when(ability == Wis, 5) + when(score % 2 == 1, 10),
            weight => weight.min(40) + when(score % 2 == 1, 40),
        }
    }

    fn appeal(&self, derived: &Derived, appeal: u8, effects: &[Effect]) -> i32 {
        let casts = matches!(self.style.main, Int | Wis | Cha);
        let bearing = |effect: &Effect| match *effect {
            Effect::Suits(tastes)
                if tastes.contains(&self.taste) || casts && tastes.contains(&Taste::Spells) =>
            {
                0
            }
            // A caster holds one weapon and a shield, so what serves those is the next best.
            Effect::Suits(tastes)
                if self.taste == Taste::Spells && tastes.contains(&Taste::SwordAndShield) =>
            {
                -60
            }
            Effect::Suits(_) => -MUST,
            Effect::ArmorClass(_, Wearing::Armor) => -when(self.taste == Taste::Fists, 2 * MUST),
            Effect::Unarmored(..) => -when(self.is_guarded(derived), MUST),
            Effect::Skills(all) => {
                let held = all.iter().filter(|&&it| derived.has.contains(&Answer::Skill(it)));
                -when(2 * held.count() >= all.len(), MUST)
            }
            Effect::Concentrates => {
                -when(derived.any(&|it| matches!(it, Effect::Concentrates)), MUST)
            }
            Effect::Element(damage_type) => when(
                derived.spells.iter().any(|it| it.ability == Cha && deals(it.spell, damage_type)),
                MUST,
            ),
            Effect::Dueling if self.nicks => -MUST,
            Effect::TwoWeaponFighting if self.nicks => 2 * MUST,
            Effect::TwoWeaponFighting if self.taste != Taste::TwoWeapons => -MUST,
            Effect::Trains(all) if all.contains(&Training::HeavyArmor) => {
                when(self.style.armor == Guard::Heavy && appeal > 0, MUST)
            }
            Effect::Trains(all) => when(
                all.contains(&Training::MediumArmor)
                    && self.style.armor == Guard::Medium
                    && appeal > 0,
                8,
            ),
            Effect::Grants(spells) => -when(
                spells
                    .iter()
                    .any(|&it| derived.knows(it) || self.coming.contains(&Answer::Spell(it))),
                MUST,
            ),
            Effect::PotentCantrips(_) => when(self.taste == Taste::Spells, 2 * MUST),
            Effect::Archery
            | Effect::TwoWeaponFighting
            | Effect::AttacksWith(_)
            | Effect::Attacks(_) => 15,
            _ => 0,
        };
        10 * i32::from(appeal) + effects.iter().map(bearing).sum::<i32>()
    }

    /// The main ability comes first: by an increase, or if it is odd by a feat that rounds it up.
    fn feat_merit(&self, derived: &Derived, row: &FeatRow) -> i32 {
        let main = derived.score(self.style.main);
        let raises = row.effects.iter().find_map(|effect| match *effect {
            Effect::Choose(_, Ask::Raise(listed, _)) => Some(listed),
            _ => None,
        });
        let can_raise = |wanted: &dyn Fn(Ability) -> bool| {
            raises.is_some_and(|listed| or_all(listed).any(wanted))
        };
        let raises_main = row.feat != Feat::Resilient && can_raise(&|it| it == self.style.main);
        let is_wasted =
            raises.is_some() && !can_raise(&|it| self.needs[it] > 0 && derived.score(it) < CAP);
        let appeal = self.appeal(derived, row.appeal, row.effects)
            + when(self.favourites.contains(&row.feat), 20);
        let serves_main = match row.feat {
            Feat::AbilityScoreImprovement => true,
            _ => raises_main && main % 2 == 1 && appeal >= 20,
        };
        let is_second_best = row.feat == Feat::AbilityScoreImprovement && main % 2 == 1;
        let is_skilled = |it: &Answer| matches!(it, Answer::Feat(it) if it.feat == Feat::Skilled);
        let is_skilled_again = row.feat == Feat::Skilled && derived.has.iter().any(is_skilled);
        let is_a_boon = row.kind == FeatKind::EpicBoon;
        appeal + when(main < CAP && serves_main, MUST) + when(is_a_boon, 3 * MUST)
            - when(is_second_best, 20)
            - when(is_wasted && !is_a_boon, 12)
            - when(is_skilled_again, MUST)
    }

    /// `own` are the spells that the class has so far, or `None` for a spell from elsewhere.
    pub fn spell_merit(
        &self,
        derived: &Derived,
        spell: Spell,
        class: Option<Class>,
        own: Option<&Mix>,
        highest: i32,
    ) -> i32 {
        let (level, purpose, rules) = (spell.level(), spell.row().purpose, derived.rules);
        let appeal = [-10, 4, 20, 32][usize::from(spell.version(rules).appeal)];
        let trains =
            |it: &Effect| matches!(it, Effect::Trains(all) if all.contains(&Training::LightArmor));
        let is_first_of_element = level == 0
            && class == Some(Class::Sorcerer)
            && self.suits_element(derived, spell)
            && own.is_none_or(|own| !own.attacks.iter().any(|&it| self.suits_element(derived, it)));
        let bearing = match spell {
            Spell::MageArmor if !self.is_guarded(derived) && !self.expects(derived, &trains) => 8,
            Spell::MageArmor | Spell::Shillelagh => -2 * MUST,
            // Invocations build on it, so it must not hang on a pact or a feat.
            Spell::EldritchBlast if class == Some(Class::Warlock) => MUST,
            Spell::EldritchBlast if derived.choices.calling.class_levels.has(Class::Warlock) => {
                -MUST
            }
            Spell::EldritchBlast => 20,
            _ if is_first_of_element => MUST,
            _ if level > 0 && purpose == Purpose::Utility => -5,
            _ => 0,
        };
        let need = match own {
            Some(own) => own.gap_filled(spell, highest, rules),
            // Such a spell is better as a tool than as a weak second attack.
            None => 5 * level - when(purpose == Purpose::Damage, 10),
        };
        appeal + bearing + need
            - when(level > highest || level == 0 && highest > 0, 10 * MUST)
            - when(self.coming.contains(&Answer::Spell(spell)), 2 * MUST)
    }

    /// Whether a cantrip is of the character's element, or before that is chosen of any on offer.
    fn suits_element(&self, derived: &Derived, spell: Spell) -> bool {
        let suits =
            |it: &Effect| matches!(*it, Effect::Element(damage_type) if deals(spell, damage_type));
        if derived.any(&|it| matches!(it, Effect::Element(_))) {
            return derived.any(&suits);
        }
        self.planned.iter().any(|it| {
            matches!(it, Effect::Choose(_, Ask::OneOf(all))
                if all.iter().any(|option| option.feature.effects.iter().any(suits)))
        })
    }

    fn weapon_merit(&self, derived: &Derived, topic: Topic, weapon: Weapon) -> i32 {
        let is = |properties| weapon.is(properties, derived.rules);
        let main_is_ranged = matches!(derived.answer(Topic::Weapon), Answer::Weapon(it) if it.is(RANGED, derived.rules));
        let suits = match (topic, self.taste) {
            (Topic::Mastery, _) => {
                derived.picks.iter().any(|pick| pick.answer == Answer::Weapon(weapon))
            }
            (Topic::Backup, _) if main_is_ranged => !is(RANGED),
            (Topic::Backup, _) => is(THROWN) || is(RANGED) && !derived.has_shield(),
            (Topic::OffHand, _) if self.nicks => weapon == Weapon::Dagger,
            (Topic::OffHand, taste) => taste == Taste::TwoWeapons,
            (_, Taste::GreatWeapon) => is(TWO_HANDED | VERSATILE) && !is(RANGED),
            (_, Taste::TwoWeapons) => is(LIGHT) && !is(RANGED),
            (_, Taste::Fencing) => is(FINESSE) && !is(RANGED),
            (_, Taste::Bow) => is(RANGED),
            (_, Taste::Fists) => derived.is_monk_weapon(weapon) && (is(LIGHT) || !self.nicks),
            (_, Taste::SwordAndShield | Taste::Spells) => !is(TWO_HANDED | RANGED),
        };
        let is_unwieldy = is(HEAVY)
            && match derived.rules.row().heavy_goes_by_size {
                true => derived.choices.origin.species.is_small(),
                false => derived.score(if is(RANGED) { Dex } else { Str }) < 13,
            };
        // Not every table has firearms, and a lance wants a horse.
        let is_odd = matches!(
            weapon,
            Weapon::Musket | Weapon::Pistol | Weapon::Lance | Weapon::Blowgun | Weapon::Trident
        );
        let dice = weapon.dice(derived.rules);
        let ability = derived.attack_ability(weapon, topic == Topic::Weapon);
        let reach = when(
            topic == Topic::Backup
                && !main_is_ranged
                && weapon.row().range.is_some_and(|range| range.normal > 20),
            2,
        );
        let is_first = topic == Topic::Weapon && self.taste != Taste::Spells;
        let spoils_sneak_attack = topic == Topic::Weapon
            && !is(FINESSE | RANGED)
            && derived.choices.calling.class_levels.has(Class::Rogue);
        let is_nick = weapon.row().mastery == Mastery::Nick
            && derived.answer(Topic::OffHand) == Answer::Weapon(weapon);
        when(suits, MUST)
            - when(is_unwieldy || is_odd, 2 * MUST)
            - when(spoils_sneak_attack, MUST / 2)
            + when(topic == Topic::Mastery && is_nick, MUST / 2)
            + 4 * derived.modifier(ability)
            + i32::from(dice.count * (dice.sides + 1))
            + reach
            - when(is(LOADING) && self.taste != Taste::Spells, 4)
            + when(is_first && is(MARTIAL), 1)
            - when(topic == Topic::Weapon && !is_first, i32::from(weapon.row().price) / 4)
    }

    fn armor_merit(&self, derived: &Derived, armor: Option<Armor>) -> i32 {
        let Some(suit) = armor.map(Armor::row) else {
            return 100 * derived.defence(None).total() + 9;
        };
        let hinders = self.taste == Taste::Fists
            || suit.weight == Training::HeavyArmor
                && derived.features.iter().any(|it| it.name == "Rage");
        // Of two that protect alike, the quiet one, and then the cheap one.
        100 * derived.defence(armor).total()
            - when(suit.noisy, if self.style.main == Dex { 150 } else { 20 })
            - when(hinders, HINDRANCE)
            - i32::from(suit.price).min(1500) / 100
    }
}

/// Whether `spell` deals the type of damage that has this name.
fn deals(spell: Spell, name: &str) -> bool {
    use crate::{base::catalogue::Listed, games::dnd::rules::DamageType};
    DamageType::all().any(|damage_type| damage_type.name() == name && spell.deals(damage_type))
}
