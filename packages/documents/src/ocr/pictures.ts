// Reads the text of pictures that are files: those that a person adds, and those within another document.
import { imageDimensionsFromData } from 'image-dimensions';
import { type Box, centreOf, contains, middleOf } from '../pdf/geometry.ts';
import { layOut } from '../pdf/lay-out.ts';
import type { ReadOptions } from '../reader.ts';
import type { Gap, Node } from '../tree.ts';
import { gapsLeft, isSheet } from './outcome.ts';
import { type Outcome, recogniseFiles } from './recognise.ts';
import { inSource, MAX_PICTURE_PIXELS, type Sheet } from './sheet.ts';
import { commonSizeOn, createSizer, toPage } from './to-page.ts';

/** A picture has no size in points, so its usual type is given this one. */
const BODY_POINTS = 10;
const TYPES = ['png', 'jpeg', 'webp', 'gif'];

/** Nothing, unless it is of a type that can be decoded. */
export function headerOf(file: Uint8Array) {
  const header = imageDimensionsFromData(file);
  return header && TYPES.includes(header.type) ? header : undefined;
}

export function nodesOf(sheet: Sheet): Promise<Node[]> {
  const zoom = BODY_POINTS / commonSizeOn(sheet);
  const { width, height } = sheet.source;
  const picture = { left: 0, top: 0, right: width, bottom: height };
  const setting = { page: { index: 0, turns: 0, width, height }, picture, left: 0, top: 0, zoom };
  return layOut([toPage(sheet, setting, createSizer())], async () => {});
}

/** A picture within a document. */
export interface Shown {
  file: Uint8Array;
  /** The part of it that shows, from 0 to 1. */
  crop?: Box;
  /** What it is while it is unread. */
  gap: Gap;
}

function cropped(sheet: Sheet, crop: Box): Sheet | undefined {
  const shows = (word: Box) => {
    const [x, y] = inSource(sheet, centreOf(word), middleOf(word));
    return contains(crop, x / sheet.source.width, y / sheet.source.height);
  };
  const lines = sheet.lines
    .map((line) => ({ ...line, words: line.words.filter(shows) }))
    .filter(({ words }) => words.length > 0);
  return lines.length > 0 ? { ...sheet, lines } : undefined;
}

/** For each picture, what stands in place of its gap. Nothing means that the gap stays. */
export async function recognisePictures(
  pictures: readonly Shown[],
  options: ReadOptions,
): Promise<(Node[] | undefined)[]> {
  const readable = pictures.filter(({ file }) => {
    const { width = 0, height = 0 } = headerOf(file) ?? {};
    return options.recognise !== false && width * height > 0 && width * height <= MAX_PICTURE_PIXELS;
  });
  const read =
    readable.length > 0
      ? await recogniseFiles(
          readable.map(({ file }) => file),
          options,
        )
      : [];
  const outcomes = new Map<Shown, Outcome>(readable.map((picture, at) => [picture, read[at]]));
  return Promise.all(
    pictures.map(async (picture) => {
      const whole = outcomes.get(picture);
      const outcome = isSheet(whole) && picture.crop ? cropped(whole, picture.crop) : whole;
      return outcome && [...(isSheet(outcome) ? await nodesOf(outcome) : []), ...gapsLeft(picture.gap, outcome)];
    }),
  );
}
