// The parser alone, without the tables of properties that the package's main entry loads.
declare module 'css-tree/parser' {
  export { parse as default } from 'css-tree';
}
