packages:
  - packages/*
  - apps/*

# Workspaces ask for each other by `*`, because npm, which installs from git, cannot read `workspace:`.
linkWorkspacePackages: true
saveWorkspaceProtocol: false
# `start` and `test` work on a fresh clone because they install first.
verifyDepsBeforeRun: install
# Without these, a SQLite that was never compiled would fail only at run time.
strictDepBuilds: true
allowBuilds:
  better-sqlite3: true
  core-js: false
  esbuild: true
