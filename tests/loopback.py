"""A stand-in for the Messages API and Exa that speaks their wire formats and rejects what they do.

`fault(call)` may return a Fault or a text to send in place of the usual reply.
"""

import json
import re
import threading
import time
from contextlib import suppress
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

KEY = "dummy-key-0123456789"
MODELS = {"claude-sonnet-5-6", "claude-opus-5-6", "claude-haiku-5-5"}
FOUND = "Stables spend $90 a month on <b>reminder</b> calls | says a survey of {}."
_FIELDS = {"model", "max_tokens", "messages", "system", "stream", "output_config", "tools"}
_SMALLEST_CACHED = 512


@dataclass
class Fault:
    status: int = 200
    message: str = "Something went wrong"
    headers: dict = field(default_factory=dict)
    stop: str = "end_turn"  # or "error" for an error event, "closed" for an early end
    blocks: list | None = None


@dataclass
class Call:
    kind: str
    body: dict
    text: str = ""
    questions: list = field(default_factory=list)
    tries: int = 0

    @property
    def dimension(self):
        return self.questions and f"{self.questions[0]['agent']}.{self.questions[0]['dimension']}"


def page(query):
    return f"https://example.com/{re.sub(r'[^a-z]+', '-', query.lower())[:40]}"


def schema_fault(schema):
    if {"oneOf", "not", "minimum", "maximum", "minLength", "maxLength", "maxItems"} & schema.keys():
        return "unsupported keyword in the schema"
    if schema.get("type") == "object" and schema.get("additionalProperties") is not False:
        return "objects need additionalProperties: false"
    inner = [*schema.get("properties", {}).values(), *filter(None, [schema.get("items")])]
    return next(filter(None, map(schema_fault, inner)), None)


def blocks_of(body):
    turns = (turn["content"] for turn in body["messages"])
    listed = ([{"type": "text", "text": c}] if isinstance(c, str) else c for c in turns)
    return [*body.get("system", []), *(block for content in listed for block in content)]


