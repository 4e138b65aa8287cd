//! The support code, with `do` steps, which need no driver.

use crate::build::{run, source};

#[test]
fn descriptors_reach_processes_threads_and_forks() {
    let (status, lines) = run("title = 't'
        actors.owner = { setup = 'none' }
        actors.peer = { setup = 'none' }
        actors.helper = { boundary = 'thread', of = 'peer', setup = 'none' }
        actors.heir = { boundary = 'fork' }
        actors.stranger = { setup = 'none' }
        actors.late = { boundary = 'fork', of = 'stranger' }
        steps = [
          { on = 'owner', do = 'shm_create', out = 'file' },
          { on = 'helper', do = 'host_map', fd = 'file', out = 'a' },
          { on = 'peer', do = 'host_write', ptr = 'a + 8', value = 42 },
          { on = 'heir', do = 'host_map', fd = 'file', out = 'b' },
          { on = 'owner', do = 'kill' },
          { on = 'heir', do = 'host_read', ptr = 'b + 8', expect = { value = 42 } },
          { on = 'late', do = 'host_map', fd = 'file', out = 'c' },
          { on = 'late', do = 'host_read', ptr = 'c + 8', expect = { value = 42 } },
          { on = 'late', do = 'exit' },
        ]");
    assert_eq!(status, Some(0), "{lines:#?}");
    assert_eq!(lines.iter().filter(|line| line.ends_with("; ok")).count(), 9, "{lines:#?}");
}

#[test]
fn crashes_hangs_and_missing_symbols_are_results() {
    let (status, lines) = run("title = 't'
        timeout = '1s'
        actors = { a = { setup = 'none' }, b = { setup = 'none' } }
        steps = [
          { on = 'a', call = 'cuInit', expect = 'missing' },
          { on = 'a', do = 'host_read', ptr = 0, expect = 'crash' },
          { on = 'b', do = 'sleep', ms = 600000, expect = 'hang' },
          { on = 'a', do = 'sleep' },
        ]");
    let expected = [
        "step 1 a cuInit: expected missing; got missing; ok",
        "step 2 a do_host_read: expected crash; got crash 11; ok",
        "step 3 b do_sleep: expected hang; got hang; ok",
        "step 4 a do_sleep: expected code 0; not run",
        "result: as expected",
    ];
    assert_eq!((status, lines), (Some(0), expected.map(String::from).to_vec()));
}

#[test]
fn a_mismatch_is_status_1_and_an_unset_name_ends_the_run() {
    let (status, lines) = run("title = 't'
        actors.main = { setup = 'none' }
        steps = [{ do = 'dup', fd = 999, out = 'copy' }, { do = 'close', fd = 'copy' }, { do = 'sleep' }]");
    assert_eq!(status, Some(1));
    assert_eq!(lines[0], "step 1 main do_dup: expected code 0; got errno 9; MISMATCH");
    assert!(lines[1..3].iter().all(|line| line.ends_with("; not run")), "{lines:#?}");
}

#[test]
fn lanes_overlap_and_a_repeat_stops_at_a_mismatch() {
    let (status, lines) = run("title = 't'
        actors = { a = { setup = 'none' }, b = { boundary = 'thread', setup = 'none' } }
        steps = [
          { on = 'a', do = 'host_map', out = 'word' },
          { repeat = 3, together = [
            { on = 'a', repeat = 2000, steps = [
              { do = 'sleep', ms = 5 },
              { do = 'host_read', ptr = 'word', expect = { value = 0 } },
            ] },
            { on = 'b', steps = [{ do = 'sleep' }, { do = 'host_write', ptr = 'word', value = 7 }] },
          ] },
          { on = 'b', do = 'host_read', ptr = 'word', expect = { value = { min = 7 } } },
        ]");
    assert_eq!((status, lines.len()), (Some(1), 7), "{lines:#?}");
    assert_eq!(lines[2], "step 3 a do_host_read: expected code 0, value 0; got code 0, value 7; MISMATCH");
    assert_eq!(lines.iter().filter(|line| line.ends_with("; ok")).count(), 5, "{lines:#?}");
}

#[test]
fn a_barrier_serves_every_round_and_does_not_wait_for_a_kill() {
    let scenario = "title = 't'
        barrier = true
        actors = { a = { setup = 'none' }, b = { boundary = 'thread', setup = 'none' }, c = { setup = 'none' } }
        steps = [
          { repeat = 50, together = [
            { on = 'a', do = 'sleep', ms = 0 }, { on = 'b', do = 'sleep', ms = 0 }, { on = 'c', do = 'sleep', ms = 0 },
          ] },
          { together = [{ on = 'a', do = 'sleep' }, { on = 'c', do = 'kill' }] },
        ]";
    let source = source(scenario);
    assert!(source.contains(r#"BARRIER("a", "b", "c");"#) && source.contains(r#"BARRIER("a");"#), "{source}");
    let (status, lines) = run(scenario);
    assert_eq!(status, Some(0), "{lines:#?}");
    assert_eq!(lines.iter().filter(|line| line.ends_with("; ok")).count(), 5, "{lines:#?}");
}

#[test]
fn a_failed_set_up_is_status_3() {
    let (status, lines) = run("title = 't'\nsteps = [{ call = 'cuCtxSynchronize' }]");
    assert_eq!((status, lines), (Some(3), vec!["could not test: main: its set-up failed".into()]));
}
