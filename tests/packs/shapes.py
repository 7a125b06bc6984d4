"""Two riddles, in the shapes that people keep decks in."""

import json

import yaml

from tests.packs.samples import old_workbook, open_workbook, table, workbook, zipped

CARDS = [
    ("Late Bread", "The baker sleeps in and saves a life.", "His oven had a gas leak that morning."),
    ("Two Tickets", "She buys two tickets, and travels alone.", "The second seat is for her cello."),
]
SIDES = [card[1:] for card in CARDS]


def objects(*names, **more):
    return [dict(zip(names, card[-len(names) :], strict=True)) | more for card in CARDS]


def each(pattern, between="\n"):
    return between.join(pattern.format(n=n, t=t, r=r, s=s) for n, (t, r, s) in enumerate(CARDS, 1))


def files(name, pattern, **more):
    texts = zip(each(name).split("\n"), each(pattern, "\0").split("\0"), strict=True)
    return zipped(dict(texts) | more)


FULL, BARE = objects("title", "riddle", "solution"), objects("question", "answer")
OTHER = {"title": "Pão", "riddle": "Quem dorme?", "solution": "O padeiro."}
TREES = {
    "wrapped twice": {"code": 0, "data": {"total": 2, "list": FULL}},
    "in a deck with a title and a description": {"title": "Mine", "description": "Dark.", "items": FULL},
    "under stories": {"name": "Mine", "stories": FULL, "answers": ["yes", "no"]},
    "by chapter": {"easy": FULL[:1], "hard": FULL[1:]},
    "in chapters": [{"name": f"Part {n}", "puzzles": [card]} for n, card in enumerate(FULL)],
    "by id": {"7": FULL[0], "b-2": FULL[1]},
    "by title": {title: {"surface": r, "bottom": s} for title, r, s in CARDS},
    "each under its title": [{title: {"riddle": r, "solution": s}} for title, r, s in CARDS],
    "with fields one deeper": [{"id": n, "fields": card} for n, card in enumerate(FULL)],
    "as a data set's rows": {
        "features": [{"name": "title"}],
        "rows": [{"n": 0, "row": card} for card in FULL],
    },
    "by column": {key: [card[key] for card in FULL] for key in FULL[0]},
    "by column and index": {key: {str(n): c[key] for n, c in enumerate(FULL)} for key in FULL[0]},
    "each field by language": [{key: {"pt-BR": OTHER[key], "en-US": c[key]} for key in c} for c in FULL],
    "each card by language": [{"de": OTHER, "en": card} for card in FULL],
    "with translations": [{"id": n, "translations": {"es": OTHER, "en": c}} for n, c in enumerate(FULL)],
    "with a list of translations": [{"i18n": [{"lang": "fr", **OTHER}, {"lang": "en", **c}]} for c in FULL],
    "the deck by language": {"pt": [OTHER], "en": FULL},
    "only in languages that the server lacks": [{"es": card, "pt": OTHER} for card in FULL],
    "with languages as endings": [
        {f"{k}_zh": v for k, v in OTHER.items()} | {f"{k}_en": v for k, v in c.items()} for c in FULL
    ],
    "in Chinese fields": objects("标题", "汤面", "汤底", 难度="中等"),
    "in camel case": objects("storyTitle", "puzzleText", "fullStory"),
    "with an author's name": objects("title", "story", "truth", author={"name": "Ada"}, tags=["dark"]),
    "with texts in objects": [{key: {"text": text, "words": 3} for key, text in c.items()} for c in FULL],
    "with other names in each card": [FULL[0], objects("name", "puzzle", "answer")[1]],
    "with unknown names": objects("otsikko", "arvoitus", "ratkaisu", id=None),
    "once for each guess": [
        c | {"id": n, "user_guess": f"Is it {n}?", "label": "T"} for n, c in enumerate(FULL * 3)
    ],
}
UNTITLED_TREES = {
    "questions and answers": BARE,
    "with the whole story too": [c | {"story": c["question"] + c["answer"]} for c in BARE],
    "by number": {"1": BARE[0], "2": BARE[1]},
    "by riddle": dict(SIDES),
    "as pairs": [[*sides] for sides in SIDES],
    "with short keys": objects("q", "a"),
}
TEXTS = {
    "JSON Lines": "\n".join(map(json.dumps, FULL)),
    "YAML documents": yaml.safe_dump_all(FULL, explicit_start=True),
    "YAML with defaults": "base: &base\n  level: 2\ncards:\n"
    + each("- <<: *base\n  title: {t}\n  riddle: >\n    {r}\n  solution: |\n    {s}"),
    "headings": "# Mine\n\nSome riddles.\n\n" + each("## {t}\n\n{r}\n\n### Solution\n\n{s}\n"),
    "headings for both sides": each("# {n}. {t}\n## Story\n{r}\n## Answer\n{s}\n## Source\nA friend.\n"),
    "chapters": each("## Part {n}\n\n### {t}\n\n{r}\n\n**Solution:** {s}\n") + "\n### Third\n\nWho?\n",
    "numbered headings": each("## Riddle {n}: {t}\n\n> {r}\n\n*Answer:* {s}\n\n---\n"),
    "underlined headings": each("{t}\n=====\n\n{r}\n\nSolution\n--------\n\n{s}\n"),
    "titles in bold": each("**{t}**\n\n{r}\n\n**Solution**\n\n{s}\n"),
    "bullets": each("## {t}\n- **Riddle**: {r}\n- **Solution**: {s}\n- **Difficulty**: 2\n"),
    "details": each(
        "## {t}\n{r}\n<details>\n<summary><b>Click to reveal</b></summary>\n<p>{s}</p>\n</details>\n"
    ),
    "details, after a hint": each(
        "## {t}\n\n{r}\n\n<details><summary>Hint</summary>Think.</details>\n"
        "<details><summary>Show the answer</summary>\n\n{s}\n\n</details>\n"
    ),
    "a spoiler in bars": each("## {t}\n{r}\n||{s}||\n"),
    "a labelled spoiler": each("## {t}\n{r}\n\nHint: ||Think.||\n\nSolution: >!{s}!<\n"),
    "a callout": each("## {t}\n\n{r}\n\n> [!spoiler]- Solution\n> {s}\n"),
    "a container": each("## {t}\n\n{r}\n\n::: details Solution\n{s}\n:::\n"),
    "a comment": each("## {t}\n\n{r}\n\n<!-- solution -->\n\n{s}\n"),
    "a dividing line": each("## {t}\n\n{r}\n\n---\n\n{s}\n"),
    "a difficulty first": each("## {t}\nDifficulty: easy\n{r}\n\nSolution: {s}\nYear: 1999\n"),
    "labels": each("Title: {t}\nRiddle: {r}\nSolution: {s}\n"),
    "Chinese labels": each("{n}、{t}\n汤面：{r}\n汤底：{s}\n"),
    "Chinese labels in brackets": each("《{t}》\n【汤面】\n{r}\n【汤底】\n{s}\n"),
    "a table in Markdown": "# Mine\n\n| Title | Riddle | Solution |\n|---|---|---|\n"
    + each("| {t} | {r} | {s} |"),
    "no header, with numbers": each("{n};{t};{r};{s};2"),
}
UNTITLED_TEXTS = {
    "Quizlet": each("{r}\t{s}"),
    "Quizlet, with a dash": each("{r} - {s}"),
    "no header": table(SIDES).decode(),
    "no header, with semicolons": each("{r};{s}"),
    "Anki": "#separator:tab\n#html:true\n#guid column:1\n#deck column:2\n#tags column:5\n"
    + each("Xy{n}&a\tMy dark riddles\t<b>{r}</b>\t<div>{s}&nbsp;</div>\tdark"),
    "older Anki": each("{r}<br>\t{s}\t"),
    "Q and A": each("Q: {r}\nA: {s}\n"),
    "only answers labelled": each("{r}\nAnswer: {s}\n"),
    "spoilers alone": each("{r}\n||{s}||\n"),
}
FOLDERS = {
    "front matter": files(
        "site/{n}.md", "---\ntitle: {t}\ndescription: {r}\nsolution: {s}\n---\n", **{"README.md": "# Hi"}
    ),
    "the solution below the front matter": files("{n}.md", "---\ntitle: {t}\ndescription: {r}\n---\n\n{s}\n"),
    "the riddle below the front matter": files("{n}.md", "---\ntitle: {t}\nanswer: {s}\n---\n\n{r}\n"),
    "both below the front matter": files(
        "{n}.md", '+++\ntitle = "{t}"\ndescription = "A riddle"\n+++\n{r}\n\n<!--more-->\n\n{s}\n'
    ),
    "headings": files("{n}.md", "# {t}\n\n## 汤面\n\n{r}\n\n## 汤底\n\n{s}\n", **{"package.json": "{}"}),
    "a dividing line": files("{n}.md", "# {t}\n\n{r}\n\n---\n\n{s}\n"),
    "two languages": files(
        "en/{n}.md", "# {t}\n{r}\n## Solution\n{s}", **{"pt/1.md": "Quem?\nResposta: Eu."}
    ),
    "YAML": files("{n}.yml", "title: {t}\nriddle: {r}\nsolution: {s}\n"),
    "JSON": files("{n}.json", '{{"title": "{t}", "surface": "{r}", "bottom": "{s}"}}'),
}


def _saved(trees, texts):
    return {
        **{f"JSON, {name}": ("a.json", json.dumps(tree).encode()) for name, tree in trees.items()},
        **{f"YAML, {n}": ("a.yaml", yaml.safe_dump(t, sort_keys=False).encode()) for n, t in trees.items()},
        **{f"pasted, {name}": ("a.txt", text.encode()) for name, text in texts.items()},
        **{
            f"Markdown, {n}": ("a.md", t.encode())
            for n, t in texts.items()
            if "\n\n" in t and "YAML" not in n
        },
    }


TITLED = _saved(TREES, TEXTS) | {f"ZIP, {name}": ("a.zip", data) for name, data in FOLDERS.items()}
UNTITLED = _saved(UNTITLED_TREES, UNTITLED_TEXTS) | {
    "XLSX": ("a.xlsx", workbook(Sheet=SIDES)),
    "XLS": ("a.xls", old_workbook(SIDES)),
    "ODS": ("a.ods", open_workbook(SIDES)),
}
