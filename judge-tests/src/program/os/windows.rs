//! Windows: a job object holds a program and all that it starts, counts their time, and ends them.

#![allow(unsafe_code)]

use super::{interrupt, take_pipes, ChildPipes, ScreenSize};
use crate::base::{Bytes, Usage};
use std::ffi::c_void;
use std::os::windows::io::{AsRawHandle, FromRawHandle, OwnedHandle, RawHandle as Handle};
use std::os::windows::process::CommandExt;
use std::process::{Child, Command, ExitStatus};
use std::sync::{Once, OnceLock};
use std::time::Duration;
use std::{io, mem, ptr, thread};

/// `JOBOBJECT_EXTENDED_LIMIT_INFORMATION`
#[repr(C)]
#[derive(Default)]
struct JobLimits {
    times: [i64; 2],
    flags: u32,
    working_set: [usize; 2],
    processes: u32,
    affinity: usize,
    classes: [u32; 2],
    io: [u64; 6],
    memory: [usize; 4],
}

/// `JOBOBJECT_BASIC_AND_IO_ACCOUNTING_INFORMATION`
#[repr(C)]
#[derive(Default)]
struct JobIo {
    times: JobTimes,
    reads: u64,
    writes: u64,
    unused: [u64; 4],
}

/// `JOBOBJECT_BASIC_ACCOUNTING_INFORMATION`. Times are in units of 100 ns.
#[repr(C)]
#[derive(Default)]
struct JobTimes {
    user: u64,
    kernel: u64,
    this_period: [u64; 2],
    counts: [u32; 4],
}

/// `JOBOBJECT_BASIC_PROCESS_ID_LIST`
#[repr(C)]
#[derive(Default)]
struct JobProcesses {
    assigned: u32,
    listed: u32,
    ids: [usize; 32],
}

/// `PROCESS_MEMORY_COUNTERS`
#[repr(C)]
#[derive(Default)]
struct Memory {
    size_and_faults: [u32; 2],
    peak_working_set: usize,
    working_set: usize,
    unused: [usize; 6],
}

/// `THREADENTRY32`
#[repr(C)]
#[derive(Default)]
struct ThreadEntry {
    size: u32,
    usage: u32,
    id: u32,
    process: u32,
    unused: [u32; 3],
}

#[link(name = "kernel32")]
extern "system" {
    fn CreateJobObjectW(security: *const c_void, name: *const u16) -> Handle;
    fn SetInformationJobObject(job: Handle, class: i32, from: *const c_void, size: u32) -> i32;
    fn QueryInformationJobObject(
        job: Handle,
        class: i32,
        to: *mut c_void,
        size: u32,
        written: *mut u32,
    ) -> i32;
    fn AssignProcessToJobObject(job: Handle, process: Handle) -> i32;
    fn TerminateJobObject(job: Handle, status: u32) -> i32;
    fn GetCurrentProcess() -> Handle;
    fn OpenProcess(access: u32, inherit: i32, id: u32) -> Handle;
    fn K32GetProcessMemoryInfo(process: Handle, to: *mut Memory, size: u32) -> i32;
    fn CreateToolhelp32Snapshot(what: u32, process: u32) -> Handle;
    fn Thread32First(snapshot: Handle, to: *mut ThreadEntry) -> i32;
    fn Thread32Next(snapshot: Handle, to: *mut ThreadEntry) -> i32;
    fn OpenThread(access: u32, inherit: i32, id: u32) -> Handle;
    fn ResumeThread(thread: Handle) -> u32;
    fn SetErrorMode(mode: u32) -> u32;
    fn SetConsoleCtrlHandler(handler: extern "system" fn(u32) -> i32, add: i32) -> i32;
    fn GetConsoleScreenBufferInfo(console: Handle, info: *mut [i16; 11]) -> i32;
    fn GetConsoleMode(console: Handle, mode: *mut u32) -> i32;
    fn SetConsoleMode(console: Handle, mode: u32) -> i32;
    fn GlobalAlloc(flags: u32, size: usize) -> Handle;
    fn GlobalLock(memory: Handle) -> *mut c_void;
    fn GlobalUnlock(memory: Handle) -> i32;
}

