// Opens a PDF with PDF.js, and gives it the character maps that it asks for.
/// <reference path="./virtual.d.ts" />
import { GistlensError, messageOf } from '@gistlens/base/errors';
import { inflateSync } from 'fflate';
import { getDocument, type PDFDocumentProxy } from 'unpdf/pdfjs';
import { MAX_PAGES, tooLarge } from '../limits.ts';
import { scriptOf } from './mended.ts';

const MAPS = {
  simplified: () => import('virtual:character-maps/simplified'),
  traditional: () => import('virtual:character-maps/traditional'),
  korean: () => import('virtual:character-maps/korean'),
  japanese: () => import('virtual:character-maps/japanese'),
};

export async function withPdf<Result>(bytes: Uint8Array, use: (pdf: PDFDocumentProxy) => Promise<Result>) {
  // PDF.js would carry on without the font's text.
  let failure: GistlensError | undefined;
  class BinaryDataFactory {
    async fetch({ kind, filename }: { kind: string; filename: string }): Promise<Uint8Array> {
      if (kind !== 'cMapUrl') throw new Error('Only painting needs fonts and decoders.');
      const { default: maps } = await MAPS[scriptOf(filename)]().catch((cause) => {
        const message = `needs character maps that could not be loaded (${messageOf(cause)}).`;
        failure = new GistlensError('file-unreadable', message, { cause });
        throw failure;
      });
      const [start, end] = maps.places[filename] ?? [0, 0];
      return inflateSync(Uint8Array.from(atob(maps.packed), (byte) => byte.charCodeAt(0))).slice(start, end);
    }
  }
  const task = getDocument({
    // PDF.js takes the buffer for its own, so it gets a copy.
    data: new Uint8Array(bytes),
    BinaryDataFactory,
    isEvalSupported: false,
    isOffscreenCanvasSupported: false,
    disableFontFace: true,
    useWasm: false,
    verbosity: 0,
  });
  try {
    const pdf = await task.promise;
    if (pdf.numPages > MAX_PAGES) throw tooLarge(`has more than ${MAX_PAGES} pages`);
    const result = await use(pdf);
    if (failure) throw failure;
    return result;
  } catch (error) {
    if (!(error instanceof Error) || error.name !== 'PasswordException') throw error;
    throw new GistlensError('file-encrypted', 'is protected by a password. Save a copy without one.');
  } finally {
    await task.destroy();
  }
}
