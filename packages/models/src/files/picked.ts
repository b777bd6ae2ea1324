// What the user picked in a browser: the files of a folder, or a GGUF file.
import { GistlensError, messageOf } from '@gistlens/base/errors';
import { GGUF_FILE } from '../public-name.ts';
import { blobFile, type Folder, folderOf, type LargeFile } from './folder.ts';

/** A picker lists subfolders too, such as `onnx/` with a `config.json` of its own. The model is the topmost one. */
export function pickedFolder(files: readonly File[]): Folder & { gguf?: string } {
  const parentOf = (file: File) => (file.webkitRelativePath ?? '').split('/').slice(0, -1);
  const configs = files.filter(({ name }) => name === 'config.json');
  const ggufs = configs.length > 0 ? [] : files.filter(({ name }) => GGUF_FILE.test(name));
  if (ggufs.length > 1)
    throw new GistlensError('model-unknown', `${ggufs.length} GGUF files were picked. Pick one, which is not split.`);
  const [top] = [...configs, ...ggufs].map(parentOf).sort((a, b) => a.length - b.length);
  const pathOf = (file: File) => [...parentOf(file), file.name].join('/');
  const folder = folderOf(top?.at(-1) ?? 'the picked folder', async (name): Promise<LargeFile | undefined> => {
    const file = top && files.find((candidate) => pathOf(candidate) === [...top, name].join('/'));
    if (!file) return;
    const unreadable = (cause: unknown) => {
      throw new GistlensError('checkpoint-invalid', `Cannot read ${name}; pick its folder again. ${messageOf(cause)}`);
    };
    return { size: file.size, read: (offset, length) => blobFile(file).read(offset, length).catch(unreadable) };
  });
  return { ...folder, gguf: ggufs[0]?.name };
}
