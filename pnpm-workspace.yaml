packages:
  - packages/*
  - apps/*

# No dependency needs its install script: onnxruntime-node's fetches CUDA files and sharp's a binary that we never load.
onlyBuiltDependencies: []
ignoredBuiltDependencies:
  - onnxruntime-node
  - protobufjs
  - sharp
  - webgpu

# Only the character maps of pdfjs-dist are used, not the code that draws with these.
ignoredOptionalDependencies:
  - "@napi-rs/canvas"
  - node-readable-to-web-readable-stream

# The root's peers are for those who install gistlens; the packages that use them name their own copies.
autoInstallPeers: false

# Bundles in dist/ and .cache/ load these native modules by name.
publicHoistPattern:
  - onnxruntime-node
  - webgpu

overrides:
  # transformers.js 2 is only a tokenizer oracle here; its old runtime would be hoisted over ours.
  "@xenova/transformers>onnxruntime-node": "-"
