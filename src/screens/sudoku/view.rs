//! Lays out the board's page: the cells, an arrangement of the controls, and what lies over them.

use super::arrangement::{Arrangement, Needs, Zones};
use super::board::Board;
use super::pieces::{cards, ending, keys, picker, rulers};
use crate::edition::ANY_SIZE;
use crate::paint::square::outline;
use crate::screens::layout::{Scene, Tools};
use crate::screens::shell::Shell;

impl Board {
    pub(super) fn zones(&self, shell: &Shell) -> Zones {
        let needs = Needs {
            tally: self.missing_shown && !self.round.over,
            result: self.round.result,
            rulers: self.advice.walk().is_some(),
            card: ANY_SIZE && self.advice.has_card(),
            #[cfg(feature = "full")]
            strip: self.shows_strip(shell),
            #[cfg(not(feature = "full"))]
            strip: false,
        };
        Arrangement::of(&shell.metrics).zones(&shell.metrics, needs)
    }

    pub(super) fn lay_out(&self, shell: &Shell, scene: &mut Scene) {
        let zones = &mut self.zones(shell);
        let lattice = &{ zones.lattice };
        scene.board(*lattice, outline(lattice), 0);
        if self.round.over {
            return ending::lay_out(self, shell, scene, zones);
        }
        #[cfg(feature = "full")]
        self.lay_out_strip(shell, scene, zones);
        if ANY_SIZE {
            keys::lay_out_tally(self, scene, zones.tally);
        }
        let mut tools = Tools::new();
        self.tools(shell, &mut tools);
        let room = zones.lay_out(self, shell, scene, &tools);
        picker::lay_out(self, shell, scene, lattice);
        if let Some(walk) = self.advice.walk() {
            rulers::lay_out(scene, lattice, walk.named());
            walk.lay_out_links(scene, lattice);
        }
        cards::lay_out(self, shell, scene, &room);
    }
}
