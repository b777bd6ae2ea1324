// Small files of each zipped format, and mail, built from the little that a test is about.
import type { SourceDocument } from '@gistlens/summarizer/types';
import { strToU8, zipSync } from 'fflate';

type Parts = Record<string, string | Uint8Array>;

export const zipOf = (parts: Parts, level: 0 | 6 = 6): Uint8Array =>
  zipSync(
    Object.fromEntries(
      Object.entries(parts).map(([name, part]) => [name, typeof part === 'string' ? strToU8(part) : part]),
    ),
    { level },
  );

/** Each is "type target", and has its target as its id. */
export const related = (...all: string[]): string =>
  `<Relationships>${all
    .map((each) => each.split(' '))
    .map(([type, target]) => `<Relationship Id="${target}" Type="http://example.org/${type}" Target="${target}"/>`)
    .join('')}</Relationships>`;

/** What a citation of the first such words would name. */
export function placeOf({ text, places = [] }: SourceDocument, words: string): string | undefined {
  if (!text.includes(words)) throw new Error(`The text lacks "${words}": ${text}`);
  return places.findLast(({ start }) => start <= text.indexOf(words))?.label;
}

export const told = ({ unread = [] }: SourceDocument): string[] => unread.map(({ message }) => message);

export const point = (text: string, properties = ''): string =>
  `<a:p>${properties}${text.startsWith('<') ? text : `<a:r><a:t>${text}</a:t></a:r>`}</a:p>`;

export const box = (role: string, ...points: string[]): string =>
  `<p:sp><p:nvSpPr><p:nvPr>${role && `<p:ph type="${role}"/>`}</p:nvPr></p:nvSpPr><p:txBody>${points
    .map((each) => (each.startsWith('<a:p>') ? each : point(each)))
    .join('')}</p:txBody></p:sp>`;

/** Slide 1 is stored last, as after slides were moved. A slide is its shapes, or its whole XML. */
export function slidesOf(slides: readonly string[], parts: Parts = {}): Uint8Array {
  const nameOf = (index: number) => `s${slides.length - index}.xml`;
  const whole = (slide: string) =>
    slide.startsWith('<p:sld') ? slide : `<p:sld><p:spTree>${slide}</p:spTree></p:sld>`;
  return zipOf({
    'ppt/presentation.xml': `<p:presentation><p:sldIdLst>${slides.map((_, index) => `<p:sldId r:id="${nameOf(index)}" id="${256 + index}"/>`).join('')}</p:sldIdLst></p:presentation>`,
    'ppt/_rels/presentation.xml.rels': related(...slides.map((_, index) => `slide ${nameOf(index)}`)),
    ...Object.fromEntries(slides.map((slide, index) => [`ppt/${nameOf(index)}`, whole(slide)])),
    ...parts,
  });
}

/** A cell is text, a number, or its XML. */
export function rowOf(cells: readonly (string | number)[], attributes = ''): string {
  const cellOf = (cell: string | number) =>
    typeof cell === 'number'
      ? `<c><v>${cell}</v></c>`
      : cell.startsWith('<c')
        ? cell
        : `<c t="inlineStr"><is><t>${cell}</t></is></c>`;
  return `<row ${attributes}>${cells.map(cellOf).join('')}</row>`;
}

/** Sheets are by name, which may be followed by `" state="hidden`. Each is its rows, or all that it holds. */
export function workbookOf(sheets: Record<string, string>, parts: Parts = {}, settings = ''): Uint8Array {
  const all = Object.entries(sheets);
  const whole = (sheet: string) => (sheet.includes('<sheetData') ? sheet : `<sheetData>${sheet}</sheetData>`);
  return zipOf({
    'xl/workbook.xml': `<workbook>${settings}<sheets>${all.map(([name], index) => `<sheet name="${name}" r:id="${index}.xml"/>`).join('')}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': related(...all.map((_, index) => `worksheet ${index}.xml`)),
    ...Object.fromEntries(all.map(([, sheet], index) => [`xl/${index}.xml`, `<worksheet>${whole(sheet)}</worksheet>`])),
    ...parts,
  });
}

export const odtOf = (body: string, styles = '', parts: Parts = {}): Uint8Array =>
  zipOf({
    'content.xml': `<office:document-content><office:automatic-styles>${styles}</office:automatic-styles><office:body><office:text>${body}</office:text></office:body></office:document-content>`,
    ...parts,
  });

/** `pages` are in the order of reading. `parts` may hold a `book/nav.xhtml` or a `book/toc.ncx`. */
export function bookOf(pages: Record<string, string>, parts: Parts = {}): Uint8Array {
  const names = Object.keys(pages);
  const items = [
    ...names.map((name) => `<item id="${name}" href="${encodeURI(name)}" media-type="application/xhtml+xml"/>`),
    parts['book/nav.xhtml'] ? '<item id="nav" href="nav.xhtml" properties="nav"/>' : '',
    parts['book/toc.ncx'] ? '<item id="ncx" href="toc.ncx" media-type="application/x-dtbncx+xml"/>' : '',
  ];
  return zipOf({
    'META-INF/container.xml': '<container><rootfiles><rootfile full-path="book/a.opf"/></rootfiles></container>',
    'book/a.opf': `<package><manifest>${items.reverse().join('')}</manifest><spine>${names.map((name) => `<itemref idref="${name}"/>`).join('')}</spine></package>`,
    ...Object.fromEntries(names.map((name) => [`book/${name}`, `<html><body>${pages[name]}</body></html>`])),
    ...parts,
  });
}

export function mailOf(body: string, own: Record<string, string> = {}, attachments: Parts = {}): string {
  const headers = {
    From: 'Ann Lee <ann@example.org>',
    Date: 'Mon, 3 Mar 2025 10:02:41 +0100',
    Subject: 'Fees',
    ...own,
  };
  const files = Object.entries(attachments).map(
    ([name, content]) =>
      `--cut\nContent-Type: application/octet-stream; name="${name}"\nContent-Transfer-Encoding: base64\n\n${Buffer.from(content).toString('base64')}\n`,
  );
  const head = Object.entries(headers).map(([name, value]) => `${name}: ${value}\n`);
  if (files.length === 0) return `${head.join('')}\n${body}\n`;
  return `${head.join('')}Content-Type: multipart/mixed; boundary=cut\n\n--cut\n\n${body}\n${files.join('')}--cut--\n`;
}

export const mailboxOf = (...messages: string[]): string =>
  messages.map((message) => `From MAILER-DAEMON Mon Mar  3 10:00:00 2025\n${message}\n`).join('');
