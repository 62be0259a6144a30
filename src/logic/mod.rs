//! Solving as a person does, one named technique at a time.
