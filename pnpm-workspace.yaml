packages:
  - packages/*
  - apps/*

# Workspaces ask for each other by `*`, because npm, which installs from git, cannot read `workspace:`.
linkWorkspacePackages: true
saveWorkspaceProtocol: false
# `start` and `test` work on a fresh clone because they install first.
verifyDepsBeforeRun: install
# No dependency needs its install script, and one that brings a new script must be looked at.
strictDepBuilds: true
allowBuilds:
  "@photostructure/sqlite": false
  core-js: false
  esbuild: false
