//! The emblem of each occupation.

use crate::{
    games::coc::{
        Occupation, Skill,
        occupations::{Core, Handbook},
    },
    sheet::Emblem,
};

/// It goes by the occupation's first signature skill, except where that would mislead.
pub(in crate::games::coc) fn emblem(occupation: Occupation) -> Emblem {
    match occupation {
        Occupation::Core(Core::Clergy | Core::Missionary) => Emblem::Church,
        Occupation::Core(Core::PoliceOfficer) | Occupation::Handbook(Handbook::FederalAgent) => {
            Emblem::Shield
        }
        Occupation::Core(Core::Zealot) | Occupation::Handbook(Handbook::Firefighter) => {
            Emblem::Flame
        }
        Occupation::Handbook(Handbook::Lumberjack) => Emblem::Axe,
        Occupation::Handbook(Handbook::Undertaker) => Emblem::Skull,
        Occupation::Handbook(Handbook::Gambler) => Emblem::Coins,
        Occupation::Handbook(Handbook::Hobo) => Emblem::Compass,
        Occupation::Handbook(Handbook::Prostitute) => Emblem::Moon,
        Occupation::Handbook(Handbook::WaiterWaitress) => Emblem::Speech,
        _ => occupation.row().preferred.first().map_or(Emblem::Person, |&skill| of_skill(skill)),
    }
}

fn of_skill(skill: Skill) -> Emblem {
    use Skill::*;
    match skill {
        Accounting | Appraise => Emblem::Coins,
        Acting => Emblem::Drama,
        Aircraft => Emblem::Plane,
        AnimalHandling | Ride => Emblem::Paw,
        Archaeology | History => Emblem::Landmark,
        Boat | Diving => Emblem::Anchor,
        Brawl | Jump => Emblem::Dumbbell,
        Carpentry | Geology | OperateHeavyMachinery => Emblem::Hammer,
        Charm => Emblem::Gem,
        Chemistry | Pharmacy | Physics => Emblem::Flask,
        Climb | Navigate | Wilderness => Emblem::Compass,
        ComputerUse => Emblem::Computer,
        DriveAuto => Emblem::Car,
        Engineering | MechanicalRepair | TechnicalDrawing => Emblem::Cog,
        Farming => Emblem::Wheat,
        FastTalk | Listen | Persuade => Emblem::Speech,
        FineArt | Tailoring => Emblem::Palette,
        FirstAid | Forensics | Medicine => Emblem::Stethoscope,
        Forgery | Literature | OwnLanguage | Typing => Emblem::Quill,
        Handgun | Intimidate | RifleShotgun => Emblem::Crosshair,
        Instrument => Emblem::Music,
        Law => Emblem::Scales,
        LibraryUse => Emblem::Book,
        NaturalWorld => Emblem::Leaf,
        Occult => Emblem::Eye,
        Photography => Emblem::Camera,
        Psychoanalysis | Psychology => Emblem::Brain,
        SpotHidden | Track => Emblem::Magnifier,
        Stealth => Emblem::Key,
        _ => Emblem::Person,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::catalogue::Listed;

    #[test]
    fn every_occupation_has_an_emblem_of_its_trade() {
        for occupation in Occupation::all() {
            assert_ne!(emblem(occupation), Emblem::Person, "{}", occupation.name());
        }
    }
}
