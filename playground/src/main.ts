import { byId, el } from "./shell/dom";
import { receiveFiles } from "./shell/files";
import { shareKeys } from "./shell/keys";
import { Screen } from "./shell/screen";
import { type Loaders, Tabs } from "./shell/tabs";
import { ageToasts, messageOf, toastFault } from "./shell/toast";

/** Seconds. After a stall, time slows down rather than leaps. */
const LONGEST_STEP = 0.1;
/** Seconds. A longer wait means that the page was hidden or busy, and nobody read its messages. */
const LONGEST_FRAME = 1;

const loaders: Loaders = {
  play: () => import("./play/mode"),
  compose: () => import("./compose/mode"),
  watch: () => import("./watch/mode"),
};

function run(screen: Screen): void {
  const tabs = new Tabs(loaders, screen);

  // Changes of mode and files wait their turn, so a file dropped while a mode loads goes to that mode.
  let jobs = Promise.resolve();
  const queue = (job: () => Promise<void>) => {
    jobs = jobs.then(job).catch(toastFault);
  };
  const followAddress = () => queue(() => tabs.followAddress());
  addEventListener("hashchange", followAddress);
  followAddress();
  receiveFiles((files) => queue(() => tabs.open(files)));
  shareKeys((event) => tabs.current?.press?.(event) ?? false);

  const draw = () => {
    screen.clear();
    tabs.current?.draw();
  };
  if (new URLSearchParams(location.search).has("manual")) {
    window.playground = {
      step(seconds, fps = 60) {
        for (let i = Math.round(seconds * fps); i > 0; i--) tabs.current?.frame(1 / fps);
      },
      draw,
      probe: () => tabs.current?.probe(),
      idle: () => jobs,
    };
    return;
  }
  let last: number | undefined;
  let lastFault = "";
  screen.renderer.setAnimationLoop((now) => {
    const passed = (now - (last ?? now)) / 1000;
    const dt = Math.min(passed, LONGEST_STEP);
    last = now;
    ageToasts(Math.min(passed, LONGEST_FRAME));
    try {
      if (dt > 0) tabs.current?.frame(dt);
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
