"""The partition filter encoder of Yan et al. 2021: a recurrence that splits its memory between two tasks."""

from typing import Any

import torch
from torch import Tensor, nn

MEMORY_SIZE = 128


class Step(nn.Module):
    def forward(self, cell: Tensor, unit: Tensor, recurrent: Tensor, merge: Tensor, bias: Tensor) -> tuple[Tensor, ...]:
        candidate, logits = (unit + cell.tanh() @ recurrent).view(-1, 5, MEMORY_SIZE).split([1, 4], 1)
        # Each task has a gate for the old cell and one for the candidate. Cummax opens them from opposite ends.
        relation, closed = logits.softmax(2).cumsum(2).view(-1, 2, 2, MEMORY_SIZE).split(1, 1)
        entity = 1 - closed
        # A task's own partition and the shared one add up to its gate.
        for_old, for_new = torch.cat([entity, relation, entity * relation], 1).split(1, 2)
        memory = (for_old * cell[:, None, None] + for_new * candidate.tanh()[:, None]).view(-1, 3 * MEMORY_SIZE)
        return memory @ merge + bias, memory


def recur(cell: Tensor, units: Tensor, *weights: Tensor) -> tuple[Tensor, Tensor]:
    memories, step = [], Step()
    for unit in units:
        cell, memory = step(cell, unit, *weights)
        memories.append(memory)
    return cell, torch.stack(memories)


class ExportedRecurrence(torch.autograd.Function):
    """Tracing would unroll the steps. This leaves one node in their place, which the export makes a Scan."""

    @staticmethod
    def forward(_context: Any, *inputs: Tensor) -> tuple[Tensor, Tensor]:
        return recur(*inputs)

    @staticmethod
    def symbolic(graph: Any, *inputs: Any) -> Any:
        cell, memories = graph.op("askgraph::Recurrence", *inputs, outputs=2)
        return tuple(value.setType(inputs[1].type().with_sizes([None] * n)) for value, n in [(cell, 2), (memories, 3)])


class PartitionFilter(nn.Module):
    def __init__(self, input_size: int) -> None:
        super().__init__()
        size = MEMORY_SIZE
        self.drive = nn.Linear(input_size, 5 * size)
        self.recurrent = nn.Parameter(torch.randn(size, 5 * size) / (3 * size) ** 0.5)
        self.merge = nn.Parameter(torch.randn(3 * size, size) / (9 * size) ** 0.5)
        self.merge_bias = nn.Parameter(torch.zeros(size))
        self.to_global = nn.ModuleList(nn.Linear(2 * size, size) for _ in range(2))

    def forward(self, units: Tensor, present: Tensor) -> list[tuple[Tensor, Tensor]]:
        """For entities and then for relations: each unit's features, and the sentence's global feature."""
        run = ExportedRecurrence.apply if torch.onnx.is_in_onnx_export() else recur
        empty = torch.zeros(units.shape[0], MEMORY_SIZE)
        _, memories = run(empty, self.drive(units).transpose(0, 1), self.recurrent, self.merge, self.merge_bias)
        steps = memories.reshape(units.shape[1], units.shape[0], 3 * MEMORY_SIZE)
        *tasks, shared = steps.permute(1, 0, 2).tanh().split(MEMORY_SIZE, 2)
        return [
            (own, project(torch.cat([own, shared], 2)).tanh().masked_fill(~present[..., None], -1).amax(1, True))
            for own, project in zip(tasks, self.to_global, strict=True)
        ]
