// Draws the pages of an original for a person to look at, with the same libraries that read them.
import { Crew, program } from './crew.ts';
import type { Pixels, Size } from './sheet.ts';

export interface Viewer {
  /** Of each page. Only their proportions matter. */
  sizes: Size[];
  /** A PDF's page comes at `size`, and a picture at its own. */
  draw(page: number, size: Size): Promise<Pixels>;
}

/** The viewer holds a worker until `signal` is aborted. */
export async function openViewer(file: Blob, signal: AbortSignal): Promise<Viewer> {
  const isPdf = file.type === 'application/pdf';
  const [module, buffer] = await Promise.all([program(isPdf ? 'pdfium' : 'tesseract'), file.arrayBuffer()]);
  signal.throwIfAborted();
  const crew = new Crew();
  signal.addEventListener('abort', () => crew.dismiss());
  const [painter, bytes] = [crew.hire(), new Uint8Array(buffer)];
  if (isPdf) {
    const sizes = await crew.watch(painter.openPdf(module, bytes));
    return { sizes, draw: (page, size) => crew.watch(painter.draw({ page, size, turns: 0 })) };
  }
  const pixels = await crew.watch(painter.startTesseract(module).then(() => painter.decode(bytes)));
  crew.dismiss();
  if (!pixels) throw new Error('the picture is damaged');
  return { sizes: [pixels], draw: async () => pixels };
}
