title: Clarity
lens: >-
  You judge only how clear the canvas is on paper: specific, coherent and testable. Do not
  ask whether it is true. Where there is no canvas, the prose that you are given stands in for one.
dimensions:
  problem_specificity:
    title: Problem specificity
    weight: 0.20
    critical: true
    boxes: [problem]
    about: A concrete problem with a trigger.
    points: {problem_written: 15, problem_concrete: 40, problem_trigger: 20, problem_consequence: 15, problem_figure: 10}
  solution_problem_coherence:
    title: Solution-problem coherence
    weight: 0.20
    critical: true
    boxes: [solution]
    about: A solution that answers that problem.
    points: {solution_written: 10, solution_connected: 15, solution_concrete: 30, solution_addresses: 35, solution_suits: 10}
  icp_specificity:
    title: Customer specificity
    weight: 0.20
    critical: true
    boxes: [customer_segments]
    about: A target narrow enough to test.
    points: {customer_written: 5, customer_specific: 45, customer_narrow: 35, customer_decider: 15}
  value_prop_articulation:
    title: Value proposition
    weight: 0.15
    boxes: [value_proposition]
    about: A promise that is clear and distinct.
    points: {promise_written: 10, promise_concrete: 45, promise_relevant: 25, promise_distinct: 20}
  differentiation_logic:
    title: Differentiation logic
    weight: 0.15
    boxes: [unfair_advantage]
    about: A stated reason for beating the alternatives.
    points: {advantage_written: 5, alternatives_named: 20, advantage_reasoned: 45, advantage_lasting: 30}
  revenue_cost_coherence:
    title: Revenue-cost coherence
    weight: 0.10
    boxes: [revenue, costs]
    about: Economics that make sense on their own terms.
    points: {revenue_named: 25, price_given: 20, costs_named: 20, costs_sized: 15, price_covers_costs: 20}
