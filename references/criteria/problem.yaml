# Is the problem real, painful, pressing and frequent? docs/rubrics.md explains the fields.

problem_stated:
  title: a concrete problem
  text: The documents say concretely what goes wrong for the customer, and no research or test has shown the problem to be absent or trivial. A topic or slogan does not count, but a mild problem does.
  kind: stated
  any: [problem, problem_cost, consequence]
  proof: [pain_confirmed, must_have, paying >= 10]
  unless: [pain_confirmed, problem, problem_cost]
  question: Who has this problem, and what happened the last time it hit them?
  risk: A product aimed at a vague or minor problem gets polite interest and no use.
  document: 00-overview.md
  test: Ask five likely customers to tell you about the last time this went wrong, without mentioning your product.
  pass_mark: three describe the same problem unprompted

problem_costly:
  title: a figure on what the problem costs
  text: A number is given for what this very problem costs one customer, in time, money or units lost, or research or sales already show that it is serious. The founder's estimate counts, unless research or their own admission shows it to be a nice-to-have.
  kind: stated
  any: ["?problem_cost"]
  proof: [pain_confirmed, must_have, paying >= 10]
  unless: [pain_confirmed]
  question: What does this problem cost one customer a month, in hours or money?
  risk: If nobody can say what it costs, nobody can justify paying to end it.
  document: 00-overview.md
  test: Work through the last month with five customers and total the hours and money the problem took.
  pass_mark: the median cost is at least three times your price

workaround_known:
  title: what customers do today
  text: The documents describe what customers do, use or buy today to cope with the problem.
  kind: stated
  any: [workaround, budget, competitor]
  proof: [wins]
  question: What do customers do about this today?
  risk: People who have never tried to fix a problem rarely buy a fix.
  document: 01-brainstorm.md
  test: Ask five customers to show you how they handle it now.
  pass_mark: three have a workaround that costs them time or money

pain_proven:
  title: research that confirms the pain
  text: Finished research with at least five customers mostly confirmed that the problem is serious, or at least ten customers pay to have it solved and no research has found it minor.
  kind: observed
  any: [pain_confirmed]
  proof: [must_have, paying >= 10]
  question: How many customers have you asked, and how many ranked this among their worst problems?
  risk: The pain may be real to the founders and an irritation to everyone else.
  document: 05-experiments.md
  test: Interview ten customers and have each rank their problems before you name yours.
  pass_mark: six put it in their top three

must_have:
  title: users who would hate to lose it
  text: Users have shown that they depend on the product, for example at least 40% of those surveyed would be very disappointed without it, or they protest when it is down.
  kind: observed
  any: [must_have]
  question: What would your users do if you switched it off tomorrow?
  risk: A product that is liked but not needed is the first one cut.
  document: 04-pmf-strategy.md
  test: Ask thirty active users how they would feel if they could no longer use it.
  pass_mark: 40% say very disappointed

loss_is_large:
  title: a large loss, confirmed
  text: Research with several customers, or real use, has confirmed a loss that is large for one customer, such as thousands a year, several hours a week, or their health, licence or livelihood.
  kind: observed
  any: [problem_cost + pain_confirmed, problem_cost + outcome]
  question: Where does this loss stand in the customer's accounts or week?
  risk: A real but small loss will not carry a price or a sales effort.
  document: 05-experiments.md
  test: Audit the records of five customers for the last quarter.
  pass_mark: four lost at least five times your yearly price

waiting_hurts:
  title: a harm from waiting
  text: The documents name a concrete loss that continues while the customer does nothing, and nothing shows that customers are content to leave it.
  kind: stated
  any: [problem_cost, consequence]
  proof: [pull]
  unless: [deadline, pain_confirmed]
  question: What happens to a customer who does nothing for another year?
  risk: Doing nothing is free, so it wins most sales.
  document: 00-overview.md
  test: Ask five customers what they lost last quarter by leaving it alone.
  pass_mark: three name a loss without help

forcing_event:
  title: a deadline that forces a decision
  text: A deadline, expiry, audit or other specific event pushes the customer to act soon, or customers have already been seen to hurry.
  kind: stated
  any: [deadline, mandate]
  proof: [pull, change_drives]
  question: Why would a customer buy this quarter rather than next year?
  risk: With no forcing event, deals slip and cash runs out waiting.
  document: 04-pmf-strategy.md
  test: Ask five buyers what set off their last purchase of this kind, and when it next comes round.
  pass_mark: three name an event within six months

