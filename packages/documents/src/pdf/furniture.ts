// Removes running heads and feet, page numbers and watermarks: what stands at a page's edge and recurs. What may be
// content stays: titles, a table's headers, and the first of any repeated sentence.
import { SENTENCE_END } from '../passages.ts';
import { overlapOf, widthOf } from './geometry.ts';
import type { Fragment, Page } from './page.ts';
import { commonSize, rowsOf } from './rows.ts';

/** The part of a page's height, at the top and at the bottom, where such things stand. */
const MARGIN = 0.15;
const MOST_ROWS = 3;
const PAGE_NUMBER = /^[-–—[( ]*((page|p\.) ?)?(\d{1,6}|[ivx]{1,6})( ?(of|\/) ?\d+)?[-–—\]) ]*$/i;

/** A page's number among other words: it is named, set off by a sign, or a stamp with leading zeros. */
const NAMES_PAGE =
  /\b(p|pp|pg|page|página|pagina|seite|side|sida|strona|sheet|folio)\b\.?:? ?\d|^\d+ ?[|·•/–—-] |[|·•/–—-] \d+$|\b\D*0\d{4,}$|[页頁]|ページ|стр|עמוד|صفحة/i;

/** The ways that `text` could be counting pages: with one of its numbers, or with all, less the page's index. */
function countingForms(text: string, page: number): string[] {
  const offsets = [...text.matchAll(/\d+/g)].slice(0, 12).map(({ index }) => index);
  const form = (only?: number) =>
    text.replace(/\d+/g, (digits, offset) => (offset === (only ?? offset) ? `\n${Number(digits) - page}\n` : digits));
  return offsets.length > 0 ? [form(), ...offsets.map(form)] : [];
}

/** The outermost rows at the top and at the bottom, each from the edge inwards, that are set off from the body. */
function edgesOf({ fragments, height }: Page): Fragment[][][] {
  const rows = rowsOf(fragments);
  return [rows, rows.toReversed()].map((inwards, side) => {
    const isInMargin = ([{ baseline }]: Fragment[]) => (side === 0 ? baseline : height - baseline) < MARGIN * height;
    const outer = inwards.slice(0, MOST_ROWS).filter(isInMargin);
    const isSetOff = ([row]: Fragment[], index: number) =>
      Math.abs((inwards[index + 1]?.[0].baseline ?? Infinity) - row.baseline) > 1.5 * row.size;
    return outer.slice(0, outer.findLastIndex(isSetOff) + 1);
  });
}

/** Whether the row above or below has its cells in line with this one's. */
function isInTable(row: readonly Fragment[], { fragments }: Page): boolean {
  if (row.length < 2) return false;
  const [{ baseline, size }] = row;
  const near = fragments.filter((one) => Math.abs(one.baseline - baseline) < 3 * size && !row.includes(one));
  return rowsOf(near).some(
    (next) =>
      next.length > 1 &&
      next.every((cell) => widthOf(cell) < 15 * size) &&
      row.filter((own) => next.some((cell) => overlapOf(own, cell) > 0)).length > 1,
  );
}

/** Recognition spaces the same words differently from page to page. */
const unspaced = (text: string): string => text.replaceAll(' ', '');

export function dropFurniture(pages: readonly Page[]): Page[] {
  const edges = pages.map(edgesOf);
  const pagesWith = new Map<string, number>();
  for (const [index, page] of pages.entries()) {
    const texts = [...edges[index].flat(2).map((fragment) => fragment.text), ...page.turned];
    const forms = new Set(texts.flatMap((text) => [text, ...countingForms(text, index)]).map(unspaced));
    for (const form of forms) pagesWith.set(form, (pagesWith.get(form) ?? 0) + 1);
  }
  // Heads may alternate between left and right pages, and change with the chapter.
  const recurs = (form: string) => (pagesWith.get(unspaced(form)) ?? 0) >= (pages.length <= 5 ? 2 : 3);
  const atEdges = new Set(edges.flat(3));
  const bodySize = commonSize(pages.flatMap(({ fragments }) => fragments.filter((one) => !atEdges.has(one))));
  const isSmall = ({ size }: Fragment) => size < 0.95 * bodySize;
  const isTitle = ({ size, text }: Fragment) =>
    bodySize > 0 && size > 1.25 * bodySize && /\p{L}/u.test(text) && !PAGE_NUMBER.test(text);
  const isSentence = ({ text }: Fragment) => SENTENCE_END.test(text) && text.split(' ', 4).length === 4;
  const seen = new Set<string>();

  return pages.map((page, index) => {
    const counts = (text: string) => countingForms(text, index).some(recurs);
    // "Results for 2021" and "Question 2" count up too.
    const numbersPage = (one: Fragment) =>
      counts(one.text) &&
      (PAGE_NUMBER.test(one.text) ||
        NAMES_PAGE.test(one.text) ||
        (!one.grid &&
          !isSentence(one) &&
          !/\p{Sc}|%/u.test(one.text) &&
          (isSmall(one) || one.baseline > page.height / 2 || one.left > 0.6 * page.width)));
    const isFurniture = (one: Fragment) => !isTitle(one) && (recurs(one.text) || numbersPage(one));
    const dropped = new Set<Fragment>();
    for (const inwards of edges[index]) {
      for (const row of inwards) {
        // Roman numerals, and the number of an only page, have nothing to recur with.
        const [{ text }] = row;
        const isLoneNumber =
          row.length === 1 &&
          PAGE_NUMBER.test(text) &&
          (pages.length === 1 ? !/\d{4}/.test(text) : /[ivx]/i.test(text));
        const furniture = isLoneNumber ? row : row.filter(isFurniture);
        // A row that only partly recurs is a table's, such as a total, unless it holds the page's number.
        const hasPageNumber = isLoneNumber || (furniture.some(numbersPage) && furniture.length >= row.length / 2);
        const isWhole = furniture.length === row.length;
        if (!(isWhole || hasPageNumber) || (!(isWhole && hasPageNumber) && isInTable(row, page))) break;
        for (const one of furniture) {
          const mayBeContent = isSentence(one) ? !numbersPage(one) : !hasPageNumber && !isSmall(one) && bodySize > 0;
          if (!mayBeContent || seen.has(one.text)) dropped.add(one);
          seen.add(one.text);
        }
      }
    }
    const fragments = page.fragments.filter((fragment) => !dropped.has(fragment));
    return { ...page, fragments, turned: page.turned.filter((text) => !recurs(text) && !counts(text)) };
  });
}
