"""The Messages API: Anthropic's own, or any server that speaks it."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import cached_property
from typing import Any

from ideawork.core.research import Excerpt
from ideawork.core.text import shorten
from ideawork.models.calls import AccountError, CallError, RefusedError, Reply, Request, one_line
from ideawork.models.ledger import Ledger
from ideawork.store.services import Service

_CACHED = {"cache_control": {"type": "ephemeral"}}
_PAUSES = 5
_SILENT_SECONDS = 300
_LARGER = "Use a model or server with a larger context, or list some notes in .ideaignore."


class Claude:
    def __init__(self, service: Service, ledger: Ledger) -> None:
        self.name, self._service, self._ledger = service.url, service, ledger

    @cached_property
    def _client(self) -> Any:
        import anthropic

        # An explicit key keeps the SDK from looking for one elsewhere. Retrying is left to the
        # session: the SDK would sleep for any retry-after, and never retries a broken stream.
        key = self._service.key or "none"
        return anthropic.Anthropic(
            api_key=key,
            base_url=self._service.url,
            max_retries=0,
            timeout=anthropic.Timeout(_SILENT_SECONDS, connect=5),
        )

    def send(self, request: Request, started: Callable[[], None]) -> Reply:
        body = _body(request)
        blocks: list[Any] = []
        for _ in range(_PAUSES):
            message = self._stream(body, started)
            blocks += message.content
            if message.stop_reason != "pause_turn":
                break
            body["messages"].append(message.to_param())
        _check_ending(message, request)
        text = "".join(block.text or "" for block in blocks if block.type == "text")
        return Reply(self._service.hide(text), tuple(_excerpts(blocks)))

    def _stream(self, body: dict[str, Any], started: Callable[[], None]) -> Any:
        import anthropic

        message = None
        try:
            with self._client.messages.stream(**body) as stream:
                for event in stream:
                    message = stream.current_message_snapshot
                    if event.type == "content_block_delta" or _opens_thinking(event):
                        started()
                return stream.get_final_message()
        except anthropic.APIStatusError as error:
            raise self._status_error(error, body) from None
        except anthropic.APIConnectionError:
            remedy = "Check your connection and ANTHROPIC_BASE_URL, or use --judge local."
            raise CallError(
                f"the connection to {self._service.host} failed", remedy=remedy
            ) from None
        except Exception as error:
            # The SDK does not validate replies, so a server that is not one fails in any way.
            problem = f"{self._service.host} sent no Messages API stream ({type(error).__name__})"
            raise CallError(problem, remedy="Check ANTHROPIC_BASE_URL.") from None
        finally:
            self._count(body["model"], getattr(message, "usage", None))

    def _count(self, model: str, usage: Any) -> None:
        if usage is not None:
            self._ledger.add_call(model, *_tokens(usage))
            tools = getattr(usage, "server_tool_use", None)
            self._ledger.add_searches("claude", getattr(tools, "web_search_requests", 0) or 0)

    def _status_error(self, error: Any, body: dict[str, Any]) -> Exception:
        status, model, host = error.status_code, body["model"], self._service.host
        detail = error.body.get("error") if isinstance(error.body, dict) else None
        said = detail.get("message") if isinstance(detail, dict) else detail
        said = shorten(self._service.hide(one_line(said)), 200).rstrip(".") or "no reason given"
        whole, problem = str(error.body).lower(), f"{host} answered {status} ({said})"
        if status == 402 or "credit balance" in whole or "spend_limit" in whole:
            return AccountError(
                f"There is no credit: {problem}.",
                "Add credit or raise the account's spending limit, or use --judge local.",
            )
        if "tools" in body and status in (400, 403, 422):
            return CallError(problem, final=True)
        if status in (401, 403):
            return AccountError(
                f"The key was refused: {problem}.",
                f"Check {self._service.key_name}, or use --judge local.",
            )
        if status == 404:
            return RefusedError(
                f"The model {model} was not found: {problem}.",
                "Check --model, `models` in the settings, and ANTHROPIC_BASE_URL.",
            )
        if status == 413 or (status == 400 and ("context" in whole or "too long" in whole)):
            return RefusedError(f"The documents do not fit {model}: {problem}.", _LARGER)
        if status == 429:
            remedy = "Wait for the rate limit to lift and run again, perhaps with --jobs 4."
            return CallError(problem, wait=_retry_after(error.response.headers), remedy=remedy)
        return CallError(f"the stream broke ({said})" if status == 200 else problem)


def _tokens(usage: Any) -> list[int]:
    names = ("input", "cache_creation_input", "cache_read_input", "output")
    return [getattr(usage, f"{name}_tokens", 0) or 0 for name in names]


def _opens_thinking(event: Any) -> bool:
    """Hidden thinking has no deltas, but the reply has begun all the same."""
    return bool(event.type == "content_block_start" and event.content_block.type != "text")


def _body(request: Request) -> dict[str, Any]:
    shared = [{"type": "text", "text": request.shared, **_CACHED}] if request.shared else []
    turns = zip(("assistant", "user"), request.follow_up, strict=False)
    body: dict[str, Any] = {
        "model": request.model,
        "max_tokens": request.max_tokens,
        "system": [{"type": "text", "text": request.system, **_CACHED}],
        "messages": [
            {"role": "user", "content": [*shared, {"type": "text", "text": request.own}]},
            *({"role": role, "content": text} for role, text in turns),
        ],
    }
    if request.schema:
        body["output_config"] = {"format": {"type": "json_schema", "schema": request.schema}}
    if request.searches:
        body["tools"] = [
            {"type": "web_search_20250305", "name": "web_search", "max_uses": request.searches}
        ]
    return body


def _retry_after(headers: Any) -> float:
    for name, scale in (("retry-after-ms", 1000), ("retry-after", 1)):
        with suppress(TypeError, ValueError):
            return max(0.0, float(headers.get(name)) / scale)
    return 0.0


def _check_ending(message: Any, request: Request) -> None:
    stop, read = message.stop_reason, sum(_tokens(message.usage)[:3])
    # Ollama cuts a long prompt without saying so; the only sign is a count that fills its context.
    full = any(0 <= 2**power - read <= 16 for power in range(11, 18))
    if stop == "model_context_window_exceeded" or (full and request.length > 5 * read):
        raise RefusedError(f"The documents do not fit the context of {request.model}.", _LARGER)
    if stop in ("end_turn", "stop_sequence") or (request.searches and stop == "pause_turn"):
        return
    problems = {
        None: "the stream closed early",
        "max_tokens": "the reply was cut short",
        "refusal": "the model refused",
    }
    raise CallError(
        problems.get(stop, f"the reply ended with {stop}"), truncated=stop == "max_tokens"
    )


def _excerpts(blocks: list[Any]) -> Iterator[Excerpt]:
    """Only the passages that the service cites, from pages that a search really returned."""
    results = [block.content for block in blocks if block.type == "web_search_tool_result"]
    retrieved = {page.url for pages in results if isinstance(pages, list) for page in pages}
    errors = [code for result in results if (code := getattr(result, "error_code", None))]
    if errors and not retrieved:
        raise CallError(f"the search failed ({errors[0]})")
    for citation in (c for block in blocks for c in getattr(block, "citations", None) or ()):
        if getattr(citation, "url", None) in retrieved and one_line(citation.cited_text):
            yield Excerpt("", one_line(citation.cited_text), citation.url, one_line(citation.title))
