import os
import socket
import threading

import pytest

from storygate.semantic.client import ModelClient, _Greeting
from storygate.semantic.endpoint import Endpoint, is_this_computer, stored_key
from storygate.story.errors import StorygateError
from support.model_server import Raw, completion, refusal

KEY = "sk-very-secret"


def greet(url, **options):
    return ModelClient(Endpoint(url, "m", KEY, **options)).ask("Say ok.", {}, _Greeting, 50)


@pytest.mark.parametrize(
    ("reply", "words", "requests"),
    [
        (refusal(401, f"Bad key {KEY}"), "refused the API key", 1),
        (refusal(429, "Slow down"), "429", 3),
        (refusal(404, "No such model"), "no model “m”", 1),
        (refusal(400, "This model's maximum context length is 4096 tokens"), "too long", 1),
        (refusal(503, f"Down, {KEY}"), "gave an error", 3),
        (completion('{"ok": tr', "length"), "cut off", 1),
        (completion("Sure! Here you are."), "not the JSON", 2),
        (completion(None), "not the JSON", 2),
        (Raw(200, "<html>Welcome to nginx</html>"), "not the JSON", 2),
        (Raw(200, {"choices": []}), "not the JSON", 2),
    ],
)
def test_each_failure_is_a_clear_message_after_bounded_retries(model_server, reply, words, requests):
    model_server.answer = lambda data, body: reply
    with pytest.raises(StorygateError, match=words) as failure:
        greet(model_server.url)
    assert KEY not in str(failure.value)
    assert len(model_server.requests) == requests


def test_no_server(monkeypatch):
    monkeypatch.setattr("storygate.semantic.client._NETWORK_RETRIES", 0)
    with socket.socket() as reserved, pytest.raises(StorygateError, match="No model server answers"):
        reserved.bind(("127.0.0.1", 0))
        greet(f"http://127.0.0.1:{reserved.getsockname()[1]}/v1")


def test_time_out(model_server, monkeypatch):
    monkeypatch.setattr("storygate.semantic.client._NETWORK_RETRIES", 0)
    released = threading.Event()
    model_server.answer = lambda data, body: {"ok": released.wait(30)}
    with pytest.raises(StorygateError, match="did not answer in time"):
        greet(model_server.url, timeout_seconds=0.1)
    released.set()


def test_it_drops_what_the_server_does_not_support(model_server):
    def plain_server(data, body):
        if "response_format" in body:
            return refusal(400, "This response_format type is unavailable")
        if "max_tokens" in body:
            return refusal(400, "Use max_completion_tokens instead")
        return completion('<think>{hm}</think>```json\n{"ok": true}\n```')

    model_server.answer = plain_server
    client = ModelClient(Endpoint(model_server.url, "m"))
    client.test()
    client.test()
    assert len(model_server.requests) == 5


def test_another_service_s_key_is_never_sent(model_server, monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", KEY)
    monkeypatch.setenv("STORYGATE_API_KEY", KEY)
    monkeypatch.setenv("STORYGATE_BASE_URL", f"{model_server.url}/other")
    model_server.answer = lambda data, body: {"ok": True}
    ModelClient(Endpoint(model_server.url, "m", stored_key(model_server.url))).test()
    assert model_server.keys == ["Bearer none"]
    assert stored_key(f"{model_server.url}/other") == KEY


@pytest.mark.parametrize("address", ["localhost:8080", "file:///etc", "http://[", "http://localhost:port"])
def test_a_bad_address_is_refused(address):
    with pytest.raises(StorygateError, match="must begin with"):
        Endpoint(address, "m")


def test_only_loopback_counts_as_this_computer():
    assert is_this_computer("http://[::1]:1/v1")
    assert not is_this_computer("http://localhost.example/v1")
    assert KEY not in repr(Endpoint("http://localhost", "m", KEY))


@pytest.mark.skipif(
    "STORYGATE_TEST_SERVER" not in os.environ, reason="opt-in: set it to a llama.cpp server's /v1 address"
)
def test_the_protocol_against_a_real_server():
    from storygate.semantic.review import Reviewer
    from storygate.story.findings import Notice
    from support.stories import check, story_of

    url = os.environ["STORYGATE_TEST_SERVER"]
    assert is_this_computer(url)
    client = ModelClient(Endpoint(url, "smol", context_tokens=3000))
    client.test()
    story = story_of("Mara locked the gate. Tom watched her.", characters="Mara, Tom")
    (outcome,) = Reviewer(check(story), client).review(list(story.book.chapters))
    # A tiny model may ramble until it is cut off; the server must still have taken the request and its schema.
    assert "cut off" in str(outcome.message) if isinstance(outcome, Notice) else outcome.covers(story.book.chapters[0])
    with pytest.raises(StorygateError, match="too long"):
        client.ask("Say ok.", {"text": "word " * 20_000}, _Greeting, 10)
