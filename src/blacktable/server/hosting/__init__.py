"""The server as a process: starting, listening, the tunnel, logs and metrics."""
