maps:
  - generate: {kind: terrain, size: 1024x1024, seed: 1}
    queries: {count: 1000, seed: 1}
    fields: true
solvers:
  - tiles
  - {solver: gpu-tiles, on-device: true}
  - gpu-tiles
