//! How often the generator makes an investigator that a Keeper would frown at. The symptoms are
//! model-labelled. `cargo test --lib scan -- --nocapture` prints the rates.

use super::{
    Budget, Choices, Edit, Era, Occupation,
    Skill::{self, *},
    skills::{Family, PROFESSIONAL, TALKING},
};
use crate::{
    base::{catalogue::Listed, dice::Seed},
    games::testing::{Player, recipe},
};

/// The most that a symptom may be, in per cent of those who could have it.
const RARE: f64 = 10.0;
const NEVER: f64 = 0.0;

const GENTLE: [&str; 4] = ["clergy", "librarian", "missionary", "nurse"];
const POLICE: [&str; 3] = ["police-officer", "police-detective", "federal-agent"];

/// Its name, its limit, who could have it, and who does.
type Symptom = (&'static str, f64, fn(&Choices) -> bool, fn(&Choices) -> bool);

const SYMPTOMS: &[Symptom] = &[
    ("three or more occupation skills at base", RARE, anyone, |own| {
        own.training.picks.iter().filter(|&&skill| !own.training.is_trained(skill)).count() >= 3
    }),
    ("a doctor with Pharmacy at base", RARE, is_doctor, |own| value(own, Pharmacy) == 1),
    ("the first signature skill under 50", NEVER, is_of_age, |own| first_signature(own) < 50),
    ("fewer than two skills at 50", RARE, anyone, |own| {
        trained(own).filter(|&skill| value(own, skill) >= PROFESSIONAL).count() < 2
    }),
    ("points in a skill that stays under 15", RARE, anyone, |own| {
        trained(own).any(|skill| value(own, skill) < 15)
    }),
    ("clergy, a librarian or a nurse with a gun", NEVER, |own| is_among(own, &GENTLE), has_gun),
    ("the same with a knife or a sword", RARE, |own| is_among(own, &GENTLE), has_blade),
    ("a child with a gun", NEVER, |own| own.age.get() < 18 && is_of_age(own), has_gun),
    ("police with no gun", NEVER, |own| is_among(own, &POLICE), |own| !has_gun(own)),
    ("a second gun, as a pastime", NEVER, has_gun, |own| {
        let guns = Vec::from_iter(trained(own).filter(|skill| skill.is_gun()));
        guns.len() > 1 && guns.iter().any(|gun| !own.training.picks.contains(gun))
    }),
    ("a flamethrower or another freak weapon", NEVER, anyone, |own| {
        let is_had = |skill| own.training.picks.contains(&skill) || own.training.is_trained(skill);
        [Flamethrower, HeavyWeapons, MachineGun, Flail, Whip].into_iter().any(is_had)
    }),
    (
        "modern, with Computer Use at base",
        RARE,
        |own| own.era == Era::Modern,
        |own| value(own, ComputerUse) == 5,
    ),
    ("a speciality with no name", NEVER, anyone, |own| {
        own.hobby == Instrument || own.training.picks.contains(&Instrument)
    }),
    ("an art or craft foreign to the trade", NEVER, anyone, |own| {
        let row = own.occupation.row();
        own.training.picks[row.skills.len()..]
            .iter()
            .any(|skill| skill.family() == Some(Family::Art) && !row.preferred.contains(skill))
    }),
    (
        "sixty or over, and brawls for fun",
        NEVER,
        |own| own.age.get() >= 60,
        |own| own.training.is_trained(Brawl) && !own.training.picks.contains(&Brawl),
    ),
    (
        "a child richer than the trade needs",
        NEVER,
        |own| own.age.get() < 18,
        |own| value(own, CreditRating) > *own.occupation.credit_rating().start(),
    ),
    ("no way to talk anyone round", RARE, anyone, |own| {
        !TALKING.iter().any(|&skill| own.training.is_trained(skill))
    }),
    ("Spot Hidden at base", RARE, anyone, |own| !own.training.is_trained(SpotHidden)),
    ("a hobby with no points", RARE, anyone, |own| !own.training.is_trained(own.hobby)),
    (
        "a foreigner with no English",
        NEVER,
        |own| own.own_language() != English,
        |own| value(own, English) < 30,
    ),
    ("points left unspent", RARE, anyone, |own| {
        Budget::BOTH.iter().any(|&budget| own.limits().left(&own.training, budget) > 0)
    }),
    ("a listed problem", NEVER, anyone, |own| !own.derive().problems.is_empty()),
];

fn anyone(_: &Choices) -> bool {
    true
}

fn is_among(own: &Choices, occupations: &[&str]) -> bool {
    occupations.contains(&own.occupation.id().as_str())
}

fn is_doctor(own: &Choices) -> bool {
    is_among(own, &["doctor-of-medicine"])
}

/// Whether the age is one at which the occupation is usual.
fn is_of_age(own: &Choices) -> bool {
    own.occupation.ages().contains(&own.age.get())
}

fn value(own: &Choices, skill: Skill) -> i32 {
    own.limits().value(&own.training, skill).total()
}

fn trained(own: &Choices) -> impl Iterator<Item = Skill> {
    Skill::all().filter(|&skill| skill != CreditRating && own.training.is_trained(skill))
}

fn first_signature(own: &Choices) -> i32 {
    match own.occupation.row().preferred[0] {
        Instrument => value(own, own.training.picks[0]),
        skill => value(own, skill),
    }
}

fn has_gun(own: &Choices) -> bool {
    own.weapons().any(|weapon| [Handgun, RifleShotgun, SubmachineGun].contains(&weapon.skill))
}

fn has_blade(own: &Choices) -> bool {
    own.weapons().any(|weapon| ["Small knife", "Light sword"].contains(&weapon.name))
}

/// Each recipe has dice of its own, so that the occupations do not share a few sets of rolls.
fn rolled(words: &str, count: usize) -> Vec<Choices> {
    let characters = recipe(&format!("coc {words}")).characters(Seed::from_text(words)).take(count);
    characters.map(|character| character.choices::<Choices>().clone()).collect()
}

/// Investigators who were rolled as one thing and then given another occupation.
fn retrained(count: u64) -> impl Iterator<Item = Choices> {
    (0..count).map(|seed| {
        let mut player = Player::new(["coc", "coc era=modern"][seed as usize % 2], seed);
        let ranked = player.character().choices::<Choices>().ranked_occupations();
        player.edit(Edit::Occupation(ranked[seed as usize % 12].0));
        player.character().choices::<Choices>().clone()
    })
}

#[test]
fn scan_finds_each_symptom_within_its_limit() {
    let (mut sample, mut twins) = (Vec::from_iter(retrained(300)), Vec::new());
    for era in Era::all() {
        let words = format!("era={}", era.id());
        sample.extend(rolled(&words, 600));
        sample.extend(rolled(&format!("{words} books=handbook age=16"), 150));
        for occupation in ["doctor-of-medicine", "police-officer", "clergy"] {
            sample.extend(rolled(&format!("occupation={occupation} {words}"), 60));
        }
        for occupation in Occupation::all().filter(|occupation| occupation.exists_in(era)) {
            let peers = rolled(&format!("{words} occupation={}", occupation.id()), 10);
            twins.extend(peers.windows(2).map(|pair| trained(&pair[0]).eq(trained(&pair[1]))));
            sample.extend(peers);
        }
    }
    let outcomes = SYMPTOMS.iter().map(|&(name, limit, could, does)| {
        (name, limit, Vec::from_iter(sample.iter().filter(|own| could(own)).map(does)))
    });

    let mut over = Vec::new();
    println!("{:<46}rate", "symptom");
    for (name, limit, all) in outcomes.chain([("two of a trade with the same skills", 1.0, twins)])
    {
        assert!(all.len() >= 50, "too few could have {name}");
        let rate = 100.0 * all.iter().filter(|&&has| has).count() as f64 / all.len() as f64;
        println!("{name:<46}{rate:>4.1}% of {}", all.len());
        over.extend((rate > 0.0 && rate >= limit).then_some(name));
    }
    assert!(over.is_empty(), "{over:#?}");
}
