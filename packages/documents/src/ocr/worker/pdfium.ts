// Draws the pages of one PDF with PDFium, which needs no canvas and so is the same in Node and in a worker.
import { init } from '@embedpdf/pdfium';
import type { Box } from '../../pdf/geometry.ts';
import type { Pixels, Size } from '../sheet.ts';
import { copyIn, instantiate } from './instantiate.ts';

export interface Drawing {
  /** From 0. */
  page: number;
  /** Quarter turns clockwise, beyond those that the file asks for. */
  turns: number;
  /** Of the whole page once it is turned, in pixels. */
  size: Size;
  /** The part of it to draw. */
  part?: Box;
  /** Leaves out the page's text, fields and annotations. */
  isBare?: boolean;
  /** Shows where nothing is painted. */
  isOnBlack?: boolean;
}

// From PDFium's public headers.
const [TEXT_OBJECT, FORM_OBJECT] = [1, 5];
const [WITH_ANNOTATIONS, RED_FIRST] = [0x01, 0x10];

export async function openPdf(module: WebAssembly.Module, bytes: Uint8Array) {
  const { program: pdfium, heap } = await instantiate(init, module);
  const { malloc } = pdfium.pdfium.wasmExports;
  pdfium.PDFiumExt_Init();
  const pdf = pdfium.FPDF_LoadMemDocument(copyIn(malloc, heap, bytes), bytes.length, '');
  if (!pdf) throw new Error('its pages cannot be drawn');
  const form = pdfium.PDFiumExt_InitFormFillEnvironment(pdf, pdfium.PDFiumExt_OpenFormFillInfo());

  function hideText(object: number): void {
    const type = pdfium.FPDFPageObj_GetType(object);
    if (type === TEXT_OBJECT) pdfium.FPDFPageObj_SetIsActive(object, false);
    const count = type === FORM_OBJECT ? pdfium.FPDFFormObj_CountObjects(object) : 0;
    for (let at = 0; at < count; at++) hideText(pdfium.FPDFFormObj_GetObject(object, at));
  }

  function sizes(): Size[] {
    const pointer = malloc(8);
    return Array.from({ length: pdfium.FPDF_GetPageCount(pdf) }, (_, page) => {
      const isKnown = pdfium.FPDF_GetPageSizeByIndexF(pdf, page, pointer);
      const [width, height] = isKnown ? new Float32Array(heap().buffer, pointer, 2) : [612, 792];
      return { width, height };
    });
  }

  function draw({ page: index, turns, size, part, isBare, isOnBlack }: Drawing): Pixels {
    const { left, top, right, bottom } = part ?? { left: 0, top: 0, right: size.width, bottom: size.height };
    const [width, height] = [right - left, bottom - top];
    const page = pdfium.FPDF_LoadPage(pdf, index);
    const bitmap = pdfium.FPDFBitmap_Create(width, height, 0);
    try {
      if (!page || !bitmap) throw new Error(`page ${index + 1} cannot be drawn`);
      const count = isBare ? pdfium.FPDFPage_CountObjects(page) : 0;
      for (let at = 0; at < count; at++) hideText(pdfium.FPDFPage_GetObject(page, at));
      pdfium.FPDFBitmap_FillRect(bitmap, 0, 0, width, height, isOnBlack ? 0xff000000 : 0xffffffff);
      const flags = RED_FIRST | (isBare ? 0 : WITH_ANNOTATIONS);
      const place = [bitmap, page, -left, -top, size.width, size.height, turns, flags] as const;
      pdfium.FPDF_RenderPageBitmap(...place);
      if (!isBare) {
        pdfium.FORM_OnAfterLoadPage(page, form);
        pdfium.FPDF_FFLDraw(form, ...place);
        pdfium.FORM_OnBeforeClosePage(page, form);
      }
      const start = pdfium.FPDFBitmap_GetBuffer(bitmap) >>> 0;
      return { width, height, data: new Uint8ClampedArray(heap().slice(start, start + 4 * width * height).buffer) };
    } finally {
      pdfium.FPDFBitmap_Destroy(bitmap);
      pdfium.FPDF_ClosePage(page);
    }
  }

  return { sizes, draw };
}
