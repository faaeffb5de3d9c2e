//! Every skill and specialisation, with its base value.

use Family::*;

use crate::{base::catalogue::catalogue, games::coc::Era};

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Family {
    Art,
    Fighting,
    Firearms,
    Language,
    Lore,
    Pilot,
    Science,
    Survival,
}

pub(crate) struct Knack {
    /// Dodge and the own language take theirs from a characteristic instead.
    pub base: u8,
    pub family: Option<Family>,
    pub only_in: Option<Era>,
    /// Whether every sheet has it, trained or not.
    pub standard: bool,
    /// How much any investigator is likely to need it. Model-labelled.
    pub usefulness: u8,
}

const fn common(base: u8) -> Knack {
    Knack { base, family: None, only_in: None, standard: true, usefulness: 0 }
}

const fn uncommon(base: u8) -> Knack {
    Knack { standard: false, ..common(base) }
}

const fn modern(base: u8) -> Knack {
    Knack { only_in: Some(Era::Modern), ..common(base) }
}

impl Knack {
    const fn of(self, family: Family) -> Self {
        Self { family: Some(family), ..self }
    }

    const fn useful(self, usefulness: u8) -> Self {
        Self { usefulness, ..self }
    }
}

catalogue! {
    enum Skill("skill") -> Knack {
        Accounting = 0, "Accounting" => common(5);
        AnimalHandling = 1, "Animal Handling" => uncommon(5);
        Anthropology = 2, "Anthropology" => common(1);
        Appraise = 3, "Appraise" => common(5);
        Archaeology = 4, "Archaeology" => common(1);
        Acting = 5, "Art/Craft (Acting)" => uncommon(5).of(Art);
        Carpentry = 6, "Art/Craft (Carpentry)" => uncommon(5).of(Art);
        Cooking = 7, "Art/Craft (Cooking)" => uncommon(5).of(Art);
        Dancing = 8, "Art/Craft (Dancing)" => uncommon(5).of(Art);
        Farming = 9, "Art/Craft (Farming)" => uncommon(5).of(Art);
        FineArt = 10, "Art/Craft (Fine Art)" => uncommon(5).of(Art);
        Forgery = 11, "Art/Craft (Forgery)" => uncommon(5).of(Art);
        Instrument = 12, "Art/Craft (Instrument)" => uncommon(5).of(Art);
        Literature = 13, "Art/Craft (Literature)" => uncommon(5).of(Art);
        Metalwork = 14, "Art/Craft (Metalwork)" => uncommon(5).of(Art);
        Photography = 15, "Art/Craft (Photography)" => uncommon(5).of(Art);
        Pottery = 16, "Art/Craft (Pottery)" => uncommon(5).of(Art);
        Sculpture = 17, "Art/Craft (Sculpture)" => uncommon(5).of(Art);
        Shorthand = 18, "Art/Craft (Shorthand)" => uncommon(5).of(Art);
        Singing = 19, "Art/Craft (Singing)" => uncommon(5).of(Art);
        Tailoring = 20, "Art/Craft (Tailoring)" => uncommon(5).of(Art);
        TechnicalDrawing = 21, "Art/Craft (Technical Drawing)" => uncommon(5).of(Art);
        Typing = 22, "Art/Craft (Typing)" => uncommon(5).of(Art);
        Artillery = 23, "Artillery" => uncommon(1);
        Charm = 24, "Charm" => common(15).useful(3);
        Climb = 25, "Climb" => common(20);
        ComputerUse = 26, "Computer Use" => modern(5).useful(4);
        CreditRating = 27, "Credit Rating" => common(0);
        CthulhuMythos = 28, "Cthulhu Mythos" => common(0);
        Demolitions = 29, "Demolitions" => uncommon(1);
        Disguise = 30, "Disguise" => common(5);
        Diving = 31, "Diving" => uncommon(1);
        Dodge = 32, "Dodge" => common(0).useful(6);
        DriveAuto = 33, "Drive Auto" => common(20).useful(2);
        ElectricalRepair = 34, "Electrical Repair" => common(10);
        Electronics = 35, "Electronics" => modern(1);
        FastTalk = 36, "Fast Talk" => common(5).useful(3);
        Axe = 37, "Fighting (Axe)" => uncommon(15).of(Fighting);
        Brawl = 38, "Fighting (Brawl)" => common(25).of(Fighting).useful(5);
        Chainsaw = 39, "Fighting (Chainsaw)" => uncommon(10).of(Fighting);
        Flail = 40, "Fighting (Flail)" => uncommon(10).of(Fighting);
        Garrote = 41, "Fighting (Garrote)" => uncommon(15).of(Fighting);
        Spear = 42, "Fighting (Spear)" => uncommon(20).of(Fighting);
        Sword = 43, "Fighting (Sword)" => uncommon(20).of(Fighting);
        Whip = 44, "Fighting (Whip)" => uncommon(5).of(Fighting);
        Bow = 45, "Firearms (Bow)" => uncommon(15).of(Firearms);
        Flamethrower = 46, "Firearms (Flamethrower)" => uncommon(10).of(Firearms);
        Handgun = 47, "Firearms (Handgun)" => common(20).of(Firearms).useful(5);
        HeavyWeapons = 48, "Firearms (Heavy Weapons)" => uncommon(10).of(Firearms);
        MachineGun = 49, "Firearms (Machine Gun)" => uncommon(10).of(Firearms);
        RifleShotgun = 50, "Firearms (Rifle/Shotgun)" => common(25).of(Firearms).useful(1);
        SubmachineGun = 51, "Firearms (Submachine Gun)" => uncommon(15).of(Firearms);
        FirstAid = 52, "First Aid" => common(30).useful(4);
        History = 53, "History" => common(5);
        Hypnosis = 54, "Hypnosis" => uncommon(1);
        Intimidate = 55, "Intimidate" => common(15).useful(2);
        Jump = 56, "Jump" => common(20);
        Arabic = 57, "Language (Arabic)" => uncommon(1).of(Language);
        Bengali = 58, "Language (Bengali)" => uncommon(1).of(Language);
        Chinese = 59, "Language (Chinese)" => uncommon(1).of(Language);
        English = 60, "Language (English)" => uncommon(1).of(Language);
        French = 61, "Language (French)" => uncommon(1).of(Language);
        German = 62, "Language (German)" => uncommon(1).of(Language);
        Greek = 63, "Language (Greek)" => uncommon(1).of(Language);
        Hebrew = 64, "Language (Hebrew)" => uncommon(1).of(Language);
        Hindi = 65, "Language (Hindi)" => uncommon(1).of(Language);
        Italian = 66, "Language (Italian)" => uncommon(1).of(Language);
        Japanese = 67, "Language (Japanese)" => uncommon(1).of(Language);
        Latin = 68, "Language (Latin)" => uncommon(1).of(Language);
        OwnLanguage = 69, "Language (Own)" => common(0);
        Polish = 70, "Language (Polish)" => uncommon(1).of(Language);
        Portuguese = 71, "Language (Portuguese)" => uncommon(1).of(Language);
        Russian = 72, "Language (Russian)" => uncommon(1).of(Language);
        Sanskrit = 73, "Language (Sanskrit)" => uncommon(1).of(Language);
        Spanish = 74, "Language (Spanish)" => uncommon(1).of(Language);
        Law = 75, "Law" => common(5);
        LibraryUse = 76, "Library Use" => common(20).useful(6);
        Listen = 77, "Listen" => common(20).useful(6);
        Locksmith = 78, "Locksmith" => common(1);
        Dreams = 79, "Lore (Dreams)" => uncommon(1).of(Lore);
        FolkMagic = 80, "Lore (Folk Magic)" => uncommon(1).of(Lore);
        WitchTrials = 81, "Lore (Witch Trials)" => uncommon(1).of(Lore);
        MechanicalRepair = 82, "Mechanical Repair" => common(10);
        Medicine = 83, "Medicine" => common(1);
        NaturalWorld = 84, "Natural World" => common(10);
        Navigate = 85, "Navigate" => common(10);
        Occult = 86, "Occult" => common(5).useful(2);
        OperateHeavyMachinery = 87, "Operate Heavy Machinery" => common(1);
        Persuade = 88, "Persuade" => common(10).useful(3);
        Aircraft = 89, "Pilot (Aircraft)" => uncommon(1).of(Pilot);
        Boat = 90, "Pilot (Boat)" => uncommon(1).of(Pilot);
        Dirigible = 91, "Pilot (Dirigible)" => uncommon(1).of(Pilot);
        Psychoanalysis = 92, "Psychoanalysis" => common(1);
        Psychology = 93, "Psychology" => common(10).useful(5);
        ReadLips = 94, "Read Lips" => uncommon(1);
        Ride = 95, "Ride" => common(5);
        Astronomy = 96, "Science (Astronomy)" => uncommon(1).of(Science);
        Biology = 97, "Science (Biology)" => uncommon(1).of(Science);
        Botany = 98, "Science (Botany)" => uncommon(1).of(Science);
        Chemistry = 99, "Science (Chemistry)" => uncommon(1).of(Science);
        Cryptography = 100, "Science (Cryptography)" => uncommon(1).of(Science);
        Engineering = 101, "Science (Engineering)" => uncommon(1).of(Science);
        Forensics = 102, "Science (Forensics)" => uncommon(1).of(Science);
        Geology = 103, "Science (Geology)" => uncommon(1).of(Science);
        Mathematics = 104, "Science (Mathematics)" => uncommon(10).of(Science);
        Meteorology = 105, "Science (Meteorology)" => uncommon(1).of(Science);
        Pharmacy = 106, "Science (Pharmacy)" => uncommon(1).of(Science);
        Physics = 107, "Science (Physics)" => uncommon(1).of(Science);
        Zoology = 108, "Science (Zoology)" => uncommon(1).of(Science);
        SleightOfHand = 109, "Sleight of Hand" => common(10);
        SpotHidden = 110, "Spot Hidden" => common(25).useful(9);
        Stealth = 111, "Stealth" => common(20).useful(4);
        Alpine = 112, "Survival (Alpine)" => uncommon(10).of(Survival);
        Arctic = 113, "Survival (Arctic)" => uncommon(10).of(Survival);
        Desert = 114, "Survival (Desert)" => uncommon(10).of(Survival);
        Sea = 115, "Survival (Sea)" => uncommon(10).of(Survival);
        Wilderness = 116, "Survival (Wilderness)" => uncommon(10).of(Survival);
        Swim = 117, "Swim" => common(20);
        Throw = 118, "Throw" => common(20);
        Track = 119, "Track" => common(10);
    }
}
