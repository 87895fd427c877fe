//! Stops a command at each of its writes, from outside, with strace.

use super::{BINARY, Ran, World, skip};

/// The option that traces every call by which a file changes.
pub const WRITES: &str = "trace=write,fsync,/^rename";

/// Proof that strace can run here.
pub struct Strace(());

impl Strace {
    /// Where strace is missing or forbidden, reports the test as skipped, or fails it in CI.
    #[track_caller]
    pub fn or_skip() -> Option<Strace> {
        let world = World::new();
        let tried = world.program("strace", "").args(["-o", "trace", BINARY, "--version"]).output();
        let why = match tried {
            Ok(output) if output.status.success() => return Some(Strace(())),
            Ok(output) => String::from_utf8_lossy(&output.stderr).trim().to_owned(),
            Err(error) => error.to_string(),
        };
        skip(&format!("strace cannot run: {why}"));
        None
    }

    /// Runs `lootjes` with arguments that are separated by spaces. Returns its trace too.
    #[track_caller]
    pub fn run(
        &self,
        world: &World,
        person: &str,
        options: &[&str],
        arguments: &str,
    ) -> (Ran, String) {
        let mut strace = world.program("strace", person);
        strace.args(["-o", "trace"]).args(options).arg(BINARY).args(arguments.split_whitespace());
        let ran = Ran::from(strace.output().unwrap()).omits("strace: ");
        (ran, String::from_utf8_lossy(&world.read("trace")).into_owned())
    }

    /// Runs a command once whole, then once for each of its writes, syncs and renames, with `fault`
    /// (`signal=KILL`, `error=ENOSPC`) at that call. Each of those runs has `rewind` before it and
    /// `recover` after it. Returns how many of them the fault stopped.
    #[track_caller]
    pub fn at_each_write(
        &self,
        world: &World,
        person: &str,
        arguments: &str,
        fault: &str,
        mut rewind: impl FnMut(),
        mut recover: impl FnMut(),
    ) -> usize {
        let (whole, trace) = self.run(world, person, &["-e", WRITES], arguments);
        whole.ok();
        let calls: Vec<_> = trace.lines().filter_map(|line| line.split_once('(')).collect();
        let mut stopped = 0;
        for (k, (call, given)) in calls.iter().enumerate() {
            if *call == "write" && (given.starts_with("1,") || given.starts_with("2,")) {
                continue;
            }
            rewind();
            let nth = calls[..=k].iter().filter(|(earlier, _)| earlier == call).count();
            let inject = format!("inject={call}:{fault}:when={nth}");
            let options = ["-e", &format!("trace={call}"), "-e", &inject];
            let (ran, _) = self.run(world, person, &options, arguments);
            stopped += usize::from(ran.code != Some(0));
            assert!(matches!(ran.code, None | Some(0 | 2)), "{inject}: {ran:?}");
            recover();
        }
        stopped
    }
}
