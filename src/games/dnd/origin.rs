//! Species, background, and the ability bonuses that one of them gives.

use minicbor::{Decode, Encode};

use super::{Ability, Rules, ability::CAP, backgrounds::Background, species::Species};
use crate::{catalogue::Listed, input::Bounded};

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

    pub fn swap(&mut self, first: Ability, second: Ability) {
        self.0.swap(first as usize, second as usize);
    }

    pub fn raise(self, base: [i32; 6]) -> [i32; 6] {
        Ability::each(|ability| (base[ability] + self.on(ability)).min(CAP))
    }

    /// Whether both have the same amounts, wherever they sit.
    fn same_amounts(self, other: Self) -> bool {
        let count = |bonuses: Self, amount| bonuses.0.iter().filter(|b| b.get() == amount).count();
        Bonus::RANGE.into_iter().all(|amount| count(self, amount) == count(other, amount))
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

    /// Every placement that some origin of this edition offers.
    pub fn possible(rules: Rules) -> Vec<Self> {
        if rules.row().bonuses_from_species {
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
}

impl Origin {
    /// The placements that this species and background offer as printed.
    pub fn offered(&self, rules: Rules) -> Vec<Bonuses> {
        if rules.row().bonuses_from_species {
            Bonuses::of_race(self.species)
        } else {
            Bonuses::among(self.background.row().abilities)
        }
    }

    /// The abilities that a bonus may move to. An optional rule frees a race's increases.
    pub fn open_abilities(&self, rules: Rules) -> &'static [Ability] {
        if rules.row().bonuses_from_species {
            Ability::ALL
        } else {
            self.background.row().abilities
        }
    }

    pub fn bonuses_are_legal(&self, rules: Rules) -> bool {
        let open = self.open_abilities(rules);
        self.offered(rules).into_iter().any(|offered| offered.same_amounts(self.bonuses))
            && Ability::all()
                .all(|ability| self.bonuses.on(ability) == 0 || open.contains(&ability))
    }

    /// The name of whichever gives the bonuses.
    pub fn giver(&self, rules: Rules) -> &'static str {
        if rules.row().bonuses_from_species { self.species.name() } else { self.background.name() }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn some_2024_background_offers_each_possible_placement() {
        let backgrounds = Rules::Of2024.row().backgrounds.iter();
        let offered: Vec<_> = backgrounds.flat_map(|b| Bonuses::among(b.row().abilities)).collect();
        let possible = Bonuses::possible(Rules::Of2024);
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
