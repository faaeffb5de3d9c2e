//! The catalogue. Its judgements are model-labelled.

use crate::{
    base::catalogue::catalogue,
    games::dnd::{
        advice::{
            styles::Guard,
            wants::{CONTROL, DAMAGE, Difficulty, FRONT, HEALING, Roles, SKILLS},
        },
        rules::{
            Ability::{self, *},
            Subclass::{self, *},
            feats::Feat::{self, *},
            species::Species::{self, *},
        },
    },
};

pub(crate) struct Plan {
    /// The order of all 20 levels. A build of both editions has the names of 2014.
    pub legs: &'static [(Subclass, u8)],
    /// The least scores at level 1, the main one first.
    pub needs: &'static [(Ability, i32)],
    pub armor: Guard,
    /// In 2014 and in 2024. `None` where the build does not work.
    pub species: [Option<Species>; 2],
    pub feats: &'static [Feat],
    pub roles: Roles,
    pub difficulty: Difficulty,
}

catalogue! {
    enum Build("build") -> Plan {
        TwiceSwornKnight = 0, "Twice-Sworn Knight" => Plan {
            legs: &[(OathOfVengeance, 2), (TheHexblade, 1), (OathOfVengeance, 17)],
            needs: &[(Cha, 16), (Str, 15), (Con, 13)], armor: Guard::Heavy,
            species: [Some(HalfElf), None], feats: &[PolearmMaster, WarCaster],
            roles: FRONT | DAMAGE, difficulty: Difficulty::Medium,
        };
        WyrmfireCrusader = 1, "Wyrmfire Crusader" => Plan {
            legs: &[(OathOfTheAncients, 6), (DraconicBloodline, 14)],
            needs: &[(Str, 16), (Cha, 15), (Con, 13)], armor: Guard::Heavy,
            species: [Some(Dragonborn), None], feats: &[WarCaster, Resilient],
            roles: FRONT | DAMAGE, difficulty: Difficulty::Hard,
        };
        OrchardSaint = 2, "Orchard Saint" => Plan {
            legs: &[(CircleOfTheShepherd, 1), (LifeDomain, 1), (CircleOfTheShepherd, 18)],
            needs: &[(Wis, 16), (Con, 14), (Dex, 13)], armor: Guard::Medium,
            species: [Some(HillDwarf), None], feats: &[WarCaster, Resilient],
            roles: HEALING | CONTROL, difficulty: Difficulty::Hard,
        };
        ThunderHerald = 3, "Thunder Herald" => Plan {
            legs: &[(StormSorcery, 1), (TempestDomain, 2), (StormSorcery, 17)],
            needs: &[(Cha, 16), (Con, 14), (Dex, 14), (Wis, 13)], armor: Guard::Medium,
            species: [Some(HalfElf), None], feats: &[WarCaster, ElementalAdept],
            roles: DAMAGE, difficulty: Difficulty::Medium,
        };
        IroncladClockmaker = 4, "Ironclad Clockmaker" => Plan {
            legs: &[(Armorer, 1), (ChronurgyMagic, 19)],
            needs: &[(Int, 16), (Con, 14), (Dex, 14)], armor: Guard::Medium,
            species: [Some(RockGnome), None], feats: &[WarCaster, FeyTouched, Alert],
            roles: CONTROL, difficulty: Difficulty::Hard,
        };
        MidnightVolley = 5, "Midnight Volley" => Plan {
            legs: &[(GloomStalker, 5), (Assassin, 3), (BattleMaster, 4), (Assassin, 8)],
            needs: &[(Dex, 16), (Wis, 13), (Con, 13)], armor: Guard::Light,
            species: [Some(WoodElf), None], feats: &[Sharpshooter, Alert],
            roles: DAMAGE | SKILLS, difficulty: Difficulty::Medium,
        };
        FuriousBear = 6, "Furious Bear" => Plan {
            legs: &[(CircleOfTheMoon, 2), (PathOfTheTotemWarrior, 3), (CircleOfTheMoon, 15)],
            needs: &[(Wis, 16), (Con, 14), (Str, 13)], armor: Guard::Medium,
            species: [Some(HillDwarf), None], feats: &[Sentinel, Resilient],
            roles: FRONT, difficulty: Difficulty::Medium,
        };
        SilverMagistrate = 7, "Silver Magistrate" => Plan {
            legs: &[(OrderDomain, 1), (CollegeOfEloquence, 19)],
            needs: &[(Cha, 16), (Dex, 14), (Wis, 13), (Con, 13)], armor: Guard::Medium,
            species: [Some(HalfElf), None], feats: &[FeyTouched, Resilient],
            roles: CONTROL | HEALING | SKILLS, difficulty: Difficulty::Medium,
        };
        GildedDuellist = 8, "Gilded Duellist" => Plan {
            legs: &[(OathOfDevotion, 2), (CollegeOfSwords, 18)],
            needs: &[(Str, 16), (Cha, 15), (Con, 13)], armor: Guard::Heavy,
            species: [Some(HalfElf), None], feats: &[WarCaster, Resilient],
            roles: FRONT | DAMAGE | SKILLS, difficulty: Difficulty::Medium,
        };
        FrostbittenScholar = 9, "Frostbitten Scholar" => Plan {
            legs: &[(SchoolOfAbjuration, 2), (TheFiend, 2), (SchoolOfAbjuration, 16)],
            needs: &[(Int, 16), (Con, 14), (Cha, 13), (Dex, 13)], armor: Guard::Light,
            species: [Some(Tiefling), None], feats: &[WarCaster, Resilient],
            roles: FRONT | CONTROL, difficulty: Difficulty::Hard,
        };
        MoulderingFist = 10, "Mouldering Fist" => Plan {
            legs: &[(WayOfTheLongDeath, 5), (CircleOfSpores, 2), (WayOfTheLongDeath, 11), (CircleOfSpores, 2)],
            needs: &[(Dex, 16), (Wis, 15), (Con, 13)], armor: Guard::Light,
            species: [Some(WoodElf), None], feats: &[Tough, Crusher],
            roles: DAMAGE | FRONT, difficulty: Difficulty::Hard,
        };
        SiegeEngineer = 11, "Siege Engineer" => Plan {
            legs: &[(BattleSmith, 5), (WarMagic, 2), (BattleSmith, 13)],
            needs: &[(Int, 16), (Con, 14), (Dex, 14)], armor: Guard::Medium,
            species: [Some(RockGnome), None], feats: &[WarCaster, FeyTouched],
            roles: FRONT | DAMAGE | SKILLS, difficulty: Difficulty::Medium,
        };
        DoubleBarrage = 12, "Double Barrage" => Plan {
            legs: &[(Champion, 1), (SchoolOfEvocation, 5), (Champion, 1), (SchoolOfEvocation, 13)],
            needs: &[(Int, 16), (Dex, 14), (Con, 13)], armor: Guard::Medium,
            species: [Some(HighElf), None], feats: &[WarCaster, ElementalAdept],
            roles: DAMAGE, difficulty: Difficulty::Easy,
        };
        WalkingAlmanac = 13, "Walking Almanac" => Plan {
            legs: &[(Thief, 1), (KnowledgeDomain, 1), (CollegeOfLore, 18)],
            needs: &[(Cha, 16), (Dex, 14), (Wis, 13)], armor: Guard::Medium,
            species: [Some(HalfElf), None], feats: &[SkillExpert, Lucky],
            roles: SKILLS | CONTROL, difficulty: Difficulty::Medium,
        };
        HellfireRepeater = 14, "Hellfire Repeater" => Plan {
            legs: &[(DraconicBloodline, 1), (TheFiend, 2), (DraconicBloodline, 17)],
            needs: &[(Cha, 16), (Con, 14), (Dex, 13)], armor: Guard::Light,
            species: [Some(Tiefling), Some(Tiefling)], feats: &[SpellSniper, WarCaster],
            roles: DAMAGE, difficulty: Difficulty::Medium,
        };
        HauntedVanguard = 15, "Haunted Vanguard" => Plan {
            legs: &[(PathOfTheAncestralGuardian, 5), (EchoKnight, 3), (PathOfTheAncestralGuardian, 11), (EchoKnight, 1)],
            needs: &[(Str, 16), (Con, 14), (Dex, 13)], armor: Guard::Medium,
            species: [Some(HalfOrc), Some(Orc)], feats: &[GreatWeaponMaster, Sentinel],
            roles: FRONT | CONTROL, difficulty: Difficulty::Hard,
        };
        VelvetRapier = 16, "Velvet Rapier" => Plan {
            legs: &[(ArcaneTrickster, 1), (Bladesinging, 6), (ArcaneTrickster, 13)],
            needs: &[(Dex, 16), (Int, 15), (Con, 13)], armor: Guard::Light,
            species: [Some(HighElf), Some(Elf)], feats: &[WarCaster, Alert],
            roles: DAMAGE | SKILLS, difficulty: Difficulty::Hard,
        };
        BackAlleyBruiser = 17, "Back-Alley Bruiser" => Plan {
            legs: &[(PathOfTheTotemWarrior, 5), (Thief, 15)],
            needs: &[(Str, 16), (Dex, 14), (Con, 14)], armor: Guard::Medium,
            species: [Some(MountainDwarf), Some(Dwarf)], feats: &[Sentinel, Tough],
            roles: FRONT | DAMAGE | SKILLS, difficulty: Difficulty::Easy,
        };
        RedAvalanche = 18, "Red Avalanche" => Plan {
            legs: &[(PathOfTheZealot, 5), (Champion, 4), (PathOfTheZealot, 11)],
            needs: &[(Str, 16), (Con, 14), (Dex, 13)], armor: Guard::Medium,
            species: [Some(HalfOrc), Some(Goliath)], feats: &[GreatWeaponMaster, Sentinel],
            roles: DAMAGE | FRONT, difficulty: Difficulty::Easy,
        };
        LaughingFencer = 19, "Laughing Fencer" => Plan {
            legs: &[(Swashbuckler, 1), (BattleMaster, 5), (Swashbuckler, 14)],
            needs: &[(Dex, 16), (Con, 14), (Cha, 13)], armor: Guard::Light,
            species: [Some(LightfootHalfling), Some(Halfling)], feats: &[Sentinel, Piercer],
            roles: DAMAGE | SKILLS | FRONT, difficulty: Difficulty::Medium,
        };
        UnblinkingBeacon = 20, "Unblinking Beacon" => Plan {
            legs: &[(LightDomain, 5), (CircleOfStars, 3), (LightDomain, 12)],
            needs: &[(Wis, 16), (Con, 14), (Dex, 13)], armor: Guard::Medium,
            species: [Some(HillDwarf), Some(Aasimar)], feats: &[WarCaster, Telekinetic],
            roles: DAMAGE | HEALING, difficulty: Difficulty::Medium,
        };
        DreadSovereign = 21, "Dread Sovereign" => Plan {
            legs: &[(OathOfConquest, 7), (TheUndead, 3), (OathOfConquest, 10)],
            needs: &[(Str, 16), (Cha, 15), (Con, 13)], armor: Guard::Heavy,
            species: [Some(Dragonborn), Some(Dragonborn)], feats: &[WarCaster, Resilient],
            roles: FRONT | CONTROL, difficulty: Difficulty::Medium,
        };
        LanternSnuffer = 22, "Lantern Snuffer" => Plan {
            legs: &[(Assassin, 1), (WayOfShadow, 6), (Assassin, 13)],
            needs: &[(Dex, 16), (Wis, 14), (Con, 13)], armor: Guard::Light,
            species: [Some(WoodElf), Some(Elf)], feats: &[Alert, Skulker],
            roles: DAMAGE | SKILLS, difficulty: Difficulty::Medium,
        };
        HeavensHeckler = 23, "Heaven’s Heckler" => Plan {
            legs: &[(CollegeOfLore, 3), (TheCelestial, 3), (CollegeOfLore, 14)],
            needs: &[(Cha, 16), (Dex, 14), (Con, 13)], armor: Guard::Light,
            species: [Some(HalfElf), Some(Aasimar)], feats: &[InspiringLeader, Resilient],
            roles: HEALING | SKILLS | CONTROL, difficulty: Difficulty::Medium,
        };
        MistwalkingKnight = 24, "Mistwalking Knight" => Plan {
            legs: &[(Champion, 1), (ArchfeyPatron, 19)],
            needs: &[(Cha, 16), (Str, 15), (Con, 13)], armor: Guard::Heavy,
            species: [None, Some(Goliath)], feats: &[GreatWeaponMaster, WarCaster],
            roles: DAMAGE | FRONT, difficulty: Difficulty::Medium,
        };
        DawnsBargain = 25, "Dawn’s Bargain" => Plan {
            legs: &[(OathOfDevotion, 1), (CelestialPatron, 1), (OathOfDevotion, 18)],
            needs: &[(Cha, 16), (Str, 15), (Con, 13)], armor: Guard::Heavy,
            species: [None, Some(Aasimar)], feats: &[GreatWeaponMaster, InspiringLeader],
            roles: FRONT | DAMAGE | HEALING, difficulty: Difficulty::Easy,
        };
        StarlessSkald = 26, "Starless Skald" => Plan {
            legs: &[(CollegeOfValor, 6), (GreatOldOnePatron, 2), (CollegeOfValor, 12)],
            needs: &[(Cha, 16), (Dex, 14), (Con, 13)], armor: Guard::Medium,
            species: [None, Some(Human)], feats: &[WarCaster, SpellSniper],
            roles: DAMAGE | SKILLS | CONTROL, difficulty: Difficulty::Hard,
        };
        HundredCuts = 27, "Hundred Cuts" => Plan {
            legs: &[(Hunter, 1), (WarriorOfTheOpenHand, 19)],
            needs: &[(Dex, 16), (Wis, 14), (Con, 13)], armor: Guard::Light,
            species: [None, Some(Elf)], feats: &[MageSlayer, Tough],
            roles: DAMAGE, difficulty: Difficulty::Medium,
        };
        WandJuggler = 28, "Wand Juggler" => Plan {
            legs: &[(Thief, 3), (Evoker, 17)],
            needs: &[(Int, 16), (Dex, 14), (Con, 13)], armor: Guard::Light,
            species: [None, Some(Gnome)], feats: &[WarCaster, Alert],
            roles: DAMAGE | SKILLS, difficulty: Difficulty::Hard,
        };
        RootboundWarden = 29, "Rootbound Warden" => Plan {
            legs: &[(PathOfTheWorldTree, 6), (BattleMaster, 4), (PathOfTheWorldTree, 10)],
            needs: &[(Str, 16), (Con, 14), (Dex, 13)], armor: Guard::Medium,
            species: [None, Some(Goliath)], feats: &[PolearmMaster, Sentinel],
            roles: FRONT | CONTROL, difficulty: Difficulty::Medium,
        };
        WhirlwindDancer = 30, "Whirlwind Dancer" => Plan {
            legs: &[(CollegeOfDance, 3), (WarriorOfTheElements, 5), (CollegeOfDance, 12)],
            needs: &[(Dex, 16), (Cha, 14), (Wis, 13)], armor: Guard::Light,
            species: [None, Some(Elf)], feats: &[Tough, InspiringLeader],
            roles: DAMAGE | SKILLS, difficulty: Difficulty::Hard,
        };
        IronTide = 31, "Iron Tide" => Plan {
            legs: &[(PsiWarrior, 1), (CircleOfTheSea, 19)],
            needs: &[(Wis, 16), (Str, 15), (Con, 13)], armor: Guard::Heavy,
            species: [None, Some(Dwarf)], feats: &[WarCaster, HeavyArmorMaster],
            roles: FRONT | DAMAGE | CONTROL, difficulty: Difficulty::Medium,
        };
        ClockworkChaplain = 32, "Clockwork Chaplain" => Plan {
            legs: &[(ClockworkSorcery, 1), (LifeDomain, 1), (ClockworkSorcery, 18)],
            needs: &[(Cha, 16), (Con, 14), (Dex, 13), (Wis, 13)], armor: Guard::Medium,
            species: [None, Some(Dwarf)], feats: &[WarCaster, InspiringLeader],
            roles: HEALING | CONTROL, difficulty: Difficulty::Medium,
        };
        HoarfrostReaver = 33, "Hoarfrost Reaver" => Plan {
            legs: &[(PathOfTheWildHeart, 5), (FiendPatron, 15)],
            needs: &[(Str, 16), (Con, 14), (Cha, 13)], armor: Guard::Medium,
            species: [None, Some(Orc)], feats: &[GreatWeaponMaster, Tough],
            roles: FRONT | DAMAGE, difficulty: Difficulty::Medium,
        };
        TwilightEnvoy = 34, "Twilight Envoy" => Plan {
            legs: &[(FeyWanderer, 5), (CircleOfTheLand, 15)],
            needs: &[(Wis, 16), (Dex, 14), (Con, 13)], armor: Guard::Medium,
            species: [None, Some(Elf)], feats: &[WarCaster, FeyTouched],
            roles: SKILLS | CONTROL | DAMAGE, difficulty: Difficulty::Medium,
        };
        SilentPuppeteer = 35, "Silent Puppeteer" => Plan {
            legs: &[(CollegeOfGlamour, 3), (AberrantSorcery, 3), (CollegeOfGlamour, 14)],
            needs: &[(Cha, 16), (Dex, 14), (Con, 13)], armor: Guard::Light,
            species: [None, Some(Tiefling)], feats: &[FeyTouched, WarCaster],
            roles: CONTROL | SKILLS, difficulty: Difficulty::Hard,
        };
    }
}
