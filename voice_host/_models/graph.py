"""Writes an ONNX graph node by node, with its weights streamed to a file beside it."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, BinaryIO

import numpy as np
import onnx
from numpy.typing import NDArray
from onnx import TensorProto, helper, numpy_helper

Floats = NDArray[np.float32]

_RUNTIME = "com.microsoft"
_RUNTIME_OPERATORS = {"Gelu", "MatMulNBits"}
_PAGE = 4096  # weights that start on a page can be mapped into memory
_BLOCK = 128  # weights that share a scale
_INT8_ARITHMETIC = 4  # an accuracy level of MatMulNBits
_OPSET = 17
_IR_VERSION = 9


def quantised(rows: Floats) -> tuple[NDArray[np.int8], Floats]:
    """The rows as int8, and the scale of each."""
    scales = (np.maximum(np.abs(rows).max(axis=1), 1e-12) / 127).astype(np.float32)
    return np.rint(rows / scales[:, None]).astype(np.int8), scales


class Graph:
    def __init__(self, weights: BinaryIO) -> None:
        self._weights = weights
        self._nodes: list[onnx.NodeProto] = []
        self._constants: list[TensorProto] = []
        self._inputs: list[onnx.ValueInfoProto] = []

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

    def save(self, path: Path, outputs: Mapping[str, str]) -> None:
        nodes = [helper.make_node("Identity", [value], [name]) for name, value in outputs.items()]
        results = [helper.make_tensor_value_info(name, TensorProto.FLOAT, None) for name in outputs]
        graph = helper.make_graph(
            self._nodes + nodes, path.stem, self._inputs, results, self._constants
        )
        opsets = [helper.make_opsetid("", _OPSET), helper.make_opsetid(_RUNTIME, 1)]
        model = helper.make_model(graph, opset_imports=opsets, ir_version=_IR_VERSION)
        path.write_bytes(model.SerializeToString())
