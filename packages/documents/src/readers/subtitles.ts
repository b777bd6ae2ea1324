// SRT and WebVTT: the words that were spoken, joined across cues, as turns with a paragraph for each long pause.
import { GistlensError } from '@gistlens/base/errors';
import { assemble } from '../assemble.ts';
import { decodeText } from '../decode.ts';
import { SENTENCE_END } from '../passages.ts';
import type { Reader } from '../reader.ts';
import { cuesOf } from '../subtitles/cues.ts';
import { readSpeakers } from '../subtitles/speakers.ts';
import { type Spoken, timesIn } from '../subtitles/times.ts';
import type { Node, Paragraph, Turn } from '../tree.ts';

const LONG_PAUSE_S = 2;

export const read: Reader = async (bytes, pause) => {
  const text = decodeText(bytes);
  const cues = cuesOf(text);
  if (cues.length === 0 && text.replace(/^\s*WEBVTT.*/, '').trim()) {
    throw new GistlensError('file-damaged', 'has no timed cues. If it is plain text, rename it to end in .txt.');
  }
  // Automatic captions have no full stops, so that pauses are all there is to go by.
  const isPunctuated = cues.filter((cue) => SENTENCE_END.test(cue.pieces.at(-1)?.text ?? '')).length > cues.length / 10;
  const { namesEveryCue, splitAtLabels, speechOf } = readSpeakers(cues, isPunctuated);
  const nodes: Node[] = [];
  let turn: Turn | undefined;
  let open: Paragraph | undefined;
  const spoken: Spoken[] = [];
  let last = { words: '', endS: 0 };
  for (const cue of cues) {
    const pieces = cue.pieces.flatMap(splitAtLabels);
    for (const [index, piece] of pieces.entries()) {
      const isMidSentence = isPunctuated && !!open && !SENTENCE_END.test(last.words);
      const { words, speaker, isNewTurn } = speechOf(piece, index === 0, isMidSentence);
      const hasLostVoice = index > 0 ? !!pieces[index - 1].voice : namesEveryCue && !isMidSentence;
      if (speaker ? speaker !== turn?.speaker : isNewTurn || (turn && hasLostVoice && words)) {
        turn = speaker ? { type: 'turn', speaker, children: [] } : undefined;
        if (turn) nodes.push(turn);
        open = undefined;
      }
      if (!words) continue;
      const isAfterPause = index === 0 && cue.startS - last.endS >= LONG_PAUSE_S;
      // Rolling captions open each cue with the line that closed the one before.
      const isRepeat = index === 0 && words === last.words && !isAfterPause;
      if (!open || (isAfterPause && !isMidSentence)) {
        open = { type: 'paragraph', text: words };
        (turn?.children ?? nodes).push(open);
      } else if (!isRepeat) open.text += ` ${words}`;
      if (!isRepeat) spoken.push({ words, startS: cue.startS });
      last = { words, endS: cue.endS };
    }
    await pause();
  }
  const document = assemble(nodes);
  return { ...document, places: timesIn(document.text, spoken) };
};
