"""Tables in a running server: the commit path, sockets, bots and timers."""
