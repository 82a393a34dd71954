# Time and memory for one query from corner to corner, as the map grows sixteenfold and again.
warm-up: 0
maps:
  - generate: {kind: [random, rooms], size: [1024x1024, 4096x4096, 16384x16384]}
    queries: {corners: true}
  - generate: {kind: terrain, size: [512x512, 2048x2048, 8192x8192]}
    queries: {corners: true}
solvers: [reference, astar, jps, hpa, tiles, auto]
