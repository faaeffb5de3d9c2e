//! Reading a list from the top, with what each line says about those below.

use std::mem;

use super::{
    Fault,
    labels::{LABELS, Labels, is_heading, is_total, scores_in},
    order::{NAME_EACH_ONCE, Order, Table},
    tokens::{Line, Token},
};
use crate::{
    base::input::quoted,
    games::dnd::rules::{Ability, Array, Arrays},
};

/// What may stand between two arrays on one line.
const MARKS: [char; 8] = [']', '}', ')', '/', ';', '|', '\t', ','];

#[derive(Default)]
pub(super) struct Reader {
    arrays: Vec<Array>,
    faults: Vec<Fault>,
    /// One hyphen that clings to a line's first number is a minus sign. Several are bullets.
    hyphens_are_bullets: bool,
    labels: Labels,
    order: Option<Order>,
    table: Option<Table>,
    stack: Stack,
    /// The abilities that each stood alone before a line's scores.
    row_names: Vec<Ability>,
}

/// Lines of one score each.
#[derive(Default)]
struct Stack {
    scores: Vec<Token>,
    /// The number of each score's line.
    lines: Vec<usize>,
    named: Vec<Ability>,
}

impl Reader {
    /// Stops as soon as there are too many arrays.
    pub fn read<'a>(texts: impl Iterator<Item = &'a str> + Clone) -> (Vec<Array>, Vec<Fault>) {
        let mut hyphenated = texts.clone().map(Line::new).filter(Line::has_clinging_hyphen);
        let mut reader =
            Self { hyphens_are_bullets: hyphenated.nth(1).is_some(), ..Self::default() };
        for (number, text) in (1..).zip(texts) {
            for piece in pieces(text) {
                if reader.arrays.len() + reader.stack.scores.len() / 6 <= Arrays::MAX {
                    reader.take(number, piece);
                }
            }
        }
        reader.end_stack();
        (reader.arrays, reader.faults)
    }

    fn take(&mut self, number: usize, text: &str) {
        let mut line = Line::new(text);
        if line.has_clinging_hyphen() && !self.hyphens_are_bullets {
            line.tokens[0].text.insert(0, '-');
        }
        if self.stack.take(number, &line) {
            return;
        }
        self.end_stack();
        if let Some(array) = self.array(text, line).transpose() {
            self.record(number, array);
        }
    }

    fn array(&mut self, text: &str, mut line: Line) -> Result<Option<Array>, String> {
        let order = Order::of(&line.named, line.names_its_scores);
        let may_be_heading = self.arrays.is_empty() && self.faults.is_empty()
            || matches!(order, Ok(Some(_)))
            || line.opening.starts_with('#') && line.opening.ends_with(' ')
            || line.tokens.last().is_some_and(|last| last.after.contains(':'));
        if line.tokens.is_empty()
            || may_be_heading && !line.names_its_scores && is_heading(&line.tokens)
        {
            if let Some(order) = order? {
                (self.order, self.table) = (Some(order), Table::under(text));
            }
            return Ok(None);
        }
        if is_total(&line.tokens) {
            return Ok(None);
        }
        self.refuse_arrays_in_columns(&line)?;
        let written = match self.table.as_mut().and_then(|table| table.scores(text)) {
            Some(cells) => scores(&cells.tokens),
            None => scores(self.labels.strip(&mut line)),
        };
        Ok(Some(self.arranged(written?, order?)))
    }

    /// Six arrays side by side would pass for six rows that are each named after an ability.
    fn refuse_arrays_in_columns(&mut self, line: &Line) -> Result<(), String> {
        match line.named[..] {
            [name] if line.numbers() == line.tokens.len() && !self.row_names.contains(&name) => {
                self.row_names.push(name);
            }
            _ => self.row_names.clear(),
        }
        if self.row_names.len() == 6 {
            return Err("Each ability has a row here. Give each array a row instead.".to_owned());
        }
        Ok(())
    }

    fn end_stack(&mut self) {
        let Stack { scores: tokens, lines, named } = mem::take(&mut self.stack);
        if tokens.is_empty() {
            // A header that is copied from a web page may have a line for each name.
            self.order = Order::of(&named, false).ok().flatten().or(self.order);
        }
        let mut names = named.chunks(6);
        for (six, lines) in tokens.chunks(6).zip(lines.chunks(6)) {
            // In a long stack, a blank line may be meant to end an array early.
            let step = lines.windows(2).map(|pair| pair[1] - pair[0]);
            let gap = step.clone().position(|next| Some(next) > step.clone().min());
            let six = gap.filter(|_| tokens.len() > 6).map_or(six, |gap| &six[..=gap]);
            let array = scores(six).and_then(|written| {
                if named.len() > 1 && named.len() != tokens.len() {
                    return Err(NAME_EACH_ONCE.to_owned());
                }
                Ok(self.arranged(written, Order::of(names.next().unwrap_or_default(), true)?))
            });
            let is_fault = array.is_err();
            let bad_score = six.iter().position(|token| token.score().is_none());
            self.record(lines[bad_score.unwrap_or(0)], array);
            if is_fault {
                // There is no telling where the next array starts.
                break;
            }
        }
    }

    fn arranged(&self, written: Array, own: Option<Order>) -> Array {
        own.or(self.order).unwrap_or(Order::USUAL).arrange(written)
    }

    fn record(&mut self, number: usize, array: Result<Array, String>) {
        match array {
            Ok(array) => self.arrays.push(array),
            Err(reason) => self.faults.push(Fault { line: Some(number), reason }),
        }
    }
}

impl Stack {
    /// Whether `line` has at most one score and one name, and so goes on the stack.
    fn take(&mut self, number: usize, line: &Line) -> bool {
        let score = match &line.tokens[..] {
            _ if line.named.len() > 1 || line.opening.starts_with('#') => return false,
            [] => None,
            [score] if score.is_number() => Some(score),
            [label @ .., row, score] if self.is_numbered_by(label, row) && score.is_number() => {
                Some(score)
            }
            _ => return false,
        };
        self.scores.extend(score.cloned());
        self.lines.extend(score.map(|_| number));
        self.named.extend(&line.named);
        true
    }

    fn is_numbered_by(&self, label: &[Token], row: &Token) -> bool {
        label.iter().all(|word| word.is_one_of(&LABELS))
            && row.text == (self.scores.len() % 6 + 1).to_string()
    }
}

/// A line in as many pieces as it has arrays.
fn pieces(text: &str) -> Vec<&str> {
    let parts_arrays = |&mark: &char| {
        let mut pieces = text.split(mark).map(Line::new);
        // A piece that lacks a score or two is parted too, so that its fault has the right count.
        let mut arrays = pieces.clone().filter(|piece| scores_in(&piece.tokens) >= 4);
        text.contains(mark) && arrays.nth(1).is_some() && pieces.any(|piece| piece.numbers() >= 6)
    };
    MARKS.into_iter().find(parts_arrays).map_or(vec![text], |mark| text.split(mark).collect())
}

fn scores(tokens: &[Token]) -> Result<Array, String> {
    let score = |token: &Token| {
        let wanted = if token.is_number() { "a whole number from 3 to 20" } else { "a number" };
        token.score().ok_or_else(|| format!("{} is not {wanted}.", quoted(&token.text)))
    };
    let scores: Vec<_> = tokens.iter().map(score).collect::<Result<_, _>>()?;
    let count = scores.len();
    scores.try_into().map_err(|_| format!("An array needs six scores, and this has {count}."))
}
