//! A bounded store for values that are costly to make and can always be made again.

use std::cell::{Cell, RefCell};
use std::collections::{HashMap, VecDeque};
use std::hash::Hash;
use std::rc::Rc;

thread_local! {
    static WORKERS: Cell<usize> = const { Cell::new(1) };
}

/// A helper runs one block in `workers`, so it keeps that share of each budget for blocks.
pub fn share_among(workers: usize) {
    WORKERS.set(workers);
}

/// Keeps values until their weights pass a budget, then forgets the oldest.
pub struct Memo<K, V> {
    budget: usize,
    weigh: fn(&V) -> usize,
    store: RefCell<Store<K, V>>,
}

struct Store<K, V> {
    values: HashMap<K, Rc<V>>,
    oldest_first: VecDeque<K>,
    weight: usize,
}

impl<K: Clone + Eq + Hash, V> Memo<K, V> {
    pub fn holding(entries: usize) -> Self {
        Self::weighing(entries, |_| 1)
    }

    pub fn weighing(budget: usize, weigh: fn(&V) -> usize) -> Self {
        let store = Store { values: HashMap::new(), oldest_first: VecDeque::new(), weight: 0 };
        Self { budget, weigh, store: RefCell::new(store) }
    }

    /// For values that belong to one block of a run.
    pub fn of_blocks(budget: usize, weigh: fn(&V) -> usize) -> Self {
        Self::weighing(budget / WORKERS.get(), weigh)
    }

    /// The value for `key`. `make` must depend on nothing that the key leaves out.
    pub fn get(&self, key: K, make: impl FnOnce() -> V) -> Rc<V> {
        if let Some(value) = self.store.borrow().values.get(&key) {
            return Rc::clone(value);
        }
        let value = Rc::new(make());
        let store = &mut *self.store.borrow_mut();
        store.weight += (self.weigh)(&value);
        store.values.insert(key.clone(), Rc::clone(&value));
        store.oldest_first.push_back(key);
        while store.weight > self.budget
            && let Some(oldest) = store.oldest_first.pop_front()
            && let Some(forgotten) = store.values.remove(&oldest)
        {
            store.weight -= (self.weigh)(&forgotten);
        }
        value
    }
}

#[cfg(test)]
mod tests {
    use super::Memo;

    #[test]
    fn forgets_the_oldest_value_past_its_budget() {
        let memo = Memo::holding(2);
        for key in 1..=3 {
            memo.get(key, || "first");
        }
        assert_eq!(*memo.get(3, || "again"), "first");
        assert_eq!(*memo.get(2, || "again"), "first");
        assert_eq!(*memo.get(1, || "again"), "again");
    }
}
