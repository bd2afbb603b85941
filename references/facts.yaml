# The facts that criteria test. docs/rubrics.md explains the fields.
#
#   label    how a founder writes the fact as one exact line ("Paying customers: 11")
#   also     other labels that are read the same way
#   hint     what goes after the label
#   unit     count, money, percent or years, when criteria compare the figure
#   figure   the fact is not given unless the passage has a number in it
#   named    nor unless it has a proper name in it
#   beside   a reading is doubted unless the passage also gives one of these facts
#   least    a figure below this is bad news, not good
#   result   the fact is something that happened, so it can answer evidence against it
#   outside  research, and not only the founder, can supply it
#   personal the founder profile can supply it
#   means / against / claim
#            what a passage must say to support the fact, to contradict it, or to
#            merely hope for it; the reader's training lines are labelled by these

# The problem
problem:
  label: Problem in one line
  hint: who struggles with what
  means: A concrete thing that goes wrong for the customer, as opposed to a topic or a slogan.
  against: The problem turned out not to exist or to be misdiagnosed.
trigger:
  label: Problem strikes when
  hint: the moment or event
  means: The moment, event or situation in which the problem strikes is named.
consequence:
  label: What it leads to
  hint: the harm done
  means: A concrete harm that the problem does to the customer (lost sales, fines, wasted stock, giving up).
problem_cost:
  label: Cost of the problem
  hint: hours or money per customer
  outside: true
  figure: true
  means: What the problem costs one customer is given as a figure, in time, money or units lost.
  against: The cost was measured and is trivial or far below what was hoped.
  claim: The figure is offered as a guess or an untested hypothesis.
interviews:
  label: Customer interviews
  also: [Interviews, Interviews done, Interviews completed]
  hint: how many you have held
  unit: count
  result: true
  means: The founders have interviewed, surveyed or visited potential customers.
  against: No customers have been spoken to yet.
  claim: Interviews are planned or being recruited.
pain_confirmed:
  label: Pain confirmed by
  hint: what customers said or did, with a count
  result: true
  means: Finished interviews, surveys, audits or observation showed that the problem is real and serious for customers.
  against: Research showed, or the founder admits, that the problem is mild, a nice-to-have or a low priority.
  claim: It is asserted or hypothesised that customers suffer badly, with no research behind it.
must_have:
  label: Very disappointed without it
  hint: share of users surveyed
  unit: percent
  least: 40
  result: true
  means: Users depend on our product; 40% or more would be very disappointed to lose it, or they protest when it is down.
  against: Users would barely miss our product.
  claim: Such dependence is a goal or a prediction.
workaround:
  label: Workaround today
  also: [Current workaround]
  hint: what customers do about it now
  outside: true
  means: What customers do or use today to cope with the problem is described.
  against: Customers do nothing about the problem and are content.
recurs:
  label: Problem recurs
  hint: on what occasions
  means: The problem comes back for the same customer, at any rhythm (daily, monthly, each season, each project).
  against: It happens once, or once in years.
weekly:
  label: Happens weekly or more
  hint: how often
  means: The problem or job comes up at least weekly for one customer, or is measured in hours a week or a day.
  against: The problem comes up less often than weekly.
  claim: A weekly rhythm is offered as a guess or an untested hypothesis.
deadline:
  label: Reason to act now
  hint: the deadline or running loss
  means: A deadline, expiry, season or mounting loss makes it costly for the customer to wait.
  against: Customers can put it off, or did put it off, with no penalty.
  claim: Urgency is asserted with nothing that causes it.
pull:
  label: Customers hurried
  hint: who chased, prepaid or signed fast
  result: true
  means: Customers came to us unasked, chased us, paid before the product existed, or decided within days.
  against: Prospects stalled, went silent or postponed.
  claim: A rush of demand is predicted.
pressure:
  label: Outside pressure
  hint: who pushes the customer to deal with it
  outside: true
  means: Auditors, insurers, clients, standards or other outsiders push the customer to deal with the problem, short of a law.
