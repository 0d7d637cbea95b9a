use web_sys::{AbortController, AbortSignal};

/// Aborts a request, body and all, when the future that waits for it is dropped.
pub struct AbortOnDrop(AbortController);

impl AbortOnDrop {
    pub fn new() -> Option<Self> {
        AbortController::new().ok().map(Self)
    }

    pub fn signal(&self) -> AbortSignal {
        self.0.signal()
    }
}

impl Drop for AbortOnDrop {
    fn drop(&mut self) {
        self.0.abort();
    }
}
