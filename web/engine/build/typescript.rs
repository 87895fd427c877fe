//! Says in TypeScript what serde makes of a type.

use std::collections::BTreeMap;
use std::error::Error;

use serde_derive_internals::ast::{Container, Data, Field, Style, Variant};
use serde_derive_internals::attr::TagType;
use serde_derive_internals::{Ctxt, Derive};
use syn::{DeriveInput, GenericArgument, PathArguments, Type};

use crate::source::{Definition, Room, Shape, Source};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

/// The engine's own types, and all that they hold.
pub fn declarations(source: &Source) -> Result<String> {
    let is_root = |&place: &usize| {
        let definition = &source.definitions[place];
        definition.room == Room::Engine && matches!(definition.shape, Shape::Derived(_))
    };
    let mut wanted: Vec<usize> = (0..source.definitions.len()).filter(is_root).collect();
    let mut written: BTreeMap<String, (usize, String)> = BTreeMap::new();
    while let Some(place) = wanted.pop() {
        let definition = &source.definitions[place];
        let name = name_of(definition);
        match written.get(&name) {
            Some((other, _)) if *other == place => continue,
            Some(_) => return Err(format!("two types are called {name}: rename one").into()),
            None => {}
        }
        let mut writer = Writer { source, definition, wanted: &mut wanted };
        let body = match &definition.shape {
            Shape::Derived(input) => writer.derived(input)?,
            Shape::Alias(target) => writer.of(target)?,
            Shape::Text => "string".into(),
        };
        written.insert(name, (place, body));
    }
    Ok(written.iter().map(|(name, (_, body))| format!("export type {name} = {body};\n")).collect())
}

fn name_of(Definition { room, name, .. }: &Definition) -> String {
    let prefix = match room {
        Room::Engine | Room::Library => "",
        Room::Party => "Party",
        Room::Link => "Link",
    };
    format!("{prefix}{}", name.trim_start_matches(prefix))
}

struct Writer<'a> {
    source: &'a Source,
    definition: &'a Definition,
    wanted: &'a mut Vec<usize>,
}

impl Writer<'_> {
    fn derived(&mut self, input: &DeriveInput) -> Result<String> {
        let context = Ctxt::new();
        let container = Container::from_ast(&context, input, Derive::Serialize, &input.ident);
        context.check()?;
        let container = container.ok_or_else(|| self.unknown("its shape"))?;
        if let Some(target) = container.attrs.type_into() {
            return self.of(target);
        }
        match &container.data {
            Data::Struct(style, fields) => self.fields(*style, fields),
            Data::Enum(variants) => (variants.iter().filter(|v| !v.attrs.skip_serializing()))
                .map(|variant| {
                    Ok(format!("\n  | {}", self.variant(container.attrs.tag(), variant)?))
                })
                .collect(),
        }
    }

    fn variant(&mut self, tag: &TagType, variant: &Variant) -> Result<String> {
        let name = format!("{:?}", variant.attrs.name().serialize_name().value);
        let body = self.fields(variant.style, &variant.fields)?;
        let tag = if variant.attrs.untagged() { &TagType::None } else { tag };
        Ok(match (tag, variant.style) {
            (TagType::None, _) => body,
            (TagType::External, Style::Unit) => name,
            (TagType::External, _) => format!("{{ {name}: {body} }}"),
            (TagType::Internal { tag } | TagType::Adjacent { tag, .. }, Style::Unit) => {
                format!("{{ {tag}: {name} }}")
            }
            (TagType::Internal { tag }, _) => format!("({{ {tag}: {name} }} & {body})"),
            (TagType::Adjacent { tag, content }, _) => {
                format!("{{ {tag}: {name}; {content}: {body} }}")
            }
        })
    }

    fn fields(&mut self, style: Style, fields: &[Field]) -> Result<String> {
        let fields: Vec<_> = fields.iter().filter(|f| !f.attrs.skip_serializing()).collect();
        if fields.iter().any(|field| field.attrs.serialize_with().is_some()) {
            return Err(self.unknown("`serialize_with`"));
        }
        let types = self.all(fields.iter().map(|field| field.ty))?;
        Ok(match style {
            Style::Unit => "null".into(),
            Style::Newtype => types.concat(),
            Style::Tuple => format!("[{}]", types.join(", ")),
            Style::Struct => {
                let (mut own, mut flattened) = (String::new(), String::new());
                for (Field { attrs, .. }, of) in fields.into_iter().zip(types) {
                    let optional = if attrs.skip_serializing_if().is_some() { "?" } else { "" };
                    if attrs.flatten() {
                        flattened += &format!(" & {of}");
                    } else {
                        own +=
                            &format!("{}{optional}: {of}; ", attrs.name().serialize_name().value);
                    }
                }
                format!("{{ {own}}}{flattened}")
            }
        })
    }

    fn all<'t>(&mut self, types: impl Iterator<Item = &'t Type>) -> Result<Vec<String>> {
        types.map(|of| self.of(of)).collect()
    }

    fn of(&mut self, rust: &Type) -> Result<String> {
        let path = match rust {
            Type::Path(path) => &path.path,
            Type::Reference(inner) => return self.of(&inner.elem),
            Type::Slice(inner) => return Ok(format!("{}[]", self.of(&inner.elem)?)),
            Type::Array(inner) => return Ok(format!("{}[]", self.of(&inner.elem)?)),
            Type::Tuple(inner) => {
                return Ok(format!("[{}]", self.all(inner.elems.iter())?.join(", ")));
            }
            _ => return Err(self.unknown("a field's type")),
        };
        let last = path.segments.last().ok_or_else(|| self.unknown("an empty path"))?;
        let arguments = match &last.arguments {
            PathArguments::AngleBracketed(list) => self.all(list.args.iter().filter_map(|a| {
                if let GenericArgument::Type(argument) = a { Some(argument) } else { None }
            }))?,
            _ => Vec::new(),
        };
        Ok(match (last.ident.to_string().as_str(), &arguments[..]) {
            ("String" | "str" | "char", []) => "string".into(),
            ("bool", []) => "boolean".into(),
            ("u8" | "u16" | "u32" | "u64" | "usize" | "i32" | "i64" | "f64", []) => "number".into(),
            ("Option", [inner]) => format!("({inner} | null)"),
            ("Vec" | "BTreeSet", [inner]) => format!("{inner}[]"),
            ("Box", [inner]) => inner.clone(),
            ("BTreeMap", [_, value]) => format!("Record<string, {value}>"),
            (name, _) => {
                let found = self.source.resolve(self.definition, path);
                let place = found.ok_or_else(|| self.unknown(name))?;
                self.wanted.push(place);
                name_of(&self.source.definitions[place])
            }
        })
    }

    fn unknown(&self, what: &str) -> Box<dyn Error> {
        let Definition { name, file, .. } = self.definition;
        format!("{name} in {}: no TypeScript is known for {what}", file.display()).into()
    }
}
