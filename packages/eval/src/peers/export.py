"""Exports the ONNX files that transformers.js reads, in each format that the side-by-side benchmark tries.

    pip install "optimum-onnx[onnxruntime]" onnx-ir accelerate
    python packages/eval/src/peers/export.py [MODEL...]

They go to $GISTLENS_PEERS/models, by default under ~/.cache/gistlens-peers. Files that are there already are kept.
"""

import json
import logging
import os
import sys
from pathlib import Path

import onnx
from huggingface_hub import hf_hub_download
from onnxruntime.quantization import QuantType, quantize_dynamic
from onnxruntime.quantization.matmul_nbits_quantizer import MatMulNBitsQuantizer
from onnxruntime.transformers.float16 import convert_float_to_float16
from optimum.exporters.onnx import main_export

MODELS = {"t5-small": "google-t5/t5-small", "bart-large-cnn": "facebook/bart-large-cnn"}
GRAPHS = ["encoder_model", "decoder_model_merged"]
HOME = Path(os.environ.get("GISTLENS_PEERS", Path.home() / ".cache/gistlens-peers"))

# transformers.js 2 runs onnxruntime 1.14, which reads no later file than this.
OPSET, IR_VERSION = 14, 8


def save_for_version_2(source, target):
    model = onnx.load(source)
    model.ir_version = IR_VERSION
    onnx.save(model, target)


def export(repository, folder):
    main_export(repository, folder, task="text2text-generation-with-past", opset=OPSET, do_validation=False)
    (folder / "onnx").mkdir(exist_ok=True)
    for file in folder.glob("*.onnx"):
        if file.stem in GRAPHS:
            save_for_version_2(file, folder / "onnx" / file.name)
        file.unlink()
    # optimum writes the tokenizer again, in a later form than transformers.js 2 reads. The hub's may lack a type.
    tokenizer = json.loads(Path(hf_hub_download(repository, "tokenizer.json")).read_bytes())
    tokenizer["model"].setdefault("type", "BPE" if "merges" in tokenizer["model"] else "Unigram")
    (folder / "tokenizer.json").write_text(json.dumps(tokenizer, separators=(",", ":")))


def q8(source, target):
    """Integer products on activations that are rounded as they come, with a scale for each output."""
    options = {"EnableSubgraph": True, "MatMulConstBOnly": True}
    quantize_dynamic(source, target, weight_type=QuantType.QInt8, per_channel=True, extra_options=options)
    save_for_version_2(target, target)


def q4(source, target):
    quantizer = MatMulNBitsQuantizer(onnx.load(source), block_size=32, is_symmetric=True)
    quantizer.process()
    onnx.save(quantizer.model.model, target)


def fp16(source, target):
    onnx.save(convert_float_to_float16(onnx.load(source), disable_shape_infer=True), target)


# Each file's suffix, the suffix of the file that it is made from, and how.
FORMATS = [("_quantized", "", q8), ("_q4", "", q4), ("_fp16", "", fp16), ("_q4f16", "_q4", fp16)]

logging.disable(logging.INFO)
for name in sys.argv[1:] or MODELS:
    folder = HOME / "models" / name
    if not all((folder / f"onnx/{graph}.onnx").exists() for graph in GRAPHS):
        export(MODELS[name], folder)
    for suffix, origin, convert in FORMATS:
        for graph in GRAPHS:
            target = folder / f"onnx/{graph}{suffix}.onnx"
            if not target.exists():
                convert(folder / f"onnx/{graph}{origin}.onnx", target)
