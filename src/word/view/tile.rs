use crate::word::marks::Mark;

/// The value of `data-mark`.
pub fn mark_hook(mark: Mark) -> &'static str {
    match mark {
        Mark::Correct => "correct",
        Mark::Present => "present",
        Mark::Absent => "absent",
    }
}
