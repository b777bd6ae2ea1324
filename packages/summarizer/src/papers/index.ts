// The methods of the RelAttn and Multi-Channel Attention papers, and their baselines. What the search finds comes back
// as it is: sentences are traced and flagged, never repaired.
import type { Search } from '@gistlens/engine';
import { checkSummary } from '../check/index.ts';
import { highlightsOf, type Relevance } from '../find/relevance.ts';
import type { Outcome, Request, Run, Writer } from '../method.ts';
import { prefixFor } from '../prefix.ts';
import type { Reading } from '../text/reading.ts';
import { readShare } from '../text/unread.ts';
import type { Notice, OnlineCandidate } from '../types.ts';
import { channelMaker, type Layout, layoutOf } from './inputs.ts';
import { steerer, type Written } from './steer.ts';

/** `medium` is the checkpoint's own. */
const LENGTHS = { short: { minTokens: 20, maxTokens: 60 }, medium: {}, long: { minTokens: 120, maxTokens: 250 } };
/** Below about a sentence, a segment's summary is no summary. */
const LEAST_SEGMENT_TOKENS = 24;

/** An adapter has learned where to stop, so it is left room for summaries as short and as long as its examples'. */
function lengthFor({ length, adapter }: Request, { search }: Writer) {
  if (length || !adapter) return LENGTHS[length ?? 'medium'];
  const { leastTokens, mostTokens } = adapter.length;
  return { minTokens: Math.min(search.minTokens, leastTokens - 1), maxTokens: Math.max(search.maxTokens, mostTokens) };
}

/** By document. `learned` is by channel. */
function documentShares({ inputs, shares }: Layout, learned?: readonly number[]): number[] {
  if (!learned || inputs.length > 1 || learned.length < 2) return shares;
  const summed = shares.map(() => 0);
  for (const [index, { parts }] of inputs[0].channels.entries())
    summed[parts[0]?.sentence.document ?? 0] += learned[index];
  return summed;
}

function searchFor(request: Request, writer: Writer): Search {
  const { minTokens, maxTokens, beams, earlyStopping } = request;
  const base = { ...writer.search, ...lengthFor(request, writer) };
  const longest = maxTokens ?? Math.max(Math.min(base.maxTokens, writer.maxOutputTokens), minTokens ?? 0);
  return {
    ...base,
    minTokens: minTokens ?? Math.min(base.minTokens, longest),
    maxTokens: longest,
    beams: beams ?? base.beams,
    earlyStopping: earlyStopping ?? base.earlyStopping,
  };
}

function truncation({ encoded }: Layout): Notice[] {
  const cut = [...encoded.keys()].filter((document) => encoded[document] < 1);
  if (cut.length === 0) return [];
  const which = cut.length === 1 ? 'this document' : `${cut.length} documents`;
  const message = `This method left out part of ${which}. The default method reads everything.`;
  return [{ code: 'input-truncated', message, ...(cut.length === 1 && { document: cut[0] }) }];
}

export async function summarizeAsPublished(
  request: Request,
  reading: Reading,
  relevance: Relevance,
  run: Run & { writer: Writer },
): Promise<Outcome> {
  const { writer } = run;
  const { combine } = request;
  const layout = await layoutOf(request, reading, run, relevance.scores);
  const notices = [...relevance.notices, ...truncation(layout)];
  const search = searchFor(request, writer);
  const write = steerer(request, run, relevance.scores);

  async function writeEach(each: Search): Promise<Written> {
    const joined: Written = { text: '', tokens: [] };
    for (const input of layout.inputs) {
      const before = joined.text && `${joined.text} `;
      const { text, tokens } = await write(input, each, before);
      joined.text = before + text;
      joined.tokens = joined.tokens.concat(tokens);
    }
    return joined;
  }

  /** Each document's summary, at the checkpoint's own length, and then the summary of those. */
  async function hierarchical(): Promise<Written> {
    const { minTokens, maxTokens } = writer.search;
    const { room, tokenize, windowOf } = channelMaker(writer, prefixFor(request, writer));
    const tokens = tokenize((await writeEach({ ...search, minTokens, maxTokens })).text);
    if (tokens.length > room) {
      notices.push({ code: 'input-truncated', message: "The documents' own summaries overran the model's window." });
    }
    return write({ channels: [windowOf({ tokens, parts: [] })], shares: [1] }, search);
  }

  /** The segments divide the length between them. */
  function segments(): Promise<Written> {
    const count = layout.inputs.length;
    const maxTokens = Math.max(Math.min(LEAST_SEGMENT_TOKENS, search.maxTokens), Math.floor(search.maxTokens / count));
    return writeEach({ ...search, minTokens: Math.min(maxTokens, Math.ceil(search.minTokens / count)), maxTokens });
  }

  const several = combine === 'hierarchical' ? hierarchical : segments;
  const written = await (layout.inputs.length === 1 ? write(layout.inputs[0], search) : several());
  const styled = async (text: string) => {
    const sentences = await checkSummary(text, reading, run);
    return {
      sentences,
      text: request.style === 'bullets' ? sentences.map((each) => `- ${each.text}`).join('\n') : text,
    };
  };
  // Many of online selection's candidates are the same.
  const chosen = await styled(written.text);
  const checked = new Map([[written.text, chosen]]);
  const candidates: OnlineCandidate[] = [];
  for (const each of written.candidates ?? []) {
    const own = checked.get(each.text) ?? (await styled(each.text));
    checked.set(each.text, own);
    candidates.push({ ...each, ...own });
  }
  const shares = documentShares(layout, written.shares);
  return {
    ...chosen,
    tokens: written.tokens,
    notices,
    ...(relevance.nearest.length > 0 && { nearest: relevance.nearest }),
    coverage: layout.encoded.map((encoded, document) => ({
      document,
      read: readShare(request.documents[document]),
      encoded,
      share: shares[document],
    })),
    relevance: highlightsOf(reading, relevance.scores),
    ...(written.candidates && { candidates }),
  };
}
