// The part of Tesseract's and Leptonica's bindings that is used. The package has no types.
declare module 'tesseract.js-core/tesseract-core-simd-lstm.js' {
  interface Corners {
    x0: number;
    y0: number;
    x1: number;
    y1: number;
  }
  interface Results {
    Next(level: number): boolean;
    Empty(level: number): boolean;
    IsAtBeginningOf(level: number): boolean;
    GetUTF8Text(level: number): string;
    Confidence(level: number): number;
    getBoundingBox(level: number): Corners;
    getBaseline(level: number): Corners;
  }
  interface Api {
    Init(folder: null, languages: string, engine: number): number;
    SetVariable(name: string, value: string): boolean;
    SetPageSegMode(mode: number): void;
    SetImage(pointer: number, width: number, height: number, bytesAPixel: number, bytesARow: number): void;
    SetSourceResolution(dpi: number): void;
    Recognize(monitor: null): number;
    GetIterator(): Results;
    Clear(): void;
  }
  interface Pix {
    get_w(): number;
    get_h(): number;
    get_d(): number;
    get_spp(): number;
    get_wpl(): number;
    get_data(): number;
    get_colormap(): { get_array(): number };
  }
  export interface Core {
    TessBaseAPI: new () => Api;
    Pix: new () => Pix;
    FS: { writeFile(path: string, bytes: Uint8Array): void; unlink(path: string): void };
    wrapPointer<T>(pointer: number, type: new () => T): T;
    getPointer(wrapped: object): number;
    destroy(wrapped: object): void;
    _malloc(bytes: number): number;
    _free(pointer: number): void;
    _pixReadMem(pointer: number, bytes: number): number;
    _pixDestroy(pointerToPointer: number): void;
  }
  export default function create(options: object): Promise<Core>;
}
