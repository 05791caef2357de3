//! What a user does and sees in the browser. Elements are named by CSS selectors.
//!
//! The page changes by itself, so each action waits for its element, and each `wait_` polls.

use std::thread::sleep;
use std::time::Duration;

use super::driver::{quoted, Driver};
use super::Server;
use crate::support::{eventually, has, on_path, runs_if, Json};

/// WebDriver's codes for keys. `CONTROL` stays down for the rest of the text that it is in.
pub const TAB: &str = "\u{e004}";
pub const ENTER: &str = "\u{e007}";
pub const CONTROL: &str = "\u{e009}";

/// Each look at the page takes the processor from the judge, so looks are spaced out.
const POLL_PERIOD: Duration = Duration::from_millis(40);
/// The field of a WebDriver element that holds its id.
const ELEMENT_ID: &str = "element-6066-11e4-a52e-4f735466cecf";
/// A formula or a drawing has no `innerText`. Nor has a long list's row until it is scrolled to.
const TEXT_OF: &str = r"element => {
    const isLaidOut = element.checkVisibility({ contentVisibilityAuto: true });
    const text = isLaidOut && element instanceof HTMLElement ? element.innerText : element.textContent;
    return text.replace(/\s+/g, ' ').trim();
}";

pub struct Browser {
    pub(super) driver: Driver,
}

impl Browser {
    /// `None`, and the test says that it is skipped, if Chromium or its driver is not installed.
    pub fn start() -> Option<Browser> {
        let chromium = on_path("chromium");
        if !runs_if(chromium.is_some(), "chromium is not installed") || !has("chromedriver") {
            return None;
        }
        Some(Browser { driver: Driver::start(&chromium?) })
    }

    /// Opens one of the server's pages, with the key.
    #[track_caller]
    pub fn enter(&self, server: &Server, path: &str) {
        self.open(&format!("{}{path}?key={}", server.origin(), server.key));
    }

    /// Returns when the page has loaded.
    #[track_caller]
    pub fn open(&self, address: &str) {
        self.driver.send("url", &format!(r#"{{"url": {}}}"#, quoted(address)));
    }

    #[track_caller]
    pub fn reload(&self) {
        self.driver.send("refresh", "{}");
    }

    #[track_caller]
    pub fn set_width(&self, pixels: u32) {
        self.driver.send("window/rect", &format!(r#"{{"width": {pixels}, "height": 1000}}"#));
    }

    /// The value of a JavaScript expression, as a string. A promise is awaited.
    #[track_caller]
    pub fn evaluate(&self, expression: &str) -> String {
        let script = script(&format!("Promise.resolve({expression}).then(String)"));
        Json::parse(&self.driver.send("execute/sync", &script)).text().to_string()
    }

    /// The text of each element that matches and is shown. A run of white space becomes one space.
    #[track_caller]
    pub fn texts(&self, selector: &str) -> Vec<String> {
        self.try_texts(selector).unwrap()
    }

    /// All of [`Browser::texts`], one on each line.
    #[track_caller]
    pub fn text(&self, selector: &str) -> String {
        self.texts(selector).join("\n")
    }

    /// How many elements match, shown or not.
    #[track_caller]
    pub fn count(&self, selector: &str) -> usize {
        self.evaluate(&format!("{}.length", all(selector))).parse().unwrap()
    }

    /// Waits until an element that matches is shown, and holds the text.
    #[track_caller]
    pub fn wait_for(&self, selector: &str, text: &str) {
        self.retry(|| match self.try_texts(selector)? {
            texts if texts.iter().any(|shown| shown.contains(text)) => Ok(()),
            texts => Err(format!("no {text:?} in {selector}, which shows {texts:?}")),
        });
    }

    /// Waits until a JavaScript expression is true.
    #[track_caller]
    pub fn wait_until(&self, condition: &str) {
        self.retry(|| match self.driver.try_to("execute/sync", &script(condition))? {
            value if value == "true" => Ok(()),
            value => Err(format!("{condition} is {value}")),
        });
    }

    #[track_caller]
    pub fn click(&self, selector: &str) {
        self.act_on(&format!("{}[0]", shown(selector)), "click", "{}");
    }

    /// Clicks the button, link or summary that has exactly this text.
    #[track_caller]
    pub fn press(&self, label: &str) {
        let has_label = format!("element => element.textContent.trim() === {}", quoted(label));
        self.act_on(&format!("{}.find({has_label})", shown("button, a, summary")), "click", "{}");
    }

    /// Chooses the option that has this text, in the menu that matches.
    #[track_caller]
    pub fn choose(&self, menu: &str, label: &str) {
        let options = all(&format!("{menu} option"));
        let option = format!("{options}.find(option => option.text === {})", quoted(label));
        self.act_on(&option, "click", "{}");
    }

    /// Types into the element that has the focus.
    #[track_caller]
    pub fn type_keys(&self, keys: &str) {
        self.act_on("document.activeElement", "value", &format!(r#"{{"text": {}}}"#, quoted(keys)));
    }

    /// Puts the text where the focus is, all at once, as a paste or an input method does.
    #[track_caller]
    pub fn insert(&self, text: &str) {
        self.driver.devtools("Input.insertText", &format!(r#"{{"text": {}}}"#, quoted(text)));
    }

    #[track_caller]
    pub fn wait_for_clipboard(&self, text: &str) {
        let permission = r#"{"descriptor": {"name": "clipboard-read"}, "state": "granted"}"#;
        self.driver.send("permissions", permission);
        let is_text = format!("text => text === {} || text", quoted(text));
        self.wait_until(&format!("navigator.clipboard.readText().then({is_text})"));
    }

    fn try_texts(&self, selector: &str) -> Result<Vec<String>, String> {
        let texts = script(&format!("{}.map({TEXT_OF})", shown(selector)));
        let value = self.driver.try_to("execute/sync", &texts)?;
        Ok(Json::parse(&value).items().iter().map(|item| item.text().to_string()).collect())
    }

    /// `element` is a JavaScript expression. If an update replaces the element between the search
    /// and the action, the driver does nothing, and both are tried again.
    #[track_caller]
    fn act_on(&self, element: &str, action: &str, body: &str) {
        self.retry(|| {
            let found = self.driver.try_to("execute/sync", &script(element))?;
            let found = Json::parse(&found);
            let id = found.field(ELEMENT_ID).ok_or_else(|| format!("there is no {element}"))?;
            self.driver.try_to(&format!("element/{}/{action}", id.text()), body).map(drop)
        });
    }

    #[track_caller]
    fn retry(&self, attempt: impl Fn() -> Result<(), String>) {
        let mut last = Ok(());
        eventually(|| {
            last = attempt();
            if last.is_err() {
                sleep(POLL_PERIOD);
            }
            last.is_ok()
        });
        if let Err(message) = last {
            panic!("{message}\nThe page shows:\n{}", self.evaluate("document.body.innerText"));
        }
    }
}

/// The body of the command that evaluates an expression.
fn script(expression: &str) -> String {
    format!(r#"{{"script": {}, "args": []}}"#, quoted(&format!("return {expression}")))
}

/// An expression for the array of the elements that match.
fn all(selector: &str) -> String {
    format!("[...document.querySelectorAll({})]", quoted(selector))
}

fn shown(selector: &str) -> String {
    format!("{}.filter(element => element.checkVisibility())", all(selector))
}
