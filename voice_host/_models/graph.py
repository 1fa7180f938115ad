"""Writes an ONNX graph node by node, with its weights streamed to a file beside it."""

from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Any, BinaryIO

import numpy as np
import onnx
from numpy.typing import NDArray
from onnx import TensorProto, helper, numpy_helper
from safetensors import safe_open

Floats = NDArray[np.float32]

_RUNTIME = "com.microsoft"
_RUNTIME_OPERATORS = {"DynamicQuantizeMatMul", "Gelu", "MatMulNBits"}
_PAGE = 4096  # weights that start on a page can be mapped into memory
_BLOCK = 128  # weights that share a scale
_INT8_ARITHMETIC = 4  # an accuracy level of MatMulNBits
_UNSATURATED = 64  # AVX2 adds two products in 16 bits, which larger weights could overflow
_OPSET = 17
_IR_VERSION = 9


def quantised(rows: Floats, largest: int = 127) -> tuple[NDArray[np.int8], Floats]:
    """The rows as int8, and the scale of each."""
    scales = (np.maximum(np.abs(rows).max(axis=1), 1e-12) / largest).astype(np.float32)
    return np.rint(rows / scales[:, None]).astype(np.int8), scales


class Weights:
    """Reads one tensor at a time, so that a small laptop never holds the whole model."""

    def __init__(self, path: Path, progress: Callable[[float], None], prefix: str = "") -> None:
        self._path = path
        self._progress = progress
        self._prefix = prefix
        self._size = path.stat().st_size
        self._read = 0

    def __getitem__(self, name: str) -> Floats:
        with safe_open(self._path, "numpy") as file:
            tensor: Floats = file.get_tensor(self._prefix + name).astype(np.float32, copy=False)
        self._read += tensor.nbytes
        self._progress(min(self._read / self._size, 0.99))
        return tensor

    def pair(self, name: str) -> tuple[Floats, Floats]:
        return self[f"{name}.weight"], self[f"{name}.bias"]


class Graph:
    def __init__(self, weights: BinaryIO) -> None:
        self._weights = weights
        self._nodes: list[onnx.NodeProto] = []
        self._constants: list[TensorProto] = []
        self._inputs: list[onnx.ValueInfoProto] = []
        self._levelled: dict[str, tuple[str, str]] = {}

    def input(self, name: str, shape: Sequence[int | str], kind: int = TensorProto.FLOAT) -> str:
        self._inputs.append(helper.make_tensor_value_info(name, kind, shape))
        return name

    def constant(self, values: NDArray[Any]) -> str:
        name = f"constant{len(self._constants)}"
        if values.nbytes < _PAGE:
            self._constants.append(numpy_helper.from_array(values, name))
            return name
        self._weights.write(bytes(-self._weights.tell() % _PAGE))
        tensor = TensorProto(name=name, dims=values.shape, data_location=TensorProto.EXTERNAL)
        tensor.data_type = helper.np_dtype_to_tensor_dtype(values.dtype)
        place = {
            "location": Path(self._weights.name).name,
            "offset": self._weights.tell(),
            "length": values.nbytes,
        }
        for key, value in place.items():
            tensor.external_data.add(key=key, value=str(value))
        self._weights.write(values.tobytes())
        self._constants.append(tensor)
        return name

    def node(self, operator: str, *inputs: str | NDArray[Any], **attributes: Any) -> str:
        names = [each if isinstance(each, str) else self.constant(each) for each in inputs]
        output = f"value{len(self._nodes)}"
        domain = _RUNTIME if operator in _RUNTIME_OPERATORS else None
        self._nodes.append(helper.make_node(operator, names, [output], domain=domain, **attributes))
        return output

    def reshape(self, value: str, *shape: int) -> str:
        return self.node("Reshape", value, np.array(shape, np.int64))

    def linear(self, value: str, weight: Floats, bias: Floats | None = None) -> str:
        """value @ weight.T + bias, in int8."""
        outputs, inputs = weight.shape
        integers, scales = quantised(weight.reshape(-1, _BLOCK))
        unsigned = (integers.view(np.uint8) ^ 0x80).reshape(outputs, -1, _BLOCK)
        layout = {"K": inputs, "N": outputs, "bits": 8, "block_size": _BLOCK}
        product = self.node(
            "MatMulNBits", value, unsigned, scales, accuracy_level=_INT8_ARITHMETIC, **layout
        )
        return product if bias is None else self.node("Add", product, bias)

    def fast_linear(self, value: str, weight: Floats) -> str:
        """value @ weight.T with one scale for each row of either: three times as fast on AVX2."""
        if value not in self._levelled:
            peaks = self.node("ReduceMax", self.node("Abs", value), axes=[-1])
            peaks = self.node("Add", peaks, np.array(1e-9, np.float32))
            self._levelled[value] = self.node("Div", value, peaks), peaks
        level, peaks = self._levelled[value]
        integers, scales = quantised(weight, _UNSATURATED)
        product = self.node("DynamicQuantizeMatMul", level, integers.T, scales)
        return self.node("Mul", product, peaks)

    def save(self, path: Path, outputs: Mapping[str, str]) -> None:
        nodes = [helper.make_node("Identity", [value], [name]) for name, value in outputs.items()]
        results = [helper.make_tensor_value_info(name, TensorProto.FLOAT, None) for name in outputs]
        graph = helper.make_graph(
            self._nodes + nodes, path.stem, self._inputs, results, self._constants
        )
        opsets = [helper.make_opsetid("", _OPSET), helper.make_opsetid(_RUNTIME, 1)]
        model = helper.make_model(graph, opset_imports=opsets, ir_version=_IR_VERSION)
        path.write_bytes(model.SerializeToString())
