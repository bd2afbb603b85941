# How clear is the idea on paper? These judge the wording of the canvas, never its truth.
# `boxes` says where the local judge looks. docs/rubrics.md explains the fields.

problem_written:
  title: a problem written down
  text: The canvas names a problem, however broadly.
  boxes: [problem]
  any: [written]
  question: What goes wrong for your customer?
  revision: "[Who] cannot [do what] when [moment], which costs them [amount]."

problem_concrete:
  title: a concrete account of what goes wrong
  text: The problem says concretely what goes wrong and for whom, rather than naming a topic or a missing product.
  boxes: [problem]
  any: [problem, problem_cost]
  question: What exactly goes wrong, and for whom?
  revision: "[Who] cannot [do what], because [cause]."

problem_trigger:
  title: the moment it strikes
  text: The problem has an identifiable trigger, the moment, event or situation in which it strikes.
  boxes: [problem]
  any: [trigger, recurs, deadline]
  question: At what moment does it strike?
  revision: "It happens when [event], about [how often]."

problem_consequence:
  title: the harm it does
  text: The problem names a concrete consequence for the customer.
  boxes: [problem]
  any: [consequence, problem_cost]
  question: What does the customer lose when it happens?
  revision: "As a result they lose [time, money or chance]."

problem_figure:
  title: a figure for the harm
  text: A number is given for the time, money or units that one customer loses.
  boxes: [problem]
  any: [problem_cost, "?problem_cost"]
  question: How many hours or how much money does it cost one customer?
  revision: "Each time costs them about [hours or amount]."

solution_written:
  title: a solution written down
  text: The canvas names a solution, however broadly.
  boxes: [solution]
  any: [written]
  question: What will you make?
  revision: "A [kind of product] that [does what] so that [the problem] stops."

solution_concrete:
  title: a picture of how it works
  text: The solution says what the user does and gets back, concretely enough to picture. Buzzwords and jargon do not count.
  boxes: [solution]
  any: [solution]
  question: What does the product do, step by step?
  revision: "The customer [does one thing]; the product [does what]; they get [result]."

solution_connected:
  title: a clear link to the problem
  text: The solution is about the same matter as the problem, and the problem is one that somebody could really have. Fail this with quotes only for a fundamental incoherence, not for vagueness.
  boxes: [solution, problem]
  any: [connected]
  fatal: true
  question: How does this solution touch that problem at all?
  revision: "Because [cause of the problem], the product [removes that cause]."

solution_addresses:
  title: a solution aimed at the stated problem
  text: Both are concrete, and the solution would plausibly remove or reduce the very problem that the canvas states.
  boxes: [solution, problem]
  any: [connected + solution + problem]
  question: Which feature removes which part of the problem?
  revision: "For [each part of the problem], [the feature that removes it]."

solution_suits:
  title: a solution that suits the customer
  text: The solution is concrete and suits the circumstances of the specific customer on the canvas.
  boxes: [solution, customer_segments]
  any: [solution + niche]
  question: Why does this form of product suit this customer's day?
  revision: "It suits [customer] because they [circumstance]."

customer_written:
  title: a customer written down
  text: The canvas says something about who the customer is.
  boxes: [customer_segments]
  any: [written]
  question: Who is it for?
  revision: "[Role] at [kind and size of organisation, or life situation] in [place]."

customer_specific:
  title: one recognisable group
  text: The customer is a specific kind of person or organisation, not everyone, all SMEs or a list of unrelated groups.
  boxes: [customer_segments]
  any: [segment, niche]
  question: Which one group needs it most?
  revision: "[One role or kind of person], not everyone who might benefit."

customer_narrow:
  title: traits that narrow the group
  text: The customer is narrowed by at least two checkable traits besides their role, such as a size range, a place, an age, a tool or a situation, so that twenty could be found for a test.
  boxes: [customer_segments]
  any: [niche]
  question: Which ones, by size, place and situation?
  revision: "[Group] with [size or age] in [place] who [situation]."

