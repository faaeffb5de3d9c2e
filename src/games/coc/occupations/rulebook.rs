//! The occupations of the core book.

use super::row::{Offer::*, *};
use crate::{
    base::catalogue::catalogue,
    games::coc::{
        Characteristic::*,
        Era,
        skills::{Family, Skill::*},
    },
};

catalogue! {
    enum Core("occupation") -> OccupationRow {
        Antiquarian = 0, "Antiquarian" => OccupationRow {
            points: &[Edu], credit_rating: 30..=70, only_in: None, skills: &[Appraise, History, LibraryUse, SpotHidden], choices: &[ART, LANGUAGE, SOCIAL],
            strengths: [Edu, Int], ages: 25..=89, weight: 2, preferred: &[History, Appraise, LibraryUse, Latin, FineArt, Persuade, Occult, Greek, Archaeology],
        };
        Artist = 1, "Artist" => OccupationRow {
            points: &[Dex, Pow], credit_rating: 9..=50, only_in: None, skills: &[Psychology, SpotHidden], choices: &[ART, LANGUAGE, &[One(History), One(NaturalWorld)], SOCIAL],
            strengths: [Pow, Dex], ages: 16..=89, weight: 3, preferred: &[FineArt, SpotHidden, Psychology, Charm, History, French, Sculpture, Appraise, Italian],
        };
        Athlete = 2, "Athlete" => OccupationRow {
            points: &[Dex, Str], credit_rating: 9..=70, only_in: None, skills: &[Climb, Jump, Brawl, Ride, Swim, Throw], choices: &[SOCIAL],
            strengths: [Str, Con], ages: 15..=44, weight: 3, preferred: &[Jump, Throw, Swim, Climb, Charm, Dodge, Intimidate, FirstAid],
        };
        Author = 3, "Author" => OccupationRow {
            points: &[Edu], credit_rating: 9..=30, only_in: None, skills: &[Literature, History, LibraryUse, OwnLanguage, Psychology], choices: &[LANGUAGE, &[One(NaturalWorld), One(Occult)]],
            strengths: [Int, Pow], ages: 20..=89, weight: 3, preferred: &[Literature, OwnLanguage, LibraryUse, Occult, French, NaturalWorld, Listen, Latin, Typing],
        };
        Clergy = 4, "Clergy" => OccupationRow {
            points: &[Edu], credit_rating: 9..=60, only_in: None, skills: &[Accounting, History, LibraryUse, Listen, Psychology], choices: &[LANGUAGE, SOCIAL],
            strengths: [Pow, Edu], ages: 25..=89, weight: 3, preferred: &[Psychology, Persuade, Listen, Latin, Occult, Hebrew, Greek, Singing, Charm],
        };
        Hacker = 5, "Hacker" => OccupationRow {
            points: &[Edu], credit_rating: 10..=70, only_in: Some(Era::Modern), skills: &[ComputerUse, ElectricalRepair, Electronics, LibraryUse, SpotHidden], choices: &[SOCIAL],
            strengths: [Int, Dex], ages: 15..=64, weight: 3, preferred: &[ComputerUse, Electronics, LibraryUse, FastTalk, Cryptography, Locksmith, Stealth, Persuade],
        };
        Criminal = 6, "Criminal" => OccupationRow {
            points: &[Dex, Str], credit_rating: 5..=65, only_in: None, skills: &[Psychology, SpotHidden, Stealth], choices: &[SOCIAL, &[One(Appraise), One(Disguise), Any(Family::Fighting), Any(Family::Firearms), One(Locksmith), One(MechanicalRepair), One(SleightOfHand)], &[One(Appraise), One(Disguise), Any(Family::Fighting), Any(Family::Firearms), One(Locksmith), One(MechanicalRepair), One(SleightOfHand)], &[One(Appraise), One(Disguise), Any(Family::Fighting), Any(Family::Firearms), One(Locksmith), One(MechanicalRepair), One(SleightOfHand)], &[One(Appraise), One(Disguise), Any(Family::Fighting), Any(Family::Firearms), One(Locksmith), One(MechanicalRepair), One(SleightOfHand)]],
            strengths: [Dex, Siz], ages: 15..=74, weight: 3, preferred: &[Stealth, Locksmith, SleightOfHand, FastTalk, Brawl, Appraise, Handgun, Intimidate, Disguise],
        };
        Dilettante = 7, "Dilettante" => OccupationRow {
            points: &[App], credit_rating: 50..=99, only_in: None, skills: &[Ride], choices: &[ART, FIREARMS, LANGUAGE, SOCIAL],
            strengths: [App, Edu], ages: 18..=89, weight: 3, preferred: &[Charm, Ride, FineArt, French, RifleShotgun, DriveAuto, Appraise, Occult, Dancing],
        };
        DoctorOfMedicine = 8, "Doctor of Medicine" => OccupationRow {
            points: &[Edu], credit_rating: 30..=80, only_in: None, skills: &[FirstAid, Medicine, Latin, Psychology, Biology, Pharmacy], choices: &[],
            strengths: [Edu, Dex], ages: 27..=84, weight: 3, preferred: &[Medicine, FirstAid, Psychology, Chemistry, SpotHidden, Persuade, Forensics],
        };
        Drifter = 9, "Drifter" => OccupationRow {
            points: &[App, Dex, Str], credit_rating: 0..=5, only_in: None, skills: &[Climb, Jump, Listen, Navigate, Stealth], choices: &[SOCIAL],
            strengths: [Con, Dex], ages: 15..=79, weight: 2, preferred: &[Navigate, Stealth, Listen, FastTalk, Wilderness, SpotHidden, Brawl, Charm, MechanicalRepair],
        };
        Engineer = 10, "Engineer" => OccupationRow {
            points: &[Edu], credit_rating: 30..=60, only_in: None, skills: &[TechnicalDrawing, ElectricalRepair, LibraryUse, MechanicalRepair, OperateHeavyMachinery, Engineering, Physics], choices: &[],
            strengths: [Int, Edu], ages: 23..=79, weight: 3, preferred: &[Engineering, MechanicalRepair, ElectricalRepair, Mathematics, SpotHidden, Demolitions],
        };
        Entertainer = 11, "Entertainer" => OccupationRow {
            points: &[App], credit_rating: 9..=70, only_in: None, skills: &[Acting, Disguise, Listen, Psychology], choices: &[SOCIAL, SOCIAL],
            strengths: [App, Dex], ages: 15..=84, weight: 3, preferred: &[Acting, Charm, Disguise, FastTalk, Singing, Dancing, SleightOfHand, Persuade],
        };
        Farmer = 12, "Farmer" => OccupationRow {
            points: &[Dex, Str], credit_rating: 9..=30, only_in: None, skills: &[Farming, DriveAuto, MechanicalRepair, NaturalWorld, OperateHeavyMachinery, Track], choices: &[SOCIAL],
            strengths: [Con, Siz], ages: 15..=89, weight: 2, preferred: &[Farming, NaturalWorld, MechanicalRepair, Persuade, AnimalHandling, RifleShotgun, Ride, Charm],
        };
        Journalist = 13, "Journalist" => OccupationRow {
            points: &[Edu], credit_rating: 9..=30, only_in: None, skills: &[Photography, History, LibraryUse, OwnLanguage, Psychology], choices: &[SOCIAL],
            strengths: [Int, App], ages: 19..=79, weight: 3, preferred: &[OwnLanguage, LibraryUse, Psychology, FastTalk, SpotHidden, Listen, Persuade, Shorthand],
        };
        Lawyer = 14, "Lawyer" => OccupationRow {
            points: &[Edu], credit_rating: 30..=80, only_in: None, skills: &[Accounting, Law, LibraryUse, Psychology], choices: &[SOCIAL, SOCIAL],
            strengths: [Edu, App], ages: 25..=84, weight: 3, preferred: &[Law, Persuade, LibraryUse, FastTalk, Latin, Listen, SpotHidden, Intimidate],
        };
        Librarian = 15, "Librarian" => OccupationRow {
            points: &[Edu], credit_rating: 9..=35, only_in: None, skills: &[Accounting, LibraryUse, OwnLanguage], choices: &[LANGUAGE],
            strengths: [Edu, Int], ages: 20..=84, weight: 3, preferred: &[LibraryUse, OwnLanguage, History, Latin, Occult, SpotHidden, Appraise, French, Listen],
        };
        MilitaryOfficer = 16, "Military Officer" => OccupationRow {
            points: &[Dex, Str], credit_rating: 20..=70, only_in: None, skills: &[Accounting, Navigate, Psychology], choices: &[FIREARMS, SURVIVAL, SOCIAL, SOCIAL],
            strengths: [Pow, Str], ages: 22..=66, weight: 3, preferred: &[Handgun, Navigate, Intimidate, Persuade, Wilderness, SpotHidden, FirstAid, Desert, Ride],
        };
        Missionary = 17, "Missionary" => OccupationRow {
            points: &[Edu], credit_rating: 0..=30, only_in: None, skills: &[FirstAid, MechanicalRepair, Medicine, NaturalWorld], choices: &[ART, SOCIAL],
            strengths: [Con, Pow], ages: 20..=79, weight: 2, preferred: &[Persuade, FirstAid, Medicine, Singing, Anthropology, Spanish, Carpentry, Psychology, Chinese],
        };
        Musician = 18, "Musician" => OccupationRow {
            points: &[Dex, Pow], credit_rating: 9..=30, only_in: None, skills: &[Instrument, Listen, Psychology], choices: &[SOCIAL],
            strengths: [Dex, Pow], ages: 15..=89, weight: 3, preferred: &[Instrument, Listen, Charm, Singing, Dancing, FastTalk, Italian, SleightOfHand, SpotHidden],
        };
        Parapsychologist = 19, "Parapsychologist" => OccupationRow {
            points: &[Edu], credit_rating: 9..=30, only_in: None, skills: &[Anthropology, Photography, History, LibraryUse, Occult, Psychology], choices: &[LANGUAGE],
            strengths: [Int, Pow], ages: 23..=89, weight: 3, preferred: &[Occult, Psychology, Photography, Latin, SpotHidden, Hypnosis, German, ElectricalRepair],
        };
        Pilot = 20, "Pilot" => OccupationRow {
            points: &[Dex], credit_rating: 20..=70, only_in: None, skills: &[ElectricalRepair, MechanicalRepair, Navigate, OperateHeavyMachinery, Aircraft, Astronomy], choices: &[],
            strengths: [Dex, Int], ages: 20..=59, weight: 3, preferred: &[Aircraft, Navigate, MechanicalRepair, SpotHidden, Meteorology, Listen, Wilderness],
        };
        PoliceDetective = 21, "Police Detective" => OccupationRow {
            points: &[Dex, Str], credit_rating: 20..=50, only_in: None, skills: &[Law, Listen, Psychology, SpotHidden], choices: &[FIREARMS, &[One(Acting), One(Disguise)], SOCIAL],
            strengths: [Int, Str], ages: 26..=64, weight: 3, preferred: &[SpotHidden, Psychology, Law, Handgun, Intimidate, Disguise, Persuade, DriveAuto, Forensics],
        };
        PoliceOfficer = 22, "Police Officer" => OccupationRow {
            points: &[Dex, Str], credit_rating: 9..=30, only_in: None, skills: &[Brawl, FirstAid, Law, Psychology, SpotHidden], choices: &[FIREARMS, &[One(DriveAuto), One(Ride)], SOCIAL],
            strengths: [Siz, Str], ages: 20..=59, weight: 3, preferred: &[Law, SpotHidden, Brawl, Handgun, DriveAuto, Intimidate, Persuade, Ride],
        };
        PrivateInvestigator = 23, "Private Investigator" => OccupationRow {
            points: &[Dex, Str], credit_rating: 9..=30, only_in: None, skills: &[Photography, Disguise, Law, LibraryUse, Psychology, SpotHidden], choices: &[SOCIAL],
            strengths: [Int, Con], ages: 22..=74, weight: 3, preferred: &[SpotHidden, Psychology, LibraryUse, FastTalk, Handgun, Locksmith, Stealth, Persuade],
        };
        Professor = 24, "Professor" => OccupationRow {
            points: &[Edu], credit_rating: 20..=70, only_in: None, skills: &[LibraryUse, OwnLanguage, Psychology], choices: &[LANGUAGE],
            strengths: [Edu, Int], ages: 30..=89, weight: 4, preferred: &[LibraryUse, History, OwnLanguage, Latin, Anthropology, Archaeology, Occult, Persuade, German],
        };
        Soldier = 25, "Soldier" => OccupationRow {
            points: &[Dex, Str], credit_rating: 9..=30, only_in: None, skills: &[Dodge, Stealth], choices: &[FIGHTING, FIREARMS, SURVIVAL, &[One(Climb), One(Swim)], &[One(FirstAid), One(MechanicalRepair), Any(Family::Language)], &[One(FirstAid), One(MechanicalRepair), Any(Family::Language)]],
            strengths: [Str, Con], ages: 18..=49, weight: 3, preferred: &[RifleShotgun, Brawl, Dodge, Wilderness, FirstAid, Climb, MechanicalRepair, Swim, French],
        };
        TribeMember = 26, "Tribe Member" => OccupationRow {
            points: &[Dex, Str], credit_rating: 0..=15, only_in: None, skills: &[Climb, Listen, NaturalWorld, Occult, SpotHidden, Swim], choices: &[SURVIVAL, &[Any(Family::Fighting), One(Throw)]],
            strengths: [Con, Str], ages: 15..=89, weight: 1, preferred: &[NaturalWorld, Wilderness, SpotHidden, Throw, Spear, Desert, Arctic],
        };
        Zealot = 27, "Zealot" => OccupationRow {
            points: &[App, Pow], credit_rating: 0..=30, only_in: None, skills: &[History, Psychology, Stealth], choices: &[SOCIAL, SOCIAL],
            strengths: [Pow, App], ages: 17..=89, weight: 2, preferred: &[Persuade, Psychology, Intimidate, Occult, LibraryUse, Listen, SpotHidden, Brawl, Charm],
        };
    }
}
