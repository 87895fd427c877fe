//! Times a one-column shuffle of lootjes beside `ziffle` and `curdleproofs`, on one thread.
//! `docs/performance.md` says what each time holds.

mod curdle;
mod ours;
mod timing;
mod ziffle;

use std::process::ExitCode;

use lootjes::internals::Pass;
use serde_json::{Value, json};

use curdle::{Curdle, Table};
use ours::Ours;
use timing::{Row, timed};

/// `ziffle` keeps its tables on the stack.
const STACK_BYTES: usize = 256 << 20;

/// All peers at one size. The first row is ours.
struct Heat {
    rows: Vec<Row>,
    floor_ms: f64,
}

/// The peers take turns, so that a slow spell of the computer does not fall on one of them.
fn heat<const N: usize>(rounds: usize) -> Heat {
    let (plain, padded) = (Ours::new(Pass::Plain, N), curdle::rows_for(N));
    let floor = plain.floor();
    let rows = vec![
        Row::new("lootjes", N, plain),
        Row::new("lootjes-keying", N, Ours::new(Pass::Keying, N)),
        Row::new("ziffle", N, ziffle::Ziffle::<N>::new()),
        Row::new("curdleproofs", padded, Curdle::new(padded, Table::Decoded)),
        Row::new("curdleproofs-undecoded", padded, Curdle::new(padded, Table::InMemory)),
    ];
    let mut heat = Heat { rows, floor_ms: f64::INFINITY };
    for _ in 0..rounds {
        heat.rows.iter_mut().for_each(Row::run);
        timed(&mut heat.floor_ms, || floor.run());
    }
    heat
}

fn print_json(heats: &[Heat]) {
    let mut all = Vec::new();
    for heat in heats {
        let ours = all.len();
        all.extend(heat.rows.iter().map(
            |Row { name, rows, prove_ms, verify_ms, bytes, .. }| {
                json!({
                    "peer": name, "rows": rows, "prove_ms": prove_ms, "verify_ms": verify_ms,
                    "bytes": bytes,
                })
            },
        ));
        all[ours]["floor_ms"] = heat.floor_ms.into();
    }
    println!("{:#}", Value::Array(all));
}

fn print_table(heats: &[Heat]) {
    println!("peer                     rows   prove ms  verify ms     bytes   × prove  × verify");
    for Heat { rows, floor_ms } in heats {
        let ours = &rows[0];
        for Row { name, rows, prove_ms, verify_ms, bytes, .. } in rows {
            println!(
                "{name:22} {rows:6} {prove_ms:10.1} {verify_ms:10.2} {bytes:9} {:9.1} {:9.1}",
                prove_ms / ours.prove_ms,
                verify_ms / ours.verify_ms
            );
        }
        let ratio = floor_ms / ours.verify_ms;
        println!("{:22} {:6} {floor_ms:21.2} {ratio:29.1}\n", "floor", ours.rows);
    }
    println!("× is the time divided by that of lootjes. The floor is one decompression and one");
    println!("multiscalar term for each point that lootjes sends.");
}

fn main() -> ExitCode {
    let print = match Vec::from_iter(std::env::args_os().skip(1)).as_slice() {
        [] => print_table,
        [flag] if flag == "--json" => print_json,
        _ => {
            eprintln!("The only option is --json.");
            return ExitCode::from(2);
        }
    };
    let run = move || print(&[heat::<52>(7), heat::<1_000>(3)]);
    let thread = std::thread::Builder::new().stack_size(STACK_BYTES).spawn(run);
    thread.expect("a thread").join().map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}
