//! Picture files to pixels.
