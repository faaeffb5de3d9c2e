//! The numbers on a sheet that an item or the user can adjust.

use minicbor::{Decode, Encode};

use crate::{
    base::catalogue::{Listed, catalogue, slug},
    games::dnd::rules::{Ability, proficiencies::Skill},
};

catalogue! {
    enum Plain("total") {
        ArmorClass = 0, "Armour class" as "armor-class";
        HitPoints = 1, "Hit points";
        Initiative = 2, "Initiative";
        Speed = 3, "Speed";
        Saves = 4, "All saves";
        Skills = 5, "All skills";
        PassivePerception = 6, "Passive Perception";
        ToHit = 7, "Weapon attacks";
        Damage = 8, "Weapon damage";
        SpellAttack = 9, "Spell attacks";
        SpellDc = 10, "Spell save DC";
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Encode, Decode)]
#[cbor(flat)]
pub(crate) enum Total {
    #[n(0)]
    Plain(#[n(0)] Plain),
    #[n(1)]
    Score(#[n(0)] Ability),
    #[n(2)]
    Save(#[n(0)] Ability),
    #[n(3)]
    Skill(#[n(0)] Skill),
}

impl Total {
    pub fn all() -> impl Iterator<Item = Self> {
        let abilities = Ability::all().map(Self::Score).chain(Ability::all().map(Self::Save));
        Plain::all().map(Self::Plain).chain(abilities).chain(Skill::all().map(Self::Skill))
    }

    pub fn id(self) -> String {
        if let Self::Plain(plain) = self { plain.id() } else { slug(&self.name()) }
    }

    pub fn name(self) -> String {
        match self {
            Self::Plain(plain) => plain.name().to_owned(),
            Self::Score(score) => score.name().to_owned(),
            Self::Save(save) => format!("{} save", save.name()),
            Self::Skill(skill) => skill.name().to_owned(),
        }
    }
}
