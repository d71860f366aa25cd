"""Where the model is, and where its key is kept."""

import ipaddress
import os
from dataclasses import dataclass, field
from typing import NamedTuple
from urllib.parse import urlsplit

from storygate.story.errors import StorygateError
from storygate.story.message import Message

_KEYRING_SERVICE = "Storygate"
SMALLEST_CONTEXT = 2000


class Preset(NamedTuple):
    name: str
    base_url: str
    model: str = ""


PRESETS = (
    Preset("Ollama", "http://localhost:11434/v1"),
    Preset("LM Studio", "http://localhost:1234/v1"),
    Preset("llama.cpp", "http://localhost:8080/v1"),
    Preset("DeepSeek", "https://api.deepseek.com/v1", "deepseek-chat"),
    Preset("Qwen", "https://dashscope.aliyuncs.com/compatible-mode/v1", "qwen-plus"),
    Preset("OpenAI", "https://api.openai.com/v1", "gpt-4o-mini"),
)


@dataclass(frozen=True)
class Endpoint:
    base_url: str
    model: str
    api_key: str = field(default="", repr=False)
    context_tokens: int = 8000
    timeout_seconds: float = 180

    def __post_init__(self) -> None:
        if not host_of(self.base_url):
            raise StorygateError(Message("The model's address must begin with http:// or https://."))
        if not self.model.strip():
            raise StorygateError(Message("The model's name is missing."))
        if not (self.api_key.isascii() and self.api_key.isprintable()):
            raise StorygateError(Message("The API key holds a character that no key has. Paste it again."))
        if self.context_tokens < SMALLEST_CONTEXT:
            raise StorygateError(Message("The context must hold at least {tokens} tokens.", tokens=SMALLEST_CONTEXT))


def host_of(base_url: str) -> str:
    """Empty where the address is not one."""
    try:
        parts = urlsplit(base_url)
        return (parts.hostname or "") if parts.scheme in ("http", "https") and parts.port != 0 else ""
    except ValueError:
        return ""


def is_this_computer(base_url: str) -> bool:
    host = host_of(base_url)
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"


def from_environment() -> Endpoint:
    base_url, model = os.environ.get("STORYGATE_BASE_URL", "").strip(), os.environ.get("STORYGATE_MODEL", "").strip()
    if not base_url or not model:
        raise StorygateError(Message("No model is set: set STORYGATE_BASE_URL and STORYGATE_MODEL."))
    tokens = os.environ.get("STORYGATE_CONTEXT_TOKENS", str(Endpoint.context_tokens))
    if not tokens.isdecimal():
        raise StorygateError(Message("STORYGATE_CONTEXT_TOKENS must be a whole number."))
    return Endpoint(base_url, model, os.environ.get("STORYGATE_API_KEY", "").strip(), int(tokens))


def stored_key(base_url: str) -> str:
    """Keys are kept by address, so that one service's key never goes to another."""
    import keyring

    try:
        key = keyring.get_password(_KEYRING_SERVICE, base_url)
    except keyring.errors.KeyringError:
        key = None
    meant_for = os.environ.get("STORYGATE_BASE_URL", base_url).strip()
    return key or (os.environ.get("STORYGATE_API_KEY", "").strip() if meant_for == base_url else "")


def store_key(base_url: str, key: str) -> None:
    import keyring

    try:
        keyring.set_password(_KEYRING_SERVICE, base_url, key)
    except keyring.errors.KeyringError:
        message = Message("No keyring took the key, so it lasts until Storygate closes. STORYGATE_API_KEY can hold it.")
        raise StorygateError(message) from None
