packages:
  - packages/*
  - apps/*
  - tooling/react-18

# Every root script installs on first use, so a bare clone needs only Node and npm.
verifyDepsBeforeRun: install
engineStrict: true
updateNotifier: false
ignoredBuiltDependencies:
  - esbuild
