//! What the browser host itself says to the player, in English and Spanish.

use pixel_puzzles::Language;

/// The characters of a file's name that are shown, so that a dialog has room for the reason.
const NAME_LENGTH: usize = 32;

pub(crate) enum Word {
    StorageForbidden,
    StorageFull,
    DamagedSave,
    NewerSave,
    OtherTab,
    NotSaveFile,
    NewerSaveFile,
    TooLarge,
    Unreadable,
    NoBoardInLink,
    /// With the reason.
    BadLink(String),
    ExerciseUnderWay,
    /// After so many seconds.
    Solved(u32),
    Unsolved(u32),
}

impl Word {
    #[rustfmt::skip]
    pub(crate) fn text(&self, language: Language) -> String {
        let (english, spanish) = match self {
            Self::StorageForbidden => (
                "This browser forbids storage, so nothing will be saved.",
                "Este navegador prohíbe almacenar datos, así que no se guardará nada."),
            Self::StorageFull => (
                "Not saved: the browser's storage is full.",
                "No se guardó: el almacenamiento del navegador está lleno."),
            Self::DamagedSave => (
                "The save is damaged. It is left as it is, and a new one begins.",
                "Los datos guardados están dañados. Se conservan, y se empieza de nuevo."),
            Self::NewerSave => (
                "The save is from a newer version, and is left as it is. Reload to update.",
                "Los datos son de una versión más nueva, y se conservan. Recarga para actualizar."),
            Self::OtherTab => (
                "You have played on in another tab. This one has caught up.",
                "Has seguido jugando en otra pestaña. Esta se ha puesto al día."),
            Self::NotSaveFile => (
                "That file is not a save, or is damaged. Nothing has changed.",
                "Ese archivo no tiene datos guardados, o está dañado. No ha cambiado nada."),
            Self::NewerSaveFile => (
                "That save is from a newer version. Nothing has changed.",
                "Esos datos son de una versión más nueva. No ha cambiado nada."),
            Self::TooLarge => (
                "The file is too large for a browser: over 16 MiB.",
                "El archivo es demasiado grande para un navegador: más de 16 MiB."),
            Self::Unreadable => (
                "The file cannot be read.",
                "No se puede leer el archivo."),
            Self::NoBoardInLink => (
                "This link holds no board.",
                "Este enlace no contiene ningún tablero."),
            Self::BadLink(_) => (
                "This link cannot be played.",
                "Este enlace no se puede jugar."),
            Self::ExerciseUnderWay => (
                "Finish this exercise first.",
                "Termina primero este ejercicio."),
            Self::Solved(_) => (
                "Solved in",
                "Resuelto en"),
            Self::Unsolved(_) => (
                "Left unsolved after",
                "Sin resolver tras"),
        };
        let text = if language == Language::Spanish { spanish } else { english };
        match self {
            Self::BadLink(reason) => format!("{text} {reason}"),
            Self::Solved(seconds) | Self::Unsolved(seconds) => {
                format!("{text} {}", clock_time(*seconds))
            }
            _ => text.into(),
        }
    }
}

/// The first language that the games speak, of tags between commas, or English.
pub(crate) fn language(tags: &str) -> Language {
    let spoken = |tag: &str| match tag.split('-').next() {
        Some("en") => Some(Language::English),
        Some("es") => Some(Language::Spanish),
        _ => None,
    };
    tags.split(',').find_map(spoken).unwrap_or_default()
}

/// A sentence about a file, after as much of its name as there is room and a font for.
pub(crate) fn about(name: &str, sentence: &str) -> String {
    let shown = |c: char| if c > 'ÿ' || c.is_control() { '?' } else { c };
    let start: String = name.chars().take(NAME_LENGTH).map(shown).collect();
    let rest = name.chars().nth(NAME_LENGTH).map_or("", |_| "...");
    format!("{start}{rest}: {sentence}")
}

fn clock_time(seconds: u32) -> String {
    match (seconds / 3600, seconds / 60 % 60, seconds % 60) {
        (0, minutes, seconds) => format!("{minutes}:{seconds:02}"),
        (hours, minutes, seconds) => format!("{hours}:{minutes:02}:{seconds:02}"),
    }
}
