//! Every published subclass. Styles, roles, difficulties and ratings are model-labelled.

use Subclass::*;

use super::{
    Class::{self, *},
    Rules,
    books::Book::{self, *},
};
use crate::{
    base::{
        catalogue::{Listed, catalogue},
        prose,
    },
    games::dnd::advice::{
        styles::*,
        wants::{
            CONTROL, DAMAGE,
            Difficulty::{self, *},
            FRONT, HEALING, Roles, SKILLS,
        },
    },
};

static PLAY: prose::File = prose::in_file!("dnd/subclasses");

pub(crate) struct Profile {
    pub class: Class,
    book: Book,
    reprint: Option<Book>,
    /// What the 2024 Player's Handbook made of it.
    revised: Option<Subclass>,
    /// Whether it is in the SRD.
    pub open: bool,
    pub styles: &'static [Style],
    pub roles: Roles,
    pub difficulty: Difficulty,
    /// From 1 to 3, within its class.
    pub rating: u8,
}

const fn row(
    class: Class,
    book: Book,
    styles: &'static [Style],
    roles: Roles,
    difficulty: Difficulty,
    rating: u8,
) -> Profile {
    Profile {
        class,
        book,
        reprint: None,
        revised: None,
        open: false,
        styles,
        roles,
        difficulty,
        rating,
    }
}

impl Profile {
    const fn also_in(self, book: Book) -> Self {
        Self { reprint: Some(book), ..self }
    }

    const fn revised_as(self, subclass: Subclass) -> Self {
        Self { revised: Some(subclass), ..self }
    }

    const fn open(self) -> Self {
        Self { open: true, ..self }
    }
}

impl Class {
    /// Its open subclass, or for a class that has none its first.
    pub fn typical(self, rules: Rules) -> Subclass {
        let own = Subclass::all().filter(|it| it.class() == self && it.is_in(rules));
        own.min_by_key(|subclass| !subclass.row().open).unwrap_or(Champion)
    }
}

impl Subclass {
    pub fn class(self) -> Class {
        self.row().class
    }

    pub fn is_in(self, rules: Rules) -> bool {
        rules.of([self.row().book != Phb2024, self.row().revised.is_none_or(|new| new == self)])
    }

    /// Whether the 2024 Player's Handbook has it.
    pub fn is_revised(self) -> bool {
        self.row().book == Phb2024 || self.row().revised.is_some()
    }

    pub fn of_edition(rules: Rules) -> Vec<Self> {
        Self::all().filter(|subclass| subclass.is_in(rules)).collect()
    }

    /// Itself or its counterpart under `rules`, or failing that its class's open subclass.
    pub fn nearest(self, rules: Rules) -> Self {
        if self.is_in(rules) {
            return self;
        }
        let earlier = || Self::all().find(|other| other.row().revised == Some(self));
        self.row().revised.or_else(earlier).unwrap_or_else(|| self.class().typical(rules))
    }

    /// The books that have it as `rules` do.
    pub fn books(self, rules: Rules) -> impl Iterator<Item = Book> {
        let Profile { book, reprint, revised, .. } = *self.row();
        let printed = [Some(book), reprint];
        let books =
            if revised.is_some() { rules.of([printed, [Some(Phb2024), None]]) } else { printed };
        books.into_iter().flatten()
    }

    /// One line on how it plays.
    pub fn play(self) -> String {
        PLAY.text(&self.id())
    }

    /// Such as "Wizard: Evoker".
    pub fn title(self) -> String {
        format!("{}: {}", self.class().name(), self.name())
    }
}

