//! How many bytes a file takes, as it is and as hosts send it.

use std::fmt;
use std::io::{self, Read};
use std::iter::Sum;

use flate2::Compression;
use flate2::read::GzEncoder;

const BROTLI_BEST_QUALITY: u32 = 11;
const BROTLI_WINDOW_BITS: u32 = 22;

#[derive(Clone, Copy, Default)]
pub struct Size {
    pub plain: u64,
    pub gzip: u64,
    pub brotli: u64,
}

impl Size {
    pub const HEADINGS: &str = "     plain      gzip    brotli";

    pub fn of(content: &[u8]) -> io::Result<Self> {
        let brotli =
            brotli::CompressorReader::new(content, 4096, BROTLI_BEST_QUALITY, BROTLI_WINDOW_BITS);
        Ok(Self {
            plain: length(content)?,
            gzip: length(GzEncoder::new(content, Compression::default()))?,
            brotli: length(brotli)?,
        })
    }
}

fn length(mut stream: impl Read) -> io::Result<u64> {
    io::copy(&mut stream, &mut io::sink())
}

impl Sum for Size {
    fn sum<I: Iterator<Item = Self>>(sizes: I) -> Self {
        sizes.fold(Self::default(), |total, size| Self {
            plain: total.plain + size.plain,
            gzip: total.gzip + size.gzip,
            brotli: total.brotli + size.brotli,
        })
    }
}

impl fmt::Display for Size {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let columns = [self.plain, self.gzip, self.brotli];
        columns.iter().try_for_each(|&bytes| write!(formatter, "{:7.1} KB", bytes as f64 / 1000.0))
    }
}
