//! A web server for one person. It knows nothing of what the pages say.
//!
//! A connection carries one request. The [`Guard`] sees its head first, and nothing else of a
//! stranger's request is read. The owner's function then turns a [`Request`] into a [`Response`].

mod events;
mod guard;
mod request;
mod response;

use std::io::{BufRead, BufReader};
use std::net::{Shutdown, TcpStream};
use std::time::Duration;

pub use events::EventStream;
pub use request::{Method, Request};
pub use response::Response;

use crate::support::browser::loopback::{self, DeadlineReader, Listener};
use crate::support::error::Result;
use crate::support::formats::html::{element, Html};
use crate::support::formats::http::{Head, Refusal};
use guard::Guard;

/// A client that reads nothing for this long is dropped.
const TIME_TO_READ: Duration = Duration::from_secs(10);

/// The two ways in.
pub struct Addresses {
    /// With the key, which is good for as long as the server runs.
    pub for_user: String,
    /// With a key that is good once. Other users of the machine can read a browser's command line.
    pub for_browser: String,
}

/// Starts to serve in the background. Port 0 lets the system choose one.
pub fn start(
    ports: &[u16],
    answer: impl Fn(&Request) -> Response + Send + Sync + 'static,
) -> Result<Addresses> {
    let listener = Listener::bind(ports)?;
    let guard = Guard::new(listener.port);
    let addresses = guard.addresses();
    listener.start(move |stream| serve(&stream, &guard, &answer))?;
    Ok(addresses)
}

fn serve(stream: &TcpStream, guard: &Guard, answer: &dyn Fn(&Request) -> Response) {
    let _ = stream.set_write_timeout(Some(TIME_TO_READ));
    let _ = stream.set_nodelay(true);
    let mut reader = BufReader::new(DeadlineReader::new(stream));
    // A browser opens connections that it may never use. It would take a refusal there for the
    // answer to its next request.
    if !reader.fill_buf().is_ok_and(|bytes| !bytes.is_empty()) {
        return;
    }
    let head = match Head::read(&mut reader) {
        Ok(head) => head,
        Err(refusal) => return refuse(stream, None, &refusal),
    };
    match read_request(stream, reader, &head, guard) {
        Ok((request, cookie)) => {
            // A client that has gone needs no reply.
            let _ = answer(&request).send(stream, cookie);
        }
        Err(refusal) => refuse(stream, Some(&head), &refusal),
    }
}

/// A person who has opened the address gets a page. A script or a program gets one line.
fn refuse(stream: &TcpStream, head: Option<&Head>, refusal: &Refusal) {
    let wants_page = |head: &Head| head.values("accept").any(|types| types.contains("text/html"));
    if head.is_some_and(wants_page) {
        let _ = refusal_page(refusal).send(stream, None);
        let _ = stream.shutdown(Shutdown::Write);
    } else {
        loopback::refuse(stream, refusal);
    }
    loopback::drain(stream);
}

/// It has no style sheet, since a stranger is given none.
fn refusal_page(refusal: &Refusal) -> Response {
    let head = element("head")
        .child(element("meta").attribute("name", "color-scheme").attribute("content", "light dark"))
        .child(element("title").text("Refused"));
    let main = element("main")
        .child(element("h1").text("Refused"))
        .child(element("p").text(&refusal.reason));
    let mut html = Html::literal("<!doctype html>\n");
    html.push(
        element("html").attribute("lang", "en").child(head).child(element("body").child(main)),
    );
    Response::page(&html).with_status(refusal.status)
}

/// Also gives the cookie to set, if the request has come with a key.
fn read_request(
    stream: &TcpStream,
    reader: impl BufRead,
    head: &Head,
    guard: &Guard,
) -> std::result::Result<(Request, Option<String>), Refusal> {
    let cookie = guard.admit(head)?;
    let mut request = Request::of(head)?;
    if request.method == Method::Post {
        request.add_fields(&head.read_body(reader, stream)?)?;
    }
    Ok((request, cookie))
}
