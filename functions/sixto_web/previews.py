"""The title and picture that a chat shows for a link, in English. With no game read, they name no player."""

import re
from collections.abc import Mapping

_WORDS = {
    "": ("Sixto", "Six dice, six rows. Play with friends over days, or a bot right now."),
    "join": ("Join my game of Sixto", "Six dice, six rows. A name is all you need to take a seat."),
    "group": ("Join our Sixto group", "Play together, and see who leads the table."),
    "watch": ("Watch a game of Sixto", "See every roll and every mark. You need no account."),
}
_HOST = re.compile(r"[A-Za-z0-9.-]{1,253}(:[0-9]{1,5})?")
_PATH = re.compile(r"[A-Za-z0-9/-]{1,100}")


def tags(folder: str, path: str, headers: Mapping[str, str]) -> str:
    title, description = _WORDS[folder]
    properties = {"type": "website", "site_name": "Sixto", "title": title, "description": description}
    # The caller chooses this header and the path, so only plain ones get into the page.
    if _HOST.fullmatch(host := headers.get("host", "")):
        scheme = "http" if headers.get("x-forwarded-proto") == "http" else "https"
        properties["image"] = f"{scheme}://{host}/app/install/icon-512.png"
        if _PATH.fullmatch(path):
            properties["url"] = f"{scheme}://{host}{path}"
    lines = [f'<meta property="og:{name}" content="{value}">' for name, value in properties.items()]
    return "\n".join([f'<meta name="description" content="{description}">', *lines])
