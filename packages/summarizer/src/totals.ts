// Sums and maxima over any iterable.

export function sum<T>(items: Iterable<T>, value: (item: T) => number): number {
  let total = 0;
  for (const item of items) total += value(item);
  return total;
}

/** The first item with the greatest value. */
export function best<T>(items: Iterable<T>, value: (item: T) => number): T | undefined {
  let top: T | undefined;
  let topValue = -Infinity;
  for (const item of items) {
    const itemValue = value(item);
    if (itemValue > topValue) [top, topValue] = [item, itemValue];
  }
  return top;
}
