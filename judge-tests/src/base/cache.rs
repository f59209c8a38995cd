//! Builds, inputs and answers, kept under the target directory by a hash of all that went into them.
//!
//! An entry is one file, `kept/ab/abcdef0123456789-LENGTH`. It appears by one rename, and its name
//! shows whether it has since been cut short.

use super::error::{Context, Result};
use super::units::Bytes;
use std::fs::{self, DirEntry, File};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::sync::Mutex;
use std::time::{Duration, SystemTime};

const MAX_SIZE: Bytes = Bytes::mb(200);
/// Another run may be about to open an entry that it found this recently.
const IN_USE: Duration = Duration::from_secs(60);
/// A scratch folder this old was left by a run that was killed.
const ABANDONED: Duration = Duration::from_secs(24 * 60 * 60);

#[derive(Clone, Copy, Debug, Hash, PartialEq)]
pub struct Key(u64);

impl Key {
    pub fn of(ingredients: impl Hash) -> Self {
        let mut hasher = DefaultHasher::new();
        ingredients.hash(&mut hasher);
        Self(hasher.finish())
    }

    pub fn of_file(path: &Path) -> Result<Self> {
        let (mut hasher, mut chunk) = (DefaultHasher::new(), [0; 8192]);
        let mut file = File::open(path).cannot("read", path)?;
        while let count @ 1.. = file.read(&mut chunk).cannot("read", path)? {
            hasher.write(&chunk[..count]);
        }
        Ok(Self(hasher.finish()))
    }
}

/// A file or a folder in the cache. One that is not an entry is deleted with this value.
#[derive(Debug)]
pub struct Stored {
    pub path: PathBuf,
    is_entry: bool,
}

impl Drop for Stored {
    fn drop(&mut self) {
        if !self.is_entry && fs::remove_file(&self.path).is_err() {
            let _ = fs::remove_dir_all(&self.path);
        }
    }
}

pub struct Cache {
    dir: PathBuf,
    scratch: Stored,
    /// Empty folders to use again: making and removing one costs a tenth of a tiny case.
    spare: Mutex<Vec<Stored>>,
    has_grown: AtomicBool,
}

static COUNT: AtomicUsize = AtomicUsize::new(0);

impl Cache {
    /// `tmp` is the `tmp` folder of Cargo's target directory.
    pub fn open(tmp: &Path) -> Result<Self> {
        let dir = std::path::absolute(tmp.join("coach")).cannot("find", tmp)?;
        fs::create_dir_all(&dir).cannot("create", &dir)?;
        loop {
            let path =
                dir.join(format!("run-{}-{}", std::process::id(), COUNT.fetch_add(1, Relaxed)));
            match fs::create_dir(&path) {
                Err(error) if error.kind() == io::ErrorKind::AlreadyExists => continue,
                created => created.cannot("create", &path)?,
            }
            let scratch = Stored { path, is_entry: false };
            return Ok(Self { dir, scratch, spare: Mutex::default(), has_grown: false.into() });
        }
    }

    /// A path that nothing else uses, with nothing at it yet.
    pub fn temporary(&self) -> Stored {
        let path = self.scratch.path.join(COUNT.fetch_add(1, Relaxed).to_string());
        Stored { path, is_entry: false }
    }

    /// A temporary file, which `write` makes at the path that it is given.
    pub fn written(&self, write: impl FnOnce(&Path) -> Result<()>) -> Result<Stored> {
        let file = self.temporary();
        write(&file.path).map(|()| file)
    }

    pub fn empty_folder(&self) -> Result<Stored> {
        self.spare.lock().ok().and_then(|mut spare| spare.pop()).map(Ok).unwrap_or_else(|| {
            let folder = self.temporary();
            fs::create_dir(&folder.path).cannot("create", &folder.path).map(|()| folder)
        })
    }

    pub(crate) fn give_back(&self, folder: Stored) {
        if fs::read_dir(&folder.path).is_ok_and(|mut files| files.next().is_none()) {
            let _ = self.spare.lock().map(|mut spare| spare.push(folder));
        }
    }

    pub fn find(&self, key: Key) -> Option<Stored> {
        let (shelf, name) = self.place(key);
        let is_whole = |entry: &DirEntry| {
            let found = entry.file_name().to_string_lossy().into_owned();
            let length =
                found.strip_prefix(&name).and_then(|rest| rest.split('.').next()?.parse().ok());
            length.is_some() && length == fs::metadata(entry.path()).ok().map(|file| file.len())
        };
        let path = entries(&shelf).find(is_whole)?.path();
        // Without its time, an entry is only made again sooner.
        let _ = mark_used(&path);
        Some(Stored { path, is_entry: true })
    }

    /// Moves a finished file into the cache.
    pub fn keep(&self, key: Key, file: &Path) -> Result<Stored> {
        let (shelf, name) = self.place(key);
        let mut path = shelf.join(format!("{name}{}", file.metadata().cannot("read", file)?.len()));
        path.set_extension(file.extension().unwrap_or_default());
        self.has_grown.store(true, Relaxed);
        match fs::create_dir_all(&shelf).and_then(|()| fs::rename(file, &path)) {
            Ok(()) => Ok(Stored { path, is_entry: true }),
            // Windows does not replace a program that another run has made and started.
            Err(error) => self.find(key).ok_or(error).cannot("create", &path),
        }
    }

    /// The entry for `key`. If there is none, `write` makes it at the path that it is given.
    pub fn entry(&self, key: Key, write: impl FnOnce(&Path) -> Result<()>) -> Result<Stored> {
        self.find(key).map(Ok).unwrap_or_else(|| self.keep(key, &self.written(write)?.path))
    }

    fn place(&self, key: Key) -> (PathBuf, String) {
        let name = format!("{:016x}-", key.0);
        (self.dir.join("kept").join(&name[..2]), name)
    }
}

/// Deletes the entries that were used longest ago, until the rest fit.
impl Drop for Cache {
    fn drop(&mut self) {
        if !self.has_grown.load(Relaxed) {
            return;
        }
        let describe = |entry: DirEntry| {
            let file = entry.metadata().ok()?;
            Some((file.modified().ok()?.elapsed().unwrap_or_default(), file.len(), entry.path()))
        };
        for (age, _, path) in entries(&self.dir).filter_map(describe) {
            if age > ABANDONED && !path.ends_with("kept") {
                let _ = fs::remove_dir_all(path);
            }
        }
        let files = entries(&self.dir.join("kept")).flat_map(|shelf| entries(&shelf.path()));
        let (mut files, mut total): (Vec<_>, _) = (files.filter_map(describe).collect(), 0);
        files.sort();
        for (age, size, path) in files {
            total += size;
            if total > MAX_SIZE.0 && age > IN_USE {
                let _ = fs::remove_file(path);
            }
        }
    }
}

fn entries(dir: &Path) -> impl Iterator<Item = DirEntry> {
    fs::read_dir(dir).into_iter().flatten().flatten()
}

/// It is not opened for writing, since a program cannot start while it is.
fn mark_used(path: &Path) -> io::Result<()> {
    let mut options = File::options();
    #[cfg(windows)] // FILE_WRITE_ATTRIBUTES
    std::os::windows::fs::OpenOptionsExt::access_mode(&mut options, 0x100);
    options.read(true).open(path)?.set_modified(SystemTime::now())
}
