import { meaningSuite } from './rows.ts';

meaningSuite('none');
