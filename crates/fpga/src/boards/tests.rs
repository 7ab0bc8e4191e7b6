use super::file::parse;
use super::*;

const SMALLEST: &str = r#"format = 1
name = "mine"
fpga = { chip = "LFE5U-25F", package = "CABGA256", speed = 6 }
oscillator.mhz = 16.384
serial.bridge = "FT232R"

[pins]
clock = "P6"
rx = "R7"
tx = "T6"
"#;

const PHY: &str = r#"[ethernet]
rx_clock = "A1"
rx_control = "A2"
rx_data = ["A3", "A4", "A5", { pin = "A6", pull = "up" }]
rx_delay_ns = 1.5
tx_clock = "B1"
tx_control = "B2"
tx_data = ["B3", "B4", "B5", "B6"]
tx_delay_ns = 0
"#;

fn with_phy() -> String {
    SMALLEST.replace("format = 1", "format = 2") + PHY
}

const EVERYTHING: Uses = Uses::EVERYTHING;

#[test]
fn a_built_in_board_has_its_files_name_a_panel_a_loader_and_an_led() {
    for board in BOARDS.iter() {
        assert_eq!(board.file, format!("{}.toml", board.name));
        assert!(board.pins.panel.is_some() && board.leds() > 0);
        crate::loader_arguments(board, "it".as_ref(), false).unwrap();
        board.check_wiring(EVERYTHING, true).unwrap();
    }
    let polarities = |name| {
        let board = Board::find(name).unwrap();
        (board.lit_when_low(), board.pressed_when_low())
    };
    assert_eq!(polarities("ICEBreaker"), (0b11, true));
    assert_eq!(polarities("ulx3s-12f"), (0, false));
    assert_eq!(polarities("ecpix5-85f"), (0xff, true));
    assert_eq!(polarities("tangnano20k"), (0b11_1111, false));
}

#[test]
fn a_mistake_names_the_file_the_line_the_key_and_the_cause() {
    let replaced = [
        ("format = 1", "format = 3\nnovelty = 1"),
        ("format = 1\n", ""),
        ("mine", "../mine"),
        ("mine", "mine; !rm x"),
        ("\"mine\"", "\"mine\"\ntitle = \"a\\nassign tx = 0;\""),
        ("LFE5U-25F", "XC7A35T"),
        ("CABGA256", "CABGA256 --force"),
        (", speed = 6", ""),
        ("speed = 6", "speed = 5"),
        ("16.384", "\"16 MHz\""),
        ("16.384", "nan"),
        ("16.384", "16_384_000"),
        ("FT232R", "PL2303"),
        ("serial.bridge = \"FT232R\"", ""),
        ("mhz = 16.384", "internal = true"),
        ("\"P6\"", "P6"),
        ("\"P6\"", "'P6\"; LOCATE'"),
        ("\"P6\"", "[\"P6\"]"),
        ("\"R7\"", "\"t6\""),
        ("rx =", "RX ="),
    ]
    .map(|(old, new)| SMALLEST.replacen(old, new, 1));
    let added = [
        "tx = \"A1\"",
        "leds = [\"A1\", { pin = \"A2\", active = \"on\" }]",
        "leds = [1, 2, 3, 4, 5, 6, 7, 8, 9]",
        "button = { pin = \"A1\", io = \"LVCMOS33;\" }",
        "high.wire = \"A1\"",
        "high.clock = \"A1\"",
        "high.\"a, b\" = \"A1\"",
        "video.blue = \"A1\"",
        "[loader]\nboard = \"--reset\"",
        "[loader]\nprogram = \"sh -c reboot\"",
        "[loader]\nprogram = \"dfu-util\"\nusb = \"1209\"",
        "[loader]\nprogram = \"icesprog\"\ncable = \"ft232\"",
    ]
    .map(|line| format!("{SMALLEST}{line}\n"));
    let of_phy = [
        (
            "\"LFE5U-25F\", package = \"CABGA256\", speed = 6",
            "\"iCE40HX8K\", package = \"ct256\"",
        ),
        ("\"B5\", ", ""),
        ("1.5", "80"),
        ("tx_delay_ns = 0\n", ""),
        ("\"B2\"", "\"P6\""),
        ("[ethernet]", "high.eth_reset_n = \"C1\"\n[ethernet]"),
    ]
    .map(|(old, new)| with_phy().replacen(old, new, 1));
    let refusal = |text: &String| parse("my.toml", text).unwrap_err().to_string();
    let refusals: Vec<_> = replaced
        .iter()
        .chain(&added)
        .chain(&of_phy)
        .map(refusal)
        .collect();
    insta::assert_snapshot!(refusals.join("\n"));
}

