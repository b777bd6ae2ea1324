// PDF: glyphs at positions become paragraphs, lists and tables in reading order. Each stage is a file of ../pdf/.
import { GistlensError } from '@gistlens/base/errors';
import type { PDFDocumentProxy } from 'unpdf/pdfjs';
import { assemble } from '../assemble.ts';
import { readingOrder } from '../pdf/columns.ts';
import { extractPages } from '../pdf/extract.ts';
import { mendFlow } from '../pdf/flow.ts';
import { dropFurniture } from '../pdf/furniture.ts';
import { checkEnoughText, findGaps, unreadObjects } from '../pdf/gaps.ts';
import { joinTables } from '../pdf/grid.ts';
import { dropLineNumbers } from '../pdf/line-numbers.ts';
import { withPdf } from '../pdf/open.ts';
import type { Line, Page } from '../pdf/page.ts';
import { toParagraphs } from '../pdf/paragraphs.ts';
import { toTree } from '../pdf/structure.ts';
import { checkUnpackedSize } from '../pdf/unpacked-size.ts';
import type { Reader } from '../reader.ts';

/** Counts what the file holds beside its pages: attached files, and a form that exists only in Adobe's XFA. */
async function countObjects(pdf: PDFDocumentProxy, pages: readonly Page[]): Promise<number> {
  const info: { IsXFAPresent?: boolean; IsAcroFormPresent?: boolean } = (await pdf.getMetadata()).info;
  const isXfaOnly = info.IsXFAPresent && !info.IsAcroFormPresent;
  // The page of such a form only asks for another viewer.
  const [{ fragments }] = pages;
  if (
    isXfaOnly &&
    pages.length === 1 &&
    (fragments.length === 0 || fragments.some(({ text }) => /adobe|acrobat/i.test(text)))
  ) {
    const remedy = 'Open it in Adobe Reader and print it to a new PDF.';
    throw new GistlensError('file-unsupported', `is an XFA form, whose content is not on its pages. ${remedy}`);
  }
  return Object.keys((await pdf.getAttachments()) ?? {}).length + (isXfaOnly ? 1 : 0);
}

export const read: Reader = async (bytes, pause) => {
  await checkUnpackedSize(bytes, pause);
  const { drawn, objects } = await withPdf(bytes, async (pdf) => {
    const drawn = await extractPages(pdf, pause);
    return { drawn, objects: drawn.length > 0 ? await countObjects(pdf, drawn) : 0 };
  });
  const pages = dropFurniture(drawn.map(dropLineNumbers));
  const gaps = [...findGaps(pages), ...unreadObjects(objects)];
  checkEnoughText(pages, gaps);
  const lines: Line[][] = [];
  for (const [index, page] of pages.entries()) {
    lines.push(readingOrder(page, index));
    await pause();
  }
  const paragraphs = toParagraphs(joinTables(lines.flat()));
  await pause();
  return assemble([...toTree(mendFlow(paragraphs)), ...gaps], pages.length);
};
