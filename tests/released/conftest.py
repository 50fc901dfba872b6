import pytest

from tests.released.checkout import RELEASES, Release


@pytest.fixture(scope="module", params=RELEASES)
def release(request):
    return Release(request.param)
