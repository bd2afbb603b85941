from decimal import ROUND_HALF_UP, Decimal

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ideawork.core import scoring
from ideawork.core.engine import tweak_total
from ideawork.core.evaluation import AgentScore, DimensionScore, Finding, Need
from ideawork.store.rubrics import load_rubrics

ONE_TO_FIVE = st.integers(1, 5)


def dimensions(agent, scores, potentials=None, documented=True):
    own = load_rubrics().by_agent[agent].dimensions
    return [
        DimensionScore(d.key, d.title, d.weight, score, potential, documented, needs=(need(d.key),))
        for d, score, potential in zip(own, scores, potentials or scores, strict=True)
    ]


def need(key):
    return Need(key, key, "stated", "?")


def agent(key, scores, **options):
    own = dimensions(key, scores, **options)
    return AgentScore(key, key, scoring.percent(scoring.mean(own)), tuple(own))


def tweak(scores, potentials=None):
    own = dimensions("tweakidea", scores, potentials)
    findings = [
        Finding(
            "tweakidea",
            d.key,
            "",
            "PASS" if level <= d.score else "FAIL",
            "Assumed",
            "",
            (),
            level=level,
        )
        for d in own
        for level in scoring.LEVELS
    ]
    return tweak_total("TweakIdea", own, findings, {})


def half_up(value, places="1"):
    return value.quantize(Decimal(places), ROUND_HALF_UP)


def test_the_three_overalls_and_their_mean():
    agents = [
        agent("vc", [2, 4, 3, 3, 2, 3, 2, 1]),
        agent("market_analyst", [4, 3, 4, 3, 3]),
        agent("yc_founder_fit", [4, 3, 2, 3, 2, 4, 3, 3, 2, 3]),
    ]
    assert [own.overall for own in agents] == [51, 68, 58]
    assert scoring.combined(agents) == 59
    assert scoring.combined(agents[:2]) == 60  # 59.5 rounds up
    assert scoring.combined([tweak([3] * 14)]) is None


# Scores and results that TweakIdea published. Two runs also give strengths and weaknesses, shown
# here as the positions of those dimensions.
PUBLISHED = [
    ("43432432343323", "44433433343423", (3.2, 3.5, "PIVOT"), [0, 2, 5, 4, 7, 12]),
    ("44524433542422", "54534443553422", (3.6, 4.0, "PIVOT"), None),
    ("44423332442413", "44523443443413", (3.2, 3.6, "PIVOT"), None),
    ("44432232322423", "44432243333423", (3.1, 3.3, "PIVOT"), None),
    # Its potential was published as 3.7, with one dimension's below its score.
    ("44323342432222", "55424443443322", (3.0, 3.8, "PIVOT"), [0, 1, 6, 3, 7, 10]),
]


@pytest.mark.parametrize(("scores", "potentials", "figures", "extremes"), PUBLISHED)
def test_tweakideas_published_runs(scores, potentials, figures, extremes):
    total = tweak(list(map(int, scores)), list(map(int, potentials)))
    keys = [dimension.key for dimension in total.dimensions]
    assert (total.overall, total.potential, total.verdict) == figures
    assert extremes in (None, [keys.index(key) for key in (*total.strengths, *total.weaknesses)])


@given(st.lists(st.none() | ONE_TO_FIVE, min_size=8, max_size=8).filter(any))
def test_an_overall_is_the_weighted_mean_of_what_was_scored(scores):
    weights = map(Decimal, ["2", "1.5", *"111111"])
    pairs = [(w, s) for w, s in zip(weights, scores, strict=True) if s]
    expected = half_up(20 * sum(w * s for w, s in pairs) / sum(w for w, _ in pairs))
    assert agent("vc", scores).overall == expected


@given(st.lists(ONE_TO_FIVE, min_size=14, max_size=14))
def test_tweakideas_total_verdict_and_extremes(scores):
    total = tweak(scores)
    weights = [12] * 4 + [8] * 4 + [4] * 4 + [2] * 2
    exact = Decimal(sum(w * s for w, s in zip(weights, scores, strict=True))) / 100
    rounded = half_up(exact, "0.1")
    assert total.overall == float(rounded)
    assert total.verdict == ("GO" if rounded >= 4 else "PIVOT" if rounded >= 3 else "STOP")
    assert len({*total.strengths, *total.weaknesses}) == 6
    assert len(total.dealbreakers) == scores.count(1)


@given(st.lists(ONE_TO_FIVE, min_size=14, max_size=14))
def test_a_steps_uplift_is_its_gain_times_its_weight(scores):
    total = tweak(scores)
    assert 3 <= len(total.steps) <= 5
    assert [s.uplift for s in total.steps] == sorted((s.uplift for s in total.steps), reverse=True)
    for step in total.steps:
        assert step.uplift == (step.target - step.score) * total.dimension(step.dimension).weight


@given(st.lists(st.tuples(st.sampled_from(scoring.LEVELS), st.booleans()), min_size=1))
def test_a_score_is_the_highest_level_with_nothing_failed_at_or_below_it(rungs):
    score = scoring.level(rungs)
    assert all(met for level, met in rungs if level <= score)
    assert score == 5 or (score + 1, False) in rungs


def test_a_threshold_sees_the_rounded_total():
    assert tweak([4] * 12 + [3, 3]).verdict == "GO"  # 3.96
    assert tweak([4] * 12 + [3, 2]).verdict == "PIVOT"  # 3.94


@pytest.mark.parametrize(
    ("scores", "count"),
    [("33333331", 0), ("13333333", 1), ("33133333", 1), ("33333311", 1), ("13133333", 3)],
)
def test_deal_breakers(scores, count):
    assert len(scoring.deal_breakers(agent("vc", list(map(int, scores))))) == count


def test_a_tie_for_weakest_goes_to_the_larger_share_of_weight_then_to_order():
    market = agent("market_analyst", [3, 2, 2, 3, 3])
    weakest = scoring.weakest([agent("vc", [3, 2, 3, 3, 3, 3, 3, 2]), market])
    assert (weakest.agent, weakest.dimension) == ("market_analyst", "competitive_landscape")
    assert scoring.weakest([agent("vc", [2] * 8), market]).dimension == "team"


def test_too_early_means_most_of_the_weight_is_undocumented():
    silent = agent("vc", [1] * 8, documented=False)
    assert scoring.too_early([silent])
    assert not scoring.too_early([silent, agent("market_analyst", [1] * 5)])


@pytest.mark.parametrize(
    ("overall", "critical", "incoherent", "verdict"),
    [
        (70, [40, 40, 40], False, "GO"),
        (69, [90, 90, 90], False, "PIVOT PARZIALE"),
        (80, [39, 90, 90], False, "PIVOT PARZIALE"),
        (40, [40, 40, 40], False, "PIVOT PARZIALE"),
        (39, [40, 40, 40], False, "NO GO"),
        (72, [39, 39, 90], False, "NO GO"),
        (85, [90, 90, 90], True, "NO GO"),
    ],
)
def test_clarity_verdicts(overall, critical, incoherent, verdict):
    assert scoring.clarity_verdict(overall, critical, incoherent=incoherent) == verdict


def test_clarity_grades_at_their_edges():
    edges = [90, 80, 70, 60, 50, 40, 25]
    grades = ["A+", "A", "B+", "B", "C+", "C", "D", "F"]
    assert [scoring.clarity_grade(edge) for edge in edges] == grades[:-1]
    assert [scoring.clarity_grade(edge - 1) for edge in edges] == grades[1:]
