use super::*;
use crate::games::dnd::{
    character::inventory::{
        Count, Goods, Item,
        ItemState::{self, *},
    },
    content::magic_items::MagicItem::{self, *},
    edit::ItemEdit,
    rules::{Rules, gear::Gear, items::Slot, spells::Spell},
};

fn magic(item: MagicItem) -> Goods {
    Goods::Magic(item, None)
}

fn put(goods: Goods, state: ItemState) -> Edit {
    Edit::Item(goods, ItemEdit::State(state))
}

fn count(goods: Goods, count: i32) -> Edit {
    Edit::Item(goods, ItemEdit::Count(Count::clamped(count)))
}

#[test]
fn things_are_added_counted_and_removed_with_their_weight() {
    let mut player = knight("");
    player.edit(Edit::Gold(0));
    let (weight, torch) = (number(&player, "weight"), Goods::Gear(Gear::Torch));
    player.edit(Edit::Acquire(torch));
    player.edit(count(torch, 10));
    player.edit(Edit::Gold(500));
    assert_eq!([number(&player, "weight"), number(&player, "gold")], [weight + 10 + 10, 500]);
    player.edit(count(Goods::Armor(Armor::ChainMail), 0));
    assert_eq!(number(&player, "weight"), weight + 20 - 55);
    assert_eq!(number(&player, "armor_class"), 10 + 2);
    assert_travels(&player);
}

#[test]
fn one_suit_is_worn_at_a_time_and_an_enchantment_goes_with_it() {
    let mut player = knight("");
    let plate = Goods::Armor(Armor::Plate);
    player.edit(Edit::Acquire(plate));
    // A shield and the Defense style add 3.
    assert_eq!(number(&player, "armor_class"), 16 + 3);
    player.edit(put(plate, Equipped));
    player.edit(Edit::Acquire(magic(ArmorPlus1)));
    assert_eq!(number(&player, "armor_class"), 18 + 3 + 1);
    player.edit(Edit::Acquire(magic(DwarvenPlate)));
    player.edit(put(magic(DwarvenPlate), Equipped));
    assert_eq!(number(&player, "armor_class"), 18 + 3 + 2);
    player.edit(put(Goods::Armor(Armor::ChainMail), Equipped));
    assert_eq!(number(&player, "armor_class"), 16 + 3);
}

#[test]
fn a_magic_weapon_changes_only_its_own_attack() {
    let mut player = knight("");
    player.edit(Edit::Acquire(magic(WeaponPlus2)));
    assert_eq!(attack(&player, "Longsword +2"), (3 + 2 + 2, "1d8+5".to_owned()));
    assert_eq!(attack(&player, "Javelin"), (3 + 2, "1d6+3".to_owned()));
    player.edit(Edit::Item(magic(WeaponPlus2), ItemEdit::Weapon(Some(Weapon::Dagger))));
    assert_eq!(attack(&player, "Dagger +2"), (3 + 2 + 2, "1d4+5".to_owned()));
    assert_eq!(attack(&player, "Longsword"), (3 + 2, "1d8+3".to_owned()));
}

#[test]
fn an_item_works_only_when_attuned_and_three_is_the_limit() {
    let mut player = knight("");
    let items =
        [CloakOfProtection, RingOfProtection, GauntletsOfOgrePower, AmuletOfHealth].map(magic);
    items.into_iter().for_each(|item| player.edit(Edit::Acquire(item)));
    let score = |player: &Player, ability| choices_of(player).derive().score(ability);
    assert_eq!(number(&player, "armor_class"), 16 + 3 + 2);
    assert_eq!([score(&player, Ability::Str), score(&player, Ability::Con)], [19, 14]);
    assert_eq!(player.json()["abilities"]["dex"]["save"], 2);
    assert!(player.try_edit(put(items[3], Attuned)).unwrap_err().to_string().contains("3 items"));
    player.edit(put(items[2], Equipped));
    player.edit(put(items[3], Attuned));
    assert_eq!([score(&player, Ability::Str), score(&player, Ability::Con)], [16, 19]);
    assert_eq!(number(&player, "hit_points"), 10 + 4);
}

#[test]
fn a_potion_is_drunk_in_play_and_no_rest_brings_it_back() {
    let mut player = knight("");
    (0..2).for_each(|_| player.edit(Edit::Acquire(magic(PotionOfHealing))));
    let mut evening = in_play(&player);
    evening.damage(10);
    assert_eq!(evening.roll("Potion of Healing: Use", &[&[3, 4]]), 3 + 4 + 2);
    evening.tap("Heal myself");
    assert_eq!(evening.hit_points(), evening.maximum() - 1);
    evening.tap("*: Long rest");
    assert_eq!(evening.left("Potion of Healing"), 1);
}

