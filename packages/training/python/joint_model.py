"""Keras-Bert-Kbqa's joint model: one encoder under a mention tagger and a predicate head."""

from typing import Any

import torch
from torch import Tensor, nn
from torch.nn.functional import cross_entropy
from torch.nn.utils.rnn import pad_sequence

from encoder import encode_packed, pad
from predicate_head import HOPS, OVERLAPS, PredicateHead, step_logits
from tagger import Tagger

UNLABELLED = -100
SYNONYM = 0.85
DISTINCT = 0.7


def stack(states: list[Tensor]) -> tuple[Tensor, Tensor]:
    return pad_sequence(states, True).float(), pad([[1] * len(state) for state in states]).bool()


def mean_loss(logits: Tensor, labels: Tensor) -> Tensor:
    total = cross_entropy(logits.flatten(0, -2), labels.flatten(), reduction="sum")
    return total / (labels != UNLABELLED).sum().clamp(min=1)


def stranger_loss(hops: Tensor, names: Tensor, gold: Tensor) -> Tensor:
    """Tells each hop's predicate from all the others in the batch, by vectors alone. They cost no further encoding.
    Another schema may have the same predicate, so names that are much like the right one are left out."""
    steps, right = names.flatten(0, 1), gold[gold > 0] - 1
    queries = hops[gold > 0][:, : steps.shape[1]]
    alike = (steps[right] @ steps.T > SYNONYM).scatter(1, right[:, None], False)
    return mean_loss((queries @ steps.T).masked_fill(alike, -1e4), right)


def direction_loss(names: Tensor, mutual: list[int]) -> Tensor:
    """A predicate that holds both ways gets one vector for both directions, and is known by that. Any other gets two."""
    likeness = names.prod(1).sum(-1)
    losses = (likeness - DISTINCT).relu() / 3
    losses[mutual] = 1 - likeness[mutual]
    return losses.sum()


class JointModel(nn.Module):
    input_names = ("ids", "unitPieces", "unitIds", "unitPlaces")
    output_names = ("emissions", "transitions", "kinds", "hopCounts", "hops", "name")

    def __init__(self, encoder: Any, tagger: str, head: str, kinds: int) -> None:
        super().__init__()
        self.encoder = encoder
        self.tagger = Tagger(tagger, encoder.config.hidden_size, encoder.get_input_embeddings().embedding_dim)
        self.head = PredicateHead(head, encoder.config.hidden_size, kinds)
        self.log_variances = nn.Parameter(torch.zeros(2))

    def forward(self, ids: Tensor, pieces: Tensor, characters: Tensor, places: Tensor) -> tuple[Tensor, ...]:
        """The exported graph, for sequences of one length: questions or predicate names."""
        hidden = self.encoder(input_ids=ids, token_type_ids=torch.zeros_like(ids)).last_hidden_state
        emissions = self.tagger(hidden, pieces, self.encoder.get_input_embeddings()(characters), places, None)
        return (
            emissions,
            self.tagger.transitions.clone(),
            *self.head.question(hidden, None),
            self.head.name(hidden, None),
        )

    def losses(self, batch: dict[str, Any]) -> dict[str, Tensor]:
        """A batch with no predicate names trains the tagger alone."""
        rows, names = batch["rows"], batch["names"]
        with torch.autocast("cpu", torch.bfloat16, enabled=torch.cpu._is_avx512_bf16_supported()):
            states = encode_packed(self.encoder, [row["ids"] for row in rows] + names)
        hidden, mask = stack(states[: len(rows)])
        pieces, characters, places, tags = (pad([row[key] for row in rows]) for key in (*self.input_names[1:], "tags"))
        present = pad([[1] * len(row["tags"]) for row in rows]).bool()
        emissions = self.tagger(hidden, pieces, self.encoder.get_input_embeddings()(characters), places, present)
        tagging = self.tagger.loss(emissions, tags, present)
        if not names:
            return {"total": tagging, "tags": tagging}

        kinds, hop_counts, hops = self.head.question(hidden, mask)
        overlaps = torch.zeros(len(rows), len(names), OVERLAPS)
        offsets = torch.full((len(rows), HOPS, 2 * len(names) + 1), -1e4)
        gold = torch.full((len(rows), HOPS), UNLABELLED)
        words = torch.zeros(len(rows), HOPS, hidden.shape[1], dtype=torch.bool)
        for index, row in enumerate(rows):
            overlaps[index, row["firstName"] : row["firstName"] + len(row["overlaps"])] = torch.tensor(row["overlaps"])
            for slot, hop in enumerate(row["hops"]):
                offsets[index, slot, hop["allowed"]] = torch.tensor(hop["weights"]).log()
                words[index, slot, hop["words"]] = True
                gold[index, slot] = hop["gold"]
        vectors = self.head.name(*stack(states[len(rows) :]))
        logits = step_logits(hops, vectors, overlaps) + offsets
        parts = {
            "steps": mean_loss(logits, gold),
            "strangers": stranger_loss(hops, vectors, gold),
            "words": self.head.straying(hidden, mask, words),
            "directions": direction_loss(vectors, batch["mutual"]),
            "kind": mean_loss(kinds, torch.tensor([row["kind"] for row in rows])),
            "count": mean_loss(
                hop_counts, torch.tensor([len(row["hops"]) - 1 if row["hops"] else UNLABELLED for row in rows])
            ),
        }
        # Kendall et al. 2018: each task's loss is weighted by a learnt uncertainty.
        # A question has one tagging and about three choices of path, and each is an observation.
        tasks = torch.stack([tagging, (parts["steps"] + sum(parts.values())) / 2])
        total = (tasks * (-self.log_variances).exp() + self.log_variances / 2) @ torch.tensor([1.0, 3.0])
        return {"total": total, "tags": tagging, **parts}
