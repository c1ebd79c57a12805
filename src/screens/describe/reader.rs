//! Turns a scene's widgets into items: a button takes in its captions, and lines become paragraphs.

use core::ops::Range;

use heapless::{String, Vec};

use super::labels::{game_name, is_switch, replay_key_name, usual_name};
use crate::GameKind;
use crate::describe::{Handle, Item, Role};
use crate::paint::minefield::{Fixture, Gauge};
use crate::paint::replay::Control;
use crate::paint::square::Piece;
use crate::paint::{Emphasis, Look, Rect, WIDGETS};
use crate::screens::Target;
use crate::screens::layout::{Scene, Tool, Widget};
use crate::text::{Arg, Language, Phrase, characters, compose, words};

/// The words of one item. Tabs part them, and the first part is the name.
#[derive(Default)]
struct Words(String<2048>);

impl Words {
    /// A line that was wrapped ends in a space, and the next one goes on from there.
    fn goes_on(&self) -> bool {
        self.0.ends_with(' ')
    }

    fn add(&mut self, codes: &[u8]) {
        if !self.0.is_empty() && !self.goes_on() && !codes.is_empty() {
            self.0.push('\t').ok();
        }
        characters(codes).for_each(|letter| _ = self.0.push(letter));
    }

    fn say(&mut self, language: Language, phrase: Phrase, args: &[Arg]) {
        let mut codes = Vec::<u8, 128>::new();
        compose(&mut codes, language, phrase.in_language(language), args);
        self.add(&codes);
    }

    fn parts(&self) -> impl Iterator<Item = &str> {
        let parts = self.0.split(['\t', '\n']).map(str::trim);
        parts.filter(|part| !part.is_empty())
    }

    fn has_letters(&self) -> bool {
        self.0.chars().any(char::is_alphabetic)
    }
}

fn with_commas<'a>(parts: impl Iterator<Item = &'a str>) -> String<2048> {
    let mut joined = String::new();
    for part in parts {
        joined
            .push_str(if joined.is_empty() { "" } else { ", " })
            .ok();
        joined.push_str(part).ok();
    }
    joined
}

const PLAIN: Item = Item {
    role: Role::Text,
    name: "",
    value: "",
    handle: None,
    is_on: None,
    is_enabled: true,
    is_row: false,
    area: None,
};

pub(super) struct Reader<'a, 'b> {
    /// The scene on the display, which says where things are.
    shown: &'a Scene<'b>,
    tools: &'a [Tool],
    board: Option<GameKind>,
    tell: &'a mut dyn FnMut(&Item),
    told: Vec<Target, { 2 * WIDGETS }>,
    /// The paragraph whose lines are being gathered.
    paragraph: Words,
    paragraph_item: Item<'static>,
    paragraph_area: Option<Rect>,
}

impl<'a, 'b> Reader<'a, 'b> {
    pub fn new(
        shown: &'a Scene<'b>,
        tools: &'a [Tool],
        board: Option<GameKind>,
        tell: &'a mut dyn FnMut(&Item),
    ) -> Self {
        Self {
            shown,
            tools,
            board,
            tell,
            told: Vec::new(),
            paragraph: Words::default(),
            paragraph_item: PLAIN,
            paragraph_area: None,
        }
    }

    /// Reads some widgets of a page, which `is_shown` just so or else scrolled otherwise.
    pub fn read(&mut self, scene: &Scene, widgets: Range<usize>, is_shown: bool) {
        let (mut index, mut card) = (widgets.start, Rect::default());
        while let Some(widget) = scene.widget(index).filter(|_| index < widgets.end) {
            let is_listed = scene.extent.is_some() && scene.rows().contains(&index);
            let area = Some(widget.area).filter(|area| is_shown && !area.is_empty());
            let mut count = 1;
            match (widget.look, widget.target) {
                // A row that is scrolled away has its turn later. What a card hides has none.
                _ if scene.extent.is_some() && widget.area.is_empty() => {}
                _ if widget.field.is_some() => self.read_field(scene, &widget, area),
                (Look::Cells(_), _) => self.read_board(&widget),
                (_, Some(Target::Bar(_) | Target::Pick(..) | Target::Notice)) => {}
                (_, Some(target)) => self.read_button(scene, index, target, is_listed),
                (Look::Card(_), None) => card = widget.area,
                (Look::Label(..), None) => {
                    let is_row = is_listed && card.holds(&widget.area);
                    count = self.read_line(scene, index..widgets.end, is_row, area);
                }
                _ => self.read_figure(scene, &widget, area),
            }
            index += count;
        }
    }

    pub fn read_notice(&mut self, codes: &[u8]) {
        self.end_paragraph();
        self.paragraph.add(codes);
        (self.paragraph_item, self.paragraph_area) = (PLAIN, None);
    }

