//! The fighter's subclasses of the 2014 Player's Handbook. Appeals are model-labelled.

use super::third_caster;
use crate::games::dnd::content::vocabulary::*;

#[rustfmt::skip]
pub(super) static SUBCLASSES: SubclassTable = &[
    (Subclass::BattleMaster, &[
        at(3, "Combat Superiority", &[Uses(From(&[(3, 4), (7, 5), (15, 6)]), Recharge::Short), Die(&[(3, 8), (10, 10), (18, 12)]), BestSaveDc(&[Str, Dex]), Choose(3, Ask::OneOf(&MANEUVERS))]),
        at(3, "Student of War", &[Choose(1, Ask::Tool(&[ToolKind::Artisan]))]),
        at(7, "Combat Superiority", &[Choose(2, Ask::OneOf(&MANEUVERS))]),
        at(7, "Know Your Enemy", &[]),
        at(10, "Combat Superiority", &[Choose(2, Ask::OneOf(&MANEUVERS))]),
        at(10, "Improved Combat Superiority", &[]),
        at(15, "Combat Superiority", &[Choose(2, Ask::OneOf(&MANEUVERS))]),
        at(15, "Relentless", &[]),
    ]),
    (Subclass::EldritchKnight, &[
        at(3, "Spellcasting", &[Casts(&CASTING), Choose(1, Ask::Secret(&[Class::Wizard]))]),
        at(3, "Weapon Bond", &[Takes(BonusAction)]),
        at(7, "War Magic", &[Takes(BonusAction)]),
        at(8, "Spellcasting", &[Choose(1, Ask::Secret(&[Class::Wizard]))]),
        at(10, "Eldritch Strike", &[]),
        at(14, "Spellcasting", &[Choose(1, Ask::Secret(&[Class::Wizard]))]),
        at(15, "Arcane Charge", &[]),
        at(18, "Improved War Magic", &[Takes(BonusAction)]),
        at(20, "Spellcasting", &[Choose(1, Ask::Secret(&[Class::Wizard]))]),
    ]),
];

#[rustfmt::skip]
static MANEUVERS: [Alternative; 16] = [
    option(429, 1, at(3, "Commander’s Strike", &[Takes(BonusAction), SPENDS_A_DIE, InPlay(Gives(Gain::Bonus, &[DIE]))])),
    option(430, 2, at(3, "Disarming Attack", &[SPENDS_A_DIE, InPlay(OnHit(Hits::Weapon, &[DIE]))])),
    option(431, 1, at(3, "Distracting Strike", &[SPENDS_A_DIE, InPlay(OnHit(Hits::Weapon, &[DIE]))])),
    option(432, 0, at(3, "Evasive Footwork", &[SPENDS_A_DIE, InPlay(Gives(Gain::Bonus, &[DIE]))])),
    option(433, 1, at(3, "Feinting Attack", &[Takes(BonusAction), Suits(MELEE), SPENDS_A_DIE, InPlay(Gives(Gain::Bonus, &[DIE])), InPlay(While(&[Change::Advantage(Tests::Attacks(Hits::Any)), Change::EndsWith(Tests::Attacks(Hits::Any))]))])),
    option(434, 2, at(3, "Goading Attack", &[SPENDS_A_DIE, InPlay(OnHit(Hits::Weapon, &[DIE]))])),
    option(435, 0, at(3, "Lunging Attack", &[Suits(MELEE), SPENDS_A_DIE, InPlay(Gives(Gain::Bonus, &[DIE]))])),
    option(436, 1, at(3, "Maneuvering Attack", &[SPENDS_A_DIE, InPlay(OnHit(Hits::Weapon, &[DIE]))])),
    option(437, 3, at(3, "Menacing Attack", &[SPENDS_A_DIE, InPlay(OnHit(Hits::Weapon, &[DIE]))])),
    option(438, 1, at(3, "Parry", &[Takes(Reaction), Suits(MELEE), SPENDS_A_DIE, InPlay(Gives(Gain::LessDamage, &[DIE, Term::Number(Exactly(Dex))]))])),
    option(439, 3, at(3, "Precision Attack", &[SPENDS_A_DIE, InPlay(Gives(Gain::Bonus, &[DIE]))])),
    option(440, 2, at(3, "Pushing Attack", &[SPENDS_A_DIE, InPlay(OnHit(Hits::Weapon, &[DIE]))])),
    option(441, 1, at(3, "Rally", &[Takes(BonusAction), SPENDS_A_DIE, InPlay(Gives(Gain::Bonus, &[DIE, Term::Number(Exactly(Cha))]))])),
    option(442, 3, at(3, "Riposte", &[Takes(Reaction), Suits(MELEE), SPENDS_A_DIE, InPlay(Gives(Gain::Bonus, &[DIE]))])),
    option(443, 0, at(3, "Sweeping Attack", &[Suits(MELEE), SPENDS_A_DIE, InPlay(Gives(Gain::Damage, &[DIE]))])),
    option(444, 3, at(3, "Trip Attack", &[SPENDS_A_DIE, InPlay(OnHit(Hits::Weapon, &[DIE]))])),
];

const SPENDS_A_DIE: Effect = InPlay(Spends("Combat Superiority", 1));
const DIE: Term = Term::DieOf("Combat Superiority");
const MELEE: &[Taste] =
    &[Taste::GreatWeapon, Taste::SwordAndShield, Taste::TwoWeapons, Taste::Fencing, Taste::Fists];

/// The Eldritch Knight’s. The schools do not limit cantrips, and the count
/// leaves out the spells of any school.
static CASTING: Casting = third_caster(&[School::Abjuration, School::Evocation]);
