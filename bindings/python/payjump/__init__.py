"""Tournament equity (Malmuth-Harville ICM), from a final table to a million players.

Stacks come in any order and any unit; a stack of 0 has just busted. Payouts run from first place
down. Both are lists or arrays of any layout, and results are NumPy arrays. A dict or a pandas
Series gives the stacks names. Players, seats and places count from 0. Every call releases the GIL,
ends at Ctrl-C, and raises InvalidInput, a ValueError, for input that it refuses.

>>> import payjump
>>> payjump.equities([5000, 3000, 2000], [500, 300, 200]).round(2)
array([383.93, 327.5 , 288.57])
"""

from . import _native
from ._arguments import InputWarning as InputWarning
from ._event import *
from ._field import *
from ._native import *
from ._options import Future as Future
from ._reading import *
from ._spot import Spot as Spot
from ._table import *

__all__ = [name for name in dir() if not name.startswith("_")]
__version__: str = _native.version()

for _type in (InputWarning, InvalidInput, ReadError, TooLarge):
    _type.__module__ = __name__  # so that a traceback names no private module
