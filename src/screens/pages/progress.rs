//! Shows how far the host has come with a long job, and offers a way out.

use crate::Request;
use crate::screens::games::Games;
use crate::screens::layout::Scene;
use crate::screens::next::Next;
use crate::screens::page::Page;
use crate::screens::shell::Shell;
use crate::screens::target::{Action, Target};
use crate::text::{Arg, words};

#[derive(Default)]
pub(crate) struct Progress {
    percent: u32,
}

impl Page for Progress {
    fn open(&mut self, _: &mut Shell, _: &mut Games, percent: u32) {
        self.percent = percent;
    }

    fn lay_out(&self, _: &Shell, _: &Games, scene: &mut Scene) {
        let percent = [Arg::Number(self.percent.min(100))];
        let text = scene.fill(words::READING, &percent);
        scene.dialog(text, &[(Target::Back, words::CANCEL)]);
    }

    fn act(&mut self, shell: &mut Shell, _: &mut Games, action: Action) -> Next {
        if let Action::Press(Target::Back, _) = action {
            shell.request(Request::Cancel);
        }
        Next::Pass
    }
}
