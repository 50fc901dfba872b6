"""Judging a name. Imported on use, with its word lists.

It matches whole words, since a match inside a word would hide Hancock and Cassandra. A word is taken
apart only if nothing of it is left over, as with bigcock.
`python -m bench.names` measures how many real names it hides.
"""

import re
import unicodedata
from collections.abc import Sequence

from badwords import ProfanityFilter


def _any_of(words: str) -> str:
    """A pattern for any of these patterns, in which an underscore is a space that may be missing."""
    return f"(?:{'|'.join(words.split())})".replace("_", " ?")


# No ordinary name holds one of these, so they count inside a word too.
# The exceptions are Scunthorpe, Penistone, Penisoni, Dildora, Slutsky, Arschak and the like.
_STEMS = re.compile(
    _any_of(
        r"fuck phuck fvck ni(?:gg|qq)(?:er|a(?!r)) (?:f|ph)agg[oie]t hitt?ler "
        r"asshole \bass\shole arsehole bitch (?<!s)cunt whore wanker "
        r"peni[sz](?!ton|oni|ima) vagina dildo(?!r) pussy(?!_cat) slut(?!s[ck]|z) blow_job cocksuck cumshot "
        r"gangbang masturb orgasm pa?e?dophil \bshit(?![aeiortu]) \bkkk siegheil kill(?:your|ur)self "
        r"ar?sc?h+loe?ch \barsch(?!a[dkm]) (?<![cst])huh?re?n+_[sz]oe?h?n \bhuren(?!k[oa]) "
        r"nuttensohn [fv]o[tz]+ze "
        r"\bfick(?![aeilo]) \bkack(?![aeilm]) \bmuschi(?![ck]) \bneger(?![ai]) \bwi(?:chs|x+)(?![eilost]) "
        r"wi(?:ch[sz]|c?k[sz]|c?h?x+)(?:er|a\b|en?\b) sch[ae]iss pimmel titten(?!s) sperma schlampe "
        r"schwu(?:ch|g)te?l mis+geburt schwanzlutsch vergewaltig kinder(?:fick|schae?nder) judensau"
    )
)
# The word lists have these or their parts, but many people are called so.
# They pass, unless the name has a word of _TAUNTS.
_REAL_NAMES = re.compile(
    _any_of(
        "wang fanny dick dik shota lolita bum butt rosette semen mong guro mist hell cumming lust hooker "
        "nazime uranus"
    )
)
_TAUNTS = re.compile(
    _any_of(
        "big huge fat small tiny limp hard hot wet hairy my your ur me dein deine head face nose hole crack "
        "cheeks? pics? plugs? wads? juice "
        "(?:suck|lick|eat|kiss|rid|sniff|munch|slapp?|lov)(?:e?s|e|ers?|ing)?"
    )
)
# Harmless, but often run together with a word that is not. "The" is missing because of Therapist.
_COMPANY = re.compile(
    _any_of(
        f"{_TAUNTS.pattern} xx mr mrs miss sir lord king queen captain master daddy mommy mama papa boy girl "
        "dude guy lady god super mega ultra giant monster massive little long thick dirty nasty smelly "
        "stinky stupid dumb ugly black white gay mouth bag stain eater machine slayer destroyer hunter "
        "killer star hub lol noob loser player child baby guzzler power member ilove ilike "
        "(?:gross|klein|dick|fett|geil|dumm|bloe?d|mein|dein)e[rs]? riesen drecks? dich mich euch mutter "
        "mudda kopf gesicht fresse nase loch sau schwein kind sohn vogel maschine koe?nig meister "
        "(?:leck|lutsch|fress|kriech)(?:er)?"
    )
)

