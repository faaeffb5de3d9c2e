//! The paladin under the 2024 rules.

use crate::games::dnd::content::vocabulary::*;
use Skill::*;
use Training::*;

#[rustfmt::skip]
pub(super) static TABLE: ClassTable = ClassTable {
    first: &[Saves(&[Wis, Cha]), Trains(&[LightArmor, MediumArmor, HeavyArmor, Shields, SimpleWeapons, MartialWeapons]), Choose(2, Ask::Skill(SKILLS))],
    later: &[Trains(&[LightArmor, MediumArmor, Shields, MartialWeapons])],
    kit: &[(Gear::PriestsPack, 33), (Gear::HolySymbol, 5)],
    features: &[
        at(1, "Lay On Hands", &[Takes(BonusAction), Pool(PerLevel(5), Unit::HitPoints)]),
        at(1, "Spellcasting", &[Casts(&CASTING)]),
        at(1, "Weapon Mastery", &[Choose(2, Ask::Mastery)]),
        at(2, "Fighting Style", &[Choose(1, Ask::OneOf(&STYLES))]),
        at(2, "Paladin’s Smite", &[Uses(Just(1), Recharge::Long), Grants(&[Spell::DivineSmite])]),
        at(3, "Channel Divinity", &[Uses(From(&[(3, 2), (11, 3)]), Recharge::OneShort), SaveDc(Cha)]),
        at(3, "Divine Sense", &[Takes(BonusAction), InPlay(Spends("Channel Divinity", 1))]),
        at(4, "Ability Score Improvement", &[Choose(1, Ask::Feat(FeatKind::General))]),
        at(5, "Extra Attack", &[Attacks(2)]),
        at(5, "Faithful Steed", &[Uses(Just(1), Recharge::Long), Grants(&[Spell::FindSteed])]),
        at(6, "Aura of Protection", &[SaveBonus(Cha), Counts(From(&[(6, 10), (18, 30)]), Unit::Feet)]),
        at(8, "Ability Score Improvement", &[Choose(1, Ask::Feat(FeatKind::General))]),
        at(9, "Abjure Foes", &[Takes(Action), Counts(Modifier(Cha), Unit::Targets), InPlay(Spends("Channel Divinity", 1))]),
        at(10, "Aura of Courage", &[]),
        at(11, "Radiant Strikes", &[InPlay(Always(&[Change::Damage(Hits::Melee, Term::Dice(d(1, 8)))]))]),
        at(12, "Ability Score Improvement", &[Choose(1, Ask::Feat(FeatKind::General))]),
        at(14, "Restoring Touch", &[]),
        at(16, "Ability Score Improvement", &[Choose(1, Ask::Feat(FeatKind::General))]),
        at(18, "Aura Expansion", &[]),
        at(19, "Epic Boon", &[Choose(1, Ask::Feat(FeatKind::EpicBoon))]),
    ],
    subclasses: &[
        (Subclass::OathOfDevotion, &[
            at(3, "Oath of Devotion Spells", &[GrantsFrom(&[(3, &[Spell::ProtectionFromEvilAndGood, Spell::ShieldOfFaith]), (5, &[Spell::Aid, Spell::ZoneOfTruth]), (9, &[Spell::BeaconOfHope, Spell::DispelMagic]), (13, &[Spell::FreedomOfMovement, Spell::GuardianOfFaith]), (17, &[Spell::Commune, Spell::FlameStrike])])]),
            at(3, "Sacred Weapon", &[InPlay(Spends("Channel Divinity", 1)), InPlay(While(&[Change::Bonus(Tests::Attacks(Hits::Melee), Term::Number(Modifier(Cha)))]))]),
            at(7, "Aura of Devotion", &[]),
            at(15, "Smite of Protection", &[]),
            at(20, "Holy Nimbus", &[Takes(BonusAction), Uses(Just(1), Recharge::Long)]),
        ]),
    ],
};

const SKILLS: &[Skill] = &[Athletics, Insight, Intimidation, Medicine, Persuasion, Religion];

static CASTING: Casting = Casting {
    ability: Cha,
    list: Class::Paladin,
    slots: Slots::Half,
    cantrips: &[],
    spells: Repertoire::Prepared(Prepared::Table([
        2, 3, 4, 5, 6, 6, 7, 7, 9, 9, 10, 10, 11, 11, 12, 12, 14, 14, 15, 15,
    ])),
    schools: &[],
};

#[rustfmt::skip]
static STYLES: [Alternative; 2] = [
    option(1, 3, at(2, "Fighting Style Feat", &[Choose(1, Ask::Feat(FeatKind::FightingStyle))])),
    option(63, 0, at(2, "Blessed Warrior", &[Choose(2, Ask::Spell(0, &[Class::Cleric], &[]))])),
];
