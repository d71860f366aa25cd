"""Which model this computer uses, if any. It is not part of a project, so no file can turn it on."""

from __future__ import annotations

import os
from dataclasses import asdict, dataclass
from typing import TYPE_CHECKING, Any

from storygate.semantic.endpoint import Endpoint, stored_key
from storygate_ui.preferences import settings

if TYPE_CHECKING:
    from storygate.semantic.client import ModelClient


@dataclass(frozen=True)
class Connection:
    enabled: bool = False
    base_url: str = ""
    model: str = ""
    context_tokens: int = Endpoint.context_tokens
    automatic: bool = True

    @classmethod
    def load(cls) -> Connection:
        defaults = cls(base_url=os.environ.get("STORYGATE_BASE_URL", ""), model=os.environ.get("STORYGATE_MODEL", ""))
        stored = settings()
        values: dict[str, Any] = {
            name: stored.value(f"model/{name}", default, type(default)) for name, default in asdict(defaults).items()
        }
        return cls(**values)

    def store(self) -> None:
        stored = settings()
        for name, value in asdict(self).items():
            stored.setValue(f"model/{name}", value)

    def client(self, typed_key: str = "") -> ModelClient:
        from storygate.semantic.client import ModelClient

        key = typed_key or stored_key(self.base_url)
        return ModelClient(Endpoint(self.base_url, self.model, key, self.context_tokens))