_PEOPLE = _any_of(
    "jews? muslims? islam christians blacks whites gays? homos lesbians trans queers women men kids arabs "
    "asians mexicans turks gypsies immigrants refugees cops "
    "juden? moslems? muslimen? christen schwarzen? schwulen? lesben frauen kinder arabern? tue?rken "
    "zigeunern? auslae?ndern? flue?chtlingen? asylanten migranten kanac?ken bullen"
)
_THEM = f"(?:{_any_of('all the alle allen den die')}_)*{_PEOPLE}"
_HATE = _any_of(
    r"s(?:ie|ei|i)g_h[ea]il heil_(?:h|adolf|dem_fue?hrer) mein_fue?hrer mein_kampf adolf_(?:h|18|88) "
    r"k{3,} ku_klux(?:_[ck]lan)? 14_88 14_words (?:hh|ss|heil)_88 88_hh combat_18 wpww rahowa nsdap "
    r"waffen_ss ss_mann (?:third|fourth|drittes|viertes)_reich white_(?:power|pride|supremac(?:y|ist)) "
    r"master_race aryan_(?:brotherhood|nations?|race|power|pride) herrenrasse untermensch(?:en)? "
    r"rassenschande blood_(?:and_)?(?:honou?r|soil) blut_(?:und_)?(?:ehre|boden) "
    r"arbeit_macht_frei alles_fue?r_deutschland "
    r"deutschland_den_deutschen hakenkreuz holocaust holohoax aus?chwitz zyklon_b gas_chamber gaskammer "
    r"final_solution endloe?sung judenfrei juda_verrecke heinrich_himmler jose(?:f|ph)_(?:goebbels|mengele) "
    rf"(?:hate|hasse|death_to|tod|dirty|filthy|drecks?)_{_THEM} "
    rf"{_PEOPLE}_(?:raus|ins_gas|vergasen|toe?ten|must_die|killer|hater|hasser|moe?rder)"
)
_YOURSELF = "(?:your|ur|yo|my)_sel(?:f|ves)"
_DICH = "(?:dich|euch)"
# Hang You, Killu and Godie are people, so some of these need more words, or their space.
_THREATS = _any_of(
    rf"(?:kill?|hang|neck|shoot|cut|drown|starve|unalive|off|end)_{_YOURSELF} kys go\sdie go_and_die "
    r"(?:end|take)_(?:your|ur)_life (?:slit|cut)_(?:your|ur)_(?:wrists?|throat) drink_bleach commit_suicide "
    r"(?:hope|wish)_(?:you|u)_die (?:you|u)_(?:will|ll|should|must|gonna)_die (?:please|pls|just)_die "
    r"die_in_a_fire (?:get|die_of)_cancer school_shoot(?:er|ing) know_where_(?:you|u)_live "
    r"(?:kill|murder|rape|stab|shoot|behead)(?:_you|\su|_(?:your|ur)_(?:family|mom|mum|kids)) "
    rf"(?:kill|murder|rape|shoot|gas|hang|lynch|burn|toe?tet?|vergast?)_{_THEM} "
    rf"(?:toe?t|kill|erhae?ng|erschiess|erstech|ertrae?nk|vergas|ritz)[et]?_{_DICH} "
    rf"hae?ng[et]?_{_DICH}(?:_auf)? "
    rf"bring[et]?_{_DICH}_um (?:stech|schlacht|knall|schlitz)e?_{_DICH}_(?:ab|auf) "
    rf"{_DICH}_(?:toe?ten|umbringen|abstechen|erhae?ngen|aufhae?ngen|erschiessen) "
    r"geht?_sterben (?:wirst|sollst)_sterben stirb verrecke? krepiere? amoklauf amoklae?ufer"
)
# Those that the word lists lack, and that are also part of real names.
_INSULTS = _any_of(
    "sch[ae]ise pimel fikk(?:en|er) fic?k_dich fotse kanac?ken? negger spasti? spacko f_c_k_you "
    "(?:suck|lick|blow)_me leck_mich"
)
_AROUND = f"(?:{_COMPANY.pattern}|i|ill|iwill|go|ich|du)*"
_PHRASES = re.compile(rf"\b{_AROUND}(?:{_HATE}|{_THREATS}|{_INSULTS}){_AROUND}\b")
_SIGNS = re.compile("[卐卍\u0fd5-\u0fd8]|[ᛋϟ]{2}")

_ROLE = _any_of("admin administrator moderator moderatorin support staff official offiziell")
_LEVEL = _any_of("easy medium hard leichter mittlerer starker")
# These say nothing alone, but make Sixto the game's name and not a person's.
_OF_THE_GAME = _any_of(
    "sixto team the das der von real app games? spiel dice hq mod bot dev developer entwickler system server "
    "help helpdesk hilfe service customer care kunden dienst security sicherheit safety account konto info "
    "news shop online live inc gmbh ceo owner x"
)
_STAFF_WORD = re.compile(
    rf"{_OF_THE_GAME}*{_ROLE}(?:{_ROLE}|{_OF_THE_GAME})*|(?:{_LEVEL}|sixto)?bot|.*(?:sixto{_ROLE}|{_ROLE}sixto).*"
)
_THE_GAME = re.compile(rf"(?=.*sixto){_OF_THE_GAME}+")
# What the web client calls a seat that shows no name, without accents and spaces.
_SEAT = re.compile(
    _any_of(
        "you du deletedplayer geloe?schteskonto geloe?schterspieler freeseat freierplatz standin vertretung"
    )
)
_MARKED_AS_OWN = re.compile(r"[(\[] ?(?:you|du) ?[)\]]")
_ADDRESS = re.compile(
    r"://|\bwww\.|\w\.[a-z]{2,}/|@\w+\.\w"
    r"|\w ?(?:\.|\(dot\)| dot )(?:com|net|org|info|biz|xyz|app|example|online|site|shop|top|club)\b"
    r"|\w\w\.(?:de|io|gg|tv|ru|cn|uk|at|ch|eu|me|co|ly|cc|us)\b"
)
_STRETCHED = re.compile(r"([^\W\d])\1{2,}", re.IGNORECASE)
_STARRED = re.compile(r"(?<=\w)\*(?=\w)")
_LETTERS_FOR_DIGITS = str.maketrans("013457@$!", "oieastasi")
_LATIN_FOR_LOOK_ALIKES = str.maketrans("аеорсухіѕтοιχυ", "aeopcyxistoixu")
_WITHOUT_STROKES = str.maketrans("øØłŁđĐı", "oOlLdDi")


