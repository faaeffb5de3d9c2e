//! The occupations of the core book.

use super::trade::{Offer::*, *};
use crate::{
    base::catalogue::catalogue,
    games::coc::{
        Characteristic::*,
        Era,
        skills::{Family, Skill::*},
    },
};

catalogue! {
    enum Core("occupation") -> Trade {
        Antiquarian = 0, "Antiquarian" => Trade {
            points: &[Edu], credit_rating: 30..=70, only_in: None, skills: &[Appraise, History, LibraryUse, SpotHidden], choices: &[ART, LANGUAGE, SOCIAL],
            talents: [Edu, Int], ages: 25..=89, appeal: 2, leanings: &[History, Appraise, LibraryUse, Latin, FineArt, Persuade, Occult, Greek, Archaeology],
        };
        Artist = 1, "Artist" => Trade {
            points: &[Dex, Pow], credit_rating: 9..=50, only_in: None, skills: &[Psychology, SpotHidden], choices: &[ART, LANGUAGE, &[One(History), One(NaturalWorld)], SOCIAL],
            talents: [Pow, Dex], ages: 16..=89, appeal: 3, leanings: &[FineArt, SpotHidden, Psychology, Charm, History, French, Sculpture, Appraise, Italian],
        };
        Athlete = 2, "Athlete" => Trade {
            points: &[Dex, Str], credit_rating: 9..=70, only_in: None, skills: &[Climb, Jump, Brawl, Ride, Swim, Throw], choices: &[SOCIAL],
            talents: [Str, Con], ages: 15..=44, appeal: 3, leanings: &[Jump, Throw, Swim, Climb, Charm, Dodge, Intimidate, FirstAid],
        };
        Author = 3, "Author" => Trade {
            points: &[Edu], credit_rating: 9..=30, only_in: None, skills: &[Literature, History, LibraryUse, OwnLanguage, Psychology], choices: &[LANGUAGE, &[One(NaturalWorld), One(Occult)]],
            talents: [Int, Pow], ages: 20..=89, appeal: 3, leanings: &[Literature, OwnLanguage, LibraryUse, Occult, French, NaturalWorld, Listen, Latin, Typing],
        };
        Clergy = 4, "Clergy" => Trade {
            points: &[Edu], credit_rating: 9..=60, only_in: None, skills: &[Accounting, History, LibraryUse, Listen, Psychology], choices: &[LANGUAGE, SOCIAL],
            talents: [Pow, Edu], ages: 25..=89, appeal: 3, leanings: &[Psychology, Persuade, Listen, Latin, Occult, Hebrew, Greek, Singing, Charm],
        };
        Hacker = 5, "Hacker" => Trade {
            points: &[Edu], credit_rating: 10..=70, only_in: Some(Era::Modern), skills: &[ComputerUse, ElectricalRepair, Electronics, LibraryUse, SpotHidden], choices: &[SOCIAL],
            talents: [Int, Dex], ages: 15..=64, appeal: 3, leanings: &[ComputerUse, Electronics, LibraryUse, FastTalk, Cryptography, Locksmith, Stealth, Persuade],
        };
        Criminal = 6, "Criminal" => Trade {
            points: &[Dex, Str], credit_rating: 5..=65, only_in: None, skills: &[Psychology, SpotHidden, Stealth], choices: &[SOCIAL, &[One(Appraise), One(Disguise), Any(Family::Fighting), Any(Family::Firearms), One(Locksmith), One(MechanicalRepair), One(SleightOfHand)], &[One(Appraise), One(Disguise), Any(Family::Fighting), Any(Family::Firearms), One(Locksmith), One(MechanicalRepair), One(SleightOfHand)], &[One(Appraise), One(Disguise), Any(Family::Fighting), Any(Family::Firearms), One(Locksmith), One(MechanicalRepair), One(SleightOfHand)], &[One(Appraise), One(Disguise), Any(Family::Fighting), Any(Family::Firearms), One(Locksmith), One(MechanicalRepair), One(SleightOfHand)]],
            talents: [Dex, Siz], ages: 15..=74, appeal: 3, leanings: &[Stealth, Locksmith, SleightOfHand, FastTalk, Brawl, Appraise, Handgun, Intimidate, Disguise],
        };
        Dilettante = 7, "Dilettante" => Trade {
            points: &[App], credit_rating: 50..=99, only_in: None, skills: &[Ride], choices: &[ART, FIREARMS, LANGUAGE, SOCIAL],
            talents: [App, Edu], ages: 18..=89, appeal: 3, leanings: &[Charm, Ride, FineArt, French, RifleShotgun, DriveAuto, Appraise, Occult, Dancing],
        };
        DoctorOfMedicine = 8, "Doctor of Medicine" => Trade {
            points: &[Edu], credit_rating: 30..=80, only_in: None, skills: &[FirstAid, Medicine, Latin, Psychology, Biology, Pharmacy], choices: &[],
            talents: [Edu, Dex], ages: 27..=84, appeal: 3, leanings: &[Medicine, FirstAid, Psychology, Chemistry, SpotHidden, Persuade, Forensics],
        };
        Drifter = 9, "Drifter" => Trade {
            points: &[App, Dex, Str], credit_rating: 0..=5, only_in: None, skills: &[Climb, Jump, Listen, Navigate, Stealth], choices: &[SOCIAL],
            talents: [Con, Dex], ages: 15..=79, appeal: 2, leanings: &[Navigate, Stealth, Listen, FastTalk, Wilderness, SpotHidden, Brawl, Charm, MechanicalRepair],
        };
        Engineer = 10, "Engineer" => Trade {
            points: &[Edu], credit_rating: 30..=60, only_in: None, skills: &[TechnicalDrawing, ElectricalRepair, LibraryUse, MechanicalRepair, OperateHeavyMachinery, Engineering, Physics], choices: &[],
            talents: [Int, Edu], ages: 23..=79, appeal: 3, leanings: &[Engineering, MechanicalRepair, ElectricalRepair, Mathematics, SpotHidden, Demolitions],
        };
        Entertainer = 11, "Entertainer" => Trade {
            points: &[App], credit_rating: 9..=70, only_in: None, skills: &[Acting, Disguise, Listen, Psychology], choices: &[SOCIAL, SOCIAL],
            talents: [App, Dex], ages: 15..=84, appeal: 3, leanings: &[Acting, Charm, Disguise, FastTalk, Singing, Dancing, SleightOfHand, Persuade],
        };
        Farmer = 12, "Farmer" => Trade {
            points: &[Dex, Str], credit_rating: 9..=30, only_in: None, skills: &[Farming, DriveAuto, MechanicalRepair, NaturalWorld, OperateHeavyMachinery, Track], choices: &[SOCIAL],
            talents: [Con, Siz], ages: 15..=89, appeal: 2, leanings: &[Farming, NaturalWorld, MechanicalRepair, Persuade, AnimalHandling, RifleShotgun, Ride, Charm],
        };
        Journalist = 13, "Journalist" => Trade {
            points: &[Edu], credit_rating: 9..=30, only_in: None, skills: &[Photography, History, LibraryUse, OwnLanguage, Psychology], choices: &[SOCIAL],
            talents: [Int, App], ages: 19..=79, appeal: 3, leanings: &[OwnLanguage, LibraryUse, Psychology, FastTalk, SpotHidden, Listen, Persuade, Shorthand],
        };
        Lawyer = 14, "Lawyer" => Trade {
            points: &[Edu], credit_rating: 30..=80, only_in: None, skills: &[Accounting, Law, LibraryUse, Psychology], choices: &[SOCIAL, SOCIAL],
            talents: [Edu, App], ages: 25..=84, appeal: 3, leanings: &[Law, Persuade, LibraryUse, FastTalk, Latin, Listen, SpotHidden, Intimidate],
        };
        Librarian = 15, "Librarian" => Trade {
            points: &[Edu], credit_rating: 9..=35, only_in: None, skills: &[Accounting, LibraryUse, OwnLanguage], choices: &[LANGUAGE],
            talents: [Edu, Int], ages: 20..=84, appeal: 3, leanings: &[LibraryUse, OwnLanguage, History, Latin, Occult, SpotHidden, Appraise, French, Listen],
        };
        MilitaryOfficer = 16, "Military Officer" => Trade {
            points: &[Dex, Str], credit_rating: 20..=70, only_in: None, skills: &[Accounting, Navigate, Psychology], choices: &[FIREARMS, SURVIVAL, SOCIAL, SOCIAL],
            talents: [Pow, Str], ages: 22..=66, appeal: 3, leanings: &[Handgun, Navigate, Intimidate, Persuade, Wilderness, SpotHidden, FirstAid, Desert, Ride],
        };
        Missionary = 17, "Missionary" => Trade {
            points: &[Edu], credit_rating: 0..=30, only_in: None, skills: &[FirstAid, MechanicalRepair, Medicine, NaturalWorld], choices: &[ART, SOCIAL],
            talents: [Con, Pow], ages: 20..=79, appeal: 2, leanings: &[Persuade, FirstAid, Medicine, Singing, Anthropology, Spanish, Carpentry, Psychology, Chinese],
        };
        Musician = 18, "Musician" => Trade {
            points: &[Dex, Pow], credit_rating: 9..=30, only_in: None, skills: &[Instrument, Listen, Psychology], choices: &[SOCIAL],
            talents: [Dex, Pow], ages: 15..=89, appeal: 3, leanings: &[Instrument, Listen, Charm, Singing, Dancing, FastTalk, Italian, SleightOfHand, SpotHidden],
        };
        Parapsychologist = 19, "Parapsychologist" => Trade {
            points: &[Edu], credit_rating: 9..=30, only_in: None, skills: &[Anthropology, Photography, History, LibraryUse, Occult, Psychology], choices: &[LANGUAGE],
            talents: [Int, Pow], ages: 23..=89, appeal: 3, leanings: &[Occult, Psychology, Photography, Latin, SpotHidden, Hypnosis, German, ElectricalRepair],
        };
        Pilot = 20, "Pilot" => Trade {
            points: &[Dex], credit_rating: 20..=70, only_in: None, skills: &[ElectricalRepair, MechanicalRepair, Navigate, OperateHeavyMachinery, Aircraft, Astronomy], choices: &[],
            talents: [Dex, Int], ages: 20..=59, appeal: 3, leanings: &[Aircraft, Navigate, MechanicalRepair, SpotHidden, Meteorology, Listen, Wilderness],
        };
        PoliceDetective = 21, "Police Detective" => Trade {
            points: &[Dex, Str], credit_rating: 20..=50, only_in: None, skills: &[Law, Listen, Psychology, SpotHidden], choices: &[FIREARMS, &[One(Acting), One(Disguise)], SOCIAL],
            talents: [Int, Str], ages: 26..=64, appeal: 3, leanings: &[SpotHidden, Psychology, Law, Handgun, Intimidate, Disguise, Persuade, DriveAuto, Forensics],
        };
        PoliceOfficer = 22, "Police Officer" => Trade {
            points: &[Dex, Str], credit_rating: 9..=30, only_in: None, skills: &[Brawl, FirstAid, Law, Psychology, SpotHidden], choices: &[FIREARMS, &[One(DriveAuto), One(Ride)], SOCIAL],
            talents: [Siz, Str], ages: 20..=59, appeal: 3, leanings: &[Law, SpotHidden, Brawl, Handgun, DriveAuto, Intimidate, Persuade, Ride],
        };
        PrivateInvestigator = 23, "Private Investigator" => Trade {
            points: &[Dex, Str], credit_rating: 9..=30, only_in: None, skills: &[Photography, Disguise, Law, LibraryUse, Psychology, SpotHidden], choices: &[SOCIAL],
            talents: [Int, Con], ages: 22..=74, appeal: 3, leanings: &[SpotHidden, Psychology, LibraryUse, FastTalk, Handgun, Locksmith, Stealth, Persuade],
        };
        Professor = 24, "Professor" => Trade {
            points: &[Edu], credit_rating: 20..=70, only_in: None, skills: &[LibraryUse, OwnLanguage, Psychology], choices: &[LANGUAGE],
            talents: [Edu, Int], ages: 30..=89, appeal: 4, leanings: &[LibraryUse, History, OwnLanguage, Latin, Anthropology, Archaeology, Occult, Persuade, German],
        };
        Soldier = 25, "Soldier" => Trade {
            points: &[Dex, Str], credit_rating: 9..=30, only_in: None, skills: &[Dodge, Stealth], choices: &[FIGHTING, FIREARMS, SURVIVAL, &[One(Climb), One(Swim)], &[One(FirstAid), One(MechanicalRepair), Any(Family::Language)], &[One(FirstAid), One(MechanicalRepair), Any(Family::Language)]],
            talents: [Str, Con], ages: 18..=49, appeal: 3, leanings: &[RifleShotgun, Brawl, Dodge, Wilderness, FirstAid, Climb, MechanicalRepair, Swim, French],
        };
        TribeMember = 26, "Tribe Member" => Trade {
            points: &[Dex, Str], credit_rating: 0..=15, only_in: None, skills: &[Climb, Listen, NaturalWorld, Occult, SpotHidden, Swim], choices: &[SURVIVAL, &[Any(Family::Fighting), One(Throw)]],
            talents: [Con, Str], ages: 15..=89, appeal: 1, leanings: &[NaturalWorld, Wilderness, SpotHidden, Throw, Spear, Desert, Arctic],
        };
        Zealot = 27, "Zealot" => Trade {
            points: &[App, Pow], credit_rating: 0..=30, only_in: None, skills: &[History, Psychology, Stealth], choices: &[SOCIAL, SOCIAL],
            talents: [Pow, App], ages: 17..=89, appeal: 2, leanings: &[Persuade, Psychology, Intimidate, Occult, LibraryUse, Listen, SpotHidden, Brawl, Charm],
        };
    }
}
