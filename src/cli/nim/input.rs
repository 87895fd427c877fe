//! Lines from standard input, with a deadline.

use std::io::{self, BufRead, Read};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::Duration;

/// No move is longer; the rest of such a line is dropped.
const LINE_BYTES: u64 = 4096;

pub enum Typed {
    Line(String),
    TooLate,
    End,
}

/// A read cannot be interrupted on every system, so a thread does the reading and the game waits
/// for that thread. It ends with the process.
pub struct Input(Receiver<String>);

impl Input {
    pub fn start() -> Input {
        let (lines, receiver) = mpsc::sync_channel(0);
        thread::spawn(move || {
            let mut stdin = io::stdin().lock();
            while read_line(&mut stdin).is_some_and(|line| lines.send(line).is_ok()) {}
        });
        Input(receiver)
    }

    pub fn next(&self, within: Option<Duration>) -> Typed {
        match within.map(|time| self.0.recv_timeout(time)) {
            None => self.0.recv().map_or(Typed::End, Typed::Line),
            Some(Ok(line)) => Typed::Line(line),
            Some(Err(RecvTimeoutError::Timeout)) => Typed::TooLate,
            Some(Err(RecvTimeoutError::Disconnected)) => Typed::End,
        }
    }
}

/// Input that cannot be read has ended.
fn read_line(source: &mut impl BufRead) -> Option<String> {
    let mut line = Vec::new();
    let length = source.take(LINE_BYTES).read_until(b'\n', &mut line).ok()?;
    if length as u64 == LINE_BYTES && !line.ends_with(b"\n") {
        source.skip_until(b'\n').ok()?;
    }
    (length > 0).then(|| String::from_utf8_lossy(&line).trim().to_owned())
}
