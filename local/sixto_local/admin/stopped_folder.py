"""The table of a stopped server. moto gets only the items that one call needs, so memory stays flat."""

from collections.abc import Iterator, Mapping
from typing import Any

from sixto_core.store.database import Typed

from ..data_folder import DataFolder
from ..embedded import TABLE, Embedded
from ..stack import owing_pushes


class StoppedFolder:
    def __init__(self, folder: DataFolder) -> None:
        self._folder, self.aws = folder, Embedded()
        self._moto = self.aws.connect("dynamodb")

    def call(self, operation: str, **request: Any) -> Any:
        if operation == "scan":
            return self._scan(request.get("ExclusiveStartKey"), request["Limit"])
        if operation == "batch_write_item":
            self._folder.write(map(_as_change, request["RequestItems"][TABLE]))
            return {}
        if operation == "query":
            needed = self._folder.partition(request["ExpressionAttributeValues"][":pk"]["S"])
        else:
            needed = [image for key in _keys_in(request) for image in self._folder.partition(*key)]
        self.aws.hold_only(needed)
        answer = getattr(self._moto, operation)(**request)
        if changes := self.aws.take_records():
            self._folder.write(changes, owing=self._folder.note("owing", []) + owing_pushes(changes))
        return answer

    def _scan(self, after: Typed | None, most: int) -> dict[str, Any]:
        page = self._folder.page_after(next(_keys_in(after), ("", "")), most)
        return {"Items": page, "LastEvaluatedKey": page[-1] if len(page) == most else None}


def _as_change(request: Mapping[str, Any]) -> dict[str, Any]:
    if put := request.get("PutRequest"):
        return {"Keys": put["Item"], "NewImage": put["Item"]}
    return {"Keys": request["DeleteRequest"]["Key"]}


def _keys_in(part: Any) -> Iterator[tuple[str, str]]:
    if isinstance(part, dict) and "pk" in part:
        yield part["pk"]["S"], part["sk"]["S"]
    elif isinstance(part, dict | list):
        for inner in part.values() if isinstance(part, dict) else part:
            yield from _keys_in(inner)
