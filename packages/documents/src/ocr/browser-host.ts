// What recognition needs of a browser: workers, and files from the place that the package is served from.
import { spawnFromAnotherOrigin } from '@gistlens/summarizer/worker/another-origin';

export const cores = (): number => navigator.hardwareConcurrency;

/** Starts the script at `url`, hands it `port`, and gives the means to end it. */
export function spawn(url: string, port: MessagePort, onError: (cause: unknown) => void): () => void {
  const { href } = new URL(url, location.href);
  const worker = spawnFromAnotherOrigin(href, href) ?? new Worker(href, { type: 'module' });
  worker.onerror = (event) => {
    event.preventDefault();
    onError(new Error(event.message || 'its worker did not start'));
  };
  worker.postMessage(port, [port]);
  return () => worker.terminate();
}

export async function load(url: string): Promise<Uint8Array<ArrayBuffer>> {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${url} gave HTTP ${response.status}`);
  return new Uint8Array(await response.arrayBuffer());
}

/** The file of a language that the caller has given none for. */
export function languageFile(code: string): string {
  throw new Error(
    `Serve ${code}.traineddata.gz from the package @tesseract.js-data/${code}, and name it in languageFiles.`,
  );
}
