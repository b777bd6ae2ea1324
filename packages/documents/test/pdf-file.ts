// PDFs with fonts, pictures and annotations, written by hand. Positions are in points from the top left of the page.
import { read } from './read.ts';
import { shape } from './structure.ts';

export const stream = (dictionary: string, content: string) =>
  `<< ${dictionary} /Length ${content.length} >> stream\n${content}\nendstream`;

const simple = (name: string, more = '') => `<< /Type /Font /Subtype /Type1 /BaseFont /${name} ${more} >>`;

export const composite = (name: string, encoding: string, ordering: string, more = '') =>
  `<< /Type /Font /Subtype /Type0 /BaseFont /${name} /Encoding /${encoding} ${more} /DescendantFonts [<< /Type /Font
  /Subtype /CIDFontType0 /BaseFont /${name} /DW 600 /CIDSystemInfo << /Registry (Adobe) /Ordering (${ordering}) >>
  /FontDescriptor << /FontName /${name} /Flags 4 >> >>] >>`;

export const hex = (text: string) => `<${Buffer.from(text, 'utf16le').swap16().toString('hex')}>`;

const mapped = (name: string) => composite(name, 'Identity-H', 'Identity', '/ToUnicode 3 0 R');
const IDENTITY = `begincmap 1 begincodespacerange <0000> <ffff> endcodespacerange 1 beginbfrange <0000> <ffff> <0000>
  endbfrange endcmap`;

/** All glyphs of /U, /Bold, /Sym and /Wing are 0.6 em wide, and their codes are UTF-16. */
const FONTS = {
  U: mapped('Plain'),
  Bold: mapped('Plain-Bold'),
  Sym: mapped('ABCDEF+SymbolMT'),
  Wing: mapped('Wingdings-Regular'),
  H: simple('Helvetica'),
  Symbol: simple('Symbol'),
  Zapf: simple('ZapfDingbats'),
  Bare: composite('Bare', 'Identity-H', 'Identity'),
};

interface Extras {
  /** Of the first page. */
  annotations?: string[];
  catalog?: string;
  resources?: string;
  fonts?: Record<string, string>;
  /** Numbered from 6. Objects 4 and 5 are the pictures /A and /B, whose data is no JPEG, so cannot be decoded. */
  objects?: string[];
}

export function pdfFile(pages: string[], { annotations = [], catalog, resources, fonts, objects = [] }: Extras = {}) {
  const picture = stream('/Subtype /Image /Width 900 /Height 900 /ColorSpace /DeviceGray /Filter /DCTDecode', 'x');
  const named = Object.entries({ ...FONTS, ...fonts }).map(([name, font]) => `/${name} ${font}`);
  const first = 6 + objects.length + annotations.length;
  const references = (from: number, items: string[], step = 1) =>
    items.map((_, at) => `${from + step * at} 0 R`).join(' ');
  const all = [
    `<< /Type /Catalog /Pages 2 0 R ${catalog ?? ''} >>`,
    `<< /Type /Pages /Count ${pages.length} /Kids [${references(first, pages, 2)}] /MediaBox [0 0 612 792]
      /Resources << /Font << ${named.join(' ')} >> ${resources ?? '/XObject << /A 4 0 R /B 5 0 R >>'} >> >>`,
    stream('', IDENTITY),
    picture,
    picture,
    ...objects,
    ...annotations.map((entries) => `<< /Type /Annot ${entries} >>`),
    ...pages.flatMap((content, page) => [
      `<< /Type /Page /Parent 2 0 R /Contents ${first + 2 * page + 1} 0 R
        /Annots [${page === 0 ? references(6 + objects.length, annotations) : ''}] >>`,
      stream('', content),
    ]),
  ];
  const body = all.map((object, at) => `${at + 1} 0 obj ${object} endobj\n`).join('');
  return Buffer.from(`%PDF-1.7\n${body}trailer << /Root 1 0 R >>\n%%EOF`, 'latin1');
}

export const readPdf = (pages: string | string[], extras?: Extras) => read('a.pdf', pdfFile([pages].flat(), extras));
export const textOf = async (...file: Parameters<typeof readPdf>) => (await readPdf(...file)).text;
export const shapeOf = async (...file: Parameters<typeof readPdf>) => shape(await readPdf(...file));

/** Operators that show text, from a point on its baseline. */
export const from = (x: number, y: number, operators: string) => `BT /U 10 Tf ${x} ${792 - y} Td ${operators} ET\n`;
export const show = (text: string, font = 'U', size = 10) => `/${font} ${size} Tf ${hex(text)} Tj `;
/** At size 10, each character is 6 points wide. */
export const at = (x: number, y: number, text: string, font = 'U', size = 10) => from(x, y, show(text, font, size));
export const lines = (x: number, y: number, ...texts: string[]) =>
  texts.map((text, row) => at(x, y + 12 * row, text)).join('');
export const line = (x0: number, y0: number, x1: number, y1: number) => `${x0} ${792 - y0} m ${x1} ${792 - y1} l S\n`;
export const box = (x: number, y: number, width: number, height: number, paint = 'S') =>
  `${x} ${792 - y - height} ${width} ${height} re ${paint}\n`;
export const picture = (x: number, y: number, width: number, height: number, name = 'A') =>
  `q ${width} 0 0 ${height} ${x} ${792 - y - height} cm /${name} Do Q\n`;
export const rect = (x: number, y: number, width: number, height: number) =>
  `/Rect [${x} ${792 - y - height} ${x + width} ${792 - y}]`;
