// What only Node can do with models: keep them in the user's cache folder, and write packs.
export { type NodeHost, nodeHost } from './node/host.ts';
export { type Lock, tryLock } from './node/lock.ts';
export { packModel, storePack } from './node/pack.ts';
export { isPackFile } from './pack/layout.ts';
