//! Builds, inputs and answers, stored under the target directory by a hash of all that
//! went into them.
//!
//! An entry is one file, `entries/ab/KEY-CHECKSUM`, and the checksum shows whether it is damaged.
//! A run gets its own link to each entry that it uses, so other runs may delete any entry.

use super::error::{Context, Result};
use super::units::Bytes;
use std::fs::{self, DirEntry, File, FileTimes};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicU64, AtomicUsize, Ordering::Relaxed};
use std::sync::Mutex;
use std::time::{Duration, SystemTime};

const MAX_SIZE: Bytes = Bytes::mb(500);
/// A sweep looks at every entry, so it is made only each time that this much has been added.
const BETWEEN_SWEEPS: Bytes = Bytes::mb(50);
/// Only this much of a cache entry is checksummed each time that the entry is used.
const CHECKED: Bytes = Bytes::mb(1);
/// A scratch folder this old was left by a run that was killed.
const ABANDONED: Duration = Duration::from_secs(24 * 60 * 60);

#[derive(Clone, Copy, Debug, Hash, PartialEq, Eq, PartialOrd, Ord)]
pub struct Key(u64);

impl Key {
    pub fn of(ingredients: impl Hash) -> Self {
        let mut hasher = DefaultHasher::new();
        ingredients.hash(&mut hasher);
        Self(hasher.finish())
    }

    pub fn of_file(path: &Path) -> Result<Self> {
        let mut file = File::open(path).cannot("read", path)?;
        scan::checksum(&mut file).map(Self).cannot("read", path)
    }

    fn hex(self) -> String {
        format!("{:016x}", self.0)
    }
}

/// A temporary file or folder, which is deleted when this value is dropped.
#[derive(Debug)]
pub struct TempPath {
    pub path: PathBuf,
}

impl Drop for TempPath {
    fn drop(&mut self) {
        if fs::remove_file(&self.path).is_err() && fs::remove_dir(&self.path).is_err() {
            let _ = fs::remove_dir_all(&self.path);
        }
    }
}

pub struct Cache {
    dir: PathBuf,
    scratch: TempPath,
    /// Empty folders for reuse. Making and removing one takes a sixth of the time of a tiny case.
    spare_folders: Mutex<Vec<TempPath>>,
    /// The bytes that this run has stored.
    added: AtomicU64,
}

static COUNT: AtomicUsize = AtomicUsize::new(0);

impl Cache {
    pub fn open(tmp: &Path) -> Result<Self> {
        let dir = std::path::absolute(tmp.join("coach")).cannot("find", tmp)?;
        fs::create_dir_all(&dir).cannot("create", &dir)?;
        loop {
            let number = COUNT.fetch_add(1, Relaxed);
            let path = dir.join(format!("run-{}-{number}", std::process::id()));
            match fs::create_dir(&path) {
                Err(error) if error.kind() == io::ErrorKind::AlreadyExists => continue,
                created => created.cannot("create", &path)?,
            }
            return Ok(Self {
                dir,
                scratch: TempPath { path },
                spare_folders: Mutex::default(),
                added: 0.into(),
            });
        }
    }

    /// The cache's own folder, if `file` lies in a cache.
    pub(crate) fn folder_of(file: &Path) -> Option<&Path> {
        file.ancestors().skip(1).find(|folder| folder.ends_with("tmp/coach"))
    }

    pub fn temporary(&self) -> TempPath {
        TempPath { path: self.scratch.path.join(COUNT.fetch_add(1, Relaxed).to_string()) }
    }

    pub fn written(&self, write: impl FnOnce(&Path) -> Result<()>) -> Result<TempPath> {
        let file = self.temporary();
        write(&file.path)?;
        Ok(file)
    }

    pub fn empty_folder(&self) -> Result<TempPath> {
        match self.spare_folders.lock().ok().and_then(|mut spare| spare.pop()) {
            Some(folder) => Ok(folder),
            None => self.written(|path| fs::create_dir(path).cannot("create", path)),
        }
    }

    /// Keeps a folder for the next run, if it is still empty.
    pub(crate) fn give_back(&self, folder: TempPath) {
        let is_empty = fs::read_dir(&folder.path).is_ok_and(|mut files| files.next().is_none());
        if let (true, Ok(mut spare)) = (is_empty, self.spare_folders.lock()) {
            spare.push(folder);
        }
    }

