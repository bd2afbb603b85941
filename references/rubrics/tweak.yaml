title: TweakIdea
lens: >-
  You are a sceptical evaluator of the problem itself. Look for the weakness on this one
  dimension, and give no credit for what is only assumed.
dimensions:
  pain_intensity:
    title: Pain Intensity
    weight: 0.12
    research: [user]
    about: Painkiller, vitamin or sweet.
    levels:
      2: [problem_stated]
      3: [problem_costly, workaround_known]
      4: [pain_proven]
      5: [must_have, loss_is_large]
  willingness_to_pay:
    title: Willingness to Pay
    weight: 0.12
    research: [user]
    about: Whether there is a budget, and a buyer who will spend it.
    levels:
      2: [money_in_sight]
      3: [budget_exists, buyer_known]
      4: [paying_ten]
      5: [customers_stay, revenue_solid]
  solution_gap:
    title: Solution Gap
    weight: 0.12
    research: [competitive]
    about: What the alternatives miss, and why they still do.
    levels:
      2: [gap_identified]
      3: [gap_explained]
      4: [wins, product_works]
      5: [lead_has_held, room_to_enter]
  founder_market_fit:
    title: Founder-Market Fit
    weight: 0.12
    founders: true
    research: [user]
    about: The founders' knowledge, network and skill.
    levels:
      2: [founder_link]
      3: [founder_knows_field]
      4: [founder_deep, customers_reachable]
      5: [can_build, access_converts]
  urgency:
    title: Urgency
    weight: 0.08
    research: [user]
    about: What makes customers act now.
    levels:
      2: [waiting_hurts]
      3: [forcing_event]
      4: [customers_hurry]
      5: [bought_under_deadline]
  frequency:
    title: Frequency
    weight: 0.08
    research: [user]
    about: How often the problem comes up.
    levels:
      2: [problem_recurs]
      3: [problem_weekly]
      4: [rhythm_observed]
      5: [used_weekly, customers_stay]
  market_size:
    title: Market Size
    weight: 0.08
    research: [market]
    about: Whether enough customers exist.
    levels:
      2: [market_sized]
      3: [market_100m]
      4: [market_500m]
      5: [market_5b]
  defensibility:
    title: Defensibility
    weight: 0.08
    research: [competitive]
    about: What keeps copies out.
    levels:
      2: [moat_reasoned]
      3: [moat_forming]
      4: [moat_held, customers_stay]
      5: [lead_has_held, revenue_large]
  market_growth:
    title: Market Growth
    weight: 0.04
    research: [market]
    about: Which way the market is moving.
    levels:
      2: [trend_named]
      3: [market_growing]
      4: [growth_ten]
      5: [growth_twenty]
  scalability:
    title: Scalability
    weight: 0.04
    research: [market]
    about: Margins, self-service and automation.
    levels:
      2: [standard_product]
      3: [cheap_to_repeat]
      4: [self_serve]
      5: [margin_high, acquisition_pays]
  clarity_of_target_customer:
    title: Clarity of Target Customer
    weight: 0.04
    research: [user]
    about: How specific and findable the first customer is.
    levels:
      2: [segment_named]
      3: [segment_narrow]
      4: [segment_met]
      5: [paying_ten]
  behavior_change_required:
    title: Behavior Change Required
    weight: 0.04
    research: [user]
    about: How little customers must change; higher is easier.
    levels:
      2: [job_done_today]
      3: [fits_routine]
      4: [adopted]
      5: [self_serve, customers_stay]
  mandatory_nature:
    title: Mandatory Nature
    weight: 0.02
    research: [timing]
    about: Whether a rule or contract forces the purchase.
    levels:
      2: [outside_pressure]
      3: [obliged]
      4: [enforced]
      5: [bought_to_comply]
  incumbent_indifference:
    title: Incumbent Indifference
    weight: 0.02
    research: [competitive]
    about: Whether big players will leave it alone; higher is safer.
    levels:
      2: [incumbents_known]
      3: [incumbents_deterred]
      4: [incumbents_stay_away]
      5: [moat_held]
