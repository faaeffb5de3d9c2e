//! The cleric under the 2014 rules.

use crate::games::dnd::content::vocabulary::*;
use Skill::*;
use Training::*;

#[rustfmt::skip]
pub(super) static TABLE: ClassTable = ClassTable {
    first: &[Saves(&[Wis, Cha]), Trains(&[LightArmor, MediumArmor, Shields, SimpleWeapons]), Choose(2, Ask::Skill(&[History, Insight, Medicine, Persuasion, Religion]))],
    later: &[Trains(&[LightArmor, MediumArmor, Shields])],
    kit: &[(Gear::PriestsPack, 19), (Gear::HolySymbol, 5)],
    features: &[
        at(1, "Spellcasting", &[Casts(&CASTING), InPlay(Rituals)]),
        at(2, "Channel Divinity", &[Uses(From(&[(2, 1), (6, 2), (18, 3)]), Recharge::Short), SaveDc(Wis)]),
        at(2, "Channel Divinity: Turn Undead", &[Takes(Action), InPlay(Spends("Channel Divinity", 1))]),
        at(4, "Ability Score Improvement", &[Choose(1, Ask::Feat(FeatKind::General))]),
        at(5, "Destroy Undead", &[Destroys(&[(5, Challenge::Half), (8, Challenge::Whole(1)), (11, Challenge::Whole(2)), (14, Challenge::Whole(3)), (17, Challenge::Whole(4))])]),
        at(8, "Ability Score Improvement", &[Choose(1, Ask::Feat(FeatKind::General))]),
        at(10, "Divine Intervention", &[Takes(Action), Uses(Just(1), Recharge::Long)]),
        at(12, "Ability Score Improvement", &[Choose(1, Ask::Feat(FeatKind::General))]),
        at(16, "Ability Score Improvement", &[Choose(1, Ask::Feat(FeatKind::General))]),
        at(19, "Ability Score Improvement", &[Choose(1, Ask::Feat(FeatKind::General))]),
        at(20, "Divine Intervention Improvement", &[]),
    ],
    subclasses: &[
        (Subclass::LifeDomain, &[
            at(1, "Domain Spells", &[GrantsFrom(&[(1, &[Spell::Bless, Spell::CureWounds]), (3, &[Spell::LesserRestoration, Spell::SpiritualWeapon]), (5, &[Spell::BeaconOfHope, Spell::Revivify]), (7, &[Spell::DeathWard, Spell::GuardianOfFaith]), (9, &[Spell::MassCureWounds, Spell::RaiseDead])])]),
            at(1, "Bonus Proficiency", &[Trains(&[HeavyArmor])]),
            at(1, "Disciple of Life", &[InPlay(Always(&[Change::HealsMore]))]),
            at(2, "Channel Divinity: Preserve Life", &[Takes(Action), Counts(PerLevel(5), Unit::HitPoints), InPlay(Spends("Channel Divinity", 1))]),
            at(6, "Blessed Healer", &[]),
            at(8, "Divine Strike", &[Rolls(&[(8, d(1, 8)), (14, d(2, 8))]), InPlay(OnHit(Hits::Weapon, &[Term::Listed]))]),
            at(17, "Supreme Healing", &[InPlay(Always(&[Change::HealsFully]))]),
        ]),
        (Subclass::ArcanaDomain, &[
            at(1, "Arcane Initiate", &[Skills(&[Arcana]), Choose(2, Ask::Spell(0, &[Class::Wizard], &[]))]),
        ]),
        (Subclass::DeathDomain, &[
            at(1, "Bonus Proficiency", &[Trains(&[MartialWeapons])]),
        ]),
        (Subclass::ForgeDomain, &[
            at(1, "Bonus Proficiencies", &[Trains(&[HeavyArmor]), Tools(&[Tool::SmithsTools])]),
            at(6, "Soul of the Forge", &[ArmorClass(1, Wearing::HeavyArmor), InPlay(Always(&[Change::Resists(&[DamageType::Fire])]))]),
        ]),
        (Subclass::OrderDomain, &[
            at(1, "Bonus Proficiencies", &[Trains(&[HeavyArmor]), Choose(1, Ask::Skill(&[Intimidation, Persuasion]))]),
        ]),
        (Subclass::PeaceDomain, &[
            at(1, "Implement of Peace", &[Choose(1, Ask::Skill(&[Insight, Performance, Persuasion]))]),
        ]),
        (Subclass::TwilightDomain, &[
            at(1, "Bonus Proficiencies", &[Trains(&[HeavyArmor, MartialWeapons])]),
            at(1, "Eyes of Night", &[Takes(Action), Tracks(Just(1), Recharge::Long), Senses(Sense::Darkvision, 300)]),
        ]),
    ],
};

static CASTING: Casting = Casting {
    ability: Wis,
    list: Class::Cleric,
    slots: Slots::Full,
    cantrips: &[(1, 3), (4, 4), (10, 5)],
    spells: Repertoire::Prepared(Prepared::ModifierPlusLevelOver(1)),
    schools: &[],
};
