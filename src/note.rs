//! Remarks on input that was accepted.

/// Something worth knowing about a board that was read.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "full", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Note {
    /// A stable name, such as `"unofficial"` or `"size_mismatch"`.
    pub code: &'static str,
    /// An English sentence.
    pub message: String,
    details: Details,
}

/// What the page needs to write the sentence in another language.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "full", derive(serde::Serialize))]
struct Details {
    found: String,
}

impl Note {
    pub(crate) fn new(code: &'static str, message: impl Into<String>) -> Self {
        Self { code, message: message.into(), details: Details { found: String::new() } }
    }

    pub(crate) fn found(mut self, found: impl ToString) -> Self {
        self.details.found = found.to_string();
        self
    }
}
