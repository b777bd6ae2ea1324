// Starts the page.
import { listStyles, partStyles, readerStyles } from '@gistlens/element/parts';
import { Page } from './views/page.ts';

document.adoptedStyleSheets = [...partStyles, readerStyles, listStyles].flatMap(({ styleSheet }) => styleSheet ?? []);
customElements.define('gistlens-page', Page);
