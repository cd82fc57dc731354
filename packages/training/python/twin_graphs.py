"""Writes two ONNX graphs over one file of int8 weights: one with integer products for CPUs, one in floats for GPUs."""

from copy import deepcopy
from pathlib import Path

import numpy as np
import onnx
from onnx import TensorProto
from onnx.external_data_helper import set_external_data
from onnx.helper import make_node, make_opsetid
from onnx.numpy_helper import from_array, to_array

SMALLEST_QUANTISED = 30_000
# Seven-bit weights do not overflow on processors without VNNI.
LIMITS = {"MatMul": 63, "Gather": 127}
# The inputs of products have three axes. The runtime ignores a negative axis when a sentence has no pairs.
CONSTANTS = {"last_axis": np.array([2]), "step": np.float32(1 / 127), "middle": np.uint8(128), "tiny": np.float32(1e-9)}


def rows_to_bytes(x: str) -> list[onnx.NodeProto]:
    """Each token has a scale of its own, so its result does not depend on the others in its batch."""
    return [
        make_node("Abs", [x], [f"{x}/abs"]),
        make_node("ReduceMax", [f"{x}/abs", "last_axis"], [f"{x}/most"]),
        make_node("Add", [f"{x}/most", "tiny"], [f"{x}/range"]),
        make_node("Div", [x, f"{x}/range"], [f"{x}/unit"]),
        make_node("QuantizeLinear", [f"{x}/unit", "step", "middle"], [f"{x}/bytes"]),
    ]


def integer_product(x: str, weights: str, y: str) -> list[onnx.NodeProto]:
    inputs = [f"{x}/bytes", f"{weights}_quantized", "step", f"{weights}_scale", "middle"]
    return [
        make_node("MatMulIntegerToFloat", inputs, [f"{y}/unit"], domain="com.microsoft"),
        make_node("Mul", [f"{y}/unit", f"{x}/range"], [y]),
    ]


def float_product(x: str, weights: str, y: str) -> list[onnx.NodeProto]:
    """The runtime folds the first two nodes into a constant when it loads the graph."""
    return [
        make_node("Cast", [f"{weights}_quantized"], [f"{y}/whole"], to=TensorProto.FLOAT),
        make_node("Mul", [f"{y}/whole", f"{weights}_scale"], [f"{y}/weights"]),
        make_node("MatMul", [x, f"{y}/weights"], [y]),
    ]


def lookup(table: str, ids: str, y: str) -> list[onnx.NodeProto]:
    return [
        make_node("Gather", [f"{table}_quantized", ids], [f"{y}/rows"]),
        make_node("Gather", [f"{table}_scale", ids], [f"{y}/scale"]),
        make_node("Cast", [f"{y}/rows"], [f"{y}/whole"], to=TensorProto.FLOAT),
        make_node("Mul", [f"{y}/whole", f"{y}/scale"], [y]),
    ]


def write_twins(model: onnx.ModelProto, files: dict[str, str]) -> None:
    arrays = {initializer.name: to_array(initializer) for initializer in model.graph.initializer}
    large = {name: array for name, array in arrays.items() if array.size >= SMALLEST_QUANTISED}
    integers, floats, as_bytes = [], [], set()
    for node in model.graph.node:
        name = node.input[node.op_type == "MatMul"] if node.op_type in LIMITS else None
        if name not in large:
            integers.append(node)
            floats.append(node)
            continue
        is_table = node.op_type == "Gather"
        if arrays.pop(name, None) is not None:
            most = np.abs(large[name]).max(int(is_table), keepdims=is_table)
            arrays[f"{name}_scale"] = most.clip(min=1e-9) / np.float32(LIMITS[node.op_type])
            arrays[f"{name}_quantized"] = (large[name] / arrays[f"{name}_scale"]).round().astype(np.int8)
        if not is_table and node.input[0] not in as_bytes:
            as_bytes.add(node.input[0])
            integers += rows_to_bytes(node.input[0])
        integers += (lookup if is_table else integer_product)(*node.input, *node.output)
        floats += (lookup if is_table else float_product)(*node.input, *node.output)

    tensors = [from_array(np.asarray(array), name) for name, array in {**arrays, **CONSTANTS}.items()]
    with open(files["weights"], "wb") as weights:
        for tensor in (tensor for tensor in tensors if len(tensor.raw_data) > 1024):
            set_external_data(tensor, Path(files["weights"]).name, weights.tell(), len(tensor.raw_data))
            weights.write(tensor.raw_data + bytes(-len(tensor.raw_data) % 64))
            tensor.ClearField("raw_data")
    model.opset_import.append(make_opsetid("com.microsoft", 1))
    for path, nodes in [(files["graph"], integers), (files["floatGraph"], floats)]:
        twin = deepcopy(model)
        del twin.graph.node[:], twin.graph.initializer[:]
        twin.graph.node.extend(nodes)
        twin.graph.initializer.extend(tensors)
        Path(path).write_bytes(twin.SerializeToString())
