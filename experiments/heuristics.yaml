# What the heuristic, the tie-break and the open list each do to plain A*.
repetitions: 3
maps:
  - generate: {kind: [open, rooms, random], size: 256x256}
    queries: {count: 100}
solvers:
  - {solver: reference, threads: 1}
  - {name: astar, solver: astar, plain: true, threads: 1, heuristic: [zero, chebyshev, euclidean, octile, manhattan, landmarks]}
  - {name: astar, solver: astar, plain: true, threads: 1, tie-break: [high-g, low-g, straight]}
  - {name: astar, solver: astar, plain: true, threads: 1, open-list: [binary, indexed, fibonacci, array, bucket]}
