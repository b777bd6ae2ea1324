// Left alone, the bundler makes a chunk for each set of modules that another lazy import shares: fifty files for one
// summary, each compressed by itself. A first build shows which modules always load together, and a second joins them.
import type { Rolldown } from 'vite';

type Output = Rolldown.RolldownOutput['output'];

/** The modules that load with those whose paths end in `starts`; with `lazily`, also those that may follow. */
export function modulesWith(output: Output, starts: readonly string[], lazily = false): Set<string> {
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
