# Who else is there, and why will this product win and keep winning?
# docs/rubrics.md explains the fields.

competitor_named:
  title: a named competitor
  text: At least one competing or substitute company or product is named. Having none to name is a bad sign, not a good one.
  kind: stated
  any: [competitor]
  question: Who else is trying to solve this?
  risk: No competitors usually means no market, or no homework.
  document: 01-brainstorm.md
  test: Search as a customer would, and ask five customers what they have tried.
  pass_mark: three alternatives, each with its price

alternatives_beatable:
  title: the alternatives, taken seriously
  text: The documents describe the competitors or workarounds that customers use, without dismissing them, and nothing shows that an existing or free one already does the job well enough.
  kind: stated
  any: [competitor, workaround, rival_gap]
  proof: [wins]
  unless: [rival_gap, wins, competitor]
  question: What would a customer use if you did not exist?
  risk: An alternative that is good enough and already there nearly always wins.
  document: 01-brainstorm.md
  test: Use the three nearest alternatives for a real task.
  pass_mark: each fails at something that customers care about

gap_identified:
  title: a specific gap in the alternatives
  text: A specific shortcoming of the alternatives is described, or a specific way in which this product differs, and neither a result nor a near-identical rival shows that the gap is closed. Adjectives do not count.
  kind: stated
  any: [difference, rival_gap]
  proof: [wins]
  unless: [rival_gap, difference, wins]
  question: What do you understand about this problem that the others have missed?
  risk: Slightly better does not repay the trouble of switching.
  document: 01-brainstorm.md
  test: Ask five users of the leading alternative what they still have to work around.
  pass_mark: three name the gap that you fill

gap_explained:
  title: a reason why the gap is still open
  text: The documents explain why nobody has closed this gap, such as a recent change, a hard technical step or a structural reason why rivals stay out.
  kind: stated
  any: [incumbent_barrier, why_now, hard_tech]
  proof: [incumbent_cedes]
  question: If this is so valuable, why has nobody done it?
  risk: An obvious gap that stays open often hides a reason you have not met yet.
  document: 01-brainstorm.md
  test: Ask two former employees of rivals why they never built it.
  pass_mark: their reason does not apply to you

room_to_enter:
  title: room for a newcomer
  text: The documents show a segment that rivals leave unserved, or a structural reason why they will, and no established rival sells much the same product to that segment.
  kind: stated
  any: [open_field, incumbent_barrier]
  proof: [incumbent_cedes]
  unless: [open_field]
  question: Which customers do the present players not want, or not reach?
  risk: In a crowded field, prices fall and customers cost more to win.
  document: 01-brainstorm.md
  test: Ask ten target customers who has tried to sell them something like this.
  pass_mark: seven say nobody

wins:
  title: wins against an alternative
  text: Customers have switched from a competitor or chosen this product over one (a reported win rate counts), or it beat an alternative in a measured comparison, and they have not since left.
  kind: observed
  any: [wins]
  unless: [retention]
  question: Who has left an alternative for you, and why?
  risk: The difference may matter to you more than to buyers.
  document: 05-experiments.md
  test: Offer ten users of an alternative a side-by-side trial.
  pass_mark: four switch

rivals_prove_demand:
  title: a rival's size, in figures
  text: A figure is given for a competitor's or comparable company's revenue, customers, funding or exit, and it shows a substantial business.
  kind: stated
  any: [rival_scale]
  question: How big is the most successful company doing something like this?
  risk: Without a precedent, nobody knows that this can become a business.
  document: 01-brainstorm.md
  test: Look up the filings or press figures of the three closest companies.
  pass_mark: one earns $10M a year

moat_reasoned:
  title: a reason you will be hard to copy
  text: A mechanism is explained that would keep rivals from copying this, such as network effects, accumulating data, switching costs, rights or a conflict with their own model, and no rival has overcome it. Passion and being first do not count.
  kind: stated
  any: [moat, incumbent_barrier]
  proof: [moat_held]
  unless: [moat, incumbent_barrier]
  question: When this works, what stops a funded rival from copying it in six months?
  risk: Whatever you prove, a larger company may collect.
  document: 02-lean-canvas.md
  test: Write the plan that your strongest rival would follow to copy you, and cost it.
  pass_mark: it takes them more than a year, or harms their own business

