//! The weapon, spells and options that each build's notes rely on. Its guide has the feats.

use crate::games::dnd::{
    character::{Build, answers::Answer},
    rules::{
        feature::Taste::{self, *},
        spells::Spell::{self, *},
        weapons::Weapon::{self, *},
    },
};

#[derive(Clone, Copy)]
pub(crate) struct Plan {
    pub taste: Taste,
    pub weapon: Option<Weapon>,
    /// Those that must be picked. What a level grants needs no place here.
    pub spells: &'static [Spell],
    /// By name, which the editions share.
    pub options: &'static [&'static str],
}

impl Plan {
    const fn of(taste: Taste) -> Self {
        Self { taste, weapon: None, spells: &[], options: &[] }
    }

    const fn wielding(self, weapon: Weapon) -> Self {
        Self { weapon: Some(weapon), ..self }
    }

    const fn casting(self, spells: &'static [Spell]) -> Self {
        Self { spells, ..self }
    }

    const fn taking(self, options: &'static [&'static str]) -> Self {
        Self { options, ..self }
    }

    pub fn holds(&self, answer: Answer) -> bool {
        match answer {
            Answer::Weapon(weapon) => self.weapon == Some(weapon),
            Answer::Spell(spell) => self.spells.contains(&spell),
            Answer::Alternative(option) => self.options.contains(&option.feature.name),
            _ => false,
        }
    }
}

const CASTER: Plan = Plan::of(Spells);
const SHIELDED: Plan = Plan::of(SwordAndShield);
const TWO_HANDED: Plan = Plan::of(GreatWeapon);
const MONK: Plan = Plan::of(Fists);
const FENCER: Plan = Plan::of(Fencing).wielding(Rapier);

const AGONIZING: &str = "Agonizing Blast";
const BLADE: &str = "Pact of the Blade";
const QUICKENED: &str = "Quickened Spell";

impl Build {
    #[rustfmt::skip]
    pub fn plan(self) -> Plan {
        match self {
            Self::TwiceSwornKnight => SHIELDED.wielding(Spear),
            Self::WyrmfireCrusader => SHIELDED.casting(&[HoldPerson]).taking(&[QUICKENED]),
            Self::OrchardSaint => CASTER.casting(&[Goodberry, ConjureAnimals]),
            Self::ThunderHerald => CASTER.casting(&[LightningBolt]).taking(&["Lightning Adept"]),
            Self::IroncladClockmaker => CASTER.casting(&[HypnoticPattern]),
            Self::MidnightVolley => Plan::of(Bow).wielding(Longbow),
            Self::FuriousBear => CASTER.taking(&["Totem Spirit: Bear"]),
            Self::SilverMagistrate => CASTER.casting(&[HealingWord]),
            Self::GildedDuellist => SHIELDED.wielding(Longsword),
            Self::FrostbittenScholar => CASTER.casting(&[ArmorOfAgathys]).taking(&["Armor of Shadows"]),
            Self::MoulderingFist => MONK.wielding(Quarterstaff),
            Self::SiegeEngineer | Self::DreadSovereign => SHIELDED,
            Self::DoubleBarrage => CASTER.casting(&[Fireball]).taking(&["Fire Adept"]),
            Self::WalkingAlmanac => CASTER.casting(&[Guidance]),
            Self::HellfireRepeater => CASTER.casting(&[EldritchBlast]).taking(&[AGONIZING, QUICKENED]),
            Self::HauntedVanguard => TWO_HANDED,
            Self::VelvetRapier => FENCER,
            Self::BackAlleyBruiser => SHIELDED.wielding(Rapier),
            Self::RedAvalanche => TWO_HANDED.wielding(Greataxe),
            Self::LaughingFencer => FENCER.taking(&["Riposte"]),
            Self::UnblinkingBeacon => CASTER.casting(&[SpiritGuardians]),
            Self::LanternSnuffer => MONK.wielding(Shortsword),
            Self::HeavensHeckler => CASTER.casting(&[EldritchBlast, HypnoticPattern]).taking(&[AGONIZING]),
            Self::MistwalkingKnight => TWO_HANDED.wielding(Greatsword).taking(&[BLADE, "Thirsting Blade", "Devouring Blade"]),
            Self::DawnsBargain => TWO_HANDED.taking(&[BLADE]),
            Self::StarlessSkald => SHIELDED.wielding(Rapier).casting(&[EldritchBlast]).taking(&[BLADE, AGONIZING]),
            Self::HundredCuts | Self::WhirlwindDancer => MONK,
            Self::WandJuggler => CASTER.casting(&[Fireball]),
            Self::RootboundWarden => TWO_HANDED.wielding(Halberd).taking(&["Trip Attack", "Menacing Attack", "Pushing Attack"]),
            Self::IronTide => CASTER.casting(&[ConjureWoodlandBeings]),
            Self::ClockworkChaplain => CASTER.casting(&[Bless, HealingWord]),
            Self::HoarfrostReaver => TWO_HANDED.casting(&[ArmorOfAgathys]),
            Self::TwilightEnvoy => SHIELDED.wielding(Quarterstaff).casting(&[Shillelagh, Guidance]).taking(&["Druidic Warrior"]),
            Self::SilentPuppeteer => CASTER.taking(&["Subtle Spell"]),
        }
    }
}
