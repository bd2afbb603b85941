"""Amounts, counts and rates, however they are spelled."""

import re
from dataclasses import dataclass

from ideawork.core.rubric import Unit

# Rough dollars to the unit. Thresholds lie a factor of two or more apart, so rough is enough,
# and a fixed table keeps a score from moving with the markets.
_DOLLARS = {
    1.0: "$ us$ usd dollar dollars bucks",
    1.1: "€ eur euro euros chf franc francs",
    1.3: "£ gbp pound pounds quid",
    0.7: "c$ ca$ cad a$ au$ aud s$ sgd nz$ nzd",
    0.25: "aed sar pln zł ils ₪ myr rm",
    0.14: "r$ brl cny rmb yuan dkk hk$ hkd",
    0.1: "sek nok kr kronor kroner",
    0.05: "mx$ mxn zar rand czk peso pesos",
    0.025: "₺ thb ฿ uah egp ₱ php",
    0.012: "₹ inr rs rs. rupee rupees ₽ rub",
    0.007: "¥ jpy yen kes ksh bdt",
    0.0007: "₦ ngn naira ₩ krw",
    0.00005: "idr rp vnd ₫",
}
_RATES = {name: rate for rate, names in _DOLLARS.items() for name in names.split()}
_SCALES = {"hundred": 1e2, "dozen": 12.0, "k": 1e3, "thousand": 1e3}
_SCALES |= dict.fromkeys(("lakh", "lakhs", "lac"), 1e5) | dict.fromkeys(
    ("cr", "crore", "crores"), 1e7
)
_SCALES |= dict.fromkeys(("m", "mm", "mn", "mio", "mln", "million"), 1e6)
_SCALES |= dict.fromkeys(("b", "bn", "mrd", "billion"), 1e9) | dict.fromkeys(
    ("t", "tn", "trillion"), 1e12
)
_SMALL = "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen"
_TEENS = "fifteen sixteen seventeen eighteen nineteen"
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_WORDS = {word: value for value, word in enumerate(f"{_SMALL} {_TEENS}".split())}
_WORDS |= {word: 20 + 10 * place for place, word in enumerate(_TENS.split())}
_YEARS = {"decade": 10.0, "year": 1.0, "yr": 1.0, "month": 1 / 12}
_PERIODS = (
    (
        12,
        r"\bmrr\b|monthly|(?:/ ?|\b(?:a|per|each|every|last|this) )(?:mo|month|mth)\b|/m\b|\bpcm\b",
    ),
    (1, r"\barr\b|annual|yearly|(?:/ ?|\b(?:a|per|last|this) )(?:yr|year|annum)\b|to date|total"),
    (52, r"weekly|(?:/ ?|\b(?:a|per|each|last) )(?:wk|week)\b"),
    (4, r"quarterly|(?:/ ?|\b(?:a|per|each|last) )quarter\b"),
    (365, r"(?:/ ?|\b(?:a|per) )day\b"),
)


def _any_of(names: dict[str, float] | dict[str, int]) -> str:
    return "|".join(map(re.escape, sorted(names, key=len, reverse=True)))


_DIGITS = r"\d{1,3}(?:[ \u202f’']\d{3}){1,4}(?![\d%])|\d{1,15}(?:[.,]\d{1,6}){0,5}"
_CURRENCY = _any_of(_RATES)
_QUANTITY = re.compile(
    rf"(?<![^\W_])(?P<minus>(?<!\S)[-−])?(?:(?P<before>{_CURRENCY}|(?-i:R)(?=\d)) ?)?"
    rf"(?:(?P<digits>{_DIGITS})(?: ?(?:[-–]|to) ?(?P=before)?(?:{_DIGITS}))?\+?"
    rf"|(?P<words>(?:{_any_of(_WORDS)})(?:[- ](?:{_any_of(_WORDS)}))?\b"
    r"|an?(?= (?:dozen|hundred|thousand|million|billion|decade|year)\b)))"
    rf"(?P<scales>(?: ?(?:{_any_of(_SCALES)})(?![^\W_])(?:(?<=mio|mrd)\.)?){{0,2}})\+?"
    rf"(?: ?(?P<percent>%|per ?cent\b)| ?(?P<after>{_CURRENCY})(?![^\W_])"
    rf"|[- ]?(?P<time>{_any_of(_YEARS)})s?\b|(?![^\W_]))",
    re.IGNORECASE,
)
_OUT_OF = re.compile(r"(?:(?: \w+)? (?:out of|of|in) (?:the |our )?| ?/ ?)", re.IGNORECASE)


