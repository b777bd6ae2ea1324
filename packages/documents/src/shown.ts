// Puts the text that a document's pictures show in the place of their gaps, whatever the document's format.
import { endsOf, placed } from './nodes.ts';
import type { Shown } from './ocr/pictures.ts';
import type { ReadOptions } from './reader.ts';
import type { Gap, Node } from './tree.ts';

function replace(holder: { children: Node[] }, texts: ReadonlyMap<Node, Node[]>): Node[] {
  for (const node of holder.children) {
    if (node.type === 'table') for (const cell of node.rows.flat()) replace(cell, texts);
    else if ('children' in node) replace(node, texts);
  }
  if (holder.children.some((node) => texts.has(node)))
    holder.children = holder.children.flatMap((node) => texts.get(node) ?? node);
  return holder.children;
}

/** Changes the nodes within `sections`. A picture that cannot be had or read keeps its gap. */
export async function withShownText(sections: Node[][], options: ReadOptions): Promise<Node[][]> {
  if (options.recognise === false) return sections;
  const shown = new Map<string, Shown & { repeats: Gap[] }>();
  for (const gap of endsOf(sections.flat())) {
    if (gap.type !== 'gap' || !gap.picture) continue;
    const { key, load, crop } = gap.picture;
    // It is tried once, though its document may be poured into another.
    gap.picture = undefined;
    shown.get(key)?.repeats.push(gap);
    const file = !shown.has(key) && (await load().catch(() => options.signal?.throwIfAborted()));
    if (file) shown.set(key, { file, crop, gap, repeats: [] });
  }
  const pictures = [...shown.values()];
  if (pictures.length === 0) return sections;
  const read = await (await import('./ocr/pictures.ts')).recognisePictures(pictures, options);
  const texts = new Map<Node, Node[]>();
  for (const [at, { gap, repeats }] of pictures.entries()) {
    const nodes = read[at];
    if (!nodes) continue;
    texts.set(gap, gap.place === undefined ? nodes : placed(nodes, gap.place));
    // A picture that is shown again has nothing new to say.
    for (const repeat of repeats) texts.set(repeat, []);
  }
  return sections.map((children) => replace({ children }, texts));
}
