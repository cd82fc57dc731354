"""A pretrained BERT-family encoder, run over many short sequences at once."""

import torch
from torch import Tensor, nn
from torch.nn.utils.rnn import pad_sequence
from transformers import AutoModel

PACKED_LENGTH = 64


def load_encoder(name: str, kept_pieces: list[int] | None) -> nn.Module:
    encoder = AutoModel.from_pretrained(name, add_pooling_layer=False)
    if kept_pieces is not None:
        encoder.set_input_embeddings(nn.Embedding.from_pretrained(encoder.get_input_embeddings().weight[kept_pieces]))
        encoder.config.vocab_size = len(kept_pieces)
    return encoder


def freeze_lower_third(encoder: nn.Module) -> None:
    """Keeps the languages aligned and saves a quarter of the time. ALBERT shares one layer, which stays trainable."""
    encoder.get_submodule("embeddings").requires_grad_(False)
    layers = getattr(encoder.encoder, "layer", [])
    for layer in layers[: len(layers) // 3]:
        layer.requires_grad_(False)


def encode_packed(encoder: nn.Module, sequences: list[list[int]], least_width: int = PACKED_LENGTH) -> list[Tensor]:
    """Each sequence's hidden states. Sequences share rows without seeing each other, so little is spent on padding."""
    width = max(least_width, *map(len, sequences))
    rows: list[list[int]] = []
    free: list[int] = []
    for index in sorted(range(len(sequences)), key=lambda i: -len(sequences[i])):
        length = len(sequences[index])
        row = next((r for r, room in enumerate(free) if room >= length), len(rows))
        if row == len(rows):
            rows.append([])
            free.append(width)
        rows[row].append(index)
        free[row] -= length

    def packed(values: list[list[int]], padding: int) -> Tensor:
        return pad([[value for index in row for value in values[index]] for row in rows], padding)

    # RoBERTa counts positions from after its padding id.
    first = getattr(encoder.embeddings, "padding_idx", -1) + 1
    ids = packed(sequences, 0)
    owner = packed([[index] * len(pieces) for index, pieces in enumerate(sequences)], -1)
    hidden = encoder(
        input_ids=ids,
        token_type_ids=torch.zeros_like(ids),
        position_ids=packed([list(range(first, first + len(pieces))) for pieces in sequences], first),
        attention_mask=(owner[:, :, None] == owner[:, None, :])[:, None],
    ).last_hidden_state
    flat = hidden[owner >= 0].split([len(sequences[index]) for row in rows for index in row])
    return [flat[rank] for rank in torch.tensor([index for row in rows for index in row]).argsort().tolist()]


def pad(values: list[list[int]], padding: int = 0) -> Tensor:
    return pad_sequence([torch.tensor(row, dtype=torch.long) for row in values], True, padding)
