"""One client for any OpenAI-compatible server. Each failure is a clear message or a bounded retry."""

import json
import re
from importlib.resources import files
from typing import TYPE_CHECKING, Any, TypeVar

from pydantic import BaseModel, ValidationError

from storygate.semantic.endpoint import Endpoint, host_of, is_this_computer
from storygate.story.errors import StorygateError
from storygate.story.message import Message

if TYPE_CHECKING:
    import openai

Reply = TypeVar("Reply", bound=BaseModel)

_NETWORK_RETRIES = 2
_MALFORMED_RETRIES = 1
_SERVER_WORDS_SHOWN = 200
_TOO_LONG = re.compile(r"context (?:length|size|window)|too long|maximum context|input length|too many tokens", re.I)
_FORMAT_REFUSED = re.compile(r"response_format|json|schema|grammar", re.I)
_THINKING = re.compile(r"<think>.*?</think>", re.S)


class UnusableReply(StorygateError):
    """This request failed, but another may not."""


class _Greeting(BaseModel):
    ok: bool


def prompt(name: str) -> str:
    return files("storygate_resources").joinpath(f"prompts/{name}.txt").read_text("utf-8")


class ModelClient:
    def __init__(self, endpoint: Endpoint) -> None:
        self.endpoint = endpoint
        self._formats = ["json_schema", "json_object", "text"]
        self._limit_name = "max_tokens"

    def test(self) -> None:
        """Sends a greeting, and nothing of the story."""
        self.ask('Reply with the JSON object {"ok": true}.', {}, _Greeting, 200)

    def ask(self, instructions: str, data: dict[str, Any], shape: type[Reply], most_tokens: int) -> Reply:
        """The manuscript travels only inside `data`, as JSON, so it cannot pass for instructions."""
        messages = [
            {"role": "system", "content": instructions},
            {"role": "user", "content": json.dumps(data, ensure_ascii=False)},
        ]
        for _ in range(1 + _MALFORMED_RETRIES):
            text = _THINKING.sub("", self._complete(messages, shape, most_tokens))
            try:
                return shape.model_validate_json(text[text.find("{") : text.rfind("}") + 1])
            except ValidationError:
                continue
        raise UnusableReply(Message("The model's reply was not the JSON that it was asked for."))

    def _complete(self, messages: list[dict[str, str]], shape: type[BaseModel], most_tokens: int) -> str:
        import openai

        while True:
            options: dict[str, Any] = {"messages": messages, self._limit_name: most_tokens, **self._format(shape)}
            try:
                with self._connect() as server:
                    return _content(server.chat.completions.create(model=self.endpoint.model, **options))
            except openai.APIStatusError as error:
                if not self._adapt(error):
                    raise self._refusal(error) from None
            except openai.APITimeoutError:
                raise StorygateError(Message("The model at {host} did not answer in time.", host=self._host)) from None
            except openai.APIConnectionError:
                raise StorygateError(Message("No model server answers at {host}.", host=self._host)) from None
            except (openai.APIError, json.JSONDecodeError):
                return ""

    def _connect(self) -> "openai.OpenAI":
        import openai

        endpoint = self.endpoint
        # No proxy for this computer's own server, and no redirect: the text goes only where the writer was told.
        http = openai.DefaultHttpxClient(trust_env=not is_this_computer(endpoint.base_url), follow_redirects=False)
        return openai.OpenAI(
            base_url=endpoint.base_url,
            # With none, the library would send OPENAI_API_KEY to whatever this server is.
            api_key=endpoint.api_key or "none",
            timeout=endpoint.timeout_seconds,
            max_retries=_NETWORK_RETRIES,
            http_client=http,
        )

    def _format(self, shape: type[BaseModel]) -> dict[str, Any]:
        if self._formats[0] == "json_schema":
            schema = {"name": shape.__name__.strip("_"), "schema": shape.model_json_schema()}
            return {"response_format": {"type": "json_schema", "json_schema": schema}}
        return {"response_format": {"type": "json_object"}} if self._formats[0] == "json_object" else {}

    def _adapt(self, error: "openai.APIStatusError") -> bool:
        """Drops what the server does not support. Each step can be taken once, which bounds the loop."""
        if error.status_code not in (400, 422, 500, 501) or _TOO_LONG.search(error.message):
            return False
        if "max_completion_tokens" in error.message and self._limit_name == "max_tokens":
            self._limit_name = "max_completion_tokens"
            return True
        if _FORMAT_REFUSED.search(error.message) and len(self._formats) > 1:
            self._formats = self._formats[1:]
            return True
        return False

    def _refusal(self, error: "openai.APIStatusError") -> StorygateError:
        host = self._host
        if error.status_code in (401, 403):
            return StorygateError(Message("{host} refused the API key.", host=host))
        if error.status_code == 429:
            return StorygateError(Message("{host} is limiting requests (429): wait, or check your quota.", host=host))
        if error.status_code == 404:
            message = Message("{host} has no model “{model}” at that address.", host=host, model=self.endpoint.model)
            return StorygateError(message)
        if error.status_code == 413 or _TOO_LONG.search(error.message):
            return StorygateError(Message("The request is too long for this model: lower the context size."))
        said = error.message.replace(self.endpoint.api_key, "…") if self.endpoint.api_key else error.message
        return StorygateError(
            Message("{host} gave an error: {error}", host=host, error=" ".join(said.split())[:_SERVER_WORDS_SHOWN])
        )

    @property
    def _host(self) -> str:
        return host_of(self.endpoint.base_url)


def _content(completion: Any) -> str:
    # The library hands over whatever came with a 200, a web page included.
    choices = getattr(completion, "choices", None)
    choice = choices[0] if isinstance(choices, list) and choices else None
    if getattr(choice, "finish_reason", None) == "length":
        raise UnusableReply(Message("The model's reply was cut off: raise the context size, or use another model."))
    content = getattr(getattr(choice, "message", None), "content", None)
    return content if isinstance(content, str) else ""
