//! What a character may own besides weapons, armour, tools and magic items.

use crate::base::catalogue::catalogue;

catalogue! {
    enum Gear("gear") {
        // Packs
        BurglarsPack = 0, "Burglar’s Pack";
        DiplomatsPack = 1, "Diplomat’s Pack";
        DungeoneersPack = 2, "Dungeoneer’s Pack";
        EntertainersPack = 3, "Entertainer’s Pack";
        ExplorersPack = 4, "Explorer’s Pack";
        PriestsPack = 5, "Priest’s Pack";
        ScholarsPack = 6, "Scholar’s Pack";

        // For casting spells
        ArcaneFocusCrystal = 7, "Arcane Focus (crystal)";
        ArcaneFocusOrb = 8, "Arcane Focus (orb)";
        ArcaneFocusRod = 9, "Arcane Focus (rod)";
        ArcaneFocusStaff = 10, "Arcane Focus (staff)";
        ArcaneFocusWand = 11, "Arcane Focus (wand)";
        DruidicFocusSprigOfMistletoe = 12, "Druidic Focus (sprig of mistletoe)";
        DruidicFocusWoodenStaff = 13, "Druidic Focus (wooden staff)";
        DruidicFocusYewWand = 14, "Druidic Focus (yew wand)";
        HolySymbol = 15, "Holy Symbol";
        ComponentPouch = 16, "Component Pouch";
        Spellbook = 17, "Spellbook";

        // Adventuring gear
        Acid = 18, "Acid";
        AlchemistsFire = 19, "Alchemist’s Fire";
        /// One piece, for any weapon.
        Ammunition = 20, "Ammunition";
        Antitoxin = 21, "Antitoxin";
        Backpack = 22, "Backpack";
        BallBearings = 23, "Ball Bearings";
        Barrel = 24, "Barrel";
        BasicPoison = 25, "Basic Poison";
        Basket = 26, "Basket";
        Bedroll = 27, "Bedroll";
        Bell = 28, "Bell";
        Blanket = 29, "Blanket";
        BlockAndTackle = 30, "Block and Tackle";
        Book = 31, "Book";
        Bucket = 32, "Bucket";
        BullseyeLantern = 33, "Bullseye Lantern";
        Caltrops = 34, "Caltrops";
        Candle = 35, "Candle";
        Chain = 36, "Chain";
        Chalk = 37, "Chalk";
        Chest = 38, "Chest";
        ClimbersKit = 39, "Climber’s Kit";
        Costume = 40, "Costume";
        CrossbowBoltCase = 41, "Crossbow Bolt Case";
        Crowbar = 42, "Crowbar";
        FineClothes = 43, "Fine Clothes";
        FishingTackle = 44, "Fishing Tackle";
        Flask = 45, "Flask";
        GlassBottle = 46, "Glass Bottle";
        GrapplingHook = 47, "Grappling Hook";
        Hammer = 48, "Hammer";
        HealersKit = 49, "Healer’s Kit";
        HolyWater = 50, "Holy Water";
        HoodedLantern = 51, "Hooded Lantern";
        HuntingTrap = 52, "Hunting Trap";
        Ink = 53, "Ink";
        InkPen = 54, "Ink Pen";
        IronPot = 55, "Iron Pot";
        IronSpikes = 56, "Iron Spikes";
        Jug = 57, "Jug";
        Ladder = 58, "Ladder";
        Lamp = 59, "Lamp";
        Lock = 60, "Lock";
        MagnifyingGlass = 61, "Magnifying Glass";
        Manacles = 62, "Manacles";
        Map = 63, "Map";
        MapOrScrollCase = 64, "Map or Scroll Case";
        MessKit = 65, "Mess Kit";
        Mirror = 66, "Mirror";
        Net = 67, "Net";
        Oil = 68, "Oil";
        Paper = 69, "Paper";
        Parchment = 70, "Parchment";
        Perfume = 71, "Perfume";
        Piton = 72, "Piton";
        Pole = 73, "Pole";
        PortableRam = 74, "Portable Ram";
        Pouch = 75, "Pouch";
        Quiver = 76, "Quiver";
        Rations = 77, "Rations";
        Robe = 78, "Robe";
        Rope = 79, "Rope";
        Sack = 80, "Sack";
        Shovel = 81, "Shovel";
        SignalWhistle = 82, "Signal Whistle";
        Spyglass = 83, "Spyglass";
        String = 84, "String";
        Tent = 85, "Tent";
        Tinderbox = 86, "Tinderbox";
        Torch = 87, "Torch";
        TravelersClothes = 88, "Traveler’s Clothes";
        Vial = 89, "Vial";
        Waterskin = 90, "Waterskin";

        // Mounts and vehicles
        Camel = 91, "Camel";
        DraftHorse = 92, "Draft Horse";
        Mastiff = 93, "Mastiff";
        Mule = 94, "Mule";
        Pony = 95, "Pony";
        RidingHorse = 96, "Riding Horse";
        Warhorse = 97, "Warhorse";
        Cart = 98, "Cart";
        Wagon = 99, "Wagon";
    }
}
