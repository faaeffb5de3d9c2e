//! Bringing Luck and the skills into line with a change to another part.

use super::{Budget, Choices, Part};
use crate::{base::dice::Seed, games::Context, sheet::GamePart};

impl Choices {
    /// Points that the user has left unspent stay so, unless the skills are not held and the change
    /// since `before` bears on them.
    pub(super) fn repair(&mut self, before: &Self, Context { seed, held, .. }: Context<Self>) {
        if held.contains(Part::Luck) && self.age != before.age {
            self.keep_luck(before);
        }
        if (self.limits(), self.hobby) == (before.limits(), before.hobby) {
            return;
        }
        if held.contains(Part::Skills) {
            return self.keep_skills(before, seed);
        }
        if self.occupation != before.occupation {
            self.limits().change_trade(&mut self.training);
        }
        // A new era or language brings needs of its own, such as Computer Use or English.
        if (self.era, self.own_language()) != (before.era, before.own_language()) {
            self.training.refund(Budget::Interest);
        }
        self.complete_skills(seed);
    }

    /// Keeps the Luck of `earlier`, even if this age would count the other roll.
    pub(super) fn keep_luck(&mut self, earlier: &Self) {
        if self.luck() != earlier.luck() {
            self.luck = [earlier.luck(); 2];
        }
    }

    /// Keeps whatever is still legal of the skills of `earlier`, and spends no more.
    pub(super) fn keep_skills(&mut self, earlier: &Self, seed: Seed) {
        self.training = earlier.training.clone();
        let limits = self.limits();
        if limits != earlier.limits() {
            limits.fill_picks(&mut self.training, &mut Part::Skills.stream(seed));
            limits.keep_legal_points(&mut self.training);
        }
    }

    /// Keeps the points that are legal and spends the rest. Occupation points may displace
    /// interest points.
    pub(super) fn complete_skills(&mut self, seed: Seed) {
        self.limits().complete(&mut self.training, self.hobby, &mut Part::Skills.stream(seed));
    }

    /// Spends what is left over, and moves no point that is spent.
    pub(super) fn spend_leftovers(&mut self, seed: Seed) {
        self.limits().top_up(&mut self.training, self.hobby, &mut Part::Skills.stream(seed));
    }

    pub(super) fn respend_interests(&mut self, seed: Seed) {
        self.training.refund(Budget::Interest);
        self.spend_leftovers(seed);
    }
}
