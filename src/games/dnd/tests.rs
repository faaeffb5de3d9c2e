use super::*;

#[test]
fn changing_the_class_keeps_the_dice_and_seats_them_for_it() {
    for seed in 0..50 {
        let mut session = Session::new("dnd method=4d6 class=fighter", seed);
        let rolls = session.rolls();
        session.edit(Field::Part(Part::Class), "wizard");
        assert_eq!(session.rolls(), rolls);
        let base = |ability: &str| session.json()["abilities"][ability]["base"].as_i64();
        assert!(["str", "dex", "con", "wis", "cha"].iter().all(|other| base(other) <= base("int")));
    }
}

#[test]
fn taking_a_suggestion_leaves_the_ranking_as_it_was() {
    for mut session in sessions(20).take(80) {
        let ranking = session.json()["suggestions"].clone();
        session.edit(Field::Suggestion(Part::Subclass), "oath-of-glory");
        assert_eq!(session.json()["suggestions"], ranking);
        assert_eq!(session.json()["classes"][0]["class"], "paladin");
    }
}

#[test]
fn turning_auto_arrange_off_gives_the_scores_as_rolled() {
    let mut session = Session::new("dnd scores=3,18,9,14,12,7", 1);
    session.edit(Field::Setting("arrange"), "in-order");
    let base = ["str", "dex", "con", "int", "wis", "cha"]
        .map(|id| session.json()["abilities"][id]["base"].clone());
    assert_eq!(base, [3, 18, 9, 14, 12, 7]);
}

#[test]
fn point_buy_refuses_what_the_points_cannot_pay_for() {
    let session = Session::new("dnd", 1);
    let lowest = session.sheet().scores.tiles.iter().position(|tile| tile.value <= 10).unwrap();
    let supplies =
        Supplies { recipe: &session.recipe, homebrew: &session.homebrew, seed: 1.into() };
    let refusal = session.bench.edit(Field::Score(lowest), "14", supplies).unwrap_err();
    assert!(refusal.to_string().contains("Lower another score first"));
}

#[test]
fn a_typed_name_is_locked_and_a_drawn_one_follows_the_species() {
    let mut session = Session::new("dnd species=elf", 1);
    let elven = session.sheet().name;
    session.edit(Field::Part(Part::Species), "dwarf");
    assert_ne!(session.sheet().name, elven);
    session.edit(Field::Part(Part::Name), "Bob");
    session.edit(Field::Part(Part::Species), "orc");
    session.act(Editor::roll);
    assert_eq!(session.sheet().name, "Bob");
}

#[test]
fn a_score_that_is_stepped_back_has_its_dice_again() {
    let mut session = Session::new("dnd method=4d6", 1);
    let first = session.json();
    session.edit(Field::Score(0), "20");
    session.edit(Field::Score(0), &first["abilities"]["str"]["base"].to_string());
    assert_eq!(session.json(), first);
}

#[test]
fn a_suggestion_brings_the_origin_that_it_names_and_then_the_best_swap() {
    const SUBCLASS: Field = Field::Suggestion(Part::Subclass);
    for rules in ["2014", "2024"] {
        let mut session =
            Session::new(&format!("dnd rules={rules} scores=16,14,14,10,10,8 arrange=in-order"), 1);
        let ideas = session.bench.character().ideas(SUBCLASS).1;
        let idea = ideas.iter().find(|it| it.option.id == "divine-soul").unwrap();
        session.edit(SUBCLASS, "divine-soul");
        let (species, background) =
            idea.lines[1].split_once('.').unwrap().0.split_once(", ").unwrap();
        assert_eq!(session.sheet().summary, format!("Level 1 {species} Sorcerer, {background}"));

        let tip = session.sheet().tip.unwrap();
        assert_eq!(tip.text, "Swapping STR 16 and CHA 8 would help most.");
        session.edit(tip.field, "");
        assert_eq!(session.json()["abilities"]["cha"]["base"], 16);
        assert_eq!(session.sheet().tip, None);
    }
}

