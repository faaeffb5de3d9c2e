//! Buying weapons and armour with what a character of the level would have.

use super::{Resolver, Scope};
use crate::{
    base::catalogue::Listed,
    games::dnd::{
        character::{
            answers::{Answer, Owner, Topic},
            derived::Derived,
        },
        rules::{
            Ability, Class, Level, Rules,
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

pub(crate) fn earned(level: Level) -> i32 {
    EARNED[level.get() as usize - 1].into()
}

fn price(answer: Answer) -> i32 {
    match answer {
        Answer::Shield => SHIELD_PRICE,
        Answer::Weapon(weapon) => weapon.row().price.into(),
        Answer::Armor(armor) => armor.row().price.into(),
        _ => 0,
    }
}

/// What keeps a character from carrying something, whatever its price.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Obstacle {
    Untrained,
    /// The armour needs this Strength.
    Strength(i32),
    Metal,
    IsMainWeapon,
    /// It cannot be used together with this.
    Clash(Answer),
}

/// Whether `second` can be in the other hand while `main` is wielded.
pub(crate) fn go_together(main: Answer, second: Answer, rules: Rules) -> bool {
    let is = |item, property| matches!(item, Answer::Weapon(weapon) if weapon.is(property, rules));
    match second {
        Answer::Shield => !is(main, TWO_HANDED),
        Answer::Weapon(_) => {
            [main, second].iter().all(|&item| is(item, LIGHT) && !is(item, RANGED))
        }
        _ => true,
    }
}

impl Derived<'_> {
    /// Why `item` cannot be the answer to `topic`, given the `proficient` weapons.
    pub fn obstacle(&self, topic: Topic, item: Answer, proficient: &[Weapon]) -> Option<Obstacle> {
        let is_trained = match item {
            Answer::Weapon(weapon) => proficient.contains(&weapon),
            Answer::Armor(armor) => self.is_trained(armor.row().weight),
            Answer::Shield => self.is_trained(Training::Shields),
            _ => true,
        };
        let main = || self.answer(Topic::Weapon);
        match (topic, item) {
            _ if !is_trained => Some(Obstacle::Untrained),
            (_, Answer::Armor(armor)) => self.obstacle_to_wearing(armor),
            (Topic::OffHand, _) if !go_together(main(), item, self.rules) => {
                Some(Obstacle::Clash(main()))
            }
            (Topic::Backup, _) if item == main() => Some(Obstacle::IsMainWeapon),
            (Topic::Backup, _)
                if !go_together(item, Answer::Shield, self.rules)
                    && self.answer(Topic::OffHand) == Answer::Shield =>
            {
                Some(Obstacle::Clash(Answer::Shield))
            }
            _ => None,
        }
    }

    fn obstacle_to_wearing(&self, armor: Armor) -> Option<Obstacle> {
        let (suit, strength) = (armor.row(), armor.row().strength.into());
        let is_druid = self.casters.iter().any(|caster| caster.class == Class::Druid);
        if suit.metal && is_druid && self.rules.row().druids_shun_metal {
            return Some(Obstacle::Metal);
        }
        let is_too_weak = self.score(Ability::Str) < strength
            && !self.any(&|effect| matches!(effect, Effect::Sturdy));
        is_too_weak.then_some(Obstacle::Strength(strength))
    }
}

impl Resolver<'_> {
    pub(super) fn equip(&mut self) {
        let (choices, rules, proficient) =
            (self.derived.choices, self.derived.rules, self.derived.proficient_weapons());
        let class = choices.class_plan.class_levels.first().class();
        let kit: i32 = rules.class(class).kit.iter().map(|&(_, price)| i32::from(price)).sum();
        self.derived.gold = class.row().gold + BACKGROUND_GOLD + earned(choices.level) - kit;

        let weapons = || proficient.iter().copied().map(Answer::Weapon);
        self.buy(Topic::Weapon, weapons(), &proficient);
        self.buy(Topic::OffHand, weapons().chain([Answer::Shield]), &proficient);
        self.buy(Topic::Armor, Armor::all().map(Answer::Armor), &proficient);
        self.buy(Topic::Backup, weapons(), &proficient);

        for scope in std::mem::take(&mut self.masteries) {
            // A barbarian's masteries are of melee weapons.
            let is_melee_only = scope.owner == Owner::Class(Class::Barbarian);
            let open =
                proficient.iter().filter(|weapon| !(is_melee_only && weapon.is(RANGED, rules)));
            let mut open: Vec<_> = open.copied().map(Answer::Weapon).collect();
            open.retain(|weapon| !self.derived.has_mastered(*weapon));
            self.ask(scope.question(Topic::Mastery), scope, &open);
        }
    }

    /// Asks for one of the `goods` that the character can use and afford, or for nothing, and pays
    /// for it.
    fn buy(&mut self, topic: Topic, goods: impl Iterator<Item = Answer>, proficient: &[Weapon]) {
        let derived = &self.derived;
        let is_open = |&item: &Answer| {
            price(item) <= derived.gold && derived.obstacle(topic, item, proficient).is_none()
        };
        let options: Vec<_> = goods.filter(is_open).chain([Answer::Nothing]).collect();
        let scope = Scope::new(Owner::Gear, 0, 0);
        let pick = self.ask(scope.question(topic), scope, &options);
        self.derived.gold -= pick.map_or(0, |pick| price(pick.answer));
    }
}
