import { meaningSuite } from './rows.ts';

meaningSuite('smollm2-135m');
