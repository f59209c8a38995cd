//! The cache is bounded, is shared, and is never trusted when it is damaged.

use crate::fixture::{Fixture, OBEDIENT};
use judge_tests::base::{text, Context, Key};
use judge_tests::judge::Submission;
use judge_tests::program::Builder;
use judge_tests::verdict::Verdict::Ac;
use std::fs::{self, File, FileTimes};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::thread;
use std::time::{Duration, SystemTime};

/// Judges with a cache of the fixture's own, which starts empty.
fn accepts(fixture: &Fixture) {
    let builder = Builder::open(&fixture.root).unwrap();
    let submission = Submission::rust(&fixture.problem, &fixture.problem.solution()).unwrap();
    assert_eq!(submission.judge(&builder).unwrap().verdict(), Ac);
}

#[test]
fn runs_at_once_share_it_and_what_is_damaged_is_made_again() {
    let fixture = Fixture::new();
    let echo = "fn main() { print!(\"{}\", std::io::read_to_string(std::io::stdin()).unwrap()); }";
    fixture.write("src/main.rs", echo).write("reference.rs", echo).write("inputs/1.in", OBEDIENT);
    thread::scope(|scope| (0..2).for_each(|_| drop(scope.spawn(|| accepts(&fixture)))));

    let damages: [fn(&mut Vec<u8>); 2] =
        [|bytes| bytes.truncate(bytes.len() / 2), |bytes| bytes.fill(0)];
    for damage in damages {
        assert!(entries(&fixture).len() >= 3);
        for path in entries(&fixture) {
            let mut bytes = fs::read(&path).unwrap();
            damage(&mut bytes);
            fs::remove_file(&path).unwrap();
            fs::write(&path, bytes).unwrap();
        }
        accepts(&fixture);
    }
}

fn entries(fixture: &Fixture) -> Vec<PathBuf> {
    let shelves = fs::read_dir(fixture.root.join("coach/entries")).unwrap();
    let files = shelves.flat_map(|shelf| fs::read_dir(shelf.unwrap().path()).unwrap());
    files.map(|file| file.unwrap().path()).collect()
}

#[test]
fn a_change_to_any_one_byte_is_noticed() {
    let fixture = Fixture::new();
    let cache = &Builder::open(&fixture.root).unwrap().cache;
    for at in [0, 7, 63, 64, 65_535, 65_536, 99_999, 2_000_000] {
        let mut bytes = vec![b'*'; 100_000.max(at + 1)];
        let entry = cache.entry(Key::of(0), |to| text::write(&mut &bytes[..], to)).unwrap();
        assert!(cache.find(Key::of(0)).is_some());
        bytes[at] = b' ';
        thread::sleep(Duration::from_millis(20)); // A file's time has steps.
        fs::write(&entry.path, bytes).unwrap();
        assert!(cache.find(Key::of(0)).is_none(), "at {at}");
    }
}

#[test]
fn an_entry_that_is_in_use_outlives_its_place_in_the_cache() {
    let fixture = Fixture::new();
    let cache = &Builder::open(&fixture.root).unwrap().cache;
    let entry = cache.entry(Key::of(0), |to| text::write(&mut &b"mine"[..], to)).unwrap();
    fs::remove_dir_all(fixture.root.join("coach/entries")).unwrap();
    assert_eq!(fs::read(&entry.path).unwrap(), b"mine");
}

#[test]
fn it_forgets_by_size_what_was_used_longest_ago() {
    let fixture = Fixture::new();
    let builder = Builder::open(&fixture.root).unwrap();
    let cache = &builder.cache;
    for days in [9, 8, 7] {
        let then = SystemTime::now() - Duration::from_secs(days * 24 * 3600);
        let entry = cache.entry(Key::of(days), |path| {
            let file = File::create(path).unwrap();
            file.set_len(170 << 20).unwrap();
            file.set_modified(then).unwrap();
            Ok(())
        });
        let entry = entry.unwrap();
        let file = File::options().write(true).open(&entry.path).unwrap();
        file.set_times(FileTimes::new().set_accessed(then)).unwrap();
    }
    cache.find(Key::of(9_u64)).unwrap();
    drop(builder);
    let cache = &Builder::open(&fixture.root).unwrap().cache;
    assert_eq!([9_u64, 8, 7].map(|days| cache.find(Key::of(days)).is_some()), [true, false, true]);
}

#[test]
fn it_is_swept_only_when_much_has_been_added() {
    let fixture = Fixture::new();
    let add = |megabytes: u64| {
        let cache = &Builder::open(&fixture.root).unwrap().cache;
        let fill = |path: &Path| File::create(path).and_then(|file| file.set_len(megabytes << 20));
        cache.entry(Key::of(megabytes), |path| fill(path).cannot("write", path)).unwrap();
    };
    add(1);
    let oversized = fixture.root.join(format!("coach/entries/00/{0:016}-{0:016}", 0));
    fs::create_dir_all(oversized.parent().unwrap()).unwrap();
    File::create(&oversized).unwrap().set_len(600 << 20).unwrap();
    add(30);
    assert!(oversized.exists());
    add(31);
    assert!(!oversized.exists());
}

#[test]
fn a_build_that_is_running_can_be_found_and_stored_again() {
    let fixture = Fixture::new();
    let key = Key::of(0);
    let cache = &Builder::open(&fixture.root).unwrap().cache;
    let keep = |name: &str| {
        let build = fixture.root.join(name).with_extension(std::env::consts::EXE_EXTENSION);
        let mut rustc = Command::new("rustc");
        rustc.arg(fixture.problem.solution()).arg("-o").arg(&build);
        assert!(rustc.status().unwrap().success());
        cache.store(key, &build).unwrap()
    };
    let first = keep("first");
    let mut running = Command::new(&first.path).stdin(Stdio::piped()).spawn().unwrap();
    assert!(keep("second").path.exists() && cache.find(key).is_some());
    assert!(running.wait().unwrap().success());
}
