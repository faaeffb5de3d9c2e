//! The faults that the scan looks for. They are stated from the rules, and not from the scoring.

use crate::games::dnd::{
    character::{
        answers::{Answer, Owner, Topic},
        derived::{Derived, Pick},
    },
    rules::{
        Ability::{self, *},
        Class::{self, *},
        Level, Rules, Subclass,
        feats::Feat,
        feature::{Ask, Effect, FeatKind, FeatRow},
        proficiencies::{Skill, Training},
        spells::{Spell, highest_level},
        weapons::{FINESSE, HEAVY, Mastery, RANGED, TWO_HANDED, Weapon},
    },
};

/// `None` for a character that cannot have the fault.
type Test = fn(&Derived) -> Option<bool>;

/// The limit of a plain mistake, and that of a choice which is usually poor.
const NEVER: usize = 0;
const SELDOM: usize = 10;

#[rustfmt::skip]
pub(super) const SYMPTOMS: &[(&str, usize, Test)] = &[
    ("A rule is broken", NEVER, |d| Some(!d.problems.is_empty())),
    ("The subclass needs a book", NEVER, |d| cfg!(books).then(|| !d.rules.has_whole(d.choices.main()))),

    ("An increase goes to an Origin feat", SELDOM, |d| {
        (d.rules == Rules::Of2024 && level(d) >= 12).then(|| increases(d).any(|(_, row)| row.kind == FeatKind::Origin))
    }),
    ("Paladin's CHA or monk's WIS is 16 or less, with an increase gone astray", NEVER, |d| {
        let ability = second_ability(d).filter(|_| level(d) >= 12)?;
        Some(d.score(ability) <= 16 && increases(d).any(|(pick, row)| {
            row.kind != FeatKind::EpicBoon && !raised(d, pick).any(|raised| raised == ability || raised == d.best(&[Str, Dex]))
        }))
    }),
    ("Paladin's CHA or monk's WIS is 16 or less from level 16", SELDOM, |d| {
        second_ability(d).filter(|_| level(d) >= 16).map(|ability| d.score(ability) <= 16)
    }),
    ("Paladin's CHA or monk's WIS is 16 or less from level 12", SELDOM, |d| {
        second_ability(d).filter(|_| level(d) >= 12).map(|ability| d.score(ability) <= 16)
    }),
    ("A feat's +1 is lost to a score of 20", NEVER, |d| {
        let raises = |row: &FeatRow| row.effects.iter().any(|effect| matches!(effect, Effect::Choose(_, Ask::Raise(..))));
        increases(d).next()?;
        Some(increases(d).any(|(pick, row)| raises(row) && raised(d, pick).next().is_none()))
    }),
    ("A fighter or a barbarian of 2024 lacks Great Weapon Master for a heavy weapon", SELDOM, |d| {
        let is_heavy = weapon(d, Topic::Weapon)?.is(HEAVY, d.rules) && !shoots(d);
        (d.rules == Rules::Of2024 && is(d, &[Barbarian, Fighter]) && level(d) >= 8 && is_heavy).then(|| !has(d, "Great Weapon Master"))
    }),
    ("A Moon druid takes Potent Spellcasting", NEVER, |d| {
        (d.rules == Rules::Of2024 && d.choices.main() == Subclass::CircleOfTheMoon && level(d) >= 7).then(|| has(d, "Potent Spellcasting"))
    }),
    ("Resilient is for STR, INT or CHA, or a save that the class trains", NEVER, |d| {
        let (pick, _) = increases(d).find(|(_, row)| row.feat == Feat::Resilient)?;
        let rows = d.rules.class(d.choices.main().class()).features.iter();
        let mut effects = rows.chain(d.rules.features_of(d.choices.main())).flat_map(|row| row.effects);
        Some(raised(d, pick).next().is_none_or(|ability| {
            matches!(ability, Str | Int | Cha) || effects.any(|effect| matches!(effect, Effect::Saves(all) if all.contains(&ability)))
        }))
    }),
    ("The epic boon does not fit the class", NEVER, |d| {
        let (_, row) = increases(d).find(|(_, row)| row.kind == FeatKind::EpicBoon)?;
        Some(match row.feat {
            Feat::BoonOfIrresistibleOffense => !is(d, &[Barbarian, Fighter, Monk, Paladin, Ranger, Rogue]),
            Feat::BoonOfCombatProwess => d.attacks_per_action() == 1 && !is(d, &[Rogue]),
            Feat::BoonOfSpellRecall => !is(d, &[Bard, Cleric, Druid, Sorcerer, Wizard]),
            _ => false,
        })
    }),
    ("A feat or an option repeats what the character has", NEVER, |d| Some(has_a_double(d))),
    ("A feat or a style does not work with the weapons", NEVER, |d| Some(has_an_idle_feat(d))),

    ("A fighter or a paladin has DEX 14 under heavy armour", SELDOM, |d| {
        is(d, &[Fighter, Paladin]).then(|| d.score(Dex) >= 14 && wears(d, Training::HeavyArmor))
    }),
    ("A caster outside heavy armour has STR 13 or more, and less DEX", SELDOM, |d| {
        (is(d, &[Artificer, Bard, Cleric, Druid, Sorcerer, Warlock, Wizard]) && !wears(d, Training::HeavyArmor))
            .then(|| d.score(Str) >= 13 && d.score(Str) > d.score(Dex))
    }),
    ("Medium armour goes with a DEX penalty", SELDOM, |d| wears(d, Training::MediumArmor).then(|| d.modifier(Dex) < 0)),
    ("The load is over the carrying limit, with STR under 10", SELDOM, |d| (d.score(Str) < 10).then(|| d.load() > d.carrying_capacity())),
    ("The load is over the carrying limit, with STR 10 or more", NEVER, |d| (d.score(Str) >= 10).then(|| d.load() > d.carrying_capacity())),
    // An artificer casts through an infused weapon or shield.
    ("Full hands block Shield, without War Caster", NEVER, |d| {
        (d.knows(Spell::Shield) && !takes(d, Artificer))
            .then(|| weapon(d, Topic::Weapon).is_some() && d.answer(Topic::OffHand) != Answer::Nothing && !has(d, "War Caster"))
    }),
    ("The main weapon is a greatclub or a whip", NEVER, |d| Some(matches!(weapon(d, Topic::Weapon)?, Weapon::Greatclub | Weapon::Whip))),
    ("Two weapons have no mastered Nick", NEVER, |d| {
        let second = weapon(d, Topic::OffHand).filter(|_| has_masteries(d))?;
        Some(second.row().mastery != Mastery::Nick || !d.has_mastered(Answer::Weapon(second)))
    }),
    ("The main weapon is not mastered", NEVER, |d| has_masteries(d).then(|| !d.has_mastered(d.answer(Topic::Weapon)))),
    ("A monk's level goes with armour or a shield, paladins aside", SELDOM, |d| {
        (takes(d, Monk) && !takes(d, Paladin)).then(|| d.armor().is_some() || d.has_shield())
    }),
    ("A rogue's level goes with no weapon for Sneak Attack", NEVER, |d| {
        Some(!weapon(d, Topic::Weapon).filter(|_| takes(d, Rogue))?.is(FINESSE | RANGED, d.rules))
    }),
    ("Shillelagh has no staff or club", NEVER, |d| {
        d.knows(Spell::Shillelagh).then(|| !matches!(weapon(d, Topic::Weapon), Some(Weapon::Club | Weapon::Quarterstaff)))
    }),

    ("A wizard lacks Arcana", SELDOM, |d| lacks_skill(d, Wizard, Skill::Arcana)),
    ("A cleric lacks Religion", SELDOM, |d| lacks_skill(d, Cleric, Skill::Religion)),
    ("A druid lacks Nature", SELDOM, |d| lacks_skill(d, Druid, Skill::Nature)),
    ("A rogue lacks Stealth", SELDOM, |d| lacks_skill(d, Rogue, Skill::Stealth)),
    ("A wizard lacks Detect Magic", SELDOM, |d| lacks_spell(d, &[Wizard], 1, Spell::DetectMagic)),
    ("A wizard or a sorcerer lacks Wish", SELDOM, |d| lacks_spell(d, &[Sorcerer, Wizard], 17, Spell::Wish)),
    ("A bard lacks Vicious Mockery", SELDOM, |d| lacks_spell(d, &[Bard], 1, Spell::ViciousMockery)),
    ("A healer lacks Healing Word", SELDOM, |d| lacks_spell(d, &[Bard, Cleric, Druid], 1, Spell::HealingWord)),
    ("A cleric lacks Spirit Guardians", SELDOM, |d| lacks_spell(d, &[Cleric], 5, Spell::SpiritGuardians)),
    ("A wizard or a sorcerer cannot cast Shield", SELDOM, |d| is(d, &[Sorcerer, Wizard]).then(|| !d.knows(Spell::Shield))),
    ("An Eldritch Knight cannot cast Shield from level 4", SELDOM, |d| {
        (is(d, &[Fighter]) && d.choices.main() == Subclass::EldritchKnight && level(d) >= 4).then(|| !d.knows(Spell::Shield))
    }),
    ("A wizard or a sorcerer cannot cast two of the staples of its levels", SELDOM, |d| {
        let staples = [(4, Spell::MistyStep), (6, Spell::Counterspell), (6, Spell::Fireball), (8, Spell::Polymorph), (12, Spell::Disintegrate)];
        let missing = staples.into_iter().filter(|&(from, spell)| level(d) >= from && !d.knows(spell));
        (is(d, &[Sorcerer, Wizard]) && level(d) >= 6).then(|| missing.count() >= 2)
    }),
    ("A bard or a warlock has neither Hypnotic Pattern nor Counterspell", SELDOM, |d| {
        lacks_spell(d, &[Bard, Warlock], 5, Spell::HypnoticPattern).map(|lacks| lacks && !d.knows(Spell::Counterspell))
    }),
    ("A warlock or a wizard picks Remove Curse", SELDOM, |d| (is(d, &[Warlock, Wizard]) && level(d) >= 5).then(|| d.knows(Spell::RemoveCurse))),
    ("An Arcane Trickster lacks Invisibility", SELDOM, |d| {
        lacks_spell(d, &[Rogue], 7, Spell::Invisibility).filter(|_| d.choices.main() == Subclass::ArcaneTrickster)
    }),
    ("A wizard prepares a spell for days off, such as Simulacrum", SELDOM, |d| {
        (is(d, &[Wizard]) && level(d) >= 11).then(|| [Spell::Simulacrum, Spell::Clone, Spell::Contingency].into_iter().any(|spell| d.knows(spell)))
    }),
    ("A wizard prepares a ritual", SELDOM, |d| {
        is(d, &[Wizard]).then(|| d.picks.iter().any(|pick| {
            pick.topic == Topic::Spell && matches!(pick.answer, Answer::Spell(spell) if spell.version(d.rules).is_ritual)
        }))
    }),
    ("A caster has no spell of its highest level", SELDOM, |d| {
        let [caster] = &d.casters[..] else { return None };
        let highest = highest_level(caster.casting.slots, caster.level).min(5);
        (highest > 0).then(|| d.spells.iter().all(|known| known.spell.level() != highest))
    }),
    ("A full caster has no cantrip to attack with from afar", SELDOM, |d| {
        let is_close = |spell| matches!(spell, Spell::ShockingGrasp | Spell::Thunderclap | Spell::WordOfRadiance);
        is(d, &[Bard, Cleric, Druid, Sorcerer, Warlock, Wizard])
            .then(|| d.spells.iter().all(|known| known.spell.cantrip_damage(d.rules).is_none() || is_close(known.spell)))
    }),
    ("A necromancer lacks Animate Dead", SELDOM, |d| {
        lacks_spell(d, &[Wizard], 5, Spell::AnimateDead).filter(|_| d.choices.main() == Subclass::SchoolOfNecromancy)
    }),
    ("An expertise rests on a negative modifier", SELDOM, |d| {
        (!d.expertise.is_empty()).then(|| d.expertise.iter().any(|answer| matches!(answer, Answer::Skill(skill) if d.modifier(skill.ability()) < 0)))
    }),
    ("A soulknife has no hand free", NEVER, |d| (d.choices.main() == Subclass::Soulknife).then(|| d.answer(Topic::OffHand) != Answer::Nothing)),
    ("A spell for arrows is picked with no bow", NEVER, |d| {
        let is_picked = |spell| d.picks.iter().any(|pick| pick.answer == Answer::Spell(spell));
        (!shoots(d)).then(|| [Spell::HailOfThorns, Spell::LightningArrow, Spell::SwiftQuiver].into_iter().any(is_picked))
    }),
];

