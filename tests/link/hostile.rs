//! Hostile relays, hostile holders of the link, and seeded damage to all that is parsed.

use std::collections::BTreeSet;

use lootjes::limits::FRAME_BYTES;
use lootjes::link::{Link, RelayCause};
use rand::RngExt;
use rand_chacha::ChaCha8Rng;
use rand_core::SeedableRng;
use serde_json::{Value, json};

use crate::format::{chunk_in, event, whole};
use crate::simulated::{HANG_UP, MINUTE, Net, START, cause};

fn damaged(bytes: &[u8], rng: &mut ChaCha8Rng) -> Vec<u8> {
    const SIGNS: &[u8] = b"\0\x01\x1b\xff ,#:/.[]{}\"\\@-09Aw";
    let mut bytes = bytes.to_vec();
    for _ in 0..rng.random_range(1..4) {
        // Most of the structure is near the start.
        let reach = if rng.random() { bytes.len() } else { bytes.len().min(12) };
        let (at, sign) = (rng.random_range(0..=reach), SIGNS[rng.random_range(0..SIGNS.len())]);
        let end = bytes.len().min(at + 1);
        match rng.random_range(0..8) {
            0 => bytes.truncate(at),
            1 => bytes.insert(at, sign),
            2 => drop(bytes.drain(at..end)),
            _ => bytes[at..end].fill(sign),
        }
    }
    bytes
}

/// Puts something of another type or size in one place.
fn misshape(value: &mut Value, rng: &mut ChaCha8Rng) {
    let mut parts: Vec<&mut Value> = match value {
        Value::Array(parts) => parts.iter_mut().collect(),
        Value::Object(parts) => parts.values_mut().collect(),
        _ => Vec::new(),
    };
    if parts.is_empty() || rng.random_ratio(1, 8) {
        let odd = [json!(0), json!(-1), json!(u64::MAX), json!(""), json!("live"), json!([[]])];
        *value = odd[rng.random_range(0..odd.len())].clone();
    } else {
        misshape(parts.swap_remove(rng.random_range(0..parts.len())), rng);
    }
}

#[test]
fn a_damaged_link_is_refused_or_means_what_it_shows() {
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    let relays = ["relay.example.org/a", "ws://[::1]:7777"];
    let mut read = 0;
    for page in [None, Some("https://example.org/lootjes/")] {
        let text = Link::new([9; 32], &relays, page, &mut rng).unwrap().to_string();
        for _ in 0..5_000 {
            match String::from_utf8_lossy(&damaged(text.as_bytes(), &mut rng)).parse::<Link>() {
                Ok(link) => {
                    let shown = link.to_string();
                    assert!(shown.chars().all(|c| c.is_ascii_graphic()), "{shown}");
                    assert_eq!(shown.parse(), Ok(link), "{shown}");
                    read += 1;
                }
                Err(error) => assert!(!error.to_string().contains(char::is_control)),
            }
        }
    }
    assert!((100..9_000).contains(&read), "{read}");
}

#[test]
fn a_relay_that_garbles_drops_and_repeats_frames_changes_no_record() {
    let mut net = Net::new(2);
    let records = net.records(&[10, 50, 90]);
    net.visit(&records);
    net.relays[0].page = 2;
    for seed in 0..150 {
        let mut rng = ChaCha8Rng::seed_from_u64(seed);
        net.relays[0].twist = Box::new(move |mut frame| match rng.random_range(0..12) {
            0 | 1 => {
                let text = damaged(frame.to_string().as_bytes(), &mut rng);
                vec![json!(String::from_utf8_lossy(&text))]
            }
            2..5 => {
                misshape(&mut frame, &mut rng);
                vec![frame]
            }
            5 => [vec![], vec![HANG_UP], vec![frame.clone(), frame]][seed as usize % 3].clone(),
            _ => vec![frame],
        });
        net.relays[1].is_up = seed % 2 == 0;
        let read = net.read();
        assert!(read == records || !net.relays[1].is_up && read.is_subset(&records), "{seed}");
        if seed % 5 == 0 {
            let (status, _) = net.visit(&records);
            assert!(status.sent || cause(&status, 0).is_some(), "{seed}");
        }
    }
}

