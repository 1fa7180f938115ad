"""Turns the published Whisper weights into what the engine runs. It needs no PyTorch."""

import json
from collections.abc import Callable
from pathlib import Path
from typing import Any

import numpy as np
from onnx import TensorProto

from voice_host._models.graph import Floats, Graph, Weights, quantised
from voice_host._models.whisper_tokens import usable_tokens

SOURCE_FILES = ("config.json", "generation_config.json", "tokenizer.json", "model.safetensors")

_HEAD_WIDTH = 64
_VOICE_LAYERS = 3  # the front's last ones


def prepare(source: Path, target: Path, progress: Callable[[float], None]) -> None:
    """Builds the model in `target`, and reports the share done, from 0 to 1."""
    config, generation, tokenizer = (
        json.loads((source / name).read_text(encoding="utf-8")) for name in SOURCE_FILES[:3]
    )
    target.mkdir(parents=True, exist_ok=True)
    ids, spellings, special = usable_tokens(tokenizer, generation)
    weights = Weights(source / "model.safetensors", progress, "model.")
    embedding = weights["decoder.embed_tokens.weight"][ids]
    integers, scales = quantised(embedding)
    np.savez(
        target / "embedding.npz",
        tokens=integers,
        scales=scales,
        positions=weights["decoder.embed_positions.weight"],
    )
    with (target / "front.weights").open("wb") as file:
        _Builder(Graph(file), weights, config).front(target / "front.onnx")
    with (target / "encoder.weights").open("wb") as file:
        _Builder(Graph(file), weights, config).encoder(target / "encoder.onnx")
    with (target / "decoder.weights").open("wb") as file:
        builder = _Builder(Graph(file), weights, config)
        builder.decoder(target / "decoder.onnx", embedding, generation["alignment_heads"])
    description = {
        "voice_width": _VOICE_LAYERS * config["d_model"],
        "special": special,
        "spellings": [spelling.decode("latin-1") for spelling in spellings],
    }
    (target / "whisper.json").write_text(json.dumps(description), encoding="utf-8")
    progress(1.0)