    pub fn find(&self, key: Key) -> Option<TempPath> {
        let entry = self.entries_of(key).pop()?;
        let stored = self.own_link(&entry).ok()?;
        if self.entry_path(key, &stored.path).ok()? != entry {
            return None;
        }
        // If marking the entry as used fails, it is only evicted sooner.
        let _ = set_times(&entry, FileTimes::new().set_accessed(SystemTime::now()));
        Some(stored)
    }

    pub fn store(&self, key: Key, file: &Path) -> Result<TempPath> {
        for old in self.entries_of(key) {
            let _ = fs::remove_file(old);
        }
        let length = file.metadata().cannot("read", file)?.len();
        self.added.fetch_add(length, Relaxed);
        let subfolder = self.subfolder(key);
        fs::create_dir_all(&subfolder).cannot("create", &subfolder)?;
        if length > CHECKED.0 {
            flush_to_disk(file).cannot("write", file)?;
        }
        let entry = self.entry_path(key, file)?;
        match link(file, &entry) {
            // Another run has just stored the same bytes.
            Err(error) if error.kind() == io::ErrorKind::AlreadyExists => {}
            linked => linked.cannot("create", &entry)?,
        }
        self.own_link(file).cannot("read", file)
    }

    pub fn entry(&self, key: Key, write: impl FnOnce(&Path) -> Result<()>) -> Result<TempPath> {
        match self.find(key) {
            Some(stored) => Ok(stored),
            None => self.store(key, &self.written(write)?.path),
        }
    }

    fn subfolder(&self, key: Key) -> PathBuf {
        self.dir.join("entries").join(&key.hex()[..2])
    }

    /// The path of the entry with this key and content. Windows needs a program's extension.
    fn entry_path(&self, key: Key, file: &Path) -> Result<PathBuf> {
        let name = format!("{}-{}", key.hex(), checksum(file).cannot("read", file)?.hex());
        Ok(self.subfolder(key).join(name).with_extension(file.extension().unwrap_or_default()))
    }

    fn entries_of(&self, key: Key) -> Vec<PathBuf> {
        let name = key.hex();
        let is_ours = |entry: &DirEntry| entry.file_name().to_string_lossy().starts_with(&name);
        entries(&self.subfolder(key)).filter(is_ours).map(|entry| entry.path()).collect()
    }

    fn own_link(&self, file: &Path) -> io::Result<TempPath> {
        let mut stored = self.temporary();
        stored.path.set_extension(file.extension().unwrap_or_default());
        link(file, &stored.path)?;
        Ok(stored)
    }

    /// Deletes the entries that were used longest ago, until there is room up to the next sweep.
    /// The folder may hold the user's files too, or be a link, so only our own names are deleted.
    fn sweep(&self) {
        for folder in entries(&self.dir).filter(is_scratch_folder).filter_map(FileInfo::of) {
            if folder.age > ABANDONED {
                let _ = fs::remove_dir_all(folder.path);
            }
        }
        let files =
            entries(&self.dir.join("entries")).flat_map(|subfolder| entries(&subfolder.path()));
        let mut files: Vec<_> = files.filter(is_entry).filter_map(FileInfo::of).collect();
        let mut total: u64 = files.iter().map(|file| file.size).sum();
        files.sort_by_key(|file| file.age);
        while total > MAX_SIZE.0 - BETWEEN_SWEEPS.0 {
            let Some(oldest) = files.pop() else { break };
            let _ = fs::remove_file(oldest.path);
            total -= oldest.size;
        }
    }
}

impl Drop for Cache {
    fn drop(&mut self) {
        let added = self.added.load(Relaxed);
        if added == 0 {
            return;
        }
        // This file counts the bytes stored since the last sweep. Without it, a sweep is due.
        let tally = self.dir.join("added");
        let before = fs::read_to_string(&tally).ok().and_then(|text| text.parse().ok());
        let mut since_sweep = before.unwrap_or(BETWEEN_SWEEPS.0).saturating_add(added);
        if since_sweep > BETWEEN_SWEEPS.0 {
            self.sweep();
            since_sweep = 0;
        }
        let _ = fs::write(tally, since_sweep.to_string());
    }
}

