//! Seeded random numbers. Any change to this file changes past days.

/// SplitMix64, written out so that no upgrade can change it.
pub struct Random(pub u64);

impl Random {
    /// The same on 32 and 64 bits, since the arithmetic is in `u64`.
    pub fn below(&mut self, bound: usize) -> usize {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mut bits = (self.0 ^ self.0 >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        bits = (bits ^ bits >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
        (((bits >> 32) * bound as u64) >> 32) as usize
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
