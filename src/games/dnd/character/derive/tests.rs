use crate::{
    base::catalogue::Listed,
    games::dnd::{
        character::{
            Choices,
            answers::{Answer, Owner, Topic},
            fixtures::character,
        },
        rules::{
            Ability, Class,
            Rules::{self, *},
            Subclass::{self, *},
            armor::Armor,
            feats::Feat,
            proficiencies::Skill,
            species::Species,
            spells::Spell,
            weapons::Weapon,
        },
    },
};

/// The modifiers are +2, +3, +2, +1, +1 and −1.
const SCORES: [i32; 6] = [15, 16, 14, 13, 12, 8];

fn wearing(choices: Choices, armor: Armor) -> Choices {
    choices.answering(Owner::Gear, 0, Topic::Armor, &[Answer::Armor(armor).code()])
}

fn with_shield(choices: Choices) -> Choices {
    choices.answering(Owner::Gear, 0, Topic::OffHand, &[Answer::Shield.code()])
}

#[test]
fn hit_points_are_a_whole_die_and_then_averages() {
    let hit_points = |choices: &Choices| choices.derive().hit_points().total();
    assert_eq!(hit_points(&character(Of2024, &[(Champion, 1)], SCORES)), 10 + 2);
    let mut mixed = character(Of2024, &[(Evoker, 2), (Champion, 3)], SCORES);
    assert_eq!(hit_points(&mixed), 6 + 4 + 3 * 6 + 5 * 2);
    mixed.origin.species = Species::Dwarf;
    assert_eq!(hit_points(&mixed), 6 + 4 + 3 * 6 + 5 * 2 + 5);
    // A modifier of −4 would cancel a wizard's 4, but every level gives at least 1.
    assert_eq!(hit_points(&character(Of2024, &[(Evoker, 3)], [3; 6])), 2 + 1 + 1);
}

#[test]
fn armour_limits_the_dexterity_that_counts() {
    let archer = [Feat::Archery as u16];
    let fighter = || {
        character(Of2024, &[(Champion, 1)], SCORES).answering(
            Owner::Class(Class::Fighter),
            1,
            Topic::Feat,
            &archer,
        )
    };
    let armor_class = |choices: Choices| choices.derive().armor_class().total();
    assert_eq!(armor_class(fighter()), 10 + 3);
    assert_eq!(armor_class(wearing(fighter(), Armor::Leather)), 11 + 3);
    assert_eq!(armor_class(wearing(fighter(), Armor::ScaleMail)), 14 + 2);
    assert_eq!(armor_class(with_shield(wearing(fighter(), Armor::ChainMail))), 16 + 2);
}

#[test]
fn unarmored_defense_allows_a_shield_to_a_barbarian_but_not_to_a_monk() {
    let armor_class = |choices: Choices| choices.derive().armor_class().total();
    let barbarian = character(Of2024, &[(PathOfTheBerserker, 1)], SCORES);
    assert_eq!(armor_class(with_shield(barbarian)), 10 + 3 + 2 + 2);
    let monk = character(Of2024, &[(Champion, 1), (WarriorOfTheOpenHand, 1)], SCORES);
    assert_eq!(armor_class(monk.clone()), 10 + 3 + 1);
    assert_eq!(armor_class(with_shield(monk)), 10 + 3 + 2);
}

#[test]
fn only_the_first_class_gives_saves_and_an_aura_adds_to_all() {
    let saves = |choices: Choices| Ability::each(|ability| choices.derive().save(ability).total());
    let fighter_first = character(Of2024, &[(Champion, 1), (Evoker, 4)], SCORES);
    assert_eq!(saves(fighter_first), [2 + 3, 3, 2 + 3, 1, 1, -1]);
    let paladin = character(Of2024, &[(OathOfDevotion, 6)], [10, 10, 10, 10, 10, 14]);
    assert_eq!(saves(paladin), [2, 2, 2, 2, 3 + 2, 2 + 3 + 2]);
}

#[test]
fn skills_add_half_whole_or_double_proficiency() {
    let owner = Owner::Class(Class::Bard);
    let bard = character(Of2024, &[(CollegeOfLore, 5)], SCORES)
        .answering(owner, 1, Topic::Skill, &[Skill::Stealth as u16, Skill::Perception as u16])
        .answering(owner, 2, Topic::Expertise, &[Skill::Stealth as u16]);
    let derived = bard.derive();
    let bonuses = [Skill::Religion, Skill::Perception, Skill::Stealth]
        .map(|skill| derived.skill(skill).0.total());
    assert_eq!(bonuses, [1 + 1, 1 + 3, 3 + 6]);
    assert_eq!(derived.passive_perception().total(), 10 + 1 + 3);
}

#[test]
fn slots_follow_the_class_tables_and_the_multiclass_table() {
    let slots =
        |rules, classes: &[(Subclass, i32)]| character(rules, classes, SCORES).derive().slots().0;
    for rules in Rules::all() {
        assert_eq!(slots(rules, &[(LifeDomain, 20)]), [4, 3, 3, 3, 3, 2, 2, 1, 1]);
        assert_eq!(slots(rules, &[(OathOfDevotion, 5)])[..3], [4, 2, 0]);
    }
    // Three paladin levels count as one under the 2014 rules, and as two under those of 2024.
    let mixed = [(OathOfDevotion, 3), (LifeDomain, 3)];
    assert_eq!(slots(Of2014, &mixed)[..3], [4, 3, 0]);
    assert_eq!(slots(Of2024, &mixed)[..3], [4, 3, 2]);
}

#[test]
fn pact_slots_stay_apart() {
    let (shared, pact) =
        character(Of2024, &[(FiendPatron, 5), (LifeDomain, 1)], SCORES).derive().slots();
    assert_eq!(shared[..2], [2, 0]);
    assert_eq!(pact.map(|slots| (slots.count, slots.level)), Some((2, 3)));
}

#[test]
fn true_strike_and_shillelagh_are_attacks_with_the_casting_ability() {
    let attack = |subclass: Subclass, level, spell: Spell, weapon: Weapon| {
        let caster = character(Of2024, &[(subclass, level)], [8, 10, 10, 16, 16, 8])
            .answering(Owner::Class(subclass.class()), 0, Topic::Cantrip, &[spell as u16])
            .answering(Owner::Gear, 0, Topic::Weapon, &[Answer::Weapon(weapon).code()]);
        let derived = caster.derive();
        let name = format!("{} ({})", spell.name(), weapon.name());
        let attack = derived.attacks().into_iter().find(|attack| attack.name == name).unwrap();
        (attack.roll.total(), attack.damage().to_string())
    };
    let true_strike = |level| attack(Evoker, level, Spell::TrueStrike, Weapon::LightCrossbow);
    assert_eq!([1, 5].map(true_strike), [(5, "1d8+3".into()), (6, "1d8+1d6+3".into())]);
    let shillelagh =
        |level| attack(CircleOfTheLand, level, Spell::Shillelagh, Weapon::Quarterstaff);
    assert_eq!([1, 5].map(shillelagh), [(5, "1d8+3".into()), (6, "1d10+3".into())]);
}
