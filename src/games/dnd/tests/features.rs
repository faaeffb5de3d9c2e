use crate::{
    base::{
        catalogue::Listed,
        counter::Recharge,
        dice::{Seed, d},
    },
    games::{
        Context, Homebrew, Kept, Ruleset,
        dnd::{
            Choices, Options,
            character::{
                ClassLevels, ClassPlan,
                answers::{Owner, Topic},
                derive::features::*,
                extras::{Extra, Kind},
                own_effect::OwnEffect,
            },
            rules::{
                Ability, ActionCost, Class, Level, Rules, Score, Subclass,
                backgrounds::Background,
                feats::Feat,
                feature::{Addend, Challenge, Forms, Movement, Unit},
                species::Species,
                spells::Spell,
            },
        },
    },
};
use {ActionCost::*, Recharge::*, Rules::*, Subclass::*};

/// A character with these levels in these subclasses, and 14 in every score before bonuses.
fn options(rules: Rules, classes: &[(Subclass, i32)]) -> Options {
    let level = |level: i32| Level::parse("The level", &level.to_string()).unwrap();
    let stages = classes.iter().map(|&(subclass, levels)| (subclass, level(levels))).collect();
    Options {
        rules,
        level: level(classes.iter().map(|(_, levels)| levels).sum()),
        class_plan: Some(ClassPlan { class_levels: ClassLevels::new(stages), build: None }),
        subclasses: classes.iter().map(|&(subclass, _)| subclass).collect(),
        scores: Some([Score::parse("A score", "14").unwrap(); 6]),
        ..Options::default()
    }
}

fn generate(options: &Options) -> Choices {
    let (homebrew, parts) = (&Homebrew::default(), Default::default());
    Choices::generate(
        &Kept { from: None, parts },
        Context { seed: Seed::from(1), options, homebrew, held: parts },
    )
}

fn listed(options: &Options, id: &str) -> Vec<Description> {
    let choices = generate(options);
    let derived = choices.derive();
    let features = derived.listed_features().map(|position| derived.feature(position));
    features.filter(|feature| feature.id.as_str() == id).collect()
}

fn feature(rules: Rules, subclass: Subclass, level: i32, id: &str) -> Description {
    listed(&options(rules, &[(subclass, level)]), id).remove(0)
}

fn counters(options: &Options, id: &str) -> Vec<(i32, Recharge)> {
    let resources = generate(options).derive().resources().into_iter();
    let wanted = resources.filter(|resource| resource.id.as_str() == id);
    wanted.map(|resource| (resource.counter.max, resource.counter.recharge)).collect()
}

#[test]
fn counters_follow_the_class_tables() {
    for (rules, subclass, level, id, expected) in [
        (Of2014, PathOfTheBerserker, 12, "rage", (5, Long)),
        (Of2024, PathOfTheBerserker, 20, "rage", (6, OneShort)),
        (Of2014, Champion, 10, "second-wind", (1, Short)),
        (Of2024, Champion, 10, "second-wind", (4, OneShort)),
        (Of2024, Champion, 17, "action-surge", (2, Short)),
        (Of2024, BattleMaster, 7, "combat-superiority", (5, Short)),
        (Of2014, WayOfTheOpenHand, 7, "ki", (7, Short)),
        (Of2024, WarriorOfTheOpenHand, 7, "monks-focus", (7, Short)),
        (Of2014, DraconicBloodline, 9, "font-of-magic", (9, Long)),
        (Of2014, OathOfDevotion, 5, "lay-on-hands", (25, Long)),
        (Of2024, OathOfDevotion, 5, "lay-on-hands", (25, Long)),
        (Of2024, LifeDomain, 6, "channel-divinity", (3, OneShort)),
        (Of2024, CircleOfTheLand, 17, "wild-shape", (4, OneShort)),
        (Of2014, TheFiend, 15, "mystic-arcanum", (3, Long)),
    ] {
        assert_eq!(
            counters(&options(rules, &[(subclass, level)]), id),
            [expected],
            "{rules:?} {id}"
        );
    }
}

#[test]
fn bardic_inspiration_returns_on_a_short_rest_from_level_5() {
    for (level, recharge) in [(4, Long), (5, Short)] {
        let bard = options(Of2014, &[(CollegeOfLore, level)]);
        let charisma = generate(&bard).derive().modifier(Ability::Cha);
        assert_eq!(counters(&bard, "bardic-inspiration"), [(charisma, recharge)]);
    }
}

#[test]
fn a_feature_without_a_limit_has_no_counter() {
    for (subclass, id) in [(PathOfTheBerserker, "rage"), (CircleOfTheLand, "wild-shape")] {
        assert_eq!(feature(Of2014, subclass, 20, id).uses, Some(Uses::Unlimited));
        assert_eq!(counters(&options(Of2014, &[(subclass, 20)]), id), []);
    }
}

