//! The buttons that go with a board. They stand wherever they find room.

use crate::paint::{Emphasis, Icon};
use crate::screens::target::Target;
use crate::text::{Phrase, words};

const MOST: usize = 9;

#[derive(Clone, Copy)]
pub(crate) struct Tool {
    pub target: Target,
    pub label: Phrase,
    pub icon: Option<Icon>,
    /// In points; 0 if it is free.
    pub price: u32,
    pub emphasis: Emphasis,
}

impl Tool {
    pub fn with(&mut self, icon: Icon) -> &mut Self {
        self.icon = Some(icon);
        self
    }
}

pub(crate) struct Tools {
    len: usize,
    tools: [Tool; MOST],
}

impl Tools {
    #[inline(never)]
    pub fn new() -> Self {
        let blank = Tool {
            target: Target::Ok,
            label: words::OK,
            icon: None,
            price: 0,
            emphasis: Emphasis::Plain,
        };
        Self {
            len: 0,
            tools: [blank; _],
        }
    }

    /// Adds a plain, free tool, for the caller to change.
    #[inline(never)]
    pub fn add(&mut self, target: Target, label: Phrase) -> &mut Tool {
        debug_assert!(self.len < MOST);
        let tool = &mut self.tools[self.len.min(MOST - 1)];
        (tool.target, tool.label, self.len) = (target, label, self.len + 1);
        tool
    }

    pub fn all(&self) -> &[Tool] {
        &self.tools[..self.len.min(MOST)]
    }
}
