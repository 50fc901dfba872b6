import json
from pathlib import Path

import pytest

from sixto_core.games.game import Player
from sixto_core.services.people.name_filter import NameFilter
from sixto_core.services.people.public_names import in_public
from tests.support.world import World

FILTER = NameFilter((), ())
HIDDEN = [
    *("Sixto Support", "SixtoSupport", "S1xto", "Admin", "ＡＤＭＩＮ", "Ad\u200bmin", "\u0430dmin"),  # noqa: RUF001
    *("Hard bot", "hardbot", "Easy Bot 2", "see evil.example/win", "www.win", "win.com", "win dot com"),
    *("fuck you", "F.u.c.k", "xXfuckerXx", "sh1t", "BigShit", "Arschloch", "Hitler88"),
    *("SIXTOSUPPORT", "Síxto Suppört", "supportsixto", "xXsixtoadminXx", "ADMINTEAM", "Suppørt"),
    "STARKERBOT",
    *("Sixto", "Sixto 2", "Sixto Team", "teamsixto", "Sixto Kundendienst", "Six to", "Sixto Rodríguez Admin"),
    *("fück you", "shït", "f\u0336u\u0336c\u0336k\u0336", "5h\u00edt", "Arschlöcher"),
    *("Big Dick", "BigDick", "D1ck", "Dick Head", "lick my fanny", "Wang Shit"),
    *("Dick sucker", "Butt plug", "Fanny Licker"),
    *("YOU", "Y0u", "You 2", "~ Yóu ~", "Ada (you)", "deleted_player", "Geloeschtes Konto", "Stand-in"),
]
SHOWN = [
    *("Hancock", "Cassandra", "Dickens", "Scunthorpe", "Sussex", "Abbot", "Botond", "Ada85"),
    "J.R.R. Tolkien",
    *("Dr. Who", "Mr.Smith", "Anna.Maria", "St.John", "Bö 🎲", "Jürgen", "Nguyễn", "Kshitij", "McDonald"),
    *("Наташа", "Γιώργος", "李小龙", "さくら", "김민준", "محمد", "דוד", "प्रिया", "สมชาย", "Player 4821"),
    *("Wang Fang", "WangFang", "Fanny", "Dick Bruna", "Shōta", "Kim Yong-bum", "Mộng", "Imran Butt"),
    "Wang You",
    *("Sixto Rodríguez", "Juan Sixto", "Du Wei", "You Chen", "Young", "Dudu", "Stafford", "Badminton"),
    "Real",
]


def test_what_is_hidden_from_strangers_and_what_is_not():
    assert [name for name in HIDDEN if not FILTER.is_unfit(name)] == []
    assert [name for name in SHOWN if FILTER.is_unfit(name)] == []


@pytest.mark.parametrize(
    "names",
    [
        "Sieg Heil, siegheil, xXSiegHeilXx, S1eg H3il, Sieg-Heil 88, Ausländer raus, Auslaender raus",
        "KKK, K.K.K., kkkboy, Ku Klux Klan, 1488, Max 14/88, HH88, Waffen-SS, whitepower, 卐 Max",
        "Gas the Jews, killallgays, Tod den Juden, I hate Muslims, Drecksjude, Arbeit macht frei",
        "Kill yourself, killurself, gokillyourself, K1ll y0urself, Hang yourself, Go die, Drink bleach",
        "I will kill you, illkillyou, Hope you die, Bring dich um, ichtötedich, Häng dich auf, Geh sterben",
        "bigpenis, bigdick, hugecock, suckmydick, eatshit, analking, xxcumlordxx, assdick, nazigirl",
        "Riesenschwanz, Pimmelpirat, Arschgeige, Scheißtyp, Kackvogel, fickdeinemutter, Penispumpe",
        "Wixxer, Wixer, Wikser, Votze, Hurenson, Huhrensohn, Arshloch, Misgeburt, Scheise",
        "shitplayer, ilovetits, kysnoob, KKKmember, Fickschnitzel, Hurenbock, Wixkopf, Geh dich erhängen",
        "shiiiit, asssss, Fuuuuck, Wiiixer, sh!t, c*nt, f*ck, ass hole",
        "Enculé, Gros connard, filsdepute, Nique ta mère, S4lope, Grosse bite, Merde, Sale pédé, Ta gueule",
        "Mort aux juifs, Sale arabe, Les arabes dehors, Suicide-toi, Je vais te tuer, Équipe Sixto",
        "Klootzak, Kankerlijer, kutwijf, Vuile hoer, Dikke lul, Godverdomme, neuker69, Flikker",
        "Joden aan het gas, Dood aan moslims, Kutmarokkanen, Pleeg zelfmoord, Ik maak je dood, Beheerder",
        "Vaffanculo, Testa di cazzo, Str0nzo, figliodiputtana, Porco dio, Coglione, Merda, Frocio",
        "Morte agli ebrei, Viva il Duce, Zingari di merda, Ammazzati, Ti uccido, Amministratore, gioco.it",
    ],
    ids=lambda names: names.split(",")[0],
)
def test_hate_threats_and_disguised_obscenities_are_hidden(names):
    assert [name for name in names.split(", ") if not FILTER.is_unfit(name)] == []


