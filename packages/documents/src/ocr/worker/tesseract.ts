// Tesseract, as tesseract.js builds it for WebAssembly: grey pixels in, lines of words out.
import create from 'tesseract.js-core/tesseract-core-simd-lstm.js';
import type { Grey, SheetWord } from '../sheet.ts';
import { decode } from './decode.ts';
import { copyIn, instantiate } from './instantiate.ts';

export interface FoundLine {
  words: SheetWord[];
  baseline: number;
  isTurned: boolean;
}

// From Tesseract's publictypes.h.
const OEM_LSTM_ONLY = 1;
const [PSM_AUTO, PSM_SINGLE_LINE] = [3, 7];
const [RIL_TEXTLINE, RIL_WORD] = [2, 3];

export async function startTesseract(module: WebAssembly.Module) {
  const { program: core, heap } = await instantiate(create, module);
  const api = new core.TessBaseAPI();

  /** By code, each language's data. */
  function learn(languages: Record<string, Uint8Array>): void {
    const codes = Object.keys(languages);
    for (const code of codes) core.FS.writeFile(`${code}.traineddata`, languages[code]);
    if (api.Init(null, codes.join('+'), OEM_LSTM_ONLY) !== 0) throw new Error('its language data is damaged');
    for (const code of codes) core.FS.unlink(`${code}.traineddata`);
  }

  /** `dpi` is what the size of the letters suggests. */
  function recognise({ data, width, height }: Grey, layout: 'page' | 'line', dpi: number): FoundLine[] {
    const pointer = copyIn(core._malloc, heap, data);
    api.SetPageSegMode(layout === 'page' ? PSM_AUTO : PSM_SINGLE_LINE);
    api.SetImage(pointer, width, height, 1, width);
    core._free(pointer);
    api.SetSourceResolution(Math.round(dpi));
    api.Recognize(null);
    const lines: FoundLine[] = [];
    const results = api.GetIterator();
    for (let goesOn = core.getPointer(results) !== 0; goesOn; goesOn = results.Next(RIL_WORD)) {
      if (results.Empty(RIL_WORD)) continue;
      if (lines.length === 0 || results.IsAtBeginningOf(RIL_TEXTLINE)) {
        const { x0, y0, x1, y1 } = results.getBaseline(RIL_TEXTLINE);
        lines.push({ words: [], baseline: (y0 + y1) / 2, isTurned: Math.abs(y1 - y0) > Math.abs(x1 - x0) });
      }
      const text = results.GetUTF8Text(RIL_WORD).trim();
      const { x0: left, y0: top, x1: right, y1: bottom } = results.getBoundingBox(RIL_WORD);
      const confidence = results.Confidence(RIL_WORD);
      if (text) lines[lines.length - 1].words.push({ text, left, top, right, bottom, confidence });
    }
    core.destroy(results);
    api.Clear();
    return lines.filter(({ words }) => words.length > 0);
  }

  return { learn, recognise, decode: (bytes: Uint8Array) => decode(core, heap, bytes) };
}

export type Recognise = Awaited<ReturnType<typeof startTesseract>>['recognise'];
