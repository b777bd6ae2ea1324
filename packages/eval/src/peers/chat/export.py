"""Writes an instruction model as each peer reads it, from the checkpoint that gistlens reads.

    pip install onnx gguf safetensors ml_dtypes huggingface_hub
    python packages/eval/src/peers/chat/export.py REPOSITORY REVISION FOLDER

model.gguf and onnx/model_int8.onnx have our q8's weights: 8 bits, with a scale for each 32. onnx/model_quantized.onnx is
transformers.js's own q8, with a scale for each row. The graphs have onnxruntime's fused operators, but for
the second one's attention: that graph is for WebAssembly, where plain products are faster.
"""

import json
import shutil
import sys
from pathlib import Path

import gguf
import ml_dtypes  # noqa: F401 (teaches numpy bfloat16)
import numpy as np
import onnx
from huggingface_hub import hf_hub_download
from onnx import TensorProto, helper, numpy_helper
from safetensors.numpy import load_file

repository, revision, folder = sys.argv[1], sys.argv[2], Path(sys.argv[3])
(folder / "onnx").mkdir(parents=True, exist_ok=True)
for name in ["config.json", "generation_config.json", "tokenizer.json", "tokenizer_config.json"]:
    shutil.copyfile(hf_hub_download(repository, name, revision=revision), folder / name)
weights = load_file(hf_hub_download(repository, "model.safetensors", revision=revision))
config = json.loads((folder / "config.json").read_text())
LAYERS, WIDTH, EPSILON = config["num_hidden_layers"], config["hidden_size"], config["rms_norm_eps"]
HEADS, KEY_HEADS = config["num_attention_heads"], config["num_key_value_heads"]
SIZE, BLOCK = WIDTH // HEADS, 32
# Twice the model's own, so that a peer can be timed on many documents joined.
POSITIONS = 2 * config["max_position_embeddings"]


def weight(name):
    return weights[f"model.{name}.weight"].astype(np.float32)


