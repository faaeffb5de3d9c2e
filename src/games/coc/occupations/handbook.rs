//! The occupations that only the Investigator Handbook has.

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
    enum Handbook("occupation") -> OccupationRow {
        Accountant = 0, "Accountant" => OccupationRow {
            points: &[Edu], credit_rating: 30..=70, only_in: None, skills: &[Accounting, Law, LibraryUse, Listen, Persuade, SpotHidden], choices: &[],
            strengths: [Edu, Con], ages: 21..=79, weight: 2, preferred: &[Accounting, Law, SpotHidden, Appraise, Mathematics, Psychology, ComputerUse],
        };
        Acrobat = 1, "Acrobat" => OccupationRow {
            points: &[Dex], credit_rating: 9..=20, only_in: None, skills: &[Climb, Dodge, Jump, Throw, SpotHidden, Swim], choices: &[],
            strengths: [Dex, Str], ages: 15..=49, weight: 3, preferred: &[Jump, Climb, Dodge, Dancing, SleightOfHand, Charm, Ride],
        };
        StageActor = 2, "Stage Actor" => OccupationRow {
            points: &[App], credit_rating: 9..=40, only_in: None, skills: &[Acting, Disguise, History, Psychology], choices: &[FIGHTING, SOCIAL, SOCIAL],
            strengths: [App, Pow], ages: 16..=89, weight: 3, preferred: &[Acting, Disguise, Charm, Persuade, Sword, FastTalk, Singing, Dancing],
        };
        FilmStar = 3, "Film Star" => OccupationRow {
            points: &[App], credit_rating: 20..=90, only_in: None, skills: &[Acting, Disguise, DriveAuto, Psychology], choices: &[SOCIAL, SOCIAL],
            strengths: [App, Con], ages: 18..=79, weight: 2, preferred: &[Acting, Charm, Disguise, FastTalk, Persuade, Dancing, Ride, Singing],
        };
        AgencyDetective = 4, "Agency Detective" => OccupationRow {
            points: &[Dex, Str], credit_rating: 20..=45, only_in: None, skills: &[Brawl, Law, LibraryUse, Psychology, Stealth, Track], choices: &[FIREARMS, SOCIAL],
            strengths: [Siz, Int], ages: 23..=64, weight: 3, preferred: &[Track, Psychology, Law, Handgun, Intimidate, FastTalk, RifleShotgun],
        };
        Alienist = 5, "Alienist" => OccupationRow {
            points: &[Edu], credit_rating: 10..=60, only_in: Some(Era::Twenties), skills: &[Law, Listen, Medicine, Psychoanalysis, Psychology, Biology, Chemistry], choices: &[LANGUAGE],
            strengths: [Edu, Pow], ages: 30..=84, weight: 4, preferred: &[Psychology, Psychoanalysis, Medicine, German, French, Latin],
        };
        AnimalTrainer = 6, "Animal Trainer" => OccupationRow {
            points: &[App, Pow], credit_rating: 10..=40, only_in: None, skills: &[AnimalHandling, Jump, Listen, NaturalWorld, Zoology, Stealth, Track], choices: &[],
            strengths: [Pow, Con], ages: 17..=74, weight: 3, preferred: &[AnimalHandling, NaturalWorld, Zoology, Ride, Dodge, FirstAid],
        };
        AntiqueDealer = 7, "Antique Dealer" => OccupationRow {
            points: &[Edu], credit_rating: 30..=50, only_in: None, skills: &[Accounting, Appraise, DriveAuto, History, LibraryUse, Navigate], choices: &[SOCIAL, SOCIAL],
            strengths: [App, Edu], ages: 23..=89, weight: 4, preferred: &[Appraise, History, Persuade, Charm, FastTalk],
        };
        Archaeologist = 8, "Archaeologist" => OccupationRow {
            points: &[Edu], credit_rating: 10..=40, only_in: None, skills: &[Appraise, Archaeology, History, LibraryUse, SpotHidden, MechanicalRepair], choices: &[LANGUAGE, &[One(Navigate), Any(Family::Science)]],
            strengths: [Edu, Con], ages: 24..=79, weight: 4, preferred: &[Archaeology, History, SpotHidden, Greek, Arabic, Navigate, Geology, Latin],
        };
        Architect = 9, "Architect" => OccupationRow {
            points: &[Edu], credit_rating: 30..=70, only_in: None, skills: &[Accounting, TechnicalDrawing, Law, OwnLanguage, Persuade, Psychology, Mathematics], choices: &[&[One(ComputerUse), One(LibraryUse)]],
            strengths: [Int, Dex], ages: 26..=84, weight: 3, preferred: &[TechnicalDrawing, Mathematics, Persuade, LibraryUse, ComputerUse],
        };
        AsylumAttendant = 10, "Asylum Attendant" => OccupationRow {
            points: &[Dex, Str], credit_rating: 8..=20, only_in: None, skills: &[Dodge, Brawl, FirstAid, Listen, Psychology, Stealth], choices: &[SOCIAL, SOCIAL],
            strengths: [Siz, Pow], ages: 19..=64, weight: 3, preferred: &[Psychology, Brawl, FirstAid, Persuade, Intimidate, Charm],
        };
        Bartender = 11, "Bartender" => OccupationRow {
            points: &[App], credit_rating: 8..=25, only_in: None, skills: &[Accounting, Brawl, Listen, Psychology, SpotHidden], choices: &[SOCIAL, SOCIAL],
            strengths: [App, Siz], ages: 21..=74, weight: 3, preferred: &[Listen, Psychology, Charm, FastTalk, Intimidate, SleightOfHand, Persuade, Cooking],
        };
        BigGameHunter = 12, "Big Game Hunter" => OccupationRow {
            points: &[Dex, Str], credit_rating: 20..=50, only_in: None, skills: &[NaturalWorld, Navigate, Stealth, Track], choices: &[FIREARMS, &[One(Listen), One(SpotHidden)], &[Any(Family::Language), Any(Family::Survival)], &[One(Biology), One(Botany)]],
            strengths: [Dex, Con], ages: 23..=69, weight: 2, preferred: &[RifleShotgun, Track, Stealth, SpotHidden, Wilderness, Biology, Listen, Portuguese, Botany],
        };
        BookDealer = 13, "Book Dealer" => OccupationRow {
            points: &[Edu], credit_rating: 20..=40, only_in: None, skills: &[Accounting, Appraise, DriveAuto, History, LibraryUse, OwnLanguage], choices: &[LANGUAGE, SOCIAL],
            strengths: [Edu, Int], ages: 21..=89, weight: 4, preferred: &[Appraise, LibraryUse, History, Latin, Persuade, French, Charm, German],
        };
        BountyHunter = 14, "Bounty Hunter" => OccupationRow {
            points: &[Dex, Str], credit_rating: 9..=30, only_in: None, skills: &[DriveAuto, Law, Psychology, Track, Stealth], choices: &[&[One(Electronics), One(ElectricalRepair)], &[Any(Family::Fighting), Any(Family::Firearms)], SOCIAL],
            strengths: [Str, Int], ages: 23..=59, weight: 3, preferred: &[Track, Stealth, Handgun, Intimidate, ElectricalRepair, Brawl, FastTalk, Electronics],
        };
        BoxerWrestler = 15, "Boxer/Wrestler" => OccupationRow {
            points: &[Str], credit_rating: 9..=60, only_in: None, skills: &[Dodge, Brawl, Intimidate, Jump, Psychology, SpotHidden], choices: &[],
            strengths: [Str, Siz], ages: 18..=44, weight: 3, preferred: &[Brawl, Dodge, Intimidate, Throw, FirstAid, Charm, Acting],
        };
        ButlerValetMaid = 16, "Butler/Valet/Maid" => OccupationRow {
            points: &[Edu], credit_rating: 9..=40, only_in: None, skills: &[FirstAid, Listen, Psychology, SpotHidden], choices: &[ART, &[One(Accounting), One(Appraise)]],
            strengths: [Con, App], ages: 16..=79, weight: 3, preferred: &[Listen, SpotHidden, Psychology, Cooking, Appraise, Stealth, Tailoring, Charm, DriveAuto],
        };
        ComputerProgrammerTechnician = 17, "Computer Programmer/Technician" => OccupationRow {
            points: &[Edu], credit_rating: 10..=70, only_in: Some(Era::Modern), skills: &[ComputerUse, ElectricalRepair, Electronics, LibraryUse, Mathematics, SpotHidden], choices: &[],
            strengths: [Int, Edu], ages: 18..=69, weight: 3, preferred: &[ComputerUse, Electronics, Mathematics, Cryptography, Engineering, MechanicalRepair, Physics],
        };
        CowboyCowgirl = 18, "Cowboy/Cowgirl" => OccupationRow {
            points: &[Dex, Str], credit_rating: 9..=20, only_in: None, skills: &[Dodge, Jump, Ride, Throw, Track], choices: &[SURVIVAL, &[Any(Family::Fighting), Any(Family::Firearms)], &[One(FirstAid), One(NaturalWorld)]],
            strengths: [Con, Dex], ages: 15..=69, weight: 3, preferred: &[Ride, Throw, Track, Wilderness, RifleShotgun, NaturalWorld, Desert, FirstAid, Brawl],
        };
        Craftsperson = 19, "Craftsperson" => OccupationRow {
            points: &[Dex], credit_rating: 10..=40, only_in: None, skills: &[Accounting, MechanicalRepair, NaturalWorld, SpotHidden], choices: &[ART, ART],
            strengths: [Dex, Pow], ages: 17..=89, weight: 3, preferred: &[Carpentry, Metalwork, MechanicalRepair, Appraise, Pottery, Locksmith, Persuade, Sculpture],
        };
        Assassin = 20, "Assassin" => OccupationRow {
            points: &[Dex, Str], credit_rating: 30..=60, only_in: None, skills: &[Disguise, ElectricalRepair, Locksmith, MechanicalRepair, Stealth, Psychology], choices: &[FIGHTING, FIREARMS],
            strengths: [Dex, Int], ages: 23..=64, weight: 1, preferred: &[Stealth, RifleShotgun, Disguise, Garrote, Handgun, Brawl],
        };
        BankRobber = 21, "Bank Robber" => OccupationRow {
            points: &[Dex, Str], credit_rating: 5..=75, only_in: None, skills: &[DriveAuto, Intimidate, Locksmith, OperateHeavyMachinery], choices: &[FIGHTING, FIREARMS, &[One(ElectricalRepair), One(MechanicalRepair)]],
            strengths: [Siz, Dex], ages: 20..=59, weight: 2, preferred: &[Intimidate, Locksmith, Handgun, Brawl, MechanicalRepair, Demolitions, SpotHidden, SubmachineGun],
        };
        BootleggerThug = 22, "Bootlegger/Thug" => OccupationRow {
            points: &[Str], credit_rating: 5..=30, only_in: None, skills: &[DriveAuto, Psychology, Stealth, SpotHidden], choices: &[FIGHTING, FIREARMS, SOCIAL, SOCIAL],
            strengths: [Siz, Str], ages: 21..=59, weight: 2, preferred: &[Brawl, Intimidate, DriveAuto, Handgun, FastTalk, RifleShotgun, Persuade],
        };
        Burglar = 23, "Burglar" => OccupationRow {
            points: &[Dex], credit_rating: 5..=40, only_in: None, skills: &[Appraise, Climb, Listen, Locksmith, SleightOfHand, Stealth, SpotHidden], choices: &[&[One(ElectricalRepair), One(MechanicalRepair)]],
            strengths: [Dex, Int], ages: 16..=59, weight: 3, preferred: &[Stealth, Locksmith, Climb, ElectricalRepair, MechanicalRepair],
        };
        Conman = 24, "Conman" => OccupationRow {
            points: &[App], credit_rating: 10..=65, only_in: None, skills: &[Appraise, Acting, Listen, Psychology, SleightOfHand], choices: &[&[One(Law), Any(Family::Language)], SOCIAL, SOCIAL],
            strengths: [App, Int], ages: 19..=84, weight: 3, preferred: &[FastTalk, Charm, Psychology, Persuade, Law, French],
        };
        FreelanceCriminal = 25, "Freelance Criminal" => OccupationRow {
            points: &[App, Dex], credit_rating: 5..=65, only_in: None, skills: &[Appraise, Stealth, Psychology, SpotHidden], choices: &[&[One(Acting), One(Disguise)], &[Any(Family::Fighting), Any(Family::Firearms)], &[One(Locksmith), One(MechanicalRepair)], SOCIAL],
            strengths: [Dex, App], ages: 18..=69, weight: 2, preferred: &[Stealth, Appraise, SpotHidden, Disguise, Locksmith, FastTalk, Handgun, Brawl, Charm],
        };
        GunMoll = 26, "Gun Moll" => OccupationRow {
            points: &[App], credit_rating: 10..=80, only_in: Some(Era::Twenties), skills: &[DriveAuto, Listen, Stealth], choices: &[ART, &[One(Brawl), One(Handgun)], SOCIAL, SOCIAL],
            strengths: [App, Dex], ages: 21..=54, weight: 2, preferred: &[Charm, Handgun, DriveAuto, FastTalk, Dancing, Psychology, Singing, SpotHidden],
        };
        Fence = 27, "Fence" => OccupationRow {
            points: &[App], credit_rating: 20..=40, only_in: None, skills: &[Accounting, Appraise, Forgery, History, LibraryUse, SpotHidden], choices: &[SOCIAL],
            strengths: [Int, Siz], ages: 23..=84, weight: 2, preferred: &[Appraise, Accounting, FastTalk, Psychology, Law, Persuade, Listen],
        };
        ForgerCounterfeiter = 28, "Forger/Counterfeiter" => OccupationRow {
            points: &[Edu], credit_rating: 20..=60, only_in: None, skills: &[Accounting, Appraise, Forgery, History, LibraryUse, SpotHidden, SleightOfHand], choices: &[],
            strengths: [Dex, Edu], ages: 21..=84, weight: 3, preferred: &[Forgery, Appraise, SpotHidden, Chemistry, FineArt, Photography],
        };
        Smuggler = 29, "Smuggler" => OccupationRow {
            points: &[App, Dex], credit_rating: 20..=60, only_in: None, skills: &[Listen, Navigate, Psychology, SleightOfHand, SpotHidden], choices: &[FIREARMS, &[One(DriveAuto), One(Aircraft), One(Boat)], SOCIAL],
            strengths: [Con, Int], ages: 21..=69, weight: 3, preferred: &[Navigate, SleightOfHand, FastTalk, Boat, Handgun, DriveAuto, Charm, RifleShotgun],
        };
        StreetPunk = 30, "Street Punk" => OccupationRow {
            points: &[Dex, Str], credit_rating: 3..=10, only_in: None, skills: &[Climb, Jump, SleightOfHand, Stealth, Throw], choices: &[FIGHTING, FIREARMS, SOCIAL],
            strengths: [Str, Dex], ages: 15..=27, weight: 2, preferred: &[Brawl, Stealth, SleightOfHand, Intimidate, Handgun, FastTalk],
        };
        CultLeader = 31, "Cult Leader" => OccupationRow {
            points: &[Edu], credit_rating: 30..=60, only_in: None, skills: &[Accounting, Occult, Psychology, SpotHidden], choices: &[SOCIAL, SOCIAL],
            strengths: [Pow, App], ages: 25..=89, weight: 1, preferred: &[Persuade, Occult, Psychology, Charm, Hypnosis, Acting, Intimidate, History],
        };
        Deprogrammer = 32, "Deprogrammer" => OccupationRow {
            points: &[Edu], credit_rating: 20..=50, only_in: Some(Era::Modern), skills: &[DriveAuto, History, Occult, Psychology, Stealth], choices: &[&[One(Brawl), Any(Family::Firearms)], SOCIAL, SOCIAL],
            strengths: [Pow, Siz], ages: 28..=74, weight: 2, preferred: &[Psychology, Persuade, Occult, Brawl, Intimidate, Charm, Handgun],
        };
        Designer = 33, "Designer" => OccupationRow {
            points: &[Edu], credit_rating: 20..=60, only_in: None, skills: &[Accounting, Photography, MechanicalRepair, Psychology, SpotHidden], choices: &[ART, &[One(ComputerUse), One(LibraryUse)]],
            strengths: [Dex, App], ages: 20..=79, weight: 3, preferred: &[Tailoring, SpotHidden, Photography, LibraryUse, Charm, TechnicalDrawing, Appraise, ComputerUse],
        };
        Diver = 34, "Diver" => OccupationRow {
            points: &[Dex], credit_rating: 9..=30, only_in: None, skills: &[Diving, FirstAid, MechanicalRepair, Boat, Biology, SpotHidden, Swim], choices: &[],
            strengths: [Con, Str], ages: 19..=59, weight: 3, preferred: &[Diving, Swim, MechanicalRepair, Demolitions, Navigate, Sea],
        };
        Chauffeur = 35, "Chauffeur" => OccupationRow {
            points: &[Dex], credit_rating: 10..=40, only_in: None, skills: &[DriveAuto, Listen, MechanicalRepair, Navigate, SpotHidden], choices: &[SOCIAL, SOCIAL],
            strengths: [Dex, App], ages: 19..=69, weight: 3, preferred: &[DriveAuto, MechanicalRepair, Navigate, Charm, Persuade, FastTalk, Psychology, ElectricalRepair],
        };
        Driver = 36, "Driver" => OccupationRow {
            points: &[Dex, Str], credit_rating: 9..=20, only_in: None, skills: &[Accounting, DriveAuto, Listen, MechanicalRepair, Navigate, Psychology], choices: &[SOCIAL],
            strengths: [Con, Siz], ages: 19..=69, weight: 2, preferred: &[DriveAuto, Navigate, MechanicalRepair, FastTalk, SpotHidden, OperateHeavyMachinery, Persuade],
        };
        TaxiDriver = 37, "Taxi Driver" => OccupationRow {
            points: &[Dex], credit_rating: 9..=30, only_in: None, skills: &[Accounting, DriveAuto, ElectricalRepair, FastTalk, MechanicalRepair, Navigate, SpotHidden], choices: &[],
            strengths: [Con, App], ages: 21..=74, weight: 3, preferred: &[DriveAuto, Navigate, FastTalk, Listen, Psychology, Charm],
        };
        Editor = 38, "Editor" => OccupationRow {
            points: &[Edu], credit_rating: 10..=30, only_in: None, skills: &[Accounting, History, OwnLanguage, Psychology, SpotHidden], choices: &[SOCIAL, SOCIAL],
            strengths: [Edu, Siz], ages: 27..=84, weight: 3, preferred: &[OwnLanguage, Persuade, SpotHidden, Intimidate, LibraryUse, Charm, Literature, Law],
        };
        ElectedOfficial = 39, "Elected Official" => OccupationRow {
            points: &[App], credit_rating: 50..=90, only_in: None, skills: &[Charm, History, Intimidate, FastTalk, Listen, OwnLanguage, Persuade, Psychology], choices: &[],
            strengths: [App, Siz], ages: 28..=84, weight: 2, preferred: &[Persuade, Charm, FastTalk, Psychology, OwnLanguage],
        };
        Explorer = 40, "Explorer" => OccupationRow {
            points: &[App, Dex, Str], credit_rating: 55..=80, only_in: Some(Era::Twenties), skills: &[History, Jump, NaturalWorld, Navigate], choices: &[FIREARMS, LANGUAGE, SURVIVAL, &[One(Climb), One(Swim)]],
            strengths: [Con, Edu], ages: 23..=69, weight: 4, preferred: &[Navigate, Wilderness, NaturalWorld, RifleShotgun, Climb, Spanish, Arabic, Swim, Arctic],
        };
        FederalAgent = 41, "Federal Agent" => OccupationRow {
            points: &[Edu], credit_rating: 20..=40, only_in: None, skills: &[DriveAuto, Brawl, Law, Persuade, Stealth, SpotHidden], choices: &[FIREARMS],
            strengths: [Edu, Str], ages: 24..=59, weight: 4, preferred: &[Law, SpotHidden, Handgun, Psychology, Accounting, Forensics],
        };
        Firefighter = 42, "Firefighter" => OccupationRow {
            points: &[Dex, Str], credit_rating: 9..=30, only_in: None, skills: &[Climb, Dodge, DriveAuto, FirstAid, Jump, MechanicalRepair, OperateHeavyMachinery, Throw], choices: &[],
            strengths: [Str, Con], ages: 19..=57, weight: 3, preferred: &[Climb, FirstAid, OperateHeavyMachinery, Dodge, Jump],
        };
        ForeignCorrespondent = 43, "Foreign Correspondent" => OccupationRow {
            points: &[Edu], credit_rating: 10..=40, only_in: None, skills: &[History, OwnLanguage, Listen, Psychology], choices: &[LANGUAGE, SOCIAL, SOCIAL],
            strengths: [Int, Con], ages: 24..=74, weight: 4, preferred: &[OwnLanguage, Listen, Psychology, French, Persuade, FastTalk, Russian, SpotHidden, Charm],
        };
        ForensicSurgeon = 44, "Forensic Surgeon" => OccupationRow {
            points: &[Edu], credit_rating: 40..=60, only_in: None, skills: &[Latin, LibraryUse, Medicine, Persuade, Biology, Forensics, Pharmacy, SpotHidden], choices: &[],
            strengths: [Edu, Dex], ages: 29..=79, weight: 4, preferred: &[Forensics, Medicine, SpotHidden, Biology, Pharmacy],
        };
        Gambler = 45, "Gambler" => OccupationRow {
            points: &[App, Dex], credit_rating: 8..=50, only_in: None, skills: &[Accounting, Acting, Listen, Psychology, SleightOfHand, SpotHidden], choices: &[SOCIAL, SOCIAL],
            strengths: [Int, App], ages: 21..=84, weight: 3, preferred: &[Psychology, SleightOfHand, SpotHidden, FastTalk, Charm, Persuade],
        };
        GangsterBoss = 46, "Gangster Boss" => OccupationRow {
            points: &[App], credit_rating: 60..=95, only_in: None, skills: &[Law, Listen, Psychology, SpotHidden], choices: &[FIGHTING, FIREARMS, SOCIAL, SOCIAL],
            strengths: [Pow, Siz], ages: 32..=79, weight: 1, preferred: &[Intimidate, Psychology, Persuade, Handgun, Brawl, Charm],
        };
        GangsterUnderling = 47, "Gangster Underling" => OccupationRow {
            points: &[Dex, Str], credit_rating: 9..=20, only_in: None, skills: &[DriveAuto, Psychology], choices: &[FIGHTING, FIREARMS, SOCIAL, SOCIAL],
            strengths: [Siz, Str], ages: 21..=54, weight: 2, preferred: &[Intimidate, Brawl, Handgun, FastTalk, Stealth, SpotHidden, Dodge, SubmachineGun],
        };
        GentlemanLady = 48, "Gentleman/Lady" => OccupationRow {
            points: &[App], credit_rating: 40..=90, only_in: None, skills: &[RifleShotgun, History, Navigate, Ride], choices: &[ART, LANGUAGE, SOCIAL, SOCIAL],
            strengths: [App, Edu], ages: 21..=89, weight: 3, preferred: &[Charm, Ride, History, Persuade, French, Piano, FineArt, Italian, Intimidate],
        };
        Hobo = 49, "Hobo" => OccupationRow {
            points: &[App, Dex], credit_rating: 0..=5, only_in: None, skills: &[Climb, Jump, Listen, Navigate, Stealth], choices: &[ART, &[One(Locksmith), One(SleightOfHand)]],
            strengths: [Con, Dex], ages: 16..=74, weight: 2, preferred: &[Jump, Stealth, Navigate, Harmonica, SleightOfHand, Wilderness, Cooking, FastTalk, Locksmith],
        };
        HospitalOrderly = 50, "Hospital Orderly" => OccupationRow {
            points: &[Str], credit_rating: 6..=15, only_in: None, skills: &[ElectricalRepair, Brawl, FirstAid, Listen, MechanicalRepair, Psychology, Stealth], choices: &[SOCIAL],
            strengths: [Str, Siz], ages: 18..=64, weight: 2, preferred: &[FirstAid, Listen, Psychology, Charm, Persuade],
        };
        InvestigativeJournalist = 51, "Investigative Journalist" => OccupationRow {
            points: &[Edu], credit_rating: 9..=30, only_in: None, skills: &[History, LibraryUse, OwnLanguage, Psychology], choices: &[&[One(FineArt), One(Photography)], SOCIAL],
            strengths: [Int, Pow], ages: 23..=74, weight: 4, preferred: &[LibraryUse, Psychology, Persuade, Photography, SpotHidden, Stealth, Accounting, FastTalk, Law],
        };
        Reporter = 52, "Reporter" => OccupationRow {
            points: &[Edu], credit_rating: 9..=30, only_in: None, skills: &[Acting, History, Listen, OwnLanguage, Psychology, Stealth, SpotHidden], choices: &[SOCIAL],
            strengths: [App, Con], ages: 18..=69, weight: 4, preferred: &[Listen, FastTalk, OwnLanguage, SpotHidden, Charm, Persuade],
        };
        Judge = 53, "Judge" => OccupationRow {
            points: &[Edu], credit_rating: 50..=80, only_in: None, skills: &[History, Intimidate, Law, LibraryUse, Listen, OwnLanguage, Persuade, Psychology], choices: &[],
            strengths: [Int, Edu], ages: 35..=89, weight: 2, preferred: &[Law, Psychology, Intimidate, Persuade, Listen],
        };
        LaboratoryAssistant = 54, "Laboratory Assistant" => OccupationRow {
            points: &[Edu], credit_rating: 10..=30, only_in: None, skills: &[ElectricalRepair, Chemistry, SpotHidden], choices: &[LANGUAGE, &[One(ComputerUse), One(LibraryUse)], SCIENCE, SCIENCE],
            strengths: [Dex, Edu], ages: 18..=64, weight: 3, preferred: &[Chemistry, SpotHidden, Biology, Physics, LibraryUse, German, FirstAid, French, MechanicalRepair],
        };
        UnskilledLaborer = 55, "Unskilled Laborer" => OccupationRow {
            points: &[Dex, Str], credit_rating: 9..=30, only_in: None, skills: &[DriveAuto, ElectricalRepair, FirstAid, MechanicalRepair, OperateHeavyMachinery, Throw], choices: &[FIGHTING],
            strengths: [Str, Siz], ages: 15..=64, weight: 2, preferred: &[OperateHeavyMachinery, MechanicalRepair, Throw, Brawl, Climb, Carpentry, Listen],
        };
        Lumberjack = 56, "Lumberjack" => OccupationRow {
            points: &[Dex, Str], credit_rating: 9..=30, only_in: None, skills: &[Climb, Dodge, Chainsaw, FirstAid, Jump, MechanicalRepair, Throw], choices: &[&[One(NaturalWorld), One(Biology), One(Botany)]],
            strengths: [Str, Con], ages: 17..=59, weight: 2, preferred: &[Climb, NaturalWorld, Throw, Chainsaw, Botany],
        };
        Miner = 57, "Miner" => OccupationRow {
            points: &[Dex, Str], credit_rating: 9..=30, only_in: None, skills: &[Climb, Geology, Jump, MechanicalRepair, OperateHeavyMachinery, Stealth, SpotHidden], choices: &[],
            strengths: [Con, Str], ages: 17..=62, weight: 2, preferred: &[Geology, OperateHeavyMachinery, SpotHidden, Demolitions, Listen, FirstAid],
        };
        Mechanic = 58, "Mechanic" => OccupationRow {
            points: &[Edu], credit_rating: 9..=40, only_in: None, skills: &[Climb, DriveAuto, ElectricalRepair, MechanicalRepair, OperateHeavyMachinery], choices: &[ART],
            strengths: [Dex, Str], ages: 16..=74, weight: 3, preferred: &[MechanicalRepair, ElectricalRepair, DriveAuto, Metalwork, SpotHidden, Locksmith, Listen, Carpentry],
        };
        MountainClimber = 59, "Mountain Climber" => OccupationRow {
            points: &[Dex, Str], credit_rating: 30..=60, only_in: None, skills: &[Climb, FirstAid, Jump, Listen, Navigate, Track], choices: &[LANGUAGE, SURVIVAL],
            strengths: [Str, Pow], ages: 18..=62, weight: 3, preferred: &[Climb, Alpine, Navigate, German, French, Hindi],
        };
        MuseumCurator = 60, "Museum Curator" => OccupationRow {
            points: &[Edu], credit_rating: 10..=30, only_in: None, skills: &[Accounting, Appraise, Archaeology, History, LibraryUse, Occult, SpotHidden], choices: &[LANGUAGE],
            strengths: [Edu, App], ages: 28..=84, weight: 4, preferred: &[History, Appraise, Archaeology, Greek, Latin, Arabic],
        };
        Nurse = 61, "Nurse" => OccupationRow {
            points: &[Edu], credit_rating: 9..=30, only_in: None, skills: &[FirstAid, Listen, Medicine, Psychology, Biology, Chemistry, SpotHidden], choices: &[SOCIAL],
            strengths: [Con, Edu], ages: 20..=69, weight: 4, preferred: &[FirstAid, Medicine, Psychology, Persuade, Charm],
        };
        Occultist = 62, "Occultist" => OccupationRow {
            points: &[Edu], credit_rating: 9..=65, only_in: None, skills: &[Anthropology, History, LibraryUse, Occult, Astronomy], choices: &[LANGUAGE, SOCIAL],
            strengths: [Pow, Int], ages: 20..=89, weight: 4, preferred: &[Occult, LibraryUse, History, Latin, Persuade, Hypnosis, Hebrew, Psychology, Sanskrit],
        };
        OutdoorsmanOutdoorswoman = 63, "Outdoorsman/Outdoorswoman" => OccupationRow {
            points: &[Dex, Str], credit_rating: 5..=20, only_in: None, skills: &[FirstAid, Listen, NaturalWorld, Navigate, SpotHidden, Track], choices: &[FIREARMS, SURVIVAL],
            strengths: [Con, Int], ages: 16..=79, weight: 3, preferred: &[Wilderness, Track, NaturalWorld, RifleShotgun, Bow, Alpine],
        };
        Pharmacist = 64, "Pharmacist" => OccupationRow {
            points: &[Edu], credit_rating: 35..=75, only_in: None, skills: &[Accounting, FirstAid, Latin, LibraryUse, Psychology, Pharmacy, Chemistry], choices: &[SOCIAL],
            strengths: [Edu, Dex], ages: 23..=79, weight: 3, preferred: &[Pharmacy, Chemistry, FirstAid, Persuade, Charm],
        };
        Photographer = 65, "Photographer" => OccupationRow {
            points: &[Edu], credit_rating: 9..=30, only_in: None, skills: &[Photography, Psychology, Chemistry, Stealth, SpotHidden], choices: &[SOCIAL],
            strengths: [Dex, Int], ages: 17..=84, weight: 3, preferred: &[Photography, SpotHidden, Chemistry, Charm, FineArt, MechanicalRepair, Persuade, Appraise],
        };
        Photojournalist = 66, "Photojournalist" => OccupationRow {
            points: &[Edu], credit_rating: 10..=30, only_in: None, skills: &[Photography, Climb, Psychology, Chemistry], choices: &[LANGUAGE, SOCIAL],
            strengths: [Dex, Con], ages: 20..=66, weight: 4, preferred: &[Photography, SpotHidden, FastTalk, French, Stealth, Dodge, Spanish, FirstAid, Persuade],
        };
        Aviator = 67, "Aviator" => OccupationRow {
            points: &[Edu], credit_rating: 30..=60, only_in: Some(Era::Twenties), skills: &[Accounting, ElectricalRepair, Listen, MechanicalRepair, Navigate, Aircraft, SpotHidden], choices: &[],
            strengths: [Dex, Pow], ages: 18..=54, weight: 3, preferred: &[Aircraft, MechanicalRepair, Navigate, Meteorology, Jump, Charm],
        };
        Prospector = 68, "Prospector" => OccupationRow {
            points: &[Dex, Str], credit_rating: 0..=10, only_in: None, skills: &[Climb, FirstAid, History, MechanicalRepair, Navigate, Geology, SpotHidden], choices: &[],
            strengths: [Con, Pow], ages: 19..=79, weight: 2, preferred: &[Geology, SpotHidden, Navigate, Desert, Appraise, Demolitions],
        };
        Prostitute = 69, "Prostitute" => OccupationRow {
            points: &[App], credit_rating: 5..=50, only_in: None, skills: &[Dodge, Psychology, SleightOfHand, Stealth], choices: &[ART, SOCIAL, SOCIAL],
            strengths: [App, Pow], ages: 21..=59, weight: 1, preferred: &[Psychology, Charm, Persuade, Acting, Listen, Dancing, FastTalk, SpotHidden],
        };
        Psychiatrist = 70, "Psychiatrist" => OccupationRow {
            points: &[Edu], credit_rating: 30..=80, only_in: None, skills: &[Listen, Medicine, Persuade, Psychoanalysis, Psychology, Biology, Chemistry], choices: &[LANGUAGE],
            strengths: [Edu, Pow], ages: 30..=84, weight: 4, preferred: &[Psychoanalysis, Medicine, Psychology, German, Latin, French],
        };
        PsychologistPsychoanalyst = 71, "Psychologist/Psychoanalyst" => OccupationRow {
            points: &[Edu], credit_rating: 10..=40, only_in: None, skills: &[Accounting, LibraryUse, Listen, Persuade, Psychoanalysis, Psychology], choices: &[],
            strengths: [Pow, Edu], ages: 27..=89, weight: 3, preferred: &[Psychology, Psychoanalysis, Listen, Hypnosis, German, SpotHidden, Anthropology],
        };
        Researcher = 72, "Researcher" => OccupationRow {
            points: &[Edu], credit_rating: 9..=30, only_in: None, skills: &[History, LibraryUse, SpotHidden], choices: &[LANGUAGE, SOCIAL],
            strengths: [Int, Edu], ages: 21..=84, weight: 4, preferred: &[LibraryUse, History, SpotHidden, Persuade, German, Anthropology, Latin, Mathematics, Cryptography],
        };
        NavalSailor = 73, "Naval Sailor" => OccupationRow {
            points: &[Dex, Str], credit_rating: 9..=30, only_in: None, skills: &[FirstAid, Navigate, Boat, Sea, Swim], choices: &[FIGHTING, FIREARMS, &[One(ElectricalRepair), One(MechanicalRepair)]],
            strengths: [Str, Dex], ages: 18..=54, weight: 3, preferred: &[Boat, Swim, Navigate, Brawl, RifleShotgun, MechanicalRepair, ElectricalRepair],
        };
        CommercialSailor = 74, "Commercial Sailor" => OccupationRow {
            points: &[Dex, Str], credit_rating: 20..=40, only_in: None, skills: &[FirstAid, MechanicalRepair, NaturalWorld, Navigate, Boat, SpotHidden, Swim], choices: &[SOCIAL],
            strengths: [Siz, Con], ages: 16..=69, weight: 3, preferred: &[Boat, Navigate, Swim, FastTalk, Charm],
        };
        Salesperson = 75, "Salesperson" => OccupationRow {
            points: &[App], credit_rating: 9..=40, only_in: None, skills: &[Accounting, DriveAuto, Listen, Psychology], choices: &[&[One(Stealth), One(SleightOfHand)], SOCIAL, SOCIAL],
            strengths: [App, Con], ages: 18..=74, weight: 2, preferred: &[FastTalk, Persuade, Psychology, Charm, SleightOfHand, Appraise, SpotHidden],
        };
        Scientist = 76, "Scientist" => OccupationRow {
            points: &[Edu], credit_rating: 9..=50, only_in: None, skills: &[OwnLanguage, SpotHidden], choices: &[LANGUAGE, SCIENCE, SCIENCE, SCIENCE, &[One(ComputerUse), One(LibraryUse)], SOCIAL],
            strengths: [Int, Edu], ages: 24..=84, weight: 4, preferred: &[Physics, Chemistry, LibraryUse, Mathematics, German, Persuade, Biology, French, Astronomy],
        };
        Secretary = 77, "Secretary" => OccupationRow {
            points: &[App, Dex], credit_rating: 9..=30, only_in: None, skills: &[Accounting, OwnLanguage, Psychology], choices: &[&[One(Typing), One(Shorthand)], &[One(ComputerUse), One(LibraryUse)], SOCIAL, SOCIAL],
            strengths: [Dex, Edu], ages: 17..=74, weight: 3, preferred: &[Typing, OwnLanguage, LibraryUse, Charm, Persuade, Listen, FastTalk, Shorthand, SpotHidden],
        };
        Shopkeeper = 78, "Shopkeeper" => OccupationRow {
            points: &[App, Dex], credit_rating: 20..=40, only_in: None, skills: &[Accounting, ElectricalRepair, Listen, MechanicalRepair, Psychology, SpotHidden], choices: &[SOCIAL, SOCIAL],
            strengths: [App, Int], ages: 20..=84, weight: 2, preferred: &[Accounting, Persuade, Psychology, Charm, FastTalk],
        };
        Spy = 79, "Spy" => OccupationRow {
            points: &[App, Dex], credit_rating: 20..=60, only_in: None, skills: &[Listen, Psychology, SleightOfHand, Stealth], choices: &[FIREARMS, LANGUAGE, &[One(Acting), One(Disguise)], SOCIAL],
            strengths: [Int, App], ages: 23..=69, weight: 3, preferred: &[Stealth, Psychology, Disguise, Russian, Handgun, Charm, German, FastTalk],
        };
        StudentIntern = 80, "Student/Intern" => OccupationRow {
            points: &[Edu], credit_rating: 5..=10, only_in: None, skills: &[LibraryUse, Listen], choices: &[&[One(OwnLanguage), Any(Family::Language)]],
            strengths: [Int, Con], ages: 16..=29, weight: 3, preferred: &[LibraryUse, OwnLanguage, Listen, History, SpotHidden, FastTalk, Latin, Biology, Literature],
        };
        StuntPerformer = 81, "Stunt Performer" => OccupationRow {
            points: &[Dex, Str], credit_rating: 10..=50, only_in: None, skills: &[Climb, Dodge, FirstAid, Jump, Swim], choices: &[FIGHTING, &[One(ElectricalRepair), One(MechanicalRepair)], &[One(Diving), One(DriveAuto), Any(Family::Pilot), One(Ride)]],
            strengths: [Dex, Str], ages: 18..=54, weight: 3, preferred: &[Jump, Dodge, Climb, Brawl, DriveAuto, MechanicalRepair, Ride, Sword, Aircraft],
        };
        Undertaker = 82, "Undertaker" => OccupationRow {
            points: &[Edu], credit_rating: 20..=40, only_in: None, skills: &[Accounting, DriveAuto, History, Occult, Psychology, Biology, Chemistry], choices: &[SOCIAL],
            strengths: [Pow, Siz], ages: 21..=84, weight: 3, preferred: &[Psychology, Chemistry, Biology, Persuade, Charm],
        };
        UnionActivist = 83, "Union Activist" => OccupationRow {
            points: &[Edu], credit_rating: 5..=30, only_in: None, skills: &[Accounting, Brawl, Law, Listen, OperateHeavyMachinery, Psychology], choices: &[SOCIAL, SOCIAL],
            strengths: [Siz, Pow], ages: 21..=74, weight: 3, preferred: &[Persuade, Law, Psychology, Intimidate, FastTalk],
        };
        WaiterWaitress = 84, "Waiter/Waitress" => OccupationRow {
            points: &[App, Dex], credit_rating: 9..=20, only_in: None, skills: &[Accounting, Dodge, Listen, Psychology], choices: &[ART, SOCIAL, SOCIAL],
            strengths: [Con, App], ages: 16..=69, weight: 2, preferred: &[Charm, Listen, Psychology, Cooking, FastTalk, SpotHidden, Persuade, SleightOfHand],
        };
        ClerkExecutive = 85, "Clerk/Executive" => OccupationRow {
            points: &[Edu], credit_rating: 9..=20, only_in: None, skills: &[Accounting, Law, Listen], choices: &[&[One(OwnLanguage), Any(Family::Language)], &[One(ComputerUse), One(LibraryUse)], SOCIAL],
            strengths: [Edu, Con], ages: 17..=69, weight: 2, preferred: &[Accounting, LibraryUse, OwnLanguage, Persuade, Typing, SpotHidden, ComputerUse, Psychology, French],
        };
        MiddleSeniorManager = 86, "Middle/Senior Manager" => OccupationRow {
            points: &[Edu], credit_rating: 20..=80, only_in: None, skills: &[Accounting, Law, Psychology], choices: &[LANGUAGE, SOCIAL, SOCIAL],
            strengths: [Siz, Edu], ages: 30..=69, weight: 2, preferred: &[Accounting, Persuade, Psychology, Intimidate, German, Listen, SpotHidden, French, LibraryUse],
        };
        Zookeeper = 87, "Zookeeper" => OccupationRow {
            points: &[Edu], credit_rating: 9..=40, only_in: None, skills: &[AnimalHandling, Accounting, Dodge, FirstAid, NaturalWorld, Medicine, Pharmacy, Zoology], choices: &[],
            strengths: [Siz, Con], ages: 18..=69, weight: 3, preferred: &[AnimalHandling, Zoology, NaturalWorld, FirstAid, Medicine],
        };
    }
}