@dataclass(frozen=True)
class Quantity:
    """Money is in dollars. A range is its lower end."""

    value: float
    unit: Unit
    start: int
    end: int


def quantities(text: str) -> list[Quantity]:
    found = []
    for match in _QUANTITY.finditer(text):
        scales = [_SCALES[s] for s in re.findall("[a-z]+", match["scales"].casefold())]
        if match["digits"]:
            value = _number(match["digits"], scaled=bool(scales or match["percent"]))
        else:
            value = sum(_WORDS.get(word, 1) for word in re.split("[- ]", match["words"].casefold()))
        for scale in scales:
            value *= scale
        unit: Unit = "count"
        if match["percent"]:
            unit = "percent"
        elif currency := match["before"] or match["after"]:
            unit, value = "money", value * _RATES.get(currency.casefold(), _RATES["rand"])
        elif match["time"]:
            unit, value = "years", value * _YEARS[match["time"].casefold()]
        if (match["words"] or "").casefold() != "a" or scales or value > 1:
            found.append(Quantity(-value if match["minus"] else value, unit, *match.span()))
    return found


def _number(digits: str, *, scaled: bool) -> float:
    """'1,200' and '1.200' are twelve hundred; '1,2' and the '1.200' of '1.200 million' are not."""
    *whole, last = re.split(r"[.,]", re.sub(r"[^\d.,]", "", digits))
    marks = re.findall(r"[.,]", digits)
    grouped = len(last) == 3 and len(set(marks)) == 1 and whole != ["0"]
    if not whole or (grouped and not (scaled and marks == ["."])):
        return float("".join([*whole, last]))
    return float(f"{''.join(whole)}.{last}")


def share(text: str, part: Quantity) -> float | None:
    """The percentage that a quantity stands for, if it is one or opens '7 of 20'."""
    if part.unit == "percent":
        return part.value
    whole = next((q for q in quantities(text) if q.start >= part.end), None)
    if (
        whole
        and whole.value >= max(part.value, 1)
        and _OUT_OF.fullmatch(text, part.end, whole.start)
    ):
        return 100 * part.value / whole.value
    return None


def figure(text: str, quantity: Quantity, unit: Unit) -> float | None:
    """The quantity in the unit that a fact is compared in, with money for a whole year."""
    if unit == "percent":
        return share(text, quantity)
    if quantity.unit not in (unit, "count") or (unit == "years" and quantity.value > 80):
        return None
    return quantity.value * (_times_a_year(text, quantity) if unit == "money" else 1)


def _times_a_year(text: str, amount: Quantity) -> int:
    """Only a period that is nearer to this amount than to any other belongs to it."""
    others = [q for q in quantities(text) if q.unit == "money" and q != amount]
    following = min((q.start for q in others if q.start >= amount.end), default=len(text))
    previous = max((q.end for q in others if q.end <= amount.start), default=0)
    after = re.split(r"[;(]|[,.] ", text[amount.end : min(following, amount.end + 40)])[0]
    before = re.split(r"[;=≈→]|\. ", text[previous : amount.start])[-1]
    for part in (after, before if not previous else before[-20:]):
        found = [(m.start(), times) for times, p in _PERIODS if (m := re.search(p, part, re.I))]
        if found:
            return min(found)[1]
    return 1
