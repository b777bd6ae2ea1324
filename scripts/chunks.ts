// Left alone, the bundler makes a chunk for each set of modules that another lazy import shares: fifty files for one
// summary, each compressed by itself. A first build shows which modules always load together, and a second joins them.
import type { Rolldown } from 'vite';

type Output = Rolldown.RolldownOutput['output'];

/** The modules that load with those whose paths end in `starts`; with `lazily`, also those that may follow. */
function modulesWith(output: Output, starts: readonly string[], lazily = false): Set<string> {
  const chunks = output.filter((file) => file.type === 'chunk');
  const reached = new Set(chunks.filter(({ facadeModuleId }) => starts.some((path) => facadeModuleId?.endsWith(path))));
  for (const { imports, dynamicImports } of reached) {
    const names = lazily ? [...imports, ...dynamicImports] : imports;
    for (const chunk of chunks) if (names.includes(chunk.fileName)) reached.add(chunk);
  }
  // An entry acts when it is loaded, so it stays by itself.
  return new Set(
    [...reached].flatMap(({ moduleIds, isEntry, facadeModuleId }) =>
      moduleIds.filter((id) => !isEntry || id !== facadeModuleId),
    ),
  );
}

/** The worker adds these once it has a finder and a checker. */
const MEANING = ['session/finder.ts', 'session/checker.ts', 'encoding/head.ts', 'find/index.ts'];
/** It adds these for an encoder-decoder on WebGPU. What the other roles need of them goes with the worker's own. */
const ENCODER_DECODER = ['webgpu/writer.ts', 'session/writer.ts', 'models/bart.ts', 'auto/compose.ts'];
const OTHER_ROLES = ['webgpu/encoder.ts', 'webgpu/causal/load.ts', 'session/chat.ts', 'writing/index.ts', ...MEANING];

/**
 * Modules share a chunk only if the same entries need them at once, and the same ones may later. So no entry gets
 * another's code: Lit cannot load in a worker, and Turbopack never ends on a worker that reaches the code that starts it.
 */
export function chunkNamer(output: Output, entries: Record<string, string>): (id: string) => string | undefined {
  const reaches = [false, true].flatMap((lazily) =>
    Object.values(entries).map((entry) => modulesWith(output, [entry], lazily)),
  );
  // Text recognition borrows these from the worker's side. A chunk of their own would cost every visitor.
  const ofDocuments = reaches[Object.keys(entries).length + Object.keys(entries).indexOf('documents')];
  for (const id of ofDocuments) if (/\/comlink\/|another-origin/.test(id)) ofDocuments.delete(id);
  const atOnce = modulesWith(output, Object.values(entries));
  const meaning = modulesWith(output, MEANING);
  const encoderDecoder = modulesWith(output, ENCODER_DECODER);
  const otherRoles = modulesWith(output, OTHER_ROLES);
  const runtime = [...atOnce].find((id) => id.endsWith('webgpu/backend.ts')) as string;
  const names = new Map<string, string>();
  return function nameOf(id: string): string | undefined {
    if (!atOnce.has(id)) {
      if (encoderDecoder.has(id)) return otherRoles.has(id) ? nameOf(runtime) : 'encoder-decoder';
      return meaning.has(id) ? 'meaning' : undefined;
    }
    // These are too small for a file each, and every entry may have them.
    if (/packages\/(?:base\/|summarizer\/src\/limits)/.test(id)) return 'base';
    const kind = reaches.map((modules) => +modules.has(id)).join('');
    return names.get(kind) ?? names.set(kind, `part${names.size}`).get(kind);
  };
}
