// The worker that draws pages and recognises text. It is one script, for Node and browsers, and is handed all it needs.
import { expose, transfer } from 'comlink';
import type { Grey, Pixels } from '../sheet.ts';
import { toGrey } from './grey.ts';
import { type Drawing, openPdf } from './pdfium.ts';
import { readSheet } from './read-sheet.ts';
import { startTesseract } from './tesseract.ts';

let pdf: Awaited<ReturnType<typeof openPdf>>;
let tesseract: Awaited<ReturnType<typeof startTesseract>>;

const moved = <Picture extends Grey | Pixels>(picture: Picture) =>
  transfer(picture, [picture.data.buffer as ArrayBuffer]);

const tasks = {
  async openPdf(module: WebAssembly.Module, bytes: Uint8Array) {
    pdf = await openPdf(module, bytes);
    return pdf.sizes();
  },
  draw: (drawing: Drawing) => moved(pdf.draw(drawing)),
  drawGrey: (drawing: Drawing) => moved(toGrey(pdf.draw(drawing))),
  /** Without `languages` it can only decode. */
  async startTesseract(module: WebAssembly.Module, languages?: Record<string, Uint8Array>) {
    tesseract = await startTesseract(module);
    if (languages) tesseract.learn(languages);
  },
  decode(file: Uint8Array) {
    const pixels = tesseract.decode(file);
    return pixels && moved(pixels);
  },
  readGrey: (grey: Grey) => readSheet(grey, tesseract.recognise),
  readFile(file: Uint8Array) {
    const pixels = tesseract.decode(file);
    return pixels ? readSheet(toGrey(pixels), tesseract.recognise) : ('damaged' as const);
  },
};

export type Tasks = typeof tasks;

globalThis.onmessage = ({ data: port }) => expose(tasks, port);