class _Builder:
    def __init__(self, graph: Graph, weights: Weights, config: dict[str, Any]) -> None:
        self._graph = graph
        self._weights = weights
        self._config = config
        self._width: int = config["d_model"]
        self._heads = self._width // _HEAD_WIDTH
        self._front_layers = max(config["encoder_layers"] // 3, _VOICE_LAYERS)

    def front(self, path: Path) -> None:
        """From a spectrogram through the encoder's first layers, which still know who speaks.

        Only the chosen `frames` are computed, each at its place in Whisper's 30 s window.
        Attention counts a frame exp(`frame_bias`) times, so one can stand for many.
        """
        graph, weights = self._graph, self._weights
        x = graph.input("mel", [1, self._config["num_mel_bins"], "columns"])
        frames = graph.input("frames", ["frames"], TensorProto.INT64)
        places = graph.input("places", ["frames"], TensorProto.INT64)
        for stride in (1, 2):
            kernel = (weights[f"encoder.conv{stride}.{part}"] for part in ("weight", "bias"))
            x = graph.node("Gelu", graph.node("Conv", x, *kernel, pads=[1, 1], strides=[stride]))
        x = graph.node("Transpose", graph.reshape(x, self._width, -1), perm=[1, 0])
        positions = graph.node("Gather", weights["encoder.embed_positions.weight"], places)
        x = graph.node("Add", graph.node("Gather", x, frames), positions)
        layers = self._encoder_layers(x, range(self._front_layers))
        voice = graph.node("Concat", *layers[-_VOICE_LAYERS:], axis=1)
        graph.save(path, {"features": layers[-1], "voice": voice})

    def encoder(self, path: Path) -> None:
        """From the front's features to the keys and values that the decoder attends to."""
        x = self._graph.input("features", ["frames", self._width])
        layers = self._encoder_layers(x, range(self._front_layers, self._config["encoder_layers"]))
        x = self._norm(layers[-1], "encoder.layer_norm")
        outputs = {}
        for layer in range(self._config["decoder_layers"]):
            outputs[f"sound_keys{layer}"], outputs[f"sound_values{layer}"] = self._keys_and_values(
                x, f"decoder.layers.{layer}.encoder_attn"
            )
        self._graph.save(path, outputs)

    def _encoder_layers(self, x: str, layers: range) -> list[str]:
        bias = self._graph.input("frame_bias", ["frames"])
        outputs = []
        for layer in layers:
            name = f"encoder.layers.{layer}"
            normal = self._norm(x, f"{name}.self_attn_layer_norm")
            keys, values = self._keys_and_values(normal, f"{name}.self_attn")
            attended, _ = self._attend(normal, keys, values, bias, f"{name}.self_attn")
            x = self._feed_forward(self._graph.node("Add", x, attended), name)
            outputs.append(x)
        return outputs

    def decoder(self, path: Path, embedding: Floats, alignment_heads: list[list[int]]) -> None:
        """One step for many hypotheses. They share a cache, and `mask` shows each its own past."""
        graph, heads = self._graph, self._heads
        x = graph.input("rows", ["rows", self._width])
        mask = graph.input("mask", ["rows", "seen"])
        bias = graph.input("frame_bias", ["frames"])
        outputs, alignments = {}, []
        for layer in range(self._config["decoder_layers"]):
            name = f"decoder.layers.{layer}"
            normal = self._norm(x, f"{name}.self_attn_layer_norm")
            keys, values = self._keys_and_values(normal, f"{name}.self_attn")
            past_keys = graph.input(f"past_keys{layer}", [heads, _HEAD_WIDTH, "past"])
            past_values = graph.input(f"past_values{layer}", [heads, "past", _HEAD_WIDTH])
            keys = graph.node("Concat", past_keys, keys, axis=2)
            values = graph.node("Concat", past_values, values, axis=1)
            outputs[f"keys{layer}"], outputs[f"values{layer}"] = keys, values
            attended, _ = self._attend(normal, keys, values, mask, f"{name}.self_attn")
            x = graph.node("Add", x, attended)
            attended, attention = self._attend(
                self._norm(x, f"{name}.encoder_attn_layer_norm"),
                graph.input(f"sound_keys{layer}", [heads, _HEAD_WIDTH, "frames"]),
                graph.input(f"sound_values{layer}", [heads, "frames", _HEAD_WIDTH]),
                bias,
                f"{name}.encoder_attn",
            )
            x = self._feed_forward(graph.node("Add", x, attended), name)
            if aligned := [head for its_layer, head in alignment_heads if its_layer == layer]:
                alignments.append(graph.node("Gather", attention, np.array(aligned, np.int64)))
        logits = graph.linear(self._norm(x, "decoder.layer_norm"), embedding)
        alignment = graph.node("Concat", *alignments, axis=0)
        results = {
            "scores": graph.node("LogSoftmax", logits, axis=-1),
            "alignment": graph.node("ReduceMean", alignment, axes=[0], keepdims=0),
        }
        graph.save(path, results | outputs)

    def _norm(self, x: str, name: str) -> str:
        gain, bias = self._weights[f"{name}.weight"], self._weights[f"{name}.bias"]
        return self._graph.node("LayerNormalization", x, gain, bias, axis=-1, epsilon=1e-5)

    def _linear(self, x: str, name: str, scale: float = 1.0) -> str:
        bias = None if name.endswith("k_proj") else self._weights[f"{name}.bias"] * scale
        return self._graph.linear(x, self._weights[f"{name}.weight"] * scale, bias)

    def _by_heads(self, x: str, order: tuple[int, ...] = (1, 0, 2)) -> str:
        split = self._graph.reshape(x, -1, self._heads, _HEAD_WIDTH)
        return self._graph.node("Transpose", split, perm=order)

    def _keys_and_values(self, x: str, name: str) -> tuple[str, str]:
        keys = self._by_heads(self._linear(x, f"{name}.k_proj"), (1, 2, 0))
        return keys, self._by_heads(self._linear(x, f"{name}.v_proj"))

    def _attend(self, x: str, keys: str, values: str, bias: str, name: str) -> tuple[str, str]:
        graph = self._graph
        queries = self._by_heads(self._linear(x, f"{name}.q_proj", _HEAD_WIDTH**-0.5))
        scores = graph.node("Add", graph.node("MatMul", queries, keys), bias)
        attention = graph.node("Softmax", scores, axis=-1)
        mixed = graph.node("Transpose", graph.node("MatMul", attention, values), perm=[1, 0, 2])
        return self._linear(graph.reshape(mixed, -1, self._width), f"{name}.out_proj"), attention

    def _feed_forward(self, x: str, name: str) -> str:
        wide = self._linear(self._norm(x, f"{name}.final_layer_norm"), f"{name}.fc1")
        narrow = self._linear(self._graph.node("Gelu", wide), f"{name}.fc2")
        return self._graph.node("Add", x, narrow)
