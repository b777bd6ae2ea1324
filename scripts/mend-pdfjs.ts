// PDF.js starts fetching all of a document's pages at once, and waits for them one by one. If two are damaged, nothing
// ever waits for the second, and in Node that unhandled rejection ends the caller's process. No option turns it off.
import type { Plugin } from 'vite';

const PREFETCH = /(\w+\.put\(\w+,)(\w+\.fetchAsync\(\w+\))\)/;

/** Marks those fetches as handled. Whoever does wait for one still gets its error. */
export const mendPdfjs = (): Plugin => ({
  name: 'gistlens:mend-pdfjs',
  transform(code, id) {
    if (!id.endsWith('/unpdf/dist/pdfjs.mjs')) return;
    if (!PREFETCH.test(code)) this.error('PDF.js has changed. Check whether it still needs scripts/mend-pdfjs.ts.');
    return { code: code.replace(PREFETCH, '$1(page=>(page.catch(()=>{}),page))($2))'), map: null };
  },
});
