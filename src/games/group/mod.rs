//! Characters who are made together: a party, a team of investigators, or a crowd of NPCs.

mod rows;

use std::collections::BTreeSet;

use minicbor::{Decode, Encode};
use rand::{RngExt, seq::SliceRandom};

use super::{Character, Context, Game, Homebrew, Recipe, dnd};
use crate::{
    dice::{Seed, pick},
    input::{Error, Name, Prose, Result, whole_number},
    parts::{Field, Part, Parts},
    sheet::list,
};

/// The parameters that would make every member the same.
pub(crate) const ALIKE: [&str; 5] = ["name", "class", "subclass", "build", "occupation"];

/// How often a seat is filled again in search of someone who fits it.
const TRIES: usize = 300;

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
    /// Tells it from the other groups that have been rolled.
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

/// A group as it is being filled.
struct Gathering<'a> {
    seats: Vec<Option<Member>>,
    names: BTreeSet<String>,
    homebrew: &'a Homebrew,
    seed: Seed,
}

impl Group {
    /// Fills each seat that `kept` leaves empty.
    pub fn gather(
        recipe: &Recipe,
        muster: Muster,
        mut kept: Vec<Option<Member>>,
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

        kept.resize(size, None);
        let names = kept.iter().flatten().map(|it| it.character.name.to_string()).collect();
        let (seed, homebrew) = recipe.dice(seed, homebrew);
        let mut gathering = Gathering { seats: kept, names, homebrew: &homebrew, seed };
        let mark = gathering.next_seed().stream(0).random();
        let recipes = rows.iter().flat_map(|(count, recipe)| std::iter::repeat_n(recipe, *count));
        for (seat, recipe) in recipes.enumerate() {
            if gathering.seats[seat].is_none() {
                let character = gathering.recruit(recipe)?;
                gathering.seats[seat] =
                    Some(Member { character: gathering.named_apart(character), locked: false });
            }
        }
        Ok(Self {
            game,
            members: gathering.seats.into_iter().flatten().collect(),
            mark,
            rows: text,
            name: None,
        })
    }

    pub fn characters(&self) -> impl Iterator<Item = &Character> + Clone {
        self.members.iter().map(|member| &member.character)
    }

    pub fn muster(&self) -> Muster<'_> {
        self.rows.as_deref().map_or(Muster::Size(self.members.len()), Muster::Rows)
    }

    /// The members that `stays`, and others in the remaining seats. They share the table's rules
    /// with those who were there, and otherwise follow `options`.
    pub fn refilled(
        &self,
        options: &Recipe,
        muster: Muster,
        stays: &dyn Fn(usize, &Member) -> bool,
        seed: Seed,
        homebrew: &Homebrew,
    ) -> Result<Self> {
        let shared = self
            .characters()
            .next()
            .map(|it| it.choices.playable().table_rules())
            .unwrap_or_default();
        let shared: Vec<_> = shared.iter().map(|(key, value)| (*key, value.as_str())).collect();
        let recipe = options
            .without(&[&ALIKE[..], &["species", "background", "homeland"]].concat(), &shared)?;
        let mut kept: Vec<_> = self
            .members
            .iter()
            .enumerate()
            .map(|(seat, it)| stays(seat, it).then(|| it.clone()))
            .collect();
        // A smaller group loses its last members that are not locked.
        if let Muster::Size(size) = muster {
            while let Some(seat) = kept
                .iter()
                .rposition(|it| !it.as_ref().is_some_and(|it| it.locked))
                .filter(|_| kept.len() > size)
            {
                kept.remove(seat);
            }
        }
        Ok(Self { name: self.name.clone(), ..Self::gather(&recipe, muster, kept, seed, homebrew)? })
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

    /// The present value of a setting that the members share.
    pub fn setting(&self, key: &str) -> Option<String> {
        let rules = self.characters().next()?.choices.playable().table_rules();
        rules.into_iter().find_map(|(known, value)| (known == key).then_some(value))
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

fn covered<'a>(characters: impl Iterator<Item = &'a Character>) -> [bool; 4] {
    characters.fold([false; 4], |all, it| {
        let own = it.choices.playable().covers();
        std::array::from_fn(|role| all[role] || own[role])
    })
}

impl Gathering<'_> {
    fn next_seed(&mut self) -> Seed {
        self.seed = self.seed.next();
        self.seed
    }

    fn context(&mut self) -> Context<'_> {
        Context { seed: self.next_seed(), homebrew: self.homebrew, held: Parts::default() }
    }

    /// Someone of a calling that nobody has yet, who fills a role that nobody does.
    fn recruit(&mut self, recipe: &Recipe) -> Result<Character> {
        let game = recipe.game();
        if game.roles().is_empty() {
            return Ok(Character::generate(recipe, None, self.context()));
        }
        let rng = &mut self.next_seed().stream(0);
        let present = self.seats.iter().flatten().map(|it| &it.character);
        let taken: Vec<_> =
            present.clone().flat_map(|it| it.choices.playable().callings()).collect();
        let scores = present.clone().next().and_then(|it| it.choices.playable().scores_to_share());
        let covered = covered(present);
        let mut gaps: Vec<_> = (0..covered.len()).filter(|&role| !covered[role]).collect();
        gaps.shuffle(rng);
        let role = gaps.first().copied();

        let mut classes = if game == Game::Dnd { dnd::classes_for(role) } else { Vec::new() };
        classes.retain(|class| !taken.contains(class));
        if game == Game::Dnd && classes.is_empty() {
            classes
                .extend(dnd::classes_for(None).into_iter().filter(|class| !taken.contains(class)));
        }
        let mut tried = 0;
        loop {
            let class = pick(&Vec::from_iter(&classes), rng).map(|class| ("class", class.as_str()));
            let asked: Vec<_> =
                class.into_iter().chain(scores.as_deref().map(|it| ("scores", it))).collect();
            let character =
                Character::generate(&recipe.without(&[], &asked)?, None, self.context());
            let own = character.choices.playable();
            let is_new = own.callings().iter().all(|it| !taken.contains(it));
            tried += 1;
            if tried == 2 * TRIES
                || is_new && (tried > TRIES || role.is_none_or(|role| own.covers()[role]))
            {
                return Ok(character);
            }
        }
    }

    fn named_apart(&mut self, mut character: Character) -> Character {
        while !self.names.insert(character.name.to_string()) {
            character.name = super::draw_name(character.choices.playable(), self.next_seed());
        }
        character
    }
}
