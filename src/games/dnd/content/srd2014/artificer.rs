//! The artificer under the 2014 rules.

use crate::games::dnd::content::vocabulary::*;
use Skill::*;
use Training::*;

#[rustfmt::skip]
pub(crate) static TABLE: ClassTable = ClassTable {
    first: &[Saves(&[Con, Int]), Trains(&[LightArmor, MediumArmor, Shields, SimpleWeapons]), Tools(&[Tool::ThievesTools, Tool::TinkersTools]), Choose(1, Ask::Tool(&[ToolKind::Artisan])), Choose(2, Ask::Skill(&[Arcana, History, Investigation, Medicine, Nature, Perception, SleightOfHand]))],
    later: &[Trains(&[LightArmor, MediumArmor, Shields]), Tools(&[Tool::ThievesTools, Tool::TinkersTools])],
    kit: &[(Gear::DungeoneersPack, 12)],
    features: &[
        at(1, "Spellcasting", &[Casts(&CASTING), InPlay(Rituals)]),
        at(2, "Infuse Item", &[Counts(From(&[(2, 4), (6, 6), (10, 8), (14, 10), (18, 12)]), Unit::InfusionsKnown), Counts(From(&[(2, 2), (6, 3), (10, 4), (14, 5), (18, 6)]), Unit::InfusedItems)]),
        at(4, "Ability Score Improvement", &[Choose(1, Ask::Feat(FeatKind::General))]),
        at(7, "Flash of Genius", &[Takes(Reaction), Uses(Modifier(Int), Recharge::Long)]),
        at(8, "Ability Score Improvement", &[Choose(1, Ask::Feat(FeatKind::General))]),
        at(12, "Ability Score Improvement", &[Choose(1, Ask::Feat(FeatKind::General))]),
        at(16, "Ability Score Improvement", &[Choose(1, Ask::Feat(FeatKind::General))]),
        at(19, "Ability Score Improvement", &[Choose(1, Ask::Feat(FeatKind::General))]),
    ],
    subclasses: &[],
};

static CASTING: Casting = Casting {
    ability: Int,
    list: Class::Artificer,
    slots: Slots::Artificer,
    cantrips: &[(1, 2), (10, 3), (14, 4)],
    spells: Repertoire::Prepared(Prepared::ModifierPlusLevelOver(2)),
    schools: &[],
};
