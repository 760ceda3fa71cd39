import { byId, el } from "./shell/dom";
import { receiveFiles } from "./shell/files";
import { shareKeys } from "./shell/keys";
import type { Mode, ModeMaker } from "./shell/mode";
import { Screen } from "./shell/screen";
import { messageOf, toastFault } from "./shell/toast";

/** Seconds. After a stall, time slows down rather than leaps. */
const LONGEST_STEP = 0.1;

const modules = new Map<string, () => Promise<{ makeMode: ModeMaker }>>([
  ["play", () => import("./play/mode")],
  ["compose", () => import("./compose/mode")],
  ["watch", () => import("./watch/mode")],
]);

function run(screen: Screen): void {
  const made = new Map<string, { mode: Mode; root: HTMLElement }>();
  let current: Mode | undefined;

  // Changes of mode and files wait their turn, so a file dropped while a mode loads goes to that mode.
  let jobs = Promise.resolve();
  const queue = (job: () => Promise<void> | undefined) => {
    jobs = jobs.then(job).catch(toastFault);
  };

  async function show(name: string): Promise<void> {
    const load = modules.get(name);
    if (!load) return show("play");
    current?.leave?.();
    current = undefined;
    for (const { root } of made.values()) root.hidden = true;
    for (const tab of document.querySelectorAll<HTMLAnchorElement>("nav a")) {
      tab.ariaCurrent = tab.hash === `#${name}` ? "page" : null;
    }
    let entry = made.get(name);
    if (!entry) {
      const root = el("section", { id: `${name}-mode`, class: "mode" });
      entry = { root, mode: await (await load()).makeMode(root, screen) };
      made.set(name, entry);
      byId("modes").append(root);
    }
    entry.root.hidden = false;
    current = entry.mode;
    current.enter?.();
  }

  const followHash = () => queue(() => show(location.hash.slice(1)));
  addEventListener("hashchange", followHash);
  followHash();
  receiveFiles((files) => queue(() => current?.open(files)));
  shareKeys((event) => current?.press?.(event) ?? false);

  const draw = () => {
    screen.clear();
    current?.draw();
  };
  if (new URLSearchParams(location.search).has("manual")) {
    window.playground = {
      step(seconds, fps = 60) {
        for (let i = Math.round(seconds * fps); i > 0; i--) current?.frame(1 / fps);
      },
      draw,
      probe: () => current?.probe(),
      idle: () => jobs,
    };
    return;
  }
  let last: number | undefined;
  let lastFault = "";
  screen.renderer.setAnimationLoop((now) => {
    const dt = Math.min((now - (last ?? now)) / 1000, LONGEST_STEP);
    last = now;
    try {
      if (dt > 0) current?.frame(dt);
      draw();
    } catch (fault) {
      // The clock goes on, so that another file or mode can put things right.
      if (messageOf(fault) !== lastFault) toastFault(fault);
      lastFault = messageOf(fault);
    }
  });
}

try {
  run(new Screen(byId("screen") as HTMLCanvasElement));
} catch (fault) {
  const why = el("p", { class: "dim" }, messageOf(fault));
  byId("modes").append(el("div", { class: "panel card" }, el("h2", {}, "The playground needs WebGL 2"), why));
}
