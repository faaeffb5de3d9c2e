//! Everything that follows from a character's choices.

use super::{
    Ability::{self, *},
    Choices,
    ability::{CAP, modifier},
    armor::Armor,
    calling::PREREQUISITE,
    feats::Feat,
    point_buy,
};
use crate::{catalogue::Listed, sum::Sum};

/// Armour that is too heavy is worn only if it is better by more than this.
const SLOWNESS_IN_ARMOR_CLASS: i32 = 2;

pub(crate) struct Stats {
    pub scores: [Sum<'static>; 6],
    pub modifiers: [i32; 6],
    pub saves: [i32; 6],
    pub proficiency_bonus: i32,
    pub feat: Option<Feat>,
    pub hit_points: Sum<'static>,
    pub armor: Option<Armor>,
    pub armor_class: Sum<'static>,
    pub initiative: Sum<'static>,
    pub speed: i32,
    pub problems: Vec<String>,
}

impl Choices {
    pub fn derive(&self) -> Stats {
        let base = self.scores.base();
        let raised = self.origin.bonuses.raise(base);
        let modifiers = raised.map(modifier);
        let proficiency_bonus = 2 + (self.level.get() - 1) / 4;
        let feat = self.origin.background.row().feat.filter(|_| self.rules.row().origin_feats);
        let (armor, armor_class) = self.best_defence(raised);

        let score = |ability| {
            let bonus = self.origin.bonuses.on(ability);
            let excess = (base[ability] + bonus - CAP).max(0);
            Sum::of("", base[ability]).plus("", bonus).plus("over the cap", -excess)
        };
        let save = |ability| {
            let proficient = self.calling.career.first().class().row().saves.contains(&ability);
            modifiers[ability] + if proficient { proficiency_bonus } else { 0 }
        };
        let alert = if feat == Some(Feat::Alert) { proficiency_bonus } else { 0 };
        Stats {
            scores: Ability::each(score),
            modifiers,
            saves: Ability::each(save),
            proficiency_bonus,
            feat,
            hit_points: self.hit_points(modifiers[Con], feat),
            armor,
            armor_class,
            initiative: Sum::of("DEX", modifiers[Dex]).plus("Alert", alert),
            speed: self.origin.species.row().speed
                - if self.is_slowed_by(armor, raised) { 10 } else { 0 },
            problems: self.problems(raised),
        }
    }

    fn hit_points(&self, constitution: i32, feat: Option<Feat>) -> Sum<'static> {
        let (mut dice, mut from_constitution) = (0, 0);
        for (step, subclass) in self.calling.career.steps(self.level).into_iter().enumerate() {
            let die = subclass.class().row().hit_die;
            let gain = if step == 0 { die } else { die / 2 + 1 };
            dice += gain;
            // Each level gives at least one hit point.
            from_constitution += constitution.max(1 - gain);
        }
        let (species, level) = (self.origin.species, self.level.get());
        Sum::of("hit dice", dice)
            .plus("CON", from_constitution)
            .plus(species.name(), level * species.row().hit_points_per_level)
            .plus("Tough", if feat == Some(Feat::Tough) { 2 * level } else { 0 })
    }

    fn is_slowed_by(&self, armor: Option<Armor>, scores: [i32; 6]) -> bool {
        armor.is_some_and(|armor| scores[Str] < armor.row().strength)
            && !self.origin.species.row().sturdy
    }

    /// The best of the class's starting armour, or of none.
    fn best_defence(&self, scores: [i32; 6]) -> (Option<Armor>, Sum<'static>) {
        let class = self.calling.career.first().class().row();
        let dexterity = modifier(scores[Dex]);
        let mut unarmored = Sum::of("without armour", 10).plus("DEX", dexterity);
        if let Some(ability) = class.unarmored {
            unarmored = unarmored.plus(ability.short(), modifier(scores[ability]).max(0));
        }
        let worn = self.rules.of(class.armor).iter().map(|&armor| {
            let row = armor.row();
            (
                Some(armor),
                Sum::of(armor.name(), row.base).plus("DEX", row.dexterity.counted(dexterity)),
            )
        });
        let worth = |(armor, sum): &(Option<Armor>, Sum)| {
            sum.total()
                - if self.is_slowed_by(*armor, scores) { SLOWNESS_IN_ARMOR_CLASS } else { 0 }
        };
        let (armor, sum) =
            worn.fold(
                (None, unarmored),
                |best, other| if worth(&other) > worth(&best) { other } else { best },
            );
        (armor, sum.plus("Shield", if class.shield { 2 } else { 0 }))
    }

    fn problems(&self, scores: [i32; 6]) -> Vec<String> {
        let (edition, origin) = (self.rules.row(), self.origin);
        let absent = |name| format!("The {} rules have no {name}.", self.rules.name());
        let mut problems = Vec::new();
        if !edition.species.contains(&origin.species) {
            problems.push(absent(origin.species.name()));
        }
        if !edition.backgrounds.contains(&origin.background) {
            problems.push(absent(origin.background.name()));
        }
        let classes = self.calling.career.classes(self.level);
        for &(subclass, _) in &classes {
            if !subclass.is_in(self.rules) {
                problems.push(absent(subclass.name()));
            }
            let keys = subclass.class().row().prerequisites.iter().filter(|_| classes.len() > 1);
            for any in keys.filter(|any| any.iter().all(|&it| scores[it] < PREREQUISITE)) {
                let any = any.iter().map(|it| it.short()).collect::<Vec<_>>().join(" or ");
                let class = subclass.class().name();
                problems
                    .push(format!("{class} needs {any} {PREREQUISITE} to go with another class."));
            }
        }
        if !origin.bonuses_are_legal(self.rules) {
            problems.push(format!("{} does not give these bonuses.", origin.giver(self.rules)));
        }
        if self.scores.are_bought() && point_buy::points_left(self.scores.base()).is_none() {
            problems.push(format!("{} points cannot buy these scores.", point_buy::BUDGET));
        }
        problems
    }
}
