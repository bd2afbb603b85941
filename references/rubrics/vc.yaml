title: VC Investability
lens: >-
  You are a seed investor deciding whether this could return a fund. The team and the
  timing matter most, because the product will change.
dimensions:
  team:
    title: Team
    weight: 2.0
    founders: true
    about: Whether these founders can build and sell it.
    levels:
      2: [founder_relevant]
      3: [team_covers]
      4: [full_time, team_ships]
      5: [founder_exceptional]
  timing:
    title: Timing
    weight: 1.5
    research: [timing]
    about: Why this works now when it would not have before.
    levels:
      2: [trend_named]
      3: [change_specific]
      4: [change_real]
      5: [change_drives]
  tam:
    title: TAM
    research: [market]
    about: The yearly revenue on offer if every possible customer bought.
    levels:
      2: [market_sized]
      3: [market_100m]
      4: [market_500m]
      5: [market_5b]
  technology:
    title: Technology/Product
    founders: true
    research: [competitive]
    about: Whether it can be built, works, and is hard to build.
    levels:
      2: [product_described, can_build]
      3: [product_substance]
      4: [product_works, technical_edge]
      5: [lead_has_held]
  competition:
    title: Competition/Moat
    research: [competitive]
    about: Why it beats the alternatives and stays ahead.
    levels:
      2: [gap_identified]
      3: [moat_reasoned]
      4: [wins, paying_ten]
      5: [lead_has_held]
  business_model:
    title: Business Model
    research: [competitive, user]
    about: Whether each customer brings in more than they cost.
    levels:
      2: [price_stated]
      3: [economics_add_up]
      4: [paying_ten, margin_measured]
      5: [acquisition_pays, customers_stay, revenue_large]
  gtm:
    title: GTM
    research: [user]
    about: How customers are won, repeatably.
    levels:
      2: [channel_named]
      3: [segment_named, way_in]
      4: [channel_works]
      5: [acquisition_pays, word_of_mouth, revenue_large]
  traction:
    title: Traction/Validation
    research: [user]
    about: What customers have done so far.
    levels:
      2: [demand_signal]
      3: [first_customers]
      4: [paying_ten, customers_stay]
      5: [revenue_large, growing]
