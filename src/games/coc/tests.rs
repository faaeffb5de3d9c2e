use super::*;
use crate::{base::catalogue::Listed, games::coc::Skill, parts::Budget};

#[test]
fn going_back_to_the_first_age_gives_the_first_investigator() {
    for seed in 0..100 {
        let mut session = Session::new("coc", seed);
        let first = session.json();
        for age in ["15", "89", "44"] {
            session.edit(Field::Part(Part::Age), age);
            assert_eq!(session.json()["rolled"], first["rolled"]);
            assert_eq!(session.json()["occupation"], first["occupation"]);
        }
        session.edit(Field::Part(Part::Age), &first["age"].to_string());
        assert_eq!(session.json(), first);
    }
}

#[test]
fn a_moved_deduction_waits_for_its_age() {
    let mut session = Session::new("coc scores=60,60,60,60,60,60,60,60 age=65", 1);
    session.edit(Field::Deduction(0), "20");
    let moved = session.json()["characteristics"].clone();
    assert_eq!(["str", "con", "dex"].map(|id| moved[id].clone()), [40, 60, 60]);
    session.edit(Field::Part(Part::Age), "17");
    session.edit(Field::Deduction(2), "5");
    session.edit(Field::Part(Part::Age), "69");
    assert_eq!(session.json()["characteristics"], moved);
}

fn points(session: &Session, id: &str, budget: &str) -> i64 {
    let json = session.json();
    let skill = json["skills"].as_array().unwrap().iter().find(|skill| skill["id"] == id);
    skill.map_or(0, |skill| skill[budget].as_i64().unwrap())
}

fn field(budget: Budget, skill: Skill) -> Field {
    Field::Points(budget, Skill::all().position(|it| it == skill).unwrap())
}

#[test]
fn points_that_are_taken_back_wait_in_their_pool_until_they_are_placed() {
    let mut session = Session::new("coc occupation=doctor-of-medicine age=30", 1);
    let medicine = points(&session, "medicine", "occupation");
    session.edit(field(Budget::Occupation, Skill::Medicine), &(medicine - 10).to_string());
    session.edit(Field::Part(Part::Luck), "50");
    assert_eq!(session.json()["points_left"]["occupation"], 10);

    let supplies =
        Supplies { recipe: &session.recipe, homebrew: &session.homebrew, seed: 1.into() };
    for (budget, skill, points) in [
        (Budget::Occupation, Skill::Medicine, medicine + 1),
        (Budget::Occupation, Skill::Locksmith, 1),
        (Budget::Occupation, Skill::CreditRating, 29),
        (Budget::Interest, Skill::CthulhuMythos, 1),
    ] {
        assert!(
            session.bench.edit(field(budget, skill), &points.to_string(), supplies).is_err(),
            "{skill:?}"
        );
    }
}

#[test]
fn another_occupation_keeps_the_points_that_are_still_legal() {
    for seed in 0..30 {
        let mut session =
            Session::new("coc occupation=professor age=30 scores=50,50,50,50,50,80,50,80", seed);
        let kept = |session: &Session| {
            [
                points(session, "library-use", "occupation"),
                points(session, "spot-hidden", "interest"),
            ]
        };
        let before = kept(&session);
        // Both have EDU × 4 points and Store Use.
        session.edit(Field::Part(Part::Occupation), "librarian");
        assert!(kept(&session)[0] >= before[0] && (before[1] == 0 || kept(&session)[1] > 0));
        assert_eq!(
            session.json()["points_left"],
            serde_json::json!({ "occupation": 0, "interest": 0 })
        );
        assert_eq!(session.sheet().problems, [""; 0]);
    }
}
