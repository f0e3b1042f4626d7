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

# The root's own package.json must stay readable to npm, which installs it for a git URL.
packageExtensions:
  carom:
    dependencies:
      '@carom/core': workspace:*
      '@carom/react': workspace:*
