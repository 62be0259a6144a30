//! Drawings: terminal, SVG, PDF and photo overlay.
