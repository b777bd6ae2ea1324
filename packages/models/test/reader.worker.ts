// A tab that reads one stored file again and again for a while, and then says what it read last.
import { browserHost } from '../src/browser.ts';

globalThis.onmessage = async ({ data: { id, name, ms } }) => {
  const file = await browserHost().store.folder(id).open(name);
  let bytes = await file.read(1, 2);
  postMessage('reading');
  for (const start = performance.now(); performance.now() - start < ms; ) bytes = await file.read(1, 2);
  postMessage([...bytes]);
};
