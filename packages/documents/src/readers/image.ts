// PNG, JPEG and WebP: a scan, a photograph of a page or a screenshot, read by text recognition.
import { GistlensError } from '@gistlens/base/errors';
import { tooLarge } from '../limits.ts';
import { gapsLeft, isSheet } from '../ocr/outcome.ts';
import { headerOf, nodesOf } from '../ocr/pictures.ts';
import { recogniseFiles } from '../ocr/recognise.ts';
import { MAX_PICTURE_PIXELS } from '../ocr/sheet.ts';
import { withOriginal } from '../pdf/original.ts';
import type { Reader } from '../reader.ts';

export const read: Reader = async (bytes, _, options) => {
  const header = headerOf(bytes);
  if (!header) throw new Error('it is no PNG, JPEG or WebP picture');
  if (header.width * header.height > MAX_PICTURE_PIXELS)
    throw tooLarge(`has more than ${MAX_PICTURE_PIXELS / 1e6} million pixels`);
  if (options.recognise === false)
    throw new GistlensError('file-scanned', 'is a picture, and text recognition is off.');
  const [outcome] = await recogniseFiles([bytes], options);
  if (outcome === 'damaged') throw new Error('its pixels cannot be decoded');
  const gaps = gapsLeft({ type: 'gap', kind: isSheet(outcome) ? 'picture' : 'scan', characters: 0 }, outcome);
  if (!isSheet(outcome)) {
    if (gaps.length === 0) throw new GistlensError('file-empty', 'is blank.');
    throw new GistlensError(gaps[0].isRetriable ? 'file-unreadable' : 'file-scanned', `was ${gaps[0].verdict}.`);
  }
  const file = options.keepOriginal ? new Blob([bytes.slice()], { type: `image/${header.type}` }) : undefined;
  return withOriginal([...(await nodesOf(outcome)), ...gaps], 0, file);
};
