// Finds and loads Tesseract's data for the languages that a caller asks for.
/// <reference path="./virtual.d.ts" />
import urls from 'virtual:recognition-files';
import { GistlensError, messageOf } from '@gistlens/base/errors';
import { gunzipSync } from 'fflate';
import { languageFile, load } from '#host';
import type { RecognitionOptions } from './options.ts';

const CODE = /^[a-z]{3}(_[a-z]+){0,2}$/;

/** By code, where each language's data lies. Throws `option-invalid`. */
export function findLanguages({ languages = ['eng'], languageFiles = {} }: RecognitionOptions): [string, string][] {
  if (!Array.isArray(languages) || languages.length === 0 || !languages.every((code) => CODE.test(code))) {
    const wanted = "languages must list Tesseract's codes, such as eng, deu or chi_sim";
    throw new GistlensError('option-invalid', `was not read: ${wanted}, and not ${JSON.stringify(languages)}.`);
  }
  return languages.map((code) => {
    try {
      return [code, languageFiles[code] ?? (code === 'eng' ? urls.english : languageFile(code))];
    } catch (error) {
      throw new GistlensError(
        'option-invalid',
        `was not read: there is no data for the language ${code}. ${messageOf(error)}`,
      );
    }
  });
}

export async function loadLanguages(places: readonly [string, string][]): Promise<Record<string, Uint8Array>> {
  const loaded = places.map(async ([code, place]) => {
    const bytes = await load(place);
    // Some hosts unpack a .gz file on its way.
    return [code, bytes[0] === 0x1f && bytes[1] === 0x8b ? gunzipSync(bytes) : bytes];
  });
  return Object.fromEntries(await Promise.all(loaded));
}
