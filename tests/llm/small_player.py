"""The real small model behind two things that llama.cpp has: a prefix cache, and output held to a schema."""

import json
from itertools import takewhile
from operator import eq

import numpy as np

from tests.language.small_server import END, SmallModel, completion

LONGEST_TEXT = 30
"""In tokens."""


class SmallPlayer(SmallModel):
    def __init__(self):
        super().__init__()
        self.rng = np.random.default_rng(0)
        self.read, self.memory, self.waiting = [], {}, []

    def __call__(self, request):
        turns = [f"<|im_start|>{turn['role']}\n{turn['content']}<|im_end|>\n" for turn in request["messages"]]
        prompt = self.encode("".join(turns) + "<|im_start|>assistant\n")
        kept = len(list(takewhile(bool, map(eq, self.read, prompt[:-1]))))
        self.memory = {layer: seen[:, :, :kept] for layer, seen in self.memory.items()}
        self.read, self.waiting, self.temperature = prompt[:kept], prompt[kept:], request["temperature"]
        self.write('{"move": {')
        self.move(request["response_format"]["json_schema"]["schema"]["properties"]["move"]["anyOf"])
        self.write("}}")
        return completion(self.tokenizer.decode((self.read + self.waiting)[len(prompt) :]))

    def move(self, schemas):
        """Field by field, among the schemas that allow what has been written so far."""
        shapes = [list(schema["properties"].items()) for schema in schemas]
        place = 0
        while shapes := [shape for shape in shapes if shape[place:]]:
            name, first = shapes[0][place]
            shapes = [shape for shape in shapes if shape[place][0] == name]
            self.write(f'{", " * bool(place)}"{name}":')
            if first["type"] == "array":
                self.array(first)
            elif not values_of(first):
                self.text()
            else:
                value = self.value([value for shape in shapes for value in values_of(shape[place][1])])
                shapes = [shape for shape in shapes if value in values_of(shape[place][1])]
            place += 1

    def array(self, schema):
        self.write(" [")
        for count in range(schema["maxItems"]):
            if count >= schema["minItems"] and self.token(
                self.encode("]") + self.encode("," if count else '"')
            ) in self.encode("]"):
                break
            self.write("," * bool(count))
            self.value(values_of(schema["items"]))
        self.write("]")

    def value(self, values):
        # The comma is never written. It lets 1 compete with 12.
        left = [
            (self.encode(f" {json.dumps(value)}") + self.encode(","), value)
            for value in dict.fromkeys(values)
        ]
        while left[1:]:
            token = self.token(list({ids[0] for ids, _ in left}))
            left = [(ids[1:], value) for ids, value in left if ids[0] == token]
            self.waiting += [token] * bool(left[0][0])
        self.waiting += left[0][0][:-1]
        return left[0][1]

    def text(self):
        self.write(' "')
        for _ in range(LONGEST_TEXT):
            token = self.token()
            piece = self.tokenizer.decode([token])
            if token == END or set(piece) & set('"\\\n'):
                self.write("".join(filter(".?!".__contains__, piece[:1])))
                break
            self.waiting.append(token)
        self.write('"')

    def token(self, among=None):
        if among and not among[1:]:
            return among[0]
        if self.waiting:
            self.logits = self.next_logits(self.waiting, self.memory)
            self.read, self.waiting = self.read + self.waiting, []
        among = among or range(len(self.logits))
        return among[np.argmax(self.logits[among] / self.temperature + self.rng.gumbel(size=len(among)))]

    def write(self, text):
        self.waiting += self.encode(text)

    def encode(self, text):
        return list(self.tokenizer.encode(text).ids) if text else []


def values_of(schema):
    return schema.get("enum") or range(schema.get("minimum", 0), schema.get("maximum", -1) + 1)
