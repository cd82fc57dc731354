"""Exports a model as an int8 ONNX graph, and reads the weights back from one, so a bundle can be trained further."""

import tempfile
from typing import Any

import numpy as np
import onnx
import torch
from onnx.compose import add_prefix_graph
from onnx.helper import make_node
from onnx.numpy_helper import to_array
from onnxruntime.quantization import quantize_dynamic
from torch import nn

from joint_model import JointModel
from partition_filter import MEMORY_SIZE, PartitionFilter, Step
from pfn import Pfn
from twin_graphs import write_twins

TRANSPOSED = ":transposed"
# The CUDA provider has kernels for every operator used at this version, and lacks some at later ones.
OPSET = 18


def name_initializers(graph: onnx.GraphProto, model: nn.Module) -> None:
    """The exporter transposes and renames matrices. This names each after its parameter again."""
    names = {
        value.detach().T.numpy().tobytes(): name + TRANSPOSED
        for name, value in model.named_parameters()
        if value.ndim == 2
    }
    renamed = {}
    for initializer in graph.initializer:
        name = names.get(to_array(initializer).tobytes())
        if name is not None:
            renamed[initializer.name] = name
            initializer.name = name
    for node in graph.node:
        node.input[:] = [renamed.get(name, name) for name in node.input]


def trace(module: nn.Module, inputs: tuple[torch.Tensor, ...], **options: Any) -> onnx.ModelProto:
    with tempfile.NamedTemporaryFile(suffix=".onnx") as file:
        torch.onnx.export(module, inputs, file.name, opset_version=OPSET, dynamo=False, **options)
        return onnx.load(file.name)


def trace_model(model: JointModel | Pfn, inputs: tuple[torch.Tensor, ...]) -> onnx.ModelProto:
    axes = {name: {0: "batch", 1: "pieces" if name in ("ids", "pieceMask") else "units"} for name in model.input_names}
    model.encoder.set_attn_implementation("eager")
    exported = trace(model, inputs, input_names=model.input_names, output_names=model.output_names, dynamic_axes=axes)
    model.encoder.set_attn_implementation("sdpa")
    name_initializers(exported.graph, model)
    return exported


def scan_recurrence(exported: onnx.ModelProto, network: PartitionFilter) -> None:
    """Replaces the recurrence's stand-in by a Scan over one traced step, which reads its weights from outside."""
    node = next(node for node in exported.graph.node if node.op_type == "Recurrence")
    inputs = (torch.ones(2, MEMORY_SIZE), torch.ones(2, 5 * MEMORY_SIZE), *network.parameters(recurse=False))
    names = ["cell", "unit", *node.input[2:]]
    body = trace(Step(), inputs, input_names=names, dynamic_axes={"cell": {0: "batch"}, "unit": {0: "batch"}}).graph
    del body.input[2:]
    body = add_prefix_graph(body, "step/")
    node.CopyFrom(make_node("Scan", node.input[:2], node.output, body=body, num_scan_inputs=1))
    del exported.opset_import[1:]


def export(model: JointModel | Pfn, files: dict[str, str]) -> None:
    ids, units = torch.full((2, 5), 5), torch.ones(2, 7, dtype=torch.long)
    if isinstance(model, Pfn):
        exported = trace_model(model, (ids, ids // 5, units + 1, units + 2, units + 3, units + 4, units))
        scan_recurrence(exported, model.filter)
        write_twins(exported, files)
    else:
        exported = trace_model(model, (ids, units, units + 1, units + 2))
        # Seven-bit weights do not overflow on processors without VNNI.
        quantize_dynamic(exported, files["graph"], ["MatMul", "Gather"], per_channel=True, reduce_range=True)


def restore(model: nn.Module, path: str) -> None:
    stored = {initializer.name: to_array(initializer) for initializer in onnx.load(path).graph.initializer}

    def read(name: str) -> np.ndarray | None:
        if f"{name}_quantized" not in stored:
            return stored.get(name)
        whole = stored[f"{name}_quantized"].astype(np.float32) - stored.get(f"{name}_zero_point", 0)
        return whole * stored[f"{name}_scale"]

    for name, parameter in model.named_parameters():
        transposed = read(name + TRANSPOSED)
        value = read(name) if transposed is None else transposed.T
        if value is not None:
            parameter.data.copy_(torch.tensor(value))
        elif name != "log_variances":
            raise ValueError(f"{path} does not hold the weights {name}, so it cannot be trained further")
