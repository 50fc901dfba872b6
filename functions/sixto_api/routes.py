"""Every resource's routes."""

from .accounts.routes import routes as accounts
from .accounts.sign_in_routes import routes as sign_ins
from .devices.routes import routes as devices
from .games.routes import routes as games
from .lists.routes import routes as lists
from .lobbies.routes import routes as lobbies
from .people.routes import routes as people
from .service.routes import routes as service
from .standings.routes import routes as standings
from .turns.routes import routes as turns

# The resolver tries them in order, so the most used come first.
ROUTES = [*turns, *games, *lists, *lobbies, *accounts, *sign_ins, *devices, *people, *standings, *service]
