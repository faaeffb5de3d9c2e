//! Magic items. Appeals are model-labelled.
//!
//! Where the editions disagree on the weapon or armour that an item can be, a row follows 2024.
//! The common items are from outside the SRDs, but for the bead and the potions.

use crate::{
    base::catalogue::catalogue,
    games::dnd::{content::vocabulary::*, rules::Rules},
};

#[rustfmt::skip]
const MELEE: &[Weapon] = &[
    Weapon::Battleaxe, Weapon::Club, Weapon::Dagger, Weapon::Flail, Weapon::Glaive,
    Weapon::Greataxe, Weapon::Greatclub, Weapon::Greatsword, Weapon::Halberd, Weapon::Handaxe,
    Weapon::Javelin, Weapon::Lance, Weapon::LightHammer, Weapon::Longsword, Weapon::Mace,
    Weapon::Maul, Weapon::Morningstar, Weapon::Pike, Weapon::Quarterstaff, Weapon::Rapier,
    Weapon::Scimitar, Weapon::Shortsword, Weapon::Sickle, Weapon::Spear, Weapon::Trident,
    Weapon::WarPick, Weapon::Warhammer, Weapon::Whip,
];
#[rustfmt::skip]
const BLADES: &[Weapon] = &[
    Weapon::Glaive, Weapon::Greatsword, Weapon::Longsword, Weapon::Rapier, Weapon::Scimitar,
    Weapon::Shortsword,
];
const SLASHING_BLADES: &[Weapon] =
    &[Weapon::Glaive, Weapon::Greatsword, Weapon::Longsword, Weapon::Scimitar];

#[rustfmt::skip]
const FOR_WARRIORS: Effect = Suits(&[
    Taste::GreatWeapon, Taste::SwordAndShield, Taste::TwoWeapons, Taste::Fencing, Taste::Bow,
]);
const FOR_THE_STRONG: Effect = Suits(&[Taste::GreatWeapon, Taste::SwordAndShield]);
const FOR_THE_NIMBLE: Effect =
    Suits(&[Taste::TwoWeapons, Taste::Fencing, Taste::Bow, Taste::Fists]);
const FOR_CASTERS: Effect = Suits(&[Taste::Spells]);

/// A long rest stands in for the dawn.
const DAILY: Effect = Uses(Just(1), Recharge::Long);
const ALERT: Effect = InPlay(Always(&[
    Change::Advantage(Tests::Initiative),
    Change::Advantage(Tests::Skill(Skill::Perception)),
]));

const BLESSED: &[Change] = &[
    Change::Bonus(Tests::Attacks(Hits::Any), Term::Dice(d(1, 4))),
    Change::Bonus(Tests::Saves, Term::Dice(d(1, 4))),
];
const ENLARGED: &[Change] = &[
    Change::Advantage(Tests::ChecksOf(Str)),
    Change::Advantage(Tests::SavesOf(Str)),
    Change::Damage(Hits::Weapon, Term::Dice(d(1, 4))),
];
const HASTED: &[Change] =
    &[Change::DoubleSpeed, Change::ArmorClass(2), Change::Advantage(Tests::SavesOf(Dex))];

/// They return by a roll, or never.
const fn charges(count: i8) -> Effect {
    Uses(Just(count), Recharge::Other)
}

const fn plus(total: Plain, bonus: i8) -> Effect {
    Adjusts(Total::Plain(total), bonus)
}

