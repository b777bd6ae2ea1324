// What an element's attributes and properties ask for: which model, which style, which documents.
import { SITE_WRITER } from '@gistlens/models/catalog';
import { checkRequest } from '@gistlens/summarizer/options';
import type { ModelChoice } from '@gistlens/summarizer/shared-model';
import { type Documents, describeAdapter, GistlensError, type SourceDocument, type Style } from 'gistlens';
import { readPage } from './page-text.ts';
import { messageOf } from './parts/index.ts';
import type { GistLensElement } from './types.ts';

const toList = (documents?: Documents | null): SourceDocument[] =>
  [documents ?? []].flat().map((document) => (typeof document === 'string' ? { text: document } : document));

const styleOf = ({ summaryStyle, model }: GistLensElement): Style | undefined =>
  summaryStyle ?? (model === 'none' ? 'quotes' : undefined);

export type Choice = ModelChoice & Record<'model' | 'finder' | 'checker', string>;

export const loadsNothing = ({ model, finder, checker }: Choice): boolean =>
  [model, finder, checker].every((source) => source === 'none');

/** Defaults are filled in and addresses made whole, so that elements which mean the same model share it. */
export function choiceOf(lens: GistLensElement): Choice {
  const address = (url?: string) => (url ? (URL.parse(url, lens.baseURI)?.href ?? url) : undefined);
  const workerUrl = address(lens.workerUrl);
  const model = styleOf(lens) === 'quotes' ? 'none' : lens.model || SITE_WRITER;
  const companion = model === 'none' ? 'none' : 'auto';
  const models = { model, finder: lens.finder || companion, checker: lens.checker || companion, workerUrl };
  if (loadsNothing(models)) return models;
  return {
    ...models,
    backend: lens.backend || 'auto',
    weights: (model !== 'none' && lens.weights) || undefined,
    packs: address(lens.packs),
    hub: address(lens.hub),
  };
}

const layouts = new WeakMap<object, string>();

/** Spelled out once for each array, which in a long document is large. */
function layoutOf(list: unknown): unknown {
  if (!Array.isArray(list)) return list;
  if (!layouts.has(list)) layouts.set(list, JSON.stringify(list));
  return layouts.get(list);
}

/** To be compared item by item, since frameworks hand over a new array of the same documents at every render. */
export function inputsOf(lens: GistLensElement, files: readonly SourceDocument[]): unknown[] {
  const settings = JSON.stringify([choiceOf(lens), lens.htmlFor, lens.foci, lens.length, styleOf(lens)]);
  return [
    settings,
    lens.adapter,
    ...(takesPastes(lens) ? files : toList(lens.documents)).flatMap((document) =>
      (['name', 'text', 'pages', 'blocks', 'parts', 'unread'] as const).map((field) => layoutOf(document?.[field])),
    ),
  ];
}

export const takesPastes = ({ documents, htmlFor }: GistLensElement): boolean => documents == null && !htmlFor;

/** Checked here, since the summarizer would refuse them only after the model's download. */
export async function requestOf(lens: GistLensElement, pasted: SourceDocument[]) {
  let documents = takesPastes(lens) ? pasted : toList(lens.documents);
  const options = { focus: lens.foci ?? [], length: lens.length ?? undefined, style: styleOf(lens) };
  if (lens.documents == null && lens.htmlFor)
    documents = await readPage(lens.getRootNode() as ParentNode, lens.htmlFor);
  checkRequest(documents, options);
  return { documents, options };
}

async function download(address: string): Promise<Blob> {
  try {
    const response = await fetch(address);
    if (!response.ok) throw new Error(`the server answered ${response.status}`);
    return await response.blob();
  } catch (cause) {
    throw new GistlensError('download-failed', `The adapter at ${address} could not be fetched: ${messageOf(cause)}.`, {
      cause,
    });
  }
}

/** Each element's last download, so that a new focus needs no network. */
const downloads = new WeakMap<GistLensElement, { address: string; file: Blob }>();

/** Checked here too, so that a wrong file ends the model's download. */
export async function adapterOf(lens: GistLensElement): Promise<Blob | BufferSource | undefined> {
  const { adapter } = lens;
  if (!adapter || styleOf(lens) === 'quotes') return undefined;
  if (typeof adapter !== 'string') return describeAdapter(adapter).then(() => adapter);
  const address = URL.parse(adapter, lens.baseURI)?.href ?? adapter;
  const last = downloads.get(lens);
  if (last?.address === address) return last.file;
  const file = await download(address);
  await describeAdapter(file);
  downloads.set(lens, { address, file });
  return file;
}
