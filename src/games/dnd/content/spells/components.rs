//! What the material components of the SRDs' spells cost.

use crate::games::dnd::rules::{Rules, spells::Spell};

impl Spell {
    /// The gold that one casting on one target needs, whether or not it is used up. `None` if that
    /// is under 5.
    #[rustfmt::skip]
    pub fn component_price(self, rules: Rules) -> Option<u16> {
        use Spell::*;
        Some(match self {
            ProjectImage => 5,
            FindFamiliar | IllusoryScript | MagicMouth | GuardsAndWards => 10,
            MagnificentMansion => 15,
            ArcaneLock | Augury | Nondetection | Divination | ProgrammedIllusion | TrueSeeing => 25,
            ContinualFlame | TeleportationCircle => 50,
            Identify | WardingBond | Clairvoyance | MagicCircle | Stoneskin | GreaterRestoration
            | FindThePath => 100,
            CreateUndead => 150,
            GlyphOfWarding => 200,
            ArcaneSword | PlaneShift => 250,
            Revivify => 300,
            LegendLore => 450,
            RaiseDead | SummonDragon | CircleOfDeath | MagicJar => 500,
            Awaken | Hallow | PlanarBinding | Reincarnate | Scrying | Forbiddance | HeroesFeast
            | InstantSummons | Resurrection | Symbol | HolyAura => 1000,
            AstralProjection => 1100,
            Contingency | Forcecage | Simulacrum | Shapechange => 1500,
            Clone => 3000,
            Sequester | Gate => 5000,
            SecretChest => 5050,
            TrueResurrection => 25_000,
            Bless if rules == Rules::Of2024 => 5,
            ProtectionFromEvilAndGood if rules == Rules::Of2024 => 25,
            ChromaticOrb if rules == Rules::Of2024 => 50,
            // In 2014, for each of the target’s hit dice.
            Imprisonment => rules.of([500, 5000]),
            _ => return super::books::component_price(self, rules),
        })
    }
}
