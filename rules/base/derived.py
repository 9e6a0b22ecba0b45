"""Working something out once for each frozen value, where a fight would ask for it over and over."""

from collections.abc import Callable
from functools import wraps
from typing import Any, TypeVar, cast

Function = TypeVar("Function", bound=Callable[..., Any])

MOST_KEPT = 200
"""On one struct, since a sheet that stays in memory could be asked about ever new dice."""


def derived(function: Function) -> Function:
    """Keeps a pure function's results on its first argument, which is a frozen struct with `dict=True`.

    A change makes a new struct, so no result can be stale, and none outlives what it was worked out from.
    """

    @wraps(function)
    def keeping(holder: Any, *others: Any) -> Any:
        kept, key = holder.__dict__, (function, others) if others else function
        result = kept.get(key)
        if result is None:
            result = function(holder, *others)
            if len(kept) < MOST_KEPT:
                kept[key] = result
        return result

    return cast(Function, keeping)
