# Long queries over weighted ground. The peer is a program of your own that calls Boost.Graph and
# speaks the protocol in docs/experiments.md.
repetitions: 3
maps:
  - generate: {kind: terrain, size: 2048x2048, seed: [1, 2, 3]}
    queries: {corners: true, count: 5}
solvers:
  - {solver: [reference, astar], threads: 1}
  - {solver: tiles, threads: [1, 2]}
  - {name: Boost.Graph A*, gppc: "${BOOST_ASTAR}"}
