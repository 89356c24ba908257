"""The command `python -m beiz.lab.ribs.train FOLDER`. Its code is in `beiz.lab.training.ribs`."""

from beiz.lab.training.ribs.stages import main, train

__all__ = ["main", "train"]

if __name__ == "__main__":
    main()
