"""The Partition Filter Network (Yan et al. 2021), with its authors' second relation table, for last tokens."""

from typing import Any

import torch
from torch import Tensor, nn
from torch.nn.functional import layer_norm, logsigmoid
from torch.nn.utils.rnn import pad_sequence

from encoder import encode_packed, pad
from partition_filter import MEMORY_SIZE, PartitionFilter
from pfn_tables import MAX_SPAN, RARE, EntityTable, RelationTable, gaps, rare_labels, small_embedding

UNIT_SIZE = 256
SHAPES = 16
CANDIDATE_LOGIT = -1.5
MAX_CANDIDATES = 96


def partly_labelled_loss(logits: Tensor, labels: Tensor, coverage: Tensor) -> Tensor:
    """Cross-entropy where a true cell was labelled only with the probability `coverage` (Elkan and Noto 2008)."""
    unlabelled = (1 - coverage + coverage * torch.sigmoid(-logits)).clamp(min=1e-12).log()
    return -torch.where(labels, logsigmoid(logits), unlabelled).sum()


def ordered_pairs(spans: Tensor) -> Tensor:
    index = torch.arange(spans.shape[0])
    return ((spans[:, :1] == spans[:, 0]) & (index[:, None] != index)).nonzero()


def candidate_spans(logits: Tensor) -> Tensor:
    """Rows of (sentence, first unit, last unit). The cap keeps a half-trained model from pairing every span."""
    floor = torch.full_like(logits[:, 0, :1], CANDIDATE_LOGIT).repeat(1, MAX_CANDIDATES)
    least = torch.cat([logits.flatten(1), floor], 1).topk(MAX_CANDIDATES).values[:, -1]
    sentence, first, length = (logits > least[:, None, None]).nonzero().unbind(1)
    return torch.stack([sentence, first, first + length], 1)


