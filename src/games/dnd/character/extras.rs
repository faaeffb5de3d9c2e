//! The user's own items, weapons, features, feats and spells.

use minicbor::{Decode, Encode};

use super::{
    inventory::{Count, ItemState},
    own_effect::{Adjustment, OwnEffect},
};
use crate::{
    base::{
        catalogue::{Listed, catalogue, slug, with_id},
        input::{Bounded, Prose},
    },
    games::dnd::rules::{
        ActionCost, Rules,
        feats::Feat,
        feature::{Effect, Total},
        items::ItemRarity,
        spells::Spell,
        weapons::Weapon,
    },
};

pub(crate) const MOST_EXTRAS: usize = 50;
/// For each of them.
pub(crate) const MOST_EFFECTS: usize = 12;

catalogue! {
    enum Kind("kind") {
        Item = 0, "Item";
        Feature = 1, "Feature";
        Spell = 2, "Spell";
        Feat = 3, "Feat";
        Weapon = 4, "Weapon";
    }
}

/// Something that the user wrote, and what it does.
#[derive(Clone, Debug, PartialEq, Encode, Decode)]
pub(crate) struct Extra {
    #[n(0)]
    pub kind: Kind,
    #[n(1)]
    pub text: Prose,
    /// What it adds to `total`.
    #[n(2)]
    pub amount: Adjustment,
    #[n(3)]
    pub total: Option<Total>,
    #[cbor(n(4), skip_if = "Vec::is_empty")]
    pub effects: Vec<OwnEffect>,
    /// For an item or a weapon.
    #[cbor(n(5), skip_if = "Holding::is_default")]
    pub holding: Holding,
}

#[derive(Clone, Copy, Debug, PartialEq, Encode, Decode)]
pub(crate) struct Holding {
    #[n(0)]
    pub count: Count,
    #[n(1)]
    pub state: ItemState,
    /// Of each.
    #[n(2)]
    pub pounds: Bounded<0, 999>,
    #[n(3)]
    pub rarity: Option<ItemRarity>,
}

impl Default for Holding {
    fn default() -> Self {
        let (count, pounds) = (Count::clamped(1), Bounded::default());
        Self { count, state: ItemState::Equipped, pounds, rarity: None }
    }
}

impl Holding {
    fn is_default(&self) -> bool {
        *self == Self::default()
    }
}

impl Extra {
    pub fn new(kind: Kind) -> Self {
        let none = Adjustment::default();
        let effects = match kind {
            Kind::Weapon => vec![OwnEffect::Weapon(Some(Weapon::Longsword), none, none)],
            Kind::Spell => {
                vec![
                    OwnEffect::SpellLevel(Bounded::clamped(1)),
                    OwnEffect::Takes(ActionCost::Action),
                ]
            }
            Kind::Item | Kind::Feature | Kind::Feat => Vec::new(),
        };
        let (text, amount) =
            (Prose::shortened(&format!("New {}", kind.id())), Adjustment::clamped(1));
        Self { kind, text, amount, total: None, effects, holding: Holding::default() }
    }

    pub fn is_item(&self) -> bool {
        matches!(self.kind, Kind::Item | Kind::Weapon)
    }

    pub fn is_in_force(&self) -> bool {
        self.holding.count.get() > 0 && self.holding.state >= ItemState::Equipped
    }

    /// Its name: the text up to its first colon or line break.
    pub fn label(&self) -> &str {
        self.text
            .split([':', '\n'])
            .map(str::trim)
            .find(|piece| !piece.is_empty())
            .unwrap_or(&self.text)
    }

    /// The text after its name.
    pub fn description(&self) -> &str {
        let rest = self.text.split_once(self.label()).map_or("", |(_, rest)| rest);
        rest.trim_start().trim_start_matches(':').trim()
    }

    /// The known spell that it is, by its name.
    pub fn as_spell(&self) -> Option<Spell> {
        (self.kind == Kind::Spell).then(|| with_id(&slug(self.label())))?
    }

