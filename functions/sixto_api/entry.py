"""What Lambda loads. It is apart from the handler because it tunes the whole process for a cold start."""

import gc

# Nearly all that a start allocates lives for good, so looking for garbage in it is wasted time.
gc.disable()

from sixto_core.services.backend import Backend, Handler, lambda_handler  # noqa: E402

from .handler import create_handler  # noqa: E402


@lambda_handler
def handler(backend: Backend) -> Handler:
    wired = create_handler(backend)
    gc.freeze()
    gc.enable()
    return wired