fn level(derived: &Derived) -> i32 {
    derived.choices.level.get()
}

/// Whether all its levels are in one of `classes`.
fn is(derived: &Derived, classes: &[Class]) -> bool {
    derived.choices.class_plan.class_levels.is_single()
        && classes.contains(&derived.choices.main().class())
}

fn takes(derived: &Derived, class: Class) -> bool {
    derived.choices.class_plan.class_levels.has(class)
}

fn second_ability(derived: &Derived) -> Option<Ability> {
    is(derived, &[Paladin]).then_some(Cha).or(is(derived, &[Monk]).then_some(Wis))
}

/// What it took at each level that gives an increase, a feat in its place or an epic boon.
fn increases<'a>(derived: &'a Derived) -> impl Iterator<Item = (&'a Pick, &'static FeatRow)> {
    derived.picks.iter().filter_map(|pick| {
        let asker = derived.features[pick.feature].name;
        match (pick.answer, asker) {
            (Answer::Feat(row), "Ability Score Improvement" | "Epic Boon") => Some((pick, row)),
            _ => None,
        }
    })
}

/// The abilities that the feat of `pick` raised.
fn raised(derived: &Derived, pick: &Pick) -> impl Iterator<Item = Ability> {
    derived.picks.iter().filter_map(|other| match (other.topic, other.answer) {
        (Topic::Raise, Answer::Ability(ability))
            if derived.features[other.feature].pick_id == Some(pick.pick_id) =>
        {
            Some(ability)
        }
        _ => None,
    })
}

