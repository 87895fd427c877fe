// Packs the compiled engine, the scripts and the styles into dist/lootjes.html.

import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join, resolve } from "node:path";
import { gzipSync } from "node:zlib";
import { buildSync } from "esbuild";

const MOST_BYTES = 2_000_000;
const web = resolve(import.meta.dirname, "..");
const read = (path) => readFileSync(join(web, path));
const sha256 = (data, encoding) => createHash("sha256").update(data).digest(encoding);

/** Left unminified, so that whoever wants to check the page can read it. */
function bundle(entry, define = {}) {
  const { outputFiles } = buildSync({
    absWorkingDir: web,
    entryPoints: [entry],
    bundle: true,
    write: false,
    target: ["es2022", "safari16.4"],
    loader: { ".svg": "dataurl" },
    define,
  });
  return outputFiles[0].text;
}

const wasm = read("target/bindings/engine_bg.wasm");
const style = bundle("src/style/index.css");
const script = bundle("src/main.ts", { WORKER_SOURCE: JSON.stringify(bundle("src/engine/worker.ts")) });
const parts = {
  policy: [
    "default-src 'none'",
    `script-src 'sha256-${sha256(script, "base64")}' 'wasm-unsafe-eval'`,
    `style-src 'sha256-${sha256(style, "base64")}'`,
    "worker-src blob:",
    "img-src data:",
    "base-uri 'none'",
    "form-action 'none'",
  ].join("; "),
  icon: `data:image/svg+xml;base64,${read("src/style/star.svg").toString("base64")}`,
  engine: gzipSync(wasm, { level: 9 }).toString("base64"),
  style,
  script,
};
const page = read("src/page.html")
  .toString()
  .replace(/{{(\w+)}}/g, (_, name) => parts[name]);

const size = Buffer.byteLength(page);
if (size >= MOST_BYTES) throw new Error(`The page takes ${size} bytes; it must stay under ${MOST_BYTES}.`);
for (const folder of [web, join(homedir(), ".cargo"), join(homedir(), ".cache")]) {
  if (wasm.includes(folder) || page.includes(folder)) throw new Error(`The page holds the path ${folder}.`);
}

mkdirSync(join(web, "dist"), { recursive: true });
writeFileSync(join(web, "dist/lootjes.html"), page);
console.log(`${sha256(page, "hex")}  web/dist/lootjes.html`);
console.error(`${size} bytes`);
