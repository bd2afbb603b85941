# Who is the customer, and can they be reached? docs/rubrics.md explains the fields.

segment_named:
  title: a specific customer
  text: A specific kind of person or organisation is named as the customer. "Everyone", "all businesses" or a list of unrelated groups does not count.
  kind: stated
  any: [segment, niche]
  question: Who exactly is your first customer?
  risk: A product for everyone is built for, and sold to, nobody in particular.
  document: 02-lean-canvas.md
  test: Write the customer in one line, then list real people or firms who fit it.
  pass_mark: twenty names in an hour

segment_narrow:
  title: a customer narrow enough to list
  text: The first customers are narrowed by at least two checkable traits besides their role, such as a size range, a place, a tool or a situation.
  kind: stated
  any: [niche]
  question: Which two or three traits mark the customer who will buy first?
  risk: A broad segment gives mixed signals from every test.
  document: 02-lean-canvas.md
  test: Give your description to a stranger and ask them to find matching customers.
  pass_mark: eight of their first ten are right

segment_met:
  title: first-hand contact with that customer
  text: The founders know this segment first hand. They have interviewed or served at least five such customers, or have worked among them.
  kind: observed
  any: [interviews >= 5, paying >= 5, users >= 5, pain_confirmed, domain, access]
  question: How many people who fit that description have you sat with?
  risk: The segment may exist only on paper.
  document: 05-experiments.md
  test: Book conversations with ten people who fit the description.
  pass_mark: five take place within two weeks

channel_named:
  title: a specific route to customers
  text: A specific route to the first customers is named, such as a particular association, list, community or partner, or door-to-door visits, and results do not show that every route tried fails or costs more than customers bring. "Social media", "conferences" or "going viral" does not count.
  kind: stated
  any: [channel, access]
  proof: [channel_result, referrals]
  unless: [channel_result, access, acquisition_cost]
  question: Where, exactly, will your first fifty customers come from?
  risk: A good product that cannot be put in front of buyers sells nothing.
  document: 04-pmf-strategy.md
  test: Ask ten customers where they heard of the last such product they bought.
  pass_mark: four name the same place

way_in:
  title: a way in to that route
  text: The founders already have relationships, an audience or a partner among these customers, or that route has a test with a realistic numeric pass mark, or it has brought customers who did not mostly leave. A sign-up target alone is not a test.
  kind: stated
  any: [access, "channel + ?channel_result"]
  proof: [channel_result]
  unless: [retention]
  question: Who will take your call on Monday, and why?
  risk: A route that is open to all is usually costly or crowded.
  document: 04-pmf-strategy.md
  test: Approach thirty prospects through your first route.
  pass_mark: six agree to talk

customers_reachable:
  title: proof that you can reach them
  text: The founders have existing relationships, an audience or a signed partner that reaches these customers, or a channel has brought customers, and no result shows that route failing or those customers mostly leaving.
  kind: observed
  any: [access, channel_result]
  unless: [retention]
  question: How many of these customers could you reach this week?
  risk: Reaching strangers in this market may take longer than the money lasts.
  document: 04-pmf-strategy.md
  test: Approach fifty prospects and count the meetings.
  pass_mark: ten meetings within three weeks

channel_works:
  title: a channel that has won customers
  text: A named channel has brought at least ten customers who paid or stayed, or three for large contracts, and they have not since mostly left.
  kind: observed
  any: [channel_result]
  unless: [retention]
  question: Which channel brought your last ten customers?
  risk: Sales to friends say little about sales to strangers.
  document: 05-experiments.md
  test: Run one channel for a month on a fixed budget, counting only strangers.
  pass_mark: ten customers, or three for large contracts

acquisition_pays:
  title: a measured acquisition cost that pays back
  text: The cost of winning a customer has been measured, and the customer earns it back within about 18 months.
  kind: observed
  any: [acquisition_cost]
  question: What does one customer cost to win, and when do you get it back?
  risk: Growth that costs more than it returns only speeds up the end.
  document: 04-pmf-strategy.md
  test: Divide a quarter's sales and marketing spend, your time included, by the customers it won.
  pass_mark: gross profit repays it within twelve months

word_of_mouth:
  title: customers who bring others
  text: Customers have brought in other customers, and more than a stray few.
  kind: observed
  any: [referrals]
  question: What share of new customers came from existing ones?
  risk: With no word of mouth, each customer costs as much as the last.
  document: 04-pmf-strategy.md
  test: Ask every new customer for a month how they heard of you.
  pass_mark: one in five names a customer

job_done_today:
  title: a job that customers already do
  text: Customers already do this job or try to, in some other way, and no test shows them refusing to change how they do it.
  kind: inferred
  any: [workaround, budget, competitor, drop_in]
  proof: [self_serve, usage, retention]
  question: Which existing habit does this replace?
  risk: Teaching people a wholly new behaviour is slow and costly.
  document: 01-brainstorm.md
  test: Watch five customers do the job as they do it now.
  pass_mark: your product removes more steps than it adds for four

fits_routine:
  title: a fit with today's routine
  text: The customer gets the benefit within their present tools and habits, or the product runs by itself, with no migration, training or new habit.
  kind: inferred
  any: [drop_in]
  proof: [self_serve]
  question: What must a customer stop, start or learn on the first day?
  risk: Each new step loses a share of the people who said yes.
  document: 02-lean-canvas.md
  test: Walk five customers through a mock-up of the first day and count what they must change.
  pass_mark: at most one new step

adopted:
  title: customers who took it up
  text: Real customers have started using the product with little help and most did not leave at once, or they have kept using it.
  kind: observed
  any: [self_serve, usage, retention]
  question: Of those who tried it, how many made it part of their routine?
  risk: What looks effortless to its makers often is not.
  document: 05-experiments.md
  test: Give it to ten customers with no training.
  pass_mark: seven are using it in the third week

self_serve:
  title: customers who start unaided
  text: Most real customers got going without the team's help, or the business has grown without adding staff in step.
  kind: observed
  any: [self_serve]
  question: How much of your time does each new customer take?
  risk: Hand-holding caps growth at the size of the team.
  document: 05-experiments.md
  test: Let the next twenty customers set it up alone.
  pass_mark: sixteen succeed without contacting you