    pub fn finish(mut self) {
        self.end_paragraph();
    }

    fn language(&self) -> Language {
        self.shown.language()
    }

    fn end_paragraph(&mut self) {
        let name = with_commas(core::mem::take(&mut self.paragraph).parts());
        if !name.is_empty() {
            (self.tell)(&Item {
                // A small font sets a heading between dashes.
                name: name.trim_start_matches("- ").trim_end_matches(" -"),
                area: self.paragraph_area.map(Rect::into),
                ..self.paragraph_item
            });
        }
    }

    fn tell(&mut self, words: &Words, item: Item) {
        self.end_paragraph();
        let mut parts = words.parts();
        let name = parts.next().unwrap_or_default();
        let value = &with_commas(parts.filter(|&part| part != name));
        (self.tell)(&Item {
            name,
            value,
            ..item
        });
    }

    /// Reads the labels that stand abreast of the first, from left to right. Returns their count.
    fn read_line(
        &mut self,
        scene: &Scene,
        widgets: Range<usize>,
        is_row: bool,
        area: Option<Rect>,
    ) -> usize {
        let mut line = Vec::<Widget, 8>::new();
        for widget in widgets.map_while(|index| scene.widget(index)) {
            let is_abreast = line.first().is_none_or(|first| {
                let is_label = matches!(widget.look, Look::Label(..)) && widget.field.is_none();
                is_label && !widget.area.is_empty() && first.area.y == widget.area.y
            });
            if !is_abreast || line.push(widget).is_err() {
                break;
            }
        }
        line.sort_unstable_by_key(|widget| widget.area.x);
        if !self.paragraph.goes_on() {
            self.end_paragraph();
            let is_heading = !is_row && line.iter().all(|widget| widget.font.is_bold());
            self.paragraph_item = Item {
                role: if is_heading {
                    Role::Heading
                } else {
                    Role::Text
                },
                is_row,
                ..PLAIN
            };
            self.paragraph_area = area;
        }
        for widget in &line {
            self.paragraph.add(scene.picture.read(widget.text));
            let all = self.paragraph_area.as_mut().filter(|_| area.is_some());
            all.into_iter()
                .for_each(|all| *all = all.envelope(&widget.area));
        }
        line.len().max(1)
    }

    fn read_board(&mut self, widget: &Widget) {
        let mut words = Words::default();
        if let Some(game) = self.board {
            words.say(self.language(), game_name(game), &[]);
        }
        let item = Item {
            role: Role::Board,
            area: Some(widget.area.into()),
            ..PLAIN
        };
        self.tell(&words, item);
    }

    fn read_field(&mut self, scene: &Scene, widget: &Widget, area: Option<Rect>) {
        let Some(field) = widget.field else { return };
        let (mut name, mut value) = (Words::default(), Words::default());
        name.say(self.language(), field.name, &[]);
        value.add(scene.picture.read(field.value));
        self.end_paragraph();
        let area = widget.target.map_or(area, |target| self.area_of(target));
        (self.tell)(&Item {
            role: field.role,
            name: &name.0,
            value: &value.0,
            handle: widget.target.map(Handle),
            area: area.map(Rect::into),
            ..PLAIN
        });
    }

    /// A counter, or a line of the table of missing numbers. Other drawings say nothing.
    fn read_figure(&mut self, scene: &Scene, widget: &Widget, area: Option<Rect>) {
        let (mut words, codes) = (Words::default(), scene.picture.read(widget.text));
        match widget.look {
            Look::Mines(Fixture::Counter(_, gauge)) => {
                let name = match gauge {
                    Gauge::Mines => words::MINES_LEFT,
                    Gauge::Seconds => words::SECONDS_GONE,
                };
                words.say(self.language(), name, &[]);
                words.add(codes);
            }
            Look::Sudoku(Piece::Key(_)) => self.say_digit(&mut words, codes),
            _ => return,
        }
        let area = area.map(Rect::into);
        self.tell(&words, Item { area, ..PLAIN });
    }

    /// The text of a key is its digit, and perhaps how many of it are missing.
    fn say_digit(&self, words: &mut Words, codes: &[u8]) {
        match codes.split_at_checked(1) {
            Some((digit, count @ [_, ..])) => {
                let args = [Arg::Latin1(digit), Arg::Latin1(count)];
                words.say(self.language(), words::DIGIT_MISSING, &args);
            }
            _ => words.add(codes),
        }
    }

    fn area_of(&self, target: Target) -> Option<Rect> {
        Some(self.shown.picture.area(self.shown.find(target)?))
    }

