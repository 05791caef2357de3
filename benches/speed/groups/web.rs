//! `dojang web`: the time from a save to its verdict, the first page of a large workspace, and what
//! an open page costs while nothing happens.

use std::cell::{Cell, RefCell};
use std::io::{BufRead, BufReader, Lines, Read, Write};
use std::net::TcpStream;
use std::path::{Path, PathBuf};
use std::process::{Child, Stdio};
use std::time::Duration;
use std::{fs, thread};

use crate::support::*;

const SAVES: usize = 31;
const PAGE_LOADS: usize = 9;
const IDLE_TIME: Duration = Duration::from_secs(20);
/// A save comes after a pause, and the pauses differ by up to this much. Otherwise every save would
/// fall at the same point between two looks at the file.
const PAUSE_MILLISECONDS: u64 = 200;
/// Linux gives a process' times in ticks, of which there are this many in a second.
const TICKS_PER_SECOND: f64 = 100.0;

const PYTHON: &str = "print(2 * int(input()))  # EDIT\n";
/// The headline of a result holds this, in the stream's JSON.
const ACCEPTED: &str = "1 of 1 case passed";

pub fn run() {
    saving();
    first_page();
    idling();
}

fn saving() {
    let served_folder = workspace_with("served", 1);
    let watched_folder = workspace_with("watched", 1);
    let served_solution = Solution::new(served_folder.join("src/bin/p0.py"), PYTHON);
    let watched_solution = Solution::new(watched_folder.join("src/bin/p0.py"), PYTHON);
    let server = Server::start(&served_folder);
    let page = server.open_page();
    let watcher = Watcher::start(&watched_folder, "p0");

    let pauses = Cell::new(0);
    let pause = || {
        pauses.set(pauses.get() + 1);
        let extra = 37 * pauses.get() % PAUSE_MILLISECONDS;
        thread::sleep(Duration::from_millis(PAUSE_MILLISECONDS + extra));
    };
    let on_page = || {
        pause();
        page.time_to_verdict(&served_solution)
    };
    let in_terminal = || {
        pause();
        watcher.time_to_verdict(&watched_solution)
    };
    let samples = samples_in_turns(SAVES, [&on_page, &in_terminal]);
    let worst = samples.clone().map(|times| times.into_iter().fold(0.0, f64::max));
    let target = "target: within 100 ms";
    show_times("from a save to its verdict, against test --watch", samples.map(median), target);
    show_times(&format!("the same, the worst of {SAVES}"), worst, target);
}

fn first_page() {
    let servers = [500, 1000, 2000].map(|size| Server::start(&workspace_with("listed", size)));
    let load = |index: usize| servers[index].time_first_page();
    let [few, more, most] = in_turns(PAGE_LOADS, [&|| load(0), &|| load(1), &|| load(2)]);
    show_times("the first page, 1,000 problems against 500", [more, few], "target: 2× slower");
    show_times("the first page, 2,000 problems against 500", [most, few], "target: 4× slower");
}

/// Both servers are measured over the same stretch of time.
fn idling() {
    let large = Server::start(&workspace_with("idle", 2000));
    let small = Server::start(&workspace_with("idle", 1));
    let _pages = [large.open_page(), small.open_page()];
    let large_before = large.cpu_time();
    let small_before = small.cpu_time();
    thread::sleep(IDLE_TIME);
    let used = [large.cpu_time() - large_before, small.cpu_time() - small_before];
    let [large_share, small_share] = used.map(|time| 100.0 * time / IDLE_TIME.as_secs_f64());
    let title = format!("CPU time in {} idle s, 2,000 problems against 1", IDLE_TIME.as_secs());
    show_times(&title, used, &format!("{large_share:.2}% and {small_share:.2}% of a core"));
}

/// The problems are `p0`, `p1` and so on. Each has a title, a statement, a case and a solution.
fn workspace_with(name: &str, problems: usize) -> PathBuf {
    let folder = empty_folder(&format!("web_{name}_{problems}"));
    for number in 0..problems {
        let problem = folder.join(format!("testdata/p{number}"));
        write(problem.join("problem.toml"), format!("title = 'Problem {number}'\n"));
        write(problem.join("README.md"), "Double it.\n");
        write(problem.join("sample_1.in"), "21\n");
        write(problem.join("sample_1.out"), "42\n");
        write(folder.join(format!("src/bin/p{number}.py")), PYTHON);
    }
    folder
}

struct Server {
    judge: Child,
    /// With the port.
    host: String,
    key: String,
}

impl Server {
    fn start(folder: &Path) -> Server {
        let mut command = dojang(folder, "web --port 0 --no-open");
        let mut judge = command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
        let address = BufReader::new(judge.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        let (host, key) = address.trim_start_matches("http://").split_once("/?key=").unwrap();
        Server { judge, host: host.to_string(), key: key.to_string() }
    }

    fn get(&self, path: &str) -> TcpStream {
        let Server { host, key, .. } = self;
        let mut connection = TcpStream::connect(host).unwrap();
        let request = format!("GET {path}?key={key} HTTP/1.1\r\nHost: {host}\r\n\r\n");
        connection.write_all(request.as_bytes()).unwrap();
        connection
    }

    fn time_first_page(&self) -> f64 {
        let mut reply = String::new();
        let time = wall_time(|| self.get("/").read_to_string(&mut reply).unwrap());
        assert!(reply.starts_with("HTTP/1.1 200") && reply.contains("Problem 499"));
        time
    }

    /// Opens the stream of `p0`, and returns once its solution has been judged for the first time.
    fn open_page(&self) -> Page {
        let messages = BufReader::new(self.get("/problem/p0/events")).lines();
        let page = Page { messages: RefCell::new(messages) };
        page.wait_for_verdict();
        page
    }

    /// The user plus system time of all its threads so far.
    fn cpu_time(&self) -> f64 {
        let stat = fs::read_to_string(format!("/proc/{}/stat", self.judge.id())).unwrap();
        // The name is field 2, and the two times are fields 14 and 15.
        let (_, after_name) = stat.rsplit_once(") ").unwrap();
        let times = after_name.split(' ').skip(11).take(2);
        times.map(|ticks| ticks.parse::<f64>().unwrap()).sum::<f64>() / TICKS_PER_SECOND
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.judge.kill();
        let _ = self.judge.wait();
    }
}

/// The event stream of a problem's page.
struct Page {
    messages: RefCell<Lines<BufReader<TcpStream>>>,
}

impl Page {
    fn time_to_verdict(&self, solution: &Solution) -> f64 {
        wall_time(|| {
            solution.save();
            self.wait_for_verdict();
        })
    }

    fn wait_for_verdict(&self) {
        let mut messages = self.messages.borrow_mut();
        assert!(messages.any(|message| message.unwrap().contains(ACCEPTED)));
    }
}
