"""SAM's transform, from JSON to JSON. It runs in SAM's own environment, and calls no AWS."""

import json
import sys

from samtranslator.translator.transform import transform

template = json.load(sys.stdin)
for name, resource in template["Resources"].items():
    for uri in {"CodeUri", "ContentUri"} & resource.get("Properties", {}).keys():
        if not resource["Properties"][uri].startswith("s3://"):
            resource["Properties"][uri] = f"s3://artifacts/{name}"
json.dump(transform(template, {}, None), sys.stdout)
