//! The games, and what their characters have in common: a name and some lines of story.

pub(crate) mod coc;
pub(crate) mod dnd;
pub(crate) mod npc;
mod recipe;
mod settings;

use minicbor::{Decode, Encode};

use crate::{
    base::{
        catalogue::{Listed, catalogue},
        dice::Seed,
        input::{Error, Name, Result},
    },
    parts::{Field, Kept, Part, Parts},
    sheet::{Question, Sheet, Suggestion},
    story::{self, Line, Table, names::Names},
};
pub(crate) use recipe::Recipe;
pub(crate) use settings::{Chip, Setting};

catalogue! {
    /// Each has a name short enough for a phone.
    enum Game("game") -> &'static str {
        Dnd = 0, "D&D 5e" as "dnd" => "D&D";
        Coc = 1, "Call of Cthulhu" as "coc" => "Cthulhu";
        Npc = 2, "NPC" => "NPC";
    }
}

/// The user's own lists, which the generators draw from.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Homebrew {
    pub arrays: dnd::rules::Arrays,
    pub backgrounds: Vec<npc::Origin>,
    pub cultures: Vec<npc::Origin>,
}

/// What a change may draw on, and what it should leave alone.
#[derive(Clone, Copy)]
pub(crate) struct Context<'a> {
    pub seed: Seed,
    pub homebrew: &'a Homebrew,
    pub held: Parts,
}

/// What each game's choices can do. Parts that a game lacks are ignored.
pub(crate) trait Playable {
    /// Draws `part` again, and mends what depends on it.
    fn reroll(&mut self, part: Part, context: Context);

    /// Gives `field` the value in `text`, and mends what depends on it.
    fn edit(&mut self, field: Field, text: &str, context: Context) -> Result<()>;

    /// The parts that must stay as they are for `part` to stay as the sheet shows it.
    fn behind(&self, part: Part) -> &'static [Part];

    /// Who this is, in one line.
    fn summary(&self) -> String;

    fn names(&self) -> Names;

    fn story_tables(&self) -> &'static [Table] {
        &[]
    }

    fn story_tags(&self) -> Vec<String> {
        Vec::new()
    }

    /// False if it uses something that a later release added.
    fn is_known(&self) -> bool {
        true
    }

    fn ideas(&self, _: Field) -> (String, Vec<Suggestion>) {
        Default::default()
    }

    /// The parameters that the rest of its group shares with it.
    fn table_rules(&self) -> Vec<(&'static str, String)> {
        Vec::new()
    }

    /// Scores that luck gave it, which the rest of its group then get too.
    fn scores_to_share(&self) -> Option<String> {
        None
    }

    /// The ids of its classes or its occupation.
    fn callings(&self) -> Vec<String> {
        Vec::new()
    }

    /// Which of [`Game::roles`] it fills.
    fn covers(&self) -> [bool; 4] {
        [false; 4]
    }

    /// The sheet without its cards.
    fn outline(&self, name: String) -> Sheet;

    /// Gives `sheet` its cards.
    fn cards(&self, sheet: &mut Sheet, story: Vec<Question>, homebrew: &Homebrew);
}

fn not_on_the_sheet() -> Error {
    Error::new("This character has no such part.")
}

/// The ability that a field means by `position`.
fn entry_at<T: Listed>(position: usize) -> Result<T> {
    T::ALL.get(position).copied().ok_or_else(not_on_the_sheet)
}

/// Every rolled outcome and decision, and nothing that follows from them.
#[derive(Clone, Debug, PartialEq, Encode, Decode)]
pub(crate) struct Character {
    #[n(0)]
    pub choices: Choices,
    #[n(1)]
    pub name: Name,
    /// One line for each of the game's story tables.
    #[n(2)]
    story: Vec<Line>,
}

