//! Species, background, and the ability bonuses that one of them gives.

use minicbor::{Decode, Encode};

use crate::{
    base::{catalogue::Listed, input::Bounded},
    games::dnd::rules::{Ability, Rules, ability::CAP, backgrounds::Background, species::Species},
    sheet::list,
};

type Bonus = Bounded<0, 2>;

/// What each ability gains.
#[derive(Clone, Copy, Debug, Default, PartialEq, Encode, Decode)]
#[cbor(transparent)]
pub(crate) struct Bonuses([Bonus; 6]);

impl Bonuses {
    fn with(mut self, ability: Ability, amount: i32) -> Self {
        self.0[ability] = Bonus::clamped(amount);
        self
    }

    pub fn on(self, ability: Ability) -> i32 {
        self.0[ability].get()
    }

    /// Such as "STR +2, CON +1".
    pub fn describe(self) -> String {
        let raised = Ability::all().filter(|&ability| self.on(ability) > 0);
        list(raised.map(|ability| format!("{} +{}", ability.short(), self.on(ability))))
    }

    pub fn swap(&mut self, first: Ability, second: Ability) {
        self.0.swap(first as usize, second as usize);
    }

    pub fn raise(self, base: [i32; 6]) -> [i32; 6] {
        Ability::each(|ability| (base[ability] + self.on(ability)).min(CAP))
    }

    /// Every way to put +2 and +1 on two of `abilities`.
    fn among(abilities: &[Ability]) -> Vec<Self> {
        let mut placements = Vec::new();
        for &major in abilities {
            let minors = abilities.iter().filter(|&&minor| minor != major);
            placements.extend(minors.map(|&minor| Self::default().with(major, 2).with(minor, 1)));
        }
        placements
    }

    /// Every way to place a race's own increases.
    pub fn of_race(race: Species) -> Vec<Self> {
        let increases = race.row().increases.iter();
        let mut placements =
            vec![increases.fold(Self::default(), |all, &(ability, n)| all.with(ability, n))];
        for _ in 0..race.row().free_increases {
            let one_more = |placed: Self| {
                let open = Ability::all().filter(move |&ability| placed.on(ability) == 0);
                open.map(move |ability| placed.with(ability, 1))
            };
            placements = placements.into_iter().flat_map(one_more).collect();
        }
        placements
    }

    /// Every way to put the same amounts on other abilities.
    fn moved(self) -> Vec<Self> {
        let mut all = vec![self];
        for first in Ability::all() {
            for (known, second) in
                (0..all.len()).flat_map(|known| Ability::all().map(move |ability| (known, ability)))
            {
                let mut other = all[known];
                other.swap(first, second);
                all.extend((!all.contains(&other)).then_some(other));
            }
        }
        all
    }

    /// +1 to each of `abilities`.
    pub fn spread(abilities: &[Ability]) -> Self {
        abilities.iter().fold(Self::default(), |all, &ability| all.with(ability, 1))
    }

    /// Every placement of the bonuses that some origin of this edition offers.
    pub fn possible(rules: Rules, movable: bool) -> Vec<Self> {
        if rules.row().bonuses_from_species && !movable {
            rules.row().species.iter().flat_map(|&race| Self::of_race(race)).collect()
        } else {
            // Each pair of abilities shares at least one background.
            Self::among(Ability::ALL)
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Encode, Decode)]
pub(crate) struct Origin {
    #[n(0)]
    pub species: Species,
    #[n(1)]
    pub background: Background,
    #[n(2)]
    pub bonuses: Bonuses,
    /// The optional rule by which a race's increases can go on any abilities.
    #[n(3)]
    pub movable: bool,
}

impl Origin {
    /// The placements that this species and background offer. +1 to three is left to the user.
    pub fn offered(&self, rules: Rules) -> Vec<Bonuses> {
        if rules.row().bonuses_from_species {
            let own = Bonuses::of_race(self.species);
            if self.movable { own[0].moved() } else { own }
        } else {
            Bonuses::among(self.background.row())
        }
    }

    /// The abilities that a bonus may move to.
    pub fn open_abilities(&self, rules: Rules, from: Ability) -> Vec<Ability> {
        let offered = self.offered(rules);
        let is_open = |&to: &Ability| {
            let mut moved = self.bonuses;
            moved.swap(from, to);
            to == from || moved != self.bonuses && offered.contains(&moved)
        };
        Ability::all().filter(is_open).collect()
    }

    pub fn is_spread(&self, rules: Rules) -> bool {
        !rules.row().bonuses_from_species && self.bonuses == Bonuses::spread(self.background.row())
    }

    pub fn bonuses_are_legal(&self, rules: Rules) -> bool {
        self.is_spread(rules) || self.offered(rules).contains(&self.bonuses)
    }

    /// The name of the species or the background, whichever gives the bonuses.
    pub fn bonus_source(&self, rules: Rules) -> &'static str {
        if rules.row().bonuses_from_species { self.species.name() } else { self.background.name() }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn some_2024_background_offers_each_possible_placement() {
        let backgrounds = Rules::Of2024.row().backgrounds.iter();
        let offered: Vec<_> = backgrounds.flat_map(|b| Bonuses::among(b.row())).collect();
        let possible = Bonuses::possible(Rules::Of2024, false);
        assert_eq!(possible.len(), 6 * 5);
        assert!(possible.iter().all(|placement| offered.contains(placement)));
    }

    #[test]
    fn every_species_has_kin_in_both_editions() {
        for (rules, species) in Rules::all().flat_map(|r| Species::all().map(move |s| (r, s))) {
            assert!(rules.row().species.contains(&rules.nearest(species)), "{species:?}");
        }
    }
}
