//! Names how a time grows, from the times at a few sizes.
//!
//! If the time is c·nᵏ, then k is the slope of log(time) over log(n). For example, 10 ms, 40 ms and
//! 160 ms at doubling sizes give the slope 2 twice. An order is named only if two slopes in a row
//! agree on it, so exponential growth and noise name none.

use std::time::Duration;

/// A shorter time, once the start-up is taken off, is mostly noise.
const LEAST_WORK: Duration = Duration::from_millis(4);
/// Two sizes that are closer than this factor give no reliable slope.
const LEAST_STEP: f64 = 1.7;
/// How far each of the two slopes may lie outside an order's range.
const SLACK_OF_ONE_SLOPE: f64 = 0.15;

/// Each order, with its exponent and the range of slopes that show it. The ranges reach further
/// upwards, since a logarithm and the processor's caches both add to a slope.
const ORDERS: [(Order, f64, [f64; 2]); 6] = [
    (Order::SquareRoot, 0.5, [0.42, 0.6]),
    (Order::Linear, 1.0, [0.85, 1.25]),
    (Order::LinearTimesRoot, 1.5, [1.45, 1.6]),
    (Order::Quadratic, 2.0, [1.8, 2.3]),
    (Order::Cubic, 3.0, [2.7, 3.35]),
    (Order::Quartic, 4.0, [3.7, 4.35]),
];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Order {
    SquareRoot,
    /// A time cannot tell n from n log n.
    Linear,
    LinearTimesRoot,
    Quadratic,
    Cubic,
    Quartic,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Growth {
    pub order: Order,
    pub exponent: f64,
    /// In seconds, as an estimate may be too long for a `Duration`.
    pub seconds_at_the_limit: f64,
}

#[derive(Clone, Copy, Debug)]
pub struct Point {
    /// As a share of the size at the limit.
    pub size: f64,
    pub time: Duration,
}

/// `points` are in the order of their sizes. Only the largest three that are far enough apart count.
pub fn fit(points: &[Point], start_up: Duration) -> Option<Growth> {
    let mut chosen: Vec<Point> = Vec::new();
    for point in points.iter().rev() {
        if chosen.last().map_or(true, |larger| larger.size >= LEAST_STEP * point.size) {
            chosen.push(Point { time: point.time.saturating_sub(start_up), ..*point });
        }
    }
    let &[large, middle, small, ..] = &chosen[..] else { return None };
    if small.time < least_work(start_up) {
        return None;
    }

    let overall = slope(small, large);
    let &(order, exponent, [low, high]) =
        ORDERS.iter().find(|(_, _, [low, high])| (*low..=*high).contains(&overall))?;
    let allowed = low - SLACK_OF_ONE_SLOPE..=high + SLACK_OF_ONE_SLOPE;
    if !allowed.contains(&slope(small, middle)) || !allowed.contains(&slope(middle, large)) {
        return None;
    }
    let work_at_the_limit = large.time.as_secs_f64() / large.size.powf(exponent);
    let seconds_at_the_limit = start_up.as_secs_f64() + work_at_the_limit;
    Some(Growth { order, exponent, seconds_at_the_limit })
}

/// The least time beyond the start-up that can be measured. A long start-up varies more.
pub fn least_work(start_up: Duration) -> Duration {
    LEAST_WORK.max(start_up / 2)
}

fn slope(smaller: Point, larger: Point) -> f64 {
    let ratio_of_times = larger.time.as_secs_f64() / smaller.time.as_secs_f64();
    ratio_of_times.ln() / (larger.size / smaller.size).ln()
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Times in milliseconds at doubling sizes, of which the last is this share of the limit.
    fn fit_of(times: &[u64], last_size: f64, start_up: u64) -> Option<Growth> {
        let mut points = Vec::new();
        for (halvings, &time) in times.iter().rev().enumerate() {
            let size = last_size / f64::from(1 << halvings);
            points.insert(0, Point { size, time: Duration::from_millis(time) });
        }
        fit(&points, Duration::from_millis(start_up))
    }

    #[test]
    fn times_at_doubling_sizes_name_their_order() {
        for (times, order) in [
            (&[100, 141, 200][..], Order::SquareRoot),
            (&[50, 100, 200], Order::Linear),
            // n log n, from n = 2^15 on.
            (&[150, 320, 680], Order::Linear),
            (&[100, 283, 800], Order::LinearTimesRoot),
            (&[1, 1, 3, 10, 43, 155], Order::Quadratic),
            (&[10, 80, 640], Order::Cubic),
            (&[5, 80, 1280], Order::Quartic),
        ] {
            assert_eq!(fit_of(times, 1.0, 0).map(|growth| growth.order), Some(order), "{times:?}");
        }
    }

    #[test]
    fn times_that_show_no_order_name_none() {
        for times in [
            &[40, 160][..],
            &[1, 4, 16],
            &[300, 300, 300],
            &[300, 200, 0],
            &[10, 20, 160],
            &[4, 16, 256],
            &[100, 255, 650],
        ] {
            assert_eq!(fit_of(times, 1.0, 0), None, "{times:?}");
        }
    }

    #[test]
    fn the_start_up_is_taken_off_and_added_to_the_estimate() {
        // 640 ms of work at an eighth of the size make 64 times that at the limit.
        let growth = fit_of(&[100, 220, 700], 0.125, 60).unwrap();
        assert_eq!(growth.order, Order::Quadratic);
        assert!((growth.seconds_at_the_limit - 41.02).abs() < 1e-6, "{growth:?}");
        assert_eq!(fit_of(&[1010, 1040, 1160], 1.0, 1000), None);
    }

    #[test]
    fn a_size_that_is_close_to_the_next_is_passed_over() {
        let point = |size, time| Point { size, time: Duration::from_millis(time) };
        let points = [point(0.25, 50), point(0.5, 200), point(0.95, 900), point(1.0, 800)];
        assert_eq!(fit(&points, Duration::ZERO).unwrap().order, Order::Quadratic);
    }
}
