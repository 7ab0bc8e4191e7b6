//! Headless Chromium, with one page after another in a frame of a chosen size.

use std::fs;
use std::os::unix::fs::MetadataExt;
use std::path::Path;
use std::time::Duration;

use serde_json::{Value, json};

const FLAGS: &str = "--headless --disable-gpu --disable-quic --no-first-run --disable-sync \
    --disable-background-networking --disable-component-update --allow-file-access-from-files \
    --user-data-dir=profile --virtual-time-budget=30000 --dump-dom";

/// Runs the script `steps` on the pages in `folder`, and returns what they put in `report`.
/// `driver.html` has the functions that they may call.
pub fn visit(folder: &Path, steps: &str) -> Value {
    let driver = include_str!("driver.html");
    let path = folder.join("driver.html");
    fs::write(&path, driver.replace("STEPS", steps)).unwrap();
    let is_root = path.metadata().unwrap().uid() == 0;
    let run = assert_cmd::Command::new("chromium")
        .current_dir(folder)
        .args(FLAGS.split_whitespace())
        .args(is_root.then_some("--no-sandbox"))
        .arg(&path)
        .timeout(Duration::from_secs(180))
        .assert()
        .success();
    let page = str::from_utf8(&run.get_output().stdout).unwrap();
    let (_, report) = page.split_once("<pre id=\"report\">").unwrap();
    let report: Value = serde_json::from_str(report.split_once("</pre>").unwrap().0).unwrap();
    assert_eq!(report["errors"], json!([]));
    report
}
