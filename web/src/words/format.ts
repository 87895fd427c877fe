// Lists and numbers, as each language writes them.

/** More names than this in one sentence help nobody. */
const MOST_NAMES = 60;

function formats(locale: string, words: { and: string; or: string; more: string; one: string }) {
  const list =
    (joint: string) =>
    (names: string[], most = MOST_NAMES): string => {
      const shown =
        names.length > most
          ? [...names.slice(0, most - 1), `${names.length - most + 1} ${words.more}`]
          : names;
      return [shown.slice(0, -1).join(", "), shown.at(-1)].filter(Boolean).join(` ${joint} `);
    };
  const number = (value: number | bigint): string =>
    value.toLocaleString(locale, { maximumFractionDigits: 1 });
  return {
    and: list(words.and),
    or: list(words.or),
    number,
    count: (n: number, one: string, more: string) => `${number(n)} ${n === 1 ? one : more}`,
    size: (bytes: number) => (bytes < 999_500 ? `${Math.ceil(bytes / 1e3)} kB` : `${number(bytes / 1e6)} MB`),
    chance: (risk: number) =>
      risk >= 0.1
        ? `${Math.round(100 * risk)}%`
        : `${words.one} ${number(Math.round(1 / Math.max(risk, 1e-9)))}`,
  };
}

export const english = formats("en-GB", { and: "and", or: "or", more: "others", one: "1 in" });
export const dutch = formats("nl", { and: "en", or: "of", more: "anderen", one: "1 op" });
