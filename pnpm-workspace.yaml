packages:
  - packages/*
ignoredBuiltDependencies:
  - core-js
  - esbuild
