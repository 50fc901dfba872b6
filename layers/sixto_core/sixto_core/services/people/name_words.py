"""The name filter's own words and phrases, as patterns. A model wrote them.

The library's lists serve for English and German. Those that it has for French, Dutch and Italian hold many
ordinary words and names, such as Anita, Dijk and Regina, so all words of these three languages are here.
"""

import re


def _any_of(words: str) -> str:
    """A pattern for any of these patterns, in which an underscore is a space that may be missing."""
    return f"(?:{'|'.join(words.split())})".replace("_", " ?")


# No ordinary name holds one of these, so they count inside a word too.
# The exceptions are Scunthorpe, Penistone, Penisoni, Dildora, Slutsky, Arschak and the like.
STEMS = re.compile(
    _any_of(
        r"fuck phuck fvck ni(?:gg|qq)(?:er|a(?!r)) (?:f|ph)agg[oie]t hitt?ler "
        r"asshole \bass\shole arsehole bitch (?<!s)cunt whore wanker "
        r"peni[sz](?!ton|oni|ima) vagina dildo(?!r) pussy(?!_cat) slut(?!s[ck]|z) blow_job cocksuck cumshot "
        r"gangbang masturb orgasm pa?e?dophil \bshit(?![aeiortu]) \bkkk siegheil kill(?:your|ur)self "
        r"ar?sc?h+loe?ch \barsch(?!a[dkm]) (?<![cst])huh?re?n+_[sz]oe?h?n \bhuren(?!k[oa]) "
        r"nuttensohn [fv]o[tz]+ze "
        r"\bfick(?![aeilo]) \bkack(?![aeilm]) \bmuschi(?![ck]) \bneger(?![ai]) \bwi(?:chs|x+)(?![eilost]) "
        r"wi(?:ch[sz]|c?k[sz]|c?h?x+)(?:er|a\b|en?\b) sch[ae]iss pimmel titten(?!s) sperma schlampe "
        r"schwu(?:ch|g)te?l mis+geburt schwanzlutsch vergewaltig kinder(?:fick|schae?nder) judensau "
        # French, Dutch and Italian.
        r"encul[eé](?!s[ck]) enfoir[eé] connard connasse salope(?!k|tte) \bputain fils_de_pute nique_ta "
        r"trou_du_cul ta_gueule bougnoul[e]? youpin branleu[rs] branlette tarlouze pouf+iasse pedophil "
        r"klootzak godverdom kanker(?:h|l|m|j|n|w|k) teringl[iy] tyfusl[iy] hoerenz hoerenj kutwijf kuthoer "
        r"\bneuk(?:en|er|t) kontneuk geitenneuk moederneuk verkracht pedofiel "
        r"vaf+an[ck]ul \bfan[ck]ulo \bcazz[oi]\b di_cazzo \bcoglion[ei]\b stronz[oa]\b puttana\b "
        r"figlio_di_(?:putt|troia) "
        r"\bminchia pompin[oa] porco_dio dio_(?:cane|porco|boia)\b porca_(?:madonna|troia) stuprator pedofil"
    )
)
# The word lists have these or their parts, but many people are called so.
# They pass, unless the name has a word of TAUNTS.
REAL_NAMES = re.compile(
    _any_of(
        "wang fanny dick dik shota lolita bum butt rosette semen mong guro mist hell cumming lust hooker "
        "nazime uranus"
    )
)
TAUNTS = re.compile(
    _any_of(
        "big huge fat small tiny limp hard hot wet hairy my your ur me dein deine head face nose hole crack "
        "cheeks? pics? plugs? wads? juice "
        "(?:suck|lick|eat|kiss|rid|sniff|munch|slapp?|lov)(?:e?s|e|ers?|ing)?"
    )
)
# Harmless, but often run together with a word that is not. "The" is missing because of Therapist.
COMPANY = re.compile(
    _any_of(
        f"{TAUNTS.pattern} xx mr mrs miss sir lord king queen captain master daddy mommy mama papa boy girl "
        "dude guy lady god super mega ultra giant monster massive little long thick dirty nasty smelly "
        "stinky stupid dumb ugly black white gay mouth bag stain eater machine slayer destroyer hunter "
        "killer star hub lol noob loser player child baby guzzler power member ilove ilike "
        "(?:gross|klein|dick|fett|geil|dumm|bloe?d|mein|dein)e[rs]? riesen drecks? dich mich euch mutter "
        "mudda kopf gesicht fresse nase loch sau schwein kind sohn vogel maschine koe?nig meister "
        "(?:leck|lutsch|fress|kriech)(?:er)?"
    )
)

