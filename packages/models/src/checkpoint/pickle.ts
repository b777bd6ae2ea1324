// Reads a pickle as data. Nothing in it runs: a name that it imports is looked up in the caller's table of plain
// functions, and any other name is refused. Opcodes are those of Python's pickletools, protocols 2 to 5.
import { GistlensError } from '@gistlens/base/errors';
import { viewOf } from '../files/folder.ts';
import { invalid } from '../files/json.ts';

export type Builder = (args: unknown[]) => unknown;

export interface Vocabulary {
  /** By `module.name`. A function may be called with a tuple; anything else stands for itself. */
  globals: ReadonlyMap<string, Builder | object>;
  persistent(id: unknown): unknown;
}

/** The pickle goes on beyond the bytes that were given. */
export class PickleCutShort extends GistlensError {
  constructor(label: string) {
    super('checkpoint-invalid', `${label} is not valid: its pickle is cut short.`);
  }
}

/** Opcodes that build objects of any class, or import by number: INST, OBJ, EXT1, EXT2, EXT4, NEWOBJ, NEWOBJ_EX. */
const UNSAFE_OPCODES = [0x69, 0x6f, 0x82, 0x83, 0x84, 0x81, 0x92];

/** Tuples and lists become arrays, and dictionaries maps. `end` is the offset after the pickle. */
export function unpickle(bytes: Uint8Array, start: number, vocabulary: Vocabulary, label: string) {
  const stack: unknown[] = [];
  const marks: number[] = [];
  const memo = new Map<number, unknown>();
  const decoder = new TextDecoder();
  let offset = start;

  const damaged = () => invalid(label, `its pickle is damaged at byte ${offset}`);
  const unsafe = (what: string) =>
    new GistlensError(
      'checkpoint-unsafe',
      `${label} holds ${what}, which is no tensor or plain container. Nothing in it was run. Use a safetensors copy.`,
    );
  const take = (length: number) => {
    if (offset + length > bytes.length) throw new PickleCutShort(label);
    offset += length;
    return bytes.subarray(offset - length, offset);
  };
  const unsigned = (length: number) => take(length).reduceRight((value, byte) => value * 256 + byte, 0);
  const signed = (length: number) => {
    const value = take(length).reduceRight((sum, byte) => (sum << 8n) | BigInt(byte), 0n);
    return Number(BigInt.asIntN(8 * length, value));
  };
  const text = (length: number) => decoder.decode(take(length));
  const line = () => {
    const end = bytes.indexOf(10, offset);
    return text((end < 0 ? bytes.length : end) + 1 - offset).slice(0, -1);
  };
  const pop = (amount: number) => {
    if (amount < 0 || amount > stack.length) throw damaged();
    return stack.splice(stack.length - amount);
  };
  const popToMark = () => pop(stack.length - (marks.pop() ?? -1));
  const lookUp = (module: unknown, name: unknown) => {
    if (typeof module !== 'string' || typeof name !== 'string') throw damaged();
    const found = vocabulary.globals.get(`${module}.${name}`);
    if (!found) throw unsafe(`${module}.${name}`.slice(0, 100));
    return found;
  };
  const append = (items: unknown[]) => {
    const list = stack.at(-1);
    if (!Array.isArray(list)) throw damaged();
    for (const item of items) list.push(item);
  };
  const setItems = (items: unknown[]) => {
    const map = stack.at(-1);
    if (!(map instanceof Map)) throw damaged();
    for (let i = 0; i < items.length; i += 2) map.set(items[i], items[i + 1]);
  };
  const call = ([builder, args]: unknown[]) => {
    if (typeof builder !== 'function' || !Array.isArray(args)) throw damaged();
    return builder(args);
  };
  const recall = (key: number) => {
    if (!memo.has(key)) throw damaged();
    return memo.get(key);
  };

  /** Opcodes that push a value. */
  const values: Record<number, () => unknown> = {
    78: () => null, // NONE
    136: () => true, // NEWTRUE
    137: () => false, // NEWFALSE
    75: () => unsigned(1), // BININT1
    77: () => unsigned(2), // BININT2
    74: () => signed(4), // BININT
    138: () => signed(unsigned(1)), // LONG1
    71: () => viewOf(take(8)).getFloat64(0), // BINFLOAT
    85: () => text(unsigned(1)), // SHORT_BINSTRING
    84: () => text(unsigned(4)), // BINSTRING
    140: () => text(unsigned(1)), // SHORT_BINUNICODE
    88: () => text(unsigned(4)), // BINUNICODE
    41: () => [], // EMPTY_TUPLE
    133: () => pop(1), // TUPLE1
    134: () => pop(2), // TUPLE2
    135: () => pop(3), // TUPLE3
    116: popToMark, // TUPLE
    93: () => [], // EMPTY_LIST
    125: () => new Map(), // EMPTY_DICT
    104: () => recall(unsigned(1)), // BINGET
    106: () => recall(unsigned(4)), // LONG_BINGET
    99: () => lookUp(line(), line()), // GLOBAL
    147: () => lookUp(...(pop(2) as [unknown, unknown])), // STACK_GLOBAL
    82: () => call(pop(2)), // REDUCE
    81: () => vocabulary.persistent(pop(1)[0]), // BINPERSID
  };
  const actions: Record<number, () => unknown> = {
    128: () => take(1), // PROTO
    149: () => take(8), // FRAME
    40: () => marks.push(stack.length), // MARK
    113: () => memo.set(unsigned(1), stack.at(-1)), // BINPUT
    114: () => memo.set(unsigned(4), stack.at(-1)), // LONG_BINPUT
    148: () => memo.set(memo.size, stack.at(-1)), // MEMOIZE
    97: () => append(pop(1)), // APPEND
    101: () => append(popToMark()), // APPENDS
    115: () => setItems(pop(2)), // SETITEM
    117: () => setItems(popToMark()), // SETITEMS
    98: () => pop(1), // BUILD: a state dictionary's `_metadata`, which is dropped
  };

  for (;;) {
    const opcode = unsigned(1);
    if (opcode === 0x2e) return { value: pop(1)[0], end: offset }; // STOP
    if (opcode in values) stack.push(values[opcode]());
    else if (opcode in actions) actions[opcode]();
    else throw UNSAFE_OPCODES.includes(opcode) ? unsafe('a Python object') : damaged();
  }
}
