use std::fmt;

/// Why a file gave no pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum DecodeError {
    /// The bytes are neither a picture nor a PDF.
    NotAPicture,
    /// A format that is not read, or whose feature is off.
    #[non_exhaustive]
    UnsupportedFormat {
        /// Its usual name, such as `AVIF`.
        format: &'static str,
    },
    /// A format that is read, but a variant of it that is not.
    #[non_exhaustive]
    UnsupportedVariant {
        /// The usual name of the format.
        format: &'static str,
    },
    /// The file ends too soon.
    Cut,
    /// The file's contents make no sense.
    Damaged,
    /// The PDF needs a password.
    Locked,
    /// The picture is too large.
    #[non_exhaustive]
    TooManyPixels {
        /// Its width.
        width: u32,
        /// Its height.
        height: u32,
        /// The most pixels allowed for a picture of its kind.
        limit: u64,
    },
    /// The picture is too wide or too tall.
    #[non_exhaustive]
    SideTooLong {
        /// The most pixels allowed along a side.
        limit: u32,
    },
    /// A compressed part of the PDF unpacks to too much.
    #[non_exhaustive]
    PartTooLarge {
        /// The most bytes allowed.
        limit: u64,
    },
    /// The file has too many pages.
    #[non_exhaustive]
    TooManyPages {
        /// The most pages allowed.
        limit: usize,
    },
}

impl DecodeError {
    /// The kind that records give this error.
    #[cfg(feature = "report")]
    pub(crate) fn kind(&self) -> crate::error_kind::ErrorKind {
        use crate::error_kind::ErrorKind;
        match self {
            Self::NotAPicture | Self::UnsupportedFormat { .. } | Self::UnsupportedVariant { .. } | Self::Locked => {
                ErrorKind::Unsupported
            }
            Self::Cut | Self::Damaged => ErrorKind::Damaged,
            Self::TooManyPixels { .. }
            | Self::SideTooLong { .. }
            | Self::PartTooLarge { .. }
            | Self::TooManyPages { .. } => ErrorKind::TooLarge,
        }
    }
}

impl fmt::Display for DecodeError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NotAPicture => f.write_str("the file is neither a picture nor a PDF"),
            Self::UnsupportedFormat { format } => write!(f, "{format} files are not read"),
            Self::UnsupportedVariant { format } => write!(f, "this variant of {format} is not read"),
            Self::Cut => f.write_str("the file is cut short"),
            Self::Damaged => f.write_str("the file is damaged"),
            Self::Locked => f.write_str("the PDF needs a password"),
            Self::TooManyPixels { width, height, limit } => {
                write!(f, "the picture has {width} by {height} pixels, and the limit is {limit} in all")
            }
            Self::SideTooLong { limit } => write!(f, "a side of the picture has more than {limit} pixels"),
            Self::PartTooLarge { limit } => write!(f, "a part of the PDF unpacks to more than {limit} bytes"),
            Self::TooManyPages { limit } => write!(f, "the file has more than {limit} pages"),
        }
    }
}

impl std::error::Error for DecodeError {}
