// The difference between two states of the work, as data that can be applied to a third. Undo applies one backwards, and
// a tab applies its own to what another tab has saved. A patch touches only the items and fields that it names.
import { NO_WORK, type Settings, type Work } from './work.ts';

interface Item {
  id: number | string;
}

interface ListPatch {
  added: { index: number; item: Item }[];
  removed: Item['id'][];
  changed: Item[];
}

const LISTS = ['sources', 'thread', 'drafts', 'corrections', 'adapters', 'foci'] as const;
type List = (typeof LISTS)[number];

export interface Patch {
  lists: Partial<Record<List, ListPatch>>;
  settings: Partial<Settings>;
}

const itemsOf = (work: Work, list: List): Item[] =>
  list === 'foci' ? work.settings.foci.map((id) => ({ id })) : work[list];

const withItems = (work: Work, list: List, items: Item[]): Work =>
  list === 'foci'
    ? { ...work, settings: { ...work.settings, foci: items.map(({ id }) => String(id)) } }
    : { ...work, [list]: items };

const byId = (items: readonly Item[]) => new Map(items.map((item) => [item.id, item]));

/** What an item holds beside plain values, such as a source's text or an adapter's bytes, never changes. */
function changedFields<T extends object>(from: T, to: T): Partial<T> | undefined {
  const fields = Object.entries(to).filter(
    ([key, value]) => typeof value !== 'object' && value !== from[key as keyof T],
  );
  return fields.length ? (Object.fromEntries(fields) as Partial<T>) : undefined;
}

export function diff(from: Work, to: Work): Patch {
  const lists: Patch['lists'] = {};
  for (const list of LISTS) {
    const left = byId(itemsOf(from, list));
    const [added, changed]: [ListPatch['added'], Item[]] = [[], []];
    for (const [index, item] of itemsOf(to, list).entries()) {
      const old = left.get(item.id);
      const fields = old && changedFields(old, item);
      if (!old) added.push({ index, item });
      else if (fields) changed.push({ ...fields, id: item.id });
      left.delete(item.id);
    }
    if (added.length || changed.length || left.size) lists[list] = { added, changed, removed: [...left.keys()] };
  }
  return { lists, settings: changedFields(from.settings, to.settings) ?? {} };
}

export const isEmpty = ({ lists, settings }: Patch): boolean => !Object.keys({ ...lists, ...settings }).length;

/** An item that is there already is not added again, and one that is gone is not changed. */
export function apply(work: Work, { lists, settings }: Patch): Work {
  let next = { ...work, settings: { ...work.settings, ...settings } };
  for (const list of LISTS) {
    const patch = lists[list];
    if (!patch) continue;
    const [removed, changed, present] = [new Set(patch.removed), byId(patch.changed), byId(itemsOf(work, list))];
    const items = [...present.values()]
      .filter(({ id }) => !removed.has(id))
      .map((item) => (changed.has(item.id) ? { ...item, ...changed.get(item.id) } : item));
    for (const { index, item } of patch.added) if (!present.has(item.id)) items.splice(index, 0, item);
    next = withItems(next, list, items);
  }
  return next;
}

/** Everything that either holds, with the changes that `mine` has made since `base`. Nothing is removed. */
export function join(theirs: Work, base: Work, mine: Work): Work {
  const isTheirs = ({ id, name, content }: Work['sources'][number]) =>
    theirs.sources.some((one) => one.id !== id && one.name === name && one.content.text === content.text);
  const all = diff(NO_WORK, { ...mine, sources: mine.sources.filter((source) => !isTheirs(source)) });
  const own = diff(base, mine);
  const lists: Patch['lists'] = {};
  for (const list of LISTS) {
    const added = all.lists[list]?.added.map(({ item }) => ({ item, index: Number.POSITIVE_INFINITY }));
    lists[list] = { added: added ?? [], changed: own.lists[list]?.changed ?? [], removed: [] };
  }
  return apply(theirs, { lists, settings: own.settings });
}

/** `work`, made of the objects of `known` wherever they are the same, so that the page need not draw them again. */
export function reusing(known: Work, work: Work): Work {
  let next = work;
  for (const list of LISTS) {
    const before = itemsOf(known, list);
    const olds = byId(before);
    const items = itemsOf(work, list).map((item) => {
      const old = olds.get(item.id);
      const fields = old && changedFields(old, item);
      return fields ? { ...old, ...fields } : (old ?? item);
    });
    const isSame = items.length === before.length && items.every((item, index) => item === before[index]);
    next = withItems(next, list, isSame ? before : items);
  }
  return next;
}
