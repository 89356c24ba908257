"""The logs of another program that can be reviewed as Coiffeur: those of jass-kit."""

from beiz.games.coiffeur.jasskit import as_record, deals_in

__all__ = ["as_record", "deals_in"]
