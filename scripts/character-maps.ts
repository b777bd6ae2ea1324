// Adobe's character maps, which many Chinese, Japanese and Korean PDFs name and do not carry. They become one module
// for each script, so that they load as any other code does: on demand, offline and under any content security policy.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { deflateRawSync } from 'node:zlib';
import type { Plugin } from 'vite';
import { scriptOf } from '../packages/documents/src/pdf/mended.ts';

const PREFIX = 'virtual:character-maps/';

/** `pdfjs` is the folder of the pdfjs-dist package. */
export function characterMaps(pdfjs: string): Plugin {
  const read = (path: string) => readFileSync(join(pdfjs, path), 'utf8');
  return {
    name: 'gistlens:character-maps',
    resolveId: (id) => (id.startsWith(PREFIX) ? `\0${id}` : undefined),
    load(id) {
      if (!id.startsWith(`\0${PREFIX}`)) return;
      const own = readdirSync(join(pdfjs, 'cmaps')).filter(
        (name) => name.endsWith('.bcmap') && id.endsWith(`/${scriptOf(name)}`),
      );
      const maps = own.map((name) => readFileSync(join(pdfjs, 'cmaps', name)));
      const startOf = (at: number) => maps.slice(0, at).reduce((sum, { length }) => sum + length, 0);
      const places = Object.fromEntries(own.map((name, at) => [name, [startOf(at), startOf(at + 1)]]));
      // Packed before they become Base64, in which a host's compression would miss most of what they repeat.
      const packed = deflateRawSync(Buffer.concat(maps), { level: 9 }).toString('base64');
      return `export default ${JSON.stringify({ places, packed })};`;
    },
    // Lists of licences go by packages, and see neither these maps nor the PDF.js within unpdf.
    generateBundle: {
      order: 'post',
      handler(_, bundle) {
        const list = bundle['THIRD-PARTY-LICENSES.md'];
        if (list?.type !== 'asset') return;
        const adobe = read('cmaps/LICENSE').replace(/^%%Copyright: ?-*/gm, '');
        const entries = ['## PDF.js (Apache-2.0)', read('LICENSE'), "## Adobe's CMap resources (BSD-3-Clause)", adobe];
        list.source = `${list.source}\n${entries.map((entry) => entry.trim()).join('\n\n')}\n`;
      },
    },
  };
}