catalogue! {
    enum MagicItem("magic item") -> ItemRow {
        // Weapons
        WeaponPlus1 = 0, "Weapon +1" => item(Uncommon, Slot::Weapon(&[]), 3, &[Enchants(1, 1), FOR_WARRIORS]);
        WeaponPlus2 = 1, "Weapon +2" => item(Rare, Slot::Weapon(&[]), 3, &[Enchants(2, 2), FOR_WARRIORS]);
        WeaponPlus3 = 2, "Weapon +3" => item(VeryRare, Slot::Weapon(&[]), 3, &[Enchants(3, 3), FOR_WARRIORS]);
        BerserkerAxe = 3, "Berserker Axe" => item(Rare, Slot::Weapon(&[Weapon::Battleaxe, Weapon::Greataxe, Weapon::Halberd]), 0, &[Enchants(1, 1), HitPoints(PerLevel(1))]).attuned();
        DaggerOfVenom = 4, "Dagger of Venom" => item(Rare, Slot::Weapon(&[Weapon::Dagger]), 1, &[Enchants(1, 1), Takes(BonusAction), DAILY, InPlay(Gives(Gain::Damage, &[Term::Dice(d(2, 10))])), FOR_WARRIORS]).in_2014(&[Enchants(1, 1), Takes(Action), DAILY, InPlay(Gives(Gain::Damage, &[Term::Dice(d(2, 10))])), FOR_WARRIORS]);
        DancingSword = 5, "Dancing Sword" => item(VeryRare, Slot::Weapon(&[Weapon::Greatsword, Weapon::Longsword, Weapon::Rapier, Weapon::Scimitar, Weapon::Shortsword]), 1, &[Takes(BonusAction), FOR_WARRIORS]).attuned();
        Defender = 6, "Defender" => item(Legendary, Slot::Weapon(MELEE), 2, &[Enchants(3, 3), FOR_WARRIORS]).attuned();
        DragonSlayer = 7, "Dragon Slayer" => item(Rare, Slot::Weapon(&[]), 1, &[Enchants(1, 1), InPlay(OnHit(Hits::Weapon, &[Term::Dice(d(3, 6))])), FOR_WARRIORS]);
        DwarvenThrower = 8, "Dwarven Thrower" => item(VeryRare, Slot::Weapon(&[Weapon::Warhammer]), 0, &[Enchants(3, 3), InPlay(OnHit(Hits::Weapon, &[Term::Dice(d(1, 8))]))]).attuned();
        EnergyBow = 9, "Energy Bow" => item(VeryRare, Slot::Weapon(&[Weapon::Longbow, Weapon::Shortbow]), 1, &[Enchants(1, 1), Suits(&[Taste::Bow])]).attuned();
        FlameTongue = 10, "Flame Tongue" => item(Rare, Slot::Weapon(MELEE), 3, &[Takes(BonusAction), InPlay(While(&[Change::Damage(Hits::Weapon, Term::Dice(d(2, 6)))])), FOR_WARRIORS]).attuned();
        FrostBrand = 11, "Frost Brand" => item(VeryRare, Slot::Weapon(BLADES), 2, &[InPlay(Always(&[Change::Damage(Hits::Weapon, Term::Dice(d(1, 6))), Change::Resists(&[DamageType::Fire])])), FOR_WARRIORS]).attuned();
        GiantSlayer = 12, "Giant Slayer" => item(Rare, Slot::Weapon(&[]), 1, &[Enchants(1, 1), InPlay(OnHit(Hits::Weapon, &[Term::Dice(d(2, 6))])), FOR_WARRIORS]);
        HammerOfThunderbolts = 13, "Hammer of Thunderbolts" => item(Legendary, Slot::Weapon(&[Weapon::Maul, Weapon::Warhammer]), 1, &[Enchants(1, 1), charges(5), FOR_WARRIORS]).attuned();
        HolyAvenger = 14, "Holy Avenger" => item(Legendary, Slot::Weapon(&[]), 3, &[Enchants(3, 3), InPlay(OnHit(Hits::Weapon, &[Term::Dice(d(2, 10))])), Needs(Need::Class(&[Class::Paladin]))]).attuned();
        JavelinOfLightning = 15, "Javelin of Lightning" => item(Uncommon, Slot::Weapon(&[Weapon::Javelin]), 1, &[DAILY, InPlay(Gives(Gain::Damage, &[Term::Dice(d(4, 6))])), FOR_WARRIORS]);
        LuckBlade = 16, "Luck Blade" => item(Legendary, Slot::Weapon(&[Weapon::Glaive, Weapon::Greatsword, Weapon::Longsword, Weapon::Rapier, Weapon::Scimitar, Weapon::Shortsword, Weapon::Sickle]), 2, &[Enchants(1, 1), plus(Plain::Saves, 1), DAILY, FOR_WARRIORS]).attuned();
        MaceOfDisruption = 17, "Mace of Disruption" => item(Rare, Slot::Weapon(&[Weapon::Mace]), 1, &[InPlay(OnHit(Hits::Weapon, &[Term::Dice(d(2, 6))])), FOR_WARRIORS]).attuned();
        MaceOfSmiting = 18, "Mace of Smiting" => item(Rare, Slot::Weapon(&[Weapon::Mace]), 1, &[Enchants(1, 1), FOR_WARRIORS]);
        MaceOfTerror = 19, "Mace of Terror" => item(Rare, Slot::Weapon(&[Weapon::Mace]), 1, &[Takes(Action), charges(3), FOR_WARRIORS]).attuned();
        MoonTouchedSword = 20, "Moon-Touched Sword" => item(Common, Slot::Weapon(BLADES), 2, &[FOR_WARRIORS]);
        NineLivesStealer = 21, "Nine Lives Stealer" => item(VeryRare, Slot::Weapon(&[]), 1, &[Enchants(2, 2), FOR_WARRIORS]).attuned();
        Oathbow = 22, "Oathbow" => item(VeryRare, Slot::Weapon(&[Weapon::Longbow, Weapon::Shortbow]), 2, &[InPlay(OnHit(Hits::Weapon, &[Term::Dice(d(3, 6))])), Suits(&[Taste::Bow])]).attuned();
        QuarterstaffOfTheAcrobat = 23, "Quarterstaff of the Acrobat" => item(VeryRare, Slot::Weapon(&[Weapon::Quarterstaff]), 1, &[Enchants(2, 2), Takes(Reaction), Uses(Just(1), Recharge::Short), InPlay(Always(&[Change::Advantage(Tests::Skill(Skill::Acrobatics))])), Suits(&[Taste::Fists])]).attuned();
        RodOfLordlyMight = 24, "Rod of Lordly Might" => item(Legendary, Slot::Weapon(&[Weapon::Mace, Weapon::Battleaxe, Weapon::Spear]), 1, &[Enchants(3, 3), Takes(BonusAction), FOR_WARRIORS]).attuned();
        ScimitarOfSpeed = 25, "Scimitar of Speed" => item(VeryRare, Slot::Weapon(&[Weapon::Scimitar]), 3, &[Enchants(2, 2), Takes(BonusAction), FOR_WARRIORS]).attuned();
        SunBlade = 26, "Sun Blade" => item(Rare, Slot::Weapon(&[Weapon::Longsword]), 2, &[Enchants(2, 2), InPlay(OnHit(Hits::Weapon, &[Term::Dice(d(1, 8))])), FOR_WARRIORS]).attuned();
        SwordOfLifeStealing = 27, "Sword of Life Stealing" => item(Rare, Slot::Weapon(BLADES), 1, &[FOR_WARRIORS]).attuned();
        SwordOfSharpness = 28, "Sword of Sharpness" => item(VeryRare, Slot::Weapon(SLASHING_BLADES), 1, &[FOR_WARRIORS]).attuned();
        SwordOfWounding = 29, "Sword of Wounding" => item(Rare, Slot::Weapon(BLADES), 2, &[InPlay(Always(&[Change::Damage(Hits::Weapon, Term::Dice(d(2, 6)))])), FOR_WARRIORS]).attuned().in_2014(&[FOR_WARRIORS]);
        ThunderousGreatclub = 30, "Thunderous Greatclub" => item(VeryRare, Slot::Weapon(&[Weapon::Greatclub]), 1, &[SetsScore(Str, 20), InPlay(Always(&[Change::Damage(Hits::Weapon, Term::Dice(d(1, 8)))])), Takes(Action), Suits(&[Taste::GreatWeapon])]).attuned();
        ViciousWeapon = 31, "Vicious Weapon" => item(Rare, Slot::Weapon(&[]), 2, &[InPlay(Always(&[Change::Damage(Hits::Weapon, Term::Dice(d(2, 6)))])), FOR_WARRIORS]).in_2014(&[FOR_WARRIORS]);
        VorpalSword = 32, "Vorpal Sword" => item(Legendary, Slot::Weapon(SLASHING_BLADES), 2, &[Enchants(3, 3), FOR_WARRIORS]).attuned();
        WeaponOfWarning = 33, "Weapon of Warning" => item(Uncommon, Slot::Weapon(&[]), 2, &[InPlay(Always(&[Change::Advantage(Tests::Initiative)]))]).attuned();
        AmmunitionPlus1 = 34, "Ammunition +1" => item(Uncommon, Slot::Other, 1, &[InPlay(While(&[Change::Bonus(Tests::Attacks(Hits::Ranged), Term::Number(Just(1))), Change::Damage(Hits::Ranged, Term::Number(Just(1)))])), Suits(&[Taste::Bow])]);
        AmmunitionPlus2 = 35, "Ammunition +2" => item(Rare, Slot::Other, 0, &[InPlay(While(&[Change::Bonus(Tests::Attacks(Hits::Ranged), Term::Number(Just(2))), Change::Damage(Hits::Ranged, Term::Number(Just(2)))])), Suits(&[Taste::Bow])]);
        AmmunitionPlus3 = 36, "Ammunition +3" => item(VeryRare, Slot::Other, 0, &[InPlay(While(&[Change::Bonus(Tests::Attacks(Hits::Ranged), Term::Number(Just(3))), Change::Damage(Hits::Ranged, Term::Number(Just(3)))])), Suits(&[Taste::Bow])]);
        AmmunitionOfSlaying = 37, "Ammunition of Slaying" => item(VeryRare, Slot::Other, 0, &[InPlay(Gives(Gain::Damage, &[Term::Dice(d(6, 10))])), Suits(&[Taste::Bow])]);

        // Armour and shields
        ArmorPlus1 = 38, "Armor +1" => item(Rare, Slot::Armor, 3, &[ArmorClass(1, Wearing::Armor)]);
        ArmorPlus2 = 39, "Armor +2" => item(VeryRare, Slot::Armor, 3, &[ArmorClass(2, Wearing::Armor)]);
        ArmorPlus3 = 40, "Armor +3" => item(Legendary, Slot::Armor, 3, &[ArmorClass(3, Wearing::Armor)]);
        AdamantineArmor = 41, "Adamantine Armor" => item(Uncommon, Slot::Armor, 2, &[Needs(Need::Trained(Training::MediumArmor))]);
        ArmorOfInvulnerability = 42, "Armor of Invulnerability" => item(Legendary, Slot::Suit(Armor::Plate), 3, &[Takes(Action), DAILY, InPlay(Always(&[Change::Resists(WEAPON_DAMAGE)]))]).attuned().in_2014(&[Takes(Action), DAILY]);
        ArmorOfAcidResistance = 43, "Armor of Acid Resistance" => item(Rare, Slot::Armor, 0, &[InPlay(Always(&[Change::Resists(&[DamageType::Acid])]))]).attuned();
        ArmorOfColdResistance = 44, "Armor of Cold Resistance" => item(Rare, Slot::Armor, 0, &[InPlay(Always(&[Change::Resists(&[DamageType::Cold])]))]).attuned();
        ArmorOfFireResistance = 45, "Armor of Fire Resistance" => item(Rare, Slot::Armor, 1, &[InPlay(Always(&[Change::Resists(&[DamageType::Fire])]))]).attuned();
        ArmorOfForceResistance = 46, "Armor of Force Resistance" => item(Rare, Slot::Armor, 0, &[InPlay(Always(&[Change::Resists(&[DamageType::Force])]))]).attuned();
        ArmorOfLightningResistance = 47, "Armor of Lightning Resistance" => item(Rare, Slot::Armor, 0, &[InPlay(Always(&[Change::Resists(&[DamageType::Lightning])]))]).attuned();
        ArmorOfNecroticResistance = 48, "Armor of Necrotic Resistance" => item(Rare, Slot::Armor, 0, &[InPlay(Always(&[Change::Resists(&[DamageType::Necrotic])]))]).attuned();
        ArmorOfPoisonResistance = 49, "Armor of Poison Resistance" => item(Rare, Slot::Armor, 0, &[InPlay(Always(&[Change::Resists(&[DamageType::Poison])]))]).attuned();
        ArmorOfPsychicResistance = 50, "Armor of Psychic Resistance" => item(Rare, Slot::Armor, 0, &[InPlay(Always(&[Change::Resists(&[DamageType::Psychic])]))]).attuned();
        ArmorOfRadiantResistance = 51, "Armor of Radiant Resistance" => item(Rare, Slot::Armor, 0, &[InPlay(Always(&[Change::Resists(&[DamageType::Radiant])]))]).attuned();
        ArmorOfThunderResistance = 52, "Armor of Thunder Resistance" => item(Rare, Slot::Armor, 0, &[InPlay(Always(&[Change::Resists(&[DamageType::Thunder])]))]).attuned();
        ArmorOfVulnerability = 53, "Armor of Vulnerability" => item(Rare, Slot::Armor, 0, &[]).attuned();
        DemonArmor = 54, "Demon Armor" => item(VeryRare, Slot::Armor, 0, &[ArmorClass(1, Wearing::Armor), Speaks(&[Language::Abyssal]), UnarmedDie(&[(1, 8)])]).attuned();
        DragonScaleMailAcid = 55, "Dragon Scale Mail (acid)" => item(VeryRare, Slot::Suit(Armor::ScaleMail), 1, &[ArmorClass(1, Wearing::Armor), InPlay(Always(&[Change::Resists(&[DamageType::Acid])])), Takes(Action), DAILY]).attuned();
        DragonScaleMailCold = 56, "Dragon Scale Mail (cold)" => item(VeryRare, Slot::Suit(Armor::ScaleMail), 1, &[ArmorClass(1, Wearing::Armor), InPlay(Always(&[Change::Resists(&[DamageType::Cold])])), Takes(Action), DAILY]).attuned();
        DragonScaleMailFire = 57, "Dragon Scale Mail (fire)" => item(VeryRare, Slot::Suit(Armor::ScaleMail), 1, &[ArmorClass(1, Wearing::Armor), InPlay(Always(&[Change::Resists(&[DamageType::Fire])])), Takes(Action), DAILY]).attuned();
        DragonScaleMailLightning = 58, "Dragon Scale Mail (lightning)" => item(VeryRare, Slot::Suit(Armor::ScaleMail), 1, &[ArmorClass(1, Wearing::Armor), InPlay(Always(&[Change::Resists(&[DamageType::Lightning])])), Takes(Action), DAILY]).attuned();
        DragonScaleMailPoison = 59, "Dragon Scale Mail (poison)" => item(VeryRare, Slot::Suit(Armor::ScaleMail), 1, &[ArmorClass(1, Wearing::Armor), InPlay(Always(&[Change::Resists(&[DamageType::Poison])])), Takes(Action), DAILY]).attuned();
        DwarvenPlate = 60, "Dwarven Plate" => item(VeryRare, Slot::Suit(Armor::Plate), 2, &[ArmorClass(2, Wearing::Armor), Takes(Reaction)]);
        ElvenChain = 61, "Elven Chain" => item(Rare, Slot::Suit(Armor::ChainShirt), 2, &[ArmorClass(1, Wearing::Armor), Trains(&[Training::MediumArmor])]);
        GlamouredStuddedLeather = 62, "Glamoured Studded Leather" => item(Rare, Slot::Suit(Armor::StuddedLeather), 2, &[ArmorClass(1, Wearing::Armor), Takes(BonusAction)]);
        MithralArmor = 63, "Mithral Armor" => item(Uncommon, Slot::Armor, 1, &[Sturdy, Needs(Need::Trained(Training::MediumArmor))]);
        PlateArmorOfEtherealness = 64, "Plate Armor of Etherealness" => item(Legendary, Slot::Suit(Armor::Plate), 1, &[Takes(Action), DAILY]).attuned();
        ShieldPlus1 = 65, "Shield +1" => item(Uncommon, Slot::Shield, 3, &[ArmorClass(1, Wearing::Anything)]);
        ShieldPlus2 = 66, "Shield +2" => item(Rare, Slot::Shield, 3, &[ArmorClass(2, Wearing::Anything)]);
        ShieldPlus3 = 67, "Shield +3" => item(VeryRare, Slot::Shield, 3, &[ArmorClass(3, Wearing::Anything)]);
        AnimatedShield = 68, "Animated Shield" => item(VeryRare, Slot::Shield, 1, &[Takes(BonusAction)]).attuned();
        ArrowCatchingShield = 69, "Arrow-Catching Shield" => item(Rare, Slot::Shield, 1, &[Takes(Reaction)]).attuned();
        SentinelShield = 70, "Sentinel Shield" => item(Uncommon, Slot::Shield, 2, &[ALERT]);
        ShieldOfMissileAttraction = 71, "Shield of Missile Attraction" => item(Rare, Slot::Shield, 0, &[]).attuned();
        ShieldOfTheCavalier = 72, "Shield of the Cavalier" => item(VeryRare, Slot::Shield, 2, &[ArmorClass(2, Wearing::Anything), InPlay(Gives(Gain::Damage, &[Term::Dice(d(2, 6)), Term::Number(Just(2)), Term::Number(Exactly(Str))]))]).attuned();
        SpellguardShield = 73, "Spellguard Shield" => item(VeryRare, Slot::Shield, 2, &[]).attuned();

        // Wands, rods and staffs
        WandOfTheWarMagePlus1 = 74, "Wand of the War Mage +1" => item(Uncommon, Slot::Focus, 3, &[plus(Plain::SpellAttack, 1), Needs(Need::Caster), FOR_CASTERS]).attuned();
        WandOfTheWarMagePlus2 = 75, "Wand of the War Mage +2" => item(Rare, Slot::Focus, 3, &[plus(Plain::SpellAttack, 2), Needs(Need::Caster), FOR_CASTERS]).attuned();
        WandOfTheWarMagePlus3 = 76, "Wand of the War Mage +3" => item(VeryRare, Slot::Focus, 3, &[plus(Plain::SpellAttack, 3), Needs(Need::Caster), FOR_CASTERS]).attuned();
        WandOfFireballs = 77, "Wand of Fireballs" => item(Rare, Slot::Focus, 2, &[Takes(Action), charges(7), InPlay(Gives(Gain::Damage, &[Term::Dice(d(8, 6))])), Needs(Need::Caster), FOR_CASTERS]).attuned();
        WandOfLightningBolts = 78, "Wand of Lightning Bolts" => item(Rare, Slot::Focus, 2, &[Takes(Action), charges(7), InPlay(Gives(Gain::Damage, &[Term::Dice(d(8, 6))])), Needs(Need::Caster), FOR_CASTERS]).attuned();
        WandOfMagicDetection = 79, "Wand of Magic Detection" => item(Uncommon, Slot::Focus, 1, &[Takes(Action), charges(3)]);
        WandOfMagicMissiles = 80, "Wand of Magic Missiles" => item(Uncommon, Slot::Focus, 3, &[Takes(Action), charges(7), InPlay(Gives(Gain::Damage, &[Term::Dice(d(3, 4)), Term::Number(Just(3))])), FOR_CASTERS]);
        WandOfWeb = 81, "Wand of Web" => item(Uncommon, Slot::Focus, 2, &[Takes(Action), charges(7), Needs(Need::Caster), FOR_CASTERS]).attuned();
        RodOfAlertness = 82, "Rod of Alertness" => item(VeryRare, Slot::Focus, 1, &[ALERT, Takes(Action), DAILY, InPlay(While(&[Change::ArmorClass(1), Change::Bonus(Tests::Saves, Term::Number(Just(1)))]))]).attuned();
        StaffOfFire = 83, "Staff of Fire" => item(VeryRare, Slot::Focus, 2, &[InPlay(Always(&[Change::Resists(&[DamageType::Fire])])), Takes(Action), charges(10), Needs(Need::Class(&[Class::Druid, Class::Sorcerer, Class::Warlock, Class::Wizard])), FOR_CASTERS]).attuned();
        StaffOfFrost = 84, "Staff of Frost" => item(VeryRare, Slot::Focus, 2, &[InPlay(Always(&[Change::Resists(&[DamageType::Cold])])), Takes(Action), charges(10), Needs(Need::Class(&[Class::Druid, Class::Sorcerer, Class::Warlock, Class::Wizard])), FOR_CASTERS]).attuned();
        StaffOfHealing = 85, "Staff of Healing" => item(Rare, Slot::Focus, 2, &[Takes(Action), charges(10), Needs(Need::Class(&[Class::Bard, Class::Cleric, Class::Druid]))]).attuned();
        StaffOfPower = 86, "Staff of Power" => item(VeryRare, Slot::Weapon(&[Weapon::Quarterstaff]), 3, &[Enchants(2, 2), ArmorClass(2, Wearing::Anything), plus(Plain::Saves, 2), plus(Plain::SpellAttack, 2), Takes(Action), charges(20), Needs(Need::Class(&[Class::Sorcerer, Class::Warlock, Class::Wizard])), FOR_CASTERS]).attuned();
        StaffOfStriking = 87, "Staff of Striking" => item(VeryRare, Slot::Weapon(&[Weapon::Quarterstaff]), 1, &[Enchants(3, 3), charges(10), InPlay(OnHit(Hits::Weapon, &[Term::Dice(d(1, 6))])), Suits(&[Taste::Fists])]).attuned();
        StaffOfTheMagi = 88, "Staff of the Magi" => item(Legendary, Slot::Weapon(&[Weapon::Quarterstaff]), 3, &[Enchants(2, 2), plus(Plain::SpellAttack, 2), Takes(Action), charges(50), Needs(Need::Class(&[Class::Sorcerer, Class::Warlock, Class::Wizard])), FOR_CASTERS]).attuned();
        StaffOfTheWoodlands = 89, "Staff of the Woodlands" => item(Rare, Slot::Weapon(&[Weapon::Quarterstaff]), 3, &[Enchants(2, 2), plus(Plain::SpellAttack, 2), Takes(Action), charges(6), Needs(Need::Class(&[Class::Druid]))]).attuned().in_2014(&[Enchants(2, 2), plus(Plain::SpellAttack, 2), Takes(Action), charges(10), Needs(Need::Class(&[Class::Druid]))]);
        StaffOfThunderAndLightning = 90, "Staff of Thunder and Lightning" => item(VeryRare, Slot::Weapon(&[Weapon::Quarterstaff]), 1, &[Enchants(2, 2)]).attuned();
        StaffOfWithering = 91, "Staff of Withering" => item(Rare, Slot::Weapon(&[Weapon::Quarterstaff]), 1, &[charges(3), InPlay(OnHit(Hits::Weapon, &[Term::Dice(d(2, 10))]))]).attuned().in_2014(&[charges(3), InPlay(OnHit(Hits::Weapon, &[Term::Dice(d(2, 10))])), Needs(Need::Class(&[Class::Cleric, Class::Druid, Class::Warlock]))]);

        // Rings
        RingOfElementalCommand = 92, "Ring of Elemental Command" => item(Legendary, Slot::Other, 1, &[charges(5)]).attuned();
        RingOfEvasion = 93, "Ring of Evasion" => item(Rare, Slot::Other, 2, &[Takes(Reaction), charges(3)]).attuned();
        RingOfFeatherFalling = 94, "Ring of Feather Falling" => item(Rare, Slot::Other, 1, &[]).attuned();
        RingOfFreeAction = 95, "Ring of Free Action" => item(Rare, Slot::Other, 1, &[]).attuned();
        RingOfProtection = 96, "Ring of Protection" => item(Rare, Slot::Other, 3, &[ArmorClass(1, Wearing::Anything), plus(Plain::Saves, 1)]).attuned();
        RingOfRegeneration = 97, "Ring of Regeneration" => item(VeryRare, Slot::Other, 1, &[InPlay(Gives(Gain::OwnHealing, &[Term::Dice(d(1, 6))]))]).attuned();
        RingOfAcidResistance = 98, "Ring of Acid Resistance" => item(Rare, Slot::Other, 0, &[InPlay(Always(&[Change::Resists(&[DamageType::Acid])]))]).attuned_only_in(Rules::Of2014);
        RingOfColdResistance = 99, "Ring of Cold Resistance" => item(Rare, Slot::Other, 1, &[InPlay(Always(&[Change::Resists(&[DamageType::Cold])]))]).attuned_only_in(Rules::Of2014);
        RingOfFireResistance = 100, "Ring of Fire Resistance" => item(Rare, Slot::Other, 1, &[InPlay(Always(&[Change::Resists(&[DamageType::Fire])]))]).attuned_only_in(Rules::Of2014);
        RingOfForceResistance = 101, "Ring of Force Resistance" => item(Rare, Slot::Other, 0, &[InPlay(Always(&[Change::Resists(&[DamageType::Force])]))]).attuned_only_in(Rules::Of2014);
        RingOfLightningResistance = 102, "Ring of Lightning Resistance" => item(Rare, Slot::Other, 0, &[InPlay(Always(&[Change::Resists(&[DamageType::Lightning])]))]).attuned_only_in(Rules::Of2014);
        RingOfNecroticResistance = 103, "Ring of Necrotic Resistance" => item(Rare, Slot::Other, 1, &[InPlay(Always(&[Change::Resists(&[DamageType::Necrotic])]))]).attuned_only_in(Rules::Of2014);
        RingOfPoisonResistance = 104, "Ring of Poison Resistance" => item(Rare, Slot::Other, 1, &[InPlay(Always(&[Change::Resists(&[DamageType::Poison])]))]).attuned_only_in(Rules::Of2014);
        RingOfPsychicResistance = 105, "Ring of Psychic Resistance" => item(Rare, Slot::Other, 0, &[InPlay(Always(&[Change::Resists(&[DamageType::Psychic])]))]).attuned_only_in(Rules::Of2014);
        RingOfRadiantResistance = 106, "Ring of Radiant Resistance" => item(Rare, Slot::Other, 0, &[InPlay(Always(&[Change::Resists(&[DamageType::Radiant])]))]).attuned_only_in(Rules::Of2014);
        RingOfThunderResistance = 107, "Ring of Thunder Resistance" => item(Rare, Slot::Other, 0, &[InPlay(Always(&[Change::Resists(&[DamageType::Thunder])]))]).attuned_only_in(Rules::Of2014);
        RingOfSpellStoring = 108, "Ring of Spell Storing" => item(Rare, Slot::Other, 2, &[]).attuned();
        RingOfSpellTurning = 109, "Ring of Spell Turning" => item(Legendary, Slot::Other, 2, &[]).attuned();
        RingOfSwimming = 110, "Ring of Swimming" => item(Uncommon, Slot::Other, 1, &[]);
        RingOfWarmth = 111, "Ring of Warmth" => item(Uncommon, Slot::Other, 1, &[InPlay(Gives(Gain::LessDamage, &[Term::Dice(d(2, 8))]))]).attuned().in_2014(&[InPlay(Always(&[Change::Resists(&[DamageType::Cold])]))]);

        // What is worn
        AmuletOfHealth = 112, "Amulet of Health" => item(Rare, Slot::Other, 3, &[SetsScore(Con, 19)]).attuned();
        BeltOfDwarvenkind = 113, "Belt of Dwarvenkind" => item(Rare, Slot::Belt, 1, &[Raises(Con, 2, 20), Senses(Sense::Darkvision, 60), Speaks(&[Language::Dwarvish]), InPlay(Always(&[Change::Resists(&[DamageType::Poison])]))]).attuned();
        BeltOfHillGiantStrength = 114, "Belt of Hill Giant Strength" => item(Rare, Slot::Belt, 3, &[SetsScore(Str, 21), FOR_THE_STRONG]).attuned();
        BeltOfFrostGiantStrength = 115, "Belt of Frost Giant Strength" => item(VeryRare, Slot::Belt, 2, &[SetsScore(Str, 23), FOR_THE_STRONG]).attuned();
        BeltOfStoneGiantStrength = 116, "Belt of Stone Giant Strength" => item(VeryRare, Slot::Belt, 1, &[SetsScore(Str, 23), FOR_THE_STRONG]).attuned();
        BeltOfFireGiantStrength = 117, "Belt of Fire Giant Strength" => item(VeryRare, Slot::Belt, 2, &[SetsScore(Str, 25), FOR_THE_STRONG]).attuned();
        BeltOfCloudGiantStrength = 118, "Belt of Cloud Giant Strength" => item(Legendary, Slot::Belt, 3, &[SetsScore(Str, 27), FOR_THE_STRONG]).attuned();
        BeltOfStormGiantStrength = 119, "Belt of Storm Giant Strength" => item(Legendary, Slot::Belt, 3, &[SetsScore(Str, 29), FOR_THE_STRONG]).attuned();
        BootsOfElvenkind = 120, "Boots of Elvenkind" => item(Uncommon, Slot::Feet, 2, &[InPlay(Always(&[Change::Advantage(Tests::Skill(Skill::Stealth))]))]).in_2014(&[InPlay(While(&[Change::Advantage(Tests::Skill(Skill::Stealth))]))]);
        BootsOfSpeed = 121, "Boots of Speed" => item(Rare, Slot::Feet, 2, &[Takes(BonusAction), InPlay(While(&[Change::DoubleSpeed]))]).attuned();
        BootsOfStridingAndSpringing = 122, "Boots of Striding and Springing" => item(Uncommon, Slot::Feet, 1, &[Sturdy]).attuned();
        BootsOfTheWinterlands = 123, "Boots of the Winterlands" => item(Uncommon, Slot::Feet, 1, &[InPlay(Always(&[Change::Resists(&[DamageType::Cold])]))]).attuned();
        BracersOfArchery = 124, "Bracers of Archery" => item(Uncommon, Slot::Arms, 3, &[Wields(&[Weapon::Longbow, Weapon::Shortbow]), ShootsHarder(2), Suits(&[Taste::Bow])]).attuned();
        BracersOfDefense = 125, "Bracers of Defense" => item(Rare, Slot::Arms, 3, &[ArmorClass(2, Wearing::NoArmorOrShield), Suits(&[Taste::Fists, Taste::Spells])]).attuned();
        BroochOfShielding = 126, "Brooch of Shielding" => item(Uncommon, Slot::Other, 1, &[InPlay(Always(&[Change::Resists(&[DamageType::Force])]))]).attuned();
        CapeOfTheMountebank = 127, "Cape of the Mountebank" => item(Rare, Slot::Cloak, 3, &[Takes(Action), DAILY]);
        CircletOfBlasting = 128, "Circlet of Blasting" => item(Uncommon, Slot::Head, 1, &[Takes(Action), DAILY]);
        CloakOfArachnida = 129, "Cloak of Arachnida" => item(VeryRare, Slot::Cloak, 1, &[InPlay(Always(&[Change::Resists(&[DamageType::Poison])])), Takes(Action), DAILY]).attuned();
        CloakOfDisplacement = 130, "Cloak of Displacement" => item(Rare, Slot::Cloak, 3, &[]).attuned();
        CloakOfElvenkind = 131, "Cloak of Elvenkind" => item(Uncommon, Slot::Cloak, 2, &[InPlay(Always(&[Change::Advantage(Tests::Skill(Skill::Stealth))]))]).attuned().in_2014(&[InPlay(While(&[Change::Advantage(Tests::Skill(Skill::Stealth))]))]);
        CloakOfProtection = 132, "Cloak of Protection" => item(Uncommon, Slot::Cloak, 3, &[ArmorClass(1, Wearing::Anything), plus(Plain::Saves, 1)]).attuned();
        CloakOfTheBat = 133, "Cloak of the Bat" => item(Rare, Slot::Cloak, 1, &[InPlay(Always(&[Change::Advantage(Tests::Skill(Skill::Stealth))])), Takes(Action), DAILY]).attuned();
        CloakOfTheMantaRay = 134, "Cloak of the Manta Ray" => item(Uncommon, Slot::Cloak, 1, &[]).attuned_only_in(Rules::Of2024);
        EyesOfMinuteSeeing = 135, "Eyes of Minute Seeing" => item(Uncommon, Slot::Other, 1, &[InPlay(While(&[Change::Advantage(Tests::Skill(Skill::Investigation))]))]);
        EyesOfTheEagle = 136, "Eyes of the Eagle" => item(Uncommon, Slot::Other, 2, &[InPlay(While(&[Change::Advantage(Tests::Skill(Skill::Perception))]))]).attuned_only_in(Rules::Of2014);
        GauntletsOfOgrePower = 137, "Gauntlets of Ogre Power" => item(Uncommon, Slot::Hands, 2, &[SetsScore(Str, 19), FOR_THE_STRONG]).attuned();
        GlovesOfMissileSnaring = 138, "Gloves of Missile Snaring" => item(Uncommon, Slot::Hands, 1, &[Takes(Reaction), InPlay(Gives(Gain::LessDamage, &[Term::Dice(d(1, 10)), Term::Number(Exactly(Dex))]))]).attuned();
        GlovesOfSwimmingAndClimbing = 139, "Gloves of Swimming and Climbing" => item(Uncommon, Slot::Hands, 1, &[InPlay(While(&[Change::Bonus(Tests::Skill(Skill::Athletics), Term::Number(Just(5)))]))]).attuned();
        GlovesOfThievery = 140, "Gloves of Thievery" => item(Uncommon, Slot::Hands, 2, &[Adjusts(Total::Skill(Skill::SleightOfHand), 5), Suits(&[Taste::Fencing, Taste::TwoWeapons, Taste::Bow])]);
        GogglesOfNight = 141, "Goggles of Night" => item(Uncommon, Slot::Other, 2, &[SeesFurther(60)]);
        HatOfDisguise = 142, "Hat of Disguise" => item(Uncommon, Slot::Head, 1, &[Takes(Action)]).attuned();
        HeadbandOfIntellect = 143, "Headband of Intellect" => item(Uncommon, Slot::Head, 1, &[SetsScore(Int, 19)]).attuned();
        HelmOfBrilliance = 144, "Helm of Brilliance" => item(VeryRare, Slot::Head, 1, &[InPlay(Always(&[Change::Resists(&[DamageType::Fire])])), Takes(Action), InPlay(While(&[Change::Damage(Hits::Weapon, Term::Dice(d(1, 6)))]))]).attuned();
        MantleOfSpellResistance = 145, "Mantle of Spell Resistance" => item(Rare, Slot::Cloak, 2, &[]).attuned();
        NecklaceOfAdaptation = 146, "Necklace of Adaptation" => item(Uncommon, Slot::Other, 1, &[]).attuned();
        NecklaceOfFireballs = 147, "Necklace of Fireballs" => item(Rare, Slot::Other, 2, &[Takes(Action), InPlay(Gives(Gain::Damage, &[Term::Dice(d(8, 6))]))]);
        PeriaptOfHealth = 148, "Periapt of Health" => item(Uncommon, Slot::Other, 1, &[Takes(Action), DAILY, InPlay(Gives(Gain::OwnHealing, &[Term::Dice(d(2, 4)), Term::Number(Just(2))]))]).attuned_only_in(Rules::Of2024).in_2014(&[]);
        PeriaptOfProofAgainstPoison = 149, "Periapt of Proof against Poison" => item(Rare, Slot::Other, 1, &[]).attuned_only_in(Rules::Of2024);
        PeriaptOfWoundClosure = 150, "Periapt of Wound Closure" => item(Uncommon, Slot::Other, 1, &[]).attuned();
        RobeOfEyes = 151, "Robe of Eyes" => item(Rare, Slot::Cloak, 1, &[Senses(Sense::Darkvision, 120), Senses(Sense::Truesight, 120), InPlay(While(&[Change::Advantage(Tests::Skill(Skill::Perception))]))]).attuned().in_2014(&[Senses(Sense::Darkvision, 120), InPlay(While(&[Change::Advantage(Tests::Skill(Skill::Perception))]))]);
        RobeOfStars = 152, "Robe of Stars" => item(VeryRare, Slot::Cloak, 2, &[plus(Plain::Saves, 1), Takes(Action), charges(6), InPlay(Gives(Gain::Damage, &[Term::Dice(d(7, 4)), Term::Number(Just(7))])), FOR_CASTERS]).attuned();
        RobeOfTheArchmagi = 153, "Robe of the Archmagi" => item(Legendary, Slot::Cloak, 3, &[Unarmored(15, None, Wearing::NoArmor), plus(Plain::SpellAttack, 2), plus(Plain::SpellDc, 2), Needs(Need::Class(&[Class::Sorcerer, Class::Warlock, Class::Wizard]))]).attuned();
        ScarabOfProtection = 154, "Scarab of Protection" => item(Legendary, Slot::Other, 2, &[ArmorClass(1, Wearing::Anything), Takes(Reaction), charges(12)]).attuned().in_2014(&[Takes(Reaction), charges(12)]);
        SlippersOfSpiderClimbing = 155, "Slippers of Spider Climbing" => item(Uncommon, Slot::Feet, 1, &[]).attuned();
        TalismanOfPureGood = 156, "Talisman of Pure Good" => item(Legendary, Slot::Other, 1, &[plus(Plain::SpellAttack, 2), Takes(Action), charges(7), Needs(Need::Class(&[Class::Cleric, Class::Paladin]))]).attuned();
        TalismanOfUltimateEvil = 157, "Talisman of Ultimate Evil" => item(Legendary, Slot::Other, 0, &[plus(Plain::SpellAttack, 2), Takes(Action), charges(6)]).attuned().in_2014(&[plus(Plain::SpellAttack, 2), Takes(Action), charges(6), Needs(Need::Class(&[Class::Cleric, Class::Paladin]))]);
        WingedBoots = 158, "Winged Boots" => item(Uncommon, Slot::Feet, 3, &[Takes(Action), charges(4)]).attuned().in_2014(&[]);
        WingsOfFlying = 159, "Wings of Flying" => item(Rare, Slot::Cloak, 2, &[Takes(Action)]).attuned();

        // Stones and books
        IounStoneOfAgility = 160, "Ioun Stone of Agility" => item(VeryRare, Slot::Other, 1, &[Raises(Dex, 2, 20)]).attuned();
        IounStoneOfAwareness = 161, "Ioun Stone of Awareness" => item(Rare, Slot::Other, 1, &[ALERT]).attuned().in_2014(&[]);
        IounStoneOfFortitude = 162, "Ioun Stone of Fortitude" => item(VeryRare, Slot::Other, 2, &[Raises(Con, 2, 20)]).attuned();
        IounStoneOfInsight = 163, "Ioun Stone of Insight" => item(VeryRare, Slot::Other, 1, &[Raises(Wis, 2, 20)]).attuned();
        IounStoneOfIntellect = 164, "Ioun Stone of Intellect" => item(VeryRare, Slot::Other, 1, &[Raises(Int, 2, 20), FOR_CASTERS]).attuned();
        IounStoneOfLeadership = 165, "Ioun Stone of Leadership" => item(VeryRare, Slot::Other, 1, &[Raises(Cha, 2, 20), FOR_CASTERS]).attuned();
        IounStoneOfMastery = 166, "Ioun Stone of Mastery" => item(Legendary, Slot::Other, 2, &[]).attuned();
        IounStoneOfProtection = 167, "Ioun Stone of Protection" => item(Rare, Slot::Other, 2, &[ArmorClass(1, Wearing::Anything)]).attuned();
        IounStoneOfStrength = 168, "Ioun Stone of Strength" => item(VeryRare, Slot::Other, 1, &[Raises(Str, 2, 20), FOR_THE_STRONG]).attuned();
        StoneOfGoodLuck = 169, "Stone of Good Luck" => item(Uncommon, Slot::Other, 3, &[plus(Plain::Saves, 1), plus(Plain::Skills, 1), plus(Plain::Initiative, 1)]).attuned();
        ManualOfBodilyHealth = 170, "Manual of Bodily Health" => item(VeryRare, Slot::Other, 2, &[Raises(Con, 2, 30)]).in_2014(&[Raises(Con, 2, 22)]);
        ManualOfGainfulExercise = 171, "Manual of Gainful Exercise" => item(VeryRare, Slot::Other, 2, &[Raises(Str, 2, 30), FOR_THE_STRONG]).in_2014(&[Raises(Str, 2, 22), FOR_THE_STRONG]);
        ManualOfQuicknessOfAction = 172, "Manual of Quickness of Action" => item(VeryRare, Slot::Other, 2, &[Raises(Dex, 2, 30), FOR_THE_NIMBLE]).in_2014(&[Raises(Dex, 2, 22), FOR_THE_NIMBLE]);
        TomeOfClearThought = 173, "Tome of Clear Thought" => item(VeryRare, Slot::Other, 1, &[Raises(Int, 2, 30), FOR_CASTERS]).in_2014(&[Raises(Int, 2, 22), FOR_CASTERS]);
        TomeOfLeadershipAndInfluence = 174, "Tome of Leadership and Influence" => item(VeryRare, Slot::Other, 1, &[Raises(Cha, 2, 30), FOR_CASTERS]).in_2014(&[Raises(Cha, 2, 22), FOR_CASTERS]);
        TomeOfUnderstanding = 175, "Tome of Understanding" => item(VeryRare, Slot::Other, 1, &[Raises(Wis, 2, 30), FOR_CASTERS]).in_2014(&[Raises(Wis, 2, 22), FOR_CASTERS]);

        // Other wonders
        BagOfHolding = 176, "Bag of Holding" => item(Uncommon, Slot::Other, 3, &[]);
        BagOfTricks = 177, "Bag of Tricks" => item(Uncommon, Slot::Other, 1, &[Takes(Action), Uses(Just(3), Recharge::Long)]);
        BeadOfForce = 178, "Bead of Force" => item(Rare, Slot::Other, 1, &[Takes(Action), InPlay(Gives(Gain::Damage, &[Term::Dice(d(5, 4))]))]);
        BroomOfFlying = 179, "Broom of Flying" => item(Uncommon, Slot::Other, 2, &[]).attuned_only_in(Rules::Of2024);
        CandleOfInvocation = 180, "Candle of Invocation" => item(VeryRare, Slot::Other, 0, &[Takes(Action), InPlay(While(&[Change::Advantage(Tests::All)]))]).attuned();
        CarpetOfFlying = 181, "Carpet of Flying" => item(VeryRare, Slot::Other, 3, &[Takes(Action)]);
        HandyHaversack = 182, "Handy Haversack" => item(Rare, Slot::Other, 2, &[]);
        ImmovableRod = 183, "Immovable Rod" => item(Uncommon, Slot::Other, 2, &[Takes(Action)]);
        LanternOfRevealing = 184, "Lantern of Revealing" => item(Uncommon, Slot::Other, 1, &[]);
        PearlOfPower = 185, "Pearl of Power" => item(Uncommon, Slot::Other, 3, &[Takes(Action), DAILY, Needs(Need::Caster), FOR_CASTERS]).attuned();
        PortableHole = 186, "Portable Hole" => item(Rare, Slot::Other, 2, &[Takes(Action)]);
        RopeOfClimbing = 187, "Rope of Climbing" => item(Uncommon, Slot::Other, 1, &[]);
        SendingStones = 188, "Sending Stones" => item(Uncommon, Slot::Other, 2, &[Takes(Action), DAILY]);

        // Common items
        BeadOfNourishment = 189, "Bead of Nourishment" => item(Common, Slot::Other, 1, &[]);
        ClockworkAmulet = 190, "Clockwork Amulet" => item(Common, Slot::Other, 2, &[DAILY]);
        ClothesOfMending = 191, "Clothes of Mending" => item(Common, Slot::Other, 2, &[]);
        DarkShardAmulet = 192, "Dark Shard Amulet" => item(Common, Slot::Other, 1, &[DAILY, Needs(Need::Class(&[Class::Warlock]))]).attuned();
        DreadHelm = 193, "Dread Helm" => item(Common, Slot::Head, 1, &[FOR_WARRIORS]);
        EnduringSpellbook = 194, "Enduring Spellbook" => item(Common, Slot::Other, 2, &[Needs(Need::Class(&[Class::Wizard]))]);
        HatOfWizardry = 195, "Hat of Wizardry" => item(Common, Slot::Head, 1, &[DAILY, Needs(Need::Class(&[Class::Wizard]))]).attuned();
        OrbOfDirection = 196, "Orb of Direction" => item(Common, Slot::Other, 2, &[Takes(Action)]);
        RopeOfMending = 197, "Rope of Mending" => item(Common, Slot::Other, 2, &[Takes(Action)]);
        RubyOfTheWarMage = 198, "Ruby of the War Mage" => item(Common, Slot::Other, 1, &[Needs(Need::Caster), FOR_WARRIORS]).attuned();

        // Potions
        PotionOfHealing = 199, "Potion of Healing" => item(Common, Slot::Potion, 3, &[Takes(BonusAction), InPlay(Gives(Gain::Healing, &[Term::Dice(d(2, 4)), Term::Number(Just(2))]))]).in_2014(&[Takes(Action), InPlay(Gives(Gain::Healing, &[Term::Dice(d(2, 4)), Term::Number(Just(2))]))]);
        PotionOfGreaterHealing = 200, "Potion of Greater Healing" => item(Uncommon, Slot::Potion, 2, &[Takes(BonusAction), InPlay(Gives(Gain::Healing, &[Term::Dice(d(4, 4)), Term::Number(Just(4))]))]).in_2014(&[Takes(Action), InPlay(Gives(Gain::Healing, &[Term::Dice(d(4, 4)), Term::Number(Just(4))]))]);
        PotionOfSuperiorHealing = 201, "Potion of Superior Healing" => item(Rare, Slot::Potion, 2, &[Takes(BonusAction), InPlay(Gives(Gain::Healing, &[Term::Dice(d(8, 4)), Term::Number(Just(8))]))]).in_2014(&[Takes(Action), InPlay(Gives(Gain::Healing, &[Term::Dice(d(8, 4)), Term::Number(Just(8))]))]);
        PotionOfSupremeHealing = 202, "Potion of Supreme Healing" => item(VeryRare, Slot::Potion, 1, &[Takes(BonusAction), InPlay(Gives(Gain::Healing, &[Term::Dice(d(10, 4)), Term::Number(Just(20))]))]).in_2014(&[Takes(Action), InPlay(Gives(Gain::Healing, &[Term::Dice(d(10, 4)), Term::Number(Just(20))]))]);
        PotionOfClimbing = 203, "Potion of Climbing" => item(Common, Slot::Potion, 1, &[Takes(BonusAction)]).in_2014(&[Takes(Action)]);
        PotionOfGrowth = 204, "Potion of Growth" => item(Uncommon, Slot::Potion, 1, &[Takes(BonusAction), InPlay(While(ENLARGED))]).in_2014(&[Takes(Action), InPlay(While(ENLARGED))]);
        PotionOfHeroism = 205, "Potion of Heroism" => item(Rare, Slot::Potion, 1, &[Takes(BonusAction), InPlay(Gives(Gain::TemporaryHitPoints, &[Term::Number(Just(10))])), InPlay(While(BLESSED))]).in_2014(&[Takes(Action), InPlay(Gives(Gain::TemporaryHitPoints, &[Term::Number(Just(10))])), InPlay(While(BLESSED))]);
        PotionOfHillGiantStrength = 206, "Potion of Hill Giant Strength" => item(Uncommon, Slot::Potion, 1, &[Takes(BonusAction), FOR_THE_STRONG]).in_2014(&[Takes(Action), FOR_THE_STRONG]);
        PotionOfInvulnerability = 207, "Potion of Invulnerability" => item(Rare, Slot::Potion, 1, &[Takes(BonusAction), InPlay(While(&[Change::ResistsAll]))]).in_2014(&[Takes(Action), InPlay(While(&[Change::ResistsAll]))]);
        PotionOfResistance = 208, "Potion of Resistance" => item(Uncommon, Slot::Potion, 1, &[Takes(BonusAction)]).in_2014(&[Takes(Action)]);
        PotionOfSpeed = 209, "Potion of Speed" => item(VeryRare, Slot::Potion, 1, &[Takes(BonusAction), InPlay(While(HASTED))]).in_2014(&[Takes(Action), InPlay(While(HASTED))]);
    }
}
