"""Draws Sudoku variants in many styles, and trains the networks of `src/vision/structure` on them."""
