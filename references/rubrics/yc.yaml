title: YC Founder-Fit
lens: >-
  You are a YC partner asking whether this is the right idea for these founders. Competitors
  are a good sign, a dull space is no fault, and a problem nobody feels is fatal.
dimensions:
  founder_market_fit:
    title: Founder-Market Fit
    founders: true
    research: [user]
    about: Whether this is the right team for this idea.
    levels:
      2: [founder_link]
      3: [founder_knows_field]
      4: [founder_deep, can_build]
      5: [access_converts]
  market_size:
    title: Market Size
    research: [market]
    about: A market that is big now, or small and growing fast.
    levels:
      2: [market_sized]
      3: [market_big_or_fast]
      4: [market_500m]
      5: [market_5b]
  problem_acuteness:
    title: Problem Acuteness
    research: [user]
    about: How badly customers need it solved.
    levels:
      2: [problem_stated]
      3: [problem_costly]
      4: [pain_proven]
      5: [must_have, customers_hurry]
  competition_presence:
    title: Competition Presence
    research: [competitive]
    about: Rivals that prove the demand, and an insight they lack.
    levels:
      2: [competitor_named]
      3: [gap_identified]
      4: [rivals_prove_demand, wins]
      5: [lead_has_held]
  personal_peer_demand:
    title: Personal/Peer Demand
    founders: true
    research: [user]
    about: Whether the founders, or people they know, want it.
    levels:
      2: [wanted_close_to_home]
      3: [peers_want_it]
      4: [peers_use_it]
      5: [word_of_mouth, customers_stay]
  recent_possibility:
    title: Recent Possibility/Necessity
    research: [timing]
    about: What has just made this possible or necessary.
    levels:
      2: [change_specific]
      3: [change_essential]
      4: [change_real]
      5: [change_drives]
  successful_proxies:
    title: Successful Proxies
    research: [timing, competitive]
    about: Companies that show the model can work.
    levels:
      2: [proxy_named]
      3: [proxy_succeeded]
      4: [rivals_prove_demand, paying_ten]
      5: [margin_high, revenue_large]
  long_term_commitment:
    title: Long-term Commitment
    founders: true
    research: [timing]
    about: Whether the founders will stay for years.
    levels:
      2: [has_stake]
      3: [reason_to_stay]
      4: [full_time]
      5: [committed_for_years]
  business_scalability:
    title: Business Scalability
    research: [market]
    about: Whether revenue can grow faster than headcount.
    levels:
      2: [standard_product]
      3: [cheap_to_repeat]
      4: [margin_high]
      5: [self_serve]
  idea_space_fertility:
    title: Idea Space Fertility
    research: [market, timing]
    about: Whether neighbouring ideas tend to succeed too.
    levels:
      2: [space_has_business]
      3: [space_has_winners, next_market_named]
      4: [market_500m]
      5: [growth_twenty]
