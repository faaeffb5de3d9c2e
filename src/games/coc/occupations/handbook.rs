//! The occupations that only the Investigator Handbook has.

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
    enum Handbook("occupation") -> Trade {
        Accountant = 0, "Accountant" => Trade {
            points: &[Edu], credit_rating: 30..=70, only_in: None, skills: &[Accounting, Law, LibraryUse, Listen, Persuade, SpotHidden], choices: &[],
            talents: [Edu, Con], ages: 21..=79, appeal: 2, leanings: &[Accounting, Law, SpotHidden, Appraise, Mathematics, Psychology, ComputerUse],
        };
        Acrobat = 1, "Acrobat" => Trade {
            points: &[Dex], credit_rating: 9..=20, only_in: None, skills: &[Climb, Dodge, Jump, Throw, SpotHidden, Swim], choices: &[],
            talents: [Dex, Str], ages: 15..=49, appeal: 3, leanings: &[Jump, Climb, Dodge, Dancing, SleightOfHand, Charm, Ride],
        };
        StageActor = 2, "Stage Actor" => Trade {
            points: &[App], credit_rating: 9..=40, only_in: None, skills: &[Acting, Disguise, History, Psychology], choices: &[FIGHTING, SOCIAL, SOCIAL],
            talents: [App, Pow], ages: 16..=89, appeal: 3, leanings: &[Acting, Disguise, Charm, Persuade, Sword, FastTalk, Singing, Dancing],
        };
        FilmStar = 3, "Film Star" => Trade {
            points: &[App], credit_rating: 20..=90, only_in: None, skills: &[Acting, Disguise, DriveAuto, Psychology], choices: &[SOCIAL, SOCIAL],
            talents: [App, Con], ages: 18..=79, appeal: 2, leanings: &[Acting, Charm, Disguise, FastTalk, Persuade, Dancing, Ride, Singing],
        };
        AgencyDetective = 4, "Agency Detective" => Trade {
            points: &[Dex, Str], credit_rating: 20..=45, only_in: None, skills: &[Brawl, Law, LibraryUse, Psychology, Stealth, Track], choices: &[FIREARMS, SOCIAL],
            talents: [Siz, Int], ages: 23..=64, appeal: 3, leanings: &[Track, Psychology, Law, Handgun, Intimidate, FastTalk, RifleShotgun],
        };
        Alienist = 5, "Alienist" => Trade {
            points: &[Edu], credit_rating: 10..=60, only_in: Some(Era::Twenties), skills: &[Law, Listen, Medicine, Psychoanalysis, Psychology, Biology, Chemistry], choices: &[LANGUAGE],
            talents: [Edu, Pow], ages: 30..=84, appeal: 4, leanings: &[Psychology, Psychoanalysis, Medicine, German, French, Latin],
        };
        AnimalTrainer = 6, "Animal Trainer" => Trade {
            points: &[App, Pow], credit_rating: 10..=40, only_in: None, skills: &[AnimalHandling, Jump, Listen, NaturalWorld, Zoology, Stealth, Track], choices: &[],
            talents: [Pow, Con], ages: 17..=74, appeal: 3, leanings: &[AnimalHandling, NaturalWorld, Zoology, Ride, Dodge, FirstAid],
        };
        AntiqueDealer = 7, "Antique Dealer" => Trade {
            points: &[Edu], credit_rating: 30..=50, only_in: None, skills: &[Accounting, Appraise, DriveAuto, History, LibraryUse, Navigate], choices: &[SOCIAL, SOCIAL],
            talents: [App, Edu], ages: 23..=89, appeal: 4, leanings: &[Appraise, History, Persuade, Charm, FastTalk],
        };
        Archaeologist = 8, "Archaeologist" => Trade {
            points: &[Edu], credit_rating: 10..=40, only_in: None, skills: &[Appraise, Archaeology, History, LibraryUse, SpotHidden, MechanicalRepair], choices: &[LANGUAGE, &[One(Navigate), Any(Family::Science)]],
            talents: [Edu, Con], ages: 24..=79, appeal: 4, leanings: &[Archaeology, History, SpotHidden, Greek, Arabic, Navigate, Geology, Latin],
        };
        Architect = 9, "Architect" => Trade {
            points: &[Edu], credit_rating: 30..=70, only_in: None, skills: &[Accounting, TechnicalDrawing, Law, OwnLanguage, Persuade, Psychology, Mathematics], choices: &[&[One(ComputerUse), One(LibraryUse)]],
            talents: [Int, Dex], ages: 26..=84, appeal: 3, leanings: &[TechnicalDrawing, Mathematics, Persuade, LibraryUse, ComputerUse],
        };
        AsylumAttendant = 10, "Asylum Attendant" => Trade {
            points: &[Dex, Str], credit_rating: 8..=20, only_in: None, skills: &[Dodge, Brawl, FirstAid, Listen, Psychology, Stealth], choices: &[SOCIAL, SOCIAL],
            talents: [Siz, Pow], ages: 19..=64, appeal: 3, leanings: &[Psychology, Brawl, FirstAid, Persuade, Intimidate, Charm],
        };
        Bartender = 11, "Bartender" => Trade {
            points: &[App], credit_rating: 8..=25, only_in: None, skills: &[Accounting, Brawl, Listen, Psychology, SpotHidden], choices: &[SOCIAL, SOCIAL],
            talents: [App, Siz], ages: 21..=74, appeal: 3, leanings: &[Listen, Psychology, Charm, FastTalk, Intimidate, SleightOfHand, Persuade, Cooking],
        };
        BigGameHunter = 12, "Big Game Hunter" => Trade {
            points: &[Dex, Str], credit_rating: 20..=50, only_in: None, skills: &[NaturalWorld, Navigate, Stealth, Track], choices: &[FIREARMS, &[One(Listen), One(SpotHidden)], &[Any(Family::Language), Any(Family::Survival)], &[One(Biology), One(Botany)]],
            talents: [Dex, Con], ages: 23..=69, appeal: 2, leanings: &[RifleShotgun, Track, Stealth, SpotHidden, Wilderness, Biology, Listen, Portuguese, Botany],
        };
        BookDealer = 13, "Book Dealer" => Trade {
            points: &[Edu], credit_rating: 20..=40, only_in: None, skills: &[Accounting, Appraise, DriveAuto, History, LibraryUse, OwnLanguage], choices: &[LANGUAGE, SOCIAL],
            talents: [Edu, Int], ages: 21..=89, appeal: 4, leanings: &[Appraise, LibraryUse, History, Latin, Persuade, French, Charm, German],
        };
        BountyHunter = 14, "Bounty Hunter" => Trade {
            points: &[Dex, Str], credit_rating: 9..=30, only_in: None, skills: &[DriveAuto, Law, Psychology, Track, Stealth], choices: &[&[One(Electronics), One(ElectricalRepair)], &[Any(Family::Fighting), Any(Family::Firearms)], SOCIAL],
            talents: [Str, Int], ages: 23..=59, appeal: 3, leanings: &[Track, Stealth, Handgun, Intimidate, ElectricalRepair, Brawl, FastTalk, Electronics],
        };
        BoxerWrestler = 15, "Boxer/Wrestler" => Trade {
            points: &[Str], credit_rating: 9..=60, only_in: None, skills: &[Dodge, Brawl, Intimidate, Jump, Psychology, SpotHidden], choices: &[],
            talents: [Str, Siz], ages: 18..=44, appeal: 3, leanings: &[Brawl, Dodge, Intimidate, Throw, FirstAid, Charm, Acting],
        };
        ButlerValetMaid = 16, "Butler/Valet/Maid" => Trade {
            points: &[Edu], credit_rating: 9..=40, only_in: None, skills: &[FirstAid, Listen, Psychology, SpotHidden], choices: &[ART, &[One(Accounting), One(Appraise)]],
            talents: [Con, App], ages: 16..=79, appeal: 3, leanings: &[Listen, SpotHidden, Psychology, Cooking, Appraise, Stealth, Tailoring, Charm, DriveAuto],
        };
        ComputerProgrammerTechnician = 17, "Computer Programmer/Technician" => Trade {
            points: &[Edu], credit_rating: 10..=70, only_in: Some(Era::Modern), skills: &[ComputerUse, ElectricalRepair, Electronics, LibraryUse, Mathematics, SpotHidden], choices: &[],
            talents: [Int, Edu], ages: 18..=69, appeal: 3, leanings: &[ComputerUse, Electronics, Mathematics, Cryptography, Engineering, MechanicalRepair, Physics],
        };
        CowboyCowgirl = 18, "Cowboy/Cowgirl" => Trade {
            points: &[Dex, Str], credit_rating: 9..=20, only_in: None, skills: &[Dodge, Jump, Ride, Throw, Track], choices: &[SURVIVAL, &[Any(Family::Fighting), Any(Family::Firearms)], &[One(FirstAid), One(NaturalWorld)]],
            talents: [Con, Dex], ages: 15..=69, appeal: 3, leanings: &[Ride, Throw, Track, Wilderness, RifleShotgun, NaturalWorld, Desert, FirstAid, Brawl],
        };
        Craftsperson = 19, "Craftsperson" => Trade {
            points: &[Dex], credit_rating: 10..=40, only_in: None, skills: &[Accounting, MechanicalRepair, NaturalWorld, SpotHidden], choices: &[ART, ART],
            talents: [Dex, Pow], ages: 17..=89, appeal: 3, leanings: &[Carpentry, Metalwork, MechanicalRepair, Appraise, Pottery, Locksmith, Persuade, Sculpture],
        };
        Assassin = 20, "Assassin" => Trade {
            points: &[Dex, Str], credit_rating: 30..=60, only_in: None, skills: &[Disguise, ElectricalRepair, Locksmith, MechanicalRepair, Stealth, Psychology], choices: &[FIGHTING, FIREARMS],
            talents: [Dex, Int], ages: 23..=64, appeal: 1, leanings: &[Stealth, RifleShotgun, Disguise, Garrote, Handgun, Brawl],
        };
        BankRobber = 21, "Bank Robber" => Trade {
            points: &[Dex, Str], credit_rating: 5..=75, only_in: None, skills: &[DriveAuto, Intimidate, Locksmith, OperateHeavyMachinery], choices: &[FIGHTING, FIREARMS, &[One(ElectricalRepair), One(MechanicalRepair)]],
            talents: [Siz, Dex], ages: 20..=59, appeal: 2, leanings: &[Intimidate, Locksmith, Handgun, Brawl, MechanicalRepair, Demolitions, SpotHidden, SubmachineGun],
        };
        BootleggerThug = 22, "Bootlegger/Thug" => Trade {
            points: &[Str], credit_rating: 5..=30, only_in: None, skills: &[DriveAuto, Psychology, Stealth, SpotHidden], choices: &[FIGHTING, FIREARMS, SOCIAL, SOCIAL],
            talents: [Siz, Str], ages: 21..=59, appeal: 2, leanings: &[Brawl, Intimidate, DriveAuto, Handgun, FastTalk, RifleShotgun, Persuade],
        };
        Burglar = 23, "Burglar" => Trade {
            points: &[Dex], credit_rating: 5..=40, only_in: None, skills: &[Appraise, Climb, Listen, Locksmith, SleightOfHand, Stealth, SpotHidden], choices: &[&[One(ElectricalRepair), One(MechanicalRepair)]],
            talents: [Dex, Int], ages: 16..=59, appeal: 3, leanings: &[Stealth, Locksmith, Climb, ElectricalRepair, MechanicalRepair],
        };
        Conman = 24, "Conman" => Trade {
            points: &[App], credit_rating: 10..=65, only_in: None, skills: &[Appraise, Acting, Listen, Psychology, SleightOfHand], choices: &[&[One(Law), Any(Family::Language)], SOCIAL, SOCIAL],
            talents: [App, Int], ages: 19..=84, appeal: 3, leanings: &[FastTalk, Charm, Psychology, Persuade, Law, French],
        };
        FreelanceCriminal = 25, "Freelance Criminal" => Trade {
            points: &[App, Dex], credit_rating: 5..=65, only_in: None, skills: &[Appraise, Stealth, Psychology, SpotHidden], choices: &[&[One(Acting), One(Disguise)], &[Any(Family::Fighting), Any(Family::Firearms)], &[One(Locksmith), One(MechanicalRepair)], SOCIAL],
            talents: [Dex, App], ages: 18..=69, appeal: 2, leanings: &[Stealth, Appraise, SpotHidden, Disguise, Locksmith, FastTalk, Handgun, Brawl, Charm],
        };
        GunMoll = 26, "Gun Moll" => Trade {
            points: &[App], credit_rating: 10..=80, only_in: Some(Era::Twenties), skills: &[DriveAuto, Listen, Stealth], choices: &[ART, &[One(Brawl), One(Handgun)], SOCIAL, SOCIAL],
            talents: [App, Dex], ages: 21..=54, appeal: 2, leanings: &[Charm, Handgun, DriveAuto, FastTalk, Dancing, Psychology, Singing, SpotHidden],
        };
        Fence = 27, "Fence" => Trade {
            points: &[App], credit_rating: 20..=40, only_in: None, skills: &[Accounting, Appraise, Forgery, History, LibraryUse, SpotHidden], choices: &[SOCIAL],
            talents: [Int, Siz], ages: 23..=84, appeal: 2, leanings: &[Appraise, Accounting, FastTalk, Psychology, Law, Persuade, Listen],
        };
        ForgerCounterfeiter = 28, "Forger/Counterfeiter" => Trade {
            points: &[Edu], credit_rating: 20..=60, only_in: None, skills: &[Accounting, Appraise, Forgery, History, LibraryUse, SpotHidden, SleightOfHand], choices: &[],
            talents: [Dex, Edu], ages: 21..=84, appeal: 3, leanings: &[Forgery, Appraise, SpotHidden, Chemistry, FineArt, Photography],
        };
        Smuggler = 29, "Smuggler" => Trade {
            points: &[App, Dex], credit_rating: 20..=60, only_in: None, skills: &[Listen, Navigate, Psychology, SleightOfHand, SpotHidden], choices: &[FIREARMS, &[One(DriveAuto), One(Aircraft), One(Boat)], SOCIAL],
            talents: [Con, Int], ages: 21..=69, appeal: 3, leanings: &[Navigate, SleightOfHand, FastTalk, Boat, Handgun, DriveAuto, Charm, RifleShotgun],
        };
        StreetPunk = 30, "Street Punk" => Trade {
            points: &[Dex, Str], credit_rating: 3..=10, only_in: None, skills: &[Climb, Jump, SleightOfHand, Stealth, Throw], choices: &[FIGHTING, FIREARMS, SOCIAL],
            talents: [Str, Dex], ages: 15..=27, appeal: 2, leanings: &[Brawl, Stealth, SleightOfHand, Intimidate, Handgun, FastTalk],
        };
        CultLeader = 31, "Cult Leader" => Trade {
            points: &[Edu], credit_rating: 30..=60, only_in: None, skills: &[Accounting, Occult, Psychology, SpotHidden], choices: &[SOCIAL, SOCIAL],
            talents: [Pow, App], ages: 25..=89, appeal: 1, leanings: &[Persuade, Occult, Psychology, Charm, Hypnosis, Acting, Intimidate, History],
        };
        Deprogrammer = 32, "Deprogrammer" => Trade {
            points: &[Edu], credit_rating: 20..=50, only_in: Some(Era::Modern), skills: &[DriveAuto, History, Occult, Psychology, Stealth], choices: &[&[One(Brawl), Any(Family::Firearms)], SOCIAL, SOCIAL],
            talents: [Pow, Siz], ages: 28..=74, appeal: 2, leanings: &[Psychology, Persuade, Occult, Brawl, Intimidate, Charm, Handgun],
        };
        Designer = 33, "Designer" => Trade {
            points: &[Edu], credit_rating: 20..=60, only_in: None, skills: &[Accounting, Photography, MechanicalRepair, Psychology, SpotHidden], choices: &[ART, &[One(ComputerUse), One(LibraryUse)]],
            talents: [Dex, App], ages: 20..=79, appeal: 3, leanings: &[Tailoring, SpotHidden, Photography, LibraryUse, Charm, TechnicalDrawing, Appraise, ComputerUse],
        };
        Diver = 34, "Diver" => Trade {
            points: &[Dex], credit_rating: 9..=30, only_in: None, skills: &[Diving, FirstAid, MechanicalRepair, Boat, Biology, SpotHidden, Swim], choices: &[],
            talents: [Con, Str], ages: 19..=59, appeal: 3, leanings: &[Diving, Swim, MechanicalRepair, Demolitions, Navigate, Sea],
        };
        Chauffeur = 35, "Chauffeur" => Trade {
            points: &[Dex], credit_rating: 10..=40, only_in: None, skills: &[DriveAuto, Listen, MechanicalRepair, Navigate, SpotHidden], choices: &[SOCIAL, SOCIAL],
            talents: [Dex, App], ages: 19..=69, appeal: 3, leanings: &[DriveAuto, MechanicalRepair, Navigate, Charm, Persuade, FastTalk, Psychology, ElectricalRepair],
        };
        Driver = 36, "Driver" => Trade {
            points: &[Dex, Str], credit_rating: 9..=20, only_in: None, skills: &[Accounting, DriveAuto, Listen, MechanicalRepair, Navigate, Psychology], choices: &[SOCIAL],
            talents: [Con, Siz], ages: 19..=69, appeal: 2, leanings: &[DriveAuto, Navigate, MechanicalRepair, FastTalk, SpotHidden, OperateHeavyMachinery, Persuade],
        };
        TaxiDriver = 37, "Taxi Driver" => Trade {
            points: &[Dex], credit_rating: 9..=30, only_in: None, skills: &[Accounting, DriveAuto, ElectricalRepair, FastTalk, MechanicalRepair, Navigate, SpotHidden], choices: &[],
            talents: [Con, App], ages: 21..=74, appeal: 3, leanings: &[DriveAuto, Navigate, FastTalk, Listen, Psychology, Charm],
        };
        Editor = 38, "Editor" => Trade {
            points: &[Edu], credit_rating: 10..=30, only_in: None, skills: &[Accounting, History, OwnLanguage, Psychology, SpotHidden], choices: &[SOCIAL, SOCIAL],
            talents: [Edu, Siz], ages: 27..=84, appeal: 3, leanings: &[OwnLanguage, Persuade, SpotHidden, Intimidate, LibraryUse, Charm, Literature, Law],
        };
        ElectedOfficial = 39, "Elected Official" => Trade {
            points: &[App], credit_rating: 50..=90, only_in: None, skills: &[Charm, History, Intimidate, FastTalk, Listen, OwnLanguage, Persuade, Psychology], choices: &[],
            talents: [App, Siz], ages: 28..=84, appeal: 2, leanings: &[Persuade, Charm, FastTalk, Psychology, OwnLanguage],
        };
        Explorer = 40, "Explorer" => Trade {
            points: &[App, Dex, Str], credit_rating: 55..=80, only_in: Some(Era::Twenties), skills: &[History, Jump, NaturalWorld, Navigate], choices: &[FIREARMS, LANGUAGE, SURVIVAL, &[One(Climb), One(Swim)]],
            talents: [Con, Edu], ages: 23..=69, appeal: 4, leanings: &[Navigate, Wilderness, NaturalWorld, RifleShotgun, Climb, Spanish, Arabic, Swim, Arctic],
        };
        FederalAgent = 41, "Federal Agent" => Trade {
            points: &[Edu], credit_rating: 20..=40, only_in: None, skills: &[DriveAuto, Brawl, Law, Persuade, Stealth, SpotHidden], choices: &[FIREARMS],
            talents: [Edu, Str], ages: 24..=59, appeal: 4, leanings: &[Law, SpotHidden, Handgun, Psychology, Accounting, Forensics],
        };
        Firefighter = 42, "Firefighter" => Trade {
            points: &[Dex, Str], credit_rating: 9..=30, only_in: None, skills: &[Climb, Dodge, DriveAuto, FirstAid, Jump, MechanicalRepair, OperateHeavyMachinery, Throw], choices: &[],
            talents: [Str, Con], ages: 19..=57, appeal: 3, leanings: &[Climb, FirstAid, OperateHeavyMachinery, Dodge, Jump],
        };
        ForeignCorrespondent = 43, "Foreign Correspondent" => Trade {
            points: &[Edu], credit_rating: 10..=40, only_in: None, skills: &[History, OwnLanguage, Listen, Psychology], choices: &[LANGUAGE, SOCIAL, SOCIAL],
            talents: [Int, Con], ages: 24..=74, appeal: 4, leanings: &[OwnLanguage, Listen, Psychology, French, Persuade, FastTalk, Russian, SpotHidden, Charm],
        };
        ForensicSurgeon = 44, "Forensic Surgeon" => Trade {
            points: &[Edu], credit_rating: 40..=60, only_in: None, skills: &[Latin, LibraryUse, Medicine, Persuade, Biology, Forensics, Pharmacy, SpotHidden], choices: &[],
            talents: [Edu, Dex], ages: 29..=79, appeal: 4, leanings: &[Forensics, Medicine, SpotHidden, Biology, Pharmacy],
        };
        Gambler = 45, "Gambler" => Trade {
            points: &[App, Dex], credit_rating: 8..=50, only_in: None, skills: &[Accounting, Acting, Listen, Psychology, SleightOfHand, SpotHidden], choices: &[SOCIAL, SOCIAL],
            talents: [Int, App], ages: 21..=84, appeal: 3, leanings: &[Psychology, SleightOfHand, SpotHidden, FastTalk, Charm, Persuade],
        };
        GangsterBoss = 46, "Gangster Boss" => Trade {
            points: &[App], credit_rating: 60..=95, only_in: None, skills: &[Law, Listen, Psychology, SpotHidden], choices: &[FIGHTING, FIREARMS, SOCIAL, SOCIAL],
            talents: [Pow, Siz], ages: 32..=79, appeal: 1, leanings: &[Intimidate, Psychology, Persuade, Handgun, Brawl, Charm],
        };
        GangsterUnderling = 47, "Gangster Underling" => Trade {
            points: &[Dex, Str], credit_rating: 9..=20, only_in: None, skills: &[DriveAuto, Psychology], choices: &[FIGHTING, FIREARMS, SOCIAL, SOCIAL],
            talents: [Siz, Str], ages: 21..=54, appeal: 2, leanings: &[Intimidate, Brawl, Handgun, FastTalk, Stealth, SpotHidden, Dodge, SubmachineGun],
        };
        GentlemanLady = 48, "Gentleman/Lady" => Trade {
            points: &[App], credit_rating: 40..=90, only_in: None, skills: &[RifleShotgun, History, Navigate, Ride], choices: &[ART, LANGUAGE, SOCIAL, SOCIAL],
            talents: [App, Edu], ages: 21..=89, appeal: 3, leanings: &[Charm, Ride, History, Persuade, French, Instrument, FineArt, Italian, Intimidate],
        };
        Hobo = 49, "Hobo" => Trade {
            points: &[App, Dex], credit_rating: 0..=5, only_in: None, skills: &[Climb, Jump, Listen, Navigate, Stealth], choices: &[ART, &[One(Locksmith), One(SleightOfHand)]],
            talents: [Con, Dex], ages: 16..=74, appeal: 2, leanings: &[Jump, Stealth, Navigate, Instrument, SleightOfHand, Wilderness, Cooking, FastTalk, Locksmith],
        };
        HospitalOrderly = 50, "Hospital Orderly" => Trade {
            points: &[Str], credit_rating: 6..=15, only_in: None, skills: &[ElectricalRepair, Brawl, FirstAid, Listen, MechanicalRepair, Psychology, Stealth], choices: &[SOCIAL],
            talents: [Str, Siz], ages: 18..=64, appeal: 2, leanings: &[FirstAid, Listen, Psychology, Charm, Persuade],
        };
        InvestigativeJournalist = 51, "Investigative Journalist" => Trade {
            points: &[Edu], credit_rating: 9..=30, only_in: None, skills: &[History, LibraryUse, OwnLanguage, Psychology], choices: &[&[One(FineArt), One(Photography)], SOCIAL],
            talents: [Int, Pow], ages: 23..=74, appeal: 4, leanings: &[LibraryUse, Psychology, Persuade, Photography, SpotHidden, Stealth, Accounting, FastTalk, Law],
        };
        Reporter = 52, "Reporter" => Trade {
            points: &[Edu], credit_rating: 9..=30, only_in: None, skills: &[Acting, History, Listen, OwnLanguage, Psychology, Stealth, SpotHidden], choices: &[SOCIAL],
            talents: [App, Con], ages: 18..=69, appeal: 4, leanings: &[Listen, FastTalk, OwnLanguage, SpotHidden, Charm, Persuade],
        };
        Judge = 53, "Judge" => Trade {
            points: &[Edu], credit_rating: 50..=80, only_in: None, skills: &[History, Intimidate, Law, LibraryUse, Listen, OwnLanguage, Persuade, Psychology], choices: &[],
            talents: [Int, Edu], ages: 35..=89, appeal: 2, leanings: &[Law, Psychology, Intimidate, Persuade, Listen],
        };
        LaboratoryAssistant = 54, "Laboratory Assistant" => Trade {
            points: &[Edu], credit_rating: 10..=30, only_in: None, skills: &[ElectricalRepair, Chemistry, SpotHidden], choices: &[LANGUAGE, &[One(ComputerUse), One(LibraryUse)], SCIENCE, SCIENCE],
            talents: [Dex, Edu], ages: 18..=64, appeal: 3, leanings: &[Chemistry, SpotHidden, Biology, Physics, LibraryUse, German, FirstAid, French, MechanicalRepair],
        };
        UnskilledLaborer = 55, "Unskilled Laborer" => Trade {
            points: &[Dex, Str], credit_rating: 9..=30, only_in: None, skills: &[DriveAuto, ElectricalRepair, FirstAid, MechanicalRepair, OperateHeavyMachinery, Throw], choices: &[FIGHTING],
            talents: [Str, Siz], ages: 15..=64, appeal: 2, leanings: &[OperateHeavyMachinery, MechanicalRepair, Throw, Brawl, Climb, Carpentry, Listen],
        };
        Lumberjack = 56, "Lumberjack" => Trade {
            points: &[Dex, Str], credit_rating: 9..=30, only_in: None, skills: &[Climb, Dodge, Chainsaw, FirstAid, Jump, MechanicalRepair, Throw], choices: &[&[One(NaturalWorld), One(Biology), One(Botany)]],
            talents: [Str, Con], ages: 17..=59, appeal: 2, leanings: &[Climb, NaturalWorld, Throw, Chainsaw, Botany],
        };
        Miner = 57, "Miner" => Trade {
            points: &[Dex, Str], credit_rating: 9..=30, only_in: None, skills: &[Climb, Geology, Jump, MechanicalRepair, OperateHeavyMachinery, Stealth, SpotHidden], choices: &[],
            talents: [Con, Str], ages: 17..=62, appeal: 2, leanings: &[Geology, OperateHeavyMachinery, SpotHidden, Demolitions, Listen, FirstAid],
        };
        Mechanic = 58, "Mechanic" => Trade {
            points: &[Edu], credit_rating: 9..=40, only_in: None, skills: &[Climb, DriveAuto, ElectricalRepair, MechanicalRepair, OperateHeavyMachinery], choices: &[ART],
            talents: [Dex, Str], ages: 16..=74, appeal: 3, leanings: &[MechanicalRepair, ElectricalRepair, DriveAuto, Metalwork, SpotHidden, Locksmith, Listen, Carpentry],
        };
        MountainClimber = 59, "Mountain Climber" => Trade {
            points: &[Dex, Str], credit_rating: 30..=60, only_in: None, skills: &[Climb, FirstAid, Jump, Listen, Navigate, Track], choices: &[LANGUAGE, SURVIVAL],
            talents: [Str, Pow], ages: 18..=62, appeal: 3, leanings: &[Climb, Alpine, Navigate, German, French, Hindi],
        };
        MuseumCurator = 60, "Museum Curator" => Trade {
            points: &[Edu], credit_rating: 10..=30, only_in: None, skills: &[Accounting, Appraise, Archaeology, History, LibraryUse, Occult, SpotHidden], choices: &[LANGUAGE],
            talents: [Edu, App], ages: 28..=84, appeal: 4, leanings: &[History, Appraise, Archaeology, Greek, Latin, Arabic],
        };
        Nurse = 61, "Nurse" => Trade {
            points: &[Edu], credit_rating: 9..=30, only_in: None, skills: &[FirstAid, Listen, Medicine, Psychology, Biology, Chemistry, SpotHidden], choices: &[SOCIAL],
            talents: [Con, Edu], ages: 20..=69, appeal: 4, leanings: &[FirstAid, Medicine, Psychology, Persuade, Charm],
        };
        Occultist = 62, "Occultist" => Trade {
            points: &[Edu], credit_rating: 9..=65, only_in: None, skills: &[Anthropology, History, LibraryUse, Occult, Astronomy], choices: &[LANGUAGE, SOCIAL],
            talents: [Pow, Int], ages: 20..=89, appeal: 4, leanings: &[Occult, LibraryUse, History, Latin, Persuade, Hypnosis, Hebrew, Psychology, Sanskrit],
        };
        OutdoorsmanOutdoorswoman = 63, "Outdoorsman/Outdoorswoman" => Trade {
            points: &[Dex, Str], credit_rating: 5..=20, only_in: None, skills: &[FirstAid, Listen, NaturalWorld, Navigate, SpotHidden, Track], choices: &[FIREARMS, SURVIVAL],
            talents: [Con, Int], ages: 16..=79, appeal: 3, leanings: &[Wilderness, Track, NaturalWorld, RifleShotgun, Bow, Alpine],
        };
        Pharmacist = 64, "Pharmacist" => Trade {
            points: &[Edu], credit_rating: 35..=75, only_in: None, skills: &[Accounting, FirstAid, Latin, LibraryUse, Psychology, Pharmacy, Chemistry], choices: &[SOCIAL],
            talents: [Edu, Dex], ages: 23..=79, appeal: 3, leanings: &[Pharmacy, Chemistry, FirstAid, Persuade, Charm],
        };
        Photographer = 65, "Photographer" => Trade {
            points: &[Edu], credit_rating: 9..=30, only_in: None, skills: &[Photography, Psychology, Chemistry, Stealth, SpotHidden], choices: &[SOCIAL],
            talents: [Dex, Int], ages: 17..=84, appeal: 3, leanings: &[Photography, SpotHidden, Chemistry, Charm, FineArt, MechanicalRepair, Persuade, Appraise],
        };
        Photojournalist = 66, "Photojournalist" => Trade {
            points: &[Edu], credit_rating: 10..=30, only_in: None, skills: &[Photography, Climb, Psychology, Chemistry], choices: &[LANGUAGE, SOCIAL],
            talents: [Dex, Con], ages: 20..=66, appeal: 4, leanings: &[Photography, SpotHidden, FastTalk, French, Stealth, Dodge, Spanish, FirstAid, Persuade],
        };
        Aviator = 67, "Aviator" => Trade {
            points: &[Edu], credit_rating: 30..=60, only_in: Some(Era::Twenties), skills: &[Accounting, ElectricalRepair, Listen, MechanicalRepair, Navigate, Aircraft, SpotHidden], choices: &[],
            talents: [Dex, Pow], ages: 18..=54, appeal: 3, leanings: &[Aircraft, MechanicalRepair, Navigate, Meteorology, Jump, Charm],
        };
        Prospector = 68, "Prospector" => Trade {
            points: &[Dex, Str], credit_rating: 0..=10, only_in: None, skills: &[Climb, FirstAid, History, MechanicalRepair, Navigate, Geology, SpotHidden], choices: &[],
            talents: [Con, Pow], ages: 19..=79, appeal: 2, leanings: &[Geology, SpotHidden, Navigate, Desert, Appraise, Demolitions],
        };
        Prostitute = 69, "Prostitute" => Trade {
            points: &[App], credit_rating: 5..=50, only_in: None, skills: &[Dodge, Psychology, SleightOfHand, Stealth], choices: &[ART, SOCIAL, SOCIAL],
            talents: [App, Pow], ages: 21..=59, appeal: 1, leanings: &[Psychology, Charm, Persuade, Acting, Listen, Dancing, FastTalk, SpotHidden],
        };
        Psychiatrist = 70, "Psychiatrist" => Trade {
            points: &[Edu], credit_rating: 30..=80, only_in: None, skills: &[Listen, Medicine, Persuade, Psychoanalysis, Psychology, Biology, Chemistry], choices: &[LANGUAGE],
            talents: [Edu, Pow], ages: 30..=84, appeal: 4, leanings: &[Psychoanalysis, Medicine, Psychology, German, Latin, French],
        };
        PsychologistPsychoanalyst = 71, "Psychologist/Psychoanalyst" => Trade {
            points: &[Edu], credit_rating: 10..=40, only_in: None, skills: &[Accounting, LibraryUse, Listen, Persuade, Psychoanalysis, Psychology], choices: &[],
            talents: [Pow, Edu], ages: 27..=89, appeal: 3, leanings: &[Psychology, Psychoanalysis, Listen, Hypnosis, German, SpotHidden, Anthropology],
        };
        Researcher = 72, "Researcher" => Trade {
            points: &[Edu], credit_rating: 9..=30, only_in: None, skills: &[History, LibraryUse, SpotHidden], choices: &[LANGUAGE, SOCIAL],
            talents: [Int, Edu], ages: 21..=84, appeal: 4, leanings: &[LibraryUse, History, SpotHidden, Persuade, German, Anthropology, Latin, Mathematics, Cryptography],
        };
        NavalSailor = 73, "Naval Sailor" => Trade {
            points: &[Dex, Str], credit_rating: 9..=30, only_in: None, skills: &[FirstAid, Navigate, Boat, Sea, Swim], choices: &[FIGHTING, FIREARMS, &[One(ElectricalRepair), One(MechanicalRepair)]],
            talents: [Str, Dex], ages: 18..=54, appeal: 3, leanings: &[Boat, Swim, Navigate, Brawl, RifleShotgun, MechanicalRepair, MachineGun, ElectricalRepair],
        };
        CommercialSailor = 74, "Commercial Sailor" => Trade {
            points: &[Dex, Str], credit_rating: 20..=40, only_in: None, skills: &[FirstAid, MechanicalRepair, NaturalWorld, Navigate, Boat, SpotHidden, Swim], choices: &[SOCIAL],
            talents: [Siz, Con], ages: 16..=69, appeal: 3, leanings: &[Boat, Navigate, Swim, FastTalk, Charm],
        };
        Salesperson = 75, "Salesperson" => Trade {
            points: &[App], credit_rating: 9..=40, only_in: None, skills: &[Accounting, DriveAuto, Listen, Psychology], choices: &[&[One(Stealth), One(SleightOfHand)], SOCIAL, SOCIAL],
            talents: [App, Con], ages: 18..=74, appeal: 2, leanings: &[FastTalk, Persuade, Psychology, Charm, SleightOfHand, Appraise, SpotHidden],
        };
        Scientist = 76, "Scientist" => Trade {
            points: &[Edu], credit_rating: 9..=50, only_in: None, skills: &[OwnLanguage, SpotHidden], choices: &[LANGUAGE, SCIENCE, SCIENCE, SCIENCE, &[One(ComputerUse), One(LibraryUse)], SOCIAL],
            talents: [Int, Edu], ages: 24..=84, appeal: 4, leanings: &[Physics, Chemistry, LibraryUse, Mathematics, German, Persuade, Biology, French, Astronomy],
        };
        Secretary = 77, "Secretary" => Trade {
            points: &[App, Dex], credit_rating: 9..=30, only_in: None, skills: &[Accounting, OwnLanguage, Psychology], choices: &[&[One(Typing), One(Shorthand)], &[One(ComputerUse), One(LibraryUse)], SOCIAL, SOCIAL],
            talents: [Dex, Edu], ages: 17..=74, appeal: 3, leanings: &[Typing, OwnLanguage, LibraryUse, Charm, Persuade, Listen, FastTalk, Shorthand, SpotHidden],
        };
        Shopkeeper = 78, "Shopkeeper" => Trade {
            points: &[App, Dex], credit_rating: 20..=40, only_in: None, skills: &[Accounting, ElectricalRepair, Listen, MechanicalRepair, Psychology, SpotHidden], choices: &[SOCIAL, SOCIAL],
            talents: [App, Int], ages: 20..=84, appeal: 2, leanings: &[Accounting, Persuade, Psychology, Charm, FastTalk],
        };
        Spy = 79, "Spy" => Trade {
            points: &[App, Dex], credit_rating: 20..=60, only_in: None, skills: &[Listen, Psychology, SleightOfHand, Stealth], choices: &[FIREARMS, LANGUAGE, &[One(Acting), One(Disguise)], SOCIAL],
            talents: [Int, App], ages: 23..=69, appeal: 3, leanings: &[Stealth, Psychology, Disguise, Russian, Handgun, Charm, German, FastTalk],
        };
        StudentIntern = 80, "Student/Intern" => Trade {
            points: &[Edu], credit_rating: 5..=10, only_in: None, skills: &[LibraryUse, Listen], choices: &[&[One(OwnLanguage), Any(Family::Language)]],
            talents: [Int, Con], ages: 16..=29, appeal: 3, leanings: &[LibraryUse, OwnLanguage, Listen, History, SpotHidden, FastTalk, Latin, Biology, Literature],
        };
        StuntPerformer = 81, "Stunt Performer" => Trade {
            points: &[Dex, Str], credit_rating: 10..=50, only_in: None, skills: &[Climb, Dodge, FirstAid, Jump, Swim], choices: &[FIGHTING, &[One(ElectricalRepair), One(MechanicalRepair)], &[One(Diving), One(DriveAuto), Any(Family::Pilot), One(Ride)]],
            talents: [Dex, Str], ages: 18..=54, appeal: 3, leanings: &[Jump, Dodge, Climb, Brawl, DriveAuto, MechanicalRepair, Ride, Sword, Aircraft],
        };
        Undertaker = 82, "Undertaker" => Trade {
            points: &[Edu], credit_rating: 20..=40, only_in: None, skills: &[Accounting, DriveAuto, History, Occult, Psychology, Biology, Chemistry], choices: &[SOCIAL],
            talents: [Pow, Siz], ages: 21..=84, appeal: 3, leanings: &[Psychology, Chemistry, Biology, Persuade, Charm],
        };
        UnionActivist = 83, "Union Activist" => Trade {
            points: &[Edu], credit_rating: 5..=30, only_in: None, skills: &[Accounting, Brawl, Law, Listen, OperateHeavyMachinery, Psychology], choices: &[SOCIAL, SOCIAL],
            talents: [Siz, Pow], ages: 21..=74, appeal: 3, leanings: &[Persuade, Law, Psychology, Intimidate, FastTalk],
        };
        WaiterWaitress = 84, "Waiter/Waitress" => Trade {
            points: &[App, Dex], credit_rating: 9..=20, only_in: None, skills: &[Accounting, Dodge, Listen, Psychology], choices: &[ART, SOCIAL, SOCIAL],
            talents: [Con, App], ages: 16..=69, appeal: 2, leanings: &[Charm, Listen, Psychology, Cooking, FastTalk, SpotHidden, Persuade, SleightOfHand],
        };
        ClerkExecutive = 85, "Clerk/Executive" => Trade {
            points: &[Edu], credit_rating: 9..=20, only_in: None, skills: &[Accounting, Law, Listen], choices: &[&[One(OwnLanguage), Any(Family::Language)], &[One(ComputerUse), One(LibraryUse)], SOCIAL],
            talents: [Edu, Con], ages: 17..=69, appeal: 2, leanings: &[Accounting, LibraryUse, OwnLanguage, Persuade, Typing, SpotHidden, ComputerUse, Psychology, French],
        };
        MiddleSeniorManager = 86, "Middle/Senior Manager" => Trade {
            points: &[Edu], credit_rating: 20..=80, only_in: None, skills: &[Accounting, Law, Psychology], choices: &[LANGUAGE, SOCIAL, SOCIAL],
            talents: [Siz, Edu], ages: 30..=69, appeal: 2, leanings: &[Accounting, Persuade, Psychology, Intimidate, German, Listen, SpotHidden, French, LibraryUse],
        };
        Zookeeper = 87, "Zookeeper" => Trade {
            points: &[Edu], credit_rating: 9..=40, only_in: None, skills: &[AnimalHandling, Accounting, Dodge, FirstAid, NaturalWorld, Medicine, Pharmacy, Zoology], choices: &[],
            talents: [Siz, Con], ages: 18..=69, appeal: 3, leanings: &[AnimalHandling, Zoology, NaturalWorld, FirstAid, Medicine],
        };
    }
}
