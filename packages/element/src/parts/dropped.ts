// The files of a drop, with those in any folder among them.
import { isHidden, isLitter } from '@gistlens/documents/litter';

/** A file, or a folder that has yet to be opened. */
export type Dropped = File | FileSystemDirectoryEntry;

/** Must be called while the event is dispatched: its data is gone afterwards. */
export const droppedIn = ({ items }: DataTransfer): Dropped[] =>
  [...items].flatMap((item): Dropped | [] => {
    const entry = item.webkitGetAsEntry();
    return entry?.isDirectory ? (entry as FileSystemDirectoryEntry) : (item.getAsFile() ?? []);
  });

/** By name, as a file manager lists them. */
export async function contentsOf(folder: FileSystemDirectoryEntry): Promise<Dropped[]> {
  const reader = folder.createReader();
  const entries: FileSystemEntry[] = [];
  // Chromium hands out a hundred at a time.
  for (;;) {
    const some = await new Promise<FileSystemEntry[]>((resolve, reject) => reader.readEntries(resolve, reject));
    if (!some.length) break;
    entries.push(...some.filter(({ name }) => !isLitter(name) && !isHidden(name)));
  }
  entries.sort((a, b) => a.name.localeCompare(b.name, undefined, { numeric: true }));
  const open = (entry: FileSystemEntry) =>
    entry.isDirectory
      ? (entry as FileSystemDirectoryEntry)
      : new Promise<File>((resolve, reject) => (entry as FileSystemFileEntry).file(resolve, reject));
  return Promise.all(entries.map(open));
}
