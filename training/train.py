"""Train the reader on lines/, quantise it and write it where the package finds it."""

import argparse
import random
from dataclasses import replace
from pathlib import Path

import torch
from examples import UNKNOWN, Batcher, Example, example, varied
from lines import HERE, load_facts, read
from model import Reader, export, mean_of, restore
from torch import Tensor
from torch.nn import functional
from transformers import AutoTokenizer

DEVICE = "cuda" if torch.cuda.is_available() else "cpu"
BATCH, TOPICS = 48, 6
NEIGHBOURS = 40  # lines this close are often twins, so they stay in one fold
SURE = 0.6


class Trainer:
    def __init__(
        self, base: str, epochs: int, examples: list[Example], resume: Path | None
    ) -> None:
        facts = load_facts()
        self.facts, self.numeric = list(facts), [key for key in facts if "unit" in facts[key]]
        self.base, self.epochs, self.resume = base, epochs, resume
        self.tokenizer = AutoTokenizer.from_pretrained(base).backend_tokenizer
        self.batcher = Batcher(self.tokenizer, examples, self.numeric)
        self.untrained = self._new_reader().eval()

    def _new_reader(self) -> Reader:
        return Reader(self.base, len(self.facts), len(self.numeric)).to(DEVICE)

    def train(self, examples: list[Example], epochs: int) -> Reader:
        torch.manual_seed(0)
        chance, reader = random.Random(0), self._new_reader().train()
        if self.resume:
            restore(reader, self.resume)
        heads = [p for name, p in reader.named_parameters() if not name.startswith("encoder.")]
        groups = [{"params": reader.encoder.parameters()}, {"params": heads}]
        optimiser = torch.optim.AdamW(groups, weight_decay=0.01, fused=True)
        steps = epochs * -(-len(examples) // BATCH)
        schedule = torch.optim.lr_scheduler.OneCycleLR(
            optimiser,
            [1.2e-4, 1e-3] if self.resume else [2e-4, 2e-3],
            steps,
            pct_start=0.08,
            anneal_strategy="linear",
        )
        for epoch in range(epochs):
            print(f"epoch {epoch + 1} of {epochs}", flush=True)
            for batch in self.batcher.batches(list(varied(examples, chance)), BATCH, chance):
                self._loss(
                    reader, {key: value.to(DEVICE) for key, value in batch.items()}
                ).backward()
                torch.nn.utils.clip_grad_norm_(reader.parameters(), 1.0)
                optimiser.step()
                schedule.step()
                optimiser.zero_grad()
        return reader.eval()

    def _loss(self, reader: Reader, batch: dict[str, Tensor]) -> Tensor:
        ids, parts = batch["ids"], batch["parts"]
        stances, figures, topic = reader(ids, parts)
        with torch.no_grad():
            # The base model sees the passage without its heading. A few of them are enough.
            alone = (ids * ((parts == 1) | (ids == ids[:, :1])))[:TOPICS]
            meaning = mean_of(self.untrained.tokens(alone, torch.zeros_like(alone)), alone != 0)
        stance_loss = functional.cross_entropy(
            stances.transpose(1, 2), batch["stances"], reduction="sum", ignore_index=UNKNOWN
        )
        figure_loss = functional.binary_cross_entropy_with_logits(
            figures, batch["figures"].clamp(min=0), (batch["figures"] >= 0).float(), reduction="sum"
        )
        topic_loss = (1 - functional.cosine_similarity(topic[:TOPICS], meaning)).mean()
        return (stance_loss + figure_loss) / len(ids) + 2 * topic_loss

    @torch.no_grad()
    def held_out(self, examples: list[Example], folds: int) -> Tensor:
        """Each line's probabilities, from a reader that was trained without it."""
        found = torch.zeros(len(examples), len(self.facts), 4)
        for fold in range(folds):
            apart = [x for x in examples if x.source // NEIGHBOURS % folds == fold]
            rest = [x for x in examples if x.source // NEIGHBOURS % folds != fold]
            with torch.enable_grad():
                reader = self.train(rest, max(1, self.epochs * 2 // 3))
            for batch in self.batcher.batches(apart, 256):
                stances, _, _ = reader(batch["ids"].to(DEVICE), batch["parts"].to(DEVICE))
                found[batch["sources"]] = stances.softmax(-1).cpu()
        return found


def forgiven(examples: list[Example], held_out: Tensor) -> list[Example]:
    """Where a line has no label but the other lines say that it should, teach neither."""
    stances = torch.tensor([x.stances for x in examples])
    stances[(stances == 0) & (held_out[:, :, 1:].amax(-1) > SURE)] = UNKNOWN
    return [
        replace(x, stances=tuple(row)) for x, row in zip(examples, stances.tolist(), strict=True)
    ]


def report(examples: list[Example], held_out: Tensor, facts: list[str]) -> None:
    stances, guesses = torch.tensor([x.stances for x in examples]), held_out.argmax(-1)
    for number, name in enumerate(("for", "against", "claim"), 1):
        said, true = (guesses == number) & (stances != UNKNOWN), stances == number
        right = (said & true).sum(0)
        scores = 2 * right / (said.sum(0) + true.sum(0))
        worst = [f"{facts[i]} {scores[i]:.2f}" for i in scores.nan_to_num(1).argsort()[:8]]
        print(
            f"{name}: precision {right.sum() / said.sum():.3f},",
            f"recall {right.sum() / true.sum():.3f};",
            f"lowest F1: {', '.join(worst)}",
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--base", default="sentence-transformers/all-MiniLM-L6-v2")
    parser.add_argument("--out", type=Path, default=HERE.parent / "ideawork/judges/local/weights")
    parser.add_argument("--epochs", type=int, default=6)
    parser.add_argument("--folds", type=int, default=0, help="measure, and look for lost labels")
    parser.add_argument("--resume", type=Path, help="a reader.onnx to train on from")
    parser.add_argument("files", type=Path, nargs="*", default=sorted(HERE.glob("lines/*.txt")))
    options = parser.parse_args()
    torch.set_float32_matmul_precision("high")

    lines, errors = read(options.files)
    if errors:
        raise SystemExit("\n".join(errors))
    facts = list(load_facts())
    examples = [example(number, line, facts) for number, line in enumerate(lines)]
    trainer = Trainer(options.base, options.epochs, examples, options.resume)
    if options.folds:
        held_out = trainer.held_out(examples, options.folds)
        report(examples, held_out, facts)
        examples = forgiven(examples, held_out)
    reader = trainer.train(examples, options.epochs)
    export(reader, facts, trainer.numeric, options.out / "reader.onnx")
    trainer.tokenizer.save(str(options.out / "tokenizer.json"), pretty=False)


if __name__ == "__main__":
    main()