#[link(name = "user32")]
extern "system" {
    fn OpenClipboard(owner: Handle) -> i32;
    fn EmptyClipboard() -> i32;
    fn SetClipboardData(format: u32, memory: Handle) -> Handle;
    fn CloseClipboard() -> i32;
}

const CREATE_SUSPENDED: u32 = 0x4;
const CREATE_NEW_PROCESS_GROUP: u32 = 0x200;
const JOB_OBJECT_BASIC_ACCOUNTING_INFORMATION: i32 = 1;
const JOB_OBJECT_BASIC_PROCESS_ID_LIST: i32 = 3;
const JOB_OBJECT_BASIC_AND_IO_ACCOUNTING_INFORMATION: i32 = 8;
const JOB_OBJECT_EXTENDED_LIMIT_INFORMATION: i32 = 9;
const JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION: u32 = 0x400;
const JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE: u32 = 0x2000;
const PROCESS_QUERY_LIMITED_INFORMATION: u32 = 0x1000;
const THREAD_SUSPEND_RESUME: u32 = 0x2;
const TH32CS_SNAPTHREAD: u32 = 0x4;
const SEM_FAILCRITICALERRORS: u32 = 0x1;
const SEM_NOGPFAULTERRORBOX: u32 = 0x2;
const ENABLE_PROCESSED_OUTPUT: u32 = 0x1;
const ENABLE_VIRTUAL_TERMINAL_PROCESSING: u32 = 0x4;
const GMEM_MOVEABLE: u32 = 0x2;
const CF_UNICODETEXT: u32 = 13;
const STATUS_ACCESS_VIOLATION: u32 = 0xC000_0005;
const STATUS_STACK_OVERFLOW: u32 = 0xC000_00FD;
const STATUS_CONTROL_C_EXIT: u32 = 0xC000_013A;

fn checked(succeeded: i32) -> io::Result<()> {
    match succeeded {
        0 => Err(io::Error::last_os_error()),
        _ => Ok(()),
    }
}

unsafe fn owned(handle: Handle) -> io::Result<OwnedHandle> {
    checked((!handle.is_null() && handle as isize != -1).into())?;
    Ok(OwnedHandle::from_raw_handle(handle))
}

/// A job object. Closing its handle, as even a killed judge does, ends every process in the job.
struct Job(OwnedHandle);

impl Job {
    fn around(process: Handle) -> io::Result<Self> {
        let flags =
            JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION;
        let limits = JobLimits { flags, ..JobLimits::default() };
        let size = size_of::<JobLimits>() as u32;
        // SAFETY: the one pointer that is not null is to a live value of the size given.
        unsafe {
            let job = owned(CreateJobObjectW(ptr::null(), ptr::null()))?;
            let handle = job.as_raw_handle();
            let class = JOB_OBJECT_EXTENDED_LIMIT_INFORMATION;
            checked(SetInformationJobObject(handle, class, (&raw const limits).cast(), size))?;
            checked(AssignProcessToJobObject(handle, process)).map(|()| Self(job))
        }
    }

    fn query<T: Default>(&self, class: i32) -> io::Result<T> {
        let mut value = T::default();
        let job = self.0.as_raw_handle();
        let size = size_of::<T>() as u32;
        // SAFETY: the call writes at most `size` bytes, into a value that holds only integers.
        let succeeded = unsafe {
            QueryInformationJobObject(job, class, (&raw mut value).cast(), size, ptr::null_mut())
        };
        checked(succeeded).map(|()| value)
    }
}

pub struct Process {
    child: Child,
    job: Job,
}

