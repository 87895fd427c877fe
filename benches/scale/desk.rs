//! A scratch folder in which commands are run and measured, with a home for each person.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Instant;
use std::{env, fs};

use serde_json::Value;
use tempfile::TempDir;

pub const FILE: &str = "draw.lootjes";
pub const ROSTER: &str = "roster.txt";
const GNU_TIME: &str = "/usr/bin/time";

pub struct Desk(TempDir);

/// A command that succeeded.
pub struct Run {
    pub json: Value,
    pub seconds: f64,
    /// CPU seconds and peak megabytes, where GNU time is there to tell them.
    usage: Option<(f64, f64)>,
}

impl Run {
    pub fn show(&self, what: &str) -> &Run {
        let usage = self.usage.map_or(String::new(), |(cpu, mb)| format!("{cpu:8.2} {mb:8.0}"));
        println!("  {what:42}{:8.3}{usage}", self.seconds);
        self
    }

    /// What a turn did.
    pub fn did(&self) -> String {
        let tasks = self.json["did"].as_array().into_iter().flatten();
        tasks.filter_map(Value::as_str).collect::<Vec<_>>().join(", ")
    }

    /// The first who is awaited, if the draw is not done.
    pub fn awaited(&self) -> Option<String> {
        self.json["waiting_for"][0].as_str().map(String::from)
    }
}

impl Desk {
    pub fn new(roster: &str) -> Desk {
        let desk = Desk(TempDir::new().expect("a scratch folder"));
        desk.write(ROSTER, roster.as_bytes());
        desk
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn read(&self, name: &str) -> Vec<u8> {
        fs::read(self.path(name)).expect("a file that a command wrote")
    }

    pub fn write(&self, name: &str, bytes: &[u8]) {
        let file = self.path(name);
        file.parent().map_or(Ok(()), fs::create_dir_all).expect("a folder");
        fs::write(file, bytes).expect("room for a file");
    }

    /// Runs `lootjes ARGS --json` in the home called `home`.
    pub fn run(&self, home: &str, args: &[&str]) -> Run {
        // Another build, to compare the two.
        let lootjes = env::var("LOOTJES").unwrap_or(env!("CARGO_BIN_EXE_lootjes").into());
        let is_timed = cfg!(target_os = "linux") && Path::new(GNU_TIME).exists();
        let mut command = Command::new(if is_timed { GNU_TIME } else { &lootjes });
        if is_timed {
            command.args(["-f", "%U %S %M", "-o", "usage", &lootjes]);
        }
        command.args(args).arg("--json").current_dir(self.0.path());
        command.env("LOOTJES_HOME", self.path("homes").join(home));

        let start = Instant::now();
        let output = command.output().expect("lootjes starts");
        let seconds = start.elapsed().as_secs_f64();
        assert!(output.status.success(), "{args:?}: {}", String::from_utf8_lossy(&output.stderr));
        let json = serde_json::from_slice(&output.stdout).expect("one JSON object");
        Run { json, seconds, usage: self.usage() }
    }

    pub fn turn(&self, file: &str, name: &str) -> Run {
        self.run(name, &["turn", file, "--as", name])
    }

    /// Opens `name`'s card and audits the file, which must be done and sound.
    pub fn finish(&self, name: &str) {
        let open = self.run(name, &["open", FILE, "--as", name]);
        assert!(open.show("open").json["recipient"].is_string());
        let audit = self.run("auditor", &["audit", FILE]);
        assert!(audit.show("audit").json["done"] == true);
        println!("  the file has {} bytes", self.read(FILE).len());
    }

    fn usage(&self) -> Option<(f64, f64)> {
        let text = fs::read_to_string(self.path("usage")).ok()?;
        let mut numbers = text.split_whitespace().map_while(|word| word.parse::<f64>().ok());
        Some((numbers.next()? + numbers.next()?, numbers.next()? * 1024.0 / 1e6))
    }
}