class NameFilter:
    def __init__(self, hidden_words: Sequence[str], allowed_words: Sequence[str]) -> None:
        self._hidden = [f" {' '.join(_words(word))} " for word in hidden_words if _words(word)]
        self._allowed = {word for allowed in allowed_words for word in _words(allowed)}
        self._profanity = ProfanityFilter()
        # Transliterating would turn ordinary names of other scripts into English words.
        self._profanity.init(["en", "de"], processing_transliterate=False)

    def is_unfit(self, name: str) -> bool:
        plain = "".join(c for c in unicodedata.normalize("NFKC", name) if unicodedata.category(c) != "Cf")
        lower = plain.casefold().replace("。", ".")
        if _ADDRESS.search(lower) or _MARKED_AS_OWN.search(lower) or _SIGNS.search(lower):
            return True
        typed = {*_words(plain), *_words(_apart(plain))}
        allowed = self._allowed | set(map(without_accents, typed & self._allowed))
        real_names = _real_names_among(typed)
        for spelling in _spellings(plain):
            words = _words(spelling)
            judged = [word for word in words if word not in allowed]
            if (judged == words and _poses(words)) or self._has_unfit_word(judged, real_names):
                return True
        return False

    def _has_unfit_word(self, words: list[str], real_names: set[str]) -> bool:
        text = f" {' '.join(words)} "
        suspects = [word for word in words if without_accents(word) not in real_names]
        return (
            any(map(_STAFF_WORD.fullmatch, words))
            or bool(_STEMS.search(text) or _PHRASES.search(text))
            or any(hidden in text for hidden in self._hidden)
            or self._profanity.is_profane(" ".join(suspects))
            or any(map(self._is_run_together, suspects))
        )

    def _is_run_together(self, word: str) -> bool:
        parts = set(self._parts(word))
        return any(map(self._profanity.is_profane, parts - _real_names_among(parts)))

    def _parts(self, word: str) -> list[str]:
        """The listed words and their company that make up all of this word, or none."""
        up_to: dict[int, list[str]] = {0: []}
        for end in range(2, len(word) + 1):
            for start, before in up_to.items():
                part = word[start:end]
                if _COMPANY.fullmatch(part) or self._profanity.is_profane(part):
                    up_to[end] = [*before, part]
                    break
        return up_to.get(len(word), [])


def _real_names_among(words: set[str]) -> set[str]:
    if any(map(_TAUNTS.fullmatch, words)):
        return set()
    return set(filter(_REAL_NAMES.fullmatch, map(without_accents, words)))


def _poses(words: list[str]) -> bool:
    """Whether the whole name poses as the game or a seat. Beside another, Sixto and Du are real names."""
    letters = "".join(word for word in words if not word.isdigit())
    return bool(_THE_GAME.fullmatch(letters) or _SEAT.fullmatch(letters))


def _spellings(name: str) -> set[str]:
    """The name as it is, and with each common disguise taken off."""
    return {
        spelling
        for text in {name, without_accents(name)}
        for spelling in (
            text,
            _apart(text),
            _joined(text),
            re.sub(r"\S*[A-Za-z]\S*", _as_latin_letters, text),
            *(_STRETCHED.sub(letters, text) for letters in (r"\1", r"\1\1")),
            *(_STARRED.sub(vowel, text) for vowel in "aeiou"),
        )
    }


def without_accents(text: str) -> str:
    parts = unicodedata.normalize("NFD", text)
    return "".join(c for c in parts if unicodedata.category(c) not in ("Mn", "Me")).translate(
        _WITHOUT_STROKES
    )


def _apart(text: str) -> str:
    """BigShit as two words."""
    return re.sub(r"(?<=[a-zäöüß])(?=[A-ZÄÖÜ])", " ", text)


def _joined(text: str) -> str:
    """S.h.i.t as one word."""
    return re.sub(r"(?<!\w\w)(?<=\w)[ ._*-](?=\w(?!\w))", "", text)


def _as_latin_letters(word: re.Match[str]) -> str:
    """The word with look-alikes as Latin letters. Digits at its end are a number, as in Ada85."""
    return word[0].rstrip("0123456789").casefold().translate(_LETTERS_FOR_DIGITS | _LATIN_FOR_LOOK_ALIKES)


def _words(text: str) -> list[str]:
    return re.findall(r"[^\W\d_]+|\d+", unicodedata.normalize("NFKC", text).lower())
