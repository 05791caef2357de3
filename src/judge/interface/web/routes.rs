//! Leads each request to what answers it. A GET gets a page or a file, and a POST gets updates.

use std::sync::Arc;

use super::contest::ContestRequest;
use super::frame::frame;
use super::problem::ProblemRequest;
use super::server::Server;
use super::{home, mock};
use crate::interface::commands::context::Context;
use crate::interface::report::page::{self, error_page, Frame, Update};
use crate::support::browser::site::{Method, Request, Response};
use crate::support::error::{fault, Error, ErrorKind, Result};
use crate::support::formats::http::{BAD_REQUEST, NOT_FOUND, SERVER_ERROR};

pub fn answer(server: &Arc<Server>, request: &Request) -> Response {
    let segments: Vec<&str> = request.segments.iter().map(String::as_str).collect();
    match (request.method, &segments[..]) {
        (Method::Get, ["page.css"]) => Response::text("text/css; charset=utf-8", page::STYLE),
        (Method::Get, ["page.js"]) => {
            Response::text("text/javascript; charset=utf-8", page::SCRIPT)
        }
        (Method::Get, ["icon.svg"]) => Response::text("image/svg+xml", page::ICON),
        (Method::Get, _) => server
            .with_context(|context| get(server, context, request, &segments))
            .unwrap_or_else(|error| failed_page(server, &error)),
        (Method::Post, _) => {
            match server.with_context(|context| post(server, context, request, &segments)) {
                Ok(updates) => Response::json(&Update::message(&updates)),
                Err(error) => Response::json(&Update::message(&[Update::alert(&error)]))
                    .with_status(status_of(&error, BAD_REQUEST)),
            }
        }
    }
}

fn get(
    server: &Arc<Server>,
    context: &Context,
    request: &Request,
    segments: &[&str],
) -> Result<Response> {
    let response = match segments {
        [] => Some(home::page(context)?),
        ["lesson", problem] => Some(home::lesson(context, problem, None)?),
        ["lesson", problem, language] => Some(home::lesson(context, problem, Some(language))?),
        ["problem", name, rest @ ..] => {
            ProblemRequest::new(server, context, request, name)?.get(rest)?
        }
        ["contest", name, rest @ ..] => {
            ContestRequest::new(server, context, request, name)?.get(rest)?
        }
        _ => None,
    };
    response.ok_or_else(nothing_there)
}

fn post(
    server: &Arc<Server>,
    context: &Context,
    request: &Request,
    segments: &[&str],
) -> Result<Vec<Update>> {
    let updates = match segments {
        ["mock"] => Some(mock::draw(context, request)?),
        ["problem", name, rest @ ..] => {
            ProblemRequest::new(server, context, request, name)?.post(rest)?
        }
        ["contest", name, rest @ ..] => {
            ContestRequest::new(server, context, request, name)?.post(rest)?
        }
        _ => None,
    };
    updates.ok_or_else(nothing_there)
}

fn nothing_there() -> Error {
    fault!(Usage, "there is nothing at this address")
}

/// The error may be that the workspace does not load. The page then has a bare frame.
fn failed_page(server: &Server, error: &Error) -> Response {
    let framed = server.with_context(|context| Ok(error_page(&frame(context, None)?, error)));
    let html = framed.unwrap_or_else(|_| error_page(&Frame::default(), error));
    Response::page(&html).with_status(status_of(error, NOT_FOUND))
}

fn status_of(error: &Error, for_users_mistake: u16) -> u16 {
    match error {
        Error::Fault(fault) if matches!(fault.kind, ErrorKind::Usage | ErrorKind::Unsupported) => {
            for_users_mistake
        }
        _ => SERVER_ERROR,
    }
}
