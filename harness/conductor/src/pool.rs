//! Processes that wait, with their contexts, for another cell.

use std::collections::VecDeque;
use std::sync::atomic::{AtomicUsize, Ordering};

use parking_lot::Mutex;

use crate::link::Link;
use crate::recipe::Recipe;

#[derive(Debug)]
pub struct Warm {
    pub recipe: Recipe,
    pub device: i32,
    pub main: Link,
    /// Threads with contexts of their own, by device.
    pub spare: Vec<(i32, Link)>,
}

#[derive(Debug)]
pub struct Pool {
    /// Least recently used first.
    idle: Mutex<VecDeque<Warm>>,
    room: AtomicUsize,
}

impl Default for Pool {
    fn default() -> Self {
        Self { idle: Mutex::default(), room: AtomicUsize::new(24) }
    }
}

impl Pool {
    /// Prefers a process that has the wanted number of further contexts. One with all its hardware queues will
    /// do where a light one was asked for.
    pub fn lease(&self, recipe: &Recipe, device: i32, contexts: usize) -> Option<Warm> {
        let full = Recipe { light: false, ..recipe.clone() };
        let mut idle = self.idle.lock();
        let fitting = idle
            .iter()
            .enumerate()
            .rev()
            .filter(|(_, warm)| warm.device == device && (warm.recipe == *recipe || warm.recipe == full));
        let (at, _) = fitting.min_by_key(|(_, warm)| (warm.recipe != *recipe, warm.spare.len().abs_diff(contexts)))?;
        idle.remove(at)
    }

    pub fn give_back(&self, warm: Warm) {
        self.idle.lock().push_back(warm);
        self.trim();
    }

    pub fn resize(&self, room: usize) {
        self.room.store(room, Ordering::Relaxed);
        self.trim();
    }

    fn trim(&self) {
        let surplus: Vec<Warm> = {
            let mut idle = self.idle.lock();
            let count = idle.len().saturating_sub(self.room.load(Ordering::Relaxed));
            idle.drain(..count).collect()
        };
        // All are killed before any is waited for.
        surplus.iter().for_each(|warm| warm.main.process.request_kill());
    }
}

impl Drop for Pool {
    fn drop(&mut self) {
        self.resize(0);
    }
}
