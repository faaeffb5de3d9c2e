//! The words in which the rule tables say what a class, an origin or a feat gives.

use super::{
    Ability, Class, Rules, Subclass,
    backgrounds::Background,
    feats::Feat,
    proficiencies::{Language, Skill, Tool, ToolKind, Training},
    species::Species,
    spells::{School, Spell},
    weapons::Weapon,
};

/// Something with a name on the sheet. Its summary is in `text/dnd/`, under its id.
///
/// A later row of the same name adds its effects to the first, and the sheet lists them as one.
pub(crate) struct Feature {
    /// The level in its class, or for an origin the character's level.
    pub level: u8,
    pub name: &'static str,
    pub effects: &'static [Effect],
}

pub(crate) const fn at(level: u8, name: &'static str, effects: &'static [Effect]) -> Feature {
    Feature { level, name, effects }
}

/// A feature that is chosen from a list: an invocation, a lineage, a fighting style of 2014.
pub(crate) struct Alternative {
    /// What links store. It is never changed or reused within its edition.
    pub code: u16,
    /// How readily the generator takes it, from 0 (only if it must) to 3.
    pub appeal: u8,
    /// Its level is the lowest at which it can be taken.
    pub feature: Feature,
}

/// The code for the next alternative of either edition. A link with one as high is from a later release.
pub(crate) const ALTERNATIVE_CODES: u16 = 361;

pub(crate) const fn option(code: u16, appeal: u8, feature: Feature) -> Alternative {
    assert!(code < ALTERNATIVE_CODES);
    Alternative { code, appeal, feature }
}

/// A feat as one edition has it.
pub(crate) struct FeatRow {
    pub feat: Feat,
    pub kind: FeatKind,
    /// As [`Alternative::appeal`].
    pub appeal: u8,
    pub effects: &'static [Effect],
}

pub(crate) const fn feat(
    feat: Feat,
    kind: FeatKind,
    appeal: u8,
    effects: &'static [Effect],
) -> FeatRow {
    FeatRow { feat, kind, appeal, effects }
}

impl FeatRow {
    pub fn is_style(&self) -> bool {
        self.kind == FeatKind::FightingStyle
    }

    /// Whether it only stands for the plain increase, which 2014 does not call a feat.
    pub fn is_increase(&self, rules: Rules) -> bool {
        self.feat == Feat::AbilityScoreImprovement && rules == Rules::Of2014
    }
}

/// Every feat of 2014 is general.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum FeatKind {
    Origin,
    FightingStyle,
    General,
    EpicBoon,
}

/// All that one edition gives.
pub(crate) struct Tables {
    /// In the order of the classes' codes.
    pub classes: [&'static ClassTable; 13],
    pub species: &'static [(Species, &'static [Feature])],
    pub backgrounds: &'static [(Background, &'static [Effect], &'static [Feature])],
    pub feats: &'static [FeatRow],
}

/// A class as one edition has it.
pub(crate) struct ClassTable {
    /// The proficiencies that it gives as a character's first class, and as a later one.
    pub first: &'static [Effect],
    pub later: &'static [Effect],
    /// What it carries besides weapons, armour and tools, each with its price in gold.
    pub kit: &'static [(&'static str, u8)],
    /// In order of level.
    pub features: &'static [Feature],
    /// All the features of the open subclass. Others have only those that change a number.
    pub subclasses: &'static [(Subclass, &'static [Feature])],
}

/// A number that may grow. Levels are as in [`Feature::level`].
#[derive(Clone, Copy)]
pub(crate) enum Amount {
    Just(i8),
    /// The number from each level on.
    From(&'static [(u8, i8)]),
    PerLevel(i8),
    /// Rounded up.
    HalfLevel,
    Proficiency,
    /// At least 1.
    Modifier(Ability),
    OnePlus(Ability),
    /// The modifier, however low.
    Exactly(Ability),
}

/// The number in force at `level`, or 0 before the first.
pub(crate) fn step(steps: &[(u8, i8)], level: i32) -> i32 {
    steps
        .iter()
        .rfind(|(from, _)| i32::from(*from) <= level)
        .map_or(0, |&(_, number)| number.into())
}

#[derive(Clone, Copy)]
pub(crate) enum Rest {
    Short,
    Long,
}

#[derive(Clone, Copy)]
pub(crate) enum Effect {
    /// Shown beside the name, as "2 per short rest". A later one replaces an earlier one, and 0
    /// means no limit.
    Uses(Amount, Rest),
    /// Shown beside the name, before these words: "25 hit points".
    Counts(Amount, &'static str),
    /// Shown beside the name, from each level on: "3d6".
    Scales(&'static [(u8, &'static str)]),
    /// Shown beside the name: 8 + proficiency + this modifier.
    SaveDc(Ability),

