"""Finds English on a German page: any word that our German texts never use, and English's commonest."""

import re
from functools import cache

from blacktable.games.black_orchestra.content import CONTENT
from blacktable.tables.model.names import BOTS
from tests.browser.pages import ROOT

# A German file could hold an English sentence by mistake, which would make its words known.
NEVER = {"the", "and", "you", "your", "of", "is", "with", "to", "for", "has", "this", "that", "not", "are"}
NAMES = [
    *BOTS,
    *(person.full_name for person in CONTENT.people.values()),
    "Blacktable Deutsch English Markdown",
]

_TEXTS = """() => {
    const labels = ['aria-label', 'alt', 'title', 'placeholder'];
    const texts = [document.title];
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_ELEMENT | NodeFilter.SHOW_TEXT);
    while (walker.nextNode()) {
        const node = walker.currentNode;
        if (node.nodeType !== Node.TEXT_NODE)
            texts.push(...labels.map((name) => node.getAttribute(name)));
        else if (!node.parentElement.closest('style, script, noscript')) texts.push(node.data);
    }
    return texts.filter(Boolean);
}"""


def english_on(page, allowed=()):
    """Each text with such a word, and the word. `allowed` are names, and what somebody typed."""
    known, found = _german() | _words(" ".join(NAMES)), {}
    for text in page.evaluate(_TEXTS):
        rest = text
        for given in allowed:
            rest = rest.replace(given, " ")
        words = _words(rest)
        # Two or three letters may be a name cut short, on a piece.
        if foreign := {word for word in words - known if len(word) > 3} | (words & NEVER):
            found[text.strip()] = sorted(foreign)
    return found


def _words(text):
    return set(re.findall(r"[^\W\d_]+", text.casefold()))


@cache
def _german():
    source = ROOT / "src" / "blacktable"
    files = [path for pattern in ("de/**/*.*", "de.toml") for path in source.rglob(pattern)]
    texts = [path.read_text("utf-8") for path in files if "banks" not in path.parts]
    # Less what is not prose: comments, keys, variants' names, and the ids and variables within braces.
    code = r"(?m)^\s*#.*|^\s*[.\w-]+ =|\[[\w.-]+\]|\$\w+|\b(?:one|other): |\{ *[\w.-]+ *\}"
    return _words(re.sub(code, " ", re.sub(r'of: "[\w-]+"', " ", "\n".join(texts))))
