"""The figures and plots of the strategy page: `python -m beiz.lab.ribs.strategy docs`.

May import `beiz.bots`, `beiz.lab.ribs` and Matplotlib.
"""
