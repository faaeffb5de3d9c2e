//! Buying weapons and armour with what a character of the level would have.

use super::{Resolver, Scope};
use crate::{
    base::catalogue::Listed,
    games::dnd::{
        character::answers::{Answer, Owner, Topic},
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
        let (choices, rules, proficient_weapons) =
            (self.derived.choices, self.derived.rules, self.derived.proficient_weapons());
        let class = choices.class_plan.class_levels.first().class();
        let kit: i32 = rules.class(class).kit.iter().map(|&(_, price)| i32::from(price)).sum();
        let earned = i32::from(EARNED[choices.level.get() as usize - 1]);
        self.derived.gold = class.row().gold + BACKGROUND_GOLD + earned - kit;

        let is = |weapon: Weapon, properties| weapon.is(properties, rules);
        let weapons = |is_open: &dyn Fn(Weapon) -> bool| -> Vec<_> {
            proficient_weapons
                .iter()
                .copied()
                .filter(|&weapon| is_open(weapon))
                .map(Answer::Weapon)
                .collect()
        };
        let main = self.buy(Topic::Weapon, weapons(&|_| true));
        let main_is =
            |properties| matches!(main, Answer::Weapon(weapon) if weapon.is(properties, rules));
        let mut seconds = weapons(&|weapon| {
            is(weapon, LIGHT) && !is(weapon, RANGED) && main_is(LIGHT) && !main_is(RANGED)
        });
        seconds.extend(
            (self.derived.is_trained(Training::Shields) && !main_is(TWO_HANDED))
                .then_some(Answer::Shield),
        );
        let has_shield = self.buy(Topic::OffHand, seconds) == Answer::Shield;
        self.buy(
            Topic::Armor,
            Armor::all().filter(|&armor| self.can_wear(armor)).map(Answer::Armor).collect(),
        );
        let mut backups = weapons(&|weapon| !(has_shield && is(weapon, TWO_HANDED)));
        backups.retain(|backup| *backup != main);
        self.buy(Topic::Backup, backups);

        for scope in std::mem::take(&mut self.masteries) {
            // A barbarian's masteries are of melee weapons.
            let mut open = weapons(&|weapon| {
                !(is(weapon, RANGED) && scope.owner == Owner::Class(Class::Barbarian))
            });
            open.retain(|weapon| !self.derived.has_mastered(*weapon));
            self.ask(scope.question(Topic::Mastery), scope, &open);
        }
    }

    fn can_wear(&self, armor: Armor) -> bool {
        let (derived, suit) = (&self.derived, armor.row());
        let is_druid = derived.casters.iter().any(|caster| caster.class == Class::Druid);
        derived.is_trained(suit.weight)
            && (derived.score(Ability::Str) >= suit.strength.into()
                || derived.any(&|effect| matches!(effect, Effect::Sturdy)))
            && !(suit.metal && is_druid && derived.rules.row().druids_shun_metal)
    }

    /// Asks for one of the `goods` that the character can afford, or for nothing, and pays for it.
    fn buy(&mut self, topic: Topic, mut goods: Vec<Answer>) -> Answer {
        goods.retain(|&item| price(item) <= self.derived.gold);
        goods.push(Answer::Nothing);
        let scope = Scope::new(Owner::Gear, 0, 0);
        let pick = self.ask(scope.question(topic), scope, &goods);
        let bought = pick.map_or(Answer::Nothing, |pick| pick.answer);
        self.derived.gold -= price(bought);
        bought
    }
}
