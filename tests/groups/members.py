"""Members of a group on a real server, by the page's routes."""

from tests.serving import Guest, ok


class Member:
    def __init__(self, server, group, token):
        self.server, self.group, self.token = server, group, token

    def request(self, method, path="", api="page", **more):
        headers = {"Authorization": f"Bearer {self.token}"} if self.token else {}
        return self.server.http.request(
            method, f"/api/{api}/groups/{self.group}{path}", headers=headers, **more
        )

    def page(self):
        return ok(self.request("GET"))

    def v1(self, **query):
        return ok(self.request("GET", api="v1", params=query))

    def do(self, command, **fields):
        return ok(self.request("POST", "/commands", json={"type": command, **fields}))

    def at(self, table):
        return Guest(self.server, {"table": table, "token": self.token, "person": None})

    def sit(self, table):
        ok(self.at(table).request("POST", "/join", api="v1"))
        return self.at(table)

    def on(self, token):
        """The same group, from another device."""
        return Member(self.server, self.group, token)


def new_group(server, *names):
    made = ok(server.http.post("/api/v1/groups", json={"group_name": "Thursdays", "name": names[0]}))
    members = [Member(server, made["group"], made["token"])]
    for name in names[1:]:
        asked = {"name": name, "invitation": made["invitation"]}
        members.append(
            members[0].on(ok(members[0].on(None).request("POST", "/join", "v1", json=asked))["token"])
        )
    return members


def new_table(members, game="parlour", start=True, bots=(), **more):
    """A guest for each member. The first is the host."""
    table = ok(members[0].request("POST", "/tables", json={"game": game, **more}))["table"]
    guests = [members[0].at(table), *(member.sit(table) for member in members[1:])]
    for bot in bots:
        guests[0].do("add_bot", bot=bot)
    if start:
        guests[0].do("start")
    return guests


def play_parlour(members, winner):
    """Whoever has jotted most wins."""
    guests = new_table(members)
    guests[winner].move({"verb": "jot", "text": "a secret note"})
    guests[0].move({"verb": "end"})
    return guests
