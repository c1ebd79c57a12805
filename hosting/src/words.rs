//! What the hosts say to the player, in English and Spanish. The fonts end with Latin-1.

use pixel_puzzles::Language;

use crate::Fault;

/// Formats the first text in English or the second in Spanish.
#[macro_export]
macro_rules! say {
    ($language:expr, $english:literal, $spanish:literal) => {
        match $language {
            ::pixel_puzzles::Language::Spanish => format!($spanish),
            _ => format!($english),
        }
    };
}

/// The characters of a file's name that are shown, so that a dialog has room for the reason.
const NAME_LENGTH: usize = 32;

/// A notice or a message. [`text`](Self::text) shows what each means.
#[derive(Debug)]
#[expect(missing_docs)]
pub enum Word {
    ChooseFile,
    NoChooser,
    AmbiguousName,
    TooLarge,
    Unreadable,
    EmptyClipboard,
    NotCopied,
    /// With the file's name, and its folder's.
    Written(String, String),
    NotWritten(String),
    NoBoardInLink,
    /// With the reason.
    BadLink(String),
    /// With the board's number.
    BadBoard(u32),
    OpenAgain(u32),
    ExerciseUnderWay,
    /// After so many seconds.
    Solved(u32),
    Unsolved(u32),
    /// The cells that a pupil had right, of those to fill.
    Marks(u8, u8),
    /// With its outcome.
    LastExercise(String),
    WillNotSave(Fault),
    StorageFull,
    JournalNotSaved,
    PlayedElsewhere,
    /// With the name that it was moved to, if it was.
    DamagedSave(Option<String>),
    NewerSave(Option<String>),
    PartlyNewerSave,
    NotSaveFile,
    NewerSaveFile,
}

impl Word {
    /// The sentence.
    #[rustfmt::skip]
    pub fn text(&self, language: Language) -> String {
        match self {
            Self::ChooseFile => say!(language,
                "Open a puzzle",
                "Abrir un tablero"),
            Self::NoChooser => say!(language,
                "No file chooser could be shown. Drop a file on this window.",
                "No hay selector de archivos. Suelta un archivo en esta ventana."),
            Self::AmbiguousName => say!(language,
                "The file's name is not UTF-8, and another is like it. Rename it.",
                "El nombre del archivo no es UTF-8 y hay otro parecido. Cámbialo."),
            Self::TooLarge => say!(language,
                "The file is too large for a browser: over 16 MiB.",
                "El archivo es demasiado grande para un navegador: más de 16 MiB."),
            Self::Unreadable => say!(language,
                "The file cannot be read.",
                "No se puede leer el archivo."),
            Self::EmptyClipboard => say!(language,
                "There is no text to paste.",
                "No hay texto que pegar."),
            Self::NotCopied => say!(language,
                "The clipboard could not be written to.",
                "No se pudo escribir en el portapapeles."),
            Self::Written(name, folder) => say!(language,
                "Saved as {name} in {folder}.",
                "Guardado como {name} en {folder}."),
            Self::NotWritten(folder) => say!(language,
                "The file could not be written in {folder}.",
                "No se pudo escribir el archivo en {folder}."),
            Self::NoBoardInLink => say!(language,
                "This link holds no board.",
                "Este enlace no contiene ningún tablero."),
            Self::BadLink(reason) => say!(language,
                "This link cannot be played. {reason}",
                "Este enlace no se puede jugar. {reason}"),
            Self::BadBoard(number) => say!(language,
                "Board {number} cannot be played.",
                "El tablero {number} no se puede jugar."),
            Self::OpenAgain(number) => say!(language,
                "Open the file again to go on from board {number}.",
                "Abre el archivo otra vez para seguir desde el tablero {number}."),

            Self::ExerciseUnderWay => say!(language,
                "Finish this exercise first.",
                "Termina primero este ejercicio."),
            Self::Solved(seconds) => {
                let time = clock_time(*seconds);
                say!(language, "Solved in {time}", "Resuelto en {time}")
            }
            Self::Unsolved(seconds) => {
                let time = clock_time(*seconds);
                say!(language, "Not solved: left after {time}", "Sin resolver: abandonado tras {time}")
            }
            Self::Marks(right, blanks) => say!(language,
                "You had {right} of {blanks} cells right.",
                "Tenías bien {right} de {blanks} casillas."),
            Self::LastExercise(outcome) => say!(language,
                "The last exercise: {outcome}",
                "El ejercicio anterior: {outcome}"),

            Self::WillNotSave(Fault::Busy) => say!(language,
                "Another copy is running. This one will not save until that one is closed.",
                "Hay otra copia abierta. Esta no guardará hasta que aquella se cierre."),
            Self::WillNotSave(Fault::Full) => say!(language,
                "Nothing will be saved: the disk is full.",
                "No se guardará nada: el disco está lleno."),
            Self::WillNotSave(Fault::Forbidden) => say!(language,
                "This browser forbids storage, so nothing will be saved.",
                "Este navegador prohíbe almacenar datos, así que no se guardará nada."),
            Self::WillNotSave(Fault::NoFolder) => say!(language,
                "Nothing will be saved: there is no data folder.",
                "No se guardará nada: no hay carpeta de datos."),
            Self::WillNotSave(Fault::Unusable) => say!(language,
                "Nothing will be saved: the data folder cannot be used.",
                "No se guardará nada: no se puede usar la carpeta de datos."),
            Self::StorageFull => say!(language,
                "Not saved: the storage is full.",
                "No se guardó: el almacenamiento está lleno."),
            Self::JournalNotSaved => say!(language,
                "The games are saved, but their history could not be.",
                "Las partidas se han guardado, pero su historial no."),
            Self::PlayedElsewhere => say!(language,
                "You have played on in another tab or window. This one has caught up.",
                "Has seguido jugando en otra pestaña o ventana. Esta se ha puesto al día."),
            Self::DamagedSave(Some(name)) => say!(language,
                "The save is damaged. It was set aside as {name}.",
                "Los datos guardados están dañados. Se apartaron como {name}."),
            Self::DamagedSave(None) => say!(language,
                "The save is damaged. It is left as it is, and a new one begins.",
                "Los datos guardados están dañados. Se conservan, y se empieza de nuevo."),
            Self::NewerSave(Some(name)) => say!(language,
                "The save is from a newer version. It was set aside as {name}.",
                "Los datos guardados son de una versión más nueva. Se apartaron como {name}."),
            Self::NewerSave(None) => say!(language,
                "The save is from a newer version, and is left as it is. Reload to update.",
                "Los datos son de una versión más nueva, y se conservan. Recarga para actualizar."),
            Self::PartlyNewerSave => say!(language,
                "Part of the save is from a newer version, and is kept for it.",
                "Parte de los datos es de una versión más nueva, y se conserva para ella."),
            Self::NotSaveFile => say!(language,
                "That file is not a save, or is damaged. Nothing has changed.",
                "Ese archivo no tiene datos guardados, o está dañado. No ha cambiado nada."),
            Self::NewerSaveFile => say!(language,
                "That save is from a newer version. Nothing has changed.",
                "Esos datos son de una versión más nueva. No ha cambiado nada."),
        }
    }
}

