// A saved web page: all that a person sees, with the site's furniture told from its article.
import { getEncoding } from 'encoding-sniffer/sniffer';
import { assemble } from '../assemble.ts';
import { decodeText } from '../decode.ts';
import { markFurniture } from '../html/article.ts';
import { parseHtml } from '../html/parse.ts';
import { walk } from '../html/walk.ts';
import { MAX_HTML_ELEMENTS } from '../limits.ts';
import { findAll, textOf } from '../markup.ts';
import { readMathml } from '../math/mathml.ts';
import { tidy } from '../passages.ts';
import type { Reader } from '../reader.ts';
import { fromSymbolFont } from '../symbols.ts';
import type { Node } from '../tree.ts';

/** Browsers heed a `<meta>` far beyond the 1,024 bytes that the standard promises. */
const DECLARATION_BYTES = 65_536;

export const decodeHtml = (bytes: Uint8Array): string =>
  decodeText(bytes, getEncoding(bytes, { maxBytes: DECLARATION_BYTES }));

export const read: Reader = async (bytes, pause) => {
  const root = parseHtml(decodeHtml(bytes), MAX_HTML_ELEMENTS);
  await pause();
  const { nodes, origins } = walk(root, fromSymbolFont, readMathml);
  await pause();
  const sifted = markFurniture(nodes, root, origins);
  const title = tidy(
    textOf(findAll(root, ({ name }) => name === 'title' || name === 'svg').find(({ name }) => name === 'title')),
  );
  const isOwnTitle = (node: Node) => node.type === 'paragraph' && (node.depth === 1 || node.text === title);
  // A title alone would pass off a page of pictures, or one that a script fills, as read.
  if (sifted.some(({ type }) => type !== 'gap') && !sifted.some(isOwnTitle))
    sifted.unshift({ type: 'paragraph', text: title, kind: 'heading', depth: 1 });
  return assemble(sifted);
};
