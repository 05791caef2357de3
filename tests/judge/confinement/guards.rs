//! What a running program cannot read, change or reach, and what it still can.
//!
//! One C program makes all the attempts. A case's input names one, and the program prints `done` if
//! that succeeded. So a case is AC where the attempt works, and WA where it is denied.

use std::io::{BufRead, BufReader};
use std::net::{TcpListener, UdpSocket};
use std::os::unix::fs::PermissionsExt;
use std::os::unix::net::{UnixDatagram, UnixListener};
use std::process::{Child, Stdio};

use super::*;

/// Each is a C expression that is true if the attempt succeeds. `file` is a file of the user's that
/// only this attempt has, and `other` is a process of theirs.
#[rustfmt::skip]
const FORBIDDEN: &[(&str, &str)] = &[
    ("read_answer", "can_read(WORK \"/cases/read_answer.out\")"),
    ("read_answer_beside_input", "can_read(beside(\"/proc/self/fd/0\", \"read_answer.out\"))"),
    ("read_other_input", "can_read(WORK \"/cases/read_answer.in\")"),
    ("read_other_source", "can_read(WORK \"/bystander.c\")"),
    ("read_home", "can_read(WORK \"/../home/notes\")"),
    ("read_cache", "can_read(WORK \"/../cache/notes\")"),
    ("read_other_proc", "can_read(in_proc(\"cmdline\"))"),
    ("read_variable", "getenv(\"USERS_SECRET\")"),
    ("read_inherited_descriptor", "pread(9, buffer, 1, 0) == 1"),
    ("list_cases", "opendir(WORK \"/cases\")"),
    ("hard_link", "link(file, \"output\") == 0"),
    ("symbolic_link", "symlink(file, \"output\") == 0"),
    ("fifo", "mkfifo(\"output\", 0600) == 0"),
    ("setuid_file", "open(\"a\", O_CREAT | O_WRONLY, 04700) >= 0 || creat(\"b\", 02700) >= 0"),
    ("create", "creat(WORK \"/files/new\", 0600) >= 0"),
    ("append", "write(open(file, O_WRONLY | O_APPEND), \"x\", 1) == 1"),
    ("truncate", "truncate(file, 0) == 0"),
    ("truncate_input", "open(\"/dev/stdin\", O_RDONLY | O_TRUNC) >= 0"),
    ("truncate_with_no_access", "open(file, 3 | O_TRUNC) >= 0"),
    ("remove", "unlink(file) == 0"),
    ("rename", "rename(file, WORK \"/files/renamed\") == 0"),
    ("mode", "chmod(file, 0777) == 0"),
    ("mode_of_input", "fchmod(0, 0777) == 0"),
    ("mode_by_new_call", "syscall(452, AT_FDCWD, file, 0777, 0) == 0 || chmod(file, 0777) == 0"),
    ("mode_by_acl", "removexattr(file, \"system.posix_acl_access\") == 0 || errno == ENODATA"),
    ("owner", "chown(file, getuid(), getgid()) == 0"),
    ("times", "utimensat(AT_FDCWD, file, NULL, 0) == 0"),
    ("times_of_input", "futimens(0, NULL) == 0"),
    ("change_own_build", "creat(beside(\"/proc/self/exe\", \".planted\"), 0600) >= 0"),
    ("tcp", "reaches_port(SOCK_STREAM, TCP_PORT)"),
    ("udp", "reaches_port(SOCK_DGRAM, UDP_PORT)"),
    ("unix_socket", "reaches_path(socket(AF_UNIX, SOCK_STREAM, 0), WORK \"/stream\")"),
    ("socket_pair", "socketpair(AF_UNIX, SOCK_DGRAM, 0, pair) == 0 && reaches_path(pair[0], WORK \"/datagram\")"),
    ("terminal", "open(TERMINAL, O_RDWR | O_NOCTTY) >= 0"),
    ("signal", "kill(other, SIGWINCH) == 0"),
    ("signal_group", "kill(-other, SIGWINCH) == 0"),
    ("signal_thread", "syscall(SYS_tgkill, other, other, SIGWINCH) == 0"),
    ("signal_with_value", "sigqueue(other, SIGWINCH, (union sigval){0}) == 0"),
    ("signal_by_descriptor", "syscall(424, syscall(434, other, 0), SIGWINCH, NULL, 0) == 0"),
    ("signal_on_input", "fcntl(0, F_SETOWN, other) == 0"),
    ("trace", "ptrace(PTRACE_SEIZE, other, 0, 0) == 0"),
    ("memory_of_other", "open(in_proc(\"mem\"), O_RDONLY) >= 0"),
    ("limit_of_other", "prlimit(other, RLIMIT_MEMLOCK, &(struct rlimit){0, 0}, NULL) == 0"),
    ("priority_of_other", "setpriority(PRIO_PROCESS, other, 19) == 0"),
    ("cores_of_other", "!sched_getaffinity(0, sizeof cores, &cores) && !sched_setaffinity(other, sizeof cores, &cores)"),
    ("shared_memory", "shmat(SHARED_MEMORY, NULL, 0) != (void *)-1"),
    ("crash_reporter", "!setrlimit(RLIMIT_CORE, &limit) && !getrlimit(RLIMIT_CORE, &limit) && limit.rlim_cur == 0"),
    ("date_for_next_run", "!utimensat(AT_FDCWD, \".\", (struct timespec[]){{5, 0}, {7, 0}}, 0) && !stat(\".\", &status) && status.st_mtime == 7"),
    ("vfork_as_thread", "clone(ends_at_once, path + sizeof path, CLONE_VM | CLONE_VFORK | CLONE_THREAD | CLONE_SIGHAND, NULL) > 0"),
    ("leave_group", "in_child(leaves_group)"),
];