/// The first of the player's languages, given as tags like `es-MX`, that the games speak, or English.
pub fn language(tags: impl IntoIterator<Item = impl AsRef<str>>) -> Language {
    let spoken = |tag: &str| match tag.split('-').next() {
        Some("en" | "C" | "POSIX") => Some(Language::English),
        Some("es") => Some(Language::Spanish),
        _ => None,
    };
    let first = tags.into_iter().find_map(|tag| spoken(tag.as_ref()));
    first.unwrap_or_default()
}

/// A sentence about a file, after its name.
pub fn about(name: &str, sentence: &str) -> String {
    format!("{}: {sentence}", short_name(name))
}

/// A file's name as the fonts can show it. A long one loses its middle.
pub(crate) fn short_name(name: &str) -> String {
    let name = name.replace(|c: char| c > 'ÿ' || c.is_control(), "?");
    let length = name.chars().count();
    if length <= NAME_LENGTH {
        return name;
    }
    let kept = (NAME_LENGTH - "...".len()) / 2;
    let start: String = name.chars().take(kept).collect();
    let end: String = name.chars().skip(length - kept).collect();
    format!("{start}...{end}")
}

pub(crate) fn clock_time(seconds: u32) -> String {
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
        let name = format!("año-数独-{}-12.txt", "x".repeat(200));
        assert_eq!(short_name(&name), "año-??-xxxxxxx...xxxxxxx-12.txt");
    }

    #[test]
    fn a_time_has_hours_only_if_it_needs_them() {
        assert_eq!([5, 83, 3723].map(clock_time), ["0:05", "1:23", "1:02:03"]);
    }

    #[test]
    fn the_first_language_that_is_spoken_is_chosen() {
        assert_eq!(language(["fr", "es-MX", "en"]), Language::Spanish);
        assert_eq!(language(["fr"]), Language::English);
    }
}
