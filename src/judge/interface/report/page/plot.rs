//! Draws time against size, as inline SVG. Both axes are linear and start at zero, so that linear
//! growth is a straight line.

use super::parts::column_titles;
use crate::features::probe::{Curve, CurvePoint, SizeMeasure};
use crate::interface::report::{probe, units};
use crate::support::formats::html::{element, Element};
use crate::support::words::{count, seconds};

const WIDTH: f64 = 480.0;
const HEIGHT: f64 = 270.0;
/// The edges of the area that the points lie in.
const LEFT: f64 = 62.0;
const RIGHT: f64 = WIDTH - 22.0;
const TOP: f64 = 16.0;
const BOTTOM: f64 = HEIGHT - 48.0;
const MOST_STEPS: f64 = 5.0;
/// The time limit is drawn if a run takes this share of it. Otherwise it would flatten the curve.
const SHARE_THAT_SHOWS_LIMIT: f64 = 0.25;

/// From zero to a whole number of round steps.
#[derive(Debug, PartialEq)]
struct Axis {
    step: f64,
    steps: u32,
}

impl Axis {
    /// The step is 1, 2 or 5 times a power of ten, and at least 1.
    fn up_to(greatest: f64) -> Axis {
        let least_step = (greatest / MOST_STEPS).max(1.0);
        let power = 10_f64.powf(least_step.log10().floor());
        let mut round_steps = [1.0, 2.0, 5.0].into_iter().map(|factor| factor * power);
        let step = round_steps.find(|&step| step >= least_step).unwrap_or(10.0 * power);
        Axis { step, steps: (greatest / step).ceil().max(1.0) as u32 }
    }

    fn ticks(&self) -> impl Iterator<Item = f64> + '_ {
        (0..=self.steps).map(|index| f64::from(index) * self.step)
    }

    /// Where a value lies between the axis' two ends, to a tenth of a unit.
    fn place(&self, value: f64, start: f64, end: f64) -> f64 {
        let share = value / (self.step * f64::from(self.steps));
        (10.0 * (start + share * (end - start))).round() / 10.0
    }
}

struct Plot {
    sizes: Axis,
    milliseconds: Axis,
}

pub fn summary(curve: &Curve) -> String {
    let mut text = format!("on {}, ", count(curve.all_points().count(), "input"));
    text += &format!("at most {} of {}", units::time(curve.slowest()), seconds(curve.time_limit));
    let failures = curve.all_points().filter(|point| point.failure.is_some()).count();
    if failures > 0 {
        text += &format!("; {failures} failed");
    }
    if let Some(growth) = &curve.growth {
        text += &format!("; it grows as {}", probe::growth_sentence(growth));
    }
    text
}

pub fn figure(curve: &Curve) -> Element {
    let limit = 1000.0 * curve.time_limit.as_secs_f64();
    let slowest = 1000.0 * curve.slowest().as_secs_f64();
    let shows_limit = slowest >= SHARE_THAT_SHOWS_LIMIT * limit;
    let plot = Plot {
        sizes: Axis::up_to(curve.all_points().map(|point| point.size).fold(0.0, f64::max)),
        milliseconds: Axis::up_to(if shows_limit { slowest.max(limit) } else { slowest }),
    };
    let mut svg = element("svg")
        .attribute("viewBox", format!("0 0 {WIDTH} {HEIGHT}"))
        .attribute("role", "img")
        .attribute("aria-label", format!("Time against size, {}", summary(curve)))
        .children(plot.grid())
        .child(label((LEFT + RIGHT) / 2.0, HEIGHT - 6.0, "middle", size_title(curve.measure)));
    if shows_limit {
        let height = plot.y(limit);
        svg = svg.child(horizontal(height).class("limit"));
        svg = svg.child(label(LEFT + 6.0, height + 15.0, "start", "time limit"));
    }
    // A problem's cases are of many kinds, so no line joins them.
    let cases =
        element("g").class("cases").children(curve.cases.iter().map(|case| plot.marker(case)));
    svg = svg
        .child(plot.line_through(&curve.points))
        .children(curve.points.iter().map(|point| plot.marker(point)))
        .child(cases);
    let legend = element("p").class("faint").text(legend(curve));
    element("figure").class("plot").child(svg).child(legend).child(table(curve))
}

fn legend(curve: &Curve) -> String {
    let mut signs = Vec::new();
    if !curve.points.is_empty() {
        signs.push("● a random input, and not the worst");
    }
    if !curve.cases.is_empty() {
        signs.push("○ one of the cases");
    }
    if curve.all_points().any(|point| point.failure.is_some()) {
        signs.push("✕ a failure");
    }
    signs.join("; ")
}

