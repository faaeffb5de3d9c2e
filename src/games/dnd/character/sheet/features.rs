//! Features and feats, with their uses and dice at this level.

use super::{changeable, items, words};
use crate::{
    base::catalogue::Listed,
    games::dnd::{
        character::{
            answers::{Answer, Owner, Topic},
            derived::Derived,
        },
        rules::{
            feats::Feat,
            feature::{Ask, Effect, FeatKind, Rest},
        },
    },
    parts::Part,
    sheet::{Block, Card, Entry, list},
};

impl Derived<'_> {
    /// The positions of the features that are worth a line. Others only hold proficiencies, or
    /// lead to a feat that has its own.
    pub fn listed_features(&self) -> impl Iterator<Item = usize> {
        (0..self.features.len()).filter(|&position| {
            let held = &self.features[position];
            let leads_on = self.effects.iter().any(|it| {
                it.feature == position
                    && matches!(
                        it.effect,
                        Effect::Choose(_, Ask::Feat(FeatKind::General | FeatKind::EpicBoon))
                    )
            });
            !leads_on && held.name != words::owner(self, held.owner) && held.name != "Languages"
        })
    }

    /// A feature's uses, dice and DC, and the abilities that it raised.
    pub fn numbers(&self, position: usize) -> String {
        let (mut uses, mut numbers) = (None, Vec::new());
        for active in self.effects.iter().filter(|it| it.feature == position) {
            let amount = |amount| self.amount(amount, active.level);
            match *active.effect {
                Effect::Uses(count, rest) => {
                    let rest = if let Rest::Short = rest { "short" } else { "long" };
                    uses = Some(match amount(count) {
                        0 => "no limit".to_owned(),
                        count => format!("{count} per {rest} rest"),
                    });
                }
                Effect::Counts(count, what) => numbers.push(format!("{} {what}", amount(count))),
                Effect::Scales(steps) => {
                    let reached = steps.iter().rfind(|(from, _)| i32::from(*from) <= active.level);
                    numbers.extend(reached.map(|&(_, text)| text.to_owned()));
                }
                Effect::SaveDc(ability) => {
                    numbers.push(format!("DC {}", self.save_dc(ability).total()))
                }
                _ => {}
            }
        }
        let raised =
            self.picks.iter().filter(|it| it.feature == position && it.topic == Topic::Raise);
        let raised: Vec<_> = raised.map(|pick| pick.answer).collect();
        for same in raised.chunk_by(|a, b| a == b) {
            if let Answer::Ability(ability) = same[0] {
                numbers.push(format!("+{} {}", same.len(), ability.short()));
            }
        }
        list(uses.into_iter().chain(numbers))
    }

    pub fn summary_of(&self, position: usize) -> String {
        words::feature(self, position, self.features[position].name)
    }
}

pub(super) fn card(derived: &Derived) -> Card {
    let choices = derived.choices;
    let entry = |position: usize| {
        let held = &derived.features[position];
        let is_plain = held.feat == Some(Feat::AbilityScoreImprovement);
        let text = if is_plain { String::new() } else { derived.summary_of(position) };
        Block::Entry(Entry {
            name: held.name.to_owned(),
            detail: derived.numbers(position).into(),
            text,
            choice: held.field,
            ..Entry::default()
        })
    };
    let section = |title: String, owner: Owner, note: String| {
        let own = derived.listed_features().filter(|&it| derived.features[it].owner == owner);
        let entries: Vec<_> = own.map(entry).collect();
        (!entries.is_empty()).then(|| {
            Block::Group([vec![Block::Heading(title), Block::Note(note)], entries].concat())
        })
    };

    let mut blocks = Vec::new();
    for (subclass, level) in choices.class_plan.class_levels.classes(choices.level) {
        let (class, rules) = (subclass.class(), choices.rules);
        let is_granted = level >= rules.subclass_level(class);
        let title = list(
            [format!("{} {level}", class.name())]
                .into_iter()
                .chain(is_granted.then(|| subclass.name().to_owned())),
        );
        let lacking = if !class.typical(rules).row().open {
            Some(class.name())
        } else {
            (is_granted && !subclass.row().open).then(|| subclass.name())
        };
        let note = lacking.map(|name| {
            let books = subclass.books(rules).map(Listed::name).collect::<Vec<_>>().join(" or ");
            format!("{name} needs {books}. Only its proficiencies, defences, attacks and spell slots are counted here. Its other features and its own spells are not: add them under “Your own”.")
        });
        blocks.extend(section(title, Owner::Class(class), note.unwrap_or_default()));
    }
    for owner in [Owner::Species, Owner::Background] {
        blocks.extend(section(words::owner(derived, owner).to_owned(), owner, String::new()));
    }
    let abilities = changeable(derived, &[Topic::Raise, Topic::CastingAbility]);
    let fold = (!abilities.is_empty())
        .then(|| Block::Fold("Change increases and casting abilities".to_owned(), abilities));
    Card::new("Features", [Block::Group(blocks)].into_iter().chain(fold).collect())
        .of_part(Part::Features, items(derived, Part::Features))
}
