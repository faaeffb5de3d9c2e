//! Learning, preparing and being given spells.

use super::{Resolver, Scope};
use crate::{
    base::catalogue::Listed,
    games::dnd::{
        advice::{
            preferences::{MUST, Preferences, when},
            spell_mix::Mix,
        },
        character::{
            answers::{Answer, Owner, Topic},
            derived::{Caster, Derived, Known},
        },
        rules::{
            Ability, Class,
            feature::{Ask, Casting, Effect, Prepared, Repertoire, Slots, step},
            spells::{Spell, Spells, highest_level},
        },
    },
};

const FIRST_BOOK: i32 = 6;

impl Derived<'_> {
    /// How many spells a class knows or prepares at `level`.
    pub fn repertoire(&self, casting: &Casting, level: i32) -> i32 {
        match casting.spells {
            Repertoire::Known(counts)
            | Repertoire::Prepared(Prepared::Table(counts))
            | Repertoire::Book(Prepared::Table(counts)) => counts[level as usize - 1].into(),
            Repertoire::Prepared(Prepared::ModifierPlusLevelOver(divisor))
            | Repertoire::Book(Prepared::ModifierPlusLevelOver(divisor)) => {
                (self.modifier(casting.ability) + level / i32::from(divisor)).max(1)
            }
        }
    }

    fn caster(&self, owner: Owner) -> Option<&Caster> {
        self.casters.iter().find(|caster| Owner::Class(caster.class) == owner)
    }

    fn picked(&self, class: Class, topic: Topic) -> i32 {
        let counts = |it: &&Known| {
            it.class == Some(class) && it.pick.is_some_and(|(under, _)| under == topic)
        };
        self.spells.iter().filter(counts).count() as i32
    }

    /// The spells that a class chooses from, up to `highest`.
    fn list_of(
        &self,
        Caster { class, casting, .. }: &Caster,
        lowest: i32,
        highest: i32,
    ) -> Vec<Spell> {
        let (mut lists, mut extras) = (vec![casting.list], Vec::new());
        for active in
            self.effects.iter().filter(|it| self.features[it.feature].owner == Owner::Class(*class))
        {
            match *active.effect {
                Effect::Widens(spells) => extras.extend(spells),
                // 2024's Magical Secrets, which has several lists, does not reach cantrips.
                Effect::WidensTo(classes) if highest > 0 || classes.len() == 1 => {
                    lists.extend(classes)
                }
                _ => {}
            }
        }
        let is_open = |spell: &Spell| {
            let school = spell.version(self.rules).school;
            (spell.is_on(&lists, self.rules) || extras.contains(spell))
                && (highest == 0 || casting.schools.is_empty() || casting.schools.contains(&school))
        };
        Spell::all().filter(|it| (lowest..=highest).contains(&it.level()) && is_open(it)).collect()
    }
}