class Loopback:
    def __init__(self, latency=0.0):
        self.latency, self.calls, self.models = latency, [], set(MODELS)
        self.fault = lambda call: None
        self.decide = lambda criterion, call: ("FAIL",)
        self.claims = []
        self.route = lambda call: []
        self._cached, self._lock = set(), threading.Lock()

    def __enter__(self):
        owner = self

        class Handler(BaseHTTPRequestHandler):
            def do_POST(self):
                body = json.loads(self.rfile.read(int(self.headers["content-length"])))
                with suppress(ConnectionError):
                    (owner._exa if self.path == "/search" else owner._messages)(self, body)

            def log_message(self, *arguments):
                pass

        class Server(ThreadingHTTPServer):
            request_queue_size = 128

        self._server = Server(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self._server.server_port}"
        threading.Thread(target=self._server.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, *error):
        self._server.shutdown()
        self._server.server_close()

    def of(self, kind):
        return [call for call in self.calls if call.kind == kind]

    def _note(self, call):
        with self._lock:
            call.tries = 1 + sum(earlier.text == call.text for earlier in self.calls)
            self.calls.append(call)
        return self.fault(call)

    def _json(self, http, status, data, headers=()):
        http.send_response(status)
        for name, value in {"content-type": "application/json", **dict(headers)}.items():
            http.send_header(name, value)
        http.end_headers()
        http.wfile.write(json.dumps(data).encode())

    def _exa(self, http, body):
        fault = self._note(Call("exa", body, body["query"]))
        if http.headers["x-api-key"] != KEY or (fault and fault.status != 200):
            return self._json(http, fault.status if fault else 401, {"error": "Refused"})
        found = {"url": page(body["query"]), "highlights": [FOUND.format(len(self.calls))]}
        return self._json(http, 200, {"results": [] if fault else [found]})

    def _rejection(self, http, body):
        key, blocks = http.headers["authorization"], blocks_of(body)
        schema = body.get("output_config", {}).get("format", {}).get("schema", {})
        last = body["messages"][-1]
        if key != f"Bearer {KEY}":
            return Fault(401, f"Invalid key: {key}")
        if http.path != "/v1/messages" or body["model"] not in self.models:
            return Fault(404, f"model: {body['model']}")
        problems = {
            "unknown or refused field": body.keys() - _FIELDS,
            "text blocks must not be empty": any(
                b["type"] == "text" and not b["text"].strip() for b in blocks
            ),
            "at most four cache breakpoints": sum("cache_control" in b for b in blocks) > 4,
            "prefill is not supported": last["role"] != "user"
            and "server_tool_use" not in str(last),
            schema_fault(schema): schema_fault(schema),
        }
        return next((Fault(400, problem) for problem, found in problems.items() if found), None)

    def _messages(self, http, body):
        blocks = blocks_of(body)
        text = "\n".join(block.get("text", "") for block in blocks)
        fields = body.get("output_config", {}).get("format", {}).get("schema", {}).get("properties")
        call = Call("search" if "tools" in body else next(iter(fields or ["plain"])), body, text)
        if asked := re.search(r'^\{"questions".*', text, re.MULTILINE):
            call.questions = json.loads(asked[0])["questions"]
        scripted = self._note(call)
        fault = self._rejection(http, body) or scripted or Fault()
        if isinstance(fault, str):
            fault = Fault(blocks=[{"type": "text", "text": fault}])
        if fault.status != 200:
            error = {"type": "error", "error": {"type": "api_error", "message": fault.message}}
            return self._json(http, fault.status, error, fault.headers)
        return self._stream(http, call, fault, blocks)

    def _usage(self, call, blocks):
        """A prefix can be read from the cache only once a reply to it has begun."""
        prefix, marked = json.dumps([call.body["model"], call.body.get("output_config")]), {}
        tokens = 0
        for block in blocks:
            prefix += block.get("text", "")
            tokens += len(block.get("text", "")) // 4
            if "cache_control" in block and tokens >= _SMALLEST_CACHED:
                marked[prefix] = tokens
        read = max((size for own, size in marked.items() if own in self._cached), default=0)
        written = max(marked.values(), default=0) - read
        usage = {"input_tokens": tokens - read - written, "output_tokens": 1}
        return usage | {
            "cache_read_input_tokens": read,
            "cache_creation_input_tokens": written,
        }, marked

    def _stream(self, http, call, fault, blocks):
        def send(kind, **data):
            http.wfile.write(
                f"event: {kind}\ndata: {json.dumps({'type': kind, **data})}\n\n".encode()
            )

        usage, marked = self._usage(call, blocks)
        content = self.reply(call) if fault.blocks is None else fault.blocks
        http.send_response(200)
        http.send_header("content-type", "text/event-stream")
        http.end_headers()
        message = {"id": "msg_1", "type": "message", "role": "assistant", "content": []}
        send("message_start", message=message | {"model": call.body["model"], "usage": usage})
        time.sleep(self.latency / 10)
        self._cached |= marked.keys()
        for index, block in enumerate(content):
            is_text = block["type"] == "text"
            send(
                "content_block_start",
                index=index,
                content_block=block | ({"text": ""} if is_text else {}),
            )
            if is_text:
                send(
                    "content_block_delta",
                    index=index,
                    delta={"type": "text_delta", "text": block["text"]},
                )
            send("content_block_stop", index=index)
        time.sleep(self.latency * 9 / 10)
        if fault.stop == "error":
            send("error", error={"type": "overloaded_error", "message": "Overloaded"})
        elif fault.stop != "closed":
            searches = sum(block["type"] == "server_tool_use" for block in content)
            used = {
                "output_tokens": len(str(content)) // 4,
                "server_tool_use": {"web_search_requests": searches},
            }
            send("message_delta", delta={"stop_reason": fault.stop}, usage=used)
            send("message_stop")

    def reply(self, call):
        if call.kind == "search":
            return search_blocks(call.text.splitlines()[-1])
        thinking = {"type": "thinking", "thinking": "", "signature": "x"}
        return [thinking, {"type": "text", "text": json.dumps(self.data(call))}]

    def data(self, call):
        if call.kind == "answers":
            return {"answers": [self._answer(question, call) for question in call.questions]}
        if call.kind == "competitors":
            url = re.search(r'<research name="(.*?)"', call.text)[1]
            row = {"features": "Diary | reminders", "pricing": "$20", "gap": "No rebooking"}
            invented = row | {"name": "Phantom", "url": "https://invented.example/x"}
            return {"competitors": [row | {"name": "HoofBook", "url": url}, invented]}
        if call.kind == "dimensions":
            return {"dimensions": self.route(call)}
        topics = ("competitive", "market", "user", "timing")
        return {
            "queries": {
                "queries": [
                    {"topic": t, "query": f"farriers {t} {len(call.text) % n}"}
                    for t in topics
                    for n in (1, 997)
                ]
            },
            "hypotheses": {
                "hypotheses": self.claims,
                "fit_questions": ["Ever shod a horse?", "Know any stables?"],
            },
            "summary": {
                "summary": "Farriers hurt, but nobody has paid.",
                "findings": [{"dimension": "urgency", "text": "No stable is in a hurry."}],
                "steps": [{"dimension": "pain_intensity", "text": "Ride with ten farriers."}],
            },
        }.get(call.kind, "Yes")

    def _answer(self, question, call):
        criteria = [
            {"id": criterion["id"], "reason": "A reason.", "quotes": quotes, "status": status}
            for criterion in question["criteria"]
            for status, *quotes in [self.decide(criterion, call)]
        ]
        words = {
            "analysis": "An analysis.",
            "risk": "Stables may not care.",
            "question": "Which stable?",
        }
        return {
            "agent": question["agent"],
            "dimension": question["dimension"],
            "criteria": criteria,
        } | words


def search_blocks(query, error=None):
    url = page(query)
    pages = [
        {"type": "web_search_result", "url": url, "title": "A survey", "encrypted_content": "x"}
    ]
    cited = {"type": "web_search_result_location", "title": "A survey", "encrypted_index": "x"}
    citations = [
        cited | {"url": url, "cited_text": FOUND.format("stables")},
        cited | {"url": "https://invented.example/y", "cited_text": "Never retrieved."},
    ]
    failed = {"type": "web_search_tool_result_error", "error_code": error}
    return [
        {
            "type": "server_tool_use",
            "id": "srvtoolu_1",
            "name": "web_search",
            "input": {"query": query},
        },
        {
            "type": "web_search_tool_result",
            "tool_use_id": "srvtoolu_1",
            "content": failed if error else pages,
        },
        {"type": "text", "text": "The model's own words.", "citations": [] if error else citations},
    ]