#[test]
fn forged_chunks_under_the_links_key_spoil_no_record() {
    let mut net = Net::new(1);
    let records = net.records(&[31_020, 30]);
    net.visit(&records);
    let chunks = net.relays[0].events.iter().map(|event| chunk_in(&net.link, event));
    let short: Vec<_> = chunks.filter(|chunk| chunk.len() < 100).collect();
    // They are newer, so they are read before the real ones.
    for k in 0..1_500 {
        let forged = damaged(&short[k % 2], &mut net.rng);
        net.relays[0].events.push(event(&net.link, &forged, START / 1_000 + 10 + k as u64));
    }
    assert!(net.read().is_superset(&records));
}

#[test]
fn a_chunk_that_breaks_the_format_is_dropped() {
    let mut net = Net::new(1);
    let past_the_end = [&[0, 0, 0, 1, 0, 0, 0, 1][..], b"x"].concat();
    let too_long = [&80_000_001u32.to_be_bytes()[..], &[0; 4 + 12 * 32 + 31_000]].concat();
    let (short, long) = (whole(b"ab")[..9].to_vec(), [whole(b"a"), vec![0]].concat());
    let chunks = [whole(b"sound"), whole(b""), short, long, past_the_end, too_long];
    net.relays[0].events =
        (1..).zip(chunks).map(|(k, chunk)| event(&net.link, &chunk, k)).collect();
    let (status, read) = net.visit(&BTreeSet::new());
    assert_eq!((read, status.chunks_awaited), ([b"sound".to_vec()].into(), 0));
}

#[test]
fn another_links_events_are_not_read() {
    let (mut ours, mut theirs) = (Net::new(1), Net::new(2));
    let records = theirs.records(&[100]);
    theirs.visit(&records);
    let foreign = theirs.relays[0].events[0].clone();
    ours.relays[0].quirk = Box::new(move |frame, _| {
        Some(vec![json!(["EVENT", frame[1], foreign]), json!(["EOSE", frame[1]])])
    });
    assert_eq!(ours.read(), BTreeSet::new());
}

#[test]
fn reading_is_bounded_in_frames_bytes_and_time() {
    let mut net = Net::new(3);
    net.relays[0].twist = Box::new(|_| vec![json!("x".repeat(FRAME_BYTES + 1))]);
    net.relays[1].twist = Box::new(|_| vec![json!("x".repeat(FRAME_BYTES)); 125]);
    // There is always one more page.
    net.relays[2].quirk = Box::new(|frame, now| {
        let event =
            json!({ "id": format!("{now:064}"), "created_at": u64::MAX - now, "content": "" });
        (frame[0] == "REQ")
            .then(|| vec![json!(["EVENT", frame[1], event]), json!(["EOSE", frame[1]])])
    });
    let (status, _) = net.visit(&BTreeSet::new());
    let expected = [RelayCause::Flood, RelayCause::Flood, RelayCause::Silent];
    assert_eq!([0, 1, 2].map(|k| cause(&status, k)), expected.map(Some));
    assert!(!status.read && net.now < START + 2 * MINUTE);
}

#[test]
fn a_relays_words_stay_short_and_cannot_steer_a_terminal() {
    let mut net = Net::new(1);
    let said = format!("blocked: \x1b[2J\n{}", "x".repeat(5_000));
    net.relays[0].quirk = Box::new(move |frame, _| Some(vec![json!(["CLOSED", frame[1], said])]));
    let said = net.visit(&BTreeSet::new()).0.relays.remove(0).trouble.unwrap().said;
    assert!(said.starts_with("blocked") && said.len() < 250 && !said.contains(char::is_control));
}
