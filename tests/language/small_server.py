"""A chat-completions server on loopback, and SmolLM2-135M-Instruct in NumPy to stand behind it."""

import json
import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import numpy as np
import safetensors
from huggingface_hub import hf_hub_download
from tokenizers import Tokenizer

REPOSITORY = "HuggingFaceTB/SmolLM2-135M-Instruct"
REVISION = "12fd25f77366fa6b3b4b768ec3050bf629380bac"
LAYERS, HEAD_SIZE, QUERIES_PER_KEY, END = 30, 64, 3, 2


def completion(text):
    choice = {"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": text}}
    return 200, {"id": "1", "object": "chat.completion", "created": 0, "model": "small", "choices": [choice]}


@contextmanager
def serving(respond):
    """Yields the base URL and the requests so far. `respond` maps a request's body to a status and a body."""
    requests = []

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
            requests.append({**request, "path": self.path, "authorization": self.headers["Authorization"]})
            if (reply := respond(request)) is None:
                return
            status, body = reply
            data = body if isinstance(body, bytes) else json.dumps(body).encode()
            self.send_response(status)
            self.send_header("Content-Type", "application/json")
            self.send_header("Content-Length", str(len(data)))
            self.end_headers()
            self.wfile.write(data)

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}/v1", requests
        finally:
            server.shutdown()


class SmallModel:
    """Greedy decoding. A schema's enum limits which tokens may come next, as a grammar does in llama.cpp."""

    def __init__(self):
        def file(name):
            return Path(hf_hub_download(REPOSITORY, name, revision=REVISION))

        self.tokenizer = Tokenizer.from_file(file("tokenizer.json")).compile()
        self.weights = {
            name.removeprefix("model.").removesuffix(".weight"): np.left_shift(
                np.frombuffer(bfloat["data"], np.uint16), 16, dtype=np.uint32
            )
            .view(np.float32)
            .reshape(bfloat["shape"])
            for name, bfloat in safetensors.deserialize(file("model.safetensors").read_bytes())
        }

    def __call__(self, request):
        turns = [f"<|im_start|>{turn['role']}\n{turn['content']}<|im_end|>\n" for turn in request["messages"]]
        fresh = list(self.tokenizer.encode("".join(turns) + "<|im_start|>assistant\n").ids)
        allowed = []
        if "response_format" in request:
            options = request["response_format"]["json_schema"]["schema"]["properties"]["answer"]["enum"]
            allowed = [[*self.tokenizer.encode(json.dumps({"answer": o})).ids, END] for o in options]
        written, memory = [], {}
        while len(written) < request["max_tokens"]:
            logits = self.next_logits(fresh, memory)
            legal = [ids[len(written)] for ids in allowed if ids[: len(written)] == written]
            token = max(legal, key=logits.__getitem__) if legal else int(logits.argmax())
            if token == END:
                break
            fresh = [token]
            written.append(token)
        return completion(self.tokenizer.decode(written))

    def next_logits(self, ids, memory):
        start = memory[0].shape[2] if memory else 0
        places = np.arange(start, start + len(ids))
        angles = (places[:, None] * 1e5 ** (-np.arange(0, HEAD_SIZE, 2) / HEAD_SIZE)).astype(np.float32)
        cos, sin = np.cos(angles), np.sin(angles)
        future = np.where(places > places[:, None], -np.inf, 0).astype(np.float32)

        def norm(x, name):
            return x / np.sqrt((x * x).mean(-1, keepdims=True) + 1e-5) * self.weights[name]

        def linear(x, name):
            return x @ self.weights[f"{name}_proj"].T

        def heads(x, name):
            return linear(x, name).reshape(len(ids), -1, HEAD_SIZE).swapaxes(0, 1)

        def rotate(x):
            a, b = np.split(x, 2, axis=-1)
            return np.concatenate([a * cos - b * sin, b * cos + a * sin], axis=-1)

        x = self.weights["embed_tokens"][ids]
        for n in range(LAYERS):
            h = norm(x, f"layers.{n}.input_layernorm")
            queries, keys, values = (heads(h, f"layers.{n}.self_attn.{part}") for part in "qkv")
            seen = np.stack([rotate(keys), values])
            memory[n] = np.concatenate([memory[n], seen], axis=2) if n in memory else seen
            attended = np.empty_like(queries)
            for head, query in enumerate(rotate(queries) / HEAD_SIZE**0.5):
                keys, values = memory[n][:, head // QUERIES_PER_KEY]
                shares = query @ keys.T
                shares[:, start:] += future
                shares -= shares.max(-1, keepdims=True)
                # Smaller shares would be denormal numbers, which are slow.
                np.exp(np.maximum(shares, -40, out=shares), out=shares)
                attended[head] = shares @ values / shares.sum(-1, keepdims=True)
            x = x + linear(attended.swapaxes(0, 1).reshape(len(ids), -1), f"layers.{n}.self_attn.o")
            h = norm(x, f"layers.{n}.post_attention_layernorm")
            gate = linear(h, f"layers.{n}.mlp.gate")
            gated = gate * (1 + np.tanh(gate / 2)) / 2 * linear(h, f"layers.{n}.mlp.up")
            x = x + linear(gated, f"layers.{n}.mlp.down")
        return self.weights["embed_tokens"] @ norm(x[-1], "norm")
