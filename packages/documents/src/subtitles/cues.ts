// SRT and WebVTT files to cues, however their blank lines fall.
import { Parser } from 'htmlparser2';
import { createLine } from '../line.ts';
import { tidy } from '../passages.ts';

const TIME = String.raw`((?:\d{1,4}:)?\d{1,2}:\d{1,2}(?:[.,]\d{1,3})?)`;
const TIMING = new RegExp(`^${TIME} ?--> ?${TIME}`);
const NOT_SPEECH = /^(NOTE( |$)|(STYLE|REGION)$|WEBVTT)/;
/** Anything else in angle brackets was said or typed. */
const TAG =
  /<(\/?)(c|i|b|u|s|v|em|strong|lang|ruby|rt|font|span|br|sup|sub)(\.[^\s<>]*)?(?: ([^<>]*))?\/?>|<\d[\d:.]*>|\{\\[^{}]*\}/gi;

/** A line, or as much of one as a voice has. */
export interface Piece {
  text: string;
  /** From a `<v>` span. */
  voice?: string;
}

export interface Cue {
  startS: number;
  endS: number;
  pieces: Piece[];
}

const seconds = (time: string): number =>
  time.split(':').reduce((total, part) => 60 * total + Number(part.replace(',', '.')), 0);

function withoutEntities(markup: string): string {
  if (!markup.includes('&')) return markup;
  let text = '';
  new Parser({ ontext: (piece) => (text += piece) }).end(markup.replaceAll('<', '&lt;'));
  return text;
}

function piecesOf(markup: string): Piece[] {
  const pieces: Piece[] = [];
  const line = createLine();
  let [voice, open, from]: [string | undefined, string, number] = [undefined, '', 0];
  const write = (text: string) =>
    open === 's' || open === 'rt' ? line.omit(text) : line.add(withoutEntities(text), { sup: '^', sub: '_' }[open]);
  const end = () => {
    // A second speaker within a line is set off by ">>", or by a dash as the first was.
    for (const whole of line.take().split('\n').map(tidy))
      for (const text of whole.split(/^[-–—]/.test(whole) ? / (?=>>)|(?<=[.!?…]) (?=[-–—](?!\d))/ : / (?=>>)/))
        if (text) pieces.push({ text, voice });
  };
  for (const { 0: tag, 1: slash, 2: written = '', 4: annotation = '', index } of markup.matchAll(TAG)) {
    write(markup.slice(from, index));
    from = index + tag.length;
    const name = written.toLowerCase();
    if (name === 'br') line.add('\n');
    else if (name === 'v') {
      end();
      voice = slash ? undefined : tidy(withoutEntities(annotation));
    } else if (/^(s|rt|su[bp]|ruby)$/.test(name)) open = slash ? '' : name;
  }
  write(markup.slice(from));
  end();
  return pieces;
}

/** The lines between two timings, without notes, styles and the next cue's name. */
function speechIn(lines: string[], isLast: boolean): string[] {
  const blocks = lines
    .join('\n')
    .split(/\n{2,}/)
    .map((block) => block.split('\n').filter(Boolean));
  const filled = blocks.filter(
    (block, index) => block.length > 0 && !(NOT_SPEECH.test(block[0]) && (index > 0 || !lines[0])),
  );
  const last = filled.at(-1) ?? [];
  const standsApart = last.length === 1 && (filled.length > 1 || !lines[0]);
  const touchesTiming = last.at(-1) === lines.at(-1);
  const isNumber = /^\d+$/.test(last.at(-1) ?? '') && (touchesTiming || (standsApart && filled.length > 1));
  const isName = standsApart && touchesTiming && (filled.length > 1 || !/ |[.!?]$/.test(last[0]));
  if (!isLast && (isNumber || isName)) last.pop();
  return filled.flat();
}

export function cuesOf(text: string): Cue[] {
  const timed: { timing: string[]; lines: string[] }[] = [];
  for (const line of text.split(/\r*\n|\r/).map(tidy)) {
    const timing = TIMING.exec(line);
    if (timing) timed.push({ timing, lines: [] });
    else timed.at(-1)?.lines.push(line);
  }
  return timed.map(({ timing, lines }, index) => ({
    startS: seconds(timing[1]),
    endS: seconds(timing[2]),
    pieces: piecesOf(speechIn(lines, index === timed.length - 1).join('\n')),
  }));
}
