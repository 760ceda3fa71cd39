import { batchesOf, namesOf, sortFiles } from "./delivery";
import { byId, el } from "./dom";
import { isNamedAs } from "./kinds";
import type { Mode, ModeMaker, Tab } from "./mode";
import type { Screen } from "./screen";
import { clearToasts, toast, toastFault } from "./toast";

export type Loaders = Record<Tab, () => Promise<{ makeMode: ModeMaker }>>;

function linkTo(tab: Tab): HTMLElement {
  return byId(`${tab}-tab`);
}

/** The modes, of which one is on show. Each call must finish before the next. */
export class Tabs {
  /** There is none while a mode loads. */
  current?: Mode;
  /** Every tab, in the order in which they were last open. */
  private recent: Tab[] = ["play", "compose", "watch"];
  private readonly made = new Map<Tab, { mode: Mode; root: HTMLElement }>();

  constructor(
    private readonly loaders: Loaders,
    private readonly screen: Screen,
  ) {}

  /** Shows the tab that the page's address names, or else Play. */
  async followAddress(): Promise<void> {
    clearToasts(); // They were about the last tab.
    await this.show(this.recent.find((tab) => location.hash === `#${tab}`) ?? "play");
  }

  /** Gives each file to the tab that it belongs to. Whatever goes wrong with one, the rest are opened. */
  async open(files: File[]): Promise<void> {
    const [from] = this.recent;
    const { parcels, refusals } = await sortFiles(files, this.recent);
    for (const [tab, parcel] of parcels) {
      if (tab !== from) toast(`Sent ${namesOf(parcel)} to ${linkTo(tab).textContent}.`);
      await this.deliver(tab, parcel).catch(toastFault);
    }
    const [to] = this.recent;
    if (to !== from) history.pushState(null, "", `#${to}`);
    refusals.forEach(toastFault);
  }

  private async deliver(tab: Tab, parcel: File[]): Promise<void> {
    const mode = await this.show(tab);
    const scenes = parcel.filter((file) => isNamedAs("scene", file));
    if (scenes.length > 1) toast(`A tab shows one scene, so each of ${namesOf(scenes)} replaces the one before.`);
    for (const batch of batchesOf(parcel)) await mode.open(batch).catch(toastFault);
  }

  private async show(tab: Tab): Promise<Mode> {
    if (this.current && tab === this.recent[0]) return this.current;
    this.current?.leave?.();
    this.current = undefined;
    this.recent = [tab, ...this.recent.filter((other) => other !== tab)];
    for (const { root } of this.made.values()) root.hidden = true;
    for (const other of this.recent) linkTo(other).ariaCurrent = other === tab ? "page" : null;
    const { mode, root } = this.made.get(tab) ?? (await this.make(tab));
    root.hidden = false;
    this.current = mode;
    mode.enter?.();
    return mode;
  }

  private async make(tab: Tab): Promise<{ mode: Mode; root: HTMLElement }> {
    const root = el("section", { id: `${tab}-mode`, class: "mode" });
    const { makeMode } = await this.loaders[tab]();
    const entry = { root, mode: await makeMode(root, this.screen) };
    this.made.set(tab, entry);
    byId("modes").append(root);
    return entry;
  }
}
