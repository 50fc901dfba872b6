"""Screens are loaded on first use."""

from playwright.sync_api import expect


def test_the_welcome_screen_takes_at_most_15_requests_and_a_lost_screen_comes_again(new_phone):
    phone, asked = new_phone(), []
    phone.page.on("request", lambda request: asked.append(request.url))
    phone.open("/").sees("Play a bot")
    assert len(asked) <= 15, asked
    phone.tolerate("503")
    phone.page.route("**/codes/form.js", lambda route: route.fulfill(status=503), times=1)
    phone.tap("Join with a code")
    phone.sees("Invitation code")


def test_a_screen_that_was_never_opened_loads_without_a_connection(new_phone, ada):
    phone = new_phone(player=ada, service_workers="allow").open("/")
    phone.page.evaluate("""() => navigator.serviceWorker.controller ? 0 :
        new Promise((done) => (navigator.serviceWorker.oncontrollerchange = () => done(0)))""")
    phone.go_offline()
    phone.page.reload()
    phone.tap("Account")
    expect(phone.button("Show a code")).to_be_visible()


def test_asking_now_during_a_poll_asks_again_after_it(new_phone):
    phone = new_phone().open("/")
    asked = phone.page.evaluate("""async () => {
      const { poll } = await import(new URL("state/poll.js", document.querySelector("script[src]").src));
      let asked = 0;
      poll(async () => (asked++, "done"), new AbortController().signal)("now");
      await new Promise((done) => setTimeout(done));
      return asked;
    }""")
    assert asked == 2
