//! What things weigh. Mounts and vehicles count as nothing, because nobody carries them.

use crate::games::dnd::rules::{
    Rules, armor::Armor, gear::Gear, proficiencies::Tool, weapons::Weapon,
};

impl Gear {
    /// A pack of 2014 weighs what its contents do, and a holy symbol is an amulet.
    #[rustfmt::skip]
    pub fn pounds(self, rules: Rules) -> f32 {
        use Gear::*;
        match self {
            DruidicFocusSprigOfMistletoe | Antitoxin | BasicPoison | Bell | Candle | Chalk | Ink
            | InkPen | MagnifyingGlass | Map | Paper | Parchment | Perfume | SignalWhistle | String
            | Vial | Camel | DraftHorse | Mastiff | Mule | Pony | RidingHorse | Warhorse | Cart
            | Wagon => 0.0,
            Ammunition => 0.05,
            Piton => 0.25,
            Mirror | Sack => 0.5,
            ArcaneFocusCrystal | ArcaneFocusWand | DruidicFocusYewWand | HolySymbol | Acid
            | AlchemistsFire | CrossbowBoltCase | Flask | HolyWater | Lamp | Lock | MapOrScrollCase
            | MessKit | Oil | Pouch | Quiver | Spyglass | Tinderbox | Torch => 1.0,
            ArcaneFocusRod | ComponentPouch | BallBearings | Basket | Bucket | BullseyeLantern
            | Caltrops | GlassBottle | HoodedLantern | Rations => 2.0,
            ArcaneFocusOrb | Spellbook | Blanket | Hammer | HealersKit | Net => 3.0,
            ArcaneFocusStaff | DruidicFocusWoodenStaff | Costume | FishingTackle | GrapplingHook
            | Jug | Robe | TravelersClothes => 4.0,
            Backpack | BlockAndTackle | Book | Crowbar | IronSpikes | Shovel | Waterskin => 5.0,
            FineClothes | Manacles => 6.0,
            Bedroll | Pole => 7.0,
            Chain | IronPot => 10.0,
            ClimbersKit => 12.0,
            Tent => 20.0,
            Chest | HuntingTrap | Ladder => 25.0,
            PortableRam => 35.0,
            Barrel => 70.0,
            Rope => rules.of([10.0, 5.0]),
            ScholarsPack => rules.of([10.0, 22.0]),
            PriestsPack => rules.of([18.0, 29.0]),
            DiplomatsPack => rules.of([36.0, 39.0]),
            EntertainersPack => rules.of([38.0, 58.5]),
            BurglarsPack => rules.of([47.5, 42.0]),
            ExplorersPack => rules.of([59.0, 55.0]),
            DungeoneersPack => rules.of([61.5, 55.0]),
        }
    }
}

impl Tool {
    #[rustfmt::skip]
    pub fn pounds(self, rules: Rules) -> f32 {
        use Tool::*;
        match self {
            Dice | PlayingCards | ThreeDragonAnte | LandVehicles | WaterVehicles => 0.0,
            Flute | Shawm | Viol | ThievesTools => 1.0,
            JewelersTools | Horn | Lute | Lyre | PanFlute | NavigatorsTools | PoisonersKit => 2.0,
            PottersTools | Drum | DisguiseKit | HerbalismKit => 3.0,
            CalligraphersSupplies | CobblersTools | GlassblowersTools | LeatherworkersTools
            | PaintersSupplies | WeaversTools | WoodcarversTools | ForgeryKit => 5.0,
            CarpentersTools | CartographersTools | Bagpipes => 6.0,
            AlchemistsSupplies | CooksUtensils | MasonsTools | SmithsTools => 8.0,
            BrewersSupplies => 9.0,
            TinkersTools | Dulcimer => 10.0,
            Dragonchess => rules.of([0.5, 0.0]),
        }
    }
}

impl Weapon {
    #[rustfmt::skip]
    pub fn pounds(self, rules: Rules) -> f32 {
        use Weapon::*;
        match self {
            Sling => 0.0,
            Dart => 0.25,
            Blowgun | Dagger => 1.0,
            Club | Flail | Handaxe | Javelin | LightHammer | Longbow | Rapier | Shortbow
            | Shortsword | Sickle | WarPick => 2.0,
            HandCrossbow | Longsword | Pistol | Scimitar | Spear | Whip => 3.0,
            Battleaxe | Mace | Morningstar | Quarterstaff | Trident => 4.0,
            LightCrossbow => 5.0,
            Glaive | Greatsword | Halberd | Lance => 6.0,
            Greataxe => 7.0,
            Greatclub | Maul | Musket => 10.0,
            HeavyCrossbow | Pike => 18.0,
            Warhammer => rules.of([2.0, 5.0]),
        }
    }
}

impl Armor {
    #[rustfmt::skip]
    pub fn pounds(self) -> f32 {
        use Armor::*;
        match self {
            Padded => 8.0,
            Leather => 10.0,
            Hide => 12.0,
            StuddedLeather => 13.0,
            ChainShirt | Breastplate => 20.0,
            HalfPlate | RingMail => 40.0,
            ScaleMail => 45.0,
            ChainMail => 55.0,
            Splint => 60.0,
            Plate => 65.0,
        }
    }
}
