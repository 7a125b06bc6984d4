"""Messages that reach a closed phone, by Web Push or through a chat service."""