mandate:
  label: Required by
  hint: the law, rule or contract
  outside: true
  means: An adopted law, regulation or contract obliges the customer to do the job that the product does.
  against: Nobody is obliged to, or the rule was dropped, delayed or exempts our customers.
  claim: Such a rule is proposed, drafted or expected.
penalty:
  label: Penalty for not complying
  hint: the fine or sanction, and who has met it
  result: true
  outside: true
  means: A fine, citation, lost licence or lost contract follows, or has followed, when the customer does not comply.
  against: The rule is not enforced, or the penalty is negligible.

# The customer
segment:
  label: First customers
  hint: one specific group
  means: A specific kind of person or organisation is named as our customer or user.
  against: The customer is everyone, anyone, all businesses or a long list of unrelated groups.
niche:
  label: Early adopter profile
  hint: their size, place and situation
  means: Our target customer is narrowed by two or more checkable traits, such as size, place, age, tools or situation.
buyer:
  label: Who pays
  also: [Buyer, Economic buyer]
  hint: the person who approves the spend
  means: The role or person who decides on the purchase or pays is named (an owner, a head of finance, a parent).
  against: The supposed buyer has no authority, or nobody owns the decision.
channel:
  label: First channel
  hint: where exactly you will reach them
  means: A specific route to our customers is named or planned (an association, a list, a named community, a partner, door to door), not just "social media" or "viral".
  claim: Only generic routes are given, such as ads, influencers, SEO or going viral.
access:
  label: Access to customers
  hint: the relationships, audience or partner you already have
  result: true
  personal: true
  means: The founders already have relationships, an audience, a position or a signed partner that opens doors to customers.
  against: They have no network or audience in this market, or have lost it.
  claim: Partnerships or introductions are hoped for.
channel_result:
  label: Channel result
  hint: what one channel brought in
  result: true
  means: A named channel was tried and brought us customers, orders or qualified sign-ups.
  against: A channel was tried and brought next to nothing, or has dried up.
  claim: A channel's yield is a target or a forecast.
acquisition_cost:
  label: Acquisition payback
  hint: measured cost per customer, and months to earn it back
  result: true
  figure: true
  means: What it costs us to win a customer has been measured and is affordable.
  against: Winning a customer costs more than they bring in.
  claim: Our acquisition cost or payback is an estimate or a target.
referrals:
  label: Customers from referrals
  hint: how many came by word of mouth
  result: true
  means: Our customers have brought us other customers.
  against: Customers do not refer or share.
  claim: Word of mouth or virality is expected.

# Demand and money
revenue_model:
  label: How we charge
  hint: subscription, commission, per unit
  means: How we will earn money is stated (a subscription, a commission, unit sales, a licence).
  against: It is free and making money is left for later.
price:
  label: Price
  also: [Our price]
  hint: amount and period
  figure: true
  means: A figure is given for our own price or commission, whether current or intended.
budget:
  label: They already spend
  hint: what customers pay today, and for what
  outside: true
  means: Customers already spend money on this problem, on tools, services or staff.
  against: Customers have no budget for it or use only free options.
  claim: It is asserted that customers have money for it.
price_accepted:
  label: Price accepted by
  hint: who agreed to it
  result: true
  means: Real prospects were quoted our price and agreed to it, or accepted a rise.
  against: Prospects were asked to pay and refused, balked or did not convert.
  claim: It is assumed or hypothesised that customers will pay.
interest:
  label: Sign-ups or pilots
  also: [Waitlist, Letters of intent, Pilots]
  hint: how many, and of what kind
  result: true
  means: Prospects have committed something short of money, such as a waitlist sign-up, a letter of intent or an unpaid pilot. Praise from friends does not count.
  against: A demand test drew almost nobody, or commitments were withdrawn.
  claim: Sign-ups or pilots are a target, or the only signal is compliments.
users:
  label: Active users
  also: [Weekly active users, Monthly active users]
  hint: how many use it now
  unit: count
  result: true
  means: People or organisations use our product now, paying or not.
  against: Nobody uses it yet, or any longer.
  claim: A number of users is a target or a forecast.
