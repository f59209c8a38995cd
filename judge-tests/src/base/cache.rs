//! Builds and answers, kept under the target directory by a hash of all that went into them.

use super::error::{Context, Result};
use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Duration;

/// Every save of an attempt adds a build of some megabytes, so what goes unused must leave.
const KEEP_FOR: Duration = Duration::from_secs(24 * 60 * 60);
const STAMP: &str = "last-used";

pub struct Cache {
    dir: PathBuf,
    scratch: PathBuf,
}

impl Cache {
    /// `tmp` is the `tmp` folder of Cargo's target directory.
    pub fn open(tmp: &Path) -> Result<Self> {
        let dir = std::path::absolute(tmp.join("coach")).cannot("find", tmp)?;
        sweep(&dir);
        Ok(Self { scratch: fresh_dir(&dir)?, dir })
    }

    /// A folder that no other run uses. It is deleted with this value.
    pub fn scratch(&self) -> &Path {
        &self.scratch
    }

    /// The folder kept for `key`. If there is none, `fill` makes it, and it is kept only if
    /// `fill` succeeds. It appears by one rename, so that another run never sees half of it.
    pub(crate) fn entry<E>(
        &self,
        key: impl Hash,
        fill: impl FnOnce(&Path) -> Result<std::result::Result<(), E>>,
    ) -> Result<std::result::Result<PathBuf, E>> {
        let mut hasher = DefaultHasher::new();
        key.hash(&mut hasher);
        let entry = self.dir.join(format!("{:016x}", hasher.finish()));
        if !entry.exists() {
            let draft = fresh_dir(&self.scratch)?;
            if let Err(failure) = fill(&draft)? {
                return Ok(Err(failure));
            }
            let renamed = fs::rename(&draft, &entry);
            if !entry.exists() {
                renamed.cannot("create", &entry)?;
            }
        }
        // Without its stamp an entry is only made again sooner.
        let _ = fs::write(entry.join(STAMP), "");
        Ok(Ok(entry))
    }
}

impl Drop for Cache {
    fn drop(&mut self) {
        let _ = fs::remove_dir_all(&self.scratch);
    }
}

fn fresh_dir(parent: &Path) -> Result<PathBuf> {
    static COUNT: AtomicUsize = AtomicUsize::new(0);
    fs::create_dir_all(parent).cannot("create", parent)?;
    loop {
        let count = COUNT.fetch_add(1, Ordering::Relaxed);
        let dir = parent.join(format!("run-{}-{count}", std::process::id()));
        match fs::create_dir(&dir) {
            Err(error) if error.kind() == std::io::ErrorKind::AlreadyExists => {}
            created => return created.cannot("create", &dir).map(|()| dir),
        }
    }
}

/// Deletes old entries, and the scratch folders of runs that were interrupted.
fn sweep(dir: &Path) {
    for entry in fs::read_dir(dir).into_iter().flatten().flatten() {
        let used = fs::metadata(entry.path().join(STAMP)).or_else(|_| entry.metadata());
        let age = used.and_then(|used| used.modified()).ok().and_then(|time| time.elapsed().ok());
        if age > Some(KEEP_FOR) {
            let _ = fs::remove_dir_all(entry.path());
        }
    }
}
