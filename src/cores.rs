//! Work that is shared among the processor's cores.

use std::panic::resume_unwind;
use std::sync::{Mutex, PoisonError};

use crate::Result;

/// What one thread does.
pub(crate) type Worker<'a> = Box<dyn FnOnce() -> Result<()> + Send + 'a>;

pub(crate) fn count() -> usize {
    std::thread::available_parallelism().map_or(1, usize::from)
}

/// Runs the workers side by side, the last of them on the calling thread, and waits for all.
pub(crate) fn run(mut workers: Vec<Worker>) -> Result<()> {
    std::thread::scope(|scope| {
        let own = workers.pop();
        let helpers: Vec<_> = workers.into_iter().map(|worker| scope.spawn(worker)).collect();
        own.map_or(Ok(()), |worker| worker())?;
        helpers.into_iter().try_for_each(|helper| helper.join().unwrap_or_else(|panic| resume_unwind(panic)))
    })
}

/// Hands out items one at a time, so that a thread that starts late or runs slowly delays no other.
pub(crate) struct SharedQueue<I>(Mutex<I>);

impl<I: Iterator> SharedQueue<I> {
    pub(crate) fn of(items: I) -> Self {
        Self(Mutex::new(items))
    }

    pub(crate) fn take(&self) -> Option<I::Item> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner).next()
    }
}

/// What `work` gives for each item, in their order whichever thread took which.
pub(crate) fn map<T: Sync, U: Default + Send>(
    items: &[T],
    most_threads: usize,
    work: &(dyn Fn(&T) -> Result<U> + Sync),
) -> Result<Vec<U>> {
    let mut results: Vec<U> = items.iter().map(|_| U::default()).collect();
    let queue = SharedQueue::of(items.iter().zip(&mut results));
    let work_on = || {
        while let Some((item, result)) = queue.take() {
            *result = work(item)?;
        }
        Ok(())
    };
    let threads = count().min(most_threads).min(items.len());
    run((0..threads).map(|_| Box::new(work_on) as Worker).collect())?;
    Ok(results)
}

#[cfg(test)]
mod tests {
    use crate::ErrorKind;

    #[test]
    fn results_keep_the_order_of_their_items() {
        let items: Vec<usize> = (0..500).collect();
        let doubled: Vec<usize> = (0..1000).step_by(2).collect();
        assert_eq!(super::map(&items, 4, &|item| Ok(2 * item)).unwrap(), doubled);
        assert_eq!(super::map(&items[..0], 4, &|item| Ok(2 * item)).unwrap(), doubled[..0]);
    }

    #[test]
    fn a_failure_on_any_thread_is_reported() {
        for failing in 0..4 {
            let work =
                |&item: &usize| if item == failing { Err(error!(NoFloor, "no-floor-in-picture")) } else { Ok(()) };
            assert_eq!(super::map(&[0, 1, 2, 3], 4, &work).unwrap_err().kind(), ErrorKind::NoFloor);
        }
    }
}
