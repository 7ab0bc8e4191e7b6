//! An object whose fields are taken out one by one, each with its type.

use anyhow::{Context, Result, anyhow, bail};
use blinken_host::printable;
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use crate::read::fpuzzles::{Object, shown};

#[derive(Deserialize)]
pub struct Fields(Object);

impl Fields {
    /// The object of a whole file.
    pub fn of(mut object: Object) -> Self {
        object.values_mut().for_each(make_whole);
        Self(object)
    }

    pub fn get(&self, name: &str) -> &Value {
        self.0.get(name).unwrap_or(&Value::Null)
    }

    pub fn take<T: DeserializeOwned>(&mut self, name: &str) -> Result<Option<T>> {
        let typed = serde_json::from_value(self.0.remove(name).unwrap_or_default());
        typed.map_err(|fault| {
            let start = String::from_iter(fault.to_string().chars().take(120));
            anyhow!("{name}: {}", printable(&start))
        })
    }

    pub fn needed<T: DeserializeOwned>(&mut self, name: &str) -> Result<T> {
        self.take(name)?
            .with_context(|| format!("it has no {name:?}"))
    }

    pub fn or_default<T: DeserializeOwned + Default>(&mut self, name: &str) -> Result<T> {
        Ok(self.take(name)?.unwrap_or_default())
    }

    pub fn rest(self) -> impl Iterator<Item = (String, Value)> {
        self.0.into_iter()
    }

    /// A field that was not taken may change the rule, and is refused.
    pub fn finish(self) -> Result<()> {
        match self.rest().next() {
            Some((name, _)) => bail!("the field {} is unknown", shown(&name.into())),
            None => Ok(()),
        }
    }
}

/// JavaScript has one kind of number, and some programs write 5 as `5.0`.
fn make_whole(value: &mut Value) {
    match value {
        Value::Array(items) => items.iter_mut().for_each(make_whole),
        Value::Object(members) => members.values_mut().for_each(make_whole),
        _ => {
            if let Some(number) = value
                .as_f64()
                .filter(|it| it.fract() == 0.0 && it.abs() < 1e9)
            {
                *value = (number as i64).into();
            }
        }
    }
}