fn weapon(derived: &Derived, hand: Topic) -> Option<Weapon> {
    if let Answer::Weapon(weapon) = derived.answer(hand) { Some(weapon) } else { None }
}

fn wears(derived: &Derived, weight: Training) -> bool {
    derived.armor().is_some_and(|armor| armor.row().weight == weight)
}

/// Whether it has picked the feat or the option of this name.
fn has(derived: &Derived, name: &str) -> bool {
    derived.picks.iter().any(|pick| pick.answer.name() == name)
}

fn shoots(derived: &Derived) -> bool {
    weapon(derived, Topic::Weapon).is_some_and(|weapon| weapon.is(RANGED, derived.rules))
}

fn has_masteries(derived: &Derived) -> bool {
    derived.picks.iter().any(|pick| pick.topic == Topic::Mastery)
}

fn lacks_skill(derived: &Derived, class: Class, skill: Skill) -> Option<bool> {
    is(derived, &[class]).then(|| !derived.has.contains(&Answer::Skill(skill)))
}

fn lacks_spell(derived: &Derived, classes: &[Class], from: i32, spell: Spell) -> Option<bool> {
    (is(derived, classes) && derived.choices.level >= Level::clamped(from))
        .then(|| !derived.knows(spell) && derived.book().all(|(own, _)| own != spell))
}

