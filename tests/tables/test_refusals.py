"""Every refusal that the source can raise has its words and its status."""

import ast
import re
from pathlib import Path

import pytest
from fluent.syntax import FluentSerializer, parse
from fluent.syntax.ast import Message

import blacktable
from blacktable.server.statuses import STATUS
from blacktable.tables.refusals import Refusal

SOURCE = Path(blacktable.__file__).parent


def refusals_in_the_source():
    for path in SOURCE.rglob("*.py"):
        for call in ast.walk(ast.parse(path.read_text("utf-8"))):
            is_refusal = isinstance(call, ast.Call) and getattr(call.func, "id", "") == "Refusal"
            if is_refusal and all(isinstance(argument, ast.Constant) for argument in call.args):
                yield [argument.value for argument in call.args], {keyword.arg for keyword in call.keywords}


def variables_by_key(catalogue):
    found = {}
    for message in parse(catalogue.read_text("utf-8")).body:
        if isinstance(message, Message):
            for part in re.split(r"\n    (?=\.)", FluentSerializer().serialize_entry(message)):
                attribute = part.split()[0] if part.startswith(".") else ""
                found[message.id.name + attribute] = set(re.findall(r"\$(\w+)", part))
    return found


@pytest.mark.parametrize("language", ["en", "de"])
def test_each_has_a_message_with_its_arguments_and_a_status(language):
    catalogue = SOURCE / "text" / language / "refusals.ftl"
    messages, raised = variables_by_key(catalogue), list(refusals_in_the_source())
    assert len(raised) > 50
    technical = set() if language == "en" else {"detail", "cause"}
    for words, arguments in raised:
        refusal = Refusal(*words)
        assert arguments - technical <= messages[refusal.key] <= arguments, refusal.key
        assert refusal.code in STATUS


def test_programs_get_it_in_english():
    assert str(Refusal("too_large", "bytes", most=65_536)) == "This may have 65,536 bytes at most."
