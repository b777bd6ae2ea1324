// Where encoded channels live. Their keys and values are packed end to end in pages, with a buffer for each layer, so
// that one dispatch can attend to all the channels of a page. A page is as large as its channels, up to one binding.
import type { Channel } from '../../seam/backend.ts';
import { tokensIn } from '../../seam/sizes.ts';
import type { Buffers } from './buffers.ts';

export interface Page {
  layers: GPUBuffer[];
  channels: Set<GpuChannel>;
}

export interface GpuChannel extends Channel {
  page: Page;
  /** Its first token's place in the page. It changes when the page is rebuilt. */
  start: number;
}

/** `tokenBytes` is what one token takes in one layer. */
export function channelArena(buffers: Buffers, layers: number, tokenBytes: number, bindingBytes: number) {
  const { device } = buffers;
  const pageTokens = Math.floor(bindingBytes / tokenBytes);
  const pages = new Set<Page>();

  /** Moves a page's channels, in some of its layers, to the start of new buffers of `bytes`, closing any gaps. */
  function move(page: Page, first: number, end: number, bytes: number) {
    const old = page.layers.slice(first, end);
    for (let layer = first; layer < end; layer++)
      page.layers[layer] = buffers.create(`keys and values ${layer}`, bytes);
    if (old.length === 0) return;
    const encoder = device.raw.createCommandEncoder();
    let offset = 0;
    for (const { start, tokens } of page.channels) {
      for (const [index, from] of old.entries())
        encoder.copyBufferToBuffer(
          from,
          start * tokenBytes,
          page.layers[first + index],
          offset,
          tokens.length * tokenBytes,
        );
      offset += tokens.length * tokenBytes;
    }
    device.submit(encoder);
    for (const buffer of old) buffers.free(buffer);
  }

  /** Makes room after a page's channels for `added`. It cannot be left half done, so an abort only hurries it. */
  async function rebuild(page: Page, added: readonly GpuChannel[], signal?: AbortSignal) {
    const all = [...page.channels, ...added];
    for (let layer = 0; layer < layers; ) {
      // Otherwise only one layer at a time is held twice.
      const end = signal?.aborted || page.channels.size === 0 ? layers : layer + 1;
      move(page, layer, end, tokensIn(all) * tokenBytes);
      layer = end;
      if (layer < layers) await device.idle();
    }
    let start = 0;
    for (const channel of all) {
      channel.start = start;
      start += channel.tokens.length;
      page.channels.add(channel);
    }
    pages.add(page);
  }

  return {
    /** Finds room for channels. Those of one page lie side by side, in order. After an abort, some have none. */
    async place(lists: readonly (readonly number[])[], signal?: AbortSignal): Promise<GpuChannel[]> {
      const plans = [...pages].map((page) => ({ page, used: tokensIn(page.channels), added: [] as GpuChannel[] }));
      const channels = lists.map((tokens) => {
        let plan = plans.find(({ used }) => used + tokens.length <= pageTokens);
        if (!plan) {
          plan = { page: { layers: [], channels: new Set() }, used: 0, added: [] };
          plans.push(plan);
        }
        const channel = { tokens, page: plan.page, start: 0 };
        plan.used += tokens.length;
        plan.added.push(channel);
        return channel;
      });
      for (const { page, added } of plans) if (added.length > 0 && !signal?.aborted) await rebuild(page, added, signal);
      return channels;
    },

    release(channel: GpuChannel): void {
      const { page } = channel;
      page.channels.delete(channel);
      if (page.channels.size > 0) return;
      pages.delete(page);
      for (const buffer of page.layers) buffers.free(buffer);
    },
  };
}

export function byPage<T extends { page: Page }>(items: readonly T[]): Map<Page, T[]> {
  const groups = new Map<Page, T[]>(items.map(({ page }) => [page, []]));
  for (const item of items) groups.get(item.page)?.push(item);
  return groups;
}
