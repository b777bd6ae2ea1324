// A model of what two tabs and the store should hold. It knows nothing of how the page does it.

/** By a key that never changes: each source's name, and each example's text. */
export type Held = Map<string, string>;

export interface TabModel {
  /** Tabs that keep their work hold the very map that the store does. */
  held: Held;
  /** What it held when it last shared. */
  base: Held;
  isUnused: boolean;
  /** Newest last. Some actions are two steps of the page's history. */
  undo: { presses: number; back(held: Held): unknown }[];
}

const unused = (): TabModel => ({ held: new Map(), base: new Map(), isUnused: true, undo: [] });

export class Model {
  store?: Held;
  readonly tabs = [unused(), unused()];

  keeps(tab: TabModel): boolean {
    return tab.held === this.store;
  }

  /** Without a value, removes. */
  set(tab: TabModel, key: string, value?: string, presses = 1): void {
    const old = tab.held.get(key);
    if (value === undefined) tab.held.delete(key);
    else tab.held.set(key, value);
    tab.isUnused = false;
    const back = (held: Held) => {
      if (old === undefined) held.delete(key);
      // A rename is undone only on a source that is still there, and a removal only on one that is not.
      else if (held.has(key) === (value !== undefined)) held.set(key, old);
    };
    tab.undo.push({ presses, back });
  }

  keep(tab: TabModel): void {
    const store = this.store ?? new Map();
    for (const [key, value] of tab.held) {
      if (!store.has(key) || (tab.base.has(key) && tab.base.get(key) !== value)) store.set(key, value);
    }
    this.store = store;
    for (const each of this.tabs)
      if (each === tab || each.isUnused) Object.assign(each, { held: store, isUnused: false });
  }

  stopKeeping(): void {
    for (const tab of this.tabs) {
      if (this.keeps(tab)) Object.assign(tab, { held: new Map(tab.held), base: new Map(tab.held) });
    }
    this.store = undefined;
  }

  reload(tab: TabModel): void {
    Object.assign(tab, unused(), this.store && { held: this.store, isUnused: false });
  }
}
