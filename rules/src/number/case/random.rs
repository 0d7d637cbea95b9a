//! Seeded random numbers. Any change to this file changes past days.

const STEP: u64 = 0x9e37_79b9_7f4a_7c15;

/// SplitMix64 that many `steps` after `seed`, without its last shift. It is written out so that no
/// upgrade can change it.
pub fn split_mix(seed: u64, steps: u64) -> u64 {
    let mut bits = seed.wrapping_add(steps.wrapping_mul(STEP));
    bits = (bits ^ bits >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    (bits ^ bits >> 27).wrapping_mul(0x94d0_49bb_1331_11eb)
}

pub struct Random(pub u64);

impl Random {
    /// The same on 32 and 64 bits, since the arithmetic is in `u64`.
    pub fn below(&mut self, bound: usize) -> usize {
        self.0 = self.0.wrapping_add(STEP);
        (((split_mix(self.0, 0) >> 32) * bound as u64) >> 32) as usize
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}

/// Items to draw from, some likelier than others. It holds up to 256.
pub struct WeightedList<T> {
    items: Vec<T>,
    /// The place of each item, once for each of its copies.
    tickets: Vec<u8>,
}

impl<T> WeightedList<T> {
    pub fn new() -> Self {
        Self {
            items: Vec::new(),
            tickets: Vec::new(),
        }
    }

    pub fn add(&mut self, item: T, copies: u32) {
        self.tickets
            .resize(self.tickets.len() + copies as usize, self.items.len() as u8);
        self.items.push(item);
    }

    /// The item stays in the list.
    pub fn draw(&self, random: &mut Random) -> &T {
        &self.items[usize::from(self.tickets[random.below(self.tickets.len())])]
    }
}
