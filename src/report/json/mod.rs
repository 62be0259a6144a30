//! A record as JSON. These structs are its definition: `docs/records.schema.json` and the page's types are made from
//! them, and `docs/records.md` explains them.

mod layout;
mod names;
mod rating;
mod reading;
mod record;
#[cfg(test)]
mod schema;
mod search;
mod step;
