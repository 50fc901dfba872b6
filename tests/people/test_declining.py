"""What a lobby tells of who will not come, and of who cannot."""


def declined(host, game):
    return [one["name"] for one in host.view(game).get("declined", ())]


def test_the_lobby_names_who_declined_until_they_join_after_all_or_play_starts(friends):
    ada, bo, cy, di = friends
    lobby = ada.create(seats=5, invite=[bo.id, cy.id, di.id])
    for person in (bo, bo, cy):
        assert person.post(lobby["id"], "decline").status == 204
    assert declined(ada, lobby["id"]) == [bo.name, cy.name]
    bo.join(lobby["inviteCode"])
    ada.send("DELETE", f"/v1/games/{lobby['id']}/players/{bo.id}")
    assert declined(ada, lobby["id"]) == [cy.name]
    di.post(lobby["id"], "accept")
    assert "declined" not in ada.post(lobby["id"], "start").ok


def test_a_cancelled_game_names_who_declined_until_they_delete_their_account(world, friends):
    ada, bo, *_ = friends
    game = ada.create(invite=[bo.id])["id"]
    bo.post(game, "decline")
    world.advance(3600)
    assert (bo.invitations(), ada.view(game)["cancelReason"], declined(ada, game)) == (
        [],
        "declined",
        [bo.name],
    )
    bo.send("DELETE", "/v1/me")
    assert declined(ada, game) == []


def test_a_link_says_to_whom_it_has_no_seat_to_give(world, friends):
    ada, bo, cy, di = friends
    lobby = ada.create(seats=3, invite=[bo.id])
    path = f"/v1/invites/{lobby['inviteCode']}"

    def shut_out():
        return ["noSeat" in visitor.send("GET", path).ok for visitor in (world, bo, cy, di)]

    cy.join(lobby["inviteCode"])
    assert shut_out() == [True, False, False, True]
    ada.send("DELETE", f"/v1/games/{lobby['id']}/players/{cy.id}")
    ada.block(di)
    assert shut_out() == [False, False, True, True]
