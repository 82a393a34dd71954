# Every back end on one small batch. Speed-ups are over the first solver.
maps:
  - generate: {kind: rectangles, size: 160x160, seed: 1}
    queries: {count: 200, seed: 1}
solvers:
  - {name: reference, solver: reference, threads: 1}
  - {name: reference on all cores, solver: reference}
  - astar
  - jps
  - labels
  - tiles
  - gpu-queues
  - gpu-tiles
  - {name: gpu-labels, solver: gpu-labels, paths: none}
  - {name: gpu-queues emulated, solver: gpu-queues, emulate-gpu: true}
  - {name: gpu-tiles emulated, solver: gpu-tiles, emulate-gpu: true}
  - {name: gpu-labels emulated, solver: gpu-labels, paths: none, emulate-gpu: true}
