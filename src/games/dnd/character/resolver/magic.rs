//! Learning, preparing and being given spells.

use super::{Question, Resolver, Scope};
use crate::{
    base::catalogue::Listed,
    games::dnd::{
        character::{
            answers::{Answer, Owner, Topic},
            derived::{Caster, Derived, KnownSpell},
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
    pub fn spell_count(&self, casting: &Casting, level: i32) -> i32 {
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

    /// The spells of `owner` that a new pick under `topic` would join.
    pub fn spells_of(&self, owner: Owner, topic: Topic) -> Vec<Spell> {
        if topic == Topic::Book {
            return self.book().map(|(spell, _)| spell).collect();
        }
        let own = self.spells.iter().filter(|known| self.features[known.feature].owner == owner);
        own.map(|known| known.spell).collect()
    }

    fn caster(&self, owner: Owner) -> Option<&Caster> {
        self.casters.iter().find(|caster| Owner::Class(caster.class) == owner)
    }

    fn picked(&self, class: Class, topic: Topic) -> i32 {
        let counts = |known: &&KnownSpell| {
            known.class == Some(class) && known.pick.is_some_and(|(under, _)| under == topic)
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
        for active in self
            .effects
            .iter()
            .filter(|active| self.features[active.feature].owner == Owner::Class(*class))
        {
            match active.effect {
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
        Spell::all()
            .filter(|spell| (lowest..=highest).contains(&spell.level()) && is_open(spell))
            .collect()
    }
}

impl Resolver<'_> {
    fn casting_ability(&self, scope: Scope) -> Ability {
        let of_class = self.derived.caster(scope.owner).map(|caster| caster.casting.ability);
        // A lineage's later spells use the ability that was chosen for the lineage.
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

    /// Gives a spell for free. A class that had spent a pick on it gets that pick back.
    pub(super) fn grant(&mut self, spell: Spell, scope: Scope) {
        let (ability, derived) = (self.casting_ability(scope), &mut self.derived);
        let is_refunded = |known: &KnownSpell| {
            known.spell == spell && matches!(known.pick, Some((Topic::Cantrip | Topic::Spell, _)))
        };
        if let Some(at) = derived.spells.iter().position(is_refunded) {
            let pick_id = derived.spells.remove(at).pick.map(|(_, pick_id)| pick_id);
            derived.picks.retain(|pick| Some(pick.pick_id) != pick_id);
        }
        // The user may bring a spell over from the other edition.
        let is_at_hand =
            matches!(scope.owner, Owner::Own | Owner::Gear) || spell.is_on(&[], derived.rules);
        if is_at_hand && !derived.knows(spell) {
            derived.spells.push(KnownSpell {
                spell,
                ability,
                feature: scope.feature,
                class: None,
                pick: None,
            });
        }
    }

    /// Asks for one of `spells`, and says whether one was taken. The generator prefers spells of
    /// level `wanted` or lower.
    fn ask_spell(
        &mut self,
        topic: Topic,
        scope: Scope,
        spells: &[Spell],
        class: Option<Class>,
        wanted: i32,
    ) -> bool {
        let derived = &self.derived;
        let beyond = |held: Spells| -> Vec<_> {
            spells
                .iter()
                .filter(|&&spell| !held.contains(spell))
                .map(|&spell| Answer::Spell(spell))
                .collect()
        };
        let mut options = match topic {
            Topic::Book => Vec::new(),
            _ => beyond(derived.spells.iter().map(|known| known.spell).collect()),
        };
        // Spells that are known from elsewhere are allowed in a book, or when nothing else is left.
        if options.is_empty() {
            options = beyond(derived.spells_of(scope.owner, topic).into_iter().collect());
        }
        let question = Question { class, spell_level: wanted, ..scope.question(topic) };
        let Some(pick) = self.ask(question, scope, &options) else { return false };
        if let (Answer::Spell(spell), false) = (pick.answer, topic == Topic::Book) {
            let (ability, pick) = (self.casting_ability(scope), Some((topic, pick.pick_id)));
            self.derived.spells.push(KnownSpell {
                spell,
                ability,
                feature: scope.feature,
                class,
                pick,
            });
        }
        true
    }

    pub(super) fn choose_spell(&mut self, ask: Ask, scope: Scope) {
        let (derived, rules) = (&self.derived, self.derived.rules);
        let caster = derived.caster(scope.owner);
        let highest = caster.map_or(1, |caster| highest_level(caster.casting.slots, scope.asks_at));
        let is_third = caster.is_some_and(|caster| caster.casting.slots == Slots::Third);
        let book: Vec<_> = derived.book().map(|(spell, _)| spell).collect();
        let is_open = |spell: &Spell| {
            let (level, version) = (spell.level(), spell.version(rules));
            match ask {
                Ask::Spell(wanted, lists, schools) => {
                    level == i32::from(wanted)
                        && spell.is_on(lists, rules)
                        && (schools.is_empty() || schools.contains(&version.school))
                }
                Ask::Secret(lists) => {
                    (i32::from(is_third)..=highest).contains(&level) && spell.is_on(lists, rules)
                }
                Ask::Ritual(lists) => level == 1 && version.is_ritual && spell.is_on(lists, rules),
                Ask::Savant(school) => {
                    (1..=highest).contains(&level)
                        && version.school == school
                        && spell.is_on(&[Class::Wizard], rules)
                }
                Ask::FromBook(wanted) => level == i32::from(wanted) && book.contains(spell),
                _ => false,
            }
        };
        let (topic, is_counted) = match ask {
            Ask::Savant(_) => (Topic::Book, false),
            Ask::Secret(_) => (Topic::BonusSpell, is_third || !scope.of_subclass),
            Ask::FromBook(level) => {
                (Topic::BonusSpell, level < 3 && rules.row().mastered_spells_count)
            }
            _ => (Topic::BonusSpell, false),
        };
        let class = caster.filter(|_| is_counted).map(|caster| caster.class);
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
                .filter(|pick| pick.topic == Topic::Book && pick.feature == feature)
                .count();
            let (topic, due) = match casting.spells {
                Repertoire::Known(_) => (
                    Topic::Spell,
                    derived.spell_count(casting, level) - derived.picked(class, Topic::Spell),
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
            let due =
                derived.spell_count(casting, level) - derived.picked(class, Topic::BonusSpell);
            let counted = derived.picked(class, Topic::BonusSpell);
            (0..due).all(|turn| {
                let reached = (1..level)
                    .find(|&earlier| self.derived.spell_count(casting, earlier) > turn + counted);
                let wanted = highest_level(casting.slots, reached.unwrap_or(level));
                self.ask_spell(Topic::Spell, scope, &spells, Some(class), wanted)
            });
        }
    }
}
