//! Characters who are made together: a party, a team of investigators, or a crowd of NPCs.

mod gathering;
mod rows;

use minicbor::{Decode, Encode};
use rand::RngExt;

use crate::{
    base::{
        dice::Seed,
        input::{Error, Name, Prose, Result, whole_number},
    },
    games::{Character, Context, Game, Homebrew, Recipe},
    parts::{Field, Part, Parts},
    sheet::list,
};
use gathering::Gathering;

/// The parameters that would make every member the same.
pub(crate) const ALIKE: [&str; 5] = ["name", "class", "subclass", "build", "occupation"];

#[derive(Clone, Debug, PartialEq, Encode, Decode)]
pub(crate) struct Member {
    #[n(0)]
    pub character: Character,
    #[n(1)]
    pub locked: bool,
}

#[derive(Clone, Debug, PartialEq, Encode, Decode)]
pub(crate) struct Group {
    #[n(0)]
    pub game: Game,
    #[n(1)]
    pub members: Vec<Member>,
    /// Tells it from the other groups that have been rolled. Edits keep it.
    #[n(2)]
    pub mark: u32,
    /// For NPCs, such as "10 Fighters, 1 Orc Shaman".
    #[n(3)]
    pub rows: Option<Prose>,
    #[n(4)]
    pub name: Option<Name>,
}

/// Who is wanted.
#[derive(Clone, Copy)]
pub(crate) enum Muster<'a> {
    Size(usize),
    Rows(&'a str),
}

impl Game {
    pub fn group_sizes(self) -> std::ops::RangeInclusive<i32> {
        if self == Self::Npc { 1..=1000 } else { 2..=8 }
    }

    /// What a group should have someone for.
    pub fn roles(self) -> &'static [&'static str] {
        match self {
            Self::Dnd => &["the front line", "healing", "arcane magic", "scouting"],
            Self::Coc => &["research", "talking", "first aid", "fighting"],
            Self::Npc => &[],
        }
    }
}

impl Group {
    /// Fills each seat that `kept` leaves empty.
    pub fn gather(
        recipe: &Recipe,
        muster: Muster,
        kept: Vec<Option<Member>>,
        seed: Seed,
        homebrew: &Homebrew,
    ) -> Result<Self> {
        let game = recipe.game();
        let clashes =
            |key: &&str| recipe.given(key).is_some() && (game != Game::Npc || *key == "name");
        if let Some(key) = ALIKE.into_iter().find(clashes) {
            return Err(Error::new(format!(
                "The members of a group differ, so leave out “{key}”."
            )));
        }
        let (rows, text) = match muster {
            Muster::Size(size) => (vec![(size, recipe.clone())], None),
            Muster::Rows(text) => {
                (rows::read(recipe, text)?, Some(Prose::parse("The rows", text)?))
            }
        };
        let size: usize = rows.iter().map(|(count, _)| count).sum();
        whole_number("The size of this game’s group", &size.to_string(), game.group_sizes())?;

        let (seed, homebrew) = recipe.dice(seed, homebrew);
        let recipes: Vec<_> =
            rows.iter().flat_map(|(count, it)| std::iter::repeat_n(it, *count)).collect();
        let members =
            Gathering::new(seated(kept, &recipes)?, &homebrew, seed).complete(&recipes)?;
        Ok(Self { game, members, mark: seed.stream(0).random(), rows: text, name: None })
    }

    pub fn characters(&self) -> impl Iterator<Item = &Character> + Clone {
        self.members.iter().map(|member| &member.character)
    }

