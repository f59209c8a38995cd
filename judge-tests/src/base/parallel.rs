//! Shares work among the cores.

use std::sync::{mpsc, Mutex};
use std::thread;

/// Does the work for each item, and returns the results in the items' order.
pub fn on_every_core<T: Sync, R: Send>(items: &[T], work: impl Fn(&T) -> R + Sync) -> Vec<R> {
    let cores = thread::available_parallelism().map_or(1, usize::from);
    let queue = Mutex::new(items.iter().enumerate());
    let next = || queue.lock().ok()?.next();
    let (sender, results) = mpsc::channel();
    thread::scope(|scope| {
        for sender in vec![sender; cores] {
            scope.spawn(|| {
                let sender = sender;
                while let Some((index, item)) = next() {
                    let _ = sender.send((index, work(item)));
                }
            });
        }
    });
    let mut results: Vec<_> = results.into_iter().collect();
    results.sort_by_key(|&(index, _)| index);
    results.into_iter().map(|(_, result)| result).collect()
}
