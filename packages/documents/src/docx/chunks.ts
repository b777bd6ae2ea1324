// A file that Word pours into a document when it opens it (altChunk): a web page, a web archive or plain text.
import { decodeText } from '../decode.ts';
import { parseHtml } from '../html/parse.ts';
import { walk } from '../html/walk.ts';
import { MAX_HTML_ELEMENTS, MAX_TEXT_FILE_BYTES, megabytes, tooLarge } from '../limits.ts';
import { paragraphsOf } from '../line.ts';
import { readMathml } from '../math/mathml.ts';
import { objectGap } from '../pictures.ts';
import { decodeHtml } from '../readers/html.ts';
import { fromSymbolFont } from '../symbols.ts';
import type { Node } from '../tree.ts';

const fromHtml = (html: string): Node[] => walk(parseHtml(html, MAX_HTML_ELEMENTS), fromSymbolFont, readMathml).nodes;
const fromText = (text: string): Node[] =>
  paragraphsOf(text.replace(/\r\n?/g, '\n')).map((each) => ({ type: 'paragraph', text: each }));

/** `type` is the part's content type and its name, either of which may tell its format. */
export async function readChunk(bytes: Uint8Array, type: string): Promise<Node[]> {
  if (bytes.length > MAX_TEXT_FILE_BYTES)
    throw tooLarge(`embeds a file of more than ${megabytes(MAX_TEXT_FILE_BYTES)}`);
  if (/rfc822|multipart|\.mht(ml)?$/i.test(type)) {
    const { html, text } = await (await import('postal-mime')).default.parse(bytes);
    return html ? fromHtml(html) : text ? fromText(text) : [objectGap()];
  }
  if (/html|\.htm$/i.test(type)) return fromHtml(decodeHtml(bytes));
  return /text\/plain|\.txt$/i.test(type)
    ? fromText(decodeText(bytes))
    : [{ ...objectGap(), characters: Math.ceil(bytes.length / 10) }];
}
