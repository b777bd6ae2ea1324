// Finds what a page shows beside its text: scans, pictures, and letters that are only shapes.
import { GistlensError } from '@gistlens/base/errors';
import { groupBy } from '@gistlens/base/grouping';
import type { Gap } from '../tree.ts';
import { areaOf, type Box, centreOf, contains, heightOf, overlapOf, widthOf } from './geometry.ts';
import { type Drawing, type Page, type Picture, UNKNOWN } from './page.ts';

/** About what a full page holds. */
const PAGE_CHARACTERS = 2500;
/** Most pictures are photographs or charts, with far less text than as much of a scan has. */
const PICTURE_CHARACTERS = 600;
/** Of a page's area. Logos and ornaments are smaller. */
const SMALLEST_PICTURE = 0.04;
/** Of a page's height. Letterheads and banners keep within it. */
const MARGIN = 0.16;
/** A stamp, a page number or a fax machine's header has fewer. */
const FEWEST_CHARACTERS = 150;
/** A court's header, a signing service's footer and a form's typed answers have fewer. */
const MOST_STAMP_CHARACTERS = 1000;
/** Of a page's area. */
const SCAN_SHARE = 0.6;
/** A scan often has text on a few pages, such as a cover sheet. To read only those would mislead. */
const LEAST_SHARE_OF_PAGES_WITH_TEXT = 0.25;

/** A few unknown glyphs stay in their line, where they show that something is missing. */
export const isLegible = ({ text }: { text: string }): boolean => !text.includes(UNKNOWN) || /[\p{L}\d]/u.test(text);

/** Letters drawn as outlines are small filled curves of many widths, standing in rows. */
function countOutlines({ shapes, glyphs }: Drawing, page: Box): number {
  if (glyphs.some(({ isInvisible }) => isInvisible)) return 0;
  const margin = glyphs.length < FEWEST_CHARACTERS ? 0 : MARGIN * page.bottom;
  const letters = shapes.filter(
    (shape) =>
      shape.fill &&
      shape.curves + shape.slants > 1 &&
      heightOf(shape) > 3 &&
      heightOf(shape) < 60 &&
      widthOf(shape) < 2 * heightOf(shape) &&
      shape.top > margin &&
      shape.bottom < page.bottom - margin,
  );
  const rows = [...groupBy(letters, ({ bottom }) => Math.round(bottom / 2)).values()];
  const isWriting = (row: Box[]) => {
    const inOrder = row.toSorted((a, b) => a.left - b.left);
    const close = inOrder.filter(
      (one, at) => at > 0 && Math.abs(one.left - inOrder[at - 1].right) < 0.4 * heightOf(one),
    );
    const distinct = (measure: (box: Box) => number) => new Set(row.map((one) => Math.round(4 * measure(one)))).size;
    return close.length >= Math.max(8, 0.4 * row.length) && distinct(widthOf) >= 4 && distinct(heightOf) <= 12;
  };
  return rows.filter(isWriting).flat().length;
}

export function gapsOn(drawing: Drawing, page: Box, files: number): Gap[] {
  const unknown = [...drawing.glyphs, ...drawing.turned].filter(({ text }) => text.includes(UNKNOWN)).length;
  const characters = unknown + countOutlines(drawing, page);
  return [
    ...(characters > 0 ? [{ type: 'gap', kind: 'characters', characters } as const] : []),
    ...unreadObjects(files + Number(drawing.isBroken)),
  ];
}

export const unreadObjects = (count: number): Gap[] =>
  Array.from({ length: count }, () => ({ type: 'gap', kind: 'object', characters: PICTURE_CHARACTERS }));

/** Scanners and printer drivers cut a picture into strips or tiles, and lay one over another. */
function joinTiles(pictures: readonly Picture[]): Picture[] {
  const joined: Picture[] = [];
  for (let picture of pictures) {
    for (let last = joined.at(-1); last; last = joined.at(-1)) {
      const { left, right, top, bottom } = picture;
      if (overlapOf(last, picture) < -1 || Math.min(last.bottom, bottom) - Math.max(last.top, top) < -1) break;
      const whole = {
        left: Math.min(left, last.left),
        right: Math.max(right, last.right),
        top: Math.min(top, last.top),
        bottom: Math.max(bottom, last.bottom),
      };
      if (areaOf(whole) > 1.1 * (areaOf(last) + areaOf(picture))) break;
      picture = {
        ...whole,
        density: Math.max(last.density, picture.density),
        id: last.id && picture.id && `${last.id} ${picture.id}`.slice(-100),
      };
      joined.pop();
    }
    joined.push(picture);
  }
  return joined;
}

