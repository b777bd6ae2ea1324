// SRT and WebVTT: the words that were spoken, joined across cues, a paragraph for each turn or long pause.
import { GistlensError } from '@gistlens/engine';
import { Parser } from 'htmlparser2';
import { assemble } from '../assemble.ts';
import { decodeText } from '../decode.ts';
import { SENTENCE_END, tidy } from '../passages.ts';
import type { Reader } from '../reader.ts';
import type { Paragraph as Passage } from '../tree.ts';

const TIME = String.raw`((?:\d{1,4}:)?\d{1,2}:\d{1,2}(?:[.,]\d{1,3})?)`;
const TIMING = new RegExp(`^${TIME} ?--> ?${TIME}`);
const LONG_PAUSE_S = 2;

interface Cue {
  startS: number;
  endS: number;
  lines: string[];
}

const seconds = (time: string): number =>
  time.split(':').reduce((total, part) => 60 * total + Number(part.replace(',', '.')), 0);

/** Whatever stands between a blank line and the next timing is a cue's name, a note or a style. */
function cuesOf(text: string): Cue[] {
  const cues: Cue[] = [];
  let open: Cue | undefined;
  for (const raw of text.split(/\r*\n|\r/)) {
    const line = tidy(raw);
    const timing = TIMING.exec(line);
    if (timing) {
      if (/^\d+$/.test(open?.lines.at(-1) ?? '')) open?.lines.pop();
      open = { startS: seconds(timing[1]), endS: seconds(timing[2]), lines: [] };
      cues.push(open);
    } else if (line) open?.lines.push(line);
    // Automatic captions open a cue with a line of one space.
    else if (open?.lines.length || !raw) open = undefined;
  }
  return cues;
}

/** A line's words without styling or sound effects, and who says them, if it tells. */
function spoken(line: string): { words: string; speaker?: string; isNewTurn: boolean } {
  let text = '';
  new Parser({ ontext: (piece) => (text += piece) }).end(line.replace(/<\d[\d:.]*>|\{\\[^{}]*\}/g, ''));
  text = tidy(text.replace(/\[[^[\]]*\]|♪/g, ' '));
  const turn = /^(>>|-(?!\d)) ?/.exec(text)?.[0] ?? '';
  const label = /^((?:\p{Lu}[\p{L}.'-]* ){0,2}[\p{Lu}\d][\p{L}\d.'-]*): /u.exec(text.slice(turn.length));
  const speaker = /<v(?:\.[^\s<>]*)? ([^<>]+)>/.exec(line)?.[1] ?? label?.[1];
  return {
    words: text.slice(turn.length + (label && label[1] === speaker ? label[0].length : 0)),
    speaker,
    isNewTurn: !!turn,
  };
}

export const read: Reader = async (bytes, pause) => {
  const text = decodeText(bytes);
  const cues = cuesOf(text);
  if (cues.length === 0 && text.replace(/^\s*WEBVTT.*/, '').trim()) {
    throw new GistlensError('file-damaged', 'has no timed cues. If it is plain text, rename it to end in .txt.');
  }
  // Automatic captions have no full stops, so that pauses are all there is to go by.
  const isPunctuated = cues.filter((cue) => SENTENCE_END.test(cue.lines.at(-1) ?? '')).length > cues.length / 10;
  const passages: Passage[] = [];
  let last = { words: '', endS: 0, speaker: undefined as string | undefined };
  for (const cue of cues) {
    for (const [index, line] of cue.lines.entries()) {
      const { words, speaker = last.speaker, isNewTurn } = spoken(line);
      const isNewSpeaker = speaker !== last.speaker;
      const pauseS = index === 0 ? cue.startS - last.endS : 0;
      // Rolling captions open each cue with the line that closed the one before.
      const isRepeat = index === 0 && words === last.words && !isNewSpeaker && !isNewTurn && pauseS < LONG_PAUSE_S;
      if (!words) continue;
      const isMidSentence = isPunctuated && !SENTENCE_END.test(last.words);
      const open = passages.at(-1);
      if (!open || isNewSpeaker || isNewTurn || (pauseS >= LONG_PAUSE_S && !isMidSentence)) {
        passages.push({ type: 'paragraph', text: isNewSpeaker ? `${speaker}: ${words}` : words });
      } else if (!isRepeat) open.text += ` ${words}`;
      last = { words, speaker, endS: cue.endS };
    }
    await pause();
  }
  return assemble(passages);
};
