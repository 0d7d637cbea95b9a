//! Tests of the programs together, as they share a page.

mod frames;