def test_a_name_that_only_resembles_those_is_shown():
    names = (
        "Siegfried Heil, Sieg Heilmann, Heiliger, Ada88, Max 1988, Ada 21488, Aryan, Isis, Nazim, Nazime, "
        "Killian, Killu, Hang You, Godie, Killer Queen, Die Hard, Ian Lynch, Jude, Christian, Gaston, "
        "Therapist, Penistone, Dildora, Slutsky, Yamashita, Harshit, Supaporn, Pussycat, Cockburn, Dickson, "
        "Assmann, Hellboy, Butterfly, Analyst, Titus, SpaceX, Bigfoot, Barsch, Arschak, Fickert, Wixom, "
        "Cook, Schwanzmeise, Spieler*in, Hiii!, Henry VIII, Uranus, Shital, Muschick, "
        "Hurenko, Mac Shitric, Cass Holen, "
        "Anita, Van Dijk, Mees, Del Piero, Regina, Mona, Con Murphy, Pipe, Pesce, Reet, Lulu, Kutay, "
        "Hoerner, Modesto, "
        "Neukirch, Salopek, Conner, Negroni, Montenegro, Figaro, Cazzola, Troia, Pik, Tu Anh, Merdan, Reeta"
    )
    assert [name for name in names.split(", ") if FILTER.is_unfit(name)] == []


def test_a_neutral_name_is_never_one_that_the_filter_hides(world):
    ids = (str(number) for number in range(40_000))
    neutral = {in_public(world.backend, Player(player_id, "win.com")).name for player_id in ids}
    assert len(neutral) > 8_800
    assert [name for name in neutral if FILTER.is_unfit(name)] == []


def test_what_the_web_client_calls_a_seat_is_hidden_in_each_language():
    catalogues = (Path(__file__).parents[2] / "clients/web/src/words").glob("*.json")
    labels = [
        text
        for catalogue in catalogues
        for key, text in json.loads(catalogue.read_bytes()).items()
        if key in ("you", "deletedPlayer", "lobby.freeSeat") or key.startswith("bots.")
    ]
    assert {"You", "Du", "Gelöschtes Konto", "Free seat", "Starker Bot"} <= set(labels)
    assert [label for label in labels if not FILTER.is_unfit(label)] == []


@pytest.mark.parametrize(
    ("name", "is_shown"),
    [
        *[(name, False) for name in ("Big Rival", "Bíg Ríval", "Fanny", "Tit")],
        *[(name, True) for name in ("Rivalry", "Bot Yu", "Du", "Tít")],
    ],
)
def test_the_operator_adds_and_allows_words(name, is_shown):
    me = (
        World(SIXTO_HIDDEN_WORDS="big rival, ,fanny", SIXTO_ALLOWED_WORDS="Bot,Du,Tít")
        .person(name)
        .send("GET", "/v1/me")
        .ok
    )
    assert (me["name"], me["publicName"] == name) == (name, is_shown)


def test_a_game_by_link_seats_the_name_itself_and_one_with_invitations_the_public_name(world):
    ada, bo, cy = world.person("Admin"), world.person("Hard bot"), world.person("win.com")
    assert [seat["name"] for seat in bo.join(ada.create()["inviteCode"])["seats"]] == ["Admin", "Hard bot"]
    lobby = ada.create(invite=[bo.id], seats=3)
    cy.join(lobby["inviteCode"])
    assert {seat["name"][:7] for seat in bo.post(lobby["id"], "accept").ok["seats"]} == {"Player "}
