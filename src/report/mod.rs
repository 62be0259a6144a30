//! One function per command: input and options in, records out.
