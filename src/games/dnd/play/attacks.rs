//! Rolling to hit, and then for damage.

use enumset::EnumSet;

use super::{
    Adventurer, Move,
    adventurer::Origin,
    d20::Test,
    riders::Hit,
    state::{Cast, Supply},
};
use crate::{
    base::{
        catalogue::Listed,
        dice::{Dice, d},
        input::{Error, Result},
        sum::Sum,
    },
    games::dnd::{
        character::derive::{Attack, AttackNote, AttackSource},
        rules::{
            Ability, Rules,
            combat::DamageKind,
            feature::{Change, Effect, Hits},
            spells::{OnSave, Projectiles, Spell},
            weapons::{HEAVY, Property, TWO_HANDED, Weapon},
        },
    },
    play::{Button, Expression, Mood, Outcome, Pool, Roll, Roller},
};

/// One of the attacks that a single action makes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Strike {
    pub with: With,
    /// Counted from 1.
    pub nth: i32,
    /// How many there are, where a feature and not the weapon or the spell decides that.
    pub count: Option<i32>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum With {
    /// One of the sheet's attacks.
    Listed(AttackSource),
    Spell(Cast),
    /// The second part of a spell that follows its attack with a save.
    Burst(Cast),
}

impl Strike {
    pub fn first(with: With) -> Self {
        Self { with, nth: 1, count: None }
    }
}

/// All that it takes to roll a strike.
pub(super) struct Profile<'a> {
    pub name: String,
    pub hits: EnumSet<Hits>,
    /// `None` if it needs no roll to hit.
    pub to_hit: Option<Sum<'a>>,
    /// The save against it in words, or nothing.
    pub save: String,
    pub damage: Expression,
    pub damage_type: String,
    /// For the features that add one more of it to a critical hit.
    weapon_die: Option<Dice>,
    weapon: Option<Weapon>,
    /// The position of the feature or the item that gives it.
    feature: Option<usize>,
    pub count: i32,
    has_burst: bool,
}

