//! A part of a page that shows one run at a time.

use super::parts::{button, form, notice};
use super::Update;
use crate::support::formats::html::{element, Element, Html};

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Panel {
    /// The latest solution on the problem's cases.
    Result,
    /// A stress test, a probe or a plot.
    Search,
    /// The start of a contest.
    Start,
}

/// The regions of a panel, from the top down.
#[derive(Clone, Copy)]
pub(super) enum Region {
    /// The verdict, or what is being done. A screen reader announces it.
    Headline,
    /// What the judge is doing just now.
    Activity,
    /// The button that stops the run, or that closes the panel after it.
    Stop,
    /// Says that the run is about older code.
    Caveat,
    Report,
    /// One row for each case.
    Rows,
}

impl Region {
    const ALL: [Region; 6] = [
        Region::Headline,
        Region::Activity,
        Region::Stop,
        Region::Caveat,
        Region::Report,
        Region::Rows,
    ];

    fn name(self) -> &'static str {
        match self {
            Region::Headline => "headline",
            Region::Activity => "activity",
            Region::Stop => "stop",
            Region::Caveat => "caveat",
            Region::Report => "report",
            Region::Rows => "rows",
        }
    }
}

impl Panel {
    pub fn name(self) -> &'static str {
        match self {
            Panel::Result => "result",
            Panel::Search => "search",
            Panel::Start => "start",
        }
    }

    pub(super) fn id_of(self, region: Region) -> String {
        format!("{}-{}", self.name(), region.name())
    }

    /// The place in the top bar where the verdict stays in sight.
    pub(super) fn chip_region(self) -> String {
        format!("{}-chip", self.name())
    }

    /// The panel with nothing in it, which takes no room.
    pub(super) fn empty(self, label: &str) -> Element {
        let part = |tag, region: Region| element(tag).id(&self.id_of(region)).class(region.name());
        let doing = element("div")
            .class("doing")
            .child(part("span", Region::Activity))
            .child(part("span", Region::Stop));
        element("section")
            .id(self.name())
            .class("panel")
            .attribute("aria-label", label)
            .attribute("tabindex", -1)
            .child(part("div", Region::Headline).attribute("role", "status"))
            .child(doing)
            .child(part("div", Region::Caveat))
            .child(part("div", Region::Report))
            .child(part("ol", Region::Rows))
    }

    pub fn cleared(self) -> Vec<Update> {
        let mut updates = vec![Update::replace(&self.chip_region(), Html::default())];
        for region in Region::ALL {
            updates.push(Update::replace(&self.id_of(region), Html::default()));
        }
        updates
    }

    pub fn outdated(self) -> Update {
        let caveat =
            notice("warning", "this began before your last save, so it is about older code");
        Update::replace(&self.id_of(Region::Caveat), caveat)
    }

    /// `page` is the address of the page that the panel is on.
    pub(super) fn stop_button(self, page: &str) -> Element {
        form(&format!("{page}/stop/{}", self.name())).child(button("Stop").class("quiet"))
    }

    /// Only a search can be closed, since it stands above the latest result.
    pub(super) fn close_button(self, page: &str) -> Html {
        if self != Panel::Search {
            return Html::default();
        }
        form(&format!("{page}/close-search")).child(button("Close").class("quiet")).into()
    }
}
