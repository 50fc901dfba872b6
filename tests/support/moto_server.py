"""moto on a port of its own, for tests whose functions run in other processes."""

import logging
import threading
from contextlib import contextmanager
from unittest.mock import patch

from moto.core.base_backend import BackendDict
from moto.dynamodb.responses import DynamoHandler
from moto.server import ThreadedMotoServer

from sixto_local import shortcut


@contextmanager
def moto_server():
    lock, call_action = threading.Lock(), DynamoHandler.call_action

    # moto checks a condition and writes in two steps. Without the lock, a race would test moto.
    def one_at_a_time(handler):
        with lock:
            if not handler.headers["X-Amz-Target"].endswith(".TransactWriteItems"):
                return call_action(handler)
            # moto's own would copy the table, and put the copy in its place after a failed condition.
            request = shortcut.decode(handler.body)
            status, answer = shortcut.call(handler.region, "TransactWriteItems", request)
            return status, {}, shortcut.encode(answer)

    logging.getLogger("werkzeug").setLevel(logging.ERROR)
    BackendDict.reset()
    server = ThreadedMotoServer("127.0.0.1", port=0, verbose=False)
    with patch.object(DynamoHandler, "call_action", one_at_a_time):
        server.start()
        try:
            yield "http://{}:{}".format(*server.get_host_and_port())
        finally:
            server.stop()
