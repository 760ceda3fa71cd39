// Starts the browser that TEST_BROWSER names: `chromium`, which is the default, or `firefox`.
import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { type Browser, chromium, firefox } from "playwright-core";

const choice = process.env.TEST_BROWSER ?? "chromium";
assert(["chromium", "firefox"].includes(choice), `TEST_BROWSER should be chromium or firefox, not ${choice}.`);
export const isFirefox = choice === "firefox";

function find(variable: string, names: string[]): string {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const found = process.env[variable] ?? names.flatMap((name) => folders.map((at) => join(at, name))).find(existsSync);
  assert(found, `These tests need ${choice} on the PATH, or its path in ${variable}.`);
  return found;
}

/** Neither browser can look up a host's name, so neither calls its maker. The page is served at a number. */
export function launch(): Promise<Browser> {
  if (!isFirefox) {
    return chromium.launch({
      executablePath: find("CHROMIUM", ["chromium", "chromium-browser", "google-chrome"]),
      args: [
        "--enable-unsafe-swiftshader",
        "--use-angle=swiftshader",
        "--disable-quic",
        "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
      ],
    });
  }
  return firefox.launch({
    // This channel drives an ordinary Firefox, through WebDriver BiDi.
    channel: "moz-firefox",
    executablePath: find("FIREFOX", ["firefox-esr", "firefox"]),
    // Headless Firefox has no WebGL, so it needs a display, such as xvfb-run gives.
    headless: false,
    firefoxUserPrefs: {
      "network.dns.disabled": true,
      "network.trr.mode": 5, // No look-ups over HTTPS either.
      "network.proxy.type": 0,
      "webgl.force-enabled": true,
    },
  });
}
