//! The monk's subclasses of the 2014 Player's Handbook. Appeals are model-labelled.

use crate::games::dnd::content::vocabulary::*;

#[rustfmt::skip]
pub(super) static SUBCLASSES: SubclassTable = &[
    (Subclass::WayOfShadow, &[
        at(3, "Shadow Arts", &[Takes(Action), CastsWith(Wis), Grants(&[Spell::MinorIllusion, Spell::Darkness, Spell::Darkvision, Spell::PassWithoutTrace, Spell::Silence]), InPlay(Spends("Ki", 2))]),
        at(6, "Shadow Step", &[Takes(BonusAction), InPlay(While(&[Change::Advantage(Tests::Attacks(Hits::Melee)), Change::EndsWith(Tests::Attacks(Hits::Melee))]))]),
        at(11, "Cloak of Shadows", &[Takes(Action), InPlay(While(&[Change::Advantage(Tests::Attacks(Hits::Any)), Change::EndsWith(Tests::Attacks(Hits::Any))]))]),
        at(17, "Opportunist", &[Takes(Reaction)]),
    ]),
    (Subclass::WayOfTheFourElements, &[
        at(3, "Disciple of the Elements", &[Choose(1, Ask::OneOf(&DISCIPLINES))]),
        at(3, "Elemental Attunement", &[Takes(Action)]),
        at(6, "Disciple of the Elements", &[Choose(1, Ask::OneOf(&DISCIPLINES))]),
        at(11, "Disciple of the Elements", &[Choose(1, Ask::OneOf(&DISCIPLINES))]),
        at(17, "Disciple of the Elements", &[Choose(1, Ask::OneOf(&DISCIPLINES))]),
    ]),
];

#[rustfmt::skip]
static DISCIPLINES: [Alternative; 16] = [
    option(445, 2, at(3, "Fangs of the Fire Snake", &[InPlay(Spends("Ki", 1)), InPlay(OnHit(Hits::Melee, &[Term::Dice(d(1, 10))]))])),
    option(446, 2, at(3, "Fist of Four Thunders", &[CastsWith(Wis), Grants(&[Spell::Thunderwave]), InPlay(Spends("Ki", 2))])),
    option(447, 3, at(3, "Fist of Unbroken Air", &[Takes(Action), Rolls(&[(3, d(3, 10))]), InPlay(Spends("Ki", 2)), InPlay(Gives(Gain::Damage, &[Term::Listed]))])),
    option(448, 0, at(3, "Rush of the Gale Spirits", &[CastsWith(Wis), Grants(&[Spell::GustOfWind]), InPlay(Spends("Ki", 2))])),
    option(449, 1, at(3, "Shape the Flowing River", &[Takes(Action), InPlay(Spends("Ki", 1))])),
    option(450, 2, at(3, "Sweeping Cinder Strike", &[CastsWith(Wis), Grants(&[Spell::BurningHands]), InPlay(Spends("Ki", 2))])),
    option(451, 3, at(3, "Water Whip", &[Takes(Action), Rolls(&[(3, d(3, 10))]), InPlay(Spends("Ki", 2)), InPlay(Gives(Gain::Damage, &[Term::Listed]))])),
    option(452, 3, at(6, "Clench of the North Wind", &[CastsWith(Wis), Grants(&[Spell::HoldPerson]), InPlay(Spends("Ki", 3))])),
    option(453, 2, at(6, "Gong of the Summit", &[CastsWith(Wis), Grants(&[Spell::Shatter]), InPlay(Spends("Ki", 3))])),
    option(454, 3, at(11, "Flames of the Phoenix", &[CastsWith(Wis), Grants(&[Spell::Fireball]), InPlay(Spends("Ki", 4))])),
    option(455, 1, at(11, "Mist Stance", &[CastsWith(Wis), Grants(&[Spell::GaseousForm]), InPlay(Spends("Ki", 4))])),
    option(456, 3, at(11, "Ride the Wind", &[CastsWith(Wis), Grants(&[Spell::Fly]), InPlay(Spends("Ki", 4))])),
    option(457, 2, at(17, "Breath of Winter", &[CastsWith(Wis), Grants(&[Spell::ConeOfCold]), InPlay(Spends("Ki", 6))])),
    option(458, 1, at(17, "Eternal Mountain Defense", &[CastsWith(Wis), Grants(&[Spell::Stoneskin]), InPlay(Spends("Ki", 5))])),
    option(459, 3, at(17, "River of Hungry Flame", &[CastsWith(Wis), Grants(&[Spell::WallOfFire]), InPlay(Spends("Ki", 5))])),
    option(460, 2, at(17, "Wave of Rolling Earth", &[CastsWith(Wis), Grants(&[Spell::WallOfStone]), InPlay(Spends("Ki", 6))])),
];
