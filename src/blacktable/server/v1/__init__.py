"""The promised routes and socket, under `/api/v1`: see docs/http.md."""
