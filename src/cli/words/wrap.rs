//! Breaking long lines between words, where a terminal would break them anywhere.

use console::measure_text_width;

/// Lines of at most `width` columns. An indented line stays whole: it may be a command to paste.
pub fn wrap(text: &str, width: usize) -> String {
    let line = |line: &str| match line.strip_prefix(MARGIN) {
        Some(quoted) => fold(quoted, width, MARGIN),
        None if line.starts_with(' ') => line.to_owned(),
        None => fold(line, width, ""),
    };
    text.split('\n').map(line).collect::<Vec<_>>().join("\n")
}

/// What stands in front of each line of somebody's note or wish.
pub const MARGIN: &str = "  | ";

fn fold(line: &str, width: usize, margin: &str) -> String {
    let (mut folded, mut column) = (margin.to_owned(), margin.len());
    for (k, word) in line.split(' ').enumerate() {
        let length = measure_text_width(word);
        if k > 0 && column + 1 + length > width {
            folded.extend(["\n", margin]);
            column = margin.len();
        } else if k > 0 {
            folded.push(' ');
            column += 1;
        }
        folded.push_str(word);
        column += length;
    }
    folded
}

#[cfg(test)]
mod tests {
    use super::wrap;

    #[test]
    fn prose_breaks_between_words_and_commands_do_not() {
        assert_eq!(wrap("one two three\n\nfour\n", 9), "one two\nthree\n\nfour\n");
        assert_eq!(wrap("\x1b[1mone two\x1b[0m", 7), "\x1b[1mone two\x1b[0m");
        assert_eq!(wrap("  lootjes turn draw", 9), "  lootjes turn draw");
        assert_eq!(wrap("  | tea or socks", 10), "  | tea or\n  | socks");
    }
}
