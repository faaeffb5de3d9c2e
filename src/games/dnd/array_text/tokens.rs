//! One line of pasted text as numbers and words.

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Token {
    pub text: String,
    /// The punctuation and spaces between it and the next.
    pub after: String,
}

impl Token {
    /// Anything written as a number, whether or not it is a possible score.
    pub fn is_number(&self) -> bool {
        let digits = self.text.trim_start_matches('-');
        !digits.is_empty() && digits.chars().all(|c| c.is_ascii_digit() || c == '.')
    }

    /// Spreadsheets may write 15 as 15.00.
    pub fn whole(&self) -> Option<i32> {
        let (whole, fraction) = self.text.split_once('.').unwrap_or((&self.text, ""));
        whole.parse().ok().filter(|_| fraction.chars().all(|digit| digit == '0'))
    }

    pub fn is_one_of(&self, words: &[&str]) -> bool {
        words.iter().any(|word| word.eq_ignore_ascii_case(&self.text))
    }
}

/// Full-width forms and the many dashes become their plain selves, and what is invisible goes.
fn plain(letter: char) -> Option<char> {
    match letter {
        '\0' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}' => None,
        '！'..='～' => char::from_u32(u32::from(letter) - 0xfee0),
        '‐'..='―' | '−' => Some('-'),
        _ if letter.is_whitespace() && letter != '\t' => Some(' '),
        _ => Some(letter),
    }
}

/// The punctuation that starts the line, and its tokens.
pub(super) fn split(line: &str) -> (String, Vec<Token>) {
    let letters: Vec<_> = line.chars().filter_map(plain).collect();
    let is_digit = |at: usize| letters.get(at).is_some_and(char::is_ascii_digit);
    let (mut opening, mut tokens) = (String::new(), Vec::<Token>::new());
    for (at, &letter) in letters.iter().enumerate() {
        let last = tokens.last();
        let belongs = match letter {
            '.' => {
                last.is_some_and(|last| last.after.is_empty() && last.is_number())
                    && is_digit(at + 1)
            }
            // A hyphen parts two scores, unless it clings to the second alone.
            '-' => {
                last.is_some_and(|last| {
                    last.is_number() && !last.after.is_empty() && !last.after.ends_with('-')
                }) && is_digit(at + 1)
            }
            _ => letter.is_alphanumeric(),
        };
        match tokens.last_mut() {
            Some(last) if belongs && last.after.is_empty() => last.text.push(letter),
            _ if belongs => tokens.push(Token { text: letter.into(), after: String::new() }),
            Some(last) => last.after.push(letter),
            None => opening.push(letter),
        }
    }
    (opening, tokens)
}
