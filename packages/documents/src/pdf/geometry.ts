// Rectangles, and ways to find what stands near. In points, with y growing downwards.

export interface Stretch {
  left: number;
  right: number;
}

export interface Box extends Stretch {
  top: number;
  bottom: number;
}

export type Matrix = ArrayLike<number>;

export const widthOf = ({ left, right }: Stretch): number => right - left;
export const heightOf = ({ top, bottom }: Box): number => bottom - top;
export const centreOf = ({ left, right }: Stretch): number => (left + right) / 2;
export const middleOf = ({ top, bottom }: Box): number => (top + bottom) / 2;
export const areaOf = (box: Box): number => Math.max(0, widthOf(box)) * Math.max(0, heightOf(box));
/** Negative for a gap. */
export const overlapOf = (a: Stretch, b: Stretch): number => Math.min(a.right, b.right) - Math.max(a.left, b.left);
export const covers = ({ left, right }: Stretch, x: number): boolean => left <= x && x <= right;
export const contains = (box: Box, x: number, y: number): boolean => covers(box, x) && box.top <= y && y <= box.bottom;

export const spanOf = (stretches: readonly Stretch[]): Stretch => ({
  left: stretches.reduce((least, { left }) => Math.min(least, left), Infinity),
  right: stretches.reduce((most, { right }) => Math.max(most, right), -Infinity),
});

export const intersection = (a: Box, b: Box): Box => ({
  left: Math.max(a.left, b.left),
  right: Math.min(a.right, b.right),
  top: Math.max(a.top, b.top),
  bottom: Math.min(a.bottom, b.bottom),
});

/** The bounds of a PDF's rectangle, `[x0, y0, x1, y1]`, under a transformation. */
export function boxOf(rectangle: ArrayLike<number>, m: Matrix): Box {
  const [x0, y0, x1, y1] = Array.from(rectangle);
  const along = (a: number, c: number, e: number) =>
    [Math.min, Math.max].map((pick) => pick(a * x0, a * x1) + pick(c * y0, c * y1) + e);
  const [[left, right], [top, bottom]] = [along(m[0], m[2], m[4]), along(m[1], m[3], m[5])];
  return { left, right, top, bottom };
}

/** Returns a function that finds the items whose key lies in a range. It sorts them when it is first called. */
export function indexBy<Item>(items: readonly Item[], key: (item: Item) => number) {
  let sorted: Item[] | undefined;
  return (from: number, to: number): Item[] => {
    sorted ??= items.toSorted((a, b) => key(a) - key(b));
    let [start, end] = [0, sorted.length];
    while (start < end) {
      const middle = (start + end) >> 1;
      if (key(sorted[middle]) < from) start = middle + 1;
      else end = middle;
    }
    while (end < sorted.length && key(sorted[end]) <= to) end++;
    return sorted.slice(start, end);
  };
}

export function leastBy<Item>(items: readonly Item[], key: (item: Item) => number): Item | undefined {
  return items.length > 0 ? items.reduce((least, item) => (key(item) < key(least) ? item : least)) : undefined;
}
