import pytest

from sixto_api.accounts import issuer_keys
from tests.support.issuer import running_issuer


@pytest.fixture
def issuer():
    # A later issuer may get the same port.
    issuer_keys.keys_of.cache_clear()
    with running_issuer() as running:
        yield running
