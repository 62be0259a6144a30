//! Why an input could not be read.
