// The augmentation of the Multi-Channel Attention paper: each example keeps its question and summary, and gains the
// documents of other examples, which it must learn to pass over.
import { shuffled } from '@gistlens/engine/gradients';
import { type CheckedExample, tooFewFor } from './options.ts';

/** The paper cuts its examples into threes and drops what is left. Here each takes the next in a ring, so none is lost. */
export function withDistractors(examples: readonly CheckedExample[], count: number, seed: number): CheckedExample[] {
  const ring = shuffled(examples, seed);
  return examples.map((example) => {
    const at = ring.indexOf(example);
    const seen = new Set(example.request.documents.map(({ text }) => text));
    const groups = [];
    for (const { request } of [...ring.slice(at), ...ring.slice(0, at)]) {
      if (groups.length === count || request.documents.some(({ text }) => seen.has(text))) continue;
      groups.push(request.documents);
      for (const { text } of request.documents) seen.add(text);
    }
    if (groups.length < count) throw tooFewFor(count);
    // Its own come first no more often than the others do, or concatenation would learn that.
    groups.splice(at % (count + 1), 0, example.request.documents);
    return { ...example, request: { ...example.request, documents: groups.flat() } };
  });
}
