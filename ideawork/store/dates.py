"""The date a line or a heading is stamped with, as text that sorts."""

import re

_MONTHS = ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"]
_DATE = (
    r"(?P<year>20\d\d)[-/.](?P<month>[01]\d)(?:[-/.](?P<day>[0-3]\d))?\b"
    rf"|(?:(?P<before>[0-3]?\d)(?:st|nd|rd|th)? )?(?P<name>{'|'.join(_MONTHS)})[a-z]*\.? "
    r"(?:(?P<after>[0-3]?\d)(?:st|nd|rd|th)?,? )?(?P<named_year>20\d\d)\b"
)
_ANYWHERE = re.compile(rf"\b(?:{_DATE})", re.IGNORECASE)
_OPENING = re.compile(
    rf"[(\[]?(?:(?:updated?|added|as of|on|date)[ :,(]+)?(?:{_DATE})[)\]]?(?:\s*[:,.—–-])?\s*",
    re.IGNORECASE,
)
_ASIDE = re.compile(
    rf"\s*[(\[](?:(?:updated|added|as of)[ :]+)?(?:{_DATE})[)\]](?=\.?$|:)", re.IGNORECASE
)


def _sortable(match: re.Match[str]) -> str:
    if match["year"]:
        return f"{match['year']}-{match['month']}-{match['day'] or '00'}"
    month = _MONTHS.index(match["name"].lower()) + 1
    return f"{match['named_year']}-{month:02}-{int(match['before'] or match['after'] or 0):02}"


def date_in(text: str) -> str | None:
    match = _ANYWHERE.search(text)
    return _sortable(match) if match else None


def stamp(words: str) -> tuple[str | None, str]:
    """A line's date and the line without it.

    Only a date that opens the line or stands in brackets counts: one inside a sentence dates the
    thing spoken of, not the writing.
    """
    match = _OPENING.match(words) or _ASIDE.search(words)
    if not match:
        return None, words
    return _sortable(match), words[: match.start()] + words[match.end() :]


def opening_date_length(text: str) -> int:
    match = _OPENING.match(text)
    return match.end() if match else 0