#[test]
fn an_odd_score_calls_for_a_feat_that_raises_it() {
    let advice = |words: &str| {
        let session = Session::new(&format!("dnd arrange=in-order subclass=war-magic {words}"), 1);
        let ideas = session.bench.character().ideas(Field::Suggestion(Part::Subclass)).1;
        ideas.into_iter().find(|it| it.taken).unwrap().lines[1]
            .split_once(": ")
            .unwrap()
            .1
            .to_owned()
    };
    assert_eq!(advice("scores=8,14,13,16,10,8"), "+2 INT, then War Caster.");
    assert_eq!(
        advice("scores=8,14,13,15,10,8 background=sage"),
        "War Caster, which also makes INT 18."
    );
    let odd = "rules=2014 species=rock-gnome scores=8,14,13,15,10,8";
    assert_eq!(advice(odd), "Fey Touched, which also makes INT 18, then War Caster.");
    assert_eq!(
        advice(&format!("{odd} books=xge")),
        "Observant, which also makes INT 18, then War Caster."
    );
}

#[test]
fn going_down_levels_and_up_again_restores_the_character() {
    for seed in 0..60 {
        let mut session =
            Session::new(["dnd level=12", "dnd level=12 rules=2014"][seed as usize % 2], seed);
        let sheet = |session: &Session| session.sheet().parts();
        let first = sheet(&session);
        for level in ["7", "1", "4", "20", "12"] {
            session.edit(Field::Setting("level"), level);
            assert_eq!(session.sheet().problems, [""; 0]);
        }
        assert_eq!(sheet(&session), first);
    }
}

#[test]
fn a_new_level_buys_better_armour_and_an_earlier_one_has_the_old() {
    let mut session = Session::new("dnd class=paladin scores=16,10,14,8,10,14", 1);
    for (level, armor) in
        [("5", "splint-armor"), ("9", "plate-armor"), ("1", "chain-mail"), ("5", "splint-armor")]
    {
        session.edit(Field::Setting("level"), level);
        assert_eq!(session.json()["armor"], armor);
    }
}

#[test]
fn changing_one_choice_repairs_only_what_it_made_illegal() {
    for seed in 0..20 {
        let mut session = Session::new("dnd class=rogue:3", seed);
        let first = session.json();
        let crate::games::Choices::Dnd(choices) = session.bench.character().choices.clone() else {
            panic!()
        };
        let derived = choices.derive();
        let Some(pick) =
            derived.picks.iter().take(4).find(|it| derived.expertise.contains(&it.answer))
        else {
            continue;
        };
        let ideas = session.bench.character().ideas(pick.field).1;
        session.edit(pick.field, &ideas.iter().find(|it| !it.taken).unwrap().option.id);

        let (now, old) = (session.json(), crate::base::catalogue::slug(pick.answer.name()));
        let experts =
            now["skills"].as_object().unwrap().values().filter(|it| it["proficiency"] == "expert");
        assert_eq!(
            (experts.count(), now["skills"][&old]["proficiency"].as_str()),
            (2, Some("none"))
        );
        assert!(["attacks", "languages", "feats", "spells"].iter().all(|&it| now[it] == first[it]));
    }
}

#[test]
fn an_adjustment_of_ones_own_is_a_labelled_part_of_its_total() {
    use crate::parts::Own;
    let mut session = Session::new("dnd", 1);
    let first = session.json()["armor_class"].as_i64().unwrap();
    session.edit(Field::Own(0, Own::Add), "");
    session.edit(Field::Own(0, Own::Text), "Ring of Protection: plain silver");
    session.edit(Field::Own(0, Own::Total), "armor-class");
    assert_eq!(session.json()["armor_class"], first + 1);
    assert!(session.sheet().vitals[1].help.contains("1\u{a0}Ring of Protection."));
}

#[test]
fn a_races_increases_move_only_under_the_optional_rule() {
    let mut session = Session::new("dnd rules=2014 class=wizard species=half-orc", 1);
    let bonus = |session: &Session| {
        let intelligence = session.json()["abilities"]["int"].clone();
        intelligence["score"].as_i64().unwrap() - intelligence["base"].as_i64().unwrap()
    };
    assert_eq!(bonus(&session), 0);
    assert!(session.offered().iter().all(|(field, _)| !matches!(field, Field::Bonus(_))));
    session.edit(Field::Setting("increases"), "movable");
    assert!(bonus(&session) > 0);
}

const LEVEL: Field = Field::Setting("level");

impl Session {
    /// The question whose answer has this name.
    fn question_of(&self, name: &str) -> Option<Field> {
        let crate::games::Choices::Dnd(choices) = &self.bench.character().choices else { panic!() };
        choices.derive().picks.iter().find(|it| it.answer.name() == name).map(|it| it.field)
    }
}

