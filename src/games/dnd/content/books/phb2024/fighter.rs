//! The fighter's subclasses of the 2024 Player's Handbook. Appeals are model-labelled.

use super::{HALF_LEVEL_DOWN, THIRD_CASTER};
use crate::games::dnd::content::{srd2024::fighter::SKILLS, vocabulary::*};

#[rustfmt::skip]
pub(super) static SUBCLASSES: SubclassTable = &[
    (Subclass::BattleMaster, &[
        at(3, "Combat Superiority", &[Uses(From(&[(3, 4), (7, 5), (15, 6)]), Recharge::Short), Die(&[(3, 8), (10, 10), (18, 12)]), BestSaveDc(&[Str, Dex]), Choose(3, Ask::OneOf(&MANEUVERS))]),
        at(3, "Student of War", &[Choose(1, Ask::Tool(&[ToolKind::Artisan])), Choose(1, Ask::Skill(SKILLS))]),
        at(7, "Combat Superiority", &[Choose(2, Ask::OneOf(&MANEUVERS))]),
        at(7, "Know Your Enemy", &[Takes(BonusAction), Uses(Just(1), Recharge::Long)]),
        at(10, "Combat Superiority", &[Choose(2, Ask::OneOf(&MANEUVERS))]),
        at(10, "Improved Combat Superiority", &[]),
        at(15, "Combat Superiority", &[Choose(2, Ask::OneOf(&MANEUVERS))]),
        at(15, "Relentless", &[Die(&[(15, 8)]), InPlay(Gives(Gain::Bonus, &[Term::Listed]))]),
        at(18, "Ultimate Combat Superiority", &[]),
    ]),
    (Subclass::EldritchKnight, &[
        at(3, "Spellcasting", &[Casts(&THIRD_CASTER)]),
        at(3, "War Bond", &[Takes(BonusAction)]),
        at(7, "War Magic", &[]),
        at(10, "Eldritch Strike", &[]),
        at(15, "Arcane Charge", &[]),
        at(18, "Improved War Magic", &[]),
    ]),
    (Subclass::PsiWarrior, &[
        at(3, "Psionic Power", &[Uses(From(&[(3, 4), (5, 6), (9, 8), (13, 10), (17, 12)]), Recharge::OneShort), Die(&[(3, 6), (5, 8), (11, 10), (17, 12)])]),
        at(3, "Protective Field", &[Takes(Reaction), InPlay(Spends("Psionic Power", 1)), InPlay(Gives(Gain::LessDamage, &[Term::DieOf("Psionic Power"), Term::Number(Exactly(Int))]))]),
        at(3, "Psionic Strike", &[InPlay(Spends("Psionic Power", 1)), InPlay(OnHit(Hits::Weapon, &[Term::DieOf("Psionic Power"), Term::Number(Exactly(Int))]))]),
        at(3, "Telekinetic Movement", &[Takes(Action), Uses(Just(1), Recharge::Short)]),
        at(7, "Telekinetic Adept", &[]),
        at(7, "Psi-Powered Leap", &[Takes(BonusAction), Uses(Just(1), Recharge::Short)]),
        at(7, "Telekinetic Thrust", &[SaveDc(Int)]),
        at(10, "Guarded Mind", &[InPlay(Always(&[Change::Resists(&[DamageType::Psychic])])), InPlay(Spends("Psionic Power", 1))]),
        at(15, "Bulwark of Force", &[Takes(BonusAction), Uses(Just(1), Recharge::Long), Counts(Modifier(Int), Unit::Targets)]),
        at(18, "Telekinetic Master", &[Uses(Just(1), Recharge::Long), CastsWith(Int), Grants(&[Spell::Telekinesis])]),
    ]),
];

const SPENDS_DIE: Effect = InPlay(Spends("Combat Superiority", 1));
const DIE: Term = Term::DieOf("Combat Superiority");

#[rustfmt::skip]
const SUITS_MELEE: Effect = Suits(&[Taste::GreatWeapon, Taste::SwordAndShield, Taste::TwoWeapons, Taste::Fencing, Taste::Fists]);

#[rustfmt::skip]
static MANEUVERS: [Alternative; 20] = [
    option(361, 2, at(3, "Ambush", &[SPENDS_DIE, InPlay(Gives(Gain::Bonus, &[DIE]))])),
    option(362, 2, at(3, "Bait and Switch", &[SPENDS_DIE, InPlay(Gives(Gain::Bonus, &[DIE]))])),
    option(363, 1, at(3, "Commander’s Strike", &[SPENDS_DIE, InPlay(Gives(Gain::Bonus, &[DIE]))])),
    option(364, 1, at(3, "Commanding Presence", &[SPENDS_DIE, InPlay(Gives(Gain::Bonus, &[DIE]))])),
    option(365, 1, at(3, "Disarming Attack", &[SPENDS_DIE, InPlay(OnHit(Hits::Any, &[DIE]))])),
    option(366, 2, at(3, "Distracting Strike", &[SPENDS_DIE, InPlay(OnHit(Hits::Any, &[DIE]))])),
    option(367, 1, at(3, "Evasive Footwork", &[Takes(BonusAction), SPENDS_DIE, InPlay(Gives(Gain::Bonus, &[DIE]))])),
    option(368, 1, at(3, "Feinting Attack", &[Takes(BonusAction), SUITS_MELEE, SPENDS_DIE, InPlay(Gives(Gain::Bonus, &[DIE]))])),
    option(369, 2, at(3, "Goading Attack", &[SPENDS_DIE, InPlay(OnHit(Hits::Any, &[DIE]))])),
    option(370, 1, at(3, "Lunging Attack", &[Takes(BonusAction), SUITS_MELEE, SPENDS_DIE, InPlay(Gives(Gain::Bonus, &[DIE]))])),
    option(371, 2, at(3, "Maneuvering Attack", &[SPENDS_DIE, InPlay(OnHit(Hits::Any, &[DIE]))])),
    option(372, 3, at(3, "Menacing Attack", &[SPENDS_DIE, InPlay(OnHit(Hits::Any, &[DIE]))])),
    option(373, 1, at(3, "Parry", &[Takes(Reaction), SUITS_MELEE, SPENDS_DIE, InPlay(Gives(Gain::Bonus, &[DIE]))])),
    option(374, 3, at(3, "Precision Attack", &[SPENDS_DIE, InPlay(Gives(Gain::Bonus, &[DIE]))])),
    option(375, 2, at(3, "Pushing Attack", &[SPENDS_DIE, InPlay(OnHit(Hits::Weapon, &[DIE]))])),
    option(376, 1, at(3, "Rally", &[Takes(BonusAction), SPENDS_DIE, InPlay(Gives(Gain::Bonus, &[DIE, Term::Number(HALF_LEVEL_DOWN)]))])),
    option(377, 3, at(3, "Riposte", &[Takes(Reaction), SUITS_MELEE, SPENDS_DIE, InPlay(Gives(Gain::Bonus, &[DIE]))])),
    option(378, 0, at(3, "Sweeping Attack", &[SUITS_MELEE, SPENDS_DIE, InPlay(Gives(Gain::Damage, &[DIE]))])),
    option(379, 1, at(3, "Tactical Assessment", &[SPENDS_DIE, InPlay(Gives(Gain::Bonus, &[DIE]))])),
    option(380, 3, at(3, "Trip Attack", &[SPENDS_DIE, InPlay(OnHit(Hits::Weapon, &[DIE]))])),
];
