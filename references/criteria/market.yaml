# How big is the market, which way is it moving, and what could close it?
# docs/rubrics.md explains the fields.

market_sized:
  title: a market estimate for this product
  text: The documents give a number for the potential customers, or size the market for this very product, and no later result has cut that estimate to a fraction of what was hoped. "Thousands" or a whole industry's spending does not count.
  kind: stated
  any: [market_size, market_count]
  unless: [market_size]
  question: How many customers are there, and what would each pay in a year?
  risk: A headline figure can hide a market too small to live on.
  document: 04-pmf-strategy.md
  test: Count your customers in a register or census and multiply by your yearly price.
  pass_mark: a figure that a stranger could check in ten minutes

market_100m:
  title: a market of $100M a year
  text: The yearly market for this product is at least $100M, by the documents' own arithmetic or a figure for the specific segment. Where they give several figures, take the one that the founders believe. Later regions and segments count only if each is sized from a source.
  kind: stated
  any: [market_size >= 100000000]
  question: If every possible customer bought, what would you earn in a year?
  risk: A small market can make a good living but not a venture-scale company.
  document: 04-pmf-strategy.md
  test: Size your segment and the two next to it, each as customers times yearly price.
  pass_mark: $100M together

market_big_or_fast:
  title: a market that is big or growing fast
  text: The yearly market for this product is at least $100M, or it is smaller but growing by at least 20% a year.
  kind: stated
  any: [market_size >= 100000000, market_growth >= 20]
  question: Is this market big now, or small and about to be big?
  risk: A small, still market caps the outcome however well you do.
  document: 04-pmf-strategy.md
  test: Count the customers today and three years ago, and multiply by your yearly price.
  pass_mark: $100M, or growth of 20% a year

market_500m:
  title: a grounded market of $500M a year
  text: The yearly market for this product is at least $500M, and the figure rests on a named source, a count whose method is described or a price that customers really pay.
  kind: observed
  any: [market_size >= 500000000 + market_source, market_size >= 500000000 + paying]
  question: Where does each number in your market arithmetic come from?
  risk: Guesses multiplied together can be wrong a hundredfold.
  document: 04-pmf-strategy.md
  test: Replace each input of your sizing with a published count or a price someone has paid.
  pass_mark: the total is still $500M

market_5b:
  title: a grounded market of $5B a year
  text: The yearly market for this product is at least $5B, and the figure rests on a named source, a count whose method is described or a price that customers really pay.
  kind: observed
  any: [market_size >= 5000000000 + market_source, market_size >= 5000000000 + paying]
  question: How does this reach $100M of revenue with a modest share?
  risk: Even a clear win may be too small to return a fund.
  document: 04-pmf-strategy.md
  test: Size every segment that could use the product unchanged, from published counts.
  pass_mark: $5B together

market_growing:
  title: a growing market
  text: The market, or the number of customers who need this product, is growing, shown by a rate or a concrete sign. "Booming" does not count.
  kind: stated
  any: [market_growth]
  question: Will there be more of these customers in five years, and why?
  risk: In a flat market every customer has to be taken from somebody.
  document: 04-pmf-strategy.md
  test: Find the same count of customers or spending for two dates, three years apart.
  pass_mark: it rose by at least 5% a year

growth_ten:
  title: sourced growth of 10% a year
  text: The market is growing by at least 10% a year, according to a named source or the founders' own count.
  kind: observed
  any: [market_growth >= 10 + market_source]
  question: Who measured that growth, and is it your segment they measured?
  risk: The industry may be growing while your corner of it is not.
  document: 04-pmf-strategy.md
  test: Find two independent sources for the growth of your own segment.
  pass_mark: both give 10% a year or more

growth_twenty:
  title: sourced growth of 20% a year
  text: The market is growing by at least 20% a year, according to a named source or the founders' own count.
  kind: observed
  any: [market_growth >= 20 + market_source]
  question: What keeps this growing fast for five more years?
  risk: Moderate growth will not carry a company through its mistakes.
  document: 04-pmf-strategy.md
  test: Chart three years of a leading sign, such as licences issued or rivals' sales.
  pass_mark: 20% growth in each year

trend_named:
  title: a trend in your favour
  text: The documents name at least one outside trend or change that favours this idea, however loosely, and no result shows that it has turned against the idea.
  kind: stated
  any: [why_now, market_growth, "?why_now", "?market_growth", "?mandate"]
  proof: [change_drives]
  question: What is changing in the world that helps you?
  risk: With no current behind it, the company must make all its own momentum.
  document: 01-brainstorm.md
  test: Ask five people in the field what has changed in the last three years.
  pass_mark: three name the same change

change_specific:
  title: a specific reason why now
  text: A specific recent or formally proposed change in technology, rules, costs or behaviour is named, with how it helps this idea. Buzz such as "AI is everywhere" does not count, nor does a change that has reversed or that the founder calls marginal.
  kind: stated
  any: [why_now]
  proof: [change_drives]
  question: Why is now the moment, and why did nobody do this five years ago?
  risk: If it was always possible, others have probably tried and found the catch.
  document: 01-brainstorm.md
  test: Find three earlier attempts and ask their founders or customers what stopped them.
  pass_mark: two name an obstacle that has since gone

