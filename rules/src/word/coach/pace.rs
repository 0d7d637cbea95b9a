//! Work is counted rather than timed, so that every device gives the same review.

use std::cell::Cell;

/// An amount of work. The unit is to look up the colours of one guess against one answer.
pub type Work = u64;

/// The work between two pauses: about 2 ms natively, and well under 50 ms on a phone.
const STRETCH: Work = 700_000;

/// Counts work, and awaits `pause` at intervals so that the browser can paint and handle input.
pub struct Pace<P> {
    pause: P,
    done: Cell<Work>,
}

impl<P: AsyncFn()> Pace<P> {
    pub fn new(pause: P) -> Self {
        Self {
            pause,
            done: Cell::new(0),
        }
    }

    pub fn done(&self) -> Work {
        self.done.get()
    }

    pub async fn count(&self, work: usize) {
        let before = self.done.replace(self.done() + work as Work);
        if before / STRETCH < self.done() / STRETCH {
            (self.pause)().await;
        }
    }
}
