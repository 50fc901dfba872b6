"""`make openapi`"""

import os

from sixto_api.service.routes import CONTRACT
from sixto_local.embedded import shut_out_aws

from .document import as_text, generate

shut_out_aws()
os.environ["POWERTOOLS_LOG_LEVEL"] = "WARNING"
CONTRACT.write_text(as_text(generate()), encoding="utf-8", newline="\n")
print(f"Wrote {os.path.relpath(CONTRACT)}")