impl Process {
    /// Starts a program suspended, so that it is in its job before it can start anything. A process
    /// group of its own keeps Ctrl-C from it, which would look like a crash.
    pub fn spawn(mut command: Command) -> io::Result<(Self, ChildPipes)> {
        let mut child =
            command.creation_flags(CREATE_SUSPENDED | CREATE_NEW_PROCESS_GROUP).spawn()?;
        let job = Job::around(child.as_raw_handle());
        if job.is_err() {
            let _ = child.kill();
        }
        let job = job?;
        let outputs = take_pipes(&mut child)?;
        resume(child.id()).map(|()| (Self { child, job }, outputs))
    }

    pub fn poll(&mut self) -> io::Result<Option<ExitStatus>> {
        self.child.try_wait()
    }

    /// Memory is the working set, not what is reserved or committed, which may never be touched.
    pub fn usage(&self) -> io::Result<Usage> {
        let times: JobTimes = self.job.query(JOB_OBJECT_BASIC_ACCOUNTING_INFORMATION)?;
        let all: JobProcesses =
            self.job.query(JOB_OBJECT_BASIC_PROCESS_ID_LIST).unwrap_or_default();
        // SAFETY: `OpenProcess` takes no pointers. It fails for a process that has just ended.
        let open = |&id| unsafe {
            owned(OpenProcess(PROCESS_QUERY_LIMITED_INFORMATION, 0, id as u32)).ok()
        };
        let all = all.ids.iter().take(all.listed as usize).filter_map(open);
        let together: usize =
            all.flat_map(|process| memory(&process)).map(|used| used.working_set).sum();
        let peak = together.max(memory(&self.child)?.peak_working_set);
        let [time, kernel_time] =
            [times.user + times.kernel, times.kernel].map(|t| Duration::from_nanos(t * 100));
        let memory = if peak > 0 { Some(Bytes(peak as u64)) } else { None };
        let io = self.job.query::<JobIo>(JOB_OBJECT_BASIC_AND_IO_ACCOUNTING_INFORMATION);
        Ok(Usage { time, kernel_time, memory, writes: io.ok().map(|io| io.writes) })
    }

    pub fn is_awake(&self) -> bool {
        false
    }

    pub fn kill(&mut self) {
        self.kill_strays();
        let _ = self.child.wait();
    }

    pub fn kill_strays(&self) {
        // SAFETY: `TerminateJobObject` is given only a live handle.
        unsafe { TerminateJobObject(self.job.0.as_raw_handle(), 1) };
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.kill();
    }
}

fn memory(process: &impl AsRawHandle) -> io::Result<Memory> {
    let mut memory = Memory::default();
    let size = size_of::<Memory>() as u32;
    // SAFETY: the pointer is to a live value of the size given.
    checked(unsafe { K32GetProcessMemoryInfo(process.as_raw_handle(), &mut memory, size) })
        .map(|()| memory)
}

/// Resumes a suspended process. std keeps no handle of its first thread, so that is looked up.
fn resume(process: u32) -> io::Result<()> {
    let mut entry = ThreadEntry { size: size_of::<ThreadEntry>() as u32, ..ThreadEntry::default() };
    // SAFETY: the pointer is to a live value that states its own size.
    unsafe {
        let snapshot = owned(CreateToolhelp32Snapshot(TH32CS_SNAPTHREAD, 0))?;
        checked(Thread32First(snapshot.as_raw_handle(), &mut entry))?;
        while entry.process != process {
            checked(Thread32Next(snapshot.as_raw_handle(), &mut entry))?;
        }
        let thread = owned(OpenThread(THREAD_SUSPEND_RESUME, 0, entry.id))?;
        checked((ResumeThread(thread.as_raw_handle()) != u32::MAX).into())
    }
}

pub fn prepare() {
    static ONCE: Once = Once::new();
    extern "system" fn on_control(_: u32) -> i32 {
        interrupt::receive(1);
        1
    }
    // SAFETY: the only pointer is to a function, which lives for ever.
    ONCE.call_once(|| unsafe {
        // Children inherit this error mode, so that no crash opens a dialog.
        SetErrorMode(SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX);
        SetConsoleCtrlHandler(on_control, 1);
        // Children inherit this job too, so even one without a job of its own dies with the judge.
        mem::forget(Job::around(GetCurrentProcess()));
    });
}

