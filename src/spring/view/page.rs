//! The robot's part of the replay page.

use serde_json::Value;

use super::moment::RobotLens;
use crate::view::replay::Page;

impl Page for RobotLens {
    const SCRIPT: &str = concat!(include_str!("decision.js"), include_str!("page.js"));

    fn setting(&self) -> Value {
        Value::Null
    }
}
