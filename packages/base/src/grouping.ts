// Gathers items by a key, as `Map.groupBy` does from Node 21 on, or into runs of neighbours.

export function groupBy<Item, Key>(items: Iterable<Item>, key: (item: Item) => Key): Map<Key, Item[]> {
  const groups = new Map<Key, Item[]>();
  for (const item of items) groups.get(key(item))?.push(item) ?? groups.set(key(item), [item]);
  return groups;
}

/** Cuts a sequence wherever `goesOn` is false of an item and the one before it. */
export function runsOf<Item>(items: readonly Item[], goesOn: (before: Item, item: Item) => boolean): Item[][] {
  const runs: Item[][] = [];
  for (let at = 0; at < items.length; at++) {
    if (at > 0 && goesOn(items[at - 1], items[at])) runs[runs.length - 1].push(items[at]);
    else runs.push([items[at]]);
  }
  return runs;
}
