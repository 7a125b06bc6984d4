"""Write the client's TypeScript types from the Python ones: `python scripts/generate_types.py`."""

import importlib
import json
from pathlib import Path
from types import UnionType
from typing import Any, Literal, Union, get_origin, get_type_hints

from msgspec import NODEFAULT, Struct, inspect

import blacktable
from blacktable import engine, games, pieces
from blacktable.agents import Advice
from blacktable.engine.options import OptionInfo
from blacktable.presentation import Presentation

CLIENT = Path(__file__).resolve().parents[1] / "web" / "src"
PACKAGE = Path(blacktable.__file__).parent

WIRE_MODULES = [
    "server/page/*messages.py",
    "server/page/*/messages.py",
    "server/messages.py",
    "tables/commands/kinds.py",
]
ENGINE_TYPES = [engine.Prompt, engine.Event, engine.Message, engine.Result, Advice, OptionInfo]
PIECES = [pieces.Card, pieces.Hand, pieces.Stack, pieces.Die, pieces.Token, pieces.Track]
SCALARS = {
    inspect.NoneType: "null",
    inspect.BoolType: "boolean",
    inspect.IntType: "number",
    inspect.FloatType: "number",
    inspect.StrType: "string",
    inspect.BytesType: "string",
    inspect.DateTimeType: "string",
    inspect.AnyType: "unknown",
    inspect.RawType: "unknown",
}


class Module:
    """The interfaces of some structs, and of all that they hold."""

    def __init__(self) -> None:
        self.names: dict[type, str] = {}
        self.declarations: list[str] = []

    def add(self, annotation: Any) -> str:
        return self.spell(inspect.type_info(annotation))

    def spell(self, info: inspect.Type) -> str:
        match info:
            case inspect.Metadata():
                return self.spell(info.type)
            case inspect.LiteralType():
                return " | ".join(map(json.dumps, info.values))
            case inspect.EnumType():
                return " | ".join(json.dumps(member.value) for member in info.cls)
            case inspect.UnionType():
                return " | ".join(map(self.spell, info.types))
            case inspect.TupleType():
                return f"[{', '.join(map(self.spell, info.item_types))}]"
            case inspect.CollectionType():
                return f"Array<{self.spell(info.item_type)}>"
            case inspect.DictType():
                return f"Record<string, {self.spell(info.value_type)}>"
            case inspect.StructType():
                return self.declare(info)
        return SCALARS[type(info)]

    def declare(self, info: inspect.StructType) -> str:
        kind = get_origin(info.cls) or info.cls
        if kind not in self.names:
            name = kind.__name__
            if name in self.names.values():
                name = kind.__module__.rpartition(".")[2].title().replace("_", "") + name
            self.names[kind] = name
            lines = [f"  {info.tag_field}: {json.dumps(info.tag)};\n"] if info.tag else []
            for field in info.fields:
                unset = field.default is NODEFAULT and field.default_factory is NODEFAULT
                absent = not field.required and (unset or kind.__struct_config__.omit_defaults)
                lines.append(f"  {field.encode_name}{'?' * absent}: {self.spell(field.type)};\n")
            self.declarations.append(f"export interface {name} {{\n{''.join(lines)}}}\n")
        return self.names[kind]

    def write(self, path: Path) -> None:
        path.parent.mkdir(parents=True, exist_ok=True)
        header = "// Written by scripts/generate_types.py.\n"
        source = "\n".join([header, *self.declarations])
        # Touching the file would make `uv run` build the client again.
        if not path.exists() or path.read_text("utf-8") != source:
            path.write_text(source, encoding="utf-8")


def wire_types() -> dict[str, Any]:
    """The structs and unions of the modules in `WIRE_MODULES`."""
    files = [file for pattern in WIRE_MODULES for file in sorted(PACKAGE.glob(pattern))]
    paths = [file.relative_to(PACKAGE.parent).with_suffix("") for file in files]
    found = {}
    for module in (importlib.import_module(".".join(path.parts)) for path in paths):
        for name, value in vars(module).items():
            own = (
                isinstance(value, type) and issubclass(value, Struct) and value.__module__ == module.__name__
            )
            if own or get_origin(value) in (Union, UnionType, Literal):
                found[f"{module.__name__}.{name}" if own else name] = value
    return found


def main() -> None:
    shell = Module()
    for annotation in [*ENGINE_TYPES, *PIECES]:
        shell.add(annotation)
    for name, annotation in wire_types().items():
        spelled = shell.add(annotation)
        if not isinstance(annotation, type):
            shell.declarations.append(f"export type {name} = {spelled};\n")
    shell.write(CLIENT / "shell" / "wire.gen.ts")

    for game in games.installed().values():
        if type(game).__module__.startswith("blacktable."):
            board = Module()
            board.add(game.view_type)
            board.add(get_type_hints(Presentation.of(game).reference)["return"])
            board.write(CLIENT / "games" / game.id.replace("-", "_") / "types.gen.ts")


if __name__ == "__main__":
    main()
