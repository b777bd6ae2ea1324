// gistlens in a browser.
export * from './browser.ts';
export * from './common.ts';
