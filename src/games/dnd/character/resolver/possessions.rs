//! Gaining what magic items and the user's own entries give.

use super::{Resolver, Scope};
use crate::{
    base::{catalogue::Listed, counter::Recharge},
    games::dnd::{
        character::{
            answers::Owner,
            derived::{Basis, GainedFeature},
            inventory::Goods,
        },
        rules::{
            Ability,
            feature::{Amount, Effect, Total},
            items::Slot,
        },
    },
};

impl<'a> Resolver<'a> {
    /// It comes after all levels, so nothing here helps to meet a prerequisite.
    pub(super) fn gain_possessions(&mut self) {
        let choices = self.derived.choices;
        for item in choices.inventory.entries().filter(|item| item.count.get() > 0) {
            let Goods::Magic(magic, weapon) = item.goods else { continue };
            let row = magic.row();
            let basis = matches!(row.slot, Slot::Weapon(_)).then(|| weapon.into());
            let mut effects = match item.is_in_force(choices.rules) {
                true => row.effects(choices.rules).to_vec(),
                // Without attunement, a magic weapon is still a weapon.
                false if item.is_equipped() && basis.is_some() => vec![Effect::Unlisted],
                false => continue,
            };
            if row.slot == Slot::Potion {
                let doses = i8::try_from(item.count.get()).unwrap_or(i8::MAX);
                effects.push(Effect::Uses(Amount::Just(doses), Recharge::Other));
            }
            self.gain_apart(
                GainedFeature { basis, ..GainedFeature::new(magic.name(), Owner::Gear) },
                &effects,
            );
        }
        for extra in choices.extras.iter().filter(|extra| extra.is_in_force()) {
            let owner = if extra.is_item() { Owner::Gear } else { Owner::Own };
            let (basis, own) = (extra.weapon().map(Basis::from), Some(extra));
            let held = GainedFeature { basis, own, ..GainedFeature::new(extra.label(), owner) };
            self.gain_apart(held, &extra.row(choices.rules));
        }
        if !choices.extras.is_empty() {
            // A granted spell gives back the pick that was spent on it.
            self.learn_spells();
        }
        Ability::all().for_each(|ability| self.adjust_score(ability));
    }

    /// It has a line of its own, even if another has the same name.
    fn gain_apart(&mut self, held: GainedFeature<'a>, effects: &[Effect]) {
        let derived = &mut self.derived;
        let scope = Scope {
            feature: derived.features.len(),
            casts_with: Some(derived.usual_casting_ability()),
            ..Scope::new(held.owner, 1, derived.choices.level.get())
        };
        derived.features.push(held);
        self.apply(effects, scope);
    }

    fn adjust_score(&mut self, ability: Ability) {
        let derived = &mut self.derived;
        let mut score = derived.adjusted(derived.scores[ability].clone(), &[Total::Score(ability)]);
        for active in &derived.effects {
            if let Effect::SetsScore(set, to) = active.effect
                && set == ability
            {
                score.add_to(
                    derived.features[active.feature].name,
                    (i32::from(to) - score.total()).max(0),
                );
            }
        }
        derived.scores[ability] = score;
    }
}