    Trains(&'static [Training]),
    Wields(&'static [Weapon]),
    Skills(&'static [Skill]),
    Tools(&'static [Tool]),
    Speaks(&'static [Language]),
    Saves(&'static [Ability]),
    /// Proficiency in the save of the ability that this feature has just raised.
    SaveOfRaised,
    /// Half the proficiency bonus, rounded down, on other skills.
    JackOfAllTrades,
    /// Half the proficiency bonus, rounded up, on other STR, DEX and CON skills and on initiative.
    RemarkableAthlete,
    /// This modifier, at least 1, on these skills.
    SkillBonus(&'static [Skill], Ability),
    /// This modifier, at least 1, on every save.
    SaveBonus(Ability),
    PassivePerception(i8),
    Initiative(Amount),
    /// Half the proficiency bonus, rounded down.
    HalfProficientInitiative,

    /// A score rises by this much, up to a cap.
    Raises(Ability, i8, i8),
    HitPoints(Amount),
    /// In feet. It adds to the speed.
    Speed(Amount, Wearing),
    /// In feet. The longest range of each name counts.
    Sense(&'static str, u16),
    /// Darkvision of 60 feet, or this many more for one who has it.
    SeesFurther(u8),
    /// Heavy armour does not slow its wearer.
    Sturdy,
    /// Armour class without armour: a base, DEX and perhaps a second modifier.
    Unarmored(i8, Option<Ability>, Wearing),
    ArmorClass(i8, Wearing),
    /// Medium armour counts a DEX modifier of up to 3.
    MediumArmorMaster,

    /// How many attacks the Attack action gives. The highest counts.
    Attacks(u8),
    /// The main weapon may use this ability.
    AttacksWith(Ability),
    /// The die of an unarmed strike, from each level on.
    UnarmedDie(&'static [(u8, i8)]),
    /// Unarmed strikes and monk weapons may use DEX, and the unarmed die.
    MartialArts,
    /// Unarmed strikes may use DEX.
    NimbleFists,
    /// +2 to hit with ranged weapons.
    Archery,
    /// +2 damage with a melee weapon in one hand and no other weapon.
    Dueling,
    /// The second weapon's damage gets the modifier too.
    TwoWeaponFighting,
    /// The casting modifier is added to the damage of these cantrips, or with none named to all
    /// of the class's.
    PotentCantrips(&'static [Spell]),
    /// The damage type that [`Effect::Affinity`] goes by.
    Element(&'static str),
    /// The casting modifier is added to the damage of cantrips of the character's element.
    Affinity,
    /// Advantage on saves to keep concentration, which a second source does not improve.
    Concentrates,

    Casts(&'static Casting),
    /// The ability for the spells that this origin, feat or option gives.
    CastsWith(Ability),
    /// Always known or prepared, on top of any count.
    Grants(&'static [Spell]),
    /// As [`Effect::Grants`], each from its level on.
    GrantsFrom(&'static [(u8, &'static [Spell])]),
    /// More spells for the class to choose from.
    Widens(&'static [Spell]),
    WidensTo(&'static [Class]),

    /// This many answers to a question.
    Choose(u8, Ask),
    /// A feat that comes with no choice.
    Has(Feat),
    /// For an alternative or a feat: it cannot be taken without this.
    Needs(Need),
    /// For an alternative or a feat: the generator gives it only to one of these.
    Suits(&'static [Taste]),
}

/// When an effect applies.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Wearing {
    Anything,
    Armor,
    HeavyArmor,
    NoHeavyArmor,
    /// A shield is allowed.
    NoArmor,
    NoArmorOrShield,
    TwoWeapons,
}

/// An empty list allows any.
#[derive(Clone, Copy)]
pub(crate) enum Ask {
    Skill(&'static [Skill]),
    /// Among the skills that the character has.
    Expertise(&'static [Skill]),
    Tool(&'static [ToolKind]),
    Language,
    /// A kind of weapon whose mastery property the character can use.
    Mastery,
    OneOf(&'static [Alternative]),
    /// General allows origin feats too, and an epic boon allows both.
    Feat(FeatKind),
    /// +1 to one of these, up to a cap.
    Raise(&'static [Ability], i8),
    /// INT, WIS or CHA, as [`Effect::CastsWith`].
    CastingAbility,
    /// A spell of exactly this level, from these lists and these schools, on top of any count.
    Spell(u8, &'static [Class], &'static [School]),
    /// A cantrip or spell of a level that the class can cast, from these lists, on top of any count.
    Secret(&'static [Class]),
    /// A ritual of level 1 from these lists.
    Ritual(&'static [Class]),
    /// One more spell for the spellbook, of this school and a level that the class can cast.
    Savant(School),
    /// A spell of this level that is in the spellbook, and is always prepared from here on.
    FromBook(u8),
}

#[derive(Clone, Copy)]
pub(crate) enum Need {
    /// 13 or more in one of these.
    Score(&'static [Ability]),
    Trained(Training),
    /// Spellcasting or Pact Magic.
    Caster,
    Knows(Spell),
    /// The alternative with this code.
    Took(u16),
}

/// How a character fights.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Taste {
    /// A heavy two-handed melee weapon.
    GreatWeapon,
    /// A one-handed weapon and a shield.
    SwordAndShield,
    /// Two light weapons.
    TwoWeapons,
    /// One finesse weapon and no shield.
    Fencing,
    Bow,
    Fists,
    /// Cantrips and spells, rather than weapons.
    Spells,
}

pub(crate) struct Casting {
    pub ability: Ability,
    pub list: Class,
    pub slots: Slots,
    /// How many cantrips from each level on.
    pub cantrips: &'static [(u8, i8)],
    pub spells: Repertoire,
    /// If there are any, it chooses only from these.
    pub schools: &'static [School],
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Slots {
    Full,
    /// The edition says how it rounds beside another class.
    Half,
    /// Rounded up in both editions, and from level 1.
    Artificer,
    Third,
    Pact,
}

#[derive(Clone, Copy)]
pub(crate) enum Repertoire {
    /// Learned on gaining a level. How many at each class level.
    Known([u8; 20]),
    /// Changed after a rest.
    Prepared(Prepared),
    /// Prepared from a book of six spells, and two more for each later level.
    Book(Prepared),
}

#[derive(Clone, Copy)]
pub(crate) enum Prepared {
    /// How many at each class level.
    Table([u8; 20]),
    /// The modifier plus the class level divided by this, and at least 1.
    ModifierPlusLevelOver(u8),
}
