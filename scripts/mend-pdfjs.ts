// Changes to PDF.js for which it has no option. The reader takes each page's list of drawing operators, which PDF.js
// makes for painting: here it leaves out the work that only painting needs, and tells what a reader has to know.
import type { Plugin } from 'vite';
import { MARKERS, MAX_OPERATORS, MAX_OPERATORS_WITH_PATHS } from '../packages/documents/src/pdf/mended.ts';

/** PDF.js's own codes for these operators. */
const [RESTORE, CONSTRUCT_PATH] = [11, 91];

/** Each pattern matches once. The names of methods and properties survive in the minified code. */
const CHANGES: [RegExp, string][] = [
  // All pages are fetched at once, and awaited one by one. If two are damaged, nothing ever waits for the second, and
  // in Node that unhandled rejection ends the caller's process. Whoever does wait for one still gets its error.
  [/(\w+\.put\(\w+,)(\w+\.fetchAsync\(\w+\))\)/, '$1(page=>(page.catch(()=>{}),page))($2))'],
  // Pictures and attached files are found, but never unpacked: no limit on unpacked size covers pictures.
  [
    /async buildPaintImageXObject\(\{resources:\w+,image:(\w+),[^}]*operatorList:(\w+),[^}]*\}\)\{/,
    `$&return $2.addOp(${MARKERS.picture},[$1.dict.objId,$1.dict.get("W","Width"),$1.dict.get("H","Height")]);`,
  ],
  [/get content\(\)\{(?=if\(!this\.#\w+\)return null;)/, '$&return null;'],
  // Nor are the outlines of glyphs, patterns, shadings or masks worked out.
  [/static buildFontPaths\([\w,]+\)\{/, '$&return;'],
  [/\}handleColorN\((\w+),(\w+),[\w,]+\)\{/, '$&return Promise.resolve($1.addOp($2,[]));'],
  [/\}parseShading\(\{[^}]+\}\)\{/, '$&return null;'],
  [/\}handleSMask\([\w,]+\)\{/, '$&return;'],
  // Nor are fonts packed for a canvas, in a way that Node 20 lacks. What goes by the name `error` arrives as it is
  // sent, so that is how `FontFacts` travel.
  [
    /exportData\(\)\{(?=return\{buffer:)/,
    `$&const{name,fallbackName,bold,vertical,fontMatrix}=this;return{error:{name,fallbackName,bold,vertical,fontMatrix,
    hasNoMap:this.composite&&!this.toUnicode._map,type3Widths:this.isType3Font&&Object.values(this.widths)}};`,
  ],
  // A page that breaks off would look like one that is whole.
  [
    /(async getOperatorList\(\{stream:\w+,task:\w+,resources:\w+,operatorList:(\w+),.*?)(\w+\(`getOperatorList - ignoring errors)/s,
    `$1$2.addOp(${MARKERS.broken}),$3`,
  ],
  [/\}flush\((\w+)=!1,\w+=null\)\{/, `$&$1&&this.optimizer.push(${MARKERS.end},null);`],
  // Forms that draw forms can multiply a small file's operators without end.
  [
    /\}addOp\((\w+),\w+\)\{/,
    `$&if($1===${CONSTRUCT_PATH}&&this.totalLength>${MAX_OPERATORS_WITH_PATHS})return;` +
      `if($1!==${RESTORE}&&this.totalLength>${MAX_OPERATORS})throw new Error("Too many operators");`,
  ],
  // Both ends of the port are in one thread. To copy every glyph on its way would take a third of the time.
  [
    /postMessage\((\w+),\w+\)\{const \w+=\{data:(?=structuredClone)/,
    '$&$1.chunk?.fnArray?{...$1,chunk:{...$1.chunk,fnArray:[...$1.chunk.fnArray],argsArray:[...$1.chunk.argsArray]}}:',
  ],
];

export const mendPdfjs = (): Plugin => ({
  name: 'gistlens:mend-pdfjs',
  // Vite's development server would bundle it beforehand, without plugins.
  config: () => ({ optimizeDeps: { exclude: ['unpdf'] } }),
  transform(original, id) {
    if (!/\/unpdf\/dist\/pdfjs\.mjs(\?|$)/.test(id)) return;
    let code = original;
    for (const [pattern, replacement] of CHANGES) {
      if (!pattern.test(code)) this.error(`PDF.js has changed: scripts/mend-pdfjs.ts does not find ${pattern}.`);
      code = code.replace(pattern, replacement);
    }
    return { code, map: null };
  },
});
