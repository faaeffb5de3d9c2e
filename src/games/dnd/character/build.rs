//! The names of the multiclass builds, which links store. The advice layer says what each one is.

use crate::base::catalogue::catalogue;

catalogue! {
    enum Build("build") {
        TwiceSwornKnight = 0, "Twice-Sworn Knight";
        WyrmfireCrusader = 1, "Wyrmfire Crusader";
        OrchardSaint = 2, "Orchard Saint";
        ThunderHerald = 3, "Thunder Herald";
        IroncladClockmaker = 4, "Ironclad Clockmaker";
        MidnightVolley = 5, "Midnight Volley";
        FuriousBear = 6, "Furious Bear";
        SilverMagistrate = 7, "Silver Magistrate";
        GildedDuellist = 8, "Gilded Duellist";
        FrostbittenScholar = 9, "Frostbitten Scholar";
        MoulderingFist = 10, "Mouldering Fist";
        SiegeEngineer = 11, "Siege Engineer";
        DoubleBarrage = 12, "Double Barrage";
        WalkingAlmanac = 13, "Walking Almanac";
        HellfireRepeater = 14, "Hellfire Repeater";
        HauntedVanguard = 15, "Haunted Vanguard";
        VelvetRapier = 16, "Velvet Rapier";
        BackAlleyBruiser = 17, "Back-Alley Bruiser";
        RedAvalanche = 18, "Red Avalanche";
        LaughingFencer = 19, "Laughing Fencer";
        UnblinkingBeacon = 20, "Unblinking Beacon";
        DreadSovereign = 21, "Dread Sovereign";
        LanternSnuffer = 22, "Lantern Snuffer";
        HeavensHeckler = 23, "Heaven’s Heckler";
        MistwalkingKnight = 24, "Mistwalking Knight";
        DawnsBargain = 25, "Dawn’s Bargain";
        StarlessSkald = 26, "Starless Skald";
        HundredCuts = 27, "Hundred Cuts";
        WandJuggler = 28, "Wand Juggler";
        RootboundWarden = 29, "Rootbound Warden";
        WhirlwindDancer = 30, "Whirlwind Dancer";
        IronTide = 31, "Iron Tide";
        ClockworkChaplain = 32, "Clockwork Chaplain";
        HoarfrostReaver = 33, "Hoarfrost Reaver";
        TwilightEnvoy = 34, "Twilight Envoy";
        SilentPuppeteer = 35, "Silent Puppeteer";
    }
}
