//! What a cell holds, according to the digit network.
