"""Tournament equity (Malmuth-Harville ICM), from a final table to a million players.

Stacks come in any order and any unit; a stack of 0 has just busted. Payouts run from first place
down. Both are lists or arrays of any layout, and results are NumPy arrays. Players, seats and
places count from 0. Every call releases the GIL, ends at Ctrl-C, and raises InvalidInput, a
ValueError, for input that it refuses.

>>> import payjump
>>> payjump.equities([5000, 3000, 2000], [500, 300, 200]).round(2)
array([383.93, 327.5 , 288.57])
"""

from . import _native
from ._arguments import InputWarning
from ._deal import Deal, deal
from ._equities import PlaceProbabilities, equities, place_probabilities
from ._future import Future
from ._native import InvalidInput, ReadError, TooLarge
from ._push_fold import PushFold, PushFoldNode, ShowdownEquities, showdown
from ._reading import read_spot, run
from ._sampling import (
    SampledEquities,
    SampledPlaces,
    SamplingProgress,
    SamplingSummary,
    sample_equities,
    sample_places,
)
from ._spot import CallPrice, EquityMap, Spot, SpotEquities, generated_stacks
from ._table import BubbleFactors, EquityCurve, Showdown, Table, bubble_factors

__all__ = [
    "BubbleFactors",
    "CallPrice",
    "Deal",
    "EquityCurve",
    "EquityMap",
    "Future",
    "InputWarning",
    "InvalidInput",
    "PlaceProbabilities",
    "PushFold",
    "PushFoldNode",
    "ReadError",
    "SampledEquities",
    "SampledPlaces",
    "SamplingProgress",
    "SamplingSummary",
    "Showdown",
    "ShowdownEquities",
    "Spot",
    "SpotEquities",
    "Table",
    "TooLarge",
    "bubble_factors",
    "deal",
    "equities",
    "generated_stacks",
    "place_probabilities",
    "read_spot",
    "run",
    "sample_equities",
    "sample_places",
    "showdown",
    "vector_target",
]

__version__: str = _native.version()


def vector_target() -> str:
    """The vector instructions chosen for this processor, such as "AVX2" or "NEON"."""
    return _native.vector_target()
