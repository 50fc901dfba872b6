"""A notice in the forms that APNs and FCM v1 take."""

import json
from typing import Any, Literal

from .notices import Notice

Platform = Literal["apns", "apns_sandbox", "fcm"]

SNS_PLATFORMS = {"apns": "APNS", "apns_sandbox": "APNS_SANDBOX", "fcm": "GCM"}


def payload(notice: Notice, platform: str) -> dict[str, Any]:
    data, key = {"kind": notice.kind, "gameId": notice.game_id}, f"sixto_{notice.kind}"
    alert = {"body": notice.text, "loc-key": key, "loc-args": [notice.others]}
    apple = {"aps": {"alert": alert, "badge": notice.badge, "sound": "default", "thread-id": notice.game_id}}
    if platform != "fcm":
        return apple | data
    android = {
        "tag": notice.game_id,
        "body_loc_key": key,
        "body_loc_args": [notice.others],
        "notification_count": notice.badge,
    }
    message = {
        "data": data,
        "notification": {"title": "Sixto", "body": notice.text},
        # At normal priority, a phone that lies still hears nothing until it next wakes.
        "android": {"priority": "high", "collapse_key": notice.game_id, "notification": android},
        # An iOS app may get its pushes through FCM too.
        "apns": {"headers": {"apns-collapse-id": notice.game_id}, "payload": apple},
    }
    return {"fcmV1Message": {"message": message}}


def publish_arguments(notice: Notice, platform: str) -> dict[str, Any]:
    body = json.dumps(payload(notice, platform), ensure_ascii=False)
    arguments: dict[str, Any] = {
        "MessageStructure": "json",
        "Message": json.dumps({"default": notice.text, SNS_PLATFORMS[platform]: body}, ensure_ascii=False),
    }
    if platform != "fcm":
        attributes = {"COLLAPSE_ID": notice.game_id, "PUSH_TYPE": "alert"}
        arguments["MessageAttributes"] = {
            f"AWS.SNS.MOBILE.APNS.{name}": {"DataType": "String", "StringValue": value}
            for name, value in attributes.items()
        }
    return arguments
