//! Empty, since rust-hdl-core 0.46 names `svg` 0.10 only in its manifest.
