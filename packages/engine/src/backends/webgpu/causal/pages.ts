// Where held keys and values live. A page has a buffer for each layer, exactly as long as its runs of tokens. A run is
// written in a page of its own, so keeping it copies nothing. Pages are joined when a context has several, so that one
// dispatch attends to all that a binding can hold.
import { GistlensError } from '@gistlens/base/errors';
import type { Held } from '../../../seam/causal.ts';
import { BINDING_BYTES, type Buffers } from '../buffers.ts';
import { STAGED_BYTES } from '../limits.ts';

export interface Page {
  layers: GPUBuffer[];
  /** Those of released runs too. */
  tokens: number;
  runs: Set<GpuHeld>;
  /** Where its runs were, and still are in the layers that it lacks: a failure may interrupt their move. */
  origins: { from: GpuHeld; start: number }[];
}

export interface GpuHeld extends Held {
  /** Both change when pages are joined. */
  page: Page;
  start: number;
}

const lengthOf = (runs: Iterable<Held>) => [...runs].reduce((sum, { length }) => sum + length, 0);

/** `tokenBytes` is what one token takes in one layer. */
export function heldPages(buffers: Buffers, layers: number, tokenBytes: number, bindingBytes: number) {
  const { device } = buffers;
  const pages = new Set<Page>();
  const layerOf = (tokens: number) => buffers.create('keys and values', tokens * tokenBytes);

  /** Plans a page for all the runs of others. `fill` moves them. */
  function join(group: readonly Page[]): Page {
    const page: Page = { layers: [], tokens: 0, runs: new Set(group.flatMap(({ runs }) => [...runs])), origins: [] };
    for (const run of page.runs) {
      page.origins.push({ from: { ...run }, start: page.tokens });
      Object.assign(run, { page, start: page.tokens });
      page.tokens += run.length;
    }
    for (const old of group) pages.delete(old);
    pages.add(page);
    return page;
  }

  /** A layer at a time, so that little is held twice, and each is freed only once its copy is known to be sound. */
  async function fill(page: Page) {
    let staged = 0;
    for (let layer = page.layers.length; layer < layers; layer++) {
      let to: GPUBuffer | undefined;
      const copied = device.checked(() => {
        to = layerOf(page.tokens);
        const encoder = device.raw.createCommandEncoder();
        for (const { from, start } of page.origins) {
          const bytes = from.length * tokenBytes;
          encoder.copyBufferToBuffer(from.page.layers[layer], from.start * tokenBytes, to, start * tokenBytes, bytes);
        }
        device.submit(encoder);
        return to;
      });
      page.layers[layer] = await copied.catch((error) => {
        if (to) buffers.free(to);
        throw error;
      });
      for (const { from } of page.origins) buffers.free(from.page.layers[layer]);
      staged += page.tokens * tokenBytes;
      if (staged < STAGED_BYTES) continue;
      await device.idle();
      staged = 0;
    }
    page.origins = [];
  }

  return {
    create(length: number): GpuHeld {
      if (length * tokenBytes > BINDING_BYTES) {
        const message = `A GPU can bind ${Math.floor(BINDING_BYTES / tokenBytes)} of this model's tokens, not ${length}.`;
        throw new GistlensError('input-too-large', `${message} Use shorter passages, or the CPU.`);
      }
      const own = Array.from({ length: layers }, () => layerOf(length));
      const run: GpuHeld = { length, start: 0, page: { layers: own, tokens: length, runs: new Set(), origins: [] } };
      run.page.runs.add(run);
      pages.add(run.page);
      return run;
    },

    /** Brings `wanted` into few pages, and frees the room of released runs in every page. */
    async gather(wanted: readonly GpuHeld[]): Promise<void> {
      for (const page of pages) await fill(page);
      const touched = new Set(wanted.map(({ page }) => page));
      const bytesOf = (group: Page[]) => tokenBytes * lengthOf(group.flatMap(({ runs }) => [...runs]));
      const groups: Page[][] = [];
      for (const page of touched) {
        const roomy = groups.find((group) => bytesOf([...group, page]) <= bindingBytes);
        if (roomy) roomy.push(page);
        else groups.push([page]);
      }
      for (const page of pages) if (!touched.has(page)) groups.push([page]);
      for (const group of groups) {
        if (group.length > 1 || lengthOf(group[0].runs) < group[0].tokens) await fill(join(group));
      }
    },

    /** Its room is freed at once if it was its page's last run, and otherwise by the next `gather`. */
    release(run: GpuHeld): void {
      const { page } = run;
      page.runs.delete(run);
      if (page.runs.size > 0) return;
      pages.delete(page);
      for (const each of [page, ...page.origins.map(({ from }) => from.page)])
        for (const buffer of each.layers) buffers.free(buffer);
    },
  };
}

export type HeldPages = ReturnType<typeof heldPages>;
