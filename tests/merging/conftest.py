import pytest


@pytest.fixture
def ada(world):
    """The account that stays."""
    return world.person("Ada")


@pytest.fixture
def guest(world):
    """Her other account."""
    return world.person("Ada's guest")


@pytest.fixture
def bo(world):
    return world.person("Bo")