customer_decider:
  title: the person who decides
  text: It is clear which person decides to buy, because a role is named as the customer or buyer, or the customer is a specific consumer.
  boxes: [customer_segments, revenue]
  any: [buyer]
  question: Which person says yes and pays?
  revision: "[Role] uses it; [role] approves the spend."

promise_written:
  title: a promise written down
  text: The canvas has a value proposition, however broad.
  boxes: [value_proposition]
  any: [written]
  question: What does the customer get?
  revision: "[Result] in [time], without [what they put up with now]."

promise_concrete:
  title: a concrete result
  text: The value proposition promises a concrete result for the customer, not a slogan that could sell anything.
  boxes: [value_proposition]
  any: [benefit]
  question: What is different for the customer afterwards?
  revision: "[Customer] gets [result they could check]."

promise_relevant:
  title: a promise that answers the problem
  text: The promised result is concrete and answers the problem on the canvas.
  boxes: [value_proposition, problem]
  any: [benefit + problem]
  question: Is this the result that someone with that problem wants most?
  revision: "No more [the problem], because [result]."

promise_distinct:
  title: a contrast with today
  text: The value proposition itself has a figure or an explicit comparison with what customers have now.
  boxes: [value_proposition]
  any: [difference, benefit + figure]
  question: Could a competitor put the same sentence on their site?
  revision: "[Result] in [figure], where [alternative] takes [figure]."

advantage_written:
  title: an advantage written down
  text: The canvas says something about why this would win, even if only that there is no advantage yet.
  boxes: [unfair_advantage]
  any: [written]
  question: Why would you win?
  revision: "Unlike [alternative], we [difference], which they cannot copy because [reason]."

alternatives_named:
  title: the alternatives
  text: The canvas identifies specific competitors or workarounds that customers use now.
  boxes: [alternatives, unfair_advantage, problem]
  any: [competitor, workaround, rival_gap]
  question: What do customers use instead today?
  revision: "Today they use [product or workaround], which fails at [what]."

advantage_reasoned:
  title: a reason you beat them
  text: A specific reason is given why this beats the alternatives. Reasoning is enough and proof is not needed; passion, speed and adjectives do not count.
  boxes: [unfair_advantage, value_proposition]
  any: [difference, rival_gap, moat, moat_held, incumbent_barrier, access, domain]
  question: What can you do for this customer that the alternatives cannot?
  revision: "[Alternative] has to [limit]; we [difference], so the customer [gain]."

advantage_lasting:
  title: a reason they cannot follow
  text: A reason is given why rivals could not or would not simply copy it.
  boxes: [unfair_advantage]
  any: [moat, moat_held, incumbent_barrier]
  question: Why would a rival not add this next quarter?
  revision: "To copy it they would have to [give up or obtain what]."

revenue_named:
  title: a way of earning
  text: The canvas says how the business will charge, and does not leave that for later.
  boxes: [revenue]
  any: [revenue_model, price, revenue, "?revenue + figure"]
  question: Who pays, and for what?
  revision: "[Who] pays [a subscription, a commission, per unit]."

price_given:
  title: a price
  text: A figure is given for the price or commission.
  boxes: [revenue]
  any: [price]
  question: How much, and how often?
  revision: "[Amount] per [customer, seat or order] per [period]."

costs_named:
  title: the main costs
  text: The canvas names specific main costs.
  boxes: [costs]
  any: [costs, unit_cost]
  question: What are the two or three largest costs?
  revision: "Mainly [cost], [cost] and [cost]."

costs_sized:
  title: a figure for the costs
  text: At least one main cost is given as a figure.
  boxes: [costs]
  any: [unit_cost]
  question: What does it cost to serve one customer?
  revision: "[Amount] per customer per [period], plus [amount] fixed."

price_covers_costs:
  title: figures that add up
  text: There are figures for both the price and the cost of serving one customer or order, and the price is the larger.
  boxes: [revenue, costs]
  any: [price + unit_cost, margin, "?margin"]
  unless: [margin]
  question: How many customers does it take to break even?
  revision: "[Price] less [cost to serve] leaves [amount], so [number] customers cover the fixed costs."