catalogue! {
    enum Subclass("subclass") -> Profile {
        Alchemist = 0, "Alchemist" => row(Artificer, Erlw, INVENTOR, HEALING | SKILLS, Medium, 1).also_in(Tce);
        Armorer = 1, "Armorer" => row(Artificer, Tce, BATTLE_INVENTOR, FRONT | DAMAGE, Medium, 2);
        Artillerist = 2, "Artillerist" => row(Artificer, Erlw, INVENTOR, DAMAGE, Medium, 3).also_in(Tce);
        BattleSmith = 3, "Battle Smith" => row(Artificer, Erlw, BATTLE_INVENTOR, FRONT | DAMAGE, Medium, 3).also_in(Tce);
        PathOfWildMagic = 4, "Path of Wild Magic" => row(Barbarian, Tce, RAGER, FRONT | DAMAGE, Medium, 2);
        PathOfTheAncestralGuardian = 5, "Path of the Ancestral Guardian" => row(Barbarian, Xge, RAGER, FRONT | CONTROL, Easy, 3);
        PathOfTheBattlerager = 6, "Path of the Battlerager" => row(Barbarian, Scag, HARDY_RAGER, FRONT, Easy, 1);
        PathOfTheBeast = 7, "Path of the Beast" => row(Barbarian, Tce, HARDY_RAGER, FRONT | DAMAGE, Medium, 2);
        PathOfTheBerserker = 8, "Path of the Berserker" => row(Barbarian, Phb, RAGER, FRONT | DAMAGE, Easy, 2).revised_as(PathOfTheBerserker).open();
        PathOfTheGiant = 9, "Path of the Giant" => row(Barbarian, Bgg, RAGER, FRONT | DAMAGE, Medium, 3);
        PathOfTheStormHerald = 10, "Path of the Storm Herald" => row(Barbarian, Xge, HARDY_RAGER, FRONT, Medium, 1);
        PathOfTheTotemWarrior = 11, "Path of the Totem Warrior" => row(Barbarian, Phb, RAGER, FRONT, Easy, 3).revised_as(PathOfTheWildHeart);
        PathOfTheZealot = 12, "Path of the Zealot" => row(Barbarian, Xge, RAGER, FRONT | DAMAGE, Easy, 3).revised_as(PathOfTheZealot);
        PathOfTheWildHeart = 13, "Path of the Wild Heart" => row(Barbarian, Phb2024, RAGER, FRONT, Easy, 2);
        PathOfTheWorldTree = 14, "Path of the World Tree" => row(Barbarian, Phb2024, RAGER, FRONT | CONTROL, Medium, 3);
        CollegeOfCreation = 15, "College of Creation" => row(Bard, Tce, MINSTREL, SKILLS | CONTROL, Hard, 2);
        CollegeOfEloquence = 16, "College of Eloquence" => row(Bard, Mot, MINSTREL, SKILLS | CONTROL, Easy, 3).also_in(Tce);
        CollegeOfGlamour = 17, "College of Glamour" => row(Bard, Xge, MINSTREL, CONTROL | HEALING, Medium, 2).revised_as(CollegeOfGlamour);
        CollegeOfLore = 18, "College of Lore" => row(Bard, Phb, MINSTREL, SKILLS | CONTROL, Medium, 3).revised_as(CollegeOfLore).open();
        CollegeOfSpirits = 19, "College of Spirits" => row(Bard, Vrgr, MINSTREL, SKILLS | HEALING, Hard, 2);
        CollegeOfSwords = 20, "College of Swords" => row(Bard, Xge, BLADE_DANCER, DAMAGE | SKILLS, Medium, 2);
        CollegeOfValor = 21, "College of Valor" => row(Bard, Phb, SKALD, FRONT | SKILLS, Medium, 2).revised_as(CollegeOfValor);
        CollegeOfWhispers = 22, "College of Whispers" => row(Bard, Xge, BLADE_DANCER, SKILLS | DAMAGE, Hard, 1);
        CollegeOfDance = 23, "College of Dance" => row(Bard, Phb2024, BLADE_DANCER, SKILLS | DAMAGE, Medium, 2);
        ArcanaDomain = 24, "Arcana Domain" => row(Cleric, Scag, PRIEST, HEALING | CONTROL, Hard, 2);
        DeathDomain = 25, "Death Domain" => row(Cleric, Dmg, PRIEST, DAMAGE, Medium, 2);
        ForgeDomain = 26, "Forge Domain" => row(Cleric, Xge, WAR_PRIEST, FRONT | HEALING, Easy, 3);
        GraveDomain = 27, "Grave Domain" => row(Cleric, Xge, PRIEST, HEALING, Medium, 2);
        KnowledgeDomain = 28, "Knowledge Domain" => row(Cleric, Phb, PRIEST, SKILLS | HEALING, Medium, 1);
        LifeDomain = 29, "Life Domain" => row(Cleric, Phb, WAR_PRIEST, HEALING, Easy, 2).revised_as(LifeDomain).open();
        LightDomain = 30, "Light Domain" => row(Cleric, Phb, PRIEST, DAMAGE | HEALING, Easy, 3).revised_as(LightDomain);
        NatureDomain = 31, "Nature Domain" => row(Cleric, Phb, WAR_PRIEST, HEALING | CONTROL, Medium, 1);
        OrderDomain = 32, "Order Domain" => row(Cleric, Ggr, WAR_PRIEST, CONTROL | HEALING, Medium, 3).also_in(Tce);
        PeaceDomain = 33, "Peace Domain" => row(Cleric, Tce, PRIEST, HEALING | SKILLS, Medium, 3);
        TempestDomain = 34, "Tempest Domain" => row(Cleric, Phb, WAR_PRIEST, DAMAGE | FRONT, Medium, 2);
        TrickeryDomain = 35, "Trickery Domain" => row(Cleric, Phb, PRIEST, SKILLS | CONTROL | HEALING, Hard, 2).revised_as(TrickeryDomain);
        TwilightDomain = 36, "Twilight Domain" => row(Cleric, Tce, WAR_PRIEST, HEALING | FRONT, Medium, 3);
        WarDomain = 37, "War Domain" => row(Cleric, Phb, WAR_PRIEST, FRONT | DAMAGE | HEALING, Easy, 2).revised_as(WarDomain);
        CircleOfDreams = 38, "Circle of Dreams" => row(Druid, Xge, WARDEN, HEALING, Medium, 1);
        CircleOfSpores = 39, "Circle of Spores" => row(Druid, Ggr, WARDEN, DAMAGE | FRONT, Hard, 2).also_in(Tce);
        CircleOfStars = 40, "Circle of Stars" => row(Druid, Tce, WARDEN, HEALING | DAMAGE, Medium, 3).revised_as(CircleOfTheStars);
        CircleOfWildfire = 41, "Circle of Wildfire" => row(Druid, Tce, WARDEN, DAMAGE | HEALING, Hard, 2);
        CircleOfTheLand = 42, "Circle of the Land" => row(Druid, Phb, WARDEN, CONTROL | HEALING, Easy, 2).revised_as(CircleOfTheLand).open();
        CircleOfTheMoon = 43, "Circle of the Moon" => row(Druid, Phb, SHAPESHIFTER, FRONT | DAMAGE, Hard, 3).revised_as(CircleOfTheMoon);
        CircleOfTheShepherd = 44, "Circle of the Shepherd" => row(Druid, Xge, WARDEN, HEALING | CONTROL, Hard, 3);
        CircleOfTheSea = 45, "Circle of the Sea" => row(Druid, Phb2024, WARDEN, DAMAGE | CONTROL, Medium, 2);
        CircleOfTheStars = 46, "Circle of the Stars" => row(Druid, Phb2024, WARDEN, HEALING | DAMAGE, Medium, 3);
        ArcaneArcher = 47, "Arcane Archer" => row(Fighter, Xge, SPELL_ARCHER, DAMAGE | CONTROL, Medium, 1);
        BattleMaster = 48, "Battle Master" => row(Fighter, Phb, WARRIOR, FRONT | DAMAGE | CONTROL, Medium, 3).revised_as(BattleMaster);
        Cavalier = 49, "Cavalier" => row(Fighter, Xge, HARDY_WARRIOR, FRONT | CONTROL, Medium, 2);
        Champion = 50, "Champion" => row(Fighter, Phb, WARRIOR, FRONT | DAMAGE, Easy, 1).revised_as(Champion).open();
        EchoKnight = 51, "Echo Knight" => row(Fighter, Egw, HARDY_WARRIOR, FRONT | DAMAGE, Hard, 3);
        EldritchKnight = 52, "Eldritch Knight" => row(Fighter, Phb, MIND_WARRIOR, FRONT | DAMAGE, Medium, 3).revised_as(EldritchKnight);
        PsiWarrior = 53, "Psi Warrior" => row(Fighter, Tce, MIND_WARRIOR, FRONT | DAMAGE, Medium, 2).revised_as(PsiWarrior);
        PurpleDragonKnight = 54, "Purple Dragon Knight" => row(Fighter, Scag, CAPTAIN, FRONT | HEALING, Easy, 1);
        RuneKnight = 55, "Rune Knight" => row(Fighter, Tce, HARDY_WARRIOR, FRONT | CONTROL, Medium, 3);
        Samurai = 56, "Samurai" => row(Fighter, Xge, WISE_WARRIOR, DAMAGE | FRONT, Easy, 2);
        WayOfMercy = 57, "Way of Mercy" => row(Monk, Tce, MYSTIC, HEALING | DAMAGE, Medium, 3).revised_as(WarriorOfMercy);
        WayOfShadow = 58, "Way of Shadow" => row(Monk, Phb, MARTIAL_ARTIST, SKILLS | DAMAGE, Medium, 2).revised_as(WarriorOfShadow);
        WayOfTheAscendantDragon = 59, "Way of the Ascendant Dragon" => row(Monk, Ftd, MARTIAL_ARTIST, DAMAGE, Medium, 2);
        WayOfTheAstralSelf = 60, "Way of the Astral Self" => row(Monk, Tce, MYSTIC, DAMAGE | FRONT, Medium, 2);
        WayOfTheDrunkenMaster = 61, "Way of the Drunken Master" => row(Monk, Xge, MARTIAL_ARTIST, DAMAGE, Easy, 2);
        WayOfTheFourElements = 62, "Way of the Four Elements" => row(Monk, Phb, MYSTIC, DAMAGE | CONTROL, Hard, 1).revised_as(WarriorOfTheElements);
        WayOfTheKensei = 63, "Way of the Kensei" => row(Monk, Xge, MARTIAL_ARTIST, DAMAGE, Medium, 2);
        WayOfTheLongDeath = 64, "Way of the Long Death" => row(Monk, Scag, MYSTIC, FRONT | CONTROL, Medium, 2);
        WayOfTheOpenHand = 65, "Way of the Open Hand" => row(Monk, Phb, MARTIAL_ARTIST, DAMAGE | CONTROL, Easy, 2).revised_as(WarriorOfTheOpenHand).open();
        WayOfTheSunSoul = 66, "Way of the Sun Soul" => row(Monk, Scag, MARTIAL_ARTIST, DAMAGE, Easy, 1).also_in(Xge);
        WarriorOfMercy = 67, "Warrior of Mercy" => row(Monk, Phb2024, MYSTIC, HEALING | DAMAGE, Medium, 3);
        WarriorOfShadow = 68, "Warrior of Shadow" => row(Monk, Phb2024, MARTIAL_ARTIST, DAMAGE | SKILLS, Medium, 3);
        WarriorOfTheElements = 69, "Warrior of the Elements" => row(Monk, Phb2024, MARTIAL_ARTIST, DAMAGE | CONTROL, Medium, 2);
        WarriorOfTheOpenHand = 70, "Warrior of the Open Hand" => row(Monk, Phb2024, MARTIAL_ARTIST, DAMAGE | CONTROL, Easy, 2).open();
        OathOfConquest = 71, "Oath of Conquest" => row(Paladin, Xge, PRESENCE, FRONT | CONTROL, Medium, 3);
        OathOfDevotion = 72, "Oath of Devotion" => row(Paladin, Phb, CRUSADER, FRONT | DAMAGE | HEALING, Easy, 2).revised_as(OathOfDevotion).open();
        OathOfGlory = 73, "Oath of Glory" => row(Paladin, Mot, CRUSADER, FRONT | HEALING, Easy, 1).also_in(Tce).revised_as(OathOfGlory);
        OathOfRedemption = 74, "Oath of Redemption" => row(Paladin, Xge, PRESENCE, FRONT | HEALING | SKILLS, Hard, 2);
        OathOfVengeance = 75, "Oath of Vengeance" => row(Paladin, Phb, CRUSADER, DAMAGE | FRONT, Easy, 3).revised_as(OathOfVengeance);
        OathOfTheAncients = 76, "Oath of the Ancients" => row(Paladin, Phb, CRUSADER, FRONT | HEALING, Medium, 2).revised_as(OathOfTheAncients);
        OathOfTheCrown = 77, "Oath of the Crown" => row(Paladin, Scag, CRUSADER, FRONT | HEALING, Medium, 1);
        OathOfTheWatchers = 78, "Oath of the Watchers" => row(Paladin, Tce, PRESENCE, FRONT | CONTROL, Medium, 3);
        Oathbreaker = 79, "Oathbreaker" => row(Paladin, Dmg, PRESENCE, DAMAGE | FRONT, Medium, 2);
        BeastMaster = 80, "Beast Master" => row(Ranger, Phb, SPELL_HUNTER, DAMAGE | SKILLS, Medium, 2).revised_as(BeastMaster);
        Drakewarden = 81, "Drakewarden" => row(Ranger, Ftd, HUNTER, DAMAGE | FRONT, Medium, 2);
        FeyWanderer = 82, "Fey Wanderer" => row(Ranger, Tce, SPELL_HUNTER, SKILLS | DAMAGE | CONTROL, Medium, 2).revised_as(FeyWanderer);
        GloomStalker = 83, "Gloom Stalker" => row(Ranger, Xge, HUNTER, DAMAGE | SKILLS, Easy, 3).revised_as(GloomStalker);
        HorizonWalker = 84, "Horizon Walker" => row(Ranger, Xge, HUNTER, DAMAGE, Medium, 2);
        Hunter = 85, "Hunter" => row(Ranger, Phb, HUNTER, DAMAGE | SKILLS, Easy, 2).revised_as(Hunter).open();
        MonsterSlayer = 86, "Monster Slayer" => row(Ranger, Xge, HUNTER, DAMAGE, Medium, 1);
        Swarmkeeper = 87, "Swarmkeeper" => row(Ranger, Tce, SPELL_HUNTER, DAMAGE | CONTROL, Medium, 2);
        ArcaneTrickster = 88, "Arcane Trickster" => row(Rogue, Phb, CLEVER_SNEAK, SKILLS | CONTROL | DAMAGE, Medium, 3).revised_as(ArcaneTrickster);
        Assassin = 89, "Assassin" => row(Rogue, Phb, SNEAK, DAMAGE | SKILLS, Easy, 2).revised_as(Assassin);
        Inquisitive = 90, "Inquisitive" => row(Rogue, Xge, WATCHFUL_SNEAK, SKILLS, Medium, 1);
        Mastermind = 91, "Mastermind" => row(Rogue, Scag, CLEVER_SNEAK, SKILLS, Medium, 1).also_in(Xge);
        Phantom = 92, "Phantom" => row(Rogue, Tce, SNEAK, DAMAGE | SKILLS, Medium, 2);
        Scout = 93, "Scout" => row(Rogue, Xge, WATCHFUL_SNEAK, SKILLS | DAMAGE, Easy, 2);
        Soulknife = 94, "Soulknife" => row(Rogue, Tce, SNEAK, SKILLS | DAMAGE, Medium, 3).revised_as(Soulknife);
        Swashbuckler = 95, "Swashbuckler" => row(Rogue, Scag, CHARMING_SNEAK, DAMAGE | SKILLS, Easy, 3).also_in(Xge);
        Thief = 96, "Thief" => row(Rogue, Phb, SNEAK, SKILLS | DAMAGE, Easy, 2).revised_as(Thief).open();
        AberrantMind = 97, "Aberrant Mind" => row(Sorcerer, Tce, PRODIGY, CONTROL, Hard, 3).revised_as(AberrantSorcery);
        ClockworkSoul = 98, "Clockwork Soul" => row(Sorcerer, Tce, PRODIGY, CONTROL, Hard, 3).revised_as(ClockworkSorcery);
        DivineSoul = 99, "Divine Soul" => row(Sorcerer, Xge, PRODIGY, HEALING | CONTROL, Hard, 3);
        DraconicBloodline = 100, "Draconic Bloodline" => row(Sorcerer, Phb, PRODIGY, DAMAGE, Easy, 2).revised_as(DraconicSorcery).open();
        LunarSorcery = 101, "Lunar Sorcery" => row(Sorcerer, Dsotdq, PRODIGY, CONTROL | DAMAGE, Hard, 3);
        ShadowMagic = 102, "Shadow Magic" => row(Sorcerer, Xge, PRODIGY, CONTROL | DAMAGE, Medium, 2);
        StormSorcery = 103, "Storm Sorcery" => row(Sorcerer, Scag, PRODIGY, DAMAGE, Medium, 1).also_in(Xge);
        WildMagic = 104, "Wild Magic" => row(Sorcerer, Phb, PRODIGY, DAMAGE, Medium, 1).revised_as(WildMagicSorcery);
        AberrantSorcery = 105, "Aberrant Sorcery" => row(Sorcerer, Phb2024, PRODIGY, CONTROL, Hard, 3);
        ClockworkSorcery = 106, "Clockwork Sorcery" => row(Sorcerer, Phb2024, PRODIGY, CONTROL, Medium, 3);
        DraconicSorcery = 107, "Draconic Sorcery" => row(Sorcerer, Phb2024, PRODIGY, DAMAGE, Easy, 2).open();
        WildMagicSorcery = 108, "Wild Magic Sorcery" => row(Sorcerer, Phb2024, PRODIGY, DAMAGE | CONTROL, Medium, 2);
        TheArchfey = 109, "The Archfey" => row(Warlock, Phb, PACT_MAKER, CONTROL, Medium, 1).revised_as(ArchfeyPatron);
        TheCelestial = 110, "The Celestial" => row(Warlock, Xge, PACT_MAKER, HEALING | DAMAGE, Easy, 2).revised_as(CelestialPatron);
        TheFathomless = 111, "The Fathomless" => row(Warlock, Tce, PACT_MAKER, CONTROL | DAMAGE, Medium, 2);
        TheFiend = 112, "The Fiend" => row(Warlock, Phb, PACT_MAKER, DAMAGE, Easy, 2).revised_as(FiendPatron).open();
        TheGenie = 113, "The Genie" => row(Warlock, Tce, PACT_MAKER, DAMAGE | SKILLS, Medium, 3);
        TheGreatOldOne = 114, "The Great Old One" => row(Warlock, Phb, PACT_MAKER, CONTROL | SKILLS, Medium, 2).revised_as(GreatOldOnePatron);
        TheHexblade = 115, "The Hexblade" => row(Warlock, Xge, HEXBLADE, DAMAGE | FRONT, Medium, 3);
        TheUndead = 116, "The Undead" => row(Warlock, Vrgr, PACT_MAKER, DAMAGE | CONTROL, Medium, 3);
        TheUndying = 117, "The Undying" => row(Warlock, Scag, PACT_MAKER, HEALING, Medium, 1);
        ArchfeyPatron = 118, "Archfey Patron" => row(Warlock, Phb2024, PACT_MAKER, CONTROL | DAMAGE, Medium, 2);
        CelestialPatron = 119, "Celestial Patron" => row(Warlock, Phb2024, PACT_MAKER, HEALING | DAMAGE, Easy, 2);
        FiendPatron = 120, "Fiend Patron" => row(Warlock, Phb2024, PACT_MAKER, DAMAGE, Easy, 2).open();
        GreatOldOnePatron = 121, "Great Old One Patron" => row(Warlock, Phb2024, PACT_MAKER, CONTROL | DAMAGE, Medium, 3);
        Bladesinging = 122, "Bladesinging" => row(Wizard, Scag, BLADESINGER, DAMAGE | FRONT | CONTROL, Hard, 3).also_in(Tce);
        ChronurgyMagic = 123, "Chronurgy Magic" => row(Wizard, Egw, SCHOLAR, CONTROL, Hard, 3);
        GraviturgyMagic = 124, "Graviturgy Magic" => row(Wizard, Egw, SCHOLAR, CONTROL, Hard, 2);
        OrderOfScribes = 125, "Order of Scribes" => row(Wizard, Tce, SCHOLAR, DAMAGE | SKILLS, Hard, 2);
        SchoolOfAbjuration = 126, "School of Abjuration" => row(Wizard, Phb, SCHOLAR, CONTROL, Medium, 3).revised_as(Abjurer);
        SchoolOfConjuration = 127, "School of Conjuration" => row(Wizard, Phb, SCHOLAR, CONTROL, Hard, 2);
        SchoolOfDivination = 128, "School of Divination" => row(Wizard, Phb, SCHOLAR, CONTROL, Medium, 3).revised_as(Diviner);
        SchoolOfEnchantment = 129, "School of Enchantment" => row(Wizard, Phb, SCHOLAR, CONTROL, Medium, 2);
        SchoolOfEvocation = 130, "School of Evocation" => row(Wizard, Phb, SCHOLAR, DAMAGE, Easy, 2).revised_as(Evoker).open();
        SchoolOfIllusion = 131, "School of Illusion" => row(Wizard, Phb, SCHOLAR, CONTROL | SKILLS, Hard, 2).revised_as(Illusionist);
        SchoolOfNecromancy = 132, "School of Necromancy" => row(Wizard, Phb, SCHOLAR, DAMAGE | CONTROL, Hard, 2);
        SchoolOfTransmutation = 133, "School of Transmutation" => row(Wizard, Phb, SCHOLAR, CONTROL | SKILLS, Hard, 1);
        WarMagic = 134, "War Magic" => row(Wizard, Xge, SCHOLAR, CONTROL | DAMAGE, Medium, 2);
        Abjurer = 135, "Abjurer" => row(Wizard, Phb2024, SCHOLAR, CONTROL, Medium, 2);
        Diviner = 136, "Diviner" => row(Wizard, Phb2024, SCHOLAR, CONTROL, Medium, 3);
        Evoker = 137, "Evoker" => row(Wizard, Phb2024, SCHOLAR, DAMAGE, Easy, 2).open();
        Illusionist = 138, "Illusionist" => row(Wizard, Phb2024, SCHOLAR, CONTROL | SKILLS, Hard, 3);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_edition_has_the_published_count() {
        let of_2014 = Subclass::of_edition(Rules::Of2014);
        let counts: Vec<_> =
            Class::all().map(|c| of_2014.iter().filter(|it| it.class() == c).count()).collect();
        assert_eq!(counts, [4, 9, 8, 14, 7, 10, 10, 9, 8, 9, 8, 9, 13]);

        let of_2024 = Subclass::of_edition(Rules::Of2024);
        let revised = of_2024.iter().filter(|it| it.books(Rules::Of2024).eq([Phb2024])).count();
        // Three of the 48 are new, and the rest replace earlier ones.
        assert_eq!((revised, of_2024.len()), (48, 118 + 3));
        assert!(
            [of_2014, of_2024]
                .iter()
                .all(|all| all.iter().filter(|it| it.row().open).count() == 12)
        );
    }

    #[test]
    fn each_has_its_line_and_a_counterpart_in_both_editions() {
        for subclass in Subclass::all() {
            assert_ne!(subclass.play(), "");
            assert!(Rules::all().all(|rules| subclass.nearest(rules).is_in(rules)));
        }
        assert_eq!(Evoker.nearest(Rules::Of2014), SchoolOfEvocation);
        assert_eq!(TheFiend.nearest(Rules::Of2024), FiendPatron);
    }
}
