"""The calls to push and chat services. They run in threads, and import their large libraries when needed."""

import base64
import logging
from urllib.parse import urlsplit

from blacktable.tables.model.identity import Subscription
from blacktable.tables.refusals import Refusal
from blacktable.tables.runtime.outbox import Failed

_SECONDS = 10
_KEPT_FOR = 2 * 24 * 60 * 60
"""Seconds for which a push service holds a message for a phone that is off."""


def new_private_key() -> bytes:
    from py_vapid import Vapid

    key = Vapid()
    key.generate_keys()
    return bytes(key.private_pem())


def public_key(private_key: bytes) -> str:
    """As a browser takes it, for `applicationServerKey`."""
    from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat
    from py_vapid import Vapid

    point = Vapid.from_pem(private_key).public_key.public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
    return base64.urlsafe_b64encode(point).decode().rstrip("=")


def check_keys(subscription: Subscription) -> None:
    from pywebpush import WebPusher, WebPushException

    try:
        WebPusher(_info(subscription)).encode(b"trial")
    except (WebPushException, ValueError):
        raise Refusal("bad_request", "push-keys") from None


def push(subscription: Subscription, message: bytes, topic: str, private_key: bytes, home: str) -> bool:
    """False if the subscription has ended. A message that still waits under the same topic is replaced."""
    import requests
    from py_vapid import Vapid
    from pywebpush import WebPushException, webpush

    host = urlsplit(home).hostname or ""
    # Apple's service wants a contact whose domain could be real.
    contact = f"mailto:blacktable@{host if '.' in host and host[-1].isalpha() else 'example.org'}"
    service = urlsplit(subscription.endpoint).hostname
    with requests.Session() as session:
        session.max_redirects = 0
        try:
            webpush(
                _info(subscription),
                message.decode(),
                Vapid.from_pem(private_key),
                {"sub": contact},
                timeout=_SECONDS,
                ttl=_KEPT_FOR,
                headers={"Topic": topic, "Urgency": "high"},
                requests_session=session,
            )
        except WebPushException as error:
            status = None if error.response is None else error.response.status_code
            if status in (404, 410):
                return False
            raise Failed(f"The push service at {service} answered {status}.") from None
        except requests.RequestException as error:
            raise Failed(f"The push service at {service} failed: {type(error).__name__}.") from None
    return True


def can_read(url: str) -> bool:
    import apprise

    # Its warnings can quote the address, which holds the channel's secret.
    logging.getLogger("apprise").setLevel(logging.CRITICAL)
    return apprise.Apprise.instantiate(url) is not None


def post(url: str, title: str, text: str, link: str) -> bool:
    import apprise

    channel = apprise.Apprise(
        asset=apprise.AppriseAsset(app_id="Blacktable", http_redirects=False, async_mode=False)
    )
    if not (can_read(url) and channel.add(url)):
        return False
    body = f"{_inert(text)}\n{link}"
    return bool(channel.notify(body, _inert(title), body_format=apprise.NotifyFormat.TEXT))


def _inert(text: str) -> str:
    """A player's name must not ping a whole server, or hide a link."""
    return text.replace("@", "@\u200b").replace("](", "]\u200b(").replace("://", ":\u200b//")


def _info(subscription: Subscription) -> dict[str, object]:
    return {
        "endpoint": subscription.endpoint,
        "keys": {"p256dh": subscription.p256dh, "auth": subscription.auth},
    }
