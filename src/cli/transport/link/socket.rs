//! One WebSocket, on a thread of its own, so that a relay that stalls holds up no other.

use std::error::Error;
use std::io::ErrorKind;
use std::net::{Shutdown, TcpStream, ToSocketAddrs};
use std::sync::mpsc::{self, Receiver, Sender, TryRecvError};
use std::sync::{Arc, OnceLock};
use std::time::Duration;

use lootjes::limits::FRAME_BYTES;
use tungstenite::client::IntoClientRequest;
use tungstenite::protocol::WebSocketConfig;
use tungstenite::{Error as Failed, Message};

/// For each of a host's addresses, so that one that leads nowhere leaves time for the next.
const CONNECTING: Duration = Duration::from_secs(6);
/// TLS cannot be read and written by two threads, so reading stops this often to see what to send.
const TICK: Duration = Duration::from_millis(50);

/// What a socket reports.
pub enum News<'a> {
    Opened,
    /// A frame. Any but text is reported as empty, since it counts against the relay's bounds too.
    Frame(&'a str),
    /// Only time has passed.
    Tick,
    Closed(&'a str),
}

/// Dropping it closes the socket, which also ends any read or write that hangs.
pub struct Socket {
    outbox: Sender<String>,
    stream: Arc<OnceLock<TcpStream>>,
}

impl Socket {
    pub fn open(url: String, report: impl Fn(News) + Send + 'static) -> Socket {
        let (outbox, to_send) = mpsc::channel();
        let stream = Arc::new(OnceLock::new());
        let shared = Arc::clone(&stream);
        std::thread::spawn(move || {
            let why = talk(&url, shared, &to_send, &report).unwrap_or_else(|e| e.to_string());
            report(News::Closed(&why));
        });
        Socket { outbox, stream }
    }

    pub fn send(&self, text: String) {
        // A thread that has ended reports that by itself.
        let _ = self.outbox.send(text);
    }
}

impl Drop for Socket {
    fn drop(&mut self) {
        if let Some(stream) = self.stream.get() {
            let _ = stream.shutdown(Shutdown::Both);
        }
    }
}

/// Returns the relay's reason for closing. No redirect is followed: the user accepted this address.
fn talk(
    url: &str,
    shared: Arc<OnceLock<TcpStream>>,
    to_send: &Receiver<String>,
    report: &impl Fn(News),
) -> Result<String, Box<dyn Error>> {
    let request = url.into_client_request()?;
    let host = request.uri().host().unwrap_or_default().trim_matches(['[', ']']);
    let port = request.uri().port_u16().unwrap_or(if url.starts_with("ws:") { 80 } else { 443 });
    let stream = connect(host, port)?;
    stream.set_nodelay(true)?;
    let (handle, clone) = (stream.try_clone()?, stream.try_clone()?);
    shared.get_or_init(|| clone);
    drop(shared);
    // Nothing is sent before `Opened`, so this only tells whether the socket is still wanted.
    if to_send.try_recv() == Err(TryRecvError::Disconnected) {
        return Ok(String::new());
    }

    let most = Some(FRAME_BYTES);
    let config = WebSocketConfig::default().max_message_size(most).max_frame_size(most);
    let (mut socket, _) = tungstenite::client_tls_with_config(request, stream, Some(config), None)?;
    handle.set_read_timeout(Some(TICK))?;
    report(News::Opened);
    loop {
        match to_send.try_recv() {
            Ok(text) => socket.send(Message::text(text))?,
            Err(TryRecvError::Disconnected) => return Ok(String::new()),
            Err(TryRecvError::Empty) => match socket.read() {
                Ok(Message::Text(text)) => report(News::Frame(&text)),
                Ok(Message::Close(why)) => {
                    return Ok(why.map(|why| why.reason.to_string()).unwrap_or_default());
                }
                Ok(_) => report(News::Frame("")),
                Err(Failed::Io(error)) if is_pause(error.kind()) => report(News::Tick),
                Err(error) => return Err(error.into()),
            },
        }
    }
}

fn connect(host: &str, port: u16) -> std::io::Result<TcpStream> {
    let mut outcome = Err(ErrorKind::AddrNotAvailable.into());
    for address in (host, port).to_socket_addrs()? {
        outcome = outcome.or_else(|_| TcpStream::connect_timeout(&address, CONNECTING));
    }
    outcome
}

fn is_pause(kind: ErrorKind) -> bool {
    matches!(kind, ErrorKind::WouldBlock | ErrorKind::TimedOut | ErrorKind::Interrupted)
}