moat_forming:
  title: a moat that has begun to form
  text: The barrier belongs to this company rather than to rivals' inattention, and it has begun to form, because the asset is held or real customers are already building it up.
  kind: stated
  any: [moat + users, moat + paying]
  proof: [moat_held]
  question: What do you have today that you did not have six months ago, and a rival cannot buy?
  risk: A moat that needs scale gives no cover on the way there.
  document: 04-pmf-strategy.md
  test: Choose one number that measures the moat and track it for three months.
  pass_mark: it grows with each customer

moat_held:
  title: a hard-to-copy asset in hand
  text: The company already holds a hard-to-copy asset, such as a granted patent, an exclusive contract of a year or more, a large dataset of its own or a dense network.
  kind: observed
  any: [moat_held]
  question: What do you own that a rival with ten times your money cannot get?
  risk: A lead with nothing behind it lasts until someone notices.
  document: 02-lean-canvas.md
  test: Ask your most important partner or data source for exclusive terms.
  pass_mark: a signed term of a year or more

lead_has_held:
  title: a lead that has held under competition
  text: The company holds a lasting, hard-to-copy asset, and for two years or through a rival's direct response it has kept its customers and won most contested deals.
  kind: observed
  any: [moat_held + wins + retention]
  question: What happened when a rival went after your customers?
  risk: A moat is a theory until somebody attacks it.
  document: 05-experiments.md
  test: Review the last twenty deals or renewals in which a rival was considered.
  pass_mark: you kept fifteen

incumbents_known:
  title: the big players, accounted for
  text: The documents say who the big players are, by name or kind, without dismissing them, and none has launched, announced or begun testing a product that does the same job for the same customer. Small rivals do not count here.
  kind: stated
  any: [competitor, incumbent_barrier]
  proof: [incumbent_cedes]
  unless: [incumbent_barrier, competitor]
  question: Which large company could add this as a feature?
  risk: A feature on an incumbent's roadmap reaches your customers first, and free.
  document: 01-brainstorm.md
  test: Read a year of release notes and job postings from the three largest players.
  pass_mark: none points at your product

incumbents_deterred:
  title: a reason why big players stay out
  text: A structural reason is given why the big players will not or cannot serve this, such as a market too small for them or a conflict with their model. It counts even if the founders admit a risk; calling them slow does not.
  kind: stated
  any: [incumbent_barrier]
  proof: [incumbent_cedes]
  question: What would it cost the market leader to follow you?
  risk: Incumbents ignore a market only until it is proven.
  document: 02-lean-canvas.md
  test: Work out what your segment would add to the leader's revenue, and what it would cost them.
  pass_mark: under 2% added, or a loss

incumbents_stay_away:
  title: incumbents seen to stay away
  text: A big player has been seen leaving this segment alone, by turning such customers away, referring them, partnering or withdrawing.
  kind: observed
  any: [incumbent_cedes]
  question: What has an incumbent said or done that shows they do not want these customers?
  risk: Their absence may be an oversight that your success corrects.
  document: 01-brainstorm.md
  test: Have three target customers ask the market leader for a quote.
  pass_mark: two are refused or priced out

proxy_named:
  title: a comparable company
  text: The documents point to a real company, or a specific kind of company, that sells to similar buyers or earns in the same way, in this or another market. A slogan such as "Uber for dogs" does not count.
  kind: stated
  any: [proxy, rival_scale, competitor]
  question: Who has made a model like this work, anywhere?
  risk: With no precedent, the model itself is one more thing to prove.
  document: 01-brainstorm.md
  test: Look for the same model in other countries and neighbouring industries.
  pass_mark: two living examples

proxy_succeeded:
  title: a comparable that has succeeded
  text: At least one such company has plainly succeeded, shown by a figure or by the statement that it is large or profitable.
  kind: stated
  any: [rival_scale, proxy]
  question: How well has the closest comparable really done?
  risk: A well-known company is not always a good business.
  document: 01-brainstorm.md
  test: Find the revenue and profit of the closest comparable.
  pass_mark: it is profitable, or earns $10M a year
