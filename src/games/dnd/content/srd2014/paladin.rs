//! The paladin under the 2014 rules.

use super::fighting_styles::*;
use crate::games::dnd::content::vocabulary::*;
use Skill::*;
use Training::*;

#[rustfmt::skip]
pub(super) static TABLE: ClassTable = ClassTable {
    first: &[Saves(&[Wis, Cha]), Trains(&[LightArmor, MediumArmor, HeavyArmor, Shields, SimpleWeapons, MartialWeapons]), Choose(2, Ask::Skill(&[Athletics, Insight, Intimidation, Medicine, Persuasion, Religion]))],
    later: &[Trains(&[LightArmor, MediumArmor, Shields, SimpleWeapons, MartialWeapons])],
    kit: &[(Gear::PriestsPack, 19), (Gear::HolySymbol, 5)],
    features: &[
        at(1, "Divine Sense", &[Takes(Action), Uses(OnePlus(Cha), Recharge::Long)]),
        at(1, "Lay on Hands", &[Takes(Action), Pool(PerLevel(5), Unit::HitPoints)]),
        at(2, "Fighting Style", &[Choose(1, Ask::OneOf(&STYLES))]),
        at(2, "Spellcasting", &[Casts(&CASTING)]),
        at(2, "Divine Smite", &[InPlay(SpendsSlot(1)), InPlay(OnHit(Hits::Melee, &[Term::BySlot(&[(1, d(2, 8)), (2, d(3, 8)), (3, d(4, 8)), (4, d(5, 8))])]))]),
        at(3, "Divine Health", &[]),
        at(3, "Channel Divinity", &[Uses(Just(1), Recharge::Short), SaveDc(Cha)]),
        at(4, "Ability Score Improvement", &[Choose(1, Ask::Feat(FeatKind::General))]),
        at(5, "Extra Attack", &[Attacks(2)]),
        at(6, "Aura of Protection", &[SaveBonus(Cha), Counts(From(&[(6, 10), (18, 30)]), Unit::Feet)]),
        at(8, "Ability Score Improvement", &[Choose(1, Ask::Feat(FeatKind::General))]),
        at(10, "Aura of Courage", &[Counts(From(&[(10, 10), (18, 30)]), Unit::Feet)]),
        at(11, "Improved Divine Smite", &[InPlay(Always(&[Change::Damage(Hits::Melee, Term::Dice(d(1, 8)))]))]),
        at(12, "Ability Score Improvement", &[Choose(1, Ask::Feat(FeatKind::General))]),
        at(14, "Cleansing Touch", &[Takes(Action), Uses(Modifier(Cha), Recharge::Long)]),
        at(16, "Ability Score Improvement", &[Choose(1, Ask::Feat(FeatKind::General))]),
        at(18, "Aura Improvements", &[]),
        at(19, "Ability Score Improvement", &[Choose(1, Ask::Feat(FeatKind::General))]),
    ],
    subclasses: &[
        (Subclass::OathOfDevotion, &[
            at(3, "Oath Spells", &[GrantsFrom(&[(3, &[Spell::ProtectionFromEvilAndGood, Spell::Sanctuary]), (5, &[Spell::LesserRestoration, Spell::ZoneOfTruth]), (9, &[Spell::BeaconOfHope, Spell::DispelMagic]), (13, &[Spell::FreedomOfMovement, Spell::GuardianOfFaith]), (17, &[Spell::Commune, Spell::FlameStrike])])]),
            at(3, "Channel Divinity: Sacred Weapon", &[Takes(Action), InPlay(Spends("Channel Divinity", 1)), InPlay(While(&[Change::Bonus(Tests::Attacks(Hits::Weapon), Term::Number(Modifier(Cha)))]))]),
            at(3, "Channel Divinity: Turn the Unholy", &[Takes(Action), InPlay(Spends("Channel Divinity", 1))]),
            at(7, "Aura of Devotion", &[Counts(From(&[(7, 10), (18, 30)]), Unit::Feet)]),
            at(15, "Purity of Spirit", &[]),
            at(20, "Holy Nimbus", &[Takes(Action), Uses(Just(1), Recharge::Long)]),
        ]),
        (Subclass::OathOfGlory, &[
            at(7, "Aura of Alacrity", &[Speed(Just(10), Wearing::Anything)]),
        ]),
        (Subclass::OathOfTheWatchers, &[
            at(7, "Aura of the Sentinel", &[Initiative(Proficiency)]),
        ]),
    ],
};

static CASTING: Casting = Casting {
    ability: Cha,
    list: Class::Paladin,
    slots: Slots::Half,
    cantrips: &[],
    spells: Repertoire::Prepared(Prepared::ModifierPlusLevelOver(2)),
    schools: &[],
};

static STYLES: [Alternative; 4] = [DEFENSE, DUELING, GREAT_WEAPON_FIGHTING, PROTECTION];
