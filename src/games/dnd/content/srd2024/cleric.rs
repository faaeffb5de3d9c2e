//! The cleric under the 2024 rules.

use crate::games::dnd::content::vocabulary::*;
use Skill::*;
use Training::*;

#[rustfmt::skip]
pub(super) static TABLE: ClassTable = ClassTable {
    first: &[Saves(&[Wis, Cha]), Trains(&[LightArmor, MediumArmor, Shields, SimpleWeapons]), Choose(2, Ask::Skill(SKILLS))],
    later: &[Trains(&[LightArmor, MediumArmor, Shields])],
    kit: &[(Gear::PriestsPack, 33), (Gear::HolySymbol, 5)],
    features: &[
        at(1, "Spellcasting", &[Casts(&CASTING)]),
        at(1, "Divine Order", &[Choose(1, Ask::OneOf(&ORDERS))]),
        at(2, "Channel Divinity", &[Uses(From(&[(2, 2), (6, 3), (18, 4)]), Recharge::OneShort), SaveDc(Wis)]),
        at(2, "Divine Spark", &[Takes(Action), Rolls(&[(2, d(1, 8)), (7, d(2, 8)), (13, d(3, 8)), (18, d(4, 8))]), InPlay(Spends("Channel Divinity", 1)), InPlay(Gives(Gain::Bonus, &[Term::Listed, Term::Number(Exactly(Wis))]))]),
        at(2, "Turn Undead", &[Takes(Action), InPlay(Spends("Channel Divinity", 1))]),
        at(4, "Ability Score Improvement", &[Choose(1, Ask::Feat(FeatKind::General))]),
        at(5, "Sear Undead", &[Counts(Modifier(Wis), Unit::Dice(8)), InPlay(Gives(Gain::Damage, &[Term::Listed]))]),
        at(7, "Blessed Strikes", &[Choose(1, Ask::OneOf(&STRIKES))]),
        at(8, "Ability Score Improvement", &[Choose(1, Ask::Feat(FeatKind::General))]),
        at(10, "Divine Intervention", &[Takes(Action), Uses(Just(1), Recharge::Long)]),
        at(12, "Ability Score Improvement", &[Choose(1, Ask::Feat(FeatKind::General))]),
        at(14, "Improved Blessed Strikes", &[]),
        at(16, "Ability Score Improvement", &[Choose(1, Ask::Feat(FeatKind::General))]),
        at(19, "Epic Boon", &[Choose(1, Ask::Feat(FeatKind::EpicBoon))]),
        at(20, "Greater Divine Intervention", &[]),
    ],
    subclasses: &[
        (Subclass::LifeDomain, &[
            at(3, "Disciple of Life", &[InPlay(Always(&[Change::HealsMore]))]),
            at(3, "Life Domain Spells", &[GrantsFrom(&[(3, &[Spell::Aid, Spell::Bless, Spell::CureWounds, Spell::LesserRestoration]), (5, &[Spell::MassHealingWord, Spell::Revivify]), (7, &[Spell::AuraOfLife, Spell::DeathWard]), (9, &[Spell::GreaterRestoration, Spell::MassCureWounds])])]),
            at(3, "Preserve Life", &[Takes(Action), Counts(PerLevel(5), Unit::HitPoints), InPlay(Spends("Channel Divinity", 1))]),
            at(6, "Blessed Healer", &[]),
            at(17, "Supreme Healing", &[InPlay(Always(&[Change::HealsFully]))]),
        ]),
    ],
};

const SKILLS: &[Skill] = &[History, Insight, Medicine, Persuasion, Religion];

static CASTING: Casting = Casting {
    ability: Wis,
    list: Class::Cleric,
    slots: Slots::Full,
    cantrips: &[(1, 3), (4, 4), (10, 5)],
    spells: Repertoire::Prepared(Prepared::Table([
        4, 5, 6, 7, 9, 10, 11, 12, 14, 15, 16, 16, 17, 17, 18, 18, 19, 20, 21, 22,
    ])),
    schools: &[],
};

#[rustfmt::skip]
static ORDERS: [Alternative; 2] = [
    option(3, 3, at(1, "Protector", &[Trains(&[HeavyArmor, MartialWeapons]), Suits(&[Taste::GreatWeapon, Taste::SwordAndShield, Taste::TwoWeapons, Taste::Fencing, Taste::Bow])])),
    option(4, 3, at(1, "Thaumaturge", &[Choose(1, Ask::Spell(0, &[Class::Cleric], &[])), SkillBonus(&[Arcana, Religion], Wis), Suits(&[Taste::Fists, Taste::Spells])])),
];

#[rustfmt::skip]
static STRIKES: [Alternative; 2] = [
    option(26, 2, at(7, "Divine Strike", &[Rolls(&[(7, d(1, 8)), (14, d(2, 8))]), Suits(&[Taste::GreatWeapon, Taste::SwordAndShield, Taste::TwoWeapons, Taste::Fencing, Taste::Bow, Taste::Fists]), InPlay(OnHit(Hits::Weapon, &[Term::Listed]))])),
    option(25, 3, at(7, "Potent Spellcasting", &[PotentCantrips(&[]), Suits(&[Taste::Spells])])),
];
