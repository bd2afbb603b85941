# Are these the people, and can they build it? docs/rubrics.md explains the fields.

founder_relevant:
  title: a founder with relevant experience
  text: A current founder has worked in this field, can build the product, has founded or led something before, or already works on this full time.
  kind: stated
  any: [domain, builder, track_record, full_time]
  question: Who are the founders, and what have they done that bears on this?
  risk: At this stage the team is most of what an investor is buying.
  document: 00-overview.md
  test: Write three lines on each founder and show them to someone in the industry.
  pass_mark: they can say why you are the people for it

team_covers:
  title: a team that knows the field and can build
  text: Between them, the current founders have been or served such a customer, and can build the product.
  kind: stated
  any: [domain + builder, domain + built, own_problem + builder]
  unless: [founders]
  question: Who on the team knows the customer, and who builds?
  risk: The missing half gets outsourced, and learning slows to the pace of a contract.
  document: 00-overview.md
  test: Work for a month with a candidate who has the missing half.
  pass_mark: you ship something together and both want to go on

full_time:
  title: a full-time founder
  text: At least one founder already works on this full time. A dated commitment to do so is conditional.
  kind: observed
  any: [full_time]
  question: Who is full time, and since when?
  risk: A side project loses to a rival's only project.
  document: 00-overview.md
  test: Agree the result that would make you go full time, and work out your runway.
  pass_mark: a date, and twelve months of living costs

team_ships:
  title: something delivered by this team
  text: The current founders have put a working product into customers' hands, this one or an earlier one.
  kind: observed
  any: [built, paying, users, revenue, track_record]
  question: What have you shipped together, and how long did it take?
  risk: Good records apart do not prove that a team delivers together.
  document: 05-experiments.md
  test: Give yourselves four weeks to put the smallest version in front of customers.
  pass_mark: three customers use it

founder_exceptional:
  title: an exceptional record
  text: A founder has built a company to real revenue or an exit before, or has spent at least ten years in the customer's own field.
  kind: observed
  any: [domain >= 10, track_record + domain]
  question: What has a founder done that few other people have?
  risk: A capable team may still be outrun by one that has done it before.
  document: 00-overview.md
  test: Ask three people who have built a company in this field to join or invest.
  pass_mark: one does

founder_link:
  title: a founder's link to this market
  text: A founder who is staying has a first-hand link to this market, through working in it, having or wanting rid of the problem, knowing its customers or having built such a product.
  kind: stated
  any: [domain, own_problem, access, builder]
  question: Why are you the people to build this?
  risk: Outsiders spend their first year learning what insiders already know.
  document: 00-overview.md
  test: Spend a week working beside a customer.
  pass_mark: three things learned that no article told you

founder_knows_field:
  title: inside knowledge of the field
  text: A founder who is staying has worked in the customer's field or has lived with this problem for a long time.
  kind: stated
  any: [domain, own_problem + access]
  question: What do you know about this field that an outsider would not?
  risk: Second-hand knowledge misses why customers act as they do.
  document: 00-overview.md
  test: Write down ten predictions about how customers buy, then check them with five insiders.
  pass_mark: eight hold

founder_deep:
  title: three years in the field
  text: A founder who is staying has worked in the customer's field for at least three years.
  kind: observed
  any: [domain >= 3]
  question: How long has a founder worked in this field, and in what role?
  risk: A short stay gives the vocabulary but not the trust.
  document: 00-overview.md
  test: Ask five long-serving insiders to work with you for a month.
  pass_mark: one joins as a founder

can_build:
  title: the skill to build it
  text: A current founder has the skill to build the product, or the team has already built it.
  kind: stated
  any: [builder]
  proof: [built]
  question: Who builds it, and what have they built before?
  risk: A team that cannot change its own product cannot learn quickly.
  document: 00-overview.md
  test: Build the hardest part yourselves in two weeks.
  pass_mark: it works on one real case

access_converts:
  title: standing that has won customers
  text: Relationships or standing that the founders had before the product have brought in paying customers.
  kind: observed
  any: [access + paying, peers + paying]
  question: Which customers bought because it was you?
  risk: A network that will chat may not buy.
  document: 05-experiments.md
  test: Ask the twenty people you know best in the field to buy or to introduce a buyer.
  pass_mark: three sales

