//! Making the pages in which long lists are sent.

use crate::protocol::Page;

/// The part of a list of `total` that starts at `offset`.
pub(crate) fn new<T>(items: Vec<T>, offset: u32, total: u32) -> Page<T> {
    let end = offset.saturating_add(items.len() as u32);
    Page { items, total, next: (end < total).then_some(end) }
}

pub(crate) fn map<T, U>(page: Page<T>, convert: impl FnMut(T) -> U) -> Page<U> {
    Page { items: page.items.into_iter().map(convert).collect(), total: page.total, next: page.next }
}

/// Takes off what travels beside each item.
pub(crate) fn unzip<T, U>(page: Page<(T, U)>) -> (Page<T>, Vec<U>) {
    let (items, beside) = page.items.into_iter().unzip();
    (Page { items, total: page.total, next: page.next }, beside)
}
