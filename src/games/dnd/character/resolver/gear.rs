//! Buying weapons and armour with what a character of the level would have.

use super::{Resolver, Scope};
use crate::{
    base::catalogue::Listed,
    games::dnd::{
        advice::preferences::Preferences,
        character::{
            answers::{Answer, Owner, Topic},
            derived::Derived,
        },
        rules::{
            Ability, Class,
            armor::{Armor, SHIELD_PRICE},
            feature::Effect,
            proficiencies::Training,
            weapons::{LIGHT, RANGED, TWO_HANDED, Weapon},
        },
    },
};

const BACKGROUND_GOLD: i32 = 50;

/// The gold that adventuring has brought by each level. Those of levels 5, 11 and 17 are the
/// averages that SRD 5.2 gives a character who starts there.
const EARNED: [u16; 20] = [
    0, 40, 100, 250, 637, 900, 1200, 1800, 3000, 4500, 6375, 8000, 10_000, 12_500, 15_000, 18_000,
    21_375, 25_000, 30_000, 35_000,
];

fn price(answer: Answer) -> i32 {
    match answer {
        Answer::Shield => SHIELD_PRICE,
        Answer::Weapon(weapon) => weapon.row().price.into(),
        Answer::Armor(armor) => armor.row().price.into(),
        _ => 0,
    }
}

impl Resolver<'_> {
    pub(super) fn equip(&mut self) {
        let (choices, rules, arsenal) =
            (self.derived.choices, self.derived.rules, self.derived.arsenal());
        let class = choices.calling.class_levels.first().class();
        let kit: i32 = rules.class(class).kit.iter().map(|&(_, price)| i32::from(price)).sum();
        let earned = i32::from(EARNED[choices.level.get() as usize - 1]);
        self.derived.coins = class.row().gold + BACKGROUND_GOLD + earned - kit;

        let is = |weapon: Weapon, properties| weapon.is(properties, rules);
        let weapons = |is_open: &dyn Fn(Weapon) -> bool| -> Vec<_> {
            arsenal.iter().copied().filter(|&it| is_open(it)).map(Answer::Weapon).collect()
        };
        let main = self.buy(Topic::Weapon, weapons(&|_| true));
        let main_is = |properties| matches!(main, Answer::Weapon(it) if it.is(properties, rules));
        let mut seconds =
            weapons(&|it| is(it, LIGHT) && !is(it, RANGED) && main_is(LIGHT) && !main_is(RANGED));
        seconds.extend(
            (self.derived.is_trained(Training::Shields) && !main_is(TWO_HANDED))
                .then_some(Answer::Shield),
        );
        let has_shield = self.buy(Topic::OffHand, seconds) == Answer::Shield;
        self.buy(
            Topic::Armor,
            Armor::all().filter(|&it| self.can_wear(it)).map(Answer::Armor).collect(),
        );
        let mut backups = weapons(&|it| !(has_shield && is(it, TWO_HANDED)));
        backups.retain(|it| *it != main);
        self.buy(Topic::Backup, backups);

        for scope in std::mem::take(&mut self.masteries) {
            // A barbarian's masteries are of melee weapons.
            let mut open =
                weapons(&|it| !(is(it, RANGED) && scope.owner == Owner::Class(Class::Barbarian)));
            open.retain(|it| !self.derived.has_mastered(*it));
            self.ask(Topic::Mastery, scope, &open, &|preferences: &Preferences, derived, it| {
                preferences.merit(derived, Topic::Mastery, it)
            });
        }
    }

    fn can_wear(&self, armor: Armor) -> bool {
        let (derived, suit) = (&self.derived, armor.row());
        let is_druid = derived.casters.iter().any(|caster| caster.class == Class::Druid);
        derived.is_trained(suit.weight)
            && (derived.score(Ability::Str) >= suit.strength.into()
                || derived.any(&|it| matches!(it, Effect::Sturdy)))
            && !(suit.metal && is_druid && derived.rules.row().druids_shun_metal)
    }

    /// Pays for one of `wares` that the coins can buy, or for nothing.
    fn buy(&mut self, topic: Topic, mut wares: Vec<Answer>) -> Answer {
        wares.retain(|&it| price(it) <= self.derived.coins);
        wares.push(Answer::Nothing);
        let merit = |preferences: &Preferences, derived: &Derived, answer| {
            preferences.merit(derived, topic, answer)
        };
        let pick = self.ask(topic, Scope::new(Owner::Gear, 0, 0), &wares, &merit);
        let bought = pick.map_or(Answer::Nothing, |pick| pick.answer);
        self.derived.coins -= price(bought);
        bought
    }
}
