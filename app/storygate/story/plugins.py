"""Registration by being there: a rule or an extractor is added by adding its file."""

import pkgutil
from importlib import import_module
from typing import Any


def collect(package: str, name: str) -> list[Any]:
    """The value of `name` in each module under the package that defines it, in the order of their names."""
    found = pkgutil.walk_packages(import_module(package).__path__, f"{package}.")
    modules = map(import_module, sorted(module.name for module in found))
    return [vars(module)[name] for module in modules if name in vars(module)]
