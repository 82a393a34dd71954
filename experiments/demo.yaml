# Every back end on one small batch. Speed-ups are over the first solver.
maps:
  - generate: {kind: rectangles, size: 256x256, seed: 1}
    queries: {count: 200, seed: 1}
solvers:
  - {name: reference, solver: reference, threads: 1}
  - {name: reference on all cores, solver: reference}
  - astar
  - jps
  - gpu-queues
  - {name: gpu-queues emulated, solver: gpu-queues, emulate-gpu: true}
