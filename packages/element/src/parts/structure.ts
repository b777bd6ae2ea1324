// Cuts a piece of a document where its items, quotations and asides begin and end, so that each can be set apart.
import type { SourceDocument, Span } from 'gistlens';
import { overlaps } from './spans.ts';

export interface Stretch extends Span {
  /** How many items it lies within. */
  depth: number;
  /** It opens an item that has no number or letter. The text holds no bullets. */
  hasBullet: boolean;
  isQuoted: boolean;
  isAside: boolean;
}

/** Stretches that add up to `piece`. */
export function toStretches({ text, parts = [], blocks = [] }: SourceDocument, piece: Span): Stretch[] {
  const apart = [
    ...parts.filter((part) => (part.kind === 'item' || part.kind === 'quote') && overlaps(part, piece)),
    ...blocks.filter((block) => block.kind === 'aside' && overlaps(block, piece)),
  ];
  // Line ends stay with what they end: at the start of a stretch they would make one blank line more.
  const afterLineEnds = (offset: number) => {
    let end = offset;
    while (end < piece.end && text[end] === '\n') end++;
    return end;
  };
  const edges = apart.flatMap(({ start, end }) => [start, afterLineEnds(end)]);
  const inside = new Set(edges.filter((edge) => edge > piece.start && edge < piece.end));
  const starts = [piece.start, ...inside].sort((a, b) => a - b);
  return starts.map((start, index) => {
    const over = apart.filter((span) => span.start <= start && start < span.end);
    const items = over.filter((span) => span.kind === 'item');
    return {
      start,
      end: starts[index + 1] ?? piece.end,
      depth: items.length,
      hasBullet: items.some((item) => item.start === start && !('label' in item && item.label)),
      isQuoted: over.some(({ kind }) => kind === 'quote'),
      isAside: over.some(({ kind }) => kind === 'aside'),
    };
  });
}
