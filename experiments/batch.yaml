# Throughput by the size of the batch and by threads, and when preparation pays.
repetitions: 3
warm-up: 0
maps:
  - generate: {kind: [rooms, rectangles, random], size: 256x256}
    queries: {count: [1, 10, 100, 1000, 10000]}
solvers:
  - {solver: reference, threads: 1, sample: 1000}
  - {solver: [astar, jps], threads: [1, 2]}
  - {solver: [labels, auto, gpu-queues, gpu-tiles]}