impl<'a> Adventurer<'a> {
    pub fn profile(&self, strike: Strike) -> Result<Profile<'a>> {
        let mut profile = match strike.with {
            With::Listed(source) => {
                let attack = self.attacks.iter().find(|attack| attack.source == source);
                self.listed_profile(attack.ok_or_else(|| Error::new("That attack is gone."))?)
            }
            With::Spell(cast) => self.spell_profile(cast, false, strike.nth),
            With::Burst(cast) => self.spell_profile(cast, true, strike.nth + 1),
        };
        profile.count = strike.count.unwrap_or(profile.count);
        for active in self.active.iter().filter(|_| profile.to_hit.is_some()) {
            if let Change::Damage(hits, term) = active.change
                && profile.hits.contains(hits)
                && self.applies_to(active.origin, &profile)
            {
                let added = self.expression(&[term], active.origin, active.name);
                profile.damage = profile.damage.then(added);
            }
        }
        Ok(profile)
    }

    /// False if what comes from `origin` belongs to another weapon.
    pub fn applies_to(&self, origin: Origin, profile: &Profile) -> bool {
        let Origin::Feature(feature, _) = origin else { return true };
        self.sheet.applies_to(feature, profile.weapon, profile.feature)
    }

    fn kinds(&self, attack: &Attack) -> EnumSet<Hits> {
        if attack.is_spell {
            return Hits::Any | Hits::Spell;
        }
        let is = |properties| attack.weapon.is_some_and(|own| own.is(properties, self.rules));
        let (is_melee, is_strong) = (!attack.is_ranged(self.rules), attack.ability == Ability::Str);
        let in_both_hands = is(TWO_HANDED) || attack.notes.contains(&AttackNote::InBothHands);
        let kinds = [
            (Hits::Melee, is_melee),
            (Hits::Ranged, !is_melee),
            (Hits::Strength, is_strong),
            (Hits::StrengthMelee, is_strong && is_melee),
            (Hits::FinesseOrRanged, attack.has(Property::Finesse) || !is_melee),
            (Hits::Heavy, is(HEAVY)),
            (Hits::HeavyMelee, is(HEAVY) && is_melee),
            (Hits::InBothHands, in_both_hands && is_melee),
        ];
        let held = kinds.into_iter().filter_map(|(kind, holds)| holds.then_some(kind));
        held.chain([Hits::Any, Hits::Weapon]).collect()
    }

    fn listed_profile(&self, attack: &Attack<'a>) -> Profile<'a> {
        let (hits, mut pool) = (self.kinds(attack), Pool::from(attack.dice));
        if hits.contains(Hits::InBothHands)
            && self.cause(|change| matches!(change, Change::GreatWeapon)).is_some()
        {
            match self.rules {
                Rules::Of2014 => pool.reroll_up_to = 2,
                Rules::Of2024 => pool.at_least = 3,
            }
        }
        let dice = match pool.sides {
            1 => Expression::default().plus("", pool.count),
            _ => Expression::of(pool, ""),
        };
        let dice =
            attack.more_dice.into_iter().fold(dice, |all, more| all.with_dice(more, "radiant"));
        let save = match (attack.source, attack.save) {
            (AttackSource::Cantrip(spell), _) => self.save_words(spell),
            (_, Some(save)) => format!("DC {} {} save", attack.roll.total(), save.short()),
            (_, None) => String::new(),
        };
        Profile {
            name: attack.name.clone(),
            hits,
            save,
            damage: dice.plus_sum(&attack.bonus),
            damage_type: kind_name(attack.damage_type),
            weapon_die: (pool.sides > 1).then_some(d(1, attack.dice.sides)),
            count: self.sheet.swings(attack).into(),
            weapon: attack.weapon,
            feature: attack.feature,
            has_burst: false,
            to_hit: attack.save.is_none().then(|| attack.roll.clone()),
        }
    }

    fn save_words(&self, spell: Spell) -> String {
        let success = match spell.details(self.rules).save.map(|save| save.on_success) {
            Some(OnSave::Half) => " for half",
            Some(OnSave::Negates) => " to avoid it",
            Some(OnSave::Full) | None => "",
        };
        self.save_against_spell(spell).unwrap_or_default() + success
    }

    /// What features add to a spell goes to its first roll alone.
    fn spell_profile(&self, cast: Cast, is_burst: bool, nth: i32) -> Profile<'a> {
        let (spell, power) = (cast.spell, self.power(cast));
        let details = spell.details(self.rules);
        let mut parts = Vec::from_iter(details.damage_parts());
        let has_two_rolls = details.attack.is_some() && details.save.is_some() && parts.len() == 2;
        if has_two_rolls {
            parts.remove(usize::from(!is_burst));
        }
        let count = details.projectiles.map_or(1, |projectiles| projectiles.count(power).into());
        let darts = if let Some(Projectiles::Darts(_)) = details.projectiles { count } else { 1 };
        let mut damage = Expression::default();
        for part in &parts {
            let label = if parts.len() > 1 { part.kind.name() } else { "" };
            damage = damage.plus_formula(&part.amount.formula(power), label);
        }
        let mut damage = damage.times(darts);
        if let Some((known, part)) = self.known(spell).zip(parts.first()).filter(|_| nth == 1) {
            damage = damage.plus_sum(&self.sheet.spell_bonus(known, part.kind));
            for active in &self.active {
                if let Change::Empowers(school, ability) = active.change
                    && school == spell.version(self.rules).school
                {
                    damage = damage.plus(active.name, self.sheet.modifier(ability));
                }
            }
        }
        let attack = details.attack.filter(|_| !is_burst);
        let kinds = Vec::from_iter(parts.iter().map(|part| kind_name(part.kind))).join(" and ");
        Profile {
            name: cast.title(),
            hits: Hits::Any | Hits::Spell,
            to_hit: attack.map(|_| self.sheet.spell_attack(self.casting_ability(spell))),
            save: if has_two_rolls && !is_burst { String::new() } else { self.save_words(spell) },
            damage,
            damage_type: if darts > 1 { format!("{kinds} in {darts} darts") } else { kinds },
            weapon_die: None,
            weapon: None,
            feature: None,
            count: count / darts,
            has_burst: has_two_rolls && !is_burst,
        }
    }

    /// The roll to hit and the damage, each as a button.
    pub fn strike_buttons(&self, strike: Strike) -> Vec<Button> {
        let Ok(profile) = self.profile(strike) else { return Vec::new() };
        let to_hit = profile.to_hit.as_ref().map(|modifier| {
            let bonus = self.bonus(Test::Attack(profile.hits), modifier);
            Button::new(format!("{bonus:+}"), Move::Attack(strike)).captioned("to hit")
        });
        let is_critical = self.state.critical.as_ref() == Some(&profile.name);
        let damage = (!profile.damage.is_empty()).then(|| {
            let action = match to_hit {
                Some(_) => Move::Harm(Hit::new(strike, is_critical)),
                None => Move::Attack(strike),
            };
            let caption = if is_critical { "critical" } else { &profile.damage_type };
            Button::new(self.damage(&profile, is_critical).to_string(), action).captioned(caption)
        });
        to_hit.into_iter().chain(damage).collect()
    }

    /// Rolls to hit, or for the damage if it takes no such roll.
    pub fn attack(&mut self, strike: Strike, roller: &mut Roller) -> Result<Outcome> {
        let profile = self.profile(strike)?;
        let mut lines = Vec::new();
        if let With::Listed(source) = strike.with {
            // An attack that a reaction or a feature makes is no sign of a new turn.
            if strike.count.is_none() {
                lines.extend(self.start_turn());
            }
            lines.extend(self.ready(source)?);
        }
        let outcome = match &profile.to_hit {
            None => self.harm(Hit::new(strike, false), roller)?,
            Some(modifier) => {
                let roll = self.roll_test(Test::Attack(profile.hits), modifier, roller);
                self.judge(strike, &profile, roll)
            }
        };
        Ok(lines.into_iter().fold(outcome, Outcome::saying))
    }

    /// Does what comes before an attack with `source`, and says what that was.
    fn ready(&mut self, source: AttackSource) -> Result<Vec<String>> {
        let mut lines = Vec::new();
        match source {
            AttackSource::Cantrip(spell) | AttackSource::Enhanced(spell, _) => {
                self.check_casting(spell)?
            }
            AttackSource::Feature(place) => lines.extend(self.pay_for_attack(place)?),
            _ => {}
        }
        let attack = self.attacks.iter().find(|attack| attack.source == source);
        if attack.and_then(|attack| attack.weapon).is_some_and(|weapon| weapon.shoots(self.rules)) {
            let left = self.carried(Supply::Ammunition) - 1;
            if left < 0 {
                return Err(Error::new("You are out of ammunition. Add more under Status."));
            }
            self.carry(Supply::Ammunition, left);
            lines.push(format!("Ammunition: {left} left."));
        }
        Ok(lines)
    }

    /// Pays in the cheapest way, if the attack that the effect at `place` gives has a price.
    fn pay_for_attack(&mut self, place: usize) -> Result<Option<String>> {
        let active = &self.sheet.effects[place];
        if !matches!(active.effect, Effect::Strike(own) if own.is_a_use) {
            return Ok(None);
        }
        let name = self.sheet.features[active.feature].name;
        let payment = self.ways_to_use(active.feature).first().copied();
        self.pay(payment.ok_or_else(|| Error::new(format!("There is nothing left for {name}.")))?)
            .map(Some)
    }

    fn judge(&mut self, strike: Strike, profile: &Profile, roll: Roll) -> Outcome {
        let natural = roll.natural();
        let is_keen =
            |change| matches!(change, Change::CriticalFrom(from) if natural >= from.into());
        let is_critical =
            natural == 20 || profile.hits.contains(Hits::Weapon) && self.cause(is_keen).is_some();
        self.state.critical = is_critical.then(|| profile.name.clone());
        let harm = |label: &str, is_critical| {
            let damage = self.damage(profile, is_critical);
            let action = Move::Harm(Hit::new(strike, is_critical));
            (!damage.is_empty()).then(|| Button::new(format!("{label}: {damage}"), action))
        };
        let outcome = Outcome::rolled(format!("{} to hit", profile.name), roll);
        let outcome = match natural {
            1 => outcome.saying("A natural 1 always misses.").in_mood(Mood::Bad),
            _ if is_critical => outcome
                .saying("A critical hit!")
                .in_mood(Mood::Good)
                .offering(harm("Critical damage", true)),
            _ => outcome.offering(harm("Damage", false)).offering(harm("If critical", true)),
        };
        outcome.offering(self.sequels(strike, profile))
    }

    /// A critical hit rolls every die twice, and adds each number once.
    fn damage(&self, profile: &Profile, is_critical: bool) -> Expression {
        if !is_critical {
            return profile.damage.clone();
        }
        let die = profile.weapon_die.filter(|_| profile.hits.contains(Hits::Melee));
        self.active.iter().fold(doubled(profile.damage.clone()), |damage, active| {
            match (active.change, die) {
                (Change::CriticalDice(term), Some(die)) => {
                    let count = self.expression(&[term], active.origin, "").maximum();
                    damage.with_dice(Pool::new(count, die.sides.into()), active.name)
                }
                _ => damage,
            }
        })
    }

    /// What is left of the action that `strike` belongs to.
    fn sequels(&self, strike: Strike, profile: &Profile) -> Vec<Button> {
        let next = Strike { nth: strike.nth + 1, ..strike };
        let label = format!("Attack {} of {}", next.nth, profile.count);
        let next = (next.nth <= profile.count).then(|| Button::new(label, Move::Attack(next)));
        let burst = match strike.with {
            With::Spell(cast) if profile.has_burst => {
                Some(Button::new("Then the burst", Move::Attack(Strike::first(With::Burst(cast)))))
            }
            _ => None,
        };
        next.into_iter().chain(burst).collect()
    }

    pub fn harm(&self, hit: Hit, roller: &mut Roller) -> Result<Outcome> {
        let damage = self.damage(&self.profile(hit.strike)?, hit.is_critical);
        self.report_damage(Hit { damage: roller.roll(&damage), ..hit })
    }

    /// The damage so far, with all that can still be added to it.
    pub fn report_damage(&self, hit: Hit) -> Result<Outcome> {
        let profile = self.profile(hit.strike)?;
        let kind = if hit.is_critical { "critical damage" } else { "damage" };
        let save =
            if profile.save.is_empty() { String::new() } else { format!(", {}", profile.save) };
        let roll = hit.damage.clone().at_least(0);
        let line = format!("{} {}{save}.", roll.total(), profile.damage_type);
        Ok(Outcome::rolled(
            format!(
                "{}{} {kind}",
                profile.name,
                if profile.name.ends_with(char::is_numeric) { "," } else { "" }
            ),
            roll,
        )
        .saying(if hit.riders.is_empty() { line } else { String::new() })
        .offering(self.rider_offers(&hit, &profile))
        .offering(self.sequels(hit.strike, &profile)))
    }
}

/// Short enough for a button.
fn kind_name(kind: DamageKind) -> String {
    match kind {
        DamageKind::OneOf([one, other]) => format!("{} or {}", one.name(), other.name()),
        DamageKind::OneOf(_) | DamageKind::OfTheWeapon => "damage".to_owned(),
        DamageKind::Fixed(kind) => kind.name().to_owned(),
    }
}

pub(super) fn doubled(damage: Expression) -> Expression {
    damage.with_each_pool(|pool| Pool { count: 2 * pool.count, ..pool })
}
