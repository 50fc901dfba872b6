"""`make rehearse`: the real deployment commands, against an emulator of AWS on this machine.

It installs MiniStack and starts it on 127.0.0.1. It needs Linux and the git history, but no Docker and no AWS
account. The emulator stands for a new European account, in eu-north-1 with ten invocations at once.

The rehearsal shows that:

- `make deploy` stops with no credentials, no region, a budget or settings beyond 4 KB, and warns of the ten
  invocations. After a first deployment that failed and rolled back, it names a command that clears the way.
- A new stack with SignUp=invited turns strangers away. Its first link still works after `make smoke` and
  later deployments.
- A stack of the last release upgrades to today's code with Maintenance on and then off. Its games play on.
- An upgraded stack and a new one pass `make smoke`, with the roles enforced. The emulator has no metric for a
  stream's invocations, so the rehearsal counts them from its log.
- With permissions taken out of three roles, `make smoke` fails and names the socket, the schedule and the
  stream.
- `sixto admin` finds a stack's table. `stats`, `player` and `export` agree with the API, and the API obeys
  `ban` and `unban`.
- Players move from a data folder to a stack and back, get the same answers, and play on.
- The web function serves each file of the download whole, through the download's own route.
- Maintenance and LiveUpdates go on and off, and no old version of a function stays.
- A DomainName without a CertificateArn is refused.
- Removing one stack spares another's uploads, and the tables stay. The rehearsal rewrites one S3 address for
  `sam delete`, which reads only AWS's form.
- A new stack's table is protected. An upgraded stack keeps ProtectTable=false until it is set to true.

The emulator makes no budgets, ignores `batchItemFailures`, and answers OPTIONS itself, so CORS is tested only
in the functions. docs/operators/untried.md lists all that is left out.

`.ci/run` runs the rehearsal under GNU make 4.2.1, though the makefiles are written for a Mac's make 3.81 and
BSD tools too. It also validates the templates, builds for arm64 and for its own machine, and runs
tests/stack. Those tests run every event in events/ through its built function, and check that each function's
calls on moto match its role, with nothing missing and nothing unused.
"""
