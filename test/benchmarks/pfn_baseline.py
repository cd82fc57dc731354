"""The speed of PFN as its paper has it: BERT-base in floats, hidden size 300, and every cell of both tables.

Reads one sentence a line, and prints sentences a second. The tables are untrained, which costs the same.
"""

import sys
import time

import torch
from torch import Tensor, nn
from torch.nn.functional import elu
from transformers import AutoModel, AutoTokenizer

ENCODER = "google-bert/bert-base-cased"
SIZE = 300
RELATIONS = 170
BATCH = 8


class Table(nn.Module):
    def __init__(self, labels: int) -> None:
        super().__init__()
        self.to_global = nn.Linear(2 * SIZE, SIZE)
        self.cell = nn.Sequential(nn.Linear(3 * SIZE, SIZE), nn.LayerNorm(SIZE))
        self.label = nn.Linear(SIZE, labels)

    def forward(self, own: Tensor, shared: Tensor) -> Tensor:
        whole = self.to_global(torch.cat([own, shared], -1)).tanh().amax(1)
        cells = torch.cat(torch.broadcast_tensors(own[:, :, None], own[:, None], whole[:, None, None]), -1)
        return self.label(elu(self.cell(cells))).sigmoid()


class PaperPfn(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.encoder = AutoModel.from_pretrained(ENCODER, add_pooling_layer=False)
        self.from_word, self.from_state = nn.Linear(768, 5 * SIZE), nn.Linear(SIZE, 5 * SIZE)
        self.merge = nn.Linear(3 * SIZE, SIZE)
        self.entities, self.relations = Table(1), Table(RELATIONS)

    def forward(self, batch: dict[str, Tensor]) -> tuple[Tensor, Tensor]:
        words = self.encoder(**batch).last_hidden_state
        cell, memories = torch.zeros(len(words), SIZE), []
        for word in words.unbind(1):
            new, *logits = (self.from_word(word) + self.from_state(cell.tanh())).chunk(5, -1)
            a, b, c, d = (gate.softmax(-1).cumsum(-1) for gate in logits)
            gates = [(1 - a, 1 - c), (b, d), ((1 - a) * b, (1 - c) * d)]
            memories.append(torch.cat([for_old * cell + for_new * new.tanh() for for_old, for_new in gates], -1))
            cell = self.merge(memories[-1])
        entity, relation, shared = torch.stack(memories, 1).tanh().chunk(3, -1)
        return self.entities(entity, shared) > 0.5, self.relations(relation, shared) > 0.5


@torch.inference_mode()
def main() -> None:
    tokenizer, model = AutoTokenizer.from_pretrained(ENCODER), PaperPfn().eval()
    sentences = sys.stdin.read().splitlines()
    model(tokenizer(sentences[:BATCH], padding=True, return_tensors="pt"))
    start = time.perf_counter()
    sentences.sort(key=lambda sentence: len(tokenizer.tokenize(sentence)))
    for first in range(0, len(sentences), BATCH):
        model(tokenizer(sentences[first : first + BATCH], padding=True, return_tensors="pt"))
    print(len(sentences) / (time.perf_counter() - start))


if __name__ == "__main__":
    main()