paying:
  label: Paying customers
  also: [Paid customers, Customers paying, Paying users]
  hint: how many have paid
  unit: count
  result: true
  means: Customers have paid us; paid pilots, deposits and preorders count, letters of intent do not.
  against: Nobody is paying, yet or any longer.
  claim: Paying customers are a target, a pass mark or a forecast.
revenue:
  label: Revenue to date
  also: [Monthly revenue, Annual revenue, Current revenue, MRR, ARR]
  hint: amount and period
  unit: money
  result: true
  figure: true
  means: An amount that we have really earned from customers. Grants and investment are not revenue.
  against: We have no revenue.
  claim: Our revenue is a target or a forecast.
momentum:
  label: Our growth
  hint: from what to what, over what period
  result: true
  means: Our own revenue, orders or users have been growing over time.
  against: Our numbers are flat or falling.
  claim: Our growth is a target or a forecast.
retention:
  label: Retention
  also: [Renewal rate]
  hint: share who stay, and after how long
  unit: percent
  least: 20
  result: true
  means: Our measured retention, renewal or repeat purchase is good for this kind of product, or churn is low.
  against: Our users drop off, cancel or do not come back.
  claim: Retention is a target, a pass mark or an assumption.
usage:
  label: Measured use
  hint: how often customers use it
  result: true
  means: Our customers are measured using the product weekly or more often.
  against: They use it rarely.
  claim: Frequent use is a target or an assumption.
costs:
  label: Main costs
  hint: what you will spend on
  means: Specific things that our business has to pay for are named.
unit_cost:
  label: Cost to serve
  hint: amount per customer or order
  figure: true
  means: A figure is given for our own costs, per unit, per customer or per month, whether measured or estimated.
margin:
  label: Gross margin
  hint: measured percentage
  unit: percent
  least: 1
  result: true
  means: Our margin has been measured, or real sales are shown to cover their costs or make a profit.
  against: We lose money on each customer, or costs came out too high for the price.
  claim: Our margin or break-even is estimated from assumed prices and costs.
repeatable:
  label: Delivered as
  hint: software, a standard product, a marketplace
  means: Our product is software, a marketplace or a standard manufactured item, so one more customer needs little extra labour.
  against: Each customer needs hands-on labour, custom work or manual review from us.
self_serve:
  label: Started without help
  hint: share of customers who did
  result: true
  means: Real customers got going by themselves, quickly or without training, or we grew without adding staff.
  against: Customers needed hand-holding, failed to set it up or resisted changing how they work.
  claim: Self-service or effortless adoption is a goal or an assumption.

# The market
market_size:
  label: Addressable market
  also: [Bottom-up market size, Serviceable market]
  hint: customers × yearly price = amount
  unit: money
  outside: true
  figure: true
  means: A yearly amount for the market of this very product, worked out from customers and price or given for the specific segment.
  against: The market was recalculated and is much smaller than first thought.
  claim: A headline amount for a whole industry, or a market figure with no arithmetic or segment behind it.
market_count:
  label: Potential customers
  hint: how many exist
  unit: count
  outside: true
  figure: true
  means: The number of potential customers in our target segment is given.
  claim: Only a vague or all-embracing number is given, such as "millions" or everyone with a phone.
market_source:
  label: Market source
  hint: the register, census or report
  outside: true
  means: A market size, customer count or growth figure is credited to a named source or to the founders' own count.
market_growth:
  label: Market growth
  also: [Market growth rate, CAGR]
  hint: percentage a year
  unit: percent
  least: 1
  outside: true
  means: The market or the number of potential customers is growing, with a rate or a concrete sign of it.
  against: The market is flat or shrinking.
  claim: The market is called booming or exploding, with nothing concrete.
expansion:
  label: Next market
  hint: the adjacent segment or product
  means: A specific adjacent segment, region or product that we could move to next is named.
  against: Expansion was tried and failed, or there is nowhere to go.
  claim: Expansion is grandiose or generic, such as every industry or the whole world.

