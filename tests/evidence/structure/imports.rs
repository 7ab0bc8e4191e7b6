//! Who uses whom, read from the `crate::` and `super::` paths and the `use` items of Rust sources.

use std::collections::{BTreeMap, BTreeSet};
use std::iter::Peekable;

use proc_macro2::token_stream::IntoIter;
use proc_macro2::{Delimiter, TokenStream, TokenTree};

/// Names from the crate's root down.
pub type Path = Vec<String>;

pub struct Import {
    pub user: Path,
    pub used: Path,
    pub in_test: bool,
}

#[derive(Default)]
struct Reader {
    modules: BTreeSet<Path>,
    /// Where a name that a `use` binds comes from.
    bindings: BTreeMap<Path, Path>,
    imports: Vec<Import>,
}

/// Each `used` is the module that defines the item, whichever re-export it was reached through.
/// `files` are paths under `src`, with their texts.
pub fn imports(files: &[(String, String)]) -> Vec<Import> {
    let mut reader = Reader {
        modules: files.iter().map(|(file, _)| module_of(file)).collect(),
        ..Reader::default()
    };
    for (file, text) in files {
        reader.read(text.parse().expect(file), &module_of(file));
    }
    let mut imports = std::mem::take(&mut reader.imports);
    for import in &mut imports {
        import.used = reader.home_of(&import.used);
    }
    imports
}

fn module_of(file: &str) -> Path {
    let names = file.trim_end_matches(".rs").split('/');
    names
        .filter(|name| !["mod", "lib"].contains(name))
        .map(str::to_owned)
        .collect()
}

impl Reader {
    fn read(&mut self, tokens: TokenStream, module: &Path) {
        let mut tokens = tokens.into_iter().peekable();
        while let Some(token) = tokens.peek() {
            let word = match token {
                TokenTree::Ident(word) => word.to_string(),
                _ => String::new(),
            };
            if word == "crate" || word == "super" {
                self.read_path(&mut tokens, module.clone(), module, false);
                continue;
            }
            match (tokens.next(), word.as_str()) {
                (_, "use") => self.read_path(&mut tokens, module.clone(), module, true),
                (_, "mod") => {
                    let name = tokens.next().map(|name| name.to_string());
                    if let Some(TokenTree::Group(body)) = tokens.next() {
                        self.read(body.stream(), &module.iter().cloned().chain(name).collect());
                    }
                }
                (Some(TokenTree::Group(group)), _) => self.read(group.stream(), module),
                _ => {}
            }
        }
    }

    /// Reads the rest of `path`, which may branch as `a::{b, c::d}` does.
    fn read_path(
        &mut self,
        tokens: &mut Peekable<IntoIter>,
        mut path: Path,
        user: &Path,
        binds: bool,
    ) {
        let is_punct = |symbol| move |token: &TokenTree| matches!(token, TokenTree::Punct(it) if it.as_char() == symbol);
        loop {
            match tokens.next() {
                Some(TokenTree::Ident(name)) if name == "crate" => path.clear(),
                Some(TokenTree::Ident(name)) if name == "super" => drop(path.pop()),
                Some(TokenTree::Ident(name)) if name == "self" => {}
                Some(TokenTree::Ident(name)) => path.push(name.to_string()),
                Some(TokenTree::Group(list)) if list.delimiter() == Delimiter::Brace => {
                    let mut branches = list.stream().into_iter().peekable();
                    while branches.peek().is_some() {
                        self.read_path(&mut branches, path.clone(), user, binds);
                        branches.find(is_punct(','));
                    }
                    return;
                }
                _ => {}
            }
            if (0..2).any(|_| tokens.next_if(is_punct(':')).is_none()) {
                break;
            }
        }
        if binds {
            let alias = tokens
                .next_if(|token| token.to_string() == "as")
                .and_then(|_| tokens.next());
            let name = alias.map(|name| name.to_string()).or(path.last().cloned());
            self.bindings
                .insert(user.iter().cloned().chain(name).collect(), path.clone());
        }
        self.imports.push(Import {
            in_test: user.iter().any(|name| name == "tests"),
            user: user.clone(),
            used: path,
        });
    }

    /// Another crate's item counts as that of the module which names the crate.
    fn home_of(&self, path: &[String]) -> Path {
        let depth = (0..=path.len())
            .rfind(|&depth| self.modules.contains(&path[..depth]))
            .unwrap_or(0);
        let bound = path.get(..=depth).and_then(|item| self.bindings.get(item));
        match bound.filter(|origin| !origin.starts_with(&path[..=depth])) {
            Some(origin) => self.home_of(&[origin, &path[depth + 1..]].concat()),
            None => path[..depth].to_vec(),
        }
    }
}
