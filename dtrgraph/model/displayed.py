"""How results show themselves in Jupyter and Quarto."""

import importlib


class Displayed:
    """A result that a notebook shows as tables and a diagram.

    The drawing code sits above the results, so it is looked up by name when a notebook asks.
    """

    def _repr_html_(self) -> str:
        return str(importlib.import_module("dtrgraph.api.displaying").as_html(self))
