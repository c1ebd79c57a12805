//! What the desktop itself says to the player, in English and Spanish. The fonts end with Latin-1.

use std::io::ErrorKind;
use std::path::Path;

use pixel_puzzles::Language;

use crate::files;

/// Formats the first text in English or the second in Spanish.
macro_rules! say {
    ($language:expr, $english:literal, $spanish:literal) => {
        match $language {
            Language::Spanish => format!($spanish),
            _ => format!($english),
        }
    };
}
pub(crate) use say;

/// The characters of a file's name that are shown, so that a dialog has room for the reason.
const NAME_LENGTH: usize = 32;

#[derive(Debug)]
pub(crate) enum Word {
    ChooseFile,
    NoChooser,
    EmptyClipboard,
    AmbiguousName,
    ExerciseUnderWay,
    /// An exercise was solved in so many seconds.
    TimeTaken(u32),
    /// An exercise was left after so many seconds.
    Unsolved(u32),
    SecondCopy,
    NoDataFolder,
    CannotSave(ErrorKind),
    /// The save was set aside under this name.
    DamagedSave(String),
    NewerSave(String),
}

impl Word {
    #[rustfmt::skip]
    pub(crate) fn text(&self, language: Language) -> String {
        match self {
            Self::ChooseFile => say!(language,
                "Open a puzzle",
                "Abrir un tablero"),
            Self::NoChooser => say!(language,
                "No file chooser could be shown. Drop a file on this window.",
                "No hay selector de archivos. Suelta un archivo en esta ventana."),
            Self::EmptyClipboard => say!(language,
                "There is no text to paste.",
                "No hay texto que pegar."),
            Self::AmbiguousName => say!(language,
                "The file's name is not UTF-8, and another is like it. Rename it.",
                "El nombre del archivo no es UTF-8 y hay otro parecido. Cámbialo."),
            Self::ExerciseUnderWay => say!(language,
                "Finish this exercise first.",
                "Termina primero este ejercicio."),
            Self::TimeTaken(seconds) => {
                let time = clock_time(*seconds);
                say!(language, "Solved in {time}", "Resuelto en {time}")
            }
            Self::Unsolved(seconds) => {
                let time = clock_time(*seconds);
                say!(language, "Not solved: left after {time}", "Sin resolver: abandonado tras {time}")
            }
            Self::SecondCopy => say!(language,
                "Another copy is running, so this one will not save.",
                "Hay otra copia abierta, así que esta no guardará."),
            Self::NoDataFolder => say!(language,
                "Nothing will be saved: there is no data folder.",
                "No se guardará nada: no hay carpeta de datos."),
            Self::CannotSave(cause) => match cause {
                ErrorKind::StorageFull | ErrorKind::QuotaExceeded => say!(language,
                    "Nothing will be saved: the disk is full.",
                    "No se guardará nada: el disco está lleno."),
                _ => say!(language,
                    "Nothing will be saved: the data folder cannot be used.",
                    "No se guardará nada: no se puede usar la carpeta de datos."),
            },
            Self::DamagedSave(name) => say!(language,
                "The save is damaged. It was set aside as {name}.",
                "Los datos guardados están dañados. Se apartaron como {name}."),
            Self::NewerSave(name) => say!(language,
                "The save is from a newer version. It was set aside as {name}.",
                "Los datos guardados son de una versión más nueva. Se apartaron como {name}."),
        }
    }
}

/// The language of the user's locale, or English.
pub(crate) fn locale_language() -> Language {
    let spoken = |tag: String| match tag.split('-').next() {
        Some("en" | "C" | "POSIX") => Some(Language::English),
        Some("es") => Some(Language::Spanish),
        _ => None,
    };
    sys_locale::get_locales()
        .find_map(spoken)
        .unwrap_or_default()
}

/// A file's name as the fonts can show it. A long one loses its middle.
pub(crate) fn short_name(path: &Path) -> String {
    let name = files::display_name(path).replace(|c| c > 'ÿ', "?");
    let length = name.chars().count();
    if length <= NAME_LENGTH {
        return name;
    }
    let kept = (NAME_LENGTH - "...".len()) / 2;
    let start: String = name.chars().take(kept).collect();
    let end: String = name.chars().skip(length - kept).collect();
    format!("{start}...{end}")
}

fn clock_time(seconds: u32) -> String {
    match (seconds / 3600, seconds / 60 % 60, seconds % 60) {
        (0, minutes, seconds) => format!("{minutes}:{seconds:02}"),
        (hours, minutes, seconds) => format!("{hours}:{minutes:02}:{seconds:02}"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_long_name_keeps_its_start_and_its_extension() {
        let path = format!("folder/año-数独-{}-12.txt", "x".repeat(200));
        assert_eq!(short_name(path.as_ref()), "año-??-xxxxxxx...xxxxxxx-12.txt");
    }

    #[test]
    fn a_time_has_hours_only_if_it_needs_them() {
        assert_eq!([5, 83, 3723].map(clock_time), ["0:05", "1:23", "1:02:03"]);
    }
}
