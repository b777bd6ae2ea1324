import { meaningSuite } from './rows.ts';

meaningSuite('t5-small');
