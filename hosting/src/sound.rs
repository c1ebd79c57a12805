//! The sounds of a move, a flag, a win and a loss, worked out here so that both hosts play the same.

use pixel_puzzles::Feedback;

/// Samples a second, in one channel.
pub const RATE: u32 = 44_100;
/// Of the loudest that a device can play.
const VOLUME: f32 = 0.25;
/// A note that began at full strength would click.
const ATTACK_SECONDS: f32 = 0.004;

/// Each note's hertz and milliseconds.
fn tune(feedback: Feedback) -> &'static [(f32, u32)] {
    match feedback {
        Feedback::Move => &[(660.0, 50)],
        Feedback::Flag => &[(880.0, 40), (1175.0, 60)],
        Feedback::Refused => &[(220.0, 90)],
        Feedback::Won => &[(523.0, 110), (659.0, 110), (784.0, 110), (1047.0, 360)],
        Feedback::Lost => &[(311.0, 150), (233.0, 150), (156.0, 420)],
        _ => &[],
    }
}

/// From -1 to 1, at [`RATE`].
pub(crate) fn samples(feedback: Feedback) -> Vec<f32> {
    let note = |&(hertz, ms): &(f32, u32)| {
        let count = RATE * ms / 1000;
        (0..count).map(move |index| {
            let seconds = index as f32 / RATE as f32;
            let rise = (seconds / ATTACK_SECONDS).min(1.0);
            let left = 1.0 - index as f32 / count as f32;
            // A triangle has overtones, without which a phone's speaker loses the low notes.
            let wave = 4.0 * ((seconds * hertz).fract() - 0.5).abs() - 1.0;
            VOLUME * rise * left * left * wave
        })
    };
    tune(feedback).iter().flat_map(note).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_sound_is_short_audible_unlike_the_others_and_free_of_clicks() {
        use Feedback::*;
        let sounds = [Move, Flag, Refused, Won, Lost].map(samples);
        for (index, sound) in sounds.iter().enumerate() {
            assert!(sound.len() < RATE as usize && !sounds[..index].contains(sound));
            let peak = sound.iter().fold(0.0, |peak, one| one.abs().max(peak));
            assert!((0.1..=VOLUME).contains(&peak));
            let ends = [&[0.0], &sound[..], &[0.0]].concat();
            assert!(ends.windows(2).all(|pair| (pair[0] - pair[1]).abs() < 0.05));
        }
    }
}
