# A little of everything, in a few seconds, to show that a machine and the report work.
repetitions: 3
per-query: true
time-limit: 30
maps:
  - generate: {kind: [rooms, random], size: [48x48, 96x96]}
    queries: {count: [20, 100]}
solvers:
  - {solver: reference, threads: [1, 2]}
  - {solver: astar, threads: 1, weight: [1, 1.5, 3]}
  - {solver: [jps, labels], threads: 1}
  - {solver: gpu-queues, queues: [32, 128], emulate-gpu: true, sample: 4}
