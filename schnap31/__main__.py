from schnap31.cli.schnap31 import main

raise SystemExit(main())
