// When each stretch of a transcript was spoken. A paragraph runs over many cues, so each cue is a place of its own.
import type { Place } from '@gistlens/summarizer/types';

export interface Spoken {
  words: string;
  startS: number;
}

/** As a player shows it: 4:05, or 1:04:05. */
function clockOf(seconds: number): string {
  const [hours, minutes, rest] = [seconds / 3600, (seconds / 60) % 60, seconds % 60].map(Math.floor);
  const padded = (value: number) => String(value).padStart(2, '0');
  return `${hours > 0 ? `${hours}:${padded(minutes)}` : minutes}:${padded(rest)}`;
}

/** `spoken` is all in `text`, in order. */
export function timesIn(text: string, spoken: readonly Spoken[]): Place[] {
  const places: Place[] = [];
  let end = 0;
  for (const { words, startS } of spoken) {
    const label = `at ${clockOf(startS)}`;
    // A speaker's name goes with the words after it.
    if (label !== places.at(-1)?.label) places.push({ start: end, label });
    end = Math.max(end, text.indexOf(words, end) + words.length);
  }
  return places;
}
