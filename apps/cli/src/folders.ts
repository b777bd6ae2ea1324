// The files in a folder and in the folders within it, by name, as a file manager lists them.
import { readdir, realpath, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { isHidden, isLitter } from '@gistlens/documents/litter';
import { unreadable } from './input.ts';

export const isFolder = (path: string): Promise<boolean> =>
  stat(path).then(
    (found) => found.isDirectory(),
    () => false,
  );

const { compare } = new Intl.Collator('en', { numeric: true });

/** Yields paths, and tells `skip` of all else. Links are followed, and no folder is opened twice. */
export async function* filesIn(
  folder: string,
  skip: (message: string) => void,
  opened = new Set<string>(),
): AsyncGenerator<string> {
  let names: string[];
  try {
    const real = await realpath(folder);
    if (opened.has(real)) return;
    opened.add(real);
    names = await readdir(folder);
  } catch (cause) {
    return skip(unreadable(folder, cause).message);
  }
  for (const name of names.filter((each) => !isLitter(each)).sort(compare)) {
    const path = join(folder, name);
    const found = await stat(path).catch(() => undefined);
    if (isHidden(name)) skip(`${path} is hidden, so it was not read.`);
    else if (found?.isDirectory()) yield* filesIn(path, skip, opened);
    // A pipe or a device might never end.
    else if (found && !found.isFile()) skip(`${path} is not a regular file, so it was not read.`);
    else yield path;
  }
}
