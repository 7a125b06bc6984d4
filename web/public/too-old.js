// Tells a browser that can't run the page so. It is apart from the page and in ES5, so that any browser can read it.
(function () {
  // With these two, a browser is about as new as package.json asks.
  if (Object.hasOwn && window.HTMLDialogElement) return;

  // The build fills these in, from each language's too-old.ftl.
  var LINES = {};
  var wanted = navigator.language.split('-')[0];
  var language = LINES[wanted] ? wanted : 'en';
  var lines = LINES[language];

  var main = document.createElement('main');
  main.style.cssText = 'padding: 8%; background: #121010; color: #f1e9da; font: 1.3em/1.4 sans-serif';
  for (var index = 0; index < lines.length; index++)
    main.appendChild(document.createElement(index ? 'p' : 'h1')).textContent = lines[index];
  document.documentElement.lang = language;
  document.documentElement.setAttribute('data-too-old', '');
  document.body.appendChild(main);
})();
