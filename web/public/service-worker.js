// Shows pushed alerts, and opens their table on a tap. It handles no requests, so a page is never stale.
const home = self.registration.scope;

self.addEventListener('install', () => self.skipWaiting());

self.addEventListener('push', (event) => {
  const { title, body, url, table } = event.data.json();
  const icon = `${home}app-192.png`;
  // Under one tag, an alert replaces its table's earlier one.
  event.waitUntil(
    self.registration.showNotification(title, { body, icon, tag: table, renotify: true, data: { url } }),
  );
});

self.addEventListener('notificationclick', (event) => {
  event.notification.close();
  event.waitUntil(openTable(event.notification.data.url));
});

async function openTable(url) {
  const tabs = await self.clients.matchAll({ type: 'window', includeUncontrolled: true });
  const tab = tabs.find((each) => each.url === url);
  return tab ? tab.focus() : self.clients.openWindow(await withTokens(url));
}

/**
 * At a new address the browser knows nobody, so the tokens go along, after the `#`. Only the server that
 * takes them anyway can have named that address, since a push needs its key. Plain HTTP proves no address.
 */
async function withTokens(url) {
  const { origin, protocol, hostname } = new URL(url);
  if (origin === self.location.origin || (protocol !== 'https:' && hostname !== 'localhost')) return url;
  const saved = await caches.match(`${home}tokens`, { cacheName: 'blacktable' });
  return saved ? `${url}#moved=${encodeURIComponent(await saved.text())}` : url;
}
