// Puts the text that a Word document's pictures show in the place of their gaps.
import type { Shown } from '../ocr/pictures.ts';
import type { ReadOptions } from '../reader.ts';
import type { Gap, Node } from '../tree.ts';

export type Pictures = Map<Gap, { load(): Promise<Uint8Array | undefined>; key: string; crop: Shown['crop'] }>;

function replaced(nodes: readonly Node[], replace: (gap: Gap) => Node[]): Node[] {
  const within = <Parent extends { children: Node[] }>(parent: Parent) => ({
    ...parent,
    children: replaced(parent.children, replace),
  });
  return nodes.flatMap((node): Node | Node[] => {
    if (node.type === 'gap') return replace(node);
    if (node.type === 'table') return { ...node, rows: node.rows.map((row) => row.map(within)) };
    return node.type === 'paragraph' ? node : within(node);
  });
}

export async function withShownText(sections: Node[][], pictures: Pictures, options: ReadOptions): Promise<Node[][]> {
  if (options.recognise === false) return sections;
  // By key, since a picture that is shown again has nothing new to say.
  const shown = new Map<string, Shown & { gap: Gap }>();
  for (const [gap, { load, key, crop }] of pictures) {
    const file = shown.has(key) ? undefined : await load();
    if (file) shown.set(key, { file, crop, gap });
  }
  if (shown.size === 0) return sections;
  const read = await (await import('../ocr/pictures.ts')).recognisePictures([...shown.values()], options);
  const texts = new Map([...shown.keys()].map((key, at) => [key, read[at]]));
  const replace = (gap: Gap): Node[] => {
    const key = pictures.get(gap)?.key ?? '';
    const nodes = texts.get(key);
    if (nodes) texts.set(key, []);
    return nodes ?? [gap];
  };
  return sections.map((nodes) => replaced(nodes, replace));
}
