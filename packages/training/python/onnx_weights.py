"""Exports a model as an int8 ONNX graph, and reads the weights back from one, so a bundle can be trained further."""

import tempfile
from pathlib import Path

import numpy as np
import onnx
import torch
from onnx.numpy_helper import to_array
from onnxruntime.quantization import quantize_dynamic
from torch import nn

from joint_model import JointModel

TRANSPOSED = ":transposed"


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


def export(model: JointModel, path: str) -> None:
    model.encoder.set_attn_implementation("eager")
    units = torch.ones(2, 7, dtype=torch.long)
    with tempfile.TemporaryDirectory() as folder:
        floats = Path(folder, "floats.onnx")
        torch.onnx.export(
            model,
            (torch.full((2, 5), 5), units, units + 1, units + 2),
            floats,
            input_names=model.input_names,
            output_names=model.output_names,
            dynamic_axes={name: {0: "batch", 1: "pieces" if name == "ids" else "units"} for name in model.input_names},
            opset_version=20,
            dynamo=False,
        )
        exported = onnx.load(floats)
    model.encoder.set_attn_implementation("sdpa")
    name_initializers(exported.graph, model)
    # Seven-bit weights do not overflow on processors without VNNI.
    quantize_dynamic(exported, path, ["MatMul", "Gather"], per_channel=True, reduce_range=True)


def restore(model: nn.Module, path: str) -> None:
    stored = {initializer.name: to_array(initializer) for initializer in onnx.load(path).graph.initializer}

    def read(name: str) -> np.ndarray | None:
        if f"{name}_quantized" not in stored:
            return stored.get(name)
        return (stored[f"{name}_quantized"].astype(np.float32) - stored[f"{name}_zero_point"]) * stored[f"{name}_scale"]

    for name, parameter in model.named_parameters():
        transposed = read(name + TRANSPOSED)
        value = read(name) if transposed is None else transposed.T
        if value is not None:
            parameter.data.copy_(torch.tensor(value))
        elif name != "log_variances":
            raise ValueError(f"{path} does not hold the weights {name}, so it cannot be trained further")
