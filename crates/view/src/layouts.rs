//! Layouts that open a waveform with its signals already chosen, grouped and formatted.

use std::path::Path;

use blinken_hdl::Wire;

/// A named time, in nanoseconds.
pub struct Marker {
    pub name: &'static str,
    pub time: u64,
}

pub struct Layout<'a> {
    pub top: &'a str,
    pub wires: &'a [Wire],
    /// The time at which GTKWave opens.
    pub start: u64,
    /// In the order of their times.
    pub markers: &'a [Marker],
}

impl Layout<'_> {
    /// Each viewer's file extension, comment sign and text.
    pub fn for_each_viewer(&self, waveform: &Path) -> [(&'static str, &'static str, String); 2] {
        [
            ("gtkw", "[*]", gtkwave(waveform, self)),
            ("sucl", "#", surfer(self)),
        ]
    }

    /// The nanoseconds in view. They reach past the first two markers: a third may be so far away
    /// that no text would be legible.
    fn span(&self) -> f64 {
        const LEAST: f64 = 240.0;
        let last = self.markers.iter().take(2).next_back();
        let reach = last.map_or(0, |marker| marker.time.saturating_sub(self.start));
        (1.2 * reach as f64).max(LEAST)
    }
}

/// Neighbouring wires of one scope, under the scope's name.
fn groups(wires: &[Wire]) -> impl Iterator<Item = (&str, &[Wire])> {
    fn scope(wire: &Wire) -> &str {
        wire.name
            .rsplit_once('.')
            .map_or("signals", |(scope, _)| scope)
    }
    wires
        .chunk_by(|one, next| scope(one) == scope(next))
        .map(|group| (scope(&group[0]), group))
}

fn gtkwave(waveform: &Path, layout: &Layout) -> String {
    /// A wide window without the tree.
    const WINDOW: &str = "[size] 1280 800\n[sst_expanded] 0";
    /// How many frames of 200 pixels that leaves to the waves. A frame lasts 2^-zoom nanoseconds.
    const FRAMES: f64 = 5.0;
    const HEADING: &str = "@200";
    const BINARY: &str = "@28";
    const DECIMAL: &str = "@24";
    const TEXT: &str = "@20";
    let file_name = |path: &Path| {
        path.file_name()
            .unwrap_or_default()
            .display()
            .to_string()
            .replace(char::is_control, "?")
    };
    let &Layout {
        top,
        wires,
        start,
        markers,
    } = layout;
    let zoom = -(layout.span() / FRAMES).log2();
    let times = Vec::from_iter(markers.iter().map(|it| format!(" {}", it.time)));
    let mut lines = vec![
        format!("[dumpfile] \"{}\"", file_name(waveform)),
        format!(
            "[savefile] \"{}\"",
            file_name(&waveform.with_extension("gtkw"))
        ),
        format!("[timestart] {start}"),
        WINDOW.into(),
        // After the zoom come the cursor, which is not set, and the markers from A on.
        format!("*{zoom:.2} -1{}", times.concat()),
    ];
    let named = ('A'..).zip(markers);
    lines.extend(named.map(|(letter, marker)| format!("[markername] {letter}{}", marker.name)));
    lines.push(format!("{BINARY}\n{top}.clock"));
    for (scope, group) in groups(wires) {
        lines.push(format!("{HEADING}\n-{scope}"));
        lines.extend(group.iter().map(|Wire { name, bits, labels }| match bits {
            _ if !labels.is_empty() => format!("{TEXT}\n{top}.{name}"),
            1 => format!("{BINARY}\n{top}.{name}"),
            // GTKWave drops a vector that is named without its range.
            _ => format!("{DECIMAL}\n{top}.{name}[{}:0]", bits - 1),
        }));
    }
    lines.join("\n") + "\n"
}

fn surfer(layout: &Layout) -> String {
    let &Layout { top, wires, .. } = layout;
    let mut lines = vec![format!("variable_add {top}.clock")];
    for (scope, group) in groups(wires) {
        lines.push(format!("divider_add {scope}"));
        lines.extend(
            group
                .iter()
                .map(|wire| format!("variable_add {top}.{}", wire.name)),
        );
    }
    lines.push("zoom_fit".into());
    let markers = layout.markers.iter();
    lines.extend(markers.map(|Marker { name, time }| format!("marker_set {name} {time}")));
    lines.join("\n") + "\n"
}
