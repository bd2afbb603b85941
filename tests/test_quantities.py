import pytest

from ideawork.judges.local.quantities import figure, quantities


@pytest.mark.parametrize(
    ("text", "value", "unit"),
    [
        ("1,200 shops", 1200, "count"),
        ("1.200 shops", 1200, "count"),
        ("12 000 shops", 12000, "count"),
        ("40k users", 40000, "count"),
        ("Twenty-six calls", 26, "count"),
        ("a dozen vets", 12, "count"),
        ("three hundred thousand", 300000, "count"),
        ("11 months", 11 / 12, "years"),
        ("a decade", 10, "years"),
        ("$1.25B", 1.25e9, "money"),
        ("$100-200M", 1e8, "money"),
        ("USD 13 trillion", 13e12, "money"),
        ("€1,2 Mio.", 1.32e6, "money"),
        ("54 k€", 59400, "money"),
        ("₹3 lakh", 3600, "money"),
        ("₹1,20,000", 1440, "money"),
        ("$1,234.50", 1234.5, "money"),
        ("0.125%", 0.125, "percent"),
        ("margin of -12%", -12, "percent"),
        ("5 members", 5, "count"),
    ],
)
def test_spellings(text, value, unit):
    assert [(q.value, q.unit) for q in quantities(text)] == [(pytest.approx(value), unit)]


def test_the_period_of_a_factor_is_not_that_of_the_product():
    text = "9,000 shops × $30/mo = $3.2M"
    assert figure(text, quantities(text)[-1], "money") == 3_200_000


def test_digits_inside_a_name_are_no_quantity():
    assert quantities("B2B sales in Q3 on S3, someone said") == []


@pytest.mark.parametrize(
    ("text", "unit", "value"),
    [
        ("$3k MRR", "money", 36000),
        ("Monthly revenue: $3,000", "money", 36000),
        ("$500/week", "money", 26000),
        ("$9,000 so far, at $30 a month each", "money", 9000),
        ("17 of 20 renewed", "percent", 85),
        ("17 renewed", "percent", None),
        ("40% pay", "count", None),
        ("since 2011", "years", None),
    ],
)
def test_a_figure_in_the_unit_that_a_fact_needs(text, unit, value):
    assert figure(text, quantities(text)[0], unit) == value
