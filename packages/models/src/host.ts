// What differs between a browser and Node: where models are kept, and what a path means.
import type { Folder, WritableFolder } from './files/folder.ts';
import type { Network, Patience } from './files/http.ts';

/** A folder for each stored model. Where there is no storage, it lists and reads nothing, and writes fail. */
export interface Store {
  list(): Promise<string[]>;
  /** The folder comes into being with its first file. */
  folder(id: string): WritableFolder;
  remove(id: string): Promise<void>;
  /** Runs `work` once no other tab or process holds `id`. One that dies lets go of it. */
  lock<T>(id: string, signal: AbortSignal, work: () => Promise<T>): Promise<T>;
}

export interface Host {
  store: Store;
  /** The hub, unless the caller names one. */
  hub?: string;
  /** Browsers: what relative URLs are resolved against. */
  baseUrl?: string;
  /** Node: the folder at `path`, if there is one. For a GGUF file, it is the folder that holds it. */
  folder?(path: string): Promise<(Folder & { fullPath: string; gguf?: string }) | undefined>;
  fetch?: Network['fetch'];
  patience?: Patience;
}
