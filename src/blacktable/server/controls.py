"""What the owner's page can do to the running process. `hosting/access.py` does it."""

from typing import Literal, Protocol

from .messages import Sharing

Network = Literal["off", "on", "fixed"]
"""`fixed` is open by a flag, for as long as the server runs."""


class Controls(Protocol):
    network: Network
    sharing: Sharing

    async def let_network_in(self, wanted: bool) -> None: ...

    async def share(self, wanted: bool) -> None:
        """Returns at once. `sharing` tells how it goes."""

    def quit(self) -> None: ...
