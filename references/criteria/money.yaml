# Will anyone pay, and does the business add up? docs/rubrics.md explains the fields.

price_stated:
  title: a price
  text: A figure is given for the product's own price or commission, or it has revenue, and no result shows customers refusing that price, or a customer costing more to win and serve than they bring.
  kind: stated
  any: [price, revenue, price_accepted]
  proof: [price_accepted + margin]
  unless: [price_accepted, margin, acquisition_cost]
  question: Who pays, how much and how often?
  risk: Until there is a price, there is no business to judge.
  document: 02-lean-canvas.md
  test: Pick a price and say it aloud to five prospects.
  pass_mark: two ask how to start

money_in_sight:
  title: a price or an existing spend
  text: The documents give a price, or show that customers already spend on this problem or pay for this product, and no test shows them refusing the main price.
  kind: stated
  any: [price, budget]
  proof: [revenue, price_accepted, paying >= 10]
  unless: [price_accepted]
  question: What will you charge, and what do customers pay for this today?
  risk: People praise many things that they would never pay for.
  document: 02-lean-canvas.md
  test: Ask five prospects what they spent on this problem last year.
  pass_mark: three spent more than your price

budget_exists:
  title: money already spent on the problem
  text: These customers already spend money on the problem, on tools, services or staff, or some have agreed to the price or paid.
  kind: stated
  any: [budget]
  proof: [price_accepted, paying, revenue]
  question: Which budget does this come out of, and what does it displace?
  risk: Creating a new budget line takes far longer than winning an old one.
  document: 01-brainstorm.md
  test: Ask five buyers to look up what they paid for the nearest thing.
  pass_mark: three show an invoice or a salary

buyer_known:
  title: the person who pays
  text: It is clear who decides on the purchase and pays, because the role is named, the user is a consumer who pays for themselves, or someone has paid.
  kind: inferred
  any: [buyer]
  proof: [paying, revenue, price_accepted]
  question: Whose signature or card completes the sale?
  risk: Delighted users with no authority to buy produce no revenue.
  document: 02-lean-canvas.md
  test: Ask five users who approved their last similar purchase, and get an introduction.
  pass_mark: three name the same role

economics_add_up:
  title: a price that covers the costs
  text: Figures are given for both the price and the cost of serving a customer, free users included, or for the margin, and they leave a profit on each sale. Estimates count unless a result contradicts them.
  kind: stated
  any: ["?margin", price + unit_cost]
  proof: [margin]
  unless: [margin]
  question: What is left from one sale after the cost of delivering it?
  risk: A loss on every sale is not mended by volume.
  document: 02-lean-canvas.md
  test: Get real quotes for everything that one customer uses in a year.
  pass_mark: they come to less than half the price

margin_measured:
  title: a margin from real sales
  text: Figures from real sales show that revenue exceeds the cost of serving those customers. Costs stated by a business that is already trading count.
  kind: observed
  any: [margin, revenue + unit_cost]
  unless: [margin]
  question: What was your gross margin last month, with support and refunds counted?
  risk: Costs that the spreadsheet forgot appear with the first customers.
  document: 04-pmf-strategy.md
  test: Total a month's real cost of serving your paying customers.
  pass_mark: at least 40% of revenue is left

margin_high:
  title: a measured margin of 60% or more
  text: Figures from real sales give a gross margin of at least 60%, stated or plain from the price and the cost to serve.
  kind: observed
  any: [margin >= 60]
  question: How much of each extra sale do you keep?
  risk: Thin margins make growth depend on outside money.
  document: 04-pmf-strategy.md
  test: Work out the gross margin on last quarter's real sales.
  pass_mark: 60% or more

standard_product:
  title: one product for every customer
  text: The product is concretely described, every customer would get much the same one, and no result shows that each needs substantial custom work or chasing by the team.
  kind: inferred
  any: [solution]
  proof: [self_serve]
  unless: [repeatable]
  question: What do you have to do by hand for each new customer?
  risk: Custom work makes an agency, which grows only by hiring.
  document: 02-lean-canvas.md
  test: Describe one fixed offer to five prospects and note the changes they demand.
  pass_mark: four would take it as it is

