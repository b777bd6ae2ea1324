// From scripts/recognition-files.ts.
declare module 'virtual:recognition-files' {
  const urls: Record<'worker' | 'pdfium' | 'tesseract' | 'english', string>;
  export default urls;
}
