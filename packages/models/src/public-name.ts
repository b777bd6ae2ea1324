// What a model is called in results, adapters and packs. People send those on, so it holds no path, host or query.

export const GGUF_FILE = /\.gguf$/i;

/** `owner/name`, or `owner/name/file.gguf`. It captures the repository and the file's path. */
export const HUB_ID = /^(\w[\w.-]*\/\w[\w.-]*)(?:(?<!\.gguf)|\/((?:\w[\w.+-]*\/)*\w[\w.+-]*\.gguf))$/i;

/** The name is all that tells CTRLsum from BART. */
export const isCtrlsum = (name: string): boolean => /ctrlsum/i.test(name);

/** The last part of a path or an address. The hub and its cache put a revision after the model's name. */
function lastPart(place: string): string {
  const path = /^[a-z][\w+.-]+:\/\//i.test(place) && URL.canParse(place) ? new URL(place).pathname : place;
  const parts = path.split(/[/\\]/).filter((part) => !/^\.*$/.test(part));
  return parts.at(['resolve', 'snapshots'].includes(parts.at(-2) ?? '') ? -3 : -1) ?? 'model';
}

/** A place as its last part, and a name or a hub id as it is. `given` is how the user spelt it. */
export function publicName(place: string, given = place): string {
  const name = HUB_ID.test(place) || !/[/\\]/.test(place) ? place : lastPart(place);
  return isCtrlsum(given) && !isCtrlsum(name) ? `ctrlsum/${name}` : name;
}
