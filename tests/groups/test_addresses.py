"""The guard on where alerts go. Nothing here connects to anything."""

import pytest

from blacktable.groups.alerts import addresses, sending
from tests.tables.drafts import refused

ALLOWED = {"ntfys://ntfy.example.org", "mailtos://example.org", "https://push.example.org:8443"}


@pytest.mark.parametrize(
    "endpoint",
    [
        "https://fcm.googleapis.com/fcm/send/dX1:APA91b-x_y",
        "https://updates.push.services.mozilla.com/wpush/v2/gAAAAAB",
        "https://web.push.apple.com/QGuQyavXut",
        "https://wns2-par02p.notify.windows.com/w/?token=BQYAAAB%2b",
        "https://push.example.org:8443/mine",
    ],
)
def test_known_and_allowed_push_services_pass(endpoint):
    assert addresses.check_push(endpoint, ALLOWED) is None


@pytest.mark.parametrize(
    "endpoint",
    [
        "http://fcm.googleapis.com/send",
        "https://fcm.googleapis.com:8443/send",
        "https://fcm.googleapis.com.example.net/send",
        "https://fcm.googleapis.com@example.net/send",
        "https://example.net/.push.apple.com/",
        "https://notpush.apple.com/",
        "https://example.net\\@push.example.org:8443/",
        "https://push.example.org/mine",
        "https://localhost/",
        "https://fcm.googleapis.com/send\n",
        "https://[/",
    ],
)
def test_any_other_push_address_is_refused(endpoint):
    with refused("bad_address"):
        addresses.check_push(endpoint, ALLOWED)


@pytest.mark.parametrize(
    "url",
    [
        "https://discord.com/api/webhooks/1234567890/abc-DEF_123",
        "discord://1234567890/abc-DEF_123",
        "tgram://123456:ABC-def_1/-100123",
        "https://ntfy.sh/thursdays",
        "ntfy://thursdays",
        "ntfys://ntfy.example.org/thursdays",
        "mailtos://table:secret@example.org?to=us@example.org",
    ],
)
def test_known_and_allowed_channels_pass_and_apprise_reads_them(url):
    addresses.check_channel(url, ALLOWED)
    assert sending.can_read(url)


@pytest.mark.parametrize(
    "url",
    [
        "ntfy://localhost/topic",
        "ntfy://ntfy.sh/topic",
        "ntfy://localhost?mode=private&to=topic",
        "https://ntfy.sh/topic?attach=file:///tables.db",
        "discord://1/a?template=/tables.db",
        "discord://1/a,json://localhost",
        "ntfys://ntfy.example.org/a json://localhost",
        "json://localhost/",
        "mailtos://table:secret@example.net",
        "mailtos://table:secret@example.org?smtp=localhost",
        "mailtos://table:secret@example.org?to=a;smtp=localhost",
        "mailtos://example.org/x@localhost",
    ],
)
def test_any_other_channel_or_option_is_refused(url):
    with refused("bad_address"):
        addresses.check_channel(url, ALLOWED)
