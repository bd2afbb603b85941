"""The reader's network, and its export to quantised ONNX."""

import json
import tempfile
from pathlib import Path

import torch
from torch import Tensor, nn
from transformers import AutoModel

_KEPT_EXACT = ("/attention/", "/shared/", "/figure/", "/position_embeddings/", "/token_type_")


class Reader(nn.Module):
    """For each fact: none, for, against or claim. For each token: whose figure it is.

    `topic` keeps the base model's sentence embedding, which fine-tuning would otherwise lose.
    """

    def __init__(self, base: str, facts: int, numeric: int) -> None:
        super().__init__()
        self.encoder = AutoModel.from_pretrained(base, add_pooling_layer=False).float()
        width = self.encoder.config.hidden_size
        self.attention = nn.Linear(width, facts, bias=False)
        self.own = nn.Parameter(torch.randn(facts, width, 4) * 0.01)
        self.shared = nn.Linear(width, 4, bias=False)
        self.bias = nn.Parameter(torch.tensor([5.0, 0, -1, -1]).repeat(facts, 1))
        self.figure = nn.Linear(width, numeric)
        self.topic = nn.Linear(width, width)
        nn.init.eye_(self.topic.weight)
        self.dropout = nn.Dropout(0.1)

    def tokens(self, ids: Tensor, parts: Tensor) -> Tensor:
        """The encoder's layers, spelled out so that they export with any sequence length."""
        hidden = (ids == 0)[:, None, None, :] * -1e4
        embeddings = self.encoder.embeddings
        places = torch.ones_like(ids).cumsum(1) - 1
        x = embeddings.word_embeddings(ids) + embeddings.position_embeddings(places)
        x = self.dropout(embeddings.LayerNorm(x + embeddings.token_type_embeddings(parts)))
        heads = self.encoder.config.num_attention_heads
        size = self.encoder.config.hidden_size // heads
        for layer in self.encoder.encoder.layer:
            own = layer.attention.self
            query, key, value = (
                project(x).reshape(x.shape[0], -1, heads, size).transpose(1, 2)
                for project in (own.query, own.key, own.value)
            )
            weights = (query @ key.transpose(2, 3) * size**-0.5 + hidden).softmax(-1)
            x = layer.attention.output(
                (self.dropout(weights) @ value).transpose(1, 2).flatten(2), x
            )
            x = layer.output(layer.intermediate(x), x)
        return x

    def forward(self, ids: Tensor, parts: Tensor) -> tuple[Tensor, Tensor, Tensor]:
        x = self.tokens(ids, parts)
        looks = (self.attention(x) + (ids == 0)[:, :, None] * -1e4).softmax(1)
        seen = self.dropout(looks.transpose(1, 2) @ x + x[:, :1])
        stances = (seen[:, :, :, None] * self.own).sum(2) + self.shared(seen) + self.bias
        return stances, self.figure(x), self.topic(mean_of(x, parts))


def mean_of(tokens: Tensor, chosen: Tensor) -> Tensor:
    weights = chosen[:, :, None].to(tokens.dtype)
    return (tokens * weights).sum(1) / weights.sum(1)


def export(reader: Reader, facts: list[str], numeric: list[str], path: Path) -> None:
    import onnx
    from onnxruntime.quantization import QuantType, quantize_dynamic

    sample = torch.ones((1, 9), dtype=torch.long)
    with tempfile.TemporaryDirectory() as folder:
        exact = Path(folder, "reader.onnx")
        torch.onnx.export(
            reader.cpu().eval(),
            (sample, sample.clone()),
            str(exact),
            input_names=["ids", "parts"],
            output_names=["stances", "figures", "topic"],
            dynamic_axes={name: {1: "tokens"} for name in ("ids", "parts", "figures")},
            opset_version=17,
            dynamo=False,
        )
        graph = onnx.load(exact).graph
        small = [node.name for node in graph.node if node.name.startswith(_KEPT_EXACT)]
        # Seven bits a weight, so that processors without VNNI do not overflow and disagree.
        quantize_dynamic(
            exact,
            path,
            weight_type=QuantType.QInt8,
            per_channel=True,
            reduce_range=True,
            nodes_to_exclude=small,
        )
    model = onnx.load(path)
    onnx.helper.set_model_props(model, {"facts": json.dumps(facts), "numeric": json.dumps(numeric)})
    onnx.save(model, path)


def restore(reader: Reader, path: Path) -> None:
    """Load exported weights back, to train on from them. The facts must be the same."""
    import onnx

    graph = onnx.load(path).graph
    stored = {own.name: torch.tensor(onnx.numpy_helper.to_array(own)) for own in graph.initializer}
    for name in [name.removesuffix("_quantized") for name in stored if name.endswith("_quantized")]:
        steps = stored[f"{name}_quantized"].float() - stored[f"{name}_zero_point"].float()
        stored[name] = steps * stored[f"{name}_scale"]
    # The export drops the names of weight matrices, but keeps their order and their layer's name.
    matrices = {
        node.name.split("/")[1]
        if node.name.startswith((*_KEPT_EXACT, "/topic/"))
        else node.name: stored[name].T
        for node in graph.node
        if node.op_type.startswith("MatMul")
        and (name := node.input[1].removesuffix("_quantized")) in stored
    }
    state = {
        f"{head}.weight": matrices.pop(head) for head in ("attention", "shared", "figure", "topic")
    }
    inner = [
        f"{name}.weight"
        for name, part in reader.named_modules()
        if name.startswith("encoder.") and isinstance(part, nn.Linear)
    ]
    state |= zip(inner, matrices.values(), strict=True)
    reader.load_state_dict({name: (stored | state)[name] for name in reader.state_dict()})
