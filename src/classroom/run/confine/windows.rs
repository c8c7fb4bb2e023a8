//! Confinement by a low integrity level and a job's limit on memory. Windows has no safe way to ask for either.

use std::io;
use std::os::windows::io::{AsRawHandle, FromRawHandle, OwnedHandle};
use std::os::windows::process::CommandExt;
use std::path::Path;
use std::process::{Child, Command};
use std::ptr::{null, null_mut};
use std::time::Duration;

use windows_sys::Win32::Foundation::{FILETIME, HANDLE};
use windows_sys::Win32::Security::{
    CreateWellKnownSid, SID_AND_ATTRIBUTES, SetTokenInformation, TOKEN_ADJUST_DEFAULT, TOKEN_MANDATORY_LABEL,
    TokenIntegrityLevel, WinLowLabelSid,
};
use windows_sys::Win32::System::JobObjects::{
    AssignProcessToJobObject, CreateJobObjectW, JOB_OBJECT_LIMIT_JOB_MEMORY, JOBOBJECT_EXTENDED_LIMIT_INFORMATION,
    JobObjectExtendedLimitInformation, SetInformationJobObject,
};
use windows_sys::Win32::System::Threading::{
    CREATE_NO_WINDOW, GetProcessTimes, OpenProcess, OpenProcessToken, PROCESS_QUERY_LIMITED_INFORMATION,
};

pub(in crate::classroom::run) fn is_possible() -> bool {
    true
}

fn checked(has_worked: bool) -> io::Result<()> {
    if has_worked { Ok(()) } else { Err(io::Error::last_os_error()) }
}

/// Takes a handle that a call has just made, or null if that failed.
unsafe fn owned(handle: HANDLE) -> io::Result<OwnedHandle> {
    // SAFETY: the caller gives an open handle that nothing else closes.
    checked(!handle.is_null()).map(|()| unsafe { OwnedHandle::from_raw_handle(handle) })
}

/// Lets a program of low integrity write in this folder, and in all that is made there.
pub(in crate::classroom::run) fn prepare(scratch: &Path) -> io::Result<()> {
    let mut label = Command::new("icacls");
    let done =
        label.arg(scratch).args(["/setintegritylevel", "(OI)(CI)L"]).creation_flags(CREATE_NO_WINDOW).output()?;
    if done.status.success() { Ok(()) } else { Err(io::Error::other(format!("icacls: {}", done.status))) }
}

fn lower_integrity(child: &Child) -> io::Result<()> {
    const SE_GROUP_INTEGRITY: u32 = 0x20;
    let (mut token, mut low) = (null_mut(), [0u32; 17]);
    let mut length = size_of_val(&low) as u32;
    // SAFETY: the handles are open, `low` has room for any SID, and each size is that of the value beside it.
    unsafe {
        checked(OpenProcessToken(child.as_raw_handle(), TOKEN_ADJUST_DEFAULT, &mut token) != 0)?;
        let token = owned(token)?;
        checked(CreateWellKnownSid(WinLowLabelSid, null_mut(), low.as_mut_ptr().cast(), &mut length) != 0)?;
        let label = TOKEN_MANDATORY_LABEL {
            Label: SID_AND_ATTRIBUTES { Sid: low.as_mut_ptr().cast(), Attributes: SE_GROUP_INTEGRITY },
        };
        let size = size_of_val(&label) as u32 + length;
        checked(SetTokenInformation(token.as_raw_handle(), TokenIntegrityLevel, (&raw const label).cast(), size) != 0)
    }
}

/// The job lasts for as long as its programs do.
fn limit_memory(child: &Child) -> io::Result<()> {
    let mut limits = JOBOBJECT_EXTENDED_LIMIT_INFORMATION {
        JobMemoryLimit: crate::classroom::run::MOST_MEMORY as usize,
        ..Default::default()
    };
    limits.BasicLimitInformation.LimitFlags = JOB_OBJECT_LIMIT_JOB_MEMORY;
    // SAFETY: the handles are open, and the size is that of `limits`.
    unsafe {
        let (job, size) = (owned(CreateJobObjectW(null(), null()))?, size_of_val(&limits) as u32);
        checked(
            SetInformationJobObject(
                job.as_raw_handle(),
                JobObjectExtendedLimitInformation,
                (&raw const limits).cast(),
                size,
            ) != 0,
        )?;
        checked(AssignProcessToJobObject(job.as_raw_handle(), child.as_raw_handle()) != 0)
    }
}

/// The command starts its program suspended, so both bonds hold before its first instruction. Windows has no limit
/// on the size of a file, and the caller watches the folder instead.
pub(in crate::classroom::run) fn spawn(
    command: &mut Command,
    writable: Option<&Path>,
    _time_limit: Duration,
) -> io::Result<Child> {
    let mut child = command.spawn()?;
    let bound = limit_memory(&child).and_then(|()| writable.map_or(Ok(()), |_| lower_integrity(&child)));
    if bound.is_err() {
        let _ = child.kill();
    }
    bound.map(|()| child)
}

pub(in crate::classroom::run) fn processor_time(process: u32) -> Option<Duration> {
    let [mut began, mut ended, mut kernel, mut user] = [FILETIME::default(); 4];
    // SAFETY: the handle is open, and each place takes one time.
    unsafe {
        let process = owned(OpenProcess(PROCESS_QUERY_LIMITED_INFORMATION, 0, process)).ok()?;
        checked(GetProcessTimes(process.as_raw_handle(), &mut began, &mut ended, &mut kernel, &mut user) != 0).ok()?;
    }
    let ticks = |time: FILETIME| u64::from(time.dwHighDateTime) << 32 | u64::from(time.dwLowDateTime);
    Some(Duration::from_nanos(100 * (ticks(kernel) + ticks(user))))
}
