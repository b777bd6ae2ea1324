// Left alone, the bundler makes a chunk for each set of modules that another lazy import shares: fifty files for one
// summary, each compressed by itself. A first build shows which modules always load together, and a second joins them.
import type { Rolldown } from 'vite';

type Chunk = Rolldown.OutputChunk;

/** Gives the name of the chunk that a module belongs in. `sides` lists the modules that are loaded for each side's work. */
export function chunkNames(output: Rolldown.RolldownOutput['output'], sides: Record<string, string[]>) {
  const chunks = new Map(
    output.flatMap((file): [string, Chunk][] => (file.type === 'chunk' ? [[file.fileName, file]] : [])),
  );
  const names = new Map<string, string>();
  for (const [side, starts] of Object.entries(sides)) {
    const reached = new Set(
      [...chunks.values()].filter(({ facadeModuleId }) => starts.some((path) => facadeModuleId?.endsWith(path))),
    );
    for (const { imports, moduleIds, isEntry, facadeModuleId } of reached) {
      for (const name of imports) reached.add(chunks.get(name) as Chunk);
      // An entry acts when it is loaded, so it stays by itself.
      for (const id of moduleIds)
        if (!(isEntry && id === facadeModuleId)) names.set(id, [names.get(id) ?? [], side].flat().join('-'));
    }
  }
  return (id: string): string | undefined => names.get(id);
}
