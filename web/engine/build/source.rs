//! Finds the types that serde knows, and which of them a name means.

use std::collections::HashMap;
use std::error::Error;
use std::fs;
use std::path::{Path, PathBuf};

use syn::{Attribute, DeriveInput, Item, Type, UseTree};

/// A part of the source whose type names are unique.
#[derive(Clone, Copy, PartialEq)]
pub enum Room {
    Engine,
    Library,
    Party,
    Link,
}

impl Room {
    fn entered(self, module: &str) -> Room {
        match (self, module) {
            (Room::Library, "party") => Room::Party,
            (Room::Library, "link") => Room::Link,
            _ => self,
        }
    }
}

pub enum Shape {
    Derived(Box<DeriveInput>),
    /// Every hand-written `Serialize` of the library writes a string.
    Text,
    Alias(Box<Type>),
}

pub struct Definition {
    pub name: String,
    pub room: Room,
    pub file: PathBuf,
    pub shape: Shape,
}

#[derive(Default)]
pub struct Source {
    pub definitions: Vec<Definition>,
    /// The full path of each name that a file imports.
    imports: HashMap<(PathBuf, String), Vec<String>>,
}

fn derives_serde(attributes: &[Attribute]) -> bool {
    let lists = attributes.iter().filter_map(|attribute| attribute.meta.require_list().ok());
    lists.filter(|list| list.path.is_ident("derive")).any(|list| {
        ["Serialize", "Deserialize"].iter().any(|t| list.tokens.to_string().contains(t))
    })
}

impl Source {
    pub fn read(&mut self, path: &Path, room: Room) -> Result<(), Box<dyn Error>> {
        let module = path.file_stem().unwrap_or_default().to_string_lossy();
        let room = room.entered(&module);
        if ["cli", "tests"].contains(&&*module) {
            return Ok(());
        }
        if path.is_dir() {
            let mut paths: Vec<_> = fs::read_dir(path)?.flatten().map(|e| e.path()).collect();
            paths.sort();
            return paths.iter().try_for_each(|path| self.read(path, room));
        }
        if path.extension().is_some_and(|extension| extension == "rs") {
            for item in syn::parse_file(&fs::read_to_string(path)?)?.items {
                if let Some((name, shape)) = self.definition(path, item) {
                    self.definitions.push(Definition { name, room, file: path.into(), shape });
                }
            }
        }
        Ok(())
    }

    fn definition(&mut self, file: &Path, item: Item) -> Option<(String, Shape)> {
        let derived = |input: DeriveInput| {
            let name = input.ident.to_string();
            derives_serde(&input.attrs).then(|| (name, Shape::Derived(input.into())))
        };
        match item {
            Item::Struct(item) => derived(item.into()),
            Item::Enum(item) => derived(item.into()),
            Item::Type(item) => Some((item.ident.to_string(), Shape::Alias(item.ty))),
            Item::Impl(item) => {
                let Type::Path(target) = *item.self_ty else { return None };
                let name = target.path.segments.last()?.ident.to_string();
                (item.trait_?.0.segments.last()?.ident == "Serialize")
                    .then_some((name, Shape::Text))
            }
            Item::Use(item) => {
                self.import(file, Vec::new(), &item.tree);
                None
            }
            _ => None,
        }
    }

    fn import(&mut self, file: &Path, mut path: Vec<String>, tree: &UseTree) {
        let (name, known_as) = match tree {
            UseTree::Name(name) => (&name.ident, &name.ident),
            UseTree::Rename(name) => (&name.ident, &name.rename),
            UseTree::Glob(_) => return,
            UseTree::Path(step) => {
                path.push(step.ident.to_string());
                return self.import(file, path, &step.tree);
            }
            UseTree::Group(group) => {
                return group.items.iter().for_each(|tree| self.import(file, path.clone(), tree));
            }
        };
        path.push(name.to_string());
        self.imports.insert((file.into(), known_as.to_string()), path);
    }

    /// The definition that `path` means where `user` is defined.
    pub fn resolve(&self, user: &Definition, path: &syn::Path) -> Option<usize> {
        let mut path: Vec<String> = path.segments.iter().map(|s| s.ident.to_string()).collect();
        if let Some(full) = self.imports.get(&(user.file.clone(), path[0].clone())) {
            path.splice(..1, full.iter().cloned());
        }
        let start = match (path[0].as_str(), user.room) {
            ("crate", Room::Engine) => Room::Engine,
            ("crate" | "lootjes", _) => Room::Library,
            _ => user.room,
        };
        let room = path.iter().fold(start, |room, module| room.entered(module));
        let likeness = |(_, found): &(usize, &Definition)| {
            let modules = found.file.with_extension("");
            let named =
                modules.iter().filter(|module| path.iter().any(|s| **module == **s)).count();
            let shared = found.file.iter().zip(&user.file).take_while(|(a, b)| a == b).count();
            (found.room == room, named, shared)
        };
        let all = self.definitions.iter().enumerate();
        let namesakes = all.filter(|(_, found)| Some(&found.name) == path.last());
        namesakes.max_by_key(likeness).map(|(place, _)| place)
    }
}
