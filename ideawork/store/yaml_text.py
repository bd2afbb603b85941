"""YAML in and out. The library is imported on first use, since many runs need none."""

import io
from collections.abc import Sequence
from typing import Any


class YamlError(ValueError):
    def __init__(self, problem: str, line: int) -> None:
        super().__init__(problem)
        self.line = line


def parse_yaml(text: str, *, repeated_keys: bool = False, ours: bool = False) -> Any:
    """Only `ours` goes to the quick C parser, which deep nesting can crash."""
    from ruamel.yaml import YAML
    from ruamel.yaml.error import YAMLError

    yaml = YAML(typ="safe", pure=not ours)
    yaml.allow_duplicate_keys = repeated_keys
    try:
        return yaml.load(text)
    except (YAMLError, ValueError, TypeError, RecursionError) as error:
        mark = getattr(error, "problem_mark", None)
        problem = getattr(error, "problem", None) or str(error).partition("\n")[0]
        raise YamlError(problem, mark.line + 1 if mark else 1) from error


def line_of(text: str, keys: Sequence[Any]) -> int:
    """The line of the value that these keys lead to, or of the nearest one that exists."""
    from ruamel.yaml import YAML

    node, line = YAML().load(text), 1
    for key in keys:
        if not isinstance(node, dict) or key not in getattr(node, "lc").data:  # noqa: B009
            break
        node, line = node[key], getattr(node, "lc").key(key)[0] + 1  # noqa: B009
    return line


def dump_yaml(data: dict[str, Any]) -> str:
    """Block style, with lists and innermost mappings on one line."""
    from ruamel.yaml import YAML

    yaml, stream = YAML(), io.StringIO()
    yaml.width = 4096
    yaml.representer.add_representer(
        type(None), lambda dumper, _: dumper.represent_scalar("tag:yaml.org,2002:null", "null")
    )
    yaml.dump({key: _styled(value) for key, value in data.items()}, stream)
    return stream.getvalue()


def _styled(value: Any) -> Any:
    from ruamel.yaml.comments import CommentedMap, CommentedSeq
    from ruamel.yaml.scalarstring import DoubleQuotedScalarString

    if isinstance(value, dict):
        mapping = CommentedMap({key: _styled(item) for key, item in value.items()})
        if not any(isinstance(item, dict) for item in value.values()):
            mapping.fa.set_flow_style()
        return mapping
    if isinstance(value, list | tuple):
        sequence = CommentedSeq(map(_styled, value))
        sequence.fa.set_flow_style()
        return sequence
    if isinstance(value, str) and not _is_safe_word(value):
        # Older YAML readers take a bare NO for false and 1:30 for 90.
        return DoubleQuotedScalarString(value)
    return value


def _is_safe_word(text: str) -> bool:
    word = text.replace("-", "_")
    ambiguous = ("y", "n", "yes", "no", "on", "off", "true", "false", "null")
    return word.isascii() and word.isidentifier() and word.islower() and word not in ambiguous