impl Resolver<'_> {
    fn casting_ability(&self, scope: Scope) -> Ability {
        let of_class = self.derived.caster(scope.owner).map(|caster| caster.casting.ability);
        // A lineage's other traits cast as the lineage does.
        let of_species =
            self.derived.picks.iter().rev().find_map(|pick| match (pick.topic, pick.answer) {
                (Topic::CastingAbility, Answer::Ability(ability))
                    if pick.key.is_of(scope.owner) =>
                {
                    Some(ability)
                }
                _ => None,
            });
        scope.casts_with.or(scope.raised).or(of_class).or(of_species).unwrap_or(Ability::Wis)
    }

    /// A class that had spent a pick on the spell gets that pick back.
    pub(super) fn grant(&mut self, spell: Spell, scope: Scope) {
        let (ability, derived) = (self.casting_ability(scope), &mut self.derived);
        let is_refunded = |it: &Known| {
            it.spell == spell && matches!(it.pick, Some((Topic::Cantrip | Topic::Spell, _)))
        };
        if let Some(at) = derived.spells.iter().position(is_refunded) {
            let field = derived.spells.remove(at).pick.map(|(_, field)| field);
            derived.picks.retain(|pick| Some(pick.field) != field);
        }
        if !derived.knows(spell) && spell.is_on(&[], derived.rules) {
            derived.spells.push(Known {
                spell,
                ability,
                feature: scope.feature,
                class: None,
                pick: None,
            });
        }
    }

    /// Asks for one of `spells`. The generator looks no higher than `wanted`. False if none is taken.
    fn ask_spell(
        &mut self,
        topic: Topic,
        scope: Scope,
        spells: &[Spell],
        class: Option<Class>,
        wanted: i32,
    ) -> bool {
        let derived = &self.derived;
        let (book, known) = (|| derived.book().map(|(spell, _)| spell), derived.spells.iter());
        let is_owners = |it: &&Known| derived.features[it.feature].owner == scope.owner;
        let own: Vec<_> = match topic {
            Topic::Book => book().collect(),
            _ => known.clone().filter(is_owners).map(|it| it.spell).collect(),
        };
        let beyond = |held: Spells| -> Vec<_> {
            spells.iter().filter(|&&it| !held.contains(it)).map(|&it| Answer::Spell(it)).collect()
        };
        let mut options = match topic {
            Topic::Book => Vec::new(),
            _ => beyond(known.clone().map(|it| it.spell).collect()),
        };
        // A book that is used up gives the spells that the character also has from elsewhere.
        if options.is_empty() && matches!(topic, Topic::Spell | Topic::Book) {
            options = beyond(own.iter().copied().collect());
        }
        // What is both in the book and had from elsewhere leaves the wizard less to prepare.
        let doubles: Spells = match (topic, class) {
            // Grants grow with the level, and an earlier page must not depend on a later level.
            (Topic::Book, _) => known.filter(|it| it.pick.is_some()).map(|it| it.spell).collect(),
            (_, Some(Class::Wizard)) => Spells::default(),
            _ => book().collect(),
        };
        let mix = (class.is_some() || topic == Topic::Book).then(|| Mix::of(&own, derived.rules));
        let merit = |preferences: &Preferences, derived: &Derived, answer| match answer {
            Answer::Spell(spell) => {
                preferences.spell_merit(derived, spell, class, mix.as_ref(), wanted)
                    - when(doubles.contains(spell), 2 * MUST)
            }
            _ => 0,
        };
        let Some(pick) = self.ask(topic, scope, &options, &merit) else { return false };
        if let (Answer::Spell(spell), false) = (pick.answer, topic == Topic::Book) {
            let (ability, pick) = (self.casting_ability(scope), Some((topic, pick.field)));
            self.derived.spells.push(Known { spell, ability, feature: scope.feature, class, pick });
        }
        true
    }

    pub(super) fn choose_spell(&mut self, ask: Ask, scope: Scope) {
        let (derived, rules) = (&self.derived, self.derived.rules);
        let caster = derived.caster(scope.owner);
        let highest = caster.map_or(1, |it| highest_level(it.casting.slots, scope.asks_at));
        let is_third = caster.is_some_and(|it| it.casting.slots == Slots::Third);
        let book: Vec<_> = derived.book().map(|(spell, _)| spell).collect();
        let is_open = |spell: &Spell| {
            let (level, form) = (spell.level(), spell.version(rules));
            match ask {
                Ask::Spell(wanted, lists, schools) => {
                    level == i32::from(wanted)
                        && spell.is_on(lists, rules)
                        && (schools.is_empty() || schools.contains(&form.school))
                }
                Ask::Secret(lists) => {
                    (i32::from(is_third)..=highest).contains(&level) && spell.is_on(lists, rules)
                }
                Ask::Ritual(lists) => level == 1 && form.is_ritual && spell.is_on(lists, rules),
                Ask::Savant(school) => {
                    (1..=highest).contains(&level)
                        && form.school == school
                        && spell.is_on(&[Class::Wizard], rules)
                }
                Ask::FromBook(wanted) => level == i32::from(wanted) && book.contains(spell),
                _ => false,
            }
        };
        let (topic, is_counted) = match ask {
            Ask::Savant(_) => (Topic::Book, false),
            Ask::Secret(_) => (Topic::Gift, is_third || !scope.of_subclass),
            Ask::FromBook(level) => (Topic::Gift, level < 3 && rules.row().mastered_spells_count),
            _ => (Topic::Gift, false),
        };
        let class = caster.filter(|_| is_counted).map(|it| it.class);
        let wanted = if let Ask::Spell(level, ..) = ask { level.into() } else { highest };
        self.ask_spell(
            topic,
            scope,
            &Spell::all().filter(is_open).collect::<Vec<_>>(),
            class,
            wanted,
        );
    }

    fn scope_of(caster: &Caster) -> Scope {
        Scope {
            feature: caster.feature,
            ..Scope::new(Owner::Class(caster.class), caster.level, caster.level)
        }
    }

    /// Brings each class's cantrips, known spells and book up to what its level allows.
    pub(super) fn learn_spells(&mut self) {
        for at in 0..self.derived.casters.len() {
            let (derived, caster) = (&self.derived, &self.derived.casters[at]);
            let (&Caster { class, casting, level, feature }, scope) =
                (caster, Self::scope_of(caster));
            let highest = highest_level(casting.slots, level);
            let in_book = derived
                .picks
                .iter()
                .filter(|it| it.topic == Topic::Book && it.feature == feature)
                .count();
            let (topic, due) = match casting.spells {
                Repertoire::Known(_) => (
                    Topic::Spell,
                    derived.repertoire(casting, level) - derived.picked(class, Topic::Spell),
                ),
                Repertoire::Book(_) => (Topic::Book, FIRST_BOOK + 2 * (level - 1) - in_book as i32),
                Repertoire::Prepared(_) => (Topic::Spell, 0),
            };
            let cantrips = step(casting.cantrips, level) - derived.picked(class, Topic::Cantrip);
            for (topic, due, highest) in [(Topic::Cantrip, cantrips, 0), (topic, due, highest)] {
                if due > 0 {
                    let spells =
                        self.derived.list_of(&self.derived.casters[at], highest.min(1), highest);
                    (0..due).all(|_| self.ask_spell(topic, scope, &spells, Some(class), highest));
                }
            }
        }
    }

    /// Prepared spells can be changed after any rest, so each may be of any level that the class
    /// can cast. The generator still takes them in the order in which the levels would bring them.
    pub(super) fn prepare_spells(&mut self) {
        for at in 0..self.derived.casters.len() {
            let (derived, caster) = (&self.derived, &self.derived.casters[at]);
            let (&Caster { class, casting, level, .. }, scope) = (caster, Self::scope_of(caster));
            let spells = match casting.spells {
                Repertoire::Known(_) => continue,
                Repertoire::Book(_) => derived.book().map(|(spell, _)| spell).collect(),
                Repertoire::Prepared(_) => {
                    derived.list_of(caster, 1, highest_level(casting.slots, level))
                }
            };
            let due = derived.repertoire(casting, level) - derived.picked(class, Topic::Gift);
            let counted = derived.picked(class, Topic::Gift);
            (0..due).all(|turn| {
                let reached =
                    (1..level).find(|&it| self.derived.repertoire(casting, it) > turn + counted);
                let wanted = highest_level(casting.slots, reached.unwrap_or(level));
                self.ask_spell(Topic::Spell, scope, &spells, Some(class), wanted)
            });
        }
    }
}
