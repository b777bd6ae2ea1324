// Reads what only shows on a PDF's pages: scans, pictures of text, and letters that are shapes. Their text joins the pages.
import { gapsLeft, isSheet } from '../ocr/outcome.ts';
import { recogniseDrawings } from '../ocr/recognise.ts';
import { MAX_PICTURE_PIXELS, MOST_PIXELS, MOST_PIXELS_A_SIDE, type Sheet } from '../ocr/sheet.ts';
import { commonSizeOn, createSizer, type Sizer, toPage } from '../ocr/to-page.ts';
import type { Drawing } from '../ocr/worker/pdfium.ts';
import type { ReadOptions } from '../reader.ts';
import type { Gap } from '../tree.ts';
import type { Sight } from './gaps.ts';
import { areaOf, centreOf, heightOf, middleOf, overlapOf, widthOf } from './geometry.ts';
import type { Fragment, Page } from './page.ts';
import { commonSize } from './rows.ts';

/** In pixels a point: 300 dpi. */
const SHAPES_DENSITY = 300 / 72;
/** Of a page's height. What is printed this near the top or the bottom of a scan is a stamp. */
const STAMP_MARGIN = 0.08;
/** So is what is this many times as large as the scan's own type. */
const STAMP_SIZE = 1.7;
const TOO_LARGE = `not read: a picture there has more than ${MAX_PICTURE_PIXELS / 1e6} million pixels`;

function drawingOf({ box, gap, density = SHAPES_DENSITY }: Sight, { width, height, turns }: Page): Drawing {
  const scale = Math.min(density, Math.sqrt(MOST_PIXELS / areaOf(box)), MOST_PIXELS_A_SIDE / Math.max(width, height));
  const [left, top, right, bottom] = [box.left, box.top, box.right, box.bottom].map((edge) => Math.round(scale * edge));
  const size = { width: Math.round(scale * width), height: Math.round(scale * height) };
  return { page: gap.page, turns, size, part: { left, top, right, bottom }, isBare: gap.kind !== 'characters' };
}

const isOver = (a: Fragment, b: Fragment): boolean =>
  Math.abs(a.baseline - b.baseline) < 0.5 * a.size && overlapOf(a, b) > 0.5 * widthOf(a);

function withSheet(page: Page, { box, gap }: Sight, sheet: Sheet, sizeOf: Sizer): Page {
  const isWhole = areaOf(box) > 0.6 * page.width * page.height || page.fragments.length === 0;
  const isSideways = Math.abs(Math.sin(sheet.angle)) > Math.SQRT1_2;
  const isTurned = Math.cos(sheet.angle) < Math.SQRT1_2;
  // Among other text, a picture that lies on its side still has only its own room.
  const fit =
    isSideways && !isWhole ? Math.min(widthOf(box), heightOf(box)) / Math.max(widthOf(box), heightOf(box)) : 1;
  const zoom = (fit * widthOf(box)) / sheet.source.width / sheet.scale;
  const [width, height] = isSideways && isWhole ? [page.height, page.width] : [page.width, page.height];
  const [x, y] = isSideways && isWhole ? [middleOf(box), centreOf(box)] : [centreOf(box), middleOf(box)];
  const upright = { index: gap.page, turns: page.turns, width: page.width, height: page.height };
  const setting = {
    page: upright,
    picture: box,
    zoom,
    left: x - (zoom * sheet.width) / 2,
    top: y - (zoom * sheet.height) / 2,
  };
  const read = toPage(sheet, setting, sizeOf);
  // The drawing showed the page's own text too.
  if (gap.kind === 'characters') return { ...page, ...read, width, height };
  const usual = commonSizeOn(sheet);
  // What is typed on a scanned form belongs where it stands, but a stamp is no part of any sentence.
  const isStamp = (one: Fragment) =>
    isWhole &&
    !one.spots?.some((spot) => 'isDoubtful' in spot) &&
    (isTurned ||
      one.size > STAMP_SIZE * zoom * usual ||
      Math.abs(one.baseline / page.height - 0.5) > 0.5 - STAMP_MARGIN);
  const printed = page.fragments.filter(
    (one) => !read.fragments.some((other) => !isTurned && isOver(one, other) && other.text.includes(one.text)),
  );
  return {
    ...page,
    width,
    height,
    fragments: [...printed.filter((one) => !isStamp(one)), ...read.fragments],
    turned: [...page.turned, ...printed.filter(isStamp).map(({ text }) => text), ...read.turned],
    level: [...page.level, ...read.level],
  };
}

export async function readSights(
  bytes: Uint8Array,
  drawn: readonly Page[],
  all: readonly Sight[],
  options: ReadOptions,
) {
  const isTooLarge = ({ gap }: Sight) => drawn[gap.page].mostPixels > MAX_PICTURE_PIXELS;
  const sights = all.filter((sight) => !isTooLarge(sight));
  const drawings = sights.map((sight) => drawingOf(sight, drawn[sight.gap.page]));
  const outcomes = sights.length > 0 ? await recogniseDrawings(bytes, drawings, options) : [];
  const pages = [...drawn];
  const sizeOf = createSizer([commonSize(drawn.flatMap(({ fragments }) => fragments))]);
  const gaps = sights.flatMap((sight, at): Gap[] => {
    const [{ gap, mayBeGround }, outcome] = [sight, outcomes[at]];
    if (isSheet(outcome)) pages[gap.page] = withSheet(pages[gap.page], sight, outcome, sizeOf);
    else if (gap.kind === 'characters') return [gap];
    else if (mayBeGround && typeof outcome !== 'object') return [];
    return gapsLeft(gap.kind === 'characters' ? { ...gap, kind: 'scan' } : gap, outcome);
  });
  for (const { gap } of all.filter(isTooLarge)) gaps.push({ ...gap, verdict: TOO_LARGE });
  return { pages, gaps, hasRead: outcomes.some(isSheet) };
}
