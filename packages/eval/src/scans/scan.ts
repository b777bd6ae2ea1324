// Makes a scan of a PDF's pages with Poppler, which shares no code with the libraries that read it back.
import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { deflateSync } from 'node:zlib';

export const DPI = 200;

const filesIn = (folder: string, ending: string): string[] =>
  readdirSync(folder)
    .filter((name) => name.endsWith(ending))
    .sort((a, b) => a.localeCompare(b, 'en', { numeric: true }))
    .map((name) => join(folder, name));

/** The pages `first` to `last` as a PDF of their own, and as grey pictures. Both are left in `folder`. */
export function draw(path: string, [first, last]: string[], folder: string) {
  const printed = join(folder, 'printed.pdf');
  // Poppler's own commands would give each page its own copy of a font, which then seems to be another font.
  execFileSync('qpdf', [
    '--warning-exit-0',
    '--empty',
    '--pages',
    path,
    first ? `${first}-${last}` : '1-z',
    '--',
    printed,
  ]);
  execFileSync('pdftoppm', ['-r', String(DPI), '-gray', printed, join(folder, 'page')]);
  return { printed: readFileSync(printed), pictures: filesIn(folder, '.pgm') };
}

/** A PDF that holds only the pictures, each turned by `degrees` on a page large enough for it. */
export function scanOf(pictures: readonly string[], degrees: number): Uint8Array {
  const [cos, sin] = [Math.cos, Math.sin].map((of) => of((degrees * Math.PI) / 180));
  const objects = pictures.flatMap((path, at) => {
    const file = readFileSync(path);
    const [columns, rows] = file.toString('latin1', 2, 20).trim().split(/\s/, 2).map(Number);
    const [w, h] = [columns, rows].map((pixels) => (pixels * 72) / DPI);
    const [width, height] = [Math.abs(w * cos) + Math.abs(h * sin), Math.abs(w * sin) + Math.abs(h * cos)];
    const matrix = [
      w * cos,
      w * sin,
      -h * sin,
      h * cos,
      (width - w * cos + h * sin) / 2,
      (height - w * sin - h * cos) / 2,
    ];
    const stream = (entries: string, data: string) =>
      `<< ${entries} /Length ${data.length} >> stream\n${data}\nendstream`;
    return [
      `<< /Type /Page /Parent 2 0 R /MediaBox [0 0 ${width} ${height}] /Contents ${4 + 3 * at} 0 R
        /Resources << /XObject << /Scan ${5 + 3 * at} 0 R >> >> >>`,
      stream('', `${matrix.map((value) => value.toFixed(4)).join(' ')} cm /Scan Do`),
      stream(
        `/Subtype /Image /Width ${columns} /Height ${rows} /ColorSpace /DeviceGray /BitsPerComponent 8 /Filter /FlateDecode`,
        deflateSync(file.subarray(-columns * rows)).toString('latin1'),
      ),
    ];
  });
  const kids = pictures.map((_, at) => `${3 + 3 * at} 0 R`).join(' ');
  const all = [
    '<< /Type /Catalog /Pages 2 0 R >>',
    `<< /Type /Pages /Count ${pictures.length} /Kids [${kids}] >>`,
    ...objects,
  ];
  const body = all.map((object, at) => `${at + 1} 0 obj ${object} endobj\n`).join('');
  return Buffer.from(`%PDF-1.7\n${body}trailer << /Root 1 0 R >>\n%%EOF`, 'latin1');
}
