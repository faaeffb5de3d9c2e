//! The scoring model: how well six scores serve a style.

use super::styles::{AbilityNeed, ArmorStyle, Style};
use crate::{
    base::dice::ranking,
    games::dnd::{
        character::origin::Bonuses,
        rules::{
            Ability::{self, *},
            ability::modifier,
        },
    },
};

const MAIN_WEIGHT: i32 = 60;
/// The weight of every modifier, so that a bonus which the style cannot use still raises one.
const GENERAL_WEIGHT: i32 = 3;
/// The penalty for each point by which a minimum is missed. It outweighs everything else.
const SHORTFALL: i32 = 5000;

/// The value of a score: ten for each step in the modifier. An odd score is worth a little more,
/// since one more point will raise the modifier.
fn worth(score: i32) -> i32 {
    10 * modifier(score) + score % 2
}

/// Scores with one placement of the bonuses, and what every style would work out from them.
pub(crate) struct Raised {
    bonuses: Bonuses,
    scores: [i32; 6],
    worths: [i32; 6],
    modifiers: i32,
}

impl Raised {
    pub fn all(base: [i32; 6], placements: &[Bonuses]) -> Vec<Self> {
        let raised = |&bonuses: &Bonuses| {
            let scores = bonuses.raise(base);
            Self {
                bonuses,
                scores,
                worths: scores.map(worth),
                modifiers: scores.map(modifier).iter().sum(),
            }
        };
        placements.iter().map(raised).collect()
    }
}

impl ArmorStyle {
    /// The ability that this armour needs, its weight, its par score, and the score that is enough.
    fn need(self) -> (Ability, i32, i32, i32) {
        match self {
            Self::Heavy => (Str, 22, 15, 15),
            Self::Medium => (Dex, 11, 14, 14),
            Self::Light => (Dex, 15, 14, 20),
        }
    }

    fn purpose(self) -> &'static str {
        match self {
            Self::Heavy => "heavy armour",
            Self::Medium => "medium armour",
            Self::Light => "not getting hit",
        }
    }

    fn fit(self, scores: [i32; 6], main: Ability) -> i32 {
        let (ability, weight, par, enough) = self.need();
        let score = scores[ability].min(enough);
        match self {
            // Strength counts point by point, since 14 is too little for plate.
            Self::Heavy => 4 * weight * (score - par),
            _ if ability == main => 0,
            _ => weight * (worth(score) - worth(par)),
        }
    }
}

impl Style {
    fn fit(&self, &Raised { scores, worths, modifiers, .. }: &Raised) -> i32 {
        let above = |ability: Ability, par| worths[ability] - worth(par);
        let second = self.second.map_or(0, |need| need.weight * above(need.ability, need.par));
        MAIN_WEIGHT * above(self.main, 16)
            + self.toughness * above(Con, 14)
            + self.armor.fit(scores, self.main)
            + second
            + GENERAL_WEIGHT * 10 * modifiers
            + self.bias
    }

    /// Each ability that it needs, the greatest need first.
    pub fn needs(&self) -> Vec<AbilityNeed> {
        let need = |ability, weight, par, purpose| AbilityNeed { ability, weight, par, purpose };
        let (armor_ability, weight, par, _) = self.armor.need();
        let mut needs = vec![
            need(self.main, MAIN_WEIGHT, 16, self.purpose),
            need(Con, self.toughness, 14, "hit points"),
        ];
        for other in
            self.second.into_iter().chain([need(armor_ability, weight, par, self.armor.purpose())])
        {
            match needs.iter_mut().find(|need| need.ability == other.ability) {
                Some(need) => need.weight += other.weight,
                None => needs.push(other),
            }
        }
        let weights: Vec<_> = needs.iter().map(|need| need.weight).collect();
        ranking(&weights).into_iter().map(|position| needs[position]).collect()
    }
}

/// What a character is built for.
pub(crate) struct Goal {
    /// The character may be played in any of these styles.
    pub styles: Vec<Style>,
    /// The minimum scores. In each entry, one of the abilities must reach the score.
    pub least: Vec<(&'static [Ability], i32)>,
}

/// How well some scores serve a goal, in the best style and with the best bonuses.
#[derive(Clone, Copy)]
pub(crate) struct Fit {
    pub points: i32,
    pub style: Style,
    pub bonuses: Bonuses,
    /// The scores with the bonuses added.
    pub scores: [i32; 6],
}

impl Goal {
    pub fn of(styles: &[Style]) -> Self {
        Self { styles: styles.to_vec(), least: Vec::new() }
    }

    /// By how many points `scores` miss what they must reach.
    pub fn shortfall(&self, scores: [i32; 6]) -> i32 {
        let missed = |(any, least): &(&[Ability], i32)| {
            any.iter().map(|&ability| (least - scores[ability]).max(0)).min().unwrap_or(0)
        };
        self.least.iter().map(missed).sum()
    }

    /// The fit of `base` with the style and the one of `placements` that suit it best.
    pub fn at_best(&self, base: [i32; 6], placements: &[Bonuses]) -> Option<Fit> {
        self.at_best_of(&Raised::all(base, placements))
    }

    pub fn at_best_of(&self, all: &[Raised]) -> Option<Fit> {
        let (mut points, mut best) = (i32::MIN, None);
        for raised in all {
            let missed = SHORTFALL * self.shortfall(raised.scores);
            for style in &self.styles {
                let own = style.fit(raised) - missed;
                if own > points {
                    (points, best) = (own, Some((style, raised)));
                }
            }
        }
        best.map(|(&style, &Raised { bonuses, scores, .. })| Fit { points, style, bonuses, scores })
    }

    /// The abilities that should get the best scores when it is played in `style`, in order.
    pub fn priorities(&self, style: &Style) -> Vec<Ability> {
        let wanted: Vec<_> = style.needs().iter().map(|need| need.ability).collect();
        let required = self.least.iter().filter_map(|(any, _)| {
            any.iter().find(|ability| wanted.contains(ability)).or(any.last())
        });
        let mut priorities = vec![style.main];
        for ability in required.chain(&wanted) {
            if !priorities.contains(ability) {
                priorities.push(*ability);
            }
        }
        priorities
    }
}

impl Fit {
    /// Such as "DEX 17 for swift strikes, WIS 14 for …, but only CON 9 for hit points."
    pub fn reason(&self) -> String {
        let (mut good, mut poor) = (Vec::new(), Vec::new());
        for need in self.style.needs().iter().take(3) {
            let score = self.scores[need.ability];
            let clause = format!("{} {score} for {}", need.ability.short(), need.purpose);
            if score >= (need.par - 2).max(12) { good.push(clause) } else { poor.push(clause) }
        }
        let (good, poor) = (good.join(", "), poor.join(", "));
        match (good.is_empty(), poor.is_empty()) {
            (_, true) => format!("{good}."),
            (true, _) => format!("Only {poor}."),
            _ => format!("{good}, but only {poor}."),
        }
    }
}
