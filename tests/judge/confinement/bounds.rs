//! The bounds on a confined run's tasks and files, and that nothing outlives it.

use super::*;

/// Fills 16 MiB at a time, and gives up at the first error.
const FILL: &str = "static char block[1 << 24]; for (int i = 0; i < 19; i++)";

/// Each is the body of a program that passes unconfined, with its verdict in the sandbox.
fn excesses() -> Vec<(String, &'static str, &'static str)> {
    let name = "char name[20]; sprintf(name, \"%d\", i)";
    let threads = "pthread_attr_t small; pthread_attr_init(&small); pthread_t thread;
        pthread_attr_setstacksize(&small, 1 << 18);
        for (int i = 0; i < 400; i++) pthread_create(&thread, &small, (void *)pause, NULL);
        sleep(1)";
    let children = "for (int i = 0; i < 400; i++) if (fork() == 0) _exit(sleep(5)); sleep(1)";
    let one_file =
        format!("int file = creat(\"a\", 0600); {FILL} write(file, block, sizeof block)");
    let many_files = format!("{FILL} {{ {name}; write(creat(name, 0600), block, sizeof block); }}");
    let removed_files = format!(
        "{FILL} {{ int file = creat(\"a\", 0600); unlink(\"a\"); write(file, block, sizeof block); }}
         sleep(1)"
    );
    let empty_files =
        format!("for (int i = 0; i < 10100; i++) {{ {name}; close(creat(name, 0600)); }}");
    vec![
        (threads.to_string(), "RE", "over 256 threads and processes"),
        (children.to_string(), "RE", "over 256 threads and processes"),
        (one_file, "OLE", "over 256 MiB or 10000 files"),
        (many_files, "OLE", "over 256 MiB or 10000 files"),
        (removed_files, "OLE", "over 256 MiB or 10000 files"),
        (empty_files, "OLE", "over 256 MiB or 10000 files"),
    ]
}

fn check_bounds(user: User) {
    if !has("gcc") || !user.is_available() {
        return;
    }
    let sandbox = Sandbox::with_case("", "42\n");
    let test = "test --solution a.c --data cases --time-limit 30";
    for (body, verdict, message) in excesses() {
        sandbox.write("a.c", c_program(&body));
        user.dojang(&sandbox, "", test).is("AC");
        user.dojang(&sandbox, "1", &format!("{test} --sandbox")).is(verdict).says(message);
    }

    // The child tries to leave the run, and tells its id before the parent ends.
    let leaves_child = "int ends[2]; pipe(ends); char byte;
        if (fork() == 0) { setsid(); fprintf(stderr, \"child %d.\", getpid()); close(ends[1]); _exit(sleep(20)); }
        close(ends[1]); read(ends[0], &byte, 1)";
    sandbox.write("a.c", c_program(leaves_child));
    let said = user.dojang(&sandbox, "", &format!("{test} --sandbox --verbose"));
    let (_, rest) = said.is("AC").stdout.split_once("child ").unwrap();
    let (child, _) = rest.split_once('.').unwrap();
    assert!(!Path::new("/proc").join(child).exists());
}

#[test]
fn tasks_and_files_are_bounded_under_root() {
    check_bounds(User::Root);
}

#[test]
fn tasks_and_files_are_bounded_under_an_ordinary_user() {
    check_bounds(User::Ordinary);
}

#[test]
fn memory_cannot_be_hidden_from_the_samples() {
    if !has("gcc") {
        return;
    }
    let fill = "char *volatile bytes = malloc(40 << 20); memset(bytes, 1, 40 << 20);
                if (!bytes[0]) abort()";
    let behind_vfork = format!(
        "if (fork() == 0) {{ if (vfork() == 0) _exit(sleep(9)); _exit(0); }} usleep(50000);
         for (int i = 0; i < 4; i++) if (fork() == 0) {{ {fill}; _exit(sleep(9)); }} sleep(8)"
    );
    // Were it not stopped, it would wait until the wall limit.
    let after_first_thread = format!(
        "void *work(void *_) {{ usleep(50000); {{ {fill}; }} {{ {fill}; }} sleep(20); }}
         pthread_t thread; pthread_create(&thread, NULL, work, NULL); syscall(SYS_exit, 0)"
    );
    let in_unreadable_copy = format!(
        "static char text[1 << 20]; int copy = open(\"copy\", O_CREAT | O_EXCL | O_WRONLY, 0100);
         if (copy >= 0) {{
             write(copy, text, read(open(\"/proc/self/exe\", O_RDONLY), text, sizeof text));
             close(copy); execl(\"copy\", \"copy\", NULL);
         }}
         for (int i = 0; i < 4; i++) if (fork() == 0) {{ {fill}; _exit(sleep(9)); }} sleep(8)"
    );
    let unmapped = "for (int i = 0; i < 40; i++) {
        char *bytes = mmap(NULL, 4 << 20, PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
        memset(bytes, 1, 4 << 20); madvise(bytes, 4 << 20, MADV_DONTNEED); }";

    let sandbox = Sandbox::with_case("", "42\n");
    let test = "test a.c --data cases --memory-limit 64 --time-limit 5";
    for body in [behind_vfork, after_first_thread, in_unreadable_copy] {
        sandbox.write("a.c", c_program(&body));
        User::Ordinary.dojang(&sandbox, "", &format!("{test} --sandbox")).is("MLE");
    }
    sandbox.write("a.c", c_program(unmapped));
    sandbox.dojang(test).is("AC");
    sandbox.dojang(&format!("{test} --sandbox")).is("RE");
}

#[test]
fn a_run_finds_no_sign_of_the_last_one_in_its_folder() {
    if !has("gcc") {
        return;
    }
    let sandbox = Sandbox::with_case("", "42\n");
    sandbox.write("cases/2.in", "\n").write("cases/2.out", "42\n");
    let body = "struct stat folder; stat(\".\", &folder); if (folder.st_mtime != 0) return 1;
                close(creat(\"a\", 0600)); unlink(\"a\")";
    sandbox.write("a.c", c_program(body));
    sandbox.dojang("test a.c --data cases --sandbox").is("AC");
}
