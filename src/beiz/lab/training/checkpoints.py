"""Saving and resuming a PyTorch training run, and writing the weights that a bot plays by."""

from collections.abc import Mapping
from pathlib import Path
from pickle import UnpicklingError
from typing import Any

import numpy as np

from beiz.games.errors import BadOption
from beiz.lab.extra import require


def require_torch() -> Any:
    """PyTorch, or an error that says to install the `train` extra."""
    return require("torch", "train")


def save_checkpoint(path: Path, parts: Mapping[str, Any], step: int, settings: object) -> None:
    """Store the `state_dict` of each module or optimiser in `parts`.

    `settings` is plain data that identifies the run. A crash leaves the last checkpoint whole.
    """
    states = {name: part.state_dict() for name, part in parts.items()}
    draft = path.with_name(path.name + ".draft")
    require_torch().save({"parts": states, "step": step, "settings": settings}, draft)
    draft.replace(path)


def resume(path: Path, parts: Mapping[str, Any], settings: object) -> int:
    """Load a checkpoint into `parts`, and return its step, or 0 if there is none.

    Raises `BadOption` if the file is damaged, or comes from a run with other `settings`.
    """
    if not path.exists():
        return 0
    torch = require_torch()
    try:
        stored = torch.load(path, weights_only=True)
        if stored["settings"] != settings:
            raise BadOption("{path} comes from a run with other settings.", path=str(path))
        for name, part in parts.items():
            part.load_state_dict(stored["parts"][name])
        return int(stored["step"])
    except (OSError, EOFError, RuntimeError, LookupError, TypeError, UnpicklingError) as error:
        raise BadOption("{path} is not a checkpoint of this run.", path=str(path)) from error


def write_weights(path: Path, tensors: Mapping[str, Any]) -> None:
    """Write tensors, such as a module's `state_dict()`, to an .npz file in half precision."""
    arrays: dict[str, Any] = {
        name: tensor.detach().numpy().astype(np.float16, order="C")
        for name, tensor in tensors.items()
    }
    draft = path.with_name(path.name + ".draft.npz")
    np.savez_compressed(draft, **arrays)
    draft.replace(path)
