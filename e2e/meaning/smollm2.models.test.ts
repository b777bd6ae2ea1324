import { meaningSuite } from './rows.ts';

meaningSuite('smollm2-1.7b');
