//! The button that leads to the winners.

use super::Part;
use crate::paint::Icon;
use crate::screens::PageId;
use crate::screens::layout::Tool;
use crate::screens::next::Next;
use crate::screens::target::Target;
use crate::text::words;

pub(super) const WINNERS: Part = Part {
    tools: |_, _, tools| {
        let tool = Tool::new(Target::Open(PageId::Winners), words::WINNERS);
        tool.with(Icon::Cup).add_to(tools);
    },
    act: |_, _, _| Next::Pass,
};
