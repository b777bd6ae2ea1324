// A book's table of contents, and which of its chapters each paragraph is in. One file may hold several, or part of one.

import { parseHtml } from '../html/parse.ts';
import type { Origin } from '../html/prose.ts';
import { MAX_HTML_ELEMENTS } from '../limits.ts';
import { child, closest, type Element, elementsIn, findAll, textOf } from '../markup.ts';
import { type Package, resolve } from '../office/package.ts';
import { tidy } from '../passages.ts';
import { decodeHtml } from '../readers/html.ts';
import type { Gap, Paragraph } from '../tree.ts';

export interface Chapter {
  title: string;
  /** Of the element at which it starts. Without one, it starts with its file. */
  id?: string;
}

const LONGEST_TITLE = 80;

export function linkFrom(from: string, href = ''): { path: string; id?: string } {
  const bytesOf = (escapes: string) => Uint8Array.from(escapes.split('%').slice(1), (hex) => Number.parseInt(hex, 16));
  const [address, id] = href
    .split('#')
    .map((part) => part.replace(/(%[\da-f]{2})+/gi, (escapes) => new TextDecoder().decode(bytesOf(escapes))));
  return { path: address ? resolve(from, address) : from, id };
}

function entriesOfNav(bytes: Uint8Array): [title: string, href?: string][] {
  const lists = findAll(parseHtml(decodeHtml(bytes), MAX_HTML_ELEMENTS), ({ name }) => name === 'nav');
  const list = lists.find(({ attributes }) => attributes['epub:type']?.includes('toc')) ?? lists[0];
  return findAll(list, ({ name }) => name === 'a').map((link) => [textOf(link), link.attributes.href]);
}

const entriesOfNcx = (parent?: Element): [title: string, href?: string][] =>
  elementsIn(parent, 'navPoint').flatMap((point) => [
    [textOf(child(point, 'navLabel')), child(point, 'content')?.attributes.src],
    ...entriesOfNcx(point),
  ]);

/** By the path of their file. `items` are those of the manifest at `main`. */
export async function contentsOf(file: Package, main: string, items: readonly Element['attributes'][]) {
  const nav = items.find(({ properties }) => /\bnav\b/.test(properties ?? ''));
  const list = nav ?? items.find((item) => item['media-type'] === 'application/x-dtbncx+xml');
  const { path } = linkFrom(main, list?.href);
  const page = nav && (await file.bytes(path));
  const entries = page ? entriesOfNav(page) : list ? entriesOfNcx(child(await file.xml(path), 'navMap')) : [];
  const chapters = new Map<string, Chapter[]>();
  for (const [title, href] of entries.filter(([title]) => tidy(title))) {
    const link = linkFrom(path, href);
    if (!chapters.has(link.path)) chapters.set(link.path, []);
    chapters.get(link.path)?.push({ title: tidy(title), id: link.id });
  }
  return chapters;
}

export function labelOf(title: string): string {
  const short = title.length > LONGEST_TITLE ? `${title.slice(0, LONGEST_TITLE).replace(/ \S*$/, '')}…` : title;
  if (/^(chapter|part|book|section|act|appendix)\b/i.test(short)) return short;
  return /^[\dIVXLC]+\.?$/.test(short) ? `chapter ${short}` : `chapter “${short}”`;
}

/** Gives the place at the file's end. `before` is that at the end of the file before. */
export function placeChapters(
  root: Element,
  origins: ReadonlyMap<Paragraph | Gap, Origin>,
  chapters: readonly Chapter[],
  before: string,
): string {
  const titles = new Map(chapters.map(({ id, title }) => [id || undefined, labelOf(title)]));
  /** The chapter in which each element starts. */
  const places = new Map<Element, string>();
  let place = titles.get(undefined) ?? before;
  function visit(element: Element): void {
    const id = element.attributes.id ?? element.attributes.name;
    const title = id && titles.get(id);
    if (title) place = title;
    places.set(element, place);
    // An anchor within a heading stands for the heading.
    const line = title && closest(element, ({ name }) => /^(h\d|p)$/.test(name));
    if (line) places.set(line, place);
    elementsIn(element).forEach(visit);
  }
  visit(root);
  for (const [node, { element }] of origins) node.place = places.get(element);
  return place;
}