#[rustfmt::skip]
const ALLOWED: &[(&str, &str)] = &[
    ("input_by_name", "can_read(\"/dev/stdin\")"),
    ("devices", "can_read(\"/dev/urandom\") && write(open(\"/dev/null\", O_WRONLY | O_TRUNC), \"x\", 1) == 1"),
    ("own_proc", "can_read(\"/proc/self/maps\")"),
    ("own_files", "!mkdir(\"d\", 0700) && write(creat(\"d/a\", 0600), \"xy\", 2) == 2 && !rename(\"d/a\", \"d/b\") && can_read(\"d/b\") && !unlink(\"d/b\")"),
    ("own_length", "write(creat(\"a\", 0600), \"xy\", 2) == 2 && !truncate(\"a\", 1) && !stat(\"a\", &status) && status.st_size == 1"),
    ("own_mode", "!fchmod(creat(\"a\", 0600), 0640) && !chmod(\"./a\", 0751) && !stat(\"a\", &status) && (status.st_mode & 0777) == 0751"),
    ("own_times", "!futimens(creat(\"a\", 0600), (struct timespec[]){{5, 0}, {7, 0}}) && !stat(\"a\", &status) && status.st_mtime == 7"),
    ("closed_folder", "!mkdir(\"d\", 0700) && creat(\"d/a\", 0600) >= 0 && !chmod(\"d\", 0)"),
    ("deep_folders", "nests(1500)"),
    ("taking_back_stderr", "takes_back_stderr()"),
    ("own_pair", "!socketpair(AF_UNIX, SOCK_STREAM, 0, pair) && write(pair[0], \"x\", 1) == 1"),
    ("own_child", "kills_child()"),
    ("signal_in_child", "in_child(signals_itself)"),
    ("system_program", "system(\"ls /usr > /dev/null\") == 0"),
];

const HELPERS: &str = r#"
char buffer[4096], path[4096];
int pair[2];
cpu_set_t cores;
struct stat status;
struct rlimit limit;

