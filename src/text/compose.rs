//! Fills in the blanks of a text, without the flash that `core::fmt` costs.

use heapless::string::StringView;

use super::{Language, Phrase, words};

/// What fills a blank.
#[derive(Clone, Copy)]
pub(crate) enum Arg<'a> {
    Number(u32),
    /// Seconds, as 1:23 or 1:02:03.
    Time(u32),
    /// A number and how many of its digits are decimals.
    Decimal(u32, u8),
    /// Hundredths, and their unit.
    Measure(u32, &'static &'static str),
    /// A set of digits, bit 0 for a 1, as "2, 5 and 7".
    List(u16),
    Latin1(&'a [u8]),
    Str(&'a str),
    Phrase(Phrase),
    /// A phrase with blanks of its own.
    Filled(&'static Phrase, &'a [Arg<'a>]),
}

/// Appends `template`, with `args` in the place of `%1`, `%2`, and so on. False if `out` is full.
pub(crate) fn compose(
    out: &mut StringView,
    language: Language,
    template: &str,
    args: &[Arg],
) -> bool {
    let mut composer = Composer {
        out,
        language,
        whole: true,
    };
    composer.template(template, args);
    composer.whole
}

struct Composer<'a> {
    out: &'a mut StringView,
    language: Language,
    whole: bool,
}

impl Composer<'_> {
    fn push(&mut self, character: char) {
        // The fonts end with Latin-1, so the code that encodes longer characters is spared.
        let code = u8::try_from(character).unwrap_or(b'?');
        self.whole &= self.out.push(code.into()).is_ok();
    }

    fn template(&mut self, template: &str, args: &[Arg]) {
        let mut characters = template.chars();
        while let Some(character) = characters.next() {
            if character != '%' || args.is_empty() {
                self.push(character);
                continue;
            }
            let blank = characters.next().unwrap_or('%');
            match args.get((blank as usize).wrapping_sub('1' as usize)) {
                Some(arg) => self.arg(arg),
                None if blank == '%' => self.push('%'),
                None => {}
            }
        }
    }

    /// `value`, with zeros in front up to `digits`.
    fn number(&mut self, value: u32, digits: u8) {
        if value > 9 || digits > 1 {
            self.number(value / 10, digits.saturating_sub(1));
        }
        self.push(char::from(b'0' + (value % 10) as u8));
    }

    fn arg(&mut self, arg: &Arg) {
        match *arg {
            Arg::Number(value) => self.number(value, 1),
            Arg::Time(seconds) => {
                let hours = seconds / 3600;
                if hours > 0 {
                    self.number(hours, 1);
                    self.push(':');
                }
                self.number(seconds / 60 % 60, 1 + u8::from(hours > 0));
                self.push(':');
                self.number(seconds % 60, 2);
            }
            Arg::Decimal(value, decimals) => {
                let unit = (0..decimals).fold(1, |unit, _| unit * 10);
                let whole = value.checked_div(unit).unwrap_or(0);
                self.number(whole, 1);
                self.arg(&Arg::Phrase(words::DECIMAL_MARK));
                self.number(value - whole * unit, decimals);
            }
            Arg::Measure(hundredths, unit) => {
                self.arg(&Arg::Decimal(hundredths, 2));
                self.template(unit, &[]);
            }
            Arg::List(digits) => {
                for digit in (0..9).filter(|digit| digits >> digit & 1 != 0) {
                    self.number(digit + 1, 1);
                    match digits >> digit >> 1 {
                        0 => {}

                        rest if rest & (rest - 1) == 0 => self.arg(&Arg::Phrase(words::AND)),
                        _ => self.template(", ", &[]),
                    }
                }
            }
            Arg::Latin1(codes) => codes.iter().for_each(|&code| self.push(code.into())),
            Arg::Str(text) => self.template(text, &[]),
            Arg::Phrase(phrase) => self.template(phrase.in_language(self.language), &[]),
            Arg::Filled(phrase, args) => self.template(phrase.in_language(self.language), args),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn said(language: Language, args: &[Arg]) -> String {
        let mut out = heapless::String::<40>::new();
        assert!(compose(&mut out, language, "%2 %1", args));
        out.as_str().into()
    }

    #[test]
    fn blanks_are_filled_by_number() {
        let english = |args: &[Arg]| said(Language::English, args);
        assert_eq!(english(&[Arg::Time(83), Arg::Time(3723)]), "1:02:03 1:23");
        assert_eq!(
            english(&[Arg::Number(0), Arg::Decimal(12_040, 3)]),
            "12.040 0"
        );
        assert_eq!(
            english(&[Arg::List(0b100), Arg::List(0b101_0010)]),
            "2, 5 and 7 3"
        );
        #[cfg(feature = "spanish")]
        assert_eq!(
            said(Language::Spanish, &[Arg::List(0b11), Arg::Decimal(5, 2)]),
            "0,05 1 y 2"
        );
    }

    #[test]
    fn a_doubled_sign_is_a_percent_sign() {
        let mut out = heapless::String::<8>::new();
        compose(&mut out, Language::English, "%1%%.", &[Arg::Number(25)]);
        assert_eq!(out, "25%.");
    }

    #[test]
    fn a_full_string_is_reported() {
        let mut out = heapless::String::<3>::new();
        assert!(!compose(
            &mut out,
            Language::English,
            "%1",
            &[Arg::Number(1234)]
        ));
    }
}