/// Whether the name is like `run-4711-0`.
fn is_scratch_folder(folder: &DirEntry) -> bool {
    let name = folder.file_name().to_string_lossy().into_owned();
    let numbers = name.strip_prefix("run-").and_then(|numbers| numbers.split_once('-'));
    numbers.is_some_and(|(id, count)| id.parse::<u32>().is_ok() && count.parse::<u32>().is_ok())
}

/// Whether the name is `KEY-CHECKSUM`, with any extension.
fn is_entry(file: &DirEntry) -> bool {
    let name = file.path().file_stem().unwrap_or_default().to_string_lossy().into_owned();
    let is_key = |hex: &str| hex.len() == 16 && u64::from_str_radix(hex, 16).is_ok();
    name.split_once('-').is_some_and(|(key, checksum)| is_key(key) && is_key(checksum))
}

struct FileInfo {
    path: PathBuf,
    age: Duration,
    size: u64,
}

impl FileInfo {
    fn of(entry: DirEntry) -> Option<Self> {
        let file = entry.metadata().ok()?;
        let age = file.accessed().ok()?.max(file.modified().ok()?).elapsed().unwrap_or_default();
        Some(Self { path: entry.path(), age, size: file.len() })
    }
}

/// A large file takes too long to read, so past `CHECKED` its modification time stands for its
/// content. `store` flushes such a file to the disk, so a power cut cannot damage it unseen.
fn checksum(path: &Path) -> io::Result<Key> {
    let file = File::open(path)?;
    let metadata = file.metadata()?;
    let start = scan::checksum(&mut file.take(CHECKED.0))?;
    if metadata.len() <= CHECKED.0 {
        return Ok(Key::of((start, metadata.len())));
    }
    Ok(Key::of((start, metadata.len(), metadata.modified()?)))
}

/// Waits until a file is on the disk.
/// Windows needs it open for writing, which on Linux would keep it from running.
fn flush_to_disk(path: &Path) -> io::Result<()> {
    File::options().read(true).write(cfg!(windows)).open(path)?.sync_all()
}

fn entries(dir: &Path) -> impl Iterator<Item = DirEntry> {
    fs::read_dir(dir).into_iter().flatten().flatten()
}

/// Makes a hard link, or a copy on a drive that has no links.
/// The copy keeps the modification time, which the checksum includes.
fn link(file: &Path, to: &Path) -> io::Result<()> {
    match fs::hard_link(file, to) {
        Err(error) if error.kind() != io::ErrorKind::AlreadyExists => {
            fs::copy(file, to)?;
            set_times(to, FileTimes::new().set_modified(file.metadata()?.modified()?))
        }
        linked => linked,
    }
}

/// Sets a file's times without opening it for writing, which would keep a program from starting.
fn set_times(path: &Path, times: FileTimes) -> io::Result<()> {
    let mut options = File::options();
    #[cfg(windows)] // FILE_WRITE_ATTRIBUTES
    std::os::windows::fs::OpenOptionsExt::access_mode(&mut options, 0x100);
    options.read(true).open(path)?.set_times(times)
}

/// These tests need Unix, because Windows cannot open a folder as a file.
#[cfg(all(test, unix))]
mod tests {
    use super::*;

    #[test]
    fn the_sweep_takes_the_folder_of_a_run_that_died_but_no_name_that_we_did_not_make() {
        let tmp = std::env::temp_dir().join(format!("coach-sweep-{}", std::process::id()));
        let cache = Cache::open(&tmp).unwrap();
        drop(cache.entry(Key::of(0), |to| fs::write(to, "kept").cannot("write", to)).unwrap());
        let folders = ["entries", "run-0-0", "mine", "run-my-notes", "entries/mine"];
        let folders = folders.map(|name| cache.dir.join(name));
        folders.iter().for_each(|folder| fs::create_dir_all(folder).unwrap());
        let large_file = cache.dir.join("entries/mine/film.mp4");
        File::create(&large_file).unwrap().set_len(2 * MAX_SIZE.0).unwrap();
        let long_ago = SystemTime::UNIX_EPOCH;
        for folder in &folders {
            let times = FileTimes::new().set_accessed(long_ago).set_modified(long_ago);
            File::open(folder).unwrap().set_times(times).unwrap();
        }
        drop(cache);
        assert_eq!(folders.map(|folder| folder.exists()), [true, false, true, true, true]);
        assert!(large_file.exists());
        assert!(Cache::open(&tmp).unwrap().find(Key::of(0)).is_some());
        fs::remove_dir_all(tmp).unwrap();
    }
}