wanted_close_to_home:
  title: someone close to you who wants it
  text: A founder has had this problem or wants the product, or people they know personally do, and those people have not since tried it and dropped it.
  kind: stated
  any: [own_problem, peers]
  unless: [peers]
  proof: [own_problem + paying >= 10]
  question: Do you, or does anyone you know, want this badly?
  risk: With no user close by, every product decision is a guess.
  document: 01-brainstorm.md
  test: Ask ten people you know who fit the segment when they last had the problem.
  pass_mark: three had it this month

peers_want_it:
  title: people you know who have asked for it
  text: Specific people whom the founders know personally have the problem and have asked for the product or use it. Compliments do not count.
  kind: stated
  any: [peers]
  question: Which people you know have asked when they can have it?
  risk: You may be the only one who feels it this way.
  document: 01-brainstorm.md
  test: Offer a rough version to ten people you know who have the problem.
  pass_mark: three ask again without a reminder

peers_use_it:
  title: people you know who use it
  text: People whom the founders know personally use the product regularly or have paid for it.
  kind: observed
  any: [peers + paying, peers + users]
  question: Which of them still use it when you are not looking?
  risk: Friends say yes to be kind, and then do not log in.
  document: 05-experiments.md
  test: Charge five people you know the full price.
  pass_mark: three pay and are using it a month later

has_stake:
  title: time or money committed
  text: The founders name hours or a sum that they will put in, test budgets included, or mean to stay for years, and nothing shows them leaving or winding down.
  kind: stated
  any: [stake, full_time, long_haul]
  unless: [founders, long_haul]
  question: What have you put into this so far?
  risk: An idea that costs its founders nothing is easily dropped.
  document: 00-overview.md
  test: Agree in writing the hours and money that each founder gives for six months.
  pass_mark: everyone keeps to it for the first month

reason_to_stay:
  title: a reason to stay for years
  text: A founder has a lasting tie to this field, through their career or their own experience of the problem, or says that they will stay with it for years, and has not said that they want to stop.
  kind: stated
  any: [long_haul, domain, own_problem]
  unless: [long_haul]
  question: Why will you still care about this in year five?
  risk: Interest in an opportunity fades long before a company is built.
  document: 00-overview.md
  test: Spend two weeks on nothing but the dullest part of the business.
  pass_mark: you want a third

committed_for_years:
  title: a commitment of many years
  text: The founders are full time and have said that they are willing to stay for five years or more, or have already stayed for two.
  kind: observed
  any: [long_haul + full_time]
  question: Would you be content to be running this in ten years?
  risk: Founders who differ about the horizon part when it is hardest.
  document: 00-overview.md
  test: Each founder writes down, alone, how long they will stay and what would end it.
  pass_mark: all say five years, and sign vesting to match

product_described:
  title: a product one can picture
  text: The documents say concretely what the product does, and no test shows that it malfunctions or fails at its main job. Buzzwords do not count.
  kind: stated
  any: [solution, built]
  proof: [outcome]
  unless: [outcome]
  question: What does the product do, step by step, for one customer?
  risk: A product that cannot be described cannot be built, priced or tested.
  document: 00-overview.md
  test: Show a two-sentence description to five strangers and have them say it back.
  pass_mark: four get it right

product_substance:
  title: a hard part or a proven result
  text: The documents say which part of the product is technically hard and why, or the product has a good measured result in real use. A possible patent or data yet to be gathered does not count.
  kind: stated
  any: [hard_tech]
  proof: [outcome]
  question: What is the hard part, and why can you do it?
  risk: What is easy for you to build is easy for everyone.
  document: 01-brainstorm.md
  test: Ask an outside engineer how long a copy would take.
  pass_mark: more than six months

product_works:
  title: a measured result from the real product
  text: A working product exists, and its performance or benefit has been measured with real customers and is good.
  kind: observed
  any: [outcome]
  unless: [built]
  question: What has the product measurably done for a customer?
  risk: A demonstration can work where daily use does not.
  document: 05-experiments.md
  test: Run it with five customers for a month, measuring the same thing before and after.
  pass_mark: four improve by the amount you promise

technical_edge:
  title: a technical edge
  text: The documents say which part of the product is technically hard and why, and the founders do not call the technology ordinary. A possible patent, operating know-how or data yet to be gathered does not count.
  kind: stated
  any: [hard_tech]
  question: Which part would a good team fail to copy in a year?
  risk: An ordinary product competes on sales and price alone.
  document: 01-brainstorm.md
  test: Compare your product with the best off-the-shelf approach on the same twenty cases.
  pass_mark: yours is clearly better on fifteen
