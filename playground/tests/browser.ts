// Starts the browser that TEST_BROWSER names: `chromium`, which is the default, or `firefox`.
import assert from "node:assert/strict";
import { existsSync, mkdirSync, readdirSync, renameSync, statSync } from "node:fs";
import { delimiter, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { type Browser, chromium, firefox, type Page } from "playwright-core";

export const PATIENCE_MS = 120_000;
const POLL_MS = 50;
const DOWNLOADS = "downloads";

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
export function launch(folder: string): Promise<Browser> {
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
  mkdirSync(join(folder, DOWNLOADS));
  return firefox.launch({
    // This channel drives an ordinary Firefox, through WebDriver BiDi.
    channel: "moz-firefox",
    executablePath: find("FIREFOX", ["firefox-esr", "firefox"]),
    // Headless Firefox has no WebGL, so it needs a display, such as xvfb-run gives.
    headless: false,
    downloadsPath: join(folder, DOWNLOADS),
    firefoxUserPrefs: {
      "network.dns.disabled": true,
      "network.trr.mode": 5, // No look-ups over HTTPS either.
      "network.proxy.type": 0,
      "browser.download.alwaysOpenPanel": false,
      "webgl.force-enabled": true,
    },
  });
}

/** Waits for the page to save a file, and returns its path in the folder that `launch` was given. */
export async function nextDownload(page: Page, folder: string): Promise<string> {
  if (!isFirefox) {
    const file = await page.waitForEvent("download");
    await file.saveAs(join(folder, file.suggestedFilename()));
    return join(folder, file.suggestedFilename());
  }
  // Playwright misses Firefox's download of a blob. Until that is whole, it is an empty file beside a .part file.
  for (let waited = 0; waited < PATIENCE_MS; waited += POLL_MS) {
    await sleep(POLL_MS);
    const [name, other] = readdirSync(join(folder, DOWNLOADS));
    if (!name || other || name.endsWith(".part")) continue;
    const path = join(folder, DOWNLOADS, name);
    if (!statSync(path, { throwIfNoEntry: false })?.size) continue;
    renameSync(path, join(folder, name));
    return join(folder, name);
  }
  assert.fail("Firefox saved no file.");
}
