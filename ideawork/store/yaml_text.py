"""YAML in and out. The library is imported on first use, since most reads come from the cache."""

from typing import Any


class YamlError(ValueError):
    def __init__(self, problem: str, line: int) -> None:
        super().__init__(problem)
        self.line = line


def parse_yaml(text: str, *, with_lines: bool = False) -> Any:
    """Plain data, or with `with_lines` the library's own types, which remember their lines."""
    from ruamel.yaml import YAML
    from ruamel.yaml.error import YAMLError

    yaml = YAML() if with_lines else YAML(typ="safe", pure=True)
    yaml.allow_duplicate_keys = not with_lines
    try:
        return yaml.load(text)
    except (YAMLError, ValueError, TypeError, RecursionError) as error:
        mark = getattr(error, "problem_mark", None)
        problem = getattr(error, "problem", None) or str(error).partition("\n")[0]
        raise YamlError(problem, mark.line + 1 if mark else 1) from error
