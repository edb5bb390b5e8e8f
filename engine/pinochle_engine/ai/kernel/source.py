"""The interpreted kernel: all of its modules in one namespace, as the compiled kernel has them."""

# ruff: noqa: F403

from .auction import *
from .bidding import *
from .bits import *
from .card_sense import *
from .chances import *
from .contract import *
from .convention_table import *
from .evidence import *
from .exchanges import *
from .hands import *
from .holdings import *
from .journal import *
from .knowledge import *
from .melds import *
from .network import *
from .own_hand import *
from .play import *
from .promises import *
from .reading import *
from .sampler import *
from .settlement import *
from .shape import *
from .simulation import *
from .solver import *
from .stock import *
from .stock_sense import *
from .stock_simulation import *
from .styles import *
from .terms import *
from .totals import *
