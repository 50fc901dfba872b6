"""Run on the release: its demo plays and checks a game in which the given people are seated."""

import json
import sys

from sixto_local import demo

if __name__ == "__main__":
    given = json.load(sys.stdin)
    path, phones = (
        f"/v1/games/{given['game']}",
        [demo.Phone(given["url"], token) for token in given["tokens"]],
    )
    commitment = phones[0].call("GET", path)["fairness"]["commitment"]
    play_out = getattr(demo, "play_out", None) or demo._play_out
    view = play_out(path, phones)
    dice = demo.audit(commitment, view, phones[0].call("GET", f"{path}/turns")["turns"])
    print(json.dumps({"ran": demo.__file__, "dice": dice}))
