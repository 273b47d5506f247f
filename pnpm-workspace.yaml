packages:
  - packages/*
  - apps/*

catalog:
  "@types/picomatch": ^4.0.3
  picomatch: ^4.0.7
  valibot: ^1.6.0
  zod: ^4.7.2

# Their install scripts are optional.
ignoredBuiltDependencies:
  - "@swc/core"
  - protobufjs
