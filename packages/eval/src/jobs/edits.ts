// Seeded edits to real texts, for `compare`: each changed figure, party and negation must be reported, and nothing else.
import type { Summarizer } from 'gistlens';
import type { Figures } from '../runs/store.ts';

const EDITS: [RegExp, (found: string) => string][] = [
  [/(?<=[a-z] )\d+(?= [a-z])/, (found) => `${+found + 15}`],
  [/(?<=[a-z,] )[Yy]ou(?= (?:may|must|agree|have|can))/, () => 'the Vendor'],
  [/(?<= (?:may|must|shall|will|does|do|is|are)) not(?= )/, () => ''],
  [/(?<= (?:may|must|shall|will)) (?!not)(?=[a-z])/, () => ' not '],
];
/** One paragraph in so many is edited. */
const EVERY = 3;
const WIDTH = 62;

const wrapped = (paragraph: string) =>
  paragraph.replace(new RegExp(`(.{1,${WIDTH}}|\\S+)(?: |$)`, 'g'), '$1\n').trimEnd();

/** The new version also has its prose wrapped anew, and one paragraph moved. */
export async function scoreEdits(text: string, seed: number, summarizer: Summarizer): Promise<Figures> {
  const paragraphs = text.split(/\n\s*\n/);
  const isProse = (paragraph: string) =>
    /^[^\n]{55,}\n[\s\S]{100,}\.\s*$/.test(paragraph) && !/\n\s*(?:\(?\w{1,3}[.)]|[-*]) /.test(paragraph);
  const edits: { paragraph: number; at: number }[] = [];
  const revised = paragraphs.map((paragraph, index) => {
    if (!isProse(paragraph)) return paragraph;
    const line = paragraph.replace(/\s+/g, ' ').trim();
    const [pattern, edit] = EDITS[Math.floor((index + seed) / EVERY) % EDITS.length];
    const at = (index + seed) % EVERY === 0 ? line.search(pattern) : -1;
    if (at >= 0) edits.push({ paragraph: index, at });
    return wrapped(at >= 0 ? line.replace(pattern, edit) : line);
  });
  const order = [...revised.keys()];
  const moved = order.filter((index) => isProse(paragraphs[index]) && /^[A-Z]/.test(revised[index]));
  if (moved.length > 1) order.splice(moved[moved.length - 1], 0, ...order.splice(moved[seed % (moved.length - 1)], 1));
  const offsetOf = (paragraph: number) =>
    order.slice(0, order.indexOf(paragraph)).reduce((sum, index) => sum + revised[index].length + 2, 0);
  const places = edits.map(({ paragraph, at }) => offsetOf(paragraph) + at);
  const { sentences } = await summarizer.compare(text, order.map((index) => revised[index]).join('\n\n'), {
    length: 'long',
  });
  const holds = ({ sources }: (typeof sentences)[number], at: number) =>
    sources.some(({ document, start, end, governs }) => document === 1 && !governs && start <= at && at <= end);
  return {
    edits: places.length,
    reported: places.filter((at) => sentences.some((sentence) => holds(sentence, at))).length,
    listed: sentences.length,
    unchanged: sentences.filter((sentence) => !places.some((at) => holds(sentence, at))).length,
  };
}