#[test]
fn a_level_step_keeps_the_levels_already_gained() {
    for seed in 0..10 {
        let mut session = Session::new("dnd rules=2014 class=sorcerer:1", seed);
        for level in ["2", "3"] {
            let known = session.json()["spells"].as_array().unwrap().clone();
            session.edit(LEVEL, level);
            let now = session.json();
            assert!(known.iter().all(|it| now["spells"].as_array().unwrap().contains(it)));
        }
    }
}

#[test]
fn a_level_that_is_visited_again_is_as_it_was() {
    for seed in 0..12 {
        for (words, levels) in
            [("dnd class=paladin", &["11", "5", "11"][..]), ("dnd", &["4", "5", "4"])]
        {
            let mut session = Session::new(words, seed);
            let visit = |level: &&str| {
                session.edit(LEVEL, level);
                session.sheet().parts()
            };
            let sheets: Vec<_> = levels.iter().map(visit).collect();
            assert_eq!(sheets[0], sheets[2], "{words} {seed}");
        }
    }
}

#[test]
fn a_level_that_was_skipped_has_its_own_armour() {
    let mut session = Session::new("dnd class=paladin scores=16,10,14,8,10,14", 1);
    session.edit(LEVEL, "11");
    session.edit(LEVEL, "5");
    assert_eq!(session.json()["armor"], "splint-armor");
}

#[test]
fn a_new_class_brings_the_armour_that_it_can_use_unless_the_gear_is_locked() {
    const WIZARD: &str = "dnd class=wizard:5 arrange=in-order scores=8,14,14,16,10,8";
    for is_locked in [false, true] {
        let mut session = Session::new(WIZARD, 1);
        let locks = Parts::default().with_all(is_locked.then_some(Part::Gear));
        session.bench = session.bench.with_locks(locks);
        session.edit(Field::Step(4), "fighter");
        let now = session.json();
        assert_eq!((now["armor"].is_null(), now["shield"] == false), (is_locked, is_locked));
    }

    let mut session = Session::new("dnd class=paladin:9 scores=16,10,14,8,10,14", 1);
    assert_eq!(session.json()["armor"], "plate-armor");
    session.edit(Field::Step(8), "barbarian");
    assert_eq!(session.json()["armor"], "half-plate-armor");
}

#[test]
fn a_pact_that_is_dropped_stays_dropped_and_leaves_the_blast() {
    let mut tried = 0;
    for seed in 0..30 {
        let mut session = Session::new("dnd class=warlock:12", seed);
        let (Some(tome), None) =
            (session.question_of("Pact of the Tome"), session.question_of("Pact of the Chain"))
        else {
            continue;
        };
        let blast = session.question_of("Agonizing Blast");
        session.edit(tome, "pact-of-the-chain");
        assert_eq!(session.question_of("Pact of the Tome"), None);
        assert_eq!(session.question_of("Agonizing Blast").is_some(), blast.is_some());
        tried += 1;
    }
    assert!(tried >= 5);
}

#[test]
fn an_adjustment_to_weapons_reaches_the_unarmed_strike() {
    use crate::parts::Own;
    // DEX 16 with the human's increase.
    let words = "dnd rules=2014 class=monk species=human arrange=in-order scores=8,15,12,8,14,8";
    let mut session = Session::new(words, 1);
    for (at, total) in ["weapon-attacks", "weapon-damage"].into_iter().enumerate() {
        session.edit(Field::Own(0, Own::Add), "");
        session.edit(Field::Own(at, Own::Total), total);
    }
    let strike = session.json()["attacks"].as_array().unwrap().last().unwrap().clone();
    assert_eq!(strike["name"], "Unarmed Strike");
    assert_eq!((strike["to_hit"].as_i64(), strike["damage"].as_str()), (Some(6), Some("1d4+4")));
}

#[test]
fn an_expertise_that_no_skill_can_take_is_a_problem() {
    let words = "dnd class=barbarian:3 species=orc background=soldier scores=16,14,14,14,10,8 \
        arrange=in-order";
    let mut session = (0..)
        .map(|seed| Session::new(words, seed))
        .find(|it| it.question_of("Nature").is_none())
        .unwrap();
    session.edit(Field::Step(2), "wizard");
    session.edit(LEVEL, "4");
    assert_eq!(session.sheet().problems, ["Scholar has no skill left to give expertise in."]);
}
