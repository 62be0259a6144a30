//! Recognises a thing by its name in any language, however it is typed.

use super::{Lang, Messages};

/// A thing's name is the message whose id is its own after one of these.
const FAMILIES: [&str; 6] = ["technique", "level", "label", "kind", "symmetry", "method"];

/// Whether `typed` names the thing with this id. Case, accents, spaces and punctuation are of no account.
pub(crate) fn is_name_of(id: &str, typed: &str) -> bool {
    let ids = FAMILIES.map(|family| format!("{family}-{id}"));
    let names = Lang::ALL
        .map(Messages::new)
        .into_iter()
        .flat_map(|messages| ids.iter().filter(move |id| messages.has(id)).map(move |id| messages.text(id)));
    names.into_iter().any(|name| bare(&name).eq(bare(typed)))
}

fn bare(text: &str) -> impl Iterator<Item = char> {
    text.chars().flat_map(char::to_lowercase).filter(|sign| sign.is_alphanumeric()).map(|letter| match letter {
        'à' | 'â' => 'a',
        'ç' => 'c',
        'é' | 'è' | 'ê' | 'ë' => 'e',
        'î' | 'ï' => 'i',
        'ô' => 'o',
        'ù' | 'û' | 'ü' => 'u',
        other => other,
    })
}
