//! Finding words whatever their case and accents. The browser has the Unicode tables for that.

use js_sys::JsString;

pub struct Search(Vec<String>);

fn folded(text: &str) -> String {
    if text.is_ascii() {
        return text.to_ascii_lowercase();
    }
    let split = String::from(JsString::from(text).to_lower_case().normalize("NFD"));
    split.replace(|letter| matches!(letter, '\u{300}'..='\u{36f}'), "").replace('’', "'")
}

impl Search {
    pub fn new(words: &str) -> Self {
        Self(folded(words).split_whitespace().map(str::to_owned).collect())
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Whether every word is somewhere in `texts`.
    pub fn finds(&self, texts: &[&str]) -> bool {
        let all = folded(&texts.join(" "));
        self.0.iter().all(|word| all.contains(word))
    }
}
