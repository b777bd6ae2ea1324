// Scans for tests: a page of print is drawn, and its pixels become a PNG file or a picture in another PDF.
import { crc32, deflateSync } from 'node:zlib';
import type { Grey } from '../src/ocr/sheet.ts';
import { openViewer } from '../src/ocr/viewer.ts';
import { toGrey } from '../src/ocr/worker/grey.ts';
import { pdfFile, stream } from './pdf-file.ts';
import { pdfOf } from './read.ts';

/** `content` is as for `pdfOf`. */
export async function scanned(content: string, dpi = 150): Promise<Grey> {
  const done = new AbortController();
  try {
    const viewer = await openViewer(new Blob([pdfOf([content]).slice()], { type: 'application/pdf' }), done.signal);
    return toGrey(await viewer.draw(0, { width: Math.round(8.5 * dpi), height: 11 * dpi }));
  } finally {
    done.abort();
  }
}

/** Turns `content` anticlockwise about the middle of the page. */
export function turned(content: string, degrees: number): string {
  const [cos, sin] = [Math.cos, Math.sin].map((of) => of((degrees * Math.PI) / 180).toFixed(5));
  return `1 0 0 1 306 396 cm ${cos} ${sin} ${-sin} ${cos} 0 0 cm 1 0 0 1 -306 -396 cm ${content}`;
}

/** A PDF in whose pages the pictures are /S0, /S1 and so on. */
export function pdfWith(pictures: Grey[], pages: string[]): Uint8Array {
  const objects = pictures.map(({ data, width, height }) =>
    stream(
      `/Subtype /Image /Width ${width} /Height ${height} /ColorSpace /DeviceGray /BitsPerComponent 8 /Filter /FlateDecode`,
      deflateSync(data).toString('latin1'),
    ),
  );
  const names = pictures.map((_, at) => `/S${at} ${6 + at} 0 R`).join(' ');
  return pdfFile(pages, { objects, resources: `/XObject << ${names} >>` });
}

export function pngOf({ data, width, height }: Grey): Uint8Array {
  const number = (value: number) => Buffer.from(value.toString(16).padStart(8, '0'), 'hex');
  const chunk = (type: string, ...parts: Uint8Array[]) => {
    const body = Buffer.concat([Buffer.from(type), ...parts]);
    return Buffer.concat([number(body.length - 4), body, number(crc32(body))]);
  };
  const rows = Array.from({ length: data.length / width }, (_, row) => [
    Buffer.of(0),
    data.subarray(row * width, (row + 1) * width),
  ]);
  return Buffer.concat([
    Buffer.from('\x89PNG\r\n\x1a\n', 'latin1'),
    chunk('IHDR', number(width), number(height), Buffer.of(8, 0, 0, 0, 0)),
    chunk('IDAT', deflateSync(Buffer.concat(rows.flat()))),
    chunk('IEND'),
  ]);
}
