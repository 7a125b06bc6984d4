// Tells a browser that can't run the page so. It is apart from the page and in ES5, so that any browser can read it.
(function () {
  // With these two, a browser is about as new as package.json asks.
  if (Object.hasOwn && window.HTMLDialogElement) return;

  var german = /^de/.test(navigator.language);
  var lines = german
    ? [
        'Dieser Browser ist zu alt für Blacktable.',
        'Nötig ist mindestens Chrome 94, Firefox 98 oder Safari 15.4 (iOS 15.4).',
        'Aktualisiere ihn oder nimm ein anderes Gerät. Einen älteren Fernseher kannst du an einen Laptop anschließen.',
      ]
    : [
        'This browser is too old for Blacktable.',
        'It needs at least Chrome 94, Firefox 98 or Safari 15.4 (iOS 15.4).',
        'Update it, or use another device. An older television can show a laptop’s screen.',
      ];

  var main = document.createElement('main');
  main.style.cssText = 'padding: 8%; background: #121010; color: #f1e9da; font: 1.3em/1.4 sans-serif';
  for (var index = 0; index < lines.length; index++)
    main.appendChild(document.createElement(index ? 'p' : 'h1')).textContent = lines[index];
  document.documentElement.lang = german ? 'de' : 'en';
  document.documentElement.setAttribute('data-too-old', '');
  document.body.appendChild(main);
})();
