"""The predicate head: a vector for each hop of a question, to be scored against vectors of predicate names.

Linear layers get three axes throughout: with two they export as Gemm, whose weights the quantiser silently transposes.
"""

import torch
from torch import Tensor, nn
from torch.nn.functional import normalize

HOPS = 3
OVERLAPS = 3
SCALE = 24.0


class AttentionPool(nn.Module):
    def __init__(self, size: int, outputs: int) -> None:
        super().__init__()
        self.attend = nn.Sequential(nn.Linear(size, 96), nn.Tanh(), nn.Linear(96, outputs))

    def weights(self, hidden: Tensor, mask: Tensor | None) -> Tensor:
        scores = self.attend(hidden).transpose(1, 2)
        return (scores if mask is None else scores.masked_fill(~mask[:, None], -1e4)).softmax(-1)

    def forward(self, hidden: Tensor, mask: Tensor | None) -> Tensor:
        return self.weights(hidden, mask) @ hidden


class TextCnnPool(nn.Module):
    def __init__(self, size: int, outputs: int) -> None:
        super().__init__()
        self.convolutions = nn.ModuleList(nn.Conv1d(size, 128, width, padding=width // 2) for width in (1, 3, 5))
        self.project = nn.Linear(3 * 128, outputs * size)
        self.shape = (-1, outputs, size)

    def forward(self, hidden: Tensor, mask: Tensor | None) -> Tensor:
        keep = 1 if mask is None else mask[:, None]
        features = [(convolve(hidden.transpose(1, 2) * keep).relu() * keep).amax(2) for convolve in self.convolutions]
        return self.project(torch.cat(features, 1)[:, None]).reshape(self.shape)


def dense(size: int, outputs: int) -> nn.Module:
    return nn.Sequential(nn.Linear(size, 256), nn.GELU(), nn.Linear(256, outputs))


class PredicateHead(nn.Module):
    def __init__(self, kind: str, size: int, question_kinds: int) -> None:
        super().__init__()
        self.pool = (AttentionPool if kind == "dense" else TextCnnPool)(size, 2 + HOPS)
        self.kind = dense(size, question_kinds)
        self.hop_count = dense(size, HOPS)
        self.hop = dense(size, size)
        self.hop_weights = nn.Linear(size, OVERLAPS + 1)
        nn.init.constant_(self.hop_weights.bias[OVERLAPS:], SCALE / 3)
        self.name_pool = AttentionPool(size, 2)
        self.forwards = dense(size, size)
        self.backwards = dense(size, size)

    def question(self, hidden: Tensor, mask: Tensor | None) -> tuple[Tensor, Tensor, Tensor]:
        """Logits of the kind and the hop count, and a row for each hop, counted from the answer's end:
        its vector, the weights of the word overlaps, and the logit of a predicate that the graph lacks."""
        pooled = self.pool(hidden, mask)
        hops = pooled[:, 2:]
        vectors = normalize(hops + self.hop(hops), dim=-1) * SCALE
        rows = torch.cat([vectors, self.hop_weights(hops)], -1)
        return self.kind(pooled[:, :1]), self.hop_count(pooled[:, 1:2]), rows

    def straying(self, hidden: Tensor, mask: Tensor, words: Tensor) -> Tensor:
        """A loss for hops that attend outside their own words. It teaches the order of hops far sooner than paths do."""
        if not isinstance(self.pool, AttentionPool) or not words.any():
            return torch.zeros(())
        inside = (self.pool.weights(hidden, mask)[:, 2:] * words).sum(-1)
        return -(inside[words.any(-1)] + 1e-6).log().mean()

    def name(self, hidden: Tensor, mask: Tensor | None) -> Tensor:
        """A predicate's unit vectors, forwards and backwards."""
        first, second = self.name_pool(hidden, mask).split(1, 1)
        return normalize(torch.cat([first + self.forwards(first), second + self.backwards(second)], 1), dim=-1)


def step_logits(hops: Tensor, names: Tensor, overlaps: Tensor) -> Tensor:
    """Column 0 is the missing predicate; 2n + 1 and 2n + 2 are name n forwards and backwards."""
    vectors, weights, missing = hops.split([names.shape[-1], OVERLAPS, 1], -1)
    lexical = (weights @ overlaps.transpose(1, 2)).repeat_interleave(2, -1)
    return torch.cat([missing, vectors @ names.flatten(0, 1).T + lexical], -1)
