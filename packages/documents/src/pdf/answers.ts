// Puts what was entered on a form where a person reads it: in its blank, or after its label.

import { runsOf } from '@gistlens/base/grouping';
import type { Answer } from './annotations.ts';
import { centreOf, covers, heightOf, indexBy, leastBy, middleOf, overlapOf, spanOf, widthOf } from './geometry.ts';
import type { Fragment, Glyph } from './page.ts';

const ANSWER_SIZE = 10;

/** Takes out each printed blank, as in "within ____ days", that is filled in. Returns the answers that found none. */
export function fillBlanks(all: Glyph[], answers: readonly Answer[]): { glyphs: Glyph[]; rest: Answer[] } {
  const isBlank = ({ text }: Glyph) => text === '_' || text === '.' || text === '…';
  const blanks = runsOf(
    all.filter(isBlank),
    (a, b) => a.baseline === b.baseline && Math.abs(b.left - a.right) < 0.35 * a.size,
  ).filter((blank) => blank.length > (blank[0].text === '.' ? 4 : 2));
  const within = indexBy(all, ({ baseline }) => baseline);
  const gone = new Set<Glyph>();
  const placed = new Set<Answer>();
  for (const blank of blanks) {
    const span = spanOf(blank);
    const [{ baseline, size }] = blank;
    const own = answers.filter(
      (one) =>
        overlapOf(one, span) > Math.min(widthOf(one), widthOf(span)) / 2 &&
        one.text &&
        baseline > one.top &&
        baseline - 0.4 * size < one.bottom,
    );
    const typed = within(baseline - 0.55 * size, baseline + 0.2 * size)
      .filter(
        (glyph) => glyph.text && covers(span, centreOf(glyph)) && (!isBlank(glyph) || glyph.baseline !== baseline),
      )
      .sort((a, b) => a.left - b.left);
    if (own.length === 0 && typed.length === 0) continue;
    for (const glyph of blank) gone.add(glyph);
    if (own.length > 0) {
      // An answer of several lines goes in the first of its blanks.
      const text = own.flatMap((one) => (placed.has(one) ? [] : one.text)).join(' ');
      for (const one of own) placed.add(one);
      if (text) gone.delete(Object.assign(blank[0], span, { text: ` ${text} ` }));
      continue;
    }
    for (const glyph of typed) Object.assign(glyph, { baseline, size });
    const [first, last] = [typed[0], typed[typed.length - 1]];
    Object.assign(first, { text: ` ${first.text}`, left: Math.min(first.left, span.left) });
    Object.assign(last, { text: `${last.text} `, right: Math.max(last.right, span.right) });
  }
  return {
    glyphs: gone.size > 0 ? all.filter((glyph) => !gone.has(glyph)) : all,
    rest: answers.filter((one) => !placed.has(one)),
  };
}

/** `fields` include the empty ones. A field without a label of its own, as in a table, stays where it is. */
export function placeAnswers(printed: readonly Fragment[], fields: readonly Answer[]): Fragment[] {
  const fragments = new Set(printed);
  for (const field of fields.toSorted((a, b) => a.left - b.left)) {
    const isLevel = ({ baseline, size }: Fragment) =>
      baseline - 0.3 * size > field.top - 1 && baseline - 0.3 * size < field.bottom + 1;
    const line = [...fragments].filter(isLevel);
    const others = fields.filter((other) => other !== field);
    const onLeft = line.filter(({ right, size }) => right < field.left + size);
    const before = leastBy(onLeft, ({ right, baseline }) => baseline - right);
    const isParted = (label: Fragment) =>
      others.some(
        (other) =>
          centreOf(other) > label.right &&
          centreOf(other) < field.left &&
          middleOf(other) > field.top &&
          middleOf(other) < field.bottom,
      );
    const isInColumn = others.some(
      (other) =>
        Math.abs(other.left - field.left) < 2 && Math.max(other.top - field.bottom, field.top - other.bottom) < 5,
    );
    const isOwn =
      before &&
      !before.isAnswer &&
      !isParted(before) &&
      (/[:?]$/.test(before.text) || (field.left - before.right < before.size && !isInColumn));
    if (!field.text) {
      // Left bare, the label would seem to introduce the next line.
      if (isOwn && /[:?]$/.test(before.text))
        Object.assign(before, { text: `${before.text} ___`, isAnswer: true, parts: undefined });
      continue;
    }
    const over = isInColumn
      ? undefined
      : printed.find(
          (one) =>
            !one.isAnswer &&
            Math.abs(one.left - field.left) < one.size &&
            Math.abs(one.baseline - field.top + 0.3 * one.size) < 0.9 * one.size,
        );
    const label = isOwn ? before : over;
    if (!label) {
      const near = leastBy(line, (one) => one.baseline - overlapOf(one, field));
      const size = near?.size ?? ANSWER_SIZE;
      const baseline = near?.baseline ?? field.top + Math.min(heightOf(field), 2 * size) / 2 + 0.3 * size;
      const [left, right] = [
        field.left + 2,
        Math.min(field.right - 2, field.left + 2 + 0.5 * size * field.text.length),
      ];
      fragments.add({
        text: field.text,
        left,
        right,
        baseline,
        size,
        fonts: new Map(near?.fonts),
        isBold: false,
        isAnswer: true,
      });
      continue;
    }
    const after =
      isOwn && line.find(({ left, size, text }) => Math.abs(left - field.right) < size && /^[\p{Ll}.,;%)]/u.test(text));
    label.text += `${label === over && /[\p{L})]$/u.test(label.text) ? ':' : ''} ${field.text}`;
    label.parts = undefined;
    if (after) {
      fragments.delete(after);
      Object.assign(label, { text: label.text + after.text.replace(/^\p{L}/u, ' $&'), right: after.right });
      label.spots?.push(...(after.spots ?? []));
    } else Object.assign(label, { isAnswer: true, isBold: false });
  }
  return [...fragments];
}
