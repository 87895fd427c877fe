//! `lootjes join`.

use std::path::PathBuf;

use lootjes::party::{Id, Joining, Member, Role, Stage, View};
use serde_json::json;

use super::place::Place;
use super::sitting::{self, Sitting};
use super::{next, outline, wish};
use crate::cli::out::{self, say};
use crate::cli::words::names;
use crate::cli::{Result, rng};

/// Sign up for a party, before or after the draw
#[derive(clap::Args)]
#[command(after_help = "Examples:
  lootjes join party.lootjes --as Bram --wish \"Warm socks, size 44\"
  lootjes join party.lootjes --as Oma --proxy

Your secrets stay on this computer and account. Running it twice does no harm.")]
pub struct Args {
    /// The party's file, folder or link
    place: PathBuf,
    /// Your name on the list; in an open party, a new one
    #[arg(long = "as", value_name = "NAME")]
    name: String,
    /// What you would like to get. Everybody can read it
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    wish: Option<String>,
    /// You can deal, and do not draw
    #[arg(long)]
    helper: bool,
    /// You act for this person, such as a child. It goes without saying once you have signed up here
    #[arg(long)]
    proxy: bool,
    /// With a new name: somebody in the party whom you live with, and must not draw
    #[arg(long, value_name = "NAME")]
    lives_with: Option<String>,
    /// Do not ask first
    #[arg(short, long)]
    yes: bool,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

pub fn run(args: Args) -> Result {
    let mut place = Place::find(&args.place)?.skimmed()?;
    // All that is said below follows from this and the ticket, which spares a crowd a second look.
    let view = place.party.glance()?;
    let mut new = None;
    if sitting::called(&place.held.members, &view, &args.name).is_empty() {
        place.held.damage.take().map_or(Ok(()), Err)?;
        new = sign_up(&mut place, &view, &args)?;
    }
    let already = if new.is_some() { "" } else { " already" };
    let (ticket, name) = match new {
        Some(new) => new,
        None => {
            place = Place::read(&args.place)?;
            again(&mut place, &args)?
        }
    };
    out::json(&json!({ "ticket": ticket.words(), "name": name, "id": view.id }));
    out::strong(format!("{name}, you are{already} signed up for {}'s party.", view.host));
    outline::note(&view.note);
    say!("Your eight words, should a dealer ask for them: {}", ticket.words());
    let first = view.waiting_for.iter().chain(&view.dealers).next();
    next::send_to(&place, first.unwrap_or(&view.host));
    onward(&place, &view, (ticket, &name), args.helper);
    Ok(())
}

/// The new ticket and its name; `None` if another command has signed this person up here meanwhile.
fn sign_up(place: &mut Place, view: &View, args: &Args) -> Result<Option<(Id, String)>> {
    let identity = place.home.identity()?;
    let mut joining = Joining::new(&args.name);
    (joining.helper, joining.identity) = (args.helper, identity.as_ref());
    (joining.wish, joining.lives_with) = (args.wish.clone(), args.lives_with.clone());
    joining.proxy = args.proxy || has_owner(place, view);
    // This comes before any lock, so that a refusal leaves no trace in the home.
    let (member, pending) = Member::join(&place.party, &joining, &mut rng())?;
    ask(place, view, &member, args)?;

    let lock = place.lock()?;
    let shelf = place.shelf.lock()?;
    let is_it = |other: &Member| !other.is_withdrawn() && other.is_called(member.name());
    let is_known = |other: &Member| place.held.members.iter().any(|m| m.ticket() == other.ticket());
    if place.shelf.held().members.iter().any(|other| is_it(other) && !is_known(other)) {
        return Ok(None);
    }
    let added = pending.commit(|bytes| shelf.write(member.ticket(), bytes))?.added;
    drop(shelf);
    place.party.merge(&added)?;
    if args.wish.is_none() && added.iter().any(|record| record.kind() == "wish") {
        say!("The other device's wishes come along. `lootjes wish` replaces them:");
        view.person(member.name())?.wishes.iter().for_each(|wishes| out::quote(wishes));
    }
    let sent = place.send(&added, &lock);
    sent.map_err(|failure| failure.then("Nothing is lost: run this again."))?;
    Ok(Some((member.ticket(), member.name().to_owned())))
}

/// Whether somebody has signed up here for themselves. Whoever follows is somebody they act for.
fn has_owner(place: &Place, view: &View) -> bool {
    let mut tickets = view.people.iter().flat_map(|person| &person.tickets);
    tickets.any(|t| !t.proxy && place.held.members.iter().any(|member| member.ticket() == t.id))
}

fn ask(place: &Place, view: &View, member: &Member, args: &Args) -> Result {
    let name = member.name();
    let question = match view.person(name) {
        Ok(person) if !person.tickets.is_empty() => {
            out::caution(format!(
                "Another device has signed up as {name} already. If that was yours and you have \
                 a backup, `lootjes restore KEYFILE` is all that you need."
            ));
            format!("Are you {name}, on a new device?")
        }
        Err(lootjes::Error::Stranger { nearest: Some(nearest), .. }) if !args.helper => {
            let join = place.command("join", Some(&nearest));
            out::caution(format!("{name} is a new name. If you are {nearest}, use:\n  {join}"));
            format!("Add {name} as somebody else?")
        }
        _ => return Ok(()),
    };
    if args.yes { Ok(()) } else { out::confirm(question) }
}

/// Puts the sign-up back if the copy lacks it, and changes the wish if another is given.
fn again(place: &mut Place, args: &Args) -> Result<(Id, String)> {
    let mut me = Sitting::of(place, Some(&args.name))?;
    match args.wish.clone() {
        Some(text) if me.duty()?.wishes.as_ref() != Some(&text) => {
            me.sign(wish::request(text))?;
        }
        _ => me.place.put_back()?,
    }
    Ok((me.ticket, me.name))
}

/// What this guest waits for. `view` may be from before the sign-up.
fn onward(place: &Place, view: &View, (ticket, name): (Id, &str), helps: bool) {
    let (host, open) = (&view.host, place.command("open", Some(name)));
    let me = view.person(name).ok();
    let tickets = me.map_or(&[][..], |me| &me.tickets);
    let is_handed = tickets.iter().any(|it| it.id == ticket && it.handed);
    let role = me.map_or(if helps { Role::Helper } else { Role::Undrawn }, |me| me.role);
    match (role, view.stage) {
        _ if is_handed && me.is_some_and(|me| me.has_card) => {
            say!("Next: open your envelope:\n  {open}");
        }
        _ if tickets.iter().any(|it| it.id != ticket && it.counts) => say!(
            "Next: give each dealer your eight words, by phone or in person, so that they know \
             that this device is really yours. They run:\n  {}\nThen open your envelope:\n  {open}",
            next::admit(place, name, None)
        ),
        (_, Stage::SigningUp) if view.hand.is_some() => say!(
            "Next: you play from the next hand that {host}, the host, starts. To follow the table:\n  {}",
            place.command("status", None)
        ),
        (Role::Helper, _) => say!(
            "Next: if {host}, the host, picks you as a dealer, take your turns:\n  {}",
            place.command("turn", Some(name))
        ),
        (_, Stage::SigningUp | Stage::Stuck) => say!(
            "Next: {host}, the host, starts the draw, and may ask you to be a dealer. Once it is \
             done, open your envelope:\n  {open}"
        ),
        (Role::Undrawn, stage) if me.is_none() || stage == Stage::Drawn => say!(
            "Next: the draw was made without you. Tell {host}, the host, who fits you in once a \
             few people have handed their cards back:\n  {}\nThen open your envelope:\n  {open}",
            place.command("mend", None)
        ),
        _ => say!(
            "Next: the dealers, {}, take their turns. Then open your envelope:\n  {open}",
            names(&view.dealers)
        ),
    }
}