#[derive(Clone, Debug, PartialEq, Encode, Decode)]
pub(crate) enum Choices {
    #[n(0)]
    Dnd(#[n(0)] dnd::Choices),
    #[n(1)]
    Coc(#[n(0)] coc::Choices),
    #[n(2)]
    Npc(#[n(0)] npc::Choices),
}

impl Choices {
    pub fn playable(&self) -> &dyn Playable {
        match self {
            Self::Dnd(choices) => choices,
            Self::Coc(choices) => choices,
            Self::Npc(choices) => choices,
        }
    }

    fn playable_mut(&mut self) -> &mut dyn Playable {
        match self {
            Self::Dnd(choices) => choices,
            Self::Coc(choices) => choices,
            Self::Npc(choices) => choices,
        }
    }
}

impl Character {
    /// A new character that keeps the held parts of `earlier`, which outrank the recipe.
    pub fn generate(recipe: &Recipe, earlier: Option<&Self>, context: Context) -> Self {
        let earlier = earlier.filter(|earlier| earlier.game() == recipe.game());
        let kept = Kept { from: earlier, parts: context.held };
        let choices = recipe.choose(earlier.map(|earlier| &earlier.choices), context);
        let game = choices.playable();

        let name = kept.get(Part::Name).map(|earlier| &earlier.name).or(recipe.name()).cloned();
        let name = name.unwrap_or_else(|| draw_name(game, context.seed));
        let tags = game.story_tags();
        let line = |(index, table): (usize, &Table)| {
            let part = story::part(index);
            let line = kept.get(part).and_then(|earlier| earlier.story.get(index).cloned());
            line.unwrap_or_else(|| table.draw(part, &tags, context.seed))
        };
        let story = game.story_tables().iter().enumerate().map(line).collect();
        Self { choices, name, story }
    }

    pub fn rerolled(&self, part: Part, context: Context) -> Self {
        let mut next = self.clone();
        let game = self.choices.playable();
        match part {
            Part::Name => next.name = draw_name(game, context.seed),
            Part::Story(index) => {
                let mut lines = game.story_tables().iter().zip(&mut next.story);
                if let Some((table, line)) = lines.nth(index.into()) {
                    *line = table.draw(part, &game.story_tags(), context.seed);
                }
            }
            _ => next.choices.playable_mut().reroll(part, context),
        }
        next.mended(self, context)
    }

    pub fn edited(&self, field: Field, text: &str, context: Context) -> Result<Self> {
        let mut next = self.clone();
        match field {
            Field::Part(Part::Name) => next.name = Name::parse("The name", text)?,
            Field::Part(Part::Story(index)) => {
                *next.story.get_mut(usize::from(index)).ok_or_else(not_on_the_sheet)? =
                    Line::typed(text)?;
            }
            _ => next.choices.playable_mut().edit(field, text, context)?,
        }
        Ok(next.mended(self, context))
    }

    /// Replaces a name or a line of story that suited `before` and suits no longer.
    fn mended(mut self, before: &Self, context: Context) -> Self {
        let game = self.choices.playable();
        if game.names() != before.choices.playable().names() && !context.held.has(Part::Name) {
            self.name = draw_name(game, context.seed);
        }
        let tags = game.story_tags();
        for (index, (table, line)) in game.story_tables().iter().zip(&mut self.story).enumerate() {
            let part = story::part(index);
            if !table.suits(line, &tags) && !context.held.has(part) {
                *line = table.draw(part, &tags, context.seed);
            }
        }
        self
    }

    /// The same character, with `new` wherever it has the definition `old`.
    pub fn redefined(&self, old: &npc::Origin, new: &npc::Origin) -> Self {
        let mut next = self.clone();
        if let Choices::Npc(npc) = &mut next.choices {
            let origins = npc.background.iter_mut().chain(&mut npc.culture);
            origins.filter(|origin| *origin == old).for_each(|origin| *origin = new.clone());
        }
        next
    }

    pub fn game(&self) -> Game {
        match self.choices {
            Choices::Dnd(_) => Game::Dnd,
            Choices::Coc(_) => Game::Coc,
            Choices::Npc(_) => Game::Npc,
        }
    }

    /// `locks`, and whatever they depend on.
    pub fn held_by(&self, locks: Parts) -> Parts {
        let locked = Part::dependent().filter(|&part| locks.has(part));
        locks.with_all(locked.flat_map(|part| self.choices.playable().behind(part)).copied())
    }

    pub fn summary(&self) -> String {
        self.choices.playable().summary()
    }

    pub fn story(&self) -> impl Iterator<Item = (&'static Table, String)> {
        let tables = self.choices.playable().story_tables().iter();
        tables.zip(&self.story).map(|(table, line)| (table, table.text(line)))
    }

    pub fn line(&self, part: Part) -> Option<&Line> {
        if let Part::Story(index) = part { self.story.get(usize::from(index)) } else { None }
    }

    /// False if it uses story tables or entries that a later release added.
    pub fn is_known(&self) -> bool {
        let tables = self.choices.playable().story_tables();
        self.choices.playable().is_known()
            && tables.len() == self.story.len()
            && tables.iter().zip(&self.story).all(|(it, line)| it.has(line))
    }

    /// A title, and every option for `field`.
    pub fn ideas(&self, field: Field) -> (String, Vec<Suggestion>) {
        self.choices.playable().ideas(field)
    }

    /// The top of the sheet, which needs no prose.
    pub fn outline(&self) -> Sheet {
        self.choices.playable().outline(self.name.to_string())
    }

    pub fn sheet(&self, homebrew: &Homebrew) -> Sheet {
        let (game, mut sheet) = (self.choices.playable(), self.outline());
        game.cards(&mut sheet, story::questions(game.story_tables(), &self.story), homebrew);
        sheet
    }
}

pub(crate) fn draw_name(game: &dyn Playable, seed: Seed) -> Name {
    game.names().draw(&mut Part::Name.stream(seed))
}

#[cfg(test)]
pub(crate) mod tests {
    use super::*;

    /// A recipe written as on the command line, such as `dnd class=wizard`.
    pub fn recipe(words: &str) -> Recipe {
        let mut words = words.split(' ');
        let game = Game::parse(words.next().unwrap()).unwrap();
        let parameters: Vec<_> = words.map(|word| word.split_once('=').unwrap()).collect();
        Recipe::parse(game, &parameters).unwrap()
    }

    pub fn first(words: &str) -> Character {
        recipe(words).character(1.into(), &Homebrew::default())
    }
}
