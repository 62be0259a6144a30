//! A step in full sentences.
