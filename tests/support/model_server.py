"""A scripted OpenAI-compatible server on loopback."""

import json
import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import NamedTuple

NOTHING = {"slips": [], "changes": [], "notes": [], "opinions": []}


class Raw(NamedTuple):
    status: int
    body: object


def completion(content, finish_reason="stop"):
    message = {"role": "assistant", "content": content}
    return Raw(200, {"choices": [{"index": 0, "finish_reason": finish_reason, "message": message}]})


def refusal(status, message):
    return Raw(status, {"error": {"message": message}})


class ModelServer(ThreadingHTTPServer):
    """`answer(data, body)` gets the user message and the whole request, and gives the model's JSON or a Raw."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}/v1"
        self.requests = []
        self.keys = []
        self.answer = lambda data, body: NOTHING

    def handle_error(self, request, client_address):
        """A client that timed out has hung up."""


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        data = json.loads(body["messages"][-1]["content"])
        self.server.requests.append(data)
        self.server.keys.append(self.headers["Authorization"])
        reply = self.server.answer(data, body)
        reply = reply if isinstance(reply, Raw) else completion(json.dumps(reply))
        is_page = isinstance(reply.body, str)
        self.send_response(reply.status)
        self.send_header("Content-Type", "text/html" if is_page else "application/json")
        self.send_header("Retry-After-Ms", "1")
        self.end_headers()
        self.wfile.write((reply.body if is_page else json.dumps(reply.body)).encode())

    def log_message(self, *arguments):
        pass


@contextmanager
def serving():
    with ModelServer() as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield server
        server.shutdown()
