//! Fills in the blanks of a text, without the flash that `core::fmt` costs.

use heapless::VecView;

use super::{Language, Phrase, letters, words};

/// Text in Latin-1.
pub(crate) type Composed = VecView<u8>;

/// What fills a blank.
#[derive(Clone, Copy)]
pub(crate) enum Arg<'a> {
    Number(u32),
    /// Seconds, as 1:23 or 1:02:03.
    Time(u32),
    /// A number and how many of its digits are decimals.
    Decimal(u32, u8),
    /// Hundredths, and their unit.
    Measure(u32, &'static Phrase),
    /// A set of digits, bit 0 for a 1, as "2, 5 and 7".
    List(u16),
    Latin1(&'a [u8]),
    Phrase(Phrase),
    /// A phrase with blanks of its own.
    Filled(&'static Phrase, &'a [Arg<'a>]),
}

/// Appends `template`, with `args` in the place of `%1`, `%2`, and so on. False if `out` is full.
pub(crate) fn compose(
    out: &mut Composed,
    language: Language,
    template: &[u8],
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
    out: &'a mut Composed,
    language: Language,
    whole: bool,
}

impl Composer<'_> {
    fn push(&mut self, code: u8) {
        for &letter in letters(&code) {
            self.whole &= self.out.push(letter).is_ok();
        }
    }

    fn template(&mut self, mut template: &[u8], args: &[Arg]) {
        while let Some(&code) = template.split_off_first() {
            if code != b'%' || args.is_empty() {
                self.push(code);
                continue;
            }
            let blank = *template.split_off_first().unwrap_or(&b'%');
            match args.get(usize::from(blank.wrapping_sub(b'1'))) {
                Some(arg) => self.arg(arg),
                None if blank == b'%' => self.push(blank),
                None => {}
            }
        }
    }

    /// `value`, with zeros in front up to `digits`.
    fn number(&mut self, value: u32, digits: u8) {
        if value > 9 || digits > 1 {
            self.number(value / 10, digits.saturating_sub(1));
        }
        self.push(b'0' + (value % 10) as u8);
    }

    fn arg(&mut self, arg: &Arg) {
        match *arg {
            Arg::Number(value) => self.number(value, 1),
            Arg::Time(seconds) => {
                let hours = seconds / 3600;
                if hours > 0 {
                    self.number(hours, 1);
                    self.push(b':');
                }
                self.number(seconds / 60 % 60, 1 + u8::from(hours > 0));
                self.push(b':');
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
                self.arg(&Arg::Phrase(*unit));
            }
            Arg::List(digits) => {
                for digit in (0..9).filter(|digit| digits >> digit & 1 != 0) {
                    self.number(digit + 1, 1);
                    match digits >> digit >> 1 {
                        0 => {}
                        rest if rest & (rest - 1) == 0 => self.arg(&Arg::Phrase(words::AND)),
                        _ => self.template(b", ", &[]),
                    }
                }
            }
            Arg::Latin1(codes) => self.template(codes, &[]),
            Arg::Phrase(phrase) => self.template(phrase.in_language(self.language), &[]),
            Arg::Filled(phrase, args) => self.template(phrase.in_language(self.language), args),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn said(language: Language, args: &[Arg]) -> String {
        let mut out = heapless::Vec::<u8, 40>::new();
        assert!(compose(&mut out, language, b"%2 %1", args));
        crate::text::characters(&out).collect()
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
        let mut out = heapless::Vec::<u8, 8>::new();
        compose(&mut out, Language::English, b"%1%%.", &[Arg::Number(25)]);
        assert_eq!(out, b"25%.");
    }

    #[test]
    fn a_full_string_is_reported() {
        let mut out = heapless::Vec::<u8, 3>::new();
        assert!(!compose(
            &mut out,
            Language::English,
            b"%1",
            &[Arg::Number(1234)]
        ));
    }
}
