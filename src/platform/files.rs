//! A file that the player chooses.

use gloo_file::File;
use gloo_file::futures::read_as_text;
use rules::transfer::{ImportError, SIZE_LIMIT};
use web_sys::HtmlInputElement;

/// Reads the chosen file and clears the input, so that choosing the same file again fires `change`.
pub async fn read_chosen_file(chooser: HtmlInputElement) -> Option<Result<String, ImportError>> {
    let file = File::from(chooser.files()?.get(0)?);
    chooser.set_value("");
    Some(read(&file).await)
}

async fn read(file: &File) -> Result<String, ImportError> {
    // UTF-16 takes two bytes for a character.
    if file.size() > 2 * SIZE_LIMIT as u64 {
        return Err(ImportError::TooLarge);
    }
    read_as_text(file).await.or(Err(ImportError::Unopened))
}