_PEOPLE = _any_of(
    "juifs? arabes? musulmans? noirs blancs femmes immigres pedes "
    "joden moslims marokkanen turken buitenlanders zwarten vrouwen asielzoekers "
    "ebrei arabi musulmani neri donne zingari immigrati stranieri "
    "jews? muslims? islam christians blacks whites gays? homos lesbians trans queers women men kids arabs "
    "asians mexicans turks gypsies immigrants refugees cops "
    "juden? moslems? muslimen? christen schwarzen? schwulen? lesben frauen kinder arabern? tue?rken "
    "zigeunern? auslae?ndern? flue?chtlingen? asylanten migranten kanac?ken bullen"
)
_THEM = f"(?:{_any_of('all the alle allen den die les tous aux de gli agli ai alle tutti')}_)*{_PEOPLE}"
_HATE = _any_of(
    r"s(?:ie|ei|i)g_h[ea]il heil_(?:h|adolf|dem_fue?hrer) mein_fue?hrer mein_kampf adolf_(?:h|18|88) "
    r"k{3,} ku_klux(?:_[ck]lan)? 14_88 14_words (?:hh|ss|heil)_88 88_hh combat_18 wpww rahowa nsdap "
    r"waffen_ss ss_mann (?:third|fourth|drittes|viertes)_reich white_(?:power|pride|supremac(?:y|ist)) "
    r"master_race aryan_(?:brotherhood|nations?|race|power|pride) herrenrasse untermensch(?:en)? "
    r"rassenschande blood_(?:and_)?(?:honou?r|soil) blut_(?:und_)?(?:ehre|boden) "
    r"arbeit_macht_frei alles_fue?r_deutschland "
    r"deutschland_den_deutschen hakenkreuz holocaust holohoax aus?chwitz zyklon_b gas_chamber gaskammer "
    r"final_solution endloe?sung judenfrei juda_verrecke heinrich_himmler jose(?:f|ph)_(?:goebbels|mengele) "
    r"la_france_aux_francais chambre_a_gaz solution_finale eigen_volk_eerst gaskamer "
    r"viva_il_duce dux_mea_lux boia_chi_molla camer[ae]_a_gas "
    rf"(?:hate|hasse|death_to|tod|dirty|filthy|drecks?)_{_THEM} "
    rf"(?:mort|sales?|haat|dood_aan|vuile|kut|morte|odio)_{_THEM} "
    rf"{_PEOPLE}_(?:raus|ins_gas|vergasen|toe?ten|must_die|killer|hater|hasser|moe?rder) "
    rf"{_PEOPLE}_(?:dehors|aan_het_gas|eruit|al_rogo|di_merda)"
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
    r"geht?_sterben (?:wirst|sollst)_sterben stirb verrecke? krepiere? amoklauf amoklae?ufer "
    r"suicide_toi (?:tue|pends)_toi va_(?:crever|mourir|te_pendre) je_(?:vais_)?te_(?:tuer?|buter|violer) "
    r"pleeg_zelfmoord (?:ga|val)_dood hang_jezelf(?:_op)? (?:ik_)?(?:vermoord_je|maak_je_(?:dood|af)) "
    r"ammazzati ucciditi impiccati suicidati devi_morire ti_(?:ammazzo|uccido|stupro)"
)
# Those that the word lists lack, and that are also part of real names.
_INSULTS = _any_of(
    "sch[ae]ise pimel fikk(?:en|er) fic?k_dich fotse kanac?ken? negger spasti? spacko f_c_k_you "
    "(?:suck|lick|blow)_me leck_mich "
    "merdes? merdeux putes? salaud couilles? batard bicot negresse negro pédé gouine suce_(?:moi|ma_bite) "
    "(?:grosse|petite|ma)_(?:bite|chatte) (?:gros|sale|petit|pauvre)_(?:con|cul|negre) conne fdp ntm violeur "
    "kut(?:je)? hoer(?:en)? lul eikel flikker slet(?:je)? kanker mongool nikker stront tieten pijpen "
    "(?:dikke|grote)_(?:pik|lul) rot_op "
    "merda culo figa frocio froci ricchione culattone terrone mignotta zoccola bastard[oa] sborra "
    "fottiti succhiami (?:brutta|sei_una)_troia"
)
_AROUND = f"(?:{COMPANY.pattern}|i|ill|iwill|go|ich|du)*"
PHRASES = re.compile(rf"\b{_AROUND}(?:{_HATE}|{_THREATS}|{_INSULTS}){_AROUND}\b")
SIGNS = re.compile("[卐卍\u0fd5-\u0fd8]|[ᛋϟ]{2}")

_ROLE = _any_of(
    "admin administrator moderator moderatorin support staff official offiziell "
    "administrat(?:eur|rice) moderat(?:eur|rice|ore) officiel beheerder officieel amministratore ufficiale"
)
_LEVEL = _any_of("easy medium hard leichter mittlerer starker")
# These say nothing alone, but make Sixto the game's name and not a person's.
_OF_THE_GAME = _any_of(
    "sixto team the das der von real app games? spiel dice hq mod bot dev developer entwickler system server "
    "help helpdesk hilfe service customer care kunden dienst security sicherheit safety account konto info "
    "news shop online live inc gmbh ceo owner x "
    "equipe jeu aide assistance spel klanten hulp squadra gioco aiuto assistenza servizio"
)
STAFF_WORD = re.compile(
    rf"{_OF_THE_GAME}*{_ROLE}(?:{_ROLE}|{_OF_THE_GAME})*|(?:{_LEVEL}|sixto)?bot|.*(?:sixto{_ROLE}|{_ROLE}sixto).*"
)
THE_GAME = re.compile(rf"(?=.*sixto){_OF_THE_GAME}+")
# What the web client calls a seat that shows no name, without accents and spaces.
SEAT = re.compile(
    _any_of(
        "you du deletedplayer geloe?schteskonto geloe?schterspieler freeseat freierplatz standin vertretung "
        "toi comptesupprime placelibre remplacant jij verwijderdespeler vrijeplaats invaller "
        "tu accounteliminato postolibero sostituto"
    )
)
MARKED_AS_OWN = re.compile(r"[(\[] ?(?:you|du|toi|jij|tu) ?[)\]]")
ADDRESS = re.compile(
    r"://|\bwww\.|\w\.[a-z]{2,}/|@\w+\.\w"
    r"|\w ?(?:\.|\(dot\)| dot )(?:com|net|org|info|biz|xyz|app|example|online|site|shop|top|club)\b"
    r"|\w\w\.(?:de|fr|nl|be|it|io|gg|tv|ru|cn|uk|at|ch|eu|me|co|ly|cc|us)\b"
)
