// The files of a folder that the user picked in a browser.
import { GistlensError, messageOf } from '@gistlens/base/errors';
import { blobFile, type Folder, folderOf, type LargeFile } from './folder.ts';

/** A picker lists subfolders too, such as `onnx/` with a `config.json` of its own. The model is the topmost one. */
export function pickedFolder(files: readonly File[]): Folder {
  const parentOf = (file: File) => (file.webkitRelativePath ?? '').split('/').slice(0, -1);
  const [top] = files
    .filter((file) => file.name === 'config.json')
    .map(parentOf)
    .sort((a, b) => a.length - b.length);
  const pathOf = (file: File) => [...parentOf(file), file.name].join('/');
  return folderOf(top?.at(-1) ?? 'the picked folder', async (name): Promise<LargeFile | undefined> => {
    const file = top && files.find((candidate) => pathOf(candidate) === [...top, name].join('/'));
    if (!file) return;
    const unreadable = (cause: unknown) => {
      throw new GistlensError('checkpoint-invalid', `Cannot read ${name}; pick its folder again. ${messageOf(cause)}`);
    };
    return { size: file.size, read: (offset, length) => blobFile(file).read(offset, length).catch(unreadable) };
  });
}
