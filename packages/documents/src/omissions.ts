// Tells by name what a reader left out, such as a hidden sheet or an attachment, beside the gaps that it counted.
import type { SourceDocument, Unread } from '@gistlens/summarizer/types';

export interface Omission {
  /** Default: `object`. */
  kind?: Unread['kind'];
  message: string;
  /** An estimate of the text that it may hold. */
  characters: number;
}

const MOST_NAMED = 10;

/** As in "2, 5 and 7", or "2, 5 and 30 more". */
export const listOf = (names: readonly (string | number)[]): string =>
  new Intl.ListFormat('en-GB').format([
    ...names.slice(0, MOST_NAMED).map(String),
    ...(names.length > MOST_NAMED ? [`${names.length - MOST_NAMED} more`] : []),
  ]);

/** As in "Hidden rows 2 and 5 of Costs were not read.", or nothing where there are none. */
export function hidden(noun: string, names: readonly (string | number)[], characters: number, of = ''): Omission[] {
  const [plural, verb] = names.length > 1 ? ['s', 'were'] : ['', 'was'];
  const message = `Hidden ${noun}${plural} ${listOf(names)}${of && ` of ${of}`} ${verb} not read.`;
  return names.length > 0 ? [{ message, characters }] : [];
}

export function withOmissions<T extends SourceDocument>(document: T, omissions: readonly Omission[]): T {
  if (omissions.length === 0) return document;
  const sizeOf = ({ characters }: Omission) => Math.max(1, characters);
  const whole = omissions.reduce((sum, each) => sum + sizeOf(each), document.text.length);
  const rest = Math.max(1, document.text.length) / whole;
  const unread: Unread[] = [
    ...(document.unread ?? []).map((each) => ({ ...each, share: each.share * rest })),
    ...omissions.map((each) => ({ kind: each.kind ?? 'object', message: each.message, share: sizeOf(each) / whole })),
  ];
  return { ...document, unread };
}
