import pytest

from ideawork.store.prompts import is_generic, is_prompt

QUESTIONS = [
    "Who has this problem?",
    "**Why would a dentist switch?**",
    "How will people hear of it? (ads, search, friends)",
    "Who pays? How much?",
    "誰が買いますか？",
]
INSTRUCTIONS = [
    "List your top 1-3 problems",
    "LIST YOUR TOP 1-3 PROBLEMS",
    "> Outline the solution to each of the problems above.",
    "List the ways in which customers solve this today",
    "Describe your ideal customer, e.g. vets in small towns",
    "Define the numbers that tell you whether the product is working",
    "A clear and compelling message about why you are different",
    "Cannot be copied or bought by competitors",
    "Your path to these customers",
    "Top 3 features",
    "_Describe the customer here_",
    "*Explain the insight behind the idea, in plain words*",
    "Your pitch goes here",
    "**Revenue:** describe your pricing model",
    "Describe tus tres problemas principales",
    "Listez vos principaux canaux",
    "顧客の課題を記入してください",
]
PLACEHOLDERS = [
    "[Your answer]",
    "[Seed / Series A / Bootstrapped]",
    "[Two sentences. Who is it for? Why now?]",
    "{{price}}",
    "{Customer name}",
    "<customer segment>",
    "We help [customer] do [job]",
    "**[Name]** is a [category] for [audience].",
    "We believe that ___ will pay ___",
    "Problem 1",
    "- Feature #2:",
    "Competitor A",
    "e.g. dog owners in cities",
    "TODO",
    "TODO: ask a pharmacist",
    "tbd",
    "**Price:** TBD",
    "**Price:** $X/month",
    "$X",
    "$[X] a year",
    "X%",
    "___",
    "…",
    "...",
    "High / Medium / Low",
    "Date: YYYY-MM-DD",
    "1. [first]<br>2. [second]",
    "Por definir",
    "[Rent, flour, diesel, wages, etc.]",
    "____ per crate",
    "为 ____ 节省 ____",
    "Verdict: ☐ Keep ☐ Drop",
    '(ex.: "pães por dia")',
]
FOUNDERS_WORDS = [
    "Everyone",
    "No revenue yet",
    "None",
    "Subscription",
    "Yes",
    "High",
    "0",
    "✅",
    "Customers: 3",
    "Paying customers: 11",
    "Paying customers: 11?",
    "Customer acquisition cost",
    "We have no customers",
    "Customers pay per month",
    "Phase 1",
    "List your unsold meals in one tap",
    "Describe your symptoms and get a doctor in minutes",
    "Provide software that runs on commodity hardware",
    "Know your customers",
    "Yours to keep.",
    "Top problem is late invoices",
    "Todo lists do not work for nurses",
    "For example, one clinic lost $4,000.",
    "See [the survey](https://example.com/survey)",
    "[Survey](https://example.com/survey)",
    "<https://example.com>",
    "The market is $2B [1]",
    "Customers will pay [assumption]",
    "[assumption] Customers will pay",
    "Customers will pay [H2]",
    "[Independent dental clinics in Ohio]",
    "[$49 a month]",
    "Storage at $X per gigabyte, tiered",
    "TBD, but probably a commission on each booking",
    "Churn <5% and margin >60%",
    "One owner asked “can I pay now?”",
    "We spoke to 12 vets. Will they pay?",
    "Will they pay? Yes",
    "Vets, groomers, kennels…",
    "Customers want it…",
    "Two risks remain.",
    "State of the market",
    "List price",
    "Verdict: ☑ Keep ☐ Drop ☐ Wait",
    "**Oven and van:** (e.g. the Citroën lease)",
    'Each evening the app texts the baker "anything left?',
]


@pytest.mark.parametrize("text", QUESTIONS + INSTRUCTIONS + PLACEHOLDERS)
def test_what_a_template_leaves_is_a_prompt(text):
    assert is_prompt(text)


@pytest.mark.parametrize("text", FOUNDERS_WORDS)
def test_a_founders_words_are_not(text):
    assert not is_prompt(text)


def test_generic_text_has_no_figure_and_no_word_of_its_own():
    assert is_generic("Gross margin")
    assert not is_generic("Gross margin 70%")
    assert not is_generic("Margin on flour")
