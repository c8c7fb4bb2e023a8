//! Confinement by Landlock and resource limits.

use std::io;
use std::path::Path;
use std::process::{Child, Command};
use std::time::Duration;

use landlock::{
    ABI, Access, AccessFs, AccessNet, CompatLevel, Compatible, Ruleset, RulesetAttr, RulesetCreated,
    RulesetCreatedAttr, RulesetError, Scope, path_beneath_rules,
};
use rustix::process::{Pid, Resource, Rlimit, prlimit};

use crate::classroom::run::{MOST_MEMORY, MOST_WRITTEN};

/// The first version that can forbid cutting a file short, which is in Linux 6.2.
const NEEDED: ABI = ABI::V3;

fn rules() -> Result<RulesetCreated, RulesetError> {
    let files = Ruleset::default()
        .set_compatibility(CompatLevel::HardRequirement)
        .handle_access(AccessFs::from_write(NEEDED))?;
    let where_known = files.set_compatibility(CompatLevel::BestEffort);
    where_known.handle_access(AccessNet::from_all(ABI::V4))?.scope(Scope::Signal)?.create()
}

pub(in crate::classroom::run) fn is_possible() -> bool {
    rules().is_ok()
}

pub(in crate::classroom::run) fn prepare(_scratch: &Path) -> io::Result<()> {
    Ok(())
}

/// Landlock binds a thread and all that it starts, so a thread is given up for each program.
fn spawn_writing_only_to(folder: &Path, command: &mut Command) -> io::Result<Child> {
    let start = || {
        let writable = path_beneath_rules([folder, Path::new("/dev/null")], AccessFs::from_write(NEEDED));
        rules().and_then(|rules| rules.add_rules(writable)?.restrict_self()).map_err(io::Error::other)?;
        command.spawn()
    };
    std::thread::scope(|scope| scope.spawn(start).join()).unwrap_or_else(|panic| std::panic::resume_unwind(panic))
}

/// The caller ends a program that has had its time. The system does so a little later, should the caller be killed.
pub(in crate::classroom::run) fn spawn(
    command: &mut Command,
    writable: Option<&Path>,
    time_limit: Duration,
) -> io::Result<Child> {
    let child = match writable {
        Some(folder) => spawn_writing_only_to(folder, command)?,
        None => command.spawn()?,
    };
    let seconds = time_limit.as_secs() + 3;
    for (resource, most) in
        [(Resource::Data, MOST_MEMORY), (Resource::Fsize, MOST_WRITTEN), (Resource::Core, 0), (Resource::Cpu, seconds)]
    {
        // It fails only if the program has ended already, or its limit is lower still.
        let _ = prlimit(Some(Pid::from_child(&child)), resource, Rlimit { current: Some(most), maximum: Some(most) });
    }
    Ok(child)
}

/// With that of its threads, and of the children that it has waited for.
pub(in crate::classroom::run) fn processor_time(process: u32) -> Option<Duration> {
    const TICK: Duration = Duration::from_millis(10);
    let status = std::fs::read_to_string(format!("/proc/{process}/stat")).ok()?;
    let times = status.rsplit(") ").next()?.split(' ').skip(11).take(4);
    Some(TICK * times.filter_map(|ticks| ticks.parse::<u32>().ok()).sum())
}
