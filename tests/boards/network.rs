//! Commands over real UDP sockets, to `blinken virtual-board --ethernet`.

use std::net::{Ipv4Addr, UdpSocket};
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use super::common::running::Running;
use super::{assert_says, blinken, failure, json_lines, output};

const RINGS: &str = "sudoku --core ring --size 4";

/// A virtual board, with its serial port and its network port.
fn board(design: &str) -> (Running, String, String) {
    let words = format!("virtual-board {design} --board ecpix5-85f --ethernet 192.168.1.50");
    let mut board = Running::start(&words, String::new());
    let (serial, network) = (board.line(), board.line());
    assert!(network.starts_with("udp://127.0.0.1:"), "{network}");
    (board, serial, network)
}

fn run(words: &str, input: &str) -> String {
    output(blinken(&format!("{words} --json")).write_stdin(input), 0)
}

fn loopback() -> UdpSocket {
    UdpSocket::bind((Ipv4Addr::LOCALHOST, 0)).unwrap()
}

/// A port that leads to `board`, and counts its datagrams. Of each 100, in both directions together,
/// it loses one, doubles one and holds one back behind the next five.
fn lossy_way_to(board: &str) -> (String, Arc<AtomicUsize>) {
    let board = board.strip_prefix("udp://").unwrap().parse().unwrap();
    let (socket, count) = (loopback(), Arc::new(AtomicUsize::new(0)));
    let way = (
        format!("udp://{}", socket.local_addr().unwrap()),
        Arc::clone(&count),
    );
    std::thread::spawn(move || {
        let (mut buffer, mut host, mut late) = ([0; 1500], board, None);
        while let Ok((length, from)) = socket.recv_from(&mut buffer) {
            host = if from == board { host } else { from };
            let to = if from == board { host } else { board };
            let datagram = (buffer[..length].to_vec(), to);
            let leaving = match count.fetch_add(1, Ordering::Relaxed) % 100 {
                20 => vec![],
                40 => vec![datagram; 2],
                60 => Vec::from_iter(late.replace(datagram)),
                65 => Vec::from_iter([datagram].into_iter().chain(late.take())),
                _ => vec![datagram],
            };
            for (bytes, to) in leaving {
                socket.send_to(&bytes, to).unwrap();
            }
        }
    });
    way
}

#[test]
fn sudoku_is_right_with_one_datagram_in_100_lost_doubled_or_late() {
    let (_board, serial, network) = board(RINGS);
    let (lossy, datagrams) = lossy_way_to(&network);
    let on_board = format!("--on board --port {lossy}");
    let puzzles = output(&mut blinken("sudoku generate --size 4 --count 500"), 0).repeat(16);
    let solve = "sudoku solve - --core ring";
    assert_eq!(
        run(&format!("{solve} {on_board}"), &puzzles),
        run(&format!("{solve} --on model"), &puzzles)
    );
    super::virtual_boards::assert_jobs_are_done(&on_board);
    assert!(datagrams.load(Ordering::Relaxed) > 200);
    let beside = format!("sudoku solve - --on board --port {serial}");
    assert_says(&run(&beside, "1..4.4..2.4....1"), "unique");
}

#[test]
fn a_second_host_is_told_that_the_board_is_busy() {
    let (_board, serial, network) = board("sudoku --core serial --size 4");
    let puzzles = format!("{}\n", ".".repeat(16)).repeat(50_000);
    let solve = "sudoku solve - --limit 300 --json --on board --port";
    let mut first = Running::start(&format!("{solve} {network}"), puzzles);
    assert_says(&first.line(), r#""solutions":288"#);
    let refusal = |port: &str| {
        let mut second = blinken(&format!("{solve} {port}"));
        failure(second.write_stdin("1..4.4..2.4....1"))
    };
    let diagnosis = || output(&mut blinken(&format!("doctor --port {network}")), 2);
    std::thread::scope(|scope| {
        scope.spawn(|| assert_says(&refusal(&network), "is busy"));
        scope.spawn(|| assert_says(&refusal(&serial), "is busy"));
        assert_says(&diagnosis(), "is busy");
    });
    assert_says(&first.line(), r#""solutions":288"#);
}

#[test]
fn the_robot_and_its_search_work_over_the_network() {
    let (robot, _, network) = board("spring");
    // The hull is longer than the window.
    let hulls = format!("#####.###\n{}\n", "#...".repeat(9000));
    let script = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&script, "NOT A J\n").unwrap();
    let walked = |engine: &str| {
        let walk = format!("spring run {} - {engine}", script.path().display());
        let mut trips = json_lines(&run(&walk, &hulls));
        trips.iter_mut().for_each(|it| drop(it["cycles"].take()));
        trips
    };
    assert_eq!(
        walked(&format!("--on board --port {network}")),
        walked("--on model")
    );
    let report = json_lines(&run(&format!("doctor --port {network}"), ""));
    let network_check = report.iter().find(|it| it["job"] == "network");
    assert_eq!(network_check.unwrap()["ready"], true);
    drop(robot);

    let (_search, _, network) = board("spring-search");
    let search = format!("spring search - --walk --on board --port {network}");
    assert_says(&run(&search, "#####.###\n"), r#""status":"shortest""#);
}

#[test]
fn a_path_that_names_no_board_is_refused_with_its_cause() {
    let closed = format!("udp://{}", loopback().local_addr().unwrap());
    for (port, cause) in [
        (closed.as_str(), "no virtual board is running"),
        ("udp://127.0.0.1:0", "is not udp://HOST"),
        ("127.0.0.1", "udp://127.0.0.1"),
    ] {
        let mut solve = blinken(&format!("sudoku solve - --on board --port {port}"));
        assert_says(&failure(solve.write_stdin("1..4.4..2.4....1")), cause);
    }
}

#[test]
fn bench_times_the_network_where_it_is_asked_to() {
    let routed = |flags: &str| {
        let bench = format!("bench --generate 200 --size 4 --core ring --on model {flags}");
        json_lines(&run(&bench, ""))[0]["routed"].clone()
    };
    let (serial, network) = (
        routed("--clock 100 --baud 12000000"),
        routed("--clock 100 --ethernet"),
    );
    assert_eq!(
        (&serial["link"], &network["link"]),
        (&"serial".into(), &"ethernet".into())
    );
    let time = |routed: &serde_json::Value, field| routed[field].as_f64().unwrap();
    assert!(time(&network, "end_to_end_us") > time(&network, "core_only_us"));
    assert!(time(&serial, "end_to_end_us") > 5.0 * time(&network, "end_to_end_us"));
    assert_says(&failure(&mut blinken("bench --ethernet")), "--clock");
}