#[test]
fn a_phy_needs_no_reset_and_a_file_of_format_1_needs_no_phy() {
    let board = parse("my.toml", &with_phy()).unwrap();
    let (phy, pins) = (
        board.pins.phy.as_ref().unwrap(),
        board.constraints(EVERYTHING),
    );
    assert_eq!((phy.rx_taps, phy.tx_taps), (60, 0));
    assert!(pins.contains("\"eth_rx_data[3]\" IO_TYPE=LVCMOS33 PULLMODE=UP;"));
    assert!(pins.contains("FREQUENCY PORT \"eth_rx_clock\" 125 MHZ;"));
    assert!(!pins.contains("eth_reset_n"));

    let first = parse("my.toml", &format!("{SMALLEST}low.eth_reset_n = \"C1\"\n")).unwrap();
    assert!(first.pins.phy.is_none() && first.pins.held[0].port == "eth_reset_n");
}

#[test]
fn a_file_reads_the_same_however_it_is_saved_or_typed() {
    let folder = tempfile::tempdir().unwrap();
    let facts = |bytes: &[u8]| {
        let path = folder.path().join("my board");
        std::fs::write(&path, bytes).unwrap();
        let board = Board::find(path).unwrap();
        let pins = board.constraints(EVERYTHING);
        (board.chip.part, board.package.word, board.speed, pins)
    };
    let wide = format!("\u{feff}{SMALLEST}");
    let wide: Vec<_> = wide.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [
        wide,
        format!("\u{feff}{SMALLEST}").into(),
        SMALLEST.replace('\n', "\r\n").into(),
        SMALLEST.replace('\n', "\r").into(),
        SMALLEST.replace(' ', "\u{a0}").into(),
        SMALLEST.to_lowercase().into(),
        SMALLEST.replace("= 6", "= \" 6\"").into(),
        [b"# caf\xe9\n", SMALLEST.as_bytes()].concat(),
    ] {
        assert_eq!(facts(&bytes), facts(SMALLEST.as_bytes()));
    }
}

#[test]
fn no_damage_to_a_built_in_file_panics() {
    let mut random = fastrand::Rng::with_seed(1);
    for board in BOARDS.iter().cycle().take(300) {
        let mut text = board.text.clone();
        let start = random.usize(..text.len() - 8);
        let noise = ["", "\"", "[", "\n", "0", "é", "{}", " = ", "\\"][random.usize(..9)];
        text.replace_range(start..start + random.usize(..8), noise);
        match parse("my.toml", &text) {
            Ok(damaged) => assert!(damaged.constraints(EVERYTHING).contains("clk")),
            Err(fault) => assert!(fault.to_string().starts_with("my.toml:"), "{fault}"),
        }
    }
}

#[test]
fn a_complaint_of_nextpnrs_leads_to_its_key() {
    let board = parse("my.toml", SMALLEST).unwrap();
    let pin = "IO pin 'rx' constrained to pin 'R7', which does not exist for package 'CABGA256'.";
    assert_eq!(board.blame(pin), Some("my.toml:9: pins.rx"));
    let package = "Unsupported package 'CABGA256' for 'LFE5U-25F'.";
    assert_eq!(board.blame(package), Some("my.toml:3: fpga.package"));
    assert_eq!(board.blame("Failed to route R7"), None);
}

#[test]
fn the_pin_tells_whether_the_pll_takes_its_pad_whatever_a_stored_file_says() {
    let icebreaker = Board::find("icebreaker").unwrap().text;
    let primitive = |text: &str| {
        let board = parse("my.toml", text).unwrap();
        let verilog = crate::pll::Clocking::new(&board, 24.0)
            .unwrap()
            .verilog(&board);
        verilog.split_whitespace().next().unwrap().to_owned()
    };
    let stored = icebreaker.replace("mhz = 12", "mhz = 12\non_pll_pad = true");
    assert_eq!(
        [&icebreaker, &stored].map(|it| primitive(it)),
        ["SB_PLL40_PAD"; 2]
    );
    let elsewhere = icebreaker.replace("clock = 35", "clock = 20");
    assert_eq!(primitive(&elsewhere), "SB_PLL40_CORE");

    let crowded = parse("my.toml", &elsewhere.replace("rx = 6", "rx = 35")).unwrap();
    crowded.check_wiring(EVERYTHING, false).unwrap();
    let refusal = crowded.check_wiring(EVERYTHING, true).unwrap_err();
    assert!(
        refusal
            .to_string()
            .contains("pins.rx: pin 35 belongs to the PLL")
    );
}
