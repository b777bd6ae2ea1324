// Older checkpoints keep their tokenizer in other files, which become a `tokenizer.json`.
import type { OlderTokenizer } from '@gistlens/engine';
import type { Folder } from '../files/folder.ts';
import { convertSentencePiece } from '../text/sentencepiece.ts';
import { convertVocabulary } from '../text/vocabulary.ts';
import { convertWordPieces } from '../text/word-pieces.ts';

export async function readOlderTokenizer(folder: Folder, older: OlderTokenizer): Promise<object | undefined> {
  if (older.kind === 'byte-pairs') {
    const vocabulary = await folder.read('vocab.json');
    const merges = vocabulary && (await folder.read('merges.txt'));
    return vocabulary && merges && convertVocabulary(vocabulary, merges, folder.label);
  }
  if (older.kind === 'word-pieces') {
    const vocabulary = await folder.read('vocab.txt');
    return vocabulary && convertWordPieces(vocabulary, await folder.read('tokenizer_config.json'), folder.label);
  }
  if (older.kind !== 'sentence-pieces') return;
  const pieces = await folder.read('spiece.model');
  return pieces && convertSentencePiece(pieces, older, `spiece.model in ${folder.label}`);
}
