"""Starts the web function and answers one event: `python web.py EVENT`."""

import json
import sys
import time

event = json.loads(sys.argv[1])
started = time.process_time()
from sixto_web.handler import handler  # noqa: E402

imported = time.process_time()
answer = handler(event, None)
# Lambda's runtime does this too, on the function's processor.
payload = json.dumps(answer, ensure_ascii=False).encode()
ended = time.process_time()
if answer["statusCode"] != 200:
    raise RuntimeError(payload)
print(json.dumps({"cold": ended - started, "answer": ended - imported, "bytes": len(payload)}))
