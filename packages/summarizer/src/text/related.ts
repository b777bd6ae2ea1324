// What a reader's word may be called in a document: "cost" also finds "price". It needs no model, so quotes use it too.
import { OPPOSITES, SUBJECTS, SYNONYMS } from './thesaurus.ts';
import { termsOf } from './words.ts';

const SYNONYM = 0.7;
const INSTANCE = 0.5;

let table: Map<string, Map<string, number>> | undefined;

function build(): Map<string, Map<string, number>> {
  const links = new Map<string, Map<string, number>>();
  const link = (from: string[], to: string[], weight: number) => {
    for (const term of from) {
      const row = links.get(term) ?? new Map<string, number>();
      for (const other of to) if (other !== term) row.set(other, weight);
      links.set(term, row);
    }
  };
  for (const line of SUBJECTS.trim().split('\n')) {
    const [names, instances] = line.split(':').map(termsOf);
    link(names, [...names, ...instances], INSTANCE);
  }
  for (const group of SYNONYMS.split(/[,\n]/).map(termsOf)) link(group, group, SYNONYM);
  return links;
}

/** Terms that bear on `term`, each with a weight below 1. */
export function relatedTerms(term: string): ReadonlyMap<string, number> {
  table ??= build();
  return table.get(term) ?? new Map();
}

const opposites = OPPOSITES.trim()
  .split('\n')
  .map((line) => line.split('|').map(termsOf));

export function areOpposites(a: string, b: string): boolean {
  const [short, long] = a.length < b.length ? [a, b] : [b, a];
  if (short.length > 3 && long.endsWith(short) && /^(?:un|in|im|dis|non)$/.test(long.slice(0, -short.length)))
    return true;
  return opposites.some(
    ([one, other]) => (one.includes(a) && other.includes(b)) || (one.includes(b) && other.includes(a)),
  );
}

export const areSynonyms = (a: string, b: string): boolean => a === b || relatedTerms(a).get(b) === SYNONYM;
