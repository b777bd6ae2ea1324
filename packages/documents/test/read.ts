// What the tests of every format share.
import { readFileSync } from 'node:fs';
import type { SourceDocument } from '@gistlens/summarizer/types';
import { zipSync } from 'fflate';
import { readDocument } from '../src/index.ts';
import type { ReadOptions } from '../src/reader.ts';

export const fixture = (name: string): Uint8Array => readFileSync(new URL(`fixtures/${name}`, import.meta.url));

export const read = (name: string, content: string | Uint8Array = fixture(name), options?: ReadOptions) =>
  readDocument({ name, bytes: typeof content === 'string' ? new TextEncoder().encode(content) : content }, options);

/** The document's paragraphs; those within a block as `kind: text`. */
export function outline({ text, blocks }: SourceDocument): string[] {
  return [...text.matchAll(/[^\n]+(\n[^\n]+)*/g)].map(({ 0: paragraph, index }) => {
    const block = blocks?.find(({ start, end }) => start <= index && index + paragraph.length <= end);
    return block ? `${block.kind}: ${paragraph}` : paragraph;
  });
}

export const docxOf = (body: string): Uint8Array =>
  zipSync({ 'word/document.xml': new TextEncoder().encode(`<w:document><w:body>${body}</w:body></w:document>`) });

/** A PDF of US Letter pages, one for each content stream. /F is Times and /C is Courier. PDF.js rebuilds the index. */
export function pdfOf(contents: readonly (string | Uint8Array)[], filter = ''): Uint8Array {
  const font = (name: string) => `<< /Type /Font /Subtype /Type1 /BaseFont /${name} >>`;
  const resources = `/MediaBox [0 0 612 792] /Resources << /Font << /F ${font('Times-Roman')} /C ${font('Courier')} >> >>`;
  const kids = contents.map((_, page) => `${3 + 2 * page} 0 R`).join(' ');
  const parts = [
    '%PDF-1.4\n1 0 obj << /Type /Catalog /Pages 2 0 R >> endobj\n',
    `2 0 obj << /Type /Pages /Count ${contents.length} /Kids [${kids}] ${resources} >> endobj\n`,
    ...contents.flatMap((content, page) => [
      `${3 + 2 * page} 0 obj << /Type /Page /Parent 2 0 R /Contents ${4 + 2 * page} 0 R >> endobj\n`,
      `${4 + 2 * page} 0 obj << /Length ${content.length} ${filter} >> stream\n`,
      content,
      '\nendstream endobj\n',
    ]),
    'trailer << /Root 1 0 R >>\n%%EOF',
  ];
  return Buffer.concat(parts.map((part) => Buffer.from(part)));
}

/** Lines of text, each `[x, y from the top, text, size?, font?]`, as a content stream. */
export const drawn = (lines: readonly [number, number, string, number?, string?][]): string =>
  lines
    .map(([x, y, text, size = 10, font = 'F']) => `BT /${font} ${size} Tf ${x} ${792 - y} Td (${text}) Tj ET`)
    .join('\n');
