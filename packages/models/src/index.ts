// Finds a model, keeps it, and hands out its tensors and tokenizer. Runs anywhere: a `Host` supplies the rest.
export type { Host } from './host.ts';
export { type OpenChat, type OpenEncoder, type OpenModel, openEncoder, openModel, openWriter } from './open.ts';
export { publicName } from './public-name.ts';
export { lookUp } from './store/look-up.ts';
export { eraseModels, listDownloads, listModels, removeModel } from './store/manage.ts';
export type { DownloadProgress, OpenOptions } from './store/origin.ts';
export { tuningFile } from './store/tuning-file.ts';
export type { ChatModel, Message, TextModel, Tokenizer } from './text-model.ts';
