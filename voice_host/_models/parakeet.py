"""Turns the published Parakeet weights into what the engine runs. It needs no PyTorch."""

import json
import re
from collections.abc import Callable
from pathlib import Path
from typing import Any

import numpy as np
from onnx import TensorProto

from voice_host._models.graph import Floats, Graph, Weights

_REACH = 160  # frames; any further apart count as this far
_CZECH_TOKEN = re.compile(r"▁?[a-záčďéěíňóřšťúůýž]*|[.,?!]", re.IGNORECASE)


def prepare(source: Path, target: Path, progress: Callable[[float], None]) -> None:
    """Builds the model in `target`, and reports the share done, from 0 to 1."""
    config, tokenizer = (
        json.loads((source / name).read_text(encoding="utf-8"))
        for name in ("config.json", "tokenizer.json")
    )
    target.mkdir(parents=True, exist_ok=True)
    tokens = {n: text for text, n in tokenizer["model"]["vocab"].items()}
    ids = [n for n in sorted(tokens) if _CZECH_TOKEN.fullmatch(tokens[n])]
    spellings = [tokens[n].replace("▁", " ") for n in ids]
    ids.append(config["blank_token_id"])
    weights = Weights(source / "model.safetensors", progress)
    with (target / "encoder.weights").open("wb") as file:
        _Encoder(Graph(file), weights, config["encoder_config"]).save(target / "encoder.onnx")
    with (target / "predictor.weights").open("wb") as file:
        _predictor(Graph(file), weights, config, ids, target / "predictor.onnx")
    with (target / "joint.weights").open("wb") as file:
        _joint(Graph(file), weights, config, ids, target / "joint.onnx")
    description = {"reach": _REACH, "spellings": spellings}
    (target / "parakeet.json").write_text(json.dumps(description), encoding="utf-8")
    progress(1.0)


class _Encoder:
    """A conformer whose frames also attend to the keys and values of sound encoded earlier."""

    def __init__(self, graph: Graph, weights: Weights, config: dict[str, Any]) -> None:
        self._graph = graph
        self._weights = weights
        self._config = config
        self._width: int = config["hidden_size"]
        self._heads: int = config["num_attention_heads"]
        self._head_width = self._width // self._heads
        self._outputs: dict[str, str] = {}
        distances = np.arange(-_REACH, _REACH + 1)[:, None]
        angles = distances / 10_000 ** (np.arange(0, self._width, 2) / self._width)
        waves = np.stack([np.sin(angles), np.cos(angles)], axis=-1)
        self._distances = waves.reshape(len(distances), -1).astype(np.float32)

    def save(self, path: Path) -> None:
        """`distances` holds how far each frame lies after each one seen, plus the reach.

        `neighbours` holds the rows that each frame's convolution takes. Row 0 is silence.
        """
        graph = self._graph
        x = self._subsampled(graph.input("mel", [1, 1, "columns", self._config["num_mel_bins"]]))
        graph.input("distances", [self._heads, "frames", "seen"], TensorProto.INT64)
        graph.input("neighbours", ["frames", self._config["conv_kernel_size"]], TensorProto.INT64)
        for layer in range(self._config["num_hidden_layers"]):
            name = f"encoder.layers.{layer}"
            x = graph.node("Add", x, self._feed_forward(x, name, 1))
            normal = self._norm(x, f"{name}.norm_self_att")
            x = graph.node("Add", x, self._attention(normal, f"{name}.self_attn", layer))
            normal = self._norm(x, f"{name}.norm_conv")
            x = graph.node("Add", x, self._convolution(normal, f"{name}.conv"))
            x = graph.node("Add", x, self._feed_forward(x, name, 2))
            x = self._norm(x, f"{name}.norm_out")
        sound = graph.linear(x, *self._weights.pair("encoder_projector"))
        graph.save(path, {"sound": sound} | self._outputs)

    def _subsampled(self, x: str) -> str:
        graph, name = self._graph, "encoder.subsampling"
        halving = {"strides": [2, 2], "pads": [1] * 4}
        x = graph.node("Conv", x, *self._weights.pair(f"{name}.layers.0"), **halving)
        for layer in (2, 5):
            kernel, bias = self._weights.pair(f"{name}.layers.{layer}")
            x = graph.node("Conv", graph.node("Relu", x), kernel, bias, group=len(bias), **halving)
            x = graph.node("Conv", x, *self._weights.pair(f"{name}.layers.{layer + 1}"))
        weight, bias = self._weights.pair(f"{name}.linear")
        x = graph.node("Transpose", graph.node("Relu", x), perm=[0, 2, 1, 3])
        return graph.linear(graph.reshape(x, -1, weight.shape[1]), weight, bias)

    def _norm(self, x: str, name: str) -> str:
        gain, bias = self._weights.pair(name)
        return self._graph.node("LayerNormalization", x, gain, bias, axis=-1, epsilon=1e-5)

    def _linear(self, x: str, name: str, scale: float = 1.0) -> str:
        return self._graph.fast_linear(x, self._weights[f"{name}.weight"].squeeze() * scale)

    def _silu(self, x: str) -> str:
        return self._graph.node("Mul", x, self._graph.node("Sigmoid", x))

    def _feed_forward(self, x: str, layer: str, number: int) -> str:
        name = f"{layer}.feed_forward{number}"
        wide = self._linear(self._norm(x, f"{layer}.norm_feed_forward{number}"), f"{name}.linear1")
        return self._linear(self._silu(wide), f"{name}.linear2", 0.5)

    def _by_heads(self, x: str, order: tuple[int, ...] = (1, 0, 2)) -> str:
        split = self._graph.reshape(x, -1, self._heads, self._head_width)
        return self._graph.node("Transpose", split, perm=order)

    def _attention(self, x: str, name: str, layer: int) -> str:
        graph, heads, width = self._graph, self._heads, self._head_width
        scale = width**-0.5
        queries = self._by_heads(self._linear(x, f"{name}.q_proj", scale))
        keys = self._by_heads(self._linear(x, f"{name}.k_proj"), (1, 2, 0))
        values = self._by_heads(self._linear(x, f"{name}.v_proj"))
        self._outputs |= {f"keys{layer}": keys, f"values{layer}": values}
        past_keys = graph.input(f"past_keys{layer}", [heads, width, "past"])
        past_values = graph.input(f"past_values{layer}", [heads, "past", width])
        for_content, for_place = (
            graph.node("Add", queries, self._weights[f"{name}.{bias}"][:, None] * scale)
            for bias in ("bias_u", "bias_v")
        )
        places = self._weights[f"{name}.relative_k_proj.weight"] @ self._distances.T
        by_place = graph.node("MatMul", for_place, places.reshape(heads, width, -1))
        scores = graph.node(
            "Add",
            graph.node("MatMul", for_content, graph.node("Concat", past_keys, keys, axis=2)),
            graph.node("GatherElements", by_place, "distances", axis=2),
        )
        attention = graph.node("Softmax", scores, axis=-1)
        mixed = graph.node("MatMul", attention, graph.node("Concat", past_values, values, axis=1))
        mixed = graph.reshape(graph.node("Transpose", mixed, perm=[1, 0, 2]), -1, self._width)
        return self._linear(mixed, f"{name}.o_proj")

    def _convolution(self, x: str, name: str) -> str:
        """By gathering rows, because the runtime's own depthwise convolution is slow."""
        graph, weights = self._graph, self._weights
        value, gate = np.split(weights[f"{name}.pointwise_conv1.weight"].squeeze(), 2)
        opening = graph.node("Sigmoid", graph.fast_linear(x, gate))
        x = graph.node("Mul", graph.fast_linear(x, value), opening)
        gain, bias = weights.pair(f"{name}.norm")
        gain = gain / np.sqrt(weights[f"{name}.norm.running_var"] + 1e-5)
        bias = bias - gain * weights[f"{name}.norm.running_mean"]
        kernel = weights[f"{name}.depthwise_conv.weight"].squeeze().T * gain
        x = graph.node("Concat", np.zeros((1, self._width), np.float32), x, axis=0)
        x = graph.node("Mul", graph.node("Gather", x, "neighbours"), kernel)
        x = graph.node("Add", graph.node("ReduceSum", x, np.array([1]), keepdims=0), bias)
        return self._linear(self._silu(x), f"{name}.pointwise_conv2")


