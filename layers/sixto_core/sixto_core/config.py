"""What the template tells a function, through its environment."""

from collections.abc import Mapping
from typing import Literal, NamedTuple

SignUp = Literal["open", "invited"]

_LEADERBOARD_GAMES = 20
_LEADERBOARD_RIVALS = 5


class Config(NamedTuple):
    table_name: str
    applications: Mapping[str, str] = {}
    """SNS platform applications' ARNs, by platform."""
    failure_queue_url: str = ""
    cors_origins: tuple[str, ...] = ()
    public_url: str = ""
    """Where invite links point. Empty means the address that the request came to."""
    gateway_url: str = ""
    """The stack's address without a domain, to which its first passkeys may belong."""
    android_fingerprints: tuple[str, ...] = ()
    rate_limit: int = 0
    """Calls a minute for each source address. 0 means no limit."""
    sign_up: SignUp = "open"
    oidc_issuers: tuple[str, ...] = ()
    oidc_audiences: tuple[str, ...] = ()
    release: str = "unknown"
    maintenance: bool = False
    clock_workers: int = 1
    notice: str = ""
    min_ios_version: str = ""
    min_android_version: str = ""
    support_url: str = ""
    privacy_url: str = ""
    terms_url: str = ""
    hidden_words: tuple[str, ...] = ()
    allowed_words: tuple[str, ...] = ()
    leaderboard_games: int = _LEADERBOARD_GAMES
    leaderboard_rivals: int = _LEADERBOARD_RIVALS
    socket_url: str = ""
    """Empty if there are no live updates. A path alone is on the host that the request came to."""

    @classmethod
    def from_environment(cls, environment: Mapping[str, str]) -> "Config":
        def text(name: str) -> str:
            return environment.get(name, "").strip()

        def listed(name: str) -> tuple[str, ...]:
            return tuple(filter(None, map(str.strip, environment.get(name, "").split(","))))

        def number(name: str, default: int) -> int:
            try:
                return int(text(name) or default)
            except ValueError:
                raise ValueError(f"{name} must be a whole number, not {text(name)!r}") from None

        sign_up = text("SIXTO_SIGN_UP") or "open"
        if sign_up not in ("open", "invited"):
            raise ValueError(f"SIXTO_SIGN_UP must be open or invited, not {sign_up!r}")
        arns = {
            name: environment.get(f"SIXTO_{name.upper()}_ARN") for name in ("apns", "apns_sandbox", "fcm")
        }
        return cls(
            table_name=environment["SIXTO_TABLE"],
            applications={platform: arn for platform, arn in arns.items() if arn},
            failure_queue_url=environment.get("SIXTO_FAILURE_QUEUE_URL", ""),
            cors_origins=listed("SIXTO_CORS_ORIGINS"),
            public_url=environment.get("SIXTO_PUBLIC_URL", "").rstrip("/"),
            gateway_url=text("SIXTO_GATEWAY_URL"),
            android_fingerprints=listed("SIXTO_ANDROID_FINGERPRINTS"),
            rate_limit=number("SIXTO_RATE_LIMIT", 0),
            sign_up="open" if sign_up == "open" else "invited",
            oidc_issuers=listed("SIXTO_OIDC_ISSUERS"),
            oidc_audiences=listed("SIXTO_OIDC_AUDIENCES"),
            release=text("SIXTO_RELEASE") or "unknown",
            maintenance=text("SIXTO_MAINTENANCE").lower() not in ("", "false", "0", "no", "off"),
            clock_workers=number("SIXTO_CLOCK_WORKERS", 1),
            notice=text("SIXTO_NOTICE"),
            min_ios_version=text("SIXTO_MIN_IOS_VERSION"),
            min_android_version=text("SIXTO_MIN_ANDROID_VERSION"),
            support_url=text("SIXTO_SUPPORT_URL"),
            privacy_url=text("SIXTO_PRIVACY_URL"),
            terms_url=text("SIXTO_TERMS_URL"),
            hidden_words=listed("SIXTO_HIDDEN_WORDS"),
            allowed_words=listed("SIXTO_ALLOWED_WORDS"),
            leaderboard_games=number("SIXTO_LEADERBOARD_GAMES", _LEADERBOARD_GAMES),
            leaderboard_rivals=number("SIXTO_LEADERBOARD_RIVALS", _LEADERBOARD_RIVALS),
            socket_url=text("SIXTO_SOCKET_URL"),
        )
