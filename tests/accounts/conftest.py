import pytest

from sixto_api.accounts import oidc
from tests.support.issuer import running_issuer


@pytest.fixture
def issuer():
    # A later issuer may get the same port.
    oidc._keys_of.cache_clear()
    with running_issuer() as running:
        yield running