tailwind_specific:
  title: a specific tailwind
  text: A specific change or measured trend is named that raises demand for this product or opens access to its customers, and it has not reversed. Buzz does not count.
  kind: stated
  any: [why_now, market_growth]
  proof: [change_drives]
  question: Which force will bring you customers that you did not have to persuade?
  risk: Fashionable themes draw competitors faster than they draw buyers.
  document: 01-brainstorm.md
  test: Ask ten customers whether the problem is bigger than two years ago, and why.
  pass_mark: six say yes and give the same cause

change_essential:
  title: a change without which this could not exist
  text: That change is essential, or is the main reason why customers buy. Without it, the product could not have been built or sold about three years ago.
  kind: inferred
  any: [why_now + change_dated, why_now + mandate, "why_now + ?mandate"]
  proof: [change_drives]
  unless: [why_now]
  question: What exactly would have stopped you three years ago?
  risk: A change that merely helps gives no head start over those already there.
  document: 01-brainstorm.md
  test: Cost and design the product as it would have been three years ago.
  pass_mark: it was impossible, unneeded or five times dearer

change_real:
  title: a change that has a date or a size
  text: The change that helps this idea has really happened or been adopted, and the documents give its date (even a relative one), its measured size or a source.
  kind: observed
  any: [change_dated, market_growth >= 10 + market_source]
  proof: [change_drives]
  unless: [why_now]
  question: When did the change take effect, and how big is it?
  risk: Being early costs as much as being wrong.
  document: 01-brainstorm.md
  test: Find the primary source for the change, with its date and size.
  pass_mark: it took effect within the last three years, or will within one

change_drives:
  title: customers acting on that change
  text: Customers are buying or signing up because of that change, and it is the main reason for many of them.
  kind: observed
  any: [change_drives]
  question: How many customers name the change as their reason for buying?
  risk: The change may be real and still move no buyer.
  document: 05-experiments.md
  test: Ask your next ten customers why now, without prompting.
  pass_mark: five name the change

not_blocked:
  title: a clear path past laws and platforms
  text: The product is described well enough to see that no law or platform forbids it. None has blocked it or sharply worsened its terms, and the founders do not now wave away an evident legal risk.
  kind: inferred
  any: [solution, exposure, safeguard]
  proof: [cleared]
  unless: [cleared, exposure]
  question: Who could shut you down with a single letter?
  risk: One rule or platform decision can end the business overnight.
  document: 03-assumptions.md
  test: List the laws, licences and platform terms that touch the product, and read them.
  pass_mark: none forbids what you plan

exposure_known:
  title: the rules and dependencies, named
  text: The documents identify the specific laws, licences, liabilities or platforms that the business depends on, or explain why there are none.
  kind: stated
  any: [exposure, safeguard]
  proof: [cleared]
  question: Which rules and platforms does the business depend on?
  risk: An unexamined rule tends to surface during the first large sale.
  document: 03-assumptions.md
  test: Spend an hour with a lawyer or an operator in this field and list the exposures.
  pass_mark: each has an owner, a cost and a plan

cleared:
  title: an approval or review in hand
  text: The main legal exposure has been cleared by a licence, certification, inspection, platform review or legal opinion.
  kind: observed
  any: [cleared]
  question: Who with authority has confirmed that you may do this?
  risk: Approval can take longer and cost more than the product.
  document: 03-assumptions.md
  test: Apply for the main approval, or get a written opinion that none is needed.
  pass_mark: a yes in writing

rules_favour:
  title: rules that work for you
  text: Adopted rules create demand for the product or keep rivals out, and no single platform can cut the business off.
  kind: observed
  any: [mandate + cleared]
  question: Does regulation protect you, or merely tolerate you?
  risk: Rules that are neutral today can turn.
  document: 03-assumptions.md
  test: Ask five customers whether your approvals decided their choice.
  pass_mark: three say so

space_has_business:
  title: real businesses in this space
  text: The documents show that companies already earn money in this space, by naming one or by describing what customers spend there.
  kind: stated
  any: [competitor, proxy, rival_scale, budget]
  proof: [paying >= 10]
  question: Who makes money in this space today?
  risk: Some spaces swallow one start-up after another and return nothing.
  document: 01-brainstorm.md
  test: List the companies started in this space in the last ten years, and what became of each.
  pass_mark: three are thriving

space_has_winners:
  title: a space that produces winners
  text: This space has produced at least one company with $25M or more of yearly revenue, or a comparable valuation or number of customers.
  kind: stated
  any: [rival_scale]
  unless: [proxy]
  question: How have other founders in this space fared?
  risk: In a barren space, the next idea along is no better than this one.
  document: 01-brainstorm.md
  test: Look up the revenue or exits of the five best companies in the space.
  pass_mark: two exceed $20M a year

next_market_named:
  title: somewhere to go next
  text: The product or its customers would plainly carry over to one specific adjacent segment, region or product. A boastful list of industries does not count.
  kind: inferred
  any: [expansion]
  question: If this first idea fails, what will you have learned enough to try next?
  risk: With nothing next door, a near miss is a dead end.
  document: 01-brainstorm.md
  test: Ask ten customers what else they would pay to be rid of.
  pass_mark: four name the same thing
