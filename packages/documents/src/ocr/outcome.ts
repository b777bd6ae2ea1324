// What is left unread of a scan or a picture once recognition has been tried on it.
import type { Gap } from '../tree.ts';
import type { Outcome } from './recognise.ts';
import type { Sheet } from './sheet.ts';

/** Fewer marks than this are a tick or a blot. */
const FEWEST_ILLEGIBLE = 4;

export const isSheet = (outcome: Outcome): outcome is Sheet => typeof outcome === 'object' && 'lines' in outcome;

/** `gap` stood for all of it. */
export function gapsLeft(gap: Gap, outcome: Outcome): Gap[] {
  if (outcome === 'blank') return [];
  if (isSheet(outcome)) {
    const verdict = 'read only in part: the rest may be handwriting, a drawing or faint print';
    return outcome.illegible < FEWEST_ILLEGIBLE ? [] : [{ ...gap, characters: outcome.illegible, verdict }];
  }
  if (outcome === 'damaged') return [{ ...gap, verdict: 'not read: the picture is damaged, or cannot be opened' }];
  if (outcome)
    return [{ ...gap, verdict: `not read: text recognition failed (${outcome.failure})`, isRetriable: true }];
  if (gap.kind === 'picture') return [gap];
  return [
    { ...gap, verdict: 'not read: no text could be made out, as with a photograph, handwriting or another language' },
  ];
}
