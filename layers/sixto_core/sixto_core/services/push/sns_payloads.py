"""A notice in the forms that APNs and FCM v1 take."""

import json
from typing import Any

from .notices import BADGE, Notice

SNS_PLATFORMS = {"apns": "APNS", "apns_sandbox": "APNS_SANDBOX", "fcm": "GCM"}


def payload(notice: Notice, platform: str) -> dict[str, Any]:
    if notice.kind == BADGE:
        return _silent(notice, platform)
    data, key = notice.data, f"sixto_{notice.kind}"
    alert = {"body": notice.text, "loc-key": key, "loc-args": [notice.others]}
    apple = {"aps": {"alert": alert, "badge": notice.badge, "sound": "default", "thread-id": notice.topic}}
    if platform != "fcm":
        return apple | data
    android = {
        "tag": notice.topic,
        "body_loc_key": key,
        "body_loc_args": [notice.others],
        "notification_count": notice.badge,
    }
    message = {
        "data": data,
        # Android shows a body if there is one, even where the app has a string in the right language.
        "notification": {"title": "Sixto"} | ({"body": notice.text} if notice.is_translated else {}),
        # At normal priority, a phone that lies still hears nothing until it next wakes.
        "android": {"priority": "high", "collapse_key": notice.topic, "notification": android},
        # An iOS app may get its pushes through FCM too.
        "apns": {"headers": {"apns-collapse-id": notice.topic}, "payload": apple},
    }
    return {"fcmV1Message": {"message": message}}


def _silent(notice: Notice, platform: str) -> dict[str, Any]:
    """With no alert, iOS only sets the badge. On Android the app gets the data, and does that itself."""
    apple = {"aps": {"badge": notice.badge}}
    if platform != "fcm":
        return apple | notice.data
    # At normal priority, since Android punishes an app whose urgent messages show nothing.
    message = {"data": notice.data | {"badge": str(notice.badge)}, "apns": {"payload": apple}}
    return {"fcmV1Message": {"message": message}}


def publish_arguments(notice: Notice, platform: str) -> dict[str, Any]:
    body = json.dumps(payload(notice, platform), ensure_ascii=False)
    arguments: dict[str, Any] = {
        "MessageStructure": "json",
        "Message": json.dumps(
            {"default": notice.text or notice.kind, SNS_PLATFORMS[platform]: body}, ensure_ascii=False
        ),
    }
    if platform != "fcm":
        attributes = {"COLLAPSE_ID": notice.topic, "PUSH_TYPE": "alert"}
        arguments["MessageAttributes"] = {
            f"AWS.SNS.MOBILE.APNS.{name}": {"DataType": "String", "StringValue": value}
            for name, value in attributes.items()
        }
    return arguments
