"""What a server loads at its start and on its first requests. Importing this loads it.

It asks for no page: the web function would keep its security policy, which each server must set.
"""

import gc

import sixto_api.routes  # noqa: F401
import sixto_local.server  # noqa: F401
from sixto_local.embedded import shut_out_aws
from tests.support.people import play_out
from tests.support.world import World

shut_out_aws()
_world = World()
play_out(*_world.game(1, bots=["hard"], rules={"maxTurns": 2}))
_world.advance(60)
# Or each copy's first collection would go through all of it.
gc.freeze()
