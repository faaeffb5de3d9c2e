//! What `scripts/fuzz` does with the bytes that it makes up. Any panic is a find.

use crate::{
    base::dice::Seed,
    export::Format,
    format::{
        backup, link,
        route::{self, Route},
    },
    games::{Character, Game, Homebrew, Recipe, dnd::array_text},
    parts::Parts,
    party::{Group, Muster},
    storage::{SAVE, Store, backend::Memory},
    workbench::{Editor, Supplies},
};

/// Feeds `bytes` to the parser called `target`, and uses whatever it accepts.
pub fn fuzz(target: &str, bytes: &[u8]) {
    let text = String::from_utf8_lossy(bytes);
    match target {
        // A right checksum takes the fuzzer past the door.
        "link" => {
            let code = link::seal(bytes.to_vec());
            ["c", "g"].iter().for_each(|kind| address(&format!("#/{kind}/{code}")));
        }
        "address" => address(&text),
        "backup" | "import" => restore(&text),
        "rows" => {
            let (recipe, lists) = (Recipe::plain(Game::Npc), Homebrew::default());
            let _ = Group::gather(&recipe, Muster::Rows(&text), Vec::new(), 1.into(), &lists);
        }
        _ => array_text::read(&text)
            .into_iter()
            .for_each(|list| assert_eq!(array_text::read(&array_text::write(&list)), Ok(list))),
    }
}

fn address(text: &str) {
    match Route::parse(text) {
        Ok(Route::Character(character)) => play(&character),
        Ok(Route::Group(group)) => {
            let (recipe, lists) = (Recipe::plain(group.game), Homebrew::default());
            let _ = (
                group.title(),
                group.coverage(),
                group.with_setting("level", "3", 1.into(), &lists),
            );
            let _ = group.refilled(&recipe, group.muster(), &|seat, _| seat > 0, 1.into(), &lists);
        }
        Ok(Route::Fresh(recipe)) => {
            let _ = (recipe.options(), recipe.chips());
            play(&recipe.character(1.into(), &Homebrew::default()));
            assert_eq!(Route::parse(&route::address(&recipe)), Ok(Route::Fresh(recipe)));
        }
        _ => {}
    }
}

/// Shows and exports a character, then rerolls one of its parts and rolls with that locked.
fn play(character: &Character) {
    let code = link::encode(character);
    assert_eq!(link::decode(&code).as_ref(), Ok(character));
    [Format::Json, Format::Markdown, Format::Foundry]
        .iter()
        .for_each(|it| _ = it.piece(character, 0, ""));

    let (recipe, homebrew) = (&Recipe::plain(character.game()), &Homebrew::default());
    let parts = character.sheet(homebrew).parts();
    let part = parts[code.bytes().map(usize::from).sum::<usize>() % parts.len()].part;
    let supplies = Supplies { recipe, homebrew, seed: Seed::from_text(&code) };
    let bench = Editor::new(character.clone(), Parts::default().with(part));
    for next in bench.reroll(part, supplies).into_iter().chain([bench.roll(supplies)]) {
        assert_eq!(link::decode(&link::encode(next.character())).as_ref(), Ok(next.character()));
    }
}

fn restore(text: &str) {
    let Ok(items) = backup::read(text, "new") else { return };
    let library = Store::new(Memory::default());
    let _ = library.restore(&items).to_string();
    let saves = library.all(&SAVE);
    let _ = (library.unreadable(&saves), library.homebrew());

    // Restoring twice adds no character.
    library.restore(&items);
    assert_eq!(library.all(&SAVE), saves);
    assert_eq!(backup::read(&backup::write(&library.items()), "new"), Ok(library.items()));
}
