std = "lua51"
max_line_length = 120
read_globals = { "before", "define", "emit", "grid", "host", "on", "patch", "refuse", "roll", "wrap" }
globals = { "game", "profile", "storage" }
not_globals = { "coroutine", "debug", "io", "os", "package" }
files["**/tests/**"] = { read_globals = { "dev", "expect", "test" } }
files["cmd/internal/web"] = { read_globals = { "dev" } }
files["engine/internal/surface"] = { read_globals = { "dev" } }
-- The stubs are generated.
exclude_files = { "scripts/stubs", "bin", "dist" }
