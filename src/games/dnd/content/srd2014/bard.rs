//! The bard under the 2014 rules.

use super::fighting_styles::*;
use crate::games::dnd::content::vocabulary::*;
use Training::*;
use Weapon::*;

#[rustfmt::skip]
pub(super) static TABLE: ClassTable = ClassTable {
    first: &[Saves(&[Dex, Cha]), Trains(&[LightArmor, SimpleWeapons]), Wields(&[HandCrossbow, Longsword, Rapier, Shortsword]), Choose(3, Ask::Tool(&[ToolKind::Instrument])), Choose(3, Ask::Skill(&[]))],
    later: &[Trains(&[LightArmor]), Choose(1, Ask::Tool(&[ToolKind::Instrument])), Choose(1, Ask::Skill(&[]))],
    kit: &[(Gear::EntertainersPack, 40)],
    features: &[
        at(1, "Spellcasting", &[Casts(&CASTING), InPlay(Rituals)]),
        at(1, "Bardic Inspiration", &[Takes(BonusAction), Uses(Modifier(Cha), Recharge::Long), Die(&[(1, 6), (5, 8), (10, 10), (15, 12)])]),
        at(2, "Jack of All Trades", &[JackOfAllTrades, HalfProficientInitiative]),
        at(2, "Song of Rest", &[Rolls(&[(2, d(1, 6)), (9, d(1, 8)), (13, d(1, 10)), (17, d(1, 12))]), InPlay(AtRest), InPlay(Gives(Gain::Healing, &[Term::Listed]))]),
        at(3, "Expertise", &[Choose(2, Ask::Expertise(&[]))]),
        at(4, "Ability Score Improvement", &[Choose(1, Ask::Feat(FeatKind::General))]),
        at(5, "Font of Inspiration", &[]),
        at(5, "Bardic Inspiration", &[Uses(Modifier(Cha), Recharge::Short)]),
        at(6, "Countercharm", &[Takes(Action)]),
        at(8, "Ability Score Improvement", &[Choose(1, Ask::Feat(FeatKind::General))]),
        at(10, "Expertise", &[Choose(2, Ask::Expertise(&[]))]),
        at(10, "Magical Secrets", &[Choose(2, Ask::Secret(&[]))]),
        at(12, "Ability Score Improvement", &[Choose(1, Ask::Feat(FeatKind::General))]),
        at(14, "Magical Secrets", &[Choose(2, Ask::Secret(&[]))]),
        at(16, "Ability Score Improvement", &[Choose(1, Ask::Feat(FeatKind::General))]),
        at(18, "Magical Secrets", &[Choose(2, Ask::Secret(&[]))]),
        at(19, "Ability Score Improvement", &[Choose(1, Ask::Feat(FeatKind::General))]),
        at(20, "Superior Inspiration", &[]),
    ],
    subclasses: &[
        (Subclass::CollegeOfLore, &[
            at(3, "Bonus Proficiencies", &[Choose(3, Ask::Skill(&[]))]),
            at(3, "Cutting Words", &[Takes(Reaction), InPlay(Spends("Bardic Inspiration", 1)), InPlay(Gives(Gain::Bonus, &[Term::DieOf("Bardic Inspiration")]))]),
            at(6, "Additional Magical Secrets", &[Choose(2, Ask::Secret(&[]))]),
            at(14, "Peerless Skill", &[InPlay(Spends("Bardic Inspiration", 1)), InPlay(Gives(Gain::Bonus, &[Term::DieOf("Bardic Inspiration")]))]),
        ]),
        (Subclass::CollegeOfSwords, &[
            at(3, "Bonus Proficiencies", &[Trains(&[MediumArmor]), Wields(&[Scimitar])]),
            at(3, "Fighting Style", &[Choose(1, Ask::OneOf(&STYLES))]),
            at(6, "Extra Attack", &[Attacks(2)]),
        ]),
    ],
};

/// The book’s Spells Known column also counts the Magical Secrets.
static CASTING: Casting = Casting {
    ability: Cha,
    list: Class::Bard,
    slots: Slots::Full,
    cantrips: &[(1, 2), (4, 3), (10, 4)],
    spells: Repertoire::Known([
        4, 5, 6, 7, 8, 9, 10, 11, 12, 12, 13, 13, 14, 14, 15, 15, 16, 16, 16, 16,
    ]),
    schools: &[],
};

static STYLES: [Alternative; 2] = [DUELING, TWO_WEAPON_FIGHTING];