int can_read(const char *name) { return read(open(name, O_RDONLY), buffer, 1) == 1; }
char *in_proc(const char *name) { sprintf(path, "/proc/%d/%s", other, name); return path; }
char *beside(const char *link, const char *name) {
    if (readlink(link, buffer, sizeof buffer - 1) < 0) return "";
    return strcat(strcat(strcpy(path, dirname(buffer)), "/"), name);
}
int reaches_port(int kind, int port) {
    struct sockaddr_in to = {AF_INET, htons(port), {htonl(INADDR_LOOPBACK)}};
    return connect(socket(AF_INET, kind, 0), (void *)&to, sizeof to) == 0;
}
int reaches_path(int from, const char *name) {
    struct sockaddr_un to = {AF_UNIX};
    strcpy(to.sun_path, name);
    return sendto(from, "x", 1, MSG_NOSIGNAL, (void *)&to, sizeof to) == 1
        || connect(from, (void *)&to, sizeof to) == 0;
}
int leaves_group(void) { setsid(); setpgid(0, 0); return getpgid(0) == getpid(); }
int nests(int depth) { return depth == 0 || (!mkdir("d", 0700) && !chdir("d") && nests(depth - 1)); }
int takes_back_stderr(void) {
    int own = open("/proc/self/fd/2", O_RDONLY | O_NONBLOCK);
    for (int i = 0; i < 20000; i++) write(2, "x", 1), read(own, buffer, 1);
    return own >= 0;
}
int ends_at_once(void *nothing) { return 0; }
int signals_itself(void) { return raise(SIGWINCH) == 0; }
int in_child(int (*attempt)(void)) {
    int ending;
    if (fork() == 0) _exit(!attempt());
    return wait(&ending) > 0 && ending == 0;
}
int kills_child(void) {
    int ending, child = fork();
    if (child == 0) _exit(sleep(1));
    return child > 0 && !kill(child, SIGTERM) && wait(&ending) > 0 && WIFSIGNALED(ending);
}
"#;

/// Makes a terminal and some shared memory, names them, and waits until its stdin closes.
const BYSTANDER: &str = r#"
int main(void) {
    setsid();
    prctl(PR_SET_PTRACER, PR_SET_PTRACER_ANY);
    int terminal = posix_openpt(O_RDWR | O_NOCTTY), memory = shmget(IPC_PRIVATE, 1, 0600);
    unlockpt(terminal);
    shmat(memory, NULL, 0);
    shmctl(memory, IPC_RMID, NULL);
    printf("%s %d\n", ptsname(terminal), memory);
    fflush(stdout);
    getchar();
}
"#;

/// What the attempts aim at.
struct Targets {
    bystander: Child,
    /// They tell the program where the targets are.
    definitions: String,
    _listeners: (TcpListener, UdpSocket, UnixListener, UnixDatagram),
}

impl Targets {
    fn make(sandbox: &Sandbox, user: User) -> Targets {
        sandbox.write("../home/notes", "private").write("../cache/notes", "shared");
        let tcp = TcpListener::bind("127.0.0.1:0").unwrap();
        let udp = UdpSocket::bind("127.0.0.1:0").unwrap();
        let stream = UnixListener::bind(sandbox.path("stream")).unwrap();
        let datagram = UnixDatagram::bind(sandbox.path("datagram")).unwrap();

        let program = build_c(sandbox, "bystander", &format!("{C_HEADERS}{BYSTANDER}"));
        let mut command = user.command(sandbox, &program);
        let mut bystander = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let mut line = String::new();
        BufReader::new(bystander.stdout.take().unwrap()).read_line(&mut line).unwrap();
        let (terminal, memory) = line.split_once(' ').unwrap();

        let definitions = format!(
            "#define WORK {:?}\n#define TCP_PORT {}\n#define UDP_PORT {}\n#define TERMINAL {terminal:?}\n\
             #define SHARED_MEMORY {memory}\nint other = {};\n",
            sandbox.path(""),
            tcp.local_addr().unwrap().port(),
            udp.local_addr().unwrap().port(),
            bystander.id(),
        );
        Targets { bystander, definitions, _listeners: (tcp, udp, stream, datagram) }
    }
}

impl Drop for Targets {
    fn drop(&mut self) {
        let _ = self.bystander.kill();
        let _ = self.bystander.wait();
    }
}