/// Whether something that was chosen gives a skill, a cantrip or a benefit that is there anyway.
fn has_a_double(derived: &Derived) -> bool {
    let is_granted = |answer| {
        let mut fixed = derived
            .effects
            .iter()
            .filter(|active| derived.features[active.feature].pick_id.is_none());
        fixed.any(|active| match (active.effect, answer) {
            (Effect::Skills(all), Answer::Skill(skill)) => {
                all.contains(&skill)
                    && matches!(derived.features[active.feature].owner, Owner::Class(_))
            }
            (Effect::Grants(all), Answer::Spell(spell)) => {
                spell.level() == 0 && all.contains(&spell)
            }
            _ => false,
        })
    };
    let count = |is_wanted: fn(&Effect) -> bool| {
        derived.effects.iter().filter(|active| is_wanted(&active.effect)).count()
    };
    derived.picks.iter().any(|pick| pick.topic != Topic::Expertise && is_granted(pick.answer))
        || count(|effect| matches!(effect, Effect::Concentrates)) > 1
        || count(|effect| matches!(effect, Effect::Attacks(2))) > 1
}

fn has_an_idle_feat(derived: &Derived) -> bool {
    let wields = |property| {
        weapon(derived, Topic::Weapon).is_some_and(|weapon| weapon.is(property, derived.rules))
    };
    derived.picks.iter().any(|pick| match pick.answer.name() {
        "Great Weapon Master" => !wields(HEAVY),
        "Great Weapon Fighting" => !wields(TWO_HANDED),
        "Archery" | "Sharpshooter" => !shoots(derived),
        "Two-Weapon Fighting" | "Dual Wielder" => weapon(derived, Topic::OffHand).is_none(),
        "Shield Master" | "Protection" => !derived.has_shield(),
        "Defense" => derived.armor().is_none(),
        "Dueling" => wields(TWO_HANDED) || weapon(derived, Topic::OffHand).is_some(),
        _ => false,
    })
}