    fn read_button(&mut self, scene: &Scene, index: usize, target: Target, is_row: bool) {
        let Some(widget) = scene.widget(index) else {
            return;
        };
        if self.told.contains(&target) || stands_for(scene, target) != Some(index) {
            return;
        }
        self.told.push(target).ok();
        let emphasis = match widget.look {
            Look::Button(emphasis, _) | Look::Sudoku(Piece::Key(Some(emphasis))) => emphasis,
            _ => Emphasis::Plain,
        };
        let is_key = matches!(target, Target::Key(_));
        let is_on = emphasis == Emphasis::On && !is_key;
        let is_dim = matches!(widget.look, Look::Button(Emphasis::Dim, _));
        let item = Item {
            role: Role::Button,
            handle: Some(Handle(target)),
            is_on: (is_on || is_switch(target)).then_some(is_on),
            is_enabled: !is_dim,
            is_row,
            area: self.area_of(target).map(Rect::into),
            ..PLAIN
        };
        let words = self.words_of(scene, self.own_words(scene, index), target, emphasis);
        self.tell(&words, item);
    }

    /// What stands on a button.
    fn own_words(&self, scene: &Scene, index: usize) -> Words {
        let mut words = Words::default();
        for (nth, widget) in (index..).map_while(|index| scene.widget(index)).enumerate() {
            let codes = scene.picture.read(widget.text);
            match (nth, widget.look) {
                (0, Look::Sudoku(Piece::Key(_))) => self.say_digit(&mut words, codes),
                (0, Look::Replay(Control::Key(key, _))) => {
                    words.say(self.language(), replay_key_name(key), &[])
                }
                (0, Look::Button(..)) | (1.., Look::Caption(_)) => words.add(codes),
                // Its drawings may come between its captions.
                _ if nth == 0
                    || widget.target.is_none() && !matches!(widget.look, Look::Label(..)) => {}
                _ => break,
            }
        }
        words
    }

    /// What a button is called, which is mostly its `own` words.
    fn words_of(&self, scene: &Scene, own: Words, target: Target, emphasis: Emphasis) -> Words {
        let (mut words, language) = (Words::default(), self.language());
        let mut say = |phrase, args: &[Arg]| words.say(language, phrase, args);
        if let Some(name) = scene.name_of(target) {
            words.add(scene.picture.read(name));
            return words;
        }
        let tool = self.tools.iter().find(|tool| tool.target == target);
        match (target, tool) {
            (Target::Key(_), _) if emphasis == Emphasis::Row => say(words::SPACE_KEY, &[]),
            (Target::Key(_), _) if emphasis == Emphasis::On => say(words::OTHER_KEYS, &[]),
            (Target::Play(game) | Target::Continue(game), _) => {
                match target {
                    Target::Play(_) => say(game_name(game), &[]),
                    _ => say(words::CONTINUE_GAME, &[Arg::Phrase(game_name(game))]),
                }
                // A card has the game's name on it, and then how far the game has come.
                let skipped = usize::from(own.parts().count() > 1);
                for part in own.parts().skip(skipped) {
                    words.0.push('\t').ok();
                    words.0.push_str(part).ok();
                }
            }
            (Target::Adjust(field, steps), _) => {
                let field = scene.find(Target::Field(field));
                let field = field.map_or_else(Words::default, |index| self.own_words(scene, index));
                let is_number = field.parts().count() > 1;
                match (steps < 0, is_number) {
                    _ if !own.0.is_empty() => words = own,
                    (true, true) => say(words::STEP_LESS, &[]),
                    (false, true) => say(words::STEP_MORE, &[]),
                    (true, false) => say(words::ONE_BEFORE, &[]),
                    (false, false) => say(words::ONE_AFTER, &[]),
                }
                if let Some(name) = field.parts().next().filter(|_| is_number) {
                    words.0.push('\t').ok();
                    words.0.push_str(name).ok();
                }
            }
            (_, Some(tool)) if tool.price > 0 || !own.has_letters() => {
                say(tool.label, &[]);
                if tool.price > 0 {
                    say(words::COSTS, &[Arg::Number(tool.price.into())]);
                }
            }
            _ if let Some(name) = usual_name(target).filter(|_| !own.has_letters()) => {
                say(name, &[])
            }
            _ => return own,
        }
        words
    }
}

/// Of the widgets with one target, the first plain button in view, or else the next best.
fn stands_for(scene: &Scene, target: Target) -> Option<usize> {
    let rank = |look| match look {
        Look::Button(..) => 0,
        Look::Card(_) => 2,
        _ => 1,
    };
    let widgets = (0..).map_while(|index| Some((index, scene.widget(index)?)));
    let found = widgets
        .filter(|(_, widget)| widget.target == Some(target))
        .min_by_key(|(_, widget)| (rank(widget.look), widget.area.is_empty()));
    found.map(|(index, _)| index)
}
