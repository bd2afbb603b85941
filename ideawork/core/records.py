"""Rebuild dataclasses from JSON, checking every type on the way."""

import dataclasses
import types
from collections.abc import Callable
from functools import cache
from typing import Any, Literal, TypeVar, Union, get_args, get_origin, get_type_hints

T = TypeVar("T")


def from_data(kind: type[T], data: object) -> T:
    """Raises ValueError if `data` does not fit. Keys that `kind` lacks are ignored."""
    loaded: T = _loader(kind)(data)  # type: ignore[arg-type]
    return loaded


def _expect(value: Any, fits: bool) -> Any:
    if not fits:
        raise ValueError(f"unexpected value {str(value)[:40]!r}")
    return value


@cache
def _loader(kind: Any) -> Callable[[Any], Any]:
    origin, arguments = get_origin(kind), get_args(kind)
    if dataclasses.is_dataclass(kind):
        return _record_loader(kind)
    if origin is tuple:
        item = _loader(arguments[0])
        return lambda value: tuple(map(item, _expect(value, isinstance(value, list | tuple))))
    if origin is dict:
        entry = _loader(arguments[1])
        return lambda v: {k: entry(x) for k, x in _expect(v, isinstance(v, dict)).items()}
    if origin is Literal:
        return lambda value: _expect(value, value in arguments)
    if origin in (Union, types.UnionType):
        others = [argument for argument in arguments if argument is not types.NoneType]
        # The only union of two real types is int | float, and float takes both.
        present = _loader(others[-1])
        return lambda value: None if value is None else present(value)
    accepted = (int, float) if kind is float else kind
    return lambda value: _expect(value, isinstance(value, accepted))


def _record_loader(kind: Any) -> Callable[[Any], Any]:
    fields = {name: _loader(hint) for name, hint in get_type_hints(kind).items()}

    def load(value: Any) -> Any:
        _expect(value, isinstance(value, dict))
        try:
            return kind(
                **{name: read(value[name]) for name, read in fields.items() if name in value}
            )
        except TypeError as error:
            raise ValueError(f"a {kind.__name__} is incomplete") from error

    return load
