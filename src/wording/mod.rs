//! Steps and errors in English or French.
