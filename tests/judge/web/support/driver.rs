//! Starts Chromium through `chromedriver`, and sends it the commands of the WebDriver protocol.

use std::fs::File;
use std::path::Path;
use std::process::{Child, Command, Stdio};

use super::Request;
use crate::support::{eventually, is_root, Json, Sandbox};

const FLAGS: [&str; 12] = [
    "--headless",
    "--window-size=1400,1000",
    "--disable-gpu",
    "--disable-dev-shm-usage",
    // Chromium ends when this pipe closes, so it never outlives its driver.
    "--remote-debugging-pipe",
    // The rest keep it from reaching for anything but the loopback address.
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    "--no-proxy-server",
    "--no-first-run",
    "--disable-quic",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
];
/// The driver says this, and then its port.
const STARTED: &str = "started successfully on port ";

/// The driver and its browser are ended when this is dropped.
pub struct Driver {
    process: Child,
    port: u16,
    session: String,
    /// Holds the browser's profile, and all else that it writes.
    home: Sandbox,
}

impl Driver {
    pub fn start(chromium: &Path) -> Driver {
        let home = Sandbox::new();
        let log = File::create(home.path("log")).unwrap();
        let mut command = Command::new("chromedriver");
        command.arg("--port=0").stdin(Stdio::null()).stderr(log.try_clone().unwrap()).stdout(log);
        for variable in ["XDG_CONFIG_HOME", "XDG_CACHE_HOME", "TMPDIR"] {
            command.env(variable, home.temporary());
        }
        let process = command.spawn().unwrap();
        let mut driver = Driver { process, port: 0, session: String::new(), home };

        let has_port = eventually(|| driver.announced_port().is_some());
        assert!(has_port, "chromedriver has not started:\n{}", driver.home.read("log"));
        driver.port = driver.announced_port().unwrap();
        driver.session = driver.start_session(chromium);
        driver.devtools("Browser.setDownloadBehavior", r#"{"behavior": "deny"}"#);
        driver
    }

    fn announced_port(&self) -> Option<u16> {
        let log = self.home.read("log");
        let (_, rest) = log.split_once(STARTED)?;
        rest.split_once('.')?.0.parse().ok()
    }

    fn start_session(&self, chromium: &Path) -> String {
        let mut flags = FLAGS.map(quoted).to_vec();
        flags.push(quoted(&format!("--user-data-dir={}", self.home.path("profile").display())));
        if is_root() {
            // Chromium refuses to start as root with its own sandbox.
            flags.push(quoted("--no-sandbox"));
        }
        let binary = quoted(chromium.to_str().unwrap());
        let settings = format!(r#"{{"binary": {binary}, "args": [{}]}}"#, flags.join(","));
        let options = format!(r#"{{"goog:chromeOptions": {settings}}}"#);
        let body = format!(r#"{{"capabilities": {{"alwaysMatch": {options}}}}}"#);
        let reply = Request::new(self.port, "POST /session").with_body(&body).send();
        Json::parse(&reply.is(200).body).find_all("sessionId")[0].text().to_string()
    }

    /// Posts a command of the session. Gives its value as JSON, or else the driver's message.
    pub fn try_to(&self, command: &str, body: &str) -> Result<String, String> {
        let line = format!("POST /session/{}/{command}", self.session);
        let reply = Request::new(self.port, &line).with_body(body).send();
        let document = Json::parse(&reply.body);
        let value = document.field("value").unwrap();
        if reply.status == 200 {
            Ok(value.written.to_string())
        } else {
            Err(value.field("message").unwrap().text().to_string())
        }
    }

    #[track_caller]
    pub fn send(&self, command: &str, body: &str) -> String {
        match self.try_to(command, body) {
            Ok(value) => value,
            Err(message) => panic!("{command} {body:.300}: {message}"),
        }
    }

    /// Sends a command of the DevTools protocol, for what WebDriver cannot do.
    #[track_caller]
    pub fn devtools(&self, command: &str, parameters: &str) {
        self.send(
            "goog/cdp/execute",
            &format!(r#"{{"cmd": "{command}", "params": {parameters}}}"#),
        );
    }
}

impl Drop for Driver {
    fn drop(&mut self) {
        if !self.session.is_empty() {
            // The reply comes when the browser has ended.
            let _ =
                Request::new(self.port, &format!("DELETE /session/{}", self.session)).try_to_send();
        }
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}

/// The text as a string of JSON, which is also one of JavaScript.
pub fn quoted(text: &str) -> String {
    let mut json = String::from('"');
    for c in text.chars() {
        if c == '"' || c == '\\' || c < ' ' {
            json += &format!("\\u{:04x}", u32::from(c));
        } else {
            json.push(c);
        }
    }
    json + "\""
}
