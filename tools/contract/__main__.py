"""`make openapi`"""

import json
import os

from sixto_api.service.routes import CONTRACT
from sixto_local.embedded import shut_out_aws

from .client_types import CLIENT_TYPES, client_types
from .document import as_text, generate

shut_out_aws()
os.environ["POWERTOOLS_LOG_LEVEL"] = "WARNING"
contract = as_text(generate())
for path, text in ((CONTRACT, contract), (CLIENT_TYPES, client_types(json.loads(contract)))):
    path.write_text(text, encoding="utf-8", newline="\n")
    print(f"Wrote {os.path.relpath(path)}")
