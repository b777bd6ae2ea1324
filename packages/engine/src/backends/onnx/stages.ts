// Runs a list of nodes as several onnxruntime sessions in turn. Building a session copies its weights several times, so
// small sessions bound the memory that loading takes; and an abort can arrive between two of them.
import { create, toBinary } from '@bufbuild/protobuf';
import {
  AttributeProto_AttributeType,
  AttributeProtoSchema,
  GraphProtoSchema,
  ModelProtoSchema,
  NodeProtoSchema,
  StringStringEntryProtoSchema,
  TensorProto_DataLocation,
  TensorProto_DataType,
  TensorProtoSchema,
  TypeProtoSchema,
  ValueInfoProtoSchema,
} from 'onnx-buf';
import type { InferenceSession, Tensor } from 'onnxruntime-node';
import { type Attribute, type Constant, type Elements, type Node, ON_HOST } from './nodes.ts';
import type { Onnx, SerializedModel } from './onnx.ts';

/** Each session has threads of its own, so they should not be many. */
const STAGE_BYTES = 48 * 2 ** 20;

const INLINE_BYTES = 4096;
const CONTRIB = 'com.microsoft';
const { FLOAT, UINT8, INT64 } = TensorProto_DataType;

/** Values are f32 unless their name ends like this. */
const INTEGER_SUFFIX = ':int';

export interface Program {
  /**
   * `between` is awaited after each stage, with the part that is done. `host` computes each `ON_HOST` node in turn. When
   * it gives nothing, the run ends there, with no outputs.
   */
  run(
    feeds: Record<string, Constant>,
    between?: (done: number) => Promise<void>,
    host?: (inputs: Float32Array[]) => Constant | undefined,
  ): Promise<Float32Array<ArrayBuffer>[]>;
  release(): Promise<void>;
}

function cut(nodes: readonly Node[]): Node[][] {
  const stages: Node[][] = [[]];
  let bytes = 0;
  for (const node of nodes) {
    const isApart = node.type === ON_HOST || stages[stages.length - 1][0]?.type === ON_HOST;
    if (isApart || (bytes > 0 && node.weightBytes > 0 && bytes + node.weightBytes > STAGE_BYTES)) {
      stages.push([]);
      bytes = 0;
    }
    stages[stages.length - 1].push(node);
    bytes += node.weightBytes;
  }
  return stages;
}

function attribute(name: string, value: Attribute) {
  const Type = AttributeProto_AttributeType;
  if (typeof value === 'number') return { name, type: Type.INT, i: BigInt(value) };
  return 'float' in value
    ? { name, type: Type.FLOAT, f: value.float }
    : { name, type: Type.INTS, ints: value.map(BigInt) };
}

const typeOf = (data: Elements) => (data instanceof Float32Array ? FLOAT : data instanceof Uint8Array ? UINT8 : INT64);

/** Weights go beside the model and not into it, which spares two copies of each. Shape inference needs small ones inside. */
function initializer(name: string, { dims, data }: Constant, externalData: SerializedModel['externalData']) {
  const bytes = new Uint8Array(data.buffer as ArrayBuffer, data.byteOffset, data.byteLength);
  const tensor = { name, dims: dims.map(BigInt), dataType: typeOf(data) };
  if (bytes.length <= INLINE_BYTES) return create(TensorProtoSchema, { ...tensor, rawData: bytes });
  externalData.push({ path: name, data: bytes });
  const location = create(StringStringEntryProtoSchema, { key: 'location', value: name });
  return create(TensorProtoSchema, {
    ...tensor,
    dataLocation: TensorProto_DataLocation.EXTERNAL,
    externalData: [location],
  });
}

async function serialize(nodes: readonly Node[], wanted: ReadonlySet<string>): Promise<SerializedModel> {
  const constants: Record<string, Constant> = {};
  for (const node of nodes) Object.assign(constants, await node.constants());
  const made = nodes.flatMap((node) => node.outputs);
  const known = new Set(['', ...made, ...Object.keys(constants)]);
  const declare = (name: string) =>
    create(ValueInfoProtoSchema, {
      name,
      type: create(TypeProtoSchema, {
        value: { case: 'tensorType' as const, value: { elemType: name.endsWith(INTEGER_SUFFIX) ? INT64 : FLOAT } },
      }),
    });
  const externalData: SerializedModel['externalData'] = [];
  const model = create(ModelProtoSchema, {
    irVersion: 10n,
    opsetImport: [{ version: 21n }, { domain: CONTRIB, version: 1n }],
    graph: create(GraphProtoSchema, {
      name: 'stage',
      node: nodes.map(({ type, inputs, outputs, attributes }) =>
        create(NodeProtoSchema, {
          opType: type.replace(`${CONTRIB}.`, ''),
          domain: type.startsWith(CONTRIB) ? CONTRIB : '',
          input: inputs,
          output: outputs,
          attribute: Object.entries(attributes).map(([name, value]) =>
            create(AttributeProtoSchema, attribute(name, value)),
          ),
        }),
      ),
      initializer: Object.entries(constants).map(([name, constant]) => initializer(name, constant, externalData)),
      input: [...new Set(nodes.flatMap((node) => node.inputs))].filter((name) => !known.has(name)).map(declare),
      output: made.filter((name) => wanted.has(name)).map(declare),
    }),
  });
  return { model: toBinary(ModelProtoSchema, model), externalData };
}

export async function buildProgram(
  runtime: Onnx,
  nodes: readonly Node[],
  outputs: readonly string[],
): Promise<Program> {
  const stages: { session?: InferenceSession; first: Node; wanted: Set<string> }[] = [];
  const release = async () => {
    for (const { session } of stages.splice(0)) await session?.release();
  };
  const parts = cut(nodes);
  try {
    for (const [index, part] of parts.entries()) {
      const wanted = new Set([
        ...outputs,
        ...parts.slice(index + 1).flatMap((later) => later.flatMap((node) => node.inputs)),
      ]);
      const [first] = part;
      const session = first.type === ON_HOST ? undefined : await runtime.session(await serialize(part, wanted));
      stages.push({ session, first, wanted });
    }
  } catch (error) {
    await release();
    throw error;
  }
  return {
    async run(feeds, between, host) {
      const values = new Map<string, Tensor>();
      const feed = (name: string, { dims, data }: Constant) =>
        values.set(name, new runtime.Tensor(data instanceof Float32Array ? 'float32' : 'int64', data, dims));
      const floatsOf = (name: string) => values.get(name)?.data as Float32Array<ArrayBuffer>;
      for (const [name, constant] of Object.entries(feeds)) feed(name, constant);
      for (const [index, { session, first, wanted }] of stages.entries()) {
        if (session) {
          const inputs = Object.fromEntries(session.inputNames.map((name) => [name, values.get(name) as Tensor]));
          for (const [name, value] of Object.entries(await session.run(inputs))) values.set(name, value);
        } else {
          const result = host?.(first.inputs.map(floatsOf));
          if (!result) return [];
          feed(first.outputs[0], result);
        }
        for (const name of values.keys()) if (!wanted.has(name)) values.delete(name);
        await between?.((index + 1) / stages.length);
      }
      return outputs.map(floatsOf);
    },
    release,
  };
}
