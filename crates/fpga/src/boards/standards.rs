//! The I/O standards that each family's tools know: those of nextpnr's `iotypes.inc` for the ECP5,
//! and of Apicula's packer for Gowin. Both tools meet another only after routing.

use anyhow::{Result, ensure};

use super::{Family, Stated};

const OF_BOTH: &str = "LVCMOS33 LVCMOS25 LVCMOS18 LVCMOS15 LVCMOS12 LVTTL33 SSTL18_I SSTL18_II \
    LVCMOS33D LVCMOS25D LVCMOS18D LVCMOS15D LVCMOS12D SSTL18D_I SSTL18D_II BLVDS25E MLVDS25E";
const OF_ECP5: &str = "SSTL15_I SSTL15_II SSTL135_I SSTL135_II HSUL12 SSTL15D_I SSTL15D_II \
    SSTL135D_I SSTL135D_II HSUL12D LVDS LVDS25E BLVDS25 MLVDS25 LVPECL33 LVPECL33E SLVS SUBLVDS";
const OF_GOWIN: &str = "LVCMOS10 SSTL15 SSTL25_I SSTL25_II SSTL33_I SSTL33_II HSTL15 HSTL18_I \
    HSTL18_II PCI33 SSTL15D SSTL25D_I SSTL25D_II SSTL33D_I SSTL33D_II HSTL15D HSTL18D_I HSTL18D_II \
    LVDS25 RSDS RSDS25E MIPI";

pub fn check(standard: &Stated, family: Family) -> Result<()> {
    let own = match family {
        Family::Ecp5 => OF_ECP5,
        _ => OF_GOWIN,
    };
    let known: Vec<_> = OF_BOTH.split(' ').chain(own.split(' ')).collect();
    let Stated { word, place } = standard;
    ensure!(
        known.contains(&word.as_str()),
        "{place}: {word} is none of the {family} standards {}",
        known.join(", ")
    );
    Ok(())
}
