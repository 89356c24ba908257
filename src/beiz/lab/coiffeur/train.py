"""`python -m beiz.lab.coiffeur.train`, the released name of `beiz.lab.training.coiffeur.train`."""

from beiz.lab.training.coiffeur.train import main

if __name__ == "__main__":
    main()