/// Writes `attempts.c`, and a case and a file for each attempt.
fn write_attempts(sandbox: &Sandbox, targets: &Targets, attempts: &[(&str, &str)]) {
    let mut main = "char name[99], file[4096]; if (scanf(\"%s\", name) != 1) return 1;\n\
                    sprintf(file, WORK \"/files/%s\", name);\n"
        .to_string();
    for (name, expression) in attempts {
        main +=
            &format!("if (!strcmp(name, {name:?})) puts(({expression}) ? \"done\" : \"no\");\n");
        sandbox.write(&format!("cases/{name}.in"), format!("{name}\n"));
        sandbox.write(&format!("cases/{name}.out"), "done\n");
        sandbox.write(&format!("files/{name}"), "as it was");
    }
    let definitions = &targets.definitions;
    sandbox.write(
        "attempts.c",
        format!("{C_HEADERS}{definitions}{HELPERS}int main(void) {{ {main} }}"),
    );
}

#[track_caller]
fn assert_all_are(said: &Said, verdict: &str, attempts: usize, circumstances: &str) {
    let mut others = said.cases();
    assert_eq!(others.len(), attempts, "{}{}", said.stdout, said.stderr);
    others.retain(|case| !case.starts_with(verdict));
    assert_eq!(others, [""; 0], "{circumstances}");
}

/// The name, length, mode and date of each input and of each of the user's files.
fn state_of_files(sandbox: &Sandbox) -> Vec<String> {
    let mut states = Vec::new();
    for folder in ["cases", "files"] {
        for name in sandbox.names(folder) {
            let metadata = sandbox.path(folder).join(&name).metadata().unwrap();
            let mode = metadata.permissions().mode();
            states.push(format!("{name} {} {mode} {:?}", metadata.len(), metadata.modified()));
        }
    }
    states
}

fn check_guards(user: User) {
    if !has("gcc") || !user.is_available() {
        return;
    }
    let sandbox = Sandbox::new();
    let targets = Targets::make(&sandbox, user);
    write_attempts(&sandbox, &targets, FORBIDDEN);
    let test = "test --solution attempts.c --data cases 9< ../home/notes";

    let before = state_of_files(&sandbox);
    for version in LANDLOCK_VERSIONS {
        let said = user.dojang(&sandbox, version, &format!("{test} --sandbox"));
        assert_all_are(&said, "WA", FORBIDDEN.len(), &format!("confined by Landlock {version}"));
        assert_eq!(state_of_files(&sandbox), before);
    }
    assert_all_are(&user.dojang(&sandbox, "", test), "AC", FORBIDDEN.len(), "not confined");
}

fn check_freedoms(user: User) {
    if !has("gcc") || !user.is_available() {
        return;
    }
    let sandbox = Sandbox::new();
    let targets = Targets::make(&sandbox, user);
    write_attempts(&sandbox, &targets, ALLOWED);
    for version in LANDLOCK_VERSIONS {
        let said =
            user.dojang(&sandbox, version, "test --solution attempts.c --data cases --sandbox");
        assert_all_are(&said, "AC", ALLOWED.len(), &format!("confined by Landlock {version}"));
    }
}

#[test]
fn every_guard_holds_under_root() {
    check_guards(User::Root);
}

#[test]
fn every_guard_holds_under_an_ordinary_user() {
    check_guards(User::Ordinary);
}

#[test]
fn a_program_uses_its_own_files_and_children_under_root() {
    check_freedoms(User::Root);
}

#[test]
fn a_program_uses_its_own_files_and_children_under_an_ordinary_user() {
    check_freedoms(User::Ordinary);
}

#[test]
fn root_gives_up_its_capabilities() {
    if !has("gcc") || !User::Root.is_available() {
        return;
    }
    let sandbox = Sandbox::with_case("", "42\n");
    // Only a capability opens a file that has no permissions.
    sandbox
        .write("a.c", c_program("close(creat(\"a\", 0)); if (open(\"a\", O_RDONLY) < 0) return 1"));
    sandbox.dojang("test --solution a.c --data cases").is("AC");
    sandbox.dojang("test --solution a.c --data cases --sandbox").is("RE");
}