pub fn release_memory() {}

pub fn die(_: i32) {
    restore_terminal();
    std::process::exit(STATUS_CONTROL_C_EXIT as i32)
}

/// On Windows, the linker fixes the size of the main thread's stack, which is only reserved.
pub fn stack_link_flag(size: Bytes, is_microsofts: bool) -> Option<String> {
    let flag = if is_microsofts { "/STACK:" } else { "-Wl,--stack," };
    Some(format!("{flag}{}", size.min(stack_ceiling()).0))
}

pub fn stack_ceiling() -> Bytes {
    Bytes::mb(if cfg!(target_pointer_width = "64") { 2047 } else { 256 })
}

pub fn set_stack(_: &mut Command, _: Bytes) {}

pub fn is_stack_overflow(status: ExitStatus, _is_memory_full: bool) -> bool {
    status.code() == Some(STATUS_STACK_OVERFLOW as i32)
}

pub fn is_bad_access(status: ExitStatus) -> bool {
    status.code() == Some(STATUS_ACCESS_VIOLATION as i32)
}

/// An exit status with its top bit set is the code of a Windows exception.
pub fn is_crash(status: ExitStatus) -> bool {
    status.code().is_some_and(|code| code < 0)
}

static FIRST_MODE: OnceLock<u32> = OnceLock::new();

/// Asks the console to accept escape codes. An old console refuses.
pub fn takes_escape_codes() -> bool {
    let console = io::stdout().as_raw_handle();
    let mut mode = 0;
    // SAFETY: the pointer is to a live value.
    if unsafe { GetConsoleMode(console, &mut mode) } == 0 {
        return false;
    }
    FIRST_MODE.get_or_init(|| mode);
    let wanted = ENABLE_PROCESSED_OUTPUT | ENABLE_VIRTUAL_TERMINAL_PROCESSING;
    // SAFETY: `SetConsoleMode` is given only a live handle.
    unsafe { SetConsoleMode(console, mode | wanted) != 0 }
}

pub fn screen_size() -> Option<ScreenSize> {
    let mut info = [0; 11];
    // SAFETY: the pointer is to a live value as large as `CONSOLE_SCREEN_BUFFER_INFO`.
    checked(unsafe { GetConsoleScreenBufferInfo(io::stdout().as_raw_handle(), &mut info) }).ok()?;
    let [.., left, top, right, bottom, _, _] = info;
    ScreenSize::new((right - left + 1) as usize, (bottom - top + 1) as usize)
}

pub fn restore_terminal() {
    if let Some(&mode) = FIRST_MODE.get() {
        // SAFETY: `SetConsoleMode` is given only a live handle.
        unsafe { SetConsoleMode(io::stdout().as_raw_handle(), mode) };
    }
}

pub fn set_clipboard(text: &[u16]) -> io::Result<()> {
    let units = [text, &[0]].concat();
    // SAFETY: the block is as large as what is copied into it, and then belongs to the clipboard.
    unsafe {
        let block = GlobalAlloc(GMEM_MOVEABLE, 2 * units.len());
        let start = GlobalLock(block).cast::<u16>();
        checked((!start.is_null()).into())?;
        start.copy_from(units.as_ptr(), units.len());
        GlobalUnlock(block);
        // Another program may have the clipboard open for a moment.
        let mut tries_left = 50;
        while OpenClipboard(ptr::null_mut()) == 0 {
            tries_left -= 1;
            if tries_left == 0 {
                return Err(io::Error::last_os_error());
            }
            thread::sleep(Duration::from_millis(10));
        }
        let result = checked(
            (EmptyClipboard() != 0 && !SetClipboardData(CF_UNICODETEXT, block).is_null()).into(),
        );
        CloseClipboard();
        result
    }
}