/** The large pictures, but for those under text: a background, or a scan whose text has been recognized. */
export function unreadPictures({ pictures, glyphs }: Drawing, page: Box): Picture[] {
  const textOver = (picture: Picture) => glyphs.filter((glyph) => contains(picture, centreOf(glyph), glyph.baseline));
  const isUnderText = (picture: Picture) => {
    const over = textOver(picture);
    return over.length >= FEWEST_CHARACTERS || over.filter(({ isInvisible }) => isInvisible).length > 10;
  };
  const isLarge = (picture: Picture) => areaOf(picture) >= SMALLEST_PICTURE * areaOf(page);
  const isBackground = new Set(pictures.filter((one) => isLarge(one) && isUnderText(one)));
  const ground = joinTiles(pictures).find((one) => areaOf(one) >= SCAN_SHARE * areaOf(page) && isUnderText(one));
  const over = ground ? textOver(ground) : [];
  const inBody = over.filter(({ baseline }) => Math.abs(baseline / page.bottom - 0.5) < 0.5 - MARGIN);
  if (ground && over.length < MOST_STAMP_CHARACTERS && inBody.filter(({ isInvisible }) => isInvisible).length <= 10)
    return [{ ...ground, mayBeGround: inBody.length >= FEWEST_CHARACTERS }];
  return joinTiles(pictures.filter((one) => !isBackground.has(one))).filter(
    (one) => isLarge(one) && Math.min(widthOf(one), heightOf(one)) > 36 && !isUnderText(one),
  );
}

const charactersOn = ({ fragments }: Page): number => fragments.reduce((sum, { text }) => sum + text.length, 0);

/** A part of a page that recognition may be able to read, with the gap that it is until then. */
export interface Sight extends Pick<Picture, 'mayBeGround'> {
  box: Box;
  gap: Gap & { page: number };
  /** The pixels to a point of what it shows, if that is a picture. */
  density?: number;
}

/** `pages` are without their running heads and page numbers. */
export function findSights(pages: readonly Page[]): Sight[] {
  const uses = groupBy(
    pages.flatMap(({ pictures }) => pictures),
    ({ id }) => id,
  );
  return pages.flatMap((page, index): Sight[] => {
    const { width, height, fragments } = page;
    const whole = { left: 0, top: 0, right: width, bottom: height };
    const characters = charactersOn(page);
    const shapes = page.gaps.find((gap) => gap.kind === 'characters' && gap.characters > characters);
    if (shapes) return [{ box: whole, gap: shapes as Sight['gap'] }];
    const shareOf = (picture: Picture) => areaOf(picture) / (width * height);
    const isOrnament = ({ id, top, bottom }: Picture) =>
      (id && (uses.get(id)?.length ?? 0) > 2) || bottom < MARGIN * height || top > (1 - MARGIN) * height;
    const hasTitle = fragments.some(({ size, text }) => size > 18 && text.length > 8);
    const pictures = page.pictures.filter((picture) => !isOrnament(picture));
    const shown = (characters > 0 ? pictures : page.pictures).filter(
      ({ mayBeGround }) => !mayBeGround || characters === 0,
    );
    const covered = shown.reduce((sum, picture) => sum + shareOf(picture), 0);
    const isScan = characters === 0 ? covered > 0 : characters < FEWEST_CHARACTERS && covered > SCAN_SHARE && !hasTitle;
    if (isScan) {
      const gap = {
        type: 'gap',
        kind: 'scan',
        characters: PAGE_CHARACTERS * Math.min(1, covered),
        page: index,
      } as const;
      return [{ box: whole, gap, density: Math.max(...shown.map(({ density }) => density)) }];
    }
    return pictures.map((one) => ({
      box: one,
      gap: { type: 'gap', kind: 'picture', characters: PICTURE_CHARACTERS * shareOf(one), page: index },
      density: one.density,
      mayBeGround: one.mayBeGround,
    }));
  });
}

/** Refuses a PDF of which too little can be read, and names the cause. Blank pages count for nothing. */
export function checkEnoughText(pages: readonly Page[], gaps: readonly Gap[]): void {
  const withText = pages.filter((page) => charactersOn(page) > 0).length;
  const lost = gaps.filter(
    ({ kind, page }) => kind !== 'object' && page !== undefined && charactersOn(pages[page]) === 0,
  );
  const lostPages = new Set(lost.map(({ page }) => page)).size;
  if (withText > LEAST_SHARE_OF_PAGES_WITH_TEXT * (withText + lostPages)) return;
  if (lostPages === 0 && gaps.length > 0) {
    throw new GistlensError('file-empty', 'holds no text, only attached files or parts that are damaged.');
  }
  if (lostPages === 0 && pages.some(({ fragments }) => fragments.length > 0)) {
    throw new GistlensError('file-empty', 'holds no text but what is struck out.');
  }
  if (lostPages === 0 && !pages.some(({ hasInk }) => hasInk)) return;
  const where =
    withText === 0 ? 'has no text that can be read' : `has text on only ${withText} of its ${pages.length} pages`;
  const scans = lost.filter(({ kind }) => kind === 'scan');
  const tried = scans.find(({ isRetriable }) => isRetriable) ?? scans.find(({ verdict }) => verdict);
  const cause =
    lostPages === 0
      ? 'it seems to be a drawing or a scan'
      : scans.length >= lostPages / 2
        ? `it seems to be a scan, and was ${tried?.verdict ?? 'not read: text recognition is off'}`
        : 'its letters are shapes, and the file does not say what they stand for';
  throw new GistlensError(tried?.isRetriable ? 'file-unreadable' : 'file-scanned', `${where}: ${cause}.`);
}
