//! The table `loader` of a board's file. It chooses among known programs, and holds no command.

use anyhow::Result;

use super::Stated;
use super::entries::Entry;

#[derive(Clone, Debug)]
pub enum Loader {
    /// With its names for the board and for the cable.
    OpenFpgaLoader {
        board: Option<Stated>,
        cable: Option<Stated>,
    },
    /// For a boot loader in the FPGA that speaks USB's Device Firmware Upgrade.
    DfuUtil {
        usb: [u16; 2],
        alt: u8,
    },
    Icesprog,
}

impl Loader {
    pub(super) const UNNAMED: Self = Self::OpenFpgaLoader {
        board: None,
        cable: None,
    };

    pub(super) fn read(table: Entry) -> Result<Self> {
        const PROGRAMS: [&str; 3] = ["openFPGALoader", "dfu-util", "icesprog"];
        match table.optional("program", |it| it.one_of(&PROGRAMS, |it| it))? {
            Some("dfu-util") => {
                let table = table.with_keys(&["program", "usb", "alt"])?;
                let alt = table.optional("alt", |it| it.number(0..=u8::MAX))?;
                Ok(Self::DfuUtil {
                    usb: usb_id(&table.need("usb")?)?,
                    alt: alt.unwrap_or(0),
                })
            }
            Some("icesprog") => table.with_keys(&["program"]).map(|_| Self::Icesprog),
            _ => {
                let table = table.with_keys(&["program", "board", "cable"])?;
                let name = |key| table.optional(key, |it| it.word("-_.+"));
                Ok(Self::OpenFpgaLoader {
                    board: name("board")?,
                    cable: name("cable")?,
                })
            }
        }
    }
}

fn usb_id(entry: &Entry) -> Result<[u16; 2]> {
    let text = entry.word(":")?.word.to_ascii_lowercase();
    let number = |digits: &str| u16::from_str_radix(digits.trim_start_matches("0x"), 16).ok();
    let id = text.split_once(':');
    let id = id.and_then(|(vendor, product)| Some([number(vendor)?, number(product)?]));
    id.ok_or_else(|| {
        entry.fault("expected a vendor and a product in hexadecimal, as in \"1209:5af0\"")
    })
}
