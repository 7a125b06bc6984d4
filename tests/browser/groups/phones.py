"""A browser whose push service is the stand-in on loopback, and steps that the tests of groups share."""

import json

from playwright.sync_api import expect

from tests.browser.layout import check_layout
from tests.browser.pages import button, check_access, confirm, shot

# No browser may subscribe at a real push service, and the headless one refuses all notifications.
_PUSH = """(({ origin: wanted, endpoint, p256dh, auth }) => {
    if (origin !== wanted) return;
    const subscription = {
        endpoint,
        toJSON: () => ({ endpoint, keys: { p256dh, auth } }),
        unsubscribe: async () => delete localStorage.subscribed,
    };
    const manager = {
        subscribe: async () => (localStorage.subscribed = 1, subscription),
        getSubscription: async () => localStorage.subscribed ? subscription : null,
    };
    Object.defineProperty(ServiceWorkerRegistration.prototype, 'pushManager', { value: manager });
    Object.defineProperty(Notification, 'permission', { value: 'granted' });
    Notification.requestPermission = async () => 'granted';
})"""

_WATCH = """() => {
    self.shown = new Promise(resolve => {
        registration.showNotification = async (title, options) => resolve({ title, ...options });
    });
    clients.openWindow = async url => url;
}"""


def give_push(page, url, phone):
    """From its next load at that address, the browser subscribes as `phone`."""
    page.context.add_init_script(f"{_PUSH}({json.dumps({'origin': url.rstrip('/'), **phone.subscription})})")


def turn_alerts_on(page):
    """On a group's page, where they are offered once."""
    button(page, "Set up").click()
    with page.expect_response(lambda reply: reply.request.method == "PUT" and reply.ok):
        page.get_by_role("switch", name="Alerts").click()
    button(page, "Done").click()
    expect(button(page, "Set up")).to_have_count(0)


def tap_alert(page, origin, message):
    """Hands a push to the service worker of that address. Returns its notification, and what a tap opens."""
    session, registrations = page.context.new_cdp_session(page), []
    session.on(
        "ServiceWorker.workerRegistrationUpdated", lambda news: registrations.extend(news["registrations"])
    )
    session.send("ServiceWorker.enable")
    session.send("ServiceWorker.startWorker", {"scopeURL": origin})
    worker = [each for each in page.context.service_workers if each.url.startswith(origin)][-1]
    worker.evaluate(_WATCH)
    (known,) = {each["registrationId"] for each in registrations if each["scopeURL"] == origin}
    push = {"origin": origin, "registrationId": known, "data": json.dumps(message)}
    session.send("ServiceWorker.deliverPushMessage", push)
    shown = worker.evaluate("self.shown")
    session.detach()
    return shown, worker.evaluate("url => openTable(url)", shown["data"]["url"])


def ask_to_be_let_in(page, name):
    """In the open sheet. Returns the four digits."""
    page.get_by_label("The name that you had").fill(name)
    button(page, "Ask to be let in").click()
    return page.locator("[data-number]").inner_text()


def let_in(page, number):
    button(page.locator("[data-claim]", has_text=number), "Let in").click()
    confirm(page)


def look(page, name, main="button, a"):
    shot(page, f"groups/{name}")
    check_layout(page, main)
    check_access(page)
