"""Which model this computer uses, if any. It is not part of a project, so no file can turn it on."""

from __future__ import annotations

import os
from dataclasses import asdict, dataclass
from typing import TYPE_CHECKING

from storygate.semantic.endpoint import Endpoint, stored_key
from storygate_ui.preferences import load_group, store_group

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
        return cls(**load_group("model", asdict(defaults)))

    def store(self) -> None:
        store_group("model", asdict(self))

    def client(self, typed_key: str = "") -> ModelClient:
        from storygate.semantic.client import ModelClient

        key = typed_key or stored_key(self.base_url)
        return ModelClient(Endpoint(self.base_url, self.model, key, self.context_tokens))