    /// The known feat that it is, by its name.
    pub fn as_feat(&self, rules: Rules) -> Option<Feat> {
        let feat = (self.kind == Kind::Feat).then(|| with_id(&slug(self.label())))??;
        rules.tables().feats.iter().any(|row| row.feat == feat).then_some(feat)
    }

    /// The level that the user gave a spell of their own.
    pub fn spell_level(&self) -> Option<i32> {
        self.effects.iter().find_map(|effect| match effect {
            OwnEffect::SpellLevel(level) => Some(level.get()),
            _ => None,
        })
    }

    /// `Some(None)` stands for the main weapon.
    pub fn weapon(&self) -> Option<Option<Weapon>> {
        self.effects.iter().find_map(|effect| match *effect {
            OwnEffect::Weapon(weapon, ..) => Some(weapon),
            _ => None,
        })
    }

    /// The effects that it is still worth editing. A known spell brings its own level and time.
    pub fn open_effects(&self) -> impl Iterator<Item = (usize, OwnEffect)> {
        let is_known = self.as_spell().is_some();
        self.effects.iter().copied().enumerate().filter(move |(_, effect)| {
            !(is_known && matches!(effect, OwnEffect::SpellLevel(_) | OwnEffect::Takes(_)))
        })
    }

    /// All that it does, as a row of a rule table would say it.
    pub fn row(&self, rules: Rules) -> Vec<Effect> {
        let cost = self.effects.iter().find_map(|effect| match *effect {
            OwnEffect::Takes(cost) => Some(cost),
            _ => None,
        });
        let adjusts = self.total.map(|total| OwnEffect::Bonus(total, self.amount));
        let own = adjusts.into_iter().chain(self.open_effects().map(|(_, effect)| effect));
        let mut row = Vec::from_iter(own.flat_map(|effect| effect.row(cost)));
        let named = self.as_spell().map(|spell| Effect::Grants(spell.alone()));
        if let Some(named) = named.or_else(|| self.as_feat(rules).map(Effect::Has)) {
            // What it names has a line, and a counter of free casts is the only reason for a second.
            let is_counted = row.iter().any(|effect| matches!(effect, Effect::Uses(..)));
            row.push(named);
            row.extend((!is_counted).then_some(Effect::Unlisted));
        }
        row
    }

    /// Takes new text, and from a name such as "+1 longsword" the weapon and its bonus.
    pub fn rename(&mut self, text: Prose) {
        let earlier = self.named_weapon();
        self.text = text;
        let Some(named) = self.named_weapon().filter(|&named| Some(named) != earlier) else {
            return;
        };
        match self.effects.iter().position(|effect| matches!(effect, OwnEffect::Weapon(..))) {
            Some(place) => self.effects[place] = named,
            None if self.total.is_none() && self.effects.len() < MOST_EFFECTS => {
                self.effects.push(named);
            }
            None => {}
        }
    }

    fn named_weapon(&self) -> Option<OwnEffect> {
        // A weapon's description may say what it is, as in "Ember: a +1 greatsword".
        let text = if self.kind == Kind::Weapon { &self.text } else { self.label() };
        let words = format!("-{}-", slug(text));
        let weapon = Weapon::all().find(|weapon| words.contains(&format!("-{}-", weapon.id())))?;
        let mut pieces =
            text.split(|letter: char| letter.is_whitespace() || ",.:()".contains(letter));
        let bonus = pieces.find_map(|piece| piece.strip_prefix('+')?.parse::<u8>().ok());
        let by = Adjustment::clamped(bonus.unwrap_or(0).into());
        // An item that only mentions a weapon, such as oil for a longsword, is none.
        (self.kind == Kind::Weapon || self.kind == Kind::Item && bonus.is_some())
            .then_some(OwnEffect::Weapon(Some(weapon), by, by))
    }
}
