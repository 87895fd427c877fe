//! Pages to print.

use super::lang::Lang;

/// A whole page. `body` is HTML, and `title` is text.
pub fn page(lang: Lang, title: &str, style: &str, body: &str) -> String {
    let (code, title) = (lang.pick("en", "nl"), escape(title));
    format!(
        "<!doctype html>\n<html lang=\"{code}\">\n<meta charset=\"utf-8\">\n\
         <title>{title}</title>\n<style>{style}</style>\n{body}</html>\n"
    )
}

/// Text as it may stand between tags. Nobody's text goes into an attribute.
pub fn escape(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}