cheap_to_repeat:
  title: a low cost for one more customer
  text: The product is software, a marketplace or a standard item, so serving one more customer costs little beside the price, and no result shows otherwise. Leave aside the cost of winning them.
  kind: inferred
  any: [solution + repeatable]
  proof: [margin >= 60, self_serve]
  unless: [margin]
  question: What would it take to serve a hundred times as many customers?
  risk: Costs that rise in step with sales leave nothing to compound.
  document: 02-lean-canvas.md
  test: List every cost and hour at ten customers and at a thousand.
  pass_mark: the cost per customer falls by half

demand_signal:
  title: a first sign of demand
  text: Real prospects have confirmed the problem in the founders' interviews, signed up, piloted, used the product or paid, and later results have not undone it (refusals to pay, users leaving). Compliments, desk research and forum posts do not count.
  kind: observed
  any: [interest, pain_confirmed, users, paying]
  proof: [paying >= 10, revenue]
  unless: [price_accepted, retention]
  question: What has a stranger done, not said, to show that they want this?
  risk: Everything else in the plan rests on demand that nobody has seen.
  document: 05-experiments.md
  test: Put the offer to thirty prospects and ask for a deposit, a pilot date or a signed letter.
  pass_mark: five commit

first_customers:
  title: a first paying customer
  text: At least one customer is paying now or has prepaid, or at least 100 people use the product regularly, and it is not being closed.
  kind: observed
  any: [paying >= 1, revenue, users >= 100]
  question: Who has paid, and how much?
  risk: Interest often vanishes when the invoice arrives.
  document: 05-experiments.md
  test: Sell a paid pilot or a preorder to ten warm prospects.
  pass_mark: three pay

paying_ten:
  title: ten paying customers
  text: At least ten customers are paying now, counting in a marketplace the side that pays the fee, or revenue runs at $25,000 a year or more.
  kind: observed
  any: [paying >= 10, revenue >= 25000]
  question: How many customers pay the full price today?
  risk: A handful of buyers can be friends, favours or luck.
  document: 05-experiments.md
  test: Offer the product at full price to fifty prospects who do not know you.
  pass_mark: ten pay

customers_stay:
  title: customers who stay
  text: Retention, renewal or repeat purchase has been measured and is good, such as 80% of businesses or 20% of consumers still active after a month or more.
  kind: observed
  any: [retention]
  question: Of the customers who started three months ago, how many are still here?
  risk: A leaking bucket cannot be filled by selling harder.
  document: 04-pmf-strategy.md
  test: Follow one month's new customers for three months.
  pass_mark: 80% of businesses, or 25% of consumers, are still active

revenue_solid:
  title: revenue of $100,000 a year
  text: Real revenue runs at $100,000 a year or more.
  kind: observed
  any: [revenue >= 100000]
  question: What was last month's revenue?
  risk: Small sums can come from a niche that is soon exhausted.
  document: 04-pmf-strategy.md
  test: Put a quarter's selling into your best channel and track monthly revenue.
  pass_mark: $8,500 in one month

revenue_large:
  title: revenue of $250,000 a year
  text: Real revenue runs at $250,000 a year or more.
  kind: observed
  any: [revenue >= 250000]
  question: What is your yearly run rate, and how much of it recurs?
  risk: The business may level off below the size that pays a team.
  document: 04-pmf-strategy.md
  test: Double the spend on your best channel for a quarter.
  pass_mark: $21,000 in one month, at the same cost per customer

growing:
  title: steady growth
  text: Two figures at least three months apart, or a growth rate, show that the product's revenue, orders or users have grown.
  kind: observed
  any: [momentum]
  question: What do the last six months look like, month by month?
  risk: One good launch can hide a flat business.
  document: 04-pmf-strategy.md
  test: Chart revenue for three months running.
  pass_mark: it rises by 10% in each