#[test]
fn a_tiefling_gains_free_casts_at_levels_3_and_5() {
    let casts = |level| {
        let fighter = options(Of2014, &[(Champion, level)]);
        counters(&Options { species: Some(Species::Tiefling), ..fighter }, "infernal-legacy")
    };
    assert_eq!([casts(2), casts(3), casts(5)], [vec![], vec![(1, Long)], vec![(2, Long)]]);
}

#[test]
fn a_second_class_adds_uses_of_channel_divinity_only_in_2024() {
    let classes = [(OathOfDevotion, 3), (LifeDomain, 6)];
    assert_eq!(counters(&options(Of2014, &classes), "channel-divinity"), [(2, Short)]);
    assert_eq!(counters(&options(Of2024, &classes), "channel-divinity"), [(5, OneShort)]);
}

#[test]
fn unarmored_defense_is_gained_once_in_2014() {
    let both = options(Of2014, &[(PathOfTheBerserker, 1), (WayOfTheOpenHand, 1)]);
    let sources = listed(&both, "unarmored-defense").into_iter().map(|feature| feature.source);
    assert_eq!(Vec::from_iter(sources), [Source::Class(Class::Barbarian)]);
}

#[test]
fn numbers_go_by_the_level_in_the_class() {
    let both = options(Of2014, &[(Champion, 3), (Thief, 5)]);
    assert_eq!(listed(&both, "sneak-attack")[0].figures, [Figure::Dice(d(3, 6))]);
    let healing = Figure::Sum(3, const { &[Addend::Dice(d(1, 10))] }, Some(Unit::HitPoints));
    assert_eq!(listed(&both, "second-wind")[0].figures, [healing]);
}

#[test]
fn numbers_grow_with_level() {
    let forms = Forms { known: None, challenge: Challenge::Half, movement: Movement::Swimming };
    for (subclass, level, id, expected) in [
        (PathOfTheBerserker, 9, "rage", Figure::Count(3, Unit::DamageBonus)),
        (CollegeOfLore, 10, "bardic-inspiration", Figure::Die(10)),
        (LifeDomain, 11, "destroy-undead", Figure::Challenge(Challenge::Whole(2))),
        (CircleOfTheLand, 4, "wild-shape", Figure::Forms(forms)),
        (OathOfDevotion, 18, "aura-of-courage", Figure::Count(30, Unit::Feet)),
    ] {
        assert_eq!(feature(Of2014, subclass, level, id).figures, [expected]);
    }
}

#[test]
fn each_edition_has_its_own_action_costs() {
    assert_eq!(feature(Of2014, OathOfDevotion, 1, "lay-on-hands").costs, [Action]);
    assert_eq!(feature(Of2024, OathOfDevotion, 1, "lay-on-hands").costs, [BonusAction]);
    assert_eq!(feature(Of2014, CollegeOfLore, 7, "countercharm").costs, [Action]);
    assert_eq!(feature(Of2024, CollegeOfLore, 7, "countercharm").costs, [Reaction]);
    assert_eq!(feature(Of2024, Champion, 2, "action-surge").costs, []);
}

#[test]
fn a_feature_names_what_gave_it() {
    let soldier = Options {
        species: Some(Species::Orc),
        background: Some(Background::Soldier),
        ..options(Of2024, &[(Champion, 3)])
    };
    let source = |id| listed(&soldier, id)[0].source;
    assert_eq!(source("second-wind"), Source::Class(Class::Fighter));
    assert_eq!(source("improved-critical"), Source::Subclass(Champion));
    assert_eq!(source("adrenaline-rush"), Source::Species(Species::Orc));
    assert_eq!(source("savage-attacker"), Source::Background(Background::Soldier));
    for proficiencies in ["fighter", "soldier", "languages"] {
        assert_eq!(listed(&soldier, proficiencies), []);
    }
}

#[test]
fn an_option_of_a_feat_names_the_feat() {
    let artisan =
        Options { background: Some(Background::Artisan), ..options(Of2024, &[(Champion, 1)]) };
    let choices = generate(&Options { species: Some(Species::Orc), ..artisan });
    let derived = choices.derive();
    let sources = derived.listed_features().map(|position| derived.feature(position).source);
    assert_eq!(sources.filter(|&source| source == Source::Feat(Feat::Crafter)).count(), 3);
}

#[test]
fn a_short_list_never_shortens_a_count() {
    let cleric = Owner::Class(Class::Cleric);
    let human = Options {
        species: Some(Species::Human),
        background: Some(Background::Acolyte),
        ..options(Of2024, &[(LifeDomain, 11)])
    };
    let mut choices = generate(&human);
    // Entries of the user's own take all but two of the cleric's cantrips off the list.
    let cantrips =
        Spell::all().filter(|spell| spell.level() == 0 && spell.is_on(&[Class::Cleric], Of2024));
    choices.extras = vec![Extra {
        effects: cantrips.skip(2).map(OwnEffect::Spell).collect(),
        ..Extra::new(Kind::Feature)
    }];
    let derived = choices.derive();
    let own =
        derived.picks.iter().filter(|pick| pick.topic == Topic::Cantrip && pick.key.is_of(cleric));
    assert_eq!(own.count(), 5);
}
