from ..http.call import Call
from ..http.routing import Routes
from .pages import page_after
from .requests import ExportQuery
from .responses import Export

routes = Routes(tag="accounts")


@routes("GET", "/v1/me/export", counts_itself=True)
def export_my_data(call: Call, query: ExportQuery) -> Export:
    """Download your data

    Send each page's `nextCursor` as `cursor` until a page has none. Each page counts towards your rate limit,
    so with many games, expect a 429 and wait.

    The export has no secret, no roll or mark that you may not see yet, nothing of who blocked or reported
    you, and no logs. It leaves out invitations, which could tell of a block, and the server's notes of what
    you have ended. Of a group it has only the id: the group's own calls give its table and results.
    """
    player_id = call.session().player_id
    call.count()
    return page_after(call.backend, player_id, query.cursor)
