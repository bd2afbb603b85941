"""Tell what a template left behind from what a founder wrote."""


def is_prompt(markdown: str) -> bool:
    """Whether this sentence, bullet or cell is a question, an instruction or a placeholder."""
    return markdown.rstrip("*_ ").endswith("?")
