import { meaningSuite } from './rows.ts';

meaningSuite('bart-large-cnn');
