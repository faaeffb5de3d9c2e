//! The bard under the 2024 rules.

use crate::games::dnd::content::vocabulary::*;
use Training::*;

#[rustfmt::skip]
pub(super) static TABLE: ClassTable = ClassTable {
    first: &[Saves(&[Dex, Cha]), Trains(&[LightArmor, SimpleWeapons]), Choose(3, Ask::Skill(&[])), Choose(3, Ask::Tool(&[ToolKind::Instrument]))],
    later: &[Trains(&[LightArmor]), Choose(1, Ask::Skill(&[])), Choose(1, Ask::Tool(&[ToolKind::Instrument]))],
    kit: &[(Gear::EntertainersPack, 40)],
    features: &[
        at(1, "Bardic Inspiration", &[Takes(BonusAction), Uses(Modifier(Cha), Recharge::Long), Die(&[(1, 6), (5, 8), (10, 10), (15, 12)])]),
        at(1, "Spellcasting", &[Casts(&CASTING)]),
        at(2, "Expertise", &[Choose(2, Ask::Expertise(&[]))]),
        at(2, "Jack of All Trades", &[JackOfAllTrades]),
        at(4, "Ability Score Improvement", &[Choose(1, Ask::Feat(FeatKind::General))]),
        at(5, "Bardic Inspiration", &[Uses(Modifier(Cha), Recharge::Short)]),
        at(5, "Font of Inspiration", &[]),
        at(7, "Countercharm", &[Takes(Reaction)]),
        at(8, "Ability Score Improvement", &[Choose(1, Ask::Feat(FeatKind::General))]),
        at(9, "Expertise", &[Choose(2, Ask::Expertise(&[]))]),
        at(10, "Magical Secrets", &[WidensTo(&[Class::Cleric, Class::Druid, Class::Wizard])]),
        at(12, "Ability Score Improvement", &[Choose(1, Ask::Feat(FeatKind::General))]),
        at(16, "Ability Score Improvement", &[Choose(1, Ask::Feat(FeatKind::General))]),
        at(18, "Superior Inspiration", &[]),
        at(19, "Epic Boon", &[Choose(1, Ask::Feat(FeatKind::EpicBoon))]),
        at(20, "Words of Creation", &[Grants(&[Spell::PowerWordHeal, Spell::PowerWordKill])]),
    ],
    subclasses: &[
        (Subclass::CollegeOfLore, &[
            at(3, "Bonus Proficiencies", &[Choose(3, Ask::Skill(&[]))]),
            at(3, "Cutting Words", &[Takes(Reaction), InPlay(Spends("Bardic Inspiration", 1)), InPlay(Gives(Gain::Bonus, &[Term::DieOf("Bardic Inspiration")]))]),
            at(6, "Magical Discoveries", &[Choose(2, Ask::Secret(&[Class::Cleric, Class::Druid, Class::Wizard]))]),
            at(14, "Peerless Skill", &[InPlay(Spends("Bardic Inspiration", 1)), InPlay(Gives(Gain::Bonus, &[Term::DieOf("Bardic Inspiration")]))]),
        ]),
    ],
};

static CASTING: Casting = Casting {
    ability: Cha,
    list: Class::Bard,
    slots: Slots::Full,
    cantrips: &[(1, 2), (4, 3), (10, 4)],
    spells: Repertoire::Known([
        4, 5, 6, 7, 9, 10, 11, 12, 14, 15, 16, 16, 17, 17, 18, 18, 19, 20, 21, 22,
    ]),
    schools: &[],
};
