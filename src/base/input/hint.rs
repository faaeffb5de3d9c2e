//! What to offer in place of an id that is not known.

use crate::base::catalogue::slug;

/// A list with no more ids than this is given in full.
const FEW: usize = 16;
const MOST_GUESSES: usize = 5;
/// No id is this long, and comparing longer text would only take time.
const LONGEST_COMPARED: usize = 64;
/// Shorter text is part of too many ids to say which is meant.
const SHORTEST_PART: usize = 3;

/// A sentence or two that name what `given` could be instead.
///
/// A short list is given in full, after a guess if one is close. Of a long list, only the nearest
/// ids are given.
pub(crate) fn alternatives(given: &str, allowed: &[&str]) -> String {
    let given = slug(&String::from_iter(given.chars().take(LONGEST_COMPARED)));
    let least = allowed.iter().map(|id| distance(&given, id)).min().unwrap_or(usize::MAX);
    let nearest = allowed.iter().copied().filter(|id| distance(&given, id) == least);
    let guess = format!("Did you mean {}?", any_of(&Vec::from_iter(nearest.take(MOST_GUESSES))));
    let all = || format!("Allowed: {}.", allowed.join(", "));
    match (allowed.len() <= FEW, is_close(&given, least)) {
        (true, true) => format!("{guess} {}", all()),
        (true, false) => all(),
        (false, _) => guess,
    }
}

/// Whether there is at most one typing slip in three letters.
fn is_close(given: &str, slips: usize) -> bool {
    slips <= given.chars().count() / 3
}

/// How many typing slips lie between `given` and `id`, or a word of `id` that is close. It is 0 if
/// one is part of the other.
fn distance(given: &str, id: &str) -> usize {
    let is_part = given.len() >= SHORTEST_PART && id.contains(given);
    if is_part || given.split('-').any(|word| word == id) {
        return 0;
    }
    let words = id.split('-').filter(|word| word.len() > SHORTEST_PART);
    let slips = |target| strsim::osa_distance(given, target);
    words.map(slips).filter(|&slips| is_close(given, slips)).fold(slips(id), usize::min)
}

/// Such as "a, b or c".
fn any_of(ids: &[&str]) -> String {
    match ids {
        [others @ .., last] if !others.is_empty() => format!("{} or {last}", others.join(", ")),
        _ => ids.concat(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const IDS: [&str; 5] = ["bard", "dwarf", "oath-of-glory", "oath-of-vengeance", "wizard"];

    fn among_many(given: &str) -> String {
        let filler = Vec::from_iter((0..100).map(|number| format!("filler{number}")));
        let ids = IDS.into_iter().chain(filler.iter().map(String::as_str));
        alternatives(given, &Vec::from_iter(ids))
    }

    #[test]
    fn a_long_list_gives_only_the_nearest_ids() {
        for (given, meant) in [
            ("Wizzard", "wizard"),
            ("brad", "bard"),
            ("vengeance", "oath-of-vengeance"),
            ("vengence", "oath-of-vengeance"),
            ("Hill Dwarf", "dwarf"),
            ("oath", "oath-of-glory or oath-of-vengeance"),
            ("filler", "filler0, filler1, filler2, filler3 or filler4"),
        ] {
            assert_eq!(among_many(given), format!("Did you mean {meant}?"));
        }
    }

    #[test]
    fn a_short_list_is_given_in_full_after_any_close_guess() {
        let ids = ["bard", "wizard"];
        assert_eq!(alternatives("wizrd", &ids), "Did you mean wizard? Allowed: bard, wizard.");
        assert_eq!(alternatives("ninja", &ids), "Allowed: bard, wizard.");
        assert_eq!(alternatives("", &ids), "Allowed: bard, wizard.");
    }

    #[test]
    fn any_text_gets_a_short_answer() {
        for given in ["", "?", "张伟", &"é".repeat(1_000_000)] {
            assert!(among_many(given).len() < 100);
        }
    }
}
