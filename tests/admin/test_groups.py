from tests.support.clubs import Club


def test_the_operator_finds_shows_and_deletes_a_group(site, world):
    club = Club.of(world, 2)
    club.enter({club.owner.id: 1, club.add("Gran"): 2})
    game = club.start(*club.people)
    assert site.json("player", club.owner.id)["groups"] == [
        {"id": club.id, "name": "Friday dice", "calledThere": None}
    ]
    shown = site.json("group", club.id)
    assert [(one["name"], one["points"]) for one in shown["members"]] == [
        ("Member 0", 0),
        ("Member 1", 0),
        ("Gran", 10),
    ]
    assert [one["id"] for one in shown["games"]] == [game]
    assert site.json("delete-group", club.id)["deleted"]
    assert not any("group" in item["pk"]["S"] + item["sk"]["S"] for item in world.items())
    assert "there is no group" in site.run("group", club.id).err