# Timing
why_now:
  label: What changed
  hint: the recent change that opens this up
  outside: true
  means: A specific recent change in technology, rules, costs or behaviour makes this possible or necessary now.
  against: Nothing has changed, it could have been built years ago, or the change has reversed.
  claim: Only buzz ("AI is everywhere") or a change that is still expected.
change_dated:
  label: Change took effect
  hint: the date, or the size of the shift
  result: true
  outside: true
  means: That outside change has really happened or been adopted, and is given a date or a measured size.
change_drives:
  label: Bought because of the change
  hint: who said so
  result: true
  means: Customers are buying, signing up or searching because of that outside change or rule.
  against: The change has not moved customers.
  claim: The change is expected to drive demand.

# Competition
competitor:
  label: Named competitors
  also: [Closest competitor]
  hint: products or companies, by name
  named: true
  outside: true
  means: A competing or substitute company or product is named. Tools we build with and partners are not competitors.
  against: It is claimed that there are no competitors.
rival_gap:
  label: Where alternatives fail
  hint: the specific shortcoming
  beside: [competitor, workaround]
  outside: true
  means: A specific shortcoming of a competitor or of today's workaround is described.
  against: Existing or free alternatives already do the job well enough.
  claim: Rivals are only dismissed, as old, clunky or not getting it.
open_field:
  label: Unserved segment
  hint: who the rivals leave out
  means: Few or no rivals serve this particular segment, though rivals exist elsewhere.
  against: The field is crowded, or near-identical products exist.
difference:
  label: Our difference
  hint: what you do that they do not
  means: A specific way in which our product differs from the alternatives is stated.
  against: We have no real difference, or it has gone.
  claim: Only adjectives are offered, such as better, smarter, AI-powered or more passionate.
wins:
  label: Won against alternatives
  hint: who switched, and from what
  result: true
  means: Customers switched to us or chose us over an alternative, or we beat one in a measured comparison.
  against: Customers chose or went back to an alternative, or we did no better in a comparison.
  claim: Switching is expected.
incumbent_barrier:
  label: Why incumbents will not follow
  hint: what it would cost them
  means: A structural reason is given why big players will not or cannot serve this (too small for them, against their model, no access).
  against: A big player has launched, announced or is testing the same thing, or could easily add it.
  claim: Big players are only called slow or asleep.
incumbent_cedes:
  label: Incumbents stay away
  hint: what they did or said
  result: true
  means: A big player has been seen leaving this segment alone; it refers customers to us, partners with us, turned them away or withdrew.
moat:
  label: What compounds
  hint: network, data, switching cost, rights
  means: A mechanism that would make us hard to copy is explained (network effects, accumulating data, switching costs, patents, exclusivity).
  against: We are easy to copy, have no unfair advantage, or customers can leave at no cost.
  claim: A moat is asserted with no mechanism, or is passion, brand or being first.
moat_held:
  label: Protected by
  hint: the patent, contract or data you hold
  result: true
  means: We already hold a hard-to-copy asset, such as a granted patent, a signed exclusive, a large own dataset or a dense network.
  against: Such an asset was refused, lost or ended.
  claim: Such an asset is applied for or hoped for.
proxy:
  label: Comparable success
  hint: who made this model work elsewhere
  outside: true
  means: Other companies have succeeded with a similar model, in this or another market.
  against: Similar companies have failed or make next to nothing.
  claim: Only a slogan analogy, such as "Uber for dogs".
rival_scale:
  label: Comparable's size
  hint: its revenue, customers or valuation
  beside: [competitor, proxy]
  outside: true
  figure: true
  means: A competitor's or comparable company's large revenue, customer count, funding or exit is given as a figure.

# The product
solution:
  label: Product in one line
  hint: what it does
  means: What our product does or how it works is described concretely enough to picture.
  claim: Only buzzwords, such as an AI-powered platform that transforms an industry.
benefit:
  label: Customer gets
  hint: the concrete result
  means: A concrete result for the customer is promised (time saved, money kept, a worry removed).
  claim: Only a slogan or superlative that could sell anything.
