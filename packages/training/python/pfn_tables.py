"""PFN's tables. A cell's projection is a sum of one term for each of its two units, so no pair is concatenated."""

import torch
from torch import Tensor, nn
from torch.nn.functional import elu, pad

MAX_SPAN = 28
ENTITY_WIDTH = 96
RELATION_WIDTH = 256
DISTANCES = (1, 2, 3, 4, 6, 9, 13, 19, 28, 42)
RARE = -5.0


def rare_labels(size: int, labels: int) -> nn.Linear:
    layer = nn.Linear(size, labels)
    layer.bias.data += RARE
    return layer


def small_embedding(count: int, size: int) -> nn.Embedding:
    return nn.Embedding.from_pretrained(torch.randn(count, size) * 0.2, freeze=False)


class EntityTable(nn.Module):
    """A cell for each start and length. Its label is factored into whether it is an entity, and of which type."""

    def __init__(self, size: int, global_size: int, types: int) -> None:
        super().__init__()
        self.project = nn.Linear(size, 3 * ENTITY_WIDTH)
        self.from_global = nn.Linear(global_size, ENTITY_WIDTH)
        self.lengths = nn.Parameter(torch.randn(MAX_SPAN, ENTITY_WIDTH) * 0.2)
        self.norm = nn.LayerNorm(ENTITY_WIDTH)
        self.exists = rare_labels(ENTITY_WIDTH, 1)
        self.types = nn.Linear(ENTITY_WIDTH, types)

    def forward(self, features: Tensor, whole: Tensor, present: Tensor) -> tuple[Tensor, Tensor]:
        first, last, inner = self.project(features).split(ENTITY_WIDTH, 2)
        # The difference of two running sums tells a cell what lies between its ends.
        running = inner.cumsum(1) / 4
        ends = torch.arange(features.shape[1])[:, None] + torch.arange(MAX_SPAN)
        starts = first - running + self.from_global(whole)
        cells = elu(self.norm(starts[:, :, None] + pad(last + running, (0, 0, 0, MAX_SPAN))[:, ends] + self.lengths))
        inside = pad(present.float(), (0, MAX_SPAN))[:, ends] > 0
        return cells, self.exists(cells)[..., 0].masked_fill(~inside, -1e4)


class RelationTable(nn.Module):
    """Scores ordered pairs of entities by one unit of each. Only the cells that are asked for are computed."""

    def __init__(self, size: int, global_size: int, relations: int) -> None:
        super().__init__()
        self.project = nn.Linear(size + global_size + ENTITY_WIDTH, 4 * RELATION_WIDTH)
        self.from_between = nn.Linear(size, RELATION_WIDTH)
        self.distances = small_embedding(2 * len(DISTANCES) + 2, RELATION_WIDTH)
        self.norm = nn.LayerNorm(RELATION_WIDTH)
        self.relations = rare_labels(RELATION_WIDTH, relations)

    def forward(self, entities: Tensor, pairs: Tensor, between: Tensor, distances: Tensor) -> Tensor:
        as_subject, as_object = self.project(entities).split(2 * RELATION_WIDTH, 2)
        subject, subject_factor = as_subject[:, pairs[:, 0]].split(RELATION_WIDTH, 2)
        target, target_factor = as_object[:, pairs[:, 1]].split(RELATION_WIDTH, 2)
        cells = subject + target + subject_factor * target_factor + self.from_between(between)
        return self.relations(elu(self.norm(cells + self.distances(distances))))[0]


def gaps(features: Tensor, subjects: Tensor, objects: Tensor) -> tuple[Tensor, Tensor]:
    """For pairs of (sentence, first unit, last unit): the mean features of the gap, and its class by side and size."""
    running = pad(features, (0, 0, 1, 0)).cumsum(1).flatten(0, 1)
    row = subjects[:, 0] * (features.shape[1] + 1)
    start = torch.minimum(subjects[:, 2], objects[:, 2]) + 1
    end = torch.maximum(torch.maximum(subjects[:, 1], objects[:, 1]), start)
    size = (end - start).float()[:, None]
    classes = (size >= torch.tensor(DISTANCES).float()).float().sum(1).long()
    between = (running[row + end] - running[row + start]) / size.clamp(min=1)
    return between[None], 2 * classes + (subjects[:, 1] < objects[:, 1]).long()
