"""The training process. TypeScript sends one command a line as JSON, and gets one reply a line."""

import json
import os
import sys
from typing import Any

import torch
from transformers import AutoConfig, AutoModel, AutoTokenizer

import onnx_weights
from encoder import freeze_lower_third, load_encoder
from joint_model import JointModel
from pfn import Pfn

HEAD_RATE = 1e-3
MODELS = {"parser": JointModel, "extractor": Pfn}


class Trainer:
    model: Any
    optimizer: torch.optim.Optimizer

    def tokenizer(self, encoder: str) -> str:
        return AutoTokenizer.from_pretrained(encoder).backend_tokenizer.to_str()

    def create(self, settings: dict[str, Any]) -> dict[str, Any]:
        """Starts from a pretrained encoder or from a bundle, and gives the encoder's configuration."""
        torch.manual_seed(0)
        torch.set_num_threads(settings["threads"])
        bundle = settings.get("bundle")
        if bundle:
            encoder = AutoModel.from_config(AutoConfig.for_model(**bundle["config"]), add_pooling_layer=False)
        else:
            encoder = load_encoder(settings["encoder"], settings.get("keptPieces"))
        # No dropout: a run sees few examples often, and is short of time.
        self.model = MODELS[settings["model"]](encoder, **settings["design"]).eval()
        if bundle:
            onnx_weights.restore(self.model, bundle["graph"])
        if "labels" in settings:
            self.model.relabel(**settings["labels"])
        freeze_lower_third(encoder)
        heads = [value for name, value in self.model.named_parameters() if not name.startswith("encoder.")]
        # ALBERT applies its one layer again and again, so an update counts many times over.
        rate = settings["rate"] / (1 if hasattr(encoder.encoder, "layer") else 5)
        groups = [
            {"params": [value for value in encoder.parameters() if value.requires_grad], "peak": rate},
            {"params": heads, "peak": HEAD_RATE},
        ]
        self.optimizer = torch.optim.AdamW(groups, betas=(0.9, 0.98), fused=True)
        return encoder.config.to_diff_dict()

    def train(self, batch: dict[str, Any], pace: float) -> dict[str, float]:
        for group in self.optimizer.param_groups:
            group["lr"] = group["peak"] * pace
        losses = self.model.losses(batch)
        losses["total"].backward()
        torch.nn.utils.clip_grad_norm_(self.model.parameters(), 1.0)
        self.optimizer.step()
        self.optimizer.zero_grad()
        return {name: loss.item() for name, loss in losses.items()}

    @torch.inference_mode()
    def infer(self, inputs: dict[str, list[int]]) -> dict[str, list[float]]:
        outputs = self.model(*(torch.tensor([inputs[name]]) for name in self.model.input_names))
        return {name: value.flatten().tolist() for name, value in zip(self.model.output_names, outputs, strict=True)}

    def save(self, path: str, progress: Any) -> None:
        state = {"model": self.model.state_dict(), "optimizer": self.optimizer.state_dict(), "progress": progress}
        torch.save(state, path + ".part")
        os.replace(path + ".part", path)

    def load(self, path: str) -> Any:
        state = torch.load(path)
        self.model.load_state_dict(state["model"])
        self.optimizer.load_state_dict(state["optimizer"])
        return state["progress"]

    def export(self, files: dict[str, str]) -> None:
        onnx_weights.export(self.model, files)


def main() -> None:
    replies, sys.stdout = sys.stdout, sys.stderr
    trainer = Trainer()
    for line in sys.stdin.buffer:
        command, arguments = json.loads(line)
        print(json.dumps(getattr(trainer, command)(**arguments)), file=replies, flush=True)


if __name__ == "__main__":
    main()
