from blacktable.tables.limits import Limits


def refusal_of(socket, reaction="doom"):
    socket.send("react", reaction=reaction)
    return socket.next("error")["error"]


def test_a_watchers_reactions_reach_everyone_up_to_the_limit_and_change_nothing(server):
    ann, _ = server.table("parlour", ["Ann", "Bob"])
    wim = server.join(ann.table, "Wim", "watcher")
    version = ann.state()["version"]
    with server.spectator(ann.table).socket() as stranger, wim.socket() as watcher:
        assert refusal_of(stranger)["code"] == "bad_token"
        assert refusal_of(watcher, "<b>")["code"] == "bad_request"
        for _ in range(2 * Limits().reactions_per_minute):
            watcher.send("react", reaction="laughter")
        assert watcher.next("error")["error"]["code"] == "too_fast"
        for _ in range(Limits().reactions_per_minute):
            assert stranger.next("reacted")["person"] == wim.person
    assert ann.state()["version"] == version


def test_the_host_turns_reactions_off_and_that_outlives_a_crash_as_posts_do(server):
    ann, bob = server.table("black-market", ["Ann", "Bob"])
    ann.do("configure", reactions=False)
    ann.do("post", kind="promise", move={"verb": "promise", "to": 1, "text": "The next cow"})
    server.kill()
    server.start()
    assert [post["move"]["text"] for post in bob.state()["room"]["posts"]] == ["The next cow"]
    with bob.socket() as socket:
        assert refusal_of(socket)["message"] == "The host has turned reactions off."
