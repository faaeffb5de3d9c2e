//! What a character can be trained in.

use super::Ability::{self, *};
use crate::base::catalogue::catalogue;

catalogue! {
    /// The row is the ability that a skill uses.
    enum Skill("skill") -> Ability {
        Acrobatics = 0, "Acrobatics" => Dex;
        AnimalHandling = 1, "Animal Handling" => Wis;
        Arcana = 2, "Arcana" => Int;
        Athletics = 3, "Athletics" => Str;
        Deception = 4, "Deception" => Cha;
        History = 5, "History" => Int;
        Insight = 6, "Insight" => Wis;
        Intimidation = 7, "Intimidation" => Cha;
        Investigation = 8, "Investigation" => Int;
        Medicine = 9, "Medicine" => Wis;
        Nature = 10, "Nature" => Int;
        Perception = 11, "Perception" => Wis;
        Performance = 12, "Performance" => Cha;
        Persuasion = 13, "Persuasion" => Cha;
        Religion = 14, "Religion" => Int;
        SleightOfHand = 15, "Sleight of Hand" => Dex;
        Stealth = 16, "Stealth" => Dex;
        Survival = 17, "Survival" => Wis;
    }
}

impl Skill {
    pub fn ability(self) -> Ability {
        *self.row()
    }
}

catalogue! {
    enum Training("training") {
        LightArmor = 0, "light armour";
        MediumArmor = 1, "medium armour";
        HeavyArmor = 2, "heavy armour";
        Shields = 3, "shields";
        SimpleWeapons = 4, "simple weapons";
        MartialWeapons = 5, "martial weapons";
        LightMartialWeapons = 6, "light martial weapons";
        FinesseMartialWeapons = 7, "finesse martial weapons";
    }
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum ToolKind {
    Artisan,
    Instrument,
    Game,
    Other,
}

catalogue! {
    enum Tool("tool") -> ToolKind {
        AlchemistsSupplies = 0, "Alchemist’s Supplies" => ToolKind::Artisan;
        BrewersSupplies = 1, "Brewer’s Supplies" => ToolKind::Artisan;
        CalligraphersSupplies = 2, "Calligrapher’s Supplies" => ToolKind::Artisan;
        CarpentersTools = 3, "Carpenter’s Tools" => ToolKind::Artisan;
        CartographersTools = 4, "Cartographer’s Tools" => ToolKind::Artisan;
        CobblersTools = 5, "Cobbler’s Tools" => ToolKind::Artisan;
        CooksUtensils = 6, "Cook’s Utensils" => ToolKind::Artisan;
        GlassblowersTools = 7, "Glassblower’s Tools" => ToolKind::Artisan;
        JewelersTools = 8, "Jeweler’s Tools" => ToolKind::Artisan;
        LeatherworkersTools = 9, "Leatherworker’s Tools" => ToolKind::Artisan;
        MasonsTools = 10, "Mason’s Tools" => ToolKind::Artisan;
        PaintersSupplies = 11, "Painter’s Supplies" => ToolKind::Artisan;
        PottersTools = 12, "Potter’s Tools" => ToolKind::Artisan;
        SmithsTools = 13, "Smith’s Tools" => ToolKind::Artisan;
        TinkersTools = 14, "Tinker’s Tools" => ToolKind::Artisan;
        WeaversTools = 15, "Weaver’s Tools" => ToolKind::Artisan;
        WoodcarversTools = 16, "Woodcarver’s Tools" => ToolKind::Artisan;
        Bagpipes = 17, "Bagpipes" => ToolKind::Instrument;
        Drum = 18, "Drum" => ToolKind::Instrument;
        Dulcimer = 19, "Dulcimer" => ToolKind::Instrument;
        Flute = 20, "Flute" => ToolKind::Instrument;
        Horn = 21, "Horn" => ToolKind::Instrument;
        Lute = 22, "Lute" => ToolKind::Instrument;
        Lyre = 23, "Lyre" => ToolKind::Instrument;
        PanFlute = 24, "Pan Flute" => ToolKind::Instrument;
        Shawm = 25, "Shawm" => ToolKind::Instrument;
        Viol = 26, "Viol" => ToolKind::Instrument;
        Dice = 27, "Dice" => ToolKind::Game;
        Dragonchess = 28, "Dragonchess" => ToolKind::Game;
        PlayingCards = 29, "Playing Cards" => ToolKind::Game;
        ThreeDragonAnte = 30, "Three-Dragon Ante" => ToolKind::Game;
        DisguiseKit = 31, "Disguise Kit" => ToolKind::Other;
        ForgeryKit = 32, "Forgery Kit" => ToolKind::Other;
        HerbalismKit = 33, "Herbalism Kit" => ToolKind::Other;
        NavigatorsTools = 34, "Navigator’s Tools" => ToolKind::Other;
        PoisonersKit = 35, "Poisoner’s Kit" => ToolKind::Other;
        ThievesTools = 36, "Thieves’ Tools" => ToolKind::Other;
        LandVehicles = 37, "Land Vehicles" => ToolKind::Other;
        WaterVehicles = 38, "Water Vehicles" => ToolKind::Other;
    }
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Rarity {
    Standard,
    Rare,
    /// Only a class teaches it.
    Secret,
}

catalogue! {
    enum Language("language") -> Rarity {
        Common = 0, "Common" => Rarity::Standard;
        CommonSignLanguage = 1, "Common Sign Language" => Rarity::Standard;
        Draconic = 2, "Draconic" => Rarity::Standard;
        Dwarvish = 3, "Dwarvish" => Rarity::Standard;
        Elvish = 4, "Elvish" => Rarity::Standard;
        Giant = 5, "Giant" => Rarity::Standard;
        Gnomish = 6, "Gnomish" => Rarity::Standard;
        Goblin = 7, "Goblin" => Rarity::Standard;
        Halfling = 8, "Halfling" => Rarity::Standard;
        Orc = 9, "Orc" => Rarity::Standard;
        Abyssal = 10, "Abyssal" => Rarity::Rare;
        Celestial = 11, "Celestial" => Rarity::Rare;
        DeepSpeech = 12, "Deep Speech" => Rarity::Rare;
        Infernal = 13, "Infernal" => Rarity::Rare;
        Primordial = 14, "Primordial" => Rarity::Rare;
        Sylvan = 15, "Sylvan" => Rarity::Rare;
        Undercommon = 16, "Undercommon" => Rarity::Rare;
        Druidic = 17, "Druidic" => Rarity::Secret;
        ThievesCant = 18, "Thieves’ Cant" => Rarity::Secret;
    }
}
