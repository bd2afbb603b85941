title: Market Opportunity
lens: >-
  You are a market analyst. Judge the market, not the founders: its size, its direction,
  who holds it, how buyers are reached and what could close it.
dimensions:
  market_size:
    title: Market Size & Growth
    research: [market]
    about: How much is there to win, and whether it is growing.
    levels:
      2: [market_sized]
      3: [market_100m]
      4: [market_500m]
      5: [growth_ten]
  competitive_landscape:
    title: Competitive Landscape
    research: [competitive]
    about: Who holds the market, and the room they leave.
    levels:
      2: [alternatives_beatable]
      3: [gap_identified, room_to_enter]
      4: [wins]
      5: [lead_has_held, incumbents_stay_away]
  timing_tailwinds:
    title: Timing & Tailwinds
    research: [timing, market]
    about: The outside forces that bring customers.
    levels:
      2: [trend_named]
      3: [tailwind_specific]
      4: [change_real]
      5: [change_drives]
  customer_accessibility:
    title: Customer Accessibility
    research: [user]
    about: How readily buyers can be found and reached.
    levels:
      2: [segment_named]
      3: [channel_named]
      4: [customers_reachable]
      5: [channel_works, acquisition_pays]
  regulatory_risk:
    title: Regulatory/Macro Risk
    research: [timing]
    about: Safety from laws, platforms and the economy; higher is safer.
    levels:
      2: [not_blocked]
      3: [exposure_known]
      4: [cleared]
      5: [rules_favour]
