use super::*;
use crate::{
    base::{catalogue::Listed, dice::d},
    games::dnd::rules::{
        Ability, Level,
        Rules::{Of2014, Of2024},
        spells::{AttackKind, OnSave, Power, Span, Upcast},
    },
};

/// For a caster whose modifier is +3.
fn power(spell: Spell, slot: i32, level: i32) -> Power {
    Power::new(spell, slot, Level::clamped(level), 3)
}

fn damage(spell: Spell, rules: Rules, slot: i32, level: i32) -> String {
    let formula = spell.details(rules).total_damage(power(spell, slot, level));
    formula.map(|formula| formula.to_string()).unwrap_or_default()
}

fn healing(spell: Spell, rules: Rules, slot: i32) -> String {
    let amount = spell.details(rules).healing;
    amount.map(|amount| amount.formula(power(spell, slot, 20)).to_string()).unwrap_or_default()
}

fn projectiles(spell: Spell, slot: i32, level: i32) -> Option<u8> {
    Some(spell.details(Of2024).projectiles?.count(power(spell, slot, level)))
}

fn save(spell: Spell, rules: Rules) -> Option<(Ability, OnSave)> {
    spell.details(rules).save.map(|save| (save.ability, save.on_success))
}

#[test]
fn every_spell_has_details_and_a_summary_in_both_editions() {
    for (spell, rules) in Spell::all().flat_map(|spell| [(spell, Of2014), (spell, Of2024)]) {
        assert_ne!(spell.details(rules), &UNKNOWN, "{spell:?}");
        assert_ne!(spell.summary(rules), "", "{spell:?}");
    }
}

#[test]
fn the_tables_of_2014_repeat_no_row_of_2024() {
    for row in [cantrips::OF_2014, levelled::OF_2014].concat() {
        assert!(!cantrips::OF_2024.contains(&row) && !levelled::OF_2024.contains(&row), "{row:?}");
    }
}

#[test]
fn the_editions_agree_on_each_cantrips_type_of_damage() {
    for spell in Spell::all() {
        let kind = |rules| spell.cantrip_damage(rules).map(|damage| damage.kind);
        assert_eq!(kind(Of2014), kind(Of2024), "{spell:?}");
    }
    assert!(Spell::FireBolt.deals(DamageType::Fire));
    assert!(!Spell::FireBolt.deals(DamageType::Cold));
    assert!(!Spell::SorcerousBurst.deals(DamageType::Fire));
}

#[test]
fn fireball_gains_a_die_for_each_slot_level() {
    for rules in Rules::all() {
        let by_slot = [3, 5, 9].map(|slot| damage(Spell::Fireball, rules, slot, 20));
        assert_eq!(by_slot, ["8d6", "10d6", "14d6"]);
        assert_eq!(save(Spell::Fireball, rules), Some((Ability::Dex, OnSave::Half)));
    }
}

#[test]
fn a_slot_out_of_range_counts_as_the_nearest_that_can_cast_the_spell() {
    assert_eq!([-1, 99].map(|slot| damage(Spell::Fireball, Of2024, slot, 20)), ["8d6", "14d6"]);
}

#[test]
fn healing_follows_the_edition_and_the_slot() {
    assert_eq!([1, 3].map(|slot| healing(Spell::CureWounds, Of2014, slot)), ["1d8+3", "3d8+3"]);
    assert_eq!([1, 3].map(|slot| healing(Spell::CureWounds, Of2024, slot)), ["2d8+3", "6d8+3"]);
    assert_eq!([6, 8].map(|slot| healing(Spell::Heal, Of2024, slot)), ["70", "90"]);
    assert_eq!(healing(Spell::PrayerOfHealing, Of2014, 2), "2d8+3");
    assert_eq!(healing(Spell::PrayerOfHealing, Of2024, 2), "2d8");
}

#[test]
fn a_cantrip_gains_a_die_at_levels_5_11_and_17() {
    let by_level = [4, 5, 10, 11, 16, 17].map(|level| damage(Spell::FireBolt, Of2014, 0, level));
    assert_eq!(by_level, ["1d10", "2d10", "2d10", "3d10", "3d10", "4d10"]);
}

#[test]
fn eldritch_blast_gains_beams_and_not_dice() {
    let beams = [1, 5, 11, 17].map(|level| projectiles(Spell::EldritchBlast, 0, level));
    assert_eq!(beams, [1, 2, 3, 4].map(Some));
    assert_eq!(damage(Spell::EldritchBlast, Of2024, 0, 17), "1d10");
    assert_eq!(Spell::EldritchBlast.details(Of2024).upcast(), None);
}

#[test]
fn magic_missile_gains_darts_that_cannot_miss() {
    assert_eq!([1, 4].map(|slot| projectiles(Spell::MagicMissile, slot, 7)), [Some(3), Some(6)]);
    assert_eq!(damage(Spell::MagicMissile, Of2024, 4, 7), "1d4+1");
    let details = Spell::MagicMissile.details(Of2024);
    assert_eq!((details.attack, details.save), (None, None));
}

#[test]
fn spiritual_weapon_grows_half_as_fast_and_needs_no_concentration_in_2014() {
    let by_slot = |rules| [2, 3, 4].map(|slot| damage(Spell::SpiritualWeapon, rules, slot, 7));
    assert_eq!(by_slot(Of2014), ["1d8+3", "1d8+3", "2d8+3"]);
    assert_eq!(by_slot(Of2024), ["1d8+3", "2d8+3", "3d8+3"]);
    let duration = |rules| Spell::SpiritualWeapon.details(rules).duration;
    assert_eq!(duration(Of2014), Duration::Lasts(Span::Minutes(1)));
    assert_eq!(duration(Of2024), Duration::Concentration(Span::Minutes(1)));
}

#[test]
fn each_part_of_the_damage_grows_by_its_own_rule() {
    assert_eq!(damage(Spell::IceStorm, Of2014, 5, 9), "3d8+4d6");
    assert_eq!(damage(Spell::FlameStrike, Of2024, 6, 11), "6d6+6d6");
    assert_eq!(damage(Spell::Disintegrate, Of2024, 7, 13), "13d6+40");
    let upcast = Spell::IceKnife.details(Of2024).upcast();
    assert_eq!(upcast, Some(Upcast::EachLevel(d(1, 6).into())));
}

#[test]
fn inflict_wounds_is_an_attack_in_2014_and_a_save_in_2024() {
    let spell = Spell::InflictWounds;
    assert_eq!(spell.details(Of2014).attack, Some(AttackKind::Melee));
    assert_eq!(spell.details(Of2024).attack, None);
    assert_eq!(save(spell, Of2014), None);
    assert_eq!(save(spell, Of2024), Some((Ability::Con, OnSave::Half)));
}
