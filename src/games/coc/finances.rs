//! What a Credit Rating is worth.

use super::Era;

/// Amounts are in cents, since the penniless of the 1920s have half a dollar.
#[derive(Debug, PartialEq)]
pub(crate) struct Finances {
    pub standard: &'static str,
    pub cash: u64,
    pub assets: u64,
    pub spending: u64,
}

impl Finances {
    pub fn of(credit_rating: i32, era: Era) -> Self {
        let rating = 100 * u64::from(credit_rating.unsigned_abs());
        let (standard, cash, assets, spending) = match credit_rating {
            ..=0 => ("Penniless", 50, 0, 50),
            1..=9 => ("Poor", rating, 10 * rating, 200),
            10..=49 => ("Average", 2 * rating, 50 * rating, 1000),
            50..=89 => ("Wealthy", 5 * rating, 500 * rating, 5000),
            90..=98 => ("Rich", 20 * rating, 2000 * rating, 25_000),
            99.. => ("Super rich", 5_000_000, 500_000_000, 500_000),
        };
        let inflation = if era == Era::Modern { 20 } else { 1 };
        Self {
            standard,
            cash: cash * inflation,
            assets: assets * inflation,
            spending: spending * inflation,
        }
    }
}

/// Such as "$12,500" or "$0.50".
pub(super) fn dollars(cents: u64) -> String {
    let mut text = (cents / 100).to_string();
    for comma in (1..text.len()).rev().skip(2).step_by(3) {
        text.insert(comma, ',');
    }
    if cents.is_multiple_of(100) { format!("${text}") } else { format!("${text}.{}", cents % 100) }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_boundary_of_the_table_in_both_eras() {
        for (rating, standard, twenties, modern) in [
            (0, "Penniless", "$0.50 $0 $0.50", "$10 $0 $10"),
            (1, "Poor", "$1 $10 $2", "$20 $200 $40"),
            (9, "Poor", "$9 $90 $2", "$180 $1,800 $40"),
            (10, "Average", "$20 $500 $10", "$400 $10,000 $200"),
            (49, "Average", "$98 $2,450 $10", "$1,960 $49,000 $200"),
            (50, "Wealthy", "$250 $25,000 $50", "$5,000 $500,000 $1,000"),
            (89, "Wealthy", "$445 $44,500 $50", "$8,900 $890,000 $1,000"),
            (90, "Rich", "$1,800 $180,000 $250", "$36,000 $3,600,000 $5,000"),
            (98, "Rich", "$1,960 $196,000 $250", "$39,200 $3,920,000 $5,000"),
            (99, "Super rich", "$50,000 $5,000,000 $5,000", "$1,000,000 $100,000,000 $100,000"),
        ] {
            for (era, amounts) in [(Era::Twenties, twenties), (Era::Modern, modern)] {
                let money = Finances::of(rating, era);
                assert_eq!(money.standard, standard);
                assert_eq!(
                    [money.cash, money.assets, money.spending].map(dollars).join(" "),
                    amounts
                );
            }
        }
    }
}
