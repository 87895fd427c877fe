//! What the runs of one command took.

use std::fmt::Write;

use serde_json::Value;

/// One run of a command.
pub struct Run {
    pub json: Value,
    pub seconds: f64,
    /// CPU seconds and peak megabytes, where GNU time is there to tell them.
    pub usage: Option<(f64, f64)>,
}

impl Run {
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

/// Runs of one command from the same start.
#[derive(Default)]
pub struct Timing {
    pub runs: Vec<Run>,
    /// The earlier build's, each made just before the one in the same place of `runs`.
    pub before: Vec<Run>,
}

pub fn heading(name: &str) {
    println!("\n{name:46}  wall s   CPU s peak MB  before s   ratio");
}

pub fn median(numbers: impl Iterator<Item = f64>) -> Option<f64> {
    let mut numbers: Vec<f64> = numbers.collect();
    numbers.sort_by(f64::total_cmp);
    let middle = numbers.get(numbers.len() / 2)?;
    Some(middle.midpoint(numbers[(numbers.len() - 1) / 2]))
}

pub fn most(numbers: impl Iterator<Item = f64>) -> f64 {
    numbers.fold(0.0, f64::max)
}

impl Timing {
    /// The run whose files were kept.
    pub fn last(&self) -> &Run {
        self.runs.last().expect("a run")
    }

    pub fn seconds(&self) -> f64 {
        median(self.runs.iter().map(|run| run.seconds)).expect("a run")
    }

    pub fn seconds_before(&self) -> Option<f64> {
        median(self.before.iter().map(|run| run.seconds))
    }

    pub fn megabytes(&self) -> f64 {
        most(self.runs.iter().filter_map(|run| Some(run.usage?.1)))
    }

    pub fn show(self, what: &str) -> Timing {
        let mut line = format!("  {what:44}{:8.3}", self.seconds());
        _ = match median(self.runs.iter().filter_map(|run| Some(run.usage?.0))) {
            Some(cpu) => write!(line, "{cpu:8.2}{:8.0}", self.megabytes()),
            None => write!(line, "{:16}", ""),
        };
        let ratios = self.runs.iter().zip(&self.before).map(|(now, old)| now.seconds / old.seconds);
        if let Some((before, ratio)) = self.seconds_before().zip(median(ratios)) {
            _ = write!(line, "{before:10.3}{ratio:8.2}");
        }
        println!("{line}");
        self
    }

    /// Shows a turn, by what it did.
    pub fn show_turn(self, who: &str) -> Timing {
        let what = format!("{who}: {}", self.last().did());
        self.show(&what)
    }
}
