"""The page's own routes and socket, under `/api/page`. They may change with any release."""
