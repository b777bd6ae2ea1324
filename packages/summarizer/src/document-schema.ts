// The shape of a `SourceDocument`, for wherever one enters from outside: a call, a row of a batch, saved work.
import * as v from 'valibot';
import type { SourceDocument } from './types.ts';

const offset = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const count = v.pipe(offset, v.minValue(1));
const span = { start: offset, end: offset };

const PartSchema = v.variant('kind', [
  v.object({ ...span, kind: v.literal('heading'), depth: count }),
  v.object({ ...span, kind: v.literal('item'), label: v.optional(v.object(span)) }),
  v.object({ ...span, kind: v.literal('turn'), label: v.object(span), time: v.optional(v.string()) }),
  v.object({ ...span, kind: v.picklist(['quote', 'table']) }),
  v.object({
    ...span,
    kind: v.literal('cell'),
    row: offset,
    column: offset,
    rows: v.optional(count),
    columns: v.optional(count),
    isHeader: v.optional(v.boolean()),
  }),
]);

const UnreadSchema = v.object({
  kind: v.picklist(['scan', 'picture', 'object', 'characters']),
  message: v.string(),
  share: v.pipe(v.number(), v.minValue(0), v.maxValue(1)),
  pages: v.optional(v.array(count)),
});

export const DocumentSchema = v.object({
  name: v.optional(v.string()),
  text: v.string(),
  pages: v.optional(v.array(offset)),
  blocks: v.optional(
    v.array(v.object({ ...span, kind: v.picklist(['heading', 'table', 'caption', 'code', 'references', 'aside']) })),
  ),
  parts: v.optional(v.array(PartSchema)),
  places: v.optional(v.array(v.object({ start: offset, label: v.string() }))),
  recognised: v.optional(v.array(v.object(span))),
  doubtful: v.optional(v.array(v.object(span))),
  unread: v.optional(v.array(UnreadSchema)),
  vectors: v.optional(v.instance(Uint8Array)),
});

export function isInOrder(document: SourceDocument): boolean {
  const { text, pages = [], blocks = [], parts = [], places = [], recognised = [], doubtful = [] } = document;
  const rising = (offsets: number[]) => offsets.every((offset, index) => offset <= (offsets[index + 1] ?? text.length));
  return (
    rising(pages) &&
    [blocks, recognised, doubtful].every((spans) => rising(spans.flatMap(({ start, end }) => [start, end]))) &&
    [parts, places].every((some) => rising(some.map(({ start }) => start))) &&
    parts.every((part) => {
      const label = ('label' in part && part.label) || part;
      return rising([part.start, label.start, label.end, part.end]);
    })
  );
}
