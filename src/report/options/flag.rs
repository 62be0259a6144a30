//! How an option is described: once, for `set`, the command line, HTTP, the help and the completions.

use std::ffi::OsStr;

use super::syntax::{Completion, truth};
use crate::report::command::Command;
use crate::report::option_error::OptionError;

/// An option as users meet it. Its help is the message `flag-NAME`.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Flag {
    pub(crate) name: &'static str,
    pub(crate) short: Option<char>,
    /// What the help calls its value; a switch has none.
    pub(crate) value: Option<&'static str>,
    /// The commands that take it on the command line. With none, it is for the library and HTTP alone.
    pub(crate) commands: &'static [Command],
    /// Whether `serve` takes it too.
    pub(crate) serves: bool,
    /// What it means when it stands without a value.
    pub(crate) bare: Option<&'static str>,
    /// Whether commas part several values.
    pub(crate) listed: bool,
    pub(crate) section: Section,
}

/// The parts of a command's help, in order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Section {
    Command,
    Data,
    Environment,
}

/// A row of a table of options, which sets a field of `T`.
pub(crate) struct Setting<T> {
    pub(crate) flag: Flag,
    pub(crate) completion: fn() -> Completion,
    pub(crate) parse_into: fn(&mut T, &str, &OsStr) -> Result<(), OptionError>,
}

pub(crate) const fn flag(name: &'static str, value: &'static str, commands: &'static [Command]) -> Flag {
    Flag { value: Some(value), ..switch(name, commands) }
}

pub(crate) const fn switch(name: &'static str, commands: &'static [Command]) -> Flag {
    let section = Section::Command;
    Flag { name, short: None, value: None, commands, serves: false, bare: None, listed: false, section }
}

impl Flag {
    pub(crate) const fn short(self, short: char) -> Self {
        Self { short: Some(short), ..self }
    }

    pub(crate) const fn serving(self) -> Self {
        Self { serves: true, ..self }
    }

    pub(crate) const fn bare(self, meaning: &'static str) -> Self {
        Self { bare: Some(meaning), ..self }
    }

    pub(crate) const fn listed(self) -> Self {
        Self { listed: true, ..self }
    }

    pub(crate) const fn under(self, section: Section) -> Self {
        Self { section, ..self }
    }

    /// Whether `word` is its short name.
    pub(crate) fn is_short(&self, word: &str) -> bool {
        self.short.is_some_and(|short| word.chars().eq([short]))
    }
}

impl<T> Setting<T> {
    /// `name` is the one that the user gave, for errors to repeat.
    pub(crate) fn apply(&self, target: &mut T, name: &str, value: &OsStr) -> Result<(), OptionError> {
        let text = value.to_string_lossy();
        match self.flag.bare {
            Some(bare) if truth(&text) == Some(true) => (self.parse_into)(target, name, bare.as_ref()),
            _ if self.flag.listed => text.split(',').try_for_each(|one| (self.parse_into)(target, name, one.as_ref())),
            _ => (self.parse_into)(target, name, value),
        }
    }
}

/// A field that takes an option's value: it replaces the one before, or in a list joins them.
pub(crate) trait Holds<T> {
    fn hold(&mut self, value: T);
}

impl<T> Holds<T> for T {
    fn hold(&mut self, value: T) {
        *self = value;
    }
}

impl<T> Holds<T> for Option<T> {
    fn hold(&mut self, value: T) {
        *self = Some(value);
    }
}

impl<T> Holds<T> for Vec<T> {
    fn hold(&mut self, value: T) {
        self.push(value);
    }
}

/// Makes a struct of options from a row for each: its field and default, its typed setter, its [`Flag`], and the
/// [`Syntax`](super::syntax::Syntax) of its value. `SETTINGS` is then the table of them.
macro_rules! settings {
    (
        $(#[$meta:meta])*
        $visibility:vis struct $name:ident {
            $($(#[$plain_doc:meta])* pub $plain:ident: $plain_type:ty = $plain_default:expr,)*
        }
        $(
            $(#[$doc:meta])*
            $field_visibility:vis $field:ident: $type:ty = $default:expr,
            $setter:ident($value:ty), $flag:expr, $syntax:expr;
        )+
    ) => {
        $(#[$meta])*
        $visibility struct $name {
            $($(#[$plain_doc])* pub $plain: $plain_type,)*
            $($(#[$doc])* $field_visibility $field: $type,)+
        }

        impl Default for $name {
            fn default() -> Self {
                Self { $($plain: $plain_default,)* $($field: $default,)+ }
            }
        }

        impl $name {
            pub(crate) const SETTINGS: &[$crate::report::flag::Setting<Self>] = &[$($crate::report::flag::Setting {
                flag: $flag,
                completion: || $crate::report::syntax::Syntax::<$value>::completion(&$syntax),
                parse_into: |target, name, text| {
                    target.$setter($crate::report::syntax::Syntax::<$value>::parse(&$syntax, name, text)?);
                    Ok(())
                },
            }),+];

            $(
                $(#[$doc])*
                $visibility fn $setter(&mut self, $field: $value) -> &mut Self {
                    let value = $crate::report::syntax::Syntax::<$value>::bounded(&$syntax, $field);
                    $crate::report::flag::Holds::<$value>::hold(&mut self.$field, value);
                    self
                }
            )+
        }
    };
}

pub(crate) use settings;