built:
  label: Working product
  hint: what runs today
  result: true
  means: Our product or prototype exists and works. Mock-ups, a landing page or doing it by hand do not count.
  against: Nothing is built yet, or it does not work.
  claim: Building it is planned or under way.
outcome:
  label: Measured result
  hint: what it achieved for customers
  result: true
  means: Our product's performance or benefit has been measured in real use or a test, and it is good.
  against: Our product was tested and failed to deliver.
  claim: Its performance is a target or an unmeasured boast.
hard_tech:
  label: Hard part
  hint: what is difficult to build
  means: A specific part of our product is technically hard, novel or proprietary.
  against: The technology is ordinary, off the shelf or a thin wrapper.
  claim: Technology is only called revolutionary or cutting-edge.
drop_in:
  label: Fits today's routine
  hint: what customers need not change
  means: Our product works within the customer's present tools and habits, or runs by itself, with little to install or learn.
  against: Customers must migrate, retrain, add a chore or form a new habit.
  claim: It is only called seamless or frictionless.
test_plan:
  label: Next test
  hint: method and pass mark
  means: A specific experiment or stop condition is set out, with a realistic measurable pass mark.

# Rules and dependencies
exposure:
  label: Rules and dependencies
  hint: the laws, licences or platforms that could stop you
  means: A specific law, licence, liability, platform or economic dependency that could hurt our business is identified, or it is explained why none applies.
  against: Legal or regulatory risk is waved away as somebody else's problem or a matter for later.
safeguard:
  label: Safeguard
  hint: how you handle that risk
  means: A specific design choice, plan or fallback handles a legal, privacy, safety or platform risk.
cleared:
  label: Approvals held
  hint: the licence, audit or legal opinion
  result: true
  means: We have obtained a needed licence, certification or approval, or passed an inspection, audit or legal review.
  against: A regulator, law or platform has blocked us, refused us or made our terms much worse.
  claim: Approval is planned or pending.

# The founders
founders:
  label: Founder background
  hint: who you are and what you have done
  personal: true
  means: A founder's concrete job, training or history is given.
  against: A founder has left, or the team has broken up.
  claim: The team is only called passionate, visionary or world-class.
domain:
  label: Years in the field
  also: [Years in the industry, Industry experience]
  hint: years a founder has worked in it
  unit: years
  result: true
  personal: true
  means: A founder has worked in the target industry or done the customer's job.
  against: No founder has experience in this field, or the one who had it has left.
builder:
  label: Who can build it
  hint: the founder, and what they have built
  result: true
  personal: true
  means: A founder has the technical or craft skill to build the product.
  against: No founder can build it; it rests on an agency, a contractor or a future hire.
track_record:
  label: Track record
  hint: what you have founded, led or shipped
  result: true
  personal: true
  means: A founder has founded or sold a company, led a sizeable team or unit, or shipped a notable product.
own_problem:
  label: We had this problem
  hint: which founder, and when
  result: true
  personal: true
  means: A founder has had this problem personally or wants the product for themselves.
  against: No founder has had the problem or would use the product.
peers:
  label: Peers who want it
  hint: who you know that asked for it or uses it
  result: true
  personal: true
  means: Friends, relatives or colleagues of the founders have the problem, asked for the product or use it.
  against: People close to the founders are indifferent, or tried it and stopped.
  claim: Acquaintances only paid compliments.
stake:
  label: Committed so far
  hint: hours a week, months or savings
  personal: true
  means: The founders commit specific time or money of their own, including evenings or weekends.
full_time:
  label: Full-time founders
  also: [Full time, Full-time]
  hint: how many
  result: true
  personal: true
  means: A founder already works on this full time.
  against: The founders are part time, keep their jobs or have gone back to one.
  claim: Going full time is planned or depends on funding.
long_haul:
  label: In it for
  hint: how many years, and why
  personal: true
  means: The founders say they will stay with this for years, or have already done so.
  against: They want a quick exit, are losing interest or are thinking of stopping.