#[test]
fn a_higher_level_starts_with_the_usual_items_and_has_spent_its_money() {
    let table = [
        (1, [0, 0, 0, 0]),
        (4, [1, 0, 0, 0]),
        (5, [1, 1, 0, 0]),
        (11, [2, 3, 1, 0]),
        (17, [2, 4, 3, 1]),
    ];
    for (rules, class) in
        ["2014", "2024"].into_iter().flat_map(|rules| Class::all().map(move |class| (rules, class)))
    {
        for (seed, (level, usual)) in (0..).zip(table) {
            let player =
                Player::new(&format!("dnd rules={rules} class={}:{level}", class.id()), seed);
            let derived = choices_of(&player).derive();
            let (potions, lasting): (Vec<_>, Vec<_>) =
                derived.items().into_iter().partition(|item| item.goods.slot() == Slot::Potion);
            let of_rarity = |rarity| {
                lasting
                    .iter()
                    .filter(|item| item.goods.rarity().is_some_and(|own| own as usize == rarity))
                    .count()
            };
            assert_eq!([0, 1, 2, 3].map(of_rarity), usual, "{rules} {class:?} {level}");
            assert!(
                lasting.iter().all(|item| item.is_in_force(derived.rules))
                    && derived.attunement().0 <= 3
            );
            assert!(level == 1 || derived.purse() <= 25 * level && derived.purse() >= 0);
            assert!(level < 11 || !potions.is_empty());
            assert_travels(&player);
        }
    }
}

#[test]
fn a_caster_has_bought_the_costly_components_of_its_spells() {
    let player = Player::new("dnd subclass=life-domain level=11", 1);
    let diamonds = Goods::Components(Spell::Revivify);
    assert_eq!(choices_of(&player).derive().count_of(diamonds), 1);
}

#[test]
fn magic_items_can_be_turned_off_and_on() {
    let mut player = Player::new("dnd class=fighter:11 magic-items=none", 1);
    let has_magic = |player: &Player| {
        player.json()["items"].as_array().unwrap().iter().any(|item| !item["rarity"].is_null())
    };
    assert!(!has_magic(&player) && number(&player, "gold") > 4000);
    set(&mut player, "magic-items", "standard");
    assert!(has_magic(&player) && number(&player, "gold") <= 275);
}

#[test]
fn the_healer_feat_comes_with_a_kit() {
    let player = Player::new("dnd background=hermit", 1);
    assert!(player.json()["equipment"].as_array().unwrap().contains(&"Healer’s Kit".into()));
}

#[test]
fn every_magic_item_has_a_summary_and_reaches_the_sheet() {
    let player = knight("");
    for item in MagicItem::all() {
        assert!(Rules::all().all(|rules| !item.summary(rules).is_empty()), "{item:?}");
        let mut choices = choices_of(&player).clone();
        choices.inventory.set(Item::new(magic(item), 1, choices.rules));
        let derived = choices.derive();
        assert!(
            derived.problems.is_empty()
                && derived.features.iter().any(|held| held.name == item.name())
        );
    }
}

#[test]
fn attunement_goes_by_the_edition() {
    let states = |item| {
        Rules::all().map(|rules| (rules.name(), magic(item).fullest(rules))).collect::<Vec<_>>()
    };
    assert_eq!(states(EyesOfTheEagle), [("2024", Equipped), ("2014", Attuned)]);
    assert_eq!(states(BroomOfFlying), [("2024", Attuned), ("2014", Equipped)]);
}

#[test]
fn nobody_is_dealt_two_ways_to_fly_or_an_item_that_a_feature_already_gives() {
    let flight = [WingedBoots, WingsOfFlying, BroomOfFlying, CarpetOfFlying];
    for (seed, words) in
        (0..60).zip(["subclass=soulknife", "class=artificer", "class=bard"].iter().cycle())
    {
        let player = Player::new(&format!("dnd {words} level=17"), seed);
        let derived = choices_of(&player).derive();
        let dealt =
            Vec::from_iter(derived.items().into_iter().filter_map(|item| item.goods.magic()));
        assert!(dealt.iter().filter(|item| flight.contains(item)).count() <= 1, "{dealt:?}");
        let is_replicated = |item: &MagicItem| {
            derived
                .features
                .iter()
                .any(|held| held.name == format!("Replicate Magic Item: {}", item.name()))
        };
        assert!(!dealt.iter().any(is_replicated), "{dealt:?}");
        let is_a_weapon = |item: &MagicItem| matches!(item.row().slot, Slot::Weapon(_));
        assert!(*words != "subclass=soulknife" || !dealt.iter().any(is_a_weapon), "{dealt:?}");
    }
}

#[test]
fn the_tools_that_a_subclass_works_with_are_carried() {
    let player = Player::new("dnd subclass=alchemist level=3", 1);
    assert!(
        player.json()["equipment"].as_array().unwrap().contains(&"Alchemist’s Supplies".into())
    );
}
