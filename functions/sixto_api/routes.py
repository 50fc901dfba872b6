"""All routes at once, for the contract and the tests."""

from .resources import each_route

ROUTES = list(each_route())