def _predictor(
    graph: Graph, weights: Weights, config: dict[str, Any], ids: list[int], path: Path
) -> None:
    """One step of the LSTM for many texts. A state holds each layer's output and cell."""
    width, layers = config["decoder_hidden_size"], config["num_decoder_layers"]
    tokens = graph.input("tokens", ["rows"], TensorProto.INT64)
    state = graph.input("state", ["rows", 2 * layers * width])

    def part(value: str, number: int) -> str:
        edges = (np.array([each]) for each in (number * width, (number + 1) * width, 1))
        return graph.node("Slice", value, *edges)

    x, grown = graph.node("Gather", weights["decoder.embedding.weight"][ids], tokens), []
    for layer in range(layers):
        own: dict[str, Floats] = {
            name: weights[f"decoder.lstm.{name}_l{layer}"]
            for name in ("weight_ih", "weight_hh", "bias_ih", "bias_hh")
        }
        gates = graph.node(
            "Add",
            graph.linear(x, own["weight_ih"], own["bias_ih"] + own["bias_hh"]),
            graph.linear(part(state, 2 * layer), own["weight_hh"]),
        )
        enter, keep, show = (graph.node("Sigmoid", part(gates, n)) for n in (0, 1, 3))
        new = graph.node("Mul", enter, graph.node("Tanh", part(gates, 2)))
        cell = graph.node("Add", graph.node("Mul", keep, part(state, 2 * layer + 1)), new)
        x = graph.node("Mul", show, graph.node("Tanh", cell))
        grown += [x, cell]
    expectation = graph.linear(x, *weights.pair("decoder.decoder_projector"))
    graph.save(path, {"expectation": expectation, "grown": graph.node("Concat", *grown, axis=1)})


def _joint(
    graph: Graph, weights: Weights, config: dict[str, Any], ids: list[int], path: Path
) -> None:
    """From a frame plus a text's expectation to the next token, and to the frames that it lasts."""
    x = graph.node("Relu", graph.input("rows", ["rows", config["decoder_hidden_size"]]))
    weight, bias = weights.pair("joint.head")
    heads = {"tokens": np.array(ids), "durations": np.arange(config["vocab_size"], len(bias))}
    outputs = {
        name: graph.node("LogSoftmax", graph.linear(x, weight[rows], bias[rows]), axis=-1)
        for name, rows in heads.items()
    }
    graph.save(path, outputs)
