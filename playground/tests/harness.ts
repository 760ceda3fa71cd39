import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import type { Browser, Page } from "playwright-core";
import { preview, type PreviewServer } from "vite";
import type { Tab } from "../src/shell/mode";
import { isFirefox, launch, nextDownload, PATIENCE_MS } from "./browser";

const home = join(import.meta.dirname, "..");

/** A folder for the files of this run. */
export const scratch = mkdtempSync(join(tmpdir(), "auteur-playground-"));

/** Runs the program in the scratch folder and returns what it prints. It throws if the program fails. */
export function auteur(...args: string[]): string {
  const program = process.env.AUTEUR ?? join(home, "../build/bin/auteur");
  return execFileSync(program, args, { cwd: scratch, encoding: "utf8", stdio: "pipe" });
}

async function start(): Promise<{ server: PreviewServer; address: string; browser: Browser }> {
  const browser = await launch(scratch);
  const server = await preview({ root: home, logLevel: "silent", preview: { port: 0 } });
  return { server, browser, address: server.resolvedUrls?.local[0] ?? assert.fail("The server has no address.") };
}

/** The first test that needs them starts the server and the browser, and the rest share them. */
let started: ReturnType<typeof start> | undefined;
after(async () => {
  rmSync(scratch, { recursive: true });
  const { browser, server } = (await started) ?? {};
  await browser?.close();
  await server?.close();
});

/** A visit to the built page, on which time passes only in `step`. */
export class Visit {
  constructor(readonly page: Page) {}

  async idle(): Promise<void> {
    await this.page.evaluate(() => window.playground.idle());
  }

  /** Plays some seconds without drawing. */
  async step(seconds: number, fps = 60): Promise<void> {
    await this.page.evaluate(([seconds, fps]) => window.playground.step(seconds, fps), [seconds, fps] as const);
  }

  /** Draws one picture, which is slow without a graphics card. */
  async draw(): Promise<void> {
    await this.page.evaluate(() => window.playground.draw());
  }

  async probe<State>(): Promise<State> {
    return (await this.page.evaluate(() => window.playground.probe())) as State;
  }

  /** Opens files, as the Open button does. */
  async open(...paths: string[]): Promise<void> {
    await this.page.setInputFiles("#files", paths);
    await this.idle();
  }

  /** Presses a button that saves a file, and returns the file's path in the scratch folder. */
  async save(label: string): Promise<string> {
    const saving = nextDownload(this.page, scratch);
    const [path] = await Promise.all([saving, this.page.getByRole("button", { name: label }).click()]);
    return path;
  }

  /** The messages on show, which are then dismissed. */
  async messages(): Promise<string[]> {
    return this.page.$$eval(".toast", (toasts) =>
      toasts.map((toast) => {
        toast.remove();
        return toast.querySelector("p")?.textContent ?? "";
      }),
    );
  }
}

export interface Setting {
  width?: number;
  height?: number;
  /** Firefox runs the test even without FIREFOX_TESTS=all. */
  inBothBrowsers?: boolean;
  /** What the test needs that only Chromium can emulate. Firefox skips it. */
  needsChromium?: string;
}

function whySkipped({ inBothBrowsers, needsChromium }: Setting): string | false {
  if (!isFirefox) return false;
  if (needsChromium) return `only Chromium emulates ${needsChromium}`;
  return !inBothBrowsers && process.env.FIREFOX_TESTS !== "all" && "FIREFOX_TESTS=all runs it";
}

/** A test on a new page in one mode. It also fails on an error or warning in the console, or a request to another host. */
export function pageTest(name: string, mode: Tab, body: (visit: Visit) => Promise<void>, setting: Setting = {}): void {
  void test(name, { skip: whySkipped(setting) }, async () => {
    const { browser, address } = await (started ??= start());
    const { width = 800, height = 450 } = setting;
    const page = await browser.newPage({ viewport: { width, height } });
    page.setDefaultTimeout(PATIENCE_MS);
    const faults: string[] = [];
    page.on("pageerror", (error) => faults.push(error.stack ?? error.message));
    page.on("console", (line) => {
      if (["error", "warning"].includes(line.type())) faults.push(line.text());
    });
    await page.route(
      (url) => url.protocol.startsWith("http") && !url.href.startsWith(address),
      (route) => {
        faults.push(`A request for ${route.request().url()}`);
        return route.abort();
      },
    );
    try {
      await page.goto(`${address}?manual#${mode}`);
      const visit = new Visit(page);
      await visit.idle();
      await body(visit);
    } finally {
      await page.close();
      assert.deepEqual(faults, []);
    }
  });
}
