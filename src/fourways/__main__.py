from fourways.cli import main

raise SystemExit(main())
