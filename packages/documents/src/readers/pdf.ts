// PDF: glyphs at positions become paragraphs, lists and tables in reading order. Each stage is a file of ../pdf/.
import { GistlensError } from '@gistlens/base/errors';
import type { PDFDocumentProxy } from 'unpdf/pdfjs';
import { extractPages } from '../pdf/extract.ts';
import { dropFurniture } from '../pdf/furniture.ts';
import { checkEnoughText, findSights, unreadObjects } from '../pdf/gaps.ts';
import { layOut } from '../pdf/lay-out.ts';
import { dropLineNumbers } from '../pdf/line-numbers.ts';
import { withPdf } from '../pdf/open.ts';
import { withOriginal } from '../pdf/original.ts';
import type { Page } from '../pdf/page.ts';
import { checkUnpackedSize } from '../pdf/unpacked-size.ts';
import type { Reader } from '../reader.ts';
import type { Gap } from '../tree.ts';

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

const withoutFurniture = (pages: readonly Page[]) => dropFurniture(pages.map(dropLineNumbers));

export const read: Reader = async (bytes, pause, options) => {
  await checkUnpackedSize(bytes, pause);
  const { drawn, objects } = await withPdf(bytes, async (pdf) => {
    const drawn = await extractPages(pdf, pause, options.keepOriginal);
    return { drawn, objects: drawn.length > 0 ? await countObjects(pdf, drawn) : 0 };
  });
  const printed = withoutFurniture(drawn);
  const sights = findSights(printed);
  const seen = sights.map(({ gap }): Gap => gap);
  const recognised =
    sights.length > 0 && options.recognise !== false
      ? await (await import('../pdf/scans.ts')).readSights(bytes, drawn, sights, options)
      : undefined;
  const pages = recognised?.hasRead ? withoutFurniture(recognised.pages) : printed;
  const others = pages.flatMap(({ gaps }) => gaps.filter((gap) => !seen.includes(gap)));
  const gaps = [...others, ...(recognised?.gaps ?? seen), ...unreadObjects(objects)];
  if (!recognised?.hasRead) checkEnoughText(pages, gaps);
  const file = options.keepOriginal ? new Blob([bytes.slice()], { type: 'application/pdf' }) : undefined;
  return withOriginal([...(await layOut(pages, pause)), ...gaps], pages.length, file);
};