class Pfn(nn.Module):
    input_names = ("ids", "pieceMask", "firstPieces", "lastPieces", "unitIds", "shapes", "unitMask")
    output_names = ("spans", "spanLogits", "typeLogits", "pairs", "relationLogits")

    def __init__(self, encoder: Any, types: int, relations: int) -> None:
        super().__init__()
        self.encoder = encoder
        self.from_piece = nn.Linear(encoder.config.hidden_size, 2 * UNIT_SIZE)
        self.from_unit = nn.Linear(encoder.get_input_embeddings().embedding_dim, UNIT_SIZE)
        self.from_shape = small_embedding(SHAPES, UNIT_SIZE)
        self.filter = PartitionFilter(UNIT_SIZE)
        # The tables see each unit itself beside its partition, so they learn before the recurrence has.
        size = UNIT_SIZE + MEMORY_SIZE
        self.entities = EntityTable(size, MEMORY_SIZE, types)
        self.tables = nn.ModuleList(RelationTable(size, MEMORY_SIZE, relations) for _ in range(2))

    def relabel(self, types: list[int], relations: list[int]) -> None:
        """Gives the output layers new labels. Each entry is the label's old index, or -1 for a new one."""
        for owner, name, kept in [(self.entities, "types", types), *((t, "relations", relations) for t in self.tables)]:
            old, index = getattr(owner, name), torch.tensor(kept)
            new = (rare_labels if name == "relations" else nn.Linear)(old.in_features, len(kept))
            for target, source in zip(new.parameters(), old.parameters(), strict=True):
                target.data[index >= 0] = source.data[index[index >= 0]]
            setattr(owner, name, new)

    def partition(self, hidden: Tensor, first: Tensor, last: Tensor, ids: Tensor, shapes: Tensor, mask: Tensor) -> Any:
        opening, closing = self.from_piece(hidden).flatten(0, 1).split(UNIT_SIZE, 1)
        row = torch.arange(hidden.shape[0])[:, None] * hidden.shape[1]
        own = self.from_unit(self.encoder.get_input_embeddings()(ids)) + self.from_shape(shapes)
        units = layer_norm(opening[row + first] + closing[row + last] + own, [UNIT_SIZE])
        entity, relation = [(torch.cat([task, units], 2), whole) for task, whole in self.filter(units, mask > 0)]
        return *self.entities(*entity, mask > 0), relation

    def relate(self, spans: Tensor, cells: Tensor, features: Tensor, whole: Tensor) -> tuple[Tensor, ...]:
        """The types of the spans, their ordered pairs, and each pair's relations by both tables together."""
        row = spans[:, 0] * features.shape[1]
        own = cells.flatten(0, 2)[(row + spans[:, 1]) * MAX_SPAN + spans[:, 2] - spans[:, 1]]
        pairs = ordered_pairs(spans)
        gap = gaps(features, spans[pairs[:, 0]], spans[pairs[:, 1]])
        first, last = (
            table(torch.cat([features.flatten(0, 1)[row + unit], whole[:, 0][spans[:, 0]], own], 1)[None], pairs, *gap)
            for table, unit in zip(self.tables, (spans[:, 1], spans[:, 2]), strict=True)
        )
        return self.entities.types(own[None])[0], pairs, first + last - RARE

    def forward(self, ids: Tensor, mask: Tensor, *units: Tensor) -> tuple[Tensor, ...]:
        """The exported graph."""
        bias = (mask[:, None, None].float() - 1) * 1e4
        hidden = self.encoder(input_ids=ids, token_type_ids=ids * 0, attention_mask=bias).last_hidden_state
        cells, logits, relation = self.partition(hidden, *units)
        spans = candidate_spans(logits)
        flat = (spans[:, 0] * logits.shape[1] + spans[:, 1]) * MAX_SPAN + spans[:, 2] - spans[:, 1]
        return spans, logits.flatten()[flat], *self.relate(spans, cells, *relation)

    def losses(self, batch: dict[str, Any]) -> dict[str, Tensor]:
        rows = batch["rows"]
        hidden = pad_sequence(encode_packed(self.encoder, [row["ids"] for row in rows], 0), True).float()
        cells, logits, relation = self.partition(
            hidden, *(pad([r[name] for r in rows]) for name in self.input_names[2:])
        )

        gold = torch.tensor(batch["spans"], dtype=torch.long).view(-1, 3)
        labels, rivals = torch.zeros_like(logits).bool(), torch.zeros_like(logits).bool()
        labels[gold[:, 0], gold[:, 1], gold[:, 2] - gold[:, 1]] = True
        starts = torch.arange(logits.shape[1])[:, None]
        for sentence, first, last in gold.tolist():
            rivals[sentence] |= (starts <= last) & (starts + torch.arange(MAX_SPAN) >= first)
        coverage = torch.tensor([row["entityCoverage"] for row in rows])[:, None, None].maximum(rivals.float())

        # What the model itself finds beside the labelled entities is paired too, as it will be in use.
        spans = torch.cat([gold, candidate_spans(logits.detach().masked_fill(rivals, -1e4))])
        types, pairs, scores = self.relate(spans, cells, *relation)
        number = torch.zeros(len(spans), len(spans), dtype=torch.long)
        number[pairs[:, 0], pairs[:, 1]] = torch.arange(len(pairs))
        subject, target, label, sure = torch.tensor(batch["facts"], dtype=torch.long).view(-1, 4).unbind(1)
        facts = torch.zeros_like(scores).bool()
        facts[number[subject, target][sure > 0], label[sure > 0]] = True
        known = torch.tensor([row["relationCoverage"] for row in rows]).float()[spans[pairs[:, 0], 0]]
        known[number[subject, target], label] = 0
        known *= torch.tensor(batch["trusts"] + [1.0] * (len(spans) - len(gold)))[pairs].prod(1, True)
        possible = torch.tensor(batch["types"], dtype=torch.bool).view(-1, types.shape[1])

        parts = {
            "entities": partly_labelled_loss(logits, labels, coverage),
            "types": -types[: len(gold)].log_softmax(1).masked_fill(~possible, -1e4).logsumexp(1).sum(),
            "relations": partly_labelled_loss(scores, facts, known),
        }
        # For 32 word pieces, about a sentence.
        parts = {name: loss * 32 / sum(len(row["ids"]) for row in rows) for name, loss in parts.items()}
        return {"total": parts["entities"] + parts["types"] / 2 + parts["relations"], **parts}
