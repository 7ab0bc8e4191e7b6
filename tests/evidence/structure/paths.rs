//! The docs name only files that exist.

use std::fs;
use std::path::Path;

const ROOT: &str = env!("CARGO_MANIFEST_DIR");

/// The paths in backticks that start in one of the repository's folders, and lead nowhere.
fn stale_paths(page: &str) -> Vec<&str> {
    const FOLDERS: [&str; 7] = [
        "src/",
        "tests/",
        "sim/",
        "rtl/",
        "examples/",
        "docs/",
        "tools/",
    ];
    let is_path = |text: &&str| {
        FOLDERS.iter().any(|folder| text.starts_with(folder))
            && !text.contains([' ', '*', '{', '\n'])
    };
    let paths = page.split('`').filter(is_path);
    paths
        .filter(|path| !Path::new(ROOT).join(path).exists())
        .collect()
}

#[test]
fn every_path_in_the_docs_exists() {
    assert_eq!(stale_paths("`src/lib.rs`, `src/gone.rs`"), ["src/gone.rs"]);
    let docs = fs::read_dir(Path::new(ROOT).join("docs")).unwrap();
    let files = docs.map(|entry| entry.unwrap().path());
    let pages = files.filter(|path| path.extension().is_some_and(|it| it == "md"));
    for page in pages.chain([Path::new(ROOT).join("README.md")]) {
        let text = fs::read_to_string(&page).unwrap();
        assert_eq!(stale_paths(&text), [""; 0], "{}", page.display());
    }
}
