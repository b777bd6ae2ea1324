// PDF: glyphs at positions become paragraphs in reading order. Each stage is a file of ../pdf/.
import { GistlensError } from '@gistlens/engine';
import { assemble } from '../assemble.ts';
import { readingOrder } from '../pdf/columns.ts';
import { extractPages } from '../pdf/extract.ts';
import { joinFlow } from '../pdf/flow.ts';
import { dropFurniture } from '../pdf/furniture.ts';
import { dropLineNumbers } from '../pdf/line-numbers.ts';
import { type Line, toParagraphs } from '../pdf/paragraphs.ts';
import { checkUnpackedSize } from '../pdf/unpacked-size.ts';
import type { Reader } from '../reader.ts';

/** A scan often has text on a few pages, such as a cover sheet. To read only those would mislead. */
const LEAST_SHARE_OF_PAGES_WITH_TEXT = 0.25;

export const read: Reader = async (bytes, pause) => {
  await checkUnpackedSize(bytes, pause);
  const pages = dropFurniture((await extractPages(bytes, pause)).map(dropLineNumbers));
  const withText = pages.filter((page) => page.fragments.length > 0).length;
  if (withText <= LEAST_SHARE_OF_PAGES_WITH_TEXT * pages.length) {
    const where = withText === 0 ? 'has no text' : `has text on only ${withText} of its ${pages.length} pages`;
    throw new GistlensError('file-scanned', `${where}: it seems to be a scan. Run text recognition (OCR) on it first.`);
  }
  const lines: Line[][] = [];
  for (const [index, page] of pages.entries()) {
    lines.push(readingOrder(page, index));
    await pause();
  }
  const paragraphs = toParagraphs(lines.flat());
  await pause();
  return assemble(joinFlow(paragraphs), pages.length);
};
