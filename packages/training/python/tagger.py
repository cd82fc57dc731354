"""The mention tagger: an IDCNN or a BiLSTM under a CRF. Decoding is done in TypeScript."""

import torch
from torch import Tensor, nn

WIDTH = 128
TAGS = 3
PLACES = 4


class Idcnn(nn.Module):
    """Iterated dilated convolutions (Strubell et al. 2017): one block, applied twice."""

    def __init__(self) -> None:
        super().__init__()
        self.block = nn.ModuleList(nn.Conv1d(WIDTH, WIDTH, 3, padding=d, dilation=d) for d in (1, 1, 2))

    def forward(self, units: Tensor, mask: Tensor | None) -> Tensor:
        state = units.transpose(1, 2)
        for convolution in [*self.block] * 2:
            state = state + convolution(state if mask is None else state * mask[:, None]).relu()
        return state.transpose(1, 2)


class BiLstm(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.lstm = nn.LSTM(WIDTH, WIDTH // 2, batch_first=True, bidirectional=True)

    def forward(self, units: Tensor, mask: Tensor | None) -> Tensor:
        if mask is None:
            return self.lstm(units)[0]
        packed = nn.utils.rnn.pack_padded_sequence(units, mask.sum(1).cpu(), batch_first=True, enforce_sorted=False)
        return nn.utils.rnn.pad_packed_sequence(self.lstm(packed)[0], batch_first=True)[0]


class Tagger(nn.Module):
    """Tags units: word pieces, except that a piece of several Chinese characters is one unit a character."""

    def __init__(self, kind: str, hidden_size: int, embedding_size: int) -> None:
        super().__init__()
        self.from_piece = nn.Linear(hidden_size, WIDTH)
        self.from_character = nn.Linear(embedding_size, WIDTH)
        self.from_place = nn.Embedding(PLACES, WIDTH)
        nn.init.normal_(self.from_place.weight, std=0.2)
        self.body = Idcnn() if kind == "idcnn" else BiLstm()
        self.emit = nn.Linear(WIDTH, TAGS)
        self.transitions = nn.Parameter(torch.randn(TAGS, TAGS) * 0.01)

    def forward(
        self, hidden: Tensor, pieces: Tensor, characters: Tensor, places: Tensor, mask: Tensor | None
    ) -> Tensor:
        units = self.from_piece(hidden).gather(1, pieces[..., None].expand(-1, -1, WIDTH))
        return self.emit(self.body(units + self.from_character(characters) + self.from_place(places), mask))

    def loss(self, emissions: Tensor, tags: Tensor, mask: Tensor) -> Tensor:
        """The CRF's negative log-likelihood. The first and last units are the encoder's own marks, always outside."""
        gold = (emissions.gather(2, tags[..., None])[..., 0] * mask).sum(1)
        gold = gold + (self.transitions[tags[:, :-1], tags[:, 1:]] * mask[:, 1:]).sum(1)
        total = emissions[:, 0]
        for emission, present in zip(emissions.unbind(1)[1:], mask.unbind(1)[1:], strict=True):
            total = torch.where(present[:, None], (total[..., None] + self.transitions).logsumexp(1) + emission, total)
        return (total.logsumexp(1) - gold).mean()
