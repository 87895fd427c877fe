// Firefox and WebKit, behind the little that a short draw needs: `visit`, `run` and `close`.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import puppeteer from "puppeteer-core";
import { onPath } from "./browser.js";
import { scratch } from "./files.js";

/** Asks until there is an answer, since neither driver can wait for what the page does next. */
export async function until(what, ask) {
  for (const end = Date.now() + 120_000; Date.now() < end; await sleep(100)) {
    const answer = await ask();
    if (answer) return answer;
  }
  throw new Error(`Waited in vain for ${what}.`);
}

async function firefox(executablePath) {
  // Puppeteer lets all pages on disk share an origin, which users' Firefox does not.
  const extraPrefsFirefox = { "security.fileuri.strict_origin_policy": true };
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath,
    extraPrefsFirefox,
    timeout: 120_000,
  });
  const page = await browser.newPage();
  return {
    visit: (url) => page.goto(url),
    run: (...args) => page.evaluate(...args),
    close: () => browser.close(),
  };
}

async function freePort() {
  const server = createServer();
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

async function webkit(program) {
  const port = await freePort();
  const env = { ...process.env, HOME: scratch(), WEBKIT_DISABLE_COMPOSITING_MODE: "1" };
  const line = ["-a", "dbus-run-session", "--", program, "--host=127.0.0.1", `--port=${port}`];
  const driver = spawn("xvfb-run", line, { env, detached: true, stdio: "ignore" });
  const stop = () => process.kill(-driver.pid);
  const send = async (path, body, method = "POST") => {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebKit: ${value.error} ${value.message}`);
    return value;
  };
  try {
    await until("WebKit's driver", () => send("/status", undefined, "GET").catch(() => false));
    const session = `/session/${(await send("/session", { capabilities: {} })).sessionId}`;
    return {
      visit: (url) => send(`${session}/url`, { url }),
      run: (script, ...args) =>
        send(`${session}/execute/sync`, { script: `return (${script})(...arguments)`, args }),
      close: () => send(session, undefined, "DELETE").finally(stop),
    };
  } catch (error) {
    stop();
    throw error;
  }
}

export const ENGINES = [
  { name: "Firefox", program: onPath("firefox-esr") ?? onPath("firefox"), start: firefox },
  { name: "WebKit", program: onPath("WebKitWebDriver"), start: webkit },
];