impl Plot {
    fn x(&self, size: f64) -> f64 {
        self.sizes.place(size, LEFT, RIGHT)
    }

    fn y(&self, milliseconds: f64) -> f64 {
        self.milliseconds.place(milliseconds, BOTTOM, TOP)
    }

    fn grid(&self) -> Vec<Element> {
        let mut parts = Vec::new();
        for time in self.milliseconds.ticks() {
            let text = if self.milliseconds.step >= 200.0 {
                format!("{} s", time / 1000.0)
            } else {
                format!("{time} ms")
            };
            parts.push(horizontal(self.y(time)).class("grid"));
            parts.push(label(LEFT - 8.0, self.y(time) + 4.0, "end", &text));
        }
        for size in self.sizes.ticks() {
            parts.push(label(self.x(size), BOTTOM + 20.0, "middle", &short_number(size)));
        }
        parts
    }

    fn line_through(&self, points: &[CurvePoint]) -> Element {
        let mut corners = Vec::new();
        for point in points.iter().filter(|point| point.failure.is_none()) {
            corners.push(format!("{},{}", self.x(point.size), self.y(milliseconds(point))));
        }
        element("polyline").attribute("points", corners.join(" "))
    }

    /// A dot, or a cross for a run that failed.
    fn marker(&self, point: &CurvePoint) -> Element {
        let x = self.x(point.size);
        let y = self.y(milliseconds(point));
        let tooltip = element("title").text(format!("{}: {}", point.size, time_and_failure(point)));
        let marker = match point.failure {
            None => element("circle").attribute("cx", x).attribute("cy", y).attribute("r", 3.5),
            Some(_) => element("path")
                .class("cross")
                .attribute("d", format!("M{x} {y}m-5-5l10 10m0-10l-10 10")),
        };
        marker.child(tooltip)
    }
}

fn milliseconds(point: &CurvePoint) -> f64 {
    1000.0 * point.time.as_secs_f64()
}

fn time_and_failure(point: &CurvePoint) -> String {
    match point.failure {
        Some(verdict) => format!("{}, {}", units::time(point.time), verdict.code()),
        None => units::time(point.time),
    }
}

fn horizontal(y: f64) -> Element {
    element("line")
        .attribute("x1", LEFT)
        .attribute("x2", RIGHT)
        .attribute("y1", y)
        .attribute("y2", y)
}

fn label(x: f64, y: f64, anchor: &str, text: &str) -> Element {
    element("text").attribute("x", x).attribute("y", y).attribute("text-anchor", anchor).text(text)
}

fn size_title(measure: SizeMeasure) -> &'static str {
    match measure {
        SizeMeasure::Count => "n",
        SizeMeasure::Length => "bytes of input",
        SizeMeasure::GeneratorSize => "the generator's size, where 100 is the limit",
    }
}

/// `250k` for 250,000.
fn short_number(number: f64) -> String {
    if number >= 1e9 {
        format!("{number:e}")
    } else if number >= 1e6 {
        format!("{}M", number / 1e6)
    } else if number >= 1e3 {
        format!("{}k", number / 1e3)
    } else {
        number.to_string()
    }
}

/// The same points for a screen reader, and for whoever wants the figures.
fn table(curve: &Curve) -> Element {
    let mut body = element("tbody");
    for point in curve.all_points() {
        let size = element("td").text(point.size.to_string());
        body = body
            .child(element("tr").child(size).child(element("td").text(time_and_failure(point))));
    }
    let table = element("table").child(column_titles(&[size_title(curve.measure), "time"]));
    element("details").child(element("summary").text("The figures")).child(table.child(body))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_axis_ends_on_the_first_round_step_that_holds_every_value() {
        for (greatest, step, steps) in
            [(0.0, 1.0, 1), (0.4, 1.0, 1), (7.0, 2.0, 4), (100.0, 20.0, 5), (2600.0, 1000.0, 3)]
        {
            assert_eq!(Axis::up_to(greatest), Axis { step, steps }, "{greatest}");
        }
    }

    #[test]
    fn a_greater_time_lies_higher() {
        let plot = Plot { sizes: Axis::up_to(10.0), milliseconds: Axis::up_to(100.0) };
        assert_eq!([plot.x(0.0), plot.x(10.0)], [LEFT, RIGHT]);
        assert_eq!([plot.y(0.0), plot.y(50.0), plot.y(100.0)], [BOTTOM, (TOP + BOTTOM) / 2.0, TOP]);
    }
}
