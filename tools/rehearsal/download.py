"""The download for play with no connection, through the gateway."""

from urllib.error import HTTPError
from urllib.request import Request, urlopen

from .checks import expect
from .emulator import TODAY

_BUILT = TODAY / "functions/sixto_web/built"


def fetch_the_download(url: str) -> None:
    files = list(_BUILT.glob("app/offline/**/*.gz"))
    expect(files, "the build has no download")
    for file in files:
        path = f"/{file.relative_to(_BUILT).with_suffix('')}"
        status, encoding, body = _get(url + path)
        whole = (status, encoding, body) == (200, "gzip", file.read_bytes())
        expect(whole, f"{path} answered {status} with {len(body)} bytes, encoded as {encoding}")


def _get(url: str) -> tuple[int, str | None, bytes]:
    try:
        answer = urlopen(Request(url, headers={"Accept-Encoding": "gzip"}), timeout=30)
    except HTTPError as refusal:
        answer = refusal
    with answer:
        return answer.status, answer.headers["Content-Encoding"], answer.read()