customers_hurry:
  title: customers who hurried
  text: Customers have come for the product unasked, chased the founders for it, paid ahead of delivery or decided within a month.
  kind: observed
  any: [pull, change_drives]
  question: Who has chased you, and how long did your fastest sale take?
  risk: Urgency that customers never act on is only a story.
  document: 05-experiments.md
  test: Offer ten prospects a paid place that closes in two weeks.
  pass_mark: three pay before it closes

bought_under_deadline:
  title: purchases made to meet a deadline
  text: At least ten customers have paid, and the documents show that a deadline or a mounting loss is why they did not wait.
  kind: observed
  any: [deadline + paying >= 10, change_drives + paying >= 10]
  question: How many of your customers bought because they could not wait?
  risk: Early buyers may have been enthusiasts, with the rest in no hurry.
  document: 05-experiments.md
  test: Ask your last ten buyers why they bought in that week.
  pass_mark: six name a deadline or a running loss

problem_recurs:
  title: a problem that comes back
  text: A specific problem is stated, and the same customer meets it at least several times a year.
  kind: inferred
  any: [recurs, weekly]
  proof: [usage]
  question: How often does one customer run into this?
  risk: A one-off need means winning every customer afresh.
  document: 00-overview.md
  test: Ask five customers for the dates of the last three times it happened.
  pass_mark: four can give three dates within a year

problem_weekly:
  title: a weekly rhythm
  text: That problem comes up at least weekly for one customer, and no result shows that it is rarer or that customers do not mind it.
  kind: inferred
  any: [weekly]
  proof: [usage]
  unless: [pain_confirmed]
  question: How many times did it come up for one customer last week?
  risk: A product needed less than weekly is forgotten between uses.
  document: 00-overview.md
  test: Have five customers keep a tally for two weeks.
  pass_mark: four record it in both weeks

rhythm_observed:
  title: first-hand proof of that rhythm
  text: The weekly rhythm is reported from research, records or product use, or by a founder who has done the customer's job.
  kind: observed
  any: [usage, weekly + pain_confirmed, weekly + domain, weekly + own_problem]
  question: Whose diary or records show how often it happens?
  risk: People overstate how often they meet a problem that annoys them.
  document: 05-experiments.md
  test: Count occurrences in a month of five customers' own records.
  pass_mark: the median is at least four

used_weekly:
  title: measured weekly use
  text: Customers are measured using the product weekly or more often. For a product that runs by itself, measured running time counts.
  kind: observed
  any: [usage]
  question: How many days a week does a typical customer use it?
  risk: A frequent problem does not guarantee a frequent place in the customer's week.
  document: 04-pmf-strategy.md
  test: Log the use of twenty customers for six weeks.
  pass_mark: twelve use it in five of the six

outside_pressure:
  title: outside pressure to act
  text: A kind of outside party, such as a regulator, auditor, insurer or client, presses the customer to deal with the problem, or a specific rule is formally proposed. A deadline on something optional does not count.
  kind: stated
  any: [pressure, mandate, penalty, "?mandate + segment"]
  unless: [mandate]
  question: Who, apart from the customer, cares whether this gets done?
  risk: An optional purchase is the first to go when money is short.
  document: 01-brainstorm.md
  test: Ask five customers who checks on this, and read what that party requires.
  pass_mark: three name the same outside party

obliged:
  title: a rule that obliges the customer
  text: An adopted law, regulation or contract obliges the customer to do the job that the product does.
  kind: stated
  any: [mandate]
  question: Which rule or contract makes this compulsory, and for whom?
  risk: Pressure without obligation can be ignored.
  document: 01-brainstorm.md
  test: Read the rule itself and note the clause, whom it binds and from when.
  pass_mark: it binds your first customers within a year

enforced:
  title: a real penalty
  text: The rule carries a specific penalty, such as a fine or a lost licence or contract, that is in the adopted text or has been applied.
  kind: observed
  any: [penalty]
  question: Who has been penalised, and how hard?
  risk: Customers learn quickly which rules are never enforced.
  document: 01-brainstorm.md
  test: Search the enforcer's published actions for the last two years.
  pass_mark: five cases against customers like yours

bought_to_comply:
  title: customers who bought to comply
  text: Customers have paid for this product in order to meet that obligation.
  kind: observed
  any: [mandate + change_drives, mandate + paying >= 10]
  question: Does your product satisfy the inspector, and who has bought it for that?
  risk: Customers may meet the rule in some cheaper way.
  document: 05-experiments.md
  test: Sell to ten obliged customers on compliance alone.
  pass_mark: three pay