    pub fn muster(&self) -> Muster<'_> {
        self.rows.as_deref().map_or(Muster::Size(self.members.len()), Muster::Rows)
    }

    /// The members that `stays`, and others in the remaining seats.
    pub fn refilled(
        &self,
        options: &Recipe,
        muster: Muster,
        stays: &dyn Fn(usize, &Member) -> bool,
        seed: Seed,
        homebrew: &Homebrew,
    ) -> Result<Self> {
        let kept = self
            .members
            .iter()
            .enumerate()
            .map(|(seat, it)| stays(seat, it).then(|| it.clone()))
            .collect();
        let next = Self::gather(&self.recipe(options)?, muster, kept, seed, homebrew)?;
        Ok(Self { name: self.name.clone(), mark: self.mark, ..next })
    }

    /// The same members with a setting changed, such as the level.
    pub fn with_setting(
        &self,
        key: &'static str,
        text: &str,
        seed: Seed,
        homebrew: &Homebrew,
    ) -> Result<Self> {
        let mut next = self.clone();
        for (member, seed) in next.members.iter_mut().zip(seed.sequence()) {
            let context = Context { seed, homebrew, held: Parts::default().with(Part::Name) };
            member.character = member.character.edited(Field::Setting(key), text, context)?;
        }
        Ok(next)
    }

    /// The parameters that most of the members share, since one of them may have been edited.
    pub fn table_rules(&self) -> Vec<(&'static str, String)> {
        let all: Vec<_> = self.characters().map(|it| it.choices.playable().table_rules()).collect();
        let support = |own: &&Vec<_>| all.iter().filter(|other| other == own).count();
        all.iter()
            .filter(|it| !it.is_empty())
            .rev()
            .max_by_key(support)
            .cloned()
            .unwrap_or_default()
    }

    pub fn setting(&self, key: &str) -> Option<String> {
        self.table_rules().into_iter().find_map(|(known, value)| (known == key).then_some(value))
    }

    /// What another member is made by: `options`, under the rules of this table.
    pub fn recipe(&self, options: &Recipe) -> Result<Recipe> {
        let shared = self.table_rules();
        let shared: Vec<_> = shared.iter().map(|(key, value)| (*key, value.as_str())).collect();
        // An origin that the group's edition or era lacks is given up.
        let with_origins = [&ALIKE[..], &["species", "background", "homeland"]].concat();
        options.without(&ALIKE, &shared).or_else(|_| options.without(&with_origins, &shared))
    }

    /// False for one that no release so far could have made.
    pub fn is_known(&self) -> bool {
        self.game.group_sizes().contains(&(self.members.len() as i32))
            && self.characters().all(|it| it.game() == self.game && it.is_known())
    }

    pub fn title(&self) -> String {
        let count = self.members.len();
        match (&self.name, self.game) {
            (Some(name), _) => name.to_string(),
            (None, Game::Dnd) => format!("A party of {count}"),
            (None, Game::Coc) => format!("{count} investigators"),
            (None, Game::Npc) => {
                self.rows.as_deref().map_or(format!("{count} NPCs"), str::to_owned)
            }
        }
    }

    /// Such as "Covers healing, scouting. Lacks the front line."
    pub fn coverage(&self) -> String {
        let covered = covered(self.characters());
        let sentence = |(verb, wanted)| {
            let roles = self
                .game
                .roles()
                .iter()
                .zip(covered)
                .filter(|&(_, is_covered)| is_covered == wanted);
            Some(list(roles.map(|(role, _)| role)))
                .filter(|it| !it.is_empty())
                .map(|roles| format!("{verb} {roles}."))
        };
        [("Covers", true), ("Lacks", false)]
            .into_iter()
            .filter_map(sentence)
            .collect::<Vec<_>>()
            .join(" ")
    }
}

/// `kept`, in one seat for each of `recipes`. A smaller group loses its last members that are not
/// locked, and where the rows have changed, members move to a row that asks for their kind.
fn seated(mut kept: Vec<Option<Member>>, recipes: &[&Recipe]) -> Result<Vec<Option<Member>>> {
    if kept.len() == recipes.len() {
        return Ok(kept);
    }
    while kept.len() > recipes.len() {
        let spare = kept.iter().rposition(|it| it.as_ref().is_none_or(|it| !it.locked));
        let too_many = || Error::new("More members are locked than there are seats. Unlock some.");
        kept.remove(spare.ok_or_else(too_many)?);
    }
    let mut seats = vec![None; recipes.len()];
    for member in kept.into_iter().flatten() {
        let kinds = member.character.choices.playable().callings();
        let mut free = (0..seats.len()).filter(|&seat| seats[seat].is_none());
        let suits = |&seat: &usize| {
            recipes[seat].given("class").is_none_or(|it| kinds.iter().any(|kind| kind == it))
        };
        if let Some(seat) = free.clone().find(suits).or(free.next_back()) {
            seats[seat] = Some(member);
        }
    }
    Ok(seats)
}

fn covered<'a>(characters: impl Iterator<Item = &'a Character>) -> [bool; 4] {
    characters.fold([false; 4], |all, it| {
        let own = it.choices.playable().covers();
        std::array::from_fn(|role| all[role] || own[role])
    })
}

#[cfg(test)]
mod tests;
