//! The paladin under the 2014 rules.

use super::fighting_styles::*;
use crate::games::dnd::content::vocabulary::*;
use Skill::*;
use Training::*;

#[rustfmt::skip]
pub(super) static TABLE: ClassTable = ClassTable {
    first: &[Saves(&[Wis, Cha]), Trains(&[LightArmor, MediumArmor, HeavyArmor, Shields, SimpleWeapons, MartialWeapons]), Choose(2, Ask::Skill(&[Athletics, Insight, Intimidation, Medicine, Persuasion, Religion]))],
    later: &[Trains(&[LightArmor, MediumArmor, Shields, SimpleWeapons, MartialWeapons])],
    kit: &[("Priest’s Pack", 19), ("Holy Symbol", 5)],
    features: &[
        at(1, "Divine Sense", &[Uses(OnePlus(Cha), Rest::Long)]),
        at(1, "Lay on Hands", &[Counts(PerLevel(5), "hit points")]),
        at(2, "Fighting Style", &[Choose(1, Ask::OneOf(&STYLES))]),
        at(2, "Spellcasting", &[Casts(&CASTING)]),
        at(2, "Divine Smite", &[]),
        at(3, "Divine Health", &[]),
        at(3, "Channel Divinity", &[Uses(Just(1), Rest::Short), SaveDc(Cha)]),
        at(4, "Ability Score Improvement", &[Choose(1, Ask::Feat(FeatKind::General))]),
        at(5, "Extra Attack", &[Attacks(2)]),
        at(6, "Aura of Protection", &[SaveBonus(Cha), Scales(&[(6, "10 ft"), (18, "30 ft")])]),
        at(8, "Ability Score Improvement", &[Choose(1, Ask::Feat(FeatKind::General))]),
        at(10, "Aura of Courage", &[Scales(&[(10, "10 ft"), (18, "30 ft")])]),
        at(11, "Improved Divine Smite", &[]),
        at(12, "Ability Score Improvement", &[Choose(1, Ask::Feat(FeatKind::General))]),
        at(14, "Cleansing Touch", &[Uses(Modifier(Cha), Rest::Long)]),
        at(16, "Ability Score Improvement", &[Choose(1, Ask::Feat(FeatKind::General))]),
        at(18, "Aura Improvements", &[]),
        at(19, "Ability Score Improvement", &[Choose(1, Ask::Feat(FeatKind::General))]),
    ],
    subclasses: &[
        (Subclass::OathOfDevotion, &[
            at(3, "Oath Spells", &[GrantsFrom(&[(3, &[Spell::ProtectionFromEvilAndGood, Spell::Sanctuary]), (5, &[Spell::LesserRestoration, Spell::ZoneOfTruth]), (9, &[Spell::BeaconOfHope, Spell::DispelMagic]), (13, &[Spell::FreedomOfMovement, Spell::GuardianOfFaith]), (17, &[Spell::Commune, Spell::FlameStrike])])]),
            at(3, "Channel Divinity: Sacred Weapon", &[]),
            at(3, "Channel Divinity: Turn the Unholy", &[]),
            at(7, "Aura of Devotion", &[Scales(&[(7, "10 ft"), (18, "30 ft")])]),
            at(15, "Purity of Spirit", &[]),
            at(20, "Holy Nimbus", &[Uses(Just(1), Rest::Long)]),
        ]),
        (Subclass::OathOfGlory, &[
            at(7, "Aura of Alacrity", &[Speed(Just(10), Wearing::Anything)]),
        ]),
        (Subclass::OathOfTheWatchers, &[
            at(7, "Aura of the Sentinel", &[Initiative(Proficiency)]),
        ]),
    ],
};

#[rustfmt::skip]
static CASTING: Casting = Casting {
    ability: Cha,
    list: Class::Paladin,
    slots: Slots::Half,
    cantrips: &[],
    spells: Repertoire::Prepared(Prepared::ModifierPlusLevelOver(2)),
    schools: &[],
};

#[rustfmt::skip]
static STYLES: [Alternative; 4] = [DEFENSE, DUELING, GREAT_WEAPON_FIGHTING, PROTECTION];