def write_gguf(path):
    writer = gguf.GGUFWriter(path, "llama")
    writer.add_block_count(LAYERS)
    writer.add_context_length(POSITIONS)
    writer.add_embedding_length(WIDTH)
    writer.add_feed_forward_length(config["intermediate_size"])
    writer.add_head_count(HEADS)
    writer.add_head_count_kv(KEY_HEADS)
    writer.add_rope_freq_base(config["rope_theta"])
    writer.add_layer_norm_rms_eps(EPSILON)
    writer.add_file_type(gguf.LlamaFileType.MOSTLY_Q8_0)
    tokenizer = json.loads((folder / "tokenizer.json").read_text())
    tokens = sorted(tokenizer["model"]["vocab"], key=tokenizer["model"]["vocab"].get)
    added = {token["content"] for token in tokenizer["added_tokens"]}
    writer.add_tokenizer_model("gpt2")
    writer.add_tokenizer_pre("smollm")
    writer.add_token_list(tokens)
    writer.add_token_types([gguf.TokenType.CONTROL if token in added else gguf.TokenType.NORMAL for token in tokens])
    gguf.SpecialVocab(folder, load_merges=True).add_to_gguf(writer, quiet=True)
    writer.add_add_bos_token(False)
    names = gguf.get_tensor_name_map(gguf.MODEL_ARCH.LLAMA, LAYERS)
    for name, stored in weights.items():
        values, own = stored.astype(np.float32), names.get_name(name, (".weight",))
        if "attn_q" in own or "attn_k" in own:
            # llama.cpp turns neighbours together, where the checkpoint turns a head's halves.
            values = values.reshape(-1, 2, SIZE // 2, WIDTH).swapaxes(1, 2).reshape(values.shape)
        kind = gguf.GGMLQuantizationType.Q8_0 if values.ndim == 2 else gguf.GGMLQuantizationType.F32
        writer.add_tensor(own, gguf.quantize(values, kind), raw_dtype=kind)
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_tensors_to_file()
    writer.close()


def rounded(values):
    scales = np.maximum(np.abs(values).max(-1, keepdims=True) / 127, 1e-12)
    return np.rint(values / scales).astype(np.int8), scales[..., 0]


class Graph:
    def __init__(self):
        self.nodes, self.constants = [], []

    def constant(self, values):
        self.constants.append(numpy_helper.from_array(np.asarray(values), f"constant{len(self.constants)}"))
        return self.constants[-1].name

    def add(self, kind, *inputs, outputs=None, **attributes):
        domain, _, kind = kind.rpartition(".")
        names = [each if isinstance(each, str) else self.constant(each) for each in inputs]
        outputs = outputs or [f"value{len(self.nodes)}"]
        self.nodes.append(helper.make_node(kind, names, outputs, domain=domain, **attributes))
        return outputs[0]


class ByBlocks:
    def __init__(self, graph, values):
        self.graph, (self.rows, self.columns) = graph, values.shape
        data, scales = rounded(values.reshape(self.rows, -1, BLOCK))
        self.data, self.scales = graph.constant(data.view(np.uint8) ^ 128), graph.constant(scales)

    def times(self, x):
        shape = dict(K=self.columns, N=self.rows, bits=8, block_size=BLOCK, accuracy_level=4)
        return self.graph.add("com.microsoft.MatMulNBits", x, self.data, self.scales, **shape)

    def rows_of(self, ids):
        table = self.graph.add("Reshape", self.data, [self.rows, self.columns])
        return self.graph.add("com.microsoft.GatherBlockQuantized", table, ids, self.scales, bits=8, block_size=BLOCK)


class ByRows:
    def __init__(self, graph, values):
        data, scales = rounded(values)
        self.graph, self.data, self.scales = graph, graph.constant(data.T), graph.constant(scales)

    def times(self, x):
        return self.graph.add("com.microsoft.DynamicQuantizeMatMul", x, self.data, self.scales)

    def rows_of(self, ids):
        add = self.graph.add
        rows = add("Cast", add("Gather", add("Transpose", self.data), ids), to=TensorProto.FLOAT)
        return add("Mul", rows, add("Unsqueeze", add("Gather", self.scales, ids), [-1]))


def fused_attention(graph, length, turns):
    length = graph.add("Cast", length, to=TensorProto.INT32)
    last = graph.add("Unsqueeze", graph.add("Sub", length, np.int32(1)), [0])

    def attend(projected, past, present):
        heads = dict(num_heads=HEADS, kv_num_heads=KEY_HEADS, do_rotary=1, outputs=[f"{present[0]}.mixed", *present])
        return graph.add("com.microsoft.GroupQueryAttention", *projected, *past, last, length, *turns, **heads)

    return attend


def plain_attention(graph, length, turns):
    """The heads of queries that share their keys are taken as rows of one product, so no key is repeated."""
    add, group = graph.add, HEADS // KEY_HEADS
    start = add("Sub", length, add("Gather", add("Shape", "input_ids"), 1))
    places = add("Unsqueeze", add("Range", start, length, 1), [0])
    later = add("Greater", add("Range", 0, length, 1), add("Reshape", add("Tile", places, [1, group]), [-1, 1]))
    mask = add("Where", later, np.float32(-1e30), np.float32(0))

    def by_head(x):
        return add("Transpose", add("Reshape", x, [1, 0, -1, SIZE]), perm=[0, 2, 1, 3])

    def attend(projected, past, present):
        queries, keys = (by_head(add("com.microsoft.RotaryEmbedding", x, places, *turns)) for x in projected[:2])
        for old, new, name in zip(past, [keys, by_head(projected[2])], present):
            add("Concat", old, new, axis=2, outputs=[name])
        queries = add("Reshape", queries, [1, KEY_HEADS, -1, SIZE])
        scores = add("com.microsoft.FusedMatMul", queries, present[0], transB=1, alpha=SIZE**-0.5)
        mixed = add("Reshape", add("MatMul", add("Softmax", add("Add", scores, mask)), present[1]), [1, HEADS, -1, SIZE])
        return add("Reshape", add("Transpose", mixed, perm=[0, 2, 1, 3]), [1, -1, WIDTH])

    return attend


def write_onnx(path, Matrix, attention):
    graph = Graph()
    add, declare = graph.add, helper.make_tensor_value_info
    inputs = [declare(name, TensorProto.INT64, [1, name]) for name in ["input_ids", "attention_mask"]]
    outputs = [declare("logits", TensorProto.FLOAT, [1, 1, config["vocab_size"]])]
    angles = np.outer(np.arange(POSITIONS), config["rope_theta"] ** -(np.arange(0, SIZE, 2) / SIZE))
    turns = [graph.constant(turn(angles).astype(np.float32)) for turn in [np.cos, np.sin]]
    attend = attention(graph, add("Gather", add("Shape", "attention_mask"), 1), turns)
    table = Matrix(graph, weight("embed_tokens"))

    def times(x, name):
        return Matrix(graph, weight(name)).times(x)

    def add_and_norm(x, y, name):
        names = [f"{name}.normed", "", "", f"{name}.sum"]
        add("com.microsoft.SkipSimplifiedLayerNormalization", x, y, weight(name), outputs=names, epsilon=EPSILON)
        return names[3], names[0]

    x = table.rows_of("input_ids")
    normed = add("SimplifiedLayerNormalization", x, weight("layers.0.input_layernorm"), epsilon=EPSILON)
    for layer in range(LAYERS):
        at = f"layers.{layer}"
        past, present = ([f"{kind}.{layer}.{part}" for part in ["key", "value"]] for kind in ["past_key_values", "present"])
        inputs += [declare(name, TensorProto.FLOAT, [1, KEY_HEADS, "past_sequence_length", SIZE]) for name in past]
        outputs += [declare(name, TensorProto.FLOAT, [1, KEY_HEADS, "total_sequence_length", SIZE]) for name in present]
        mixed = attend([times(normed, f"{at}.self_attn.{part}_proj") for part in "qkv"], past, present)
        x, normed = add_and_norm(x, times(mixed, f"{at}.self_attn.o_proj"), f"{at}.post_attention_layernorm")
        gate = times(normed, f"{at}.mlp.gate_proj")
        hidden = add("Mul", add("Mul", gate, add("Sigmoid", gate)), times(normed, f"{at}.mlp.up_proj"))
        following = f"layers.{layer + 1}.input_layernorm" if layer + 1 < LAYERS else "norm"
        x, normed = add_and_norm(x, times(hidden, f"{at}.mlp.down_proj"), following)
    add("Identity", table.times(add("Slice", normed, [-1], [POSITIONS], [1])), outputs=["logits"])
    sets = [helper.make_opsetid("", 21), helper.make_opsetid("com.microsoft", 1)]
    whole = helper.make_graph(graph.nodes, "model", inputs, outputs, graph.constants)
    # The weights go beside the graph, from where onnxruntime loads them with the least memory.
    data = path.with_suffix(".onnx_data")
    data.unlink(missing_ok=True)
    onnx.save(helper.make_model(whole, opset_imports=sets, ir_version=10), path, save_as_external_data=True, location=data.name)


write_onnx(folder / "onnx/model_int8.onnx", ByBlocks, fused_attention)
write_onnx(folder / "onnx/model_quantized.onnx", ByRows, plain_attention)
# The last, since it stands for all of them.
write_gguf(folder / "model.part")
(folder / "model.part").rename(folder / "model.gguf")
